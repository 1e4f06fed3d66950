
fn $map_play($texture, position: vec2f, seconds: f32, level: f32) -> vec4f {
    let uv: vec2f = $uv;
    let moment: vec3f = $name_moment(seconds);
    return $played;
}
