
// $about For the fragment stage.
fn $map($texture, position: vec2f, seconds: f32) -> $result {
    // The mip comes from the position before it wraps, or a line would show at each tile's edge.
    let pixels: vec2f = position / $name_tile * $size;
    let level: f32 = log2(max(max(length(dpdx(pixels)), length(dpdy(pixels))), 1.0));
    let value: vec4f = $map_play($arguments, position, seconds, level);
$decode
}
