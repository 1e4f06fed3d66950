// Declarations of the part of URP's shader library that the material uses. tests/engines/hlsl.py can use the real one.

#define UNITY_TEXTURE_INCLUDED
#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)
#define UNITY_REVERSED_Z 1
#define UNITY_RAW_FAR_CLIP_VALUE 0.0
#define UNITY_NEAR_CLIP_VALUE 1.0
#define FRONT_FACE_TYPE bool
#define FRONT_FACE_SEMANTIC SV_IsFrontFace
#define IS_FRONT_VFACE(face, front, back) ((face) ? (front) : (back))
#define SAMPLE_TEXTURE2D_X_LOD(map, state, uv, mip) map.SampleLevel(state, uv, mip)

float4x4 UNITY_MATRIX_V, UNITY_MATRIX_VP, UNITY_MATRIX_I_VP, UNITY_MATRIX_I_P;
float4 _MainLightPosition, _MainLightColor, _ProjectionParams;
Texture2D _CameraDepthTexture, _CameraOpaqueTexture;

struct UnityTexture2D { Texture2D tex; SamplerState samplerstate; };
struct UnityTexture2DArray { Texture2DArray tex; SamplerState samplerstate; };
struct Light { float3 direction, color; float shadowAttenuation; };
struct SurfaceData { float3 albedo, specular, emission; float smoothness, occlusion, alpha; };
struct InputData { float3 positionWS, normalWS, viewDirectionWS, bakedGI; float4 shadowCoord, shadowMask; float2 normalizedScreenSpaceUV; };

bool IsPerspectiveProjection() { return true; }
float3 GetCameraPositionWS() { return 0; }
float3 GetWorldSpaceNormalizeViewDir(float3 position) { return position; }
float2 GetNormalizedScreenSpaceUV(float4 position) { return position.xy; }
float3 ComputeWorldSpacePosition(float2 uv, float depth, float4x4 inverse) { return depth; }
float2 ComputeNormalizedDeviceCoordinates(float3 position, float4x4 projection) { return position.xy; }
float4 TransformWViewToHClip(float3 position) { return position.xyzz; }
float4 TransformWorldToShadowCoord(float3 position) { return position.xyzz; }
float3 UnpackNormal(float4 packed) { return packed.xyz; }
float3 SampleSH(float3 normal) { return normal; }
Light GetMainLight(float4 shadow, float3 position, float4 mask) { return (Light)0; }
float ComputeFogFactor(float depth) { return depth; }
float3 MixFog(float3 color, float factor) { return color; }
float4 UniversalFragmentPBR(InputData inputs, SurfaceData surface) { return float4(surface.albedo + surface.emission, 1); }
