// What the material needs from Bevy, and its two stages. Bevy adds ambient light, lamps, the environment and fog.

// `Playback` in material.rs. The arrays are by the number of a map.
struct Playback {
    scales: array<vec4f, 7>,
    offsets: array<vec4f, 7>,
    // A flipbook's duration and frames, and whether it loops and cross-fades.
    clock: vec4f,
    // The features (x), a bit for each map that has one channel (y), 1 for the quad that shows the view from under water (z),
    // and the coat (w).
    features: vec4i,
}

@group(3) @binding(1) var<uniform> playback: Playback;
@group(3) @binding(2) var bands_or_foam: texture_2d_array<f32>;
@group(3) @binding(3) var shape_map: texture_2d_array<f32>;
@group(3) @binding(4) var normal_map: texture_2d_array<f32>;
@group(3) @binding(5) var second_normal_or_foam: texture_2d_array<f32>;
@group(3) @binding(6) var caustics_map: texture_2d_array<f32>;
@group(3) @binding(7) var lace_map: texture_2d<f32>;
@group(3) @binding(8) var map_sampler: sampler;
@group(3) @binding(9) var field_map: texture_2d<f32>;
@group(3) @binding(10) var level_map: texture_2d<f32>;
@group(3) @binding(11) var mirror_map: texture_2d<f32>;

const VEIL: i32 = 3;

var<private> found_sun: vec4f;
var<private> sun_index: u32;
var<private> surface_place: vec3f;

fn wb_features() -> i32 {
    return playback.features.x;
}

fn wb_sun() -> vec4f {
    return found_sun;
}

// The one sampler repeats, so a body's map is read no nearer its edge than half a texel.
fn read_clamped(map: texture_2d<f32>, uv: vec2f) -> vec4f {
    let margin = 0.5 / vec2f(textureDimensions(map));
    return textureSampleLevel(map, map_sampler, clamp(uv, margin, 1.0 - margin), 0.0);
}

// A band's gradients are the same along both axes, and a GPU reads a given mip level sooner.
fn read_band(uv: vec2f, layer: i32, gradients: vec4f) -> vec4f {
    let size = vec2f(textureDimensions(bands_or_foam));
    return textureSampleLevel(bands_or_foam, map_sampler, uv, layer, log2(max(max(size.x, size.y) * gradients.x, 1.0)));
}

fn wb_read_map(map: i32, uv: vec2f, layer: i32, gradients: vec4f) -> vec4f {
    // With both bands and foam, the foam takes the second normal map's binding, and the first map stands in for that.
    let has_both = water.band_count > 0 && playback.scales[5].x != 0.0;
    var texel: vec4f;
    switch map {
        case 0: { texel = read_band(uv, water.band_count + layer, gradients); }
        case 1: { texel = read_band(uv, layer, gradients); }
        case 2: { texel = wb_read_array(shape_map, map_sampler, uv, layer, gradients); }
        case 3: { texel = wb_read_array(normal_map, map_sampler, uv, layer, gradients); }
        case 4, 5: {
            if has_both == (map == 5) {
                texel = wb_read_array(second_normal_or_foam, map_sampler, uv, layer, gradients);
            } else if map == 5 {
                texel = wb_read_array(bands_or_foam, map_sampler, uv, layer, gradients);
            } else {
                texel = wb_read_array(normal_map, map_sampler, uv, layer, gradients);
            }
        }
        case 6: { texel = wb_read_array(caustics_map, map_sampler, uv, layer, gradients); }
        case 7: { return wb_read_2d(lace_map, map_sampler, uv, gradients); }
        case 8: { return read_clamped(field_map, uv); }
        default: { return read_clamped(level_map, uv); }
    }
    return playback.offsets[map] + playback.scales[map] * texel;
}

fn wb_play_map(map: i32, position: vec2f, seconds: f32, gradients: vec4f) -> vec3f {
    let frames = wb_frame_blend(seconds, playback.clock.x, playback.clock.y, playback.clock.z, playback.clock.w);
    var value = wb_read_map(map, position / water.tile, i32(frames.x), gradients).xyz;
    if playback.clock.y > 1.0 {
        value = mix(value, wb_read_map(map, position / water.tile, i32(frames.y), gradients).xyz, frames.z);
    }
    // One channel is a height or a grey.
    return select(value, value.xxx * select(vec3f(1.0), vec3f(0.0, 1.0, 0.0), map == 2), ((playback.features.y >> u32(map)) & 1) == 1);
}

fn wb_mirror(uv: vec2f, place: vec3f, direction: vec3f) -> vec4f {
    let seen = read_clamped(mirror_map, uv);
    return vec4f(seen.rgb / max(seen.a, 0.01), seen.a);
}

fn clip_of(place: vec3f) -> vec4f {
    return view.clip_from_view * vec4f((view.view_from_world * vec4f(place, 0.0)).xyz, 1.0);
}

fn wb_project(camera: wb_Camera, place: vec3f) -> vec2f {
    let clip = clip_of(place);
    return 0.5 + vec2f(0.5, -0.5) * clip.xy / max(clip.w, 0.01);
}

fn pixel_at(uv: vec2f) -> vec2f {
    return view.viewport.xy + clamp(uv * view.viewport.zw, vec2f(0.5), view.viewport.zw - 0.5);
}

// The depth at a pixel's centre, on either side of which the first and the last of four samples lie. A sample that is missing is 0.
fn centred(first: f32, last: f32) -> f32 {
    return select(first, 0.5 * (first + last), min(first, last) > 0.0);
}

fn unproject(uv: vec2f, depth: f32) -> vec3f {
    let seen = view.view_from_clip * vec4f(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, depth, 1.0);
    return (view.world_from_view * vec4f(seen.xyz / seen.w, 0.0)).xyz;
}

fn wb_scene_place(camera: wb_Camera, uv: vec2f) -> vec3f {
    let depth = scene_depth(pixel_at(uv));
    if depth < 0.0 {
        return wb_floor_behind(camera.position, surface_place, normalize(unproject(uv, 0.5) - unproject(uv, 1.0)));
    }
    // The sky is far, wherever the far plane is.
    let near = unproject(uv, 1.0);
    return select(near + 1e6 * normalize(unproject(uv, 0.5) - near), unproject(uv, max(depth, 1e-9)), depth > 0.0);
}

fn wb_scene_light(camera: wb_Camera, uv: vec2f) -> vec3f {
    return scene_color(pixel_at(uv));
}

fn wb_air(camera: wb_Camera, place: vec3f) -> vec4f {
    let added = fogged(vec3f(0.0), camera.position + place);
    return vec4f(added, fogged(vec3f(1.0), camera.position + place).g - added.g);
}

// A directional light's colour on a white surface, after exposure.
fn sunlight(index: u32) -> vec3f {
    return lights.directional_lights[index].color.rgb * view.exposure / 3.1415927;
}

fn find_sun() {
    found_sun = vec4f(0.0, 1.0, 0.0, 0.0);
    for (var index = 0u; index < lights.n_directional_lights; index++) {
        let direction = lights.directional_lights[index].direction_to_light;
        let sun = vec4f(direction, wb_sun_share(sunlight(index).g, direction));
        sun_index = select(sun_index, index, sun.w > found_sun.w);
        found_sun = select(found_sun, sun, sun.w > found_sun.w);
    }
}

// The share of a directional light that reaches a place.
fn visibility_at(index: u32, place: vec3f, pixel: vec2f) -> f32 {
    if (lights.directional_lights[index].flags & DIRECTIONAL_LIGHT_FLAGS_SHADOWS_ENABLED_BIT) == 0u {
        return 1.0;
    }
    return fetch_directional_shadow(index, vec4f(view.world_position + place, 1.0), vec3f(0.0, 1.0, 0.0), (view.view_from_world * vec4f(place, 0.0)).z, pixel);
}

fn lit(shading: wb_Shading, clip: vec4f, place: vec3f, to_eye: vec3f) -> vec4f {
    var pbr = pbr_input_new();
    pbr.material.base_color = vec4f(shading.albedo, 1.0);
    pbr.material.perceptual_roughness = shading.roughness;
    // Water reflects 2% head on.
    pbr.material.reflectance = vec3f(0.354);
    pbr.material.flags |= u32(shading.air) * STANDARD_MATERIAL_FLAGS_FOG_ENABLED_BIT;
    pbr.specular_occlusion = shading.reflectance;
    pbr.frag_coord = clip;
    pbr.world_position = vec4f(view.world_position + place, 1.0);
    pbr.world_normal = vec3f(0.0, 1.0, 0.0);
    pbr.N = shading.normal;
    pbr.V = to_eye;
    pbr.is_orthographic = view.clip_from_view[3].w == 1.0;
    // Bevy has no way to leave out its directional lights. So they are taken away again: they alone light a point that
    // is occluded from the environment and far from any lamp.
    var apart = pbr;
    apart.diffuse_occlusion = vec3f(0.0);
    apart.specular_occlusion = 0.0;
    apart.world_position.x += 1e4;
    var color = shading.emission + max(apply_pbr_lighting(pbr).rgb - apply_pbr_lighting(apart).rgb, vec3f(0.0));
    color += shading.caustics * visibility_at(sun_index, shading.bed, clip.xy);
    for (var index = 0u; index < lights.n_directional_lights; index++) {
        let visibility = visibility_at(index, place, clip.xy);
        let to_light = lights.directional_lights[index].direction_to_light;
        color += sunlight(index) * wb_direct_light(shading.albedo, shading.facet, shading.lighting, shading.glow, to_light, to_eye, visibility, 1.0);
    }
    return main_pass_post_lighting_processing(pbr, vec4f(color, shading.opacity));
}

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) at_rest: vec3f,
    @location(1) place: vec3f,
}

// The quad's `at_rest` holds the surface's height.
@vertex
fn vertex(@location(0) position: vec3f) -> Varyings {
    // The mirror's own camera leaves the water out.
    let eye = water.mirror_view[0];
    if water.mirror_view[1].z > 0.0 && distance(view.world_position - water.origin.xyz, vec3f(eye.x, 2.0 * eye.w - eye.y, eye.z)) < 0.05 {
        return Varyings();
    }
    if playback.features.z == 1 {
        let height = wb_water_height(view.world_position.xz);
        let corner = wb_quad_corner(position.xy, view.world_position, height, length(unproject(vec2f(0.0), 1.0)), 1.0);
        return Varyings(corner, vec3f(height), unproject(0.5 + vec2f(0.5, -0.5) * position.xy, 1.0));
    }
    let moved = wb_vertex(position, view.world_position, -view.clip_from_view[3].w * view.world_from_view[2].xyz);
    return Varyings(wb_to_horizon(clip_of(moved.place), view.clip_from_view[3], 0.0), moved.at_rest, moved.place);
}

@fragment
fn fragment(in: Varyings, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    find_sun();
    surface_place = in.place;
    let camera = wb_Camera(view.world_position);
    let to_eye = select(-normalize(in.place), view.world_from_view[2].xyz, view.clip_from_view[3].w == 1.0);
    // A mirrored water turns its triangles over.
    let is_mirrored = water.axes.x * water.axes.w < water.axes.y * water.axes.z;
    let inputs = wb_fragment(camera, (in.clip.xy - view.viewport.xy) / view.viewport.zw, in.at_rest, in.place, to_eye, is_front != is_mirrored);
    var shading: wb_Shading;
    var place = in.place;
    var is_hidden: bool;
    var to_thing: f32;
    if playback.features.z == 1 {
        shading = wb_through_fog(camera, inputs);
        // It is lit far away, where no lamp reaches. With no depth it would hide all that is near.
        place.x += 1e4;
        is_hidden = scene_depth(in.clip.xy) < 0.0 || !wb_is_submerged(camera, inputs, in.at_rest.y);
        to_thing = select(1e9, wb_thing_in_fog(camera, inputs, in.at_rest.y), playback.features.w == VEIL);
    } else {
        shading = wb_with_meniscus(wb_shade(camera, inputs), 1.0 - in.clip.z);
        is_hidden = shading.opacity <= 0.0;
        to_thing = wb_thing_at_surface(camera, inputs);
    }
    if playback.features.w == VEIL {
        shading.opacity = wb_veil(camera, inputs, shading, to_thing);
    }
    let color = lit(shading, in.clip, place, to_eye);
    if is_hidden || !wb_is_in_coat(playback.features.w, to_thing) {
        discard;
    }
    return color;
}
