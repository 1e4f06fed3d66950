// Lamps in and over the water. The engine lights the scene and the surface with them; this adds their glow and their caustics.
//
// A lamp has three rows of `wb_lamps`: its offset and range; the light that it gives a white surface 1 m away, and the cosine
// of its cone, which is under -1 if it has none; and the cone's direction.

// That light, at an offset from the lamp and apart from its distance's square.
vec3 wb_lamp_beam(int row, vec3 offset) {
    vec4 light = wb_lamps[row + 1];
    float reached = dot(offset, offset) / (wb_lamps[row].w * wb_lamps[row].w);
    float window = max(1.0 - reached * reached, 0.0);
    return light.rgb * window * window * smoothstep(light.w, mix(light.w, 1.0, 0.3), dot(normalize(offset + 1e-6), wb_lamps[row + 2].xyz));
}

// The light that lamps under the surface scatter to the eye, along this many metres of a ray from a place.
// Kulla and Fajardo, "Importance Sampling Techniques for Path Tracing in Participating Media", 2012.
vec3 wb_lamp_glow(wb_Camera camera, wb_Medium medium, vec3 place, vec3 ray, float metres) {
    const int SAMPLES = 6;
    vec3 sum = vec3(0.0, 0.0, 0.0);
    for (int row = 0; !WATER_IS_PLAIN && row < wb_lamp_rows; row += 3) {
        vec3 from_lamp = camera.position - wb_origin.xyz + place - wb_lamps[row].xyz;
        float nearest = -dot(from_lamp, ray);
        float gap = length(from_lamp + nearest * ray) + 0.1;
        vec2 angles = vec2(atan(-nearest, gap), atan(min(metres, nearest + wb_lamps[row].w) - nearest, gap));
        bool is_reached = wb_origin.y + wb_lamps[row].y < medium.level && gap < wb_lamps[row].w && angles.y > angles.x;
        // One in a cabin lights only that.
        is_reached = is_reached && !wb_is_dry(wb_lamps[row].xyz);
        for (int index = 0; index < SAMPLES && is_reached; index++) {
            float along = nearest + gap * tan(mix(angles.x, angles.y, (float(index) + 0.5) / float(SAMPLES)));
            vec3 offset = from_lamp + along * ray;
            sum += wb_lamp_beam(row, offset) * wb_transmittance(medium.color, 2.2 * (along + length(offset)) / medium.clarity) * (angles.y - angles.x) / gap;
        }
    }
    vec3 hue = medium.color / max(max(medium.color.r, medium.color.g), max(medium.color.b, 1e-5));
    return sum * mix(hue, vec3(1.0, 1.0, 1.0), 0.08) * (0.03 + 0.6 / medium.clarity) / float(SAMPLES);
}

// The share by which their caustics change the light at a world position, this many metres down.
// A lamp under the surface casts them with the light that the waves mirror back.
vec3 wb_lamp_caustics(vec3 position, float depth, float footprint) {
    const float NIGHT = 0.03;
    const float MIRRORED = 0.7;
    float total = NIGHT + 0.25 * WATER_SUNSHINE / max(1.0 - WATER_SUNSHINE, 0.01);
    vec3 sum = vec3(0.0, 0.0, 0.0);
    for (int row = 0; !WATER_IS_PLAIN && row < wb_lamp_rows && depth > 0.0; row += 3) {
        vec3 to_lamp = wb_origin.xyz + wb_lamps[row].xyz - position;
        float light = dot(wb_lamp_beam(row, -to_lamp), vec3(0.3, 0.4, 0.3)) / (dot(to_lamp, to_lamp) + 0.05);
        if (light > 0.0 && !wb_is_dry(wb_lamps[row].xyz)) {
            bool is_under = to_lamp.y < depth;
            vec2 slant = is_under ? to_lamp.xz / (2.0 * depth - to_lamp.y) : wb_caustics_slant(normalize(to_lamp));
            sum += light * (is_under ? MIRRORED : 1.0) * (wb_caustics_pattern(wb_to_node(position.xz + slant * depth), footprint + 0.003 * depth) - 1.0);
            total += light;
        }
    }
    return max(sum / total * wb_caustics * wb_caustics_onset(depth) * exp(-0.1 * depth) * min(wb_wave_height, 1.0), vec3(-1.0, -1.0, -1.0));
}
