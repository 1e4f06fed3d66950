// The scene in the water: banks, hulls and piers. What is not found is left to the engine's sky.

// The light (rgb) that comes to a place from a direction, and how sure that is (a), found on the screen.
// The ray is marched through the depth buffer in growing steps, and its first hit is narrowed down by halving.
vec4 wb_reflected_scene(wb_Camera camera, vec3 place, vec3 direction) {
    float before = 0.0;
    float beyond = 0.15 + 0.01 * length(place);
    // 22 steps. A count would have them unrolled, which is slow to compile.
    float farthest = min(1400.0 * beyond, 1e9);
    while (beyond < farthest) {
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

// The same from the mirror: a picture from under the water, straight up through a square of its plane, whose x and y run along
// the world's x and -z. Its near plane cuts off all that lies under water. `sureness` falls to 0 where it holds nothing of a ray.
vec4 wb_mirrored_scene(wb_Camera camera, wb_Fragment inputs, vec3 direction, out float sureness) {
    // The ray is taken to end this many metres on.
    const float RAY_METRES = 4.0;
    vec4 eye = wb_mirror_view[0];
    vec3 offset = camera.position - wb_origin.xyz;
    vec3 end = inputs.place + RAY_METRES * direction;
    vec2 crossing = offset.xz + end.xz * (eye.y - eye.w) / max(end.y - inputs.place.y + eye.y - eye.w, 0.01);
    vec2 aside = (crossing - wb_mirror_view[1].xy) / wb_mirror_view[1].z;
    // It serves one camera and one level.
    sureness = (1.0 - smoothstep(0.46, 0.5, max(abs(aside.x), abs(aside.y)))) * step(distance(offset, eye.xyz), 1.0) * (1.0 - smoothstep(0.2, 0.6, abs(offset.y + inputs.at_rest.y - eye.w)));
    return wb_mirror(0.5 + vec2(1.0, -1.0) * aside, inputs.place, direction);
}

bool wb_marches_reflections() {
    return !WATER_IS_LOW && (wb_is_body() ? wb_reflects_banks : wb_reflects_things);
}

// The same for a pixel. The viewer has a mirror of its own, which it reads by the point on the screen.
vec4 wb_reflection(wb_Camera camera, wb_Fragment inputs, wb_Pixel pixel) {
    // The full slope would shatter the picture, since one ray stands for all facets in a pixel.
    float tilt = 0.45 * pixel.own.x;
    vec3 ray = reflect(-inputs.to_eye, normalize(pixel.normal * vec3(tilt, 1.0, tilt)));
    ray.y = abs(ray.y);
    if (WATER_HAS_MIRROR) {
        return wb_mirror(inputs.uv, inputs.place, ray);
    }
    float sureness = 0.0;
    vec4 found = vec4(0.0, 0.0, 0.0, 0.0);
    if (wb_mirror_view[1].z > 0.0) {
        found = wb_mirrored_scene(camera, inputs, ray, sureness);
    }
    if (sureness < 1.0 && wb_marches_reflections()) {
        vec4 marched = wb_reflected_scene(camera, inputs.place, ray);
        return vec4(found.a * sureness > 0.5 || marched.a == 0.0 ? found.rgb : marched.rgb, mix(marched.a, found.a, sureness));
    }
    return vec4(found.rgb, found.a * sureness);
}
