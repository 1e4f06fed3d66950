// What the core needs from GLSL and GLSL ES 3.0.
#ifndef WB_PRELUDE
#define WB_PRELUDE
precision highp sampler2DArray;
#define WB_MAP_2D sampler2D map
#define WB_MAP_ARRAY sampler2DArray map
#define WB_MAP map

vec4 wb_read_2d(sampler2D map, vec2 uv, vec4 gradients) {
    return textureGrad(map, uv, gradients.xy, gradients.zw);
}

vec4 wb_read_array(sampler2DArray map, vec2 uv, int layer, vec4 gradients) {
    return textureGrad(map, vec3(uv, float(layer)), gradients.xy, gradients.zw);
}

vec4 wb_read_level(sampler2DArray map, vec2 uv, int layer, float mip) {
    return textureLod(map, vec3(uv, float(layer)), mip);
}

vec4 wb_read_texel(sampler2D map, ivec2 texel, int mip) {
    return texelFetch(map, texel, mip);
}

float wb_map_width(sampler2D map) {
    return float(textureSize(map, 0).x);
}
#endif
