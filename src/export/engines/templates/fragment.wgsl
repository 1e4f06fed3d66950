
// $about For the fragment stage.
fn $map($texture, position: vec2f, seconds: f32) -> $result {
    // The mip comes from the position before it wraps, or a line would show at each tile's edge.
    let tiles: vec2f = position / $name_tile;
    let value: vec4f = $map_play($arguments, position, seconds, vec4f(dpdx(tiles), dpdy(tiles)));
$decode
}
