
// A coast's terrain, found by marching a ray over its heights. Places are as in sea.wgsl.

// Its colour, and its height over the sea.
@group(0) @binding(32) var terrain_map: texture_2d_array<f32>;

fn terrain_at(place: vec2f) -> vec4f {
    return textureSampleLevel(terrain_map, clamped, 0.5 + 0.5 * (wb_to_node(place) - water.body[1].xy) / water.body[1].zw, 0, 0.0);
}

// Metres along a ray from the eye to the ground, or FAR.
fn to_terrain(direction: vec3f, summit: f32) -> f32 {
    let to_middle: vec2f = water.body[1].xy - wb_to_node(view.eye.xz);
    let way: vec2f = select(direction.xz, vec2f(1e-6), abs(direction.xz) < vec2f(1e-6));
    let enters: vec2f = (to_middle - sign(way) * water.body[1].zw) / way;
    let leaves: vec2f = (to_middle + sign(way) * water.body[1].zw) / way;
    var distance: f32 = max(max(enters.x, enters.y), max((view.eye.y - summit) / max(-direction.y, 1e-6), 0.0));
    var before: vec2f = vec2f(distance, 0.0);
    for (var step: i32 = 0; step < 400 && distance < min(leaves.x, leaves.y); step++) {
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
    let stride: vec2f = vec2f(2.0 * water.body[1].z / f32(textureDimensions(terrain_map).x), 0.0);
    let fall: vec2f = vec2f(terrain_at(place - stride).a - terrain_at(place + stride).a, terrain_at(place - stride.yx).a - terrain_at(place + stride.yx).a);
    let normal: vec3f = normalize(vec3f(fall.x, 2.0 * stride.x, fall.y));
    let light: vec3f = 0.5 * view.sunlight * max(dot(normal, view.sun), 0.0) + (0.6 + 0.4 * normal.y) * skylight();
    return vec4f(terrain_at(place).rgb * light, distance);
}
