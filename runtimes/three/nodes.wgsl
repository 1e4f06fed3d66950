// What the material needs from a node material, and its two stages. nodes.glsl has the same.
// node_program.js puts the value of each of the bake's macros in its place.

const wb_foam_settings = WATER_FOAM_SETTINGS;
const wb_fine_variance = WATER_FINE_VARIANCE;
const wb_coarse_variance = WATER_COARSE_VARIANCE;
const wb_normal_size = WATER_NORMAL_SIZE;
const wb_tile = WATER_TILE;
const wb_query_texel: f32 = WATER_QUERY_TEXEL;
const wb_choppiness: f32 = WATER_CHOPPINESS;
const wb_band_count: i32 = WATER_BAND_COUNT;
const wb_peak_band: i32 = WATER_PEAK_BAND;
const wb_caustics_band: i32 = WATER_CAUSTICS_BAND;

var<private> wb_view: mat3x3f;
var<private> wb_projection: mat4x4f;
var<private> wb_inverse_projection: mat4x4f;
var<private> wb_eye: vec3f;
var<private> wb_moved: wb_Vertex;
var<private> wb_place: vec3f;
var<private> wb_shading: wb_Shading;

fn wb_features() -> i32 {
    return WATER_FEATURES | select(0, 128, WATER_IS_LOW);
}

fn wb_sun() -> vec4f {
    return vec4f(wb_sunlight.xyz, wb_sun_share(wb_sunlight.w, wb_sunlight.xyz));
}

fn wb_read_map(map: i32, P: vec2f, I: i32, G: vec4f) -> vec4f {
    switch map {
        case 0: { return vec4f(WATER_BAND_HEIGHT(P, I, G), 0.0, 0.0); }
        case 1: { return WATER_BAND_SLOPE(P, I, G); }
        case 7: { return vec4f(WATER_LACE(P, G)); }
        case 8: { return WATER_FIELD(P); }
        default: { return WATER_LEVEL(P); }
    }
}

fn wb_play_map(map: i32, P: vec2f, T: f32, G: vec4f) -> vec3f {
    switch map {
        case 2: { return WATER_OFFSET(P, T, G); }
        case 3: { return WATER_NORMAL(P, T, G).xzy * vec3f(1.0, -1.0, 1.0); }
        case 4: { return WATER_SECOND_NORMAL(P, T, G).xzy * vec3f(1.0, -1.0, 1.0); }
        case 5: { return vec3f(WATER_FOAM(P, T, G)); }
        default: { return WATER_CAUSTICS(P, T, G); }
    }
}

fn wb_mirror(uv: vec2f, place: vec3f, direction: vec3f) -> vec4f {
    let seen = textureSampleLevel(wb_mirror_map, wb_mirror_map_sampler, uv, 0.0);
    return vec4f(seen.rgb / max(seen.a, 0.01), seen.a);
}

fn wb_look(view: mat4x4f, projection: mat4x4f, inverse_projection: mat4x4f, eye: vec3f) -> vec3f {
    wb_view = mat3x3f(view[0].xyz, view[1].xyz, view[2].xyz);
    wb_projection = projection;
    wb_inverse_projection = inverse_projection;
    wb_eye = eye;
    return eye;
}

fn wb_from_clip(clip: vec3f) -> vec3f {
    let seen = wb_inverse_projection * vec4f(clip, 1.0);
    return seen.xyz / seen.w;
}

fn wb_move(eye: vec3f, position: vec3f) -> vec3f {
    wb_moved = wb_vertex(position, wb_eye, vec3f(0.0, 0.0, -wb_projection[3][3]) * wb_view);
    return wb_moved.place;
}

fn wb_move_quad(eye: vec3f, corner: vec3f) -> vec3f {
    wb_moved = wb_Vertex(vec3f(wb_water_height(wb_eye.xz)), wb_from_clip(vec3f(corner.xy, wb_depth_range.z)) * wb_view);
    return wb_moved.place;
}

fn wb_clip(clip: vec4f) -> vec4f {
    return wb_to_horizon(wb_projection * vec4f(wb_view * wb_moved.place, 1.0), wb_projection[3], wb_depth_range.w);
}

fn wb_project(camera: wb_Camera, place: vec3f) -> vec2f {
    let clip = wb_projection * vec4f(wb_view * place, 1.0);
    return 0.5 + vec2f(0.5, -0.5) * clip.xy / max(clip.w, 0.01);
}

fn wb_to_eye() -> vec3f {
    return select(-normalize(wb_place), vec3f(0.0, 0.0, 1.0) * wb_view, wb_projection[3][3] == 1.0);
}

fn wb_unproject(uv: vec2f, depths: texture_depth_2d) -> vec3f {
    let size = vec2f(textureDimensions(depths));
    let depth = textureLoad(depths, vec2i(clamp(uv * size, vec2f(0.0), size - 1.0)), 0);
    var seen = wb_from_clip(vec3f(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, depth));
    if wb_log_range.x > 0.0 {
        seen *= wb_log_range.x * pow(wb_log_range.y / wb_log_range.x, depth) / -seen.z;
    }
    let sky = select(1e6 * normalize(seen), vec3f(seen.xy, -1e6), wb_projection[3][3] == 1.0);
    return select(seen, sky, depth == wb_depth_range.w) * wb_view;
}

fn wb_scene_place(camera: wb_Camera, uv: vec2f) -> vec3f {
    if WATER_IS_LOW {
        return wb_floor_behind(wb_eye, wb_place, -wb_to_eye());
    }
    return wb_unproject(uv, wb_depth_buffer);
}

fn wb_scene_light(camera: wb_Camera, uv: vec2f) -> vec3f {
    return textureSampleLevel(wb_screen, wb_screen_sampler, uv, 0.0).rgb;
}

fn wb_air(camera: wb_Camera, place: vec3f) -> vec4f {
    return vec4f(0.0, 0.0, 0.0, 1.0);
}

fn wb_shade_surface(eye: vec3f, at_rest: vec3f, place: vec3f, is_front: bool) -> bool {
    wb_place = place;
    let camera = wb_Camera(wb_eye);
    let uv = wb_project(camera, place);
    let inputs = wb_fragment(camera, uv, at_rest, place, wb_to_eye(), is_front);
    wb_shading = wb_shade(camera, inputs);
    if !WATER_IS_LOW && wb_has_transparent {
        let layer = textureSampleLevel(wb_transparent, wb_transparent_sampler, uv, 0.0);
        wb_shading = wb_with_transparent(wb_shading, camera, inputs, layer, wb_unproject(uv, wb_transparent_depth));
    }
    wb_shading = wb_with_meniscus(wb_shading, 1.0 - max(wb_near, 0.0) / max(-(wb_view * place).z, 1e-6));
    return wb_shading.opacity > 0.0;
}

fn wb_shade_quad(eye: vec3f, at_rest: vec3f, place: vec3f, is_veil: bool) -> bool {
    wb_place = place;
    let camera = wb_Camera(wb_eye);
    let inputs = wb_quad_fragment(camera, wb_project(camera, place), place);
    wb_shading = wb_through_fog(camera, inputs);
    if is_veil {
        let layer = textureSampleLevel(wb_transparent, wb_transparent_sampler, inputs.uv, 0.0);
        wb_shading.opacity = wb_veil_over_layer(camera, inputs, wb_shading, layer, wb_unproject(inputs.uv, wb_transparent_depth));
    }
    return wb_may_be_submerged(wb_eye, at_rest.y, length(place)) && wb_is_submerged(camera, inputs, at_rest.y);
}

fn wb_view_normal() -> vec3f {
    return wb_view * wb_shading.normal;
}

fn wb_shadow_position() -> vec3f {
    return wb_eye + wb_shadowed_place(wb_shading, wb_place);
}

fn wb_lit(direction: vec3f, color: vec3f) -> vec3f {
    return wb_shadowed_light(wb_shading, direction * wb_view, wb_to_eye(), color / 3.1415927, wb_sunlight.w);
}
