
struct Own {
    normals: array<Look, 2>,
    caustics: array<Look, 2>,
    shore: Look,
    color: vec3f, opacity: f32,
    level: f32, tide: f32, distortion: f32, specularity: f32,
    foam: f32, foam_width: f32, foam_phase: f32, shadows: f32,
    has_skybox: u32, radius: f32, level_at_eye: f32,
}

struct Placed {
    @builtin(position) pixel: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) color: vec4f,
    @location(3) @interpolate(flat) water_level: f32,
}

@vertex
fn place(vertex: Vertex) -> Placed {
    let clip: vec4f = view.clip_from_world * vec4f(vertex.position, 1.0);
    return Placed(clip, vertex.position, vertex.normal, vec4f(vertex.color.rgb, vertex.glow), vertex.water_level + own.tide);
}

// The share of the sun that reaches a place.
fn sunshine(position: vec3f) -> f32 {
    let clip: vec3f = (view.shadow_from_world * vec4f(position, 1.0)).xyz;
    let uv: vec2f = vec2f(0.5, -0.5) * clip.xy + 0.5;
    var sum: f32 = 0.0;
    for (var tap: i32 = 0; tap < 9; tap++) {
        let step: vec2f = vec2f(f32(tap % 3 - 1), f32(tap / 3 - 1)) / 2048.0;
        sum += textureSampleCompareLevel(shadow_map, comparing, uv + step, clip.z - 0.0004);
    }
    return mix(sum / 9.0, 1.0, smoothstep(0.9, 1.0, max(abs(clip.x), abs(clip.y))));
}

fn lit_land(in: Placed) -> vec3f {
    let normal: vec3f = normalize(in.normal);
    let submerged: f32 = in.water_level - in.position.y;
    let light_path: vec3f = refract(-view.sun, vec3f(0.0, 1.0, 0.0), 1.0 / WATER_INDEX);
    let entry: Footprint = footprint_of(in.position.xz + light_path.xz / light_path.y * clamp(submerged, 0.0, 100.0));
    let distance: f32 = length(in.position - view.eye);

    // Lifting the look-up off the surface by a few texels keeps it from shadowing itself.
    var sun: vec3f = view.sunlight * max(dot(normal, view.sun), 0.0) * sunshine(in.position + normal * own.radius / 500.0);
    if submerged > 0.0 {
        sun *= mix(vec3f(1.0), caustic_light(own.caustics, entry), smoothstep(0.0, 0.5, submerged));
    }
    let ambient: vec3f = mix(vec3f(0.16, 0.17, 0.1) * daylight(), skylight(), 0.55 + 0.45 * normal.y);
    let grain: f32 = mix(fractal(2.5 * (in.position.xz + in.position.y), 4), 0.5, smoothstep(15.0, 90.0, distance));
    let wet: f32 = 1.0 - 0.3 * smoothstep(-0.12, -0.03, submerged);
    let color: vec3f = in.color.rgb * (0.65 + 0.7 * grain) * wet * (0.85 * sun + 1.15 * ambient);
    return mix(hazed(color, (in.position - view.eye) / distance, distance / (16.0 * own.radius)), 2.0 * in.color.rgb, in.color.a);
}

@fragment
fn land(in: Placed) -> @location(0) vec4f {
    return vec4f(lit_land(in), min(length(in.position - view.eye), FAR));
}

@fragment
fn backdrop_sky(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return vec4f(sky_with_sun(normalize(ray_through(pixel.xy))), FAR);
}

// Drawn with the stencil: this body shows here, and nothing is reflected in it yet.
@fragment
fn nothing_yet() -> @location(0) vec4f {
    return vec4f(0.0);
}

@fragment
fn mirrored_land(in: Placed) -> @location(0) vec4f {
    let color: vec3f = lit_land(in);
    if in.position.y < own.level {
        discard;
    }
    return vec4f(color, 1.0);
}

// The mean of the two maps' normals, each turned as its map is.
fn wave_normal(at: Footprint) -> vec3f {
    let first: vec3f = filtered(map_0, own.normals[0], at).xyz;
    let second: vec3f = filtered(map_1, own.normals[1], at).xyz;
    let level: vec2f = turned(own.normals[0], vec2f(first.x, -first.y)) + turned(own.normals[1], vec2f(second.x, -second.y));
    return normalize(vec3f(level.x, max(first.z + second.z, 0.01), level.y));
}

fn skybox(direction: vec3f) -> vec3f {
    if own.has_skybox == 0u {
        return sky(direction, 4);
    }
    let uv: vec2f = vec2f(0.5 + atan2(direction.x, -direction.z) / (2.0 * PI), clamp(acos(direction.y) / PI, 0.002, 0.998));
    return textureSampleLevel(map_3, repeating, uv, 0, 0.0).rgb;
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
    // At an anti-aliased edge the distance is a mean, so the neighbours have a say too.
    var nearest: f32 = FAR;
    for (var tap: i32 = 0; tap < 4; tap++) {
        let step: vec2f = vec2f(f32(tap & 1), f32(tap >> 1u)) * 3.0 - 1.5;
        nearest = min(nearest, textureLoad(backdrop, vec2i(clamp(pixel + step, vec2f(0.5), size - 0.5)), 0).a);
    }
    let bent: vec4f = textureLoad(backdrop, vec2i(pixel), 0);
    return select(bent, straight, min(bent.a, nearest) < distance);
}

// Waves that rise at `foam_width` from the nearest edge, roll straight at it and fade, and a fringe around all that
// stands in the water.
fn shore_foam(place: vec2f, depth: f32, offset: vec2f) -> f32 {
    let out: f32 = at_level(map_2, own.shore, place, 0.0).r / own.foam_width;
    let along: f32 = noise(0.35 * place);
    let behind_crest: f32 = fract(2.0 * (out + own.foam_phase) + 1.5 * along);
    let wave: f32 = smoothstep(0.0, 0.06, behind_crest) * exp(-3.5 * behind_crest) * smoothstep(1.0, 0.45, out) * smoothstep(0.15, 0.6, noise(0.6 * place + 9.0));
    let fringe: f32 = smoothstep(0.07, 0.0, depth);
    let bubbles: f32 = fractal(7.0 * place + 6.0 * offset, 3);
    return own.foam * smoothstep(0.0, 0.45, max(1.7 * wave, 0.9 * fringe) - 0.85 * bubbles);
}

@fragment
fn water(in: Placed) -> @location(0) vec4f {
    let position: vec3f = vec3f(in.position.x, own.level, in.position.z);
    let distance: f32 = length(view.eye - position);
    let to_eye: vec3f = (view.eye - position) / distance;
    let uv: vec2f = screen_uv(in.pixel.xy);
    let normal: vec3f = wave_normal(footprint_of(position.xz));

    // One offset serves the reflection, the shadow, the skybox and the bed.
    let offset: vec2f = normal.xz * own.distortion;
    let sideways: vec2f = normalize(view.right.xz);
    let shift: vec2f = vec2f(0.5 * dot(offset, sideways), dot(offset, vec2f(-sideways.y, sideways.x))) * 6.0 / (distance + 6.0);
    var upward: vec3f = reflect(-to_eye, normalize(vec3f(offset.x, 1.0, offset.y)));
    upward.y = abs(upward.y);
    let mirror: vec3f = reflected(uv, shift, upward);
    let sun: f32 = mix(1.0, sunshine(position + 5.0 * vec3f(offset.x, 0.0, offset.y)), own.shadows);

    let bed: vec4f = refracted(uv, 0.6 * shift, distance);
    let path: f32 = max(bed.a - distance, 0.0);
    let depth: f32 = path * abs(to_eye.y);
    // Light comes down to the bed, and back along the view ray, which refraction shortens.
    let lengths: f32 = (depth + 0.4 * path) * 0.55 * own.opacity / max(1.0 - own.opacity, 1e-4);
    let clear: vec3f = transmitted(own.color, lengths);
    let diffuse: vec3f = own.color * (skylight() + 0.55 * sun * view.sunlight * max(dot(normal, view.sun), 0.0));
    let body: vec3f = bed.rgb * clear + diffuse * (1.0 - exp(-lengths));

    let reflectance: f32 = mix(0.06, 1.0, fresnel(dot(normalize(vec3f(0.6, 1.0, 0.6) * normal), to_eye))) * smoothstep(0.0, 0.04, depth);
    var color: vec3f = mix(body, mirror, reflectance) + own.specularity * sun * 0.3 * glitter(normal, to_eye, 0.0003 + 0.00001 * distance);
    let fringe_depth: f32 = (textureLoad(backdrop, vec2i(in.pixel.xy), 0).a - distance) * abs(to_eye.y);
    color = mix(color, 0.75 * (skylight() + 0.6 * sun * view.sun.y * view.sunlight), shore_foam(position.xz, fringe_depth, normal.xz));
    color = select(color, mirror, view.show == SHOW_REFLECTION);
    // A negative distance marks a colour that is to be shown as it is.
    return select(vec4f(color, distance), vec4f(normal_color(normal), -1.0), view.show == SHOW_NORMALS);
}

@fragment
fn present(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let scene: vec4f = textureLoad(picture, vec2i(pixel.xy), 0);
    if view.show == SHOW_MASK {
        return vec4f(vec3f(f32(view.eye.y + view.near * ray_through(pixel.xy).y < own.level_at_eye)), 1.0);
    }
    if view.show == SHOW_NORMALS {
        return vec4f(scene.rgb * f32(scene.a < 0.0), 1.0);
    }
    return developed(scene.rgb, pixel.xy);
}
