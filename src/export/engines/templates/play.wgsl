
// `steps` is how far the tile coordinates move for one pixel across, and one down.
fn $map_play($texture, position: vec2f, seconds: f32, steps: vec4f) -> vec4f {
    let uv: vec2f = $uv;
    let moment: vec3f = $name_moment(seconds);
    return $played;
}
