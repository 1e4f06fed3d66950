// Caustics on what lies under the water.

// The share of the light on a level floor that comes straight from a sun of this strength, under a usual sky.
float wb_sun_share(float strength, vec3 to_sun) {
    float direct = strength * max(to_sun.y, 0.0);
    return direct / (direct + 0.25);
}

// Two bands focus the light on the bed of endless water, and the shorter counts for this much.
#define WB_SECOND_FOCUS 0.55

// Their slope.
vec2 wb_focusing_slope(vec2 place, float footprint) {
    vec2 sum = vec2(0.0, 0.0);
    for (int index = WATER_CAUSTICS_BAND; index < WATER_CAUSTICS_BAND + 2 && index < WATER_BAND_COUNT; index++) {
        vec4 state = wb_band_states[index];
        vec4 slope = WATER_BAND_SLOPE(wb_band_uv(place, wb_bands[index], state), index, wb_band_gradients(wb_bands[index], footprint));
        sum += (index == WATER_CAUSTICS_BAND ? 1.0 : WB_SECOND_FOCUS) * (slope.xy * state.z + slope.zw * state.w);
    }
    return sum;
}

// How much of their caustics shows at this footprint.
float wb_caustics_shown(float footprint) {
    return 1.0 - smoothstep(0.5, 1.9, footprint * wb_bands[WATER_CAUSTICS_BAND].y);
}

// The metres that a ray moves aside for a slope of 1, down to where the waves first focus.
float wb_caustics_focus() {
    return 0.5 / (wb_bands[WATER_CAUSTICS_BAND].y * sqrt(wb_bands[WATER_CAUSTICS_BAND].z + 1e-12));
}

// The light of a beam that has spread to this many times its area. The sun's width keeps the brightest lines finite.
float wb_beam_light(float area) {
    return 1.03 / sqrt(area * area + 0.06);
}

// A ray is traced back from the bed to where it entered these waves. Its light is the inverse of how far it spread from its
// neighbours on the way. The bed is taken to lie where the waves first focus, as one ray reaches each point up to there.
float wb_traced_caustics(vec2 place, float footprint) {
    const int STEPS = 3;
    float shown = wb_caustics_shown(footprint);
    if (shown <= 0.0) {
        return 1.0;
    }
    float focus = wb_caustics_focus();
    float stride = 0.25 / wb_bands[WATER_CAUSTICS_BAND].y;
    vec2 entry = place;
    vec2 bend = vec2(0.0, 0.0);
    vec4 spread = vec4(0.0, 0.0, 0.0, 0.0);
    for (int index = 0; index < STEPS + 3; index++) {
        vec2 aside = index <= STEPS ? vec2(0.0, 0.0) : (index == STEPS + 1 ? vec2(stride, 0.0) : vec2(0.0, stride));
        vec2 own = focus * wb_focusing_slope(entry + aside, footprint);
        entry = index < STEPS ? mix(entry, place - own, 0.75) : entry;
        bend = index == STEPS ? own : bend;
        spread = vec4(spread.zw, (own - bend) / stride);
    }
    float area = (1.0 + spread.x) * (1.0 + spread.w) - spread.y * spread.z;
    return mix(1.0, wb_beam_light(area), shown);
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
    return vec3(1.0, 1.0, 1.0) * (WATER_HAS_BANDS ? wb_traced_caustics(place, footprint) : 1.0);
}

// The same light as one number, for shafts, which are too blurred for lines. Endless water then acts as a thin lens, with no rays traced.
float wb_blurred_caustics(vec2 place, float footprint) {
    if (WATER_HAS_CAUSTICS || !WATER_HAS_BANDS) {
        return wb_caustics_pattern(place, footprint).g;
    }
    // Rays would crowd into narrower lines, so it is read at half of its size.
    float curvature = 0.0;
    for (int index = WATER_CAUSTICS_BAND; index < WATER_CAUSTICS_BAND + 2 && index < WATER_BAND_COUNT; index++) {
        vec4 own = wb_bands[index];
        vec4 state = wb_band_states[index];
        float height = dot(WATER_BAND_HEIGHT(wb_band_uv(2.0 * place, own, state), index, wb_band_gradients(own, footprint)), state.zw);
        curvature += (index == WATER_CAUSTICS_BAND ? 1.0 : WB_SECOND_FOCUS) * own.y * own.y * height;
    }
    return mix(1.0, wb_beam_light(1.0 - wb_caustics_focus() * curvature), wb_caustics_shown(footprint));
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
    return wb_caustics_at_depth(wb_is_dry(position - wb_origin.xyz) ? 0.0 : wb_water_level(position.xz) - position.y, position, normal, footprint, strength);
}
