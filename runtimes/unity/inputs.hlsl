// What the material needs from URP: the sun, and the camera's view of the opaque scene.

// Unity makes a sampler from the words in its name.
SamplerState wb_point_clamp_sampler, wb_linear_clamp_sampler;

#define WATER_IS_LOW false
#define WATER_TO_SUN _MainLightPosition.xyz
#define WATER_SUNSHINE wb_sun_share(_MainLightColor.g, _MainLightPosition.xyz)

struct wb_Camera {
    float3 position;
};

float3 wb_scene_place(wb_Camera camera, float2 uv) {
    float depth = SAMPLE_TEXTURE2D_X_LOD(_CameraDepthTexture, wb_point_clamp_sampler, uv, 0).r;
    bool is_sky = depth == UNITY_RAW_FAR_CLIP_VALUE;
#if !UNITY_REVERSED_Z
    depth = lerp(UNITY_NEAR_CLIP_VALUE, 1.0, depth);
#endif
    float3 place = ComputeWorldSpacePosition(uv, depth, UNITY_MATRIX_I_VP) - camera.position;
    // The sky is far, wherever the far plane is.
    return is_sky ? place - 1e6 * GetWorldSpaceNormalizeViewDir(camera.position + place) : place;
}

float2 wb_project(wb_Camera camera, float3 place) {
    return ComputeNormalizedDeviceCoordinates(camera.position + place, UNITY_MATRIX_VP);
}

float3 wb_scene_light(wb_Camera camera, float2 uv) {
    return SAMPLE_TEXTURE2D_X_LOD(_CameraOpaqueTexture, wb_linear_clamp_sampler, uv, 0).rgb;
}

Texture2D wb_mirror_map;

float4 wb_mirror(float2 uv, float3 place, float3 direction) {
    float4 seen = wb_mirror_map.SampleLevel(wb_linear_clamp_sampler, uv, 0);
    return float4(seen.rgb / max(seen.a, 0.01), seen.a);
}

// A colour at a place, behind the fog.
float3 wb_fogged(float3 color, float3 place) {
    return MixFog(color, ComputeFogFactor(TransformWViewToHClip(mul((float3x3)UNITY_MATRIX_V, place)).z));
}

float4 wb_air(wb_Camera camera, float3 place) {
    float3 added = wb_fogged(0.0, place);
    return float4(added, wb_fogged(1.0, place).g - added.g);
}
