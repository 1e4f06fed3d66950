// An ocean on a terrain. It takes the uniforms and the two textures that a lake or river would.

// The centre of its maps and half of their size, and the same for the terrain.
#define WB_COAST_MAPS wb_body[0]
#define WB_TERRAIN wb_body[1]
// The main wave's wavenumber in deep water, the stride for a slope, and half of a texel's share of a map's height.
#define WB_COAST_SCALES wb_body[2]
// Then its three waves, and the phase of each at the node.

// The map holds no higher ground than this, in metres.
#define WB_INLAND 2.95

vec2 wb_coast_uv(vec2 position) {
    return 0.5 + 0.5 * (position - WB_COAST_MAPS.xy) / WB_COAST_MAPS.zw;
}

// The depth at rest (x), the cutoff of the wind's waves (y), and how near rocks are (w).
vec4 wb_coast_bed(vec2 position) {
    return WATER_FIELD(wb_coast_uv(position));
}

// `footprint` is the metres that a pixel covers, or the mesh's spacing.
wb_Swell wb_coast_swell(vec2 rest, vec4 bed, float footprint) {
    // The swell's two maps lie one above the other.
    vec2 uv = wb_coast_uv(rest);
    uv.y = 0.5 * clamp(uv.y, WB_COAST_SCALES.z, 1.0 - WB_COAST_SCALES.z);
    vec4 first = WATER_LEVEL(uv);
    vec4 second = WATER_LEVEL(uv + vec2(0.0, 0.5));
    float radians = footprint * WB_COAST_SCALES.x;
    wb_Swell swell = wb_swell(bed, first, second, wb_body[3], wb_body[4], wb_body[5], wb_body[6].xyz, rest, wb_time, wb_wave_height, smoothstep(0.04, 0.3, radians));
    // It fades out as it shrinks to a few footprints.
    swell.offset *= 1.0 - smoothstep(0.5, 1.6, radians);
    return swell;
}

vec2 wb_coast_slope(vec2 rest, vec3 offset, float footprint) {
    vec2 stride = vec2(max(WB_COAST_SCALES.y, 0.5 * footprint), 0.0);
    vec3 beside_x = wb_coast_swell(rest + stride, wb_coast_bed(rest + stride), footprint).offset;
    return wb_swell_slope(offset, beside_x, wb_coast_swell(rest + stride.yx, wb_coast_bed(rest + stride.yx), footprint).offset, stride.x);
}

// The least height of the mesh. It stays a little over the sand that the swash wets, so that it can darken it.
float wb_film_height(vec4 bed, wb_Swell swell, float spacing) {
    return min(0.1 + 0.03 * spacing - bed.x, swell.wet_line + 0.06);
}

// From 1 to 0 as the bed at a position nears the terrain's edge, where it must be lost from sight.
float wb_inside_terrain(vec2 position) {
    vec2 inside = WB_TERRAIN.zw - abs(position - WB_TERRAIN.xy);
    return smoothstep(0.0, min(40.0, 0.15 * min(WB_TERRAIN.z, WB_TERRAIN.w)), min(inside.x, inside.y));
}
