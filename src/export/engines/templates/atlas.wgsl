
// The atlas is filtered here, wrapping inside each cell, so that no frame bleeds into another.
fn $map_texel($texture, pixel: vec2f, cell: vec2f, mip: i32) -> vec4f {
    let shrink: f32 = exp2(-f32(mip));
    let size: vec2f = $size * shrink;
    let texel: vec2i = vec2i((cell * $cell + $gutter) * shrink + $inside + 0.5);
    return $fetch;
}

fn $map_mip($texture, uv: vec2f, cell: vec2f, mip: i32) -> vec4f {
    let at: vec2f = uv * $size * exp2(-f32(mip)) - 0.5;
    let low: vec2f = floor(at);
    let share: vec2f = $filter;
    let near: vec4f = mix($map_texel($arguments, low, cell, mip), $map_texel($arguments, low + vec2f(1.0, 0.0), cell, mip), share.x);
    let far: vec4f = mix($map_texel($arguments, low + vec2f(0.0, 1.0), cell, mip), $map_texel($arguments, low + 1.0, cell, mip), share.x);
    return mix(near, far, share.y);
}

fn $map_frame($texture, uv: vec2f, frame: i32, steps: vec4f) -> vec4f {
    let row: f32 = floor((f32(frame) + 0.5) / $columns);
    let cell: vec2f = vec2f(f32(frame) - row * $columns, $row);
    let pixels: f32 = max(length(steps.xy * $size), length(steps.zw * $size));
    let mip: f32 = min(log2(max(pixels, 1.0)), $deepest);
    return mix($map_mip($arguments, uv, cell, i32(mip)), $map_mip($arguments, uv, cell, i32(ceil(mip))), fract(mip));
}
