// Made by docs/update.sh. Do not edit it. It is shaders/material, and follows the core.

struct wb_Camera {
    position: vec3<f32>,
}

struct wb_Uniforms {
    splashes: array<vec4<f32>, 32>,
    bands: array<vec4<f32>, 16>,
    band_states: array<vec4<f32>, 16>,
    body: array<vec4<f32>, 9>,
    origin: vec4<f32>,
    axes: vec4<f32>,
    bounds: vec4<f32>,
    foam_settings: vec4<f32>,
    fine_variance: vec4<f32>,
    coarse_variance: vec4<f32>,
    controls: array<vec4<f32>, 14>,
    grid: vec2<f32>,
    scroll: vec2<f32>,
    normal_size: vec2<f32>,
    tile: vec2<f32>,
    level: f32,
    depth: f32,
    time: f32,
    wave_height: f32,
    reach: f32,
    query_texel: f32,
    choppiness: f32,
    splash_count: i32,
    band_count: i32,
    foam_bands: i32,
    caustics_band: i32,
}

struct wb_Sample {
    rest: vec2<f32>,
    position: vec2<f32>,
    footprint: f32,
    detail: f32,
}

struct wb_Surface {
    slope: vec2<f32>,
    variance: f32,
    foam: f32,
}

struct wb_Vertex {
    at_rest: vec3<f32>,
    place: vec3<f32>,
}

struct wb_Medium {
    color: vec3<f32>,
    clarity: f32,
    level: f32,
}

struct wb_Fragment {
    uv: vec2<f32>,
    at_rest: vec3<f32>,
    place: vec3<f32>,
    scene: vec3<f32>,
    across: vec3<f32>,
    down: vec3<f32>,
    scene_across: vec3<f32>,
    scene_down: vec3<f32>,
    to_eye: vec3<f32>,
    is_front: bool,
}

struct wb_Pixel {
    normal: vec3<f32>,
    bend: vec2<f32>,
    crest: f32,
    exposure: f32,
    variance: f32,
    coverage: f32,
    foam: f32,
    own: vec3<f32>,
}

struct wb_Shading {
    albedo: vec3<f32>,
    emission: vec3<f32>,
    opacity: f32,
    normal: vec3<f32>,
    roughness: f32,
    reflectance: f32,
    facet: vec4<f32>,
    lighting: vec4<f32>,
    glow: vec3<f32>,
}

@group(3) @binding(0) 
var<uniform> water: wb_Uniforms;

fn wb_rotate(position_8: vec2<f32>, turn: vec2<f32>) -> vec2<f32> {
    var position_9: vec2<f32>;
    var turn_1: vec2<f32>;
    position_9 = position_8;
    turn_1 = turn;
    let _e57 = position_9;
    let _e59 = turn_1;
    let _e62 = position_9;
    let _e64 = turn_1;
    let _e68 = position_9;
    let _e70 = turn_1;
    let _e73 = position_9;
    let _e75 = turn_1;
    return vec2<f32>(((_e57.x * _e59.x) - (_e62.y * _e64.y)), ((_e68.x * _e70.y) + (_e73.y * _e75.x)));
}

fn wb_vector_to_node(world: vec2<f32>) -> vec2<f32> {
    var world_1: vec2<f32>;
    world_1 = world;
    let _e55 = world_1;
    let _e57 = water;
    let _e61 = world_1;
    let _e63 = water;
    let _e68 = world_1;
    let _e70 = water;
    let _e74 = world_1;
    let _e76 = water;
    let _e82 = water;
    let _e85 = water;
    let _e89 = water;
    let _e92 = water;
    return (vec2<f32>(((_e55.x * _e57.axes.w) - (_e61.y * _e63.axes.z)), ((_e68.y * _e70.axes.x) - (_e74.x * _e76.axes.y))) / vec2(((_e82.axes.x * _e85.axes.w) - (_e89.axes.y * _e92.axes.z))));
}

fn wb_vector_to_world(local_4: vec3<f32>) -> vec3<f32> {
    var local_5: vec3<f32>;
    local_5 = local_4;
    let _e55 = water;
    let _e58 = local_5;
    let _e61 = water;
    let _e64 = local_5;
    let _e68 = water;
    let _e71 = local_5;
    let _e74 = water;
    let _e77 = local_5;
    let _e80 = water;
    let _e83 = local_5;
    return vec3<f32>(((_e55.axes.x * _e58.x) + (_e61.axes.z * _e64.z)), (_e68.origin.w * _e71.y), ((_e74.axes.y * _e77.x) + (_e80.axes.w * _e83.z)));
}

fn wb_slope_to_world(slope_2: vec2<f32>) -> vec2<f32> {
    var slope_3: vec2<f32>;
    slope_3 = slope_2;
    let _e55 = water;
    let _e58 = slope_3;
    let _e62 = wb_vector_to_node(vec2<f32>(1f, 0f));
    let _e64 = slope_3;
    let _e68 = wb_vector_to_node(vec2<f32>(0f, 1f));
    return (_e55.origin.w * vec2<f32>(dot(_e58, _e62), dot(_e64, _e68)));
}

fn wb_to_node(position_10: vec2<f32>) -> vec2<f32> {
    var position_11: vec2<f32>;
    position_11 = position_10;
    let _e55 = position_11;
    let _e56 = water;
    let _e60 = wb_vector_to_node((_e55 - _e56.origin.xz));
    return _e60;
}

fn wb_is_bounded() -> bool {
    let _e53 = water;
    return (_e53.bounds.z > 0f);
}

fn wb_surface(slope_4: vec2<f32>, variance_6: f32, foam_3: f32) -> wb_Surface {
    var slope_5: vec2<f32>;
    var variance_7: f32;
    var foam_4: f32;
    var surface: wb_Surface;
    slope_5 = slope_4;
    variance_7 = variance_6;
    foam_4 = foam_3;
    let _e61 = slope_5;
    surface.slope = _e61;
    let _e63 = variance_7;
    surface.variance = _e63;
    let _e65 = foam_4;
    surface.foam = _e65;
    let _e66 = surface;
    return _e66;
}

fn wb_sum_bands(rest: vec2<f32>, footprint_6: f32, first_ripple: i32, end: i32, scale_5: f32) -> wb_Waves {
    var rest_1: vec2<f32>;
    var footprint_7: f32;
    var first_ripple_1: i32;
    var end_1: i32;
    var scale_6: f32;
    var waves_11: wb_Waves;
    var index: i32 = 0i;
    var band_8: vec4<f32>;
    var local_6: f32;
    var weight_4: f32;
    var uv_36: vec2<f32>;
    var gradients_24: vec4<f32>;
    var height_4: vec2<f32>;
    rest_1 = rest;
    footprint_7 = footprint_6;
    first_ripple_1 = first_ripple;
    end_1 = end;
    scale_6 = scale_5;
    let _e63 = wb_flat_water();
    waves_11 = _e63;
    loop {
        let _e67 = index;
        let _e68 = water;
        if !((_e67 < _e68.band_count)) {
            break;
        }
        {
            let _e75 = index;
            let _e78 = water.bands[_e75];
            band_8 = _e78;
            let _e80 = index;
            let _e81 = end_1;
            if (_e80 < _e81) {
                let _e83 = band_8;
                let _e84 = footprint_7;
                let _e85 = wb_band_weight(_e83, _e84);
                local_6 = _e85;
            } else {
                local_6 = 0f;
            }
            let _e88 = local_6;
            weight_4 = _e88;
            let _e90 = weight_4;
            if (_e90 > 0f) {
                {
                    let _e93 = rest_1;
                    let _e94 = band_8;
                    let _e95 = index;
                    let _e98 = water.band_states[_e95];
                    let _e99 = wb_band_uv(_e93, _e94, _e98);
                    uv_36 = _e99;
                    let _e101 = band_8;
                    let _e102 = footprint_7;
                    let _e103 = wb_band_gradients(_e101, _e102);
                    gradients_24 = _e103;
                    height_4 = vec2<f32>(0f, 0f);
                    let _e109 = index;
                    let _e110 = first_ripple_1;
                    if (_e109 < _e110) {
                        {
                            let _e113 = uv_36;
                            let _e114 = index;
                            let _e115 = gradients_24;
                            let _e116 = wb_read_map(0i, _e113, _e114, _e115);
                            height_4 = _e116.xy;
                        }
                    }
                    let _e118 = waves_11;
                    let _e119 = height_4;
                    let _e121 = uv_36;
                    let _e122 = index;
                    let _e123 = gradients_24;
                    let _e124 = wb_read_map(1i, _e121, _e122, _e123);
                    let _e125 = band_8;
                    let _e126 = index;
                    let _e129 = water.band_states[_e126];
                    let _e130 = weight_4;
                    let _e131 = wb_add_band(_e118, _e119, _e124, _e125, _e129, _e130);
                    waves_11 = _e131;
                }
            } else {
                {
                    let _e133 = waves_11;
                    let _e135 = band_8;
                    waves_11.variance = (_e133.variance + _e135.z);
                }
            }
        }
        continuing {
            let _e72 = index;
            index = (_e72 + 1i);
        }
    }
    let _e138 = waves_11;
    let _e139 = scale_6;
    let _e140 = wb_scale_waves(_e138, _e139);
    return _e140;
}

fn wb_bands_offset(rest_2: vec2<f32>, footprint_8: f32) -> vec3<f32> {
    var rest_3: vec2<f32>;
    var footprint_9: f32;
    rest_3 = rest_2;
    footprint_9 = footprint_8;
    let _e57 = rest_3;
    let _e58 = footprint_9;
    let _e59 = water;
    let _e61 = water;
    let _e64 = wb_sum_bands(_e57, _e58, _e59.band_count, _e61.band_count, 1f);
    let _e65 = water;
    let _e67 = wb_waves_displacement(_e64, _e65.choppiness);
    return _e67;
}

fn wb_bands_surface(at_1: wb_Sample, scale_7: f32) -> wb_Surface {
    var at_2: wb_Sample;
    var scale_8: f32;
    var local_7: i32;
    var end_2: i32;
    var local_8: f32;
    var waves_12: wb_Waves;
    var normal_6: vec3<f32>;
    at_2 = at_1;
    scale_8 = scale_7;
    let _e57 = wb_features();
    let _e62 = water;
    if (((_e57 & 64i) != 0i) && (_e62.band_count > 1i)) {
        let _e67 = water;
        local_7 = (_e67.band_count - 1i);
    } else {
        let _e71 = water;
        local_7 = _e71.band_count;
    }
    let _e74 = local_7;
    end_2 = _e74;
    let _e76 = at_2;
    let _e78 = wb_features();
    if ((_e78 & 64i) != 0i) {
        local_8 = 1.5f;
    } else {
        local_8 = 1f;
    }
    let _e86 = local_8;
    let _e87 = at_2;
    let _e90 = water;
    let _e92 = end_2;
    let _e93 = scale_8;
    let _e94 = wb_sum_bands(_e76.rest, (_e86 * _e87.footprint), _e90.foam_bands, _e92, _e93);
    waves_12 = _e94;
    let _e96 = waves_12;
    let _e97 = water;
    let _e99 = wb_waves_normal(_e96, _e97.choppiness);
    normal_6 = _e99;
    let _e101 = normal_6;
    let _e104 = normal_6;
    let _e108 = waves_12;
    let _e110 = waves_12;
    let _e111 = water;
    let _e113 = water;
    let _e115 = wb_waves_foam(_e110, _e111.choppiness, _e113.foam_settings);
    let _e116 = wb_surface((-(_e101.xz) / vec2(_e104.y)), _e108.variance, _e115);
    return _e116;
}

fn wb_tile_gradients(footprint_10: f32) -> vec4<f32> {
    var footprint_11: f32;
    footprint_11 = footprint_10;
    let _e60 = footprint_11;
    let _e62 = water;
    return ((vec4<f32>(1f, 0f, 0f, 1f) * _e60) / _e62.tile.xyxy);
}

fn wb_flipbook_offset(rest_4: vec2<f32>, footprint_12: f32) -> vec3<f32> {
    var rest_5: vec2<f32>;
    var footprint_13: f32;
    rest_5 = rest_4;
    footprint_13 = footprint_12;
    let _e58 = rest_5;
    let _e59 = water;
    let _e62 = water;
    let _e64 = footprint_13;
    let _e65 = water;
    let _e68 = wb_tile_gradients(max(_e64, _e65.query_texel));
    let _e69 = wb_play_map(2i, (_e58 - _e59.scroll), _e62.time, _e68);
    return _e69;
}

fn wb_normal_copy(at_3: wb_Sample, shrink: f32, angle: f32, rate: f32) -> vec3<f32> {
    var at_4: wb_Sample;
    var shrink_1: f32;
    var angle_1: f32;
    var rate_1: f32;
    var turn_2: vec2<f32>;
    var gradients_25: vec4<f32>;
    var place_4: vec2<f32>;
    var normal_7: vec3<f32>;
    at_4 = at_3;
    shrink_1 = shrink;
    angle_1 = angle;
    rate_1 = rate;
    let _e61 = angle_1;
    let _e63 = angle_1;
    turn_2 = vec2<f32>(cos(_e61), sin(_e63));
    let _e67 = at_4;
    let _e69 = shrink_1;
    let _e71 = wb_tile_gradients((_e67.footprint * _e69));
    gradients_25 = _e71;
    let _e73 = at_4;
    let _e75 = turn_2;
    let _e76 = wb_rotate(_e73.position, _e75);
    let _e77 = shrink_1;
    let _e79 = rate_1;
    let _e80 = water;
    place_4 = ((_e76 * _e77) - (_e79 * _e80.scroll));
    let _e86 = rate_1;
    if (_e86 == 2f) {
        {
            let _e90 = place_4;
            let _e91 = rate_1;
            let _e92 = water;
            let _e95 = gradients_25;
            let _e96 = wb_play_map(4i, _e90, (_e91 * _e92.time), _e95);
            let _e99 = wb_decode_normal(_e96.xy, 1f);
            normal_7 = _e99;
        }
    } else {
        {
            let _e101 = place_4;
            let _e102 = rate_1;
            let _e103 = water;
            let _e106 = gradients_25;
            let _e107 = wb_play_map(3i, _e101, (_e102 * _e103.time), _e106);
            let _e110 = wb_decode_normal(_e107.xy, 1f);
            normal_7 = _e110;
        }
    }
    let _e111 = normal_7;
    let _e114 = normal_7;
    let _e118 = turn_2;
    let _e124 = wb_rotate((-(_e111.xz) / vec2(_e114.y)), (_e118 * vec2<f32>(1f, -1f)));
    let _e125 = gradients_25;
    let _e126 = water;
    let _e128 = water;
    let _e130 = water;
    let _e132 = wb_mip_variance(_e125, _e126.normal_size, _e128.fine_variance, _e130.coarse_variance);
    return vec3<f32>(_e124.x, _e124.y, _e132);
}

fn wb_flipbook_surface(at_5: wb_Sample, scale_9: f32) -> wb_Surface {
    var at_6: wb_Sample;
    var scale_10: f32;
    var sum_1: vec3<f32>;
    var copies: vec3<f32>;
    var stride: vec2<f32>;
    var footprint_14: f32;
    var heights: vec2<f32>;
    at_6 = at_5;
    scale_10 = scale_9;
    let _e58 = wb_features();
    if ((_e58 & 8i) != 0i) {
        {
            let _e67 = at_6;
            let _e71 = wb_normal_copy(_e67, 2.3f, 0.58f, 2f);
            copies = (vec3<f32>(0.55f, 0.55f, 0.3f) * _e71);
            let _e74 = wb_features();
            let _e80 = water;
            if (!(((_e74 & 64i) != 0i)) && (_e80.tile.x > 20f)) {
                {
                    let _e86 = copies;
                    let _e91 = at_6;
                    let _e92 = water;
                    let _e100 = wb_normal_copy(_e91, (_e92.tile.x / 4.7f), -0.45f, 3f);
                    copies = (_e86 + (vec3<f32>(0.7f, 0.7f, 0.5f) * _e100));
                }
            }
            let _e103 = at_6;
            let _e107 = wb_normal_copy(_e103, 1f, 0f, 1f);
            let _e110 = at_6;
            let _e113 = at_6;
            let _e116 = copies;
            let _e121 = scale_10;
            let _e124 = scale_10;
            sum_1 = (((_e107 + ((vec3<f32>(1f, 1f, _e110.detail) * _e113.detail) * _e116)) * vec3<f32>(1f, 1f, _e121)) * _e124);
        }
    } else {
        {
            let _e126 = at_6;
            let _e128 = water;
            stride = vec2<f32>(max(_e126.footprint, _e128.query_texel), 0f);
            let _e135 = at_6;
            footprint_14 = (0.7f * _e135.footprint);
            let _e139 = at_6;
            let _e141 = stride;
            let _e143 = footprint_14;
            let _e144 = wb_flipbook_offset((_e139.rest + _e141), _e143);
            let _e146 = at_6;
            let _e148 = stride;
            let _e151 = footprint_14;
            let _e152 = wb_flipbook_offset((_e146.rest + _e148.yx), _e151);
            heights = vec2<f32>(_e144.y, _e152.y);
            let _e156 = scale_10;
            let _e157 = heights;
            let _e158 = at_6;
            let _e160 = footprint_14;
            let _e161 = wb_flipbook_offset(_e158.rest, _e160);
            let _e166 = stride;
            let _e169 = ((_e156 * (_e157 - vec2(_e161.y))) / vec2(_e166.x));
            let _e173 = at_6;
            let _e175 = water;
            sum_1 = vec3<f32>(_e169.x, _e169.y, (0.03f * smoothstep(0f, 0.1f, (_e173.footprint / _e175.tile.x))));
        }
    }
    let _e184 = sum_1;
    let _e186 = sum_1;
    let _e188 = scale_10;
    let _e192 = at_6;
    let _e194 = water;
    let _e197 = water;
    let _e199 = at_6;
    let _e201 = wb_tile_gradients(_e199.footprint);
    let _e202 = wb_play_map(5i, (_e192.position - _e194.scroll), _e197.time, _e201);
    let _e205 = wb_surface(_e184.xy, _e186.z, (min(_e188, 1f) * _e202.x));
    return _e205;
}

fn wb_body_uv(position_12: vec2<f32>) -> vec2<f32> {
    var position_13: vec2<f32>;
    position_13 = position_12;
    let _e57 = position_13;
    let _e58 = water;
    let _e63 = water;
    return (vec2(0.5f) + ((0.5f * (_e57 - _e58.bounds.xy)) / _e63.bounds.zw));
}

fn wb_body_field(position_14: vec2<f32>) -> vec4<f32> {
    var position_15: vec2<f32>;
    position_15 = position_14;
    let _e56 = position_15;
    let _e57 = wb_body_uv(_e56);
    let _e61 = wb_read_map(8i, _e57, 0i, vec4(0f));
    return _e61;
}

fn wb_body_level(position_16: vec2<f32>) -> f32 {
    var position_17: vec2<f32>;
    position_17 = position_16;
    let _e56 = position_17;
    let _e57 = wb_body_uv(_e56);
    let _e61 = wb_read_map(9i, _e57, 0i, vec4(0f));
    return dot(_e61.xy, vec2<f32>(1f, 1f));
}

fn wb_body_medium(position_18: vec2<f32>) -> vec4<f32> {
    var position_19: vec2<f32>;
    var medium: vec4<f32>;
    var index_1: i32 = 5i;
    var end_3: vec4<f32>;
    position_19 = position_18;
    let _e58 = water.body[0];
    medium = _e58;
    loop {
        let _e62 = index_1;
        if !((_e62 < 9i)) {
            break;
        }
        {
            let _e71 = index_1;
            let _e74 = water.body[_e71];
            end_3 = _e74;
            let _e76 = index_1;
            let _e81 = water.body[(_e76 + 1i)];
            let _e82 = medium;
            let _e83 = end_3;
            let _e85 = end_3;
            let _e87 = position_19;
            let _e88 = end_3;
            medium = mix(_e81, _e82, vec4(smoothstep(_e83.z, _e85.w, distance(_e87, _e88.xy))));
        }
        continuing {
            let _e68 = index_1;
            index_1 = (_e68 + 2i);
        }
    }
    let _e94 = medium;
    return _e94;
}

fn wb_moving(flow: vec2<f32>) -> f32 {
    var flow_1: vec2<f32>;
    flow_1 = flow;
    let _e57 = flow_1;
    return smoothstep(0.01f, 0.12f, length(_e57));
}

fn wb_body_exposure(position_20: vec2<f32>) -> f32 {
    var position_21: vec2<f32>;
    var field: vec4<f32>;
    position_21 = position_20;
    let _e58 = water.body[4];
    if (_e58.w <= 0f) {
        {
            return 0f;
        }
    }
    let _e63 = position_21;
    let _e64 = wb_body_field(_e63);
    field = _e64;
    let _e70 = water.body[4];
    let _e72 = field;
    let _e76 = field;
    let _e78 = wb_moving(_e76.xy);
    return (smoothstep(0f, _e70.w, _e72.z) * (1f - _e78));
}

fn wb_ripple_slope(uv_37: vec2<f32>, gradients_26: vec4<f32>, is_second: bool) -> vec2<f32> {
    var uv_38: vec2<f32>;
    var gradients_27: vec4<f32>;
    var is_second_1: bool;
    var normal_8: vec3<f32>;
    uv_38 = uv_37;
    gradients_27 = gradients_26;
    is_second_1 = is_second;
    let _e60 = is_second_1;
    if _e60 {
        {
            let _e62 = uv_38;
            let _e63 = water;
            let _e66 = water;
            let _e68 = gradients_27;
            let _e69 = wb_play_map(4i, (_e62 * _e63.tile), _e66.time, _e68);
            let _e72 = wb_decode_normal(_e69.xy, 1f);
            normal_8 = _e72;
        }
    } else {
        {
            let _e74 = uv_38;
            let _e75 = water;
            let _e78 = water;
            let _e80 = gradients_27;
            let _e81 = wb_play_map(3i, (_e74 * _e75.tile), _e78.time, _e80);
            let _e84 = wb_decode_normal(_e81.xy, 1f);
            normal_8 = _e84;
        }
    }
    let _e85 = normal_8;
    let _e88 = normal_8;
    return (-(_e85.xz) / vec2(_e88.y));
}

fn wb_ripples(at_7: wb_Sample, flow_2: vec2<f32>, ripples: vec4<f32>, is_second_2: bool) -> vec3<f32> {
    var at_8: wb_Sample;
    var flow_3: vec2<f32>;
    var ripples_1: vec4<f32>;
    var is_second_3: bool;
    var uv_39: vec2<f32>;
    var gradients_28: vec4<f32>;
    var moving: f32;
    var slope_6: vec2<f32> = vec2<f32>(0f, 0f);
    var local_9: f32;
    var phase_6: f32;
    var copy_2: i32 = 0i;
    var carried: vec3<f32>;
    at_8 = at_7;
    flow_3 = flow_2;
    ripples_1 = ripples;
    is_second_3 = is_second_2;
    let _e61 = at_8;
    let _e63 = ripples_1;
    let _e65 = wb_rotate(_e61.position, _e63.xy);
    uv_39 = _e65;
    let _e72 = at_8;
    let _e75 = ripples_1;
    gradients_28 = ((vec4<f32>(1f, 0f, 0f, 1f) * _e72.footprint) * length(_e75.xy));
    let _e80 = flow_3;
    let _e81 = wb_moving(_e80);
    moving = _e81;
    let _e87 = moving;
    if (_e87 < 1f) {
        {
            let _e91 = moving;
            let _e94 = uv_39;
            let _e96 = ripples_1;
            let _e98 = water;
            let _e106 = gradients_28;
            let _e107 = is_second_3;
            let _e108 = wb_ripple_slope((_e94 - vec2<f32>(0f, fract(((_e96.z * _e98.time) / 3600f)))), _e106, _e107);
            slope_6 = (sqrt((1f - _e91)) * _e108);
        }
    }
    let _e110 = moving;
    if (_e110 > 0f) {
        {
            let _e113 = at_8;
            let _e115 = water;
            let _e117 = wb_flow_phase(_e113.position, _e115.time);
            let _e118 = is_second_3;
            if _e118 {
                local_9 = 0.25f;
            } else {
                local_9 = 0f;
            }
            let _e122 = local_9;
            phase_6 = (_e117 + _e122);
            loop {
                let _e127 = copy_2;
                if !((_e127 < 2i)) {
                    break;
                }
                {
                    let _e134 = uv_39;
                    let _e135 = flow_3;
                    let _e136 = ripples_1;
                    let _e138 = wb_rotate(_e135, _e136.xy);
                    let _e139 = phase_6;
                    let _e140 = copy_2;
                    let _e142 = wb_flow_copy(_e134, _e138, _e139, f32(_e140));
                    carried = _e142;
                    let _e144 = slope_6;
                    let _e145 = moving;
                    let _e147 = carried;
                    let _e150 = carried;
                    let _e152 = gradients_28;
                    let _e153 = is_second_3;
                    let _e154 = wb_ripple_slope(_e150.xy, _e152, _e153);
                    slope_6 = (_e144 + ((sqrt(_e145) * _e147.z) * _e154));
                }
                continuing {
                    let _e131 = copy_2;
                    copy_2 = (_e131 + 1i);
                }
            }
        }
    }
    let _e157 = slope_6;
    let _e158 = ripples_1;
    let _e166 = wb_rotate(_e157, (normalize(_e158.xy) * vec2<f32>(1f, -1f)));
    let _e167 = gradients_28;
    let _e168 = water;
    let _e170 = water;
    let _e172 = water;
    let _e174 = wb_mip_variance(_e167, _e168.normal_size, _e170.fine_variance, _e172.coarse_variance);
    return vec3<f32>(_e166.x, _e166.y, _e174);
}

fn wb_body_surface(at_9: wb_Sample, scale_11: f32) -> wb_Surface {
    var at_10: wb_Sample;
    var scale_12: f32;
    var field_1: vec4<f32>;
    var sum_2: vec3<f32>;
    var gain: f32;
    var uneven: f32;
    var rolling: f32;
    var foam_5: f32;
    at_10 = at_9;
    scale_12 = scale_11;
    let _e57 = at_10;
    let _e59 = wb_body_field(_e57.position);
    field_1 = _e59;
    let _e61 = at_10;
    let _e62 = field_1;
    let _e67 = water.body[1];
    let _e69 = wb_ripples(_e61, _e62.xy, _e67, false);
    let _e70 = at_10;
    let _e71 = field_1;
    let _e76 = water.body[2];
    let _e78 = wb_ripples(_e70, _e71.xy, _e76, true);
    sum_2 = (_e69 + _e78);
    let _e81 = scale_12;
    let _e84 = field_1;
    let _e92 = field_1;
    gain = (_e81 * ((0.3f + (0.22f * min(length(_e84.xy), 2f))) + (0.5f * _e92.w)));
    let _e99 = at_10;
    let _e103 = wb_flow_phase((1.7f * _e99.position), 0f);
    uneven = _e103;
    let _e105 = field_1;
    let _e110 = water.body[3];
    let _e116 = water.body[3];
    let _e118 = water;
    let _e125 = uneven;
    let _e128 = wb_shore_waves((_e105.z / _e110.y), (fract(((_e116.z * _e118.time) / 3600f)) + (0.3f * _e125)));
    rolling = _e128;
    let _e130 = field_1;
    let _e136 = water.body[3];
    let _e139 = rolling;
    let _e144 = uneven;
    let _e148 = field_1;
    let _e150 = wb_moving(_e148.xy);
    foam_5 = (_e130.w + ((((1.5f * _e136.x) * _e139) * smoothstep(-0.6f, 0.4f, _e144)) * (1f - _e150)));
    let _e155 = gain;
    let _e156 = sum_2;
    let _e159 = gain;
    let _e160 = gain;
    let _e162 = sum_2;
    let _e165 = foam_5;
    let _e166 = wb_surface((_e155 * _e156.xy), ((_e159 * _e160) * _e162.z), _e165);
    return _e166;
}

fn wb_body_lace(position_22: vec2<f32>, metres: f32, gradients_29: vec4<f32>) -> f32 {
    var position_23: vec2<f32>;
    var metres_1: f32;
    var gradients_30: vec4<f32>;
    var flow_4: vec2<f32>;
    var lace_2: f32;
    var copy_3: i32 = 0i;
    var carried_1: vec3<f32>;
    position_23 = position_22;
    metres_1 = metres;
    gradients_30 = gradients_29;
    let _e59 = position_23;
    let _e60 = wb_body_field(_e59);
    flow_4 = _e60.xy;
    let _e64 = flow_4;
    let _e65 = wb_moving(_e64);
    let _e69 = position_23;
    let _e70 = metres_1;
    let _e74 = gradients_30;
    let _e75 = wb_read_map(7i, (_e69 / vec2(_e70)), 0i, _e74);
    lace_2 = (sqrt((1f - _e65)) * (_e75.x - 0.5f));
    loop {
        let _e83 = copy_3;
        if !((_e83 < 2i)) {
            break;
        }
        {
            let _e90 = position_23;
            let _e91 = metres_1;
            let _e94 = flow_4;
            let _e95 = metres_1;
            let _e98 = position_23;
            let _e99 = water;
            let _e101 = wb_flow_phase(_e98, _e99.time);
            let _e102 = copy_3;
            let _e104 = wb_flow_copy((_e90 / vec2(_e91)), (_e94 / vec2(_e95)), _e101, f32(_e102));
            carried_1 = _e104;
            let _e106 = lace_2;
            let _e107 = flow_4;
            let _e108 = wb_moving(_e107);
            let _e110 = carried_1;
            let _e114 = carried_1;
            let _e117 = gradients_30;
            let _e118 = wb_read_map(7i, _e114.xy, 0i, _e117);
            lace_2 = (_e106 + ((sqrt(_e108) * _e110.z) * (_e118.x - 0.5f)));
        }
        continuing {
            let _e87 = copy_3;
            copy_3 = (_e87 + 1i);
        }
    }
    let _e125 = lace_2;
    return (0.5f + _e125);
}

fn wb_exposure(position_24: vec2<f32>) -> f32 {
    var position_25: vec2<f32>;
    position_25 = position_24;
    let _e55 = wb_features();
    if ((_e55 & 32i) != 0i) {
        {
            let _e60 = position_25;
            let _e61 = wb_body_exposure(_e60);
            return _e61;
        }
    }
    return 1f;
}

fn wb_water_offset(rest_6: vec2<f32>, spacing: f32) -> vec3<f32> {
    var rest_7: vec2<f32>;
    var spacing_1: f32;
    var scale_13: f32;
    var footprint_15: f32;
    var offset_2: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    rest_7 = rest_6;
    spacing_1 = spacing;
    let _e57 = water;
    let _e59 = rest_7;
    let _e60 = wb_exposure(_e59);
    scale_13 = (_e57.wave_height * _e60);
    let _e64 = spacing_1;
    footprint_15 = (0.7f * _e64);
    let _e72 = wb_features();
    let _e77 = scale_13;
    if (((_e72 & 1i) != 0i) && (_e77 > 0f)) {
        {
            let _e81 = offset_2;
            let _e82 = rest_7;
            let _e83 = footprint_15;
            let _e84 = wb_bands_offset(_e82, _e83);
            offset_2 = (_e81 + _e84);
        }
    }
    let _e86 = wb_features();
    let _e91 = scale_13;
    if (((_e86 & 4i) != 0i) && (_e91 > 0f)) {
        {
            let _e95 = offset_2;
            let _e96 = rest_7;
            let _e97 = footprint_15;
            let _e98 = wb_flipbook_offset(_e96, _e97);
            offset_2 = (_e95 + _e98);
        }
    }
    let _e100 = scale_13;
    let _e101 = offset_2;
    return (_e100 * _e101);
}

fn wb_add_surfaces(a_2: wb_Surface, b_2: wb_Surface) -> wb_Surface {
    var a_3: wb_Surface;
    var b_3: wb_Surface;
    a_3 = a_2;
    b_3 = b_2;
    let _e57 = a_3;
    let _e59 = b_3;
    let _e62 = a_3;
    let _e64 = b_3;
    let _e67 = a_3;
    let _e69 = b_3;
    let _e72 = wb_surface((_e57.slope + _e59.slope), (_e62.variance + _e64.variance), (_e67.foam + _e69.foam));
    return _e72;
}

fn wb_water_surface(at_11: wb_Sample) -> wb_Surface {
    var at_12: wb_Sample;
    var scale_14: f32;
    var sum_3: wb_Surface;
    at_12 = at_11;
    let _e55 = water;
    let _e57 = at_12;
    let _e59 = wb_exposure(_e57.rest);
    scale_14 = (_e55.wave_height * _e59);
    let _e67 = wb_surface(vec2<f32>(0f, 0f), 0f, 0f);
    sum_3 = _e67;
    let _e69 = wb_features();
    let _e74 = scale_14;
    if (((_e69 & 1i) != 0i) && (_e74 > 0f)) {
        {
            let _e78 = sum_3;
            let _e79 = at_12;
            let _e80 = scale_14;
            let _e81 = wb_bands_surface(_e79, _e80);
            let _e82 = wb_add_surfaces(_e78, _e81);
            sum_3 = _e82;
        }
    }
    let _e83 = wb_features();
    let _e88 = scale_14;
    if (((_e83 & 2i) != 0i) && (_e88 > 0f)) {
        {
            let _e92 = sum_3;
            let _e93 = at_12;
            let _e94 = scale_14;
            let _e95 = wb_flipbook_surface(_e93, _e94);
            let _e96 = wb_add_surfaces(_e92, _e95);
            sum_3 = _e96;
        }
    }
    let _e97 = wb_features();
    if ((_e97 & 32i) != 0i) {
        {
            let _e102 = sum_3;
            let _e103 = at_12;
            let _e104 = water;
            let _e106 = wb_body_surface(_e103, _e104.wave_height);
            let _e107 = wb_add_surfaces(_e102, _e106);
            sum_3 = _e107;
        }
    }
    let _e108 = sum_3;
    return _e108;
}

fn wb_offset_above(position_26: vec2<f32>, spacing_2: f32, steps: i32) -> vec3<f32> {
    var position_27: vec2<f32>;
    var spacing_3: f32;
    var steps_1: i32;
    var offset_3: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var index_2: i32 = 0i;
    position_27 = position_26;
    spacing_3 = spacing_2;
    steps_1 = steps;
    loop {
        let _e66 = index_2;
        let _e67 = steps_1;
        if !((_e66 <= _e67)) {
            break;
        }
        {
            let _e73 = position_27;
            let _e74 = offset_3;
            let _e77 = spacing_3;
            let _e78 = wb_water_offset((_e73 - _e74.xz), _e77);
            offset_3 = _e78;
        }
        continuing {
            let _e70 = index_2;
            index_2 = (_e70 + 1i);
        }
    }
    let _e79 = offset_3;
    return _e79;
}

fn wb_water_level(position_28: vec2<f32>) -> f32 {
    var position_29: vec2<f32>;
    var level_1: f32;
    position_29 = position_28;
    let _e55 = water;
    level_1 = _e55.level;
    let _e58 = wb_features();
    if ((_e58 & 32i) != 0i) {
        {
            let _e63 = level_1;
            let _e64 = position_29;
            let _e65 = wb_to_node(_e64);
            let _e66 = wb_body_level(_e65);
            level_1 = (_e63 + _e66);
        }
    }
    let _e68 = water;
    let _e71 = water;
    let _e74 = level_1;
    return (_e68.origin.y + (_e71.origin.w * _e74));
}

fn wb_water_height(position_30: vec2<f32>) -> f32 {
    var position_31: vec2<f32>;
    position_31 = position_30;
    let _e55 = position_31;
    let _e56 = wb_water_level(_e55);
    let _e57 = water;
    let _e60 = position_31;
    let _e61 = wb_to_node(_e60);
    let _e64 = wb_offset_above(_e61, 0.2f, 3i);
    return (_e56 + (_e57.origin.w * _e64.y));
}

fn wb_water_contains(position_32: vec2<f32>, margin: f32) -> bool {
    var position_33: vec2<f32>;
    var margin_1: f32;
    var local_10: vec2<f32>;
    var beyond: vec2<f32>;
    position_33 = position_32;
    margin_1 = margin;
    let _e57 = position_33;
    let _e58 = wb_to_node(_e57);
    local_10 = _e58;
    let _e60 = local_10;
    let _e61 = water;
    let _e66 = water;
    beyond = (abs((_e60 - _e61.bounds.xy)) - _e66.bounds.zw);
    let _e71 = wb_is_bounded();
    let _e73 = beyond;
    let _e75 = beyond;
    let _e78 = margin_1;
    return (!(_e71) || (max(_e73.x, _e75.y) < _e78));
}

fn wb_is_land(position_34: vec2<f32>) -> bool {
    var position_35: vec2<f32>;
    position_35 = position_34;
    let _e55 = wb_features();
    if ((_e55 & 32i) != 0i) {
        {
            let _e60 = position_35;
            let _e61 = wb_to_node(_e60);
            let _e62 = wb_body_field(_e61);
            return (_e62.z < 0f);
        }
    }
    return false;
}

fn wb_ring_position(vertex: vec3<f32>, middle: vec2<f32>) -> vec3<f32> {
    var vertex_1: vec3<f32>;
    var middle_1: vec2<f32>;
    var cell_5: f32;
    var cells: vec2<f32>;
    var away: vec2<f32>;
    var morph: f32;
    var rest_8: vec2<f32>;
    var local_11: vec2<f32>;
    vertex_1 = vertex;
    middle_1 = middle;
    let _e57 = water;
    let _e61 = vertex_1;
    cell_5 = (_e57.grid.x * f32((1i << u32(i32((_e61.y + 0.5f))))));
    let _e71 = middle_1;
    let _e72 = cell_5;
    let _e76 = vertex_1;
    cells = (floor((_e71 / vec2(_e72))) + _e76.xz);
    let _e80 = cells;
    let _e81 = middle_1;
    let _e82 = cell_5;
    away = abs((_e80 - (_e81 / vec2(_e82))));
    let _e89 = water;
    let _e93 = water;
    let _e98 = away;
    let _e100 = away;
    morph = smoothstep((0.62f * _e89.grid.y), (_e93.grid.y - 1.5f), max(_e98.x, _e100.y));
    let _e105 = cells;
    let _e106 = morph;
    let _e110 = cells;
    let _e115 = cell_5;
    rest_8 = ((_e105 - ((_e106 * 2f) * fract((0.5f * _e110)))) * _e115);
    let _e118 = wb_is_bounded();
    if _e118 {
        let _e119 = rest_8;
        let _e120 = water;
        let _e123 = water;
        let _e127 = water;
        let _e130 = water;
        local_11 = clamp(_e119, (_e120.bounds.xy - _e123.bounds.zw), (_e127.bounds.xy + _e130.bounds.zw));
    } else {
        let _e135 = rest_8;
        local_11 = _e135;
    }
    let _e137 = local_11;
    let _e139 = morph;
    let _e141 = cell_5;
    return vec3<f32>(_e137.x, _e137.y, ((1f + _e139) * _e141));
}

fn wb_vertex(position_36: vec3<f32>, camera_4: vec3<f32>) -> wb_Vertex {
    var position_37: vec3<f32>;
    var camera_5: vec3<f32>;
    var rest_9: vec3<f32>;
    var spacing_4: f32;
    var ring: vec3<f32>;
    var vertex_2: wb_Vertex;
    position_37 = position_36;
    camera_5 = camera_4;
    let _e57 = water;
    let _e60 = water;
    let _e62 = water;
    let _e66 = position_37;
    rest_9 = (vec3<f32>(_e57.bounds.x, _e60.level, _e62.bounds.y) + _e66);
    let _e69 = water;
    spacing_4 = _e69.grid.x;
    let _e73 = water;
    if (_e73.grid.y > 0f) {
        {
            let _e78 = position_37;
            let _e79 = camera_5;
            let _e81 = wb_to_node(_e79.xz);
            let _e82 = wb_ring_position(_e78, _e81);
            ring = _e82;
            let _e84 = ring;
            let _e86 = water;
            let _e88 = ring;
            rest_9 = vec3<f32>(_e84.x, _e86.level, _e88.y);
            let _e91 = ring;
            spacing_4 = _e91.z;
        }
    }
    let _e95 = water;
    let _e98 = camera_5;
    let _e100 = rest_9;
    let _e101 = wb_vector_to_world(_e100);
    vertex_2.at_rest = ((_e95.origin.xyz - _e98) + _e101);
    let _e104 = vertex_2;
    let _e106 = rest_9;
    let _e108 = spacing_4;
    let _e109 = wb_water_offset(_e106.xz, _e108);
    let _e110 = wb_vector_to_world(_e109);
    vertex_2.place = (_e104.at_rest + _e110);
    let _e112 = vertex_2;
    return _e112;
}

fn wb_is_cut_out(rest_10: vec2<f32>) -> bool {
    var rest_11: vec2<f32>;
    rest_11 = rest_10;
    let _e55 = water;
    let _e60 = rest_11;
    let _e61 = wb_is_land(_e60);
    return ((_e55.grid.y > 0f) && _e61);
}

fn wb_floor_behind(place_5: vec3<f32>, ray: vec3<f32>) -> vec3<f32> {
    var place_6: vec3<f32>;
    var ray_1: vec3<f32>;
    var local_12: f32;
    place_6 = place_5;
    ray_1 = ray;
    let _e57 = place_6;
    let _e58 = ray_1;
    let _e59 = wb_is_bounded();
    if _e59 {
        let _e60 = water;
        let _e63 = water;
        local_12 = (_e60.origin.w * _e63.depth);
    } else {
        local_12 = 1000f;
    }
    let _e68 = local_12;
    let _e70 = ray_1;
    return (_e57 + ((_e58 * _e68) / vec3(max(abs(_e70.y), 0.01f))));
}

fn wb_sun_share(strength_4: f32, to_sun_6: vec3<f32>) -> f32 {
    var strength_5: f32;
    var to_sun_7: vec3<f32>;
    var direct: f32;
    strength_5 = strength_4;
    to_sun_7 = to_sun_6;
    let _e57 = strength_5;
    let _e58 = to_sun_7;
    direct = (_e57 * max(_e58.y, 0f));
    let _e64 = direct;
    let _e65 = direct;
    return (_e64 / (_e65 + 0.25f));
}

fn wb_caustics_pattern(place_7: vec2<f32>, footprint_16: f32) -> vec3<f32> {
    var place_8: vec2<f32>;
    var footprint_17: f32;
    var gradients_31: vec4<f32>;
    var first_6: vec3<f32>;
    var second_3: vec3<f32>;
    var band_9: vec4<f32>;
    var state_4: vec4<f32>;
    var uv_40: vec2<f32>;
    var slope_7: vec4<f32>;
    var bend: vec2<f32>;
    var drifted: vec2<f32>;
    var blur_2: vec4<f32>;
    var first_7: f32;
    var second_4: f32;
    place_8 = place_7;
    footprint_17 = footprint_16;
    let _e57 = wb_features();
    if ((_e57 & 16i) != 0i) {
        {
            let _e62 = footprint_17;
            let _e63 = wb_tile_gradients(_e62);
            gradients_31 = _e63;
            let _e66 = place_8;
            let _e67 = water;
            let _e70 = water;
            let _e72 = gradients_31;
            let _e73 = wb_play_map(6i, (_e66 - _e67.scroll), _e70.time, _e72);
            first_6 = _e73;
            let _e76 = place_8;
            let _e80 = wb_rotate(_e76, vec2<f32>(0.5f, 0.38f));
            let _e82 = water;
            let _e86 = water;
            let _e89 = gradients_31;
            let _e91 = wb_play_map(6i, (_e80 - (2f * _e82.scroll)), _e86.time, (0.63f * _e89));
            second_3 = _e91;
            let _e93 = first_6;
            let _e94 = first_6;
            let _e95 = second_3;
            let _e100 = wb_caustics_blend(_e93, mix(_e94, _e95, vec3(0.7f)), 1f);
            return _e100;
        }
    }
    let _e101 = wb_features();
    if !(((_e101 & 1i) != 0i)) {
        {
            return vec3<f32>(1f, 1f, 1f);
        }
    }
    let _e111 = water;
    let _e115 = water.bands[_e111.caustics_band];
    band_9 = _e115;
    let _e117 = water;
    let _e121 = water.band_states[_e117.caustics_band];
    state_4 = _e121;
    let _e123 = place_8;
    let _e124 = band_9;
    let _e125 = state_4;
    let _e126 = wb_band_uv(_e123, _e124, _e125);
    uv_40 = _e126;
    let _e129 = uv_40;
    let _e130 = water;
    let _e132 = band_9;
    let _e133 = footprint_17;
    let _e134 = wb_band_gradients(_e132, _e133);
    let _e135 = wb_read_map(1i, _e129, _e130.caustics_band, _e134);
    slope_7 = _e135;
    let _e138 = slope_7;
    let _e140 = state_4;
    let _e143 = slope_7;
    let _e145 = state_4;
    let _e150 = band_9;
    bend = ((0.012f * ((_e138.xy * _e140.z) + (_e143.zw * _e145.w))) / vec2(sqrt((_e150.z + 0.000000000001f))));
    let _e158 = uv_40;
    let _e161 = band_9;
    drifted = (_e158 * max(round((1f / (5f * _e161.x))), 1f));
    let _e175 = footprint_17;
    blur_2 = (vec4<f32>(0.2f, 0f, 0f, 0.2f) * max(_e175, 0.02f));
    let _e181 = drifted;
    let _e182 = bend;
    let _e185 = blur_2;
    let _e186 = wb_read_map(7i, (_e181 + _e182), 0i, _e185);
    first_7 = _e186.x;
    let _e190 = place_8;
    let _e195 = bend;
    let _e198 = blur_2;
    let _e199 = wb_read_map(7i, ((_e190.yx / vec2(3.7f)) - _e195), 0i, _e198);
    second_4 = _e199.x;
    let _e208 = first_7;
    let _e215 = second_4;
    return (vec3<f32>(1f, 1f, 1f) * ((0.55f + (2.2f * pow(abs(_e208), 6f))) + (1.3f * pow(abs(_e215), 6f))));
}

fn wb_caustics_at_depth(depth_2: f32, position_38: vec3<f32>, normal_9: vec3<f32>, footprint_18: f32, strength_6: f32) -> vec3<f32> {
    var depth_3: f32;
    var position_39: vec3<f32>;
    var normal_10: vec3<f32>;
    var footprint_19: f32;
    var strength_7: f32;
    var slant: vec2<f32>;
    var facing_1: f32;
    var light: vec3<f32>;
    var contrast: f32;
    depth_3 = depth_2;
    position_39 = position_38;
    normal_10 = normal_9;
    footprint_19 = footprint_18;
    strength_7 = strength_6;
    let _e63 = strength_7;
    let _e64 = wb_sun();
    let _e69 = depth_3;
    let _e73 = position_39;
    let _e76 = wb_water_contains(_e73.xz, 0.3f);
    if ((((_e63 * _e64.w) <= 0f) || (_e69 <= 0f)) || !(_e76)) {
        {
            return vec3<f32>(1f, 1f, 1f);
        }
    }
    let _e83 = wb_sun();
    let _e85 = wb_caustics_slant(_e83.xyz);
    slant = _e85;
    let _e92 = normal_10;
    let _e93 = slant;
    let _e96 = slant;
    facing_1 = mix(0.3f, 1f, smoothstep(-0.05f, 0.35f, dot(_e92, normalize(vec3<f32>(_e93.x, 1f, _e96.y)))));
    let _e104 = position_39;
    let _e106 = slant;
    let _e107 = depth_3;
    let _e110 = wb_to_node((_e104.xz + (_e106 * _e107)));
    let _e111 = footprint_19;
    let _e113 = depth_3;
    let _e116 = wb_caustics_pattern(_e110, (_e111 + (0.004f * _e113)));
    light = _e116;
    let _e118 = strength_7;
    let _e119 = wb_sun();
    let _e122 = facing_1;
    let _e124 = depth_3;
    let _e125 = wb_caustics_onset(_e124);
    let _e129 = depth_3;
    let _e133 = water;
    contrast = (((((_e118 * _e119.w) * _e122) * _e125) * exp((-0.1f * _e129))) * min(_e133.wave_height, 1f));
    let _e140 = contrast;
    let _e141 = light;
    return max((vec3(1f) + (_e140 * (_e141 - vec3(1f)))), vec3<f32>(0f, 0f, 0f));
}

fn wb_water_caustics(position_40: vec3<f32>, normal_11: vec3<f32>, footprint_20: f32, strength_8: f32) -> vec3<f32> {
    var position_41: vec3<f32>;
    var normal_12: vec3<f32>;
    var footprint_21: f32;
    var strength_9: f32;
    position_41 = position_40;
    normal_12 = normal_11;
    footprint_21 = footprint_20;
    strength_9 = strength_8;
    let _e61 = position_41;
    let _e63 = wb_water_level(_e61.xz);
    let _e64 = position_41;
    let _e67 = position_41;
    let _e68 = normal_12;
    let _e69 = footprint_21;
    let _e70 = strength_9;
    let _e71 = wb_caustics_at_depth((_e63 - _e64.y), _e67, _e68, _e69, _e70);
    return _e71;
}

fn wb_medium_under(surface_1: vec3<f32>) -> wb_Medium {
    var surface_2: vec3<f32>;
    var own: vec4<f32> = vec4<f32>(1f, 1f, 1f, 1f);
    var medium_1: wb_Medium;
    surface_2 = surface_1;
    let _e61 = wb_features();
    if ((_e61 & 32i) != 0i) {
        {
            let _e66 = surface_2;
            let _e68 = wb_to_node(_e66.xz);
            let _e69 = wb_body_medium(_e68);
            own = _e69;
        }
    }
    let _e75 = water.controls[0];
    let _e77 = own;
    medium_1.color = (_e75.xyz * _e77.xyz);
    let _e84 = water.controls[1];
    let _e86 = own;
    medium_1.clarity = (_e84.x * _e86.w);
    let _e90 = surface_2;
    medium_1.level = _e90.y;
    let _e92 = medium_1;
    return _e92;
}

fn wb_water_transmittance(medium_2: wb_Medium, metres_2: f32) -> vec3<f32> {
    var medium_3: wb_Medium;
    var metres_3: f32;
    var optical_depth_2: f32;
    var local_13: f32;
    var left_2: vec3<f32>;
    medium_3 = medium_2;
    metres_3 = metres_2;
    let _e58 = metres_3;
    let _e60 = medium_3;
    optical_depth_2 = ((2.2f * _e58) / _e60.clarity);
    let _e67 = water.controls[6];
    if (_e67.x > 0.5f) {
        {
            let _e71 = optical_depth_2;
            if (_e71 > 2f) {
                local_13 = 50f;
            } else {
                let _e76 = optical_depth_2;
                local_13 = (0.25f + (floor((_e76 * 2f)) * 0.6f));
            }
            let _e84 = local_13;
            optical_depth_2 = _e84;
        }
    }
    let _e85 = medium_3;
    let _e87 = optical_depth_2;
    let _e88 = wb_transmittance(_e85.color, _e87);
    left_2 = _e88;
    let _e90 = left_2;
    let _e91 = left_2;
    let _e93 = left_2;
    let _e95 = left_2;
    let _e98 = left_2;
    let _e108 = optical_depth_2;
    return (((_e90 * _e91) / vec3(max(max(_e93.x, _e95.y), max(_e98.z, 0.000001f)))) * (1f - smoothstep(2f, 5f, _e108)));
}

fn wb_fog_albedo(medium_4: wb_Medium, depth_4: f32, direction_2: vec3<f32>) -> vec3<f32> {
    var medium_5: wb_Medium;
    var depth_5: f32;
    var direction_3: vec3<f32>;
    var reached: f32;
    medium_5 = medium_4;
    depth_5 = depth_4;
    direction_3 = direction_2;
    let _e59 = depth_5;
    let _e63 = medium_5;
    let _e66 = direction_3;
    reached = (max(_e59, 0f) - ((0.4f * _e63.clarity) * min(_e66.y, 0f)));
    let _e73 = medium_5;
    let _e75 = medium_5;
    let _e77 = reached;
    let _e78 = medium_5;
    let _e81 = wb_transmittance(_e75.color, (_e77 / _e78.clarity));
    let _e85 = direction_3;
    return ((_e73.color * _e81) * (1.15f + (0.9f * max(_e85.y, 0f))));
}

fn wb_submerged_light(medium_6: wb_Medium, uv_41: vec2<f32>, position_42: vec3<f32>, across_3: vec3<f32>, down_3: vec3<f32>, to_eye_6: vec3<f32>) -> vec3<f32> {
    var medium_7: wb_Medium;
    var uv_42: vec2<f32>;
    var position_43: vec3<f32>;
    var across_4: vec3<f32>;
    var down_4: vec3<f32>;
    var to_eye_7: vec3<f32>;
    var normal_13: vec3<f32>;
    var footprint_22: f32;
    var light_1: vec3<f32>;
    var pattern: vec3<f32>;
    var local_14: vec3<f32>;
    medium_7 = medium_6;
    uv_42 = uv_41;
    position_43 = position_42;
    across_4 = across_3;
    down_4 = down_3;
    to_eye_7 = to_eye_6;
    let _e65 = down_4;
    let _e66 = across_4;
    normal_13 = normalize((cross(_e65, _e66) + vec3(0.000000000001f)));
    let _e73 = across_4;
    let _e75 = down_4;
    footprint_22 = min(length(_e73), length(_e75));
    let _e79 = uv_42;
    let _e80 = wb_scene_light(_e79);
    let _e81 = medium_7;
    let _e84 = medium_7;
    let _e86 = position_43;
    let _e92 = medium_7;
    let _e95 = wb_transmittance(_e81.color, ((1.5f * max((_e84.level - _e86.y), 0f)) / _e92.clarity));
    light_1 = (_e80 * _e95);
    let _e98 = medium_7;
    let _e100 = position_43;
    let _e103 = position_43;
    let _e104 = normal_13;
    let _e105 = to_eye_7;
    let _e107 = normal_13;
    let _e109 = footprint_22;
    let _e113 = water.controls[3];
    let _e115 = wb_caustics_at_depth((_e98.level - _e100.y), _e103, faceForward(_e104, -(_e105), _e107), _e109, _e113.x);
    pattern = _e115;
    let _e117 = light_1;
    let _e121 = water.controls[6];
    if (_e121.x > 0.5f) {
        let _e131 = pattern;
        local_14 = (vec3<f32>(1f, 1f, 1f) + vec3((0.45f * step(1.35f, _e131.y))));
    } else {
        let _e137 = pattern;
        local_14 = _e137;
    }
    let _e139 = local_14;
    return (_e117 * _e139);
}

fn wb_fragment(camera_6: wb_Camera, uv_43: vec2<f32>, at_rest: vec3<f32>, place_9: vec3<f32>, to_eye_8: vec3<f32>, is_front: bool) -> wb_Fragment {
    var camera_7: wb_Camera;
    var uv_44: vec2<f32>;
    var at_rest_1: vec3<f32>;
    var place_10: vec3<f32>;
    var to_eye_9: vec3<f32>;
    var is_front_1: bool;
    var inputs: wb_Fragment;
    camera_7 = camera_6;
    uv_44 = uv_43;
    at_rest_1 = at_rest;
    place_10 = place_9;
    to_eye_9 = to_eye_8;
    is_front_1 = is_front;
    let _e67 = uv_44;
    inputs.uv = _e67;
    let _e69 = at_rest_1;
    inputs.at_rest = _e69;
    let _e71 = place_10;
    inputs.place = _e71;
    let _e73 = camera_7;
    let _e74 = uv_44;
    let _e75 = wb_scene_place(_e73, _e74);
    inputs.scene = _e75;
    let _e77 = at_rest_1;
    let _e78 = dpdx(_e77);
    inputs.across = _e78;
    let _e80 = at_rest_1;
    let _e81 = dpdy(_e80);
    inputs.down = _e81;
    let _e83 = inputs;
    let _e85 = dpdx(_e83.scene);
    inputs.scene_across = _e85;
    let _e87 = inputs;
    let _e89 = dpdy(_e87.scene);
    inputs.scene_down = _e89;
    let _e91 = to_eye_9;
    inputs.to_eye = _e91;
    let _e93 = is_front_1;
    inputs.is_front = _e93;
    let _e94 = inputs;
    return _e94;
}

fn wb_sum_splashes(position_44: vec2<f32>, footprint_23: f32) -> vec3<f32> {
    var position_45: vec2<f32>;
    var footprint_24: f32;
    var sum_4: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var index_3: i32 = 0i;
    position_45 = position_44;
    footprint_24 = footprint_23;
    loop {
        let _e64 = index_3;
        let _e65 = water;
        if !((_e64 < _e65.splash_count)) {
            break;
        }
        {
            let _e72 = sum_4;
            let _e73 = position_45;
            let _e74 = index_3;
            let _e77 = water.splashes[_e74];
            let _e80 = index_3;
            let _e83 = water.splashes[_e80];
            let _e85 = index_3;
            let _e88 = water.splashes[_e85];
            let _e90 = footprint_24;
            let _e91 = wb_splash((_e73 - _e77.xy), _e83.z, _e88.w, _e90);
            sum_4 = (_e72 + _e91);
        }
        continuing {
            let _e69 = index_3;
            index_3 = (_e69 + 1i);
        }
    }
    let _e93 = sum_4;
    return _e93;
}

fn wb_mesh_slope(inputs_1: wb_Fragment) -> vec2<f32> {
    var inputs_2: wb_Fragment;
    var normal_14: vec3<f32>;
    var local_15: f32;
    inputs_2 = inputs_1;
    let _e55 = inputs_2;
    let _e57 = inputs_2;
    normal_14 = cross(_e55.across, _e57.down);
    let _e61 = normal_14;
    let _e63 = normal_14;
    if (abs(_e63.y) > 0.000000000001f) {
        let _e68 = normal_14;
        local_15 = _e68.y;
    } else {
        local_15 = 1f;
    }
    let _e72 = local_15;
    return -(clamp((_e61.xz / vec2(_e72)), vec2(-2f), vec2(2f)));
}

fn wb_edge_foam(thickness: f32, to_eye_10: vec3<f32>) -> f32 {
    var thickness_1: f32;
    var to_eye_11: vec3<f32>;
    var LEVEL_SHARE: f32 = 0.35f;
    var MOST_COVERAGE: f32 = 0.85f;
    var edge: f32;
    var local_16: f32;
    thickness_1 = thickness;
    to_eye_11 = to_eye_10;
    let _e62 = thickness_1;
    let _e63 = to_eye_11;
    let _e67 = LEVEL_SHARE;
    let _e73 = water.controls[12];
    edge = (1f - min(((_e62 * mix(abs(_e63.y), 1f, _e67)) / (_e73.x + 0.000001f)), 1f));
    let _e85 = water.controls[6];
    if (_e85.x > 0.5f) {
        let _e89 = edge;
        local_16 = _e89;
    } else {
        let _e90 = MOST_COVERAGE;
        let _e91 = edge;
        let _e93 = edge;
        local_16 = ((_e90 * _e91) * _e93);
    }
    let _e96 = local_16;
    return _e96;
}

fn wb_foam_opacity(coverage_2: f32, position_46: vec2<f32>, footprint_25: f32) -> f32 {
    var coverage_3: f32;
    var position_47: vec2<f32>;
    var footprint_26: f32;
    var tiles: f32;
    var lace_3: f32;
    coverage_3 = coverage_2;
    position_47 = position_46;
    footprint_26 = footprint_25;
    let _e59 = footprint_26;
    let _e63 = water.controls[13];
    tiles = (_e59 / _e63.x);
    let _e68 = wb_features();
    if ((_e68 & 32i) != 0i) {
        {
            let _e73 = position_47;
            let _e77 = water.controls[13];
            let _e79 = tiles;
            let _e82 = tiles;
            let _e84 = wb_body_lace(_e73, _e77.x, vec4<f32>(_e79, 0f, 0f, _e82));
            lace_3 = _e84;
        }
    } else {
        {
            let _e86 = position_47;
            let _e90 = water.controls[13];
            let _e95 = tiles;
            let _e98 = tiles;
            let _e100 = wb_read_map(7i, (_e86 / vec2(_e90.x)), 0i, vec4<f32>(_e95, 0f, 0f, _e98));
            lace_3 = _e100.x;
        }
    }
    let _e105 = water.controls[6];
    if (_e105.x > 0.5f) {
        {
            let _e111 = coverage_3;
            let _e113 = lace_3;
            return smoothstep(0.48f, 0.52f, (_e111 + (0.25f * (_e113 - 0.5f))));
        }
    }
    let _e119 = coverage_3;
    let _e122 = lace_3;
    let _e125 = tiles;
    let _e127 = wb_foam_lace(min(_e119, 1f), _e122, smoothstep(0.01f, 0.12f, _e125));
    return _e127;
}

fn wb_refracted_shift(camera_8: wb_Camera, place_11: vec3<f32>, normal_15: vec3<f32>, thickness_2: f32) -> vec2<f32> {
    var camera_9: wb_Camera;
    var place_12: vec3<f32>;
    var normal_16: vec3<f32>;
    var thickness_3: f32;
    var SHIFT_PER_METRE: f32 = 0.28f;
    var LONGEST_RAY: f32 = 1.5f;
    var NEAR_METRES: f32 = 2f;
    var shift: f32;
    camera_9 = camera_8;
    place_12 = place_11;
    normal_16 = normal_15;
    thickness_3 = thickness_2;
    let _e67 = SHIFT_PER_METRE;
    let _e68 = thickness_3;
    let _e69 = LONGEST_RAY;
    let _e72 = place_12;
    let _e75 = NEAR_METRES;
    let _e76 = place_12;
    shift = (((_e67 * min(_e68, _e69)) * length(_e72)) / (_e75 + length(_e76)));
    let _e81 = camera_9;
    let _e82 = place_12;
    let _e86 = water.controls[2];
    let _e88 = shift;
    let _e90 = normal_16;
    let _e93 = normal_16;
    let _e98 = wb_project(_e81, (_e82 + ((_e86.x * _e88) * vec3<f32>(_e90.x, 0f, _e93.z))));
    let _e99 = camera_9;
    let _e100 = place_12;
    let _e101 = wb_project(_e99, _e100);
    return (_e98 - _e101);
}

fn wb_gust(position_48: vec2<f32>) -> f32 {
    var position_49: vec2<f32>;
    var patches: f32;
    position_49 = position_48;
    let _e56 = position_49;
    let _e59 = wb_flow_phase((0.13f * _e56), 0f);
    let _e61 = position_49;
    let _e65 = wb_rotate(_e61, vec2<f32>(0.29f, 0.21f));
    let _e67 = wb_flow_phase(_e65, 0f);
    patches = (_e59 + (0.5f * _e67));
    let _e76 = water.controls[4];
    let _e79 = patches;
    return (1f + ((0.5f * _e76.x) * _e79));
}

fn wb_pixel(camera_10: wb_Camera, inputs_3: wb_Fragment) -> wb_Pixel {
    var camera_11: wb_Camera;
    var inputs_4: wb_Fragment;
    var TOON_BLUR: f32 = 5f;
    var LACE_CARRIED: f32 = 0.6f;
    var FOAM_PER_SPLASH_SLOPE: f32 = 0.9f;
    var footprint_27: f32;
    var at_13: wb_Sample;
    var local_17: f32;
    var surface_3: wb_Surface;
    var splashes: vec3<f32>;
    var gust: f32;
    var slope_8: vec2<f32>;
    var pixel_2: wb_Pixel;
    var thickness_4: f32;
    camera_11 = camera_10;
    inputs_4 = inputs_3;
    let _e63 = inputs_4;
    let _e66 = wb_vector_to_node(_e63.across.xz);
    let _e67 = inputs_4;
    let _e70 = wb_vector_to_node(_e67.down.xz);
    let _e71 = wb_footprint(_e66, _e70);
    footprint_27 = _e71;
    let _e75 = camera_11;
    let _e78 = water;
    let _e82 = inputs_4;
    let _e86 = wb_vector_to_node(((_e75.position.xz - _e78.origin.xz) + _e82.at_rest.xz));
    at_13.rest = _e86;
    let _e88 = camera_11;
    let _e91 = water;
    let _e95 = inputs_4;
    let _e99 = wb_vector_to_node(((_e88.position.xz - _e91.origin.xz) + _e95.place.xz));
    at_13.position = _e99;
    let _e104 = water.controls[6];
    if (_e104.x > 0.5f) {
        let _e108 = TOON_BLUR;
        local_17 = _e108;
    } else {
        local_17 = 1f;
    }
    let _e111 = local_17;
    let _e112 = footprint_27;
    at_13.footprint = (_e111 * _e112);
    let _e118 = water.controls[5];
    at_13.detail = _e118.x;
    let _e120 = at_13;
    let _e121 = wb_water_surface(_e120);
    surface_3 = _e121;
    let _e123 = at_13;
    let _e125 = footprint_27;
    let _e126 = wb_sum_splashes(_e123.position, _e125);
    splashes = _e126;
    let _e128 = at_13;
    let _e130 = wb_gust(_e128.rest);
    gust = _e130;
    let _e132 = gust;
    let _e133 = surface_3;
    let _e136 = splashes;
    let _e139 = wb_slope_to_world(((_e132 * _e133.slope) + _e136.xy));
    slope_8 = _e139;
    pixel_2.own = vec3<f32>(1f, 1f, 1f);
    let _e147 = wb_features();
    if ((_e147 & 32i) != 0i) {
        {
            let _e152 = slope_8;
            let _e153 = inputs_4;
            let _e154 = wb_mesh_slope(_e153);
            slope_8 = (_e152 + _e154);
            let _e160 = water.body[4];
            pixel_2.own = _e160.xyz;
        }
    }
    let _e162 = inputs_4;
    let _e164 = inputs_4;
    thickness_4 = distance(_e162.scene, _e164.place);
    let _e169 = slope_8;
    let _e173 = slope_8;
    pixel_2.normal = normalize(vec3<f32>(-(_e169.x), 1f, -(_e173.y)));
    let _e179 = camera_11;
    let _e180 = inputs_4;
    let _e182 = pixel_2;
    let _e185 = pixel_2;
    let _e188 = thickness_4;
    let _e189 = wb_refracted_shift(_e179, _e180.place, (_e182.own.x * _e185.normal), _e188);
    pixel_2.bend = _e189;
    let _e191 = inputs_4;
    let _e194 = inputs_4;
    let _e198 = water;
    let _e201 = water;
    pixel_2.crest = ((_e191.place.y - _e194.at_rest.y) / (_e198.origin.w * _e201.reach));
    let _e206 = at_13;
    let _e208 = wb_exposure(_e206.rest);
    pixel_2.exposure = _e208;
    let _e210 = gust;
    let _e211 = gust;
    let _e213 = surface_3;
    pixel_2.variance = ((_e210 * _e211) * _e213.variance);
    let _e220 = water.controls[11];
    let _e222 = surface_3;
    let _e225 = splashes;
    let _e228 = FOAM_PER_SPLASH_SLOPE;
    let _e229 = splashes;
    let _e234 = thickness_4;
    let _e235 = inputs_4;
    let _e237 = wb_edge_foam(_e234, _e235.to_eye);
    pixel_2.coverage = ((((_e220.x * _e222.foam) + _e225.z) + (_e228 * length(_e229.xy))) + _e237);
    pixel_2.foam = 0f;
    let _e241 = pixel_2;
    if (_e241.coverage > 0f) {
        {
            let _e246 = pixel_2;
            let _e248 = at_13;
            let _e250 = at_13;
            let _e252 = LACE_CARRIED;
            let _e255 = footprint_27;
            let _e256 = wb_foam_opacity(_e246.coverage, mix(_e248.position, _e250.rest, vec2(_e252)), _e255);
            pixel_2.foam = _e256;
        }
    }
    let _e257 = pixel_2;
    return _e257;
}

fn wb_reflected_scene(camera_12: wb_Camera, place_13: vec3<f32>, direction_4: vec3<f32>) -> vec4<f32> {
    var camera_13: wb_Camera;
    var place_14: vec3<f32>;
    var direction_5: vec3<f32>;
    var before: f32 = 0f;
    var beyond_1: f32;
    var index_4: i32 = 0i;
    var reached_1: vec3<f32>;
    var uv_45: vec2<f32>;
    var far: f32;
    var halving: i32;
    var middle_2: f32;
    var is_behind: bool;
    var local_18: f32;
    var local_19: f32;
    var found: vec3<f32>;
    camera_13 = camera_12;
    place_14 = place_13;
    direction_5 = direction_4;
    let _e63 = place_14;
    beyond_1 = (0.15f + (0.01f * length(_e63)));
    loop {
        let _e70 = index_4;
        if !((_e70 < 22i)) {
            break;
        }
        {
            let _e77 = place_14;
            let _e78 = beyond_1;
            let _e79 = direction_5;
            reached_1 = (_e77 + (_e78 * _e79));
            let _e83 = camera_13;
            let _e84 = reached_1;
            let _e85 = wb_project(_e83, _e84);
            uv_45 = _e85;
            let _e87 = uv_45;
            let _e94 = uv_45;
            if ((abs((_e87.x - 0.5f)) > 0.56f) || (abs((_e94.y - 0.5f)) > 0.5f)) {
                {
                    break;
                }
            }
            let _e102 = camera_13;
            let _e103 = uv_45;
            let _e109 = wb_scene_place(_e102, clamp(_e103, vec2(0.001f), vec2(0.999f)));
            let _e111 = reached_1;
            if (length(_e109) < length(_e111)) {
                {
                    let _e114 = beyond_1;
                    far = _e114;
                    halving = 0i;
                    loop {
                        let _e118 = halving;
                        if !((_e118 < 5i)) {
                            break;
                        }
                        {
                            let _e126 = before;
                            let _e127 = far;
                            middle_2 = (0.5f * (_e126 + _e127));
                            let _e131 = place_14;
                            let _e132 = middle_2;
                            let _e133 = direction_5;
                            reached_1 = (_e131 + (_e132 * _e133));
                            let _e136 = camera_13;
                            let _e137 = camera_13;
                            let _e138 = reached_1;
                            let _e139 = wb_project(_e137, _e138);
                            let _e145 = wb_scene_place(_e136, clamp(_e139, vec2(0.001f), vec2(0.999f)));
                            let _e147 = reached_1;
                            is_behind = (length(_e145) < length(_e147));
                            let _e151 = is_behind;
                            if _e151 {
                                let _e152 = middle_2;
                                local_18 = _e152;
                            } else {
                                let _e153 = far;
                                local_18 = _e153;
                            }
                            let _e155 = local_18;
                            far = _e155;
                            let _e156 = is_behind;
                            if _e156 {
                                let _e157 = before;
                                local_19 = _e157;
                            } else {
                                let _e158 = middle_2;
                                local_19 = _e158;
                            }
                            let _e160 = local_19;
                            before = _e160;
                        }
                        continuing {
                            let _e122 = halving;
                            halving = (_e122 + 1i);
                        }
                    }
                    let _e161 = camera_13;
                    let _e162 = place_14;
                    let _e163 = far;
                    let _e164 = direction_5;
                    let _e167 = wb_project(_e161, (_e162 + (_e163 * _e164)));
                    uv_45 = clamp(_e167, vec2(0.001f), vec2(0.999f));
                    let _e173 = camera_13;
                    let _e174 = uv_45;
                    let _e175 = wb_scene_place(_e173, _e174);
                    let _e176 = place_14;
                    found = (_e175 - _e176);
                    let _e179 = found;
                    let _e180 = direction_5;
                    let _e183 = far;
                    let _e186 = found;
                    if ((dot(_e179, _e180) > (0.5f * _e183)) && (_e186.y > -0.02f)) {
                        {
                            let _e192 = uv_45;
                            let _e193 = wb_scene_light(_e192);
                            let _e197 = uv_45;
                            return vec4<f32>(_e193.x, _e193.y, _e193.z, (1f - smoothstep(0.42f, 0.5f, abs((_e197.y - 0.5f)))));
                        }
                    }
                }
            }
            let _e208 = beyond_1;
            before = _e208;
            let _e209 = beyond_1;
            beyond_1 = (_e209 * 1.4f);
        }
        continuing {
            let _e74 = index_4;
            index_4 = (_e74 + 1i);
        }
    }
    return vec4<f32>(0f, 0f, 0f, 0f);
}

fn wb_banks(camera_14: wb_Camera, inputs_5: wb_Fragment, pixel_3: wb_Pixel) -> vec4<f32> {
    var camera_15: wb_Camera;
    var inputs_6: wb_Fragment;
    var pixel_4: wb_Pixel;
    var tilt_1: f32;
    var ray_2: vec3<f32>;
    camera_15 = camera_14;
    inputs_6 = inputs_5;
    pixel_4 = pixel_3;
    let _e60 = pixel_4;
    tilt_1 = (0.45f * _e60.own.x);
    let _e65 = inputs_6;
    let _e68 = pixel_4;
    let _e70 = tilt_1;
    let _e72 = tilt_1;
    ray_2 = reflect(-(_e65.to_eye), normalize((_e68.normal * vec3<f32>(_e70, 1f, _e72))));
    let _e79 = ray_2;
    ray_2.y = abs(_e79.y);
    let _e82 = wb_features();
    if ((_e82 & 128i) != 0i) {
        {
            let _e87 = inputs_6;
            let _e89 = inputs_6;
            let _e91 = ray_2;
            let _e92 = wb_mirror(_e87.uv, _e89.place, _e91);
            return _e92;
        }
    }
    let _e93 = camera_15;
    let _e94 = inputs_6;
    let _e96 = ray_2;
    let _e97 = wb_reflected_scene(_e93, _e94.place, _e96);
    return _e97;
}

fn wb_matte(albedo: vec3<f32>, emission: vec3<f32>, opacity: f32) -> wb_Shading {
    var albedo_1: vec3<f32>;
    var emission_1: vec3<f32>;
    var opacity_1: f32;
    var shading: wb_Shading;
    albedo_1 = albedo;
    emission_1 = emission;
    opacity_1 = opacity;
    let _e61 = albedo_1;
    shading.albedo = _e61;
    let _e63 = emission_1;
    shading.emission = _e63;
    let _e65 = opacity_1;
    shading.opacity = _e65;
    shading.normal = vec3<f32>(0f, 1f, 0f);
    shading.roughness = 1f;
    shading.reflectance = 0f;
    shading.facet = vec4<f32>(0f, 1f, 0f, 1f);
    shading.lighting = vec4<f32>(1f, 0f, 1f, 0f);
    shading.glow = vec3<f32>(0f, 0f, 0f);
    let _e92 = shading;
    return _e92;
}

fn wb_highlight(facet: vec4<f32>, to_light: vec3<f32>, to_eye_12: vec3<f32>) -> f32 {
    var facet_1: vec4<f32>;
    var to_light_1: vec3<f32>;
    var to_eye_13: vec3<f32>;
    var SUN_VARIANCE: f32 = 0.0002f;
    var VARIANCE_SHARE: f32 = 0.8f;
    var STRENGTH: f32 = 0.45f;
    facet_1 = facet;
    to_light_1 = to_light;
    to_eye_13 = to_eye_12;
    let _e68 = water.controls[6];
    if (_e68.x > 0.5f) {
        {
            let _e74 = facet_1;
            let _e76 = to_eye_13;
            let _e77 = to_light_1;
            let _e79 = SUN_VARIANCE;
            let _e81 = wb_sun_glint(_e74.xyz, _e76, _e77, (10f * _e79));
            return (1.5f * step(2.5f, _e81));
        }
    }
    let _e84 = STRENGTH;
    let _e85 = facet_1;
    let _e87 = to_eye_13;
    let _e88 = to_light_1;
    let _e89 = VARIANCE_SHARE;
    let _e90 = facet_1;
    let _e93 = SUN_VARIANCE;
    let _e95 = wb_sun_glint(_e85.xyz, _e87, _e88, ((_e89 * _e90.w) + _e93));
    return (_e84 * _e95);
}

fn wb_direct_light(albedo_2: vec3<f32>, facet_2: vec4<f32>, lighting: vec4<f32>, glow: vec3<f32>, to_light_2: vec3<f32>, to_eye_14: vec3<f32>, visibility: f32, specular: f32) -> vec3<f32> {
    var albedo_3: vec3<f32>;
    var facet_3: vec4<f32>;
    var lighting_1: vec4<f32>;
    var glow_1: vec3<f32>;
    var to_light_3: vec3<f32>;
    var to_eye_15: vec3<f32>;
    var visibility_1: f32;
    var specular_1: f32;
    var WATER_GAIN: f32 = 0.7f;
    var FOAM_GAIN: f32 = 1.3f;
    var local_20: f32;
    var facing_2: f32;
    var diffuse: vec3<f32>;
    var sparkle: vec3<f32>;
    var local_21: f32;
    albedo_3 = albedo_2;
    facet_3 = facet_2;
    lighting_1 = lighting;
    glow_1 = glow;
    to_light_3 = to_light_2;
    to_eye_15 = to_eye_14;
    visibility_1 = visibility;
    specular_1 = specular;
    let _e76 = water.controls[6];
    if (_e76.x > 0.5f) {
        let _e80 = to_light_3;
        local_20 = _e80.y;
    } else {
        let _e82 = facet_3;
        let _e84 = to_light_3;
        local_20 = dot(_e82.xyz, _e84);
    }
    let _e87 = local_20;
    facing_2 = max(_e87, 0f);
    let _e91 = albedo_3;
    let _e92 = facing_2;
    let _e94 = WATER_GAIN;
    let _e95 = FOAM_GAIN;
    let _e96 = lighting_1;
    let _e100 = lighting_1;
    let _e103 = visibility_1;
    diffuse = (((_e91 * _e92) * mix(_e94, _e95, _e96.x)) * mix(_e100.z, 1f, _e103));
    let _e107 = lighting_1;
    let _e109 = specular_1;
    let _e111 = facet_3;
    let _e112 = to_light_3;
    let _e113 = to_eye_15;
    let _e114 = wb_highlight(_e111, _e112, _e113);
    let _e116 = glow_1;
    let _e117 = lighting_1;
    let _e119 = facet_3;
    let _e121 = to_eye_15;
    let _e122 = to_light_3;
    let _e123 = wb_crest_scattering(_e117.w, _e119.xyz, _e121, _e122);
    sparkle = (vec3(((_e107.y * _e109) * _e114)) + (_e116 * _e123));
    let _e128 = diffuse;
    let _e130 = lighting_1;
    let _e133 = sparkle;
    let _e135 = lighting_1;
    if (_e135.z < 1f) {
        let _e139 = visibility_1;
        local_21 = _e139;
    } else {
        local_21 = 1f;
    }
    let _e142 = local_21;
    let _e148 = to_light_3;
    return ((_e128 + (((1f - _e130.x) * _e133) * _e142)) * smoothstep(-0.05f, 0.02f, _e148.y));
}

fn wb_mirrored_bed(camera_16: wb_Camera, inputs_7: wb_Fragment, pixel_5: wb_Pixel, medium_8: wb_Medium, reaching: ptr<function, vec3<f32>>) -> vec3<f32> {
    var camera_17: wb_Camera;
    var inputs_8: wb_Fragment;
    var pixel_6: wb_Pixel;
    var medium_9: wb_Medium;
    var TILT: f32 = 0.35f;
    var RAY_METRES: f32 = 3f;
    var BLUR: f32 = 0.05f;
    var ray_3: vec3<f32>;
    var uv_46: vec2<f32>;
    var seen: vec3<f32>;
    camera_17 = camera_16;
    inputs_8 = inputs_7;
    pixel_6 = pixel_5;
    medium_9 = medium_8;
    let _e68 = inputs_8;
    let _e71 = pixel_6;
    let _e73 = TILT;
    let _e75 = TILT;
    ray_3 = reflect(-(_e68.to_eye), normalize((_e71.normal * vec3<f32>(_e73, 1f, _e75))));
    let _e81 = camera_17;
    let _e82 = inputs_8;
    let _e84 = RAY_METRES;
    let _e85 = ray_3;
    let _e88 = wb_project(_e81, (_e82.place + (_e84 * _e85)));
    uv_46 = clamp(_e88, vec2(0.002f), vec2(0.998f));
    let _e95 = camera_17;
    let _e96 = uv_46;
    let _e97 = wb_scene_place(_e95, _e96);
    seen = _e97;
    let _e99 = medium_9;
    let _e100 = seen;
    let _e101 = inputs_8;
    let _e104 = wb_water_transmittance(_e99, distance(_e100, _e101.place));
    let _e107 = medium_9;
    let _e109 = camera_17;
    let _e113 = seen;
    (*reaching) = (_e104 * smoothstep(0f, 0.3f, ((_e107.level - _e109.position.y) - _e113.y)));
    let _e118 = medium_9;
    let _e119 = uv_46;
    let _e120 = camera_17;
    let _e122 = seen;
    let _e124 = BLUR;
    let _e130 = BLUR;
    let _e136 = wb_submerged_light(_e118, _e119, (_e120.position + _e122), vec3<f32>(_e124, 0f, 0f), vec3<f32>(0f, 0f, _e130), vec3<f32>(0f, 1f, 0f));
    return _e136;
}

fn wb_light_shafts(camera_18: wb_Camera, medium_10: wb_Medium, ray_4: vec3<f32>, metres_4: f32) -> f32 {
    var camera_19: wb_Camera;
    var medium_11: wb_Medium;
    var ray_5: vec3<f32>;
    var metres_5: f32;
    var RADII: vec2<f32> = vec2<f32>(2f, 4.5f);
    var BLUR_1: f32 = 0.06f;
    var STRENGTH_1: f32 = 0.45f;
    var slant_1: vec2<f32>;
    var aside: vec2<f32>;
    var depth_6: f32;
    var sum_5: f32 = 0f;
    var index_5: i32 = 0i;
    var entry: vec2<f32>;
    var reached_2: f32;
    var seen_1: f32;
    camera_19 = camera_18;
    medium_11 = medium_10;
    ray_5 = ray_4;
    metres_5 = metres_4;
    let _e69 = wb_features();
    let _e77 = water.controls[6];
    if (((_e69 & 64i) != 0i) || (_e77.x > 0.5f)) {
        {
            return 1f;
        }
    }
    let _e83 = wb_sun();
    let _e85 = wb_caustics_slant(_e83.xyz);
    slant_1 = _e85;
    let _e87 = ray_5;
    let _e89 = slant_1;
    let _e90 = ray_5;
    aside = (_e87.xz - (_e89 * _e90.y));
    let _e95 = medium_11;
    let _e97 = camera_19;
    depth_6 = max((_e95.level - _e97.position.y), 0f);
    loop {
        let _e108 = index_5;
        if !((_e108 < 2i)) {
            break;
        }
        {
            let _e115 = camera_19;
            let _e118 = slant_1;
            let _e119 = depth_6;
            let _e122 = index_5;
            let _e124 = RADII[_e122];
            let _e125 = aside;
            entry = ((_e115.position.xz + (_e118 * _e119)) + (_e124 * normalize((_e125 + vec2(0.000001f)))));
            let _e133 = index_5;
            let _e135 = RADII[_e133];
            let _e136 = aside;
            reached_2 = (_e135 / max(length(_e136), 0.01f));
            let _e143 = reached_2;
            let _e146 = reached_2;
            let _e148 = metres_5;
            let _e150 = reached_2;
            let _e151 = depth_6;
            let _e154 = medium_11;
            seen_1 = (smoothstep((0.5f * _e143), (1.5f * _e146), _e148) * exp((-((_e150 + _e151)) / _e154.clarity)));
            let _e160 = sum_5;
            let _e161 = seen_1;
            let _e162 = entry;
            let _e163 = wb_to_node(_e162);
            let _e164 = BLUR_1;
            let _e165 = index_5;
            let _e167 = RADII[_e165];
            let _e169 = wb_caustics_pattern(_e163, (_e164 * _e167));
            sum_5 = (_e160 + (_e161 * (_e169.y - 1f)));
        }
        continuing {
            let _e112 = index_5;
            index_5 = (_e112 + 1i);
        }
    }
    let _e176 = STRENGTH_1;
    let _e180 = water.controls[3];
    let _e183 = wb_sun();
    let _e186 = water;
    let _e191 = sum_5;
    return max((1f + ((((_e176 * _e180.x) * _e183.w) * min(_e186.wave_height, 1f)) * _e191)), 0f);
}

fn wb_fog_towards(camera_20: wb_Camera, medium_12: wb_Medium, place_15: vec3<f32>, to_eye_16: vec3<f32>) -> vec3<f32> {
    var camera_21: wb_Camera;
    var medium_13: wb_Medium;
    var place_16: vec3<f32>;
    var to_eye_17: vec3<f32>;
    camera_21 = camera_20;
    medium_13 = medium_12;
    place_16 = place_15;
    to_eye_17 = to_eye_16;
    let _e61 = medium_13;
    let _e62 = medium_13;
    let _e64 = camera_21;
    let _e68 = to_eye_17;
    let _e70 = wb_fog_albedo(_e61, (_e62.level - _e64.position.y), -(_e68));
    let _e71 = camera_21;
    let _e72 = medium_13;
    let _e73 = to_eye_17;
    let _e75 = place_16;
    let _e77 = wb_light_shafts(_e71, _e72, -(_e73), length(_e75));
    return (_e70 * _e77);
}

fn wb_from_below(camera_22: wb_Camera, inputs_9: wb_Fragment, pixel_7: wb_Pixel, medium_14: wb_Medium) -> wb_Shading {
    var camera_23: wb_Camera;
    var inputs_10: wb_Fragment;
    var pixel_8: wb_Pixel;
    var medium_15: wb_Medium;
    var INDEX: f32 = 1.333f;
    var FOAM_OPACITY: f32 = 0.7f;
    var FOAM_ALBEDO: f32 = 0.25f;
    var SKY_BEND: f32 = 4f;
    var normal_17: vec3<f32>;
    var to_eye_18: vec3<f32>;
    var outward: vec3<f32>;
    var local_22: f32;
    var window: f32;
    var clear: vec3<f32>;
    var relief: f32;
    var mirrored: vec3<f32>;
    var emission_2: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var reaching_1: vec3<f32>;
    var bed: vec3<f32>;
    var albedo_4: vec3<f32>;
    var local_23: f32;
    var opacity_2: f32;
    camera_23 = camera_22;
    inputs_10 = inputs_9;
    pixel_8 = pixel_7;
    medium_15 = medium_14;
    let _e69 = pixel_8;
    normal_17 = _e69.normal;
    let _e72 = inputs_10;
    to_eye_18 = _e72.to_eye;
    let _e75 = to_eye_18;
    let _e77 = normal_17;
    let _e79 = INDEX;
    outward = refract(-(_e75), -(_e77), _e79);
    let _e82 = outward;
    let _e83 = outward;
    if (dot(_e82, _e83) > 0f) {
        let _e88 = outward;
        let _e89 = normal_17;
        let _e91 = wb_fresnel(dot(_e88, _e89));
        let _e94 = FOAM_OPACITY;
        let _e95 = pixel_8;
        local_22 = ((1f - _e91) * (1f - (_e94 * _e95.foam)));
    } else {
        local_22 = 0f;
    }
    let _e102 = local_22;
    window = _e102;
    let _e104 = medium_15;
    let _e105 = inputs_10;
    let _e110 = wb_water_transmittance(_e104, (length(_e105.place) + 0.3f));
    clear = _e110;
    let _e114 = normal_17;
    let _e116 = to_eye_18;
    relief = (0.7f - (2f * dot(_e114.xz, _e116.xz)));
    let _e122 = medium_15;
    let _e124 = to_eye_18;
    let _e126 = normal_17;
    let _e128 = wb_fog_albedo(_e122, 0f, reflect(-(_e124), _e126));
    let _e129 = relief;
    let _e131 = FOAM_ALBEDO;
    let _e132 = pixel_8;
    mirrored = ((_e128 * _e129) + vec3((_e131 * _e132.foam)));
    let _e143 = wb_features();
    if !(((_e143 & 64i) != 0i)) {
        {
            let _e150 = camera_23;
            let _e151 = inputs_10;
            let _e152 = pixel_8;
            let _e153 = medium_15;
            let _e156 = wb_mirrored_bed(_e150, _e151, _e152, _e153, (&reaching_1));
            bed = _e156;
            let _e158 = clear;
            let _e159 = bed;
            let _e160 = reaching_1;
            let _e162 = INDEX;
            let _e163 = INDEX;
            let _e165 = inputs_10;
            let _e167 = SKY_BEND;
            let _e168 = pixel_8;
            let _e172 = wb_scene_light((_e165.uv + (_e167 * _e168.bend)));
            let _e174 = window;
            emission_2 = (_e158 * mix((_e159 * _e160), ((_e162 * _e163) * _e172), vec3(_e174)));
            let _e178 = mirrored;
            let _e180 = reaching_1;
            mirrored = (_e178 * (vec3(1f) - _e180));
        }
    }
    let _e184 = camera_23;
    let _e185 = medium_15;
    let _e186 = inputs_10;
    let _e188 = to_eye_18;
    let _e189 = wb_fog_towards(_e184, _e185, _e186.place, _e188);
    let _e190 = mirrored;
    let _e197 = window;
    let _e200 = clear;
    albedo_4 = mix(_e189, (max(_e190, vec3<f32>(0f, 0f, 0f)) * (1f - _e197)), _e200);
    let _e203 = wb_features();
    if ((_e203 & 64i) != 0i) {
        let _e209 = window;
        let _e210 = clear;
        local_23 = (1f - (_e209 * _e210.y));
    } else {
        local_23 = 1f;
    }
    let _e216 = local_23;
    opacity_2 = _e216;
    let _e218 = albedo_4;
    let _e219 = opacity_2;
    let _e224 = emission_2;
    let _e225 = opacity_2;
    let _e226 = wb_matte((_e218 / vec3(max(_e219, 0.05f))), _e224, _e225);
    return _e226;
}

fn wb_through_fog(camera_24: wb_Camera, inputs_11: wb_Fragment) -> wb_Shading {
    var camera_25: wb_Camera;
    var inputs_12: wb_Fragment;
    var start: vec3<f32>;
    var medium_16: wb_Medium;
    var clear_1: vec3<f32>;
    var fog: vec3<f32>;
    var light_2: vec3<f32>;
    camera_25 = camera_24;
    inputs_12 = inputs_11;
    let _e57 = camera_25;
    let _e59 = inputs_12;
    start = (_e57.position + _e59.place);
    let _e63 = start;
    let _e65 = start;
    let _e67 = wb_water_level(_e65.xz);
    let _e68 = start;
    let _e71 = wb_medium_under(vec3<f32>(_e63.x, _e67, _e68.z));
    medium_16 = _e71;
    let _e73 = medium_16;
    let _e74 = inputs_12;
    let _e76 = inputs_12;
    let _e81 = wb_water_transmittance(_e73, (distance(_e74.scene, _e76.place) + 0.3f));
    clear_1 = _e81;
    let _e83 = camera_25;
    let _e84 = medium_16;
    let _e85 = inputs_12;
    let _e87 = inputs_12;
    let _e89 = wb_fog_towards(_e83, _e84, _e85.scene, _e87.to_eye);
    fog = _e89;
    let _e91 = wb_features();
    if ((_e91 & 64i) != 0i) {
        {
            let _e96 = fog;
            let _e103 = clear_1;
            let _e107 = wb_matte(_e96, vec3<f32>(0f, 0f, 0f), (1f - (0.8f * _e103.y)));
            return _e107;
        }
    }
    let _e108 = medium_16;
    let _e109 = inputs_12;
    let _e111 = camera_25;
    let _e113 = inputs_12;
    let _e116 = inputs_12;
    let _e118 = inputs_12;
    let _e120 = inputs_12;
    let _e122 = wb_submerged_light(_e108, _e109.uv, (_e111.position + _e113.scene), _e116.scene_across, _e118.scene_down, _e120.to_eye);
    light_2 = _e122;
    let _e124 = fog;
    let _e126 = clear_1;
    let _e130 = clear_1;
    let _e131 = light_2;
    let _e134 = wb_matte((_e124 * (vec3(1f) - _e126)), (_e130 * _e131), 1f);
    return _e134;
}

fn wb_may_be_submerged(camera_26: vec3<f32>, height_5: f32, radius_1: f32) -> bool {
    var camera_27: vec3<f32>;
    var height_6: f32;
    var radius_2: f32;
    var margin_2: f32;
    var is_over_the_bed: bool;
    camera_27 = camera_26;
    height_6 = height_5;
    radius_2 = radius_1;
    let _e59 = radius_2;
    let _e63 = water;
    let _e67 = water;
    margin_2 = ((_e59 + 0.05f) + ((0.1f * _e63.origin.w) * _e67.reach));
    let _e72 = wb_is_bounded();
    let _e74 = camera_27;
    let _e76 = camera_27;
    let _e78 = wb_water_level(_e76.xz);
    let _e79 = water;
    let _e82 = water;
    is_over_the_bed = (!(_e72) || (_e74.y > (_e78 - (_e79.origin.w * _e82.depth))));
    let _e89 = camera_27;
    let _e91 = height_6;
    let _e92 = margin_2;
    let _e95 = is_over_the_bed;
    let _e97 = camera_27;
    let _e100 = wb_water_contains(_e97.xz, 0f);
    let _e102 = camera_27;
    let _e104 = wb_is_land(_e102.xz);
    return ((((_e89.y < (_e91 + _e92)) && _e95) && _e100) && !(_e104));
}

fn wb_is_submerged(camera_28: wb_Camera, inputs_13: wb_Fragment, height_7: f32) -> bool {
    var camera_29: wb_Camera;
    var inputs_14: wb_Fragment;
    var height_8: f32;
    var depth_7: f32;
    var end_4: vec3<f32>;
    var end_depth: f32;
    var local_24: f32;
    var local_25: f32;
    camera_29 = camera_28;
    inputs_14 = inputs_13;
    height_8 = height_7;
    let _e59 = height_8;
    let _e60 = camera_29;
    let _e64 = inputs_14;
    depth_7 = ((_e59 - _e60.position.y) - _e64.place.y);
    let _e69 = depth_7;
    let _e72 = water;
    let _e76 = water;
    let _e79 = inputs_14;
    if (abs(_e69) < (((0.15f * _e72.origin.w) * _e76.reach) + length(_e79.place))) {
        {
            let _e84 = camera_29;
            let _e86 = inputs_14;
            end_4 = (_e84.position + _e86.scene);
            let _e90 = end_4;
            let _e92 = wb_water_height(_e90.xz);
            let _e93 = end_4;
            end_depth = (_e92 - _e93.y);
            let _e97 = end_depth;
            let _e99 = depth_7;
            if (abs(_e97) > abs(_e99)) {
                let _e102 = end_4;
                let _e105 = wb_water_contains(_e102.xz, 0.3f);
                if _e105 {
                    let _e106 = end_depth;
                    local_24 = _e106;
                } else {
                    local_24 = -1f;
                }
                let _e110 = local_24;
                local_25 = _e110;
            } else {
                let _e111 = depth_7;
                local_25 = _e111;
            }
            let _e113 = local_25;
            depth_7 = _e113;
        }
    }
    let _e114 = depth_7;
    return (_e114 > 0f);
}

fn wb_reflecting_normal(pixel_9: wb_Pixel, to_eye_19: vec3<f32>) -> vec3<f32> {
    var pixel_10: wb_Pixel;
    var to_eye_20: vec3<f32>;
    var HIDDEN_VARIANCE: f32 = 0.6f;
    var local_26: vec3<f32>;
    var seen_2: vec3<f32>;
    var LEAST_RISE: f32 = 0.03f;
    var upward: vec3<f32>;
    pixel_10 = pixel_9;
    to_eye_20 = to_eye_19;
    let _e62 = water.controls[6];
    if (_e62.x > 0.5f) {
        let _e66 = to_eye_20;
        local_26 = normalize((_e66 + vec3<f32>(0f, 1.5f, 0f)));
    } else {
        let _e73 = pixel_10;
        let _e75 = to_eye_20;
        let _e76 = HIDDEN_VARIANCE;
        let _e77 = pixel_10;
        let _e80 = wb_visible_normal(_e73.normal, _e75, (_e76 * _e77.variance));
        local_26 = _e80;
    }
    let _e82 = local_26;
    seen_2 = _e82;
    let _e86 = to_eye_20;
    let _e88 = seen_2;
    upward = reflect(-(_e86), _e88);
    let _e91 = to_eye_20;
    let _e92 = upward;
    let _e94 = upward;
    let _e97 = LEAST_RISE;
    let _e99 = upward;
    return normalize((_e91 + normalize(vec3<f32>(_e92.x, (abs(_e94.y) + _e97), _e99.z))));
}

fn wb_refracted_uv(camera_30: wb_Camera, inputs_15: wb_Fragment, pixel_11: wb_Pixel) -> vec2<f32> {
    var camera_31: wb_Camera;
    var inputs_16: wb_Fragment;
    var pixel_12: wb_Pixel;
    var WET_METRES: f32 = 0.05f;
    var bent: vec3<f32>;
    var is_dry: bool;
    var local_27: vec2<f32>;
    camera_31 = camera_30;
    inputs_16 = inputs_15;
    pixel_12 = pixel_11;
    let _e61 = camera_31;
    let _e62 = inputs_16;
    let _e64 = pixel_12;
    let _e67 = wb_scene_place(_e61, (_e62.uv + _e64.bend));
    bent = _e67;
    let _e69 = bent;
    let _e70 = inputs_16;
    let _e73 = inputs_16;
    let _e78 = bent;
    let _e80 = inputs_16;
    let _e83 = WET_METRES;
    is_dry = ((dot((_e69 - _e70.place), _e73.to_eye) > 0f) || (_e78.y > (_e80.place.y + _e83)));
    let _e88 = is_dry;
    if _e88 {
        let _e89 = inputs_16;
        local_27 = _e89.uv;
    } else {
        let _e91 = inputs_16;
        let _e93 = pixel_12;
        local_27 = (_e91.uv + _e93.bend);
    }
    let _e97 = local_27;
    return _e97;
}

fn wb_scattered(pixel_13: wb_Pixel, medium_17: wb_Medium, clear_2: vec3<f32>, through: vec3<f32>) -> vec3<f32> {
    var pixel_14: wb_Pixel;
    var medium_18: wb_Medium;
    var clear_3: vec3<f32>;
    var through_1: vec3<f32>;
    var SHALLOW_TINT: vec3<f32> = vec3<f32>(1.5f, 3.2f, 2.2f);
    var STILL_GAIN: f32 = 0.9f;
    var BUBBLE_GAIN: f32 = 1.2f;
    var local_28: f32;
    var gain_1: f32;
    pixel_14 = pixel_13;
    medium_18 = medium_17;
    clear_3 = clear_2;
    through_1 = through;
    let _e73 = water.controls[6];
    if (_e73.x > 0.5f) {
        let _e80 = pixel_14;
        local_28 = (2.2f + (0.35f * floor(((2.5f * _e80.crest) + 0.5f))));
    } else {
        let _e88 = STILL_GAIN;
        let _e89 = BUBBLE_GAIN;
        let _e90 = pixel_14;
        local_28 = (_e88 + (_e89 * min(_e90.coverage, 1f)));
    }
    let _e97 = local_28;
    gain_1 = _e97;
    let _e99 = gain_1;
    let _e100 = medium_18;
    let _e107 = SHALLOW_TINT;
    let _e108 = clear_3;
    let _e114 = through_1;
    return min((((_e99 * _e100.color) * mix(vec3<f32>(1f, 1f, 1f), _e107, vec3(_e108.y))) * (vec3(1f) - _e114)), vec3<f32>(1f, 1f, 1f));
}

fn wb_from_above(camera_32: wb_Camera, inputs_17: wb_Fragment, pixel_15: wb_Pixel, medium_19: wb_Medium) -> wb_Shading {
    var camera_33: wb_Camera;
    var inputs_18: wb_Fragment;
    var pixel_16: wb_Pixel;
    var medium_20: wb_Medium;
    var TOON_BED: f32 = 0.45f;
    var BLENDED_BED: f32 = 0.75f;
    var LEAST_ROUGHNESS: f32 = 0.04f;
    var ROUGHNESS_PER_SLOPE: f32 = 0.3f;
    var LIGHT_IN_SHADOW: f32 = 0.45f;
    var CREST_TINT: vec3<f32> = vec3<f32>(0.825f, 0.935f, 0.55f);
    var foam_6: f32;
    var shading_1: wb_Shading;
    var entering: f32;
    var clear_4: vec3<f32>;
    var through_2: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var uv_47: vec2<f32>;
    var bed_1: vec3<f32>;
    var local_29: f32;
    var light_3: vec3<f32>;
    var local_30: f32;
    var banks: vec4<f32>;
    camera_33 = camera_32;
    inputs_18 = inputs_17;
    pixel_16 = pixel_15;
    medium_20 = medium_19;
    let _e76 = pixel_16;
    foam_6 = _e76.foam;
    let _e81 = pixel_16;
    let _e82 = inputs_18;
    let _e84 = wb_reflecting_normal(_e81, _e82.to_eye);
    shading_1.normal = _e84;
    shading_1.emission = vec3<f32>(0f, 0f, 0f);
    shading_1.opacity = 1f;
    let _e93 = shading_1;
    let _e95 = inputs_18;
    let _e98 = wb_fresnel(dot(_e93.normal, _e95.to_eye));
    entering = (1f - _e98);
    let _e101 = medium_20;
    let _e102 = inputs_18;
    let _e104 = inputs_18;
    let _e107 = wb_water_transmittance(_e101, distance(_e102.scene, _e104.place));
    clear_4 = _e107;
    let _e114 = wb_features();
    if ((_e114 & 64i) != 0i) {
        {
            let _e121 = entering;
            let _e122 = BLENDED_BED;
            let _e124 = clear_4;
            let _e126 = clear_4;
            let _e133 = foam_6;
            shading_1.opacity = mix((1f - ((_e121 * _e122) * mix(_e124.x, _e126.y, 0.4f))), 1f, _e133);
        }
    } else {
        let _e135 = clear_4;
        let _e137 = clear_4;
        let _e140 = clear_4;
        if (((_e135.x + _e137.y) + _e140.z) > 0f) {
            {
                let _e145 = camera_33;
                let _e146 = inputs_18;
                let _e147 = pixel_16;
                let _e148 = wb_refracted_uv(_e145, _e146, _e147);
                uv_47 = _e148;
                let _e150 = camera_33;
                let _e151 = uv_47;
                let _e152 = wb_scene_place(_e150, _e151);
                bed_1 = _e152;
                let _e154 = medium_20;
                let _e155 = bed_1;
                let _e156 = inputs_18;
                let _e159 = wb_water_transmittance(_e154, distance(_e155, _e156.place));
                clear_4 = _e159;
                let _e160 = clear_4;
                let _e164 = water.controls[6];
                if (_e164.x > 0.5f) {
                    let _e168 = TOON_BED;
                    local_29 = _e168;
                } else {
                    local_29 = 1f;
                }
                let _e171 = local_29;
                through_2 = (_e160 * _e171);
                let _e173 = medium_20;
                let _e174 = uv_47;
                let _e175 = camera_33;
                let _e177 = bed_1;
                let _e179 = inputs_18;
                let _e181 = inputs_18;
                let _e183 = inputs_18;
                let _e185 = wb_submerged_light(_e173, _e174, (_e175.position + _e177), _e179.scene_across, _e181.scene_down, _e183.to_eye);
                light_3 = _e185;
                let _e188 = light_3;
                let _e189 = through_2;
                let _e191 = entering;
                let _e194 = foam_6;
                shading_1.emission = (((_e188 * _e189) * _e191) * (1f - _e194));
            }
        }
    }
    let _e198 = pixel_16;
    let _e199 = medium_20;
    let _e200 = clear_4;
    let _e201 = through_2;
    let _e202 = wb_scattered(_e198, _e199, _e200, _e201);
    let _e203 = entering;
    let _e208 = water.controls[10];
    let _e210 = foam_6;
    shading_1.albedo = mix((_e202 * _e203), _e208.xyz, vec3(_e210));
    let _e214 = LEAST_ROUGHNESS;
    let _e215 = ROUGHNESS_PER_SLOPE;
    let _e216 = pixel_16;
    let _e222 = foam_6;
    shading_1.roughness = mix((_e214 + (_e215 * sqrt(_e216.variance))), 1f, _e222);
    let _e226 = foam_6;
    shading_1.reflectance = (1f - _e226);
    let _e229 = pixel_16;
    let _e231 = pixel_16;
    shading_1.facet = vec4<f32>(_e229.normal.x, _e229.normal.y, _e229.normal.z, _e231.variance);
    let _e238 = foam_6;
    let _e242 = water.controls[8];
    let _e244 = pixel_16;
    let _e249 = LIGHT_IN_SHADOW;
    let _e251 = foam_6;
    let _e254 = pixel_16;
    let _e258 = pixel_16;
    shading_1.lighting = vec4<f32>(_e238, (_e242.x * _e244.own.y), mix(1f, (_e249 * (1f - _e251)), _e254.own.z), _e258.crest);
    let _e265 = water.controls[6];
    if (_e265.x > 0.5f) {
        local_30 = 0f;
    } else {
        let _e273 = water.controls[9];
        let _e275 = pixel_16;
        let _e279 = clear_4;
        local_30 = ((_e273.x * _e275.exposure) * (1f - _e279.y));
    }
    let _e284 = local_30;
    let _e285 = medium_20;
    let _e288 = CREST_TINT;
    shading_1.glow = ((_e284 * _e285.color) * _e288);
    let _e290 = wb_features();
    let _e295 = wb_features();
    let _e305 = water.controls[7];
    let _e313 = water.controls[6];
    if (((((_e290 & 32i) != 0i) && !(((_e295 & 64i) != 0i))) && (_e305.x > 0.5f)) && !((_e313.x > 0.5f))) {
        {
            let _e319 = camera_33;
            let _e320 = inputs_18;
            let _e321 = pixel_16;
            let _e322 = wb_banks(_e319, _e320, _e321);
            banks = _e322;
            let _e325 = shading_1;
            let _e327 = banks;
            let _e329 = banks;
            let _e333 = entering;
            let _e337 = foam_6;
            shading_1.emission = (_e325.emission + (((_e327.xyz * _e329.w) * (1f - _e333)) * (1f - _e337)));
            let _e342 = shading_1;
            let _e345 = banks;
            shading_1.reflectance = (_e342.reflectance * (1f - _e345.w));
        }
    }
    let _e349 = shading_1;
    return _e349;
}

fn wb_shade(camera_34: wb_Camera, inputs_19: wb_Fragment) -> wb_Shading {
    var camera_35: wb_Camera;
    var inputs_20: wb_Fragment;
    var pixel_17: wb_Pixel;
    var medium_21: wb_Medium;
    camera_35 = camera_34;
    inputs_20 = inputs_19;
    let _e57 = camera_35;
    let _e58 = inputs_20;
    let _e59 = wb_pixel(_e57, _e58);
    pixel_17 = _e59;
    let _e61 = camera_35;
    let _e63 = inputs_20;
    let _e66 = wb_medium_under((_e61.position + _e63.at_rest));
    medium_21 = _e66;
    let _e68 = inputs_20;
    let _e71 = inputs_20;
    let _e76 = water;
    let _e80 = water;
    if (!(_e68.is_front) && (_e71.place.y > (((-0.3f * _e76.origin.w) * _e80.reach) - 0.1f))) {
        {
            let _e87 = camera_35;
            let _e88 = inputs_20;
            let _e89 = pixel_17;
            let _e90 = medium_21;
            let _e91 = wb_from_below(_e87, _e88, _e89, _e90);
            return _e91;
        }
    }
    let _e92 = camera_35;
    let _e93 = inputs_20;
    let _e94 = pixel_17;
    let _e95 = medium_21;
    let _e96 = wb_from_above(_e92, _e93, _e94, _e95);
    return _e96;
}
