// Made by docs/update.sh. Do not edit it. It is shaders/material, and follows the core.

struct wb_Camera {
    position: vec3<f32>,
}

struct wb_Uniforms {
    splashes: array<vec4<f32>, 32>,
    bands: array<vec4<f32>, 16>,
    band_states: array<vec4<f32>, 16>,
    body: array<vec4<f32>, 9>,
    things: array<vec4<f32>, 64>,
    origin: vec4<f32>,
    axes: vec4<f32>,
    bounds: vec4<f32>,
    foam_settings: vec4<f32>,
    fine_variance: vec4<f32>,
    coarse_variance: vec4<f32>,
    controls: array<vec4<f32>, 14>,
    grid: vec2<f32>,
    scroll: vec2<f32>,
    ocean: vec2<f32>,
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
    thing_count: i32,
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

struct wb_Surf {
    surface: wb_Surface,
    cutoff: f32,
    carried: vec2<f32>,
    edge_foam: f32,
    sheet: vec2<f32>,
    place: vec3<f32>,
    ground: vec4<f32>,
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
    place: vec3<f32>,
    ground: vec4<f32>,
}

struct wb_Shading {
    albedo: vec3<f32>,
    emission: vec3<f32>,
    opacity: f32,
    caustics: vec3<f32>,
    bed: vec3<f32>,
    through: f32,
    air: f32,
    normal: vec3<f32>,
    roughness: f32,
    reflectance: f32,
    facet: vec4<f32>,
    lighting: vec4<f32>,
    glow: vec3<f32>,
}

@group(3) @binding(0) 
var<uniform> water: wb_Uniforms;

fn wb_rotate(position_12: vec2<f32>, turn_1: vec2<f32>) -> vec2<f32> {
    var position_13: vec2<f32>;
    var turn_2: vec2<f32>;
    position_13 = position_12;
    turn_2 = turn_1;
    let _e63 = position_13;
    let _e65 = turn_2;
    let _e68 = position_13;
    let _e70 = turn_2;
    let _e74 = position_13;
    let _e76 = turn_2;
    let _e79 = position_13;
    let _e81 = turn_2;
    return vec2<f32>(((_e63.x * _e65.x) - (_e68.y * _e70.y)), ((_e74.x * _e76.y) + (_e79.y * _e81.x)));
}

fn wb_vector_to_node(world: vec2<f32>) -> vec2<f32> {
    var world_1: vec2<f32>;
    world_1 = world;
    let _e61 = world_1;
    let _e67 = world_1;
    let _e74 = world_1;
    let _e80 = world_1;
    return (vec2<f32>(((_e61.x * water.axes.w) - (_e67.y * water.axes.z)), ((_e74.y * water.axes.x) - (_e80.x * water.axes.y))) / vec2(((water.axes.x * water.axes.w) - (water.axes.y * water.axes.z))));
}

fn wb_vector_to_world(local_4: vec3<f32>) -> vec3<f32> {
    var local_5: vec3<f32>;
    local_5 = local_4;
    let _e64 = local_5;
    let _e70 = local_5;
    let _e77 = local_5;
    let _e83 = local_5;
    let _e89 = local_5;
    return vec3<f32>(((water.axes.x * _e64.x) + (water.axes.z * _e70.z)), (water.origin.w * _e77.y), ((water.axes.y * _e83.x) + (water.axes.w * _e89.z)));
}

fn wb_slope_to_world(slope_2: vec2<f32>) -> vec2<f32> {
    var slope_3: vec2<f32>;
    slope_3 = slope_2;
    let _e64 = slope_3;
    let _e68 = wb_vector_to_node(vec2<f32>(1f, 0f));
    let _e70 = slope_3;
    let _e74 = wb_vector_to_node(vec2<f32>(0f, 1f));
    return (water.origin.w * vec2<f32>(dot(_e64, _e68), dot(_e70, _e74)));
}

fn wb_to_node(position_14: vec2<f32>) -> vec2<f32> {
    var position_15: vec2<f32>;
    position_15 = position_14;
    let _e61 = position_15;
    let _e66 = wb_vector_to_node((_e61 - water.origin.xz));
    return _e66;
}

fn wb_is_bounded() -> bool {
    return (water.bounds.z > 0f);
}

fn wb_is_body() -> bool {
    let _e59 = wb_features();
    let _e64 = wb_features();
    let _e70 = wb_is_bounded();
    return (((_e59 & 32i) != 0i) && (!(((_e64 & 64i) != 0i)) || _e70));
}

fn wb_is_coast() -> bool {
    let _e59 = wb_features();
    let _e64 = wb_is_bounded();
    return (((_e59 & 64i) != 0i) && !(_e64));
}

fn wb_surface(slope_4: vec2<f32>, variance_6: f32, foam_3: f32) -> wb_Surface {
    var slope_5: vec2<f32>;
    var variance_7: f32;
    var foam_4: f32;
    var surface: wb_Surface;
    slope_5 = slope_4;
    variance_7 = variance_6;
    foam_4 = foam_3;
    let _e67 = slope_5;
    surface.slope = _e67;
    let _e69 = variance_7;
    surface.variance = _e69;
    let _e71 = foam_4;
    surface.foam = _e71;
    let _e72 = surface;
    return _e72;
}

fn wb_sum_bands(rest: vec2<f32>, footprint_6: f32, first_ripple: i32, end: i32, scale_7: f32, cutoff_2: f32) -> wb_Waves {
    var rest_1: vec2<f32>;
    var footprint_7: f32;
    var first_ripple_1: i32;
    var end_1: i32;
    var scale_8: f32;
    var cutoff_3: f32;
    var waves_11: wb_Waves;
    var index: i32 = 0i;
    var band_8: vec4<f32>;
    var local_6: f32;
    var shelter: f32;
    var local_7: f32;
    var weight_4: f32;
    var uv_36: vec2<f32>;
    var gradients_24: vec4<f32>;
    var height_4: vec2<f32>;
    rest_1 = rest;
    footprint_7 = footprint_6;
    first_ripple_1 = first_ripple;
    end_1 = end;
    scale_8 = scale_7;
    cutoff_3 = cutoff_2;
    let _e71 = wb_flat_water();
    waves_11 = _e71;
    loop {
        let _e75 = index;
        if !((_e75 < water.band_count)) {
            break;
        }
        {
            let _e83 = index;
            let _e86 = water.bands[_e83];
            band_8 = _e86;
            let _e88 = wb_features();
            if ((_e88 & 64i) != 0i) {
                let _e93 = band_8;
                let _e95 = cutoff_3;
                let _e96 = wb_band_shelter(_e93.y, _e95);
                local_6 = _e96;
            } else {
                local_6 = 1f;
            }
            let _e99 = local_6;
            shelter = _e99;
            let _e101 = index;
            let _e102 = end_1;
            if (_e101 < _e102) {
                let _e104 = shelter;
                let _e105 = band_8;
                let _e106 = footprint_7;
                let _e107 = wb_band_weight(_e105, _e106);
                local_7 = (_e104 * _e107);
            } else {
                local_7 = 0f;
            }
            let _e111 = local_7;
            weight_4 = _e111;
            let _e113 = weight_4;
            if (_e113 > 0f) {
                {
                    let _e116 = rest_1;
                    let _e117 = band_8;
                    let _e118 = index;
                    let _e121 = water.band_states[_e118];
                    let _e122 = wb_band_uv(_e116, _e117, _e121);
                    uv_36 = _e122;
                    let _e124 = band_8;
                    let _e125 = footprint_7;
                    let _e126 = wb_band_gradients(_e124, _e125);
                    gradients_24 = _e126;
                    height_4 = vec2<f32>(0f, 0f);
                    let _e132 = index;
                    let _e133 = first_ripple_1;
                    if (_e132 < _e133) {
                        {
                            let _e136 = uv_36;
                            let _e137 = index;
                            let _e138 = gradients_24;
                            let _e139 = wb_read_map(0i, _e136, _e137, _e138);
                            height_4 = _e139.xy;
                        }
                    }
                    let _e141 = waves_11;
                    let _e142 = height_4;
                    let _e144 = uv_36;
                    let _e145 = index;
                    let _e146 = gradients_24;
                    let _e147 = wb_read_map(1i, _e144, _e145, _e146);
                    let _e148 = band_8;
                    let _e149 = index;
                    let _e152 = water.band_states[_e149];
                    let _e153 = weight_4;
                    let _e154 = wb_add_band(_e141, _e142, _e147, _e148, _e152, _e153);
                    waves_11 = _e154;
                }
            } else {
                {
                    let _e156 = waves_11;
                    let _e158 = band_8;
                    waves_11.variance = (_e156.variance + _e158.z);
                }
            }
            let _e162 = waves_11;
            let _e165 = shelter;
            let _e166 = shelter;
            let _e169 = band_8;
            waves_11.variance = max((_e162.variance - ((1f - (_e165 * _e166)) * _e169.z)), 0f);
        }
        continuing {
            let _e80 = index;
            index = (_e80 + 1i);
        }
    }
    let _e175 = waves_11;
    let _e176 = scale_8;
    let _e177 = wb_scale_waves(_e175, _e176);
    return _e177;
}

fn wb_bands_offset(rest_2: vec2<f32>, footprint_8: f32, cutoff_4: f32) -> vec3<f32> {
    var rest_3: vec2<f32>;
    var footprint_9: f32;
    var cutoff_5: f32;
    rest_3 = rest_2;
    footprint_9 = footprint_8;
    cutoff_5 = cutoff_4;
    let _e65 = rest_3;
    let _e66 = footprint_9;
    let _e72 = cutoff_5;
    let _e73 = wb_sum_bands(_e65, _e66, water.band_count, water.band_count, 1f, _e72);
    let _e76 = wb_waves_displacement(_e73, water.choppiness);
    return _e76;
}

fn wb_bands_surface(at_1: wb_Sample, scale_9: f32, cutoff_6: f32) -> wb_Surface {
    var at_2: wb_Sample;
    var scale_10: f32;
    var cutoff_7: f32;
    var local_8: i32;
    var end_2: i32;
    var local_9: f32;
    var waves_12: wb_Waves;
    var normal_7: vec3<f32>;
    at_2 = at_1;
    scale_10 = scale_9;
    cutoff_7 = cutoff_6;
    let _e65 = wb_features();
    if (((_e65 & 128i) != 0i) && (water.band_count > 1i)) {
        local_8 = (water.band_count - 1i);
    } else {
        local_8 = water.band_count;
    }
    let _e82 = local_8;
    end_2 = _e82;
    let _e84 = at_2;
    let _e86 = wb_features();
    if ((_e86 & 128i) != 0i) {
        local_9 = 1.5f;
    } else {
        local_9 = 1f;
    }
    let _e94 = local_9;
    let _e95 = at_2;
    let _e100 = end_2;
    let _e101 = scale_10;
    let _e102 = cutoff_7;
    let _e103 = wb_sum_bands(_e84.rest, (_e94 * _e95.footprint), water.foam_bands, _e100, _e101, _e102);
    waves_12 = _e103;
    let _e105 = waves_12;
    let _e108 = wb_waves_normal(_e105, water.choppiness);
    normal_7 = _e108;
    let _e110 = normal_7;
    let _e113 = normal_7;
    let _e117 = waves_12;
    let _e119 = waves_12;
    let _e124 = wb_waves_foam(_e119, water.choppiness, water.foam_settings);
    let _e125 = wb_surface((-(_e110.xz) / vec2(_e113.y)), _e117.variance, _e124);
    return _e125;
}

fn wb_tile_gradients(footprint_10: f32) -> vec4<f32> {
    var footprint_11: f32;
    footprint_11 = footprint_10;
    let _e66 = footprint_11;
    return ((vec4<f32>(1f, 0f, 0f, 1f) * _e66) / water.tile.xyxy);
}

fn wb_flipbook_offset(rest_4: vec2<f32>, footprint_12: f32) -> vec3<f32> {
    var rest_5: vec2<f32>;
    var footprint_13: f32;
    rest_5 = rest_4;
    footprint_13 = footprint_12;
    let _e64 = rest_5;
    let _e70 = footprint_13;
    let _e74 = wb_tile_gradients(max(_e70, water.query_texel));
    let _e75 = wb_play_map(2i, (_e64 - water.scroll), water.time, _e74);
    return _e75;
}

fn wb_normal_copy(at_3: wb_Sample, shrink: f32, angle_1: f32, rate: f32) -> vec3<f32> {
    var at_4: wb_Sample;
    var shrink_1: f32;
    var angle_2: f32;
    var rate_1: f32;
    var turn_3: vec2<f32>;
    var gradients_25: vec4<f32>;
    var place_6: vec2<f32>;
    var normal_8: vec3<f32>;
    at_4 = at_3;
    shrink_1 = shrink;
    angle_2 = angle_1;
    rate_1 = rate;
    let _e67 = angle_2;
    let _e69 = angle_2;
    turn_3 = vec2<f32>(cos(_e67), sin(_e69));
    let _e73 = at_4;
    let _e75 = shrink_1;
    let _e77 = wb_tile_gradients((_e73.footprint * _e75));
    gradients_25 = _e77;
    let _e79 = at_4;
    let _e81 = turn_3;
    let _e82 = wb_rotate(_e79.position, _e81);
    let _e83 = shrink_1;
    let _e85 = rate_1;
    place_6 = ((_e82 * _e83) - (_e85 * water.scroll));
    let _e92 = rate_1;
    if (_e92 == 2f) {
        {
            let _e96 = place_6;
            let _e97 = rate_1;
            let _e101 = gradients_25;
            let _e102 = wb_play_map(4i, _e96, (_e97 * water.time), _e101);
            let _e105 = wb_decode_normal(_e102.xy, 1f);
            normal_8 = _e105;
        }
    } else {
        {
            let _e107 = place_6;
            let _e108 = rate_1;
            let _e112 = gradients_25;
            let _e113 = wb_play_map(3i, _e107, (_e108 * water.time), _e112);
            let _e116 = wb_decode_normal(_e113.xy, 1f);
            normal_8 = _e116;
        }
    }
    let _e117 = normal_8;
    let _e120 = normal_8;
    let _e124 = turn_3;
    let _e130 = wb_rotate((-(_e117.xz) / vec2(_e120.y)), (_e124 * vec2<f32>(1f, -1f)));
    let _e131 = gradients_25;
    let _e138 = wb_mip_variance(_e131, water.normal_size, water.fine_variance, water.coarse_variance);
    return vec3<f32>(_e130.x, _e130.y, _e138);
}

fn wb_flipbook_surface(at_5: wb_Sample, scale_11: f32) -> wb_Surface {
    var at_6: wb_Sample;
    var scale_12: f32;
    var sum_2: vec3<f32>;
    var copies: vec3<f32>;
    var stride_2: vec2<f32>;
    var footprint_14: f32;
    var heights: vec2<f32>;
    at_6 = at_5;
    scale_12 = scale_11;
    let _e64 = wb_features();
    if ((_e64 & 8i) != 0i) {
        {
            let _e73 = at_6;
            let _e77 = wb_normal_copy(_e73, 2.3f, 0.58f, 2f);
            copies = (vec3<f32>(0.55f, 0.55f, 0.3f) * _e77);
            let _e80 = wb_features();
            if (!(((_e80 & 128i) != 0i)) && (water.tile.x > 20f)) {
                {
                    let _e92 = copies;
                    let _e97 = at_6;
                    let _e106 = wb_normal_copy(_e97, (water.tile.x / 4.7f), -0.45f, 3f);
                    copies = (_e92 + (vec3<f32>(0.7f, 0.7f, 0.5f) * _e106));
                }
            }
            let _e109 = at_6;
            let _e113 = wb_normal_copy(_e109, 1f, 0f, 1f);
            let _e116 = at_6;
            let _e119 = at_6;
            let _e122 = copies;
            let _e127 = scale_12;
            let _e130 = scale_12;
            sum_2 = (((_e113 + ((vec3<f32>(1f, 1f, _e116.detail) * _e119.detail) * _e122)) * vec3<f32>(1f, 1f, _e127)) * _e130);
        }
    } else {
        {
            let _e132 = at_6;
            stride_2 = vec2<f32>(max(_e132.footprint, water.query_texel), 0f);
            let _e141 = at_6;
            footprint_14 = (0.7f * _e141.footprint);
            let _e145 = at_6;
            let _e147 = stride_2;
            let _e149 = footprint_14;
            let _e150 = wb_flipbook_offset((_e145.rest + _e147), _e149);
            let _e152 = at_6;
            let _e154 = stride_2;
            let _e157 = footprint_14;
            let _e158 = wb_flipbook_offset((_e152.rest + _e154.yx), _e157);
            heights = vec2<f32>(_e150.y, _e158.y);
            let _e162 = scale_12;
            let _e163 = heights;
            let _e164 = at_6;
            let _e166 = footprint_14;
            let _e167 = wb_flipbook_offset(_e164.rest, _e166);
            let _e172 = stride_2;
            let _e175 = ((_e162 * (_e163 - vec2(_e167.y))) / vec2(_e172.x));
            let _e179 = at_6;
            sum_2 = vec3<f32>(_e175.x, _e175.y, (0.03f * smoothstep(0f, 0.1f, (_e179.footprint / water.tile.x))));
        }
    }
    let _e190 = sum_2;
    let _e192 = sum_2;
    let _e194 = scale_12;
    let _e198 = at_6;
    let _e205 = at_6;
    let _e207 = wb_tile_gradients(_e205.footprint);
    let _e208 = wb_play_map(5i, (_e198.position - water.scroll), water.time, _e207);
    let _e211 = wb_surface(_e190.xy, _e192.z, (min(_e194, 1f) * _e208.x));
    return _e211;
}

fn wb_is_stream() -> bool {
    let _e59 = wb_is_body();
    let _e63 = water.body[1];
    return (_e59 && (_e63.w > 0f));
}

fn wb_body_uv(position_16: vec2<f32>) -> vec2<f32> {
    var position_17: vec2<f32>;
    position_17 = position_16;
    let _e63 = position_17;
    return (vec2(0.5f) + ((0.5f * (_e63 - water.bounds.xy)) / water.bounds.zw));
}

fn wb_body_field(position_18: vec2<f32>) -> vec4<f32> {
    var position_19: vec2<f32>;
    position_19 = position_18;
    let _e62 = position_19;
    let _e63 = wb_body_uv(_e62);
    let _e67 = wb_read_map(8i, _e63, 0i, vec4(0f));
    return _e67;
}

fn wb_body_level(position_20: vec2<f32>) -> f32 {
    var position_21: vec2<f32>;
    position_21 = position_20;
    let _e62 = position_21;
    let _e63 = wb_body_uv(_e62);
    let _e67 = wb_read_map(9i, _e63, 0i, vec4(0f));
    return dot(_e67.xy, vec2<f32>(1f, 1f));
}

fn wb_body_medium(position_22: vec2<f32>) -> vec4<f32> {
    var position_23: vec2<f32>;
    var medium: vec4<f32>;
    var index_1: i32 = 5i;
    var end_3: vec4<f32>;
    position_23 = position_22;
    let _e64 = water.body[0];
    medium = _e64;
    loop {
        let _e68 = index_1;
        if !((_e68 < 9i)) {
            break;
        }
        {
            let _e77 = index_1;
            let _e80 = water.body[_e77];
            end_3 = _e80;
            let _e82 = index_1;
            let _e87 = water.body[(_e82 + 1i)];
            let _e88 = medium;
            let _e89 = end_3;
            let _e91 = end_3;
            let _e93 = position_23;
            let _e94 = end_3;
            medium = mix(_e87, _e88, vec4(smoothstep(_e89.z, _e91.w, distance(_e93, _e94.xy))));
        }
        continuing {
            let _e74 = index_1;
            index_1 = (_e74 + 2i);
        }
    }
    let _e100 = medium;
    return _e100;
}

fn wb_moving(flow: vec2<f32>) -> f32 {
    var flow_1: vec2<f32>;
    flow_1 = flow;
    let _e63 = flow_1;
    return smoothstep(0.01f, 0.12f, length(_e63));
}

fn wb_body_exposure(position_24: vec2<f32>) -> f32 {
    var position_25: vec2<f32>;
    var field: vec4<f32>;
    position_25 = position_24;
    let _e64 = water.body[4];
    if (_e64.w <= 0f) {
        {
            return 0f;
        }
    }
    let _e69 = position_25;
    let _e70 = wb_body_field(_e69);
    field = _e70;
    let _e76 = water.body[4];
    let _e78 = field;
    let _e82 = field;
    let _e84 = wb_moving(_e82.xy);
    return (smoothstep(0f, _e76.w, _e78.z) * (1f - _e84));
}

fn wb_ripple_slope(uv_37: vec2<f32>, gradients_26: vec4<f32>, is_second: bool) -> vec2<f32> {
    var uv_38: vec2<f32>;
    var gradients_27: vec4<f32>;
    var is_second_1: bool;
    var normal_9: vec3<f32>;
    uv_38 = uv_37;
    gradients_27 = gradients_26;
    is_second_1 = is_second;
    let _e66 = is_second_1;
    if _e66 {
        {
            let _e68 = uv_38;
            let _e74 = gradients_27;
            let _e75 = wb_play_map(4i, (_e68 * water.tile), water.time, _e74);
            let _e78 = wb_decode_normal(_e75.xy, 1f);
            normal_9 = _e78;
        }
    } else {
        {
            let _e80 = uv_38;
            let _e86 = gradients_27;
            let _e87 = wb_play_map(3i, (_e80 * water.tile), water.time, _e86);
            let _e90 = wb_decode_normal(_e87.xy, 1f);
            normal_9 = _e90;
        }
    }
    let _e91 = normal_9;
    let _e94 = normal_9;
    return (-(_e91.xz) / vec2(_e94.y));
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
    var local_10: f32;
    var phase_8: f32;
    var copy_2: i32 = 0i;
    var carried: vec3<f32>;
    at_8 = at_7;
    flow_3 = flow_2;
    ripples_1 = ripples;
    is_second_3 = is_second_2;
    let _e67 = at_8;
    let _e69 = ripples_1;
    let _e71 = wb_rotate(_e67.position, _e69.xy);
    uv_39 = _e71;
    let _e78 = at_8;
    let _e81 = ripples_1;
    gradients_28 = ((vec4<f32>(1f, 0f, 0f, 1f) * _e78.footprint) * length(_e81.xy));
    let _e86 = flow_3;
    let _e87 = wb_moving(_e86);
    moving = _e87;
    let _e93 = moving;
    if (_e93 < 1f) {
        {
            let _e97 = moving;
            let _e100 = uv_39;
            let _e102 = ripples_1;
            let _e112 = gradients_28;
            let _e113 = is_second_3;
            let _e114 = wb_ripple_slope((_e100 - vec2<f32>(0f, fract(((_e102.z * water.time) / 3600f)))), _e112, _e113);
            slope_6 = (sqrt((1f - _e97)) * _e114);
        }
    }
    let _e116 = moving;
    if (_e116 > 0f) {
        {
            let _e119 = at_8;
            let _e123 = wb_flow_phase(_e119.position, water.time);
            let _e124 = is_second_3;
            if _e124 {
                local_10 = 0.25f;
            } else {
                local_10 = 0f;
            }
            let _e128 = local_10;
            phase_8 = (_e123 + _e128);
            loop {
                let _e133 = copy_2;
                if !((_e133 < 2i)) {
                    break;
                }
                {
                    let _e140 = uv_39;
                    let _e141 = flow_3;
                    let _e142 = ripples_1;
                    let _e144 = wb_rotate(_e141, _e142.xy);
                    let _e145 = phase_8;
                    let _e146 = copy_2;
                    let _e148 = wb_flow_copy(_e140, _e144, _e145, f32(_e146));
                    carried = _e148;
                    let _e150 = slope_6;
                    let _e151 = moving;
                    let _e153 = carried;
                    let _e156 = carried;
                    let _e158 = gradients_28;
                    let _e159 = is_second_3;
                    let _e160 = wb_ripple_slope(_e156.xy, _e158, _e159);
                    slope_6 = (_e150 + ((sqrt(_e151) * _e153.z) * _e160));
                }
                continuing {
                    let _e137 = copy_2;
                    copy_2 = (_e137 + 1i);
                }
            }
        }
    }
    let _e163 = slope_6;
    let _e164 = ripples_1;
    let _e172 = wb_rotate(_e163, (normalize(_e164.xy) * vec2<f32>(1f, -1f)));
    let _e173 = gradients_28;
    let _e180 = wb_mip_variance(_e173, water.normal_size, water.fine_variance, water.coarse_variance);
    return vec3<f32>(_e172.x, _e172.y, _e180);
}

fn wb_body_surface(at_9: wb_Sample, scale_13: f32) -> wb_Surface {
    var at_10: wb_Sample;
    var scale_14: f32;
    var field_1: vec4<f32>;
    var sum_3: vec3<f32>;
    var local_11: f32;
    var calm: f32;
    var gain: f32;
    var uneven: f32;
    var rolling: f32;
    var foam_5: f32;
    at_10 = at_9;
    scale_14 = scale_13;
    let _e63 = at_10;
    let _e65 = wb_body_field(_e63.position);
    field_1 = _e65;
    let _e67 = at_10;
    let _e68 = field_1;
    let _e73 = water.body[1];
    let _e75 = wb_ripples(_e67, _e68.xy, _e73, false);
    let _e76 = at_10;
    let _e77 = field_1;
    let _e82 = water.body[2];
    let _e84 = wb_ripples(_e76, _e77.xy, _e82, true);
    sum_3 = (_e75 + _e84);
    let _e87 = wb_is_stream();
    if _e87 {
        let _e92 = field_1;
        local_11 = mix(0.05f, 0.3f, smoothstep(2f, 25f, _e92.z));
    } else {
        local_11 = 0.3f;
    }
    let _e98 = local_11;
    calm = _e98;
    let _e100 = scale_14;
    let _e101 = calm;
    let _e103 = field_1;
    let _e111 = field_1;
    gain = (_e100 * ((_e101 + (0.22f * min(length(_e103.xy), 2f))) + (0.5f * _e111.w)));
    let _e118 = at_10;
    let _e122 = wb_flow_phase((1.7f * _e118.position), 0f);
    uneven = _e122;
    let _e124 = field_1;
    let _e129 = water.body[3];
    let _e135 = water.body[3];
    let _e144 = uneven;
    let _e147 = wb_shore_waves((_e124.z / _e129.y), (fract(((_e135.z * water.time) / 3600f)) + (0.3f * _e144)));
    rolling = _e147;
    let _e149 = field_1;
    let _e155 = water.body[3];
    let _e158 = rolling;
    let _e163 = uneven;
    let _e167 = field_1;
    let _e169 = wb_moving(_e167.xy);
    foam_5 = (_e149.w + ((((1.5f * _e155.x) * _e158) * smoothstep(-0.6f, 0.4f, _e163)) * (1f - _e169)));
    let _e174 = gain;
    let _e175 = sum_3;
    let _e178 = gain;
    let _e179 = gain;
    let _e181 = sum_3;
    let _e184 = foam_5;
    let _e185 = wb_surface((_e174 * _e175.xy), ((_e178 * _e179) * _e181.z), _e184);
    return _e185;
}

fn wb_body_lace(position_26: vec2<f32>, metres: f32, gradients_29: vec4<f32>) -> f32 {
    var position_27: vec2<f32>;
    var metres_1: f32;
    var gradients_30: vec4<f32>;
    var flow_4: vec2<f32>;
    var lace_2: f32;
    var copy_3: i32 = 0i;
    var carried_1: vec3<f32>;
    position_27 = position_26;
    metres_1 = metres;
    gradients_30 = gradients_29;
    let _e65 = position_27;
    let _e66 = wb_body_field(_e65);
    flow_4 = _e66.xy;
    let _e70 = flow_4;
    let _e71 = wb_moving(_e70);
    let _e75 = position_27;
    let _e76 = metres_1;
    let _e80 = gradients_30;
    let _e81 = wb_read_map(7i, (_e75 / vec2(_e76)), 0i, _e80);
    lace_2 = (sqrt((1f - _e71)) * (_e81.x - 0.5f));
    loop {
        let _e89 = copy_3;
        if !((_e89 < 2i)) {
            break;
        }
        {
            let _e96 = position_27;
            let _e97 = metres_1;
            let _e100 = flow_4;
            let _e101 = metres_1;
            let _e104 = position_27;
            let _e107 = wb_flow_phase(_e104, water.time);
            let _e108 = copy_3;
            let _e110 = wb_flow_copy((_e96 / vec2(_e97)), (_e100 / vec2(_e101)), _e107, f32(_e108));
            carried_1 = _e110;
            let _e112 = lace_2;
            let _e113 = flow_4;
            let _e114 = wb_moving(_e113);
            let _e116 = carried_1;
            let _e120 = carried_1;
            let _e123 = gradients_30;
            let _e124 = wb_read_map(7i, _e120.xy, 0i, _e123);
            lace_2 = (_e112 + ((sqrt(_e114) * _e116.z) * (_e124.x - 0.5f)));
        }
        continuing {
            let _e93 = copy_3;
            copy_3 = (_e93 + 1i);
        }
    }
    let _e131 = lace_2;
    return (0.5f + _e131);
}

fn wb_coast_uv(position_28: vec2<f32>) -> vec2<f32> {
    var position_29: vec2<f32>;
    position_29 = position_28;
    let _e63 = position_29;
    let _e67 = water.body[0];
    let _e74 = water.body[0];
    return (vec2(0.5f) + ((0.5f * (_e63 - _e67.xy)) / _e74.zw));
}

fn wb_coast_bed(position_30: vec2<f32>) -> vec4<f32> {
    var position_31: vec2<f32>;
    position_31 = position_30;
    let _e62 = position_31;
    let _e63 = wb_coast_uv(_e62);
    let _e67 = wb_read_map(8i, _e63, 0i, vec4(0f));
    return _e67;
}

fn wb_coast_swell(rest_6: vec2<f32>, bed_2: vec4<f32>, footprint_15: f32) -> wb_Swell {
    var rest_7: vec2<f32>;
    var bed_3: vec4<f32>;
    var footprint_16: f32;
    var uv_40: vec2<f32>;
    var first_8: vec4<f32>;
    var second_5: vec4<f32>;
    var radians_: f32;
    var swell_1: wb_Swell;
    rest_7 = rest_6;
    bed_3 = bed_2;
    footprint_16 = footprint_15;
    let _e65 = rest_7;
    let _e66 = wb_coast_uv(_e65);
    uv_40 = _e66;
    let _e70 = uv_40;
    let _e75 = water.body[2];
    let _e81 = water.body[2];
    uv_40.y = (0.5f * clamp(_e70.y, _e75.z, (1f - _e81.z)));
    let _e87 = uv_40;
    let _e91 = wb_read_map(9i, _e87, 0i, vec4(0f));
    first_8 = _e91;
    let _e94 = uv_40;
    let _e102 = wb_read_map(9i, (_e94 + vec2<f32>(0f, 0.5f)), 0i, vec4(0f));
    second_5 = _e102;
    let _e104 = footprint_16;
    let _e108 = water.body[2];
    radians_ = (_e104 * _e108.x);
    let _e112 = bed_3;
    let _e113 = first_8;
    let _e114 = second_5;
    let _e118 = water.body[3];
    let _e122 = water.body[4];
    let _e126 = water.body[5];
    let _e130 = water.body[6];
    let _e132 = rest_7;
    let _e139 = radians_;
    let _e141 = wb_swell(_e112, _e113, _e114, _e118, _e122, _e126, _e130.xyz, _e132, water.time, water.wave_height, smoothstep(0.04f, 0.3f, _e139));
    swell_1 = _e141;
    let _e144 = swell_1;
    let _e149 = radians_;
    swell_1.offset = (_e144.offset * (1f - smoothstep(0.5f, 1.6f, _e149)));
    let _e153 = swell_1;
    return _e153;
}

fn wb_coast_slope(rest_8: vec2<f32>, offset_2: vec3<f32>, footprint_17: f32) -> vec2<f32> {
    var rest_9: vec2<f32>;
    var offset_3: vec3<f32>;
    var footprint_18: f32;
    var stride_3: vec2<f32>;
    var beside_x_2: vec3<f32>;
    rest_9 = rest_8;
    offset_3 = offset_2;
    footprint_18 = footprint_17;
    let _e68 = water.body[2];
    let _e71 = footprint_18;
    stride_3 = vec2<f32>(max(_e68.y, (0.5f * _e71)), 0f);
    let _e77 = rest_9;
    let _e78 = stride_3;
    let _e80 = rest_9;
    let _e81 = stride_3;
    let _e83 = wb_coast_bed((_e80 + _e81));
    let _e84 = footprint_18;
    let _e85 = wb_coast_swell((_e77 + _e78), _e83, _e84);
    beside_x_2 = _e85.offset;
    let _e88 = offset_3;
    let _e89 = beside_x_2;
    let _e90 = rest_9;
    let _e91 = stride_3;
    let _e94 = rest_9;
    let _e95 = stride_3;
    let _e98 = wb_coast_bed((_e94 + _e95.yx));
    let _e99 = footprint_18;
    let _e100 = wb_coast_swell((_e90 + _e91.yx), _e98, _e99);
    let _e102 = stride_3;
    let _e104 = wb_swell_slope(_e88, _e89, _e100.offset, _e102.x);
    return _e104;
}

fn wb_film_height(bed_4: vec4<f32>, swell_2: wb_Swell, spacing: f32) -> f32 {
    var bed_5: vec4<f32>;
    var swell_3: wb_Swell;
    var spacing_1: f32;
    bed_5 = bed_4;
    swell_3 = swell_2;
    spacing_1 = spacing;
    let _e67 = spacing_1;
    let _e70 = bed_5;
    let _e73 = swell_3;
    return min(((0.1f + (0.03f * _e67)) - _e70.x), (_e73.wet_line + 0.06f));
}

fn wb_inside_terrain(position_32: vec2<f32>) -> f32 {
    var position_33: vec2<f32>;
    var inside_1: vec2<f32>;
    position_33 = position_32;
    let _e64 = water.body[1];
    let _e66 = position_33;
    let _e70 = water.body[1];
    inside_1 = (_e64.zw - abs((_e66 - _e70.xy)));
    let _e82 = water.body[1];
    let _e87 = water.body[1];
    let _e92 = inside_1;
    let _e94 = inside_1;
    return smoothstep(0f, min(40f, (0.15f * min(_e82.z, _e87.w))), min(_e92.x, _e94.y));
}

fn wb_exposure(position_34: vec2<f32>) -> f32 {
    var position_35: vec2<f32>;
    position_35 = position_34;
    let _e61 = wb_is_body();
    if _e61 {
        {
            let _e62 = position_35;
            let _e63 = wb_body_exposure(_e62);
            return _e63;
        }
    }
    return 1f;
}

fn wb_water_offset(rest_10: vec2<f32>, spacing_2: f32) -> vec3<f32> {
    var rest_11: vec2<f32>;
    var spacing_3: f32;
    var scale_15: f32;
    var footprint_19: f32;
    var offset_4: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var swell_4: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var cutoff_8: f32 = 0f;
    var bed_6: vec4<f32>;
    rest_11 = rest_10;
    spacing_3 = spacing_2;
    let _e65 = rest_11;
    let _e66 = wb_exposure(_e65);
    scale_15 = (water.wave_height * _e66);
    let _e70 = spacing_3;
    footprint_19 = (0.7f * _e70);
    let _e85 = wb_is_coast();
    if _e85 {
        {
            let _e86 = rest_11;
            let _e87 = wb_coast_bed(_e86);
            bed_6 = _e87;
            let _e89 = rest_11;
            let _e90 = bed_6;
            let _e91 = spacing_3;
            let _e92 = wb_coast_swell(_e89, _e90, _e91);
            swell_4 = _e92.offset;
            let _e94 = bed_6;
            cutoff_8 = _e94.y;
        }
    }
    let _e96 = wb_features();
    let _e101 = scale_15;
    if (((_e96 & 1i) != 0i) && (_e101 > 0f)) {
        {
            let _e105 = offset_4;
            let _e106 = rest_11;
            let _e107 = footprint_19;
            let _e108 = cutoff_8;
            let _e109 = wb_bands_offset(_e106, _e107, _e108);
            offset_4 = (_e105 + _e109);
        }
    }
    let _e111 = wb_features();
    let _e116 = scale_15;
    if (((_e111 & 4i) != 0i) && (_e116 > 0f)) {
        {
            let _e120 = offset_4;
            let _e121 = rest_11;
            let _e122 = footprint_19;
            let _e123 = wb_flipbook_offset(_e121, _e122);
            offset_4 = (_e120 + _e123);
        }
    }
    let _e125 = scale_15;
    let _e126 = offset_4;
    let _e128 = swell_4;
    return ((_e125 * _e126) + _e128);
}

fn wb_add_surfaces(a_2: wb_Surface, b_2: wb_Surface) -> wb_Surface {
    var a_3: wb_Surface;
    var b_3: wb_Surface;
    a_3 = a_2;
    b_3 = b_2;
    let _e63 = a_3;
    let _e65 = b_3;
    let _e68 = a_3;
    let _e70 = b_3;
    let _e73 = a_3;
    let _e75 = b_3;
    let _e78 = wb_surface((_e63.slope + _e65.slope), (_e68.variance + _e70.variance), (_e73.foam + _e75.foam));
    return _e78;
}

fn wb_water_surface(at_11: wb_Sample, cutoff_9: f32) -> wb_Surface {
    var at_12: wb_Sample;
    var cutoff_10: f32;
    var scale_16: f32;
    var sum_4: wb_Surface;
    at_12 = at_11;
    cutoff_10 = cutoff_9;
    let _e65 = at_12;
    let _e67 = wb_exposure(_e65.rest);
    scale_16 = (water.wave_height * _e67);
    let _e75 = wb_surface(vec2<f32>(0f, 0f), 0f, 0f);
    sum_4 = _e75;
    let _e77 = wb_features();
    let _e82 = scale_16;
    if (((_e77 & 1i) != 0i) && (_e82 > 0f)) {
        {
            let _e86 = sum_4;
            let _e87 = at_12;
            let _e88 = scale_16;
            let _e89 = cutoff_10;
            let _e90 = wb_bands_surface(_e87, _e88, _e89);
            let _e91 = wb_add_surfaces(_e86, _e90);
            sum_4 = _e91;
        }
    }
    let _e92 = wb_features();
    let _e97 = scale_16;
    if (((_e92 & 2i) != 0i) && (_e97 > 0f)) {
        {
            let _e101 = sum_4;
            let _e102 = at_12;
            let _e103 = scale_16;
            let _e104 = wb_flipbook_surface(_e102, _e103);
            let _e105 = wb_add_surfaces(_e101, _e104);
            sum_4 = _e105;
        }
    }
    let _e106 = wb_is_body();
    if _e106 {
        {
            let _e107 = sum_4;
            let _e108 = at_12;
            let _e111 = wb_body_surface(_e108, water.wave_height);
            let _e112 = wb_add_surfaces(_e107, _e111);
            sum_4 = _e112;
        }
    }
    let _e113 = sum_4;
    return _e113;
}

fn wb_offset_above(position_36: vec2<f32>, spacing_4: f32, steps: i32) -> vec3<f32> {
    var position_37: vec2<f32>;
    var spacing_5: f32;
    var steps_1: i32;
    var offset_5: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var index_2: i32 = 0i;
    position_37 = position_36;
    spacing_5 = spacing_4;
    steps_1 = steps;
    loop {
        let _e72 = index_2;
        let _e73 = steps_1;
        if !((_e72 <= _e73)) {
            break;
        }
        {
            let _e79 = position_37;
            let _e80 = offset_5;
            let _e83 = spacing_5;
            let _e84 = wb_water_offset((_e79 - _e80.xz), _e83);
            offset_5 = _e84;
        }
        continuing {
            let _e76 = index_2;
            index_2 = (_e76 + 1i);
        }
    }
    let _e85 = offset_5;
    return _e85;
}

fn wb_water_level(position_38: vec2<f32>) -> f32 {
    var position_39: vec2<f32>;
    var level_1: f32;
    position_39 = position_38;
    level_1 = water.level;
    let _e64 = wb_is_body();
    if _e64 {
        {
            let _e65 = level_1;
            let _e66 = position_39;
            let _e67 = wb_to_node(_e66);
            let _e68 = wb_body_level(_e67);
            level_1 = (_e65 + _e68);
        }
    }
    let _e76 = level_1;
    return (water.origin.y + (water.origin.w * _e76));
}

fn wb_water_height(position_40: vec2<f32>) -> f32 {
    var position_41: vec2<f32>;
    position_41 = position_40;
    let _e61 = position_41;
    let _e62 = wb_water_level(_e61);
    let _e66 = position_41;
    let _e67 = wb_to_node(_e66);
    let _e70 = wb_offset_above(_e67, 0.2f, 3i);
    return (_e62 + (water.origin.w * _e70.y));
}

fn wb_water_contains(position_42: vec2<f32>, margin: f32) -> bool {
    var position_43: vec2<f32>;
    var margin_1: f32;
    var local_12: vec2<f32>;
    var beyond: vec2<f32>;
    position_43 = position_42;
    margin_1 = margin;
    let _e63 = position_43;
    let _e64 = wb_to_node(_e63);
    local_12 = _e64;
    let _e66 = local_12;
    beyond = (abs((_e66 - water.bounds.xy)) - water.bounds.zw);
    let _e77 = wb_is_bounded();
    let _e79 = beyond;
    let _e81 = beyond;
    let _e84 = margin_1;
    return (!(_e77) || (max(_e79.x, _e81.y) < _e84));
}

fn wb_is_land(position_44: vec2<f32>) -> bool {
    var position_45: vec2<f32>;
    position_45 = position_44;
    let _e61 = wb_is_body();
    if _e61 {
        {
            let _e62 = position_45;
            let _e63 = wb_to_node(_e62);
            let _e64 = wb_body_field(_e63);
            return (_e64.z < 0f);
        }
    }
    let _e68 = wb_is_coast();
    if _e68 {
        {
            let _e69 = position_45;
            let _e70 = wb_to_node(_e69);
            let _e71 = wb_coast_bed(_e70);
            return (_e71.x < -2.95f);
        }
    }
    return false;
}

fn wb_is_under_ocean(level_2: f32) -> bool {
    var level_3: f32;
    level_3 = level_2;
    let _e61 = wb_is_body();
    let _e65 = water.body[3];
    let _e76 = level_3;
    return (((_e61 && (_e65.w == 0f)) && (water.ocean.y > 0f)) && (_e76 < (water.ocean.x + 0.02f)));
}

fn wb_scatter(cell_5: vec2<f32>) -> vec3<f32> {
    var cell_6: vec2<f32>;
    var mixed: vec3<f32>;
    cell_6 = cell_5;
    let _e61 = cell_6;
    mixed = fract((_e61.xyx * vec3<f32>(0.1031f, 0.103f, 0.0973f)));
    let _e70 = mixed;
    let _e71 = mixed;
    let _e72 = mixed;
    mixed = (_e70 + vec3(dot(_e71, (_e72.yxz + vec3(33.33f)))));
    let _e80 = mixed;
    let _e82 = mixed;
    let _e85 = mixed;
    return fract(((_e80.xxy + _e82.yzz) * _e85.zyx));
}

fn wb_inside_cloud(corner_1: f32, chance: vec2<f32>, life: f32) -> vec3<f32> {
    var corner_2: f32;
    var chance_1: vec2<f32>;
    var life_1: f32;
    var angle_3: f32;
    var seed: vec2<f32>;
    corner_2 = corner_1;
    chance_1 = chance;
    life_1 = life;
    let _e66 = corner_2;
    let _e70 = chance_1;
    angle_3 = ((2.0943952f * _e66) + (6.2831855f * fract((37f * _e70.x))));
    let _e79 = chance_1;
    seed = ((8f * floor((16f * _e79))) + vec2(4f));
    let _e87 = seed;
    let _e90 = angle_3;
    let _e96 = life_1;
    let _e100 = life_1;
    let _e104 = seed;
    let _e107 = angle_3;
    return vec3<f32>((_e87.x + (2f * cos(_e90))), (20000f + ((1f - _e96) * smoothstep(0f, 0.15f, _e100))), (_e104.y + (2f * sin(_e107))));
}

fn wb_mist(rest_12: vec2<f32>, corner_3: f32, size_5: f32, inside_2: ptr<function, vec3<f32>>) -> vec4<f32> {
    var rest_13: vec2<f32>;
    var corner_4: f32;
    var size_6: f32;
    var LIFE: f32 = 1.8f;
    var chance_2: vec3<f32>;
    var life_2: f32;
    var position_46: vec2<f32>;
    rest_13 = rest_12;
    corner_4 = corner_3;
    size_6 = size_5;
    let _e69 = rest_13;
    let _e72 = wb_scatter(floor((3f * _e69)));
    chance_2 = _e72;
    let _e76 = LIFE;
    let _e78 = chance_2;
    life_2 = fract(((water.time / _e76) + _e78.z));
    let _e83 = corner_4;
    let _e84 = chance_2;
    let _e86 = life_2;
    let _e87 = wb_inside_cloud(_e83, _e84.xy, _e86);
    (*inside_2) = _e87;
    let _e88 = rest_13;
    let _e89 = life_2;
    let _e90 = size_6;
    let _e91 = chance_2;
    let _e98 = rest_13;
    let _e99 = wb_body_field(_e98);
    position_46 = (_e88 + (_e89 * ((_e90 * (_e91.xy - vec2(0.5f))) + (0.4f * _e99.xy))));
    let _e106 = position_46;
    let _e110 = rest_13;
    let _e111 = wb_body_level(_e110);
    let _e113 = size_6;
    let _e116 = life_2;
    let _e119 = chance_2;
    let _e125 = position_46;
    let _e127 = size_6;
    let _e130 = life_2;
    return vec4<f32>(_e106.x, ((water.level + _e111) + (_e113 * (0.1f + ((0.7f * sqrt(_e116)) * _e119.y)))), _e125.y, (_e127 * (0.3f + (0.45f * _e130))));
}

fn wb_spray(vertex: vec3<f32>, middle: vec2<f32>, inside_3: ptr<function, vec3<f32>>) -> vec4<f32> {
    var vertex_1: vec3<f32>;
    var middle_1: vec2<f32>;
    var LIFE_1: f32 = 1.2f;
    var cell_size: f32;
    var cell_7: vec2<f32>;
    var chance_3: vec3<f32>;
    var life_3: f32;
    var rest_14: vec2<f32>;
    var bed_7: vec4<f32>;
    var swell_5: wb_Swell;
    var wavelength: f32;
    var behind_1: f32;
    var on_crest: f32;
    var thrown: f32;
    var rise: f32;
    var local_13: f32;
    vertex_1 = vertex;
    middle_1 = middle;
    let _e70 = water.body[2];
    cell_size = (0.16f / _e70.x);
    let _e74 = middle_1;
    let _e75 = cell_size;
    let _e79 = vertex_1;
    cell_7 = (floor((_e74 / vec2(_e75))) + _e79.xz);
    let _e83 = cell_7;
    let _e84 = wb_scatter(_e83);
    chance_3 = _e84;
    let _e88 = LIFE_1;
    let _e90 = chance_3;
    life_3 = fract(((water.time / _e88) + _e90.z));
    let _e95 = cell_7;
    let _e96 = chance_3;
    let _e99 = cell_size;
    rest_14 = ((_e95 + _e96.xy) * _e99);
    let _e102 = rest_14;
    let _e103 = wb_coast_bed(_e102);
    bed_7 = _e103;
    let _e105 = rest_14;
    let _e106 = bed_7;
    let _e108 = wb_coast_swell(_e105, _e106, 0f);
    swell_5 = _e108;
    let _e114 = water.body[2];
    let _e116 = bed_7;
    let _e127 = water.body[2];
    wavelength = ((6.2831855f * sqrt(clamp((_e114.x * _e116.x), 0.03f, 1f))) / _e127.x);
    let _e131 = swell_5;
    let _e139 = life_3;
    behind_1 = ((fract((_e131.age + 0.5f)) - 0.5f) - (0.04f * _e139));
    let _e143 = rest_14;
    let _e144 = swell_5;
    let _e146 = behind_1;
    let _e148 = wavelength;
    rest_14 = (_e143 + ((_e144.heading * _e146) * _e148));
    let _e151 = rest_14;
    let _e152 = wb_coast_bed(_e151);
    bed_7 = _e152;
    let _e153 = rest_14;
    let _e154 = bed_7;
    let _e156 = wb_coast_swell(_e153, _e154, 0f);
    swell_5 = _e156;
    let _e160 = swell_5;
    let _e168 = life_3;
    on_crest = (1f - smoothstep(0.05f, 0.12f, abs(((fract((_e160.age + 0.5f)) - 0.5f) - (0.04f * _e168)))));
    let _e175 = swell_5;
    let _e177 = swell_5;
    let _e184 = swell_5;
    let _e186 = bed_7;
    thrown = ((_e175.breaking * _e177.height) * (1f - (0.75f * smoothstep(0.9f, 1.6f, (_e184.unbroken / max(_e186.x, 0.01f))))));
    let _e196 = on_crest;
    let _e197 = thrown;
    let _e199 = bed_7;
    let _e202 = swell_5;
    let _e210 = vertex_1;
    let _e213 = vertex_1;
    thrown = ((_e196 * max(_e197, ((0.7f * _e199.w) * _e202.unbroken))) * (1f - smoothstep(24f, 31f, max(abs(_e210.x), abs(_e213.z)))));
    let _e220 = vertex_1;
    let _e222 = chance_3;
    let _e224 = life_3;
    let _e225 = wb_inside_cloud(_e220.y, _e222.xy, _e224);
    (*inside_3) = _e225;
    let _e226 = thrown;
    let _e229 = chance_3;
    let _e234 = life_3;
    let _e237 = life_3;
    rise = (((_e226 * (0.3f + (1.9f * _e229.x))) * _e234) * (1f - _e237));
    let _e241 = rest_14;
    let _e243 = swell_5;
    let _e249 = swell_5;
    let _e253 = rise;
    let _e255 = rest_14;
    let _e257 = swell_5;
    let _e261 = thrown;
    if (_e261 > 0.2f) {
        let _e264 = thrown;
        let _e267 = life_3;
        local_13 = (_e264 * (0.45f + (0.5f * _e267)));
    } else {
        local_13 = 0f;
    }
    let _e273 = local_13;
    return vec4<f32>((_e241.x + _e243.offset.x), ((water.level + _e249.offset.y) + _e253), (_e255.y + _e257.offset.z), _e273);
}

fn wb_is_drop(inside_4: vec3<f32>) -> bool {
    var inside_5: vec3<f32>;
    var DROPS_ACROSS: f32 = 17f;
    var from_middle: vec2<f32>;
    var chance_4: vec3<f32>;
    var density: f32;
    inside_5 = inside_4;
    let _e64 = inside_5;
    from_middle = ((8f * fract((_e64.xz / vec2(8f)))) - vec2(4f));
    let _e75 = DROPS_ACROSS;
    let _e76 = inside_5;
    let _e80 = wb_scatter(floor((_e75 * _e76.xz)));
    chance_4 = _e80;
    let _e82 = inside_5;
    let _e87 = from_middle;
    density = ((_e82.y - 20000f) * pow(max((1f - length(_e87)), 0f), 1.5f));
    let _e96 = chance_4;
    let _e99 = density;
    let _e102 = DROPS_ACROSS;
    let _e103 = inside_5;
    let _e111 = chance_4;
    let _e118 = density;
    return ((_e96.z < (1.6f * _e99)) && (length(((fract((_e102 * _e103.xz)) - vec2(0.3f)) - (0.4f * _e111.xy))) < (0.14f + (0.3f * _e118))));
}

fn wb_ring_position(vertex_2: vec3<f32>, middle_2: vec2<f32>) -> vec3<f32> {
    var vertex_3: vec3<f32>;
    var middle_3: vec2<f32>;
    var cell_8: f32;
    var cells: vec2<f32>;
    var away: vec2<f32>;
    var morph: f32;
    var rest_15: vec2<f32>;
    var local_14: vec2<f32>;
    vertex_3 = vertex_2;
    middle_3 = middle_2;
    let _e67 = vertex_3;
    cell_8 = (water.grid.x * f32((1i << u32(i32((_e67.y + 0.5f))))));
    let _e77 = middle_3;
    let _e78 = cell_8;
    let _e82 = vertex_3;
    cells = (floor((_e77 / vec2(_e78))) + _e82.xz);
    let _e86 = cells;
    let _e87 = middle_3;
    let _e88 = cell_8;
    away = abs((_e86 - (_e87 / vec2(_e88))));
    let _e104 = away;
    let _e106 = away;
    morph = smoothstep((0.62f * water.grid.y), (water.grid.y - 1.5f), max(_e104.x, _e106.y));
    let _e111 = cells;
    let _e112 = morph;
    let _e116 = cells;
    let _e121 = cell_8;
    rest_15 = ((_e111 - ((_e112 * 2f) * fract((0.5f * _e116)))) * _e121);
    let _e124 = wb_is_bounded();
    if _e124 {
        let _e125 = rest_15;
        local_14 = clamp(_e125, (water.bounds.xy - water.bounds.zw), (water.bounds.xy + water.bounds.zw));
    } else {
        let _e141 = rest_15;
        local_14 = _e141;
    }
    let _e143 = local_14;
    let _e145 = morph;
    let _e147 = cell_8;
    return vec3<f32>(_e143.x, _e143.y, ((1f + _e145) * _e147));
}

fn wb_ring_middle(camera_8: vec3<f32>, axis: vec3<f32>) -> vec2<f32> {
    var camera_9: vec3<f32>;
    var axis_1: vec3<f32>;
    var local_15: f32;
    var ahead: f32;
    camera_9 = camera_8;
    axis_1 = axis;
    let _e63 = axis_1;
    if (abs(_e63.y) > 0.01f) {
        let _e78 = camera_9;
        let _e81 = axis_1;
        local_15 = (((water.origin.y + (water.origin.w * water.level)) - _e78.y) / _e81.y);
    } else {
        local_15 = 0f;
    }
    let _e86 = local_15;
    ahead = _e86;
    let _e88 = camera_9;
    let _e90 = ahead;
    let _e91 = axis_1;
    return (_e88.xz + (_e90 * _e91.xz));
}

fn wb_with_film(rest_16: vec2<f32>, offset_6: vec3<f32>, spacing_6: f32) -> vec3<f32> {
    var rest_17: vec2<f32>;
    var offset_7: vec3<f32>;
    var spacing_7: f32;
    var bed_8: vec4<f32>;
    var local_16: vec3<f32>;
    rest_17 = rest_16;
    offset_7 = offset_6;
    spacing_7 = spacing_6;
    let _e65 = wb_is_coast();
    if !(_e65) {
        {
            let _e67 = offset_7;
            return _e67;
        }
    }
    let _e68 = rest_17;
    let _e69 = wb_coast_bed(_e68);
    bed_8 = _e69;
    let _e71 = bed_8;
    let _e74 = spacing_7;
    if (_e71.x > (2f + _e74)) {
        let _e77 = offset_7;
        local_16 = _e77;
    } else {
        let _e78 = offset_7;
        let _e80 = offset_7;
        let _e82 = bed_8;
        let _e83 = rest_17;
        let _e84 = bed_8;
        let _e85 = spacing_7;
        let _e86 = wb_coast_swell(_e83, _e84, _e85);
        let _e87 = spacing_7;
        let _e88 = wb_film_height(_e82, _e86, _e87);
        let _e90 = offset_7;
        local_16 = vec3<f32>(_e78.x, max(_e80.y, _e88), _e90.z);
    }
    let _e94 = local_16;
    return _e94;
}

fn wb_vertex(position_47: vec3<f32>, camera_10: vec3<f32>, axis_2: vec3<f32>) -> wb_Vertex {
    var position_48: vec3<f32>;
    var camera_11: vec3<f32>;
    var axis_3: vec3<f32>;
    var vertex_4: wb_Vertex;
    var is_mist: bool;
    var local_17: f32;
    var corner_5: f32;
    var inside_6: vec3<f32>;
    var cloud: vec4<f32>;
    var local_18: f32;
    var local_19: vec3<f32>;
    var ahead_1: vec3<f32>;
    var right: vec3<f32>;
    var rest_18: vec3<f32>;
    var spacing_8: f32;
    var ring: vec3<f32>;
    position_48 = position_47;
    camera_11 = camera_10;
    axis_3 = axis_2;
    let _e66 = wb_is_body();
    let _e67 = position_48;
    is_mist = (_e66 && (_e67.y < -6144f));
    let _e76 = is_mist;
    let _e77 = wb_is_coast();
    let _e78 = position_48;
    if (_e76 || (_e77 && (_e78.y < -0.5f))) {
        {
            let _e85 = is_mist;
            if _e85 {
                let _e86 = position_48;
                local_17 = floor(((_e86.y / 8192f) + 0.5f));
            } else {
                let _e93 = position_48;
                local_17 = _e93.y;
            }
            let _e96 = local_17;
            corner_5 = _e96;
            let _e100 = is_mist;
            if _e100 {
                {
                    let _e104 = position_48;
                    let _e107 = corner_5;
                    let _e108 = wb_features();
                    if ((_e108 & 128i) != 0i) {
                        local_18 = 0f;
                    } else {
                        let _e114 = position_48;
                        let _e116 = corner_5;
                        local_18 = (_e114.y - (_e116 * 8192f));
                    }
                    let _e121 = local_18;
                    let _e124 = wb_mist((water.bounds.xy + _e104.xz), _e107, _e121, (&inside_6));
                    cloud = _e124;
                }
            } else {
                {
                    let _e125 = position_48;
                    let _e126 = camera_11;
                    let _e127 = axis_3;
                    let _e128 = wb_ring_middle(_e126, _e127);
                    let _e129 = wb_to_node(_e128);
                    let _e132 = wb_spray(_e125, _e129, (&inside_6));
                    cloud = _e132;
                }
            }
            let _e133 = cloud;
            let _e137 = is_mist;
            let _e140 = camera_11;
            let _e142 = camera_11;
            let _e144 = wb_water_height(_e142.xz);
            if (((_e133.w > 0f) && !(_e137)) && (_e140.y < _e144)) {
                {
                    cloud.w = 0f;
                }
            }
            let _e150 = inside_6;
            vertex_4.at_rest = _e150;
            let _e155 = camera_11;
            let _e157 = cloud;
            let _e159 = wb_vector_to_world(_e157.xyz);
            vertex_4.place = ((water.origin.xyz - _e155) + _e159);
            let _e161 = axis_3;
            let _e162 = axis_3;
            if (dot(_e161, _e162) > 0f) {
                let _e166 = axis_3;
                local_19 = _e166;
            } else {
                let _e167 = vertex_4;
                local_19 = normalize(_e167.place);
            }
            let _e171 = local_19;
            ahead_1 = _e171;
            let _e173 = ahead_1;
            right = normalize(cross(_e173, vec3<f32>(0.001f, 1f, 0f)));
            let _e182 = vertex_4;
            let _e189 = cloud;
            let _e193 = corner_5;
            let _e196 = right;
            let _e199 = corner_5;
            let _e202 = right;
            let _e203 = ahead_1;
            vertex_4.place = (_e182.place + (((2f * water.origin.w) * _e189.w) * ((cos((2.0943952f * _e193)) * _e196) + (sin((2.0943952f * _e199)) * cross(_e202, _e203)))));
            let _e209 = vertex_4;
            return _e209;
        }
    }
    let _e219 = position_48;
    rest_18 = (vec3<f32>(water.bounds.x, water.level, water.bounds.y) + _e219);
    spacing_8 = water.grid.x;
    if (water.grid.y > 0f) {
        {
            let _e231 = position_48;
            let _e232 = camera_11;
            let _e233 = axis_3;
            let _e234 = wb_ring_middle(_e232, _e233);
            let _e235 = wb_to_node(_e234);
            let _e236 = wb_ring_position(_e231, _e235);
            ring = _e236;
            let _e238 = ring;
            let _e242 = ring;
            rest_18 = vec3<f32>(_e238.x, water.level, _e242.y);
            let _e245 = ring;
            spacing_8 = _e245.z;
        }
    }
    let _e251 = camera_11;
    let _e253 = rest_18;
    let _e254 = wb_vector_to_world(_e253);
    vertex_4.at_rest = ((water.origin.xyz - _e251) + _e254);
    let _e257 = vertex_4;
    let _e259 = rest_18;
    let _e261 = rest_18;
    let _e263 = spacing_8;
    let _e264 = wb_water_offset(_e261.xz, _e263);
    let _e265 = spacing_8;
    let _e266 = wb_with_film(_e259.xz, _e264, _e265);
    let _e267 = wb_vector_to_world(_e266);
    vertex_4.place = (_e257.at_rest + _e267);
    let _e269 = vertex_4;
    return _e269;
}

fn wb_to_horizon(clip: vec4<f32>, eye: vec4<f32>, far: f32) -> vec4<f32> {
    var clip_1: vec4<f32>;
    var eye_1: vec4<f32>;
    var far_1: f32;
    var gap: f32;
    var least: f32;
    clip_1 = clip;
    eye_1 = eye;
    far_1 = far;
    let _e65 = eye_1;
    let _e67 = far_1;
    let _e68 = eye_1;
    gap = (_e65.z - (_e67 * _e68.w));
    let _e74 = gap;
    let _e78 = far_1;
    let _e81 = clip_1;
    least = max((0.02f * abs(_e74)), ((0.0000005f * abs(_e78)) * _e81.w));
    let _e86 = wb_is_bounded();
    let _e87 = clip_1;
    let _e92 = gap;
    let _e94 = clip_1;
    let _e96 = far_1;
    let _e97 = clip_1;
    let _e102 = least;
    if ((_e86 || (_e87.w <= 0f)) || ((sign(_e92) * (_e94.z - (_e96 * _e97.w))) > _e102)) {
        {
            let _e105 = clip_1;
            return _e105;
        }
    }
    let _e106 = clip_1;
    let _e107 = _e106.xy;
    let _e108 = far_1;
    let _e109 = clip_1;
    let _e112 = gap;
    let _e114 = least;
    let _e117 = clip_1;
    return vec4<f32>(_e107.x, _e107.y, ((_e108 * _e109.w) + (sign(_e112) * _e114)), _e117.w);
}

fn wb_is_cut_out(rest_19: vec3<f32>) -> bool {
    var rest_20: vec3<f32>;
    rest_20 = rest_19;
    let _e61 = rest_20;
    let _e63 = wb_is_under_ocean(_e61.y);
    let _e69 = rest_20;
    let _e71 = wb_is_land(_e69.xz);
    return (_e63 || ((water.grid.y > 0f) && _e71));
}

fn wb_floor_behind(camera_12: vec3<f32>, place_7: vec3<f32>, ray: vec3<f32>) -> vec3<f32> {
    var camera_13: vec3<f32>;
    var place_8: vec3<f32>;
    var ray_1: vec3<f32>;
    var bed_9: f32;
    var local_20: f32;
    camera_13 = camera_12;
    place_8 = place_7;
    ray_1 = ray;
    let _e65 = wb_is_coast();
    if _e65 {
        {
            let _e74 = camera_13;
            let _e76 = place_8;
            let _e79 = wb_to_node((_e74.xz + _e76.xz));
            let _e80 = wb_coast_bed(_e79);
            bed_9 = (water.origin.y + (water.origin.w * (water.level - _e80.x)));
            let _e86 = place_8;
            let _e87 = ray_1;
            let _e88 = camera_13;
            let _e90 = place_8;
            let _e93 = bed_9;
            let _e98 = ray_1;
            return (_e86 + ((_e87 * max(((_e88.y + _e90.y) - _e93), 0.001f)) / vec3(max(abs(_e98.y), 0.01f))));
        }
    }
    let _e106 = place_8;
    let _e107 = ray_1;
    let _e108 = wb_is_bounded();
    if _e108 {
        local_20 = (water.origin.w * water.depth);
    } else {
        local_20 = 1000f;
    }
    let _e117 = local_20;
    let _e119 = ray_1;
    return (_e106 + ((_e107 * _e117) / vec3(max(abs(_e119.y), 0.01f))));
}

fn wb_sun_share(strength_4: f32, to_sun_6: vec3<f32>) -> f32 {
    var strength_5: f32;
    var to_sun_7: vec3<f32>;
    var direct: f32;
    strength_5 = strength_4;
    to_sun_7 = to_sun_6;
    let _e63 = strength_5;
    let _e64 = to_sun_7;
    direct = (_e63 * max(_e64.y, 0f));
    let _e70 = direct;
    let _e71 = direct;
    return (_e70 / (_e71 + 0.25f));
}

fn wb_caustics_pattern(place_9: vec2<f32>, footprint_20: f32) -> vec3<f32> {
    var place_10: vec2<f32>;
    var footprint_21: f32;
    var gradients_31: vec4<f32>;
    var first_9: vec3<f32>;
    var second_6: vec3<f32>;
    var band_9: vec4<f32>;
    var state_4: vec4<f32>;
    var uv_41: vec2<f32>;
    var slope_7: vec4<f32>;
    var bend: vec2<f32>;
    var drifted: vec2<f32>;
    var blur_4: vec4<f32>;
    var first_10: f32;
    var second_7: f32;
    place_10 = place_9;
    footprint_21 = footprint_20;
    let _e63 = wb_features();
    if ((_e63 & 16i) != 0i) {
        {
            let _e68 = footprint_21;
            let _e69 = wb_tile_gradients(_e68);
            gradients_31 = _e69;
            let _e72 = place_10;
            let _e78 = gradients_31;
            let _e79 = wb_play_map(6i, (_e72 - water.scroll), water.time, _e78);
            first_9 = _e79;
            let _e82 = place_10;
            let _e86 = wb_rotate(_e82, vec2<f32>(0.5f, 0.38f));
            let _e95 = gradients_31;
            let _e97 = wb_play_map(6i, (_e86 - (2f * water.scroll)), water.time, (0.63f * _e95));
            second_6 = _e97;
            let _e99 = first_9;
            let _e100 = first_9;
            let _e101 = second_6;
            let _e106 = wb_caustics_blend(_e99, mix(_e100, _e101, vec3(0.7f)), 1f);
            return _e106;
        }
    }
    let _e107 = wb_features();
    if !(((_e107 & 1i) != 0i)) {
        {
            return vec3<f32>(1f, 1f, 1f);
        }
    }
    let _e121 = water.bands[water.caustics_band];
    band_9 = _e121;
    let _e127 = water.band_states[water.caustics_band];
    state_4 = _e127;
    let _e129 = place_10;
    let _e130 = band_9;
    let _e131 = state_4;
    let _e132 = wb_band_uv(_e129, _e130, _e131);
    uv_41 = _e132;
    let _e135 = uv_41;
    let _e138 = band_9;
    let _e139 = footprint_21;
    let _e140 = wb_band_gradients(_e138, _e139);
    let _e141 = wb_read_map(1i, _e135, water.caustics_band, _e140);
    slope_7 = _e141;
    let _e144 = slope_7;
    let _e146 = state_4;
    let _e149 = slope_7;
    let _e151 = state_4;
    let _e156 = band_9;
    bend = ((0.012f * ((_e144.xy * _e146.z) + (_e149.zw * _e151.w))) / vec2(sqrt((_e156.z + 0.000000000001f))));
    let _e164 = uv_41;
    let _e167 = band_9;
    drifted = (_e164 * max(round((1f / (5f * _e167.x))), 1f));
    let _e181 = footprint_21;
    blur_4 = (vec4<f32>(0.2f, 0f, 0f, 0.2f) * max(_e181, 0.02f));
    let _e187 = drifted;
    let _e188 = bend;
    let _e191 = blur_4;
    let _e192 = wb_read_map(7i, (_e187 + _e188), 0i, _e191);
    first_10 = _e192.x;
    let _e196 = place_10;
    let _e201 = bend;
    let _e204 = blur_4;
    let _e205 = wb_read_map(7i, ((_e196.yx / vec2(3.7f)) - _e201), 0i, _e204);
    second_7 = _e205.x;
    let _e214 = first_10;
    let _e221 = second_7;
    let _e230 = footprint_21;
    return (vec3<f32>(1f, 1f, 1f) * mix(((0.55f + (2.2f * pow(abs(_e214), 6f))) + (1.3f * pow(abs(_e221), 6f))), 1f, smoothstep(0.08f, 0.35f, _e230)));
}

fn wb_caustics_at_depth(depth_3: f32, position_49: vec3<f32>, normal_10: vec3<f32>, footprint_22: f32, strength_6: f32) -> vec3<f32> {
    var depth_4: f32;
    var position_50: vec3<f32>;
    var normal_11: vec3<f32>;
    var footprint_23: f32;
    var strength_7: f32;
    var slant: vec2<f32>;
    var facing_1: f32;
    var light: vec3<f32>;
    var contrast: f32;
    depth_4 = depth_3;
    position_50 = position_49;
    normal_11 = normal_10;
    footprint_23 = footprint_22;
    strength_7 = strength_6;
    let _e69 = strength_7;
    let _e70 = wb_sun();
    let _e75 = depth_4;
    let _e79 = position_50;
    let _e82 = wb_water_contains(_e79.xz, 0.3f);
    if ((((_e69 * _e70.w) <= 0f) || (_e75 <= 0f)) || !(_e82)) {
        {
            return vec3<f32>(1f, 1f, 1f);
        }
    }
    let _e89 = wb_sun();
    let _e91 = wb_caustics_slant(_e89.xyz);
    slant = _e91;
    let _e98 = normal_11;
    let _e99 = slant;
    let _e102 = slant;
    facing_1 = mix(0.3f, 1f, smoothstep(-0.05f, 0.35f, dot(_e98, normalize(vec3<f32>(_e99.x, 1f, _e102.y)))));
    let _e110 = position_50;
    let _e112 = slant;
    let _e113 = depth_4;
    let _e116 = wb_to_node((_e110.xz + (_e112 * _e113)));
    let _e117 = footprint_23;
    let _e119 = depth_4;
    let _e122 = wb_caustics_pattern(_e116, (_e117 + (0.004f * _e119)));
    light = _e122;
    let _e124 = strength_7;
    let _e125 = wb_sun();
    let _e128 = facing_1;
    let _e130 = depth_4;
    let _e131 = wb_caustics_onset(_e130);
    let _e135 = depth_4;
    contrast = (((((_e124 * _e125.w) * _e128) * _e131) * exp((-0.1f * _e135))) * min(water.wave_height, 1f));
    let _e146 = contrast;
    let _e147 = light;
    return max((vec3(1f) + (_e146 * (_e147 - vec3(1f)))), vec3<f32>(0f, 0f, 0f));
}

fn wb_water_caustics(position_51: vec3<f32>, normal_12: vec3<f32>, footprint_24: f32, strength_8: f32) -> vec3<f32> {
    var position_52: vec3<f32>;
    var normal_13: vec3<f32>;
    var footprint_25: f32;
    var strength_9: f32;
    position_52 = position_51;
    normal_13 = normal_12;
    footprint_25 = footprint_24;
    strength_9 = strength_8;
    let _e67 = position_52;
    let _e69 = wb_water_level(_e67.xz);
    let _e70 = position_52;
    let _e73 = position_52;
    let _e74 = normal_13;
    let _e75 = footprint_25;
    let _e76 = strength_9;
    let _e77 = wb_caustics_at_depth((_e69 - _e70.y), _e73, _e74, _e75, _e76);
    return _e77;
}

fn wb_medium_under(surface_1: vec3<f32>) -> wb_Medium {
    var surface_2: vec3<f32>;
    var own: vec4<f32> = vec4<f32>(1f, 1f, 1f, 1f);
    var medium_1: wb_Medium;
    var local_21: vec3<f32>;
    var salty: f32;
    surface_2 = surface_1;
    let _e67 = wb_is_body();
    if _e67 {
        {
            let _e68 = surface_2;
            let _e70 = wb_to_node(_e68.xz);
            let _e71 = wb_body_medium(_e70);
            own = _e71;
        }
    }
    let _e74 = wb_features();
    let _e79 = wb_is_body();
    if (((_e74 & 64i) != 0i) && _e79) {
        let _e81 = own;
        local_21 = _e81.xyz;
    } else {
        let _e86 = water.controls[0];
        let _e88 = own;
        local_21 = (_e86.xyz * _e88.xyz);
    }
    let _e92 = local_21;
    medium_1.color = _e92;
    let _e97 = water.controls[1];
    let _e99 = own;
    medium_1.clarity = (_e97.x * _e99.w);
    let _e103 = surface_2;
    medium_1.level = _e103.y;
    let _e105 = wb_features();
    let _e110 = wb_is_stream();
    if (((_e105 & 64i) != 0i) && _e110) {
        {
            let _e115 = surface_2;
            salty = (1f - smoothstep(0.02f, 0.5f, ((_e115.y - water.ocean.x) - 0.15f)));
            let _e127 = medium_1;
            let _e132 = water.controls[0];
            let _e134 = salty;
            medium_1.color = mix(_e127.color, _e132.xyz, vec3(_e134));
            let _e138 = medium_1;
            let _e143 = water.controls[1];
            let _e145 = salty;
            let _e146 = salty;
            medium_1.clarity = mix(_e138.clarity, _e143.x, (_e145 * _e146));
        }
    }
    let _e149 = medium_1;
    return _e149;
}

fn wb_water_transmittance(medium_2: wb_Medium, metres_2: f32) -> vec3<f32> {
    var medium_3: wb_Medium;
    var metres_3: f32;
    var optical_depth_2: f32;
    var local_22: f32;
    var left_2: vec3<f32>;
    medium_3 = medium_2;
    metres_3 = metres_2;
    let _e64 = metres_3;
    let _e66 = medium_3;
    optical_depth_2 = ((2.2f * _e64) / _e66.clarity);
    let _e73 = water.controls[6];
    if (_e73.x > 0.5f) {
        {
            let _e77 = optical_depth_2;
            if (_e77 > 2f) {
                local_22 = 50f;
            } else {
                let _e82 = optical_depth_2;
                local_22 = (0.25f + (floor((_e82 * 2f)) * 0.6f));
            }
            let _e90 = local_22;
            optical_depth_2 = _e90;
        }
    }
    let _e91 = medium_3;
    let _e93 = optical_depth_2;
    let _e94 = wb_transmittance(_e91.color, _e93);
    left_2 = _e94;
    let _e96 = left_2;
    let _e97 = left_2;
    let _e99 = left_2;
    let _e101 = left_2;
    let _e104 = left_2;
    let _e114 = optical_depth_2;
    return (((_e96 * _e97) / vec3(max(max(_e99.x, _e101.y), max(_e104.z, 0.000001f)))) * (1f - smoothstep(2f, 5f, _e114)));
}

fn wb_fog_albedo(medium_4: wb_Medium, depth_5: f32, direction_2: vec3<f32>) -> vec3<f32> {
    var medium_5: wb_Medium;
    var depth_6: f32;
    var direction_3: vec3<f32>;
    var reached: f32;
    medium_5 = medium_4;
    depth_6 = depth_5;
    direction_3 = direction_2;
    let _e65 = depth_6;
    let _e69 = medium_5;
    let _e72 = direction_3;
    reached = (max(_e65, 0f) - ((0.4f * _e69.clarity) * min(_e72.y, 0f)));
    let _e79 = medium_5;
    let _e81 = medium_5;
    let _e83 = reached;
    let _e84 = medium_5;
    let _e87 = wb_transmittance(_e81.color, (_e83 / _e84.clarity));
    let _e91 = direction_3;
    return ((_e79.color * _e87) * (1.15f + (0.9f * max(_e91.y, 0f))));
}

fn wb_unfogged_light(camera_14: wb_Camera, uv_42: vec2<f32>, place_11: vec3<f32>) -> vec3<f32> {
    var camera_15: wb_Camera;
    var uv_43: vec2<f32>;
    var place_12: vec3<f32>;
    var fog: vec4<f32>;
    camera_15 = camera_14;
    uv_43 = uv_42;
    place_12 = place_11;
    let _e65 = camera_15;
    let _e66 = place_12;
    let _e67 = wb_air(_e65, _e66);
    fog = _e67;
    let _e69 = camera_15;
    let _e70 = uv_43;
    let _e71 = wb_scene_light(_e69, _e70);
    let _e72 = fog;
    let _e80 = fog;
    return (max((_e71 - _e72.xyz), vec3<f32>(0f, 0f, 0f)) / vec3(max(_e80.w, 0.02f)));
}

fn wb_submerged_light(camera_16: wb_Camera, medium_6: wb_Medium, uv_44: vec2<f32>, place_13: vec3<f32>) -> vec3<f32> {
    var camera_17: wb_Camera;
    var medium_7: wb_Medium;
    var uv_45: vec2<f32>;
    var place_14: vec3<f32>;
    var depth_7: f32;
    camera_17 = camera_16;
    medium_7 = medium_6;
    uv_45 = uv_44;
    place_14 = place_13;
    let _e67 = medium_7;
    let _e69 = camera_17;
    let _e73 = place_14;
    depth_7 = max(((_e67.level - _e69.position.y) - _e73.y), 0f);
    let _e79 = camera_17;
    let _e80 = uv_45;
    let _e81 = place_14;
    let _e82 = wb_unfogged_light(_e79, _e80, _e81);
    let _e83 = medium_7;
    let _e86 = depth_7;
    let _e88 = medium_7;
    let _e91 = wb_transmittance(_e83.color, ((1.5f * _e86) / _e88.clarity));
    return (_e82 * _e91);
}

fn wb_submerged_caustics(medium_8: wb_Medium, position_53: vec3<f32>, across_3: vec3<f32>, down_3: vec3<f32>, to_eye_6: vec3<f32>) -> vec3<f32> {
    var medium_9: wb_Medium;
    var position_54: vec3<f32>;
    var across_4: vec3<f32>;
    var down_4: vec3<f32>;
    var to_eye_7: vec3<f32>;
    var normal_14: vec3<f32>;
    var footprint_26: f32;
    var pattern: vec3<f32>;
    var local_23: vec3<f32>;
    medium_9 = medium_8;
    position_54 = position_53;
    across_4 = across_3;
    down_4 = down_3;
    to_eye_7 = to_eye_6;
    let _e69 = down_4;
    let _e70 = across_4;
    normal_14 = normalize((cross(_e69, _e70) + vec3(0.000000000001f)));
    let _e77 = across_4;
    let _e79 = down_4;
    footprint_26 = min(length(_e77), length(_e79));
    let _e83 = medium_9;
    let _e85 = position_54;
    let _e88 = position_54;
    let _e89 = normal_14;
    let _e90 = to_eye_7;
    let _e92 = normal_14;
    let _e94 = footprint_26;
    let _e98 = water.controls[3];
    let _e100 = wb_caustics_at_depth((_e83.level - _e85.y), _e88, faceForward(_e89, -(_e90), _e92), _e94, _e98.x);
    pattern = _e100;
    let _e105 = water.controls[6];
    if (_e105.x > 0.5f) {
        let _e114 = pattern;
        local_23 = (vec3<f32>(0.45f, 0.45f, 0.45f) * step(1.35f, _e114.y));
    } else {
        let _e118 = pattern;
        local_23 = (_e118 - vec3(1f));
    }
    let _e123 = local_23;
    return _e123;
}

fn wb_fragment(camera_18: wb_Camera, uv_46: vec2<f32>, at_rest: vec3<f32>, place_15: vec3<f32>, to_eye_8: vec3<f32>, is_front: bool) -> wb_Fragment {
    var camera_19: wb_Camera;
    var uv_47: vec2<f32>;
    var at_rest_1: vec3<f32>;
    var place_16: vec3<f32>;
    var to_eye_9: vec3<f32>;
    var is_front_1: bool;
    var inputs: wb_Fragment;
    var stride_4: vec2<f32>;
    var farthest_uv: vec2<f32>;
    var farthest: vec3<f32>;
    var is_at_edge: bool;
    var index_3: i32 = 0i;
    var local_24: vec2<f32>;
    var local_25: f32;
    var beside: vec2<f32>;
    var seen: vec3<f32>;
    camera_19 = camera_18;
    uv_47 = uv_46;
    at_rest_1 = at_rest;
    place_16 = place_15;
    to_eye_9 = to_eye_8;
    is_front_1 = is_front;
    let _e73 = uv_47;
    inputs.uv = _e73;
    let _e75 = at_rest_1;
    inputs.at_rest = _e75;
    let _e77 = place_16;
    inputs.place = _e77;
    let _e79 = camera_19;
    let _e80 = uv_47;
    let _e81 = wb_scene_place(_e79, _e80);
    inputs.scene = _e81;
    let _e83 = at_rest_1;
    let _e84 = dpdx(_e83);
    inputs.across = _e84;
    let _e86 = at_rest_1;
    let _e87 = dpdy(_e86);
    inputs.down = _e87;
    let _e89 = inputs;
    let _e91 = dpdx(_e89.scene);
    inputs.scene_across = _e91;
    let _e93 = inputs;
    let _e95 = dpdy(_e93.scene);
    inputs.scene_down = _e95;
    let _e97 = uv_47;
    let _e99 = dpdx(_e97.x);
    let _e100 = uv_47;
    let _e102 = dpdy(_e100.y);
    stride_4 = (2f * vec2<f32>(_e99, _e102));
    let _e106 = uv_47;
    farthest_uv = _e106;
    let _e108 = inputs;
    farthest = _e108.scene;
    let _e111 = farthest;
    let _e112 = place_16;
    let _e114 = to_eye_9;
    is_at_edge = (dot((_e111 - _e112), _e114) > 0f);
    loop {
        let _e121 = index_3;
        if !((_e121 < 4i)) {
            break;
        }
        {
            let _e128 = uv_47;
            let _e129 = stride_4;
            let _e130 = index_3;
            if (_e130 < 2i) {
                local_24 = vec2<f32>(1f, 0f);
            } else {
                local_24 = vec2<f32>(0f, 1f);
            }
            let _e140 = local_24;
            let _e142 = index_3;
            let _e145 = index_3;
            if ((_e142 == 0i) || (_e145 == 2i)) {
                local_25 = 1f;
            } else {
                local_25 = -1f;
            }
            let _e153 = local_25;
            beside = (_e128 + ((_e129 * _e140) * _e153));
            let _e157 = camera_19;
            let _e158 = beside;
            let _e159 = wb_scene_place(_e157, _e158);
            seen = _e159;
            let _e161 = is_at_edge;
            let _e162 = seen;
            let _e163 = place_16;
            let _e165 = to_eye_9;
            let _e169 = seen;
            let _e171 = place_16;
            let _e174 = to_eye_9;
            is_at_edge = (_e161 || ((dot((_e162 - _e163), _e165) > 0f) && (((_e169.y - _e171.y) * _e174.y) > 0f)));
            let _e181 = seen;
            let _e182 = farthest;
            let _e184 = to_eye_9;
            if (dot((_e181 - _e182), _e184) < 0f) {
                {
                    let _e188 = beside;
                    farthest_uv = _e188;
                    let _e189 = seen;
                    farthest = _e189;
                }
            }
        }
        continuing {
            let _e125 = index_3;
            index_3 = (_e125 + 1i);
        }
    }
    let _e190 = is_at_edge;
    if _e190 {
        {
            let _e192 = farthest_uv;
            inputs.uv = _e192;
            let _e194 = farthest;
            inputs.scene = _e194;
        }
    }
    let _e196 = to_eye_9;
    inputs.to_eye = _e196;
    let _e198 = is_front_1;
    inputs.is_front = _e198;
    let _e199 = inputs;
    return _e199;
}

fn wb_no_surf(inputs_1: wb_Fragment) -> wb_Surf {
    var inputs_2: wb_Fragment;
    var surf: wb_Surf;
    inputs_2 = inputs_1;
    let _e68 = wb_surface(vec2<f32>(0f, 0f), 0f, 0f);
    surf.surface = _e68;
    surf.cutoff = 0f;
    surf.carried = vec2<f32>(0f, 0f);
    surf.edge_foam = 1f;
    surf.sheet = vec2<f32>(0f, 0f);
    let _e82 = inputs_2;
    surf.place = _e82.place;
    surf.ground = vec4<f32>(1f, 0f, 1f, 1f);
    let _e90 = surf;
    return _e90;
}

fn wb_surf(surf_1: wb_Surf, camera_20: wb_Camera, inputs_3: wb_Fragment, at_13: wb_Sample) -> wb_Surf {
    var surf_2: wb_Surf;
    var camera_21: wb_Camera;
    var inputs_4: wb_Fragment;
    var at_14: wb_Sample;
    var FAR_VARIANCE: f32 = 0.002f;
    var BROKEN_VARIANCE: f32 = 0.01f;
    var bed_10: vec4<f32>;
    var swell_6: wb_Swell;
    var film: f32;
    var level_4: f32;
    var ground: f32;
    var covered: f32;
    var wet: f32;
    var gloss: f32;
    var behind_2: vec2<f32>;
    var is_bed: f32;
    var blur_5: vec4<f32>;
    var heaps: vec2<f32>;
    var heap: f32;
    var tilt_1: vec2<f32>;
    var bubbles: f32;
    var patches: f32;
    var slope_8: vec2<f32>;
    var variance_8: f32;
    surf_2 = surf_1;
    camera_21 = camera_20;
    inputs_4 = inputs_3;
    at_14 = at_13;
    let _e71 = at_14;
    let _e73 = wb_coast_bed(_e71.rest);
    bed_10 = _e73;
    let _e75 = at_14;
    let _e77 = bed_10;
    let _e78 = at_14;
    let _e80 = wb_coast_swell(_e75.rest, _e77, _e78.footprint);
    swell_6 = _e80;
    let _e83 = bed_10;
    surf_2.cutoff = _e83.y;
    let _e87 = swell_6;
    let _e90 = swell_6;
    let _e93 = swell_6;
    surf_2.carried = (((6f * _e87.unbroken) * _e90.swash) * _e93.heading);
    let _e99 = bed_10;
    let _e101 = swell_6;
    film = (1f - smoothstep(0.15f, 0.5f, (_e99.x + _e101.offset.y)));
    let _e108 = inputs_4;
    let _e111 = inputs_4;
    let _e117 = swell_6;
    let _e122 = film;
    level_4 = mix(_e108.place.y, (_e111.at_rest.y + (water.origin.w * _e117.offset.y)), _e122);
    let _e125 = inputs_4;
    let _e128 = inputs_4;
    ground = ((_e125.scene.y - _e128.at_rest.y) / water.origin.w);
    let _e140 = level_4;
    let _e141 = inputs_4;
    let _e146 = film;
    covered = mix(1f, smoothstep(0f, 0.012f, (_e140 - _e141.scene.y)), _e146);
    let _e149 = inputs_4;
    if _e149.is_front {
        {
            let _e152 = surf_2;
            let _e154 = inputs_4;
            let _e156 = inputs_4;
            let _e159 = level_4;
            let _e161 = inputs_4;
            let _e169 = inputs_4;
            let _e171 = inputs_4;
            surf_2.place = (_e152.place - (_e154.to_eye * clamp(((_e156.place.y - _e159) / max(_e161.to_eye.y, 0.02f)), 0f, (0.999f * distance(_e169.scene, _e171.place)))));
        }
    }
    let _e180 = swell_6;
    let _e183 = swell_6;
    let _e187 = ground;
    let _e194 = ground;
    let _e197 = bed_10;
    wet = (((1f - smoothstep((0.7f * _e180.wet_line), (_e183.wet_line + 0.03f), _e187)) * smoothstep(-1.2f, -0.1f, _e194)) * step(_e197.x, 2f));
    let _e203 = wet;
    let _e207 = ground;
    let _e208 = swell_6;
    let _e221 = swell_6;
    gloss = ((_e203 * (1f - smoothstep(0.1f, 0.3f, (_e207 / (_e208.unbroken + 0.05f))))) * (1f - (0.5f * smoothstep(0.4f, 1f, (1f - _e221.swash)))));
    let _e229 = camera_21;
    let _e232 = inputs_4;
    let _e236 = wb_to_node((_e229.position.xz + _e232.scene.xz));
    behind_2 = _e236;
    let _e241 = ground;
    let _e242 = behind_2;
    let _e243 = wb_coast_bed(_e242);
    is_bed = (1f - smoothstep(1f, 2f, abs((_e241 + _e243.x))));
    let _e251 = covered;
    let _e252 = wet;
    let _e254 = wet;
    let _e257 = gloss;
    let _e261 = covered;
    let _e264 = behind_2;
    let _e265 = wb_inside_terrain(_e264);
    let _e266 = covered;
    let _e267 = is_bed;
    let _e268 = ground;
    surf_2.ground = vec4<f32>(_e251, _e252, mix(((0.25f * _e254) + (0.6f * _e257)), 1f, _e261), mix(1f, _e265, (_e266 * max(_e267, step(_e268, -23f)))));
    let _e281 = at_14;
    blur_5 = ((vec4<f32>(1f, 0f, 0f, 1f) * max(_e281.footprint, 0.15f)) / vec4(23f));
    let _e290 = at_14;
    let _e292 = surf_2;
    heaps = ((_e290.rest - _e292.carried) / vec2(23f));
    let _e300 = heaps;
    let _e302 = blur_5;
    let _e303 = wb_read_map(7i, _e300, 0i, _e302);
    heap = _e303.x;
    let _e307 = heaps;
    let _e313 = blur_5;
    let _e314 = wb_read_map(7i, (_e307 + vec2<f32>(0.012f, 0f)), 0i, _e313);
    let _e317 = heaps;
    let _e323 = blur_5;
    let _e324 = wb_read_map(7i, (_e317 + vec2<f32>(0f, 0.012f)), 0i, _e323);
    let _e327 = heap;
    tilt_1 = (vec2<f32>(_e314.x, _e324.x) - vec2(_e327));
    let _e333 = heaps;
    let _e342 = at_14;
    let _e350 = wb_read_map(7i, (26f * _e333.yx), 0i, (((vec4<f32>(1f, 0f, 0f, 1f) * _e342.footprint) * 26f) / vec4(23f)));
    bubbles = (_e350.x - 0.5f);
    let _e358 = at_14;
    let _e362 = wb_flow_phase((0.35f * _e358.rest), 0f);
    patches = (1f + (0.3f * _e362));
    let _e366 = at_14;
    let _e368 = swell_6;
    let _e370 = at_14;
    let _e372 = wb_coast_slope(_e366.rest, _e368.offset, _e370.footprint);
    let _e374 = swell_6;
    let _e377 = swell_6;
    let _e382 = tilt_1;
    slope_8 = (_e372 + (((1.6f * _e374.roller) * min(_e377.height, 1f)) * _e382));
    let _e386 = FAR_VARIANCE;
    let _e389 = at_14;
    let _e394 = water.body[2];
    let _e399 = BROKEN_VARIANCE;
    let _e400 = swell_6;
    let _e403 = covered;
    variance_8 = ((_e386 * smoothstep(0.5f, 1.6f, (_e389.footprint * _e394.x))) + ((_e399 * _e400.breaking) * _e403));
    let _e408 = slope_8;
    let _e409 = variance_8;
    let _e410 = swell_6;
    let _e412 = patches;
    let _e416 = heap;
    let _e420 = bubbles;
    let _e424 = wb_surface(_e408, _e409, ((_e410.foam * _e412) * ((0.7f + (0.6f * _e416)) + (0.55f * _e420))));
    surf_2.surface = _e424;
    let _e425 = surf_2;
    return _e425;
}

fn wb_level_slope(position_55: vec2<f32>) -> vec2<f32> {
    var position_56: vec2<f32>;
    var stride_5: vec2<f32>;
    var after: vec2<f32>;
    position_56 = position_55;
    let _e65 = water.body[1];
    stride_5 = vec2<f32>((0.5f * _e65.w), 0f);
    let _e71 = position_56;
    let _e72 = stride_5;
    let _e74 = wb_body_level((_e71 + _e72));
    let _e75 = position_56;
    let _e76 = stride_5;
    let _e79 = wb_body_level((_e75 + _e76.yx));
    after = vec2<f32>(_e74, _e79);
    let _e82 = after;
    let _e83 = position_56;
    let _e84 = stride_5;
    let _e86 = wb_body_level((_e83 - _e84));
    let _e87 = position_56;
    let _e88 = stride_5;
    let _e91 = wb_body_level((_e87 - _e88.yx));
    let _e97 = water.body[1];
    return ((_e82 - vec2<f32>(_e86, _e91)) / vec2(_e97.w));
}

fn wb_larger_ripples(position_57: vec2<f32>, metres_4: f32, seconds_12: f32, footprint_27: f32) -> vec2<f32> {
    var position_58: vec2<f32>;
    var metres_5: f32;
    var seconds_13: f32;
    var footprint_28: f32;
    var normal_15: vec3<f32>;
    position_58 = position_57;
    metres_5 = metres_4;
    seconds_13 = seconds_12;
    footprint_28 = footprint_27;
    let _e68 = position_58;
    let _e69 = metres_5;
    let _e75 = seconds_13;
    let _e81 = footprint_28;
    let _e83 = metres_5;
    let _e86 = wb_play_map(3i, ((_e68 / vec2(_e69)) * water.tile), _e75, ((vec4<f32>(1f, 0f, 0f, 1f) * _e81) / vec4(_e83)));
    let _e89 = wb_decode_normal(_e86.xy, 1f);
    normal_15 = _e89;
    let _e91 = normal_15;
    let _e94 = normal_15;
    return (-(_e91.xz) / vec2(_e94.y));
}

fn wb_streaks(position_59: vec2<f32>, height_5: f32, slope_9: vec2<f32>, footprint_29: f32) -> f32 {
    var position_60: vec2<f32>;
    var height_6: f32;
    var slope_10: vec2<f32>;
    var footprint_30: f32;
    var TILE: vec2<f32> = vec2<f32>(4f, 22f);
    var FALL: f32 = 0.4f;
    var gradients_32: vec4<f32>;
    var down_5: f32;
    var facing_2: f32;
    position_60 = position_59;
    height_6 = height_5;
    slope_10 = slope_9;
    footprint_30 = footprint_29;
    let _e78 = footprint_30;
    let _e80 = TILE;
    gradients_32 = ((vec4<f32>(1f, 0f, 0f, 1f) * _e78) / vec4(_e80.x));
    let _e85 = height_6;
    let _e86 = TILE;
    let _e89 = FALL;
    down_5 = ((_e85 / _e86.y) + fract((_e89 * water.time)));
    let _e96 = slope_10;
    let _e98 = slope_10;
    let _e101 = slope_10;
    let _e102 = slope_10;
    facing_2 = ((_e96.x * _e98.x) / dot(_e101, _e102));
    let _e107 = position_60;
    let _e109 = TILE;
    let _e112 = down_5;
    let _e115 = gradients_32;
    let _e116 = wb_read_map(7i, vec2<f32>((_e107.x / _e109.x), _e112), 0i, _e115);
    let _e119 = position_60;
    let _e121 = TILE;
    let _e124 = down_5;
    let _e127 = gradients_32;
    let _e128 = wb_read_map(7i, vec2<f32>((_e119.y / _e121.x), _e124), 0i, _e127);
    let _e130 = facing_2;
    return mix(_e116.x, _e128.x, _e130);
}

fn wb_with_fall(surf_3: wb_Surf, camera_22: wb_Camera, inputs_5: wb_Fragment, at_15: wb_Sample, slope_11: vec2<f32>) -> wb_Surf {
    var surf_4: wb_Surf;
    var camera_23: wb_Camera;
    var inputs_6: wb_Fragment;
    var at_16: wb_Sample;
    var slope_12: vec2<f32>;
    var foam_6: f32;
    var falling: f32;
    var streaks: f32;
    surf_4 = surf_3;
    camera_23 = camera_22;
    inputs_6 = inputs_5;
    at_16 = at_15;
    slope_12 = slope_11;
    let _e69 = at_16;
    let _e71 = wb_body_field(_e69.position);
    foam_6 = _e71.w;
    let _e76 = slope_12;
    let _e81 = foam_6;
    falling = (smoothstep(0.6f, 1.6f, length(_e76)) * smoothstep(0f, 0.3f, _e81));
    let _e87 = surf_4;
    let _e90 = slope_12;
    let _e99 = falling;
    surf_4.surface.slope = (_e87.surface.slope + (clamp(_e90, vec2(-3f), vec2(3f)) * (1f - (0.6f * _e99))));
    let _e104 = falling;
    if (_e104 > 0f) {
        {
            let _e107 = at_16;
            let _e109 = camera_23;
            let _e116 = inputs_6;
            let _e124 = slope_12;
            let _e125 = at_16;
            let _e127 = wb_streaks(_e107.position, (((_e109.position.y - water.origin.y) + _e116.place.y) / water.origin.w), _e124, _e125.footprint);
            streaks = _e127;
            let _e133 = streaks;
            let _e135 = foam_6;
            let _e141 = falling;
            surf_4.sheet = vec2<f32>(smoothstep(-0.2f, 0.65f, (_e133 + (0.25f * (_e135 - 1f)))), _e141);
        }
    }
    let _e143 = surf_4;
    return _e143;
}

fn wb_stream(surf_5: wb_Surf, camera_24: wb_Camera, inputs_7: wb_Fragment, at_17: wb_Sample) -> wb_Surf {
    var surf_6: wb_Surf;
    var camera_25: wb_Camera;
    var inputs_8: wb_Fragment;
    var at_18: wb_Sample;
    var STANDING_TILE: f32 = 11f;
    var WIND_TILE: f32 = 24f;
    var field_2: vec4<f32>;
    var speed: f32;
    var slope_13: vec2<f32>;
    var fast: f32;
    var fetch: f32;
    var level_5: f32;
    var thickness: f32;
    var bank: f32;
    var steep: f32;
    var covered_1: f32;
    var lift: f32;
    var wet_1: f32;
    var to_level: f32;
    var local_26: f32;
    var kept: f32;
    surf_6 = surf_5;
    camera_25 = camera_24;
    inputs_8 = inputs_7;
    at_18 = at_17;
    let _e71 = at_18;
    let _e73 = wb_body_field(_e71.position);
    field_2 = _e73;
    let _e75 = field_2;
    speed = length(_e75.xy);
    let _e79 = at_18;
    let _e81 = wb_level_slope(_e79.position);
    slope_13 = _e81;
    let _e85 = speed;
    fast = smoothstep(0.9f, 2.4f, _e85);
    let _e90 = field_2;
    fetch = smoothstep(15f, 120f, _e90.z);
    let _e94 = surf_6;
    let _e95 = camera_25;
    let _e96 = inputs_8;
    let _e97 = at_18;
    let _e98 = slope_13;
    let _e99 = wb_with_fall(_e94, _e95, _e96, _e97, _e98);
    surf_6 = _e99;
    let _e100 = fast;
    if (_e100 > 0f) {
        {
            let _e105 = surf_6;
            let _e112 = fast;
            let _e114 = at_18;
            let _e116 = STANDING_TILE;
            let _e118 = at_18;
            let _e120 = wb_larger_ripples(_e114.position, _e116, 0f, _e118.footprint);
            surf_6.surface.slope = (_e105.surface.slope + (((0.9f * water.wave_height) * _e112) * _e120));
        }
    }
    let _e123 = fetch;
    if (_e123 > 0f) {
        {
            let _e128 = surf_6;
            let _e135 = fetch;
            let _e137 = at_18;
            let _e139 = WIND_TILE;
            let _e144 = at_18;
            let _e146 = wb_larger_ripples(_e137.position, _e139, (0.5f * water.time), _e144.footprint);
            surf_6.surface.slope = (_e128.surface.slope + (((0.5f * water.wave_height) * _e135) * _e146));
        }
    }
    let _e152 = speed;
    surf_6.edge_foam = smoothstep(0.4f, 2.5f, _e152);
    let _e154 = inputs_8;
    if !(_e154.is_front) {
        {
            let _e157 = surf_6;
            return _e157;
        }
    }
    let _e158 = camera_25;
    let _e161 = inputs_8;
    let _e165 = wb_water_level((_e158.position.xz + _e161.at_rest.xz));
    let _e166 = camera_25;
    level_5 = (_e165 - _e166.position.y);
    let _e171 = level_5;
    let _e172 = inputs_8;
    thickness = ((_e171 - _e172.scene.y) / water.origin.w);
    let _e185 = water.body[1];
    bank = max((0.5f * _e185.w), 0.5f);
    let _e193 = slope_13;
    let _e198 = speed;
    let _e202 = field_2;
    steep = (smoothstep(0.12f, 0.35f, length(_e193)) * max(smoothstep(0.3f, 1f, _e198), smoothstep(0.3f, 0.6f, _e202.w)));
    let _e210 = thickness;
    let _e212 = bank;
    let _e216 = bank;
    let _e218 = field_2;
    let _e224 = bank;
    let _e226 = field_2;
    let _e229 = steep;
    covered_1 = mix((smoothstep(0.004f, 0.035f, _e210) * smoothstep(-(_e212), (-0.4f * _e216), _e218.z)), smoothstep(0f, (0.7f * _e224), _e226.z), _e229);
    let _e232 = covered_1;
    let _e235 = bank;
    let _e238 = bank;
    let _e240 = field_2;
    let _e243 = thickness;
    covered_1 = mix(_e232, 1f, (smoothstep((2f * _e235), (4f * _e238), _e240.z) * step(_e243, -0.5f)));
    let _e249 = covered_1;
    let _e253 = slope_13;
    let _e259 = field_2;
    let _e264 = speed;
    covered_1 = (_e249 * max((1f - smoothstep(0.6f, 1.6f, length(_e253))), max(smoothstep(0.1f, 0.4f, _e259.w), smoothstep(1f, 2f, _e264))));
    let _e274 = water.body[1];
    lift = (0.1f + (0.04f * _e274.w));
    let _e281 = lift;
    let _e285 = lift;
    let _e287 = thickness;
    let _e289 = steep;
    let _e291 = bank;
    let _e295 = bank;
    let _e297 = field_2;
    wet_1 = (max(smoothstep((-0.9f * _e281), (-0.4f * _e285), _e287), _e289) * smoothstep(-(_e291), (-0.3f * _e295), _e297.z));
    let _e302 = wet_1;
    let _e306 = thickness;
    wet_1 = (_e302 * (1f - smoothstep(0.3f, 0.8f, _e306)));
    let _e310 = inputs_8;
    let _e313 = level_5;
    let _e315 = inputs_8;
    let _e323 = inputs_8;
    let _e325 = inputs_8;
    to_level = clamp(((_e310.place.y - _e313) / max(_e315.to_eye.y, 0.02f)), 0f, (0.999f * distance(_e323.scene, _e325.place)));
    let _e332 = surf_6;
    let _e334 = inputs_8;
    let _e336 = to_level;
    let _e339 = steep;
    surf_6.place = (_e332.place - ((_e334.to_eye * _e336) * (1f - _e339)));
    if (water.ocean.y > 0f) {
        let _e350 = camera_25;
        let _e353 = level_5;
        local_26 = smoothstep(0.02f, 0.1f, ((_e350.position.y + _e353) - water.ocean.x));
    } else {
        local_26 = 1f;
    }
    let _e362 = local_26;
    kept = _e362;
    let _e365 = kept;
    let _e366 = covered_1;
    let _e368 = kept;
    let _e369 = wet_1;
    let _e372 = covered_1;
    let _e375 = kept;
    let _e377 = wet_1;
    let _e383 = thickness;
    let _e386 = wet_1;
    let _e390 = covered_1;
    surf_6.ground = vec4<f32>((_e365 * _e366), ((_e368 * _e369) * (1f - _e372)), (_e375 * mix(((0.2f * _e377) + ((0.5f * smoothstep(-0.01f, 0.004f, _e383)) * _e386)), 1f, _e390)), 1f);
    let _e395 = surf_6;
    return _e395;
}

fn wb_sum_splashes(position_61: vec2<f32>, footprint_31: f32) -> vec3<f32> {
    var position_62: vec2<f32>;
    var footprint_32: f32;
    var sum_5: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var index_4: i32 = 0i;
    position_62 = position_61;
    footprint_32 = footprint_31;
    loop {
        let _e70 = index_4;
        if !((_e70 < water.splash_count)) {
            break;
        }
        {
            let _e78 = sum_5;
            let _e79 = position_62;
            let _e80 = index_4;
            let _e83 = water.splashes[_e80];
            let _e86 = index_4;
            let _e89 = water.splashes[_e86];
            let _e91 = index_4;
            let _e94 = water.splashes[_e91];
            let _e96 = footprint_32;
            let _e97 = wb_splash((_e79 - _e83.xy), _e89.z, _e94.w, _e96);
            sum_5 = (_e78 + _e97);
        }
        continuing {
            let _e75 = index_4;
            index_4 = (_e75 + 1i);
        }
    }
    let _e99 = sum_5;
    return _e99;
}

fn wb_mesh_slope(inputs_9: wb_Fragment) -> vec2<f32> {
    var inputs_10: wb_Fragment;
    var normal_16: vec3<f32>;
    var local_27: f32;
    inputs_10 = inputs_9;
    let _e61 = inputs_10;
    let _e63 = inputs_10;
    normal_16 = cross(_e61.across, _e63.down);
    let _e67 = normal_16;
    let _e69 = normal_16;
    if (abs(_e69.y) > 0.000000000001f) {
        let _e74 = normal_16;
        local_27 = _e74.y;
    } else {
        local_27 = 1f;
    }
    let _e78 = local_27;
    return -(clamp((_e67.xz / vec2(_e78)), vec2(-2f), vec2(2f)));
}

fn wb_edge_foam(thickness_1: f32, to_eye_10: vec3<f32>) -> f32 {
    var thickness_2: f32;
    var to_eye_11: vec3<f32>;
    var LEVEL_SHARE: f32 = 0.35f;
    var MOST_COVERAGE: f32 = 0.85f;
    var edge: f32;
    var local_28: f32;
    thickness_2 = thickness_1;
    to_eye_11 = to_eye_10;
    let _e68 = thickness_2;
    let _e69 = to_eye_11;
    let _e73 = LEVEL_SHARE;
    let _e79 = water.controls[12];
    edge = (1f - min(((_e68 * mix(abs(_e69.y), 1f, _e73)) / (_e79.x + 0.000001f)), 1f));
    let _e91 = water.controls[6];
    if (_e91.x > 0.5f) {
        let _e95 = edge;
        local_28 = _e95;
    } else {
        let _e96 = MOST_COVERAGE;
        let _e97 = edge;
        let _e99 = edge;
        local_28 = ((_e96 * _e97) * _e99);
    }
    let _e102 = local_28;
    return _e102;
}

fn wb_foam_opacity(coverage_2: f32, position_63: vec2<f32>, footprint_33: f32) -> f32 {
    var coverage_3: f32;
    var position_64: vec2<f32>;
    var footprint_34: f32;
    var tiles: f32;
    var lace_3: f32;
    coverage_3 = coverage_2;
    position_64 = position_63;
    footprint_34 = footprint_33;
    let _e65 = footprint_34;
    let _e69 = water.controls[13];
    tiles = (_e65 / _e69.x);
    let _e74 = wb_is_body();
    if _e74 {
        {
            let _e75 = position_64;
            let _e79 = water.controls[13];
            let _e81 = tiles;
            let _e84 = tiles;
            let _e86 = wb_body_lace(_e75, _e79.x, vec4<f32>(_e81, 0f, 0f, _e84));
            lace_3 = _e86;
        }
    } else {
        {
            let _e88 = position_64;
            let _e92 = water.controls[13];
            let _e97 = tiles;
            let _e100 = tiles;
            let _e102 = wb_read_map(7i, (_e88 / vec2(_e92.x)), 0i, vec4<f32>(_e97, 0f, 0f, _e100));
            lace_3 = _e102.x;
        }
    }
    let _e107 = water.controls[6];
    if (_e107.x > 0.5f) {
        {
            let _e113 = coverage_3;
            let _e115 = lace_3;
            return smoothstep(0.48f, 0.52f, (_e113 + (0.25f * (_e115 - 0.5f))));
        }
    }
    let _e121 = coverage_3;
    let _e124 = lace_3;
    let _e127 = tiles;
    let _e129 = wb_foam_lace(min(_e121, 1f), _e124, smoothstep(0.01f, 0.12f, _e127));
    return _e129;
}

fn wb_refracted_shift(camera_26: wb_Camera, place_17: vec3<f32>, normal_17: vec3<f32>, thickness_3: f32) -> vec2<f32> {
    var camera_27: wb_Camera;
    var place_18: vec3<f32>;
    var normal_18: vec3<f32>;
    var thickness_4: f32;
    var SHIFT_PER_METRE: f32 = 0.28f;
    var LONGEST_RAY: f32 = 1.5f;
    var NEAR_METRES: f32 = 2f;
    var shift_1: f32;
    camera_27 = camera_26;
    place_18 = place_17;
    normal_18 = normal_17;
    thickness_4 = thickness_3;
    let _e73 = SHIFT_PER_METRE;
    let _e74 = thickness_4;
    let _e75 = LONGEST_RAY;
    let _e78 = place_18;
    let _e81 = NEAR_METRES;
    let _e82 = place_18;
    shift_1 = (((_e73 * min(_e74, _e75)) * length(_e78)) / (_e81 + length(_e82)));
    let _e87 = camera_27;
    let _e88 = place_18;
    let _e92 = water.controls[2];
    let _e94 = shift_1;
    let _e96 = normal_18;
    let _e99 = normal_18;
    let _e104 = wb_project(_e87, (_e88 + ((_e92.x * _e94) * vec3<f32>(_e96.x, 0f, _e99.z))));
    let _e105 = camera_27;
    let _e106 = place_18;
    let _e107 = wb_project(_e105, _e106);
    return (_e104 - _e107);
}

fn wb_gust(position_65: vec2<f32>) -> f32 {
    var position_66: vec2<f32>;
    var patches_1: f32;
    position_66 = position_65;
    let _e62 = position_66;
    let _e65 = wb_flow_phase((0.13f * _e62), 0f);
    let _e67 = position_66;
    let _e71 = wb_rotate(_e67, vec2<f32>(0.29f, 0.21f));
    let _e73 = wb_flow_phase(_e71, 0f);
    patches_1 = (_e65 + (0.5f * _e73));
    let _e82 = water.controls[4];
    let _e85 = patches_1;
    return (1f + ((0.5f * _e82.x) * _e85));
}

fn wb_pixel(camera_28: wb_Camera, inputs_11: wb_Fragment) -> wb_Pixel {
    var camera_29: wb_Camera;
    var inputs_12: wb_Fragment;
    var TOON_BLUR: f32 = 5f;
    var LACE_CARRIED: f32 = 0.6f;
    var FOAM_PER_SPLASH_SLOPE: f32 = 0.9f;
    var footprint_35: f32;
    var at_19: wb_Sample;
    var local_29: f32;
    var surf_7: wb_Surf;
    var tilt_2: vec2<f32>;
    var surface_3: wb_Surface;
    var splashes: vec3<f32>;
    var gust: f32;
    var slope_14: vec2<f32>;
    var pixel_2: wb_Pixel;
    var thickness_5: f32;
    camera_29 = camera_28;
    inputs_12 = inputs_11;
    let _e69 = inputs_12;
    let _e72 = wb_vector_to_node(_e69.across.xz);
    let _e73 = inputs_12;
    let _e76 = wb_vector_to_node(_e73.down.xz);
    let _e77 = wb_footprint(_e72, _e76);
    footprint_35 = _e77;
    let _e81 = camera_29;
    let _e88 = inputs_12;
    let _e92 = wb_vector_to_node(((_e81.position.xz - water.origin.xz) + _e88.at_rest.xz));
    at_19.rest = _e92;
    let _e94 = camera_29;
    let _e101 = inputs_12;
    let _e105 = wb_vector_to_node(((_e94.position.xz - water.origin.xz) + _e101.place.xz));
    at_19.position = _e105;
    let _e110 = water.controls[6];
    if (_e110.x > 0.5f) {
        let _e114 = TOON_BLUR;
        local_29 = _e114;
    } else {
        local_29 = 1f;
    }
    let _e117 = local_29;
    let _e118 = footprint_35;
    at_19.footprint = (_e117 * _e118);
    let _e124 = water.controls[5];
    at_19.detail = _e124.x;
    let _e126 = inputs_12;
    let _e127 = wb_no_surf(_e126);
    surf_7 = _e127;
    let _e129 = wb_is_coast();
    if _e129 {
        {
            let _e130 = surf_7;
            let _e131 = camera_29;
            let _e132 = inputs_12;
            let _e133 = at_19;
            let _e134 = wb_surf(_e130, _e131, _e132, _e133);
            surf_7 = _e134;
        }
    } else {
        let _e135 = wb_is_stream();
        if _e135 {
            {
                let _e136 = surf_7;
                let _e137 = camera_29;
                let _e138 = inputs_12;
                let _e139 = at_19;
                let _e140 = wb_stream(_e136, _e137, _e138, _e139);
                surf_7 = _e140;
            }
        } else {
            let _e141 = wb_is_body();
            if _e141 {
                {
                    let _e142 = inputs_12;
                    let _e143 = wb_mesh_slope(_e142);
                    tilt_2 = (_e143 / vec2(water.origin.w));
                    let _e150 = surf_7;
                    let _e151 = camera_29;
                    let _e152 = inputs_12;
                    let _e153 = at_19;
                    let _e154 = tilt_2;
                    let _e159 = tilt_2;
                    let _e165 = wb_with_fall(_e150, _e151, _e152, _e153, vec2<f32>(dot(_e154, water.axes.xy), dot(_e159, water.axes.zw)));
                    surf_7 = _e165;
                }
            }
        }
    }
    let _e166 = at_19;
    let _e167 = surf_7;
    let _e169 = wb_water_surface(_e166, _e167.cutoff);
    surface_3 = _e169;
    let _e171 = at_19;
    let _e173 = footprint_35;
    let _e174 = wb_sum_splashes(_e171.position, _e173);
    splashes = _e174;
    let _e176 = at_19;
    let _e178 = wb_gust(_e176.rest);
    gust = _e178;
    let _e180 = surf_7;
    let _e183 = gust;
    let _e184 = surface_3;
    let _e187 = splashes;
    let _e191 = surf_7;
    let _e195 = wb_slope_to_world(((_e180.ground.x * ((_e183 * _e184.slope) + _e187.xy)) + _e191.surface.slope));
    slope_14 = _e195;
    pixel_2.own = vec3<f32>(1f, 1f, 1f);
    let _e204 = surf_7;
    pixel_2.place = _e204.place;
    let _e207 = surf_7;
    pixel_2.ground = _e207.ground;
    let _e209 = wb_is_body();
    if _e209 {
        {
            let _e214 = water.body[4];
            pixel_2.own = _e214.xyz;
        }
    }
    let _e216 = inputs_12;
    let _e218 = pixel_2;
    thickness_5 = distance(_e216.scene, _e218.place);
    let _e223 = slope_14;
    let _e227 = slope_14;
    pixel_2.normal = normalize(vec3<f32>(-(_e223.x), 1f, -(_e227.y)));
    let _e233 = camera_29;
    let _e234 = inputs_12;
    let _e236 = pixel_2;
    let _e239 = pixel_2;
    let _e242 = thickness_5;
    let _e243 = wb_refracted_shift(_e233, _e234.place, (_e236.own.x * _e239.normal), _e242);
    pixel_2.bend = _e243;
    let _e245 = inputs_12;
    let _e248 = inputs_12;
    pixel_2.crest = ((_e245.place.y - _e248.at_rest.y) / (water.origin.w * water.reach));
    let _e260 = at_19;
    let _e262 = wb_exposure(_e260.rest);
    pixel_2.exposure = _e262;
    let _e264 = gust;
    let _e265 = gust;
    let _e267 = surface_3;
    let _e270 = surf_7;
    pixel_2.variance = (((_e264 * _e265) * _e267.variance) + _e270.surface.variance);
    let _e278 = water.controls[11];
    let _e280 = surface_3;
    let _e282 = surf_7;
    let _e287 = splashes;
    let _e290 = FOAM_PER_SPLASH_SLOPE;
    let _e291 = splashes;
    let _e296 = surf_7;
    let _e298 = thickness_5;
    let _e299 = inputs_12;
    let _e301 = wb_edge_foam(_e298, _e299.to_eye);
    pixel_2.coverage = ((((_e278.x * (_e280.foam + _e282.surface.foam)) + _e287.z) + (_e290 * length(_e291.xy))) + (_e296.edge_foam * _e301));
    pixel_2.foam = 0f;
    let _e306 = pixel_2;
    if (_e306.coverage > 0f) {
        {
            let _e311 = pixel_2;
            let _e313 = at_19;
            let _e315 = at_19;
            let _e317 = LACE_CARRIED;
            let _e320 = surf_7;
            let _e323 = footprint_35;
            let _e324 = wb_foam_opacity(_e311.coverage, (mix(_e313.position, _e315.rest, vec2(_e317)) - _e320.carried), _e323);
            pixel_2.foam = _e324;
            let _e326 = surf_7;
            let _e329 = pixel_2;
            let _e331 = surf_7;
            let _e334 = surf_7;
            pixel_2.foam = (_e326.ground.x * mix(_e329.foam, _e331.sheet.x, _e334.sheet.y));
        }
    }
    let _e339 = pixel_2;
    return _e339;
}

fn wb_reflected_scene(camera_30: wb_Camera, place_19: vec3<f32>, direction_4: vec3<f32>) -> vec4<f32> {
    var camera_31: wb_Camera;
    var place_20: vec3<f32>;
    var direction_5: vec3<f32>;
    var before: f32 = 0f;
    var beyond_1: f32;
    var index_5: i32 = 0i;
    var reached_1: vec3<f32>;
    var uv_48: vec2<f32>;
    var far_2: f32;
    var halving: i32;
    var middle_4: f32;
    var is_behind: bool;
    var local_30: f32;
    var local_31: f32;
    var found: vec3<f32>;
    camera_31 = camera_30;
    place_20 = place_19;
    direction_5 = direction_4;
    let _e69 = place_20;
    beyond_1 = (0.15f + (0.01f * length(_e69)));
    loop {
        let _e76 = index_5;
        if !((_e76 < 22i)) {
            break;
        }
        {
            let _e83 = place_20;
            let _e84 = beyond_1;
            let _e85 = direction_5;
            reached_1 = (_e83 + (_e84 * _e85));
            let _e89 = camera_31;
            let _e90 = reached_1;
            let _e91 = wb_project(_e89, _e90);
            uv_48 = _e91;
            let _e93 = uv_48;
            let _e100 = uv_48;
            if ((abs((_e93.x - 0.5f)) > 0.56f) || (abs((_e100.y - 0.5f)) > 0.5f)) {
                {
                    break;
                }
            }
            let _e108 = camera_31;
            let _e109 = uv_48;
            let _e115 = wb_scene_place(_e108, clamp(_e109, vec2(0.001f), vec2(0.999f)));
            let _e117 = reached_1;
            if (length(_e115) < length(_e117)) {
                {
                    let _e120 = beyond_1;
                    far_2 = _e120;
                    halving = 0i;
                    loop {
                        let _e124 = halving;
                        if !((_e124 < 5i)) {
                            break;
                        }
                        {
                            let _e132 = before;
                            let _e133 = far_2;
                            middle_4 = (0.5f * (_e132 + _e133));
                            let _e137 = place_20;
                            let _e138 = middle_4;
                            let _e139 = direction_5;
                            reached_1 = (_e137 + (_e138 * _e139));
                            let _e142 = camera_31;
                            let _e143 = camera_31;
                            let _e144 = reached_1;
                            let _e145 = wb_project(_e143, _e144);
                            let _e151 = wb_scene_place(_e142, clamp(_e145, vec2(0.001f), vec2(0.999f)));
                            let _e153 = reached_1;
                            is_behind = (length(_e151) < length(_e153));
                            let _e157 = is_behind;
                            if _e157 {
                                let _e158 = middle_4;
                                local_30 = _e158;
                            } else {
                                let _e159 = far_2;
                                local_30 = _e159;
                            }
                            let _e161 = local_30;
                            far_2 = _e161;
                            let _e162 = is_behind;
                            if _e162 {
                                let _e163 = before;
                                local_31 = _e163;
                            } else {
                                let _e164 = middle_4;
                                local_31 = _e164;
                            }
                            let _e166 = local_31;
                            before = _e166;
                        }
                        continuing {
                            let _e128 = halving;
                            halving = (_e128 + 1i);
                        }
                    }
                    let _e167 = camera_31;
                    let _e168 = place_20;
                    let _e169 = far_2;
                    let _e170 = direction_5;
                    let _e173 = wb_project(_e167, (_e168 + (_e169 * _e170)));
                    uv_48 = clamp(_e173, vec2(0.001f), vec2(0.999f));
                    let _e179 = camera_31;
                    let _e180 = uv_48;
                    let _e181 = wb_scene_place(_e179, _e180);
                    let _e182 = place_20;
                    found = (_e181 - _e182);
                    let _e185 = found;
                    let _e186 = direction_5;
                    let _e189 = far_2;
                    let _e192 = found;
                    if ((dot(_e185, _e186) > (0.5f * _e189)) && (_e192.y > -0.02f)) {
                        {
                            let _e198 = camera_31;
                            let _e199 = uv_48;
                            let _e200 = place_20;
                            let _e201 = wb_unfogged_light(_e198, _e199, _e200);
                            let _e205 = uv_48;
                            return vec4<f32>(_e201.x, _e201.y, _e201.z, (1f - smoothstep(0.42f, 0.5f, abs((_e205.y - 0.5f)))));
                        }
                    }
                }
            }
            let _e216 = beyond_1;
            before = _e216;
            let _e217 = beyond_1;
            beyond_1 = (_e217 * 1.4f);
        }
        continuing {
            let _e80 = index_5;
            index_5 = (_e80 + 1i);
        }
    }
    return vec4<f32>(0f, 0f, 0f, 0f);
}

fn wb_banks(camera_32: wb_Camera, inputs_13: wb_Fragment, pixel_3: wb_Pixel) -> vec4<f32> {
    var camera_33: wb_Camera;
    var inputs_14: wb_Fragment;
    var pixel_4: wb_Pixel;
    var tilt_3: f32;
    var ray_2: vec3<f32>;
    camera_33 = camera_32;
    inputs_14 = inputs_13;
    pixel_4 = pixel_3;
    let _e66 = pixel_4;
    tilt_3 = (0.45f * _e66.own.x);
    let _e71 = inputs_14;
    let _e74 = pixel_4;
    let _e76 = tilt_3;
    let _e78 = tilt_3;
    ray_2 = reflect(-(_e71.to_eye), normalize((_e74.normal * vec3<f32>(_e76, 1f, _e78))));
    let _e85 = ray_2;
    ray_2.y = abs(_e85.y);
    let _e88 = wb_features();
    if ((_e88 & 256i) != 0i) {
        {
            let _e93 = inputs_14;
            let _e95 = inputs_14;
            let _e97 = ray_2;
            let _e98 = wb_mirror(_e93.uv, _e95.place, _e97);
            return _e98;
        }
    }
    let _e99 = camera_33;
    let _e100 = inputs_14;
    let _e102 = ray_2;
    let _e103 = wb_reflected_scene(_e99, _e100.place, _e102);
    return _e103;
}

fn wb_matte(albedo: vec3<f32>, emission: vec3<f32>, opacity: f32) -> wb_Shading {
    var albedo_1: vec3<f32>;
    var emission_1: vec3<f32>;
    var opacity_1: f32;
    var shading: wb_Shading;
    albedo_1 = albedo;
    emission_1 = emission;
    opacity_1 = opacity;
    let _e67 = albedo_1;
    shading.albedo = _e67;
    let _e69 = emission_1;
    shading.emission = _e69;
    let _e71 = opacity_1;
    shading.opacity = _e71;
    shading.caustics = vec3<f32>(0f, 0f, 0f);
    shading.bed = vec3<f32>(0f, 0f, 0f);
    shading.through = 0f;
    shading.air = 0f;
    shading.normal = vec3<f32>(0f, 1f, 0f);
    shading.roughness = 1f;
    shading.reflectance = 0f;
    shading.facet = vec4<f32>(0f, 1f, 0f, 1f);
    shading.lighting = vec4<f32>(1f, 0f, 1f, 0f);
    shading.glow = vec3<f32>(0f, 0f, 0f);
    let _e112 = shading;
    return _e112;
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
    let _e74 = water.controls[6];
    if (_e74.x > 0.5f) {
        {
            let _e80 = facet_1;
            let _e82 = to_eye_13;
            let _e83 = to_light_1;
            let _e85 = SUN_VARIANCE;
            let _e87 = wb_sun_glint(_e80.xyz, _e82, _e83, (10f * _e85));
            return (1.5f * step(2.5f, _e87));
        }
    }
    let _e90 = STRENGTH;
    let _e91 = facet_1;
    let _e93 = to_eye_13;
    let _e94 = to_light_1;
    let _e95 = VARIANCE_SHARE;
    let _e96 = facet_1;
    let _e99 = SUN_VARIANCE;
    let _e101 = wb_sun_glint(_e91.xyz, _e93, _e94, ((_e95 * _e96.w) + _e99));
    return (_e90 * _e101);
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
    var local_32: f32;
    var facing_3: f32;
    var diffuse: vec3<f32>;
    var sparkle: vec3<f32>;
    var local_33: f32;
    albedo_3 = albedo_2;
    facet_3 = facet_2;
    lighting_1 = lighting;
    glow_1 = glow;
    to_light_3 = to_light_2;
    to_eye_15 = to_eye_14;
    visibility_1 = visibility;
    specular_1 = specular;
    let _e82 = water.controls[6];
    if (_e82.x > 0.5f) {
        let _e86 = to_light_3;
        local_32 = _e86.y;
    } else {
        let _e88 = facet_3;
        let _e90 = to_light_3;
        local_32 = dot(_e88.xyz, _e90);
    }
    let _e93 = local_32;
    facing_3 = max(_e93, 0f);
    let _e97 = albedo_3;
    let _e98 = facing_3;
    let _e100 = WATER_GAIN;
    let _e101 = FOAM_GAIN;
    let _e102 = lighting_1;
    let _e106 = lighting_1;
    let _e109 = visibility_1;
    diffuse = (((_e97 * _e98) * mix(_e100, _e101, _e102.x)) * mix(_e106.z, 1f, _e109));
    let _e113 = lighting_1;
    let _e115 = specular_1;
    let _e117 = facet_3;
    let _e118 = to_light_3;
    let _e119 = to_eye_15;
    let _e120 = wb_highlight(_e117, _e118, _e119);
    let _e122 = glow_1;
    let _e123 = lighting_1;
    let _e125 = facet_3;
    let _e127 = to_eye_15;
    let _e128 = to_light_3;
    let _e129 = wb_crest_scattering(_e123.w, _e125.xyz, _e127, _e128);
    sparkle = (vec3(((_e113.y * _e115) * _e120)) + (_e122 * _e129));
    let _e134 = diffuse;
    let _e136 = lighting_1;
    let _e139 = sparkle;
    let _e141 = lighting_1;
    if (_e141.z < 1f) {
        let _e145 = visibility_1;
        local_33 = _e145;
    } else {
        local_33 = 1f;
    }
    let _e148 = local_33;
    let _e154 = to_light_3;
    return ((_e134 + (((1f - _e136.x) * _e139) * _e148)) * smoothstep(-0.05f, 0.02f, _e154.y));
}

fn wb_shadowed_place(shading_1: wb_Shading, place_21: vec3<f32>) -> vec3<f32> {
    var shading_2: wb_Shading;
    var place_22: vec3<f32>;
    var local_34: vec3<f32>;
    shading_2 = shading_1;
    place_22 = place_21;
    let _e63 = shading_2;
    let _e67 = shading_2;
    if ((_e63.through > 0.07f) || (_e67.air == 0f)) {
        let _e72 = shading_2;
        let _e75 = wb_sun();
        local_34 = (_e72.bed + (0.1f * _e75.xyz));
    } else {
        let _e79 = place_22;
        local_34 = _e79;
    }
    let _e81 = local_34;
    return _e81;
}

fn wb_shadowed_light(shading_3: wb_Shading, to_light_4: vec3<f32>, to_eye_16: vec3<f32>, light_1: vec3<f32>, sun_strength: f32) -> vec3<f32> {
    var shading_4: wb_Shading;
    var to_light_5: vec3<f32>;
    var to_eye_17: vec3<f32>;
    var light_2: vec3<f32>;
    var sun_strength_1: f32;
    var is_sun: bool;
    var local_35: f32;
    var visibility_2: f32;
    var direct_1: vec3<f32>;
    var local_36: vec3<f32>;
    shading_4 = shading_3;
    to_light_5 = to_light_4;
    to_eye_17 = to_eye_16;
    light_2 = light_1;
    sun_strength_1 = sun_strength;
    let _e69 = to_light_5;
    let _e70 = wb_sun();
    is_sun = (dot(_e69, _e70.xyz) > 0.9999f);
    let _e76 = is_sun;
    if _e76 {
        let _e77 = light_2;
        let _e79 = sun_strength_1;
        local_35 = min((_e77.y / max(_e79, 0.000000001f)), 1f);
    } else {
        local_35 = 0f;
    }
    let _e87 = local_35;
    visibility_2 = _e87;
    let _e89 = shading_4;
    let _e91 = shading_4;
    let _e93 = shading_4;
    let _e95 = shading_4;
    let _e97 = to_light_5;
    let _e98 = to_eye_17;
    let _e101 = wb_direct_light(_e89.albedo, _e91.facet, _e93.lighting, _e95.glow, _e97, _e98, 1f, 1f);
    direct_1 = _e101;
    let _e103 = direct_1;
    let _e104 = is_sun;
    let _e105 = shading_4;
    if (_e104 && (_e105.air == 0f)) {
        let _e110 = light_2;
        let _e112 = visibility_2;
        let _e114 = sun_strength_1;
        local_36 = (_e110 + vec3(((1f - _e112) * _e114)));
    } else {
        let _e118 = light_2;
        local_36 = _e118;
    }
    let _e120 = local_36;
    let _e122 = visibility_2;
    let _e123 = shading_4;
    return ((_e103 * _e120) + (_e122 * _e123.caustics));
}

fn wb_mirrored_bed(camera_34: wb_Camera, inputs_15: wb_Fragment, pixel_5: wb_Pixel, medium_10: wb_Medium, reaching: ptr<function, vec3<f32>>) -> vec3<f32> {
    var camera_35: wb_Camera;
    var inputs_16: wb_Fragment;
    var pixel_6: wb_Pixel;
    var medium_11: wb_Medium;
    var TILT: f32 = 0.35f;
    var RAY_METRES: f32 = 3f;
    var BLUR: f32 = 0.05f;
    var ray_3: vec3<f32>;
    var uv_49: vec2<f32>;
    var seen_1: vec3<f32>;
    var change: vec3<f32>;
    camera_35 = camera_34;
    inputs_16 = inputs_15;
    pixel_6 = pixel_5;
    medium_11 = medium_10;
    let _e74 = inputs_16;
    let _e77 = pixel_6;
    let _e79 = TILT;
    let _e81 = TILT;
    ray_3 = reflect(-(_e74.to_eye), normalize((_e77.normal * vec3<f32>(_e79, 1f, _e81))));
    let _e87 = camera_35;
    let _e88 = inputs_16;
    let _e90 = RAY_METRES;
    let _e91 = ray_3;
    let _e94 = wb_project(_e87, (_e88.place + (_e90 * _e91)));
    uv_49 = clamp(_e94, vec2(0.002f), vec2(0.998f));
    let _e101 = camera_35;
    let _e102 = uv_49;
    let _e103 = wb_scene_place(_e101, _e102);
    seen_1 = _e103;
    let _e105 = medium_11;
    let _e106 = seen_1;
    let _e107 = inputs_16;
    let _e110 = wb_water_transmittance(_e105, distance(_e106, _e107.place));
    let _e113 = medium_11;
    let _e115 = camera_35;
    let _e119 = seen_1;
    (*reaching) = (_e110 * smoothstep(0f, 0.3f, ((_e113.level - _e115.position.y) - _e119.y)));
    let _e124 = medium_11;
    let _e125 = camera_35;
    let _e127 = seen_1;
    let _e129 = BLUR;
    let _e135 = BLUR;
    let _e141 = wb_submerged_caustics(_e124, (_e125.position + _e127), vec3<f32>(_e129, 0f, 0f), vec3<f32>(0f, 0f, _e135), vec3<f32>(0f, 1f, 0f));
    change = _e141;
    let _e143 = camera_35;
    let _e144 = medium_11;
    let _e145 = uv_49;
    let _e146 = seen_1;
    let _e147 = wb_submerged_light(_e143, _e144, _e145, _e146);
    let _e149 = change;
    return (_e147 * (vec3(1f) + _e149));
}

fn wb_light_shafts(camera_36: wb_Camera, medium_12: wb_Medium, ray_4: vec3<f32>, metres_6: f32) -> f32 {
    var camera_37: wb_Camera;
    var medium_13: wb_Medium;
    var ray_5: vec3<f32>;
    var metres_7: f32;
    var BLUR_1: f32 = 0.06f;
    var STRENGTH_1: f32 = 0.45f;
    var slant_1: vec2<f32>;
    var aside: vec2<f32>;
    var depth_8: f32;
    var sum_6: f32 = 0f;
    var index_6: i32 = 0i;
    var local_37: f32;
    var radius_1: f32;
    var entry: vec2<f32>;
    var reached_2: f32;
    var seen_2: f32;
    camera_37 = camera_36;
    medium_13 = medium_12;
    ray_5 = ray_4;
    metres_7 = metres_6;
    let _e71 = wb_features();
    let _e79 = water.controls[6];
    if (((_e71 & 128i) != 0i) || (_e79.x > 0.5f)) {
        {
            return 1f;
        }
    }
    let _e85 = wb_sun();
    let _e87 = wb_caustics_slant(_e85.xyz);
    slant_1 = _e87;
    let _e89 = ray_5;
    let _e91 = slant_1;
    let _e92 = ray_5;
    aside = (_e89.xz - (_e91 * _e92.y));
    let _e97 = medium_13;
    let _e99 = camera_37;
    depth_8 = max((_e97.level - _e99.position.y), 0f);
    loop {
        let _e110 = index_6;
        if !((_e110 < 2i)) {
            break;
        }
        {
            let _e117 = index_6;
            if (_e117 == 0i) {
                local_37 = 2f;
            } else {
                local_37 = 4.5f;
            }
            let _e123 = local_37;
            radius_1 = _e123;
            let _e125 = camera_37;
            let _e128 = slant_1;
            let _e129 = depth_8;
            let _e132 = radius_1;
            let _e133 = aside;
            entry = ((_e125.position.xz + (_e128 * _e129)) + (_e132 * normalize((_e133 + vec2(0.000001f)))));
            let _e141 = radius_1;
            let _e142 = aside;
            reached_2 = (_e141 / max(length(_e142), 0.01f));
            let _e149 = reached_2;
            let _e152 = reached_2;
            let _e154 = metres_7;
            let _e156 = reached_2;
            let _e157 = depth_8;
            let _e160 = medium_13;
            seen_2 = (smoothstep((0.5f * _e149), (1.5f * _e152), _e154) * exp((-((_e156 + _e157)) / _e160.clarity)));
            let _e166 = sum_6;
            let _e167 = seen_2;
            let _e168 = entry;
            let _e169 = wb_to_node(_e168);
            let _e170 = BLUR_1;
            let _e171 = radius_1;
            let _e173 = wb_caustics_pattern(_e169, (_e170 * _e171));
            sum_6 = (_e166 + (_e167 * (_e173.y - 1f)));
        }
        continuing {
            let _e114 = index_6;
            index_6 = (_e114 + 1i);
        }
    }
    let _e180 = STRENGTH_1;
    let _e184 = water.controls[3];
    let _e187 = wb_sun();
    let _e195 = sum_6;
    return max((1f + ((((_e180 * _e184.x) * _e187.w) * min(water.wave_height, 1f)) * _e195)), 0f);
}

fn wb_fog_towards(camera_38: wb_Camera, medium_14: wb_Medium, place_23: vec3<f32>, to_eye_18: vec3<f32>) -> vec3<f32> {
    var camera_39: wb_Camera;
    var medium_15: wb_Medium;
    var place_24: vec3<f32>;
    var to_eye_19: vec3<f32>;
    camera_39 = camera_38;
    medium_15 = medium_14;
    place_24 = place_23;
    to_eye_19 = to_eye_18;
    let _e67 = medium_15;
    let _e68 = medium_15;
    let _e70 = camera_39;
    let _e74 = to_eye_19;
    let _e76 = wb_fog_albedo(_e67, (_e68.level - _e70.position.y), -(_e74));
    let _e77 = camera_39;
    let _e78 = medium_15;
    let _e79 = to_eye_19;
    let _e81 = place_24;
    let _e83 = wb_light_shafts(_e77, _e78, -(_e79), length(_e81));
    return (_e76 * _e83);
}

fn wb_from_below(camera_40: wb_Camera, inputs_17: wb_Fragment, pixel_7: wb_Pixel, medium_16: wb_Medium) -> wb_Shading {
    var camera_41: wb_Camera;
    var inputs_18: wb_Fragment;
    var pixel_8: wb_Pixel;
    var medium_17: wb_Medium;
    var INDEX: f32 = 1.333f;
    var FOAM_OPACITY: f32 = 0.7f;
    var FOAM_ALBEDO: f32 = 0.25f;
    var SKY_BEND: f32 = 4f;
    var normal_19: vec3<f32>;
    var to_eye_20: vec3<f32>;
    var outward: vec3<f32>;
    var local_38: f32;
    var window: f32;
    var clear: vec3<f32>;
    var relief: f32;
    var mirrored: vec3<f32>;
    var emission_2: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var reaching_1: vec3<f32>;
    var bed_11: vec3<f32>;
    var albedo_4: vec3<f32>;
    var local_39: f32;
    var opacity_2: f32;
    camera_41 = camera_40;
    inputs_18 = inputs_17;
    pixel_8 = pixel_7;
    medium_17 = medium_16;
    let _e75 = pixel_8;
    normal_19 = _e75.normal;
    let _e78 = inputs_18;
    to_eye_20 = _e78.to_eye;
    let _e81 = to_eye_20;
    let _e83 = normal_19;
    let _e85 = INDEX;
    outward = refract(-(_e81), -(_e83), _e85);
    let _e88 = outward;
    let _e89 = outward;
    if (dot(_e88, _e89) > 0f) {
        let _e94 = outward;
        let _e95 = normal_19;
        let _e97 = wb_fresnel(dot(_e94, _e95));
        let _e100 = FOAM_OPACITY;
        let _e101 = pixel_8;
        local_38 = ((1f - _e97) * (1f - (_e100 * _e101.foam)));
    } else {
        local_38 = 0f;
    }
    let _e108 = local_38;
    window = _e108;
    let _e110 = medium_17;
    let _e111 = inputs_18;
    let _e116 = wb_water_transmittance(_e110, (length(_e111.place) + 0.3f));
    clear = _e116;
    let _e120 = normal_19;
    let _e122 = to_eye_20;
    relief = (0.7f - (2f * dot(_e120.xz, _e122.xz)));
    let _e128 = medium_17;
    let _e130 = to_eye_20;
    let _e132 = normal_19;
    let _e134 = wb_fog_albedo(_e128, 0f, reflect(-(_e130), _e132));
    let _e135 = relief;
    let _e137 = FOAM_ALBEDO;
    let _e138 = pixel_8;
    mirrored = ((_e134 * _e135) + vec3((_e137 * _e138.foam)));
    let _e149 = wb_features();
    if !(((_e149 & 128i) != 0i)) {
        {
            let _e156 = camera_41;
            let _e157 = inputs_18;
            let _e158 = pixel_8;
            let _e159 = medium_17;
            let _e162 = wb_mirrored_bed(_e156, _e157, _e158, _e159, (&reaching_1));
            bed_11 = _e162;
            let _e164 = clear;
            let _e165 = bed_11;
            let _e166 = reaching_1;
            let _e168 = INDEX;
            let _e169 = INDEX;
            let _e171 = camera_41;
            let _e172 = inputs_18;
            let _e174 = SKY_BEND;
            let _e175 = pixel_8;
            let _e179 = wb_scene_light(_e171, (_e172.uv + (_e174 * _e175.bend)));
            let _e181 = window;
            emission_2 = (_e164 * mix((_e165 * _e166), ((_e168 * _e169) * _e179), vec3(_e181)));
            let _e185 = mirrored;
            let _e187 = reaching_1;
            mirrored = (_e185 * (vec3(1f) - _e187));
        }
    }
    let _e191 = camera_41;
    let _e192 = medium_17;
    let _e193 = inputs_18;
    let _e195 = to_eye_20;
    let _e196 = wb_fog_towards(_e191, _e192, _e193.place, _e195);
    let _e197 = mirrored;
    let _e204 = window;
    let _e207 = clear;
    albedo_4 = mix(_e196, (max(_e197, vec3<f32>(0f, 0f, 0f)) * (1f - _e204)), _e207);
    let _e210 = wb_features();
    if ((_e210 & 128i) != 0i) {
        let _e216 = window;
        let _e217 = clear;
        local_39 = max((1f - (_e216 * _e217.y)), 0.001f);
    } else {
        local_39 = 1f;
    }
    let _e225 = local_39;
    opacity_2 = _e225;
    let _e227 = albedo_4;
    let _e228 = opacity_2;
    let _e233 = emission_2;
    let _e234 = opacity_2;
    let _e235 = wb_matte((_e227 / vec3(max(_e228, 0.05f))), _e233, _e234);
    return _e235;
}

fn wb_through_fog(camera_42: wb_Camera, inputs_19: wb_Fragment) -> wb_Shading {
    var camera_43: wb_Camera;
    var inputs_20: wb_Fragment;
    var start: vec3<f32>;
    var medium_18: wb_Medium;
    var clear_1: vec3<f32>;
    var fog_1: vec3<f32>;
    var shading_5: wb_Shading;
    camera_43 = camera_42;
    inputs_20 = inputs_19;
    let _e63 = camera_43;
    let _e65 = inputs_20;
    start = (_e63.position + _e65.place);
    let _e69 = start;
    let _e71 = start;
    let _e73 = wb_water_level(_e71.xz);
    let _e74 = start;
    let _e77 = wb_medium_under(vec3<f32>(_e69.x, _e73, _e74.z));
    medium_18 = _e77;
    let _e79 = medium_18;
    let _e80 = inputs_20;
    let _e82 = inputs_20;
    let _e87 = wb_water_transmittance(_e79, (distance(_e80.scene, _e82.place) + 0.3f));
    clear_1 = _e87;
    let _e89 = camera_43;
    let _e90 = medium_18;
    let _e91 = inputs_20;
    let _e93 = inputs_20;
    let _e95 = wb_fog_towards(_e89, _e90, _e91.scene, _e93.to_eye);
    fog_1 = _e95;
    let _e97 = wb_features();
    if ((_e97 & 128i) != 0i) {
        {
            let _e102 = fog_1;
            let _e109 = clear_1;
            let _e113 = wb_matte(_e102, vec3<f32>(0f, 0f, 0f), (1f - (0.8f * _e109.y)));
            return _e113;
        }
    }
    let _e114 = fog_1;
    let _e116 = clear_1;
    let _e120 = clear_1;
    let _e121 = camera_43;
    let _e122 = medium_18;
    let _e123 = inputs_20;
    let _e125 = inputs_20;
    let _e127 = wb_submerged_light(_e121, _e122, _e123.uv, _e125.scene);
    let _e130 = wb_matte((_e114 * (vec3(1f) - _e116)), (_e120 * _e127), 1f);
    shading_5 = _e130;
    let _e133 = shading_5;
    let _e135 = medium_18;
    let _e136 = camera_43;
    let _e138 = inputs_20;
    let _e141 = inputs_20;
    let _e143 = inputs_20;
    let _e145 = inputs_20;
    let _e147 = wb_submerged_caustics(_e135, (_e136.position + _e138.scene), _e141.scene_across, _e143.scene_down, _e145.to_eye);
    shading_5.caustics = (_e133.emission * _e147);
    let _e150 = inputs_20;
    shading_5.bed = _e150.scene;
    let _e152 = shading_5;
    return _e152;
}

fn wb_may_be_submerged(camera_44: vec3<f32>, height_7: f32, radius_2: f32) -> bool {
    var camera_45: vec3<f32>;
    var height_8: f32;
    var radius_3: f32;
    var margin_2: f32;
    var is_over_the_bed: bool;
    var is_over_water: bool;
    camera_45 = camera_44;
    height_8 = height_7;
    radius_3 = radius_2;
    let _e65 = radius_3;
    margin_2 = ((_e65 + 0.05f) + ((0.1f * water.origin.w) * water.reach));
    let _e78 = wb_is_bounded();
    let _e80 = camera_45;
    let _e82 = camera_45;
    let _e84 = wb_water_level(_e82.xz);
    is_over_the_bed = (!(_e78) || (_e80.y > (_e84 - (water.origin.w * water.depth))));
    let _e95 = camera_45;
    let _e98 = wb_water_contains(_e95.xz, 0f);
    let _e99 = camera_45;
    let _e101 = wb_is_land(_e99.xz);
    let _e104 = camera_45;
    let _e106 = wb_water_level(_e104.xz);
    let _e107 = wb_is_under_ocean(_e106);
    is_over_water = ((_e98 && !(_e101)) && !(_e107));
    let _e111 = camera_45;
    let _e113 = height_8;
    let _e114 = margin_2;
    let _e117 = is_over_the_bed;
    let _e119 = is_over_water;
    return (((_e111.y < (_e113 + _e114)) && _e117) && _e119);
}

fn wb_is_submerged(camera_46: wb_Camera, inputs_21: wb_Fragment, height_9: f32) -> bool {
    var camera_47: wb_Camera;
    var inputs_22: wb_Fragment;
    var height_10: f32;
    var depth_9: f32;
    var end_4: vec3<f32>;
    var end_depth: f32;
    var local_40: f32;
    var local_41: f32;
    camera_47 = camera_46;
    inputs_22 = inputs_21;
    height_10 = height_9;
    let _e65 = height_10;
    let _e66 = camera_47;
    let _e70 = inputs_22;
    depth_9 = ((_e65 - _e66.position.y) - _e70.place.y);
    let _e75 = depth_9;
    let _e85 = inputs_22;
    if (abs(_e75) < (((0.15f * water.origin.w) * water.reach) + length(_e85.place))) {
        {
            let _e90 = camera_47;
            let _e92 = inputs_22;
            end_4 = (_e90.position + _e92.scene);
            let _e96 = end_4;
            let _e98 = wb_water_height(_e96.xz);
            let _e99 = end_4;
            end_depth = (_e98 - _e99.y);
            let _e103 = end_depth;
            let _e105 = depth_9;
            if (abs(_e103) > abs(_e105)) {
                let _e108 = end_4;
                let _e111 = wb_water_contains(_e108.xz, 0.3f);
                if _e111 {
                    let _e112 = end_depth;
                    local_40 = _e112;
                } else {
                    local_40 = -1f;
                }
                let _e116 = local_40;
                local_41 = _e116;
            } else {
                let _e117 = depth_9;
                local_41 = _e117;
            }
            let _e119 = local_41;
            depth_9 = _e119;
        }
    }
    let _e120 = depth_9;
    return (_e120 > 0f);
}

fn wb_quad_corner(corner_6: vec2<f32>, camera_48: vec3<f32>, height_11: f32, radius_4: f32, depth_10: f32) -> vec4<f32> {
    var corner_7: vec2<f32>;
    var camera_49: vec3<f32>;
    var height_12: f32;
    var radius_5: f32;
    var depth_11: f32;
    var local_42: vec2<f32>;
    corner_7 = corner_6;
    camera_49 = camera_48;
    height_12 = height_11;
    radius_5 = radius_4;
    depth_11 = depth_10;
    let _e69 = camera_49;
    let _e70 = height_12;
    let _e71 = radius_5;
    let _e72 = wb_may_be_submerged(_e69, _e70, _e71);
    if _e72 {
        let _e73 = corner_7;
        local_42 = _e73;
    } else {
        local_42 = vec2<f32>(0f, 0f);
    }
    let _e78 = local_42;
    let _e79 = depth_11;
    return vec4<f32>(_e78.x, _e78.y, _e79, 1f);
}

fn wb_quad_fragment(camera_50: wb_Camera, uv_50: vec2<f32>, near: vec3<f32>) -> wb_Fragment {
    var camera_51: wb_Camera;
    var uv_51: vec2<f32>;
    var near_1: vec3<f32>;
    camera_51 = camera_50;
    uv_51 = uv_50;
    near_1 = near;
    let _e65 = camera_51;
    let _e66 = uv_51;
    let _e67 = near_1;
    let _e68 = near_1;
    let _e69 = near_1;
    let _e70 = camera_51;
    let _e71 = uv_51;
    let _e72 = wb_scene_place(_e70, _e71);
    let _e76 = wb_fragment(_e65, _e66, _e67, _e68, normalize((_e69 - _e72)), true);
    return _e76;
}

fn wb_with_meniscus(shading_6: wb_Shading, gap_1: f32) -> wb_Shading {
    var shading_7: wb_Shading;
    var gap_2: f32;
    var lip: f32;
    shading_7 = shading_6;
    gap_2 = gap_1;
    let _e65 = gap_2;
    let _e66 = gap_2;
    let _e67 = dpdx(_e66);
    let _e69 = gap_2;
    let _e70 = dpdy(_e69);
    lip = smoothstep(0f, 3f, (_e65 / max((abs(_e67) + abs(_e70)), 0.000001f)));
    let _e79 = shading_7;
    let _e83 = lip;
    shading_7.albedo = (_e79.albedo * mix(0.4f, 1f, _e83));
    let _e87 = shading_7;
    let _e89 = lip;
    shading_7.emission = (_e87.emission * _e89);
    let _e92 = shading_7;
    let _e94 = lip;
    shading_7.caustics = (_e92.caustics * _e94);
    let _e96 = shading_7;
    return _e96;
}

fn wb_reflecting_normal(pixel_9: wb_Pixel, to_eye_21: vec3<f32>) -> vec3<f32> {
    var pixel_10: wb_Pixel;
    var to_eye_22: vec3<f32>;
    var HIDDEN_VARIANCE: f32 = 0.6f;
    var local_43: vec3<f32>;
    var seen_3: vec3<f32>;
    var LEAST_RISE: f32 = 0.03f;
    var upward: vec3<f32>;
    pixel_10 = pixel_9;
    to_eye_22 = to_eye_21;
    let _e68 = water.controls[6];
    if (_e68.x > 0.5f) {
        let _e72 = to_eye_22;
        local_43 = normalize((_e72 + vec3<f32>(0f, 1.5f, 0f)));
    } else {
        let _e79 = pixel_10;
        let _e81 = to_eye_22;
        let _e82 = HIDDEN_VARIANCE;
        let _e83 = pixel_10;
        let _e86 = wb_visible_normal(_e79.normal, _e81, (_e82 * _e83.variance));
        local_43 = _e86;
    }
    let _e88 = local_43;
    seen_3 = _e88;
    let _e92 = to_eye_22;
    let _e94 = seen_3;
    upward = reflect(-(_e92), _e94);
    let _e97 = to_eye_22;
    let _e98 = upward;
    let _e100 = upward;
    let _e103 = LEAST_RISE;
    let _e105 = upward;
    return normalize((_e97 + normalize(vec3<f32>(_e98.x, (abs(_e100.y) + _e103), _e105.z))));
}

fn wb_refracted_uv(camera_52: wb_Camera, inputs_23: wb_Fragment, pixel_11: wb_Pixel) -> vec2<f32> {
    var camera_53: wb_Camera;
    var inputs_24: wb_Fragment;
    var pixel_12: wb_Pixel;
    var WET_METRES: f32 = 0.05f;
    var bent: vec3<f32>;
    var is_dry: bool;
    var local_44: vec2<f32>;
    camera_53 = camera_52;
    inputs_24 = inputs_23;
    pixel_12 = pixel_11;
    let _e67 = camera_53;
    let _e68 = inputs_24;
    let _e70 = pixel_12;
    let _e73 = wb_scene_place(_e67, (_e68.uv + _e70.bend));
    bent = _e73;
    let _e75 = bent;
    let _e76 = inputs_24;
    let _e79 = inputs_24;
    let _e84 = bent;
    let _e86 = inputs_24;
    let _e89 = WET_METRES;
    is_dry = ((dot((_e75 - _e76.place), _e79.to_eye) > 0f) || (_e84.y > (_e86.place.y + _e89)));
    let _e94 = is_dry;
    if _e94 {
        let _e95 = inputs_24;
        local_44 = _e95.uv;
    } else {
        let _e97 = inputs_24;
        let _e99 = pixel_12;
        local_44 = (_e97.uv + _e99.bend);
    }
    let _e103 = local_44;
    return _e103;
}

fn wb_scattered(pixel_13: wb_Pixel, medium_19: wb_Medium, clear_2: vec3<f32>, through: vec3<f32>) -> vec3<f32> {
    var pixel_14: wb_Pixel;
    var medium_20: wb_Medium;
    var clear_3: vec3<f32>;
    var through_1: vec3<f32>;
    var SHALLOW_TINT: vec3<f32> = vec3<f32>(1.5f, 3.2f, 2.2f);
    var STILL_GAIN: f32 = 0.9f;
    var BUBBLE_GAIN: f32 = 1.2f;
    var local_45: f32;
    var gain_1: f32;
    pixel_14 = pixel_13;
    medium_20 = medium_19;
    clear_3 = clear_2;
    through_1 = through;
    let _e79 = water.controls[6];
    if (_e79.x > 0.5f) {
        let _e86 = pixel_14;
        local_45 = (2.2f + (0.35f * floor(((2.5f * _e86.crest) + 0.5f))));
    } else {
        let _e94 = STILL_GAIN;
        let _e95 = BUBBLE_GAIN;
        let _e96 = pixel_14;
        local_45 = (_e94 + (_e95 * min(_e96.coverage, 1f)));
    }
    let _e103 = local_45;
    gain_1 = _e103;
    let _e105 = gain_1;
    let _e106 = medium_20;
    let _e113 = SHALLOW_TINT;
    let _e114 = clear_3;
    let _e120 = through_1;
    return min((((_e105 * _e106.color) * mix(vec3<f32>(1f, 1f, 1f), _e113, vec3(_e114.y))) * (vec3(1f) - _e120)), vec3<f32>(1f, 1f, 1f));
}

fn wb_from_above(camera_54: wb_Camera, inputs_25: wb_Fragment, pixel_15: wb_Pixel, medium_21: wb_Medium) -> wb_Shading {
    var camera_55: wb_Camera;
    var inputs_26: wb_Fragment;
    var pixel_16: wb_Pixel;
    var medium_22: wb_Medium;
    var TOON_BED: f32 = 0.45f;
    var BLENDED_BED: f32 = 0.75f;
    var LEAST_ROUGHNESS: f32 = 0.04f;
    var ROUGHNESS_PER_SLOPE: f32 = 0.3f;
    var LIGHT_IN_SHADOW: f32 = 0.45f;
    var CREST_TINT: vec3<f32> = vec3<f32>(0.825f, 0.935f, 0.55f);
    var WETTING: f32 = 0.4f;
    var foam_7: f32;
    var shading_8: wb_Shading;
    var entering: f32;
    var darkened: f32;
    var clear_4: vec3<f32>;
    var through_2: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var uv_52: vec2<f32>;
    var bed_12: vec3<f32>;
    var local_46: f32;
    var local_47: f32;
    var banks: vec4<f32>;
    camera_55 = camera_54;
    inputs_26 = inputs_25;
    pixel_16 = pixel_15;
    medium_22 = medium_21;
    let _e84 = pixel_16;
    foam_7 = _e84.foam;
    let _e89 = pixel_16;
    let _e90 = inputs_26;
    let _e92 = wb_reflecting_normal(_e89, _e90.to_eye);
    shading_8.normal = _e92;
    shading_8.emission = vec3<f32>(0f, 0f, 0f);
    shading_8.opacity = 1f;
    shading_8.caustics = vec3<f32>(0f, 0f, 0f);
    let _e106 = inputs_26;
    shading_8.bed = _e106.place;
    shading_8.air = 1f;
    let _e111 = pixel_16;
    let _e114 = shading_8;
    let _e116 = inputs_26;
    let _e119 = wb_fresnel(dot(_e114.normal, _e116.to_eye));
    entering = (1f - (_e111.ground.z * _e119));
    let _e124 = WETTING;
    let _e125 = pixel_16;
    darkened = (1f - (_e124 * _e125.ground.y));
    let _e131 = pixel_16;
    let _e134 = medium_22;
    let _e135 = inputs_26;
    let _e137 = pixel_16;
    let _e140 = wb_water_transmittance(_e134, distance(_e135.scene, _e137.place));
    clear_4 = (_e131.ground.w * _e140);
    let _e148 = wb_features();
    if ((_e148 & 128i) != 0i) {
        {
            let _e155 = entering;
            let _e156 = darkened;
            let _e159 = BLENDED_BED;
            let _e160 = clear_4;
            let _e162 = clear_4;
            let _e167 = pixel_16;
            let _e174 = foam_7;
            shading_8.opacity = mix((1f - ((_e155 * _e156) * mix(1f, (_e159 * mix(_e160.x, _e162.y, 0.4f)), _e167.ground.x))), 1f, _e174);
        }
    } else {
        let _e176 = clear_4;
        let _e178 = clear_4;
        let _e181 = clear_4;
        if (((_e176.x + _e178.y) + _e181.z) > 0f) {
            {
                let _e186 = camera_55;
                let _e187 = inputs_26;
                let _e188 = pixel_16;
                let _e189 = wb_refracted_uv(_e186, _e187, _e188);
                uv_52 = _e189;
                let _e191 = camera_55;
                let _e192 = uv_52;
                let _e193 = wb_scene_place(_e191, _e192);
                bed_12 = _e193;
                let _e195 = pixel_16;
                let _e198 = medium_22;
                let _e199 = bed_12;
                let _e200 = pixel_16;
                let _e203 = wb_water_transmittance(_e198, distance(_e199, _e200.place));
                clear_4 = (_e195.ground.w * _e203);
                let _e209 = clear_4;
                let _e213 = water.controls[6];
                if (_e213.x > 0.5f) {
                    let _e217 = TOON_BED;
                    local_46 = _e217;
                } else {
                    local_46 = 1f;
                }
                let _e220 = local_46;
                let _e222 = pixel_16;
                through_2 = mix(vec3<f32>(1f, 1f, 1f), (_e209 * _e220), vec3(_e222.ground.x));
                let _e228 = camera_55;
                let _e229 = medium_22;
                let _e230 = uv_52;
                let _e231 = bed_12;
                let _e232 = wb_submerged_light(_e228, _e229, _e230, _e231);
                let _e233 = through_2;
                let _e235 = darkened;
                let _e237 = entering;
                let _e240 = foam_7;
                shading_8.emission = ((((_e232 * _e233) * _e235) * _e237) * (1f - _e240));
                let _e244 = shading_8;
                let _e246 = medium_22;
                let _e247 = camera_55;
                let _e249 = bed_12;
                let _e251 = inputs_26;
                let _e253 = inputs_26;
                let _e255 = inputs_26;
                let _e257 = wb_submerged_caustics(_e246, (_e247.position + _e249), _e251.scene_across, _e253.scene_down, _e255.to_eye);
                shading_8.caustics = (_e244.emission * _e257);
                let _e260 = bed_12;
                shading_8.bed = _e260;
            }
        }
    }
    let _e262 = through_2;
    let _e265 = foam_7;
    shading_8.through = (_e262.y * (1f - _e265));
    let _e269 = pixel_16;
    let _e272 = pixel_16;
    let _e273 = medium_22;
    let _e274 = clear_4;
    let _e275 = through_2;
    let _e276 = wb_scattered(_e272, _e273, _e274, _e275);
    let _e278 = entering;
    let _e283 = water.controls[10];
    let _e285 = foam_7;
    shading_8.albedo = mix(((_e269.ground.x * _e276) * _e278), _e283.xyz, vec3(_e285));
    let _e289 = LEAST_ROUGHNESS;
    let _e290 = ROUGHNESS_PER_SLOPE;
    let _e291 = pixel_16;
    let _e297 = foam_7;
    shading_8.roughness = mix((_e289 + (_e290 * sqrt(_e291.variance))), 1f, _e297);
    let _e300 = pixel_16;
    let _e304 = foam_7;
    shading_8.reflectance = (_e300.ground.z * (1f - _e304));
    let _e308 = pixel_16;
    let _e310 = pixel_16;
    shading_8.facet = vec4<f32>(_e308.normal.x, _e308.normal.y, _e308.normal.z, _e310.variance);
    let _e317 = foam_7;
    let _e321 = water.controls[8];
    let _e323 = pixel_16;
    let _e327 = pixel_16;
    let _e332 = LIGHT_IN_SHADOW;
    let _e334 = foam_7;
    let _e337 = pixel_16;
    let _e341 = pixel_16;
    shading_8.lighting = vec4<f32>(_e317, ((_e321.x * _e323.own.y) * _e327.ground.z), mix(1f, (_e332 * (1f - _e334)), _e337.own.z), _e341.crest);
    let _e348 = water.controls[6];
    if (_e348.x > 0.5f) {
        local_47 = 0f;
    } else {
        let _e356 = water.controls[9];
        let _e358 = pixel_16;
        let _e362 = clear_4;
        local_47 = ((_e356.x * _e358.exposure) * (1f - _e362.y));
    }
    let _e367 = local_47;
    let _e368 = medium_22;
    let _e371 = CREST_TINT;
    shading_8.glow = ((_e367 * _e368.color) * _e371);
    let _e373 = wb_is_body();
    let _e374 = wb_features();
    let _e384 = water.controls[7];
    let _e392 = water.controls[6];
    if (((_e373 && !(((_e374 & 128i) != 0i))) && (_e384.x > 0.5f)) && !((_e392.x > 0.5f))) {
        {
            let _e398 = camera_55;
            let _e399 = inputs_26;
            let _e400 = pixel_16;
            let _e401 = wb_banks(_e398, _e399, _e400);
            banks = _e401;
            let _e404 = shading_8;
            let _e406 = banks;
            let _e408 = banks;
            let _e412 = entering;
            let _e416 = foam_7;
            shading_8.emission = (_e404.emission + (((_e406.xyz * _e408.w) * (1f - _e412)) * (1f - _e416)));
            let _e421 = shading_8;
            let _e424 = banks;
            shading_8.reflectance = (_e421.reflectance * (1f - _e424.w));
        }
    }
    let _e428 = shading_8;
    return _e428;
}

fn wb_shade(camera_56: wb_Camera, inputs_27: wb_Fragment) -> wb_Shading {
    var camera_57: wb_Camera;
    var inputs_28: wb_Fragment;
    var drop: wb_Shading;
    var local_48: f32;
    var pixel_17: wb_Pixel;
    var medium_23: wb_Medium;
    var is_behind_1: bool;
    camera_57 = camera_56;
    inputs_28 = inputs_27;
    let _e66 = water.controls[10];
    let _e73 = wb_matte(_e66.xyz, vec3<f32>(0f, 0f, 0f), 0f);
    drop = _e73;
    drop.air = 1f;
    let _e77 = wb_features();
    let _e82 = wb_features();
    let _e88 = inputs_28;
    if ((((_e77 & 64i) != 0i) || ((_e82 & 32i) != 0i)) && (_e88.at_rest.y > 19999f)) {
        {
            let _e100 = water.controls[11];
            let _e104 = inputs_28;
            let _e106 = wb_is_drop(_e104.at_rest);
            if ((_e100.x > 0f) && _e106) {
                local_48 = 1f;
            } else {
                local_48 = 0f;
            }
            let _e111 = local_48;
            drop.opacity = _e111;
            let _e112 = drop;
            return _e112;
        }
    }
    let _e113 = camera_57;
    let _e115 = inputs_28;
    let _e118 = wb_is_cut_out((_e113.position + _e115.at_rest));
    if _e118 {
        {
            let _e119 = drop;
            return _e119;
        }
    }
    let _e120 = camera_57;
    let _e121 = inputs_28;
    let _e122 = wb_pixel(_e120, _e121);
    pixel_17 = _e122;
    let _e124 = pixel_17;
    let _e127 = pixel_17;
    if ((_e124.ground.x + _e127.ground.y) < 0.004f) {
        {
            let _e133 = drop;
            return _e133;
        }
    }
    let _e134 = camera_57;
    let _e136 = inputs_28;
    let _e139 = wb_medium_under((_e134.position + _e136.at_rest));
    medium_23 = _e139;
    let _e141 = inputs_28;
    let _e144 = inputs_28;
    let _e147 = inputs_28;
    is_behind_1 = (!(_e141.is_front) && (max(_e144.place.y, _e147.at_rest.y) > (((-0.3f * water.origin.w) * water.reach) - 0.1f)));
    let _e165 = is_behind_1;
    let _e166 = wb_is_body();
    let _e168 = inputs_28;
    if (_e165 || (!(_e166) && (_e168.at_rest.y > ((2f * water.origin.w) * water.reach)))) {
        {
            let _e182 = camera_57;
            let _e183 = inputs_28;
            let _e184 = pixel_17;
            let _e185 = medium_23;
            let _e186 = wb_from_below(_e182, _e183, _e184, _e185);
            return _e186;
        }
    }
    let _e187 = camera_57;
    let _e188 = inputs_28;
    let _e189 = pixel_17;
    let _e190 = medium_23;
    let _e191 = wb_from_above(_e187, _e188, _e189, _e190);
    return _e191;
}

fn wb_to_thing(camera_58: vec3<f32>, place_25: vec3<f32>, ray_6: vec3<f32>, start_1: f32, finish: f32) -> f32 {
    var camera_59: vec3<f32>;
    var place_26: vec3<f32>;
    var ray_7: vec3<f32>;
    var start_2: f32;
    var finish_1: f32;
    var source: vec4<f32>;
    var nearest: f32 = 1000000000f;
    var row_1: i32 = 0i;
    var at_20: vec3<f32>;
    var rate_2: vec3<f32>;
    var entries: vec3<f32>;
    var exits: vec3<f32>;
    var entry_1: f32;
    var leaving: f32;
    var depth_12: f32;
    var local_49: f32;
    var among: f32;
    var local_50: f32;
    camera_59 = camera_58;
    place_26 = place_25;
    ray_7 = ray_6;
    start_2 = start_1;
    finish_1 = finish;
    let _e69 = camera_59;
    let _e74 = place_26;
    let _e75 = ((_e69 - water.origin.xyz) + _e74);
    source = vec4<f32>(_e75.x, _e75.y, _e75.z, 1f);
    loop {
        let _e86 = row_1;
        if !((_e86 < (4i * water.thing_count))) {
            break;
        }
        {
            let _e96 = row_1;
            let _e99 = water.things[_e96];
            let _e100 = source;
            let _e102 = row_1;
            let _e107 = water.things[(_e102 + 1i)];
            let _e108 = source;
            let _e110 = row_1;
            let _e115 = water.things[(_e110 + 2i)];
            let _e116 = source;
            at_20 = vec3<f32>(dot(_e99, _e100), dot(_e107, _e108), dot(_e115, _e116));
            let _e120 = row_1;
            let _e123 = water.things[_e120];
            let _e125 = ray_7;
            let _e127 = row_1;
            let _e132 = water.things[(_e127 + 1i)];
            let _e134 = ray_7;
            let _e136 = row_1;
            let _e141 = water.things[(_e136 + 2i)];
            let _e143 = ray_7;
            rate_2 = (vec3<f32>(dot(_e123.xyz, _e125), dot(_e132.xyz, _e134), dot(_e141.xyz, _e143)) + vec3(0.000000001f));
            let _e150 = at_20;
            let _e152 = rate_2;
            let _e155 = rate_2;
            entries = ((-(_e150) / _e152) - (vec3(1f) / abs(_e155)));
            let _e161 = entries;
            let _e163 = rate_2;
            exits = (_e161 + (vec3(2f) / abs(_e163)));
            let _e169 = entries;
            let _e171 = entries;
            let _e174 = entries;
            let _e176 = start_2;
            entry_1 = max(max(_e169.x, _e171.y), max(_e174.z, (_e176 - 1f)));
            let _e182 = exits;
            let _e184 = exits;
            let _e187 = exits;
            let _e189 = finish_1;
            leaving = min(min(_e182.x, _e184.y), min(_e187.z, _e189));
            let _e193 = leaving;
            let _e194 = entry_1;
            let _e195 = start_2;
            if (_e193 > max(_e194, _e195)) {
                {
                    let _e198 = row_1;
                    let _e203 = water.things[(_e198 + 3i)];
                    depth_12 = _e203.x;
                    let _e206 = start_2;
                    if (_e206 < 0f) {
                        let _e210 = entry_1;
                        let _e211 = leaving;
                        local_49 = (0.5f * (_e210 + _e211));
                    } else {
                        let _e214 = depth_12;
                        let _e215 = ray_7;
                        local_49 = (_e214 / max(abs(_e215.y), 0.1f));
                    }
                    let _e222 = local_49;
                    among = _e222;
                    let _e224 = nearest;
                    let _e225 = depth_12;
                    if (_e225 > 0f) {
                        let _e228 = among;
                        local_50 = _e228;
                    } else {
                        let _e229 = entry_1;
                        local_50 = _e229;
                    }
                    let _e231 = local_50;
                    nearest = min(_e224, _e231);
                }
            }
        }
        continuing {
            let _e93 = row_1;
            row_1 = (_e93 + 4i);
        }
    }
    let _e233 = nearest;
    return _e233;
}

fn wb_thing_at_surface(camera_60: wb_Camera, inputs_29: wb_Fragment) -> f32 {
    var camera_61: wb_Camera;
    var inputs_30: wb_Fragment;
    var local_51: f32;
    var to_lens: f32;
    var local_52: f32;
    camera_61 = camera_60;
    inputs_30 = inputs_29;
    let _e63 = inputs_30;
    if _e63.is_front {
        local_51 = 0f;
    } else {
        let _e66 = inputs_30;
        local_51 = length(_e66.place);
    }
    let _e70 = local_51;
    to_lens = _e70;
    let _e72 = to_lens;
    let _e73 = camera_61;
    let _e75 = inputs_30;
    let _e77 = inputs_30;
    let _e80 = to_lens;
    let _e82 = inputs_30;
    if _e82.is_front {
        let _e84 = inputs_30;
        let _e86 = inputs_30;
        local_52 = distance(_e84.scene, _e86.place);
    } else {
        local_52 = 0f;
    }
    let _e91 = local_52;
    let _e92 = wb_to_thing(_e73.position, _e75.place, -(_e77.to_eye), -(_e80), _e91);
    return (_e72 + _e92);
}

fn wb_thing_in_fog(camera_62: wb_Camera, inputs_31: wb_Fragment, height_13: f32) -> f32 {
    var camera_63: wb_Camera;
    var inputs_32: wb_Fragment;
    var height_14: f32;
    var metres_8: f32;
    var local_53: f32;
    camera_63 = camera_62;
    inputs_32 = inputs_31;
    height_14 = height_13;
    let _e65 = camera_63;
    let _e67 = inputs_32;
    let _e69 = inputs_32;
    let _e74 = inputs_32;
    let _e76 = inputs_32;
    let _e79 = wb_to_thing(_e65.position, _e67.place, -(_e69.to_eye), -0.001f, distance(_e74.scene, _e76.place));
    metres_8 = _e79;
    let _e81 = wb_features();
    let _e86 = camera_63;
    let _e89 = inputs_32;
    let _e93 = height_14;
    if (((_e81 & 128i) != 0i) || ((_e86.position.y + _e89.scene.y) > _e93)) {
        local_53 = 1000000000f;
    } else {
        let _e97 = metres_8;
        local_53 = _e97;
    }
    let _e99 = local_53;
    return _e99;
}

fn wb_is_in_coat(coat: i32, metres_9: f32) -> bool {
    var coat_1: i32;
    var metres_10: f32;
    coat_1 = coat;
    metres_10 = metres_9;
    let _e63 = metres_10;
    let _e66 = coat_1;
    let _e70 = wb_features();
    let _e75 = coat_1;
    return (((_e63 < 1000000000f) != (_e66 == 1i)) && !((((_e70 & 128i) != 0i) && (_e75 == 2i))));
}

fn wb_veil(camera_64: wb_Camera, inputs_33: wb_Fragment, shading_9: wb_Shading, metres_11: f32) -> f32 {
    var camera_65: wb_Camera;
    var inputs_34: wb_Fragment;
    var shading_10: wb_Shading;
    var metres_12: f32;
    var local_54: f32;
    var entering_1: f32;
    var clear_5: vec3<f32>;
    var local_55: f32;
    var local_56: f32;
    camera_65 = camera_64;
    inputs_34 = inputs_33;
    shading_10 = shading_9;
    metres_12 = metres_11;
    let _e67 = shading_10;
    if (_e67.air > 0f) {
        let _e71 = shading_10;
        let _e74 = shading_10;
        let _e76 = inputs_34;
        let _e79 = wb_fresnel(dot(_e74.normal, _e76.to_eye));
        local_54 = (_e71.reflectance * (1f - _e79));
    } else {
        local_54 = 1f;
    }
    let _e84 = local_54;
    entering_1 = _e84;
    let _e86 = camera_65;
    let _e88 = inputs_34;
    let _e91 = wb_medium_under((_e86.position + _e88.at_rest));
    let _e92 = metres_12;
    let _e95 = wb_water_transmittance(_e91, max(_e92, 0f));
    clear_5 = _e95;
    let _e97 = wb_features();
    if ((_e97 & 128i) != 0i) {
        let _e102 = shading_10;
        local_56 = _e102.opacity;
    } else {
        let _e104 = metres_12;
        if (_e104 > 0f) {
            let _e108 = entering_1;
            let _e109 = clear_5;
            let _e111 = clear_5;
            local_55 = (1f - (_e108 * mix(_e109.x, _e111.y, 0.5f)));
        } else {
            local_55 = 0f;
        }
        let _e119 = local_55;
        local_56 = _e119;
    }
    let _e121 = local_56;
    return _e121;
}

fn wb_veil_over_layer(camera_66: wb_Camera, inputs_35: wb_Fragment, shading_11: wb_Shading, layer_4: vec4<f32>, thing: vec3<f32>) -> f32 {
    var camera_67: wb_Camera;
    var inputs_36: wb_Fragment;
    var shading_12: wb_Shading;
    var layer_5: vec4<f32>;
    var thing_1: vec3<f32>;
    var metres_13: f32;
    var is_in_sight: bool;
    var local_57: f32;
    camera_67 = camera_66;
    inputs_36 = inputs_35;
    shading_12 = shading_11;
    layer_5 = layer_4;
    thing_1 = thing;
    let _e69 = thing_1;
    let _e70 = inputs_36;
    metres_13 = distance(_e69, _e70.place);
    let _e74 = metres_13;
    let _e75 = inputs_36;
    let _e77 = inputs_36;
    let _e81 = camera_67;
    let _e84 = thing_1;
    let _e87 = camera_67;
    let _e90 = thing_1;
    let _e93 = wb_water_height((_e87.position.xz + _e90.xz));
    is_in_sight = ((_e74 < distance(_e75.scene, _e77.place)) && ((_e81.position.y + _e84.y) < _e93));
    let _e97 = is_in_sight;
    if _e97 {
        let _e100 = layer_5;
        let _e103 = camera_67;
        let _e104 = inputs_36;
        let _e105 = shading_12;
        let _e106 = metres_13;
        let _e107 = wb_veil(_e103, _e104, _e105, _e106);
        local_57 = (smoothstep(0f, 0.1f, _e100.w) * _e107);
    } else {
        local_57 = 0f;
    }
    let _e111 = local_57;
    return _e111;
}

fn wb_with_transparent(shading_13: wb_Shading, camera_68: wb_Camera, inputs_37: wb_Fragment, layer_6: vec4<f32>, thing_2: vec3<f32>) -> wb_Shading {
    var shading_14: wb_Shading;
    var camera_69: wb_Camera;
    var inputs_38: wb_Fragment;
    var layer_7: vec4<f32>;
    var thing_3: vec3<f32>;
    var metres_14: f32;
    var medium_24: wb_Medium;
    var clear_6: vec3<f32>;
    var left_3: f32;
    shading_14 = shading_13;
    camera_69 = camera_68;
    inputs_38 = inputs_37;
    layer_7 = layer_6;
    thing_3 = thing_2;
    let _e69 = inputs_38;
    let _e71 = thing_3;
    let _e73 = inputs_38;
    metres_14 = dot((_e69.place - _e71), _e73.to_eye);
    let _e77 = shading_14;
    let _e81 = metres_14;
    let _e85 = metres_14;
    let _e86 = inputs_38;
    let _e88 = inputs_38;
    if (((_e77.air == 0f) || (_e81 < 0f)) || (_e85 > distance(_e86.scene, _e88.place))) {
        {
            let _e93 = shading_14;
            return _e93;
        }
    }
    let _e94 = camera_69;
    let _e96 = inputs_38;
    let _e99 = wb_medium_under((_e94.position + _e96.at_rest));
    medium_24 = _e99;
    let _e101 = medium_24;
    let _e102 = metres_14;
    let _e103 = wb_water_transmittance(_e101, _e102);
    let _e104 = shading_14;
    clear_6 = (_e103 * _e104.reflectance);
    let _e109 = layer_7;
    left_3 = (1f - min(_e109.w, 1f));
    let _e116 = left_3;
    let _e117 = shading_14;
    let _e120 = layer_7;
    let _e122 = clear_6;
    let _e125 = shading_14;
    let _e127 = inputs_38;
    let _e130 = wb_fresnel(dot(_e125.normal, _e127.to_eye));
    shading_14.emission = ((_e116 * _e117.emission) + ((_e120.xyz * _e122) * (1f - _e130)));
    let _e135 = shading_14;
    let _e137 = left_3;
    shading_14.caustics = (_e135.caustics * _e137);
    let _e140 = shading_14;
    let _e144 = left_3;
    let _e146 = clear_6;
    shading_14.albedo = (_e140.albedo * (vec3(1f) - ((1f - _e144) * _e146)));
    let _e151 = shading_14;
    return _e151;
}
