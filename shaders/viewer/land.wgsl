
// The light on the lake's land, found by a ray to the triangle that the visibility buffer names.

// The share of the sun that reaches a place.
fn sun_visibility(position: vec3f) -> f32 {
    let clip: vec3f = (view.shadow_from_world * vec4f(position, 1.0)).xyz;
    let uv: vec2f = vec2f(0.5, -0.5) * clip.xy + 0.5;
    var sum: f32 = 0.0;
    for (var tap: i32 = 0; tap < 9; tap++) {
        let step: vec2f = vec2f(f32(tap % 3 - 1), f32(tap / 3 - 1)) / 2048.0;
        sum += textureSampleCompareLevel(shadow_map, comparing, uv + step, clip.z - 0.0004);
    }
    return mix(sum / 9.0, 1.0, smoothstep(0.9, 1.0, max(abs(clip.x), abs(clip.y))));
}

// The point of a triangle that a ray meets, or one on its edge if the ray passes just beside it.
fn point_on(triangle: u32, start: vec3f, ray: vec3f) -> MeshVertex {
    let a: MeshVertex = vertices[triangle];
    let b: MeshVertex = vertices[a.others.x];
    let c: MeshVertex = vertices[a.others.y];
    let edges: mat2x3f = mat2x3f(b.position - a.position, c.position - a.position);
    let swept: vec2f = cross(ray, start - a.position) * edges;
    let area: f32 = dot(ray, cross(edges[0], edges[1]));
    let areas: vec3f = vec3f(area - swept.y + swept.x, swept.y, -swept.x) * sign(area);
    var weights: vec3f = max(areas, vec3f(1e-20));
    weights /= weights.x + weights.y + weights.z;
    return MeshVertex(
        mat3x3f(a.position, b.position, c.position) * weights,
        max(max(a.water_level, b.water_level), c.water_level) + uniforms.tide,
        normalize(mat3x3f(a.normal, b.normal, c.normal) * weights),
        a.glow,
        mat3x4f(a.color, b.color, c.color) * weights,
        a.others,
    );
}

// The light from a triangle, and its distance.
fn lit_land(triangle: u32, start: vec3f, ray: vec3f) -> vec4f {
    let at: MeshVertex = point_on(triangle, start, ray);
    let submerged: f32 = at.water_level - at.position.y;
    let distance: f32 = length(at.position - start);

    // Lifting the look-up off the surface by a few texels keeps it from shadowing itself.
    let sun: vec3f = view.sunlight * max(dot(at.normal, view.sun), 0.0) * sun_visibility(at.position + at.normal * uniforms.radius / 500.0);
    let ambient: vec3f = mix(vec3f(0.16, 0.17, 0.1) * daylight(), skylight(), 0.55 + 0.45 * at.normal.y);
    let grain: f32 = mix(fbm(2.5 * (at.position.xz + at.position.y), 4), 0.5, smoothstep(15.0, 90.0, distance));
    let wet: f32 = 1.0 - 0.3 * smoothstep(-0.12, -0.03, submerged);
    let color: vec3f = at.color.rgb * (0.65 + 0.7 * grain) * wet * (0.85 * sun + 1.15 * ambient);
    return vec4f(mix(with_haze(color, normalize(ray), distance / (16.0 * uniforms.radius)), 2.0 * at.color.rgb, at.glow), min(distance, FAR));
}

// The land's light and distance in some of a pixel's samples, each weighted by its share. A triangle is lit once.
fn land_in(ids: vec4u, wanted: vec4<bool>, start: vec3f, ray: vec3f) -> vec4f {
    var left: vec4u = select(vec4u(0u), ids & vec4u(TRIANGLE), wanted);
    var sum: vec4f = vec4f(0.0);
    while any(left != vec4u(0u)) {
        let triangle: u32 = max_id(left);
        let same: vec4<bool> = left == vec4u(triangle);
        sum += coverage(same) * lit_land(triangle, start, ray);
        left = select(left, vec4u(0u), same);
    }
    return sum;
}

// Those of the samples that show no land.
fn empty(ids: vec4u, wanted: vec4<bool>) -> vec4<bool> {
    return wanted & ((ids & vec4u(TRIANGLE)) == vec4u(0u));
}

// Like `land_in`, from the eye and with the sky.
fn scenery_in(ids: vec4u, wanted: vec4<bool>, pixel: vec2f) -> vec4f {
    let ray: vec3f = ray_through(pixel);
    var sum: vec4f = land_in(ids, wanted, view.eye, ray);
    if any(empty(ids, wanted)) {
        sum += coverage(empty(ids, wanted)) * vec4f(sky_with_sun(normalize(ray)), FAR);
    }
    return sum;
}
