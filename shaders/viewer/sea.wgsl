
// Places are relative to the point of the rest level that lies under the eye.

struct Uniforms {
    band_set: BandSet,
    cascades: array<Placement, 3>,
    rotated_cascades: array<Placement, 3>,
    detail: array<Placement, 2>,
    caustics: array<Placement, 2>,
    patches: Placement,
    grain: Placement,
    color: vec3f, depth: f32,
    visibility: f32, variety: f32, reach: f32, tile: f32,
}

// With no cascades, the first two maps are the band_height and band_slope of endless water.
@group(0) @binding(2) var large_shape_map: texture_2d_array<f32>;
@group(0) @binding(3) var large_slope_map: texture_2d_array<f32>;
@group(0) @binding(4) var medium_shape_map: texture_2d_array<f32>;
@group(0) @binding(5) var medium_slope_map: texture_2d_array<f32>;
@group(0) @binding(6) var small_shape_map: texture_2d_array<f32>;
@group(0) @binding(7) var small_slope_map: texture_2d_array<f32>;
@group(0) @binding(8) var detail_map: texture_2d_array<f32>;

// The mesh's spacing, as a share of the distance from the eye.
const SPACING: f32 = 0.022;

fn noise_cells(placement: Placement, place: vec2f) -> vec2f {
    return 64.0 * (placement.origin + to_tile_space(placement, place));
}

// The weights of a cascade and of its rotated copy. Their squares sum to 1, which keeps the waves' height.
// Near the eye there is only the cascade itself, so the waterline lies where the CPU's look-ups say.
fn copy_weights(place: vec2f) -> vec2f {
    let choice: f32 = smoothstep(0.25, 0.75, noise(noise_cells(uniforms.patches, place)));
    let angle: f32 = 0.5 * PI * uniforms.variety * choice * smoothstep(0.0, uniforms.tile, length(place) - 0.3 * uniforms.tile - 3.0 * view.near);
    return vec2f(cos(angle), sin(angle));
}

fn mesh_spacing(place: vec2f) -> f32 {
    return SPACING * max(length(place) - 3.0 * view.near, 0.0);
}

fn cascade_displacement(map: texture_2d_array<f32>, cascade: i32, place: vec2f, weights: vec2f) -> vec3f {
    let placement: Placement = uniforms.cascades[cascade];
    // No finer than the mesh can follow.
    let level: f32 = log2(max(mesh_spacing(place) * placement.basis.x * f32(textureDimensions(map).x), 1.0));
    let other: vec3f = sample_level(map, uniforms.rotated_cascades[cascade], place, level).xyz;
    let shift: vec2f = rotated(uniforms.rotated_cascades[cascade], other.xz);
    return weights.x * sample_level(map, placement, place, level).xyz + weights.y * vec3f(shift.x, other.y, shift.y);
}

// Displacement along x and z, with the height between them.
fn displacement(place: vec2f) -> vec3f {
    if CASCADES == 0 {
        let waves: wb_Waves = sum_bands(large_shape_map, large_slope_map, place, mesh_spacing(place), uniforms.band_set.displacing);
        return wb_waves_displacement(waves, uniforms.band_set.choppiness);
    }
    let weights: vec2f = copy_weights(place);
    var sum: vec3f = cascade_displacement(large_shape_map, 0, place, weights);
    if CASCADES > 1 {
        sum += cascade_displacement(medium_shape_map, 1, place, weights);
    }
    if CASCADES > 2 {
        sum += cascade_displacement(small_shape_map, 2, place, weights);
    }
    return sum * uniforms.band_set.scale;
}

// The one height function, for the mesh and the mask alike.
fn height(place: vec2f) -> f32 {
    if CASCADES == 0 {
        return bands_above(large_shape_map, large_slope_map, place, mesh_spacing(place), 6).height;
    }
    return displacement(place).y;
}

// Pixels by which the near plane is under water.
@compute @workgroup_size(GROUP, GROUP)
fn near_plane(@builtin(global_invocation_id) id: vec3u) {
    if is_outside(id.xy, textureDimensions(pass_output)) {
        return;
    }
    let point: vec3f = view.eye + view.near * ray_through(vec2f(id.xy) + 0.5);
    let pixels_a_metre: f32 = view.height / (2.0 * view.near * length(view.up));
    var depth: f32 = -point.y;
    if abs(point.y) < 2.0 * uniforms.reach + view.near {
        depth += height(point.xz);
    }
    textureStore(pass_output, id.xy, vec4f(clamp(depth * pixels_a_metre, -1000.0, 1000.0)));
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
    let place: vec2f = rest + displacement(rest).xz * smoothstep(0.0, 8.0 * uniforms.reach, length(rest) - 3.0 * view.near);
    return view.clip_from_world * vec4f(place.x, height(place), place.y, 1.0);
}

// The slope along x and z, the variance of the slopes that the mip has averaged away, and the foam's cover.
fn slopes(map: texture_2d_array<f32>, placement: Placement, at: Footprint, weight: f32) -> vec4f {
    let value: vec4f = sample_filtered(map, placement, at);
    let strength: f32 = weight * placement.weight * uniforms.band_set.scale;
    // Up close nothing is averaged away, though blending two texels or two frames makes it seem so.
    let texels: f32 = length(to_tile_space(placement, abs(at.across) + abs(at.down))) * f32(textureDimensions(map).x);
    let variance: f32 = max(value.z - dot(value.xy, value.xy), 0.0) * smoothstep(1.0, 12.0, texels);
    return vec4f(strength * rotated(placement, value.xy), strength * strength * vec2f(variance, value.w));
}

fn cascade_slopes(map: texture_2d_array<f32>, cascade: i32, at: Footprint, weights: vec2f) -> vec4f {
    return slopes(map, uniforms.cascades[cascade], at, weights.x) + slopes(map, uniforms.rotated_cascades[cascade], at, weights.y);
}

// The water's own glow at a depth: the ramp from bright shallows to the dark below.
fn deep_color(depth: f32) -> vec3f {
    return uniforms.color * daylight() * wb_transmittance(uniforms.color, max(depth, 0.0) / uniforms.visibility);
}

// The floor, seen along a ray from a place above it, and how far away it is.
fn sea_floor(start: vec3f, direction: vec3f, pixel_size: f32) -> vec4f {
    let distance: f32 = min(max(start.y + uniforms.depth, 0.05) / max(-direction.y, 1e-4), FAR);
    let place: vec2f = start.xz + distance * direction.xz;
    let blur: f32 = pixel_size + distance * 2.0 * length(view.up) / view.height;
    let along: vec2f = normalize(direction.xz + 1e-6);
    let at: Footprint = Footprint(place, blur * vec2f(along.y, -along.x), blur * along / max(-direction.y, 0.03));
    let cells: vec2f = noise_cells(uniforms.grain, place);
    let mottle: f32 = fbm(0.25 * cells, 5);
    let ripples: f32 = sin(2.0 * PI * (2.0 * cells.x + cells.y) + 14.0 * noise(0.5 * cells)) * smoothstep(0.2, 0.03, length(at.down));
    let sand: vec3f = mix(vec3f(0.52, 0.45, 0.3) * (1.0 + 0.13 * ripples), vec3f(0.07, 0.12, 0.06), 0.85 * smoothstep(0.57, 0.66, mottle));
    let light: vec3f = 0.6 * skylight() + 0.8 * view.sun.y * view.sunlight * caustic_light(uniforms.caustics, at);
    return vec4f(sand * light * wb_transmittance(uniforms.color, uniforms.depth / uniforms.visibility), distance);
}

// The surface at one pixel.
struct SurfacePoint {
    normal: vec3f,
    // The slope variance of the waves that are smaller than the pixel.
    variance: f32,
    foam: f32,
    // Where this water lies at rest, which carries the lace along with it.
    rest: vec2f,
}

fn endless_surface(at: Footprint, gust: f32) -> SurfacePoint {
    let waves: wb_Waves = bands_above(large_shape_map, large_slope_map, at.place, wb_footprint(at.across, at.down), 3);
    let foam: f32 = wb_waves_foam(waves, uniforms.band_set.choppiness, uniforms.band_set.foam);
    let rest: vec2f = at.place - 0.6 * uniforms.band_set.choppiness * waves.shift;
    return SurfacePoint(wb_waves_normal(waves, uniforms.band_set.choppiness), waves.variance * mix(1.0, gust * gust, 0.5), foam, rest);
}

fn flipbook_surface(at: Footprint, gust: f32) -> SurfacePoint {
    let weights: vec2f = copy_weights(at.place);
    var sum: vec4f = cascade_slopes(large_slope_map, 0, at, weights);
    for (var copy: i32 = 0; copy < 2; copy++) {
        sum += vec4f(slopes(detail_map, uniforms.detail[copy], at, gust).xyz, 0.0);
    }
    if CASCADES > 1 {
        sum += cascade_slopes(medium_slope_map, 1, at, weights);
    }
    if CASCADES > 2 {
        sum += cascade_slopes(small_slope_map, 2, at, weights);
    }
    return SurfacePoint(normalize(vec3f(-sum.x, 1.0, -sum.y)), sum.z * mix(1.0, gust * gust, 0.7), clamp(sum.w, 0.0, 1.0), at.place);
}

fn from_above(position: vec3f, normal: vec3f, to_eye: vec3f, variance: f32, sea_bed: vec4f) -> vec3f {
    let seen: vec3f = wb_visible_normal(normal, to_eye, variance);
    var upward: vec3f = reflect(-to_eye, seen);
    upward.y = abs(upward.y);
    let mirror: vec3f = mix(sky(upward, 2), clear_sky(upward), 0.45);
    if view.show == SHOW_REFLECTION {
        return mirror;
    }
    var body: vec3f = 0.46 * vec3f(1.0, 1.15, 0.9) * deep_color(0.0) * (0.55 + 0.45 * normal.y * normal.y + 0.7 * dot(normal.xz, view.sun.xz));
    body += 0.22 * sea_bed.rgb * wb_transmittance(uniforms.color, 4.0 * sea_bed.a / uniforms.visibility);
    body += 0.4 * wb_crest_scattering(position.y / uniforms.reach, normal, to_eye, view.sun) * view.sunlight * uniforms.color * vec3f(1.5, 1.7, 1.0);
    return mix(body, mirror, wb_fresnel(max(dot(seen, to_eye), 0.08))) + 0.3 * view.sunlight * wb_sun_glint(normal, to_eye, view.sun, 0.8 * variance + 0.0002);
}

// Snell's window: the whole sky in a cone overhead, and outside it the deep, reflected.
fn from_below(position: vec3f, normal: vec3f, to_eye: vec3f, downward: vec3f, sea_bed: vec4f) -> vec3f {
    let mirror: vec3f = mix(fog_color(position.y, downward), sea_bed.rgb, wb_transmittance(uniforms.color, 2.0 * sea_bed.a / uniforms.visibility));
    let out: vec3f = refract(-to_eye, -normal, WATER_INDEX);
    if dot(out, out) == 0.0 || view.show == SHOW_REFLECTION {
        return mirror;
    }
    let sun: f32 = pow(max(dot(out, view.sun), 0.0), 150.0);
    return mix(1.5 * sky(out, 3) + 3.0 * sun * view.sunlight, mirror, wb_fresnel(dot(out, normal)));
}

// The light from the mesh at this depth, and its distance. `slope` is the depth's change for a pixel right and down.
fn lit_water(pixel: vec2f, depth: f32, slope: vec2f) -> vec4f {
    let eye_offset: vec3f = ray_through(pixel) * view.near / depth;
    let position: vec3f = view.eye + eye_offset;
    let across: vec3f = (2.0 * view.near * view.right / view.width - eye_offset * slope.x) / depth;
    let down: vec3f = (-2.0 * view.near * view.up / view.height - eye_offset * slope.y) / depth;
    let at: Footprint = Footprint(position.xz, across.xz, down.xz);
    let distance: f32 = length(eye_offset);
    let to_eye: vec3f = -eye_offset / distance;
    // Gusts roughen some patches and leave others slick.
    let gust: f32 = mix(1.0, 0.35 + 1.3 * fbm(0.25 * noise_cells(uniforms.patches, at.place), 2), uniforms.variety);
    var surface: SurfacePoint;
    if CASCADES == 0 {
        surface = endless_surface(at, gust);
    } else {
        surface = flipbook_surface(at, gust);
    }
    let normal: vec3f = surface.normal;
    if view.show == SHOW_NORMALS {
        return vec4f(normal_color(normal), 0.0);
    }
    let foam: f32 = foam_opacity(surface.foam, noise_cells(uniforms.grain, surface.rest), wb_footprint(at.across, at.down), 4.0) * f32(view.show == SHOW_FINAL);
    let white: vec3f = 0.8 * (skylight() + 0.6 * view.sunlight * max(dot(normal, view.sun), 0.1));
    // The floor is seen through the surface from above, and mirrored in it from below.
    let is_under: bool = submersion(pixel) > 0.0;
    var downward: vec3f = select(refract(-to_eye, normal, 1.0 / WATER_INDEX), reflect(-to_eye, normal), is_under);
    downward.y = -abs(downward.y);
    let sea_bed: vec4f = sea_floor(position, downward, length(at.across) + 0.2);
    if is_under {
        return vec4f(mix(from_below(position, normal, to_eye, downward, sea_bed), 0.3 * white, foam), min(distance, FAR));
    }
    var color: vec3f = from_above(position, normal, to_eye, surface.variance, sea_bed);
    // Bubbles under the foam turn the water milky.
    color = mix(color + 1.2 * surface.foam * deep_color(0.0), white, foam);
    return vec4f(with_haze(color, -to_eye, distance / 5000.0), min(distance, FAR));
}

// What no wave covers: the sky, or from under water the floor.
fn background(pixel: vec2f) -> vec4f {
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
    if is_outside(id.xy, textureDimensions(pass_output)) {
        return;
    }
    let pixel: vec2f = vec2f(id.xy) + 0.5;
    let slope: vec2f = vec2f(depth_step(pixel, vec2f(1.0, 0.0)), depth_step(pixel, vec2f(0.0, 1.0)));
    var left: vec4f = vec4f(textureLoad(depths, id.xy, 0), textureLoad(depths, id.xy, 1), textureLoad(depths, id.xy, 2), textureLoad(depths, id.xy, 3));
    var sum: vec4f = vec4f(0.0);
    if any(left == vec4f(0.0)) {
        sum = coverage(left == vec4f(0.0)) * background(pixel);
    }
    while any(left > vec4f(0.0)) {
        let nearest: f32 = max(max(left.x, left.y), max(left.z, left.w));
        let same: vec4f = vec4f((left > vec4f(0.0)) & (left >= vec4f(0.998 * nearest - 1.5 * (abs(slope.x) + abs(slope.y)))));
        let count: f32 = dot(same, vec4f(1.0));
        sum += 0.25 * count * lit_water(pixel, dot(same, left) / count, slope);
        left *= 1.0 - same;
    }
    textureStore(pass_output, id.xy, sum);
}

// The fog's colour along a ray from this height: it darkens with the depth that the ray reaches.
fn fog_color(start: f32, direction: vec3f) -> vec3f {
    return deep_color(-start - 0.5 * uniforms.visibility * min(direction.y, 0.0)) * vec3f(1.0, 1.35, 1.1) * (1.15 + 1.1 * max(direction.y, 0.0));
}

// The caustics as they hang in the water, summed along a ray.
fn light_shafts(direction: vec3f, distance: f32, pixel: vec2f) -> f32 {
    const STEPS: i32 = 10;
    let jitter: f32 = fract(52.98 * fract(dot(pixel, vec2f(0.0671, 0.00584))));
    var sum: f32 = 0.0;
    for (var step: i32 = 0; step < STEPS; step++) {
        let point: vec3f = view.eye + direction * min(distance, 7.0) * (f32(step) + jitter) / f32(STEPS);
        let level: f32 = log2(f32(textureDimensions(caustics).x) / 12.0);
        sum += sample_level(caustics, uniforms.caustics[1], point.xz - wb_caustics_slant(view.sun) * point.y, max(level, 0.0)).g;
    }
    return max(1.0 + 0.9 * uniforms.caustics[1].weight * (sum / f32(STEPS) - 1.0), 0.0);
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
        let fog: vec3f = fog_color(view.eye.y, direction) * light_shafts(direction, scene.a, pixel);
        color = mix(fog, color, wb_transmittance(uniforms.color, 2.0 * (scene.a + 0.6) / uniforms.visibility));
    }
    // The meniscus on the lens: a dark lip of water, with a bright thread along it.
    let width: f32 = max(view.height / 170.0, 2.0);
    color = mix(color, 0.6 * deep_color(0.0), 0.9 * smoothstep(1.6 * width, 0.6 * width, to_edge));
    color = mix(color, 0.8 * daylight(), 0.55 * smoothstep(0.45 * width, 0.1 * width, to_edge));
    return tone_mapped(color, pixel);
}

@compute @workgroup_size(GROUP, GROUP)
fn present(@builtin(global_invocation_id) id: vec3u) {
    if !is_outside(id.xy, textureDimensions(output)) {
        textureStore(output, id.xy, shown(vec2f(id.xy) + 0.5));
    }
}
