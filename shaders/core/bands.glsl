// Plays endless water: wave bands that each hold a complex field Z, whose height is Re(Z * exp(-i * omega * t)).
// Positions are the world's (x, z) in metres, with y up.
#ifndef WB_BANDS
#define WB_BANDS

// The sum of some bands at one rest position, before choppiness.
struct wb_Waves {
    // Metres above the rest level.
    float height;
    vec2 slope;
    // The horizontal displacement in metres, at a choppiness of 1.
    vec2 shift;
    // 1 less the Jacobian of that displacement.
    float compression;
    // The same for the bands that make foam (x), and a quarter period later (y).
    vec2 breaking;
    // The slope variance of the waves that were too small to show.
    float variance;
};

wb_Waves wb_flat_water() {
    wb_Waves waves;
    waves.height = 0.0;
    waves.slope = vec2(0.0, 0.0);
    waves.shift = vec2(0.0, 0.0);
    waves.compression = 0.0;
    waves.breaking = vec2(0.0, 0.0);
    waves.variance = 0.0;
    return waves;
}

// A band at one moment: how far it has drifted in tiles (xy), and the cosine and sine of its phase (zw).
// `motion` is whole tiles (xy) and cycles (z) an hour. The time is the sum of `time.x` and a small offset `time.y`.
vec4 wb_band_state(vec3 motion, vec2 time) {
    vec3 turns = fract(motion * fract(time.x / 3600.0)) + motion * time.y / 3600.0;
    return vec4(turns.xy, cos(6.2831853 * turns.z), sin(6.2831853 * turns.z));
}

// `band` is its tiles a metre (x), its wavenumber (y), its slope variance (z), and its share in the foam (w).
vec2 wb_band_uv(vec2 position, vec4 band, vec4 state) {
    return position * band.x - state.xy;
}

// The metres that a pixel covers, from the position's change for one pixel right and one down.
// At a grazing angle it is nearer the long side, which keeps the horizon from sparkling.
float wb_footprint(vec2 across, vec2 down) {
    float longest = max(max(length(across), length(down)), 0.000001);
    float shortest = abs(across.x * down.y - across.y * down.x) / longest;
    return longest * pow(max(shortest / longest, 0.02), 0.3);
}

// How much of a band shows: it fades out as its waves shrink from 4.5 footprints to 2.
float wb_band_weight(vec4 band, float footprint) {
    return clamp(1.9 - 0.645 * footprint * band.y, 0.0, 1.0);
}

// How much of a band is left in a lee or in shallow water, where waves with a wavenumber under `cutoff` die down.
float wb_band_shelter(float wavenumber, float cutoff) {
    return smoothstep(0.5, 1.5, wavenumber / (cutoff + 0.000001));
}

// The UV gradients that pick a band's mip level.
vec4 wb_band_gradients(vec4 band, float footprint) {
    return vec4(0.6, 0.0, 0.0, 0.6) * band.x * footprint;
}

// Adds one band, given its decoded samples of band_height and band_slope.
wb_Waves wb_add_band(wb_Waves waves, vec2 height, vec4 slope, vec4 band, vec4 state, float weight) {
    vec2 phasor = weight * state.zw;
    vec2 wave = vec2(dot(height, phasor), height.y * phasor.x - height.x * phasor.y);
    vec2 tilt = slope.xy * phasor.x + slope.zw * phasor.y;
    wb_Waves sum = waves;
    sum.height += wave.x;
    sum.slope += tilt;
    sum.shift += tilt / band.y;
    sum.compression += band.y * wave.x;
    sum.breaking += band.w * band.y * wave;
    sum.variance += (1.0 - weight * weight) * band.z;
    return sum;
}

// The same waves, `scale` times as high.
wb_Waves wb_scale_waves(wb_Waves waves, float scale) {
    wb_Waves scaled = waves;
    scaled.height *= scale;
    scaled.slope *= scale;
    scaled.shift *= scale;
    scaled.compression *= scale;
    scaled.breaking *= scale;
    scaled.variance *= scale * scale;
    return scaled;
}

// Metres that the water at this rest position has moved. Tessendorf, "Simulating Ocean Water", 2001.
vec3 wb_waves_displacement(wb_Waves waves, float choppiness) {
    return vec3(choppiness * waves.shift.x, waves.height, choppiness * waves.shift.y);
}

// Compression steepens the slope, mostly along the way that the waves travel.
vec2 wb_waves_slope(wb_Waves waves, float choppiness) {
    return waves.slope / max(1.0 - 0.75 * choppiness * waves.compression, 0.4);
}

// The unit normal.
vec3 wb_waves_normal(wb_Waves waves, float choppiness) {
    vec2 slope = wb_waves_slope(waves, choppiness);
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}

// The foam's coverage. It forms where the Jacobian is under a threshold, and fades behind each crest.
// `foam` is that threshold (x), its softness (y), the lifetime in seconds (z), and the crests' radians a second (w).
float wb_waves_foam(wb_Waves waves, float choppiness, vec4 foam) {
    vec2 jacobians = 1.0 - choppiness * vec2(waves.breaking.x, length(waves.breaking));
    vec2 spawned = smoothstep(vec2(0.0, 0.0), vec2(1.0, 1.0), (foam.x - jacobians) / foam.y);
    // The phase tells how long ago the last crest passed, and the amplitude how steep it was.
    float cycles = fract(-atan(waves.breaking.y, waves.breaking.x + 0.000001) / 6.2831853);
    float left = max(1.0 - cycles * max(6.2831853 / max(foam.z * foam.w, 0.001), 1.1), 0.0);
    return max(spawned.x, 0.8 * spawned.y * left);
}
#endif
