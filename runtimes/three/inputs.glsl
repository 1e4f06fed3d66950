// What the material needs from three.js: the camera's view of the opaque scene.

uniform mat4 wb_projection, wb_inverse_projection;
varying vec3 wb_at_rest;
varying vec3 wb_place;

struct wb_Camera {
    vec3 position;
};

vec2 wb_project(wb_Camera camera, vec3 place) {
    vec4 clip = wb_projection * vec4(mat3(viewMatrix) * place, 1.0);
    return 0.5 + 0.5 * clip.xy / max(clip.w, 0.01);
}

uniform sampler2D wb_screen, wb_depth_buffer;

// The place at a point of the screen and a value of the depth buffer. The sky is far, wherever the far plane is.
vec3 wb_unproject(vec2 uv, float depth) {
#ifdef USE_REVERSED_DEPTH_BUFFER
    vec4 seen = wb_inverse_projection * vec4(2.0 * uv - 1.0, depth, 1.0);
    bool is_sky = depth == 0.0;
#else
    vec4 seen = wb_inverse_projection * vec4(2.0 * uv - 1.0, 2.0 * depth - 1.0, 1.0);
    bool is_sky = depth == 1.0;
#endif
#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
    seen.w = isOrthographic ? seen.w : -seen.z / (exp2(2.0 * depth / logDepthBufFC) - 1.0);
#endif
    vec3 sky = isOrthographic ? vec3(seen.xy, -1e6) : 1e6 * normalize(seen.xyz);
    return (is_sky ? sky : seen.xyz / seen.w) * mat3(viewMatrix);
}

vec3 wb_to_eye() {
    return isOrthographic ? vec3(0.0, 0.0, 1.0) * mat3(viewMatrix) : -normalize(wb_place);
}

vec3 wb_scene_place(wb_Camera camera, vec2 uv) {
    return WATER_IS_LOW ? wb_floor_behind(camera.position, wb_place, -wb_to_eye()) : wb_unproject(uv, textureLod(wb_depth_buffer, uv, 0.0).r);
}

vec3 wb_scene_light(wb_Camera camera, vec2 uv) {
    return WATER_IS_LOW ? vec3(0.0) : textureLod(wb_screen, uv, 0.0).rgb;
}

// The scene is copied without its fog.
vec4 wb_air(wb_Camera camera, vec3 place) {
    return vec4(0.0, 0.0, 0.0, 1.0);
}

// A sampler is spent on the mirror only if there is one.
#ifdef WATER_MIRRORS
uniform sampler2D wb_mirror_map;

vec4 wb_mirror(vec2 uv, vec3 place, vec3 direction) {
    vec4 seen = textureLod(wb_mirror_map, vec2(uv.x, 1.0 - uv.y), 0.0);
    return vec4(seen.rgb / max(seen.a, 0.01), seen.a);
}
#else
#define wb_mirror(uv, place, direction) vec4(0.0)
#endif
