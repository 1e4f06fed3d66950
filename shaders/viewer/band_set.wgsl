// All wave bands of endless water. Their states are worked out in f64, relative to the scene's origin.

struct BandSet {
    bands: array<vec4f, 16>,
    states: array<vec4f, 16>,
    foam: vec4f,
    count: i32, displacing: i32, choppiness: f32, scale: f32,
}

// The first `count` of `uniforms.band_set` at a rest position.
fn sum_bands(heights: texture_2d_array<f32>, slopes: texture_2d_array<f32>, rest: vec2f, footprint: f32, count: i32) -> wb_Waves {
    var waves: wb_Waves = wb_flat_water();
    for (var index: i32 = 0; index < count; index++) {
        let band: vec4f = uniforms.band_set.bands[index];
        let state: vec4f = uniforms.band_set.states[index];
        let weight: f32 = wb_band_weight(band, footprint);
        var height: vec2f = vec2f(0.0);
        var slope: vec4f = vec4f(0.0);
        if weight > 0.0 {
            let uv: vec2f = wb_band_uv(rest, band, state);
            let mip: f32 = log2(max(wb_band_gradients(band, footprint).x * f32(textureDimensions(heights).x), 1.0));
            height = textureSampleLevel(heights, repeating, uv, index, mip).xy;
            slope = textureSampleLevel(slopes, repeating, uv, index, mip);
        }
        waves = wb_add_band(waves, height, slope, band, state, weight);
    }
    return wb_scale_waves(waves, uniforms.band_set.scale);
}

// The waves that are now above a place, found by undoing the choppy displacement in fixed-point steps.
fn bands_above(heights: texture_2d_array<f32>, slopes: texture_2d_array<f32>, place: vec2f, footprint: f32, steps: i32) -> wb_Waves {
    var waves: wb_Waves = wb_flat_water();
    for (var step: i32 = 0; step <= steps; step++) {
        let count: i32 = select(uniforms.band_set.displacing, uniforms.band_set.count, step == steps);
        waves = sum_bands(heights, slopes, place - uniforms.band_set.choppiness * waves.shift, footprint, count);
    }
    return waves;
}
