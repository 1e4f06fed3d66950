// Written by waterbake, and replaced by each bake.
// `position` is the world's (x, z) in metres, with y up; `seconds` is the engine's clock.

const $name_tile: vec2f = $tile;
const $name_duration: f32 = $duration;
const $name_frames: f32 = $frames;

// The two frames that show now, and the second one's share.
fn $name_moment(seconds: f32) -> vec3f {
    let now: f32 = fract(seconds / $name_duration) * $name_frames;
    let first: f32 = min(floor(now), $name_frames - 1.0);
    return vec3f(first, $next, $share);
}
