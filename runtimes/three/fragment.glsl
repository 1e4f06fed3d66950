// The fragment stage's additions to three.js's MeshPhysicalMaterial, which adds the environment, ambient light, shadows and fog.

// The transparent things that reach into the water, and the metres to the near plane.
uniform sampler2D wb_transparent, wb_transparent_depth;
uniform bool wb_has_transparent;
uniform float wb_near;

wb_Shading wb_shading;

#if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0
uniform mat4 directionalShadowMatrix[NUM_DIR_LIGHT_SHADOWS];
#endif

// The share of the sun that reaches a place. A light with shadows comes first among its kind.
float wb_sunlight_at(vec3 place) {
    // A bed would shadow itself.
    const float LIFT = 0.1;
    vec4 position = vec4(cameraPosition + place + LIFT * wb_to_sun, 1.0);
#if defined(USE_SHADOWMAP) && defined(WATER_HAS_SUN_LIGHTS)
#if NUM_SUN_LIGHT_SHADOWS > 0
    for (int index = 0; index < SUN_LIGHT_CASCADES; index++) {
        if (-(mat3(viewMatrix) * place).z < sunShadowCascade[index].y) {
            SunLightShadow sun = sunLightShadows[0];
            return getShadow(sunShadowMap[0], sun.shadowMapSize, sun.shadowIntensity, sun.shadowBias, sun.shadowRadius, sunShadowMatrix[index] * position);
        }
    }
#endif
#endif
#if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0
    DirectionalLightShadow light = directionalLightShadows[0];
    return getShadow(directionalShadowMap[0], light.shadowMapSize, light.shadowIntensity, light.shadowBias, light.shadowRadius, directionalShadowMatrix[0] * position);
#else
    return 1.0;
#endif
}

// Takes the brightest light that has a direction for the sun.
void wb_consider_sun(vec3 direction, vec3 light) {
    vec3 to_light = direction * mat3(viewMatrix);
    if (wb_sun_share(light.g / PI, to_light) > wb_sunshine) {
        wb_to_sun = to_light;
        wb_sunshine = wb_sun_share(light.g / PI, to_light);
    }
}

void wb_shade_fragment() {
#if NUM_DIR_LIGHTS > 0
    for (int index = 0; index < NUM_DIR_LIGHTS; index++) {
        wb_consider_sun(directionalLights[index].direction, directionalLights[index].color);
    }
#endif
#ifdef WATER_HAS_SUN_LIGHTS
#if NUM_SUN_LIGHTS > 0
    wb_consider_sun(sunLights[0].direction, sunLights[0].color);
#endif
#endif
    wb_Camera camera = wb_Camera(cameraPosition);
    vec2 uv = wb_project(camera, wb_place);
#ifdef WATER_IS_QUAD
    wb_Fragment inputs = wb_quad_fragment(camera, uv, wb_place);
    if (!wb_may_be_submerged(cameraPosition, wb_at_rest.y, length(wb_place)) || !wb_is_submerged(camera, inputs, wb_at_rest.y)) {
        discard;
    }
#ifndef WATER_IS_VEIL
    if (wb_is_painted_over(camera, inputs, wb_at_rest.y)) {
        discard;
    }
#endif
    wb_shading = wb_through_fog(camera, inputs);
#ifdef WATER_IS_VEIL
    vec3 thing = wb_unproject(uv, textureLod(wb_transparent_depth, uv, 0.0).r);
    wb_shading.opacity = wb_veil_over_layer(camera, inputs, wb_shading, textureLod(wb_transparent, uv, 0.0), thing);
#endif
#else
    wb_Fragment inputs = wb_fragment(camera, uv, wb_at_rest, wb_place, wb_to_eye(), gl_FrontFacing);
    wb_shading = wb_shade(camera, inputs);
    if (!WATER_IS_LOW && wb_has_transparent) {
        // A browser drops a sampler behind a constant `?:`, but not one behind an `if`.
        vec3 thing = wb_unproject(uv, WATER_IS_LOW ? 0.0 : textureLod(wb_transparent_depth, uv, 0.0).r);
        wb_shading = wb_with_transparent(wb_shading, camera, inputs, WATER_IS_LOW ? vec4(0.0) : textureLod(wb_transparent, uv, 0.0), thing);
    }
    wb_shading = wb_with_meniscus(wb_shading, 1.0 - max(wb_near, 0.0) / max(-(mat3(viewMatrix) * wb_place).z, 1e-6));
    if (wb_shading.opacity <= 0.0) {
        discard;
    }
#endif
    wb_shading.emission += wb_shading.caustics * wb_sunlight_at(wb_shading.bed);
}

void wb_add_light(IncidentLight light, vec3 to_eye, inout ReflectedLight sum) {
    // The light's colour has its shadow in it already.
    vec3 to_light = light.direction * mat3(viewMatrix);
    sum.directDiffuse += light.color / PI * wb_direct_light(wb_shading.albedo, wb_shading.facet, wb_shading.lighting, wb_shading.glow, to_light, to_eye * mat3(viewMatrix), 1.0, 1.0);
}

#undef RE_Direct
#define RE_Direct(light, position, normal, to_eye, clearcoat_normal, material, sum) wb_add_light(light, to_eye, sum)
