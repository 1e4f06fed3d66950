// What the material needs from Godot: the camera's view of the opaque scene. Then the rest of the material.

#include "controls.gdshaderinc"

uniform sampler2D wb_depth_buffer : hint_depth_texture, filter_nearest, repeat_disable;

// The Compatibility renderer gives and takes colours as sRGB, and the others as linear light.
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
vec3 wb_from_engine(vec3 value) {
    return mix(value / 12.92, pow((max(value, vec3(0.0)) + 0.055) / 1.055, vec3(2.4)), step(0.04045, value));
}

vec3 wb_to_engine(vec3 value) {
    return mix(12.92 * value, 1.055 * pow(max(value, vec3(0.0)), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, value));
}
#define WB_CLIP_DEPTH(depth) (2.0 * depth - 1.0)
#else
#define wb_from_engine(value) (value)
#define wb_to_engine(value) (value)
#define WB_CLIP_DEPTH(depth) depth
#endif

// The Compatibility renderer adds a light that has shadows in a pass of its own, after the conversion to sRGB, which
// makes it too bright. Returns the light that gives the right sum there, over a pixel that is about `unlit` without it.
vec3 wb_sunlight_over(vec3 unlit, vec3 light) {
    return wb_sun_has_shadows ? wb_from_engine(wb_to_engine(unlit + light) - wb_to_engine(unlit)) : light;
}

// The view-space position at this place on the screen and this value of the depth buffer.
vec3 wb_unproject(vec2 uv, float depth, mat4 inverse_projection) {
    vec4 point = inverse_projection * vec4(2.0 * uv - 1.0, WB_CLIP_DEPTH(depth), 1.0);
    return point.xyz / point.w;
}

struct wb_Camera {
    vec3 position;
    mat3 to_world;
    mat4 projection;
    mat4 inverse_projection;
};

vec3 wb_scene_place(wb_Camera camera, vec2 uv) {
    return camera.to_world * wb_unproject(uv, textureLod(wb_depth_buffer, uv, 0.0).r, camera.inverse_projection);
}

vec2 wb_project(wb_Camera camera, vec3 place) {
    vec4 clip = camera.projection * vec4(place * camera.to_world, 1.0);
    return 0.5 + 0.5 * clip.xy / max(clip.w, 0.01);
}

// A shader that declares the screen makes Godot copy it.
#if WATER_IS_LOW
#define wb_scene_light(uv) vec3(0.0)
#else
uniform sampler2D wb_screen : hint_screen_texture, filter_linear, repeat_disable;

vec3 wb_scene_light(vec2 uv) {
    return wb_from_engine(textureLod(wb_screen, uv, 0.0).rgb);
}
#endif

#define WB_CAMERA wb_Camera(CAMERA_POSITION_WORLD, mat3(INV_VIEW_MATRIX), PROJECTION_MATRIX, INV_PROJECTION_MATRIX)

#include "shading.gdshaderinc"
