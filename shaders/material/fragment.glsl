// What the rasteriser gives. An engine calls `wb_fragment`, and a compute shader fills it in itself.
struct wb_Fragment {
    // Its point on the screen.
    vec2 uv;
    // The places of its water at rest and now, and of the opaque scene behind it.
    vec3 at_rest;
    vec3 place;
    vec3 scene;
    // How far `at_rest` and `scene` move for one pixel right and one down.
    vec3 across;
    vec3 down;
    vec3 scene_across;
    vec3 scene_down;
    // A unit vector in the world.
    vec3 to_eye;
    bool is_front;
};

// Whether a ray of this length through the water is sure to show nothing of what it ends on.
bool wb_hides(float metres) {
    bool is_even = !wb_is_body() && (WATER_IS_PLAIN || (wb_dry_rows == 0 && !wb_is_tank()));
    return is_even && metres > max(WB_OPAQUE / WB_DEPTH_PER_CLARITY * wb_clarity, 3.0 * wb_edge_foam_width);
}

wb_Fragment wb_fragment(wb_Camera camera, vec2 uv, vec3 at_rest, vec3 place, vec3 to_eye, bool is_front) {
    wb_Fragment inputs;
    inputs.uv = uv;
    inputs.at_rest = at_rest;
    inputs.place = place;
    inputs.scene = wb_scene_place(camera, uv);
    inputs.across = dFdx(at_rest);
    inputs.down = dFdy(at_rest);
    inputs.scene_across = dFdx(inputs.scene);
    inputs.scene_down = dFdy(inputs.scene);
    // With multisampling, a pixel on the edge of something in front holds some of that thing's depth. One two pixels away holds the bed's.
    vec2 stride = 2.0 * vec2(dFdx(uv.x), dFdy(uv.y));
    vec2 farthest_uv = uv;
    vec3 farthest = inputs.scene;
    bool is_at_edge = dot(farthest - place, to_eye) > 0.0;
    bool is_hidden = at_rest.y > WB_SPRAY - 1.0 || (is_front && wb_hides(dot(place - farthest, to_eye)));
    if (!is_hidden) {
        for (int index = 0; index < 4; index++) {
            vec2 beside = uv + stride * (index < 2 ? vec2(1.0, 0.0) : vec2(0.0, 1.0)) * (index == 0 || index == 2 ? 1.0 : -1.0);
            vec3 seen = wb_scene_place(camera, beside);
            // A shallow bed that is seen from afar is nearer there too, but lies under the surface.
            is_at_edge = is_at_edge || (dot(seen - place, to_eye) > 0.0 && (seen.y - place.y) * to_eye.y > 0.0);
            if (dot(seen - farthest, to_eye) < 0.0) {
                farthest_uv = beside;
                farthest = seen;
            }
        }
    }
    if (is_at_edge) {
        inputs.uv = farthest_uv;
        inputs.scene = farthest;
    }
    inputs.to_eye = to_eye;
    inputs.is_front = is_front;
    return inputs;
}
