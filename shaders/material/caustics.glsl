// Caustics on what lies under the water.

// The share of the light on a level floor that comes straight from a sun of this strength, under a usual sky.
float wb_sun_share(float strength, vec3 to_sun) {
    float direct = strength * max(to_sun.y, 0.0);
    return direct / (direct + 0.25);
}

// The light at a position in the node's space, relative to flat water.
vec3 wb_caustics_pattern(vec2 place, float footprint) {
    if (WATER_HAS_CAUSTICS) {
        vec4 gradients = wb_tile_gradients(footprint);
        vec3 first = WATER_CAUSTICS(place - wb_scroll, wb_time, gradients);
        // The second copy is turned, and 0.63 times as fine.
        vec3 second = WATER_CAUSTICS(wb_rotate(place, vec2(0.5, 0.38)) - 2.0 * wb_scroll, wb_time, 0.63 * gradients);
        return wb_caustics_blend(first, mix(first, second, 0.7), 1.0);
    }
    if (!WATER_HAS_BANDS) {
        return vec3(1.0, 1.0, 1.0);
    }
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
    // The sixth power of a flat histogram has a mean of 1/7, so this one is near 1. That of a blurred one is not, so it fades.
    return vec3(1.0, 1.0, 1.0) * mix(0.55 + 2.2 * pow(abs(first), 6.0) + 1.3 * pow(abs(second), 6.0), 1.0, smoothstep(0.08, 0.35, footprint));
}

// What to multiply a lit colour by, at a world position with this normal, this many metres under the water.
// `footprint` is the metres that a pixel covers there, and `strength` is 1 for the true contrast.
vec3 wb_caustics_at_depth(float depth, vec3 position, vec3 normal, float footprint, float strength) {
    if (strength * WATER_SUNSHINE <= 0.0 || depth <= 0.0 || !wb_water_contains(position.xz, 0.3)) {
        return vec3(1.0, 1.0, 1.0);
    }
    vec2 slant = wb_caustics_slant(WATER_TO_SUN);
    // A wall that the sun does not reach still gets some light from tilted waves.
    float facing = mix(0.3, 1.0, smoothstep(-0.05, 0.35, dot(normal, normalize(vec3(slant.x, 1.0, slant.y)))));
    // The sun's width blurs the lines with depth, and the water scatters them.
    vec3 light = wb_caustics_pattern(wb_to_node(position.xz + slant * depth), footprint + 0.004 * depth);
    float contrast = strength * WATER_SUNSHINE * facing * wb_caustics_onset(depth) * exp(-0.1 * depth) * min(wb_wave_height, 1.0);
    return max(1.0 + contrast * (light - 1.0), vec3(0.0, 0.0, 0.0));
}

// The same under the water at rest. It is 1 above the water.
vec3 wb_water_caustics(vec3 position, vec3 normal, float footprint, float strength) {
    return wb_caustics_at_depth(wb_water_level(position.xz) - position.y, position, normal, footprint, strength);
}
