// Casts a caustics map onto what lies under water. Light is relative to flat water, with a mean of 1.

// Where the light that reaches a point entered the water: metres along x and z for each metre of depth.
// Snell's law, with an index of refraction of 1.333.
fn wb_caustics_slant(to_sun: vec3f) -> vec2f {
    let sin_theta_t = to_sun.xz / 1.333;
    return sin_theta_t / sqrt(1.0 - dot(sin_theta_t, sin_theta_t));
}

// Mixes two samples at unrelated scales, which hides the map's repeat. A `strength` of 0 gives even light.
fn wb_caustics_blend(first: vec3f, second: vec3f, strength: f32) -> vec3f {
    return max(1.0 + strength * (0.62 * first + 0.38 * second - 1.0), vec3f(0.0, 0.0, 0.0));
}

// How far the lines have formed this many metres under the surface: 0 at the surface, and 1 from half a metre.
fn wb_caustics_onset(depth: f32) -> f32 {
    return smoothstep(0.0, 0.5, depth);
}
