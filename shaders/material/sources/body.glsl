// A lake or river: its level, and the ripples and foam that its flow carries.

// The linear colour of its deep water, and its clarity relative to the control.
#define WB_BODY_MEDIUM wb_body[0]
// For each normal map: the cosine and sine of its rotation in tiles a metre, and the tiles that it scrolls in an hour.
#define WB_FIRST_RIPPLES wb_body[1]
#define WB_SECOND_RIPPLES wb_body[2]
// The side of a cell in metres, for a tile of the streams that springs feed, and else 0.
#define WB_STREAM_CELL wb_body[1].w
// The strength of the shore waves, the metres from the shore at which they rise, their cycles in an hour,
// and 1 for a lake that lies inland, however low.
#define WB_SHORE_WAVES wb_body[3]
// Factors on the distortion and the glint, 1 if shadows show, and the metres from the shore in which waves die down.
#define WB_BODY_LOOK wb_body[4]
// Then, for each end of a river that lies in a lake: its position, the two radii between which the medium blends, and the lake's medium.
#define WB_FIRST_END 5

bool wb_is_stream() {
    return wb_is_body() && WB_STREAM_CELL > 0.0;
}

vec2 wb_body_uv(vec2 position) {
    return 0.5 + 0.5 * (position - wb_bounds.xy) / wb_bounds.zw;
}

// The flow (xy), the metres to the shore (z) and the foam (w).
vec4 wb_body_field(vec2 position) {
    return WATER_FIELD(wb_body_uv(position));
}

// Metres above `wb_level`, as the sum of two half floats. Only a river slopes.
float wb_body_level(vec2 position) {
    return dot(WATER_LEVEL(wb_body_uv(position)).xy, vec2(1.0, 1.0));
}

vec4 wb_body_medium(vec2 position) {
    vec4 medium = WB_BODY_MEDIUM;
    for (int index = WB_FIRST_END; index < WB_FIRST_END + 4; index += 2) {
        vec4 end = wb_body[index];
        medium = mix(wb_body[index + 1], medium, smoothstep(end.z, end.w, distance(position, end.xy)));
    }
    return medium;
}

// The share of the ripples and lace that the flow carries. Still water keeps its own.
float wb_moving(vec2 flow) {
    return smoothstep(0.01, 0.12, length(flow));
}

// The share of the other sources' waves that reaches a position. They die down at the shore and in a current.
float wb_body_exposure(vec2 position) {
    if (WB_BODY_LOOK.w <= 0.0) {
        return 0.0;
    }
    vec4 field = wb_body_field(position);
    return smoothstep(0.0, WB_BODY_LOOK.w, field.z) * (1.0 - wb_moving(field.xy));
}

vec2 wb_ripple_slope(vec2 uv, vec4 gradients, bool is_second) {
    vec3 normal;
    if (is_second) {
        normal = WATER_SECOND_NORMAL(uv * WATER_TILE, wb_time, gradients);
    } else {
        normal = WATER_NORMAL(uv * WATER_TILE, wb_time, gradients);
    }
    return -normal.xz / normal.y;
}

// One normal map's slope (xy) and its lost variance (z).
vec3 wb_ripples(wb_Sample at, vec2 flow, vec4 ripples, bool is_second) {
    vec2 uv = wb_rotate(at.position, ripples.xy);
    vec4 gradients = vec4(1.0, 0.0, 0.0, 1.0) * at.footprint * length(ripples.xy);
    float moving = wb_moving(flow);
    vec2 slope = vec2(0.0, 0.0);
    if (moving < 1.0) {
        slope = sqrt(1.0 - moving) * wb_ripple_slope(uv - vec2(0.0, fract(ripples.z * wb_time / 3600.0)), gradients, is_second);
    }
    if (moving > 0.0) {
        float phase = wb_flow_phase(at.position, wb_time) + (is_second ? 0.25 : 0.0);
        for (int copy = 0; copy < 2; copy++) {
            vec3 carried = wb_flow_copy(uv, wb_rotate(flow, ripples.xy), phase, float(copy));
            slope += sqrt(moving) * carried.z * wb_ripple_slope(carried.xy, gradients, is_second);
        }
    }
    return vec3(wb_rotate(slope, normalize(ripples.xy) * vec2(1.0, -1.0)), WATER_VARIANCE(gradients));
}

wb_Surface wb_body_surface(wb_Sample at, float scale) {
    vec4 field = wb_body_field(at.position);
    vec3 sum = wb_ripples(at, field.xy, WB_FIRST_RIPPLES, false) + wb_ripples(at, field.xy, WB_SECOND_RIPPLES, true);
    // Fast and broken water is rougher.
    // A stream's slow water is glassy, unless it is open to the wind.
    float calm = wb_is_stream() ? mix(0.05, 0.3, smoothstep(2.0, 25.0, field.z)) : 0.3;
    float gain = scale * (calm + 0.22 * min(length(field.xy), 2.0) + 0.5 * field.w);
    float uneven = wb_flow_phase(1.7 * at.position, 0.0);
    float rolling = wb_shore_waves(field.z / WB_SHORE_WAVES.y, fract(WB_SHORE_WAVES.z * wb_time / 3600.0) + 0.3 * uneven);
    float foam = field.w + 1.5 * WB_SHORE_WAVES.x * rolling * smoothstep(-0.6, 0.4, uneven) * (1.0 - wb_moving(field.xy));
    return wb_surface(gain * sum.xy, gain * gain * sum.z, foam);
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
