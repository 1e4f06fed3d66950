
// The camera, sky and tone mapping that the lake and the sea share.

// The distance that stands for the sky. It fits a half float.
const FAR: f32 = 30000.0;

fn screen_uv(pixel: vec2f) -> vec2f {
    return pixel / vec2f(view.width, view.height);
}

fn on_screen(pixel: vec2f) -> vec2i {
    return vec2i(clamp(pixel, vec2f(0.0), vec2f(view.width, view.height) - 0.5));
}

// From the eye through a pixel, to one metre ahead.
fn ray_through(pixel: vec2f) -> vec3f {
    let clip: vec2f = screen_uv(pixel) * 2.0 - 1.0;
    return view.forward + clip.x * view.right - clip.y * view.up;
}

// How far a point on a plane moves for one pixel right and one down. `eye_offset` leads from the eye to the point.
fn pixel_steps(eye_offset: vec3f, normal: vec3f) -> mat2x3f {
    let ahead: f32 = abs(dot(eye_offset, view.forward));
    let across: vec3f = 2.0 * ahead * view.right / view.width;
    let down: vec3f = -2.0 * ahead * view.up / view.height;
    let facing: f32 = dot(eye_offset, normal);
    let per_rise: vec3f = eye_offset * select(1.0, -1.0, facing < 0.0) / max(abs(facing), 1e-6);
    return mat2x3f(across - per_rise * dot(across, normal), down - per_rise * dot(down, normal));
}

// A compute pass's last workgroups reach past its image.
fn is_outside(pixel: vec2u, size: vec2u) -> bool {
    return any(pixel >= size);
}

// The share of a pixel that these of its samples make up.
fn coverage(samples: vec4<bool>) -> f32 {
    return dot(vec4f(samples), vec4f(0.25));
}

fn hash(cell: vec2u) -> f32 {
    var bits: u32 = cell.x * 0x9e3779b1u ^ cell.y * 0x85ebca77u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    return f32(bits >> 8u) / 16777216.0;
}

// Smooth noise from 0 to 1. It repeats every 64 cells, so that its coordinates can be wrapped.
fn noise(place: vec2f) -> f32 {
    let low: vec2u = vec2u(vec2i(floor(place)) & vec2i(63));
    let high: vec2u = (low + 1u) & vec2u(63u);
    let share: vec2f = smoothstep(vec2f(0.0), vec2f(1.0), fract(place));
    return mix(mix(hash(low), hash(vec2u(high.x, low.y)), share.x), mix(hash(vec2u(low.x, high.y)), hash(high), share.x), share.y);
}

fn fbm(place: vec2f, octaves: i32) -> f32 {
    var sum: f32 = 0.5;
    var at: vec2f = place;
    var weight: f32 = 0.55;
    for (var octave: i32 = 0; octave < octaves; octave++) {
        sum += weight * (noise(at) - 0.5);
        // Whole factors keep the repeat; the shear turns the lattice.
        at = vec2f(2.0 * at.x + at.y, 2.0 * at.y - at.x) + 7.3;
        weight *= 0.5;
    }
    return sum;
}

fn clear_sky(direction: vec3f) -> vec3f {
    let towards_sun: f32 = max(dot(direction, view.sun), 0.0);
    let halo: f32 = 0.045 * pow(towards_sun, 6.0) + 0.2 * pow(towards_sun, 120.0);
    return mix(view.zenith, view.horizon, exp(-5.0 * max(direction.y, 0.0))) + halo * view.sunlight;
}

// Without the sun's disc: water draws that as a highlight.
fn sky(direction: vec3f, octaves: i32) -> vec3f {
    let place: vec2f = 1.7 * direction.xz / (max(direction.y, 0.0) + 0.16) + 64.0 * view.drift;
    let density: f32 = fbm(place, octaves) + view.clouds - 1.0;
    let cover: f32 = smoothstep(-0.04, 0.16, density) * smoothstep(0.0, 0.12, direction.y);
    let sunny: f32 = 1.0 - 0.8 * smoothstep(0.05, 0.35, density);
    let cloud: vec3f = 0.55 * view.horizon + 0.12 * view.zenith + 0.27 * sunny * view.sunlight;
    return mix(clear_sky(direction), cloud, 0.92 * cover);
}

fn sky_with_sun(direction: vec3f) -> vec3f {
    let disc: f32 = smoothstep(0.99975, 0.9999, dot(direction, view.sun)) * smoothstep(0.9, 0.6, view.clouds);
    return sky(direction, 6) + 12.0 * disc * view.sunlight;
}

fn skylight() -> vec3f {
    return mix(view.zenith, view.horizon, 0.45);
}

// All the light that falls on level water.
fn daylight() -> vec3f {
    return skylight() + 0.5 * view.sun.y * view.sunlight;
}

// Air that thins the view of things this far away.
fn with_haze(color: vec3f, direction: vec3f, thickness: f32) -> vec3f {
    return mix(clear_sky(vec3f(direction.x, 0.035, direction.z)), color, exp(-thickness));
}

// Narkowicz's fit of the ACES film curve, with a dither against banding in the sky.
fn tone_mapped(light: vec3f, pixel: vec2f) -> vec4f {
    let exposed: vec3f = max(0.8 * view.exposure * light, vec3f(0.0));
    let film: vec3f = exposed * (2.51 * exposed + 0.03) / (exposed * (2.43 * exposed + 0.59) + 0.14);
    return vec4f(to_srgb(min(film, vec3f(1.0))) + (hash(vec2u(pixel)) - 0.5) / 255.0, 1.0);
}

// As a normal map stores it: red along x, green against z.
fn normal_color(normal: vec3f) -> vec3f {
    return 0.5 + 0.5 * vec3f(normal.x, -normal.z, normal.y);
}
