// A lake or river, as in bodies.glsl and reflection.glsl of shaders/material, which explain `water.body`.

fn wb_body_position(position: vec2f) -> vec2f {
    return wb_rotate(position - water.placement.xy, water.placement.zw * vec2f(1.0, -1.0));
}

// The flow along the world's axes (xy), the metres to the shore (z) and the foam (w).
fn wb_body_field(position: vec2f) -> vec4f {
    let field = textureSampleLevel(field_map, map_sampler, 0.5 + 0.5 * wb_body_position(position) / water.extent.xy, 0.0);
    return vec4f(wb_rotate(field.xy, water.placement.zw), field.zw);
}

// What to multiply the colour (rgb) and the clarity (w) by.
fn wb_body_medium(position: vec2f) -> vec4f {
    var own = water.body[0];
    for (var index = 4; index < 8; index += 2) {
        let end = water.body[index];
        own = mix(water.body[index + 1], own, smoothstep(end.z, end.w, distance(wb_body_position(position), end.xy)));
    }
    return own;
}

fn wb_moving(flow: vec2f) -> f32 {
    return smoothstep(0.01, 0.12, length(flow));
}

fn wb_ripple_slope(map: texture_2d_array<f32>, uv: vec2f, footprint: f32) -> vec2f {
    let normal = wb_decode_normal(wb_play(map, WB_NORMAL, uv * water.tile, 0.0, footprint).xy, water.green);
    return -normal.xz / normal.y;
}

// One normal map's slope (xy) and its lost variance (z).
fn wb_ripples(map: texture_2d_array<f32>, position: vec2f, flow: vec2f, footprint: f32, ripples: vec4f, phase: f32) -> vec3f {
    let uv = wb_rotate(position, ripples.xy);
    let scaled = footprint * length(ripples.xy) * water.tile.x;
    let moving = wb_moving(flow);
    var slope = sqrt(1.0 - moving) * wb_ripple_slope(map, uv - vec2f(0.0, fract(ripples.z * water.time / 3600.0)), scaled);
    for (var copy = 0; copy < 2 && moving > 0.0; copy++) {
        let carried = wb_flow_copy(uv, wb_rotate(flow, ripples.xy), phase, f32(copy));
        slope += sqrt(moving) * carried.z * wb_ripple_slope(map, carried.xy, scaled);
    }
    let variance = wb_mip_variance(wb_tile_gradients(scaled), vec2f(textureDimensions(map)), water.fine_variance, water.coarse_variance);
    return vec3f(wb_rotate(slope, normalize(ripples.xy) * vec2f(1.0, -1.0)), variance);
}

fn wb_body_surface(position: vec2f, footprint: f32) -> wb_Surface {
    let field = wb_body_field(position);
    let phase = wb_flow_phase(position, water.time);
    var sum = wb_ripples(normal_map, position, field.xy, footprint, water.body[1], phase);
    sum += wb_ripples(second_normal_map, position, field.xy, footprint, water.body[2], phase + 0.25);
    let gain = water.wave_height * (0.3 + 0.22 * min(length(field.xy), 2.0) + 0.5 * field.w);
    let uneven = wb_flow_phase(1.7 * position, 0.0);
    let rolling = wb_shore_waves(field.z / water.body[3].y, fract(water.body[3].z * water.time / 3600.0) + 0.3 * uneven);
    let foam = field.w + 1.5 * water.body[3].x * rolling * smoothstep(-0.6, 0.4, uneven) * (1.0 - wb_moving(field.xy));
    return wb_Surface(normalize(vec3f(-gain * sum.x, 1.0, -gain * sum.y)), gain * gain * sum.z, foam);
}

fn wb_body_lace(position: vec2f, metres: f32, tiles: f32) -> f32 {
    let flow = wb_body_field(position).xy;
    let gradients = vec4f(tiles, 0.0, 0.0, tiles);
    let carried = wb_flow_sample(lace_map, map_sampler, position / metres, flow / metres, wb_flow_phase(position, water.time), gradients).r;
    return 0.5 + sqrt(1.0 - wb_moving(flow)) * (wb_lace(position / metres, tiles) - 0.5) + sqrt(wb_moving(flow)) * (carried - 0.5);
}

fn wb_is_behind_scene(point: vec3f) -> bool {
    return length(wb_scene_place(clamp(wb_project(point), vec2f(0.001), vec2f(0.999)))) < length(point);
}

// The light (rgb) that comes to a place from a direction, and how sure that is (a).
fn wb_reflected_scene(place: vec3f, direction: vec3f) -> vec4f {
    var before = 0.0;
    var beyond = 0.15 + 0.01 * length(place);
    for (var index = 0; index < 22 && all(abs(wb_project(place + beyond * direction) - 0.5) < vec2f(0.56, 0.5)); index++) {
        if wb_is_behind_scene(place + beyond * direction) {
            var far = beyond;
            for (var halving = 0; halving < 5; halving++) {
                let middle = 0.5 * (before + far);
                let is_behind = wb_is_behind_scene(place + middle * direction);
                far = select(far, middle, is_behind);
                before = select(middle, before, is_behind);
            }
            let uv = clamp(wb_project(place + far * direction), vec2f(0.001), vec2f(0.999));
            let found = wb_scene_place(uv) - place;
            if dot(found, direction) > 0.5 * far && found.y > -0.02 {
                return vec4f(wb_scene_color(wb_pixel_at(uv)), 1.0 - smoothstep(0.42, 0.5, abs(uv.y - 0.5)));
            }
        }
        before = beyond;
        beyond *= 1.4;
    }
    return vec4f(0.0);
}
