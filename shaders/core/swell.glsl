// Plays the swell of a coast. Each of its three waves is that of the open sea times a complex factor, which the bake has solved.
#ifndef WB_SWELL
#define WB_SWELL

// The swell at one rest position. Lengths are metres.
struct wb_Swell {
    vec3 offset;
    // The way that it travels. It is shorter than 1 where the waves stand.
    vec2 heading;
    // From crest to trough, if it had not broken, and as it is.
    float unbroken;
    float height;
    // From 0 to 1: how far it has broken, the share of a period since its crest, and how far its swash has run up.
    float breaking;
    float age;
    float swash;
    // How high the swash of the highest waves runs.
    float wet_line;
    // The foam's coverage, and the part of that which is the roller on a breaker's front.
    float foam;
    float roller;
};

// `wave` is its cycles a metre (xy), its amplitude (z) and its cycles a second (w).
vec2 wb_swell_wave(vec2 factor, vec4 wave, float phase, vec2 position, float seconds) {
    float angle = 6.2831853 * fract(dot(wave.xy, position) + phase - fract(wave.w * seconds));
    return wave.z * vec2(factor.x * cos(angle) - factor.y * sin(angle), factor.x * sin(angle) + factor.y * cos(angle));
}

float wb_swell_age(vec2 phasor) {
    return fract(-atan(phasor.y, phasor.x) / 6.2831853);
}

// `bed`, `first` and `second` are the texels of the maps bed, swell and swell2. `blur` runs from 0 to 1 as a mesh or a pixel
// grows too coarse for a breaker's front.
wb_Swell wb_swell(vec4 bed, vec4 first, vec4 second, vec4 wave_a, vec4 wave_b, vec4 wave_c, vec3 phases, vec2 position, float seconds, float scale, float blur) {
    // A wave is at most this share of the depth high, and its swash this share of its own height.
    const float BREAKER_INDEX = 0.7;
    const float RUNUP = 0.3;
    vec2 sum = wb_swell_wave(first.xy, wave_a, phases.x, position, seconds) + wb_swell_wave(first.zw, wave_b, phases.y, position, seconds);
    sum = scale * (sum + wb_swell_wave(second.xy, wave_c, phases.z, position, seconds)) + vec2(1e-6, 0.0);
    vec2 phasor = normalize(sum);
    float depth = max(bed.x, 0.001);
    wb_Swell swell;
    swell.heading = second.zw;
    swell.unbroken = 2.0 * length(sum);
    swell.height = min(swell.unbroken, BREAKER_INDEX * depth);
    float ratio = swell.unbroken / depth;
    swell.breaking = smoothstep(0.55, 0.8, ratio);
    swell.age = wb_swell_age(phasor);

    // A geometric series of harmonics peaks the crest, and a turn of their phase steepens its front. The height stays the same.
    float peaking = min(0.95 * ratio, 0.72) * min(length(swell.heading), 1.0) * (1.0 - 0.7 * blur);
    vec2 peaked = (phasor - vec2(peaking, 0.0)) * (1.0 - peaking * peaking) / (1.0 - 2.0 * peaking * phasor.x + peaking * peaking);
    float turn = 1.1 * smoothstep(0.35, 0.8, ratio);
    float profile = peaked.x * cos(turn) - peaked.y * sin(turn);
    // The orbits flatten in shallow water, and a breaking crest leans forward.
    float orbit = (1.0 - peaking) / sqrt(clamp(4.0243 * wave_a.w * wave_a.w * depth, 0.1, 1.0));
    vec2 shift = 0.5 * swell.height * (0.45 * swell.breaking * profile - orbit * phasor.y) * swell.heading;

    // The swash is a level that rises quickly and falls slowly.
    float runup = RUNUP * swell.unbroken;
    float ashore = 1.0 - smoothstep(0.0, 1.5 * runup, depth);
    float risen = 0.0;
    if (ashore > 0.0) {
        float age = wb_swell_age(phasor);
        risen = smoothstep(0.0, 0.28, age) * (1.0 - smoothstep(0.2, 1.0, age));
    }
    swell.swash = ashore * risen;
    swell.wet_line = 1.6 * RUNUP * scale * (wave_a.z * length(first.xy) + wave_b.z * length(first.zw) + wave_c.z * length(second.xy));
    swell.offset = vec3(shift.x, mix(0.5 * swell.height * profile, runup * (risen - 0.12), ashore), shift.y);

    // The phase tells how long ago the front passed, so foam needs no state.
    float since = fract(swell.age + 0.03);
    float front = smoothstep(0.0, 0.025 + 0.1 * blur, since) * swell.breaking;
    float size = smoothstep(0.0, 0.5, swell.unbroken);
    swell.roller = size * front * exp(-7.0 * since);
    swell.foam = 1.25 * swell.roller + size * (0.4 * front * (1.0 - since) + 0.12 * swell.breaking + bed.w * (0.48 + 0.32 * phasor.x));
    return swell;
}

// The slope, from the offsets of a rest position and of those one stride along x and along z.
vec2 wb_swell_slope(vec3 here, vec3 beside_x, vec3 beside_z, float stride) {
    vec3 normal = normalize(cross(beside_z - here + vec3(0.0, 0.0, stride), beside_x - here + vec3(stride, 0.0, 0.0)));
    return -normal.xz / max(normal.y, 0.3);
}
#endif
