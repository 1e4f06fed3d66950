// The shape of the water and its caustics, as in shaders/material. One shader serves every bake, and all maps are arrays.

// `Uniforms` in material.rs explains each field.
struct wb_Uniforms {
    bands: array<vec4f, 16>,
    band_states: array<vec4f, 16>,
    splashes: array<vec4f, 32>,
    decoding: array<vec4f, 10>,
    body: array<vec4f, 8>,
    foam_settings: vec4f,
    fine_variance: vec4f,
    coarse_variance: vec4f,
    placement: vec4f,
    clock: vec4f,
    extent: vec3f,
    level: f32,
    color: vec3f,
    clarity: f32,
    foam_color: vec3f,
    crest_foam: f32,
    grid: vec2f,
    tile: vec2f,
    scroll: vec2f,
    time: f32,
    wave_height: f32,
    reach: f32,
    choppiness: f32,
    query_texel: f32,
    green: f32,
    refraction: f32,
    caustics: f32,
    crest_glow: f32,
    edge_foam_width: f32,
    foam_pattern_size: f32,
    is_toon: u32,
    band_count: i32,
    caustics_band: i32,
    splash_count: i32,
    is_body: u32,
    reflects_banks: u32,
}

@group(3) @binding(0) var<uniform> water: wb_Uniforms;
@group(3) @binding(1) var shape_map: texture_2d_array<f32>;
@group(3) @binding(2) var normal_map: texture_2d_array<f32>;
@group(3) @binding(3) var second_normal_map: texture_2d_array<f32>;
@group(3) @binding(4) var foam_map: texture_2d_array<f32>;
@group(3) @binding(5) var caustics_map: texture_2d_array<f32>;
@group(3) @binding(6) var lace_map: texture_2d<f32>;
@group(3) @binding(7) var map_sampler: sampler;
@group(3) @binding(8) var field_map: texture_2d<f32>;

// Where each map's scale lies in `decoding`, before its offset. Wave bands keep their heights and slopes in the first two.
const WB_SHAPE = 0;
const WB_NORMAL = 2;
const WB_SECOND_NORMAL = 4;
const WB_FOAM = 6;
const WB_CAUSTICS = 8;

// The surface at one pixel.
struct wb_Surface {
    normal: vec3f,
    // The slope variance of the waves that are smaller than the pixel.
    variance: f32,
    foam: f32,
}

// The scale's w is the map's channels, except in wave bands. It is 0 if the bake has no such map.
fn wb_channels(map: i32) -> f32 {
    return water.decoding[map].w;
}

fn wb_lace(uv: vec2f, footprint: f32) -> f32 {
    return wb_read_2d(lace_map, map_sampler, uv, vec4f(footprint, 0.0, 0.0, footprint)).r;
}

fn wb_tile_gradients(footprint: f32) -> vec4f {
    return vec4f(1.0, 0.0, 0.0, 1.0) * footprint / water.tile.xyxy;
}

// A flipbook's decoded sample. One channel fills all three.
fn wb_play(map: texture_2d_array<f32>, index: i32, place: vec2f, seconds: f32, footprint: f32) -> vec3f {
    let blend = wb_frame_blend(seconds, water.clock.x, water.clock.y, water.clock.z, water.clock.w);
    let first = wb_read_array(map, map_sampler, place / water.tile, i32(blend.x), wb_tile_gradients(footprint));
    let second = wb_read_array(map, map_sampler, place / water.tile, i32(blend.y), wb_tile_gradients(footprint));
    let value = (water.decoding[index + 1] + water.decoding[index] * mix(first, second, blend.z)).xyz;
    return select(value, value.xxx, wb_channels(index) == 1.0);
}

// Rotates by the angle whose cosine and sine are given.
fn wb_rotate(position: vec2f, turn: vec2f) -> vec2f {
    return vec2f(position.x * turn.x - position.y * turn.y, position.x * turn.y + position.y * turn.x);
}

// The rest position (xy) of one of the mesh's vertices, and the spacing there (z).
fn wb_rest_position(vertex: vec3f, camera: vec2f) -> vec3f {
    if water.extent.x > 0.0 {
        return vec3f(water.placement.xy + wb_rotate(vertex.xz, water.placement.zw), water.grid.x);
    }
    let cell = water.grid.x * f32(1u << u32(vertex.y + 0.5));
    let cells = floor(camera / cell) + vertex.xz;
    let away = abs(cells - camera / cell);
    let morph = smoothstep(0.62 * water.grid.y, water.grid.y - 1.5, max(away.x, away.y));
    return vec3f((cells - morph * 2.0 * fract(0.5 * cells)) * cell, (1.0 + morph) * cell);
}

fn wb_sum_bands(rest: vec2f, footprint: f32) -> wb_Waves {
    var waves = wb_flat_water();
    for (var index = 0; index < water.band_count; index++) {
        let band = water.bands[index];
        let weight = wb_band_weight(band, footprint);
        if weight > 0.0 {
            let uv = wb_band_uv(rest, band, water.band_states[index]);
            let height = wb_read_array(shape_map, map_sampler, uv, index, wb_band_gradients(band, footprint)).xy;
            let slope = wb_read_array(normal_map, map_sampler, uv, index, wb_band_gradients(band, footprint));
            waves = wb_add_band(waves, height, slope, band, water.band_states[index], weight);
        } else {
            waves.variance += band.z;
        }
    }
    return wb_scale_waves(waves, water.wave_height);
}

// Metres that the water of a rest position has moved, on a mesh with this spacing.
fn wb_water_offset(rest: vec2f, spacing: f32) -> vec3f {
    if water.band_count > 0 {
        return wb_waves_displacement(wb_sum_bands(rest, 0.7 * spacing), water.choppiness);
    }
    // No finer than the copy that height queries read.
    let offset = water.wave_height * wb_play(shape_map, WB_SHAPE, rest - water.scroll, water.time, max(0.7 * spacing, water.query_texel));
    return select(offset, vec3f(0.0, offset.y, 0.0), wb_channels(WB_SHAPE) == 1.0);
}

// The slope (xy) and its lost variance (z) from a normal map, shrunk, rotated and sped up by whole factors that keep its loop.
fn wb_normal_copy(map: texture_2d_array<f32>, position: vec2f, footprint: f32, shrink: f32, angle: f32, rate: f32) -> vec3f {
    let turn = vec2f(cos(angle), sin(angle));
    let place = wb_rotate(position, turn) * shrink - rate * water.scroll;
    let normal = wb_decode_normal(wb_play(map, WB_NORMAL, place, rate * water.time, footprint * shrink).xy, water.green);
    let size = vec2f(textureDimensions(map));
    let variance = wb_mip_variance(wb_tile_gradients(footprint * shrink), size, water.fine_variance, water.coarse_variance);
    return vec3f(wb_rotate(-normal.xz / normal.y, turn * vec2f(1.0, -1.0)), variance);
}

fn wb_water_surface(rest: vec2f, position: vec2f, footprint: f32) -> wb_Surface {
    if water.is_body != 0u {
        return wb_body_surface(position, footprint);
    }
    if water.band_count > 0 {
        let waves = wb_sum_bands(rest, footprint);
        return wb_Surface(wb_waves_normal(waves, water.choppiness), waves.variance, wb_waves_foam(waves, water.choppiness, water.foam_settings));
    }
    var sum: vec3f;
    if wb_channels(WB_NORMAL) > 0.0 {
        sum = wb_normal_copy(normal_map, position, footprint, 1.0, 0.0, 1.0);
        sum += vec3f(0.55, 0.55, 0.3) * wb_normal_copy(second_normal_map, position, footprint, 2.3, 0.58, 2.0);
        // A large tile holds no ripples, so a small copy stands for them.
        if water.tile.x > 20.0 {
            sum += vec3f(0.7, 0.7, 0.5) * wb_normal_copy(normal_map, position, footprint, water.tile.x / 4.7, -0.45, 3.0);
        }
        sum *= vec3f(1.0, 1.0, water.wave_height) * water.wave_height;
    } else {
        let stride = vec2f(max(footprint, water.query_texel), 0.0);
        let heights = vec2f(wb_water_offset(rest + stride, footprint).y, wb_water_offset(rest + stride.yx, footprint).y);
        sum = vec3f((heights - wb_water_offset(rest, footprint).y) / stride.x, 0.03 * smoothstep(0.0, 0.1, footprint / water.tile.x));
    }
    let foam = min(water.wave_height, 1.0) * wb_play(foam_map, WB_FOAM, position - water.scroll, water.time, footprint).x;
    return wb_Surface(normalize(vec3f(-sum.x, 1.0, -sum.y)), sum.z, foam);
}

// The light at a place on the surface, relative to flat water.
fn wb_caustics_pattern(place: vec2f, footprint: f32) -> vec3f {
    if wb_channels(WB_CAUSTICS) > 0.0 {
        let first = wb_play(caustics_map, WB_CAUSTICS, place - water.scroll, water.time, footprint);
        let second = wb_play(caustics_map, WB_CAUSTICS, wb_rotate(place, vec2f(0.5, 0.38)) - 2.0 * water.scroll, water.time, 0.63 * footprint);
        return wb_caustics_blend(first, mix(first, second, 0.7), 1.0);
    }
    if water.band_count == 0 {
        return vec3f(1.0);
    }
    // Wave bands have no caustics map. Two copies of the lace stand in, bent by the slope of one band.
    let band = water.bands[water.caustics_band];
    let state = water.band_states[water.caustics_band];
    let uv = wb_band_uv(place, band, state);
    let slope = wb_read_array(normal_map, map_sampler, uv, water.caustics_band, wb_band_gradients(band, footprint));
    let bend = 0.012 * (slope.xy * state.z + slope.zw * state.w) / sqrt(band.z + 1e-12);
    let blur = 0.2 * max(footprint, 0.02);
    let first = wb_lace(uv * max(round(1.0 / (5.0 * band.x)), 1.0) + bend, blur);
    return vec3f(0.55 + 2.2 * pow(first, 6.0) + 1.3 * pow(wb_lace(place.yx / 3.7 - bend, blur), 6.0));
}
