// The surface of a lake or river. WATER_FIELD reads its flow (xy), its metres to the shore (z) and its foam (w).
#ifdef WATER_FIELD
// The linear colour of its deep water, and its clarity relative to the control.
#define WB_BODY_MEDIUM wb_body[0]
// For each normal map: the cosine and sine of its rotation in tiles a metre, and the tiles that it scrolls in an hour.
#define WB_FIRST_RIPPLES wb_body[1]
#define WB_SECOND_RIPPLES wb_body[2]
// The strength of the shore waves, the metres from the shore at which they rise, and their cycles in an hour.
#define WB_SHORE_WAVES wb_body[3]
// Then, for each end of a river that lies in a lake: its position, the two radii between which the medium blends, and the lake's medium.
#define WB_FIRST_END 4

// Metres from the centre of the body's maps, along their axes.
vec2 wb_body_position(vec2 position) {
    return wb_rotate(position - wb_placement.xy, wb_placement.zw * vec2(1.0, -1.0));
}

// The field at a position in the world, with its flow along the world's axes.
vec4 wb_body_field(vec2 position) {
    vec4 field = WATER_FIELD(0.5 + 0.5 * wb_body_position(position) / wb_extent.xy);
    return vec4(wb_rotate(field.xy, wb_placement.zw), field.zw);
}

vec4 wb_body_medium(vec2 position) {
    vec4 medium = WB_BODY_MEDIUM;
    for (int index = WB_FIRST_END; index < 8; index += 2) {
        vec4 end = wb_body[index];
        medium = mix(wb_body[index + 1], medium, smoothstep(end.z, end.w, distance(wb_body_position(position), end.xy)));
    }
    return medium;
}

// The share of the ripples and lace that the flow carries. Still water keeps its own.
float wb_moving(vec2 flow) {
    return smoothstep(0.01, 0.12, length(flow));
}

vec2 wb_ripple_slope(vec2 uv, vec4 gradients, bool is_second) {
    vec3 normal;
    if (is_second) {
        normal = WATER_SECOND_NORMAL(uv * WATER_TILE, 0.0, gradients);
    } else {
        normal = WATER_NORMAL(uv * WATER_TILE, 0.0, gradients);
    }
    return -normal.xz / normal.y;
}

// One normal map's slope (xy) and its lost variance (z).
vec3 wb_ripples(vec2 position, vec2 flow, float footprint, vec4 ripples, bool is_second) {
    vec2 uv = wb_rotate(position, ripples.xy);
    vec4 gradients = vec4(1.0, 0.0, 0.0, 1.0) * footprint * length(ripples.xy);
    float moving = wb_moving(flow);
    vec2 slope = vec2(0.0, 0.0);
    if (moving < 1.0) {
        slope = sqrt(1.0 - moving) * wb_ripple_slope(uv - vec2(0.0, fract(ripples.z * wb_time / 3600.0)), gradients, is_second);
    }
    if (moving > 0.0) {
        float phase = wb_flow_phase(position, wb_time) + (is_second ? 0.25 : 0.0);
        for (int copy = 0; copy < 2; copy++) {
            vec3 carried = wb_flow_copy(uv, wb_rotate(flow, ripples.xy), phase, float(copy));
            slope += sqrt(moving) * carried.z * wb_ripple_slope(carried.xy, gradients, is_second);
        }
    }
    return vec3(wb_rotate(slope, normalize(ripples.xy) * vec2(1.0, -1.0)), WATER_VARIANCE(gradients));
}

wb_Surface wb_water_surface(vec2 rest, vec2 position, vec2 across, vec2 down) {
    vec4 field = wb_body_field(position);
    float footprint = wb_footprint(across, down);
    vec3 sum = wb_ripples(position, field.xy, footprint, WB_FIRST_RIPPLES, false) + wb_ripples(position, field.xy, footprint, WB_SECOND_RIPPLES, true);
    // Fast and broken water is rougher.
    float gain = wb_wave_height * (0.3 + 0.22 * min(length(field.xy), 2.0) + 0.5 * field.w);
    float uneven = wb_flow_phase(1.7 * position, 0.0);
    float rolling = wb_shore_waves(field.z / WB_SHORE_WAVES.y, fract(WB_SHORE_WAVES.z * wb_time / 3600.0) + 0.3 * uneven);
    wb_Surface surface;
    surface.normal = normalize(vec3(-gain * sum.x, 1.0, -gain * sum.y));
    surface.variance = gain * gain * sum.z;
    surface.foam = field.w + 1.5 * WB_SHORE_WAVES.x * rolling * smoothstep(-0.6, 0.4, uneven) * (1.0 - wb_moving(field.xy));
    return surface;
}

// The foam lace, whose tile is this many metres wide, as the flow carries it.
float wb_body_lace(vec2 position, float metres, vec4 gradients) {
    vec2 flow = wb_body_field(position).xy;
    float lace = sqrt(1.0 - wb_moving(flow)) * (WATER_LACE(position / metres, gradients) - 0.5);
    for (int copy = 0; copy < 2; copy++) {
        vec3 carried = wb_flow_copy(position / metres, flow / metres, wb_flow_phase(position, wb_time), float(copy));
        lace += sqrt(wb_moving(flow)) * carried.z * (WATER_LACE(carried.xy, gradients) - 0.5);
    }
    return 0.5 + lace;
}
#endif
