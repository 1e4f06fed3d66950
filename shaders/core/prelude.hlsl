// What the core needs from HLSL. postlude.hlsl takes the GLSL names away again.
#define vec2 float2
#define vec3 float3
#define vec4 float4
#define ivec2 int2
#define mix lerp
#define fract frac
#define atan atan2
#define dFdx ddx
#define dFdy ddy

#ifndef WB_PRELUDE
#define WB_PRELUDE
#define WB_MAP_2D Texture2D map, SamplerState map_sampler
#define WB_MAP_ARRAY Texture2DArray map, SamplerState map_sampler
#define WB_MAP map, map_sampler

float4 wb_read_2d(Texture2D map, SamplerState map_sampler, float2 uv, float4 gradients) {
    return map.SampleGrad(map_sampler, uv, gradients.xy, gradients.zw);
}

float4 wb_read_array(Texture2DArray map, SamplerState map_sampler, float2 uv, int layer, float4 gradients) {
    return map.SampleGrad(map_sampler, float3(uv, float(layer)), gradients.xy, gradients.zw);
}

float4 wb_read_level(Texture2DArray map, SamplerState map_sampler, float2 uv, int layer, float mip) {
    return map.SampleLevel(map_sampler, float3(uv, float(layer)), mip);
}

float4 wb_read_texel(Texture2D map, SamplerState map_sampler, int2 texel, int mip) {
    return map.Load(int3(texel, mip));
}

float wb_map_width(Texture2D map, SamplerState map_sampler) {
    uint width, height;
    map.GetDimensions(width, height);
    return float(width);
}
#endif
