// The core's texture reads, in WGSL.

fn wb_read_2d(map: texture_2d<f32>, map_sampler: sampler, uv: vec2f, gradients: vec4f) -> vec4f {
    return textureSampleGrad(map, map_sampler, uv, gradients.xy, gradients.zw);
}

fn wb_read_array(map: texture_2d_array<f32>, map_sampler: sampler, uv: vec2f, layer: i32, gradients: vec4f) -> vec4f {
    return textureSampleGrad(map, map_sampler, uv, layer, gradients.xy, gradients.zw);
}

fn wb_read_texel(map: texture_2d<f32>, map_sampler: sampler, texel: vec2i, mip: i32) -> vec4f {
    return textureLoad(map, texel, mip);
}

fn wb_map_width(map: texture_2d<f32>, map_sampler: sampler) -> f32 {
    return f32(textureDimensions(map).x);
}
