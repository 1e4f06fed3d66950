// The material's two stages. URP adds ambient light, lamps, reflection probes, shadows and fog.

struct Attributes {
    float3 position : POSITION;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings {
    float4 clip : SV_POSITION;
    float3 at_rest : TEXCOORD0;
    float3 place : TEXCOORD1;
    UNITY_VERTEX_OUTPUT_STEREO
};

// 1 for the quad that shows the view from under water. Its `at_rest` holds the surface's height.
float _IsQuad;
// WB_REST, WB_UNDERCOAT or WB_VEIL.
float _Coat;

Varyings WaterVertex(Attributes input) {
    Varyings output = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    float3 camera = GetCameraPositionWS();
    if (_IsQuad == 1.0) {
        float4 near = mul(UNITY_MATRIX_I_P, float4(input.position.xz, UNITY_NEAR_CLIP_VALUE, 1.0));
        output.place = mul(near.xyz / near.w, (float3x3)UNITY_MATRIX_V);
        output.at_rest = wb_water_height(camera.xz);
        output.clip = wb_quad_corner(input.position.xz, camera, output.at_rest.y, length(output.place), 0.9999 * UNITY_NEAR_CLIP_VALUE);
        return output;
    }
    wb_Vertex moved = wb_vertex(input.position, camera, -UNITY_MATRIX_V[2].xyz * (IsPerspectiveProjection() ? 0.0 : 1.0));
    output.at_rest = moved.at_rest;
    output.place = moved.place;
    float4 seen = TransformWViewToHClip(mul((float3x3)UNITY_MATRIX_V, moved.place));
    output.clip = wb_to_horizon(seen, TransformWViewToHClip(float3(0.0, 0.0, 0.0)), UNITY_RAW_FAR_CLIP_VALUE);
    return output;
}

float4 WaterFragment(Varyings input, FRONT_FACE_TYPE face : FRONT_FACE_SEMANTIC) : SV_Target {
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
    wb_Camera camera;
    camera.position = GetCameraPositionWS();
    InputData inputs = (InputData)0;
    inputs.positionWS = camera.position + input.place;
    inputs.viewDirectionWS = GetWorldSpaceNormalizeViewDir(inputs.positionWS);
    inputs.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(input.clip);
    bool is_front = IS_FRONT_VFACE(face, true, false);
    wb_Fragment fragment = wb_fragment(camera, inputs.normalizedScreenSpaceUV, input.at_rest, input.place, inputs.viewDirectionWS, is_front);
    wb_Shading shading;
    bool is_hidden;
    float to_thing;
    if (_IsQuad == 1.0) {
        shading = wb_through_fog(camera, fragment);
        is_hidden = !wb_is_submerged(camera, fragment, input.at_rest.y);
        to_thing = int(_Coat) == WB_VEIL ? wb_thing_in_fog(camera, fragment, input.at_rest.y) : WB_NOTHING;
        // It is lit far away, where no lamp or shadow reaches.
        inputs.positionWS.x += 1e4;
    } else {
        shading = wb_with_meniscus(wb_shade(camera, fragment), 1.0 - max(_ProjectionParams.y, 0.0) / max(-mul((float3x3)UNITY_MATRIX_V, input.place).z, 1e-6));
        is_hidden = shading.opacity <= 0.0;
        to_thing = wb_thing_at_surface(camera, fragment);
    }
    if (is_hidden || !wb_is_in_coat(int(_Coat), to_thing)) {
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
    float3 bed = camera.position + shading.bed;
    float3 caustics = shading.caustics * GetMainLight(TransformWorldToShadowCoord(bed), bed, inputs.shadowMask).shadowAttenuation;
    surface.emission = shading.emission + caustics + ambient + sun.color * direct;
    // URP's own highlights are off, so the lamps glint here.
    for (int row = 0; row < wb_lamp_rows; row += 3) {
        float3 to_lamp = wb_origin.xyz + wb_lamps[row].xyz - inputs.positionWS;
        float3 light = wb_lamp_beam(row, -to_lamp) / (dot(to_lamp, to_lamp) + 0.05);
        surface.emission += light * wb_direct_light(0.0, shading.facet, shading.lighting, 0.0, normalize(to_lamp), inputs.viewDirectionWS, 1.0, 1.0);
    }
    surface.alpha = 1.0;
    float3 color = UniversalFragmentPBR(inputs, surface).rgb;
    return float4(lerp(color, wb_fogged(color, input.place), shading.air), int(_Coat) == WB_VEIL ? wb_veil(camera, fragment, shading, to_thing) : 1.0);
}
