// What the material needs from Godot: the camera's view of the opaque scene. Then the rest of the material.

#include "controls.gdshaderinc"
#include "view.gdshaderinc"

uniform sampler2D wb_depth_buffer : hint_depth_texture, filter_nearest, repeat_disable;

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
    int view;
};

vec3 wb_scene_place(wb_Camera camera, vec2 uv) {
    float depth = textureLod(wb_depth_buffer, uv, 0.0).r;
    vec3 seen = wb_unproject(uv, depth > 0.0 ? depth : 0.001, camera.inverse_projection);
    // The sky is far, wherever the far plane is.
    vec3 sky = camera.inverse_projection[2][3] == 0.0 ? vec3(seen.xy, -1e6) : 1e6 * normalize(seen);
    return camera.to_world * (depth > 0.0 ? seen : sky);
}

vec4 wb_air(wb_Camera camera, vec3 place) {
    return wb_fog_before(camera.view, place, camera.position.y + place.y, -dot(place, camera.to_world[2]));
}

vec2 wb_project(wb_Camera camera, vec3 place) {
    vec4 clip = camera.projection * vec4(place * camera.to_world, 1.0);
    return 0.5 + 0.5 * clip.xy / max(clip.w, 0.01);
}

// A shader that declares the screen makes Godot copy it.
#if WATER_IS_LOW
#define wb_scene_light(camera, uv) vec3(0.0)
#else
uniform sampler2D wb_screen : hint_screen_texture, filter_linear, repeat_disable;

vec3 wb_scene_light(wb_Camera camera, vec2 uv) {
    return wb_from_picture(camera.view, textureLod(wb_screen, uv, 0.0).rgb);
}
#endif

// A sampler is spent on the mirror only if there is one.
#ifdef WATER_MIRRORS
uniform sampler2D wb_mirror_map : source_color, hint_default_transparent, filter_linear, repeat_disable;

vec4 wb_mirror(vec2 uv, vec3 place, vec3 direction) {
    vec4 seen = textureLod(wb_mirror_map, uv, 0.0);
    return vec4(wb_from_engine(seen.rgb) / max(seen.a, 0.01), seen.a);
}
#else
#define wb_mirror(uv, place, direction) vec4(0.0)
#endif

#define WB_CAMERA wb_Camera(CAMERA_POSITION_WORLD, mat3(INV_VIEW_MATRIX), PROJECTION_MATRIX, INV_PROJECTION_MATRIX, wb_view)

#include "shading.gdshaderinc"
// One of the coats in shading.gdshaderinc, while there are transparent things in the water.
#ifndef WATER_COAT
#define WATER_COAT 0
#endif

// Godot tells light() the shadow at one point, which the fragment stage puts on the bed. So the sun adds the caustics there,
// as light that is never negative: the emission has their dark parts, and the sun takes those back in a shadow.
vec3 wb_caustics_in_sun(vec3 sunlit, vec3 to_light, float visibility) {
    return dot(to_light, wb_to_sun) > 0.999 ? visibility * sunlit - min(sunlit, vec3(0.0)) : vec3(0.0);
}
