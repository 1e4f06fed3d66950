
// What the material needs from the viewer, and the light on it. FEATURES and CASCADES are constants of each pipeline.

// How one map lies and plays. `Playback` in scenes/material.rs explains it.
struct Playback {
    tiles_a_metre: vec2f, shift: vec2f,
    clock: vec4f,
    phase: f32,
}

@group(0) @binding(3) var<uniform> playbacks: array<Playback, 14>;
@group(0) @binding(18) var band_height_map: texture_2d_array<f32>;
@group(0) @binding(19) var band_slope_map: texture_2d_array<f32>;
@group(0) @binding(20) var shape_map: texture_2d_array<f32>;
@group(0) @binding(21) var normal_map: texture_2d_array<f32>;
@group(0) @binding(22) var second_normal_map: texture_2d_array<f32>;
@group(0) @binding(23) var foam_map: texture_2d_array<f32>;
@group(0) @binding(24) var caustics_map: texture_2d_array<f32>;
@group(0) @binding(25) var lace_map: texture_2d_array<f32>;
@group(0) @binding(26) var field_map: texture_2d_array<f32>;
@group(0) @binding(27) var level_map: texture_2d_array<f32>;
// The sea's second and third cascade.
@group(0) @binding(28) var medium_shape_map: texture_2d_array<f32>;
@group(0) @binding(29) var medium_normal_map: texture_2d_array<f32>;
@group(0) @binding(30) var small_shape_map: texture_2d_array<f32>;
@group(0) @binding(31) var small_normal_map: texture_2d_array<f32>;

// The share of the viewer's sunlight that is an engine's usual sun.
const SUN_SHARE: f32 = 0.42;

fn wb_features() -> i32 {
    return FEATURES;
}

fn wb_sun() -> vec4f {
    return vec4f(view.sun, wb_sun_share(SUN_SHARE * view.sunlight.g, view.sun));
}

// The material's gradients are the same along both axes.
fn read(map: texture_2d_array<f32>, uv: vec2f, layer: i32, gradients: vec4f) -> vec4f {
    return textureSampleLevel(map, repeating, uv, layer, log2(max(gradients.x * f32(textureDimensions(map).x), 1.0)));
}

fn wb_read_map(map: i32, uv: vec2f, layer: i32, gradients: vec4f) -> vec4f {
    switch map {
        case 0: { return read(band_height_map, uv, layer, gradients); }
        case 1: { return read(band_slope_map, uv, layer, gradients); }
        case 7: { return read(lace_map, uv, layer, gradients); }
        case 8: { return textureSampleLevel(field_map, clamped, uv, 0, 0.0); }
        default: { return textureSampleLevel(level_map, clamped, uv, 0, 0.0); }
    }
}

fn play(map: texture_2d_array<f32>, own: Playback, position: vec2f, seconds: f32, gradients: vec4f) -> vec3f {
    let frames: vec3f = wb_frame_blend(seconds + own.phase, own.clock.x, own.clock.y, own.clock.z, own.clock.w);
    let uv: vec2f = position * own.tiles_a_metre + own.shift;
    let scaled: vec4f = gradients * water.tile.x * own.tiles_a_metre.x;
    return mix(read(map, uv, i32(frames.x), scaled).xyz, read(map, uv, i32(frames.y), scaled).xyz, frames.z);
}

fn wb_play_map(map: i32, position: vec2f, seconds: f32, gradients: vec4f) -> vec3f {
    var sum: vec3f;
    switch map {
        case 2: { sum = play(shape_map, playbacks[2], position, seconds, gradients); }
        case 3: { sum = play(normal_map, playbacks[3], position, seconds, gradients); }
        case 4: { return play(second_normal_map, playbacks[4], position, seconds, gradients); }
        case 5: { return play(foam_map, playbacks[5], position, seconds, gradients); }
        default: { return play(caustics_map, playbacks[6], position, seconds, gradients); }
    }
    if CASCADES > 1 && map == 2 {
        sum += play(medium_shape_map, playbacks[10], position, seconds, gradients) + play(small_shape_map, playbacks[12], position, seconds, gradients);
    } else if CASCADES > 1 {
        sum += play(medium_normal_map, playbacks[11], position, seconds, gradients) + play(small_normal_map, playbacks[13], position, seconds, gradients);
    }
    return sum;
}

// The mirror's last answer, which `show` can ask for.
var<private> mirrored: vec4f;

// The land in a body's mirror, as the ray would meet it a few metres on.
fn wb_mirror(uv: vec2f, place: vec3f, direction: vec3f) -> vec4f {
    let bent: vec2f = wb_project(wb_Camera(view.eye), place + 5.0 * direction * vec3f(1.0, -1.0, 1.0));
    // Folding at the screen's edges, and falling back outside the stencil, keep the clear colour from ever showing.
    var land: vec4f = textureSampleLevel(reflection, clamped, 1.0 - abs(1.0 - abs(bent)), 0.0);
    if land.a < 0.0 {
        land = textureSampleLevel(reflection, clamped, uv, 0.0);
    }
    // The mirror lies at a river's mouth, so upstream only the sky is reflected.
    let rise: f32 = abs(wb_body_level(wb_to_node(view.eye.xz + place.xz)));
    mirrored = vec4f(land.rgb / max(land.a, 0.01), max(land.a, 0.0) * (1.0 - smoothstep(0.2, 1.0, rise)));
    return mirrored;
}

fn backdrop_at(uv: vec2f) -> vec4f {
    return textureLoad(backdrop, on_screen(uv * vec2f(view.width, view.height)), 0);
}

// Metres from the eye to the bed, where a pass knows them better than the backdrop does.
var<private> known_bed: f32;

fn wb_scene_place(camera: wb_Camera, uv: vec2f) -> vec3f {
    return normalize(ray_through(uv * vec2f(view.width, view.height))) * select(backdrop_at(uv).a, known_bed, known_bed > 0.0);
}

fn wb_scene_light(camera: wb_Camera, uv: vec2f) -> vec3f {
    return backdrop_at(uv).rgb;
}

// The haze is added after the water.
fn wb_air(camera: wb_Camera, place: vec3f) -> vec4f {
    return vec4f(0.0, 0.0, 0.0, 1.0);
}

fn wb_project(camera: wb_Camera, place: vec3f) -> vec2f {
    let ahead: f32 = max(dot(place, view.forward), 0.01);
    return 0.5 + 0.5 * vec2f(dot(place, view.right) / dot(view.right, view.right), -dot(place, view.up) / dot(view.up, view.up)) / ahead;
}

// What a rasteriser would give. The backdrop's distances are too coarse for its slope, so it is taken as level.
fn fragment_at(pixel: vec2f, at_rest: vec3f, place: vec3f, steps: mat2x3f, is_front: bool) -> wb_Fragment {
    let scene: vec3f = wb_scene_place(wb_Camera(view.eye), screen_uv(pixel));
    let scene_steps: mat2x3f = pixel_steps(scene, vec3f(0.0, 1.0, 0.0));
    return wb_Fragment(screen_uv(pixel), at_rest, place, scene, steps[0], steps[1], scene_steps[0], scene_steps[1], -normalize(place), is_front);
}

// `sky` is the light from the direction that the shading's normal reflects, and `visibility` that of the sun.
fn lit(shading: wb_Shading, to_eye: vec3f, sky: vec3f, visibility: f32) -> vec3f {
    let sun: vec3f = wb_direct_light(shading.albedo, shading.facet, shading.lighting, shading.glow, view.sun, to_eye, visibility, 1.0);
    let reflected: vec3f = shading.reflectance * wb_fresnel(max(dot(shading.normal, to_eye), 0.08)) * sky;
    return shading.emission + shading.caustics + shading.albedo * skylight() + SUN_SHARE * view.sunlight * sun + reflected;
}
