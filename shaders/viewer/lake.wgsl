
struct Uniforms {
    normals: array<Placement, 2>,
    caustics: array<Placement, 2>,
    shore: Placement,
    color: vec3f, opacity: f32,
    level: f32, tide: f32, distortion: f32, specularity: f32,
    foam: f32, foam_width: f32, foam_phase: f32, shadows: f32,
    has_skybox: u32, radius: f32, level_at_eye: f32, body: u32,
    level_range: vec2f, flow_time: f32,
}

@group(0) @binding(2) var first_normal_map: texture_2d_array<f32>;
@group(0) @binding(3) var second_normal_map: texture_2d_array<f32>;
// The flow (xy), the metres to the shore (z) and the foam (w).
@group(0) @binding(4) var field_map: texture_2d_array<f32>;
@group(0) @binding(5) var skybox_map: texture_2d_array<f32>;
@group(0) @binding(6) var level_map: texture_2d_array<f32>;

// What lies under the water. Where there is no water, the distance is 0.
@compute @workgroup_size(GROUP, GROUP)
fn lake_bed(@builtin(global_invocation_id) id: vec3u) {
    if is_outside(id.xy, textureDimensions(pass_output)) {
        return;
    }
    let seen: u32 = water_id_near(id.xy);
    textureStore(pass_output, id.xy, scenery_in(vec4u(seen), vec4<bool>(seen > TRIANGLE), vec2f(id.xy) + 0.5));
}

// The mirrored land and its cover, or -1 outside the stencil.
@compute @workgroup_size(GROUP, GROUP)
fn mirror(@builtin(global_invocation_id) id: vec3u) {
    if is_outside(id.xy, textureDimensions(pass_output)) {
        return;
    }
    let start: vec3f = vec3f(view.eye.x, 2.0 * uniforms.level - view.eye.y, view.eye.z);
    let flip: vec3f = vec3f(1.0, -1.0, 1.0);
    let ids: vec4u = samples_at(mirror_visibility, id.xy, start, flip);
    let inside: vec4<bool> = ids != vec4u(0u);
    let pixel: vec2f = (vec2f(id.xy) + 0.5) * vec2f(view.width, view.height) / vec2f(textureDimensions(pass_output));
    let light: vec3f = land_in(ids, inside, start, flip * ray_through(pixel)).rgb;
    let cover: f32 = coverage(inside) - coverage(empty(ids, inside));
    textureStore(pass_output, id.xy, select(vec4f(0.0, 0.0, 0.0, -1.0), vec4f(light, cover) / max(coverage(inside), 0.25), any(inside)));
}

// The share of the ripples and lace that the flow carries.
fn moving_share(flow: vec2f) -> f32 {
    return smoothstep(0.01, 0.12, length(flow));
}

// A normal map, as it scrolls on still water and as the flow carries it.
fn ripples(map: texture_2d_array<f32>, placement: Placement, at: Footprint, flow: vec2f, phase: f32) -> vec3f {
    let still: vec3f = sample_filtered(map, placement, at).xyz;
    var tilt: vec2f = sqrt(1.0 - moving_share(flow)) * still.xy;
    let mip: f32 = log2(max(wb_footprint(at.across, at.down) * length(placement.basis.xy) * f32(textureDimensions(map).x), 1.0));
    for (var copy: i32 = 0; copy < 2 && moving_share(flow) > 0.0; copy++) {
        let carried: vec3f = wb_flow_copy(to_tile_space(placement, at.place), to_tile_space(placement, flow), phase, f32(copy));
        let gain: f32 = sqrt(moving_share(flow)) * carried.z * (1.0 + 0.4 * min(length(flow), 2.0));
        tilt += gain * textureSampleLevel(map, repeating, carried.xy, placement.layers.x, mip).xy;
    }
    return vec3f(tilt, still.z);
}

// The mean of the two maps' normals, each rotated as its map is.
fn wave_normal(at: Footprint, flow: vec2f) -> vec3f {
    let phase: f32 = wb_flow_phase(at.place, uniforms.flow_time);
    let first: vec3f = ripples(first_normal_map, uniforms.normals[0], at, flow, phase);
    let second: vec3f = ripples(second_normal_map, uniforms.normals[1], at, flow, phase + 0.25);
    let level: vec2f = rotated(uniforms.normals[0], vec2f(first.x, -first.y)) + rotated(uniforms.normals[1], vec2f(second.x, -second.y));
    return normalize(vec3f(level.x, max(first.z + second.z, 0.01), level.y));
}

fn skybox(direction: vec3f) -> vec3f {
    if uniforms.has_skybox == 0u {
        return sky(direction, 4);
    }
    let uv: vec2f = vec2f(0.5 + atan2(direction.x, -direction.z) / (2.0 * PI), clamp(acos(direction.y) / PI, 0.002, 0.998));
    return textureSampleLevel(skybox_map, repeating, uv, 0, 0.0).rgb;
}

// Folding at the screen's edges, and falling back outside the stencil, keep the clear colour from ever showing.
fn reflected(uv: vec2f, shift: vec2f, direction: vec3f) -> vec3f {
    var scene: vec4f = textureSampleLevel(reflection, clamped, 1.0 - abs(1.0 - abs(uv + shift)), 0.0);
    if scene.a < 0.0 {
        scene = textureSampleLevel(reflection, clamped, uv, 0.0);
    }
    return scene.rgb + (1.0 - max(scene.a, 0.0)) * skybox(direction);
}

// What lies behind the water. A shifted sample that is nearer than the water stands in front of it, and is refused.
fn refracted(uv: vec2f, shift: vec2f, distance: f32) -> vec4f {
    let size: vec2f = vec2f(view.width, view.height);
    let straight: vec4f = textureLoad(backdrop, vec2i(uv * size), 0);
    let pixel: vec2f = clamp((uv + shift * min(0.6 * (straight.a - distance), 1.0)) * size, vec2f(0.5), size - 0.5);
    let bent: vec4f = textureLoad(backdrop, vec2i(pixel), 0);
    return select(bent, straight, bent.a < distance);
}

// Waves that rise at `foam_width` from the nearest edge, roll straight at it and fade, and a fringe around all that
// stands in the water.
fn shore_foam(place: vec2f, field: vec4f, depth: f32, offset: vec2f, footprint: f32) -> f32 {
    let out: f32 = field.z / uniforms.foam_width;
    let along: f32 = noise(0.35 * place);
    let wave: f32 = wb_shore_waves(out, uniforms.foam_phase + 0.75 * along) * smoothstep(0.15, 0.6, noise(0.6 * place + 9.0));
    let fringe: f32 = smoothstep(0.12, 0.0, depth);
    let moving: f32 = moving_share(field.xy);
    let coverage: f32 = min(field.w + uniforms.foam * max(1.7 * wave * (1.0 - moving), 1.15 * fringe * (1.0 - 0.5 * moving)), 1.0);
    var opacity: f32 = (1.0 - moving) * foam_opacity(coverage, place + 0.4 * offset, footprint, 2.5);
    for (var copy: i32 = 0; copy < 2 && moving > 0.0; copy++) {
        let carried: vec3f = wb_flow_copy(place / 2.5, field.xy / 2.5, wb_flow_phase(place, uniforms.flow_time), f32(copy));
        opacity += moving * carried.z * carried.z * foam_opacity(coverage, 2.5 * carried.xy, footprint, 2.5);
    }
    return opacity;
}

// The multiple of a ray at which it meets the surface. A river's is found by halving, between its highest level and its bed.
fn surface_hit(ray: vec3f, bed_distance: f32) -> f32 {
    let ends: vec2f = clamp((uniforms.level + uniforms.level_range - view.eye.y) / ray.y, vec2f(view.near), vec2f(FAR));
    if uniforms.level_range.x == uniforms.level_range.y {
        return ends.x;
    }
    var span: vec2f = vec2f(min(ends.x, ends.y), min(max(ends.x, ends.y), bed_distance / length(ray)));
    for (var halving: i32 = 0; halving < 14; halving++) {
        let middle: f32 = 0.5 * (span.x + span.y);
        let point: vec3f = view.eye + middle * ray;
        let is_under: bool = point.y < uniforms.level + sample_level(level_map, uniforms.shore, point.xz, 0.0).r;
        span = select(vec2f(middle, span.y), vec2f(span.x, middle), is_under);
    }
    return span.y;
}

fn lit_water(pixel: vec2f) -> vec3f {
    let ray: vec3f = ray_through(pixel);
    let eye_offset: vec3f = ray * surface_hit(ray, textureLoad(backdrop, vec2i(pixel), 0).a);
    let position: vec3f = view.eye + eye_offset;
    let field: vec4f = sample_level(field_map, uniforms.shore, position.xz, 0.0);
    let distance: f32 = length(eye_offset);
    let to_eye: vec3f = -eye_offset / distance;
    let uv: vec2f = screen_uv(pixel);
    let steps: mat2x3f = pixel_steps(eye_offset, vec3f(0.0, 1.0, 0.0));
    let normal: vec3f = wave_normal(Footprint(position.xz, steps[0].xz, steps[1].xz), field.xy);
    if view.show == SHOW_NORMALS {
        return normal_color(normal);
    }

    // One offset serves the reflection, the shadow, the skybox and the bed.
    let offset: vec2f = normal.xz * uniforms.distortion;
    let sideways: vec2f = normalize(view.right.xz);
    let shift: vec2f = vec2f(0.5 * dot(offset, sideways), dot(offset, vec2f(-sideways.y, sideways.x))) * 6.0 / (distance + 6.0);
    var upward: vec3f = reflect(-to_eye, normalize(vec3f(offset.x, 1.0, offset.y)));
    upward.y = abs(upward.y);
    // The mirror lies at a river's mouth, so upstream only the sky is reflected.
    let rise: f32 = select(0.0, abs(position.y - uniforms.level), uniforms.level_range.x < uniforms.level_range.y);
    let mirrored: vec3f = mix(reflected(uv, shift, upward), 0.7 * skybox(upward), smoothstep(0.2, 1.0, rise));
    let sun: f32 = mix(1.0, sun_visibility(position + 5.0 * vec3f(offset.x, 0.0, offset.y)), uniforms.shadows);

    let behind: vec4f = refracted(uv, 0.6 * shift, distance);
    let path: f32 = max(behind.a - distance, 0.0);
    let depth: f32 = path * abs(to_eye.y);
    // Light comes down to the bed, and back along the view ray, which refraction shortens.
    let lengths: f32 = (depth + 0.4 * path) * 0.55 * uniforms.opacity / max(1.0 - uniforms.opacity, 1e-4);
    let clear: vec3f = wb_transmittance(uniforms.color, lengths);
    let diffuse: vec3f = uniforms.color * (skylight() + 0.55 * sun * view.sunlight * max(dot(normal, view.sun), 0.0));
    let body: vec3f = behind.rgb * clear + diffuse * (1.0 - exp(-lengths));

    let reflectance: f32 = mix(0.06, 1.0, wb_fresnel(dot(normalize(vec3f(0.6, 1.0, 0.6) * normal), to_eye))) * smoothstep(0.0, 0.04, depth);
    var color: vec3f = mix(body, mirrored, reflectance) + uniforms.specularity * sun * 0.3 * view.sunlight * wb_sun_glint(normal, to_eye, view.sun, 0.0003 + 0.00001 * distance);
    let fringe_depth: f32 = (textureLoad(backdrop, vec2i(pixel), 0).a - distance) * abs(to_eye.y);
    color = mix(color, 0.75 * (skylight() + 0.6 * sun * view.sun.y * view.sunlight), shore_foam(position.xz, field, fringe_depth, normal.xz, wb_footprint(steps[0].xz, steps[1].xz)));
    return select(color, mirrored, view.show == SHOW_REFLECTION);
}

@compute @workgroup_size(GROUP, GROUP)
fn water(@builtin(global_invocation_id) id: vec3u) {
    if !is_outside(id.xy, textureDimensions(pass_output)) && water_id_near(id.xy) >> 24u == uniforms.body {
        textureStore(pass_output, id.xy, vec4f(lit_water(vec2f(id.xy) + 0.5), 1.0));
    }
}

@compute @workgroup_size(GROUP, GROUP)
fn present(@builtin(global_invocation_id) id: vec3u) {
    if is_outside(id.xy, textureDimensions(output)) {
        return;
    }
    let pixel: vec2f = vec2f(id.xy) + 0.5;
    let ids: vec4u = samples_at(visibility, id.xy, view.eye, vec3f(1.0));
    let dry: vec4<bool> = ids <= vec4u(TRIANGLE);
    var color: vec3f = vec3f(0.0);
    if !all(dry) {
        color = textureLoad(picture, id.xy, 0).rgb * (1.0 - coverage(dry));
    }
    if view.show == SHOW_MASK {
        color = vec3f(f32(view.eye.y + view.near * ray_through(pixel).y < uniforms.level_at_eye));
    } else if view.show != SHOW_NORMALS {
        color = tone_mapped(color + scenery_in(ids, dry, pixel).rgb, pixel).rgb;
    }
    textureStore(output, id.xy, vec4f(color, 1.0));
}
