// Endless water: wave bands.

// The bands before `end`. Only those before `first_ripple` have their heights read.
wb_Waves wb_sum_bands(vec2 rest, float footprint, int first_ripple, int end, float scale, float cutoff) {
    wb_Waves waves = wb_flat_water();
    for (int index = 0; index < WATER_BAND_COUNT; index++) {
        vec4 band = wb_bands[index];
        float shelter = WATER_HAS_COAST ? wb_band_shelter(band.y, cutoff) : 1.0;
        float weight = index < end ? shelter * wb_band_weight(band, footprint) : 0.0;
        if (weight > 0.0) {
            vec2 uv = wb_band_uv(rest, band, wb_band_states[index]);
            vec4 gradients = wb_band_gradients(band, footprint);
            vec2 height = vec2(0.0, 0.0);
            if (index < first_ripple) {
                height = WATER_BAND_HEIGHT(uv, index, gradients);
            }
            waves = wb_add_band(waves, height, WATER_BAND_SLOPE(uv, index, gradients), band, wb_band_states[index], weight);
        } else {
            waves.variance += band.z;
        }
        waves.variance = max(waves.variance - (1.0 - shelter * shelter) * band.z, 0.0);
    }
    return wb_scale_waves(waves, scale);
}

vec3 wb_bands_offset(vec2 rest, float footprint, float cutoff) {
    return wb_waves_displacement(wb_sum_bands(rest, footprint, WATER_BAND_COUNT, WATER_BAND_COUNT, 1.0, cutoff), WATER_CHOPPINESS);
}

wb_Surface wb_bands_surface(wb_Sample at, float scale, float cutoff) {
    // Low quality fades the bands sooner, and leaves out the shortest.
    int end = WATER_IS_LOW && WATER_BAND_COUNT > 1 ? WATER_BAND_COUNT - 1 : WATER_BAND_COUNT;
    wb_Waves waves = wb_sum_bands(at.rest, (WATER_IS_LOW ? 1.5 : 1.0) * at.footprint, WATER_FOAM_BANDS, end, scale, cutoff);
    vec3 normal = wb_waves_normal(waves, WATER_CHOPPINESS);
    return wb_surface(-normal.xz / normal.y, waves.variance, wb_waves_foam(waves, WATER_CHOPPINESS, WATER_FOAM_SETTINGS));
}
