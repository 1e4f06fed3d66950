// Carries a tiling map along a flow: two copies half a cycle apart, each reset while it is unseen.
// Vlachos, "Water Flow in Portal 2", 2010. A cycle takes 1.2 seconds, and all repeats after 24.

// The cycles that have passed at a position. It varies from place to place, so that a whole river never resets at once.
fn wb_flow_phase(position: vec2f, seconds: f32) -> f32 {
    return seconds / 1.2 + 0.4 * sin(0.47 * position.x + sin(0.31 * position.y)) + 0.4 * sin(0.41 * position.y + sin(0.37 * position.x));
}

// Where to read one copy (xy), and its weight (z). `velocity` is in tiles a second, and `copy` is 0 or 1.
// The copies lie apart, so they are unrelated, and weights whose squares sum to 1 keep the contrast.
fn wb_flow_copy(uv: vec2f, velocity: vec2f, phase: f32, copy: f32) -> vec3f {
    let cycles = phase + 0.5 * copy;
    let age = fract(cycles) - 0.5;
    let weight = 1.0 - 2.0 * abs(age);
    let jump = fract(floor(cycles) * vec2f(0.25, 0.4) + copy * vec2f(0.37, 0.71));
    return vec3f(uv + jump - 1.2 * age * velocity, weight / length(vec2f(weight, 1.0 - weight)));
}

// A sample of a map whose mean is 0.5, such as the red and green of normals or the foam lace, as the flow carries it.
fn wb_flow_sample(map: texture_2d<f32>, map_sampler: sampler, uv: vec2f, velocity: vec2f, phase: f32, gradients: vec4f) -> vec4f {
    let first = wb_flow_copy(uv, velocity, phase, 0.0);
    let second = wb_flow_copy(uv, velocity, phase, 1.0);
    return 0.5 + first.z * (wb_read_2d(map, map_sampler, first.xy, gradients) - 0.5) + second.z * (wb_read_2d(map, map_sampler, second.xy, gradients) - 0.5);
}
