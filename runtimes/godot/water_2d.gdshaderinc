// A 2D pool. It is drawn twice: once to bend and shade the floor, and then in strips as the surface.
// Lengths are the node's pixels. The bake defines WATER_PATTERN, which takes a position in the pattern's pixels and the time.

// The floor is read from the screen, where it is lit already.
#ifdef WATER_FLOOR
render_mode unshaded;
uniform sampler2D wb_screen : hint_screen_texture, filter_nearest, repeat_disable;
const vec2 WB_CAST = vec2(0.3, 1.0);
#else
const vec2 WB_CAST = vec2(0.0);
#endif

uniform float wb_time;
// The phase of the waves that bend the floor, in radians.
uniform float wb_sway;
uniform vec2 wb_size;
// The node's caustics, refraction, zoom and depth.
uniform vec4 wb_look;
uniform vec4 wb_color;
// Each splash's x and y, age and strength.
uniform vec4 wb_splashes[16];
uniform int wb_splash_count;

// Pixels in one of the metres that wb_splash counts in. The surface is seen at a slant, so rings are wider than tall.
const vec2 WB_METRE = vec2(34.0, 22.0);

// Pixel art moves by whole pixels.
vec2 wb_snapped(vec2 position) {
#ifdef WATER_STEPPED
    return (floor(position / wb_look.z) + 0.5) * wb_look.z;
#else
    return position;
#endif
}

// The pattern's bright lines, from 0 to 1.
float wb_lines(vec4 pattern) {
#ifdef WATER_LIGHT
    return smoothstep(0.8, 3.2, pattern.g);
#else
    return pattern.a * smoothstep(0.45, 0.9, dot(pattern.rgb, vec3(0.3, 0.6, 0.1)));
#endif
}

void fragment() {
    vec2 position = wb_snapped(UV);
    vec3 splashes = vec3(0.0);
    float rings = 0.0;
    for (int index = 0; index < wb_splash_count; index++) {
        vec2 offset = (position - wb_splashes[index].xy) / WB_METRE;
        vec3 splash = wb_splash(offset, wb_splashes[index].z, wb_splashes[index].w, 0.0);
        rings = max(rings, dot(splash.xy, normalize(offset + 1e-6)));
        splashes += splash;
    }
    // The lines on the floor are those of the surface, cast down and a little to the side.
    vec2 cast_from = WB_CAST * wb_look.w;
    vec4 pattern = WATER_PATTERN(wb_snapped(position - cast_from + 4.0 * splashes.xy) / wb_look.z, wb_time);
    float lines = wb_look.x * wb_lines(pattern);
#ifdef WATER_FLOOR
    mat2 to_screen = inverse(mat2(dFdx(UV), dFdy(UV)));
    vec2 to_screen_uv = vec2(dFdx(SCREEN_UV.x), dFdy(SCREEN_UV.y));
    vec2 sway = vec2(sin(0.33 * position.y + wb_sway + sin(0.07 * position.x)), 0.5 * sin(0.19 * position.x - wb_sway));
    vec2 bend = wb_snapped(position + wb_look.y * (0.7 * sway + 3.0 * splashes.xy)) - position;
    bend = clamp(UV + bend, vec2(0.5), wb_size - 0.5) - UV;
    vec3 below = textureLod(wb_screen, SCREEN_UV + to_screen * bend * to_screen_uv, 0.0).rgb;
    COLOR = vec4(below * (1.0 - min(lines, 2.0) * vec3(0.42, 0.34, 0.22)), COLOR.a);
#else
#ifdef WATER_COLORED
    vec4 water = vec4(pattern.rgb, wb_color.a * pattern.a);
    vec3 bright = pattern.rgb;
#else
    vec4 water = wb_color;
    vec3 bright = vec3(0.93, 1.0, 1.0);
#endif
#ifdef WATER_STEPPED
    float foam = 0.75 * step(0.2, rings);
#else
    float foam = 0.7 * smoothstep(0.05, 0.4, rings);
#endif
    // The surface has a pale rim where it meets the back wall.
    foam = max(foam, 0.6 * step(UV.y, wb_look.z));
    COLOR *= mix(mix(water, vec4(bright, 1.0), min(0.6 * lines, 1.0)), vec4(0.93, 1.0, 1.0, 1.0), foam);
#endif
}
