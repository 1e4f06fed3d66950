// The material's two stages. URP adds ambient light, lamps, reflection probes, shadows and fog.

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
    wb_Vertex moved = wb_vertex(input.position, GetCameraPositionWS());
    output.at_rest = moved.at_rest;
    output.place.xyz = moved.place;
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
    bool is_front = IS_FRONT_VFACE(face, true, false);
    wb_Shading shading = wb_shade(camera, wb_fragment(camera, inputs.normalizedScreenSpaceUV, input.at_rest, input.place.xyz, inputs.viewDirectionWS, is_front));
    if (WATER_HAS_BODY && wb_is_cut_out(camera.position.xz + input.at_rest.xz)) {
        discard;
    }
    inputs.normalWS = shading.normal;
    inputs.bakedGI = SampleSH(shading.normal);
    inputs.shadowCoord = TransformWorldToShadowCoord(inputs.positionWS);
    inputs.shadowMask = half4(1.0, 1.0, 1.0, 1.0);

    Light sun = GetMainLight(inputs.shadowCoord, inputs.positionWS, inputs.shadowMask);
    float3 direct = wb_direct_light(shading.albedo, shading.facet, shading.lighting, shading.glow, sun.direction, inputs.viewDirectionWS, sun.shadowAttenuation, 1.0);
    // URP adds the sun's diffuse light too, less the 2% that it takes for reflected.
    direct -= 0.98 * shading.albedo * sun.shadowAttenuation * saturate(dot(shading.normal, sun.direction));
    SurfaceData surface = (SurfaceData)0;
    surface.albedo = shading.albedo;
    // Water reflects 2% head on.
    surface.specular = 0.02;
    surface.smoothness = 1.0 - shading.roughness;
    // Occlusion scales all of the environment's light, and so its reflection. The diffuse part is put back.
    surface.occlusion = shading.reflectance;
    float3 ambient = (1.0 - shading.reflectance) * inputs.bakedGI * shading.albedo;
    surface.emission = shading.emission + ambient + sun.color * direct;
    surface.alpha = 1.0;
    return float4(MixFog(UniversalFragmentPBR(inputs, surface).rgb, ComputeFogFactor(input.place.w)), 1.0);
}
