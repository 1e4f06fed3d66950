// What the core needs in order to become WGSL, where a texture and its sampler are apart.
#define WB_MAP_2D texture2D map, sampler map_sampler
#define WB_MAP_ARRAY texture2DArray map, sampler map_sampler
#define WB_MAP map, map_sampler

vec4 wb_read_2d(WB_MAP_2D, vec2 uv, vec4 gradients) {
    return textureGrad(sampler2D(map, map_sampler), uv, gradients.xy, gradients.zw);
}

vec4 wb_read_array(WB_MAP_ARRAY, vec2 uv, int layer, vec4 gradients) {
    return textureGrad(sampler2DArray(map, map_sampler), vec3(uv, float(layer)), gradients.xy, gradients.zw);
}

vec4 wb_read_level(WB_MAP_ARRAY, vec2 uv, int layer, float mip) {
    return textureLod(sampler2DArray(map, map_sampler), vec3(uv, float(layer)), mip);
}

vec4 wb_read_texel(WB_MAP_2D, ivec2 texel, int mip) {
    return texelFetch(sampler2D(map, map_sampler), texel, mip);
}

float wb_map_width(WB_MAP_2D) {
    return float(textureSize(sampler2D(map, map_sampler), 0).x);
}
