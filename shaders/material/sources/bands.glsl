// Endless water: wave bands. A strong wind adds longer ones, which are copies of the highest band at a larger scale.

#define WB_LONG_BANDS 3

// The wavenumber of the highest waves in this wind.
float wb_peak_wavenumber() {
    return wb_wind.y > 0.0 ? wb_wind.y : wb_bands[WATER_PEAK_BAND].y;
}

wb_Waves wb_with_band(wb_Waves waves, int index, vec2 rest, float footprint, float cutoff, bool has_height) {
    vec4 band = wb_bands[index];
    vec4 state = wb_band_states[index];
    int layer = index < WATER_BAND_COUNT ? index : WATER_PEAK_BAND;
    float shelter = WATER_HAS_COAST ? wb_band_shelter(band.y, cutoff) : 1.0;
    band.z *= dot(state.zw, state.zw);
    band.w = clamp(1.6 + 0.3 * log2(wb_peak_wavenumber()) - 0.3 * log2(band.y), 0.0, 1.0);
    // A band has faded by the time it would need mips. From there on all pixels read one texel, which stays in the cache.
    float weight = wb_band_weight(band, footprint);
    band.x = weight > 0.0 ? band.x : 0.0;
    vec2 uv = wb_band_uv(rest, band, state);
    vec4 gradients = vec4(0.0, 0.0, 0.0, 0.0);
    vec2 height = vec2(0.0, 0.0);
    if (has_height) {
        height = WATER_BAND_HEIGHT(uv, layer, gradients) * (index < WATER_BAND_COUNT ? 1.0 : wb_bands[layer].y / band.y);
    }
    wb_Waves sum = wb_add_band(waves, height, WATER_BAND_SLOPE(uv, layer, gradients), band, state, shelter * weight);
    sum.variance -= (1.0 - shelter * shelter) * band.z;
    return sum;
}

bool wb_has_waves(int index) {
    return dot(wb_band_states[index].zw, wb_band_states[index].zw) > 0.0;
}

bool wb_shows_band(int index, float footprint) {
    return wb_has_waves(index) && wb_band_weight(wb_bands[index], footprint) > 0.0;
}

// The bands that show at this footprint. The variance of the others is left out.
wb_Waves wb_sum_bands(vec2 rest, float footprint, float scale, float cutoff) {
    wb_Waves waves = wb_flat_water();
    for (int index = 0; index < WATER_BAND_COUNT + WB_LONG_BANDS; index++) {
        if (wb_shows_band(index, footprint)) {
            waves = wb_with_band(waves, index, rest, footprint, cutoff, true);
        }
    }
    return wb_scale_waves(waves, scale);
}

vec3 wb_bands_offset(vec2 rest, float footprint, float cutoff) {
    return wb_waves_displacement(wb_sum_bands(rest, footprint, 1.0, cutoff), WATER_CHOPPINESS);
}

float wb_whitecaps(wb_Waves waves) {
    vec4 settings = WATER_FOAM_SETTINGS;
    settings = wb_wind.y > 0.0 ? vec4(wb_wind.x, settings.yz, wb_wind.z) : settings;
    if (1.0 - WATER_CHOPPINESS * length(waves.breaking) >= settings.x) {
        return 0.0;
    }
    return wb_waves_foam(waves, WATER_CHOPPINESS, settings);
}

wb_Surface wb_bands_surface(wb_Sample at, float scale, float cutoff) {
    wb_Waves waves = wb_flat_water();
    // Bands that have faded are read too. With no branch between the reads, a GPU waits for all of them at once, which is quicker.
    // Low quality reads heights for whitecaps alone, and so leaves the shortest ripples rounder.
    for (int index = 0; index < WATER_BAND_COUNT; index++) {
        waves = wb_with_band(waves, index, at.rest, at.footprint, cutoff, !WATER_IS_LOW || index < WATER_FOAMING_BANDS);
    }
    // Only a wind that is stronger than the bake's raises the long ones.
    if (wb_peak_wavenumber() < 0.9999 * wb_bands[WATER_PEAK_BAND].y) {
        for (int longer = WATER_BAND_COUNT; longer < WATER_BAND_COUNT + WB_LONG_BANDS; longer++) {
            if (wb_has_waves(longer)) {
                waves = wb_with_band(waves, longer, at.rest, at.footprint, cutoff, true);
            }
        }
    }
    waves = wb_scale_waves(waves, scale);
    return wb_surface(wb_waves_slope(waves, WATER_CHOPPINESS), max(waves.variance, 0.0), wb_whitecaps(waves));
}
