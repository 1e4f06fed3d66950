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
    let _e59 = position_13;
    let _e61 = turn_2;
    let _e64 = position_13;
    let _e66 = turn_2;
    let _e70 = position_13;
    let _e72 = turn_2;
    let _e75 = position_13;
    let _e77 = turn_2;
    return vec2<f32>(((_e59.x * _e61.x) - (_e64.y * _e66.y)), ((_e70.x * _e72.y) + (_e75.y * _e77.x)));
}

fn wb_vector_to_node(world: vec2<f32>) -> vec2<f32> {
    var world_1: vec2<f32>;
    world_1 = world;
    let _e57 = world_1;
    let _e63 = world_1;
    let _e70 = world_1;
    let _e76 = world_1;
    return (vec2<f32>(((_e57.x * water.axes.w) - (_e63.y * water.axes.z)), ((_e70.y * water.axes.x) - (_e76.x * water.axes.y))) / vec2(((water.axes.x * water.axes.w) - (water.axes.y * water.axes.z))));
}

fn wb_vector_to_world(local_4: vec3<f32>) -> vec3<f32> {
    var local_5: vec3<f32>;
    local_5 = local_4;
    let _e60 = local_5;
    let _e66 = local_5;
    let _e73 = local_5;
    let _e79 = local_5;
    let _e85 = local_5;
    return vec3<f32>(((water.axes.x * _e60.x) + (water.axes.z * _e66.z)), (water.origin.w * _e73.y), ((water.axes.y * _e79.x) + (water.axes.w * _e85.z)));
}

fn wb_slope_to_world(slope_2: vec2<f32>) -> vec2<f32> {
    var slope_3: vec2<f32>;
    slope_3 = slope_2;
    let _e60 = slope_3;
    let _e64 = wb_vector_to_node(vec2<f32>(1f, 0f));
    let _e66 = slope_3;
    let _e70 = wb_vector_to_node(vec2<f32>(0f, 1f));
    return (water.origin.w * vec2<f32>(dot(_e60, _e64), dot(_e66, _e70)));
}

fn wb_to_node(position_14: vec2<f32>) -> vec2<f32> {
    var position_15: vec2<f32>;
    position_15 = position_14;
    let _e57 = position_15;
    let _e62 = wb_vector_to_node((_e57 - water.origin.xz));
    return _e62;
}

fn wb_is_bounded() -> bool {
    return (water.bounds.z > 0f);
}

fn wb_is_body() -> bool {
    let _e55 = wb_features();
    let _e60 = wb_features();
    let _e66 = wb_is_bounded();
    return (((_e55 & 32i) != 0i) && (!(((_e60 & 64i) != 0i)) || _e66));
}

fn wb_is_coast() -> bool {
    let _e55 = wb_features();
    let _e60 = wb_is_bounded();
    return (((_e55 & 64i) != 0i) && !(_e60));
}

fn wb_surface(slope_4: vec2<f32>, variance_6: f32, foam_3: f32) -> wb_Surface {
    var slope_5: vec2<f32>;
    var variance_7: f32;
    var foam_4: f32;
    var surface: wb_Surface;
    slope_5 = slope_4;
    variance_7 = variance_6;
    foam_4 = foam_3;
    let _e63 = slope_5;
    surface.slope = _e63;
    let _e65 = variance_7;
    surface.variance = _e65;
    let _e67 = foam_4;
    surface.foam = _e67;
    let _e68 = surface;
    return _e68;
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
    let _e67 = wb_flat_water();
    waves_11 = _e67;
    loop {
        let _e71 = index;
        if !((_e71 < water.band_count)) {
            break;
        }
        {
            let _e79 = index;
            let _e82 = water.bands[_e79];
            band_8 = _e82;
            let _e84 = wb_features();
            if ((_e84 & 64i) != 0i) {
                let _e89 = band_8;
                let _e91 = cutoff_3;
                let _e92 = wb_band_shelter(_e89.y, _e91);
                local_6 = _e92;
            } else {
                local_6 = 1f;
            }
            let _e95 = local_6;
            shelter = _e95;
            let _e97 = index;
            let _e98 = end_1;
            if (_e97 < _e98) {
                let _e100 = shelter;
                let _e101 = band_8;
                let _e102 = footprint_7;
                let _e103 = wb_band_weight(_e101, _e102);
                local_7 = (_e100 * _e103);
            } else {
                local_7 = 0f;
            }
            let _e107 = local_7;
            weight_4 = _e107;
            let _e109 = weight_4;
            if (_e109 > 0f) {
                {
                    let _e112 = rest_1;
                    let _e113 = band_8;
                    let _e114 = index;
                    let _e117 = water.band_states[_e114];
                    let _e118 = wb_band_uv(_e112, _e113, _e117);
                    uv_36 = _e118;
                    let _e120 = band_8;
                    let _e121 = footprint_7;
                    let _e122 = wb_band_gradients(_e120, _e121);
                    gradients_24 = _e122;
                    height_4 = vec2<f32>(0f, 0f);
                    let _e128 = index;
                    let _e129 = first_ripple_1;
                    if (_e128 < _e129) {
                        {
                            let _e132 = uv_36;
                            let _e133 = index;
                            let _e134 = gradients_24;
                            let _e135 = wb_read_map(0i, _e132, _e133, _e134);
                            height_4 = _e135.xy;
                        }
                    }
                    let _e137 = waves_11;
                    let _e138 = height_4;
                    let _e140 = uv_36;
                    let _e141 = index;
                    let _e142 = gradients_24;
                    let _e143 = wb_read_map(1i, _e140, _e141, _e142);
                    let _e144 = band_8;
                    let _e145 = index;
                    let _e148 = water.band_states[_e145];
                    let _e149 = weight_4;
                    let _e150 = wb_add_band(_e137, _e138, _e143, _e144, _e148, _e149);
                    waves_11 = _e150;
                }
            } else {
                {
                    let _e152 = waves_11;
                    let _e154 = band_8;
                    waves_11.variance = (_e152.variance + _e154.z);
                }
            }
            let _e158 = waves_11;
            let _e161 = shelter;
            let _e162 = shelter;
            let _e165 = band_8;
            waves_11.variance = max((_e158.variance - ((1f - (_e161 * _e162)) * _e165.z)), 0f);
        }
        continuing {
            let _e76 = index;
            index = (_e76 + 1i);
        }
    }
    let _e171 = waves_11;
    let _e172 = scale_8;
    let _e173 = wb_scale_waves(_e171, _e172);
    return _e173;
}

fn wb_bands_offset(rest_2: vec2<f32>, footprint_8: f32, cutoff_4: f32) -> vec3<f32> {
    var rest_3: vec2<f32>;
    var footprint_9: f32;
    var cutoff_5: f32;
    rest_3 = rest_2;
    footprint_9 = footprint_8;
    cutoff_5 = cutoff_4;
    let _e61 = rest_3;
    let _e62 = footprint_9;
    let _e68 = cutoff_5;
    let _e69 = wb_sum_bands(_e61, _e62, water.band_count, water.band_count, 1f, _e68);
    let _e72 = wb_waves_displacement(_e69, water.choppiness);
    return _e72;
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
    let _e61 = wb_features();
    if (((_e61 & 128i) != 0i) && (water.band_count > 1i)) {
        local_8 = (water.band_count - 1i);
    } else {
        local_8 = water.band_count;
    }
    let _e78 = local_8;
    end_2 = _e78;
    let _e80 = at_2;
    let _e82 = wb_features();
    if ((_e82 & 128i) != 0i) {
        local_9 = 1.5f;
    } else {
        local_9 = 1f;
    }
    let _e90 = local_9;
    let _e91 = at_2;
    let _e96 = end_2;
    let _e97 = scale_10;
    let _e98 = cutoff_7;
    let _e99 = wb_sum_bands(_e80.rest, (_e90 * _e91.footprint), water.foam_bands, _e96, _e97, _e98);
    waves_12 = _e99;
    let _e101 = waves_12;
    let _e104 = wb_waves_normal(_e101, water.choppiness);
    normal_7 = _e104;
    let _e106 = normal_7;
    let _e109 = normal_7;
    let _e113 = waves_12;
    let _e115 = waves_12;
    let _e120 = wb_waves_foam(_e115, water.choppiness, water.foam_settings);
    let _e121 = wb_surface((-(_e106.xz) / vec2(_e109.y)), _e113.variance, _e120);
    return _e121;
}

fn wb_tile_gradients(footprint_10: f32) -> vec4<f32> {
    var footprint_11: f32;
    footprint_11 = footprint_10;
    let _e62 = footprint_11;
    return ((vec4<f32>(1f, 0f, 0f, 1f) * _e62) / water.tile.xyxy);
}

fn wb_flipbook_offset(rest_4: vec2<f32>, footprint_12: f32) -> vec3<f32> {
    var rest_5: vec2<f32>;
    var footprint_13: f32;
    rest_5 = rest_4;
    footprint_13 = footprint_12;
    let _e60 = rest_5;
    let _e66 = footprint_13;
    let _e70 = wb_tile_gradients(max(_e66, water.query_texel));
    let _e71 = wb_play_map(2i, (_e60 - water.scroll), water.time, _e70);
    return _e71;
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
    let _e63 = angle_2;
    let _e65 = angle_2;
    turn_3 = vec2<f32>(cos(_e63), sin(_e65));
    let _e69 = at_4;
    let _e71 = shrink_1;
    let _e73 = wb_tile_gradients((_e69.footprint * _e71));
    gradients_25 = _e73;
    let _e75 = at_4;
    let _e77 = turn_3;
    let _e78 = wb_rotate(_e75.position, _e77);
    let _e79 = shrink_1;
    let _e81 = rate_1;
    place_6 = ((_e78 * _e79) - (_e81 * water.scroll));
    let _e88 = rate_1;
    if (_e88 == 2f) {
        {
            let _e92 = place_6;
            let _e93 = rate_1;
            let _e97 = gradients_25;
            let _e98 = wb_play_map(4i, _e92, (_e93 * water.time), _e97);
            let _e101 = wb_decode_normal(_e98.xy, 1f);
            normal_8 = _e101;
        }
    } else {
        {
            let _e103 = place_6;
            let _e104 = rate_1;
            let _e108 = gradients_25;
            let _e109 = wb_play_map(3i, _e103, (_e104 * water.time), _e108);
            let _e112 = wb_decode_normal(_e109.xy, 1f);
            normal_8 = _e112;
        }
    }
    let _e113 = normal_8;
    let _e116 = normal_8;
    let _e120 = turn_3;
    let _e126 = wb_rotate((-(_e113.xz) / vec2(_e116.y)), (_e120 * vec2<f32>(1f, -1f)));
    let _e127 = gradients_25;
    let _e134 = wb_mip_variance(_e127, water.normal_size, water.fine_variance, water.coarse_variance);
    return vec3<f32>(_e126.x, _e126.y, _e134);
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
    let _e60 = wb_features();
    if ((_e60 & 8i) != 0i) {
        {
            let _e69 = at_6;
            let _e73 = wb_normal_copy(_e69, 2.3f, 0.58f, 2f);
            copies = (vec3<f32>(0.55f, 0.55f, 0.3f) * _e73);
            let _e76 = wb_features();
            if (!(((_e76 & 128i) != 0i)) && (water.tile.x > 20f)) {
                {
                    let _e88 = copies;
                    let _e93 = at_6;
                    let _e102 = wb_normal_copy(_e93, (water.tile.x / 4.7f), -0.45f, 3f);
                    copies = (_e88 + (vec3<f32>(0.7f, 0.7f, 0.5f) * _e102));
                }
            }
            let _e105 = at_6;
            let _e109 = wb_normal_copy(_e105, 1f, 0f, 1f);
            let _e112 = at_6;
            let _e115 = at_6;
            let _e118 = copies;
            let _e123 = scale_12;
            let _e126 = scale_12;
            sum_2 = (((_e109 + ((vec3<f32>(1f, 1f, _e112.detail) * _e115.detail) * _e118)) * vec3<f32>(1f, 1f, _e123)) * _e126);
        }
    } else {
        {
            let _e128 = at_6;
            stride_2 = vec2<f32>(max(_e128.footprint, water.query_texel), 0f);
            let _e137 = at_6;
            footprint_14 = (0.7f * _e137.footprint);
            let _e141 = at_6;
            let _e143 = stride_2;
            let _e145 = footprint_14;
            let _e146 = wb_flipbook_offset((_e141.rest + _e143), _e145);
            let _e148 = at_6;
            let _e150 = stride_2;
            let _e153 = footprint_14;
            let _e154 = wb_flipbook_offset((_e148.rest + _e150.yx), _e153);
            heights = vec2<f32>(_e146.y, _e154.y);
            let _e158 = scale_12;
            let _e159 = heights;
            let _e160 = at_6;
            let _e162 = footprint_14;
            let _e163 = wb_flipbook_offset(_e160.rest, _e162);
            let _e168 = stride_2;
            let _e171 = ((_e158 * (_e159 - vec2(_e163.y))) / vec2(_e168.x));
            let _e175 = at_6;
            sum_2 = vec3<f32>(_e171.x, _e171.y, (0.03f * smoothstep(0f, 0.1f, (_e175.footprint / water.tile.x))));
        }
    }
    let _e186 = sum_2;
    let _e188 = sum_2;
    let _e190 = scale_12;
    let _e194 = at_6;
    let _e201 = at_6;
    let _e203 = wb_tile_gradients(_e201.footprint);
    let _e204 = wb_play_map(5i, (_e194.position - water.scroll), water.time, _e203);
    let _e207 = wb_surface(_e186.xy, _e188.z, (min(_e190, 1f) * _e204.x));
    return _e207;
}

fn wb_body_uv(position_16: vec2<f32>) -> vec2<f32> {
    var position_17: vec2<f32>;
    position_17 = position_16;
    let _e59 = position_17;
    return (vec2(0.5f) + ((0.5f * (_e59 - water.bounds.xy)) / water.bounds.zw));
}

fn wb_body_field(position_18: vec2<f32>) -> vec4<f32> {
    var position_19: vec2<f32>;
    position_19 = position_18;
    let _e58 = position_19;
    let _e59 = wb_body_uv(_e58);
    let _e63 = wb_read_map(8i, _e59, 0i, vec4(0f));
    return _e63;
}

fn wb_body_level(position_20: vec2<f32>) -> f32 {
    var position_21: vec2<f32>;
    position_21 = position_20;
    let _e58 = position_21;
    let _e59 = wb_body_uv(_e58);
    let _e63 = wb_read_map(9i, _e59, 0i, vec4(0f));
    return dot(_e63.xy, vec2<f32>(1f, 1f));
}

fn wb_body_medium(position_22: vec2<f32>) -> vec4<f32> {
    var position_23: vec2<f32>;
    var medium: vec4<f32>;
    var index_1: i32 = 5i;
    var end_3: vec4<f32>;
    position_23 = position_22;
    let _e60 = water.body[0];
    medium = _e60;
    loop {
        let _e64 = index_1;
        if !((_e64 < 9i)) {
            break;
        }
        {
            let _e73 = index_1;
            let _e76 = water.body[_e73];
            end_3 = _e76;
            let _e78 = index_1;
            let _e83 = water.body[(_e78 + 1i)];
            let _e84 = medium;
            let _e85 = end_3;
            let _e87 = end_3;
            let _e89 = position_23;
            let _e90 = end_3;
            medium = mix(_e83, _e84, vec4(smoothstep(_e85.z, _e87.w, distance(_e89, _e90.xy))));
        }
        continuing {
            let _e70 = index_1;
            index_1 = (_e70 + 2i);
        }
    }
    let _e96 = medium;
    return _e96;
}

fn wb_moving(flow: vec2<f32>) -> f32 {
    var flow_1: vec2<f32>;
    flow_1 = flow;
    let _e59 = flow_1;
    return smoothstep(0.01f, 0.12f, length(_e59));
}

fn wb_body_exposure(position_24: vec2<f32>) -> f32 {
    var position_25: vec2<f32>;
    var field: vec4<f32>;
    position_25 = position_24;
    let _e60 = water.body[4];
    if (_e60.w <= 0f) {
        {
            return 0f;
        }
    }
    let _e65 = position_25;
    let _e66 = wb_body_field(_e65);
    field = _e66;
    let _e72 = water.body[4];
    let _e74 = field;
    let _e78 = field;
    let _e80 = wb_moving(_e78.xy);
    return (smoothstep(0f, _e72.w, _e74.z) * (1f - _e80));
}

fn wb_ripple_slope(uv_37: vec2<f32>, gradients_26: vec4<f32>, is_second: bool) -> vec2<f32> {
    var uv_38: vec2<f32>;
    var gradients_27: vec4<f32>;
    var is_second_1: bool;
    var normal_9: vec3<f32>;
    uv_38 = uv_37;
    gradients_27 = gradients_26;
    is_second_1 = is_second;
    let _e62 = is_second_1;
    if _e62 {
        {
            let _e64 = uv_38;
            let _e70 = gradients_27;
            let _e71 = wb_play_map(4i, (_e64 * water.tile), water.time, _e70);
            let _e74 = wb_decode_normal(_e71.xy, 1f);
            normal_9 = _e74;
        }
    } else {
        {
            let _e76 = uv_38;
            let _e82 = gradients_27;
            let _e83 = wb_play_map(3i, (_e76 * water.tile), water.time, _e82);
            let _e86 = wb_decode_normal(_e83.xy, 1f);
            normal_9 = _e86;
        }
    }
    let _e87 = normal_9;
    let _e90 = normal_9;
    return (-(_e87.xz) / vec2(_e90.y));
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
    let _e63 = at_8;
    let _e65 = ripples_1;
    let _e67 = wb_rotate(_e63.position, _e65.xy);
    uv_39 = _e67;
    let _e74 = at_8;
    let _e77 = ripples_1;
    gradients_28 = ((vec4<f32>(1f, 0f, 0f, 1f) * _e74.footprint) * length(_e77.xy));
    let _e82 = flow_3;
    let _e83 = wb_moving(_e82);
    moving = _e83;
    let _e89 = moving;
    if (_e89 < 1f) {
        {
            let _e93 = moving;
            let _e96 = uv_39;
            let _e98 = ripples_1;
            let _e108 = gradients_28;
            let _e109 = is_second_3;
            let _e110 = wb_ripple_slope((_e96 - vec2<f32>(0f, fract(((_e98.z * water.time) / 3600f)))), _e108, _e109);
            slope_6 = (sqrt((1f - _e93)) * _e110);
        }
    }
    let _e112 = moving;
    if (_e112 > 0f) {
        {
            let _e115 = at_8;
            let _e119 = wb_flow_phase(_e115.position, water.time);
            let _e120 = is_second_3;
            if _e120 {
                local_10 = 0.25f;
            } else {
                local_10 = 0f;
            }
            let _e124 = local_10;
            phase_8 = (_e119 + _e124);
            loop {
                let _e129 = copy_2;
                if !((_e129 < 2i)) {
                    break;
                }
                {
                    let _e136 = uv_39;
                    let _e137 = flow_3;
                    let _e138 = ripples_1;
                    let _e140 = wb_rotate(_e137, _e138.xy);
                    let _e141 = phase_8;
                    let _e142 = copy_2;
                    let _e144 = wb_flow_copy(_e136, _e140, _e141, f32(_e142));
                    carried = _e144;
                    let _e146 = slope_6;
                    let _e147 = moving;
                    let _e149 = carried;
                    let _e152 = carried;
                    let _e154 = gradients_28;
                    let _e155 = is_second_3;
                    let _e156 = wb_ripple_slope(_e152.xy, _e154, _e155);
                    slope_6 = (_e146 + ((sqrt(_e147) * _e149.z) * _e156));
                }
                continuing {
                    let _e133 = copy_2;
                    copy_2 = (_e133 + 1i);
                }
            }
        }
    }
    let _e159 = slope_6;
    let _e160 = ripples_1;
    let _e168 = wb_rotate(_e159, (normalize(_e160.xy) * vec2<f32>(1f, -1f)));
    let _e169 = gradients_28;
    let _e176 = wb_mip_variance(_e169, water.normal_size, water.fine_variance, water.coarse_variance);
    return vec3<f32>(_e168.x, _e168.y, _e176);
}

fn wb_body_surface(at_9: wb_Sample, scale_13: f32) -> wb_Surface {
    var at_10: wb_Sample;
    var scale_14: f32;
    var field_1: vec4<f32>;
    var sum_3: vec3<f32>;
    var gain: f32;
    var uneven: f32;
    var rolling: f32;
    var foam_5: f32;
    at_10 = at_9;
    scale_14 = scale_13;
    let _e59 = at_10;
    let _e61 = wb_body_field(_e59.position);
    field_1 = _e61;
    let _e63 = at_10;
    let _e64 = field_1;
    let _e69 = water.body[1];
    let _e71 = wb_ripples(_e63, _e64.xy, _e69, false);
    let _e72 = at_10;
    let _e73 = field_1;
    let _e78 = water.body[2];
    let _e80 = wb_ripples(_e72, _e73.xy, _e78, true);
    sum_3 = (_e71 + _e80);
    let _e83 = scale_14;
    let _e86 = field_1;
    let _e94 = field_1;
    gain = (_e83 * ((0.3f + (0.22f * min(length(_e86.xy), 2f))) + (0.5f * _e94.w)));
    let _e101 = at_10;
    let _e105 = wb_flow_phase((1.7f * _e101.position), 0f);
    uneven = _e105;
    let _e107 = field_1;
    let _e112 = water.body[3];
    let _e118 = water.body[3];
    let _e127 = uneven;
    let _e130 = wb_shore_waves((_e107.z / _e112.y), (fract(((_e118.z * water.time) / 3600f)) + (0.3f * _e127)));
    rolling = _e130;
    let _e132 = field_1;
    let _e138 = water.body[3];
    let _e141 = rolling;
    let _e146 = uneven;
    let _e150 = field_1;
    let _e152 = wb_moving(_e150.xy);
    foam_5 = (_e132.w + ((((1.5f * _e138.x) * _e141) * smoothstep(-0.6f, 0.4f, _e146)) * (1f - _e152)));
    let _e157 = gain;
    let _e158 = sum_3;
    let _e161 = gain;
    let _e162 = gain;
    let _e164 = sum_3;
    let _e167 = foam_5;
    let _e168 = wb_surface((_e157 * _e158.xy), ((_e161 * _e162) * _e164.z), _e167);
    return _e168;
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
    let _e61 = position_27;
    let _e62 = wb_body_field(_e61);
    flow_4 = _e62.xy;
    let _e66 = flow_4;
    let _e67 = wb_moving(_e66);
    let _e71 = position_27;
    let _e72 = metres_1;
    let _e76 = gradients_30;
    let _e77 = wb_read_map(7i, (_e71 / vec2(_e72)), 0i, _e76);
    lace_2 = (sqrt((1f - _e67)) * (_e77.x - 0.5f));
    loop {
        let _e85 = copy_3;
        if !((_e85 < 2i)) {
            break;
        }
        {
            let _e92 = position_27;
            let _e93 = metres_1;
            let _e96 = flow_4;
            let _e97 = metres_1;
            let _e100 = position_27;
            let _e103 = wb_flow_phase(_e100, water.time);
            let _e104 = copy_3;
            let _e106 = wb_flow_copy((_e92 / vec2(_e93)), (_e96 / vec2(_e97)), _e103, f32(_e104));
            carried_1 = _e106;
            let _e108 = lace_2;
            let _e109 = flow_4;
            let _e110 = wb_moving(_e109);
            let _e112 = carried_1;
            let _e116 = carried_1;
            let _e119 = gradients_30;
            let _e120 = wb_read_map(7i, _e116.xy, 0i, _e119);
            lace_2 = (_e108 + ((sqrt(_e110) * _e112.z) * (_e120.x - 0.5f)));
        }
        continuing {
            let _e89 = copy_3;
            copy_3 = (_e89 + 1i);
        }
    }
    let _e127 = lace_2;
    return (0.5f + _e127);
}

fn wb_coast_uv(position_28: vec2<f32>) -> vec2<f32> {
    var position_29: vec2<f32>;
    position_29 = position_28;
    let _e59 = position_29;
    let _e63 = water.body[0];
    let _e70 = water.body[0];
    return (vec2(0.5f) + ((0.5f * (_e59 - _e63.xy)) / _e70.zw));
}

fn wb_coast_bed(position_30: vec2<f32>) -> vec4<f32> {
    var position_31: vec2<f32>;
    position_31 = position_30;
    let _e58 = position_31;
    let _e59 = wb_coast_uv(_e58);
    let _e63 = wb_read_map(8i, _e59, 0i, vec4(0f));
    return _e63;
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
    let _e61 = rest_7;
    let _e62 = wb_coast_uv(_e61);
    uv_40 = _e62;
    let _e66 = uv_40;
    let _e71 = water.body[2];
    let _e77 = water.body[2];
    uv_40.y = (0.5f * clamp(_e66.y, _e71.z, (1f - _e77.z)));
    let _e83 = uv_40;
    let _e87 = wb_read_map(9i, _e83, 0i, vec4(0f));
    first_8 = _e87;
    let _e90 = uv_40;
    let _e98 = wb_read_map(9i, (_e90 + vec2<f32>(0f, 0.5f)), 0i, vec4(0f));
    second_5 = _e98;
    let _e100 = footprint_16;
    let _e104 = water.body[2];
    radians_ = (_e100 * _e104.x);
    let _e108 = bed_3;
    let _e109 = first_8;
    let _e110 = second_5;
    let _e114 = water.body[3];
    let _e118 = water.body[4];
    let _e122 = water.body[5];
    let _e126 = water.body[6];
    let _e128 = rest_7;
    let _e135 = radians_;
    let _e137 = wb_swell(_e108, _e109, _e110, _e114, _e118, _e122, _e126.xyz, _e128, water.time, water.wave_height, smoothstep(0.04f, 0.3f, _e135));
    swell_1 = _e137;
    let _e140 = swell_1;
    let _e145 = radians_;
    swell_1.offset = (_e140.offset * (1f - smoothstep(0.5f, 1.6f, _e145)));
    let _e149 = swell_1;
    return _e149;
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
    let _e64 = water.body[2];
    let _e67 = footprint_18;
    stride_3 = vec2<f32>(max(_e64.y, (0.5f * _e67)), 0f);
    let _e73 = rest_9;
    let _e74 = stride_3;
    let _e76 = rest_9;
    let _e77 = stride_3;
    let _e79 = wb_coast_bed((_e76 + _e77));
    let _e80 = footprint_18;
    let _e81 = wb_coast_swell((_e73 + _e74), _e79, _e80);
    beside_x_2 = _e81.offset;
    let _e84 = offset_3;
    let _e85 = beside_x_2;
    let _e86 = rest_9;
    let _e87 = stride_3;
    let _e90 = rest_9;
    let _e91 = stride_3;
    let _e94 = wb_coast_bed((_e90 + _e91.yx));
    let _e95 = footprint_18;
    let _e96 = wb_coast_swell((_e86 + _e87.yx), _e94, _e95);
    let _e98 = stride_3;
    let _e100 = wb_swell_slope(_e84, _e85, _e96.offset, _e98.x);
    return _e100;
}

fn wb_film_height(bed_4: vec4<f32>, swell_2: wb_Swell, spacing: f32) -> f32 {
    var bed_5: vec4<f32>;
    var swell_3: wb_Swell;
    var spacing_1: f32;
    bed_5 = bed_4;
    swell_3 = swell_2;
    spacing_1 = spacing;
    let _e63 = spacing_1;
    let _e66 = bed_5;
    let _e69 = swell_3;
    return min(((0.1f + (0.03f * _e63)) - _e66.x), (_e69.wet_line + 0.06f));
}

fn wb_inside_terrain(position_32: vec2<f32>) -> f32 {
    var position_33: vec2<f32>;
    var inside_1: vec2<f32>;
    position_33 = position_32;
    let _e60 = water.body[1];
    let _e62 = position_33;
    let _e66 = water.body[1];
    inside_1 = (_e60.zw - abs((_e62 - _e66.xy)));
    let _e78 = water.body[1];
    let _e83 = water.body[1];
    let _e88 = inside_1;
    let _e90 = inside_1;
    return smoothstep(0f, min(40f, (0.15f * min(_e78.z, _e83.w))), min(_e88.x, _e90.y));
}

fn wb_exposure(position_34: vec2<f32>) -> f32 {
    var position_35: vec2<f32>;
    position_35 = position_34;
    let _e57 = wb_is_body();
    if _e57 {
        {
            let _e58 = position_35;
            let _e59 = wb_body_exposure(_e58);
            return _e59;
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
    let _e61 = rest_11;
    let _e62 = wb_exposure(_e61);
    scale_15 = (water.wave_height * _e62);
    let _e66 = spacing_3;
    footprint_19 = (0.7f * _e66);
    let _e81 = wb_is_coast();
    if _e81 {
        {
            let _e82 = rest_11;
            let _e83 = wb_coast_bed(_e82);
            bed_6 = _e83;
            let _e85 = rest_11;
            let _e86 = bed_6;
            let _e87 = spacing_3;
            let _e88 = wb_coast_swell(_e85, _e86, _e87);
            swell_4 = _e88.offset;
            let _e90 = bed_6;
            cutoff_8 = _e90.y;
        }
    }
    let _e92 = wb_features();
    let _e97 = scale_15;
    if (((_e92 & 1i) != 0i) && (_e97 > 0f)) {
        {
            let _e101 = offset_4;
            let _e102 = rest_11;
            let _e103 = footprint_19;
            let _e104 = cutoff_8;
            let _e105 = wb_bands_offset(_e102, _e103, _e104);
            offset_4 = (_e101 + _e105);
        }
    }
    let _e107 = wb_features();
    let _e112 = scale_15;
    if (((_e107 & 4i) != 0i) && (_e112 > 0f)) {
        {
            let _e116 = offset_4;
            let _e117 = rest_11;
            let _e118 = footprint_19;
            let _e119 = wb_flipbook_offset(_e117, _e118);
            offset_4 = (_e116 + _e119);
        }
    }
    let _e121 = scale_15;
    let _e122 = offset_4;
    let _e124 = swell_4;
    return ((_e121 * _e122) + _e124);
}

fn wb_add_surfaces(a_2: wb_Surface, b_2: wb_Surface) -> wb_Surface {
    var a_3: wb_Surface;
    var b_3: wb_Surface;
    a_3 = a_2;
    b_3 = b_2;
    let _e59 = a_3;
    let _e61 = b_3;
    let _e64 = a_3;
    let _e66 = b_3;
    let _e69 = a_3;
    let _e71 = b_3;
    let _e74 = wb_surface((_e59.slope + _e61.slope), (_e64.variance + _e66.variance), (_e69.foam + _e71.foam));
    return _e74;
}

fn wb_water_surface(at_11: wb_Sample, cutoff_9: f32) -> wb_Surface {
    var at_12: wb_Sample;
    var cutoff_10: f32;
    var scale_16: f32;
    var sum_4: wb_Surface;
    at_12 = at_11;
    cutoff_10 = cutoff_9;
    let _e61 = at_12;
    let _e63 = wb_exposure(_e61.rest);
    scale_16 = (water.wave_height * _e63);
    let _e71 = wb_surface(vec2<f32>(0f, 0f), 0f, 0f);
    sum_4 = _e71;
    let _e73 = wb_features();
    let _e78 = scale_16;
    if (((_e73 & 1i) != 0i) && (_e78 > 0f)) {
        {
            let _e82 = sum_4;
            let _e83 = at_12;
            let _e84 = scale_16;
            let _e85 = cutoff_10;
            let _e86 = wb_bands_surface(_e83, _e84, _e85);
            let _e87 = wb_add_surfaces(_e82, _e86);
            sum_4 = _e87;
        }
    }
    let _e88 = wb_features();
    let _e93 = scale_16;
    if (((_e88 & 2i) != 0i) && (_e93 > 0f)) {
        {
            let _e97 = sum_4;
            let _e98 = at_12;
            let _e99 = scale_16;
            let _e100 = wb_flipbook_surface(_e98, _e99);
            let _e101 = wb_add_surfaces(_e97, _e100);
            sum_4 = _e101;
        }
    }
    let _e102 = wb_is_body();
    if _e102 {
        {
            let _e103 = sum_4;
            let _e104 = at_12;
            let _e107 = wb_body_surface(_e104, water.wave_height);
            let _e108 = wb_add_surfaces(_e103, _e107);
            sum_4 = _e108;
        }
    }
    let _e109 = sum_4;
    return _e109;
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
        let _e68 = index_2;
        let _e69 = steps_1;
        if !((_e68 <= _e69)) {
            break;
        }
        {
            let _e75 = position_37;
            let _e76 = offset_5;
            let _e79 = spacing_5;
            let _e80 = wb_water_offset((_e75 - _e76.xz), _e79);
            offset_5 = _e80;
        }
        continuing {
            let _e72 = index_2;
            index_2 = (_e72 + 1i);
        }
    }
    let _e81 = offset_5;
    return _e81;
}

fn wb_water_level(position_38: vec2<f32>) -> f32 {
    var position_39: vec2<f32>;
    var level_1: f32;
    position_39 = position_38;
    level_1 = water.level;
    let _e60 = wb_is_body();
    if _e60 {
        {
            let _e61 = level_1;
            let _e62 = position_39;
            let _e63 = wb_to_node(_e62);
            let _e64 = wb_body_level(_e63);
            level_1 = (_e61 + _e64);
        }
    }
    let _e72 = level_1;
    return (water.origin.y + (water.origin.w * _e72));
}

fn wb_water_height(position_40: vec2<f32>) -> f32 {
    var position_41: vec2<f32>;
    position_41 = position_40;
    let _e57 = position_41;
    let _e58 = wb_water_level(_e57);
    let _e62 = position_41;
    let _e63 = wb_to_node(_e62);
    let _e66 = wb_offset_above(_e63, 0.2f, 3i);
    return (_e58 + (water.origin.w * _e66.y));
}

fn wb_water_contains(position_42: vec2<f32>, margin: f32) -> bool {
    var position_43: vec2<f32>;
    var margin_1: f32;
    var local_11: vec2<f32>;
    var beyond: vec2<f32>;
    position_43 = position_42;
    margin_1 = margin;
    let _e59 = position_43;
    let _e60 = wb_to_node(_e59);
    local_11 = _e60;
    let _e62 = local_11;
    beyond = (abs((_e62 - water.bounds.xy)) - water.bounds.zw);
    let _e73 = wb_is_bounded();
    let _e75 = beyond;
    let _e77 = beyond;
    let _e80 = margin_1;
    return (!(_e73) || (max(_e75.x, _e77.y) < _e80));
}

fn wb_is_land(position_44: vec2<f32>) -> bool {
    var position_45: vec2<f32>;
    position_45 = position_44;
    let _e57 = wb_is_body();
    if _e57 {
        {
            let _e58 = position_45;
            let _e59 = wb_to_node(_e58);
            let _e60 = wb_body_field(_e59);
            return (_e60.z < 0f);
        }
    }
    let _e64 = wb_is_coast();
    if _e64 {
        {
            let _e65 = position_45;
            let _e66 = wb_to_node(_e65);
            let _e67 = wb_coast_bed(_e66);
            return (_e67.x < -2.95f);
        }
    }
    return false;
}

fn wb_is_under_ocean(level_2: f32) -> bool {
    var level_3: f32;
    level_3 = level_2;
    let _e57 = wb_is_body();
    let _e61 = water.body[3];
    let _e72 = level_3;
    return (((_e57 && (_e61.w == 0f)) && (water.ocean.y > 0f)) && (_e72 < (water.ocean.x + 0.02f)));
}

fn wb_scatter(cell_5: vec2<f32>) -> vec3<f32> {
    var cell_6: vec2<f32>;
    var mixed: vec3<f32>;
    cell_6 = cell_5;
    let _e57 = cell_6;
    mixed = fract((_e57.xyx * vec3<f32>(0.1031f, 0.103f, 0.0973f)));
    let _e66 = mixed;
    let _e67 = mixed;
    let _e68 = mixed;
    mixed = (_e66 + vec3(dot(_e67, (_e68.yxz + vec3(33.33f)))));
    let _e76 = mixed;
    let _e78 = mixed;
    let _e81 = mixed;
    return fract(((_e76.xxy + _e78.yzz) * _e81.zyx));
}

fn wb_spray(vertex: vec3<f32>, middle: vec2<f32>, inside_2: ptr<function, vec3<f32>>) -> vec4<f32> {
    var vertex_1: vec3<f32>;
    var middle_1: vec2<f32>;
    var LIFE: f32 = 1.2f;
    var cell_size: f32;
    var cell_7: vec2<f32>;
    var chance: vec3<f32>;
    var life: f32;
    var rest_12: vec2<f32>;
    var bed_7: vec4<f32>;
    var swell_5: wb_Swell;
    var wavelength: f32;
    var behind_1: f32;
    var on_crest: f32;
    var thrown: f32;
    var angle_3: f32;
    var seed: vec2<f32>;
    var rise: f32;
    var local_12: f32;
    vertex_1 = vertex;
    middle_1 = middle;
    let _e66 = water.body[2];
    cell_size = (0.16f / _e66.x);
    let _e70 = middle_1;
    let _e71 = cell_size;
    let _e75 = vertex_1;
    cell_7 = (floor((_e70 / vec2(_e71))) + _e75.xz);
    let _e79 = cell_7;
    let _e80 = wb_scatter(_e79);
    chance = _e80;
    let _e84 = LIFE;
    let _e86 = chance;
    life = fract(((water.time / _e84) + _e86.z));
    let _e91 = cell_7;
    let _e92 = chance;
    let _e95 = cell_size;
    rest_12 = ((_e91 + _e92.xy) * _e95);
    let _e98 = rest_12;
    let _e99 = wb_coast_bed(_e98);
    bed_7 = _e99;
    let _e101 = rest_12;
    let _e102 = bed_7;
    let _e104 = wb_coast_swell(_e101, _e102, 0f);
    swell_5 = _e104;
    let _e110 = water.body[2];
    let _e112 = bed_7;
    let _e123 = water.body[2];
    wavelength = ((6.2831855f * sqrt(clamp((_e110.x * _e112.x), 0.03f, 1f))) / _e123.x);
    let _e127 = swell_5;
    let _e135 = life;
    behind_1 = ((fract((_e127.age + 0.5f)) - 0.5f) - (0.04f * _e135));
    let _e139 = rest_12;
    let _e140 = swell_5;
    let _e142 = behind_1;
    let _e144 = wavelength;
    rest_12 = (_e139 + ((_e140.heading * _e142) * _e144));
    let _e147 = rest_12;
    let _e148 = wb_coast_bed(_e147);
    bed_7 = _e148;
    let _e149 = rest_12;
    let _e150 = bed_7;
    let _e152 = wb_coast_swell(_e149, _e150, 0f);
    swell_5 = _e152;
    let _e156 = swell_5;
    let _e164 = life;
    on_crest = (1f - smoothstep(0.05f, 0.12f, abs(((fract((_e156.age + 0.5f)) - 0.5f) - (0.04f * _e164)))));
    let _e171 = swell_5;
    let _e173 = swell_5;
    let _e180 = swell_5;
    let _e182 = bed_7;
    thrown = ((_e171.breaking * _e173.height) * (1f - (0.75f * smoothstep(0.9f, 1.6f, (_e180.unbroken / max(_e182.x, 0.01f))))));
    let _e192 = on_crest;
    let _e193 = thrown;
    let _e195 = bed_7;
    let _e198 = swell_5;
    let _e206 = vertex_1;
    let _e209 = vertex_1;
    thrown = ((_e192 * max(_e193, ((0.7f * _e195.w) * _e198.unbroken))) * (1f - smoothstep(24f, 31f, max(abs(_e206.x), abs(_e209.z)))));
    let _e217 = vertex_1;
    angle_3 = (2.0943952f * _e217.y);
    let _e223 = chance;
    seed = ((8f * floor((16f * _e223.xy))) + vec2(4f));
    let _e232 = seed;
    let _e235 = angle_3;
    let _e241 = life;
    let _e245 = life;
    let _e249 = seed;
    let _e252 = angle_3;
    (*inside_2) = vec3<f32>((_e232.x + (2f * cos(_e235))), (20000f + ((1f - _e241) * smoothstep(0f, 0.15f, _e245))), (_e249.y + (2f * sin(_e252))));
    let _e257 = thrown;
    let _e260 = chance;
    let _e265 = life;
    let _e268 = life;
    rise = (((_e257 * (0.3f + (1.9f * _e260.x))) * _e265) * (1f - _e268));
    let _e272 = rest_12;
    let _e274 = swell_5;
    let _e280 = swell_5;
    let _e284 = rise;
    let _e286 = rest_12;
    let _e288 = swell_5;
    let _e292 = thrown;
    if (_e292 > 0.2f) {
        let _e295 = thrown;
        let _e298 = life;
        local_12 = (_e295 * (0.45f + (0.5f * _e298)));
    } else {
        local_12 = 0f;
    }
    let _e304 = local_12;
    return vec4<f32>((_e272.x + _e274.offset.x), ((water.level + _e280.offset.y) + _e284), (_e286.y + _e288.offset.z), _e304);
}

fn wb_is_drop(inside_3: vec3<f32>) -> bool {
    var inside_4: vec3<f32>;
    var DROPS_ACROSS: f32 = 17f;
    var from_middle: vec2<f32>;
    var chance_1: vec3<f32>;
    var density: f32;
    inside_4 = inside_3;
    let _e60 = inside_4;
    from_middle = ((8f * fract((_e60.xz / vec2(8f)))) - vec2(4f));
    let _e71 = DROPS_ACROSS;
    let _e72 = inside_4;
    let _e76 = wb_scatter(floor((_e71 * _e72.xz)));
    chance_1 = _e76;
    let _e78 = inside_4;
    let _e83 = from_middle;
    density = ((_e78.y - 20000f) * pow(max((1f - length(_e83)), 0f), 1.5f));
    let _e92 = chance_1;
    let _e95 = density;
    let _e98 = DROPS_ACROSS;
    let _e99 = inside_4;
    let _e107 = chance_1;
    let _e114 = density;
    return ((_e92.z < (1.6f * _e95)) && (length(((fract((_e98 * _e99.xz)) - vec2(0.3f)) - (0.4f * _e107.xy))) < (0.14f + (0.3f * _e114))));
}

fn wb_ring_position(vertex_2: vec3<f32>, middle_2: vec2<f32>) -> vec3<f32> {
    var vertex_3: vec3<f32>;
    var middle_3: vec2<f32>;
    var cell_8: f32;
    var cells: vec2<f32>;
    var away: vec2<f32>;
    var morph: f32;
    var rest_13: vec2<f32>;
    var local_13: vec2<f32>;
    vertex_3 = vertex_2;
    middle_3 = middle_2;
    let _e63 = vertex_3;
    cell_8 = (water.grid.x * f32((1i << u32(i32((_e63.y + 0.5f))))));
    let _e73 = middle_3;
    let _e74 = cell_8;
    let _e78 = vertex_3;
    cells = (floor((_e73 / vec2(_e74))) + _e78.xz);
    let _e82 = cells;
    let _e83 = middle_3;
    let _e84 = cell_8;
    away = abs((_e82 - (_e83 / vec2(_e84))));
    let _e100 = away;
    let _e102 = away;
    morph = smoothstep((0.62f * water.grid.y), (water.grid.y - 1.5f), max(_e100.x, _e102.y));
    let _e107 = cells;
    let _e108 = morph;
    let _e112 = cells;
    let _e117 = cell_8;
    rest_13 = ((_e107 - ((_e108 * 2f) * fract((0.5f * _e112)))) * _e117);
    let _e120 = wb_is_bounded();
    if _e120 {
        let _e121 = rest_13;
        local_13 = clamp(_e121, (water.bounds.xy - water.bounds.zw), (water.bounds.xy + water.bounds.zw));
    } else {
        let _e137 = rest_13;
        local_13 = _e137;
    }
    let _e139 = local_13;
    let _e141 = morph;
    let _e143 = cell_8;
    return vec3<f32>(_e139.x, _e139.y, ((1f + _e141) * _e143));
}

fn wb_ring_middle(camera_8: vec3<f32>, axis: vec3<f32>) -> vec2<f32> {
    var camera_9: vec3<f32>;
    var axis_1: vec3<f32>;
    var local_14: f32;
    var ahead: f32;
    camera_9 = camera_8;
    axis_1 = axis;
    let _e59 = axis_1;
    if (abs(_e59.y) > 0.01f) {
        let _e74 = camera_9;
        let _e77 = axis_1;
        local_14 = (((water.origin.y + (water.origin.w * water.level)) - _e74.y) / _e77.y);
    } else {
        local_14 = 0f;
    }
    let _e82 = local_14;
    ahead = _e82;
    let _e84 = camera_9;
    let _e86 = ahead;
    let _e87 = axis_1;
    return (_e84.xz + (_e86 * _e87.xz));
}

fn wb_with_film(rest_14: vec2<f32>, offset_6: vec3<f32>, spacing_6: f32) -> vec3<f32> {
    var rest_15: vec2<f32>;
    var offset_7: vec3<f32>;
    var spacing_7: f32;
    var bed_8: vec4<f32>;
    var local_15: vec3<f32>;
    rest_15 = rest_14;
    offset_7 = offset_6;
    spacing_7 = spacing_6;
    let _e61 = wb_is_coast();
    if !(_e61) {
        {
            let _e63 = offset_7;
            return _e63;
        }
    }
    let _e64 = rest_15;
    let _e65 = wb_coast_bed(_e64);
    bed_8 = _e65;
    let _e67 = bed_8;
    let _e70 = spacing_7;
    if (_e67.x > (2f + _e70)) {
        let _e73 = offset_7;
        local_15 = _e73;
    } else {
        let _e74 = offset_7;
        let _e76 = offset_7;
        let _e78 = bed_8;
        let _e79 = rest_15;
        let _e80 = bed_8;
        let _e81 = spacing_7;
        let _e82 = wb_coast_swell(_e79, _e80, _e81);
        let _e83 = spacing_7;
        let _e84 = wb_film_height(_e78, _e82, _e83);
        let _e86 = offset_7;
        local_15 = vec3<f32>(_e74.x, max(_e76.y, _e84), _e86.z);
    }
    let _e90 = local_15;
    return _e90;
}

fn wb_vertex(position_46: vec3<f32>, camera_10: vec3<f32>, axis_2: vec3<f32>) -> wb_Vertex {
    var position_47: vec3<f32>;
    var camera_11: vec3<f32>;
    var axis_3: vec3<f32>;
    var vertex_4: wb_Vertex;
    var inside_5: vec3<f32>;
    var cloud: vec4<f32>;
    var local_16: vec3<f32>;
    var ahead_1: vec3<f32>;
    var right: vec3<f32>;
    var rest_16: vec3<f32>;
    var spacing_8: f32;
    var ring: vec3<f32>;
    position_47 = position_46;
    camera_11 = camera_10;
    axis_3 = axis_2;
    let _e62 = wb_is_coast();
    let _e63 = position_47;
    if (_e62 && (_e63.y < -0.5f)) {
        {
            let _e70 = position_47;
            let _e71 = camera_11;
            let _e72 = axis_3;
            let _e73 = wb_ring_middle(_e71, _e72);
            let _e74 = wb_to_node(_e73);
            let _e77 = wb_spray(_e70, _e74, (&inside_5));
            cloud = _e77;
            let _e79 = cloud;
            let _e83 = camera_11;
            let _e85 = camera_11;
            let _e87 = wb_water_height(_e85.xz);
            if ((_e79.w > 0f) && (_e83.y < _e87)) {
                {
                    cloud.w = 0f;
                }
            }
            let _e93 = inside_5;
            vertex_4.at_rest = _e93;
            let _e98 = camera_11;
            let _e100 = cloud;
            let _e102 = wb_vector_to_world(_e100.xyz);
            vertex_4.place = ((water.origin.xyz - _e98) + _e102);
            let _e104 = axis_3;
            let _e105 = axis_3;
            if (dot(_e104, _e105) > 0f) {
                let _e109 = axis_3;
                local_16 = _e109;
            } else {
                let _e110 = vertex_4;
                local_16 = normalize(_e110.place);
            }
            let _e114 = local_16;
            ahead_1 = _e114;
            let _e116 = ahead_1;
            right = normalize(cross(_e116, vec3<f32>(0.001f, 1f, 0f)));
            let _e125 = vertex_4;
            let _e132 = cloud;
            let _e136 = position_47;
            let _e140 = right;
            let _e143 = position_47;
            let _e147 = right;
            let _e148 = ahead_1;
            vertex_4.place = (_e125.place + (((2f * water.origin.w) * _e132.w) * ((cos((2.0943952f * _e136.y)) * _e140) + (sin((2.0943952f * _e143.y)) * cross(_e147, _e148)))));
            let _e154 = vertex_4;
            return _e154;
        }
    }
    let _e164 = position_47;
    rest_16 = (vec3<f32>(water.bounds.x, water.level, water.bounds.y) + _e164);
    spacing_8 = water.grid.x;
    if (water.grid.y > 0f) {
        {
            let _e176 = position_47;
            let _e177 = camera_11;
            let _e178 = axis_3;
            let _e179 = wb_ring_middle(_e177, _e178);
            let _e180 = wb_to_node(_e179);
            let _e181 = wb_ring_position(_e176, _e180);
            ring = _e181;
            let _e183 = ring;
            let _e187 = ring;
            rest_16 = vec3<f32>(_e183.x, water.level, _e187.y);
            let _e190 = ring;
            spacing_8 = _e190.z;
        }
    }
    let _e196 = camera_11;
    let _e198 = rest_16;
    let _e199 = wb_vector_to_world(_e198);
    vertex_4.at_rest = ((water.origin.xyz - _e196) + _e199);
    let _e202 = vertex_4;
    let _e204 = rest_16;
    let _e206 = rest_16;
    let _e208 = spacing_8;
    let _e209 = wb_water_offset(_e206.xz, _e208);
    let _e210 = spacing_8;
    let _e211 = wb_with_film(_e204.xz, _e209, _e210);
    let _e212 = wb_vector_to_world(_e211);
    vertex_4.place = (_e202.at_rest + _e212);
    let _e214 = vertex_4;
    return _e214;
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
    let _e61 = eye_1;
    let _e63 = far_1;
    let _e64 = eye_1;
    gap = (_e61.z - (_e63 * _e64.w));
    let _e70 = gap;
    let _e74 = far_1;
    let _e77 = clip_1;
    least = max((0.02f * abs(_e70)), ((0.0000005f * abs(_e74)) * _e77.w));
    let _e82 = wb_is_bounded();
    let _e83 = clip_1;
    let _e88 = gap;
    let _e90 = clip_1;
    let _e92 = far_1;
    let _e93 = clip_1;
    let _e98 = least;
    if ((_e82 || (_e83.w <= 0f)) || ((sign(_e88) * (_e90.z - (_e92 * _e93.w))) > _e98)) {
        {
            let _e101 = clip_1;
            return _e101;
        }
    }
    let _e102 = clip_1;
    let _e103 = _e102.xy;
    let _e104 = far_1;
    let _e105 = clip_1;
    let _e108 = gap;
    let _e110 = least;
    let _e113 = clip_1;
    return vec4<f32>(_e103.x, _e103.y, ((_e104 * _e105.w) + (sign(_e108) * _e110)), _e113.w);
}

fn wb_is_cut_out(rest_17: vec3<f32>) -> bool {
    var rest_18: vec3<f32>;
    rest_18 = rest_17;
    let _e57 = rest_18;
    let _e59 = wb_is_under_ocean(_e57.y);
    let _e65 = rest_18;
    let _e67 = wb_is_land(_e65.xz);
    return (_e59 || ((water.grid.y > 0f) && _e67));
}

fn wb_floor_behind(camera_12: vec3<f32>, place_7: vec3<f32>, ray: vec3<f32>) -> vec3<f32> {
    var camera_13: vec3<f32>;
    var place_8: vec3<f32>;
    var ray_1: vec3<f32>;
    var bed_9: f32;
    var local_17: f32;
    camera_13 = camera_12;
    place_8 = place_7;
    ray_1 = ray;
    let _e61 = wb_is_coast();
    if _e61 {
        {
            let _e70 = camera_13;
            let _e72 = place_8;
            let _e75 = wb_to_node((_e70.xz + _e72.xz));
            let _e76 = wb_coast_bed(_e75);
            bed_9 = (water.origin.y + (water.origin.w * (water.level - _e76.x)));
            let _e82 = place_8;
            let _e83 = ray_1;
            let _e84 = camera_13;
            let _e86 = place_8;
            let _e89 = bed_9;
            let _e94 = ray_1;
            return (_e82 + ((_e83 * max(((_e84.y + _e86.y) - _e89), 0.001f)) / vec3(max(abs(_e94.y), 0.01f))));
        }
    }
    let _e102 = place_8;
    let _e103 = ray_1;
    let _e104 = wb_is_bounded();
    if _e104 {
        local_17 = (water.origin.w * water.depth);
    } else {
        local_17 = 1000f;
    }
    let _e113 = local_17;
    let _e115 = ray_1;
    return (_e102 + ((_e103 * _e113) / vec3(max(abs(_e115.y), 0.01f))));
}

fn wb_sun_share(strength_4: f32, to_sun_6: vec3<f32>) -> f32 {
    var strength_5: f32;
    var to_sun_7: vec3<f32>;
    var direct: f32;
    strength_5 = strength_4;
    to_sun_7 = to_sun_6;
    let _e59 = strength_5;
    let _e60 = to_sun_7;
    direct = (_e59 * max(_e60.y, 0f));
    let _e66 = direct;
    let _e67 = direct;
    return (_e66 / (_e67 + 0.25f));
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
    let _e59 = wb_features();
    if ((_e59 & 16i) != 0i) {
        {
            let _e64 = footprint_21;
            let _e65 = wb_tile_gradients(_e64);
            gradients_31 = _e65;
            let _e68 = place_10;
            let _e74 = gradients_31;
            let _e75 = wb_play_map(6i, (_e68 - water.scroll), water.time, _e74);
            first_9 = _e75;
            let _e78 = place_10;
            let _e82 = wb_rotate(_e78, vec2<f32>(0.5f, 0.38f));
            let _e91 = gradients_31;
            let _e93 = wb_play_map(6i, (_e82 - (2f * water.scroll)), water.time, (0.63f * _e91));
            second_6 = _e93;
            let _e95 = first_9;
            let _e96 = first_9;
            let _e97 = second_6;
            let _e102 = wb_caustics_blend(_e95, mix(_e96, _e97, vec3(0.7f)), 1f);
            return _e102;
        }
    }
    let _e103 = wb_features();
    if !(((_e103 & 1i) != 0i)) {
        {
            return vec3<f32>(1f, 1f, 1f);
        }
    }
    let _e117 = water.bands[water.caustics_band];
    band_9 = _e117;
    let _e123 = water.band_states[water.caustics_band];
    state_4 = _e123;
    let _e125 = place_10;
    let _e126 = band_9;
    let _e127 = state_4;
    let _e128 = wb_band_uv(_e125, _e126, _e127);
    uv_41 = _e128;
    let _e131 = uv_41;
    let _e134 = band_9;
    let _e135 = footprint_21;
    let _e136 = wb_band_gradients(_e134, _e135);
    let _e137 = wb_read_map(1i, _e131, water.caustics_band, _e136);
    slope_7 = _e137;
    let _e140 = slope_7;
    let _e142 = state_4;
    let _e145 = slope_7;
    let _e147 = state_4;
    let _e152 = band_9;
    bend = ((0.012f * ((_e140.xy * _e142.z) + (_e145.zw * _e147.w))) / vec2(sqrt((_e152.z + 0.000000000001f))));
    let _e160 = uv_41;
    let _e163 = band_9;
    drifted = (_e160 * max(round((1f / (5f * _e163.x))), 1f));
    let _e177 = footprint_21;
    blur_4 = (vec4<f32>(0.2f, 0f, 0f, 0.2f) * max(_e177, 0.02f));
    let _e183 = drifted;
    let _e184 = bend;
    let _e187 = blur_4;
    let _e188 = wb_read_map(7i, (_e183 + _e184), 0i, _e187);
    first_10 = _e188.x;
    let _e192 = place_10;
    let _e197 = bend;
    let _e200 = blur_4;
    let _e201 = wb_read_map(7i, ((_e192.yx / vec2(3.7f)) - _e197), 0i, _e200);
    second_7 = _e201.x;
    let _e210 = first_10;
    let _e217 = second_7;
    let _e226 = footprint_21;
    return (vec3<f32>(1f, 1f, 1f) * mix(((0.55f + (2.2f * pow(abs(_e210), 6f))) + (1.3f * pow(abs(_e217), 6f))), 1f, smoothstep(0.08f, 0.35f, _e226)));
}

fn wb_caustics_at_depth(depth_3: f32, position_48: vec3<f32>, normal_10: vec3<f32>, footprint_22: f32, strength_6: f32) -> vec3<f32> {
    var depth_4: f32;
    var position_49: vec3<f32>;
    var normal_11: vec3<f32>;
    var footprint_23: f32;
    var strength_7: f32;
    var slant: vec2<f32>;
    var facing_1: f32;
    var light: vec3<f32>;
    var contrast: f32;
    depth_4 = depth_3;
    position_49 = position_48;
    normal_11 = normal_10;
    footprint_23 = footprint_22;
    strength_7 = strength_6;
    let _e65 = strength_7;
    let _e66 = wb_sun();
    let _e71 = depth_4;
    let _e75 = position_49;
    let _e78 = wb_water_contains(_e75.xz, 0.3f);
    if ((((_e65 * _e66.w) <= 0f) || (_e71 <= 0f)) || !(_e78)) {
        {
            return vec3<f32>(1f, 1f, 1f);
        }
    }
    let _e85 = wb_sun();
    let _e87 = wb_caustics_slant(_e85.xyz);
    slant = _e87;
    let _e94 = normal_11;
    let _e95 = slant;
    let _e98 = slant;
    facing_1 = mix(0.3f, 1f, smoothstep(-0.05f, 0.35f, dot(_e94, normalize(vec3<f32>(_e95.x, 1f, _e98.y)))));
    let _e106 = position_49;
    let _e108 = slant;
    let _e109 = depth_4;
    let _e112 = wb_to_node((_e106.xz + (_e108 * _e109)));
    let _e113 = footprint_23;
    let _e115 = depth_4;
    let _e118 = wb_caustics_pattern(_e112, (_e113 + (0.004f * _e115)));
    light = _e118;
    let _e120 = strength_7;
    let _e121 = wb_sun();
    let _e124 = facing_1;
    let _e126 = depth_4;
    let _e127 = wb_caustics_onset(_e126);
    let _e131 = depth_4;
    contrast = (((((_e120 * _e121.w) * _e124) * _e127) * exp((-0.1f * _e131))) * min(water.wave_height, 1f));
    let _e142 = contrast;
    let _e143 = light;
    return max((vec3(1f) + (_e142 * (_e143 - vec3(1f)))), vec3<f32>(0f, 0f, 0f));
}

fn wb_water_caustics(position_50: vec3<f32>, normal_12: vec3<f32>, footprint_24: f32, strength_8: f32) -> vec3<f32> {
    var position_51: vec3<f32>;
    var normal_13: vec3<f32>;
    var footprint_25: f32;
    var strength_9: f32;
    position_51 = position_50;
    normal_13 = normal_12;
    footprint_25 = footprint_24;
    strength_9 = strength_8;
    let _e63 = position_51;
    let _e65 = wb_water_level(_e63.xz);
    let _e66 = position_51;
    let _e69 = position_51;
    let _e70 = normal_13;
    let _e71 = footprint_25;
    let _e72 = strength_9;
    let _e73 = wb_caustics_at_depth((_e65 - _e66.y), _e69, _e70, _e71, _e72);
    return _e73;
}

fn wb_medium_under(surface_1: vec3<f32>) -> wb_Medium {
    var surface_2: vec3<f32>;
    var own: vec4<f32> = vec4<f32>(1f, 1f, 1f, 1f);
    var medium_1: wb_Medium;
    var local_18: vec3<f32>;
    surface_2 = surface_1;
    let _e63 = wb_is_body();
    if _e63 {
        {
            let _e64 = surface_2;
            let _e66 = wb_to_node(_e64.xz);
            let _e67 = wb_body_medium(_e66);
            own = _e67;
        }
    }
    let _e70 = wb_features();
    let _e75 = wb_is_body();
    if (((_e70 & 64i) != 0i) && _e75) {
        let _e77 = own;
        local_18 = _e77.xyz;
    } else {
        let _e82 = water.controls[0];
        let _e84 = own;
        local_18 = (_e82.xyz * _e84.xyz);
    }
    let _e88 = local_18;
    medium_1.color = _e88;
    let _e93 = water.controls[1];
    let _e95 = own;
    medium_1.clarity = (_e93.x * _e95.w);
    let _e99 = surface_2;
    medium_1.level = _e99.y;
    let _e101 = medium_1;
    return _e101;
}

fn wb_water_transmittance(medium_2: wb_Medium, metres_2: f32) -> vec3<f32> {
    var medium_3: wb_Medium;
    var metres_3: f32;
    var optical_depth_2: f32;
    var local_19: f32;
    var left_2: vec3<f32>;
    medium_3 = medium_2;
    metres_3 = metres_2;
    let _e60 = metres_3;
    let _e62 = medium_3;
    optical_depth_2 = ((2.2f * _e60) / _e62.clarity);
    let _e69 = water.controls[6];
    if (_e69.x > 0.5f) {
        {
            let _e73 = optical_depth_2;
            if (_e73 > 2f) {
                local_19 = 50f;
            } else {
                let _e78 = optical_depth_2;
                local_19 = (0.25f + (floor((_e78 * 2f)) * 0.6f));
            }
            let _e86 = local_19;
            optical_depth_2 = _e86;
        }
    }
    let _e87 = medium_3;
    let _e89 = optical_depth_2;
    let _e90 = wb_transmittance(_e87.color, _e89);
    left_2 = _e90;
    let _e92 = left_2;
    let _e93 = left_2;
    let _e95 = left_2;
    let _e97 = left_2;
    let _e100 = left_2;
    let _e110 = optical_depth_2;
    return (((_e92 * _e93) / vec3(max(max(_e95.x, _e97.y), max(_e100.z, 0.000001f)))) * (1f - smoothstep(2f, 5f, _e110)));
}

fn wb_fog_albedo(medium_4: wb_Medium, depth_5: f32, direction_2: vec3<f32>) -> vec3<f32> {
    var medium_5: wb_Medium;
    var depth_6: f32;
    var direction_3: vec3<f32>;
    var reached: f32;
    medium_5 = medium_4;
    depth_6 = depth_5;
    direction_3 = direction_2;
    let _e61 = depth_6;
    let _e65 = medium_5;
    let _e68 = direction_3;
    reached = (max(_e61, 0f) - ((0.4f * _e65.clarity) * min(_e68.y, 0f)));
    let _e75 = medium_5;
    let _e77 = medium_5;
    let _e79 = reached;
    let _e80 = medium_5;
    let _e83 = wb_transmittance(_e77.color, (_e79 / _e80.clarity));
    let _e87 = direction_3;
    return ((_e75.color * _e83) * (1.15f + (0.9f * max(_e87.y, 0f))));
}

fn wb_unfogged_light(camera_14: wb_Camera, uv_42: vec2<f32>, place_11: vec3<f32>) -> vec3<f32> {
    var camera_15: wb_Camera;
    var uv_43: vec2<f32>;
    var place_12: vec3<f32>;
    var fog: vec4<f32>;
    camera_15 = camera_14;
    uv_43 = uv_42;
    place_12 = place_11;
    let _e61 = camera_15;
    let _e62 = place_12;
    let _e63 = wb_air(_e61, _e62);
    fog = _e63;
    let _e65 = camera_15;
    let _e66 = uv_43;
    let _e67 = wb_scene_light(_e65, _e66);
    let _e68 = fog;
    let _e76 = fog;
    return (max((_e67 - _e68.xyz), vec3<f32>(0f, 0f, 0f)) / vec3(max(_e76.w, 0.02f)));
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
    let _e63 = medium_7;
    let _e65 = camera_17;
    let _e69 = place_14;
    depth_7 = max(((_e63.level - _e65.position.y) - _e69.y), 0f);
    let _e75 = camera_17;
    let _e76 = uv_45;
    let _e77 = place_14;
    let _e78 = wb_unfogged_light(_e75, _e76, _e77);
    let _e79 = medium_7;
    let _e82 = depth_7;
    let _e84 = medium_7;
    let _e87 = wb_transmittance(_e79.color, ((1.5f * _e82) / _e84.clarity));
    return (_e78 * _e87);
}

fn wb_submerged_caustics(medium_8: wb_Medium, position_52: vec3<f32>, across_3: vec3<f32>, down_3: vec3<f32>, to_eye_6: vec3<f32>) -> vec3<f32> {
    var medium_9: wb_Medium;
    var position_53: vec3<f32>;
    var across_4: vec3<f32>;
    var down_4: vec3<f32>;
    var to_eye_7: vec3<f32>;
    var normal_14: vec3<f32>;
    var footprint_26: f32;
    var pattern: vec3<f32>;
    var local_20: vec3<f32>;
    medium_9 = medium_8;
    position_53 = position_52;
    across_4 = across_3;
    down_4 = down_3;
    to_eye_7 = to_eye_6;
    let _e65 = down_4;
    let _e66 = across_4;
    normal_14 = normalize((cross(_e65, _e66) + vec3(0.000000000001f)));
    let _e73 = across_4;
    let _e75 = down_4;
    footprint_26 = min(length(_e73), length(_e75));
    let _e79 = medium_9;
    let _e81 = position_53;
    let _e84 = position_53;
    let _e85 = normal_14;
    let _e86 = to_eye_7;
    let _e88 = normal_14;
    let _e90 = footprint_26;
    let _e94 = water.controls[3];
    let _e96 = wb_caustics_at_depth((_e79.level - _e81.y), _e84, faceForward(_e85, -(_e86), _e88), _e90, _e94.x);
    pattern = _e96;
    let _e101 = water.controls[6];
    if (_e101.x > 0.5f) {
        let _e110 = pattern;
        local_20 = (vec3<f32>(0.45f, 0.45f, 0.45f) * step(1.35f, _e110.y));
    } else {
        let _e114 = pattern;
        local_20 = (_e114 - vec3(1f));
    }
    let _e119 = local_20;
    return _e119;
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
    var local_21: vec2<f32>;
    var local_22: f32;
    var beside: vec2<f32>;
    var seen: vec3<f32>;
    camera_19 = camera_18;
    uv_47 = uv_46;
    at_rest_1 = at_rest;
    place_16 = place_15;
    to_eye_9 = to_eye_8;
    is_front_1 = is_front;
    let _e69 = uv_47;
    inputs.uv = _e69;
    let _e71 = at_rest_1;
    inputs.at_rest = _e71;
    let _e73 = place_16;
    inputs.place = _e73;
    let _e75 = camera_19;
    let _e76 = uv_47;
    let _e77 = wb_scene_place(_e75, _e76);
    inputs.scene = _e77;
    let _e79 = at_rest_1;
    let _e80 = dpdx(_e79);
    inputs.across = _e80;
    let _e82 = at_rest_1;
    let _e83 = dpdy(_e82);
    inputs.down = _e83;
    let _e85 = inputs;
    let _e87 = dpdx(_e85.scene);
    inputs.scene_across = _e87;
    let _e89 = inputs;
    let _e91 = dpdy(_e89.scene);
    inputs.scene_down = _e91;
    let _e93 = uv_47;
    let _e95 = dpdx(_e93.x);
    let _e96 = uv_47;
    let _e98 = dpdy(_e96.y);
    stride_4 = (2f * vec2<f32>(_e95, _e98));
    let _e102 = uv_47;
    farthest_uv = _e102;
    let _e104 = inputs;
    farthest = _e104.scene;
    let _e107 = farthest;
    let _e108 = place_16;
    let _e110 = to_eye_9;
    is_at_edge = (dot((_e107 - _e108), _e110) > 0f);
    loop {
        let _e117 = index_3;
        if !((_e117 < 4i)) {
            break;
        }
        {
            let _e124 = uv_47;
            let _e125 = stride_4;
            let _e126 = index_3;
            if (_e126 < 2i) {
                local_21 = vec2<f32>(1f, 0f);
            } else {
                local_21 = vec2<f32>(0f, 1f);
            }
            let _e136 = local_21;
            let _e138 = index_3;
            let _e141 = index_3;
            if ((_e138 == 0i) || (_e141 == 2i)) {
                local_22 = 1f;
            } else {
                local_22 = -1f;
            }
            let _e149 = local_22;
            beside = (_e124 + ((_e125 * _e136) * _e149));
            let _e153 = camera_19;
            let _e154 = beside;
            let _e155 = wb_scene_place(_e153, _e154);
            seen = _e155;
            let _e157 = is_at_edge;
            let _e158 = seen;
            let _e159 = place_16;
            let _e161 = to_eye_9;
            let _e165 = seen;
            let _e167 = place_16;
            let _e170 = to_eye_9;
            is_at_edge = (_e157 || ((dot((_e158 - _e159), _e161) > 0f) && (((_e165.y - _e167.y) * _e170.y) > 0f)));
            let _e177 = seen;
            let _e178 = farthest;
            let _e180 = to_eye_9;
            if (dot((_e177 - _e178), _e180) < 0f) {
                {
                    let _e184 = beside;
                    farthest_uv = _e184;
                    let _e185 = seen;
                    farthest = _e185;
                }
            }
        }
        continuing {
            let _e121 = index_3;
            index_3 = (_e121 + 1i);
        }
    }
    let _e186 = is_at_edge;
    if _e186 {
        {
            let _e188 = farthest_uv;
            inputs.uv = _e188;
            let _e190 = farthest;
            inputs.scene = _e190;
        }
    }
    let _e192 = to_eye_9;
    inputs.to_eye = _e192;
    let _e194 = is_front_1;
    inputs.is_front = _e194;
    let _e195 = inputs;
    return _e195;
}

fn wb_surf(camera_20: wb_Camera, inputs_1: wb_Fragment, at_13: wb_Sample) -> wb_Surf {
    var camera_21: wb_Camera;
    var inputs_2: wb_Fragment;
    var at_14: wb_Sample;
    var FAR_VARIANCE: f32 = 0.002f;
    var BROKEN_VARIANCE: f32 = 0.01f;
    var surf: wb_Surf;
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
    camera_21 = camera_20;
    inputs_2 = inputs_1;
    at_14 = at_13;
    let _e72 = wb_surface(vec2<f32>(0f, 0f), 0f, 0f);
    surf.surface = _e72;
    surf.cutoff = 0f;
    surf.carried = vec2<f32>(0f, 0f);
    let _e80 = inputs_2;
    surf.place = _e80.place;
    surf.ground = vec4<f32>(1f, 0f, 1f, 1f);
    let _e88 = wb_is_coast();
    if !(_e88) {
        {
            let _e90 = surf;
            return _e90;
        }
    }
    let _e91 = at_14;
    let _e93 = wb_coast_bed(_e91.rest);
    bed_10 = _e93;
    let _e95 = at_14;
    let _e97 = bed_10;
    let _e98 = at_14;
    let _e100 = wb_coast_swell(_e95.rest, _e97, _e98.footprint);
    swell_6 = _e100;
    let _e103 = bed_10;
    surf.cutoff = _e103.y;
    let _e107 = swell_6;
    let _e110 = swell_6;
    let _e113 = swell_6;
    surf.carried = (((6f * _e107.unbroken) * _e110.swash) * _e113.heading);
    let _e119 = bed_10;
    let _e121 = swell_6;
    film = (1f - smoothstep(0.15f, 0.5f, (_e119.x + _e121.offset.y)));
    let _e128 = inputs_2;
    let _e131 = inputs_2;
    let _e137 = swell_6;
    let _e142 = film;
    level_4 = mix(_e128.place.y, (_e131.at_rest.y + (water.origin.w * _e137.offset.y)), _e142);
    let _e145 = inputs_2;
    let _e148 = inputs_2;
    ground = ((_e145.scene.y - _e148.at_rest.y) / water.origin.w);
    let _e160 = level_4;
    let _e161 = inputs_2;
    let _e166 = film;
    covered = mix(1f, smoothstep(0f, 0.012f, (_e160 - _e161.scene.y)), _e166);
    let _e169 = inputs_2;
    if _e169.is_front {
        {
            let _e172 = surf;
            let _e174 = inputs_2;
            let _e176 = inputs_2;
            let _e179 = level_4;
            let _e181 = inputs_2;
            let _e189 = inputs_2;
            let _e191 = inputs_2;
            surf.place = (_e172.place - (_e174.to_eye * clamp(((_e176.place.y - _e179) / max(_e181.to_eye.y, 0.02f)), 0f, (0.999f * distance(_e189.scene, _e191.place)))));
        }
    }
    let _e200 = swell_6;
    let _e203 = swell_6;
    let _e207 = ground;
    let _e214 = ground;
    let _e217 = bed_10;
    wet = (((1f - smoothstep((0.7f * _e200.wet_line), (_e203.wet_line + 0.03f), _e207)) * smoothstep(-1.2f, -0.1f, _e214)) * step(_e217.x, 2f));
    let _e223 = wet;
    let _e227 = ground;
    let _e228 = swell_6;
    let _e241 = swell_6;
    gloss = ((_e223 * (1f - smoothstep(0.1f, 0.3f, (_e227 / (_e228.unbroken + 0.05f))))) * (1f - (0.5f * smoothstep(0.4f, 1f, (1f - _e241.swash)))));
    let _e249 = camera_21;
    let _e252 = inputs_2;
    let _e256 = wb_to_node((_e249.position.xz + _e252.scene.xz));
    behind_2 = _e256;
    let _e261 = ground;
    let _e262 = behind_2;
    let _e263 = wb_coast_bed(_e262);
    is_bed = (1f - smoothstep(1f, 2f, abs((_e261 + _e263.x))));
    let _e271 = covered;
    let _e272 = wet;
    let _e274 = wet;
    let _e277 = gloss;
    let _e281 = covered;
    let _e284 = behind_2;
    let _e285 = wb_inside_terrain(_e284);
    let _e286 = covered;
    let _e287 = is_bed;
    let _e288 = ground;
    surf.ground = vec4<f32>(_e271, _e272, mix(((0.25f * _e274) + (0.6f * _e277)), 1f, _e281), mix(1f, _e285, (_e286 * max(_e287, step(_e288, -23f)))));
    let _e301 = at_14;
    blur_5 = ((vec4<f32>(1f, 0f, 0f, 1f) * max(_e301.footprint, 0.15f)) / vec4(23f));
    let _e310 = at_14;
    let _e312 = surf;
    heaps = ((_e310.rest - _e312.carried) / vec2(23f));
    let _e320 = heaps;
    let _e322 = blur_5;
    let _e323 = wb_read_map(7i, _e320, 0i, _e322);
    heap = _e323.x;
    let _e327 = heaps;
    let _e333 = blur_5;
    let _e334 = wb_read_map(7i, (_e327 + vec2<f32>(0.012f, 0f)), 0i, _e333);
    let _e337 = heaps;
    let _e343 = blur_5;
    let _e344 = wb_read_map(7i, (_e337 + vec2<f32>(0f, 0.012f)), 0i, _e343);
    let _e347 = heap;
    tilt_1 = (vec2<f32>(_e334.x, _e344.x) - vec2(_e347));
    let _e353 = heaps;
    let _e362 = at_14;
    let _e370 = wb_read_map(7i, (26f * _e353.yx), 0i, (((vec4<f32>(1f, 0f, 0f, 1f) * _e362.footprint) * 26f) / vec4(23f)));
    bubbles = (_e370.x - 0.5f);
    let _e378 = at_14;
    let _e382 = wb_flow_phase((0.35f * _e378.rest), 0f);
    patches = (1f + (0.3f * _e382));
    let _e386 = at_14;
    let _e388 = swell_6;
    let _e390 = at_14;
    let _e392 = wb_coast_slope(_e386.rest, _e388.offset, _e390.footprint);
    let _e394 = swell_6;
    let _e397 = swell_6;
    let _e402 = tilt_1;
    slope_8 = (_e392 + (((1.6f * _e394.roller) * min(_e397.height, 1f)) * _e402));
    let _e406 = FAR_VARIANCE;
    let _e409 = at_14;
    let _e414 = water.body[2];
    let _e419 = BROKEN_VARIANCE;
    let _e420 = swell_6;
    let _e423 = covered;
    variance_8 = ((_e406 * smoothstep(0.5f, 1.6f, (_e409.footprint * _e414.x))) + ((_e419 * _e420.breaking) * _e423));
    let _e428 = slope_8;
    let _e429 = variance_8;
    let _e430 = swell_6;
    let _e432 = patches;
    let _e436 = heap;
    let _e440 = bubbles;
    let _e444 = wb_surface(_e428, _e429, ((_e430.foam * _e432) * ((0.7f + (0.6f * _e436)) + (0.55f * _e440))));
    surf.surface = _e444;
    let _e445 = surf;
    return _e445;
}

fn wb_sum_splashes(position_54: vec2<f32>, footprint_27: f32) -> vec3<f32> {
    var position_55: vec2<f32>;
    var footprint_28: f32;
    var sum_5: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var index_4: i32 = 0i;
    position_55 = position_54;
    footprint_28 = footprint_27;
    loop {
        let _e66 = index_4;
        if !((_e66 < water.splash_count)) {
            break;
        }
        {
            let _e74 = sum_5;
            let _e75 = position_55;
            let _e76 = index_4;
            let _e79 = water.splashes[_e76];
            let _e82 = index_4;
            let _e85 = water.splashes[_e82];
            let _e87 = index_4;
            let _e90 = water.splashes[_e87];
            let _e92 = footprint_28;
            let _e93 = wb_splash((_e75 - _e79.xy), _e85.z, _e90.w, _e92);
            sum_5 = (_e74 + _e93);
        }
        continuing {
            let _e71 = index_4;
            index_4 = (_e71 + 1i);
        }
    }
    let _e95 = sum_5;
    return _e95;
}

fn wb_mesh_slope(inputs_3: wb_Fragment) -> vec2<f32> {
    var inputs_4: wb_Fragment;
    var normal_15: vec3<f32>;
    var local_23: f32;
    inputs_4 = inputs_3;
    let _e57 = inputs_4;
    let _e59 = inputs_4;
    normal_15 = cross(_e57.across, _e59.down);
    let _e63 = normal_15;
    let _e65 = normal_15;
    if (abs(_e65.y) > 0.000000000001f) {
        let _e70 = normal_15;
        local_23 = _e70.y;
    } else {
        local_23 = 1f;
    }
    let _e74 = local_23;
    return -(clamp((_e63.xz / vec2(_e74)), vec2(-2f), vec2(2f)));
}

fn wb_edge_foam(thickness: f32, to_eye_10: vec3<f32>) -> f32 {
    var thickness_1: f32;
    var to_eye_11: vec3<f32>;
    var LEVEL_SHARE: f32 = 0.35f;
    var MOST_COVERAGE: f32 = 0.85f;
    var edge: f32;
    var local_24: f32;
    thickness_1 = thickness;
    to_eye_11 = to_eye_10;
    let _e64 = thickness_1;
    let _e65 = to_eye_11;
    let _e69 = LEVEL_SHARE;
    let _e75 = water.controls[12];
    edge = (1f - min(((_e64 * mix(abs(_e65.y), 1f, _e69)) / (_e75.x + 0.000001f)), 1f));
    let _e87 = water.controls[6];
    if (_e87.x > 0.5f) {
        let _e91 = edge;
        local_24 = _e91;
    } else {
        let _e92 = MOST_COVERAGE;
        let _e93 = edge;
        let _e95 = edge;
        local_24 = ((_e92 * _e93) * _e95);
    }
    let _e98 = local_24;
    return _e98;
}

fn wb_foam_opacity(coverage_2: f32, position_56: vec2<f32>, footprint_29: f32) -> f32 {
    var coverage_3: f32;
    var position_57: vec2<f32>;
    var footprint_30: f32;
    var tiles: f32;
    var lace_3: f32;
    coverage_3 = coverage_2;
    position_57 = position_56;
    footprint_30 = footprint_29;
    let _e61 = footprint_30;
    let _e65 = water.controls[13];
    tiles = (_e61 / _e65.x);
    let _e70 = wb_is_body();
    if _e70 {
        {
            let _e71 = position_57;
            let _e75 = water.controls[13];
            let _e77 = tiles;
            let _e80 = tiles;
            let _e82 = wb_body_lace(_e71, _e75.x, vec4<f32>(_e77, 0f, 0f, _e80));
            lace_3 = _e82;
        }
    } else {
        {
            let _e84 = position_57;
            let _e88 = water.controls[13];
            let _e93 = tiles;
            let _e96 = tiles;
            let _e98 = wb_read_map(7i, (_e84 / vec2(_e88.x)), 0i, vec4<f32>(_e93, 0f, 0f, _e96));
            lace_3 = _e98.x;
        }
    }
    let _e103 = water.controls[6];
    if (_e103.x > 0.5f) {
        {
            let _e109 = coverage_3;
            let _e111 = lace_3;
            return smoothstep(0.48f, 0.52f, (_e109 + (0.25f * (_e111 - 0.5f))));
        }
    }
    let _e117 = coverage_3;
    let _e120 = lace_3;
    let _e123 = tiles;
    let _e125 = wb_foam_lace(min(_e117, 1f), _e120, smoothstep(0.01f, 0.12f, _e123));
    return _e125;
}

fn wb_refracted_shift(camera_22: wb_Camera, place_17: vec3<f32>, normal_16: vec3<f32>, thickness_2: f32) -> vec2<f32> {
    var camera_23: wb_Camera;
    var place_18: vec3<f32>;
    var normal_17: vec3<f32>;
    var thickness_3: f32;
    var SHIFT_PER_METRE: f32 = 0.28f;
    var LONGEST_RAY: f32 = 1.5f;
    var NEAR_METRES: f32 = 2f;
    var shift_1: f32;
    camera_23 = camera_22;
    place_18 = place_17;
    normal_17 = normal_16;
    thickness_3 = thickness_2;
    let _e69 = SHIFT_PER_METRE;
    let _e70 = thickness_3;
    let _e71 = LONGEST_RAY;
    let _e74 = place_18;
    let _e77 = NEAR_METRES;
    let _e78 = place_18;
    shift_1 = (((_e69 * min(_e70, _e71)) * length(_e74)) / (_e77 + length(_e78)));
    let _e83 = camera_23;
    let _e84 = place_18;
    let _e88 = water.controls[2];
    let _e90 = shift_1;
    let _e92 = normal_17;
    let _e95 = normal_17;
    let _e100 = wb_project(_e83, (_e84 + ((_e88.x * _e90) * vec3<f32>(_e92.x, 0f, _e95.z))));
    let _e101 = camera_23;
    let _e102 = place_18;
    let _e103 = wb_project(_e101, _e102);
    return (_e100 - _e103);
}

fn wb_gust(position_58: vec2<f32>) -> f32 {
    var position_59: vec2<f32>;
    var patches_1: f32;
    position_59 = position_58;
    let _e58 = position_59;
    let _e61 = wb_flow_phase((0.13f * _e58), 0f);
    let _e63 = position_59;
    let _e67 = wb_rotate(_e63, vec2<f32>(0.29f, 0.21f));
    let _e69 = wb_flow_phase(_e67, 0f);
    patches_1 = (_e61 + (0.5f * _e69));
    let _e78 = water.controls[4];
    let _e81 = patches_1;
    return (1f + ((0.5f * _e78.x) * _e81));
}

fn wb_pixel(camera_24: wb_Camera, inputs_5: wb_Fragment) -> wb_Pixel {
    var camera_25: wb_Camera;
    var inputs_6: wb_Fragment;
    var TOON_BLUR: f32 = 5f;
    var LACE_CARRIED: f32 = 0.6f;
    var FOAM_PER_SPLASH_SLOPE: f32 = 0.9f;
    var footprint_31: f32;
    var at_15: wb_Sample;
    var local_25: f32;
    var surf_1: wb_Surf;
    var surface_3: wb_Surface;
    var splashes: vec3<f32>;
    var gust: f32;
    var slope_9: vec2<f32>;
    var pixel_2: wb_Pixel;
    var thickness_4: f32;
    camera_25 = camera_24;
    inputs_6 = inputs_5;
    let _e65 = inputs_6;
    let _e68 = wb_vector_to_node(_e65.across.xz);
    let _e69 = inputs_6;
    let _e72 = wb_vector_to_node(_e69.down.xz);
    let _e73 = wb_footprint(_e68, _e72);
    footprint_31 = _e73;
    let _e77 = camera_25;
    let _e84 = inputs_6;
    let _e88 = wb_vector_to_node(((_e77.position.xz - water.origin.xz) + _e84.at_rest.xz));
    at_15.rest = _e88;
    let _e90 = camera_25;
    let _e97 = inputs_6;
    let _e101 = wb_vector_to_node(((_e90.position.xz - water.origin.xz) + _e97.place.xz));
    at_15.position = _e101;
    let _e106 = water.controls[6];
    if (_e106.x > 0.5f) {
        let _e110 = TOON_BLUR;
        local_25 = _e110;
    } else {
        local_25 = 1f;
    }
    let _e113 = local_25;
    let _e114 = footprint_31;
    at_15.footprint = (_e113 * _e114);
    let _e120 = water.controls[5];
    at_15.detail = _e120.x;
    let _e122 = camera_25;
    let _e123 = inputs_6;
    let _e124 = at_15;
    let _e125 = wb_surf(_e122, _e123, _e124);
    surf_1 = _e125;
    let _e127 = at_15;
    let _e128 = surf_1;
    let _e130 = wb_water_surface(_e127, _e128.cutoff);
    surface_3 = _e130;
    let _e132 = at_15;
    let _e134 = footprint_31;
    let _e135 = wb_sum_splashes(_e132.position, _e134);
    splashes = _e135;
    let _e137 = at_15;
    let _e139 = wb_gust(_e137.rest);
    gust = _e139;
    let _e141 = surf_1;
    let _e144 = gust;
    let _e145 = surface_3;
    let _e148 = splashes;
    let _e152 = surf_1;
    let _e156 = wb_slope_to_world(((_e141.ground.x * ((_e144 * _e145.slope) + _e148.xy)) + _e152.surface.slope));
    slope_9 = _e156;
    pixel_2.own = vec3<f32>(1f, 1f, 1f);
    let _e165 = surf_1;
    pixel_2.place = _e165.place;
    let _e168 = surf_1;
    pixel_2.ground = _e168.ground;
    let _e170 = wb_is_body();
    if _e170 {
        {
            let _e171 = slope_9;
            let _e172 = inputs_6;
            let _e173 = wb_mesh_slope(_e172);
            slope_9 = (_e171 + _e173);
            let _e179 = water.body[4];
            pixel_2.own = _e179.xyz;
        }
    }
    let _e181 = inputs_6;
    let _e183 = pixel_2;
    thickness_4 = distance(_e181.scene, _e183.place);
    let _e188 = slope_9;
    let _e192 = slope_9;
    pixel_2.normal = normalize(vec3<f32>(-(_e188.x), 1f, -(_e192.y)));
    let _e198 = camera_25;
    let _e199 = inputs_6;
    let _e201 = pixel_2;
    let _e204 = pixel_2;
    let _e207 = thickness_4;
    let _e208 = wb_refracted_shift(_e198, _e199.place, (_e201.own.x * _e204.normal), _e207);
    pixel_2.bend = _e208;
    let _e210 = inputs_6;
    let _e213 = inputs_6;
    pixel_2.crest = ((_e210.place.y - _e213.at_rest.y) / (water.origin.w * water.reach));
    let _e225 = at_15;
    let _e227 = wb_exposure(_e225.rest);
    pixel_2.exposure = _e227;
    let _e229 = gust;
    let _e230 = gust;
    let _e232 = surface_3;
    let _e235 = surf_1;
    pixel_2.variance = (((_e229 * _e230) * _e232.variance) + _e235.surface.variance);
    let _e243 = water.controls[11];
    let _e245 = surface_3;
    let _e247 = surf_1;
    let _e252 = splashes;
    let _e255 = FOAM_PER_SPLASH_SLOPE;
    let _e256 = splashes;
    let _e261 = thickness_4;
    let _e262 = inputs_6;
    let _e264 = wb_edge_foam(_e261, _e262.to_eye);
    pixel_2.coverage = ((((_e243.x * (_e245.foam + _e247.surface.foam)) + _e252.z) + (_e255 * length(_e256.xy))) + _e264);
    pixel_2.foam = 0f;
    let _e268 = pixel_2;
    if (_e268.coverage > 0f) {
        {
            let _e273 = surf_1;
            let _e276 = pixel_2;
            let _e278 = at_15;
            let _e280 = at_15;
            let _e282 = LACE_CARRIED;
            let _e285 = surf_1;
            let _e288 = footprint_31;
            let _e289 = wb_foam_opacity(_e276.coverage, (mix(_e278.position, _e280.rest, vec2(_e282)) - _e285.carried), _e288);
            pixel_2.foam = (_e273.ground.x * _e289);
        }
    }
    let _e291 = pixel_2;
    return _e291;
}

fn wb_reflected_scene(camera_26: wb_Camera, place_19: vec3<f32>, direction_4: vec3<f32>) -> vec4<f32> {
    var camera_27: wb_Camera;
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
    var local_26: f32;
    var local_27: f32;
    var found: vec3<f32>;
    camera_27 = camera_26;
    place_20 = place_19;
    direction_5 = direction_4;
    let _e65 = place_20;
    beyond_1 = (0.15f + (0.01f * length(_e65)));
    loop {
        let _e72 = index_5;
        if !((_e72 < 22i)) {
            break;
        }
        {
            let _e79 = place_20;
            let _e80 = beyond_1;
            let _e81 = direction_5;
            reached_1 = (_e79 + (_e80 * _e81));
            let _e85 = camera_27;
            let _e86 = reached_1;
            let _e87 = wb_project(_e85, _e86);
            uv_48 = _e87;
            let _e89 = uv_48;
            let _e96 = uv_48;
            if ((abs((_e89.x - 0.5f)) > 0.56f) || (abs((_e96.y - 0.5f)) > 0.5f)) {
                {
                    break;
                }
            }
            let _e104 = camera_27;
            let _e105 = uv_48;
            let _e111 = wb_scene_place(_e104, clamp(_e105, vec2(0.001f), vec2(0.999f)));
            let _e113 = reached_1;
            if (length(_e111) < length(_e113)) {
                {
                    let _e116 = beyond_1;
                    far_2 = _e116;
                    halving = 0i;
                    loop {
                        let _e120 = halving;
                        if !((_e120 < 5i)) {
                            break;
                        }
                        {
                            let _e128 = before;
                            let _e129 = far_2;
                            middle_4 = (0.5f * (_e128 + _e129));
                            let _e133 = place_20;
                            let _e134 = middle_4;
                            let _e135 = direction_5;
                            reached_1 = (_e133 + (_e134 * _e135));
                            let _e138 = camera_27;
                            let _e139 = camera_27;
                            let _e140 = reached_1;
                            let _e141 = wb_project(_e139, _e140);
                            let _e147 = wb_scene_place(_e138, clamp(_e141, vec2(0.001f), vec2(0.999f)));
                            let _e149 = reached_1;
                            is_behind = (length(_e147) < length(_e149));
                            let _e153 = is_behind;
                            if _e153 {
                                let _e154 = middle_4;
                                local_26 = _e154;
                            } else {
                                let _e155 = far_2;
                                local_26 = _e155;
                            }
                            let _e157 = local_26;
                            far_2 = _e157;
                            let _e158 = is_behind;
                            if _e158 {
                                let _e159 = before;
                                local_27 = _e159;
                            } else {
                                let _e160 = middle_4;
                                local_27 = _e160;
                            }
                            let _e162 = local_27;
                            before = _e162;
                        }
                        continuing {
                            let _e124 = halving;
                            halving = (_e124 + 1i);
                        }
                    }
                    let _e163 = camera_27;
                    let _e164 = place_20;
                    let _e165 = far_2;
                    let _e166 = direction_5;
                    let _e169 = wb_project(_e163, (_e164 + (_e165 * _e166)));
                    uv_48 = clamp(_e169, vec2(0.001f), vec2(0.999f));
                    let _e175 = camera_27;
                    let _e176 = uv_48;
                    let _e177 = wb_scene_place(_e175, _e176);
                    let _e178 = place_20;
                    found = (_e177 - _e178);
                    let _e181 = found;
                    let _e182 = direction_5;
                    let _e185 = far_2;
                    let _e188 = found;
                    if ((dot(_e181, _e182) > (0.5f * _e185)) && (_e188.y > -0.02f)) {
                        {
                            let _e194 = camera_27;
                            let _e195 = uv_48;
                            let _e196 = place_20;
                            let _e197 = wb_unfogged_light(_e194, _e195, _e196);
                            let _e201 = uv_48;
                            return vec4<f32>(_e197.x, _e197.y, _e197.z, (1f - smoothstep(0.42f, 0.5f, abs((_e201.y - 0.5f)))));
                        }
                    }
                }
            }
            let _e212 = beyond_1;
            before = _e212;
            let _e213 = beyond_1;
            beyond_1 = (_e213 * 1.4f);
        }
        continuing {
            let _e76 = index_5;
            index_5 = (_e76 + 1i);
        }
    }
    return vec4<f32>(0f, 0f, 0f, 0f);
}

fn wb_banks(camera_28: wb_Camera, inputs_7: wb_Fragment, pixel_3: wb_Pixel) -> vec4<f32> {
    var camera_29: wb_Camera;
    var inputs_8: wb_Fragment;
    var pixel_4: wb_Pixel;
    var tilt_2: f32;
    var ray_2: vec3<f32>;
    camera_29 = camera_28;
    inputs_8 = inputs_7;
    pixel_4 = pixel_3;
    let _e62 = pixel_4;
    tilt_2 = (0.45f * _e62.own.x);
    let _e67 = inputs_8;
    let _e70 = pixel_4;
    let _e72 = tilt_2;
    let _e74 = tilt_2;
    ray_2 = reflect(-(_e67.to_eye), normalize((_e70.normal * vec3<f32>(_e72, 1f, _e74))));
    let _e81 = ray_2;
    ray_2.y = abs(_e81.y);
    let _e84 = wb_features();
    if ((_e84 & 256i) != 0i) {
        {
            let _e89 = inputs_8;
            let _e91 = inputs_8;
            let _e93 = ray_2;
            let _e94 = wb_mirror(_e89.uv, _e91.place, _e93);
            return _e94;
        }
    }
    let _e95 = camera_29;
    let _e96 = inputs_8;
    let _e98 = ray_2;
    let _e99 = wb_reflected_scene(_e95, _e96.place, _e98);
    return _e99;
}

fn wb_matte(albedo: vec3<f32>, emission: vec3<f32>, opacity: f32) -> wb_Shading {
    var albedo_1: vec3<f32>;
    var emission_1: vec3<f32>;
    var opacity_1: f32;
    var shading: wb_Shading;
    albedo_1 = albedo;
    emission_1 = emission;
    opacity_1 = opacity;
    let _e63 = albedo_1;
    shading.albedo = _e63;
    let _e65 = emission_1;
    shading.emission = _e65;
    let _e67 = opacity_1;
    shading.opacity = _e67;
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
    let _e108 = shading;
    return _e108;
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
    let _e70 = water.controls[6];
    if (_e70.x > 0.5f) {
        {
            let _e76 = facet_1;
            let _e78 = to_eye_13;
            let _e79 = to_light_1;
            let _e81 = SUN_VARIANCE;
            let _e83 = wb_sun_glint(_e76.xyz, _e78, _e79, (10f * _e81));
            return (1.5f * step(2.5f, _e83));
        }
    }
    let _e86 = STRENGTH;
    let _e87 = facet_1;
    let _e89 = to_eye_13;
    let _e90 = to_light_1;
    let _e91 = VARIANCE_SHARE;
    let _e92 = facet_1;
    let _e95 = SUN_VARIANCE;
    let _e97 = wb_sun_glint(_e87.xyz, _e89, _e90, ((_e91 * _e92.w) + _e95));
    return (_e86 * _e97);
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
    var local_28: f32;
    var facing_2: f32;
    var diffuse: vec3<f32>;
    var sparkle: vec3<f32>;
    var local_29: f32;
    albedo_3 = albedo_2;
    facet_3 = facet_2;
    lighting_1 = lighting;
    glow_1 = glow;
    to_light_3 = to_light_2;
    to_eye_15 = to_eye_14;
    visibility_1 = visibility;
    specular_1 = specular;
    let _e78 = water.controls[6];
    if (_e78.x > 0.5f) {
        let _e82 = to_light_3;
        local_28 = _e82.y;
    } else {
        let _e84 = facet_3;
        let _e86 = to_light_3;
        local_28 = dot(_e84.xyz, _e86);
    }
    let _e89 = local_28;
    facing_2 = max(_e89, 0f);
    let _e93 = albedo_3;
    let _e94 = facing_2;
    let _e96 = WATER_GAIN;
    let _e97 = FOAM_GAIN;
    let _e98 = lighting_1;
    let _e102 = lighting_1;
    let _e105 = visibility_1;
    diffuse = (((_e93 * _e94) * mix(_e96, _e97, _e98.x)) * mix(_e102.z, 1f, _e105));
    let _e109 = lighting_1;
    let _e111 = specular_1;
    let _e113 = facet_3;
    let _e114 = to_light_3;
    let _e115 = to_eye_15;
    let _e116 = wb_highlight(_e113, _e114, _e115);
    let _e118 = glow_1;
    let _e119 = lighting_1;
    let _e121 = facet_3;
    let _e123 = to_eye_15;
    let _e124 = to_light_3;
    let _e125 = wb_crest_scattering(_e119.w, _e121.xyz, _e123, _e124);
    sparkle = (vec3(((_e109.y * _e111) * _e116)) + (_e118 * _e125));
    let _e130 = diffuse;
    let _e132 = lighting_1;
    let _e135 = sparkle;
    let _e137 = lighting_1;
    if (_e137.z < 1f) {
        let _e141 = visibility_1;
        local_29 = _e141;
    } else {
        local_29 = 1f;
    }
    let _e144 = local_29;
    let _e150 = to_light_3;
    return ((_e130 + (((1f - _e132.x) * _e135) * _e144)) * smoothstep(-0.05f, 0.02f, _e150.y));
}

fn wb_shadowed_place(shading_1: wb_Shading, place_21: vec3<f32>) -> vec3<f32> {
    var shading_2: wb_Shading;
    var place_22: vec3<f32>;
    var local_30: vec3<f32>;
    shading_2 = shading_1;
    place_22 = place_21;
    let _e59 = shading_2;
    let _e63 = shading_2;
    if ((_e59.through > 0.07f) || (_e63.air == 0f)) {
        let _e68 = shading_2;
        let _e71 = wb_sun();
        local_30 = (_e68.bed + (0.1f * _e71.xyz));
    } else {
        let _e75 = place_22;
        local_30 = _e75;
    }
    let _e77 = local_30;
    return _e77;
}

fn wb_shadowed_light(shading_3: wb_Shading, to_light_4: vec3<f32>, to_eye_16: vec3<f32>, light_1: vec3<f32>, sun_strength: f32) -> vec3<f32> {
    var shading_4: wb_Shading;
    var to_light_5: vec3<f32>;
    var to_eye_17: vec3<f32>;
    var light_2: vec3<f32>;
    var sun_strength_1: f32;
    var is_sun: bool;
    var local_31: f32;
    var visibility_2: f32;
    var direct_1: vec3<f32>;
    var local_32: vec3<f32>;
    shading_4 = shading_3;
    to_light_5 = to_light_4;
    to_eye_17 = to_eye_16;
    light_2 = light_1;
    sun_strength_1 = sun_strength;
    let _e65 = to_light_5;
    let _e66 = wb_sun();
    is_sun = (dot(_e65, _e66.xyz) > 0.9999f);
    let _e72 = is_sun;
    if _e72 {
        let _e73 = light_2;
        let _e75 = sun_strength_1;
        local_31 = min((_e73.y / max(_e75, 0.000000001f)), 1f);
    } else {
        local_31 = 0f;
    }
    let _e83 = local_31;
    visibility_2 = _e83;
    let _e85 = shading_4;
    let _e87 = shading_4;
    let _e89 = shading_4;
    let _e91 = shading_4;
    let _e93 = to_light_5;
    let _e94 = to_eye_17;
    let _e97 = wb_direct_light(_e85.albedo, _e87.facet, _e89.lighting, _e91.glow, _e93, _e94, 1f, 1f);
    direct_1 = _e97;
    let _e99 = direct_1;
    let _e100 = is_sun;
    let _e101 = shading_4;
    if (_e100 && (_e101.air == 0f)) {
        let _e106 = light_2;
        let _e108 = visibility_2;
        let _e110 = sun_strength_1;
        local_32 = (_e106 + vec3(((1f - _e108) * _e110)));
    } else {
        let _e114 = light_2;
        local_32 = _e114;
    }
    let _e116 = local_32;
    let _e118 = visibility_2;
    let _e119 = shading_4;
    return ((_e99 * _e116) + (_e118 * _e119.caustics));
}

fn wb_mirrored_bed(camera_30: wb_Camera, inputs_9: wb_Fragment, pixel_5: wb_Pixel, medium_10: wb_Medium, reaching: ptr<function, vec3<f32>>) -> vec3<f32> {
    var camera_31: wb_Camera;
    var inputs_10: wb_Fragment;
    var pixel_6: wb_Pixel;
    var medium_11: wb_Medium;
    var TILT: f32 = 0.35f;
    var RAY_METRES: f32 = 3f;
    var BLUR: f32 = 0.05f;
    var ray_3: vec3<f32>;
    var uv_49: vec2<f32>;
    var seen_1: vec3<f32>;
    var change: vec3<f32>;
    camera_31 = camera_30;
    inputs_10 = inputs_9;
    pixel_6 = pixel_5;
    medium_11 = medium_10;
    let _e70 = inputs_10;
    let _e73 = pixel_6;
    let _e75 = TILT;
    let _e77 = TILT;
    ray_3 = reflect(-(_e70.to_eye), normalize((_e73.normal * vec3<f32>(_e75, 1f, _e77))));
    let _e83 = camera_31;
    let _e84 = inputs_10;
    let _e86 = RAY_METRES;
    let _e87 = ray_3;
    let _e90 = wb_project(_e83, (_e84.place + (_e86 * _e87)));
    uv_49 = clamp(_e90, vec2(0.002f), vec2(0.998f));
    let _e97 = camera_31;
    let _e98 = uv_49;
    let _e99 = wb_scene_place(_e97, _e98);
    seen_1 = _e99;
    let _e101 = medium_11;
    let _e102 = seen_1;
    let _e103 = inputs_10;
    let _e106 = wb_water_transmittance(_e101, distance(_e102, _e103.place));
    let _e109 = medium_11;
    let _e111 = camera_31;
    let _e115 = seen_1;
    (*reaching) = (_e106 * smoothstep(0f, 0.3f, ((_e109.level - _e111.position.y) - _e115.y)));
    let _e120 = medium_11;
    let _e121 = camera_31;
    let _e123 = seen_1;
    let _e125 = BLUR;
    let _e131 = BLUR;
    let _e137 = wb_submerged_caustics(_e120, (_e121.position + _e123), vec3<f32>(_e125, 0f, 0f), vec3<f32>(0f, 0f, _e131), vec3<f32>(0f, 1f, 0f));
    change = _e137;
    let _e139 = camera_31;
    let _e140 = medium_11;
    let _e141 = uv_49;
    let _e142 = seen_1;
    let _e143 = wb_submerged_light(_e139, _e140, _e141, _e142);
    let _e145 = change;
    return (_e143 * (vec3(1f) + _e145));
}

fn wb_light_shafts(camera_32: wb_Camera, medium_12: wb_Medium, ray_4: vec3<f32>, metres_4: f32) -> f32 {
    var camera_33: wb_Camera;
    var medium_13: wb_Medium;
    var ray_5: vec3<f32>;
    var metres_5: f32;
    var BLUR_1: f32 = 0.06f;
    var STRENGTH_1: f32 = 0.45f;
    var slant_1: vec2<f32>;
    var aside: vec2<f32>;
    var depth_8: f32;
    var sum_6: f32 = 0f;
    var index_6: i32 = 0i;
    var local_33: f32;
    var radius_1: f32;
    var entry: vec2<f32>;
    var reached_2: f32;
    var seen_2: f32;
    camera_33 = camera_32;
    medium_13 = medium_12;
    ray_5 = ray_4;
    metres_5 = metres_4;
    let _e67 = wb_features();
    let _e75 = water.controls[6];
    if (((_e67 & 128i) != 0i) || (_e75.x > 0.5f)) {
        {
            return 1f;
        }
    }
    let _e81 = wb_sun();
    let _e83 = wb_caustics_slant(_e81.xyz);
    slant_1 = _e83;
    let _e85 = ray_5;
    let _e87 = slant_1;
    let _e88 = ray_5;
    aside = (_e85.xz - (_e87 * _e88.y));
    let _e93 = medium_13;
    let _e95 = camera_33;
    depth_8 = max((_e93.level - _e95.position.y), 0f);
    loop {
        let _e106 = index_6;
        if !((_e106 < 2i)) {
            break;
        }
        {
            let _e113 = index_6;
            if (_e113 == 0i) {
                local_33 = 2f;
            } else {
                local_33 = 4.5f;
            }
            let _e119 = local_33;
            radius_1 = _e119;
            let _e121 = camera_33;
            let _e124 = slant_1;
            let _e125 = depth_8;
            let _e128 = radius_1;
            let _e129 = aside;
            entry = ((_e121.position.xz + (_e124 * _e125)) + (_e128 * normalize((_e129 + vec2(0.000001f)))));
            let _e137 = radius_1;
            let _e138 = aside;
            reached_2 = (_e137 / max(length(_e138), 0.01f));
            let _e145 = reached_2;
            let _e148 = reached_2;
            let _e150 = metres_5;
            let _e152 = reached_2;
            let _e153 = depth_8;
            let _e156 = medium_13;
            seen_2 = (smoothstep((0.5f * _e145), (1.5f * _e148), _e150) * exp((-((_e152 + _e153)) / _e156.clarity)));
            let _e162 = sum_6;
            let _e163 = seen_2;
            let _e164 = entry;
            let _e165 = wb_to_node(_e164);
            let _e166 = BLUR_1;
            let _e167 = radius_1;
            let _e169 = wb_caustics_pattern(_e165, (_e166 * _e167));
            sum_6 = (_e162 + (_e163 * (_e169.y - 1f)));
        }
        continuing {
            let _e110 = index_6;
            index_6 = (_e110 + 1i);
        }
    }
    let _e176 = STRENGTH_1;
    let _e180 = water.controls[3];
    let _e183 = wb_sun();
    let _e191 = sum_6;
    return max((1f + ((((_e176 * _e180.x) * _e183.w) * min(water.wave_height, 1f)) * _e191)), 0f);
}

fn wb_fog_towards(camera_34: wb_Camera, medium_14: wb_Medium, place_23: vec3<f32>, to_eye_18: vec3<f32>) -> vec3<f32> {
    var camera_35: wb_Camera;
    var medium_15: wb_Medium;
    var place_24: vec3<f32>;
    var to_eye_19: vec3<f32>;
    camera_35 = camera_34;
    medium_15 = medium_14;
    place_24 = place_23;
    to_eye_19 = to_eye_18;
    let _e63 = medium_15;
    let _e64 = medium_15;
    let _e66 = camera_35;
    let _e70 = to_eye_19;
    let _e72 = wb_fog_albedo(_e63, (_e64.level - _e66.position.y), -(_e70));
    let _e73 = camera_35;
    let _e74 = medium_15;
    let _e75 = to_eye_19;
    let _e77 = place_24;
    let _e79 = wb_light_shafts(_e73, _e74, -(_e75), length(_e77));
    return (_e72 * _e79);
}

fn wb_from_below(camera_36: wb_Camera, inputs_11: wb_Fragment, pixel_7: wb_Pixel, medium_16: wb_Medium) -> wb_Shading {
    var camera_37: wb_Camera;
    var inputs_12: wb_Fragment;
    var pixel_8: wb_Pixel;
    var medium_17: wb_Medium;
    var INDEX: f32 = 1.333f;
    var FOAM_OPACITY: f32 = 0.7f;
    var FOAM_ALBEDO: f32 = 0.25f;
    var SKY_BEND: f32 = 4f;
    var normal_18: vec3<f32>;
    var to_eye_20: vec3<f32>;
    var outward: vec3<f32>;
    var local_34: f32;
    var window: f32;
    var clear: vec3<f32>;
    var relief: f32;
    var mirrored: vec3<f32>;
    var emission_2: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var reaching_1: vec3<f32>;
    var bed_11: vec3<f32>;
    var albedo_4: vec3<f32>;
    var local_35: f32;
    var opacity_2: f32;
    camera_37 = camera_36;
    inputs_12 = inputs_11;
    pixel_8 = pixel_7;
    medium_17 = medium_16;
    let _e71 = pixel_8;
    normal_18 = _e71.normal;
    let _e74 = inputs_12;
    to_eye_20 = _e74.to_eye;
    let _e77 = to_eye_20;
    let _e79 = normal_18;
    let _e81 = INDEX;
    outward = refract(-(_e77), -(_e79), _e81);
    let _e84 = outward;
    let _e85 = outward;
    if (dot(_e84, _e85) > 0f) {
        let _e90 = outward;
        let _e91 = normal_18;
        let _e93 = wb_fresnel(dot(_e90, _e91));
        let _e96 = FOAM_OPACITY;
        let _e97 = pixel_8;
        local_34 = ((1f - _e93) * (1f - (_e96 * _e97.foam)));
    } else {
        local_34 = 0f;
    }
    let _e104 = local_34;
    window = _e104;
    let _e106 = medium_17;
    let _e107 = inputs_12;
    let _e112 = wb_water_transmittance(_e106, (length(_e107.place) + 0.3f));
    clear = _e112;
    let _e116 = normal_18;
    let _e118 = to_eye_20;
    relief = (0.7f - (2f * dot(_e116.xz, _e118.xz)));
    let _e124 = medium_17;
    let _e126 = to_eye_20;
    let _e128 = normal_18;
    let _e130 = wb_fog_albedo(_e124, 0f, reflect(-(_e126), _e128));
    let _e131 = relief;
    let _e133 = FOAM_ALBEDO;
    let _e134 = pixel_8;
    mirrored = ((_e130 * _e131) + vec3((_e133 * _e134.foam)));
    let _e145 = wb_features();
    if !(((_e145 & 128i) != 0i)) {
        {
            let _e152 = camera_37;
            let _e153 = inputs_12;
            let _e154 = pixel_8;
            let _e155 = medium_17;
            let _e158 = wb_mirrored_bed(_e152, _e153, _e154, _e155, (&reaching_1));
            bed_11 = _e158;
            let _e160 = clear;
            let _e161 = bed_11;
            let _e162 = reaching_1;
            let _e164 = INDEX;
            let _e165 = INDEX;
            let _e167 = camera_37;
            let _e168 = inputs_12;
            let _e170 = SKY_BEND;
            let _e171 = pixel_8;
            let _e175 = wb_scene_light(_e167, (_e168.uv + (_e170 * _e171.bend)));
            let _e177 = window;
            emission_2 = (_e160 * mix((_e161 * _e162), ((_e164 * _e165) * _e175), vec3(_e177)));
            let _e181 = mirrored;
            let _e183 = reaching_1;
            mirrored = (_e181 * (vec3(1f) - _e183));
        }
    }
    let _e187 = camera_37;
    let _e188 = medium_17;
    let _e189 = inputs_12;
    let _e191 = to_eye_20;
    let _e192 = wb_fog_towards(_e187, _e188, _e189.place, _e191);
    let _e193 = mirrored;
    let _e200 = window;
    let _e203 = clear;
    albedo_4 = mix(_e192, (max(_e193, vec3<f32>(0f, 0f, 0f)) * (1f - _e200)), _e203);
    let _e206 = wb_features();
    if ((_e206 & 128i) != 0i) {
        let _e212 = window;
        let _e213 = clear;
        local_35 = max((1f - (_e212 * _e213.y)), 0.001f);
    } else {
        local_35 = 1f;
    }
    let _e221 = local_35;
    opacity_2 = _e221;
    let _e223 = albedo_4;
    let _e224 = opacity_2;
    let _e229 = emission_2;
    let _e230 = opacity_2;
    let _e231 = wb_matte((_e223 / vec3(max(_e224, 0.05f))), _e229, _e230);
    return _e231;
}

fn wb_through_fog(camera_38: wb_Camera, inputs_13: wb_Fragment) -> wb_Shading {
    var camera_39: wb_Camera;
    var inputs_14: wb_Fragment;
    var start: vec3<f32>;
    var medium_18: wb_Medium;
    var clear_1: vec3<f32>;
    var fog_1: vec3<f32>;
    var shading_5: wb_Shading;
    camera_39 = camera_38;
    inputs_14 = inputs_13;
    let _e59 = camera_39;
    let _e61 = inputs_14;
    start = (_e59.position + _e61.place);
    let _e65 = start;
    let _e67 = start;
    let _e69 = wb_water_level(_e67.xz);
    let _e70 = start;
    let _e73 = wb_medium_under(vec3<f32>(_e65.x, _e69, _e70.z));
    medium_18 = _e73;
    let _e75 = medium_18;
    let _e76 = inputs_14;
    let _e78 = inputs_14;
    let _e83 = wb_water_transmittance(_e75, (distance(_e76.scene, _e78.place) + 0.3f));
    clear_1 = _e83;
    let _e85 = camera_39;
    let _e86 = medium_18;
    let _e87 = inputs_14;
    let _e89 = inputs_14;
    let _e91 = wb_fog_towards(_e85, _e86, _e87.scene, _e89.to_eye);
    fog_1 = _e91;
    let _e93 = wb_features();
    if ((_e93 & 128i) != 0i) {
        {
            let _e98 = fog_1;
            let _e105 = clear_1;
            let _e109 = wb_matte(_e98, vec3<f32>(0f, 0f, 0f), (1f - (0.8f * _e105.y)));
            return _e109;
        }
    }
    let _e110 = fog_1;
    let _e112 = clear_1;
    let _e116 = clear_1;
    let _e117 = camera_39;
    let _e118 = medium_18;
    let _e119 = inputs_14;
    let _e121 = inputs_14;
    let _e123 = wb_submerged_light(_e117, _e118, _e119.uv, _e121.scene);
    let _e126 = wb_matte((_e110 * (vec3(1f) - _e112)), (_e116 * _e123), 1f);
    shading_5 = _e126;
    let _e129 = shading_5;
    let _e131 = medium_18;
    let _e132 = camera_39;
    let _e134 = inputs_14;
    let _e137 = inputs_14;
    let _e139 = inputs_14;
    let _e141 = inputs_14;
    let _e143 = wb_submerged_caustics(_e131, (_e132.position + _e134.scene), _e137.scene_across, _e139.scene_down, _e141.to_eye);
    shading_5.caustics = (_e129.emission * _e143);
    let _e146 = inputs_14;
    shading_5.bed = _e146.scene;
    let _e148 = shading_5;
    return _e148;
}

fn wb_may_be_submerged(camera_40: vec3<f32>, height_5: f32, radius_2: f32) -> bool {
    var camera_41: vec3<f32>;
    var height_6: f32;
    var radius_3: f32;
    var margin_2: f32;
    var is_over_the_bed: bool;
    var is_over_water: bool;
    camera_41 = camera_40;
    height_6 = height_5;
    radius_3 = radius_2;
    let _e61 = radius_3;
    margin_2 = ((_e61 + 0.05f) + ((0.1f * water.origin.w) * water.reach));
    let _e74 = wb_is_bounded();
    let _e76 = camera_41;
    let _e78 = camera_41;
    let _e80 = wb_water_level(_e78.xz);
    is_over_the_bed = (!(_e74) || (_e76.y > (_e80 - (water.origin.w * water.depth))));
    let _e91 = camera_41;
    let _e94 = wb_water_contains(_e91.xz, 0f);
    let _e95 = camera_41;
    let _e97 = wb_is_land(_e95.xz);
    let _e100 = camera_41;
    let _e102 = wb_water_level(_e100.xz);
    let _e103 = wb_is_under_ocean(_e102);
    is_over_water = ((_e94 && !(_e97)) && !(_e103));
    let _e107 = camera_41;
    let _e109 = height_6;
    let _e110 = margin_2;
    let _e113 = is_over_the_bed;
    let _e115 = is_over_water;
    return (((_e107.y < (_e109 + _e110)) && _e113) && _e115);
}

fn wb_is_submerged(camera_42: wb_Camera, inputs_15: wb_Fragment, height_7: f32) -> bool {
    var camera_43: wb_Camera;
    var inputs_16: wb_Fragment;
    var height_8: f32;
    var depth_9: f32;
    var end_4: vec3<f32>;
    var end_depth: f32;
    var local_36: f32;
    var local_37: f32;
    camera_43 = camera_42;
    inputs_16 = inputs_15;
    height_8 = height_7;
    let _e61 = height_8;
    let _e62 = camera_43;
    let _e66 = inputs_16;
    depth_9 = ((_e61 - _e62.position.y) - _e66.place.y);
    let _e71 = depth_9;
    let _e81 = inputs_16;
    if (abs(_e71) < (((0.15f * water.origin.w) * water.reach) + length(_e81.place))) {
        {
            let _e86 = camera_43;
            let _e88 = inputs_16;
            end_4 = (_e86.position + _e88.scene);
            let _e92 = end_4;
            let _e94 = wb_water_height(_e92.xz);
            let _e95 = end_4;
            end_depth = (_e94 - _e95.y);
            let _e99 = end_depth;
            let _e101 = depth_9;
            if (abs(_e99) > abs(_e101)) {
                let _e104 = end_4;
                let _e107 = wb_water_contains(_e104.xz, 0.3f);
                if _e107 {
                    let _e108 = end_depth;
                    local_36 = _e108;
                } else {
                    local_36 = -1f;
                }
                let _e112 = local_36;
                local_37 = _e112;
            } else {
                let _e113 = depth_9;
                local_37 = _e113;
            }
            let _e115 = local_37;
            depth_9 = _e115;
        }
    }
    let _e116 = depth_9;
    return (_e116 > 0f);
}

fn wb_quad_corner(corner_1: vec2<f32>, camera_44: vec3<f32>, height_9: f32, radius_4: f32, depth_10: f32) -> vec4<f32> {
    var corner_2: vec2<f32>;
    var camera_45: vec3<f32>;
    var height_10: f32;
    var radius_5: f32;
    var depth_11: f32;
    var local_38: vec2<f32>;
    corner_2 = corner_1;
    camera_45 = camera_44;
    height_10 = height_9;
    radius_5 = radius_4;
    depth_11 = depth_10;
    let _e65 = camera_45;
    let _e66 = height_10;
    let _e67 = radius_5;
    let _e68 = wb_may_be_submerged(_e65, _e66, _e67);
    if _e68 {
        let _e69 = corner_2;
        local_38 = _e69;
    } else {
        local_38 = vec2<f32>(0f, 0f);
    }
    let _e74 = local_38;
    let _e75 = depth_11;
    return vec4<f32>(_e74.x, _e74.y, _e75, 1f);
}

fn wb_quad_fragment(camera_46: wb_Camera, uv_50: vec2<f32>, near: vec3<f32>) -> wb_Fragment {
    var camera_47: wb_Camera;
    var uv_51: vec2<f32>;
    var near_1: vec3<f32>;
    camera_47 = camera_46;
    uv_51 = uv_50;
    near_1 = near;
    let _e61 = camera_47;
    let _e62 = uv_51;
    let _e63 = near_1;
    let _e64 = near_1;
    let _e65 = near_1;
    let _e66 = camera_47;
    let _e67 = uv_51;
    let _e68 = wb_scene_place(_e66, _e67);
    let _e72 = wb_fragment(_e61, _e62, _e63, _e64, normalize((_e65 - _e68)), true);
    return _e72;
}

fn wb_with_meniscus(shading_6: wb_Shading, gap_1: f32) -> wb_Shading {
    var shading_7: wb_Shading;
    var gap_2: f32;
    var lip: f32;
    shading_7 = shading_6;
    gap_2 = gap_1;
    let _e61 = gap_2;
    let _e62 = gap_2;
    let _e63 = dpdx(_e62);
    let _e65 = gap_2;
    let _e66 = dpdy(_e65);
    lip = smoothstep(0f, 3f, (_e61 / max((abs(_e63) + abs(_e66)), 0.000001f)));
    let _e75 = shading_7;
    let _e79 = lip;
    shading_7.albedo = (_e75.albedo * mix(0.4f, 1f, _e79));
    let _e83 = shading_7;
    let _e85 = lip;
    shading_7.emission = (_e83.emission * _e85);
    let _e88 = shading_7;
    let _e90 = lip;
    shading_7.caustics = (_e88.caustics * _e90);
    let _e92 = shading_7;
    return _e92;
}

fn wb_reflecting_normal(pixel_9: wb_Pixel, to_eye_21: vec3<f32>) -> vec3<f32> {
    var pixel_10: wb_Pixel;
    var to_eye_22: vec3<f32>;
    var HIDDEN_VARIANCE: f32 = 0.6f;
    var local_39: vec3<f32>;
    var seen_3: vec3<f32>;
    var LEAST_RISE: f32 = 0.03f;
    var upward: vec3<f32>;
    pixel_10 = pixel_9;
    to_eye_22 = to_eye_21;
    let _e64 = water.controls[6];
    if (_e64.x > 0.5f) {
        let _e68 = to_eye_22;
        local_39 = normalize((_e68 + vec3<f32>(0f, 1.5f, 0f)));
    } else {
        let _e75 = pixel_10;
        let _e77 = to_eye_22;
        let _e78 = HIDDEN_VARIANCE;
        let _e79 = pixel_10;
        let _e82 = wb_visible_normal(_e75.normal, _e77, (_e78 * _e79.variance));
        local_39 = _e82;
    }
    let _e84 = local_39;
    seen_3 = _e84;
    let _e88 = to_eye_22;
    let _e90 = seen_3;
    upward = reflect(-(_e88), _e90);
    let _e93 = to_eye_22;
    let _e94 = upward;
    let _e96 = upward;
    let _e99 = LEAST_RISE;
    let _e101 = upward;
    return normalize((_e93 + normalize(vec3<f32>(_e94.x, (abs(_e96.y) + _e99), _e101.z))));
}

fn wb_refracted_uv(camera_48: wb_Camera, inputs_17: wb_Fragment, pixel_11: wb_Pixel) -> vec2<f32> {
    var camera_49: wb_Camera;
    var inputs_18: wb_Fragment;
    var pixel_12: wb_Pixel;
    var WET_METRES: f32 = 0.05f;
    var bent: vec3<f32>;
    var is_dry: bool;
    var local_40: vec2<f32>;
    camera_49 = camera_48;
    inputs_18 = inputs_17;
    pixel_12 = pixel_11;
    let _e63 = camera_49;
    let _e64 = inputs_18;
    let _e66 = pixel_12;
    let _e69 = wb_scene_place(_e63, (_e64.uv + _e66.bend));
    bent = _e69;
    let _e71 = bent;
    let _e72 = inputs_18;
    let _e75 = inputs_18;
    let _e80 = bent;
    let _e82 = inputs_18;
    let _e85 = WET_METRES;
    is_dry = ((dot((_e71 - _e72.place), _e75.to_eye) > 0f) || (_e80.y > (_e82.place.y + _e85)));
    let _e90 = is_dry;
    if _e90 {
        let _e91 = inputs_18;
        local_40 = _e91.uv;
    } else {
        let _e93 = inputs_18;
        let _e95 = pixel_12;
        local_40 = (_e93.uv + _e95.bend);
    }
    let _e99 = local_40;
    return _e99;
}

fn wb_scattered(pixel_13: wb_Pixel, medium_19: wb_Medium, clear_2: vec3<f32>, through: vec3<f32>) -> vec3<f32> {
    var pixel_14: wb_Pixel;
    var medium_20: wb_Medium;
    var clear_3: vec3<f32>;
    var through_1: vec3<f32>;
    var SHALLOW_TINT: vec3<f32> = vec3<f32>(1.5f, 3.2f, 2.2f);
    var STILL_GAIN: f32 = 0.9f;
    var BUBBLE_GAIN: f32 = 1.2f;
    var local_41: f32;
    var gain_1: f32;
    pixel_14 = pixel_13;
    medium_20 = medium_19;
    clear_3 = clear_2;
    through_1 = through;
    let _e75 = water.controls[6];
    if (_e75.x > 0.5f) {
        let _e82 = pixel_14;
        local_41 = (2.2f + (0.35f * floor(((2.5f * _e82.crest) + 0.5f))));
    } else {
        let _e90 = STILL_GAIN;
        let _e91 = BUBBLE_GAIN;
        let _e92 = pixel_14;
        local_41 = (_e90 + (_e91 * min(_e92.coverage, 1f)));
    }
    let _e99 = local_41;
    gain_1 = _e99;
    let _e101 = gain_1;
    let _e102 = medium_20;
    let _e109 = SHALLOW_TINT;
    let _e110 = clear_3;
    let _e116 = through_1;
    return min((((_e101 * _e102.color) * mix(vec3<f32>(1f, 1f, 1f), _e109, vec3(_e110.y))) * (vec3(1f) - _e116)), vec3<f32>(1f, 1f, 1f));
}

fn wb_from_above(camera_50: wb_Camera, inputs_19: wb_Fragment, pixel_15: wb_Pixel, medium_21: wb_Medium) -> wb_Shading {
    var camera_51: wb_Camera;
    var inputs_20: wb_Fragment;
    var pixel_16: wb_Pixel;
    var medium_22: wb_Medium;
    var TOON_BED: f32 = 0.45f;
    var BLENDED_BED: f32 = 0.75f;
    var LEAST_ROUGHNESS: f32 = 0.04f;
    var ROUGHNESS_PER_SLOPE: f32 = 0.3f;
    var LIGHT_IN_SHADOW: f32 = 0.45f;
    var CREST_TINT: vec3<f32> = vec3<f32>(0.825f, 0.935f, 0.55f);
    var WETTING: f32 = 0.4f;
    var foam_6: f32;
    var shading_8: wb_Shading;
    var entering: f32;
    var darkened: f32;
    var clear_4: vec3<f32>;
    var through_2: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var uv_52: vec2<f32>;
    var bed_12: vec3<f32>;
    var local_42: f32;
    var local_43: f32;
    var banks: vec4<f32>;
    camera_51 = camera_50;
    inputs_20 = inputs_19;
    pixel_16 = pixel_15;
    medium_22 = medium_21;
    let _e80 = pixel_16;
    foam_6 = _e80.foam;
    let _e85 = pixel_16;
    let _e86 = inputs_20;
    let _e88 = wb_reflecting_normal(_e85, _e86.to_eye);
    shading_8.normal = _e88;
    shading_8.emission = vec3<f32>(0f, 0f, 0f);
    shading_8.opacity = 1f;
    shading_8.caustics = vec3<f32>(0f, 0f, 0f);
    let _e102 = inputs_20;
    shading_8.bed = _e102.place;
    shading_8.air = 1f;
    let _e107 = pixel_16;
    let _e110 = shading_8;
    let _e112 = inputs_20;
    let _e115 = wb_fresnel(dot(_e110.normal, _e112.to_eye));
    entering = (1f - (_e107.ground.z * _e115));
    let _e120 = WETTING;
    let _e121 = pixel_16;
    darkened = (1f - (_e120 * _e121.ground.y));
    let _e127 = pixel_16;
    let _e130 = medium_22;
    let _e131 = inputs_20;
    let _e133 = pixel_16;
    let _e136 = wb_water_transmittance(_e130, distance(_e131.scene, _e133.place));
    clear_4 = (_e127.ground.w * _e136);
    let _e144 = wb_features();
    if ((_e144 & 128i) != 0i) {
        {
            let _e151 = entering;
            let _e152 = darkened;
            let _e155 = BLENDED_BED;
            let _e156 = clear_4;
            let _e158 = clear_4;
            let _e163 = pixel_16;
            let _e170 = foam_6;
            shading_8.opacity = mix((1f - ((_e151 * _e152) * mix(1f, (_e155 * mix(_e156.x, _e158.y, 0.4f)), _e163.ground.x))), 1f, _e170);
        }
    } else {
        let _e172 = clear_4;
        let _e174 = clear_4;
        let _e177 = clear_4;
        if (((_e172.x + _e174.y) + _e177.z) > 0f) {
            {
                let _e182 = camera_51;
                let _e183 = inputs_20;
                let _e184 = pixel_16;
                let _e185 = wb_refracted_uv(_e182, _e183, _e184);
                uv_52 = _e185;
                let _e187 = camera_51;
                let _e188 = uv_52;
                let _e189 = wb_scene_place(_e187, _e188);
                bed_12 = _e189;
                let _e191 = pixel_16;
                let _e194 = medium_22;
                let _e195 = bed_12;
                let _e196 = pixel_16;
                let _e199 = wb_water_transmittance(_e194, distance(_e195, _e196.place));
                clear_4 = (_e191.ground.w * _e199);
                let _e205 = clear_4;
                let _e209 = water.controls[6];
                if (_e209.x > 0.5f) {
                    let _e213 = TOON_BED;
                    local_42 = _e213;
                } else {
                    local_42 = 1f;
                }
                let _e216 = local_42;
                let _e218 = pixel_16;
                through_2 = mix(vec3<f32>(1f, 1f, 1f), (_e205 * _e216), vec3(_e218.ground.x));
                let _e224 = camera_51;
                let _e225 = medium_22;
                let _e226 = uv_52;
                let _e227 = bed_12;
                let _e228 = wb_submerged_light(_e224, _e225, _e226, _e227);
                let _e229 = through_2;
                let _e231 = darkened;
                let _e233 = entering;
                let _e236 = foam_6;
                shading_8.emission = ((((_e228 * _e229) * _e231) * _e233) * (1f - _e236));
                let _e240 = shading_8;
                let _e242 = medium_22;
                let _e243 = camera_51;
                let _e245 = bed_12;
                let _e247 = inputs_20;
                let _e249 = inputs_20;
                let _e251 = inputs_20;
                let _e253 = wb_submerged_caustics(_e242, (_e243.position + _e245), _e247.scene_across, _e249.scene_down, _e251.to_eye);
                shading_8.caustics = (_e240.emission * _e253);
                let _e256 = bed_12;
                shading_8.bed = _e256;
            }
        }
    }
    let _e258 = through_2;
    let _e261 = foam_6;
    shading_8.through = (_e258.y * (1f - _e261));
    let _e265 = pixel_16;
    let _e268 = pixel_16;
    let _e269 = medium_22;
    let _e270 = clear_4;
    let _e271 = through_2;
    let _e272 = wb_scattered(_e268, _e269, _e270, _e271);
    let _e274 = entering;
    let _e279 = water.controls[10];
    let _e281 = foam_6;
    shading_8.albedo = mix(((_e265.ground.x * _e272) * _e274), _e279.xyz, vec3(_e281));
    let _e285 = LEAST_ROUGHNESS;
    let _e286 = ROUGHNESS_PER_SLOPE;
    let _e287 = pixel_16;
    let _e293 = foam_6;
    shading_8.roughness = mix((_e285 + (_e286 * sqrt(_e287.variance))), 1f, _e293);
    let _e296 = pixel_16;
    let _e300 = foam_6;
    shading_8.reflectance = (_e296.ground.z * (1f - _e300));
    let _e304 = pixel_16;
    let _e306 = pixel_16;
    shading_8.facet = vec4<f32>(_e304.normal.x, _e304.normal.y, _e304.normal.z, _e306.variance);
    let _e313 = foam_6;
    let _e317 = water.controls[8];
    let _e319 = pixel_16;
    let _e323 = pixel_16;
    let _e328 = LIGHT_IN_SHADOW;
    let _e330 = foam_6;
    let _e333 = pixel_16;
    let _e337 = pixel_16;
    shading_8.lighting = vec4<f32>(_e313, ((_e317.x * _e319.own.y) * _e323.ground.z), mix(1f, (_e328 * (1f - _e330)), _e333.own.z), _e337.crest);
    let _e344 = water.controls[6];
    if (_e344.x > 0.5f) {
        local_43 = 0f;
    } else {
        let _e352 = water.controls[9];
        let _e354 = pixel_16;
        let _e358 = clear_4;
        local_43 = ((_e352.x * _e354.exposure) * (1f - _e358.y));
    }
    let _e363 = local_43;
    let _e364 = medium_22;
    let _e367 = CREST_TINT;
    shading_8.glow = ((_e363 * _e364.color) * _e367);
    let _e369 = wb_is_body();
    let _e370 = wb_features();
    let _e380 = water.controls[7];
    let _e388 = water.controls[6];
    if (((_e369 && !(((_e370 & 128i) != 0i))) && (_e380.x > 0.5f)) && !((_e388.x > 0.5f))) {
        {
            let _e394 = camera_51;
            let _e395 = inputs_20;
            let _e396 = pixel_16;
            let _e397 = wb_banks(_e394, _e395, _e396);
            banks = _e397;
            let _e400 = shading_8;
            let _e402 = banks;
            let _e404 = banks;
            let _e408 = entering;
            let _e412 = foam_6;
            shading_8.emission = (_e400.emission + (((_e402.xyz * _e404.w) * (1f - _e408)) * (1f - _e412)));
            let _e417 = shading_8;
            let _e420 = banks;
            shading_8.reflectance = (_e417.reflectance * (1f - _e420.w));
        }
    }
    let _e424 = shading_8;
    return _e424;
}

fn wb_shade(camera_52: wb_Camera, inputs_21: wb_Fragment) -> wb_Shading {
    var camera_53: wb_Camera;
    var inputs_22: wb_Fragment;
    var drop: wb_Shading;
    var local_44: f32;
    var pixel_17: wb_Pixel;
    var medium_23: wb_Medium;
    var is_behind_1: bool;
    camera_53 = camera_52;
    inputs_22 = inputs_21;
    let _e62 = water.controls[10];
    let _e69 = wb_matte(_e62.xyz, vec3<f32>(0f, 0f, 0f), 0f);
    drop = _e69;
    drop.air = 1f;
    let _e73 = wb_is_coast();
    let _e74 = inputs_22;
    if (_e73 && (_e74.at_rest.y > 19999f)) {
        {
            let _e86 = water.controls[11];
            let _e90 = inputs_22;
            let _e92 = wb_is_drop(_e90.at_rest);
            if ((_e86.x > 0f) && _e92) {
                local_44 = 1f;
            } else {
                local_44 = 0f;
            }
            let _e97 = local_44;
            drop.opacity = _e97;
            let _e98 = drop;
            return _e98;
        }
    }
    let _e99 = camera_53;
    let _e101 = inputs_22;
    let _e104 = wb_is_cut_out((_e99.position + _e101.at_rest));
    if _e104 {
        {
            let _e105 = drop;
            return _e105;
        }
    }
    let _e106 = camera_53;
    let _e107 = inputs_22;
    let _e108 = wb_pixel(_e106, _e107);
    pixel_17 = _e108;
    let _e110 = pixel_17;
    let _e113 = pixel_17;
    if ((_e110.ground.x + _e113.ground.y) < 0.004f) {
        {
            let _e119 = drop;
            return _e119;
        }
    }
    let _e120 = camera_53;
    let _e122 = inputs_22;
    let _e125 = wb_medium_under((_e120.position + _e122.at_rest));
    medium_23 = _e125;
    let _e127 = inputs_22;
    let _e130 = inputs_22;
    let _e133 = inputs_22;
    is_behind_1 = (!(_e127.is_front) && (max(_e130.place.y, _e133.at_rest.y) > (((-0.3f * water.origin.w) * water.reach) - 0.1f)));
    let _e151 = is_behind_1;
    let _e152 = wb_is_body();
    let _e154 = inputs_22;
    if (_e151 || (!(_e152) && (_e154.at_rest.y > ((2f * water.origin.w) * water.reach)))) {
        {
            let _e168 = camera_53;
            let _e169 = inputs_22;
            let _e170 = pixel_17;
            let _e171 = medium_23;
            let _e172 = wb_from_below(_e168, _e169, _e170, _e171);
            return _e172;
        }
    }
    let _e173 = camera_53;
    let _e174 = inputs_22;
    let _e175 = pixel_17;
    let _e176 = medium_23;
    let _e177 = wb_from_above(_e173, _e174, _e175, _e176);
    return _e177;
}

fn wb_with_transparent(shading_9: wb_Shading, camera_54: wb_Camera, inputs_23: wb_Fragment, layer_4: vec4<f32>, thing: vec3<f32>) -> wb_Shading {
    var shading_10: wb_Shading;
    var camera_55: wb_Camera;
    var inputs_24: wb_Fragment;
    var layer_5: vec4<f32>;
    var thing_1: vec3<f32>;
    var metres_6: f32;
    var medium_24: wb_Medium;
    var clear_5: vec3<f32>;
    var left_3: f32;
    shading_10 = shading_9;
    camera_55 = camera_54;
    inputs_24 = inputs_23;
    layer_5 = layer_4;
    thing_1 = thing;
    let _e65 = inputs_24;
    let _e67 = thing_1;
    let _e69 = inputs_24;
    metres_6 = dot((_e65.place - _e67), _e69.to_eye);
    let _e73 = shading_10;
    let _e77 = metres_6;
    let _e81 = metres_6;
    let _e82 = inputs_24;
    let _e84 = inputs_24;
    if (((_e73.air == 0f) || (_e77 < 0f)) || (_e81 > distance(_e82.scene, _e84.place))) {
        {
            let _e89 = shading_10;
            return _e89;
        }
    }
    let _e90 = camera_55;
    let _e92 = inputs_24;
    let _e95 = wb_medium_under((_e90.position + _e92.at_rest));
    medium_24 = _e95;
    let _e97 = medium_24;
    let _e98 = metres_6;
    let _e99 = wb_water_transmittance(_e97, _e98);
    let _e100 = shading_10;
    clear_5 = (_e99 * _e100.reflectance);
    let _e105 = layer_5;
    left_3 = (1f - min(_e105.w, 1f));
    let _e112 = left_3;
    let _e113 = shading_10;
    let _e116 = layer_5;
    let _e118 = clear_5;
    let _e121 = shading_10;
    let _e123 = inputs_24;
    let _e126 = wb_fresnel(dot(_e121.normal, _e123.to_eye));
    shading_10.emission = ((_e112 * _e113.emission) + ((_e116.xyz * _e118) * (1f - _e126)));
    let _e131 = shading_10;
    let _e133 = left_3;
    shading_10.caustics = (_e131.caustics * _e133);
    let _e136 = shading_10;
    let _e140 = left_3;
    let _e142 = clear_5;
    shading_10.albedo = (_e136.albedo * (vec3(1f) - ((1f - _e140) * _e142)));
    let _e147 = shading_10;
    return _e147;
}
