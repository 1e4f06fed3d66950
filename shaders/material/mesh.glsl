// The mesh's vertices. A place has the world's axes, and the camera at its origin.

struct wb_Vertex {
    // The places of its water at rest, and now.
    vec3 at_rest;
    vec3 place;
};

#ifndef WATER_FAR_PLANE
#define WATER_FAR_PLANE 0.0
#endif

// Whether an open ocean's waves have all faded from a ring with cells of this size, and any wake is far away.
// It must lie before the far plane too, since `wb_to_horizon` bends the depth of a triangle that crosses that.
bool wb_is_flat(float cell, float to_middle) {
    bool is_near = to_middle + 1.5 * wb_grid.y * cell * max(length(wb_axes.xy), length(wb_axes.zw)) < WATER_FAR_PLANE;
    bool is_flat = is_near && cell >= 8.0 && WATER_HAS_BANDS && !WATER_HAS_OFFSET && !WATER_HAS_COAST && !wb_is_bounded();
    for (int index = 0; index < WATER_BAND_COUNT + WB_LONG_BANDS && is_flat; index++) {
        is_flat = !wb_shows_band(index, WB_MESH_FOOTPRINT * cell);
    }
    return is_flat;
}

// Waves are drawn on nested square rings, each with cells twice as large. Such a vertex holds its cell (xz) and its ring (y).
// Rings snap to their own cells, so nothing swims, and morph into the next ring, so nothing cracks.
// Strugar, "Continuous Distance-Dependent Level of Detail for Rendering Heightmaps", 2009.
// Returns the rest position (xy) and the spacing there (z). `to_middle` is the world's metres from the camera to `middle`.
vec3 wb_ring_position(vec3 vertex, vec2 middle, float to_middle) {
    float cell = wb_grid.x * float(1 << int(vertex.y + 0.5));
    vec2 own = vertex.xz;
    // A GPU shades thin triangles several times over, so a flat ring keeps only its outer row of them.
    if (vertex.y > 0.5 && max(abs(own.x), abs(own.y)) < wb_grid.y - 0.5 && wb_is_flat(cell, to_middle)) {
        own = clamp(own, -0.5 * wb_grid.y, 0.5 * wb_grid.y);
    }
    vec2 cells = floor(middle / cell) + own;
    vec2 away = abs(cells - middle / cell);
    // The morph starts outside the ring's hole, and ends before the cell by which the ring may be off centre.
    float morph = smoothstep(0.62 * wb_grid.y, wb_grid.y - 1.5, max(away.x, away.y));
    vec2 rest = (cells - morph * 2.0 * fract(0.5 * cells)) * cell;
    return vec3(wb_is_bounded() ? clamp(rest, wb_bounds.xy - wb_bounds.zw, wb_bounds.xy + wb_bounds.zw) : rest, (1.0 + morph) * cell);
}

// The world position round which the rings lie: under the camera, or where an orthographic one looks.
vec2 wb_ring_middle(vec3 camera, vec3 axis) {
    float ahead = abs(axis.y) > 0.01 ? (wb_origin.y + wb_origin.w * wb_level - camera.y) / axis.y : 0.0;
    return camera.xz + ahead * axis.xz;
}

// The offset of a vertex, from that of its water.
vec3 wb_with_film(vec2 rest, vec3 offset, float spacing) {
    if (!wb_is_coast()) {
        return offset;
    }
    vec4 bed = wb_coast_bed(rest);
    return bed.x > 2.0 + spacing ? offset : vec3(offset.x, max(offset.y, wb_film_height(bed, wb_coast_swell(rest, bed, spacing), spacing)), offset.z);
}

// A corner of a cloud of drops, which faces the camera.
wb_Vertex wb_cloud_vertex(vec3 position, vec3 camera, vec3 axis) {
    // The rows of the mesh for spray from this one on are those of splashes.
    const float SPLASHES = 32.0;
    vec3 cell = vec3(position.x, floor(position.y / WB_MIST + 0.5), position.z);
    vec2 middle = wb_to_node(wb_ring_middle(camera, axis));
    vec3 inside = vec3(0.0, 0.0, 0.0);
    vec4 cloud = vec4(0.0, 0.0, 0.0, 0.0);
    if (cell.y < 0.0) {
        cloud = wb_mist(wb_bounds.xy + position.xz, cell.y, WATER_IS_LOW ? 0.0 : position.y - cell.y * WB_MIST, inside);
    } else if (cell.z < SPLASHES && wb_is_coast()) {
        cloud = wb_surf_spray(cell, middle, inside);
    }
    if (WATER_HAS_BANDS && cell.z < SPLASHES && cloud.w == 0.0 && !wb_is_bounded() && dot(wb_spindrift, wb_spindrift) > 0.0) {
        cloud = wb_crest_spray(cell, middle, inside);
    }
    cloud = vec4(wb_vector_to_world(cloud.xyz), wb_origin.w * cloud.w);
    if (cell.y > 0.0 && cell.z >= SPLASHES) {
        cloud = wb_splash_spray(cell + vec3(SPLASHES, 0.0, -SPLASHES), inside);
    }
    // It is not seen from under an ocean.
    if (cloud.w > 0.0 && !wb_is_bounded() && camera.y < wb_water_height(camera.xz)) {
        cloud.w = 0.0;
    }
    wb_Vertex vertex;
    vertex.at_rest = inside;
    vertex.place = wb_origin.xyz - camera + cloud.xyz;
    vec3 ahead = dot(axis, axis) > 0.0 ? axis : normalize(vertex.place + 1e-6);
    vec3 right = normalize(cross(ahead, vec3(0.001, 1.0, 0.0)));
    vertex.place += 2.0 * cloud.w * (cos(2.0943951 * cell.y) * right + sin(2.0943951 * cell.y) * cross(right, ahead));
    return vertex;
}

// Any other mesh is relative to the surface's centre, and a tank's walls reach down to a y of -1.
// `camera` is a world position. `axis` is the direction of an orthographic camera, and zero for any other.
wb_Vertex wb_vertex(vec3 position, vec3 camera, vec3 axis) {
    if (abs(position.y) > 0.75 * WB_MIST) {
        return wb_cloud_vertex(position, camera, axis);
    }
    wb_Vertex vertex;
    vec3 rest = vec3(wb_bounds.x, wb_level, wb_bounds.y) + position;
    float spacing = wb_grid.x;
    if (wb_grid.y > 0.0) {
        vec2 middle = wb_ring_middle(camera, axis);
        vec3 ring = wb_ring_position(position, wb_to_node(middle), distance(camera, vec3(middle.x, wb_origin.y + wb_origin.w * wb_level, middle.y)));
        rest = vec3(ring.x, wb_level, ring.y);
        spacing = ring.z;
    }
    if (wb_is_tank() && position.y < -0.5) {
        vertex.at_rest = wb_origin.xyz - camera + wb_vector_to_world(vec3(rest.x, wb_level - wb_depth, rest.z));
        vertex.place = vertex.at_rest;
        return vertex;
    }
    vec3 moved = wb_vector_to_world(wb_with_film(rest.xz, wb_water_offset(rest.xz, spacing), spacing));
    // A river's own mesh is coarser than the spacing says.
    float coarseness = wb_is_body() && wb_grid.y == 0.0 ? max(WB_STREAM_CELL, 0.5) : spacing;
    moved.y += wb_sum_wakes(wb_vector_to_world(rest).xz + moved.xz, 0.7 * coarseness * length(wb_axes.xy)).x;
    vertex.at_rest = wb_origin.xyz - camera + wb_vector_to_world(rest);
    vertex.place = vertex.at_rest + moved;
    return vertex;
}

// An ocean goes on past the far plane, in the last depths before it. `eye` is the camera's own clip position, and `far` the
// far plane's z after the divide.
vec4 wb_to_horizon(vec4 clip, vec4 eye, float far) {
    float gap = eye.z - far * eye.w;
    // The second term is about what rounding could take away.
    float least = max(0.02 * abs(gap), 5e-7 * abs(far) * clip.w);
    if (wb_is_bounded() || clip.w <= 0.0 || sign(gap) * (clip.z - far * clip.w) > least) {
        return clip;
    }
    return vec4(clip.xy, far * clip.w + sign(gap) * least, clip.w);
}

// Whether the water that lies at rest at this world position is left out. Rings cover the land too.
bool wb_is_cut_out(vec3 rest) {
    return wb_is_under_ocean(rest.y) || (wb_grid.y > 0.0 && wb_is_land(rest.xz));
}

// For an engine that cannot read the scene's depth: a level floor at the water's own depth, along a ray from a place.
vec3 wb_floor_behind(vec3 camera, vec3 place, vec3 ray) {
    if (wb_is_coast()) {
        float bed = wb_origin.y + wb_origin.w * (wb_level - wb_coast_bed(wb_to_node(camera.xz + place.xz)).x);
        return place + ray * max(camera.y + place.y - bed, 0.001) / max(abs(ray.y), 0.01);
    }
    return place + ray * (wb_is_bounded() ? wb_origin.w * wb_depth : 1000.0) / max(abs(ray.y), 0.01);
}
