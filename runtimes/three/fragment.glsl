// The fragment stage's additions to three.js's MeshPhysicalMaterial, which adds the environment, ambient light, shadows and fog.

wb_Shading wb_shading;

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
    vec3 to_eye = isOrthographic ? vec3(0.0, 0.0, 1.0) * mat3(viewMatrix) : -normalize(wb_place);
    wb_shading = wb_shade(camera, wb_fragment(camera, wb_project(camera, wb_place), wb_at_rest, wb_place, to_eye, gl_FrontFacing));
    if (WATER_HAS_BODY && wb_is_cut_out(cameraPosition.xz + wb_at_rest.xz)) {
        discard;
    }
}

void wb_add_light(IncidentLight light, vec3 to_eye, inout ReflectedLight sum) {
    // The light's colour has its shadow in it already.
    vec3 to_light = light.direction * mat3(viewMatrix);
    sum.directDiffuse += light.color / PI * wb_direct_light(wb_shading.albedo, wb_shading.facet, wb_shading.lighting, wb_shading.glow, to_light, to_eye * mat3(viewMatrix), 1.0, 1.0);
}

#undef RE_Direct
#define RE_Direct(light, position, normal, to_eye, clearcoat_normal, material, sum) wb_add_light(light, to_eye, sum)
