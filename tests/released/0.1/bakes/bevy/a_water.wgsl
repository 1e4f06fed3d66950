// Written by waterbake, and replaced by each bake.
// `position` is the world's (x, z) in metres, with y up; `seconds` is the engine's clock.

const water_a_tile: vec2f = vec2f(3.0, 2.0);
const water_a_duration: f32 = 0.25;
const water_a_frames: f32 = 4.0;

// The two frames that show now, and the second one's share.
fn water_a_moment(seconds: f32) -> vec3f {
    let now: f32 = fract(seconds / water_a_duration) * water_a_frames;
    let first: f32 = min(floor(now), water_a_frames - 1.0);
    return vec3f(first, (first + 1.0) * step(first + 1.5, water_a_frames), now - first);
}

fn water_a_height_frame(map: texture_2d_array<f32>, map_sampler: sampler, uv: vec2f, frame: i32, steps: vec4f) -> vec4f {
    let at: vec2f = uv;
    return textureSampleGrad(map, map_sampler, at, frame, steps.xy, steps.zw);
}

// `steps` is how far the tile coordinates move for one pixel across, and one down.
fn water_a_height_play(map: texture_2d_array<f32>, map_sampler: sampler, position: vec2f, seconds: f32, steps: vec4f) -> vec4f {
    let uv: vec2f = position / water_a_tile;
    let moment: vec3f = water_a_moment(seconds);
    return mix(water_a_height_frame(map, map_sampler, uv, i32(moment.x), steps), water_a_height_frame(map, map_sampler, uv, i32(moment.y), steps), moment.z);
}

// Metres above the rest level. Safe in any stage.
fn water_a_height(map: texture_2d_array<f32>, map_sampler: sampler, position: vec2f, seconds: f32) -> f32 {
    return 0.0 + 1.0 * water_a_height_play(map, map_sampler, position, seconds, vec4f(0.0, 0.0, 0.0, 0.0)).r;
}

fn water_a_normal_frame(map: texture_2d_array<f32>, map_sampler: sampler, uv: vec2f, frame: i32, steps: vec4f) -> vec4f {
    let at: vec2f = uv;
    return textureSampleGrad(map, map_sampler, at, frame, steps.xy, steps.zw);
}

// `steps` is how far the tile coordinates move for one pixel across, and one down.
fn water_a_normal_play(map: texture_2d_array<f32>, map_sampler: sampler, position: vec2f, seconds: f32, steps: vec4f) -> vec4f {
    let uv: vec2f = position / water_a_tile;
    let moment: vec3f = water_a_moment(seconds);
    return mix(water_a_normal_frame(map, map_sampler, uv, i32(moment.x), steps), water_a_normal_frame(map, map_sampler, uv, i32(moment.y), steps), moment.z);
}

// The unit normal, with y up. For the fragment stage.
fn water_a_normal(map: texture_2d_array<f32>, map_sampler: sampler, position: vec2f, seconds: f32) -> vec3f {
    // The mip comes from the position before it wraps, or a line would show at each tile's edge.
    let tiles: vec2f = position / water_a_tile;
    let value: vec4f = water_a_normal_play(map, map_sampler, position, seconds, vec4f(dpdx(tiles), dpdy(tiles)));
    let tilt: vec2f = value.xy * 2.0 - 1.0;
    return normalize(vec3f(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.01)), -tilt.y));
}

fn water_a_caustics_frame(map: texture_2d_array<f32>, map_sampler: sampler, uv: vec2f, frame: i32, steps: vec4f) -> vec4f {
    let at: vec2f = uv;
    return textureSampleGrad(map, map_sampler, at, frame, steps.xy, steps.zw);
}

// `steps` is how far the tile coordinates move for one pixel across, and one down.
fn water_a_caustics_play(map: texture_2d_array<f32>, map_sampler: sampler, position: vec2f, seconds: f32, steps: vec4f) -> vec4f {
    let uv: vec2f = position / water_a_tile;
    let moment: vec3f = water_a_moment(seconds);
    return mix(water_a_caustics_frame(map, map_sampler, uv, i32(moment.x), steps), water_a_caustics_frame(map, map_sampler, uv, i32(moment.y), steps), moment.z);
}

// Light relative to flat water. For the fragment stage.
fn water_a_caustics(map: texture_2d_array<f32>, map_sampler: sampler, position: vec2f, seconds: f32) -> vec4f {
    // The mip comes from the position before it wraps, or a line would show at each tile's edge.
    let tiles: vec2f = position / water_a_tile;
    let value: vec4f = water_a_caustics_play(map, map_sampler, position, seconds, vec4f(dpdx(tiles), dpdy(tiles)));
    return vec4f(1.0 * value.rrr, 1.0);
}

// Two normal maps scrolling against each other. For the fragment stage; scale `seconds` to change their speed.
fn water_a_ripples(first: texture_2d_array<f32>, first_sampler: sampler, second: texture_2d_array<f32>, second_sampler: sampler, position: vec2f, seconds: f32) -> vec3f {
    // Whole tiles a minute, so that nothing jumps when the engine's clock wraps.
    let turn: f32 = fract(seconds / 60.0);
    let a: vec3f = water_a_normal(first, first_sampler, position - vec2f(1.0, 2.0) * water_a_tile * turn, seconds);
    let b: vec3f = water_a_normal(second, second_sampler, position * 0.62 - vec2f(-1.0, 1.0) * water_a_tile * turn, seconds);
    return normalize(vec3f(a.x / a.y + b.x / b.y, 1.41, a.z / a.y + b.z / b.y));
}
