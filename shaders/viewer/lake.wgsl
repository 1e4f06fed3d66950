
struct Uniforms {
    tide: f32, radius: f32, level_at_eye: f32, body: u32,
    level_range: vec2f, has_skybox: u32,
}

@group(0) @binding(32) var skybox_map: texture_2d_array<f32>;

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
    let start: vec3f = vec3f(view.eye.x, 2.0 * water.level - view.eye.y, view.eye.z);
    let flip: vec3f = vec3f(1.0, -1.0, 1.0);
    let ids: vec4u = samples_at(mirror_visibility, id.xy, start, flip);
    let inside: vec4<bool> = ids != vec4u(0u);
    let pixel: vec2f = (vec2f(id.xy) + 0.5) * vec2f(view.width, view.height) / vec2f(textureDimensions(pass_output));
    let light: vec3f = land_in(ids, inside, start, flip * ray_through(pixel)).rgb;
    let cover: f32 = coverage(inside) - coverage(empty(ids, inside));
    textureStore(pass_output, id.xy, select(vec4f(0.0, 0.0, 0.0, -1.0), vec4f(light, cover) / max(coverage(inside), 0.25), any(inside)));
}

fn skybox(direction: vec3f) -> vec3f {
    if uniforms.has_skybox == 0u {
        return sky(direction, 4);
    }
    let uv: vec2f = vec2f(0.5 + atan2(direction.x, -direction.z) / (2.0 * PI), clamp(acos(direction.y) / PI, 0.002, 0.998));
    return textureSampleLevel(skybox_map, repeating, uv, 0, 0.0).rgb;
}

// The multiple of a ray at which it meets the surface. Unless that is level, it is found by halving, between the highest
// water and the bed.
fn surface_hit(ray: vec3f, bed_distance: f32) -> f32 {
    let ends: vec2f = clamp((water.level + uniforms.level_range - view.eye.y) / ray.y, vec2f(view.near), vec2f(FAR));
    if uniforms.level_range.x == uniforms.level_range.y {
        return ends.x;
    }
    var span: vec2f = vec2f(min(ends.x, ends.y), min(max(ends.x, ends.y), bed_distance / length(ray)));
    for (var halving: i32 = 0; halving < 14; halving++) {
        let middle: f32 = 0.5 * (span.x + span.y);
        let point: vec3f = view.eye + middle * ray;
        let is_under: bool = point.y < wb_water_level(point.xz) + wb_water_offset(point.xz, 0.01 * middle).y;
        span = select(vec2f(middle, span.y), vec2f(span.x, middle), is_under);
    }
    return span.y;
}

fn lit_water(pixel: vec2f) -> vec3f {
    let ray: vec3f = ray_through(pixel);
    let place: vec3f = ray * surface_hit(ray, textureLoad(backdrop, vec2i(pixel), 0).a);
    let position: vec3f = view.eye + place;
    let level: f32 = wb_water_level(position.xz);
    let slope: vec2f = (vec2f(wb_water_level(position.xz + vec2f(0.1, 0.0)), wb_water_level(position.xz + vec2f(0.0, 0.1))) - level) / 0.1;
    let steps: mat2x3f = pixel_steps(place, normalize(vec3f(-slope.x, 1.0, -slope.y)));
    let inputs: wb_Fragment = fragment_at(pixel, vec3f(place.x, level - view.eye.y, place.z), place, steps, view.eye.y > uniforms.level_at_eye);
    let shading: wb_Shading = wb_shade(wb_Camera(view.eye), inputs);
    let sky: vec3f = skybox(reflect(-inputs.to_eye, shading.normal));
    if view.show == SHOW_NORMALS {
        return normal_color(shading.facet.xyz);
    }
    if view.show == SHOW_REFLECTION {
        return mix(sky, mirrored.rgb, mirrored.a);
    }
    // The normal shifts the shadows as it does the reflection, by the body's distortion.
    return lit(shading, inputs.to_eye, sky, sun_visibility(position + 1.5 * water.body[4].x * vec3f(shading.facet.x, 0.0, shading.facet.z)));
}

@compute @workgroup_size(GROUP, GROUP)
fn shade(@builtin(global_invocation_id) id: vec3u) {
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
