
// Two normal maps scrolling against each other. For the fragment stage; scale `seconds` to change their speed.
fn $name_ripples($textures, position: vec2f, seconds: f32) -> vec3f {
    // Whole tiles a minute, so that nothing jumps when the engine's clock wraps.
    let turn: f32 = fract(seconds / 60.0);
    let a: vec3f = $first, position - vec2f(1.0, 2.0) * $name_tile * turn, seconds);
    let b: vec3f = $second, position * 0.62 - vec2f(-1.0, 1.0) * $name_tile * turn, seconds);
    return normalize(vec3f(a.x / a.y + b.x / b.y, 1.41, a.z / a.y + b.z / b.y));
}
