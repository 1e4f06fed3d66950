// Plays a flipbook, and decodes its samples.
// One unit of `uv` is one tile. `gradients` is dFdx(uv) in xy and dFdy(uv) in zw.
#ifndef WB_SAMPLING
#define WB_SAMPLING

// How one map's frames are stored. Flags are 0 or 1.
struct wb_Flipbook {
    // One frame's pixels, without the gutter.
    vec2 size;
    float gutter;
    // An atlas's columns and rows.
    vec2 grid;
    // The last mip level in which no texel straddles two cells of an atlas.
    float last_mip;
    // Whether the engine turned the whole image upside down, and whether each frame ended up so.
    float image_flipped;
    float frame_flipped;
    // 1 to repeat, and 0 to clamp.
    float wraps;
    // Whether frames and texels are blended. Pixel art is not.
    float interpolates;
};

// The two frames that show at this time, and the second one's weight.
vec3 wb_frame_blend(float seconds, float duration, float frames, float loops, float interpolates) {
    float now = fract(seconds / duration) * frames;
    float first = min(floor(now), frames - 1.0);
    float next = first + 1.5 < frames ? first + 1.0 : first * (1.0 - loops);
    return vec3(first, next, (now - first) * interpolates);
}

vec2 wb_oriented(vec2 uv, wb_Flipbook flipbook) {
    return vec2(uv.x, flipbook.frame_flipped > 0.5 ? 1.0 - uv.y : uv.y);
}

// Where `uv` lies in an image that holds one frame and its gutter.
vec2 wb_inside_gutter(vec2 uv, wb_Flipbook flipbook) {
    if (flipbook.gutter < 0.5) {
        return uv;
    }
    return (fract(uv) * flipbook.size + flipbook.gutter) / (flipbook.size + 2.0 * flipbook.gutter);
}

vec4 wb_still_frame(WB_MAP_2D, vec2 uv, int frame, vec4 gradients, wb_Flipbook flipbook) {
    return wb_read_2d(WB_MAP, wb_inside_gutter(uv, flipbook), gradients);
}

vec4 wb_array_frame(WB_MAP_ARRAY, vec2 uv, int frame, vec4 gradients, wb_Flipbook flipbook) {
    return wb_read_array(WB_MAP, wb_inside_gutter(uv, flipbook), frame, gradients);
}

// The top mip levels that an engine has dropped from an atlas, by streaming or a size limit.
int wb_dropped_mips(WB_MAP_2D, wb_Flipbook flipbook) {
    return int(max(log2(flipbook.grid.x * (flipbook.size.x + 2.0 * flipbook.gutter) / wb_map_width(WB_MAP)), 0.0) + 0.5);
}

// An atlas is filtered here, wrapping inside each cell, so that no frame bleeds into another.
vec4 wb_atlas_texel(WB_MAP_2D, vec2 pixel, vec2 cell, int mip, wb_Flipbook flipbook) {
    float scale = exp2(-float(mip));
    vec2 size = flipbook.size * scale;
    vec2 wrapped = pixel - size * floor((pixel + 0.5) / size);
    vec2 inside = mix(clamp(pixel, vec2(0.0, 0.0), size - 1.0), wrapped, flipbook.wraps);
    vec2 corner = cell * (flipbook.size + 2.0 * flipbook.gutter) + flipbook.gutter;
    int level = mip - wb_dropped_mips(WB_MAP, flipbook);
    return wb_read_texel(WB_MAP, ivec2((corner * scale + inside + 0.5) * exp2(float(min(level, 0)))), max(level, 0));
}

vec4 wb_atlas_mip(WB_MAP_2D, vec2 uv, vec2 cell, int mip, wb_Flipbook flipbook) {
    vec2 at = uv * flipbook.size * exp2(-float(mip)) - 0.5;
    vec2 low = floor(at);
    vec2 weight = mix(floor(at - low + 0.5), at - low, flipbook.interpolates);
    vec4 top_left = wb_atlas_texel(WB_MAP, low, cell, mip, flipbook);
    vec4 top_right = wb_atlas_texel(WB_MAP, low + vec2(1.0, 0.0), cell, mip, flipbook);
    vec4 bottom_left = wb_atlas_texel(WB_MAP, low + vec2(0.0, 1.0), cell, mip, flipbook);
    vec4 bottom_right = wb_atlas_texel(WB_MAP, low + 1.0, cell, mip, flipbook);
    return mix(mix(top_left, top_right, weight.x), mix(bottom_left, bottom_right, weight.x), weight.y);
}

vec4 wb_atlas_frame(WB_MAP_2D, vec2 uv, int frame, vec4 gradients, wb_Flipbook flipbook) {
    float row = floor((float(frame) + 0.5) / flipbook.grid.x);
    float column = float(frame) - row * flipbook.grid.x;
    vec2 cell = vec2(column, flipbook.image_flipped > 0.5 ? flipbook.grid.y - 1.0 - row : row);
    float pixels = max(length(gradients.xy * flipbook.size), length(gradients.zw * flipbook.size));
    float mip = max(min(log2(max(pixels, 1.0)), flipbook.last_mip), float(wb_dropped_mips(WB_MAP, flipbook)));
    vec4 finer = wb_atlas_mip(WB_MAP, uv, cell, int(mip), flipbook);
    return mix(finer, wb_atlas_mip(WB_MAP, uv, cell, int(ceil(mip)), flipbook), fract(mip));
}

vec4 wb_still_play(WB_MAP_2D, vec2 uv, vec3 frame_blend, vec4 gradients, wb_Flipbook flipbook) {
    return wb_still_frame(WB_MAP, wb_oriented(uv, flipbook), 0, gradients, flipbook);
}

vec4 wb_array_play(WB_MAP_ARRAY, vec2 uv, vec3 frame_blend, vec4 gradients, wb_Flipbook flipbook) {
    vec4 first = wb_array_frame(WB_MAP, wb_oriented(uv, flipbook), int(frame_blend.x), gradients, flipbook);
    if (flipbook.interpolates < 0.5) {
        return first;
    }
    return mix(first, wb_array_frame(WB_MAP, wb_oriented(uv, flipbook), int(frame_blend.y), gradients, flipbook), frame_blend.z);
}

vec4 wb_atlas_play(WB_MAP_2D, vec2 uv, vec3 frame_blend, vec4 gradients, wb_Flipbook flipbook) {
    vec4 first = wb_atlas_frame(WB_MAP, wb_oriented(uv, flipbook), int(frame_blend.x), gradients, flipbook);
    if (flipbook.interpolates < 0.5) {
        return first;
    }
    return mix(first, wb_atlas_frame(WB_MAP, wb_oriented(uv, flipbook), int(frame_blend.y), gradients, flipbook), frame_blend.z);
}

// A unit normal with y up, from a normal map's red and green in -1 to 1. `green` is 1 for OpenGL's convention
// and -1 for DirectX's.
vec3 wb_decode_normal(vec2 red_green, float green) {
    return normalize(vec3(red_green.x, sqrt(max(1.0 - dot(red_green, red_green), 0.01)), -green * red_green.y));
}

// RGBA from a sample of 1, 3 or 4 channels.
vec4 wb_decode_color(vec4 value, float scale, float channels) {
    vec3 shade = mix(value.rrr, value.rgb, step(1.5, channels));
    return vec4(scale * shade, channels > 3.5 ? value.a : 1.0);
}

// The slope variance that a normal map loses at the mip that these gradients pick, given that of mips 1 to 8.
float wb_mip_variance(vec4 gradients, vec2 size, vec4 fine, vec4 coarse) {
    float mip = min(log2(max(max(length(gradients.xy * size), length(gradients.zw * size)), 1.0)), 8.0);
    vec4 levels = vec4(1.0, 2.0, 3.0, 4.0);
    vec4 none = vec4(0.0, 0.0, 0.0, 0.0);
    return dot(fine, max(1.0 - abs(levels - mip), none)) + dot(coarse, max(1.0 - abs(levels + 4.0 - mip), none));
}

// Scrolls by whole tiles a minute, so that nothing jumps when an engine's clock wraps.
vec2 wb_scrolled(vec2 position, vec2 metres_per_minute, float seconds) {
    return position - metres_per_minute * fract(seconds / 60.0);
}

// Adds the slopes of two unrelated normals, and scales them back to the steepness of one.
vec3 wb_blend_normals(vec3 a, vec3 b) {
    return normalize(vec3(a.x / a.y + b.x / b.y, 1.41, a.z / a.y + b.z / b.y));
}

// GLSL refuses derivatives in a vertex shader, even if they are never called.
#ifndef WATER_VERTEX
// Give it `uv` before any wrapping, or a line shows at each tile's edge.
vec4 wb_gradients(vec2 uv) {
    vec2 across = dFdx(uv);
    vec2 down = dFdy(uv);
    return vec4(across, down);
}
#endif
#endif
