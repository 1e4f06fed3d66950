// A ring of ripples on 2D water, from something that fell in. It needs no simulation: it is a function of its age.
#ifndef WB_SPLASH
#define WB_SPLASH

// The slope (xy) and the foam's coverage (z), `offset` metres from a splash that is `age` seconds old.
// It lasts 4 seconds. A `strength` of 1 suits a football.
vec3 wb_splash(vec2 offset, float age, float strength, float footprint) {
    float size = sqrt(strength);
    float radius = length(offset) / size;
    float width = 0.12 + 0.22 * age;
    float behind = (0.15 + 0.75 * age - radius) / width;
    float left = max(1.0 - 0.25 * age, 0.0);
    float envelope = exp(-behind * behind) * left * left / sqrt(1.0 + 2.0 * radius);
    // In deep water, crests run twice as fast as their group.
    float wave = sin(22.0 * (radius - 1.5 * age)) * (1.0 - smoothstep(0.06, 0.14, footprint / size));
    float foam = exp(-1.6 * age) * (1.0 - smoothstep(0.0, 0.3 + 0.45 * age, radius));
    return vec3(0.7 * envelope * wave * offset / (length(offset) + 0.02), foam);
}
#endif
