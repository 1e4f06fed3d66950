
fn $map_frame($texture, uv: vec2f, frame: i32, level: f32) -> vec4f {
    let at: vec2f = $place;
    return $sample;
}
