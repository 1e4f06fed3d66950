// What the material needs from Godot: the artist's controls, and the camera's view of the opaque scene.

group_uniforms water;
/** The colour of deep water. Lakes and rivers have their own, which it tints. */
uniform vec3 color : source_color = vec3(0.03, 0.29, 0.4);
/** Metres that one can see through it. Lakes and rivers have their own at 20. */
uniform float clarity : hint_range(0.1, 100.0, 0.1) = 20.0;
/** How far the waves bend what lies under them. */
uniform float refraction : hint_range(0.0, 2.0, 0.01) = 1.0;
/** The contrast of the caustics. */
uniform float caustics : hint_range(0.0, 2.0, 0.01) = 1.0;
/** Toon gives bands of colour and a crisp foam line. */
uniform int look : hint_enum("Realistic", "Toon") = 0;
#ifdef WATER_FIELD
/** Off is cheaper, and reflects only the sky. */
uniform bool reflects_banks = true;
#endif
group_uniforms sunlight;
/** The strength of the sun's highlight. */
uniform float glint : hint_range(0.0, 4.0, 0.01) = 1.0;
/** The light that shines through the crests. */
uniform float crest_glow : hint_range(0.0, 4.0, 0.01) = 1.0;
group_uniforms foam;
uniform vec3 foam_color : source_color = vec3(0.95);
/** The foam on breaking crests. */
uniform float crest_foam : hint_range(0.0, 3.0, 0.01) = 1.0;
/** Metres that foam reaches from whatever stands in the water. */
uniform float edge_foam_width : hint_range(0.0, 5.0, 0.01) = 0.6;
/** Metres that the foam's pattern covers. */
uniform float foam_pattern_size : hint_range(0.2, 20.0, 0.1) = 3.5;
group_uniforms;

uniform sampler2D wb_depth_buffer : hint_depth_texture, filter_nearest, repeat_disable;
#ifndef WATER_LOW_QUALITY
uniform sampler2D wb_screen : hint_screen_texture, filter_linear, repeat_disable;
#endif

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

#ifndef WATER_LOW_QUALITY
vec3 wb_scene_light(vec2 uv) {
    return wb_from_engine(textureLod(wb_screen, uv, 0.0).rgb);
}
#endif

#define WB_CAMERA wb_Camera(CAMERA_POSITION_WORLD, mat3(INV_VIEW_MATRIX), PROJECTION_MATRIX, INV_PROJECTION_MATRIX)
#define wb_color wb_from_engine(color)
#define wb_foam_color wb_from_engine(foam_color)
#define wb_is_toon (look == 1)
#define wb_clarity clarity
#define wb_refraction refraction
#define wb_caustics caustics
#define wb_glint glint
#define wb_crest_glow crest_glow
#define wb_crest_foam crest_foam
#define wb_edge_foam_width edge_foam_width
#define wb_foam_pattern_size foam_pattern_size
#define wb_reflects_banks reflects_banks
