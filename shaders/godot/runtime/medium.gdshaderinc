// The water itself, which the surface and the view from under it share: the artist's controls, and what it does to light.

group_uniforms water;
/** The colour of deep water. */
uniform vec3 color : source_color = vec3(0.03, 0.29, 0.4);
/** Metres that one can see through it. */
uniform float clarity : hint_range(0.1, 100.0, 0.1) = 20.0;
/** How far the waves bend what lies under them. */
uniform float refraction : hint_range(0.0, 2.0, 0.01) = 1.0;
/** The contrast of the caustics. */
uniform float caustics : hint_range(0.0, 2.0, 0.01) = 1.0;
/** Toon gives bands of colour and a crisp foam line. */
uniform int look : hint_enum("Realistic", "Toon") = 0;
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

// The view-space position of the opaque scene.
vec3 wb_scene_at(vec2 uv, mat4 inverse_projection) {
    return wb_unproject(uv, textureLod(wb_depth_buffer, uv, 0.0).r, inverse_projection);
}

// The share of each colour that is left after this many metres of water.
vec3 wb_water_transmittance(float metres) {
    float optical_depth = 2.2 * metres / clarity;
    if (look == 1) {
        optical_depth = optical_depth > 2.0 ? 50.0 : 0.25 + floor(optical_depth * 2.0) * 0.6;
    }
    vec3 left = wb_transmittance(wb_from_engine(color), optical_depth);
    // The colours that are absorbed most go sooner still, so that shallow water is tinted and not grey.
    return left * left / max(max(left.r, left.g), max(left.b, 1e-6)) * (1.0 - smoothstep(2.0, 5.0, optical_depth));
}

// The albedo of the fog under water, along a ray from this height. It darkens with the depth that the ray reaches.
vec3 wb_fog_albedo(float height, vec3 direction) {
    vec3 own = wb_from_engine(color);
    float depth = max(wb_level - height, 0.0) - 0.4 * clarity * min(direction.y, 0.0);
    return own * wb_transmittance(own, depth / clarity) * (1.15 + 0.9 * max(direction.y, 0.0));
}

#ifndef WATER_LOW_QUALITY
// The light that leaves the scene under water, with its caustics and less what the water above it absorbs.
// `across` and `down` are how far its world position moves for one pixel.
vec3 wb_submerged_light(vec2 uv, vec3 position, vec3 across, vec3 down, vec3 to_eye) {
    vec3 normal = normalize(cross(down, across) + 1e-12);
    float footprint = min(length(across), length(down));
    vec3 light = wb_from_engine(textureLod(wb_screen, uv, 0.0).rgb) * wb_transmittance(wb_from_engine(color), 1.5 * max(wb_level - position.y, 0.0) / clarity);
    vec3 pattern = wb_water_caustics(position, faceforward(normal, -to_eye, normal), footprint, caustics);
    return light * (look == 1 ? vec3(1.0 + 0.45 * step(1.35, pattern.g)) : pattern);
}
#endif
