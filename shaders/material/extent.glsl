// Where there is no water: outside a pool's outline, and in dry volumes. Positions are offsets from the node.
//
// A row of `wb_outline` is an edge from xy to zw, round the pool's centre in the node's space. All edges wind one way, and holes the other.
// A dry volume is convex. It has a row of `wb_dry` for its bounding sphere, one whose x counts its planes, and one for each of those.

// Plain water has no outline, dry volume or lamp. Without their code it compiles much sooner.
#ifndef WATER_IS_PLAIN
#define WATER_IS_PLAIN false
#endif

bool wb_is_tank() {
    return !WATER_IS_PLAIN && !WATER_HAS_BODY && !WATER_HAS_COAST && wb_walls > 0;
}

float wb_cross(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// The length of the part of a ray that lies in the outline, between these two distances along it.
float wb_within_outline(vec3 source, vec3 ray, vec2 span) {
    vec2 start = wb_vector_to_node(source.xz) - wb_bounds.xy;
    vec2 heading = wb_vector_to_node(ray.xz) + 1e-6;
    float sum = 0.0;
    for (int row = 0; row < wb_outline_rows; row++) {
        vec4 edge = wb_outline[row];
        vec2 sides = vec2(wb_cross(heading, edge.xy - start), wb_cross(heading, edge.zw - start));
        if ((sides.x > 0.0) != (sides.y > 0.0)) {
            sum += sign(sides.y - sides.x) * clamp(wb_cross(edge.xy - start, edge.zw - edge.xy) / (sides.y - sides.x), span.x, span.y);
        }
    }
    return abs(sum);
}

bool wb_is_in_outline(vec2 position) {
    return WATER_IS_PLAIN || wb_outline_rows == 0 || wb_within_outline(vec3(position.x, 0.0, position.y), vec3(1.0, 0.0, 0.0), vec2(0.0, 0.002)) > 0.001;
}

// The part of that span which lies in the dry volume that starts at this row. It is empty if its end is not past its start.
vec2 wb_dry_span(int row, vec3 source, vec3 ray, vec2 span) {
    vec3 to_middle = wb_dry[row].xyz - source;
    if (length(to_middle - ray * clamp(dot(to_middle, ray), span.x, span.y)) > wb_dry[row].w) {
        return vec2(0.0, 0.0);
    }
    vec2 kept = span;
    for (int index = row + 2; index < row + 2 + int(wb_dry[row + 1].x); index++) {
        vec4 plane = wb_dry[index];
        float rate = dot(plane.xyz, ray) + 1e-9;
        float crossing = (plane.w - dot(plane.xyz, source)) / rate;
        kept = rate > 0.0 ? vec2(kept.x, min(kept.y, crossing)) : vec2(max(kept.x, crossing), kept.y);
    }
    return kept;
}

// The length of the part of that span which lies in dry volumes. Where neighbours overlap, they count once.
float wb_dry_metres(vec3 source, vec3 ray, vec2 span) {
    float sum = 0.0;
    vec2 joined = vec2(0.0, 0.0);
    for (int row = 0; row < wb_dry_rows; row += 2 + int(wb_dry[row + 1].x)) {
        vec2 own = wb_dry_span(row, source, ray, span);
        if (own.y > own.x) {
            bool overlaps = own.x <= joined.y && own.y >= joined.x && joined.y > joined.x;
            sum += overlaps ? 0.0 : joined.y - joined.x;
            joined = overlaps ? vec2(min(own.x, joined.x), max(own.y, joined.y)) : own;
        }
    }
    return sum + joined.y - joined.x;
}

// The share of a path from one offset to another that leads through water, if it starts under the surface.
// `level` is the offset of the surface, which ends a path that leaves by a dry volume's open top.
float wb_wet_share(vec3 source, vec3 end, float level) {
    if (WATER_IS_PLAIN || (wb_dry_rows == 0 && !wb_is_tank())) {
        return 1.0;
    }
    float metres = distance(source, end) + 1e-5;
    vec3 ray = (end - source) / metres;
    vec2 span = vec2(0.0, ray.y > 0.0 ? clamp((level - source.y) / ray.y, 0.0, metres) : metres);
    if (wb_is_tank() && ray.y < 0.0) {
        span.y = clamp((wb_origin.w * (wb_level - wb_depth) - source.y) / ray.y, 0.0, metres);
    }
    return max((wb_is_tank() ? wb_within_outline(source, ray, span) : span.y) - wb_dry_metres(source, ray, span), 0.0) / metres;
}

bool wb_is_dry(vec3 position) {
    return !WATER_IS_PLAIN && wb_dry_metres(position, vec3(0.0, 1.0, 0.0), vec2(0.0, 0.002)) > 0.001;
}
