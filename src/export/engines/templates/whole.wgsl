
fn $map_frame($texture, uv: vec2f, frame: i32, steps: vec4f) -> vec4f {
    let at: vec2f = $place;
    return $sample;
}
