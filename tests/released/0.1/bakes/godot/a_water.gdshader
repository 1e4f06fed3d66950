shader_type spatial;

uniform sampler2DArray height_map : filter_linear_mipmap, repeat_enable;
uniform sampler2DArray normal_map : filter_linear_mipmap, repeat_enable;
uniform sampler2DArray caustics_map : filter_linear_mipmap, repeat_enable;

// Written by waterbake, and replaced by each bake.
// `position` is the world's (x, z) in metres, with y up; `seconds` is the engine's clock.

const vec2 water_a_tile = vec2(3.0, 2.0);
const float water_a_duration = 0.25;
const float water_a_frames = 4.0;

// The two frames that show now, and the second one's share.
vec3 water_a_moment(float seconds) {
    float now = fract(seconds / water_a_duration) * water_a_frames;
    float first = min(floor(now), water_a_frames - 1.0);
    return vec3(first, (first + 1.0) * step(first + 1.5, water_a_frames), now - first);
}

vec4 water_a_height_frame(sampler2DArray map, vec2 uv, int frame, vec4 steps) {
    vec2 at = uv;
    return textureGrad(map, vec3(at, float(frame)), steps.xy, steps.zw);
}

// `steps` is how far the tile coordinates move for one pixel across, and one down.
vec4 water_a_height_play(sampler2DArray map, vec2 position, float seconds, vec4 steps) {
    vec2 uv = position / water_a_tile;
    vec3 moment = water_a_moment(seconds);
    return mix(water_a_height_frame(map, uv, int(moment.x), steps), water_a_height_frame(map, uv, int(moment.y), steps), moment.z);
}

// Metres above the rest level. Safe in any stage.
float water_a_height(sampler2DArray map, vec2 position, float seconds) {
    return 0.0 + 1.0 * water_a_height_play(map, position, seconds, vec4(0.0, 0.0, 0.0, 0.0)).r;
}

vec4 water_a_normal_frame(sampler2DArray map, vec2 uv, int frame, vec4 steps) {
    vec2 at = uv;
    return textureGrad(map, vec3(at, float(frame)), steps.xy, steps.zw);
}

// `steps` is how far the tile coordinates move for one pixel across, and one down.
vec4 water_a_normal_play(sampler2DArray map, vec2 position, float seconds, vec4 steps) {
    vec2 uv = position / water_a_tile;
    vec3 moment = water_a_moment(seconds);
    return mix(water_a_normal_frame(map, uv, int(moment.x), steps), water_a_normal_frame(map, uv, int(moment.y), steps), moment.z);
}

// The unit normal, with y up. For the fragment stage.
vec3 water_a_normal(sampler2DArray map, vec2 position, float seconds) {
    // The mip comes from the position before it wraps, or a line would show at each tile's edge.
    vec2 tiles = position / water_a_tile;
    vec4 value = water_a_normal_play(map, position, seconds, vec4(dFdx(tiles), dFdy(tiles)));
    vec2 tilt = value.xy * 2.0 - 1.0;
    return normalize(vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.01)), -tilt.y));
}

vec4 water_a_caustics_frame(sampler2DArray map, vec2 uv, int frame, vec4 steps) {
    vec2 at = uv;
    return textureGrad(map, vec3(at, float(frame)), steps.xy, steps.zw);
}

// `steps` is how far the tile coordinates move for one pixel across, and one down.
vec4 water_a_caustics_play(sampler2DArray map, vec2 position, float seconds, vec4 steps) {
    vec2 uv = position / water_a_tile;
    vec3 moment = water_a_moment(seconds);
    return mix(water_a_caustics_frame(map, uv, int(moment.x), steps), water_a_caustics_frame(map, uv, int(moment.y), steps), moment.z);
}

// Light relative to flat water. For the fragment stage.
vec4 water_a_caustics(sampler2DArray map, vec2 position, float seconds) {
    // The mip comes from the position before it wraps, or a line would show at each tile's edge.
    vec2 tiles = position / water_a_tile;
    vec4 value = water_a_caustics_play(map, position, seconds, vec4(dFdx(tiles), dFdy(tiles)));
    return vec4(2.78125 * value.rrr, 1.0);
}

// Two normal maps scrolling against each other. For the fragment stage; scale `seconds` to change their speed.
vec3 water_a_ripples(sampler2DArray first, sampler2DArray second, vec2 position, float seconds) {
    // Whole tiles a minute, so that nothing jumps when the engine's clock wraps.
    float turn = fract(seconds / 60.0);
    vec3 a = water_a_normal(first, position - vec2(1.0, 2.0) * water_a_tile * turn, seconds);
    vec3 b = water_a_normal(second, position * 0.62 - vec2(-1.0, 1.0) * water_a_tile * turn, seconds);
    return normalize(vec3(a.x / a.y + b.x / b.y, 1.41, a.z / a.y + b.z / b.y));
}

uniform vec4 water_color : source_color = vec4(0.02, 0.3, 0.4, 0.9);
varying vec3 world;

void vertex() {
    world = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    world.y += water_a_height(height_map, world.xz, TIME);
    VERTEX = (inverse(MODEL_MATRIX) * vec4(world, 1.0)).xyz;
}

void fragment() {
    ALBEDO = water_color.rgb;
    ALPHA = water_color.a;
    ROUGHNESS = 0.06;
    NORMAL = (VIEW_MATRIX * vec4(water_a_normal(normal_map, world.xz, TIME), 0.0)).xyz;
    ALBEDO *= 0.6 + 0.4 * water_a_caustics(caustics_map, world.xz, TIME).rgb;
}
