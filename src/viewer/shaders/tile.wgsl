
struct Own {
    look: Look,
    light: vec3f, repeat: f32,
    mip: f32, lit: u32, nearest: u32, borders: u32,
}

fn nearest_texel(uv: vec2f, level: f32) -> vec4f {
    let mip: u32 = min(u32(level), textureNumLevels(map_0) - 1u);
    let size: vec2u = textureDimensions(map_0, mip);
    let texel: vec2u = min(vec2u(fract(uv) * vec2f(size)), size - 1u);
    return mix(textureLoad(map_0, texel, own.look.layers.x, mip), textureLoad(map_0, texel, own.look.layers.y, mip), own.look.share);
}

fn shaded(normal: vec3f) -> vec3f {
    let diffuse: f32 = clamp(1.5 * (dot(normal, own.light) - own.light.z) + 0.55, 0.0, 1.0);
    let gleam: f32 = pow(max(dot(normal, normalize(own.light + vec3f(0.0, 0.0, 1.0))), 0.0), 160.0);
    return to_srgb(mix(vec3f(0.002, 0.035, 0.085), vec3f(0.06, 0.36, 0.5), diffuse * diffuse) + 0.6 * gleam);
}

@fragment
fn tile(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let uv: vec2f = own.look.origin + in_tiles(own.look, pixel.xy);
    var value: vec4f = filtered(map_0, own.look, footprint_of(pixel.xy));
    if own.nearest != 0u {
        value = nearest_texel(uv, max(own.mip, 0.0));
    } else if own.mip >= 0.0 {
        value = at_level(map_0, own.look, pixel.xy, own.mip);
    }
    let checker: f32 = 0.25 + 0.1 * f32((u32(pixel.x) / 8u + u32(pixel.y) / 8u) & 1u);
    var color: vec3f = mix(vec3f(checker), value.rgb, value.a);
    if own.lit != 0u {
        color = select(shaded(normalize(value.xyz)), 0.5 + 0.5 * normalize(value.xyz), view.show == SHOW_NORMALS);
    }
    if own.borders != 0u && any(abs(uv - round(uv)) <= 0.75 * own.look.basis.xw) {
        color = mix(color, vec3f(1.0, 0.35, 0.1), 0.8);
    }
    if any(uv < vec2f(0.0)) || any(uv > vec2f(own.repeat)) {
        color = vec3f(0.09);
    }
    return vec4f(select(color, vec3f(0.0), view.show == SHOW_MASK), 1.0);
}
