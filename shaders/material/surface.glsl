// The surface, as the sum of its sources.

// A mesh carries waves down to about three cells, and a pixel down to two footprints.
#define WB_MESH_FOOTPRINT 0.7

// The share of the waves that reaches a position in the node's space.
float wb_exposure(vec2 position) {
    if (wb_is_body()) {
        return wb_body_exposure(position);
    }
    return 1.0;
}

// How far the water of a rest position has moved, on a mesh with this spacing. All is in the node's space.
vec3 wb_water_offset(vec2 rest, float spacing) {
    float scale = wb_wave_height * wb_exposure(rest);
    float footprint = WB_MESH_FOOTPRINT * spacing;
    vec3 offset = vec3(0.0, 0.0, 0.0);
    vec3 swell = vec3(0.0, 0.0, 0.0);
    float cutoff = 0.0;
    if (wb_is_coast()) {
        vec4 bed = wb_coast_bed(rest);
        swell = wb_coast_swell(rest, bed, spacing).offset;
        cutoff = bed.y;
    }
    if (WATER_HAS_BANDS && scale > 0.0) {
        offset += wb_bands_offset(rest, footprint, cutoff);
    }
    if (WATER_HAS_OFFSET && scale > 0.0) {
        offset += wb_flipbook_offset(rest, footprint);
    }
    return scale * offset + swell;
}

wb_Surface wb_add_surfaces(wb_Surface a, wb_Surface b) {
    return wb_surface(a.slope + b.slope, a.variance + b.variance, a.foam + b.foam);
}

// All but a coast's swell. `cutoff` is that of its bed.
wb_Surface wb_water_surface(wb_Sample at, float cutoff) {
    float scale = wb_wave_height * wb_exposure(at.rest);
    wb_Surface sum = wb_surface(vec2(0.0, 0.0), 0.0, 0.0);
    if (WATER_HAS_BANDS && scale > 0.0) {
        sum = wb_add_surfaces(sum, wb_bands_surface(at, scale, cutoff));
    }
    if (WATER_HAS_FLIPBOOK && scale > 0.0) {
        sum = wb_add_surfaces(sum, wb_flipbook_surface(at, scale));
    }
    if (wb_is_body()) {
        sum = wb_add_surfaces(sum, wb_body_surface(at, wb_wave_height));
    }
    return sum;
}

// The offset of the water that is now above a position in the node's space. Fixed-point steps undo the choppiness.
vec3 wb_offset_above(vec2 position, float spacing, int steps) {
    vec3 offset = vec3(0.0, 0.0, 0.0);
    for (int index = 0; index <= steps; index++) {
        offset = wb_water_offset(position - offset.xz, spacing);
    }
    return offset;
}

// The world's y of the water at rest, at a world position.
float wb_water_level(vec2 position) {
    float level = wb_level;
    if (wb_is_body()) {
        level += wb_body_level(wb_to_node(position));
    }
    return wb_origin.y + wb_origin.w * level;
}

// The world's y of the surface above a world position.
float wb_water_height(vec2 position) {
    return wb_water_level(position) + wb_origin.w * wb_offset_above(wb_to_node(position), 0.2, 3).y + wb_sum_wakes(position - wb_origin.xz, 0.14).x;
}

// Whether a world position is over this water, or up to `margin` metres beside it. An ocean is everywhere.
// With a margin, any pool but a tank counts as a rectangle.
bool wb_water_contains(vec2 position, float margin) {
    vec2 local = wb_to_node(position);
    vec2 beyond = abs(local - wb_bounds.xy) - wb_bounds.zw;
    if (!wb_is_bounded() || max(beyond.x, beyond.y) >= margin) {
        return !wb_is_bounded();
    }
    return (margin > 0.0 && !wb_is_tank()) || wb_is_in_outline(position - wb_origin.xz);
}

// Whether a world position is on the land of a coast, or on that in a lake's or river's own rectangle.
bool wb_is_land(vec2 position) {
    if (wb_is_body()) {
        return wb_body_field(wb_to_node(position)).z < 0.0;
    }
    if (wb_is_coast()) {
        return wb_coast_bed(wb_to_node(position)).x < -WB_INLAND;
    }
    return false;
}

// Whether a lake's or river's surface at this world y lies in an ocean, which is then the water there.
bool wb_is_under_ocean(float level) {
    return wb_is_body() && WB_SHORE_WAVES.w == 0.0 && wb_ocean.y > 0.0 && level < wb_ocean.x + 0.02;
}
