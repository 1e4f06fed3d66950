// What every shader shares: the bindings, and how a flipbook is looked up.

struct View {
    clip_from_world: mat4x4f,
    shadow_from_world: mat4x4f,
    eye: vec3f, near: f32,
    right: vec3f, width: f32,
    up: vec3f, height: f32,
    forward: vec3f, show: u32,
    sun: vec3f, exposure: f32,
    sunlight: vec3f, clouds: f32,
    zenith: vec3f, drift: f32,
    horizon: vec3f,
}

// How a flipbook lies on a plane. Time and world position are wrapped in f64 before they get here.
struct Placement {
    basis: vec4f,
    origin: vec2f,
    layers: vec2u,
    share: f32,
    weight: f32,
}

const SHOW_FINAL: u32 = 0u;
const SHOW_MASK: u32 = 1u;
const SHOW_REFLECTION: u32 = 2u;
const SHOW_NORMALS: u32 = 3u;
const PI: f32 = 3.14159265;

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<uniform> uniforms: Uniforms;
// Bindings 2 and 3 are the material's, and those from 18 are each scene's own maps.
@group(0) @binding(4) var picture: texture_2d<f32>;
@group(0) @binding(5) var backdrop: texture_2d<f32>;
@group(0) @binding(6) var reflection: texture_2d<f32>;
@group(0) @binding(7) var mask: texture_2d<f32>;
@group(0) @binding(8) var shadow_map: texture_depth_2d;
@group(0) @binding(9) var visibility: texture_2d<f32>;
@group(0) @binding(10) var mirror_visibility: texture_2d<f32>;
@group(0) @binding(11) var depths: texture_depth_multisampled_2d;
@group(0) @binding(12) var pass_output: texture_storage_2d<rgba16float, write>;
@group(0) @binding(13) var output: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(15) var repeating: sampler;
@group(0) @binding(16) var clamped: sampler;
@group(0) @binding(17) var comparing: sampler_comparison;

// One triangle that covers the screen, at infinity.
@vertex
fn screen(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

// A place on a plane, and how far it moves for one pixel right and one down.
struct Footprint {
    place: vec2f,
    across: vec2f,
    down: vec2f,
}

fn footprint_of(place: vec2f) -> Footprint {
    return Footprint(place, dpdx(place), dpdy(place));
}

fn to_tile_space(placement: Placement, metres: vec2f) -> vec2f {
    return vec2f(dot(placement.basis.xy, metres), dot(placement.basis.zw, metres));
}

fn sample_level(map: texture_2d_array<f32>, placement: Placement, place: vec2f, level: f32) -> vec4f {
    let uv: vec2f = placement.origin + to_tile_space(placement, place);
    return mix(
        textureSampleLevel(map, repeating, uv, placement.layers.x, level),
        textureSampleLevel(map, repeating, uv, placement.layers.y, level),
        placement.share,
    );
}

// Cross-faded and anisotropic, with the mip picked from the unwrapped footprint.
fn sample_filtered(map: texture_2d_array<f32>, placement: Placement, at: Footprint) -> vec4f {
    let uv: vec2f = placement.origin + to_tile_space(placement, at.place);
    let across: vec2f = to_tile_space(placement, at.across);
    let down: vec2f = to_tile_space(placement, at.down);
    if !EMULATES_ANISOTROPY {
        return mix(
            textureSampleGrad(map, repeating, uv, placement.layers.x, across, down),
            textureSampleGrad(map, repeating, uv, placement.layers.y, across, down),
            placement.share,
        );
    }
    let size: vec2f = vec2f(textureDimensions(map));
    let texels: vec2f = vec2f(length(across * size), length(down * size));
    let longest: f32 = max(texels.x, texels.y);
    let taps: i32 = clamp(i32(longest / max(min(texels.x, texels.y), 1.0) + 0.5), 1, 6);
    let along: vec2f = select(down, across, texels.x > texels.y);
    var sum: vec4f = vec4f(0.0);
    // One look-up serves both frames, which halves the time to compile it.
    for (var tap: i32 = 0; tap < 2 * taps; tap++) {
        let is_second: bool = (tap & 1) == 1;
        let place: vec2f = uv + along * ((f32(tap >> 1u) + 0.5) / f32(taps) - 0.5);
        let value: vec4f = textureSampleLevel(map, repeating, place, select(placement.layers.x, placement.layers.y, is_second), log2(max(longest / f32(taps), 1.0)));
        sum += value * select(1.0 - placement.share, placement.share, is_second);
    }
    return sum / f32(taps);
}

fn to_srgb(linear: vec3f) -> vec3f {
    return select(1.055 * pow(linear, vec3f(1.0 / 2.4)) - 0.055, 12.92 * linear, linear <= vec3f(0.0031308));
}
