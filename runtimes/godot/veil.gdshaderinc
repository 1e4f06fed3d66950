// Transparent things in the water. Godot's picture of the scene leaves them out, so where one may show the water is drawn twice:
// before it as an undercoat with no depth, and after it as a veil that is as opaque as the water between it and the eye.
// WATER_COAT is 1 for the rest of the surface, 2 for the undercoat and 3 for the veil. submerged.gd fills in the rows.

uniform vec4 wb_things[64];
uniform int wb_thing_count;

const float WB_NOTHING = 1e9;

// The metres from a place to the nearest thing on its ray, between `start` and `end`.
float wb_to_thing(vec3 camera, vec3 place, vec3 ray, float start, float end) {
    vec4 from = vec4(camera - wb_origin.xyz + place, 1.0);
    float nearest = WB_NOTHING;
    for (int row = 0; row < 4 * wb_thing_count; row += 4) {
        vec3 at = vec3(dot(wb_things[row], from), dot(wb_things[row + 1], from), dot(wb_things[row + 2], from));
        vec3 rate = vec3(dot(wb_things[row].xyz, ray), dot(wb_things[row + 1].xyz, ray), dot(wb_things[row + 2].xyz, ray)) + 1e-9;
        vec3 entries = -at / rate - 1.0 / abs(rate);
        vec3 exits = entries + 2.0 / abs(rate);
        float entry = max(max(entries.x, entries.y), max(entries.z, start - 1.0));
        float leaving = min(min(exits.x, exits.y), min(exits.z, end));
        if (leaving > max(entry, start)) {
            float depth = wb_things[row + 3].x;
            float among = start < 0.0 ? 0.5 * (entry + leaving) : depth / max(abs(ray.y), 0.1);
            nearest = min(nearest, depth > 0.0 ? among : entry);
        }
    }
    return nearest;
}

// The veil's opacity over a thing that is seen through this many metres of water.
float wb_veil(vec3 surface, float metres, float entering) {
    vec3 clear = wb_water_transmittance(wb_medium_under(surface), max(metres, 0.0));
    return metres > 0.0 ? 1.0 - entering * mix(clear.r, clear.g, 0.5) : 0.0;
}
