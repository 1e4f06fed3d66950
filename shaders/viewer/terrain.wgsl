
// A terrain, found by marching a ray over its heights. Places are as in sea.wgsl.

// Its colour, and its height over the sea. For an inland water, this slot holds that one's depth.
@group(0) @binding(32) var terrain_map: texture_2d_array<f32>;

fn terrain_at(place: vec2f) -> vec4f {
    return textureSampleLevel(terrain_map, clamped, 0.5 + 0.5 * (place - uniforms.terrain.xy) / uniforms.terrain.zw, 0, 0.0);
}

// Metres along a ray from the eye at which it enters and leaves a rectangle, from its middle and half of its size.
fn over_rectangle(direction: vec3f, middle: vec2f, half: vec2f) -> vec2f {
    let way: vec2f = select(direction.xz, vec2f(1e-6), abs(direction.xz) < vec2f(1e-6));
    let enters: vec2f = (middle - view.eye.xz - sign(way) * half) / way;
    let leaves: vec2f = (middle - view.eye.xz + sign(way) * half) / way;
    return vec2f(max(max(enters.x, enters.y), 0.0), min(leaves.x, leaves.y));
}

// Metres along a ray from the eye to the ground, or FAR.
fn to_terrain(direction: vec3f, summit: f32) -> f32 {
    let span: vec2f = over_rectangle(direction, uniforms.terrain.xy, uniforms.terrain.zw);
    var distance: f32 = max(span.x, (view.eye.y - summit) / max(-direction.y, 1e-6));
    var before: vec2f = vec2f(distance, 0.0);
    for (var step: i32 = 0; step < 400 && distance < span.y; step++) {
        let place: vec3f = view.eye + distance * direction;
        let above: f32 = place.y - terrain_at(place.xz).a;
        if above <= 0.0 {
            return mix(before.x, distance, before.y / max(before.y - above, 1e-6));
        }
        before = vec2f(distance, above);
        distance += max(0.6 * above, 0.05 + 0.012 * distance);
    }
    return FAR;
}

// The light along a ray, and its distance.
fn seen_terrain(direction: vec3f, summit: f32) -> vec4f {
    let distance: f32 = to_terrain(direction, summit);
    if distance >= FAR {
        return vec4f(sky_with_sun(direction), FAR);
    }
    let place: vec2f = view.eye.xz + distance * direction.xz;
    let stride: vec2f = vec2f(2.0 * uniforms.terrain.z / f32(textureDimensions(terrain_map).x), 0.0);
    let fall: vec2f = vec2f(terrain_at(place - stride).a - terrain_at(place + stride).a, terrain_at(place - stride.yx).a - terrain_at(place + stride.yx).a);
    let normal: vec3f = normalize(vec3f(fall.x, 2.0 * stride.x, fall.y));
    let light: vec3f = 0.5 * view.sunlight * max(dot(normal, view.sun), 0.0) + (0.6 + 0.4 * normal.y) * skylight();
    return vec4f(terrain_at(place).rgb * light, distance);
}

// Metres along a ray to an inland water's surface, which goes on under its banks, or FAR.
fn to_inland_water(direction: vec3f, ground: f32) -> f32 {
    const STEPS: f32 = 48.0;
    // The outer texels are land, or the margin of a tile.
    let inside: vec2f = 1.0 - 4.0 / vec2f(textureDimensions(field_map));
    let over: vec2f = over_rectangle(direction, water.origin.xz + water.bounds.xy, water.bounds.zw * inside);
    let levels: vec2f = (water.level + uniforms.level_range + vec2f(-0.01, 0.01) - view.eye.y) / select(direction.y, 1e-6, abs(direction.y) < 1e-6);
    // The terrain's heights are coarser than the water is deep.
    let span: vec2f = vec2f(max(over.x, min(levels.x, levels.y)), min(min(over.y, max(levels.x, levels.y)), 1.02 * ground + 0.5 / max(-direction.y, 0.05)));
    var before: vec2f = vec2f(span.x, -1.0);
    for (var step: f32 = 0.0; step <= STEPS && span.x < span.y; step += 1.0) {
        let distance: f32 = mix(span.x, span.y, step / STEPS);
        let place: vec3f = view.eye + distance * direction;
        let above: f32 = place.y - wb_water_level(place.xz);
        if above <= 0.0 {
            return select(FAR, mix(before.x, distance, before.y / max(before.y - above, 1e-6)), before.y > 0.0);
        }
        before = vec2f(distance, above);
    }
    return FAR;
}

// Draws a lake, a river or one tile of streams over the picture.
@compute @workgroup_size(GROUP, GROUP)
fn inland(@builtin(global_invocation_id) id: vec3u) {
    if is_outside(id.xy, textureDimensions(pass_output)) || submersion(vec2f(id.xy) + 0.5) > 0.0 {
        return;
    }
    let pixel: vec2f = vec2f(id.xy) + 0.5;
    let direction: vec3f = normalize(ray_through(pixel));
    let distance: f32 = to_inland_water(direction, backdrop_at(screen_uv(pixel)).a);
    let place: vec3f = distance * direction;
    let position: vec2f = wb_to_node(view.eye.xz + place.xz);
    if distance >= FAR || wb_body_field(position).z <= 0.0 || abs(view.eye.y + place.y - wb_water_level(view.eye.xz + place.xz)) > 5.0 {
        return;
    }
    known_bed = distance + textureSampleLevel(terrain_map, clamped, wb_body_uv(position), 0, 0.0).r / max(-direction.y, 0.1);
    let inputs: wb_Fragment = fragment_at(pixel, place, place, pixel_steps(place, vec3f(0.0, 1.0, 0.0)), true);
    let shading: wb_Shading = wb_shade(wb_Camera(view.eye), inputs);
    let reflected: vec3f = sky(reflect(direction, shading.normal), 2);
    if shading.opacity > 0.0 {
        let light: vec3f = with_haze(lit(shading, -direction, reflected, 1.0), direction, distance / 5000.0);
        let stage: vec3f = select(reflected, normal_color(shading.facet.xyz), view.show == SHOW_NORMALS);
        textureStore(pass_output, id.xy, vec4f(select(light, stage, view.show == SHOW_NORMALS || view.show == SHOW_REFLECTION), 1.0));
    }
}
