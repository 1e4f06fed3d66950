// Plays endless water: wave bands that each hold a complex field Z, whose height is Re(Z * exp(-i * omega * t)).
// Positions are the world's (x, z) in metres, with y up.

// The sum of some bands at one rest position, before choppiness.
struct wb_Waves {
    // Metres above the rest level.
    height: f32,
    slope: vec2f,
    // The horizontal displacement in metres, at a choppiness of 1.
    shift: vec2f,
    // 1 less the Jacobian of that displacement.
    compression: f32,
    // The same for the bands that make foam (x), and a quarter period later (y).
    breaking: vec2f,
    // The slope variance of the waves that were too small to show.
    variance: f32,
}

fn wb_flat_water() -> wb_Waves {
    var waves: wb_Waves;
    waves.height = 0.0;
    waves.slope = vec2f(0.0, 0.0);
    waves.shift = vec2f(0.0, 0.0);
    waves.compression = 0.0;
    waves.breaking = vec2f(0.0, 0.0);
    waves.variance = 0.0;
    return waves;
}

// A band at one moment: how far it has drifted in tiles (xy), and the cosine and sine of its phase (zw).
// `motion` is whole tiles (xy) and cycles (z) an hour. The time is the sum of `time.x` and a small offset `time.y`.
fn wb_band_state(motion: vec3f, time: vec2f) -> vec4f {
    let turns = fract(motion * fract(time.x / 3600.0)) + motion * time.y / 3600.0;
    return vec4f(turns.xy, cos(6.2831853 * turns.z), sin(6.2831853 * turns.z));
}

// `band` is its tiles a metre (x), its wavenumber (y), its slope variance (z), and its share in the foam (w).
fn wb_band_uv(position: vec2f, band: vec4f, state: vec4f) -> vec2f {
    return position * band.x - state.xy;
}

// The metres that a pixel covers, from the position's change for one pixel right and one down.
// At a grazing angle it is nearer the long side, which keeps the horizon from sparkling.
fn wb_footprint(across: vec2f, down: vec2f) -> f32 {
    let longest = max(max(length(across), length(down)), 0.000001);
    let shortest = abs(across.x * down.y - across.y * down.x) / longest;
    return longest * pow(max(shortest / longest, 0.02), 0.3);
}

// How much of a band shows: it fades out as its waves shrink from 5 footprints to 2.
fn wb_band_weight(band: vec4f, footprint: f32) -> f32 {
    return 1.0 - smoothstep(1.25, 3.1, band.y * footprint);
}

// The UV gradients that pick a band's mip level.
fn wb_band_gradients(band: vec4f, footprint: f32) -> vec4f {
    return vec4f(0.6, 0.0, 0.0, 0.6) * band.x * footprint;
}

// Adds one band, given its decoded samples of band_height and band_slope.
fn wb_add_band(waves: wb_Waves, height: vec2f, slope: vec4f, band: vec4f, state: vec4f, weight: f32) -> wb_Waves {
    let phasor = weight * state.zw;
    let wave = vec2f(dot(height, phasor), height.y * phasor.x - height.x * phasor.y);
    let tilt = slope.xy * phasor.x + slope.zw * phasor.y;
    var sum = waves;
    sum.height += wave.x;
    sum.slope += tilt;
    sum.shift += tilt / band.y;
    sum.compression += band.y * wave.x;
    sum.breaking += band.w * band.y * wave;
    sum.variance += (1.0 - weight * weight) * band.z;
    return sum;
}

// The same waves, `scale` times as high.
fn wb_scale_waves(waves: wb_Waves, scale: f32) -> wb_Waves {
    var scaled = waves;
    scaled.height *= scale;
    scaled.slope *= scale;
    scaled.shift *= scale;
    scaled.compression *= scale;
    scaled.breaking *= scale;
    scaled.variance *= scale * scale;
    return scaled;
}

// Metres that the water at this rest position has moved. Tessendorf, "Simulating Ocean Water", 2001.
fn wb_waves_displacement(waves: wb_Waves, choppiness: f32) -> vec3f {
    return vec3f(choppiness * waves.shift.x, waves.height, choppiness * waves.shift.y);
}

// The unit normal. Compression steepens the slope, mostly along the way that the waves travel.
fn wb_waves_normal(waves: wb_Waves, choppiness: f32) -> vec3f {
    return normalize(vec3f(-waves.slope.x, max(1.0 - 0.75 * choppiness * waves.compression, 0.4), -waves.slope.y));
}

// The foam's coverage. It forms where the Jacobian is under a threshold, and fades behind each crest.
// `foam` is that threshold (x), its softness (y), the lifetime in seconds (z), and the crests' radians a second (w).
fn wb_waves_foam(waves: wb_Waves, choppiness: f32, foam: vec4f) -> f32 {
    let jacobians = 1.0 - choppiness * vec2f(waves.breaking.x, length(waves.breaking));
    let spawned = smoothstep(vec2f(0.0, 0.0), vec2f(1.0, 1.0), (foam.x - jacobians) / foam.y);
    // The phase tells how long ago the last crest passed, and the amplitude how steep it was.
    let cycles = fract(-atan2(waves.breaking.y, waves.breaking.x + 0.000001) / 6.2831853);
    let left = max(1.0 - cycles * max(6.2831853 / max(foam.z * foam.w, 0.001), 1.1), 0.0);
    return max(spawned.x, 0.8 * spawned.y * left);
}
