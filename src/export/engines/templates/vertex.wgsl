
// $about Safe in any stage.
fn $map($texture, position: vec2f, seconds: f32) -> $result {
    return $offset + $scale * $map_play($arguments, position, seconds, vec4f(0.0, 0.0, 0.0, 0.0)).$channels;
}
