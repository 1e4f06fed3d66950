// What the material needs from Godot: the camera's view of the opaque scene. Then the rest of the material.

#include "controls.gdshaderinc"
#include "view.gdshaderinc"

// In a game, the water node leaves out the code that its controls and its scene do not need.
#ifdef WATER_NO_TOON
#undef wb_toon
#define wb_toon false
#endif
#ifdef WATER_NO_REFLECTED_THINGS
#undef wb_reflects_things
#define wb_reflects_things false
#endif
// With one sun, no shadow and no lamp, the water needs none of Godot's lighting.
#if defined(WATER_HAS_SIMPLE_SUN) && WATER_IS_PLAIN
#define WB_LIGHTS_ITSELF
#undef WB_SHADES_BED
#define WB_SHADES_BED false
render_mode unshaded;
#endif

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
    vec3 sky = camera.inverse_projection[2][3] == 0.0 ? vec3(seen.xy, -1e6) : seen * (-1e6 / seen.z);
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

#ifdef WATER_HAS_SKY_MAP
render_mode ambient_light_disabled;

#include "sky_map.gdshaderinc"

uniform sampler2D wb_sky_map : filter_linear, repeat_disable;

vec3 wb_sky(vec3 direction, vec4 tile) {
    return textureLod(wb_sky_map, tile.xy + WB_HORIZON * tile.zw * direction.xz / (1.0 + abs(direction.y)), 0.0).rgb;
}

#define wb_ambient_light(normal) wb_sky(normal, WB_AMBIENT)

// The sky's light that the water reflects, as Godot would have it.
vec3 wb_reflected_sky(wb_Shading shading, vec3 to_eye) {
    vec3 ray = reflect(-to_eye, shading.normal);
    float blur = clamp((shading.roughness - WB_SKY_ROUGHNESS.x) / (WB_SKY_ROUGHNESS.y - WB_SKY_ROUGHNESS.x), 0.0, 1.0);
    vec3 sky = WATER_IS_LOW ? wb_sky(ray, WB_SHARP_SKY) : mix(wb_sky(ray, WB_SHARP_SKY), wb_sky(ray, WB_BLURRED_SKY), blur);
    // Rough water reflects less at a grazing angle.
    float facing = dot(shading.normal, to_eye) + shading.roughness * shading.roughness;
    return sky * shading.reflectance * shading.reflectance * wb_fresnel(facing);
}
#else
#define wb_ambient_light(normal) vec3(0.0)
#define wb_reflected_sky(shading, to_eye) vec3(0.0)
#endif

// The light that reaches the eye from that sun.
vec3 wb_own_sunlight(int view, wb_Shading shading, vec3 to_eye) {
    vec3 share = wb_direct_light(shading.albedo, shading.facet, shading.lighting, shading.glow, wb_to_sun, to_eye, 1.0, wb_sun_specular);
    return WB_EYE.w * wb_sun_energy * wb_sun_color * share;
}

// Godot tells light() the shadow at one point, which the fragment stage puts on the bed. So the sun adds the caustics there,
// as light that is never negative: the emission has their dark parts, and the sun takes those back in a shadow.
vec3 wb_caustics_in_sun(vec3 sunlit, vec3 to_light, float visibility) {
    return dot(to_light, wb_to_sun) > 0.999 ? visibility * sunlit - min(sunlit, vec3(0.0)) : vec3(0.0);
}
