// Casts a caustics map onto what lies under water. Light is relative to flat water, with a mean of 1.
#ifndef WB_CAUSTICS
#define WB_CAUSTICS

// Where the light that reaches a point entered the water: metres along x and z for each metre of depth.
// Snell's law, with an index of refraction of 1.333.
vec2 wb_caustics_slant(vec3 to_sun) {
    vec2 sin_theta_t = to_sun.xz / 1.333;
    return sin_theta_t / sqrt(1.0 - dot(sin_theta_t, sin_theta_t));
}

// Mixes two samples at unrelated scales, which hides the map's repeat. A `strength` of 0 gives even light.
vec3 wb_caustics_blend(vec3 first, vec3 second, float strength) {
    return max(1.0 + strength * (0.62 * first + 0.38 * second - 1.0), vec3(0.0, 0.0, 0.0));
}

// How far the lines have formed this many metres under the surface: 0 at the surface, and 1 from half a metre.
float wb_caustics_onset(float depth) {
    return smoothstep(0.0, 0.5, depth);
}
#endif
