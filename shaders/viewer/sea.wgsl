
// Places are relative to the point of the rest level that lies under the eye.

struct Uniforms {
    // The coordinates of the floor's noise.
    grain: Placement,
    depth: f32,
    summit: f32,
    level_range: vec2f,
    terrain: vec4f,
}

// Metres between the mesh's vertices.
fn spacing_at(place: vec2f) -> f32 {
    return 0.03 * max(length(place) - 3.0 * view.near, 0.0);
}

// The offset of the water that is above a place, for the mesh and the mask alike.
fn offset_above(place: vec2f, steps: i32) -> vec3f {
    return wb_offset_above(wb_to_node(place), spacing_at(place), select(0, steps, SHIFTS));
}

fn height(place: vec2f) -> f32 {
    return offset_above(place, 6).y;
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
    if abs(point.y) < 2.0 * water.reach + view.near {
        depth += height(point.xz);
    }
    textureStore(pass_output, id.xy, vec4f(clamp(depth * pixels_a_metre, -1000.0, 1000.0)));
}

fn submersion(pixel: vec2f) -> f32 {
    return textureLoad(mask, on_screen(pixel), 0).r;
}

// Displacement gathers the vertices at the crests, where they are needed; near the eye there are plenty already.
@vertex
fn lift(@location(0) corner: vec3f) -> @builtin(position) vec4f {
    let rest: vec2f = corner.xz;
    let place: vec2f = rest + offset_above(rest, 0).xz * smoothstep(0.0, 8.0 * water.reach, length(rest) - 3.0 * view.near);
    let offset: vec3f = offset_above(place, 6);
    return view.clip_from_world * vec4f(place.x, wb_with_film(wb_to_node(place) - offset.xz, offset, spacing_at(place)).y, place.y, 1.0);
}

// What lies behind the water, and its distance: the floor or a terrain, or the sky.
@compute @workgroup_size(GROUP, GROUP)
fn sea_bed(@builtin(global_invocation_id) id: vec3u) {
    if is_outside(id.xy, textureDimensions(pass_output)) {
        return;
    }
    let direction: vec3f = normalize(ray_through(vec2f(id.xy) + 0.5));
    if uniforms.terrain.z > 0.0 {
        textureStore(pass_output, id.xy, seen_terrain(direction, uniforms.summit));
        return;
    }
    let distance: f32 = min(max(view.eye.y + uniforms.depth, 0.05) / max(-direction.y, 1e-6), FAR);
    var light: vec3f;
    if distance < FAR {
        let cells: vec2f = 64.0 * (uniforms.grain.origin + to_tile_space(uniforms.grain, view.eye.xz + distance * direction.xz));
        let blur: f32 = length(pixel_steps(distance * direction, vec3f(0.0, 1.0, 0.0))[1]);
        let ripples: f32 = sin(2.0 * PI * (2.0 * cells.x + cells.y) + 14.0 * noise(0.5 * cells)) * smoothstep(0.2, 0.03, blur);
        let weed: f32 = 0.85 * smoothstep(0.57, 0.66, fbm(0.25 * cells, 5));
        light = mix(vec3f(0.52, 0.45, 0.3) * (1.0 + 0.13 * ripples), vec3f(0.07, 0.12, 0.06), weed) * daylight();
    } else {
        light = sky_with_sun(direction);
    }
    textureStore(pass_output, id.xy, vec4f(light, distance));
}

// The light from the mesh at this depth. `slope` is the depth's change for a pixel right and down.
fn lit_water(pixel: vec2f, depth: f32, slope: vec2f) -> vec3f {
    let place: vec3f = ray_through(pixel) * view.near / depth;
    let across: vec3f = (2.0 * view.near * view.right / view.width - place * slope.x) / depth;
    let down: vec3f = (-2.0 * view.near * view.up / view.height - place * slope.y) / depth;
    let rest: vec2f = place.xz - offset_above(place.xz, 3).xz;
    let inputs: wb_Fragment = fragment_at(pixel, vec3f(rest.x, -view.eye.y, rest.y), place, mat2x3f(across, down), submersion(pixel) <= 0.0);
    let shading: wb_Shading = wb_shade(wb_Camera(view.eye), inputs);
    if shading.opacity == 0.0 || wb_is_land(rest) || length(place) > backdrop_at(screen_uv(pixel)).a {
        return background(pixel);
    }
    // Rough water blurs the clouds.
    let upward: vec3f = reflect(-inputs.to_eye, shading.normal);
    let reflected: vec3f = mix(sky(upward, 2), clear_sky(upward), 0.45);
    if view.show == SHOW_NORMALS {
        return normal_color(shading.facet.xyz);
    }
    if view.show == SHOW_REFLECTION {
        return reflected;
    }
    return with_haze(lit(shading, inputs.to_eye, reflected, 1.0), -inputs.to_eye, f32(inputs.is_front) * length(place) / 5000.0);
}

// What no wave covers: the sky or the land, or from under water the floor.
fn background(pixel: vec2f) -> vec3f {
    if view.show == SHOW_NORMALS {
        return vec3f(0.0);
    }
    let near: vec3f = view.near * ray_through(pixel);
    if submersion(pixel) > 0.0 {
        return lit(wb_through_fog(wb_Camera(view.eye), fragment_at(pixel, near, near, mat2x3f(), true)), -normalize(near), vec3f(0.0), 1.0);
    }
    let land: vec4f = backdrop_at(screen_uv(pixel));
    if uniforms.terrain.z > 0.0 && land.a < 0.99 * FAR {
        return with_haze(land.rgb, normalize(near), land.a / 5000.0);
    }
    return sky_with_sun(normalize(near));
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
fn shade(@builtin(global_invocation_id) id: vec3u) {
    if is_outside(id.xy, textureDimensions(pass_output)) {
        return;
    }
    let pixel: vec2f = vec2f(id.xy) + 0.5;
    let slope: vec2f = vec2f(depth_step(pixel, vec2f(1.0, 0.0)), depth_step(pixel, vec2f(0.0, 1.0)));
    var left: vec4f = vec4f(textureLoad(depths, id.xy, 0), textureLoad(depths, id.xy, 1), textureLoad(depths, id.xy, 2), textureLoad(depths, id.xy, 3));
    var sum: vec3f = vec3f(0.0);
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
    textureStore(pass_output, id.xy, vec4f(sum, 1.0));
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
    // The meniscus on the lens: a dark lip of water, with a bright thread along it.
    let width: f32 = max(view.height / 170.0, 2.0);
    var color: vec3f = mix(scene.rgb, 0.6 * wb_medium_under(vec3f(0.0)).color * daylight(), 0.9 * smoothstep(1.6 * width, 0.6 * width, to_edge));
    color = mix(color, 0.8 * daylight(), 0.55 * smoothstep(0.45 * width, 0.1 * width, to_edge));
    return tone_mapped(color, pixel);
}

@compute @workgroup_size(GROUP, GROUP)
fn present(@builtin(global_invocation_id) id: vec3u) {
    if !is_outside(id.xy, textureDimensions(output)) {
        textureStore(output, id.xy, shown(vec2f(id.xy) + 0.5));
    }
}
