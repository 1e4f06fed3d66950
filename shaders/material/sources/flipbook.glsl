// A flipbook, or a still that scrolls.

vec4 wb_tile_gradients(float footprint) {
    return vec4(1.0, 0.0, 0.0, 1.0) * footprint / WATER_TILE.xyxy;
}

vec3 wb_flipbook_offset(vec2 rest, float footprint) {
    // No finer than the copy that queries read.
    return WATER_OFFSET(rest - wb_scroll, wb_time, wb_tile_gradients(max(footprint, WATER_QUERY_TEXEL)));
}

// The slope (xy) and its lost variance (z) from the normal map, shrunk, rotated and sped up by whole factors that keep its loop.
vec3 wb_normal_copy(wb_Sample at, float shrink, float angle, float rate) {
    vec2 turn = vec2(cos(angle), sin(angle));
    vec4 gradients = wb_tile_gradients(at.footprint * shrink);
    vec2 place = wb_rotate(at.position, turn) * shrink - rate * wb_scroll;
    vec3 normal;
    if (rate == 2.0) {
        normal = WATER_SECOND_NORMAL(place, rate * wb_time, gradients);
    } else {
        normal = WATER_NORMAL(place, rate * wb_time, gradients);
    }
    return vec3(wb_rotate(-normal.xz / normal.y, turn * vec2(1.0, -1.0)), WATER_VARIANCE(gradients));
}

wb_Surface wb_flipbook_surface(wb_Sample at, float scale) {
    vec3 sum;
    if (WATER_HAS_NORMAL) {
        vec3 copies = vec3(0.55, 0.55, 0.3) * wb_normal_copy(at, 2.3, 0.58, 2.0);
        // A tile of over 20 m holds no ripples, so a copy of 4.7 m stands for them.
        if (!WATER_IS_LOW && WATER_TILE.x > 20.0) {
            copies += vec3(0.7, 0.7, 0.5) * wb_normal_copy(at, WATER_TILE.x / 4.7, -0.45, 3.0);
        }
        sum = (wb_normal_copy(at, 1.0, 0.0, 1.0) + vec3(1.0, 1.0, at.detail) * at.detail * copies) * vec3(1.0, 1.0, scale) * scale;
    } else {
        vec2 stride = vec2(max(at.footprint, WATER_QUERY_TEXEL), 0.0);
        float footprint = 0.7 * at.footprint;
        vec2 heights = vec2(wb_flipbook_offset(at.rest + stride, footprint).y, wb_flipbook_offset(at.rest + stride.yx, footprint).y);
        // Heights do not tell what their mips lose, so distant water gets a moderate sea's variance.
        sum = vec3(scale * (heights - wb_flipbook_offset(at.rest, footprint).y) / stride.x, 0.03 * smoothstep(0.0, 0.1, at.footprint / WATER_TILE.x));
    }
    return wb_surface(sum.xy, sum.z, min(scale, 1.0) * WATER_FOAM(at.position - wb_scroll, wb_time, wb_tile_gradients(at.footprint)));
}
