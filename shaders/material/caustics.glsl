// Caustics on what lies under the water.

// The light at a place on the surface, relative to flat water.
vec3 wb_caustics_pattern(vec2 place, float footprint) {
#ifdef WATER_CAUSTICS
    vec4 gradients = vec4(1.0, 0.0, 0.0, 1.0) * footprint / WATER_TILE.xyxy;
    vec3 first = WATER_CAUSTICS(place - wb_scroll, wb_time, gradients);
    vec3 second = WATER_CAUSTICS(wb_rotate(place, vec2(0.5, 0.38)) - 2.0 * wb_scroll, wb_time, 0.63 * gradients);
    return wb_caustics_blend(first, mix(first, second, 0.7), 1.0);
#else
#ifdef WATER_BAND_HEIGHT
    // Wave bands have no caustics map. Two copies of the lace stand in, bent by the slope of one band.
    vec4 band = wb_bands[WATER_CAUSTICS_BAND];
    vec4 state = wb_band_states[WATER_CAUSTICS_BAND];
    vec2 uv = wb_band_uv(place, band, state);
    vec4 slope = WATER_BAND_SLOPE(uv, WATER_CAUSTICS_BAND, wb_band_gradients(band, footprint));
    vec2 bend = 0.012 * (slope.xy * state.z + slope.zw * state.w) / sqrt(band.z + 1e-12);
    // It drifts with the band, by whole repeats for each of the band's tiles.
    vec2 drifted = uv * max(round(1.0 / (5.0 * band.x)), 1.0);
    vec4 blur = vec4(0.2, 0.0, 0.0, 0.2) * max(footprint, 0.02);
    float first = WATER_LACE(drifted + bend, blur);
    float second = WATER_LACE(place.yx / 3.7 - bend, blur);
    return vec3(1.0, 1.0, 1.0) * (0.55 + 2.2 * pow(abs(first), 6.0) + 1.3 * pow(abs(second), 6.0));
#else
    return vec3(1.0, 1.0, 1.0);
#endif
#endif
}

// What to multiply a lit colour by, at a world position with this normal, this many metres under the water.
// `footprint` is the metres that a pixel covers there, and `strength` is 1 for the true contrast.
vec3 wb_caustics_at_depth(float depth, vec3 position, vec3 normal, float footprint, float strength) {
    if (depth <= 0.0 || strength * wb_sunshine <= 0.0 || !wb_water_contains(position.xz, 0.3)) {
        return vec3(1.0, 1.0, 1.0);
    }
    vec2 slant = wb_caustics_slant(wb_to_sun);
    // A wall that the sun does not reach still gets some light from tilted waves.
    float facing = mix(0.3, 1.0, smoothstep(-0.05, 0.35, dot(normal, normalize(vec3(slant.x, 1.0, slant.y)))));
    // The sun's width blurs the lines with depth, and the water scatters them.
    vec3 light = wb_caustics_pattern(position.xz + slant * depth, footprint + 0.004 * depth);
    float contrast = strength * wb_sunshine * facing * wb_caustics_onset(depth) * exp(-0.1 * depth) * min(wb_wave_height, 1.0);
    return max(1.0 + contrast * (light - 1.0), vec3(0.0, 0.0, 0.0));
}

// The same under level water. It is 1 above the water.
vec3 wb_water_caustics(vec3 position, vec3 normal, float footprint, float strength) {
    return wb_caustics_at_depth(wb_level - position.y, position, normal, footprint, strength);
}
