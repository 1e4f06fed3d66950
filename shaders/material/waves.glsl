// The shape of the water, for wave bands and flipbooks alike. The bake defines a WATER_ macro for each map that it has.

// The surface at one pixel.
struct wb_Surface {
    vec3 normal;
    // The slope variance of the waves that are smaller than the pixel.
    float variance;
    float foam;
};

// Rotates by the angle whose cosine and sine are given.
vec2 wb_rotate(vec2 position, vec2 turn) {
    return vec2(position.x * turn.x - position.y * turn.y, position.x * turn.y + position.y * turn.x);
}

// The rest position (xy) of one of the mesh's vertices, and the spacing there (z).
// An ocean is nested square rings, each with cells twice as large. A vertex holds its cell (xz) and its ring (y).
// Rings snap to their own cells, so nothing swims, and morph into the next ring, so nothing cracks.
// Strugar, "Continuous Distance-Dependent Level of Detail for Rendering Heightmaps", 2009.
vec3 wb_rest_position(vec3 vertex, vec2 camera) {
    if (wb_extent.x > 0.0) {
        return vec3(wb_placement.xy + wb_rotate(vertex.xz, wb_placement.zw), wb_grid.x);
    }
    float cell = wb_grid.x * float(1 << int(vertex.y + 0.5));
    vec2 cells = floor(camera / cell) + vertex.xz;
    vec2 away = abs(cells - camera / cell);
    float morph = smoothstep(0.62 * wb_grid.y, wb_grid.y - 1.5, max(away.x, away.y));
    return vec3((cells - morph * 2.0 * fract(0.5 * cells)) * cell, (1.0 + morph) * cell);
}

// Whether a position is over a bounded surface, or up to `margin` metres beside it. An ocean is everywhere.
bool wb_water_contains(vec2 position, float margin) {
    vec2 beyond = abs(wb_rotate(position - wb_placement.xy, wb_placement.zw * vec2(1.0, -1.0))) - wb_extent.xy;
    return wb_extent.x == 0.0 || max(beyond.x, beyond.y) < margin;
}

#ifdef WATER_BAND_HEIGHT
// The bands before `end`. Only those before `first_ripple` have their heights read.
wb_Waves wb_sum_bands(vec2 rest, float footprint, int first_ripple, int end) {
    wb_Waves waves = wb_flat_water();
    for (int index = 0; index < WATER_BAND_COUNT; index++) {
        vec4 band = wb_bands[index];
        float weight = index < end ? wb_band_weight(band, footprint) : 0.0;
        if (weight > 0.0) {
            vec2 uv = wb_band_uv(rest, band, wb_band_states[index]);
            vec4 gradients = wb_band_gradients(band, footprint);
            vec2 height = vec2(0.0, 0.0);
            if (index < first_ripple) {
                height = WATER_BAND_HEIGHT(uv, index, gradients);
            }
            waves = wb_add_band(waves, height, WATER_BAND_SLOPE(uv, index, gradients), band, wb_band_states[index], weight);
        } else {
            waves.variance += band.z;
        }
    }
    return wb_scale_waves(waves, wb_wave_height);
}

// Metres that the water of a rest position has moved, on a mesh with this spacing.
vec3 wb_water_offset(vec2 rest, float spacing) {
    return wb_waves_displacement(wb_sum_bands(rest, 0.7 * spacing, WATER_BAND_COUNT, WATER_BAND_COUNT), WATER_CHOPPINESS);
}

wb_Surface wb_water_surface(vec2 rest, vec2 position, vec2 across, vec2 down) {
#ifdef WATER_LOW_QUALITY
    wb_Waves waves = wb_sum_bands(rest, 1.5 * wb_footprint(across, down), WATER_FOAM_BANDS, max(WATER_BAND_COUNT - 1, 1));
#else
    wb_Waves waves = wb_sum_bands(rest, wb_footprint(across, down), WATER_FOAM_BANDS, WATER_BAND_COUNT);
#endif
    wb_Surface surface;
    surface.normal = wb_waves_normal(waves, WATER_CHOPPINESS);
    surface.variance = waves.variance;
    surface.foam = wb_waves_foam(waves, WATER_CHOPPINESS, WATER_FOAM_SETTINGS);
    return surface;
}
#else
vec3 wb_water_offset(vec2 rest, float spacing) {
#ifdef WATER_OFFSET
    // No finer than the copy that height queries read.
    vec4 gradients = vec4(1.0, 0.0, 0.0, 1.0) * max(0.7 * spacing, WATER_QUERY_TEXEL) / WATER_TILE.xyxy;
    return wb_wave_height * WATER_OFFSET(rest - wb_scroll, wb_time, gradients);
#else
    return vec3(0.0, 0.0, 0.0);
#endif
}

#ifndef WATER_FIELD
// The slope (xy) and its lost variance (z) from the normal map, shrunk, rotated and sped up by whole factors that keep its loop.
vec3 wb_normal_copy(vec2 position, float footprint, float shrink, float angle, float rate) {
#ifdef WATER_NORMAL
    vec2 turn = vec2(cos(angle), sin(angle));
    vec4 gradients = vec4(1.0, 0.0, 0.0, 1.0) * footprint * shrink / WATER_TILE.xyxy;
    vec2 place = wb_rotate(position, turn) * shrink - rate * wb_scroll;
    vec3 normal;
    if (rate == 2.0) {
        normal = WATER_SECOND_NORMAL(place, rate * wb_time, gradients);
    } else {
        normal = WATER_NORMAL(place, rate * wb_time, gradients);
    }
    return vec3(wb_rotate(-normal.xz / normal.y, turn * vec2(1.0, -1.0)), WATER_VARIANCE(gradients));
#else
    return vec3(0.0, 0.0, 0.0);
#endif
}

wb_Surface wb_water_surface(vec2 rest, vec2 position, vec2 across, vec2 down) {
    float footprint = wb_footprint(across, down);
#ifdef WATER_NORMAL
    vec3 sum = wb_normal_copy(position, footprint, 1.0, 0.0, 1.0) + vec3(0.55, 0.55, 0.3) * wb_normal_copy(position, footprint, 2.3, 0.58, 2.0);
#ifndef WATER_LOW_QUALITY
    // A large tile holds no ripples, so a small copy stands for them.
    if (WATER_TILE.x > 20.0) {
        sum += vec3(0.7, 0.7, 0.5) * wb_normal_copy(position, footprint, WATER_TILE.x / 4.7, -0.45, 3.0);
    }
#endif
    sum *= vec3(1.0, 1.0, wb_wave_height) * wb_wave_height;
#else
    vec2 stride = vec2(max(footprint, WATER_QUERY_TEXEL), 0.0);
    vec2 heights = vec2(wb_water_offset(rest + stride, footprint).y, wb_water_offset(rest + stride.yx, footprint).y);
    vec3 sum = vec3((heights - wb_water_offset(rest, footprint).y) / stride.x, 0.03 * smoothstep(0.0, 0.1, footprint / WATER_TILE.x));
#endif
    wb_Surface surface;
    surface.normal = normalize(vec3(-sum.x, 1.0, -sum.y));
    surface.variance = sum.z;
    surface.foam = 0.0;
#ifdef WATER_FOAM
    surface.foam = min(wb_wave_height, 1.0) * WATER_FOAM(position - wb_scroll, wb_time, vec4(1.0, 0.0, 0.0, 1.0) * footprint / WATER_TILE.xyxy);
#endif
    return surface;
}
#endif
#endif

// The world's y of one of the mesh's vertices at rest. Only a river's mesh slopes.
float wb_rest_level(vec3 vertex) {
    return wb_extent.x > 0.0 ? wb_level + vertex.y : wb_level;
}

// The world's y of the surface above a position.
float wb_water_height(vec2 position) {
    vec3 offset = vec3(0.0, 0.0, 0.0);
    for (int index = 0; index < 4; index++) {
        offset = wb_water_offset(position - offset.xz, 0.2);
    }
    return wb_level + offset.y;
}
