
struct Uniforms {
    placement: Placement,
    light: vec3f, repeat: f32,
    mip: f32, lit: u32, nearest: u32, borders: u32,
    endless: vec4f,
}

@group(0) @binding(32) var shown_map: texture_2d_array<f32>;

// The sum of the wave bands: its normal if that is to be lit, and else its height or its normal as a colour.
fn endless_water(uv: vec2f) -> vec4f {
    let footprint: f32 = uniforms.endless.x * uniforms.placement.basis.x * exp2(max(uniforms.mip, 0.0));
    let place: vec2f = uv * uniforms.endless.x;
    let offset: vec3f = wb_offset_above(place, footprint / 0.7, 4);
    let slope: vec2f = wb_water_surface(wb_Sample(place - offset.xz, place, footprint, 1.0), 0.0).slope;
    let normal: vec3f = normalize(vec3f(-slope.x, slope.y, 1.0));
    let color: vec3f = 0.5 + 0.5 * select(vec3f(offset.y / uniforms.endless.y), normal, uniforms.endless.z > 0.0);
    return vec4f(select(color, normal, uniforms.lit != 0u), 1.0);
}

fn nearest_texel(uv: vec2f, level: f32) -> vec4f {
    let mip: u32 = min(u32(level), textureNumLevels(shown_map) - 1u);
    let size: vec2u = textureDimensions(shown_map, mip);
    let texel: vec2u = min(vec2u(fract(uv) * vec2f(size)), size - 1u);
    return mix(textureLoad(shown_map, texel, uniforms.placement.layers.x, mip), textureLoad(shown_map, texel, uniforms.placement.layers.y, mip), uniforms.placement.share);
}

fn shaded(normal: vec3f) -> vec3f {
    let diffuse: f32 = clamp(1.5 * (dot(normal, uniforms.light) - uniforms.light.z) + 0.55, 0.0, 1.0);
    let gleam: f32 = pow(max(dot(normal, normalize(uniforms.light + vec3f(0.0, 0.0, 1.0))), 0.0), 160.0);
    return to_srgb(mix(vec3f(0.002, 0.035, 0.085), vec3f(0.06, 0.36, 0.5), diffuse * diffuse) + 0.6 * gleam);
}

@fragment
fn tile(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let uv: vec2f = uniforms.placement.origin + to_tile_space(uniforms.placement, pixel.xy);
    var value: vec4f;
    if FEATURES != 0 {
        value = endless_water(uv);
    } else if uniforms.nearest != 0u {
        value = nearest_texel(uv, max(uniforms.mip, 0.0));
    } else if uniforms.mip >= 0.0 {
        value = sample_level(shown_map, uniforms.placement, pixel.xy, uniforms.mip);
    } else {
        value = sample_filtered(shown_map, uniforms.placement, footprint_of(pixel.xy));
    }
    let checker: f32 = 0.25 + 0.1 * f32((u32(pixel.x) / 8u + u32(pixel.y) / 8u) & 1u);
    var color: vec3f = mix(vec3f(checker), value.rgb, value.a);
    if uniforms.lit != 0u {
        color = select(shaded(normalize(value.xyz)), 0.5 + 0.5 * normalize(value.xyz), view.show == SHOW_NORMALS);
    }
    if uniforms.borders != 0u && any(abs(uv - round(uv)) <= 0.75 * uniforms.placement.basis.xw) {
        color = mix(color, vec3f(1.0, 0.35, 0.1), 0.8);
    }
    if any(uv < vec2f(0.0)) || any(uv > vec2f(uniforms.repeat)) {
        color = vec3f(0.09);
    }
    return vec4f(select(color, vec3f(0.0), view.show == SHOW_MASK), 1.0);
}
