// What the material needs from a node material, and its two stages. nodes.wgsl has the same.
// Its parts go before the surface, after it in the vertex stage, and before and after the shading in the fragment stage.

#define WATER_TO_SUN wb_sunlight.xyz
#define WATER_SUNSHINE wb_sun_share(wb_sunlight.w, wb_sunlight.xyz)

mat3 wb_view;
mat4 wb_projection, wb_inverse_projection;
vec3 wb_eye;

// Each stage takes its result as `eye`, so that three.js calls it first.
vec3 wb_look(mat4 view, mat4 projection, mat4 inverse_projection, vec3 eye) {
    wb_view = mat3(view);
    wb_projection = projection;
    wb_inverse_projection = inverse_projection;
    wb_eye = eye;
    return eye;
}

vec3 wb_from_clip(vec3 clip) {
    vec4 seen = wb_inverse_projection * vec4(clip, 1.0);
    return seen.xyz / seen.w;
}

// ---
wb_Vertex wb_moved;

vec3 wb_move(vec3 eye, vec3 position) {
    wb_moved = wb_vertex(position, wb_eye, vec3(0.0, 0.0, -wb_projection[3][3]) * wb_view);
    return wb_moved.place;
}

// The quad's `at_rest` holds the surface's height.
vec3 wb_move_quad(vec3 eye, vec3 corner) {
    wb_moved = wb_Vertex(vec3(wb_water_height(wb_eye.xz)), wb_from_clip(vec3(corner.xy, wb_depth_range.z)) * wb_view);
    return wb_moved.place;
}

// `clip` is three.js's own position, which has lost precision far from the origin.
vec4 wb_clip(vec4 clip) {
    return wb_to_horizon(wb_projection * vec4(wb_view * wb_moved.place, 1.0), wb_projection[3], wb_depth_range.w);
}

// ---
struct wb_Camera {
    vec3 position;
};

vec3 wb_place;

vec2 wb_project(wb_Camera camera, vec3 place) {
    vec4 clip = wb_projection * vec4(wb_view * place, 1.0);
    return 0.5 + 0.5 * clip.xy / max(clip.w, 0.01);
}

vec3 wb_to_eye() {
    return wb_projection[3][3] == 1.0 ? vec3(0.0, 0.0, 1.0) * wb_view : -normalize(wb_place);
}

// The sky is far, wherever the far plane is.
vec3 wb_unproject(vec2 uv, float depth) {
    float z = mix(wb_depth_range.x, wb_depth_range.y, depth);
    vec3 seen = wb_from_clip(vec3(2.0 * uv - 1.0, z));
    if (wb_log_range.x > 0.0) {
        seen *= wb_log_range.x * pow(wb_log_range.y / wb_log_range.x, depth) / -seen.z;
    }
    vec3 sky = wb_projection[3][3] == 1.0 ? vec3(seen.xy, -1e6) : 1e6 * normalize(seen);
    return (z == wb_depth_range.w ? sky : seen) * wb_view;
}

vec3 wb_scene_place(wb_Camera camera, vec2 uv) {
    return WATER_IS_LOW ? wb_floor_behind(wb_eye, wb_place, -wb_to_eye()) : wb_unproject(uv, textureLod(wb_depth_buffer, uv, 0.0).r);
}

vec3 wb_scene_light(wb_Camera camera, vec2 uv) {
    return textureLod(wb_screen, uv, 0.0).rgb;
}

vec4 wb_mirror(vec2 uv, vec3 place, vec3 direction) {
    vec4 seen = textureLod(wb_mirror_map, vec2(uv.x, 1.0 - uv.y), 0.0);
    return vec4(seen.rgb / max(seen.a, 0.01), seen.a);
}

// The scene is copied without its fog.
vec4 wb_air(wb_Camera camera, vec3 place) {
    return vec4(0.0, 0.0, 0.0, 1.0);
}

// ---
wb_Shading wb_shading;

// Both return whether the pixel shows.
bool wb_shade_surface(vec3 eye, vec3 at_rest, vec3 place, bool is_front) {
    wb_place = place;
    wb_Camera camera = wb_Camera(wb_eye);
    vec2 uv = wb_project(camera, place);
    wb_Fragment inputs = wb_fragment(camera, uv, at_rest, place, wb_to_eye(), is_front);
    wb_shading = wb_shade(camera, inputs);
    if (!WATER_IS_LOW && wb_has_transparent) {
        vec3 thing = wb_unproject(uv, textureLod(wb_transparent_depth, uv, 0.0).r);
        wb_shading = wb_with_transparent(wb_shading, camera, inputs, textureLod(wb_transparent, uv, 0.0), thing);
    }
    wb_shading = wb_with_meniscus(wb_shading, 1.0 - max(wb_near, 0.0) / max(-(wb_view * place).z, 1e-6));
    return wb_shading.opacity > 0.0;
}

bool wb_shade_quad(vec3 eye, vec3 at_rest, vec3 place, bool is_veil) {
    wb_place = place;
    wb_Camera camera = wb_Camera(wb_eye);
    wb_Fragment inputs = wb_quad_fragment(camera, wb_project(camera, place), place);
    wb_shading = wb_through_fog(camera, inputs);
    if (is_veil) {
        vec3 thing = wb_unproject(inputs.uv, textureLod(wb_transparent_depth, inputs.uv, 0.0).r);
        wb_shading.opacity = wb_veil_over_layer(camera, inputs, wb_shading, textureLod(wb_transparent, inputs.uv, 0.0), thing);
    }
    return wb_may_be_submerged(wb_eye, at_rest.y, length(place)) && wb_is_submerged(camera, inputs, at_rest.y);
}

vec3 wb_view_normal() {
    return wb_view * wb_shading.normal;
}

vec3 wb_shadow_position() {
    return wb_eye + wb_shadowed_place(wb_shading, wb_place);
}

vec3 wb_lit(vec3 direction, vec3 color) {
    return wb_shadowed_light(wb_shading, direction * wb_view, wb_to_eye(), color / 3.1415927, wb_sunlight.w);
}
