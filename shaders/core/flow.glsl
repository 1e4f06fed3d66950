// Carries a tiling map along a flow: two copies half a cycle apart, each reset while it is unseen.
// Vlachos, "Water Flow in Portal 2", 2010. A cycle takes 1.2 seconds, and all repeats after 24.
#ifndef WB_FLOW
#define WB_FLOW

// The cycles that have passed at a position. It varies from place to place, so that a whole river never resets at once.
float wb_flow_phase(vec2 position, float seconds) {
    return seconds / 1.2 + 0.4 * sin(0.47 * position.x + sin(0.31 * position.y)) + 0.4 * sin(0.41 * position.y + sin(0.37 * position.x));
}

// Where to read one copy (xy), and its weight (z). `velocity` is in tiles a second, and `copy` is 0 or 1.
// The copies lie apart, so they are unrelated, and weights whose squares sum to 1 keep the contrast.
vec3 wb_flow_copy(vec2 uv, vec2 velocity, float phase, float copy) {
    float cycles = phase + 0.5 * copy;
    float age = fract(cycles) - 0.5;
    float weight = 1.0 - 2.0 * abs(age);
    vec2 jump = fract(floor(cycles) * vec2(0.25, 0.4) + copy * vec2(0.37, 0.71));
    return vec3(uv + jump - 1.2 * age * velocity, weight / length(vec2(weight, 1.0 - weight)));
}

// A sample of a map whose mean is 0.5, such as the red and green of normals or the foam lace, as the flow carries it.
vec4 wb_flow_sample(WB_MAP_2D, vec2 uv, vec2 velocity, float phase, vec4 gradients) {
    vec3 first = wb_flow_copy(uv, velocity, phase, 0.0);
    vec3 second = wb_flow_copy(uv, velocity, phase, 1.0);
    return 0.5 + first.z * (wb_read_2d(WB_MAP, first.xy, gradients) - 0.5) + second.z * (wb_read_2d(WB_MAP, second.xy, gradients) - 0.5);
}
#endif
