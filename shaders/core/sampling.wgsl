// Plays a flipbook, and decodes its samples.
// One unit of `uv` is one tile. `gradients` is dFdx(uv) in xy and dFdy(uv) in zw.

// How one map's frames are stored. Flags are 0 or 1.
struct wb_Flipbook {
    // One frame's pixels, without the gutter.
    size: vec2f,
    gutter: f32,
    // An atlas's columns and rows.
    grid: vec2f,
    // The last mip level in which no texel straddles two cells of an atlas.
    last_mip: f32,
    // Whether the engine turned the whole image upside down, and whether each frame ended up so.
    image_flipped: f32,
    frame_flipped: f32,
    // 1 to repeat, and 0 to clamp.
    wraps: f32,
    // Whether frames and texels are blended. Pixel art is not.
    interpolates: f32,
}

// The two frames that show at this time, and the second one's weight.
fn wb_frame_blend(seconds: f32, duration: f32, frames: f32, loops: f32, interpolates: f32) -> vec3f {
    let now = fract(seconds / duration) * frames;
    let first = min(floor(now), frames - 1.0);
    let next = select(first * (1.0 - loops), first + 1.0, first + 1.5 < frames);
    return vec3f(first, next, (now - first) * interpolates);
}

fn wb_oriented(uv: vec2f, flipbook: wb_Flipbook) -> vec2f {
    return vec2f(uv.x, select(uv.y, 1.0 - uv.y, flipbook.frame_flipped > 0.5));
}

// Where `uv` lies in an image that holds one frame and its gutter.
fn wb_inside_gutter(uv: vec2f, flipbook: wb_Flipbook) -> vec2f {
    if flipbook.gutter < 0.5 {
        return uv;
    }
    return (fract(uv) * flipbook.size + flipbook.gutter) / (flipbook.size + 2.0 * flipbook.gutter);
}

fn wb_still_frame(map: texture_2d<f32>, map_sampler: sampler, uv: vec2f, frame: i32, gradients: vec4f, flipbook: wb_Flipbook) -> vec4f {
    return wb_read_2d(map, map_sampler, wb_inside_gutter(uv, flipbook), gradients);
}

fn wb_array_frame(map: texture_2d_array<f32>, map_sampler: sampler, uv: vec2f, frame: i32, gradients: vec4f, flipbook: wb_Flipbook) -> vec4f {
    return wb_read_array(map, map_sampler, wb_inside_gutter(uv, flipbook), frame, gradients);
}

// The top mip levels that an engine has dropped from an atlas, by streaming or a size limit.
fn wb_dropped_mips(map: texture_2d<f32>, map_sampler: sampler, flipbook: wb_Flipbook) -> i32 {
    return i32(max(log2(flipbook.grid.x * (flipbook.size.x + 2.0 * flipbook.gutter) / wb_map_width(map, map_sampler)), 0.0) + 0.5);
}

// An atlas is filtered here, wrapping inside each cell, so that no frame bleeds into another.
fn wb_atlas_texel(map: texture_2d<f32>, map_sampler: sampler, pixel: vec2f, cell: vec2f, mip: i32, flipbook: wb_Flipbook) -> vec4f {
    let scale = exp2(-f32(mip));
    let size = flipbook.size * scale;
    let wrapped = pixel - size * floor((pixel + 0.5) / size);
    let inside = mix(clamp(pixel, vec2f(0.0, 0.0), size - 1.0), wrapped, flipbook.wraps);
    let corner = cell * (flipbook.size + 2.0 * flipbook.gutter) + flipbook.gutter;
    let level = mip - wb_dropped_mips(map, map_sampler, flipbook);
    return wb_read_texel(map, map_sampler, vec2i((corner * scale + inside + 0.5) * exp2(f32(min(level, 0)))), max(level, 0));
}

fn wb_atlas_mip(map: texture_2d<f32>, map_sampler: sampler, uv: vec2f, cell: vec2f, mip: i32, flipbook: wb_Flipbook) -> vec4f {
    let at = uv * flipbook.size * exp2(-f32(mip)) - 0.5;
    let low = floor(at);
    let weight = mix(floor(at - low + 0.5), at - low, flipbook.interpolates);
    let top_left = wb_atlas_texel(map, map_sampler, low, cell, mip, flipbook);
    let top_right = wb_atlas_texel(map, map_sampler, low + vec2f(1.0, 0.0), cell, mip, flipbook);
    let bottom_left = wb_atlas_texel(map, map_sampler, low + vec2f(0.0, 1.0), cell, mip, flipbook);
    let bottom_right = wb_atlas_texel(map, map_sampler, low + 1.0, cell, mip, flipbook);
    return mix(mix(top_left, top_right, weight.x), mix(bottom_left, bottom_right, weight.x), weight.y);
}

fn wb_atlas_frame(map: texture_2d<f32>, map_sampler: sampler, uv: vec2f, frame: i32, gradients: vec4f, flipbook: wb_Flipbook) -> vec4f {
    let row = floor((f32(frame) + 0.5) / flipbook.grid.x);
    let column = f32(frame) - row * flipbook.grid.x;
    let cell = vec2f(column, select(row, flipbook.grid.y - 1.0 - row, flipbook.image_flipped > 0.5));
    let pixels = max(length(gradients.xy * flipbook.size), length(gradients.zw * flipbook.size));
    let mip = max(min(log2(max(pixels, 1.0)), flipbook.last_mip), f32(wb_dropped_mips(map, map_sampler, flipbook)));
    let finer = wb_atlas_mip(map, map_sampler, uv, cell, i32(mip), flipbook);
    return mix(finer, wb_atlas_mip(map, map_sampler, uv, cell, i32(ceil(mip)), flipbook), fract(mip));
}

fn wb_still_play(map: texture_2d<f32>, map_sampler: sampler, uv: vec2f, frame_blend: vec3f, gradients: vec4f, flipbook: wb_Flipbook) -> vec4f {
    return wb_still_frame(map, map_sampler, wb_oriented(uv, flipbook), 0, gradients, flipbook);
}

fn wb_array_play(map: texture_2d_array<f32>, map_sampler: sampler, uv: vec2f, frame_blend: vec3f, gradients: vec4f, flipbook: wb_Flipbook) -> vec4f {
    let first = wb_array_frame(map, map_sampler, wb_oriented(uv, flipbook), i32(frame_blend.x), gradients, flipbook);
    if flipbook.interpolates < 0.5 {
        return first;
    }
    return mix(first, wb_array_frame(map, map_sampler, wb_oriented(uv, flipbook), i32(frame_blend.y), gradients, flipbook), frame_blend.z);
}

fn wb_atlas_play(map: texture_2d<f32>, map_sampler: sampler, uv: vec2f, frame_blend: vec3f, gradients: vec4f, flipbook: wb_Flipbook) -> vec4f {
    let first = wb_atlas_frame(map, map_sampler, wb_oriented(uv, flipbook), i32(frame_blend.x), gradients, flipbook);
    if flipbook.interpolates < 0.5 {
        return first;
    }
    return mix(first, wb_atlas_frame(map, map_sampler, wb_oriented(uv, flipbook), i32(frame_blend.y), gradients, flipbook), frame_blend.z);
}

// A unit normal with y up, from a normal map's red and green in -1 to 1. `green` is 1 for OpenGL's convention
// and -1 for DirectX's.
fn wb_decode_normal(red_green: vec2f, green: f32) -> vec3f {
    return normalize(vec3f(red_green.x, sqrt(max(1.0 - dot(red_green, red_green), 0.01)), -green * red_green.y));
}

// RGBA from a sample of 1, 3 or 4 channels.
fn wb_decode_color(value: vec4f, scale: f32, channels: f32) -> vec4f {
    let color = mix(value.rrr, value.rgb, step(1.5, channels));
    return vec4f(scale * color, select(1.0, value.a, channels > 3.5));
}

// The slope variance that a normal map loses at the mip that these gradients pick, given that of mips 1 to 8.
fn wb_mip_variance(gradients: vec4f, size: vec2f, fine: vec4f, coarse: vec4f) -> f32 {
    let mip = min(log2(max(max(length(gradients.xy * size), length(gradients.zw * size)), 1.0)), 8.0);
    let levels = vec4f(1.0, 2.0, 3.0, 4.0);
    let none = vec4f(0.0, 0.0, 0.0, 0.0);
    return dot(fine, max(1.0 - abs(levels - mip), none)) + dot(coarse, max(1.0 - abs(levels + 4.0 - mip), none));
}

// Scrolls by whole tiles a minute, so that nothing jumps when an engine's clock wraps.
fn wb_scrolled(position: vec2f, metres_per_minute: vec2f, seconds: f32) -> vec2f {
    return position - metres_per_minute * fract(seconds / 60.0);
}

// Adds the slopes of two unrelated normals, and scales them back to the steepness of one.
fn wb_blend_normals(a: vec3f, b: vec3f) -> vec3f {
    return normalize(vec3f(a.x / a.y + b.x / b.y, 1.41, a.z / a.y + b.z / b.y));
}

// Give it `uv` before any wrapping, or a line shows at each tile's edge.
fn wb_gradients(uv: vec2f) -> vec4f {
    let across = dpdx(uv);
    let down = dpdy(uv);
    return vec4f(across, down);
}
