// How light meets water. Directions are unit vectors with y up, and point away from the surface.
#ifndef WB_OPTICS
#define WB_OPTICS

// The share of light that is reflected: 2% head on.
// Schlick, "An Inexpensive BRDF Model for Physically-based Rendering", 1994.
float wb_fresnel(float cos_theta) {
    return 0.02 + 0.98 * pow(1.0 - clamp(cos_theta, 0.0, 1.0), 5.0);
}

// The sun's highlight, relative to its light, on waves smaller than a pixel whose slopes have this variance.
// The Beckmann distribution, as in Cook and Torrance, "A Reflectance Model for Computer Graphics", 1982.
float wb_sun_glint(vec3 normal, vec3 to_eye, vec3 to_sun, float variance) {
    vec3 halfway = normalize(to_eye + to_sun);
    float cos_theta_h = max(dot(normal, halfway), 0.01);
    float cos_squared = cos_theta_h * cos_theta_h;
    float distribution = exp((1.0 - 1.0 / cos_squared) / variance) / (variance * cos_squared * cos_squared);
    // The cap keeps one sample from outshining a whole anti-aliased pixel.
    return min(distribution * wb_fresnel(dot(halfway, to_eye)) / (4.0 * max(dot(normal, to_eye), 0.15)), 5.0);
}

// The perceptual roughness of an engine's GGX highlight, for waves smaller than a pixel with this slope variance.
// Walter, Marschner, Li and Torrance, "Microfacet Models for Refraction through Rough Surfaces", 2007.
float wb_roughness(float variance) {
    return min(pow(variance + 0.0001, 0.25), 1.0);
}

// The mean normal of the visible facets, which on rough water lean towards the eye. A rough fit to the effect in
// Bruneton, Neyret and Holzschuch, "Real-time Realistic Ocean Lighting", 2010.
vec3 wb_visible_normal(vec3 normal, vec3 to_eye, float variance) {
    return normalize(normal + 0.7 * sqrt(variance) * (1.0 - to_eye.y) * vec3(to_eye.x, 0.0, to_eye.z));
}

// The share of each colour that is left at this optical depth, by the Beer-Lambert law.
// The water's own colour is absorbed least.
vec3 wb_transmittance(vec3 tint, float optical_depth) {
    vec3 hue = sqrt(tint / max(max(tint.r, tint.g), max(tint.b, 0.00001)));
    return exp(-optical_depth * (2.6 - 2.0 * hue));
}

// Sunlight scattered through a thin crest to its shaded side. `height` runs from -1 in a trough to 1 on a crest.
// After Mihelich and Tcheblokov, "Wakes, Explosions and Lighting: Interactive Water Simulation in Atlas", 2019.
float wb_crest_scattering(float height, vec3 normal, vec3 to_eye, vec3 to_sun) {
    float crest = smoothstep(-0.7, 1.0, height);
    float backlit = 0.25 + pow(max(dot(-to_eye.xz, normalize(to_sun.xz + 0.000001)), 0.0), 3.0);
    float facing = smoothstep(-0.1, 0.45, dot(normal.xz, to_eye.xz));
    return crest * crest * backlit * (0.2 + facing);
}
#endif
