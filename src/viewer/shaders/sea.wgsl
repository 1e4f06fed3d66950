
// Places are relative to the point of the rest level that lies under the eye.

struct Own {
    bands: array<Look, 3>,
    turned_bands: array<Look, 3>,
    detail: Look,
    caustics: array<Look, 2>,
    patches: Look,
    grain: Look,
    color: vec3f, depth: f32,
    visibility: f32, variety: f32, reach: f32, tile: f32,
}

// The mesh's spacing, as a share of the distance from the eye.
const SPACING: f32 = 0.022;

fn noise_cells(look: Look, place: vec2f) -> vec2f {
    return 64.0 * (look.origin + in_tiles(look, place));
}

// The weights of a band and of its turned copy. Their squares sum to 1, which keeps the waves' height.
// Around the eye there is only the band itself, so the waterline lies where the CPU's look-ups say.
fn copies(place: vec2f) -> vec2f {
    let choice: f32 = smoothstep(0.25, 0.75, noise(noise_cells(own.patches, place)));
    let angle: f32 = 0.5 * PI * own.variety * choice * smoothstep(0.0, own.tile, length(place) - 0.3 * own.tile - 3.0 * view.near);
    return vec2f(cos(angle), sin(angle));
}

fn band_shape(map: texture_2d_array<f32>, band: i32, place: vec2f, weights: vec2f) -> vec3f {
    let look: Look = own.bands[band];
    // No finer than the mesh can follow.
    let level: f32 = log2(max(SPACING * max(length(place) - 3.0 * view.near, 0.0) * look.basis.x * f32(textureDimensions(map).x), 1.0));
    let other: vec3f = at_level(map, own.turned_bands[band], place, level).xyz;
    let shift: vec2f = turned(own.turned_bands[band], other.xz);
    return weights.x * at_level(map, look, place, level).xyz + weights.y * vec3f(shift.x, other.y, shift.y);
}

// Displacement along x and z, with the height between them.
fn shape(place: vec2f) -> vec3f {
    let weights: vec2f = copies(place);
    var sum: vec3f = band_shape(map_0, 0, place, weights);
    if BANDS > 1 {
        sum += band_shape(map_2, 1, place, weights);
    }
    if BANDS > 2 {
        sum += band_shape(map_4, 2, place, weights);
    }
    return sum;
}

// The one height function, for the mesh and the mask alike.
fn height(place: vec2f) -> f32 {
    return shape(place).y;
}

// Pixels by which the near plane is under water.
@compute @workgroup_size(GROUP, GROUP)
fn near_plane(@builtin(global_invocation_id) id: vec3u) {
    if is_beyond(id.xy, textureDimensions(filled)) {
        return;
    }
    let point: vec3f = view.eye + view.near * ray_through(vec2f(id.xy) + 0.5);
    let pixels_a_metre: f32 = view.height / (2.0 * view.near * length(view.up));
    textureStore(filled, id.xy, vec4f(clamp((height(point.xz) - point.y) * pixels_a_metre, -1000.0, 1000.0)));
}

fn on_screen(pixel: vec2f) -> vec2i {
    return vec2i(clamp(pixel, vec2f(0.0), vec2f(view.width, view.height) - 0.5));
}

fn submersion(pixel: vec2f) -> f32 {
    return textureLoad(mask, on_screen(pixel), 0).r;
}

// Displacement gathers the vertices at the crests, where they are needed; near the eye there are plenty already.
@vertex
fn lift(@location(0) corner: vec3f) -> @builtin(position) vec4f {
    let rest: vec2f = corner.xz;
    let place: vec2f = rest + shape(rest).xz * smoothstep(0.0, 8.0 * own.reach, length(rest) - 3.0 * view.near);
    return view.clip_from_world * vec4f(place.x, height(place), place.y, 1.0);
}

// The slope along x and z, the variance of the slopes that the mip has averaged away, and the foam's cover.
fn slopes(map: texture_2d_array<f32>, look: Look, at: Footprint, weight: f32) -> vec4f {
    let value: vec4f = filtered(map, look, at);
    let strength: f32 = weight * look.weight;
    // Up close nothing is averaged away, though blending two texels or two frames makes it seem so.
    let texels: f32 = length(in_tiles(look, abs(at.across) + abs(at.down))) * f32(textureDimensions(map).x);
    let variance: f32 = max(value.z - dot(value.xy, value.xy), 0.0) * smoothstep(1.0, 12.0, texels);
    return vec4f(strength * turned(look, value.xy), strength * strength * vec2f(variance, value.w));
}

fn band_slopes(map: texture_2d_array<f32>, band: i32, at: Footprint, weights: vec2f) -> vec4f {
    return slopes(map, own.bands[band], at, weights.x) + slopes(map, own.turned_bands[band], at, weights.y);
}

// The water's own glow at a depth: the ramp from bright shallows to the dark below.
fn deep_color(depth: f32) -> vec3f {
    return own.color * daylight() * transmitted(own.color, max(depth, 0.0) / own.visibility);
}

// The floor, seen along a ray from a place above it, and how far away it is.
fn sea_floor(start: vec3f, direction: vec3f, pixel_size: f32) -> vec4f {
    let distance: f32 = min(max(start.y + own.depth, 0.05) / max(-direction.y, 1e-4), FAR);
    let place: vec2f = start.xz + distance * direction.xz;
    let blur: f32 = pixel_size + distance * 2.0 * length(view.up) / view.height;
    let along: vec2f = normalize(direction.xz + 1e-6);
    let at: Footprint = Footprint(place, blur * vec2f(along.y, -along.x), blur * along / max(-direction.y, 0.03));
    let cells: vec2f = noise_cells(own.grain, place);
    let mottle: f32 = fractal(0.25 * cells, 5);
    let ripples: f32 = sin(2.0 * PI * (2.0 * cells.x + cells.y) + 14.0 * noise(0.5 * cells)) * smoothstep(0.2, 0.03, length(at.down));
    let sand: vec3f = mix(vec3f(0.52, 0.45, 0.3) * (1.0 + 0.13 * ripples), vec3f(0.07, 0.12, 0.06), 0.85 * smoothstep(0.57, 0.66, mottle));
    let light: vec3f = 0.6 * skylight() + 0.8 * view.sun.y * view.sunlight * caustic_light(own.caustics, at);
    return vec4f(sand * light * transmitted(own.color, own.depth / own.visibility), distance);
}

// Foam wears into lace as it fades.
fn lace(cover: f32, at: Footprint) -> f32 {
    let cells: vec2f = noise_cells(own.grain, at.place);
    let holes: f32 = 1.0 - min(4.5 * abs(fractal(2.0 * cells, 4) - 0.5), 1.0);
    let sharp: f32 = smoothstep(0.0, 0.6, 1.35 * sqrt(cover) + holes - 1.25) * smoothstep(0.0, 0.12, cover);
    return mix(sharp, min(1.3 * cover, 1.0), smoothstep(0.05, 0.5, length(at.down)));
}

fn from_above(position: vec3f, normal: vec3f, to_eye: vec3f, variance: f32, bed: vec4f) -> vec3f {
    // On rough water, the facets that one sees lean towards the eye.
    let seen: vec3f = normalize(normal + 0.7 * sqrt(variance) * vec3f(to_eye.x, 0.0, to_eye.z) * (1.0 - to_eye.y));
    var upward: vec3f = reflect(-to_eye, seen);
    upward.y = abs(upward.y);
    let mirror: vec3f = mix(sky(upward, 2), clear_sky(upward), 0.45);
    if view.show == SHOW_REFLECTION {
        return mirror;
    }
    var body: vec3f = 0.46 * vec3f(1.0, 1.15, 0.9) * deep_color(0.0) * (0.55 + 0.45 * normal.y * normal.y + 0.7 * dot(normal.xz, view.sun.xz));
    body += 0.22 * bed.rgb * transmitted(own.color, 4.0 * bed.a / own.visibility);
    // Sunlight comes through a thin crest towards one who looks at its shaded side.
    let crest: f32 = smoothstep(-0.7, 1.0, position.y / own.reach);
    let backlit: f32 = 0.25 + pow(max(dot(-to_eye.xz, normalize(view.sun.xz + 1e-6)), 0.0), 3.0);
    let facing: f32 = smoothstep(-0.1, 0.45, dot(normal.xz, to_eye.xz));
    body += 0.4 * crest * crest * backlit * (0.2 + facing) * view.sunlight * own.color * vec3f(1.5, 1.7, 1.0);
    return mix(body, mirror, fresnel(max(dot(seen, to_eye), 0.08))) + 0.4 * glitter(normal, to_eye, 0.6 * variance + 0.00035);
}

// Snell's window: the whole sky in a cone overhead, and outside it the deep, reflected.
fn from_below(position: vec3f, normal: vec3f, to_eye: vec3f, downward: vec3f, bed: vec4f) -> vec3f {
    let mirror: vec3f = mix(murk(position.y, downward), bed.rgb, transmitted(own.color, 2.0 * bed.a / own.visibility));
    let out: vec3f = refract(-to_eye, -normal, WATER_INDEX);
    if dot(out, out) == 0.0 || view.show == SHOW_REFLECTION {
        return mirror;
    }
    let sun: f32 = pow(max(dot(out, view.sun), 0.0), 150.0);
    return mix(1.5 * sky(out, 3) + 3.0 * sun * view.sunlight, mirror, fresnel(dot(out, normal)));
}

// The light from the mesh at this depth, and its distance. `slope` is the depth's change for a pixel right and down.
fn lit_water(pixel: vec2f, depth: f32, slope: vec2f) -> vec4f {
    let way: vec3f = ray_through(pixel) * view.near / depth;
    let position: vec3f = view.eye + way;
    let across: vec3f = (2.0 * view.near * view.right / view.width - way * slope.x) / depth;
    let down: vec3f = (-2.0 * view.near * view.up / view.height - way * slope.y) / depth;
    let at: Footprint = Footprint(position.xz, across.xz, down.xz);
    let distance: f32 = length(way);
    let to_eye: vec3f = -way / distance;
    let weights: vec2f = copies(at.place);
    // Gusts roughen some patches and leave others slick.
    let gust: f32 = mix(1.0, 0.35 + 1.3 * fractal(0.25 * noise_cells(own.patches, at.place), 2), own.variety);
    var surface: vec4f = band_slopes(map_1, 0, at, weights) + vec4f(slopes(map_6, own.detail, at, gust).xyz, 0.0);
    if BANDS > 1 {
        surface += band_slopes(map_3, 1, at, weights);
    }
    if BANDS > 2 {
        surface += band_slopes(map_5, 2, at, weights);
    }
    let normal: vec3f = normalize(vec3f(-surface.x, 1.0, -surface.y));
    if view.show == SHOW_NORMALS {
        return vec4f(normal_color(normal), 0.0);
    }
    let foam: f32 = lace(clamp(surface.w, 0.0, 1.0), at) * f32(view.show == SHOW_FINAL);
    let white: vec3f = 0.8 * (skylight() + 0.6 * view.sunlight * max(dot(normal, view.sun), 0.1));
    // The floor is seen through the surface from above, and mirrored in it from below.
    let is_under: bool = submersion(pixel) > 0.0;
    var downward: vec3f = select(refract(-to_eye, normal, 1.0 / WATER_INDEX), reflect(-to_eye, normal), is_under);
    downward.y = -abs(downward.y);
    let bed: vec4f = sea_floor(position, downward, length(at.across) + 0.2);
    if is_under {
        return vec4f(mix(from_below(position, normal, to_eye, downward, bed), 0.3 * white, foam), min(distance, FAR));
    }
    var color: vec3f = from_above(position, normal, to_eye, surface.z * mix(1.0, gust * gust, 0.7), bed);
    // Bubbles under the foam turn the water milky.
    color = mix(color + 1.2 * min(surface.w, 1.0) * deep_color(0.0), white, foam);
    return vec4f(hazed(color, -to_eye, distance / 5000.0), min(distance, FAR));
}

// What no wave covers: the sky, or from under water the floor.
fn beyond(pixel: vec2f) -> vec4f {
    let direction: vec3f = normalize(ray_through(pixel));
    if view.show == SHOW_NORMALS {
        return vec4f(0.0);
    }
    if submersion(pixel) > 0.0 {
        return sea_floor(view.eye, direction, 0.0);
    }
    return vec4f(sky_with_sun(direction), FAR);
}

// The smaller of the depth's steps to the pixels on either side: the other may cross a crest's edge.
fn depth_step(pixel: vec2f, step: vec2f) -> f32 {
    let here: f32 = textureLoad(depths, on_screen(pixel), 0);
    let before: f32 = here - textureLoad(depths, on_screen(pixel - step), 0);
    let after: f32 = textureLoad(depths, on_screen(pixel + step), 0) - here;
    return select(before, after, before == 0.0 || (after != 0.0 && abs(after) < abs(before)));
}

// Each surface in a pixel is lit once, the nearest first. Most pixels hold one.
@compute @workgroup_size(GROUP, GROUP)
fn water(@builtin(global_invocation_id) id: vec3u) {
    if is_beyond(id.xy, textureDimensions(filled)) {
        return;
    }
    let pixel: vec2f = vec2f(id.xy) + 0.5;
    let slope: vec2f = vec2f(depth_step(pixel, vec2f(1.0, 0.0)), depth_step(pixel, vec2f(0.0, 1.0)));
    var left: vec4f = vec4f(textureLoad(depths, id.xy, 0), textureLoad(depths, id.xy, 1), textureLoad(depths, id.xy, 2), textureLoad(depths, id.xy, 3));
    var sum: vec4f = vec4f(0.0);
    if any(left == vec4f(0.0)) {
        sum = share_of(left == vec4f(0.0)) * beyond(pixel);
    }
    while any(left > vec4f(0.0)) {
        let nearest: f32 = max(max(left.x, left.y), max(left.z, left.w));
        let same: vec4f = vec4f((left > vec4f(0.0)) & (left >= vec4f(0.998 * nearest - 1.5 * (abs(slope.x) + abs(slope.y)))));
        let count: f32 = dot(same, vec4f(1.0));
        sum += 0.25 * count * lit_water(pixel, dot(same, left) / count, slope);
        left *= 1.0 - same;
    }
    textureStore(filled, id.xy, sum);
}

// The fog's colour along a ray from this height: it darkens with the depth that the ray reaches.
fn murk(start: f32, direction: vec3f) -> vec3f {
    return deep_color(-start - 0.5 * own.visibility * min(direction.y, 0.0)) * vec3f(1.0, 1.35, 1.1) * (1.15 + 1.1 * max(direction.y, 0.0));
}

// The caustics as they hang in the water, summed along a ray.
fn shafts(direction: vec3f, distance: f32, pixel: vec2f) -> f32 {
    const STEPS: i32 = 10;
    let light_path: vec3f = refract(-view.sun, vec3f(0.0, 1.0, 0.0), 1.0 / WATER_INDEX);
    let jitter: f32 = fract(52.98 * fract(dot(pixel, vec2f(0.0671, 0.00584))));
    var sum: f32 = 0.0;
    for (var step: i32 = 0; step < STEPS; step++) {
        let point: vec3f = view.eye + direction * min(distance, 7.0) * (f32(step) + jitter) / f32(STEPS);
        let level: f32 = log2(f32(textureDimensions(caustics).x) / 12.0);
        sum += at_level(caustics, own.caustics[1], point.xz - light_path.xz / light_path.y * point.y, max(level, 0.0)).g;
    }
    return max(1.0 + 0.9 * own.caustics[1].weight * (sum / f32(STEPS) - 1.0), 0.0);
}

fn shown(pixel: vec2f) -> vec4f {
    let under: f32 = submersion(pixel);
    // Pixels to the mask's edge, whichever way it runs.
    let across: f32 = submersion(pixel + vec2f(1.0, 0.0)) - submersion(pixel - vec2f(1.0, 0.0));
    let down: f32 = submersion(pixel + vec2f(0.0, 1.0)) - submersion(pixel - vec2f(0.0, 1.0));
    let to_edge: f32 = abs(under) / max(0.5 * length(vec2f(across, down)), 0.05);
    let scene: vec4f = textureLoad(picture, vec2i(pixel), 0);
    if view.show == SHOW_MASK {
        return vec4f(vec3f(f32(under > 0.0)), 1.0);
    }
    if view.show == SHOW_NORMALS {
        return vec4f(scene.rgb, 1.0);
    }
    let direction: vec3f = normalize(ray_through(pixel));
    var color: vec3f = scene.rgb;
    if under > 0.0 && view.show == SHOW_FINAL {
        let fog: vec3f = murk(view.eye.y, direction) * shafts(direction, scene.a, pixel);
        color = mix(fog, color, transmitted(own.color, 2.0 * (scene.a + 0.6) / own.visibility));
    }
    // The meniscus on the lens: a dark lip of water, with a bright thread along it.
    let width: f32 = max(view.height / 170.0, 2.0);
    color = mix(color, 0.6 * deep_color(0.0), 0.9 * smoothstep(1.6 * width, 0.6 * width, to_edge));
    color = mix(color, 0.8 * daylight(), 0.55 * smoothstep(0.45 * width, 0.1 * width, to_edge));
    return developed(color, pixel);
}

@compute @workgroup_size(GROUP, GROUP)
fn present(@builtin(global_invocation_id) id: vec3u) {
    if !is_beyond(id.xy, textureDimensions(output)) {
        textureStore(output, id.xy, shown(vec2f(id.xy) + 0.5));
    }
}
