// Draws the sky map: each texel is a mirror or a white card, which Godot lights.
shader_type spatial;
render_mode cull_disabled, shadows_disabled, fog_disabled;

#include "sky_map.gdshaderinc"

void vertex() {
    // A script may give another camera every layer.
    POSITION = vec4((uint(CAMERA_VISIBLE_LAYERS) == 1u << 20u ? 2.0 : 0.0) * VERTEX.xy, 0.5, 1.0);
}

void fragment() {
    bool is_sharp = SCREEN_UV.x < WB_SHARP_SKY.z;
    bool is_ambient = !is_sharp && SCREEN_UV.y > WB_BLURRED_SKY.w;
    vec4 tile = is_sharp ? WB_SHARP_SKY : (is_ambient ? WB_AMBIENT : WB_BLURRED_SKY);
    vec2 disc = (SCREEN_UV - tile.xy) / (WB_HORIZON * tile.zw);
    vec3 direction = normalize(vec3(2.0 * disc.x, max(1.0 - dot(disc, disc), 0.01), 2.0 * disc.y));
    // The camera has the world's axes. The mirror lies level, and is seen along the ray that it reflects.
    LIGHT_VERTEX = direction * vec3(1.0, -1.0, 1.0);
    NORMAL = is_ambient ? direction : vec3(0.0, 1.0, 0.0);
    ALBEDO = vec3(is_ambient ? 1.0 : 0.0);
    // Godot reflects 0.16 times its square, head on.
    SPECULAR = is_ambient ? 0.0 : 2.5;
    ROUGHNESS = is_sharp ? WB_SKY_ROUGHNESS.x : WB_SKY_ROUGHNESS.y;
}

void light() {
    DIFFUSE_LIGHT = vec3(0.0);
}
