// The material's two stages. URP adds diffuse light, reflection probes, shadows and fog.

struct Attributes {
    float3 position : POSITION;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings {
    float4 clip : SV_POSITION;
    float3 at_rest : TEXCOORD0;
    // The place (xyz) and the depth for fog (w).
    float4 place : TEXCOORD1;
    UNITY_VERTEX_OUTPUT_STEREO
};

Varyings WaterVertex(Attributes input) {
    Varyings output = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    float3 camera = GetCameraPositionWS();
    float3 rest = wb_rest_position(input.position, camera.xz);
    output.at_rest = float3(rest.x, wb_rest_level(input.position), rest.y) - camera;
    output.place.xyz = output.at_rest + wb_water_offset(rest.xy, rest.z);
    float3 seen = mul((float3x3)UNITY_MATRIX_V, output.place.xyz);
    // Water beyond the far plane is pulled in along its ray, so that it reaches the horizon.
    seen /= IsPerspectiveProjection() ? max(-seen.z / (0.95 * _ProjectionParams.z), 1.0) : 1.0;
    output.clip = TransformWViewToHClip(seen);
    output.place.w = output.clip.z;
    return output;
}

float4 WaterFragment(Varyings input, FRONT_FACE_TYPE face : FRONT_FACE_SEMANTIC) : SV_Target {
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
    wb_Camera camera;
    camera.position = GetCameraPositionWS();
    InputData inputs = (InputData)0;
    inputs.positionWS = camera.position + input.place.xyz;
    inputs.viewDirectionWS = GetWorldSpaceNormalizeViewDir(inputs.positionWS);
    inputs.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(input.clip);
    wb_Shading shading = wb_shade(camera, inputs.normalizedScreenSpaceUV, input.at_rest, input.place.xyz, inputs.viewDirectionWS, IS_FRONT_VFACE(face, true, false));
    inputs.normalWS = shading.normal;
    inputs.bakedGI = SampleSH(shading.normal);
    inputs.shadowCoord = TransformWorldToShadowCoord(inputs.positionWS);
    inputs.shadowMask = half4(1.0, 1.0, 1.0, 1.0);

    Light sun = GetMainLight(inputs.shadowCoord, inputs.positionWS, inputs.shadowMask);
    float3 sparkle = wb_sparkle(shading.facet, shading.lighting, sun.direction, inputs.viewDirectionWS, 1.0);
    SurfaceData surface = (SurfaceData)0;
    surface.albedo = shading.albedo;
    // Water reflects 2% head on.
    surface.specular = 0.02;
    surface.smoothness = 1.0 - shading.roughness;
    // Occlusion scales all of the environment's light, and so its reflection. The diffuse part is put back.
    surface.occlusion = shading.reflectance;
    float3 ambient = (1.0 - shading.reflectance) * inputs.bakedGI * shading.albedo;
    surface.emission = shading.emission + ambient + sun.color * sun.shadowAttenuation * sparkle;
    surface.alpha = 1.0;
    return float4(MixFog(UniversalFragmentPBR(inputs, surface).rgb, ComputeFogFactor(input.place.w)), 1.0);
}
