// What the material needs from three.js: the artist's controls, the sun, and the camera's view of the opaque scene.

uniform vec3 wb_color, wb_foam_color;
uniform float wb_clarity, wb_refraction, wb_caustics, wb_glint, wb_crest_glow, wb_crest_foam, wb_edge_foam_width, wb_foam_pattern_size;
uniform bool wb_is_toon, wb_reflects_banks;
uniform mat4 wb_projection, wb_inverse_projection;
varying vec3 wb_at_rest;
varying vec3 wb_place;
vec3 wb_to_sun = vec3(0.0, 1.0, 0.0);
float wb_sunshine = 0.0;

struct wb_Camera {
    vec3 position;
};

vec2 wb_project(wb_Camera camera, vec3 place) {
    vec4 clip = wb_projection * vec4(mat3(viewMatrix) * place, 1.0);
    return 0.5 + 0.5 * clip.xy / max(clip.w, 0.01);
}

#ifdef WATER_LOW_QUALITY
// With no copy of the scene, a level floor at the water's depth stands for it.
vec3 wb_scene_place(wb_Camera camera, vec2 uv) {
    vec3 ray = normalize(wb_place);
    return wb_place + ray * (wb_extent.x > 0.0 ? wb_extent.z : 1000.0) / max(abs(ray.y), 0.01);
}
#else
uniform sampler2D wb_screen, wb_depth_buffer;

vec3 wb_scene_place(wb_Camera camera, vec2 uv) {
    float depth = textureLod(wb_depth_buffer, uv, 0.0).r;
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
    vec3 place = seen.xyz / seen.w * mat3(viewMatrix);
    return is_sky && !isOrthographic ? 1e6 * normalize(place) : place;
}

vec3 wb_scene_light(vec2 uv) {
    return textureLod(wb_screen, uv, 0.0).rgb;
}
#endif
