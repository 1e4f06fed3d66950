// What the material hands to an engine's lighting, and the water's answer to one light. Colours are linear.

struct wb_Shading {
    vec3 albedo;
    vec3 emission;
    float opacity;
    // What caustics add to the emission, or take from it, if the sun reaches the place `bed`.
    vec3 caustics;
    vec3 bed;
    // The share of the bed's green that shows, and 1 if the engine's fog lies before the pixel, which under water it does not.
    float through;
    float air;
    // The world normal, the roughness and the share of water's reflectance by which the sky is reflected.
    vec3 normal;
    float roughness;
    float reflectance;
    // For direct light: the world normal (xyz) and the slope variance (w).
    vec4 facet;
    // The foam's opacity (x), the glint's strength (y), the light that is left in a shadow (z), and the pixel's crest (w).
    vec4 lighting;
    // The share of each colour that shines through crests.
    vec3 glow;
};

// A volume that scatters light evenly, as foam does, and reflects nothing.
wb_Shading wb_matte(vec3 albedo, vec3 emission, float opacity) {
    wb_Shading shading;
    shading.albedo = albedo;
    shading.emission = emission;
    shading.opacity = opacity;
    shading.caustics = vec3(0.0, 0.0, 0.0);
    shading.bed = vec3(0.0, 0.0, 0.0);
    shading.through = 0.0;
    shading.air = 0.0;
    shading.normal = vec3(0.0, 1.0, 0.0);
    shading.roughness = 1.0;
    shading.reflectance = 0.0;
    shading.facet = vec4(0.0, 1.0, 0.0, 1.0);
    shading.lighting = vec4(1.0, 0.0, 1.0, 0.0);
    shading.glow = vec3(0.0, 0.0, 0.0);
    return shading;
}

// The share of a light's colour that glints on the waves.
float wb_highlight(vec4 facet, vec3 to_light, vec3 to_eye) {
    // The sun's own width, as a slope variance.
    const float SUN_VARIANCE = 0.0002;
    // Tuned so that a glitter path does not burn out at an engine's usual exposure.
    const float VARIANCE_SHARE = 0.8;
    const float STRENGTH = 0.45;
    if (wb_toon) {
        return 1.5 * step(2.5, wb_sun_glint(facet.xyz, to_eye, to_light, 10.0 * SUN_VARIANCE));
    }
    return STRENGTH * wb_sun_glint(facet.xyz, to_eye, to_light, VARIANCE_SHARE * facet.w + SUN_VARIANCE);
}

// The share of a light's colour that reaches the eye. `visibility` is 0 in its shadow, and `specular` scales its glint.
// It takes the fields of a `wb_Shading` one by one, since Godot hands no struct to its light function.
vec3 wb_direct_light(vec3 albedo, vec4 facet, vec4 lighting, vec3 glow, vec3 to_light, vec3 to_eye, float visibility, float specular) {
    // Water lets some light go down for good, and foam sends back more than a flat surface.
    const float WATER_GAIN = 0.7;
    const float FOAM_GAIN = 1.3;
    float facing = max(wb_toon ? to_light.y : dot(facet.xyz, to_light), 0.0);
    vec3 diffuse = albedo * facing * mix(WATER_GAIN, FOAM_GAIN, lighting.x) * mix(lighting.z, 1.0, visibility);
    vec3 sparkle = lighting.y * specular * wb_highlight(facet, to_light, to_eye) + glow * wb_crest_scattering(lighting.w, facet.xyz, to_eye, to_light);
    // A light sets as it passes the horizon, whatever the waves' tilt.
    return (diffuse + (1.0 - lighting.x) * sparkle * (lighting.z < 1.0 ? visibility : 1.0)) * smoothstep(-0.05, 0.02, to_light.y);
}

// For an engine that looks up one shadow for a pixel, and gives each light with its shadow in it.
// Where the bed shows or the camera is under water, that shadow is the bed's. It is lifted, since a bed would shadow itself.
vec3 wb_shadowed_place(wb_Shading shading, vec3 place) {
    return shading.through > 0.07 || shading.air == 0.0 ? shading.bed + 0.1 * WATER_TO_SUN : place;
}

// The light that reaches the eye from such a light. `sun_strength` is the sun's green with no shadow.
vec3 wb_shadowed_light(wb_Shading shading, vec3 to_light, vec3 to_eye, vec3 light, float sun_strength) {
    bool is_sun = dot(to_light, WATER_TO_SUN) > 0.9999;
    float visibility = is_sun ? min(light.g / max(sun_strength, 1e-9), 1.0) : 0.0;
    vec3 direct = wb_direct_light(shading.albedo, shading.facet, shading.lighting, shading.glow, to_light, to_eye, 1.0, 1.0);
    // The fog under water does not take the bed's shadow.
    return direct * (is_sun && shading.air == 0.0 ? light + (1.0 - visibility) * sun_strength : light) + visibility * shading.caustics;
}
