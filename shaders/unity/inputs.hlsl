// What the material needs from URP: the artist's controls, the sun, and the camera's view of the opaque scene.

float4 _Color, _FoamColor;
float _Clarity, _Refraction, _Caustics, _Toon, _Glint, _CrestGlow, _CrestFoam, _EdgeFoamWidth, _FoamPatternSize, _ReflectsBanks;
// Unity makes a sampler from the words in its name.
SamplerState wb_point_clamp_sampler, wb_linear_clamp_sampler;

#define wb_color _Color.rgb
#define wb_foam_color _FoamColor.rgb
#define wb_clarity _Clarity
#define wb_refraction _Refraction
#define wb_caustics _Caustics
#define wb_is_toon (_Toon > 0.5)
#define wb_reflects_banks (_ReflectsBanks > 0.5)
#define wb_glint _Glint
#define wb_crest_glow _CrestGlow
#define wb_crest_foam _CrestFoam
#define wb_edge_foam_width _EdgeFoamWidth
#define wb_foam_pattern_size _FoamPatternSize
#define wb_to_sun _MainLightPosition.xyz
#define wb_sunshine (1.0 - 0.25 / (_MainLightColor.g * max(_MainLightPosition.y, 0.0) + 0.25))

struct wb_Camera {
    float3 position;
};

float3 wb_scene_place(wb_Camera camera, float2 uv) {
    float depth = SAMPLE_TEXTURE2D_X_LOD(_CameraDepthTexture, wb_point_clamp_sampler, uv, 0).r;
    bool is_sky = depth == UNITY_RAW_FAR_CLIP_VALUE && IsPerspectiveProjection();
#if !UNITY_REVERSED_Z
    depth = lerp(UNITY_NEAR_CLIP_VALUE, 1.0, depth);
#endif
    float3 place = ComputeWorldSpacePosition(uv, depth, UNITY_MATRIX_I_VP) - camera.position;
    return is_sky ? 1e6 * normalize(place) : place;
}

float2 wb_project(wb_Camera camera, float3 place) {
    return ComputeNormalizedDeviceCoordinates(camera.position + place, UNITY_MATRIX_VP);
}

float3 wb_scene_light(float2 uv) {
    return SAMPLE_TEXTURE2D_X_LOD(_CameraOpaqueTexture, wb_linear_clamp_sampler, uv, 0).rgb;
}
