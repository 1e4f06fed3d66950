// Endless water: wave bands. A strong wind adds longer ones, which are copies of the highest band at a larger scale.

#define WB_LONG_BANDS 3

// All bands but the one that is `skipped`. Unless `has_height`, only those that make foam have their heights read.
wb_Waves wb_sum_bands(vec2 rest, float footprint, bool has_height, int skipped, float scale, float cutoff) {
    wb_Waves waves = wb_flat_water();
    for (int index = 0; index < WATER_BAND_COUNT + WB_LONG_BANDS; index++) {
        vec4 band = wb_bands[index];
        vec4 state = wb_band_states[index];
        band.z *= dot(state.zw, state.zw);
        float shelter = WATER_HAS_COAST ? wb_band_shelter(band.y, cutoff) : 1.0;
        float weight = index != skipped && band.z > 0.0 ? shelter * wb_band_weight(band, footprint) : 0.0;
        if (weight > 0.0) {
            int layer = index < WATER_BAND_COUNT ? index : WATER_PEAK_BAND;
            vec2 uv = wb_band_uv(rest, band, state);
            vec4 gradients = wb_band_gradients(band, footprint);
            vec2 height = vec2(0.0, 0.0);
            if (wb_wind.y > 0.0) {
                band.w = clamp(1.6 - 0.3 * log2(band.y / wb_wind.y), 0.0, 1.0);
            }
            if (has_height || band.w > 0.0) {
                height = WATER_BAND_HEIGHT(uv, layer, gradients) * wb_bands[layer].y / band.y;
            }
            waves = wb_add_band(waves, height, WATER_BAND_SLOPE(uv, layer, gradients), band, state, weight);
        } else {
            waves.variance += band.z;
        }
        waves.variance = max(waves.variance - (1.0 - shelter * shelter) * band.z, 0.0);
    }
    return wb_scale_waves(waves, scale);
}

vec3 wb_bands_offset(vec2 rest, float footprint, float cutoff) {
    return wb_waves_displacement(wb_sum_bands(rest, footprint, true, -1, 1.0, cutoff), WATER_CHOPPINESS);
}

float wb_whitecaps(wb_Waves waves) {
    vec4 settings = WATER_FOAM_SETTINGS;
    return wb_waves_foam(waves, WATER_CHOPPINESS, wb_wind.y > 0.0 ? vec4(wb_wind.x, settings.yz, wb_wind.z) : settings);
}

wb_Surface wb_bands_surface(wb_Sample at, float scale, float cutoff) {
    // Low quality fades the bands sooner, and leaves out the shortest.
    int skipped = WATER_IS_LOW && WATER_BAND_COUNT > 1 ? WATER_BAND_COUNT - 1 : -1;
    wb_Waves waves = wb_sum_bands(at.rest, (WATER_IS_LOW ? 1.5 : 1.0) * at.footprint, false, skipped, scale, cutoff);
    vec3 normal = wb_waves_normal(waves, WATER_CHOPPINESS);
    return wb_surface(-normal.xz / normal.y, waves.variance, wb_whitecaps(waves));
}
