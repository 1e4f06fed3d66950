// The banks in a lake or river. What is not found is left to the engine's sky.

// The light (rgb) that comes to a place from a direction, and how sure that is (a), found on the screen.
// The ray is marched through the depth buffer in growing steps, and its first hit is narrowed down by halving.
vec4 wb_reflected_scene(wb_Camera camera, vec3 place, vec3 direction) {
    float before = 0.0;
    float beyond = 0.15 + 0.01 * length(place);
    for (int index = 0; index < 22; index++) {
        vec3 reached = place + beyond * direction;
        vec2 uv = wb_project(camera, reached);
        if (abs(uv.x - 0.5) > 0.56 || abs(uv.y - 0.5) > 0.5) {
            break;
        }
        if (length(wb_scene_place(camera, clamp(uv, 0.001, 0.999))) < length(reached)) {
            float far = beyond;
            for (int halving = 0; halving < 5; halving++) {
                float middle = 0.5 * (before + far);
                reached = place + middle * direction;
                bool is_behind = length(wb_scene_place(camera, clamp(wb_project(camera, reached), 0.001, 0.999))) < length(reached);
                far = is_behind ? middle : far;
                before = is_behind ? before : middle;
            }
            uv = clamp(wb_project(camera, place + far * direction), 0.001, 0.999);
            // The ray may only have passed behind something that stands nearer the camera than this water.
            vec3 found = wb_scene_place(camera, uv) - place;
            if (dot(found, direction) > 0.5 * far && found.y > -0.02) {
                return vec4(wb_unfogged_light(camera, uv, place), 1.0 - smoothstep(0.42, 0.5, abs(uv.y - 0.5)));
            }
        }
        before = beyond;
        beyond *= 1.4;
    }
    return vec4(0.0, 0.0, 0.0, 0.0);
}

// The same for a pixel, from a mirrored picture of the scene if the host draws one.
vec4 wb_banks(wb_Camera camera, wb_Fragment inputs, wb_Pixel pixel) {
    // The full slope would shatter the picture, since one ray stands for all facets in a pixel.
    float tilt = 0.45 * pixel.own.x;
    vec3 ray = reflect(-inputs.to_eye, normalize(pixel.normal * vec3(tilt, 1.0, tilt)));
    ray.y = abs(ray.y);
    if (WATER_HAS_MIRROR) {
        return WATER_MIRROR(inputs.uv, inputs.place, ray);
    }
    return wb_reflected_scene(camera, inputs.place, ray);
}
