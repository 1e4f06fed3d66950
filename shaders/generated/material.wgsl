// Made by docs/update.sh. Do not edit it. It is shaders/material, and follows the core.

struct wb_Camera {
    position: vec3<f32>,
}

struct wb_Uniforms {
    bands: array<vec4<f32>, 19>,
    band_states: array<vec4<f32>, 19>,
    body: array<vec4<f32>, 9>,
    wakes: array<vec4<f32>, 128>,
    dry: array<vec4<f32>, 256>,
    outline: array<vec4<f32>, 128>,
    lamps: array<vec4<f32>, 12>,
    mirror_view: array<vec4<f32>, 2>,
    things: array<vec4<f32>, 64>,
    origin: vec4<f32>,
    axes: vec4<f32>,
    bounds: vec4<f32>,
    wind: vec4<f32>,
    foam_settings: vec4<f32>,
    fine_variance: vec4<f32>,
    coarse_variance: vec4<f32>,
    controls: array<vec4<f32>, 15>,
    spindrift: vec2<f32>,
    rain: vec2<f32>,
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
    wake_rows: i32,
    dry_rows: i32,
    outline_rows: i32,
    lamp_rows: i32,
    thing_count: i32,
    walls: i32,
    band_count: i32,
    peak_band: i32,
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
    crest: f32,
    exposure: f32,
    variance: f32,
    face: f32,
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
    let _e85 = position_13;
    let _e87 = turn_2;
    let _e90 = position_13;
    let _e92 = turn_2;
    let _e96 = position_13;
    let _e98 = turn_2;
    let _e101 = position_13;
    let _e103 = turn_2;
    return vec2<f32>(((_e85.x * _e87.x) - (_e90.y * _e92.y)), ((_e96.x * _e98.y) + (_e101.y * _e103.x)));
}

fn wb_vector_to_node(world: vec2<f32>) -> vec2<f32> {
    var world_1: vec2<f32>;
    world_1 = world;
    let _e83 = world_1;
    let _e89 = world_1;
    let _e96 = world_1;
    let _e102 = world_1;
    return (vec2<f32>(((_e83.x * water.axes.w) - (_e89.y * water.axes.z)), ((_e96.y * water.axes.x) - (_e102.x * water.axes.y))) / vec2(((water.axes.x * water.axes.w) - (water.axes.y * water.axes.z))));
}

fn wb_vector_to_world(local_4: vec3<f32>) -> vec3<f32> {
    var local_5: vec3<f32>;
    local_5 = local_4;
    let _e86 = local_5;
    let _e92 = local_5;
    let _e99 = local_5;
    let _e105 = local_5;
    let _e111 = local_5;
    return vec3<f32>(((water.axes.x * _e86.x) + (water.axes.z * _e92.z)), (water.origin.w * _e99.y), ((water.axes.y * _e105.x) + (water.axes.w * _e111.z)));
}

fn wb_slope_to_world(slope_3: vec2<f32>) -> vec2<f32> {
    var slope_4: vec2<f32>;
    slope_4 = slope_3;
    let _e86 = slope_4;
    let _e90 = wb_vector_to_node(vec2<f32>(1f, 0f));
    let _e92 = slope_4;
    let _e96 = wb_vector_to_node(vec2<f32>(0f, 1f));
    return (water.origin.w * vec2<f32>(dot(_e86, _e90), dot(_e92, _e96)));
}

fn wb_to_node(position_14: vec2<f32>) -> vec2<f32> {
    var position_15: vec2<f32>;
    position_15 = position_14;
    let _e83 = position_15;
    let _e88 = wb_vector_to_node((_e83 - water.origin.xz));
    return _e88;
}

fn wb_is_bounded() -> bool {
    return (true && (water.bounds.z > 0f));
}

fn wb_is_body() -> bool {
    let _e81 = wb_features();
    let _e86 = wb_features();
    let _e92 = wb_is_bounded();
    return (((_e81 & 32i) != 0i) && (!(((_e86 & 64i) != 0i)) || _e92));
}

fn wb_is_coast() -> bool {
    let _e81 = wb_features();
    let _e86 = wb_is_bounded();
    return (((_e81 & 64i) != 0i) && !(_e86));
}

fn wb_surface(slope_5: vec2<f32>, variance_6: f32, foam_3: f32) -> wb_Surface {
    var slope_6: vec2<f32>;
    var variance_7: f32;
    var foam_4: f32;
    var surface: wb_Surface;
    slope_6 = slope_5;
    variance_7 = variance_6;
    foam_4 = foam_3;
    let _e89 = slope_6;
    surface.slope = _e89;
    let _e91 = variance_7;
    surface.variance = _e91;
    let _e93 = foam_4;
    surface.foam = _e93;
    let _e94 = surface;
    return _e94;
}

fn wb_is_tank() -> bool {
    let _e83 = wb_features();
    let _e90 = wb_features();
    return (((true && !(((_e83 & 32i) != 0i))) && !(((_e90 & 64i) != 0i))) && (water.walls > 0i));
}

fn wb_cross(a_2: vec2<f32>, b_2: vec2<f32>) -> f32 {
    var a_3: vec2<f32>;
    var b_3: vec2<f32>;
    a_3 = a_2;
    b_3 = b_2;
    let _e85 = a_3;
    let _e87 = b_3;
    let _e90 = a_3;
    let _e92 = b_3;
    return ((_e85.x * _e87.y) - (_e90.y * _e92.x));
}

fn wb_within_outline(source: vec3<f32>, ray: vec3<f32>, span: vec2<f32>) -> f32 {
    var source_1: vec3<f32>;
    var ray_1: vec3<f32>;
    var span_1: vec2<f32>;
    var start: vec2<f32>;
    var heading: vec2<f32>;
    var sum_2: f32 = 0f;
    var row_1: i32 = 0i;
    var edge: vec4<f32>;
    var sides: vec2<f32>;
    source_1 = source;
    ray_1 = ray;
    span_1 = span;
    let _e87 = source_1;
    let _e89 = wb_vector_to_node(_e87.xz);
    start = (_e89 - water.bounds.xy);
    let _e95 = ray_1;
    let _e97 = wb_vector_to_node(_e95.xz);
    heading = (_e97 + vec2(0.000001f));
    loop {
        let _e106 = row_1;
        if !((_e106 < water.outline_rows)) {
            break;
        }
        {
            let _e114 = row_1;
            let _e117 = water.outline[_e114];
            edge = _e117;
            let _e119 = heading;
            let _e120 = edge;
            let _e122 = start;
            let _e124 = wb_cross(_e119, (_e120.xy - _e122));
            let _e125 = heading;
            let _e126 = edge;
            let _e128 = start;
            let _e130 = wb_cross(_e125, (_e126.zw - _e128));
            sides = vec2<f32>(_e124, _e130);
            let _e133 = sides;
            let _e137 = sides;
            if ((_e133.x > 0f) != (_e137.y > 0f)) {
                {
                    let _e142 = sum_2;
                    let _e143 = sides;
                    let _e145 = sides;
                    let _e149 = edge;
                    let _e151 = start;
                    let _e153 = edge;
                    let _e155 = edge;
                    let _e158 = wb_cross((_e149.xy - _e151), (_e153.zw - _e155.xy));
                    let _e159 = sides;
                    let _e161 = sides;
                    let _e165 = span_1;
                    let _e167 = span_1;
                    sum_2 = (_e142 + (sign((_e143.y - _e145.x)) * clamp((_e158 / (_e159.y - _e161.x)), _e165.x, _e167.y)));
                }
            }
        }
        continuing {
            let _e111 = row_1;
            row_1 = (_e111 + 1i);
        }
    }
    let _e172 = sum_2;
    return abs(_e172);
}

fn wb_is_in_outline(position_16: vec2<f32>) -> bool {
    var position_17: vec2<f32>;
    position_17 = position_16;
    let _e89 = position_17;
    let _e92 = position_17;
    let _e102 = wb_within_outline(vec3<f32>(_e89.x, 0f, _e92.y), vec3<f32>(1f, 0f, 0f), vec2<f32>(0f, 0.002f));
    return ((false || (water.outline_rows == 0i)) || (_e102 > 0.001f));
}

fn wb_dry_span(row_2: i32, source_2: vec3<f32>, ray_2: vec3<f32>, span_2: vec2<f32>) -> vec2<f32> {
    var row_3: i32;
    var source_3: vec3<f32>;
    var ray_3: vec3<f32>;
    var span_3: vec2<f32>;
    var to_middle: vec3<f32>;
    var kept: vec2<f32>;
    var index: i32;
    var plane: vec4<f32>;
    var rate: f32;
    var crossing: f32;
    var local_6: vec2<f32>;
    row_3 = row_2;
    source_3 = source_2;
    ray_3 = ray_2;
    span_3 = span_2;
    let _e89 = row_3;
    let _e92 = water.dry[_e89];
    let _e94 = source_3;
    to_middle = (_e92.xyz - _e94);
    let _e97 = to_middle;
    let _e98 = ray_3;
    let _e99 = to_middle;
    let _e100 = ray_3;
    let _e102 = span_3;
    let _e104 = span_3;
    let _e110 = row_3;
    let _e113 = water.dry[_e110];
    if (length((_e97 - (_e98 * clamp(dot(_e99, _e100), _e102.x, _e104.y)))) > _e113.w) {
        {
            return vec2<f32>(0f, 0f);
        }
    }
    let _e119 = span_3;
    kept = _e119;
    let _e121 = row_3;
    index = (_e121 + 2i);
    loop {
        let _e125 = index;
        let _e126 = row_3;
        let _e129 = row_3;
        let _e134 = water.dry[(_e129 + 1i)];
        if !((_e125 < ((_e126 + 2i) + i32(_e134.x)))) {
            break;
        }
        {
            let _e143 = index;
            let _e146 = water.dry[_e143];
            plane = _e146;
            let _e148 = plane;
            let _e150 = ray_3;
            rate = (dot(_e148.xyz, _e150) + 0.000000001f);
            let _e155 = plane;
            let _e157 = plane;
            let _e159 = source_3;
            let _e162 = rate;
            crossing = ((_e155.w - dot(_e157.xyz, _e159)) / _e162);
            let _e165 = rate;
            if (_e165 > 0f) {
                let _e168 = kept;
                let _e170 = kept;
                let _e172 = crossing;
                local_6 = vec2<f32>(_e168.x, min(_e170.y, _e172));
            } else {
                let _e175 = kept;
                let _e177 = crossing;
                let _e179 = kept;
                local_6 = vec2<f32>(max(_e175.x, _e177), _e179.y);
            }
            let _e183 = local_6;
            kept = _e183;
        }
        continuing {
            let _e140 = index;
            index = (_e140 + 1i);
        }
    }
    let _e184 = kept;
    return _e184;
}

fn wb_dry_metres(source_4: vec3<f32>, ray_4: vec3<f32>, span_4: vec2<f32>) -> f32 {
    var source_5: vec3<f32>;
    var ray_5: vec3<f32>;
    var span_5: vec2<f32>;
    var sum_3: f32 = 0f;
    var joined: vec2<f32> = vec2<f32>(0f, 0f);
    var row_4: i32 = 0i;
    var own: vec2<f32>;
    var overlaps: bool;
    var local_7: f32;
    var local_8: vec2<f32>;
    source_5 = source_4;
    ray_5 = ray_4;
    span_5 = span_4;
    loop {
        let _e95 = row_4;
        if !((_e95 < water.dry_rows)) {
            break;
        }
        {
            let _e112 = row_4;
            let _e113 = source_5;
            let _e114 = ray_5;
            let _e115 = span_5;
            let _e116 = wb_dry_span(_e112, _e113, _e114, _e115);
            own = _e116;
            let _e118 = own;
            let _e120 = own;
            if (_e118.y > _e120.x) {
                {
                    let _e123 = own;
                    let _e125 = joined;
                    let _e128 = own;
                    let _e130 = joined;
                    let _e134 = joined;
                    let _e136 = joined;
                    overlaps = (((_e123.x <= _e125.y) && (_e128.y >= _e130.x)) && (_e134.y > _e136.x));
                    let _e141 = sum_3;
                    let _e142 = overlaps;
                    if _e142 {
                        local_7 = 0f;
                    } else {
                        let _e144 = joined;
                        let _e146 = joined;
                        local_7 = (_e144.y - _e146.x);
                    }
                    let _e150 = local_7;
                    sum_3 = (_e141 + _e150);
                    let _e152 = overlaps;
                    if _e152 {
                        let _e153 = own;
                        let _e155 = joined;
                        let _e158 = own;
                        let _e160 = joined;
                        local_8 = vec2<f32>(min(_e153.x, _e155.x), max(_e158.y, _e160.y));
                    } else {
                        let _e164 = own;
                        local_8 = _e164;
                    }
                    let _e166 = local_8;
                    joined = _e166;
                }
            }
        }
        continuing {
            let _e100 = row_4;
            let _e102 = row_4;
            let _e107 = water.dry[(_e102 + 1i)];
            row_4 = (_e100 + (2i + i32(_e107.x)));
        }
    }
    let _e167 = sum_3;
    let _e168 = joined;
    let _e171 = joined;
    return ((_e167 + _e168.y) - _e171.x);
}

fn wb_wet_share(source_6: vec3<f32>, end: vec3<f32>, level_1: f32) -> f32 {
    var source_7: vec3<f32>;
    var end_1: vec3<f32>;
    var level_2: f32;
    var metres: f32;
    var ray_6: vec3<f32>;
    var local_9: f32;
    var span_6: vec2<f32>;
    var local_10: f32;
    source_7 = source_6;
    end_1 = end;
    level_2 = level_1;
    let _e92 = wb_is_tank();
    if (false || ((water.dry_rows == 0i) && !(_e92))) {
        {
            return 1f;
        }
    }
    let _e97 = source_7;
    let _e98 = end_1;
    metres = (distance(_e97, _e98) + 0.00001f);
    let _e103 = end_1;
    let _e104 = source_7;
    let _e106 = metres;
    ray_6 = ((_e103 - _e104) / vec3(_e106));
    let _e111 = ray_6;
    if (_e111.y > 0f) {
        let _e115 = level_2;
        let _e116 = source_7;
        let _e119 = ray_6;
        let _e123 = metres;
        local_9 = clamp(((_e115 - _e116.y) / _e119.y), 0f, _e123);
    } else {
        let _e125 = metres;
        local_9 = _e125;
    }
    let _e127 = local_9;
    span_6 = vec2<f32>(0f, _e127);
    let _e130 = wb_is_tank();
    let _e131 = ray_6;
    if (_e130 && (_e131.y < 0f)) {
        {
            let _e146 = source_7;
            let _e149 = ray_6;
            let _e153 = metres;
            span_6.y = clamp((((water.origin.w * (water.level - water.depth)) - _e146.y) / _e149.y), 0f, _e153);
        }
    }
    let _e155 = wb_is_tank();
    if _e155 {
        let _e156 = source_7;
        let _e157 = ray_6;
        let _e158 = span_6;
        let _e159 = wb_within_outline(_e156, _e157, _e158);
        local_10 = _e159;
    } else {
        let _e160 = span_6;
        local_10 = _e160.y;
    }
    let _e163 = local_10;
    let _e164 = source_7;
    let _e165 = ray_6;
    let _e166 = span_6;
    let _e167 = wb_dry_metres(_e164, _e165, _e166);
    let _e171 = metres;
    return (max((_e163 - _e167), 0f) / _e171);
}

fn wb_is_dry(position_18: vec3<f32>) -> bool {
    var position_19: vec3<f32>;
    position_19 = position_18;
    let _e85 = position_19;
    let _e93 = wb_dry_metres(_e85, vec3<f32>(0f, 1f, 0f), vec2<f32>(0f, 0.002f));
    return (true && (_e93 > 0.001f));
}

fn wb_peak_wavenumber() -> f32 {
    var local_11: f32;
    if (water.wind.y > 0f) {
        local_11 = water.wind.y;
    } else {
        let _e93 = water.bands[water.peak_band];
        local_11 = _e93.y;
    }
    let _e96 = local_11;
    return _e96;
}

fn wb_with_band(waves_13: wb_Waves, index_1: i32, rest: vec2<f32>, footprint_6: f32, cutoff_2: f32, has_height: bool) -> wb_Waves {
    var waves_14: wb_Waves;
    var index_2: i32;
    var rest_1: vec2<f32>;
    var footprint_7: f32;
    var cutoff_3: f32;
    var has_height_1: bool;
    var band_8: vec4<f32>;
    var state_4: vec4<f32>;
    var local_12: i32;
    var layer_6: i32;
    var local_13: f32;
    var shelter: f32;
    var weight_4: f32;
    var local_14: f32;
    var uv_38: vec2<f32>;
    var gradients_24: vec4<f32> = vec4<f32>(0f, 0f, 0f, 0f);
    var height_4: vec2<f32> = vec2<f32>(0f, 0f);
    var local_15: f32;
    var sum_4: wb_Waves;
    waves_14 = waves_13;
    index_2 = index_1;
    rest_1 = rest;
    footprint_7 = footprint_6;
    cutoff_3 = cutoff_2;
    has_height_1 = has_height;
    let _e93 = index_2;
    let _e96 = water.bands[_e93];
    band_8 = _e96;
    let _e98 = index_2;
    let _e101 = water.band_states[_e98];
    state_4 = _e101;
    let _e103 = index_2;
    if (_e103 < water.band_count) {
        let _e107 = index_2;
        local_12 = _e107;
    } else {
        local_12 = water.peak_band;
    }
    let _e111 = local_12;
    layer_6 = _e111;
    let _e113 = wb_features();
    if ((_e113 & 64i) != 0i) {
        let _e118 = band_8;
        let _e120 = cutoff_3;
        let _e121 = wb_band_shelter(_e118.y, _e120);
        local_13 = _e121;
    } else {
        local_13 = 1f;
    }
    let _e124 = local_13;
    shelter = _e124;
    let _e127 = band_8;
    let _e129 = state_4;
    let _e131 = state_4;
    band_8.z = (_e127.z * dot(_e129.zw, _e131.zw));
    let _e138 = wb_peak_wavenumber();
    let _e143 = band_8;
    band_8.w = clamp(((1.6f + (0.3f * log2(_e138))) - (0.3f * log2(_e143.y))), 0f, 1f);
    let _e151 = band_8;
    let _e152 = footprint_7;
    let _e153 = wb_band_weight(_e151, _e152);
    weight_4 = _e153;
    let _e156 = weight_4;
    if (_e156 > 0f) {
        let _e159 = band_8;
        local_14 = _e159.x;
    } else {
        local_14 = 0f;
    }
    let _e163 = local_14;
    band_8.x = _e163;
    let _e164 = rest_1;
    let _e165 = band_8;
    let _e166 = state_4;
    let _e167 = wb_band_uv(_e164, _e165, _e166);
    uv_38 = _e167;
    let _e179 = has_height_1;
    if _e179 {
        {
            let _e181 = uv_38;
            let _e182 = layer_6;
            let _e183 = gradients_24;
            let _e184 = wb_read_map(0i, _e181, _e182, _e183);
            let _e186 = index_2;
            if (_e186 < water.band_count) {
                local_15 = 1f;
            } else {
                let _e191 = layer_6;
                let _e194 = water.bands[_e191];
                let _e196 = band_8;
                local_15 = (_e194.y / _e196.y);
            }
            let _e200 = local_15;
            height_4 = (_e184.xy * _e200);
        }
    }
    let _e202 = waves_14;
    let _e203 = height_4;
    let _e205 = uv_38;
    let _e206 = layer_6;
    let _e207 = gradients_24;
    let _e208 = wb_read_map(1i, _e205, _e206, _e207);
    let _e209 = band_8;
    let _e210 = state_4;
    let _e211 = shelter;
    let _e212 = weight_4;
    let _e214 = wb_add_band(_e202, _e203, _e208, _e209, _e210, (_e211 * _e212));
    sum_4 = _e214;
    let _e217 = sum_4;
    let _e220 = shelter;
    let _e221 = shelter;
    let _e224 = band_8;
    sum_4.variance = (_e217.variance - ((1f - (_e220 * _e221)) * _e224.z));
    let _e228 = sum_4;
    return _e228;
}

fn wb_has_waves(index_3: i32) -> bool {
    var index_4: i32;
    index_4 = index_3;
    let _e83 = index_4;
    let _e86 = water.band_states[_e83];
    let _e88 = index_4;
    let _e91 = water.band_states[_e88];
    return (dot(_e86.zw, _e91.zw) > 0f);
}

fn wb_shows_band(index_5: i32, footprint_8: f32) -> bool {
    var index_6: i32;
    var footprint_9: f32;
    index_6 = index_5;
    footprint_9 = footprint_8;
    let _e85 = index_6;
    let _e86 = wb_has_waves(_e85);
    let _e87 = index_6;
    let _e90 = water.bands[_e87];
    let _e91 = footprint_9;
    let _e92 = wb_band_weight(_e90, _e91);
    return (_e86 && (_e92 > 0f));
}

fn wb_sum_bands(rest_2: vec2<f32>, footprint_10: f32, scale_7: f32, cutoff_4: f32) -> wb_Waves {
    var rest_3: vec2<f32>;
    var footprint_11: f32;
    var scale_8: f32;
    var cutoff_5: f32;
    var waves_15: wb_Waves;
    var index_7: i32 = 0i;
    rest_3 = rest_2;
    footprint_11 = footprint_10;
    scale_8 = scale_7;
    cutoff_5 = cutoff_4;
    let _e89 = wb_flat_water();
    waves_15 = _e89;
    loop {
        let _e93 = index_7;
        if !((_e93 < (water.band_count + 3i))) {
            break;
        }
        {
            let _e103 = index_7;
            let _e104 = footprint_11;
            let _e105 = wb_shows_band(_e103, _e104);
            if _e105 {
                {
                    let _e106 = waves_15;
                    let _e107 = index_7;
                    let _e108 = rest_3;
                    let _e109 = footprint_11;
                    let _e110 = cutoff_5;
                    let _e112 = wb_with_band(_e106, _e107, _e108, _e109, _e110, true);
                    waves_15 = _e112;
                }
            }
        }
        continuing {
            let _e100 = index_7;
            index_7 = (_e100 + 1i);
        }
    }
    let _e113 = waves_15;
    let _e114 = scale_8;
    let _e115 = wb_scale_waves(_e113, _e114);
    return _e115;
}

fn wb_bands_offset(rest_4: vec2<f32>, footprint_12: f32, cutoff_6: f32) -> vec3<f32> {
    var rest_5: vec2<f32>;
    var footprint_13: f32;
    var cutoff_7: f32;
    rest_5 = rest_4;
    footprint_13 = footprint_12;
    cutoff_7 = cutoff_6;
    let _e87 = rest_5;
    let _e88 = footprint_13;
    let _e90 = cutoff_7;
    let _e91 = wb_sum_bands(_e87, _e88, 1f, _e90);
    let _e94 = wb_waves_displacement(_e91, water.choppiness);
    return _e94;
}

fn wb_whitecaps(waves_16: wb_Waves) -> f32 {
    var waves_17: wb_Waves;
    var settings: vec4<f32>;
    var local_16: vec4<f32>;
    waves_17 = waves_16;
    settings = water.foam_settings;
    if (water.wind.y > 0f) {
        let _e94 = settings;
        let _e95 = _e94.yz;
        local_16 = vec4<f32>(water.wind.x, _e95.x, _e95.y, water.wind.z);
    } else {
        let _e102 = settings;
        local_16 = _e102;
    }
    let _e104 = local_16;
    settings = _e104;
    let _e108 = waves_17;
    let _e113 = settings;
    if ((1f - (water.choppiness * length(_e108.breaking))) >= _e113.x) {
        {
            return 0f;
        }
    }
    let _e117 = waves_17;
    let _e120 = settings;
    let _e121 = wb_waves_foam(_e117, water.choppiness, _e120);
    return _e121;
}

fn wb_bands_surface(at_1: wb_Sample, scale_9: f32, cutoff_8: f32) -> wb_Surface {
    var at_2: wb_Sample;
    var scale_10: f32;
    var cutoff_9: f32;
    var waves_18: wb_Waves;
    var index_8: i32 = 0i;
    var longer: i32;
    at_2 = at_1;
    scale_10 = scale_9;
    cutoff_9 = cutoff_8;
    let _e87 = wb_flat_water();
    waves_18 = _e87;
    loop {
        let _e91 = index_8;
        if !((_e91 < water.band_count)) {
            break;
        }
        {
            let _e99 = waves_18;
            let _e100 = index_8;
            let _e101 = at_2;
            let _e103 = at_2;
            let _e105 = cutoff_9;
            let _e106 = wb_features();
            let _e112 = index_8;
            let _e117 = wb_with_band(_e99, _e100, _e101.rest, _e103.footprint, _e105, (!(((_e106 & 128i) != 0i)) || (_e112 < water.band_count)));
            waves_18 = _e117;
        }
        continuing {
            let _e96 = index_8;
            index_8 = (_e96 + 1i);
        }
    }
    let _e118 = wb_peak_wavenumber();
    let _e124 = water.bands[water.peak_band];
    if (_e118 < (0.9999f * _e124.y)) {
        {
            longer = water.band_count;
            loop {
                let _e131 = longer;
                if !((_e131 < (water.band_count + 3i))) {
                    break;
                }
                {
                    let _e141 = longer;
                    let _e142 = wb_has_waves(_e141);
                    if _e142 {
                        {
                            let _e143 = waves_18;
                            let _e144 = longer;
                            let _e145 = at_2;
                            let _e147 = at_2;
                            let _e149 = cutoff_9;
                            let _e151 = wb_with_band(_e143, _e144, _e145.rest, _e147.footprint, _e149, true);
                            waves_18 = _e151;
                        }
                    }
                }
                continuing {
                    let _e138 = longer;
                    longer = (_e138 + 1i);
                }
            }
        }
    }
    let _e152 = waves_18;
    let _e153 = scale_10;
    let _e154 = wb_scale_waves(_e152, _e153);
    waves_18 = _e154;
    let _e155 = waves_18;
    let _e158 = wb_waves_slope(_e155, water.choppiness);
    let _e159 = waves_18;
    let _e163 = waves_18;
    let _e164 = wb_whitecaps(_e163);
    let _e165 = wb_surface(_e158, max(_e159.variance, 0f), _e164);
    return _e165;
}

fn wb_tile_gradients(footprint_14: f32) -> vec4<f32> {
    var footprint_15: f32;
    footprint_15 = footprint_14;
    let _e88 = footprint_15;
    return ((vec4<f32>(1f, 0f, 0f, 1f) * _e88) / water.tile.xyxy);
}

fn wb_flipbook_offset(rest_6: vec2<f32>, footprint_16: f32) -> vec3<f32> {
    var rest_7: vec2<f32>;
    var footprint_17: f32;
    rest_7 = rest_6;
    footprint_17 = footprint_16;
    let _e86 = rest_7;
    let _e92 = footprint_17;
    let _e96 = wb_tile_gradients(max(_e92, water.query_texel));
    let _e97 = wb_play_map(2i, (_e86 - water.scroll), water.time, _e96);
    return _e97;
}

fn wb_normal_copy(at_3: wb_Sample, shrink: f32, angle_1: f32, rate_1: f32) -> vec3<f32> {
    var at_4: wb_Sample;
    var shrink_1: f32;
    var angle_2: f32;
    var rate_2: f32;
    var turn_3: vec2<f32>;
    var gradients_25: vec4<f32>;
    var place_6: vec2<f32>;
    var normal_7: vec3<f32>;
    at_4 = at_3;
    shrink_1 = shrink;
    angle_2 = angle_1;
    rate_2 = rate_1;
    let _e89 = angle_2;
    let _e91 = angle_2;
    turn_3 = vec2<f32>(cos(_e89), sin(_e91));
    let _e95 = at_4;
    let _e97 = shrink_1;
    let _e99 = wb_tile_gradients((_e95.footprint * _e97));
    gradients_25 = _e99;
    let _e101 = at_4;
    let _e103 = turn_3;
    let _e104 = wb_rotate(_e101.position, _e103);
    let _e105 = shrink_1;
    let _e107 = rate_2;
    place_6 = ((_e104 * _e105) - (_e107 * water.scroll));
    let _e114 = rate_2;
    if (_e114 == 2f) {
        {
            let _e118 = place_6;
            let _e119 = rate_2;
            let _e123 = gradients_25;
            let _e124 = wb_play_map(4i, _e118, (_e119 * water.time), _e123);
            let _e127 = wb_decode_normal(_e124.xy, 1f);
            normal_7 = _e127;
        }
    } else {
        {
            let _e129 = place_6;
            let _e130 = rate_2;
            let _e134 = gradients_25;
            let _e135 = wb_play_map(3i, _e129, (_e130 * water.time), _e134);
            let _e138 = wb_decode_normal(_e135.xy, 1f);
            normal_7 = _e138;
        }
    }
    let _e139 = normal_7;
    let _e142 = normal_7;
    let _e146 = turn_3;
    let _e152 = wb_rotate((-(_e139.xz) / vec2(_e142.y)), (_e146 * vec2<f32>(1f, -1f)));
    let _e153 = gradients_25;
    let _e160 = wb_mip_variance(_e153, water.normal_size, water.fine_variance, water.coarse_variance);
    return vec3<f32>(_e152.x, _e152.y, _e160);
}

fn wb_flipbook_surface(at_5: wb_Sample, scale_11: f32) -> wb_Surface {
    var at_6: wb_Sample;
    var scale_12: f32;
    var sum_5: vec3<f32>;
    var copies: vec3<f32>;
    var stride_2: vec2<f32>;
    var footprint_18: f32;
    var heights: vec2<f32>;
    at_6 = at_5;
    scale_12 = scale_11;
    let _e86 = wb_features();
    if ((_e86 & 8i) != 0i) {
        {
            let _e95 = at_6;
            let _e99 = wb_normal_copy(_e95, 2.3f, 0.58f, 2f);
            copies = (vec3<f32>(0.55f, 0.55f, 0.3f) * _e99);
            let _e102 = wb_features();
            if (!(((_e102 & 128i) != 0i)) && (water.tile.x > 20f)) {
                {
                    let _e114 = copies;
                    let _e119 = at_6;
                    let _e128 = wb_normal_copy(_e119, (water.tile.x / 4.7f), -0.45f, 3f);
                    copies = (_e114 + (vec3<f32>(0.7f, 0.7f, 0.5f) * _e128));
                }
            }
            let _e131 = at_6;
            let _e135 = wb_normal_copy(_e131, 1f, 0f, 1f);
            let _e138 = at_6;
            let _e141 = at_6;
            let _e144 = copies;
            let _e149 = scale_12;
            let _e152 = scale_12;
            sum_5 = (((_e135 + ((vec3<f32>(1f, 1f, _e138.detail) * _e141.detail) * _e144)) * vec3<f32>(1f, 1f, _e149)) * _e152);
        }
    } else {
        {
            let _e154 = at_6;
            stride_2 = vec2<f32>(max(_e154.footprint, water.query_texel), 0f);
            let _e163 = at_6;
            footprint_18 = (0.7f * _e163.footprint);
            let _e167 = at_6;
            let _e169 = stride_2;
            let _e171 = footprint_18;
            let _e172 = wb_flipbook_offset((_e167.rest + _e169), _e171);
            let _e174 = at_6;
            let _e176 = stride_2;
            let _e179 = footprint_18;
            let _e180 = wb_flipbook_offset((_e174.rest + _e176.yx), _e179);
            heights = vec2<f32>(_e172.y, _e180.y);
            let _e184 = scale_12;
            let _e185 = heights;
            let _e186 = at_6;
            let _e188 = footprint_18;
            let _e189 = wb_flipbook_offset(_e186.rest, _e188);
            let _e194 = stride_2;
            let _e197 = ((_e184 * (_e185 - vec2(_e189.y))) / vec2(_e194.x));
            let _e201 = at_6;
            sum_5 = vec3<f32>(_e197.x, _e197.y, (0.03f * smoothstep(0f, 0.1f, (_e201.footprint / water.tile.x))));
        }
    }
    let _e212 = sum_5;
    let _e214 = sum_5;
    let _e216 = scale_12;
    let _e220 = at_6;
    let _e227 = at_6;
    let _e229 = wb_tile_gradients(_e227.footprint);
    let _e230 = wb_play_map(5i, (_e220.position - water.scroll), water.time, _e229);
    let _e233 = wb_surface(_e212.xy, _e214.z, (min(_e216, 1f) * _e230.x));
    return _e233;
}

fn wb_is_stream() -> bool {
    let _e81 = wb_is_body();
    let _e85 = water.body[1];
    return (_e81 && (_e85.w > 0f));
}

fn wb_body_uv(position_20: vec2<f32>) -> vec2<f32> {
    var position_21: vec2<f32>;
    position_21 = position_20;
    let _e85 = position_21;
    return (vec2(0.5f) + ((0.5f * (_e85 - water.bounds.xy)) / water.bounds.zw));
}

fn wb_body_field(position_22: vec2<f32>) -> vec4<f32> {
    var position_23: vec2<f32>;
    position_23 = position_22;
    let _e84 = position_23;
    let _e85 = wb_body_uv(_e84);
    let _e89 = wb_read_map(8i, _e85, 0i, vec4(0f));
    return _e89;
}

fn wb_body_level(position_24: vec2<f32>) -> f32 {
    var position_25: vec2<f32>;
    position_25 = position_24;
    let _e84 = position_25;
    let _e85 = wb_body_uv(_e84);
    let _e89 = wb_read_map(9i, _e85, 0i, vec4(0f));
    return dot(_e89.xy, vec2<f32>(1f, 1f));
}

fn wb_body_medium(position_26: vec2<f32>) -> vec4<f32> {
    var position_27: vec2<f32>;
    var medium: vec4<f32>;
    var index_9: i32 = 5i;
    var end_2: vec4<f32>;
    position_27 = position_26;
    let _e86 = water.body[0];
    medium = _e86;
    loop {
        let _e90 = index_9;
        if !((_e90 < 9i)) {
            break;
        }
        {
            let _e99 = index_9;
            let _e102 = water.body[_e99];
            end_2 = _e102;
            let _e104 = index_9;
            let _e109 = water.body[(_e104 + 1i)];
            let _e110 = medium;
            let _e111 = end_2;
            let _e113 = end_2;
            let _e115 = position_27;
            let _e116 = end_2;
            medium = mix(_e109, _e110, vec4(smoothstep(_e111.z, _e113.w, distance(_e115, _e116.xy))));
        }
        continuing {
            let _e96 = index_9;
            index_9 = (_e96 + 2i);
        }
    }
    let _e122 = medium;
    return _e122;
}

fn wb_moving(flow: vec2<f32>) -> f32 {
    var flow_1: vec2<f32>;
    flow_1 = flow;
    let _e85 = flow_1;
    return smoothstep(0.01f, 0.12f, length(_e85));
}

fn wb_body_exposure(position_28: vec2<f32>) -> f32 {
    var position_29: vec2<f32>;
    var field: vec4<f32>;
    position_29 = position_28;
    let _e86 = water.body[4];
    if (_e86.w <= 0f) {
        {
            return 0f;
        }
    }
    let _e91 = position_29;
    let _e92 = wb_body_field(_e91);
    field = _e92;
    let _e98 = water.body[4];
    let _e100 = field;
    let _e104 = field;
    let _e106 = wb_moving(_e104.xy);
    return (smoothstep(0f, _e98.w, _e100.z) * (1f - _e106));
}

fn wb_ripple_slope(uv_39: vec2<f32>, gradients_26: vec4<f32>, is_second: bool) -> vec2<f32> {
    var uv_40: vec2<f32>;
    var gradients_27: vec4<f32>;
    var is_second_1: bool;
    var normal_8: vec3<f32>;
    uv_40 = uv_39;
    gradients_27 = gradients_26;
    is_second_1 = is_second;
    let _e88 = is_second_1;
    if _e88 {
        {
            let _e90 = uv_40;
            let _e96 = gradients_27;
            let _e97 = wb_play_map(4i, (_e90 * water.tile), water.time, _e96);
            let _e100 = wb_decode_normal(_e97.xy, 1f);
            normal_8 = _e100;
        }
    } else {
        {
            let _e102 = uv_40;
            let _e108 = gradients_27;
            let _e109 = wb_play_map(3i, (_e102 * water.tile), water.time, _e108);
            let _e112 = wb_decode_normal(_e109.xy, 1f);
            normal_8 = _e112;
        }
    }
    let _e113 = normal_8;
    let _e116 = normal_8;
    return (-(_e113.xz) / vec2(_e116.y));
}

fn wb_ripples(at_7: wb_Sample, flow_2: vec2<f32>, ripples: vec4<f32>, is_second_2: bool) -> vec3<f32> {
    var at_8: wb_Sample;
    var flow_3: vec2<f32>;
    var ripples_1: vec4<f32>;
    var is_second_3: bool;
    var uv_41: vec2<f32>;
    var gradients_28: vec4<f32>;
    var moving: f32;
    var slope_7: vec2<f32> = vec2<f32>(0f, 0f);
    var local_17: f32;
    var phase_8: f32;
    var copy_2: i32 = 0i;
    var carried: vec3<f32>;
    at_8 = at_7;
    flow_3 = flow_2;
    ripples_1 = ripples;
    is_second_3 = is_second_2;
    let _e89 = at_8;
    let _e91 = ripples_1;
    let _e93 = wb_rotate(_e89.position, _e91.xy);
    uv_41 = _e93;
    let _e100 = at_8;
    let _e103 = ripples_1;
    gradients_28 = ((vec4<f32>(1f, 0f, 0f, 1f) * _e100.footprint) * length(_e103.xy));
    let _e108 = flow_3;
    let _e109 = wb_moving(_e108);
    moving = _e109;
    let _e115 = moving;
    if (_e115 < 1f) {
        {
            let _e119 = moving;
            let _e122 = uv_41;
            let _e124 = ripples_1;
            let _e134 = gradients_28;
            let _e135 = is_second_3;
            let _e136 = wb_ripple_slope((_e122 - vec2<f32>(0f, fract(((_e124.z * water.time) / 3600f)))), _e134, _e135);
            slope_7 = (sqrt((1f - _e119)) * _e136);
        }
    }
    let _e138 = moving;
    if (_e138 > 0f) {
        {
            let _e141 = at_8;
            let _e145 = wb_flow_phase(_e141.position, water.time);
            let _e146 = is_second_3;
            if _e146 {
                local_17 = 0.25f;
            } else {
                local_17 = 0f;
            }
            let _e150 = local_17;
            phase_8 = (_e145 + _e150);
            loop {
                let _e155 = copy_2;
                if !((_e155 < 2i)) {
                    break;
                }
                {
                    let _e162 = uv_41;
                    let _e163 = flow_3;
                    let _e164 = ripples_1;
                    let _e166 = wb_rotate(_e163, _e164.xy);
                    let _e167 = phase_8;
                    let _e168 = copy_2;
                    let _e170 = wb_flow_copy(_e162, _e166, _e167, f32(_e168));
                    carried = _e170;
                    let _e172 = slope_7;
                    let _e173 = moving;
                    let _e175 = carried;
                    let _e178 = carried;
                    let _e180 = gradients_28;
                    let _e181 = is_second_3;
                    let _e182 = wb_ripple_slope(_e178.xy, _e180, _e181);
                    slope_7 = (_e172 + ((sqrt(_e173) * _e175.z) * _e182));
                }
                continuing {
                    let _e159 = copy_2;
                    copy_2 = (_e159 + 1i);
                }
            }
        }
    }
    let _e185 = slope_7;
    let _e186 = ripples_1;
    let _e194 = wb_rotate(_e185, (normalize(_e186.xy) * vec2<f32>(1f, -1f)));
    let _e195 = gradients_28;
    let _e202 = wb_mip_variance(_e195, water.normal_size, water.fine_variance, water.coarse_variance);
    return vec3<f32>(_e194.x, _e194.y, _e202);
}

fn wb_body_surface(at_9: wb_Sample, scale_13: f32) -> wb_Surface {
    var at_10: wb_Sample;
    var scale_14: f32;
    var field_1: vec4<f32>;
    var sum_6: vec3<f32>;
    var local_18: f32;
    var calm: f32;
    var gain: f32;
    var uneven: f32;
    var rolling: f32;
    var foam_5: f32;
    at_10 = at_9;
    scale_14 = scale_13;
    let _e85 = at_10;
    let _e87 = wb_body_field(_e85.position);
    field_1 = _e87;
    let _e89 = at_10;
    let _e90 = field_1;
    let _e95 = water.body[1];
    let _e97 = wb_ripples(_e89, _e90.xy, _e95, false);
    let _e98 = at_10;
    let _e99 = field_1;
    let _e104 = water.body[2];
    let _e106 = wb_ripples(_e98, _e99.xy, _e104, true);
    sum_6 = (_e97 + _e106);
    let _e109 = wb_is_stream();
    if _e109 {
        let _e114 = field_1;
        local_18 = mix(0.05f, 0.3f, smoothstep(2f, 25f, _e114.z));
    } else {
        local_18 = 0.3f;
    }
    let _e120 = local_18;
    calm = _e120;
    let _e122 = scale_14;
    let _e123 = calm;
    let _e125 = field_1;
    let _e133 = field_1;
    gain = (_e122 * ((_e123 + (0.22f * min(length(_e125.xy), 2f))) + (0.5f * _e133.w)));
    let _e140 = at_10;
    let _e144 = wb_flow_phase((1.7f * _e140.position), 0f);
    uneven = _e144;
    let _e146 = field_1;
    let _e151 = water.body[3];
    let _e157 = water.body[3];
    let _e166 = uneven;
    let _e169 = wb_shore_waves((_e146.z / _e151.y), (fract(((_e157.z * water.time) / 3600f)) + (0.3f * _e166)));
    rolling = _e169;
    let _e171 = field_1;
    let _e177 = water.body[3];
    let _e180 = rolling;
    let _e185 = uneven;
    let _e189 = field_1;
    let _e191 = wb_moving(_e189.xy);
    foam_5 = (_e171.w + ((((1.5f * _e177.x) * _e180) * smoothstep(-0.6f, 0.4f, _e185)) * (1f - _e191)));
    let _e196 = gain;
    let _e197 = sum_6;
    let _e200 = gain;
    let _e201 = gain;
    let _e203 = sum_6;
    let _e206 = foam_5;
    let _e207 = wb_surface((_e196 * _e197.xy), ((_e200 * _e201) * _e203.z), _e206);
    return _e207;
}

fn wb_body_lace(position_30: vec2<f32>, metres_1: f32, gradients_29: vec4<f32>) -> f32 {
    var position_31: vec2<f32>;
    var metres_2: f32;
    var gradients_30: vec4<f32>;
    var flow_4: vec2<f32>;
    var lace_2: f32;
    var copy_3: i32 = 0i;
    var carried_1: vec3<f32>;
    position_31 = position_30;
    metres_2 = metres_1;
    gradients_30 = gradients_29;
    let _e87 = position_31;
    let _e88 = wb_body_field(_e87);
    flow_4 = _e88.xy;
    let _e92 = flow_4;
    let _e93 = wb_moving(_e92);
    let _e97 = position_31;
    let _e98 = metres_2;
    let _e102 = gradients_30;
    let _e103 = wb_read_map(7i, (_e97 / vec2(_e98)), 0i, _e102);
    lace_2 = (sqrt((1f - _e93)) * (_e103.x - 0.5f));
    loop {
        let _e111 = copy_3;
        if !((_e111 < 2i)) {
            break;
        }
        {
            let _e118 = position_31;
            let _e119 = metres_2;
            let _e122 = flow_4;
            let _e123 = metres_2;
            let _e126 = position_31;
            let _e129 = wb_flow_phase(_e126, water.time);
            let _e130 = copy_3;
            let _e132 = wb_flow_copy((_e118 / vec2(_e119)), (_e122 / vec2(_e123)), _e129, f32(_e130));
            carried_1 = _e132;
            let _e134 = lace_2;
            let _e135 = flow_4;
            let _e136 = wb_moving(_e135);
            let _e138 = carried_1;
            let _e142 = carried_1;
            let _e145 = gradients_30;
            let _e146 = wb_read_map(7i, _e142.xy, 0i, _e145);
            lace_2 = (_e134 + ((sqrt(_e136) * _e138.z) * (_e146.x - 0.5f)));
        }
        continuing {
            let _e115 = copy_3;
            copy_3 = (_e115 + 1i);
        }
    }
    let _e153 = lace_2;
    return (0.5f + _e153);
}

fn wb_coast_uv(position_32: vec2<f32>) -> vec2<f32> {
    var position_33: vec2<f32>;
    position_33 = position_32;
    let _e85 = position_33;
    let _e89 = water.body[0];
    let _e96 = water.body[0];
    return (vec2(0.5f) + ((0.5f * (_e85 - _e89.xy)) / _e96.zw));
}

fn wb_coast_bed(position_34: vec2<f32>) -> vec4<f32> {
    var position_35: vec2<f32>;
    position_35 = position_34;
    let _e84 = position_35;
    let _e85 = wb_coast_uv(_e84);
    let _e89 = wb_read_map(8i, _e85, 0i, vec4(0f));
    return _e89;
}

fn wb_coast_swell(rest_8: vec2<f32>, bed_2: vec4<f32>, footprint_19: f32) -> wb_Swell {
    var rest_9: vec2<f32>;
    var bed_3: vec4<f32>;
    var footprint_20: f32;
    var uv_42: vec2<f32>;
    var first_8: vec4<f32>;
    var second_5: vec4<f32>;
    var radians_: f32;
    var swell_1: wb_Swell;
    rest_9 = rest_8;
    bed_3 = bed_2;
    footprint_20 = footprint_19;
    let _e87 = rest_9;
    let _e88 = wb_coast_uv(_e87);
    uv_42 = _e88;
    let _e92 = uv_42;
    let _e97 = water.body[2];
    let _e103 = water.body[2];
    uv_42.y = (0.5f * clamp(_e92.y, _e97.z, (1f - _e103.z)));
    let _e109 = uv_42;
    let _e113 = wb_read_map(9i, _e109, 0i, vec4(0f));
    first_8 = _e113;
    let _e116 = uv_42;
    let _e124 = wb_read_map(9i, (_e116 + vec2<f32>(0f, 0.5f)), 0i, vec4(0f));
    second_5 = _e124;
    let _e126 = footprint_20;
    let _e130 = water.body[2];
    radians_ = (_e126 * _e130.x);
    let _e134 = bed_3;
    let _e135 = first_8;
    let _e136 = second_5;
    let _e140 = water.body[3];
    let _e144 = water.body[4];
    let _e148 = water.body[5];
    let _e152 = water.body[6];
    let _e154 = rest_9;
    let _e161 = radians_;
    let _e163 = wb_swell(_e134, _e135, _e136, _e140, _e144, _e148, _e152.xyz, _e154, water.time, water.wave_height, smoothstep(0.04f, 0.3f, _e161));
    swell_1 = _e163;
    let _e166 = swell_1;
    let _e171 = radians_;
    swell_1.offset = (_e166.offset * (1f - smoothstep(0.5f, 1.6f, _e171)));
    let _e175 = swell_1;
    return _e175;
}

fn wb_coast_slope(rest_10: vec2<f32>, offset_2: vec3<f32>, footprint_21: f32) -> vec2<f32> {
    var rest_11: vec2<f32>;
    var offset_3: vec3<f32>;
    var footprint_22: f32;
    var stride_3: vec2<f32>;
    var beside_x_2: vec3<f32>;
    rest_11 = rest_10;
    offset_3 = offset_2;
    footprint_22 = footprint_21;
    let _e90 = water.body[2];
    let _e93 = footprint_22;
    stride_3 = vec2<f32>(max(_e90.y, (0.5f * _e93)), 0f);
    let _e99 = rest_11;
    let _e100 = stride_3;
    let _e102 = rest_11;
    let _e103 = stride_3;
    let _e105 = wb_coast_bed((_e102 + _e103));
    let _e106 = footprint_22;
    let _e107 = wb_coast_swell((_e99 + _e100), _e105, _e106);
    beside_x_2 = _e107.offset;
    let _e110 = offset_3;
    let _e111 = beside_x_2;
    let _e112 = rest_11;
    let _e113 = stride_3;
    let _e116 = rest_11;
    let _e117 = stride_3;
    let _e120 = wb_coast_bed((_e116 + _e117.yx));
    let _e121 = footprint_22;
    let _e122 = wb_coast_swell((_e112 + _e113.yx), _e120, _e121);
    let _e124 = stride_3;
    let _e126 = wb_swell_slope(_e110, _e111, _e122.offset, _e124.x);
    return _e126;
}

fn wb_film_height(bed_4: vec4<f32>, swell_2: wb_Swell, spacing: f32) -> f32 {
    var bed_5: vec4<f32>;
    var swell_3: wb_Swell;
    var spacing_1: f32;
    bed_5 = bed_4;
    swell_3 = swell_2;
    spacing_1 = spacing;
    let _e89 = spacing_1;
    let _e92 = bed_5;
    let _e95 = swell_3;
    return min(((0.1f + (0.03f * _e89)) - _e92.x), (_e95.wet_line + 0.06f));
}

fn wb_inside_terrain(position_36: vec2<f32>) -> f32 {
    var position_37: vec2<f32>;
    var inside_1: vec2<f32>;
    position_37 = position_36;
    let _e86 = water.body[1];
    let _e88 = position_37;
    let _e92 = water.body[1];
    inside_1 = (_e86.zw - abs((_e88 - _e92.xy)));
    let _e104 = water.body[1];
    let _e109 = water.body[1];
    let _e114 = inside_1;
    let _e116 = inside_1;
    return smoothstep(0f, min(40f, (0.15f * min(_e104.z, _e109.w))), min(_e114.x, _e116.y));
}

fn wb_ring_spectrum(radians_1: f32) -> f32 {
    var radians_2: f32;
    radians_2 = radians_1;
    let _e83 = radians_2;
    let _e84 = radians_2;
    let _e89 = radians_2;
    let _e91 = radians_2;
    return ((_e83 * sqrt(_e84)) * exp(((-0.5f * _e89) * _e91)));
}

fn wb_ring_weight(wavenumber_2: f32, footprint_23: f32) -> f32 {
    var wavenumber_3: f32;
    var footprint_24: f32;
    wavenumber_3 = wavenumber_2;
    footprint_24 = footprint_23;
    let _e88 = wavenumber_3;
    let _e89 = footprint_24;
    return (1f - smoothstep(1.25f, 3.1f, (_e88 * _e89)));
}

fn wb_ring(offset_4: vec2<f32>, age_4: f32, radius_1: f32, footprint_25: f32) -> vec4<f32> {
    var offset_5: vec2<f32>;
    var age_5: f32;
    var radius_2: f32;
    var footprint_26: f32;
    var away: f32;
    var now_1: f32;
    var radians_3: f32;
    var left_2: f32;
    var amplitude: f32;
    var slope_8: vec2<f32>;
    offset_5 = offset_4;
    age_5 = age_4;
    radius_2 = radius_1;
    footprint_26 = footprint_25;
    let _e89 = offset_5;
    let _e91 = radius_2;
    away = ((length(_e89) / _e91) + 0.001f);
    let _e96 = age_5;
    let _e98 = radius_2;
    now_1 = (_e96 * sqrt((9.81f / _e98)));
    let _e103 = away;
    let _e105 = now_1;
    if (_e103 > ((2.9f * _e105) + 2.5f)) {
        {
            return vec4<f32>(0f, 0f, 0f, 0f);
        }
    }
    let _e116 = now_1;
    let _e118 = now_1;
    let _e120 = away;
    let _e121 = away;
    radians_3 = min((((0.25f * _e116) * _e118) / (_e120 * _e121)), 6f);
    let _e128 = now_1;
    left_2 = max((1f - (_e128 / 40f)), 0f);
    let _e137 = radians_3;
    let _e138 = wb_ring_spectrum(_e137);
    let _e142 = radians_3;
    let _e145 = left_2;
    let _e147 = away;
    let _e151 = radians_3;
    let _e152 = radius_2;
    let _e154 = footprint_26;
    let _e155 = wb_ring_weight((_e151 / _e152), _e154);
    amplitude = (((((-4f * _e138) * smoothstep(0.03f, 0.12f, _e142)) * _e145) / (_e147 + 1f)) * _e155);
    let _e158 = amplitude;
    let _e160 = radians_3;
    let _e162 = radians_3;
    let _e163 = away;
    let _e167 = offset_5;
    let _e169 = away;
    let _e170 = radius_2;
    slope_8 = ((((-(_e158) * _e160) * cos((_e162 * _e163))) * _e167) / vec2((_e169 * _e170)));
    let _e175 = radius_2;
    let _e176 = amplitude;
    let _e178 = radians_3;
    let _e179 = away;
    let _e183 = slope_8;
    let _e185 = left_2;
    let _e187 = left_2;
    let _e189 = left_2;
    let _e191 = left_2;
    let _e197 = now_1;
    let _e200 = away;
    return vec4<f32>(((_e175 * _e176) * sin((_e178 * _e179))), _e183.x, _e183.y, (((((1.1f * _e185) * _e187) * _e189) * _e191) * (1f - smoothstep(0f, (2f + (0.25f * _e197)), _e200))));
}

fn wb_leg_share(age_6: f32, span_7: vec4<f32>) -> f32 {
    var age_7: f32;
    var span_8: vec4<f32>;
    age_7 = age_6;
    span_8 = span_7;
    let _e87 = age_7;
    let _e88 = span_8;
    let _e96 = age_7;
    let _e97 = span_8;
    return (smoothstep(0.8f, 1.25f, (_e87 / max(_e88.x, 0.000001f))) - smoothstep(0.8f, 1.25f, (_e96 / max(_e97.y, 0.000001f))));
}

fn wb_kelvin(at_11: vec2<f32>, speed: f32, radius_3: f32, span_9: vec4<f32>, footprint_27: f32) -> vec4<f32> {
    var at_12: vec2<f32>;
    var speed_1: f32;
    var radius_4: f32;
    var span_10: vec4<f32>;
    var footprint_28: f32;
    var unit: f32;
    var longest_1: f32;
    var inside_2: f32;
    var sharpness: f32;
    var tail: f32;
    var spread: f32;
    var gain_1: f32;
    var sum_7: vec4<f32> = vec4<f32>(0f, 0f, 0f, 0f);
    var branch: i32 = -1i;
    var travelled: f32;
    var offset_6: vec2<f32>;
    var away_1: f32;
    var wavenumber_4: f32;
    var age_8: f32;
    var share: f32;
    var amplitude_1: f32;
    var phase_9: f32;
    var shown: f32;
    var breaking: f32;
    at_12 = at_11;
    speed_1 = speed;
    radius_4 = radius_3;
    span_10 = span_9;
    footprint_28 = footprint_27;
    let _e91 = span_10;
    unit = sqrt((_e91.w / 9.81f));
    let _e98 = speed_1;
    let _e99 = speed_1;
    longest_1 = (9.81f / (_e98 * _e99));
    let _e105 = at_12;
    let _e108 = at_12;
    let _e111 = at_12;
    let _e113 = at_12;
    inside_2 = (1f - (((8f * _e105.y) * _e108.y) / (_e111.x * _e113.x)));
    let _e120 = longest_1;
    let _e122 = at_12;
    sharpness = max(pow(((0.204f * _e120) * _e122.x), 0.667f), 1.6f);
    let _e132 = sharpness;
    let _e134 = inside_2;
    tail = clamp((1f + ((0.5f * _e132) * _e134)), 0f, 1f);
    let _e141 = at_12;
    let _e143 = inside_2;
    let _e145 = sharpness;
    let _e151 = span_10;
    spread = ((_e141.x * sqrt(length(vec2<f32>(_e143, (1f / _e145))))) + _e151.z);
    let _e156 = radius_4;
    let _e158 = tail;
    let _e160 = tail;
    let _e164 = radius_4;
    let _e166 = at_12;
    gain_1 = ((((3.2f * _e156) * _e158) * _e160) * smoothstep(0f, (1.5f * _e164), _e166.x));
    loop {
        let _e180 = branch;
        let _e183 = gain_1;
        if !(((_e180 < 2i) && (_e183 > 0f))) {
            break;
        }
        {
            let _e192 = at_12;
            let _e196 = branch;
            let _e198 = inside_2;
            travelled = ((0.5f * _e192.x) * (3f + (f32(_e196) * sqrt(max(_e198, 0f)))));
            let _e206 = at_12;
            let _e208 = travelled;
            let _e210 = at_12;
            offset_6 = vec2<f32>((_e206.x - _e208), _e210.y);
            let _e214 = offset_6;
            away_1 = (length(_e214) + 0.0001f);
            let _e220 = longest_1;
            let _e222 = travelled;
            let _e224 = travelled;
            let _e226 = away_1;
            let _e227 = away_1;
            wavenumber_4 = ((((0.25f * _e220) * _e222) * _e224) / (_e226 * _e227));
            let _e231 = travelled;
            let _e232 = speed_1;
            age_8 = (_e231 / _e232);
            let _e235 = age_8;
            let _e236 = span_10;
            let _e237 = wb_leg_share(_e235, _e236);
            let _e239 = age_8;
            let _e241 = unit;
            share = (_e237 * max((1f - (_e239 / (22f * _e241))), 0f));
            let _e249 = gain_1;
            let _e250 = share;
            let _e252 = wavenumber_4;
            let _e253 = radius_4;
            let _e257 = wb_ring_spectrum(min((_e252 * _e253), 6f));
            let _e259 = away_1;
            let _e260 = span_10;
            let _e263 = travelled;
            let _e264 = spread;
            amplitude_1 = (((_e249 * _e250) * _e257) * sqrt(((_e259 * _e260.z) / (_e263 * _e264))));
            let _e270 = wavenumber_4;
            let _e271 = away_1;
            let _e274 = branch;
            phase_9 = ((_e270 * _e271) + (0.7853982f * f32(_e274)));
            let _e279 = amplitude_1;
            let _e280 = wavenumber_4;
            let _e281 = footprint_28;
            let _e282 = wb_ring_weight(_e280, _e281);
            shown = (_e279 * _e282);
            let _e287 = amplitude_1;
            let _e288 = wavenumber_4;
            let _e292 = phase_9;
            let _e300 = age_8;
            let _e302 = unit;
            breaking = (smoothstep(0.05f, 0.45f, ((_e287 * _e288) * (0.2f + (0.8f * sin(_e292))))) * exp(((-0.25f * _e300) / _e302)));
            let _e307 = sum_7;
            let _e308 = shown;
            let _e309 = phase_9;
            let _e312 = shown;
            let _e314 = wavenumber_4;
            let _e316 = phase_9;
            let _e319 = offset_6;
            let _e321 = away_1;
            let _e323 = ((((-(_e312) * _e314) * cos(_e316)) * _e319) / vec2(_e321));
            let _e324 = breaking;
            sum_7 = (_e307 + vec4<f32>((_e308 * sin(_e309)), _e323.x, _e323.y, _e324));
        }
        continuing {
            let _e188 = branch;
            branch = (_e188 + 2i);
        }
    }
    let _e329 = sum_7;
    return _e329;
}

fn wb_leg(position_38: vec2<f32>, motion_2: vec4<f32>, span_11: vec4<f32>, footprint_29: f32) -> vec4<f32> {
    var position_39: vec2<f32>;
    var motion_3: vec4<f32>;
    var span_12: vec4<f32>;
    var footprint_30: f32;
    var speed_2: f32;
    var astern: vec2<f32>;
    var at_13: vec2<f32>;
    var beam: f32;
    var unit_1: f32;
    var froude: f32;
    var radius_5: f32;
    var from_bow: vec2<f32>;
    var sum_8: vec4<f32> = vec4<f32>(0f, 0f, 0f, 0f);
    var heap: f32;
    var rise: f32;
    var age_9: f32;
    var left_3: f32;
    var trail: f32;
    var foam_6: f32;
    position_39 = position_38;
    motion_3 = motion_2;
    span_12 = span_11;
    footprint_30 = footprint_29;
    let _e89 = motion_3;
    speed_2 = length(_e89.zw);
    let _e93 = motion_3;
    let _e96 = speed_2;
    astern = (-(_e93.zw) / vec2(_e96));
    let _e100 = position_39;
    let _e101 = motion_3;
    let _e104 = astern;
    let _e110 = wb_rotate((_e100 - _e101.xy), (_e104 * vec2<f32>(1f, -1f)));
    at_13 = _e110;
    let _e112 = span_12;
    beam = _e112.z;
    let _e115 = at_13;
    let _e118 = speed_2;
    let _e120 = span_12;
    let _e123 = span_12;
    let _e126 = beam;
    let _e129 = at_13;
    let _e132 = speed_2;
    let _e134 = span_12;
    let _e137 = span_12;
    let _e140 = beam;
    let _e144 = at_13;
    let _e148 = at_13;
    let _e150 = span_12;
    let _e155 = beam;
    if (((_e115.x < ((((0.4f * _e118) * _e120.x) - _e123.w) - _e126)) || (_e129.x > ((((1.25f * _e132) * _e134.y) + _e137.w) + _e140))) || (abs(_e144.y) > ((0.54f * (_e148.x + _e150.w)) + (2f * _e155)))) {
        {
            return vec4<f32>(0f, 0f, 0f, 0f);
        }
    }
    let _e165 = span_12;
    unit_1 = sqrt((_e165.w / 9.81f));
    let _e171 = speed_2;
    let _e173 = unit_1;
    froude = (_e171 / (9.81f * _e173));
    let _e178 = beam;
    let _e181 = speed_2;
    let _e183 = speed_2;
    radius_5 = min((0.35f * _e178), (((0.45f * _e181) * _e183) / 9.81f));
    let _e189 = at_13;
    let _e192 = span_12;
    let _e196 = at_13;
    from_bow = vec2<f32>((_e189.x + (0.42f * _e192.w)), _e196.y);
    let _e206 = from_bow;
    let _e208 = radius_5;
    if ((_e206.x + _e208) > 0.001f) {
        {
            let _e212 = from_bow;
            let _e214 = radius_5;
            let _e216 = at_13;
            let _e219 = speed_2;
            let _e220 = radius_5;
            let _e221 = span_12;
            let _e222 = footprint_30;
            let _e223 = wb_kelvin(vec2<f32>((_e212.x + _e214), _e216.y), _e219, _e220, _e221, _e222);
            sum_8 = _e223;
        }
    }
    let _e225 = unit_1;
    let _e227 = span_12;
    let _e228 = wb_leg_share((0.6f * _e225), _e227);
    let _e231 = from_bow;
    let _e232 = from_bow;
    let _e235 = beam;
    let _e236 = beam;
    heap = (_e228 * exp(((-4f * dot(_e231, _e232)) / (_e235 * _e236))));
    let _e243 = radius_5;
    let _e245 = heap;
    let _e248 = beam;
    let _e250 = footprint_30;
    let _e251 = wb_ring_weight((3f / _e248), _e250);
    rise = (((0.4f * _e243) * _e245) * _e251);
    let _e254 = sum_8;
    let _e255 = rise;
    let _e258 = rise;
    let _e260 = from_bow;
    let _e262 = beam;
    let _e263 = beam;
    let _e266 = (((-8f * _e258) * _e260) / vec2((_e262 * _e263)));
    let _e268 = heap;
    sum_8 = (_e254 + vec4<f32>(_e255, _e266.x, _e266.y, (1.3f * _e268)));
    let _e274 = at_13;
    let _e276 = speed_2;
    let _e278 = span_12;
    let _e280 = span_12;
    age_9 = clamp((_e274.x / _e276), _e278.x, _e280.y);
    let _e285 = age_9;
    let _e287 = unit_1;
    left_3 = max((1f - (_e285 / (22f * _e287))), 0f);
    let _e297 = at_13;
    let _e299 = speed_2;
    let _e300 = age_9;
    let _e303 = at_13;
    let _e307 = beam;
    let _e310 = age_9;
    let _e311 = unit_1;
    trail = (1f - smoothstep(0.25f, 1f, (length(vec2<f32>((_e297.x - (_e299 * _e300)), _e303.y)) / (_e307 * (0.55f + (0.2f * sqrt((_e310 / _e311))))))));
    let _e321 = sum_8;
    let _e323 = trail;
    let _e324 = left_3;
    let _e328 = left_3;
    let _e330 = left_3;
    let _e332 = left_3;
    let _e334 = left_3;
    let _e341 = speed_2;
    foam_6 = (max(_e321.w, ((_e323 * _e324) * (0.3f + ((((0.75f * _e328) * _e330) * _e332) * _e334)))) * smoothstep(0.3f, 3f, _e341));
    let _e347 = froude;
    let _e349 = sum_8;
    let _e351 = sum_8;
    let _e353 = astern;
    let _e354 = wb_rotate(_e351.yz, _e353);
    let _e355 = foam_6;
    let _e358 = beam;
    let _e359 = span_12;
    return (smoothstep(0.05f, 0.25f, _e347) * vec4<f32>(_e349.x, _e354.x, _e354.y, (_e355 * smoothstep(0f, 0.08f, (_e358 / _e359.w)))));
}

fn wb_sum_wakes(position_40: vec2<f32>, footprint_31: f32) -> vec4<f32> {
    var position_41: vec2<f32>;
    var footprint_32: f32;
    var sum_9: vec4<f32> = vec4<f32>(0f, 0f, 0f, 0f);
    var row_5: i32 = 0i;
    var motion_4: vec4<f32>;
    var span_13: vec4<f32>;
    var one: vec4<f32>;
    position_41 = position_40;
    footprint_32 = footprint_31;
    loop {
        let _e93 = row_5;
        if !((_e93 < water.wake_rows)) {
            break;
        }
        {
            let _e101 = row_5;
            let _e104 = water.wakes[_e101];
            motion_4 = _e104;
            let _e106 = row_5;
            let _e111 = water.wakes[(_e106 + 1i)];
            span_13 = _e111;
            let _e114 = span_13;
            if (_e114.w > 0f) {
                {
                    let _e118 = position_41;
                    let _e119 = motion_4;
                    let _e120 = span_13;
                    let _e121 = footprint_32;
                    let _e122 = wb_leg(_e118, _e119, _e120, _e121);
                    one = _e122;
                }
            } else {
                {
                    let _e123 = span_13;
                    let _e125 = position_41;
                    let _e126 = motion_4;
                    let _e129 = span_13;
                    let _e131 = span_13;
                    let _e133 = footprint_32;
                    let _e134 = wb_ring((_e125 - _e126.xy), _e129.x, _e131.z, _e133);
                    one = (_e123.y * _e134);
                }
            }
            let _e136 = sum_9;
            let _e138 = one;
            let _e140 = (_e136.xyz + _e138.xyz);
            let _e141 = sum_9;
            let _e143 = one;
            sum_9 = vec4<f32>(_e140.x, _e140.y, _e140.z, max(_e141.w, _e143.w));
        }
        continuing {
            let _e98 = row_5;
            row_5 = (_e98 + 2i);
        }
    }
    let _e150 = sum_9;
    return _e150;
}

fn wb_exposure(position_42: vec2<f32>) -> f32 {
    var position_43: vec2<f32>;
    position_43 = position_42;
    let _e83 = wb_is_body();
    if _e83 {
        {
            let _e84 = position_43;
            let _e85 = wb_body_exposure(_e84);
            return _e85;
        }
    }
    return 1f;
}

fn wb_water_offset(rest_12: vec2<f32>, spacing_2: f32) -> vec3<f32> {
    var rest_13: vec2<f32>;
    var spacing_3: f32;
    var scale_15: f32;
    var footprint_33: f32;
    var offset_7: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var swell_4: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var cutoff_10: f32 = 0f;
    var bed_6: vec4<f32>;
    rest_13 = rest_12;
    spacing_3 = spacing_2;
    let _e87 = rest_13;
    let _e88 = wb_exposure(_e87);
    scale_15 = (water.wave_height * _e88);
    let _e92 = spacing_3;
    footprint_33 = (0.7f * _e92);
    let _e107 = wb_is_coast();
    if _e107 {
        {
            let _e108 = rest_13;
            let _e109 = wb_coast_bed(_e108);
            bed_6 = _e109;
            let _e111 = rest_13;
            let _e112 = bed_6;
            let _e113 = spacing_3;
            let _e114 = wb_coast_swell(_e111, _e112, _e113);
            swell_4 = _e114.offset;
            let _e116 = bed_6;
            cutoff_10 = _e116.y;
        }
    }
    let _e118 = wb_features();
    let _e123 = scale_15;
    if (((_e118 & 1i) != 0i) && (_e123 > 0f)) {
        {
            let _e127 = offset_7;
            let _e128 = rest_13;
            let _e129 = footprint_33;
            let _e130 = cutoff_10;
            let _e131 = wb_bands_offset(_e128, _e129, _e130);
            offset_7 = (_e127 + _e131);
        }
    }
    let _e133 = wb_features();
    let _e138 = scale_15;
    if (((_e133 & 4i) != 0i) && (_e138 > 0f)) {
        {
            let _e142 = offset_7;
            let _e143 = rest_13;
            let _e144 = footprint_33;
            let _e145 = wb_flipbook_offset(_e143, _e144);
            offset_7 = (_e142 + _e145);
        }
    }
    let _e147 = scale_15;
    let _e148 = offset_7;
    let _e150 = swell_4;
    return ((_e147 * _e148) + _e150);
}

fn wb_add_surfaces(a_4: wb_Surface, b_4: wb_Surface) -> wb_Surface {
    var a_5: wb_Surface;
    var b_5: wb_Surface;
    a_5 = a_4;
    b_5 = b_4;
    let _e85 = a_5;
    let _e87 = b_5;
    let _e90 = a_5;
    let _e92 = b_5;
    let _e95 = a_5;
    let _e97 = b_5;
    let _e100 = wb_surface((_e85.slope + _e87.slope), (_e90.variance + _e92.variance), (_e95.foam + _e97.foam));
    return _e100;
}

fn wb_water_surface(at_14: wb_Sample, cutoff_11: f32) -> wb_Surface {
    var at_15: wb_Sample;
    var cutoff_12: f32;
    var scale_16: f32;
    var sum_10: wb_Surface;
    at_15 = at_14;
    cutoff_12 = cutoff_11;
    let _e87 = at_15;
    let _e89 = wb_exposure(_e87.rest);
    scale_16 = (water.wave_height * _e89);
    let _e97 = wb_surface(vec2<f32>(0f, 0f), 0f, 0f);
    sum_10 = _e97;
    let _e99 = wb_features();
    let _e104 = scale_16;
    if (((_e99 & 1i) != 0i) && (_e104 > 0f)) {
        {
            let _e108 = sum_10;
            let _e109 = at_15;
            let _e110 = scale_16;
            let _e111 = cutoff_12;
            let _e112 = wb_bands_surface(_e109, _e110, _e111);
            let _e113 = wb_add_surfaces(_e108, _e112);
            sum_10 = _e113;
        }
    }
    let _e114 = wb_features();
    let _e119 = scale_16;
    if (((_e114 & 2i) != 0i) && (_e119 > 0f)) {
        {
            let _e123 = sum_10;
            let _e124 = at_15;
            let _e125 = scale_16;
            let _e126 = wb_flipbook_surface(_e124, _e125);
            let _e127 = wb_add_surfaces(_e123, _e126);
            sum_10 = _e127;
        }
    }
    let _e128 = wb_is_body();
    if _e128 {
        {
            let _e129 = sum_10;
            let _e130 = at_15;
            let _e133 = wb_body_surface(_e130, water.wave_height);
            let _e134 = wb_add_surfaces(_e129, _e133);
            sum_10 = _e134;
        }
    }
    let _e135 = sum_10;
    return _e135;
}

fn wb_offset_above(position_44: vec2<f32>, spacing_4: f32, steps: i32) -> vec3<f32> {
    var position_45: vec2<f32>;
    var spacing_5: f32;
    var steps_1: i32;
    var offset_8: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var index_10: i32 = 0i;
    position_45 = position_44;
    spacing_5 = spacing_4;
    steps_1 = steps;
    loop {
        let _e94 = index_10;
        let _e95 = steps_1;
        if !((_e94 <= _e95)) {
            break;
        }
        {
            let _e101 = position_45;
            let _e102 = offset_8;
            let _e105 = spacing_5;
            let _e106 = wb_water_offset((_e101 - _e102.xz), _e105);
            offset_8 = _e106;
        }
        continuing {
            let _e98 = index_10;
            index_10 = (_e98 + 1i);
        }
    }
    let _e107 = offset_8;
    return _e107;
}

fn wb_water_level(position_46: vec2<f32>) -> f32 {
    var position_47: vec2<f32>;
    var level_3: f32;
    position_47 = position_46;
    level_3 = water.level;
    let _e86 = wb_is_body();
    if _e86 {
        {
            let _e87 = level_3;
            let _e88 = position_47;
            let _e89 = wb_to_node(_e88);
            let _e90 = wb_body_level(_e89);
            level_3 = (_e87 + _e90);
        }
    }
    let _e98 = level_3;
    return (water.origin.y + (water.origin.w * _e98));
}

fn wb_water_height(position_48: vec2<f32>) -> f32 {
    var position_49: vec2<f32>;
    position_49 = position_48;
    let _e83 = position_49;
    let _e84 = wb_water_level(_e83);
    let _e88 = position_49;
    let _e89 = wb_to_node(_e88);
    let _e92 = wb_offset_above(_e89, 0.2f, 3i);
    let _e96 = position_49;
    let _e102 = wb_sum_wakes((_e96 - water.origin.xz), 0.14f);
    return ((_e84 + (water.origin.w * _e92.y)) + _e102.x);
}

fn wb_water_contains(position_50: vec2<f32>, margin: f32) -> bool {
    var position_51: vec2<f32>;
    var margin_1: f32;
    var local_19: vec2<f32>;
    var beyond: vec2<f32>;
    position_51 = position_50;
    margin_1 = margin;
    let _e85 = position_51;
    let _e86 = wb_to_node(_e85);
    local_19 = _e86;
    let _e88 = local_19;
    beyond = (abs((_e88 - water.bounds.xy)) - water.bounds.zw);
    let _e99 = wb_is_bounded();
    let _e101 = beyond;
    let _e103 = beyond;
    let _e106 = margin_1;
    if (!(_e99) || (max(_e101.x, _e103.y) >= _e106)) {
        {
            let _e109 = wb_is_bounded();
            return !(_e109);
        }
    }
    let _e111 = margin_1;
    let _e114 = wb_is_tank();
    let _e117 = position_51;
    let _e122 = wb_is_in_outline((_e117 - water.origin.xz));
    return (((_e111 > 0f) && !(_e114)) || _e122);
}

fn wb_is_land(position_52: vec2<f32>) -> bool {
    var position_53: vec2<f32>;
    position_53 = position_52;
    let _e83 = wb_is_body();
    if _e83 {
        {
            let _e84 = position_53;
            let _e85 = wb_to_node(_e84);
            let _e86 = wb_body_field(_e85);
            return (_e86.z < 0f);
        }
    }
    let _e90 = wb_is_coast();
    if _e90 {
        {
            let _e91 = position_53;
            let _e92 = wb_to_node(_e91);
            let _e93 = wb_coast_bed(_e92);
            return (_e93.x < -2.95f);
        }
    }
    return false;
}

fn wb_is_under_ocean(level_4: f32) -> bool {
    var level_5: f32;
    level_5 = level_4;
    let _e83 = wb_is_body();
    let _e87 = water.body[3];
    let _e98 = level_5;
    return (((_e83 && (_e87.w == 0f)) && (water.ocean.y > 0f)) && (_e98 < (water.ocean.x + 0.02f)));
}

fn wb_scatter(cell_5: vec2<f32>) -> vec3<f32> {
    var cell_6: vec2<f32>;
    var mixed: vec3<f32>;
    cell_6 = cell_5;
    let _e83 = cell_6;
    mixed = fract((_e83.xyx * vec3<f32>(0.1031f, 0.103f, 0.0973f)));
    let _e92 = mixed;
    let _e93 = mixed;
    let _e94 = mixed;
    mixed = (_e92 + vec3(dot(_e93, (_e94.yxz + vec3(33.33f)))));
    let _e102 = mixed;
    let _e104 = mixed;
    let _e107 = mixed;
    return fract(((_e102.xxy + _e104.yzz) * _e107.zyx));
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
    let _e88 = corner_2;
    let _e92 = chance_1;
    angle_3 = ((2.0943952f * _e88) + (6.2831855f * fract((37f * _e92.x))));
    let _e101 = chance_1;
    seed = ((8f * floor((16f * _e101))) + vec2(4f));
    let _e109 = seed;
    let _e112 = angle_3;
    let _e118 = life_1;
    let _e122 = life_1;
    let _e126 = seed;
    let _e129 = angle_3;
    return vec3<f32>((_e109.x + (2f * cos(_e112))), (20000f + ((1f - _e118) * smoothstep(0f, 0.15f, _e122))), (_e126.y + (2f * sin(_e129))));
}

fn wb_mist(rest_14: vec2<f32>, corner_3: f32, size_5: f32, inside_3: ptr<function, vec3<f32>>) -> vec4<f32> {
    var rest_15: vec2<f32>;
    var corner_4: f32;
    var size_6: f32;
    var LIFE: f32 = 1.8f;
    var chance_2: vec3<f32>;
    var life_2: f32;
    var position_54: vec2<f32>;
    rest_15 = rest_14;
    corner_4 = corner_3;
    size_6 = size_5;
    let _e91 = rest_15;
    let _e94 = wb_scatter(floor((3f * _e91)));
    chance_2 = _e94;
    let _e98 = LIFE;
    let _e100 = chance_2;
    life_2 = fract(((water.time / _e98) + _e100.z));
    let _e105 = corner_4;
    let _e106 = chance_2;
    let _e108 = life_2;
    let _e109 = wb_inside_cloud(_e105, _e106.xy, _e108);
    (*inside_3) = _e109;
    let _e110 = rest_15;
    let _e111 = life_2;
    let _e112 = size_6;
    let _e113 = chance_2;
    let _e120 = rest_15;
    let _e121 = wb_body_field(_e120);
    position_54 = (_e110 + (_e111 * ((_e112 * (_e113.xy - vec2(0.5f))) + (0.4f * _e121.xy))));
    let _e128 = position_54;
    let _e132 = rest_15;
    let _e133 = wb_body_level(_e132);
    let _e135 = size_6;
    let _e138 = life_2;
    let _e141 = chance_2;
    let _e147 = position_54;
    let _e149 = size_6;
    let _e152 = life_2;
    return vec4<f32>(_e128.x, ((water.level + _e133) + (_e135 * (0.1f + ((0.7f * sqrt(_e138)) * _e141.y)))), _e147.y, (_e149 * (0.3f + (0.45f * _e152))));
}

fn wb_surf_spray(vertex: vec3<f32>, middle: vec2<f32>, inside_4: ptr<function, vec3<f32>>) -> vec4<f32> {
    var vertex_1: vec3<f32>;
    var middle_1: vec2<f32>;
    var LIFE_1: f32 = 1.2f;
    var cell_size: f32;
    var cell_7: vec2<f32>;
    var chance_3: vec3<f32>;
    var life_3: f32;
    var rest_16: vec2<f32>;
    var bed_7: vec4<f32>;
    var swell_5: wb_Swell;
    var wavelength: f32;
    var behind_1: f32;
    var on_crest: f32;
    var thrown: f32;
    var rise_1: f32;
    var local_20: f32;
    vertex_1 = vertex;
    middle_1 = middle;
    let _e92 = water.body[2];
    cell_size = (0.16f / _e92.x);
    let _e96 = middle_1;
    let _e97 = cell_size;
    let _e101 = vertex_1;
    cell_7 = (floor((_e96 / vec2(_e97))) + _e101.xz);
    let _e105 = cell_7;
    let _e106 = wb_scatter(_e105);
    chance_3 = _e106;
    let _e110 = LIFE_1;
    let _e112 = chance_3;
    life_3 = fract(((water.time / _e110) + _e112.z));
    let _e117 = cell_7;
    let _e118 = chance_3;
    let _e121 = cell_size;
    rest_16 = ((_e117 + _e118.xy) * _e121);
    let _e124 = rest_16;
    let _e125 = wb_coast_bed(_e124);
    bed_7 = _e125;
    let _e127 = rest_16;
    let _e128 = bed_7;
    let _e130 = wb_coast_swell(_e127, _e128, 0f);
    swell_5 = _e130;
    let _e136 = water.body[2];
    let _e138 = bed_7;
    let _e149 = water.body[2];
    wavelength = ((6.2831855f * sqrt(clamp((_e136.x * _e138.x), 0.03f, 1f))) / _e149.x);
    let _e153 = swell_5;
    let _e161 = life_3;
    behind_1 = ((fract((_e153.age + 0.5f)) - 0.5f) - (0.04f * _e161));
    let _e165 = rest_16;
    let _e166 = swell_5;
    let _e168 = behind_1;
    let _e170 = wavelength;
    rest_16 = (_e165 + ((_e166.heading * _e168) * _e170));
    let _e173 = rest_16;
    let _e174 = wb_coast_bed(_e173);
    bed_7 = _e174;
    let _e175 = rest_16;
    let _e176 = bed_7;
    let _e178 = wb_coast_swell(_e175, _e176, 0f);
    swell_5 = _e178;
    let _e182 = swell_5;
    let _e190 = life_3;
    on_crest = (1f - smoothstep(0.05f, 0.12f, abs(((fract((_e182.age + 0.5f)) - 0.5f) - (0.04f * _e190)))));
    let _e197 = swell_5;
    let _e199 = swell_5;
    let _e206 = swell_5;
    let _e208 = bed_7;
    thrown = ((_e197.breaking * _e199.height) * (1f - (0.75f * smoothstep(0.9f, 1.6f, (_e206.unbroken / max(_e208.x, 0.01f))))));
    let _e218 = on_crest;
    let _e219 = thrown;
    let _e221 = bed_7;
    let _e224 = swell_5;
    let _e232 = vertex_1;
    let _e235 = vertex_1;
    thrown = ((_e218 * max(_e219, ((0.7f * _e221.w) * _e224.unbroken))) * (1f - smoothstep(24f, 31f, max(abs(_e232.x), abs(_e235.z)))));
    let _e242 = vertex_1;
    let _e244 = chance_3;
    let _e246 = life_3;
    let _e247 = wb_inside_cloud(_e242.y, _e244.xy, _e246);
    (*inside_4) = _e247;
    let _e248 = thrown;
    let _e251 = chance_3;
    let _e256 = life_3;
    let _e259 = life_3;
    rise_1 = (((_e248 * (0.3f + (1.9f * _e251.x))) * _e256) * (1f - _e259));
    let _e263 = rest_16;
    let _e265 = swell_5;
    let _e271 = swell_5;
    let _e275 = rise_1;
    let _e277 = rest_16;
    let _e279 = swell_5;
    let _e283 = thrown;
    if (_e283 > 0.2f) {
        let _e286 = thrown;
        let _e289 = life_3;
        local_20 = (_e286 * (0.45f + (0.5f * _e289)));
    } else {
        local_20 = 0f;
    }
    let _e295 = local_20;
    return vec4<f32>((_e263.x + _e265.offset.x), ((water.level + _e271.offset.y) + _e275), (_e277.y + _e279.offset.z), _e295);
}

fn wb_crest_spray(vertex_2: vec3<f32>, middle_2: vec2<f32>, inside_5: ptr<function, vec3<f32>>) -> vec4<f32> {
    var vertex_3: vec3<f32>;
    var middle_3: vec2<f32>;
    var LIFE_2: f32 = 1.2f;
    var CELL: f32 = 2f;
    var cell_8: vec2<f32>;
    var chance_4: vec3<f32>;
    var life_4: f32;
    var rest_17: vec2<f32>;
    var local_21: f32;
    var waves_19: wb_Waves;
    var thrown_1: f32;
    var position_55: vec3<f32>;
    var local_22: f32;
    var local_23: f32;
    vertex_3 = vertex_2;
    middle_3 = middle_2;
    let _e90 = middle_3;
    let _e91 = CELL;
    let _e95 = vertex_3;
    cell_8 = (floor((_e90 / vec2(_e91))) + _e95.xz);
    let _e99 = cell_8;
    let _e100 = wb_scatter(_e99);
    chance_4 = _e100;
    let _e104 = LIFE_2;
    let _e106 = chance_4;
    life_4 = fract(((water.time / _e104) + _e106.z));
    let _e111 = cell_8;
    let _e112 = chance_4;
    let _e115 = CELL;
    let _e118 = life_4;
    rest_17 = (((_e111 + _e112.xy) * _e115) + ((14f * _e118) * water.spindrift));
    let _e125 = rest_17;
    let _e129 = wb_is_coast();
    if _e129 {
        let _e130 = rest_17;
        let _e131 = wb_coast_bed(_e130);
        local_21 = _e131.y;
    } else {
        local_21 = 0f;
    }
    let _e135 = local_21;
    let _e136 = wb_sum_bands(_e125, 0.3f, water.wave_height, _e135);
    waves_19 = _e136;
    let _e143 = waves_19;
    let _e144 = wb_whitecaps(_e143);
    let _e150 = vertex_3;
    let _e153 = vertex_3;
    thrown_1 = ((length(water.spindrift) * smoothstep(0.1f, 0.7f, _e144)) * (1f - smoothstep(22f, 31f, max(abs(_e150.x), abs(_e153.z)))));
    let _e161 = vertex_3;
    let _e163 = chance_4;
    let _e165 = life_4;
    let _e166 = wb_inside_cloud(_e161.y, _e163.xy, _e165);
    (*inside_5) = _e166;
    let _e167 = rest_17;
    let _e171 = thrown_1;
    let _e174 = life_4;
    let _e176 = chance_4;
    let _e179 = chance_4;
    let _e185 = rest_17;
    let _e188 = waves_19;
    let _e191 = wb_waves_displacement(_e188, water.choppiness);
    position_55 = (vec3<f32>(_e167.x, (water.level + (_e171 * (0.1f + (((2.2f * _e174) * _e176.x) * _e179.x)))), _e185.y) + _e191);
    let _e195 = position_55;
    let _e197 = wb_is_coast();
    if _e197 {
        let _e198 = rest_17;
        let _e199 = rest_17;
        let _e200 = wb_coast_bed(_e199);
        let _e202 = wb_coast_swell(_e198, _e200, 0f);
        local_22 = _e202.offset.y;
    } else {
        local_22 = 0f;
    }
    let _e207 = local_22;
    position_55.y = (_e195.y + _e207);
    let _e209 = position_55;
    let _e210 = thrown_1;
    if (_e210 > 0.1f) {
        let _e213 = thrown_1;
        let _e216 = life_4;
        local_23 = (_e213 * (0.9f + (0.9f * _e216)));
    } else {
        local_23 = 0f;
    }
    let _e222 = local_23;
    return vec4<f32>(_e209.x, _e209.y, _e209.z, _e222);
}

fn wb_splash_spray(vertex_4: vec3<f32>, inside_6: ptr<function, vec3<f32>>) -> vec4<f32> {
    var vertex_5: vec3<f32>;
    var row_6: i32;
    var span_14: vec4<f32>;
    var chance_5: vec3<f32>;
    var rise_2: f32;
    var life_5: f32;
    var angle_4: f32;
    var position_56: vec2<f32>;
    var is_thrown: bool;
    var local_24: f32;
    vertex_5 = vertex_4;
    let _e85 = vertex_5;
    row_6 = (2i * i32(_e85.x));
    let _e90 = row_6;
    let _e95 = water.wakes[(_e90 + 1i)];
    span_14 = _e95;
    let _e98 = row_6;
    let _e101 = water.wakes[_e98];
    let _e105 = vertex_5;
    let _e109 = wb_scatter((floor((9f * _e101.xy)) + vec2(_e105.z)));
    chance_5 = _e109;
    let _e111 = span_14;
    let _e115 = chance_5;
    let _e118 = chance_5;
    rise_2 = (_e111.z * (0.8f + ((3.5f * _e115.z) * _e118.z)));
    let _e124 = span_14;
    let _e127 = rise_2;
    life_5 = (_e124.x / sqrt((((8f * _e127) / 9.81f) + 0.000000001f)));
    let _e137 = vertex_5;
    let _e139 = chance_5;
    angle_4 = (0.5235988f * (_e137.z + _e139.x));
    let _e144 = row_6;
    let _e147 = water.wakes[_e144];
    let _e149 = span_14;
    let _e152 = life_5;
    let _e155 = chance_5;
    let _e162 = angle_4;
    let _e164 = angle_4;
    position_56 = (_e147.xy + ((_e149.z * (1.2f + (_e152 * (5f - (4f * _e155.z))))) * vec2<f32>(cos(_e162), sin(_e164))));
    let _e170 = vertex_5;
    let _e172 = chance_5;
    let _e176 = life_5;
    let _e181 = wb_inside_cloud(_e170.y, _e172.xy, (0.1f + (0.7f * min(_e176, 1f))));
    (*inside_6) = _e181;
    let _e182 = row_6;
    let _e186 = span_14;
    let _e191 = life_5;
    is_thrown = (((_e182 < water.wake_rows) && (_e186.w == 0f)) && (_e191 < 1f));
    let _e196 = position_56;
    let _e198 = row_6;
    let _e201 = water.wakes[_e198];
    let _e204 = rise_2;
    let _e206 = life_5;
    let _e209 = life_5;
    let _e213 = position_56;
    let _e215 = is_thrown;
    if _e215 {
        let _e216 = span_14;
        let _e218 = span_14;
        let _e223 = life_5;
        local_24 = ((_e216.y * _e218.z) * (1.5f + (1.8f * _e223)));
    } else {
        local_24 = 0f;
    }
    let _e229 = local_24;
    return vec4<f32>(_e196.x, (_e201.z + (((4f * _e204) * _e206) * (1f - _e209))), _e213.y, _e229);
}

fn wb_is_drop(inside_7: vec3<f32>) -> bool {
    var inside_8: vec3<f32>;
    var DROPS_ACROSS: f32 = 17f;
    var from_middle: vec2<f32>;
    var chance_6: vec3<f32>;
    var density: f32;
    inside_8 = inside_7;
    let _e86 = inside_8;
    from_middle = ((8f * fract((_e86.xz / vec2(8f)))) - vec2(4f));
    let _e97 = DROPS_ACROSS;
    let _e98 = inside_8;
    let _e102 = wb_scatter(floor((_e97 * _e98.xz)));
    chance_6 = _e102;
    let _e104 = inside_8;
    let _e109 = from_middle;
    density = ((_e104.y - 20000f) * pow(max((1f - length(_e109)), 0f), 1.5f));
    let _e118 = chance_6;
    let _e121 = density;
    let _e124 = DROPS_ACROSS;
    let _e125 = inside_8;
    let _e133 = chance_6;
    let _e140 = density;
    return ((_e118.z < (1.6f * _e121)) && (length(((fract((_e124 * _e125.xz)) - vec2(0.3f)) - (0.4f * _e133.xy))) < (0.14f + (0.3f * _e140))));
}

fn wb_is_flat(cell_9: f32, to_middle_1: f32) -> bool {
    var cell_10: f32;
    var to_middle_2: f32;
    var is_near: bool;
    var is_flat: bool;
    var index_11: i32 = 0i;
    cell_10 = cell_9;
    to_middle_2 = to_middle_1;
    let _e85 = to_middle_2;
    let _e91 = cell_10;
    is_near = ((_e85 + (((1.5f * water.grid.y) * _e91) * max(length(water.axes.xy), length(water.axes.zw)))) < 0f);
    let _e107 = is_near;
    let _e108 = cell_10;
    let _e112 = wb_features();
    let _e118 = wb_features();
    let _e125 = wb_features();
    let _e132 = wb_is_bounded();
    is_flat = (((((_e107 && (_e108 >= 8f)) && ((_e112 & 1i) != 0i)) && !(((_e118 & 4i) != 0i))) && !(((_e125 & 64i) != 0i))) && !(_e132));
    loop {
        let _e138 = index_11;
        let _e144 = is_flat;
        if !(((_e138 < (water.band_count + 3i)) && _e144)) {
            break;
        }
        {
            let _e150 = index_11;
            let _e152 = cell_10;
            let _e154 = wb_shows_band(_e150, (0.7f * _e152));
            is_flat = !(_e154);
        }
        continuing {
            let _e147 = index_11;
            index_11 = (_e147 + 1i);
        }
    }
    let _e156 = is_flat;
    return _e156;
}

fn wb_ring_position(vertex_6: vec3<f32>, middle_4: vec2<f32>, to_middle_3: f32) -> vec3<f32> {
    var vertex_7: vec3<f32>;
    var middle_5: vec2<f32>;
    var to_middle_4: f32;
    var cell_11: f32;
    var own_1: vec2<f32>;
    var cells: vec2<f32>;
    var away_2: vec2<f32>;
    var morph: f32;
    var rest_18: vec2<f32>;
    var local_25: vec2<f32>;
    vertex_7 = vertex_6;
    middle_5 = middle_4;
    to_middle_4 = to_middle_3;
    let _e91 = vertex_7;
    cell_11 = (water.grid.x * f32((1i << u32(i32((_e91.y + 0.5f))))));
    let _e101 = vertex_7;
    own_1 = _e101.xz;
    let _e104 = vertex_7;
    let _e108 = own_1;
    let _e111 = own_1;
    let _e122 = cell_11;
    let _e123 = to_middle_4;
    let _e124 = wb_is_flat(_e122, _e123);
    if (((_e104.y > 0.5f) && (max(abs(_e108.x), abs(_e111.y)) < (water.grid.y - 0.5f))) && _e124) {
        {
            let _e126 = own_1;
            own_1 = clamp(_e126, vec2((-0.5f * water.grid.y)), vec2((0.5f * water.grid.y)));
        }
    }
    let _e141 = middle_5;
    let _e142 = cell_11;
    let _e146 = own_1;
    cells = (floor((_e141 / vec2(_e142))) + _e146);
    let _e149 = cells;
    let _e150 = middle_5;
    let _e151 = cell_11;
    away_2 = abs((_e149 - (_e150 / vec2(_e151))));
    let _e167 = away_2;
    let _e169 = away_2;
    morph = smoothstep((0.62f * water.grid.y), (water.grid.y - 1.5f), max(_e167.x, _e169.y));
    let _e174 = cells;
    let _e175 = morph;
    let _e179 = cells;
    let _e184 = cell_11;
    rest_18 = ((_e174 - ((_e175 * 2f) * fract((0.5f * _e179)))) * _e184);
    let _e187 = wb_is_bounded();
    if _e187 {
        let _e188 = rest_18;
        local_25 = clamp(_e188, (water.bounds.xy - water.bounds.zw), (water.bounds.xy + water.bounds.zw));
    } else {
        let _e204 = rest_18;
        local_25 = _e204;
    }
    let _e206 = local_25;
    let _e208 = morph;
    let _e210 = cell_11;
    return vec3<f32>(_e206.x, _e206.y, ((1f + _e208) * _e210));
}

fn wb_ring_middle(camera_8: vec3<f32>, axis: vec3<f32>) -> vec2<f32> {
    var camera_9: vec3<f32>;
    var axis_1: vec3<f32>;
    var local_26: f32;
    var ahead: f32;
    camera_9 = camera_8;
    axis_1 = axis;
    let _e85 = axis_1;
    if (abs(_e85.y) > 0.01f) {
        let _e100 = camera_9;
        let _e103 = axis_1;
        local_26 = (((water.origin.y + (water.origin.w * water.level)) - _e100.y) / _e103.y);
    } else {
        local_26 = 0f;
    }
    let _e108 = local_26;
    ahead = _e108;
    let _e110 = camera_9;
    let _e112 = ahead;
    let _e113 = axis_1;
    return (_e110.xz + (_e112 * _e113.xz));
}

fn wb_with_film(rest_19: vec2<f32>, offset_9: vec3<f32>, spacing_6: f32) -> vec3<f32> {
    var rest_20: vec2<f32>;
    var offset_10: vec3<f32>;
    var spacing_7: f32;
    var bed_8: vec4<f32>;
    var local_27: vec3<f32>;
    rest_20 = rest_19;
    offset_10 = offset_9;
    spacing_7 = spacing_6;
    let _e87 = wb_is_coast();
    if !(_e87) {
        {
            let _e89 = offset_10;
            return _e89;
        }
    }
    let _e90 = rest_20;
    let _e91 = wb_coast_bed(_e90);
    bed_8 = _e91;
    let _e93 = bed_8;
    let _e96 = spacing_7;
    if (_e93.x > (2f + _e96)) {
        let _e99 = offset_10;
        local_27 = _e99;
    } else {
        let _e100 = offset_10;
        let _e102 = offset_10;
        let _e104 = bed_8;
        let _e105 = rest_20;
        let _e106 = bed_8;
        let _e107 = spacing_7;
        let _e108 = wb_coast_swell(_e105, _e106, _e107);
        let _e109 = spacing_7;
        let _e110 = wb_film_height(_e104, _e108, _e109);
        let _e112 = offset_10;
        local_27 = vec3<f32>(_e100.x, max(_e102.y, _e110), _e112.z);
    }
    let _e116 = local_27;
    return _e116;
}

fn wb_cloud_vertex(position_57: vec3<f32>, camera_10: vec3<f32>, axis_2: vec3<f32>) -> wb_Vertex {
    var position_58: vec3<f32>;
    var camera_11: vec3<f32>;
    var axis_3: vec3<f32>;
    var SPLASHES: f32 = 32f;
    var cell_12: vec3<f32>;
    var middle_6: vec2<f32>;
    var inside_9: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var cloud: vec4<f32> = vec4<f32>(0f, 0f, 0f, 0f);
    var local_28: f32;
    var vertex_8: wb_Vertex;
    var local_29: vec3<f32>;
    var ahead_1: vec3<f32>;
    var right: vec3<f32>;
    position_58 = position_57;
    camera_11 = camera_10;
    axis_3 = axis_2;
    let _e89 = position_58;
    let _e91 = position_58;
    let _e98 = position_58;
    cell_12 = vec3<f32>(_e89.x, floor(((_e91.y / 8192f) + 0.5f)), _e98.z);
    let _e102 = camera_11;
    let _e103 = axis_3;
    let _e104 = wb_ring_middle(_e102, _e103);
    let _e105 = wb_to_node(_e104);
    middle_6 = _e105;
    let _e118 = cell_12;
    if (_e118.y < 0f) {
        {
            let _e125 = position_58;
            let _e128 = cell_12;
            let _e130 = wb_features();
            if ((_e130 & 128i) != 0i) {
                local_28 = 0f;
            } else {
                let _e136 = position_58;
                let _e138 = cell_12;
                local_28 = (_e136.y - (_e138.y * 8192f));
            }
            let _e144 = local_28;
            let _e147 = wb_mist((water.bounds.xy + _e125.xz), _e128.y, _e144, (&inside_9));
            cloud = _e147;
        }
    } else {
        let _e148 = cell_12;
        let _e150 = SPLASHES;
        let _e152 = wb_is_coast();
        if ((_e148.z < _e150) && _e152) {
            {
                let _e154 = cell_12;
                let _e155 = middle_6;
                let _e158 = wb_surf_spray(_e154, _e155, (&inside_9));
                cloud = _e158;
            }
        }
    }
    let _e159 = wb_features();
    let _e164 = cell_12;
    let _e166 = SPLASHES;
    let _e169 = cloud;
    let _e174 = wb_is_bounded();
    if ((((((_e159 & 1i) != 0i) && (_e164.z < _e166)) && (_e169.w == 0f)) && !(_e174)) && (dot(water.spindrift, water.spindrift) > 0f)) {
        {
            let _e185 = cell_12;
            let _e186 = middle_6;
            let _e189 = wb_crest_spray(_e185, _e186, (&inside_9));
            cloud = _e189;
        }
    }
    let _e190 = cloud;
    let _e192 = wb_vector_to_world(_e190.xyz);
    let _e196 = cloud;
    cloud = vec4<f32>(_e192.x, _e192.y, _e192.z, (water.origin.w * _e196.w));
    let _e203 = cell_12;
    let _e207 = cell_12;
    let _e209 = SPLASHES;
    if ((_e203.y > 0f) && (_e207.z >= _e209)) {
        {
            let _e212 = cell_12;
            let _e213 = SPLASHES;
            let _e215 = SPLASHES;
            let _e221 = wb_splash_spray((_e212 + vec3<f32>(_e213, 0f, -(_e215))), (&inside_9));
            cloud = _e221;
        }
    }
    let _e222 = cloud;
    let _e226 = wb_is_bounded();
    let _e229 = camera_11;
    let _e231 = camera_11;
    let _e233 = wb_water_height(_e231.xz);
    if (((_e222.w > 0f) && !(_e226)) && (_e229.y < _e233)) {
        {
            cloud.w = 0f;
        }
    }
    let _e240 = inside_9;
    vertex_8.at_rest = _e240;
    let _e245 = camera_11;
    let _e247 = cloud;
    vertex_8.place = ((water.origin.xyz - _e245) + _e247.xyz);
    let _e250 = axis_3;
    let _e251 = axis_3;
    if (dot(_e250, _e251) > 0f) {
        let _e255 = axis_3;
        local_29 = _e255;
    } else {
        let _e256 = vertex_8;
        local_29 = normalize((_e256.place + vec3(0.000001f)));
    }
    let _e263 = local_29;
    ahead_1 = _e263;
    let _e265 = ahead_1;
    right = normalize(cross(_e265, vec3<f32>(0.001f, 1f, 0f)));
    let _e274 = vertex_8;
    let _e277 = cloud;
    let _e281 = cell_12;
    let _e285 = right;
    let _e288 = cell_12;
    let _e292 = right;
    let _e293 = ahead_1;
    vertex_8.place = (_e274.place + ((2f * _e277.w) * ((cos((2.0943952f * _e281.y)) * _e285) + (sin((2.0943952f * _e288.y)) * cross(_e292, _e293)))));
    let _e299 = vertex_8;
    return _e299;
}

fn wb_vertex(position_59: vec3<f32>, camera_12: vec3<f32>, axis_4: vec3<f32>) -> wb_Vertex {
    var position_60: vec3<f32>;
    var camera_13: vec3<f32>;
    var axis_5: vec3<f32>;
    var vertex_9: wb_Vertex;
    var rest_21: vec3<f32>;
    var spacing_8: f32;
    var middle_7: vec2<f32>;
    var ring: vec3<f32>;
    var moved: vec3<f32>;
    var local_30: f32;
    var coarseness: f32;
    position_60 = position_59;
    camera_13 = camera_12;
    axis_5 = axis_4;
    let _e87 = position_60;
    if (abs(_e87.y) > 6144f) {
        {
            let _e94 = position_60;
            let _e95 = camera_13;
            let _e96 = axis_5;
            let _e97 = wb_cloud_vertex(_e94, _e95, _e96);
            return _e97;
        }
    }
    let _e108 = position_60;
    rest_21 = (vec3<f32>(water.bounds.x, water.level, water.bounds.y) + _e108);
    spacing_8 = water.grid.x;
    if (water.grid.y > 0f) {
        {
            let _e120 = camera_13;
            let _e121 = axis_5;
            let _e122 = wb_ring_middle(_e120, _e121);
            middle_7 = _e122;
            let _e124 = position_60;
            let _e125 = middle_7;
            let _e126 = wb_to_node(_e125);
            let _e127 = camera_13;
            let _e128 = middle_7;
            let _e140 = middle_7;
            let _e144 = wb_ring_position(_e124, _e126, distance(_e127, vec3<f32>(_e128.x, (water.origin.y + (water.origin.w * water.level)), _e140.y)));
            ring = _e144;
            let _e146 = ring;
            let _e150 = ring;
            rest_21 = vec3<f32>(_e146.x, water.level, _e150.y);
            let _e153 = ring;
            spacing_8 = _e153.z;
        }
    }
    let _e155 = wb_is_tank();
    let _e156 = position_60;
    if (_e155 && (_e156.y < -0.5f)) {
        {
            let _e166 = camera_13;
            let _e168 = rest_21;
            let _e175 = rest_21;
            let _e178 = wb_vector_to_world(vec3<f32>(_e168.x, (water.level - water.depth), _e175.z));
            vertex_9.at_rest = ((water.origin.xyz - _e166) + _e178);
            let _e181 = vertex_9;
            vertex_9.place = _e181.at_rest;
            let _e183 = vertex_9;
            return _e183;
        }
    }
    let _e184 = rest_21;
    let _e186 = rest_21;
    let _e188 = spacing_8;
    let _e189 = wb_water_offset(_e186.xz, _e188);
    let _e190 = spacing_8;
    let _e191 = wb_with_film(_e184.xz, _e189, _e190);
    let _e192 = wb_vector_to_world(_e191);
    moved = _e192;
    let _e194 = wb_is_body();
    if (_e194 && (water.grid.y == 0f)) {
        let _e204 = water.body[1];
        local_30 = max(_e204.w, 0.5f);
    } else {
        let _e208 = spacing_8;
        local_30 = _e208;
    }
    let _e210 = local_30;
    coarseness = _e210;
    let _e213 = moved;
    let _e215 = rest_21;
    let _e216 = wb_vector_to_world(_e215);
    let _e218 = moved;
    let _e222 = coarseness;
    let _e229 = wb_sum_wakes((_e216.xz + _e218.xz), ((0.7f * _e222) * length(water.axes.xy)));
    moved.y = (_e213.y + _e229.x);
    let _e236 = camera_13;
    let _e238 = rest_21;
    let _e239 = wb_vector_to_world(_e238);
    vertex_9.at_rest = ((water.origin.xyz - _e236) + _e239);
    let _e242 = vertex_9;
    let _e244 = moved;
    vertex_9.place = (_e242.at_rest + _e244);
    let _e246 = vertex_9;
    return _e246;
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
    let _e87 = eye_1;
    let _e89 = far_1;
    let _e90 = eye_1;
    gap = (_e87.z - (_e89 * _e90.w));
    let _e96 = gap;
    let _e100 = far_1;
    let _e103 = clip_1;
    least = max((0.02f * abs(_e96)), ((0.0000005f * abs(_e100)) * _e103.w));
    let _e108 = wb_is_bounded();
    let _e109 = clip_1;
    let _e114 = gap;
    let _e116 = clip_1;
    let _e118 = far_1;
    let _e119 = clip_1;
    let _e124 = least;
    if ((_e108 || (_e109.w <= 0f)) || ((sign(_e114) * (_e116.z - (_e118 * _e119.w))) > _e124)) {
        {
            let _e127 = clip_1;
            return _e127;
        }
    }
    let _e128 = clip_1;
    let _e129 = _e128.xy;
    let _e130 = far_1;
    let _e131 = clip_1;
    let _e134 = gap;
    let _e136 = least;
    let _e139 = clip_1;
    return vec4<f32>(_e129.x, _e129.y, ((_e130 * _e131.w) + (sign(_e134) * _e136)), _e139.w);
}

fn wb_is_cut_out(rest_22: vec3<f32>) -> bool {
    var rest_23: vec3<f32>;
    rest_23 = rest_22;
    let _e83 = rest_23;
    let _e85 = wb_is_under_ocean(_e83.y);
    let _e91 = rest_23;
    let _e93 = wb_is_land(_e91.xz);
    return (_e85 || ((water.grid.y > 0f) && _e93));
}

fn wb_floor_behind(camera_14: vec3<f32>, place_7: vec3<f32>, ray_7: vec3<f32>) -> vec3<f32> {
    var camera_15: vec3<f32>;
    var place_8: vec3<f32>;
    var ray_8: vec3<f32>;
    var bed_9: f32;
    var local_31: f32;
    camera_15 = camera_14;
    place_8 = place_7;
    ray_8 = ray_7;
    let _e87 = wb_is_coast();
    if _e87 {
        {
            let _e96 = camera_15;
            let _e98 = place_8;
            let _e101 = wb_to_node((_e96.xz + _e98.xz));
            let _e102 = wb_coast_bed(_e101);
            bed_9 = (water.origin.y + (water.origin.w * (water.level - _e102.x)));
            let _e108 = place_8;
            let _e109 = ray_8;
            let _e110 = camera_15;
            let _e112 = place_8;
            let _e115 = bed_9;
            let _e120 = ray_8;
            return (_e108 + ((_e109 * max(((_e110.y + _e112.y) - _e115), 0.001f)) / vec3(max(abs(_e120.y), 0.01f))));
        }
    }
    let _e128 = place_8;
    let _e129 = ray_8;
    let _e130 = wb_is_bounded();
    if _e130 {
        local_31 = (water.origin.w * water.depth);
    } else {
        local_31 = 1000f;
    }
    let _e139 = local_31;
    let _e141 = ray_8;
    return (_e128 + ((_e129 * _e139) / vec3(max(abs(_e141.y), 0.01f))));
}

fn wb_sun_share(strength_4: f32, to_sun_6: vec3<f32>) -> f32 {
    var strength_5: f32;
    var to_sun_7: vec3<f32>;
    var direct: f32;
    strength_5 = strength_4;
    to_sun_7 = to_sun_6;
    let _e85 = strength_5;
    let _e86 = to_sun_7;
    direct = (_e85 * max(_e86.y, 0f));
    let _e92 = direct;
    let _e93 = direct;
    return (_e92 / (_e93 + 0.25f));
}

fn wb_focusing_slope(place_9: vec2<f32>, footprint_34: f32) -> vec2<f32> {
    var place_10: vec2<f32>;
    var footprint_35: f32;
    var sum_11: vec2<f32> = vec2<f32>(0f, 0f);
    var index_12: i32;
    var state_5: vec4<f32>;
    var slope_9: vec4<f32>;
    var local_32: f32;
    place_10 = place_9;
    footprint_35 = footprint_34;
    index_12 = water.caustics_band;
    loop {
        let _e92 = index_12;
        let _e98 = index_12;
        if !(((_e92 < (water.caustics_band + 2i)) && (_e98 < water.band_count))) {
            break;
        }
        {
            let _e107 = index_12;
            let _e110 = water.band_states[_e107];
            state_5 = _e110;
            let _e113 = place_10;
            let _e114 = index_12;
            let _e117 = water.bands[_e114];
            let _e118 = state_5;
            let _e119 = wb_band_uv(_e113, _e117, _e118);
            let _e120 = index_12;
            let _e121 = index_12;
            let _e124 = water.bands[_e121];
            let _e125 = footprint_35;
            let _e126 = wb_band_gradients(_e124, _e125);
            let _e127 = wb_read_map(1i, _e119, _e120, _e126);
            slope_9 = _e127;
            let _e129 = sum_11;
            let _e130 = index_12;
            if (_e130 == water.caustics_band) {
                local_32 = 1f;
            } else {
                local_32 = 0.55f;
            }
            let _e137 = local_32;
            let _e138 = slope_9;
            let _e140 = state_5;
            let _e143 = slope_9;
            let _e145 = state_5;
            sum_11 = (_e129 + (_e137 * ((_e138.xy * _e140.z) + (_e143.zw * _e145.w))));
        }
        continuing {
            let _e104 = index_12;
            index_12 = (_e104 + 1i);
        }
    }
    let _e151 = sum_11;
    return _e151;
}

fn wb_caustics_shown(footprint_36: f32) -> f32 {
    var footprint_37: f32;
    footprint_37 = footprint_36;
    let _e86 = footprint_37;
    let _e91 = water.bands[water.caustics_band];
    return (1f - smoothstep(0.5f, 1.9f, (_e86 * _e91.y)));
}

fn wb_caustics_focus() -> f32 {
    let _e86 = water.bands[water.caustics_band];
    let _e92 = water.bands[water.caustics_band];
    return (0.5f / (_e86.y * sqrt((_e92.z + 0.000000000001f))));
}

fn wb_beam_light(area: f32) -> f32 {
    var area_1: f32;
    area_1 = area;
    let _e84 = area_1;
    let _e85 = area_1;
    return (1.03f / sqrt(((_e84 * _e85) + 0.06f)));
}

fn wb_traced_caustics(place_11: vec2<f32>, footprint_38: f32) -> f32 {
    var place_12: vec2<f32>;
    var footprint_39: f32;
    var STEPS: i32 = 3i;
    var shown_1: f32;
    var focus: f32;
    var stride_4: f32;
    var entry: vec2<f32>;
    var bend: vec2<f32> = vec2<f32>(0f, 0f);
    var spread_1: vec4<f32> = vec4<f32>(0f, 0f, 0f, 0f);
    var index_13: i32 = 0i;
    var local_33: vec2<f32>;
    var local_34: vec2<f32>;
    var aside: vec2<f32>;
    var own_2: vec2<f32>;
    var local_35: vec2<f32>;
    var local_36: vec2<f32>;
    var area_2: f32;
    place_12 = place_11;
    footprint_39 = footprint_38;
    let _e87 = footprint_39;
    let _e88 = wb_caustics_shown(_e87);
    shown_1 = _e88;
    let _e90 = shown_1;
    if (_e90 <= 0f) {
        {
            return 1f;
        }
    }
    let _e94 = wb_caustics_focus();
    focus = _e94;
    let _e101 = water.bands[water.caustics_band];
    stride_4 = (0.25f / _e101.y);
    let _e105 = place_12;
    entry = _e105;
    loop {
        let _e119 = index_13;
        let _e120 = STEPS;
        if !((_e119 < (_e120 + 3i))) {
            break;
        }
        {
            let _e128 = index_13;
            let _e129 = STEPS;
            if (_e128 <= _e129) {
                local_34 = vec2<f32>(0f, 0f);
            } else {
                let _e134 = index_13;
                let _e135 = STEPS;
                if (_e134 == (_e135 + 1i)) {
                    let _e139 = stride_4;
                    local_33 = vec2<f32>(_e139, 0f);
                } else {
                    let _e143 = stride_4;
                    local_33 = vec2<f32>(0f, _e143);
                }
                let _e146 = local_33;
                local_34 = _e146;
            }
            let _e148 = local_34;
            aside = _e148;
            let _e150 = focus;
            let _e151 = entry;
            let _e152 = aside;
            let _e154 = footprint_39;
            let _e155 = wb_focusing_slope((_e151 + _e152), _e154);
            own_2 = (_e150 * _e155);
            let _e158 = index_13;
            let _e159 = STEPS;
            if (_e158 < _e159) {
                let _e161 = entry;
                let _e162 = place_12;
                let _e163 = own_2;
                local_35 = mix(_e161, (_e162 - _e163), vec2(0.75f));
            } else {
                let _e168 = entry;
                local_35 = _e168;
            }
            let _e170 = local_35;
            entry = _e170;
            let _e171 = index_13;
            let _e172 = STEPS;
            if (_e171 == _e172) {
                let _e174 = own_2;
                local_36 = _e174;
            } else {
                let _e175 = bend;
                local_36 = _e175;
            }
            let _e177 = local_36;
            bend = _e177;
            let _e178 = spread_1;
            let _e179 = _e178.zw;
            let _e180 = own_2;
            let _e181 = bend;
            let _e183 = stride_4;
            let _e185 = ((_e180 - _e181) / vec2(_e183));
            spread_1 = vec4<f32>(_e179.x, _e179.y, _e185.x, _e185.y);
        }
        continuing {
            let _e125 = index_13;
            index_13 = (_e125 + 1i);
        }
    }
    let _e192 = spread_1;
    let _e196 = spread_1;
    let _e200 = spread_1;
    let _e202 = spread_1;
    area_2 = (((1f + _e192.x) * (1f + _e196.w)) - (_e200.y * _e202.z));
    let _e208 = area_2;
    let _e209 = wb_beam_light(_e208);
    let _e210 = shown_1;
    return mix(1f, _e209, _e210);
}

fn wb_caustics_pattern(place_13: vec2<f32>, footprint_40: f32) -> vec3<f32> {
    var place_14: vec2<f32>;
    var footprint_41: f32;
    var gradients_31: vec4<f32>;
    var first_9: vec3<f32>;
    var second_6: vec3<f32>;
    var local_37: f32;
    place_14 = place_13;
    footprint_41 = footprint_40;
    let _e85 = wb_features();
    if ((_e85 & 16i) != 0i) {
        {
            let _e90 = footprint_41;
            let _e91 = wb_tile_gradients(_e90);
            gradients_31 = _e91;
            let _e94 = place_14;
            let _e100 = gradients_31;
            let _e101 = wb_play_map(6i, (_e94 - water.scroll), water.time, _e100);
            first_9 = _e101;
            let _e104 = place_14;
            let _e108 = wb_rotate(_e104, vec2<f32>(0.5f, 0.38f));
            let _e117 = gradients_31;
            let _e119 = wb_play_map(6i, (_e108 - (2f * water.scroll)), water.time, (0.63f * _e117));
            second_6 = _e119;
            let _e121 = first_9;
            let _e122 = first_9;
            let _e123 = second_6;
            let _e128 = wb_caustics_blend(_e121, mix(_e122, _e123, vec3(0.7f)), 1f);
            return _e128;
        }
    }
    let _e133 = wb_features();
    if ((_e133 & 1i) != 0i) {
        let _e138 = place_14;
        let _e139 = footprint_41;
        let _e140 = wb_traced_caustics(_e138, _e139);
        local_37 = _e140;
    } else {
        local_37 = 1f;
    }
    let _e143 = local_37;
    return (vec3<f32>(1f, 1f, 1f) * _e143);
}

fn wb_blurred_caustics(place_15: vec2<f32>, footprint_42: f32) -> f32 {
    var place_16: vec2<f32>;
    var footprint_43: f32;
    var curvature: f32 = 0f;
    var index_14: i32;
    var own_3: vec4<f32>;
    var state_6: vec4<f32>;
    var height_5: f32;
    var local_38: f32;
    place_16 = place_15;
    footprint_43 = footprint_42;
    let _e85 = wb_features();
    let _e90 = wb_features();
    if (((_e85 & 16i) != 0i) || !(((_e90 & 1i) != 0i))) {
        {
            let _e97 = place_16;
            let _e98 = footprint_43;
            let _e99 = wb_caustics_pattern(_e97, _e98);
            return _e99.y;
        }
    }
    index_14 = water.caustics_band;
    loop {
        let _e106 = index_14;
        let _e112 = index_14;
        if !(((_e106 < (water.caustics_band + 2i)) && (_e112 < water.band_count))) {
            break;
        }
        {
            let _e121 = index_14;
            let _e124 = water.bands[_e121];
            own_3 = _e124;
            let _e126 = index_14;
            let _e129 = water.band_states[_e126];
            state_6 = _e129;
            let _e133 = place_16;
            let _e135 = own_3;
            let _e136 = state_6;
            let _e137 = wb_band_uv((2f * _e133), _e135, _e136);
            let _e138 = index_14;
            let _e139 = own_3;
            let _e140 = footprint_43;
            let _e141 = wb_band_gradients(_e139, _e140);
            let _e142 = wb_read_map(0i, _e137, _e138, _e141);
            let _e144 = state_6;
            height_5 = dot(_e142.xy, _e144.zw);
            let _e148 = curvature;
            let _e149 = index_14;
            if (_e149 == water.caustics_band) {
                local_38 = 1f;
            } else {
                local_38 = 0.55f;
            }
            let _e156 = local_38;
            let _e157 = own_3;
            let _e160 = own_3;
            let _e163 = height_5;
            curvature = (_e148 + (((_e156 * _e157.y) * _e160.y) * _e163));
        }
        continuing {
            let _e118 = index_14;
            index_14 = (_e118 + 1i);
        }
    }
    let _e168 = wb_caustics_focus();
    let _e169 = curvature;
    let _e172 = wb_beam_light((1f - (_e168 * _e169)));
    let _e173 = footprint_43;
    let _e174 = wb_caustics_shown(_e173);
    return mix(1f, _e172, _e174);
}

fn wb_caustics_at_depth(depth_3: f32, position_61: vec3<f32>, normal_9: vec3<f32>, footprint_44: f32, strength_6: f32) -> vec3<f32> {
    var depth_4: f32;
    var position_62: vec3<f32>;
    var normal_10: vec3<f32>;
    var footprint_45: f32;
    var strength_7: f32;
    var slant: vec2<f32>;
    var facing_1: f32;
    var light: vec3<f32>;
    var contrast: f32;
    depth_4 = depth_3;
    position_62 = position_61;
    normal_10 = normal_9;
    footprint_45 = footprint_44;
    strength_7 = strength_6;
    let _e91 = strength_7;
    let _e92 = wb_sun();
    let _e97 = depth_4;
    let _e101 = position_62;
    let _e104 = wb_water_contains(_e101.xz, 0.3f);
    if ((((_e91 * _e92.w) <= 0f) || (_e97 <= 0f)) || !(_e104)) {
        {
            return vec3<f32>(1f, 1f, 1f);
        }
    }
    let _e111 = wb_sun();
    let _e113 = wb_caustics_slant(_e111.xyz);
    slant = _e113;
    let _e120 = normal_10;
    let _e121 = slant;
    let _e124 = slant;
    facing_1 = mix(0.3f, 1f, smoothstep(-0.05f, 0.35f, dot(_e120, normalize(vec3<f32>(_e121.x, 1f, _e124.y)))));
    let _e132 = position_62;
    let _e134 = slant;
    let _e135 = depth_4;
    let _e138 = wb_to_node((_e132.xz + (_e134 * _e135)));
    let _e139 = footprint_45;
    let _e141 = depth_4;
    let _e144 = wb_caustics_pattern(_e138, (_e139 + (0.004f * _e141)));
    light = _e144;
    let _e146 = strength_7;
    let _e147 = wb_sun();
    let _e150 = facing_1;
    let _e152 = depth_4;
    let _e153 = wb_caustics_onset(_e152);
    let _e157 = depth_4;
    contrast = (((((_e146 * _e147.w) * _e150) * _e153) * exp((-0.1f * _e157))) * min(water.wave_height, 1f));
    let _e168 = contrast;
    let _e169 = light;
    return max((vec3(1f) + (_e168 * (_e169 - vec3(1f)))), vec3<f32>(0f, 0f, 0f));
}

fn wb_water_caustics(position_63: vec3<f32>, normal_11: vec3<f32>, footprint_46: f32, strength_8: f32) -> vec3<f32> {
    var position_64: vec3<f32>;
    var normal_12: vec3<f32>;
    var footprint_47: f32;
    var strength_9: f32;
    var local_39: f32;
    position_64 = position_63;
    normal_12 = normal_11;
    footprint_47 = footprint_46;
    strength_9 = strength_8;
    let _e89 = position_64;
    let _e94 = wb_is_dry((_e89 - water.origin.xyz));
    if _e94 {
        local_39 = 0f;
    } else {
        let _e96 = position_64;
        let _e98 = wb_water_level(_e96.xz);
        let _e99 = position_64;
        local_39 = (_e98 - _e99.y);
    }
    let _e103 = local_39;
    let _e104 = position_64;
    let _e105 = normal_12;
    let _e106 = footprint_47;
    let _e107 = strength_9;
    let _e108 = wb_caustics_at_depth(_e103, _e104, _e105, _e106, _e107);
    return _e108;
}

fn wb_medium_under(surface_1: vec3<f32>) -> wb_Medium {
    var surface_2: vec3<f32>;
    var own_4: vec4<f32> = vec4<f32>(1f, 1f, 1f, 1f);
    var medium_1: wb_Medium;
    var local_40: vec3<f32>;
    var salty: f32;
    surface_2 = surface_1;
    let _e89 = wb_is_body();
    if _e89 {
        {
            let _e90 = surface_2;
            let _e92 = wb_to_node(_e90.xz);
            let _e93 = wb_body_medium(_e92);
            own_4 = _e93;
        }
    }
    let _e96 = wb_features();
    let _e101 = wb_is_body();
    if (((_e96 & 64i) != 0i) && _e101) {
        let _e103 = own_4;
        local_40 = _e103.xyz;
    } else {
        let _e108 = water.controls[0];
        let _e110 = own_4;
        local_40 = (_e108.xyz * _e110.xyz);
    }
    let _e114 = local_40;
    medium_1.color = _e114;
    let _e119 = water.controls[1];
    let _e121 = own_4;
    medium_1.clarity = (_e119.x * _e121.w);
    let _e125 = surface_2;
    medium_1.level = _e125.y;
    let _e127 = wb_features();
    let _e132 = wb_is_stream();
    if (((_e127 & 64i) != 0i) && _e132) {
        {
            let _e137 = surface_2;
            salty = (1f - smoothstep(0.02f, 0.5f, ((_e137.y - water.ocean.x) - 0.15f)));
            let _e149 = medium_1;
            let _e154 = water.controls[0];
            let _e156 = salty;
            medium_1.color = mix(_e149.color, _e154.xyz, vec3(_e156));
            let _e160 = medium_1;
            let _e165 = water.controls[1];
            let _e167 = salty;
            let _e168 = salty;
            medium_1.clarity = mix(_e160.clarity, _e165.x, (_e167 * _e168));
        }
    }
    let _e171 = medium_1;
    return _e171;
}

fn wb_water_transmittance(medium_2: wb_Medium, metres_3: f32) -> vec3<f32> {
    var medium_3: wb_Medium;
    var metres_4: f32;
    var optical_depth_2: f32;
    var local_41: f32;
    var left_4: vec3<f32>;
    medium_3 = medium_2;
    metres_4 = metres_3;
    let _e86 = metres_4;
    let _e88 = medium_3;
    optical_depth_2 = ((2.2f * _e86) / _e88.clarity);
    let _e92 = optical_depth_2;
    if (_e92 >= 5f) {
        {
            return vec3<f32>(0f, 0f, 0f);
        }
    }
    let _e102 = water.controls[6];
    if (_e102.x > 0.5f) {
        {
            let _e106 = optical_depth_2;
            if (_e106 > 2f) {
                local_41 = 50f;
            } else {
                let _e111 = optical_depth_2;
                local_41 = (0.25f + (floor((_e111 * 2f)) * 0.6f));
            }
            let _e119 = local_41;
            optical_depth_2 = _e119;
        }
    }
    let _e120 = medium_3;
    let _e122 = optical_depth_2;
    let _e123 = wb_transmittance(_e120.color, _e122);
    left_4 = _e123;
    let _e125 = left_4;
    let _e126 = left_4;
    let _e128 = left_4;
    let _e130 = left_4;
    let _e133 = left_4;
    let _e143 = optical_depth_2;
    return (((_e125 * _e126) / vec3(max(max(_e128.x, _e130.y), max(_e133.z, 0.000001f)))) * (1f - smoothstep(2f, 5f, _e143)));
}

fn wb_fog_albedo(medium_4: wb_Medium, depth_5: f32, direction_2: vec3<f32>) -> vec3<f32> {
    var medium_5: wb_Medium;
    var depth_6: f32;
    var direction_3: vec3<f32>;
    var reached: f32;
    medium_5 = medium_4;
    depth_6 = depth_5;
    direction_3 = direction_2;
    let _e87 = depth_6;
    let _e91 = medium_5;
    let _e94 = direction_3;
    reached = (max(_e87, 0f) - ((0.4f * _e91.clarity) * min(_e94.y, 0f)));
    let _e101 = medium_5;
    let _e103 = medium_5;
    let _e105 = reached;
    let _e106 = medium_5;
    let _e109 = wb_transmittance(_e103.color, (_e105 / _e106.clarity));
    let _e113 = direction_3;
    return ((_e101.color * _e109) * (1.15f + (0.9f * max(_e113.y, 0f))));
}

fn wb_unfogged_light(camera_16: wb_Camera, uv_43: vec2<f32>, place_17: vec3<f32>) -> vec3<f32> {
    var camera_17: wb_Camera;
    var uv_44: vec2<f32>;
    var place_18: vec3<f32>;
    var fog: vec4<f32>;
    camera_17 = camera_16;
    uv_44 = uv_43;
    place_18 = place_17;
    let _e87 = camera_17;
    let _e88 = place_18;
    let _e89 = wb_air(_e87, _e88);
    fog = _e89;
    let _e91 = camera_17;
    let _e92 = uv_44;
    let _e93 = wb_scene_light(_e91, _e92);
    let _e94 = fog;
    let _e102 = fog;
    return (max((_e93 - _e94.xyz), vec3<f32>(0f, 0f, 0f)) / vec3(max(_e102.w, 0.02f)));
}

fn wb_wet_metres(camera_18: wb_Camera, medium_6: wb_Medium, start_1: vec3<f32>, end_3: vec3<f32>) -> f32 {
    var camera_19: wb_Camera;
    var medium_7: wb_Medium;
    var start_2: vec3<f32>;
    var end_4: vec3<f32>;
    var eye_2: vec3<f32>;
    camera_19 = camera_18;
    medium_7 = medium_6;
    start_2 = start_1;
    end_4 = end_3;
    let _e89 = camera_19;
    eye_2 = (_e89.position - water.origin.xyz);
    let _e96 = start_2;
    let _e97 = end_4;
    let _e99 = eye_2;
    let _e100 = start_2;
    let _e102 = eye_2;
    let _e103 = end_4;
    let _e105 = medium_7;
    let _e107 = camera_19;
    let _e118 = start_2;
    let _e121 = eye_2;
    let _e124 = wb_wet_share((_e99 + _e100), (_e102 + _e103), (max(((_e105.level - _e107.position.y) + (water.origin.w * water.reach)), _e118.y) + _e121.y));
    return (distance(_e96, _e97) * _e124);
}

fn wb_depth_at(camera_20: wb_Camera, medium_8: wb_Medium, place_19: vec3<f32>) -> f32 {
    var camera_21: wb_Camera;
    var medium_9: wb_Medium;
    var place_20: vec3<f32>;
    var offset_11: vec3<f32>;
    var is_outside: bool;
    var local_42: f32;
    camera_21 = camera_20;
    medium_9 = medium_8;
    place_20 = place_19;
    let _e87 = camera_21;
    let _e93 = place_20;
    let _e96 = place_20;
    offset_11 = (((_e87.position - water.origin.xyz) + _e93) - (0.01f * normalize(_e96)));
    let _e101 = wb_is_tank();
    let _e102 = offset_11;
    let _e104 = wb_is_in_outline(_e102.xz);
    let _e106 = offset_11;
    is_outside = (_e101 && (!(_e104) || (_e106.y < ((water.origin.w * (water.level - water.depth)) - 0.05f))));
    let _e123 = is_outside;
    let _e124 = offset_11;
    let _e125 = wb_is_dry(_e124);
    if (_e123 || _e125) {
        local_42 = 0f;
    } else {
        let _e128 = medium_9;
        let _e130 = camera_21;
        let _e134 = place_20;
        local_42 = max(((_e128.level - _e130.position.y) - _e134.y), 0f);
    }
    let _e140 = local_42;
    return _e140;
}

fn wb_submerged_light(camera_22: wb_Camera, medium_10: wb_Medium, uv_45: vec2<f32>, place_21: vec3<f32>, depth_7: f32) -> vec3<f32> {
    var camera_23: wb_Camera;
    var medium_11: wb_Medium;
    var uv_46: vec2<f32>;
    var place_22: vec3<f32>;
    var depth_8: f32;
    camera_23 = camera_22;
    medium_11 = medium_10;
    uv_46 = uv_45;
    place_22 = place_21;
    depth_8 = depth_7;
    let _e91 = camera_23;
    let _e92 = uv_46;
    let _e93 = place_22;
    let _e94 = wb_unfogged_light(_e91, _e92, _e93);
    let _e95 = medium_11;
    let _e98 = depth_8;
    let _e100 = medium_11;
    let _e103 = wb_transmittance(_e95.color, ((1.5f * _e98) / _e100.clarity));
    return (_e94 * _e103);
}

fn wb_submerged_caustics(position_65: vec3<f32>, depth_9: f32, across_3: vec3<f32>, down_3: vec3<f32>, to_eye_6: vec3<f32>) -> vec3<f32> {
    var position_66: vec3<f32>;
    var depth_10: f32;
    var across_4: vec3<f32>;
    var down_4: vec3<f32>;
    var to_eye_7: vec3<f32>;
    var normal_13: vec3<f32>;
    var footprint_48: f32;
    var pattern: vec3<f32>;
    var local_43: vec3<f32>;
    position_66 = position_65;
    depth_10 = depth_9;
    across_4 = across_3;
    down_4 = down_3;
    to_eye_7 = to_eye_6;
    let _e91 = down_4;
    let _e92 = across_4;
    normal_13 = normalize((cross(_e91, _e92) + vec3(0.000000000001f)));
    let _e99 = across_4;
    let _e101 = down_4;
    footprint_48 = min(length(_e99), length(_e101));
    let _e105 = depth_10;
    let _e106 = position_66;
    let _e107 = normal_13;
    let _e108 = to_eye_7;
    let _e110 = normal_13;
    let _e112 = footprint_48;
    let _e116 = water.controls[3];
    let _e118 = wb_caustics_at_depth(_e105, _e106, faceForward(_e107, -(_e108), _e110), _e112, _e116.x);
    pattern = _e118;
    let _e123 = water.controls[6];
    if (_e123.x > 0.5f) {
        let _e132 = pattern;
        local_43 = (vec3<f32>(0.45f, 0.45f, 0.45f) * step(1.35f, _e132.y));
    } else {
        let _e136 = pattern;
        local_43 = (_e136 - vec3(1f));
    }
    let _e141 = local_43;
    return _e141;
}

fn wb_lamp_beam(row_7: i32, offset_12: vec3<f32>) -> vec3<f32> {
    var row_8: i32;
    var offset_13: vec3<f32>;
    var light_1: vec4<f32>;
    var reached_1: f32;
    var window: f32;
    row_8 = row_7;
    offset_13 = offset_12;
    let _e85 = row_8;
    let _e90 = water.lamps[(_e85 + 1i)];
    light_1 = _e90;
    let _e92 = offset_13;
    let _e93 = offset_13;
    let _e95 = row_8;
    let _e98 = water.lamps[_e95];
    let _e100 = row_8;
    let _e103 = water.lamps[_e100];
    reached_1 = (dot(_e92, _e93) / (_e98.w * _e103.w));
    let _e109 = reached_1;
    let _e110 = reached_1;
    window = max((1f - (_e109 * _e110)), 0f);
    let _e116 = light_1;
    let _e118 = window;
    let _e120 = window;
    let _e122 = light_1;
    let _e124 = light_1;
    let _e129 = offset_13;
    let _e134 = row_8;
    let _e139 = water.lamps[(_e134 + 2i)];
    return (((_e116.xyz * _e118) * _e120) * smoothstep(_e122.w, mix(_e124.w, 1f, 0.3f), dot(normalize((_e129 + vec3(0.000001f))), _e139.xyz)));
}

fn wb_lamp_glow(camera_24: wb_Camera, medium_12: wb_Medium, place_23: vec3<f32>, ray_9: vec3<f32>, metres_5: f32) -> vec3<f32> {
    var camera_25: wb_Camera;
    var medium_13: wb_Medium;
    var place_24: vec3<f32>;
    var ray_10: vec3<f32>;
    var metres_6: f32;
    var SAMPLES: i32 = 6i;
    var sum_12: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var row_9: i32 = 0i;
    var from_lamp: vec3<f32>;
    var nearest: f32;
    var gap_1: f32;
    var angles: vec2<f32>;
    var is_reached: bool;
    var index_15: i32;
    var along: f32;
    var offset_14: vec3<f32>;
    var hue_1: vec3<f32>;
    camera_25 = camera_24;
    medium_13 = medium_12;
    place_24 = place_23;
    ray_10 = ray_9;
    metres_6 = metres_5;
    loop {
        let _e102 = row_9;
        if !((true && (_e102 < water.lamp_rows))) {
            break;
        }
        {
            let _e111 = camera_25;
            let _e117 = place_24;
            let _e119 = row_9;
            let _e122 = water.lamps[_e119];
            from_lamp = (((_e111.position - water.origin.xyz) + _e117) - _e122.xyz);
            let _e126 = from_lamp;
            let _e127 = ray_10;
            nearest = -(dot(_e126, _e127));
            let _e131 = from_lamp;
            let _e132 = nearest;
            let _e133 = ray_10;
            gap_1 = (length((_e131 + (_e132 * _e133))) + 0.1f);
            let _e140 = nearest;
            let _e142 = gap_1;
            let _e144 = metres_6;
            let _e145 = nearest;
            let _e146 = row_9;
            let _e149 = water.lamps[_e146];
            let _e153 = nearest;
            let _e155 = gap_1;
            angles = vec2<f32>(atan2(-(_e140), _e142), atan2((min(_e144, (_e145 + _e149.w)) - _e153), _e155));
            let _e162 = row_9;
            let _e165 = water.lamps[_e162];
            let _e168 = medium_13;
            let _e171 = gap_1;
            let _e172 = row_9;
            let _e175 = water.lamps[_e172];
            let _e179 = angles;
            let _e181 = angles;
            is_reached = ((((water.origin.y + _e165.y) < _e168.level) && (_e171 < _e175.w)) && (_e179.y > _e181.x));
            let _e186 = is_reached;
            let _e187 = row_9;
            let _e190 = water.lamps[_e187];
            let _e192 = wb_is_dry(_e190.xyz);
            is_reached = (_e186 && !(_e192));
            index_15 = 0i;
            loop {
                let _e197 = index_15;
                let _e198 = SAMPLES;
                let _e200 = is_reached;
                if !(((_e197 < _e198) && _e200)) {
                    break;
                }
                {
                    let _e206 = nearest;
                    let _e207 = gap_1;
                    let _e208 = angles;
                    let _e210 = angles;
                    let _e212 = index_15;
                    let _e216 = SAMPLES;
                    along = (_e206 + (_e207 * tan(mix(_e208.x, _e210.y, ((f32(_e212) + 0.5f) / f32(_e216))))));
                    let _e224 = from_lamp;
                    let _e225 = along;
                    let _e226 = ray_10;
                    offset_14 = (_e224 + (_e225 * _e226));
                    let _e230 = sum_12;
                    let _e231 = row_9;
                    let _e232 = offset_14;
                    let _e233 = wb_lamp_beam(_e231, _e232);
                    let _e234 = medium_13;
                    let _e237 = along;
                    let _e238 = offset_14;
                    let _e242 = medium_13;
                    let _e245 = wb_transmittance(_e234.color, ((2.2f * (_e237 + length(_e238))) / _e242.clarity));
                    let _e247 = angles;
                    let _e249 = angles;
                    let _e253 = gap_1;
                    sum_12 = (_e230 + (((_e233 * _e245) * (_e247.y - _e249.x)) / vec3(_e253)));
                }
                continuing {
                    let _e203 = index_15;
                    index_15 = (_e203 + 1i);
                }
            }
        }
        continuing {
            let _e108 = row_9;
            row_9 = (_e108 + 3i);
        }
    }
    let _e257 = medium_13;
    let _e259 = medium_13;
    let _e262 = medium_13;
    let _e266 = medium_13;
    hue_1 = (_e257.color / vec3(max(max(_e259.color.x, _e262.color.y), max(_e266.color.z, 0.00001f))));
    let _e275 = sum_12;
    let _e276 = hue_1;
    let _e287 = medium_13;
    let _e292 = SAMPLES;
    return (((_e275 * mix(_e276, vec3<f32>(1f, 1f, 1f), vec3(0.08f))) * (0.03f + (0.6f / _e287.clarity))) / vec3(f32(_e292)));
}

fn wb_lamp_caustics(position_67: vec3<f32>, depth_11: f32, footprint_49: f32) -> vec3<f32> {
    var position_68: vec3<f32>;
    var depth_12: f32;
    var footprint_50: f32;
    var NIGHT: f32 = 0.03f;
    var MIRRORED: f32 = 0.7f;
    var total: f32;
    var sum_13: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var row_10: i32 = 0i;
    var to_lamp: vec3<f32>;
    var light_2: f32;
    var is_under: bool;
    var local_44: vec2<f32>;
    var slant_1: vec2<f32>;
    var local_45: f32;
    position_68 = position_67;
    depth_12 = depth_11;
    footprint_50 = footprint_49;
    let _e91 = NIGHT;
    let _e93 = wb_sun();
    let _e97 = wb_sun();
    total = (_e91 + ((0.25f * _e93.w) / max((1f - _e97.w), 0.01f)));
    loop {
        let _e114 = row_10;
        let _e119 = depth_12;
        if !(((true && (_e114 < water.lamp_rows)) && (_e119 > 0f))) {
            break;
        }
        {
            let _e130 = row_10;
            let _e133 = water.lamps[_e130];
            let _e136 = position_68;
            to_lamp = ((water.origin.xyz + _e133.xyz) - _e136);
            let _e139 = row_10;
            let _e140 = to_lamp;
            let _e142 = wb_lamp_beam(_e139, -(_e140));
            let _e148 = to_lamp;
            let _e149 = to_lamp;
            light_2 = (dot(_e142, vec3<f32>(0.3f, 0.4f, 0.3f)) / (dot(_e148, _e149) + 0.05f));
            let _e155 = light_2;
            let _e158 = row_10;
            let _e161 = water.lamps[_e158];
            let _e163 = wb_is_dry(_e161.xyz);
            if ((_e155 > 0f) && !(_e163)) {
                {
                    let _e166 = to_lamp;
                    let _e168 = depth_12;
                    is_under = (_e166.y < _e168);
                    let _e171 = is_under;
                    if _e171 {
                        let _e172 = to_lamp;
                        let _e175 = depth_12;
                        let _e177 = to_lamp;
                        local_44 = (_e172.xz / vec2(((2f * _e175) - _e177.y)));
                    } else {
                        let _e182 = to_lamp;
                        let _e184 = wb_caustics_slant(normalize(_e182));
                        local_44 = _e184;
                    }
                    let _e186 = local_44;
                    slant_1 = _e186;
                    let _e188 = sum_13;
                    let _e189 = light_2;
                    let _e190 = is_under;
                    if _e190 {
                        let _e191 = MIRRORED;
                        local_45 = _e191;
                    } else {
                        local_45 = 1f;
                    }
                    let _e194 = local_45;
                    let _e196 = position_68;
                    let _e198 = slant_1;
                    let _e199 = depth_12;
                    let _e202 = wb_to_node((_e196.xz + (_e198 * _e199)));
                    let _e203 = footprint_50;
                    let _e205 = depth_12;
                    let _e208 = wb_caustics_pattern(_e202, (_e203 + (0.003f * _e205)));
                    sum_13 = (_e188 + ((_e189 * _e194) * (_e208 - vec3(1f))));
                    let _e214 = total;
                    let _e215 = light_2;
                    total = (_e214 + _e215);
                }
            }
        }
        continuing {
            let _e124 = row_10;
            row_10 = (_e124 + 3i);
        }
    }
    let _e217 = sum_13;
    let _e218 = total;
    let _e224 = water.controls[3];
    let _e227 = depth_12;
    let _e228 = wb_caustics_onset(_e227);
    let _e232 = depth_12;
    return max((((((_e217 / vec3(_e218)) * _e224.x) * _e228) * exp((-0.1f * _e232))) * min(water.wave_height, 1f)), vec3<f32>(-1f, -1f, -1f));
}

fn wb_hides(metres_7: f32) -> bool {
    var metres_8: f32;
    var is_even: bool;
    metres_8 = metres_7;
    let _e83 = wb_is_body();
    let _e90 = wb_is_tank();
    is_even = (!(_e83) && (false || ((water.dry_rows == 0i) && !(_e90))));
    let _e96 = is_even;
    let _e97 = metres_8;
    let _e104 = water.controls[1];
    let _e111 = water.controls[13];
    return (_e96 && (_e97 > max((2.2727273f * _e104.x), (3f * _e111.x))));
}

fn wb_fragment(camera_26: wb_Camera, uv_47: vec2<f32>, at_rest: vec3<f32>, place_25: vec3<f32>, to_eye_8: vec3<f32>, is_front: bool) -> wb_Fragment {
    var camera_27: wb_Camera;
    var uv_48: vec2<f32>;
    var at_rest_1: vec3<f32>;
    var place_26: vec3<f32>;
    var to_eye_9: vec3<f32>;
    var is_front_1: bool;
    var inputs: wb_Fragment;
    var stride_5: vec2<f32>;
    var farthest_uv: vec2<f32>;
    var farthest: vec3<f32>;
    var is_at_edge: bool;
    var is_hidden: bool;
    var index_16: i32 = 0i;
    var local_46: vec2<f32>;
    var local_47: f32;
    var beside: vec2<f32>;
    var seen: vec3<f32>;
    camera_27 = camera_26;
    uv_48 = uv_47;
    at_rest_1 = at_rest;
    place_26 = place_25;
    to_eye_9 = to_eye_8;
    is_front_1 = is_front;
    let _e95 = uv_48;
    inputs.uv = _e95;
    let _e97 = at_rest_1;
    inputs.at_rest = _e97;
    let _e99 = place_26;
    inputs.place = _e99;
    let _e101 = camera_27;
    let _e102 = uv_48;
    let _e103 = wb_scene_place(_e101, _e102);
    inputs.scene = _e103;
    let _e105 = at_rest_1;
    let _e106 = dpdx(_e105);
    inputs.across = _e106;
    let _e108 = at_rest_1;
    let _e109 = dpdy(_e108);
    inputs.down = _e109;
    let _e111 = inputs;
    let _e113 = dpdx(_e111.scene);
    inputs.scene_across = _e113;
    let _e115 = inputs;
    let _e117 = dpdy(_e115.scene);
    inputs.scene_down = _e117;
    let _e119 = uv_48;
    let _e121 = dpdx(_e119.x);
    let _e122 = uv_48;
    let _e124 = dpdy(_e122.y);
    stride_5 = (2f * vec2<f32>(_e121, _e124));
    let _e128 = uv_48;
    farthest_uv = _e128;
    let _e130 = inputs;
    farthest = _e130.scene;
    let _e133 = farthest;
    let _e134 = place_26;
    let _e136 = to_eye_9;
    is_at_edge = (dot((_e133 - _e134), _e136) > 0f);
    let _e141 = at_rest_1;
    let _e147 = is_front_1;
    let _e148 = place_26;
    let _e149 = farthest;
    let _e151 = to_eye_9;
    let _e153 = wb_hides(dot((_e148 - _e149), _e151));
    is_hidden = ((_e141.y > 19999f) || (_e147 && _e153));
    let _e157 = is_hidden;
    if !(_e157) {
        {
            loop {
                let _e161 = index_16;
                if !((_e161 < 4i)) {
                    break;
                }
                {
                    let _e168 = uv_48;
                    let _e169 = stride_5;
                    let _e170 = index_16;
                    if (_e170 < 2i) {
                        local_46 = vec2<f32>(1f, 0f);
                    } else {
                        local_46 = vec2<f32>(0f, 1f);
                    }
                    let _e180 = local_46;
                    let _e182 = index_16;
                    let _e185 = index_16;
                    if ((_e182 == 0i) || (_e185 == 2i)) {
                        local_47 = 1f;
                    } else {
                        local_47 = -1f;
                    }
                    let _e193 = local_47;
                    beside = (_e168 + ((_e169 * _e180) * _e193));
                    let _e197 = camera_27;
                    let _e198 = beside;
                    let _e199 = wb_scene_place(_e197, _e198);
                    seen = _e199;
                    let _e201 = is_at_edge;
                    let _e202 = seen;
                    let _e203 = place_26;
                    let _e205 = to_eye_9;
                    let _e209 = seen;
                    let _e211 = place_26;
                    let _e214 = to_eye_9;
                    is_at_edge = (_e201 || ((dot((_e202 - _e203), _e205) > 0f) && (((_e209.y - _e211.y) * _e214.y) > 0f)));
                    let _e221 = seen;
                    let _e222 = farthest;
                    let _e224 = to_eye_9;
                    if (dot((_e221 - _e222), _e224) < 0f) {
                        {
                            let _e228 = beside;
                            farthest_uv = _e228;
                            let _e229 = seen;
                            farthest = _e229;
                        }
                    }
                }
                continuing {
                    let _e165 = index_16;
                    index_16 = (_e165 + 1i);
                }
            }
        }
    }
    let _e230 = is_at_edge;
    if _e230 {
        {
            let _e232 = farthest_uv;
            inputs.uv = _e232;
            let _e234 = farthest;
            inputs.scene = _e234;
        }
    }
    let _e236 = to_eye_9;
    inputs.to_eye = _e236;
    let _e238 = is_front_1;
    inputs.is_front = _e238;
    let _e239 = inputs;
    return _e239;
}

fn wb_no_surf(inputs_1: wb_Fragment) -> wb_Surf {
    var inputs_2: wb_Fragment;
    var surf: wb_Surf;
    inputs_2 = inputs_1;
    let _e90 = wb_surface(vec2<f32>(0f, 0f), 0f, 0f);
    surf.surface = _e90;
    surf.cutoff = 0f;
    surf.carried = vec2<f32>(0f, 0f);
    surf.edge_foam = 1f;
    surf.sheet = vec2<f32>(0f, 0f);
    let _e104 = inputs_2;
    surf.place = _e104.place;
    surf.ground = vec4<f32>(1f, 0f, 1f, 1f);
    let _e112 = surf;
    return _e112;
}

fn wb_surf(surf_1: wb_Surf, camera_28: wb_Camera, inputs_3: wb_Fragment, at_16: wb_Sample) -> wb_Surf {
    var surf_2: wb_Surf;
    var camera_29: wb_Camera;
    var inputs_4: wb_Fragment;
    var at_17: wb_Sample;
    var FAR_VARIANCE: f32 = 0.002f;
    var BROKEN_VARIANCE: f32 = 0.01f;
    var bed_10: vec4<f32>;
    var swell_6: wb_Swell;
    var film: f32;
    var level_6: f32;
    var ground: f32;
    var covered: f32;
    var wet: f32;
    var gloss: f32;
    var behind_2: vec2<f32>;
    var is_bed: f32;
    var variance_8: f32;
    var blur_4: vec4<f32>;
    var heaps: vec2<f32>;
    var heap_1: f32;
    var tilt_1: vec2<f32>;
    var bubbles: f32;
    var patches: f32;
    surf_2 = surf_1;
    camera_29 = camera_28;
    inputs_4 = inputs_3;
    at_17 = at_16;
    let _e93 = at_17;
    let _e95 = wb_coast_bed(_e93.rest);
    bed_10 = _e95;
    let _e97 = at_17;
    let _e99 = bed_10;
    let _e100 = at_17;
    let _e102 = wb_coast_swell(_e97.rest, _e99, _e100.footprint);
    swell_6 = _e102;
    let _e105 = bed_10;
    surf_2.cutoff = _e105.y;
    let _e109 = swell_6;
    let _e112 = swell_6;
    let _e115 = swell_6;
    surf_2.carried = (((6f * _e109.unbroken) * _e112.swash) * _e115.heading);
    let _e121 = bed_10;
    let _e123 = swell_6;
    film = (1f - smoothstep(0.15f, 0.5f, (_e121.x + _e123.offset.y)));
    let _e130 = inputs_4;
    let _e133 = inputs_4;
    let _e139 = swell_6;
    let _e144 = film;
    level_6 = mix(_e130.place.y, (_e133.at_rest.y + (water.origin.w * _e139.offset.y)), _e144);
    let _e147 = inputs_4;
    let _e150 = inputs_4;
    ground = ((_e147.scene.y - _e150.at_rest.y) / water.origin.w);
    let _e162 = level_6;
    let _e163 = inputs_4;
    let _e168 = film;
    covered = mix(1f, smoothstep(0f, 0.012f, (_e162 - _e163.scene.y)), _e168);
    let _e171 = inputs_4;
    if _e171.is_front {
        {
            let _e174 = surf_2;
            let _e176 = inputs_4;
            let _e178 = inputs_4;
            let _e181 = level_6;
            let _e183 = inputs_4;
            let _e191 = inputs_4;
            let _e193 = inputs_4;
            surf_2.place = (_e174.place - (_e176.to_eye * clamp(((_e178.place.y - _e181) / max(_e183.to_eye.y, 0.02f)), 0f, (0.999f * distance(_e191.scene, _e193.place)))));
        }
    }
    let _e202 = swell_6;
    let _e205 = swell_6;
    let _e209 = ground;
    let _e216 = ground;
    let _e219 = bed_10;
    wet = (((1f - smoothstep((0.7f * _e202.wet_line), (_e205.wet_line + 0.03f), _e209)) * smoothstep(-1.2f, -0.1f, _e216)) * step(_e219.x, 2f));
    let _e225 = wet;
    let _e229 = ground;
    let _e230 = swell_6;
    let _e243 = swell_6;
    gloss = ((_e225 * (1f - smoothstep(0.1f, 0.3f, (_e229 / (_e230.unbroken + 0.05f))))) * (1f - (0.5f * smoothstep(0.4f, 1f, (1f - _e243.swash)))));
    let _e251 = camera_29;
    let _e254 = inputs_4;
    let _e258 = wb_to_node((_e251.position.xz + _e254.scene.xz));
    behind_2 = _e258;
    let _e263 = ground;
    let _e264 = behind_2;
    let _e265 = wb_coast_bed(_e264);
    is_bed = (1f - smoothstep(1f, 2f, abs((_e263 + _e265.x))));
    let _e273 = covered;
    let _e274 = wet;
    let _e276 = wet;
    let _e279 = gloss;
    let _e283 = covered;
    let _e286 = behind_2;
    let _e287 = wb_inside_terrain(_e286);
    let _e288 = covered;
    let _e289 = is_bed;
    let _e290 = ground;
    surf_2.ground = vec4<f32>(_e273, _e274, mix(((0.25f * _e276) + (0.6f * _e279)), 1f, _e283), mix(1f, _e287, (_e288 * max(_e289, step(_e290, -23f)))));
    let _e298 = FAR_VARIANCE;
    let _e301 = at_17;
    let _e306 = water.body[2];
    let _e311 = BROKEN_VARIANCE;
    let _e312 = swell_6;
    let _e315 = covered;
    variance_8 = ((_e298 * smoothstep(0.5f, 1.6f, (_e301.footprint * _e306.x))) + ((_e311 * _e312.breaking) * _e315));
    let _e320 = at_17;
    let _e322 = swell_6;
    let _e324 = at_17;
    let _e326 = wb_coast_slope(_e320.rest, _e322.offset, _e324.footprint);
    let _e327 = variance_8;
    let _e329 = wb_surface(_e326, _e327, 0f);
    surf_2.surface = _e329;
    let _e330 = swell_6;
    if (_e330.foam <= 0f) {
        {
            let _e334 = surf_2;
            return _e334;
        }
    }
    let _e340 = at_17;
    blur_4 = ((vec4<f32>(1f, 0f, 0f, 1f) * max(_e340.footprint, 0.15f)) / vec4(23f));
    let _e349 = at_17;
    let _e351 = surf_2;
    heaps = ((_e349.rest - _e351.carried) / vec2(23f));
    let _e359 = heaps;
    let _e361 = blur_4;
    let _e362 = wb_read_map(7i, _e359, 0i, _e361);
    heap_1 = _e362.x;
    let _e366 = heaps;
    let _e372 = blur_4;
    let _e373 = wb_read_map(7i, (_e366 + vec2<f32>(0.012f, 0f)), 0i, _e372);
    let _e376 = heaps;
    let _e382 = blur_4;
    let _e383 = wb_read_map(7i, (_e376 + vec2<f32>(0f, 0.012f)), 0i, _e382);
    let _e386 = heap_1;
    tilt_1 = (vec2<f32>(_e373.x, _e383.x) - vec2(_e386));
    let _e392 = heaps;
    let _e401 = at_17;
    let _e409 = wb_read_map(7i, (26f * _e392.yx), 0i, (((vec4<f32>(1f, 0f, 0f, 1f) * _e401.footprint) * 26f) / vec4(23f)));
    bubbles = (_e409.x - 0.5f);
    let _e417 = at_17;
    let _e421 = wb_flow_phase((0.35f * _e417.rest), 0f);
    patches = (1f + (0.3f * _e421));
    let _e427 = surf_2;
    let _e431 = swell_6;
    let _e434 = swell_6;
    let _e439 = tilt_1;
    surf_2.surface.slope = (_e427.surface.slope + (((1.6f * _e431.roller) * min(_e434.height, 1f)) * _e439));
    let _e444 = swell_6;
    let _e446 = patches;
    let _e450 = heap_1;
    let _e454 = bubbles;
    surf_2.surface.foam = ((_e444.foam * _e446) * ((0.7f + (0.6f * _e450)) + (0.55f * _e454)));
    let _e458 = surf_2;
    return _e458;
}

fn wb_level_slope(position_69: vec2<f32>) -> vec2<f32> {
    var position_70: vec2<f32>;
    var stride_6: vec2<f32>;
    var after: vec2<f32>;
    position_70 = position_69;
    let _e87 = water.body[1];
    stride_6 = vec2<f32>((0.5f * _e87.w), 0f);
    let _e93 = position_70;
    let _e94 = stride_6;
    let _e96 = wb_body_level((_e93 + _e94));
    let _e97 = position_70;
    let _e98 = stride_6;
    let _e101 = wb_body_level((_e97 + _e98.yx));
    after = vec2<f32>(_e96, _e101);
    let _e104 = after;
    let _e105 = position_70;
    let _e106 = stride_6;
    let _e108 = wb_body_level((_e105 - _e106));
    let _e109 = position_70;
    let _e110 = stride_6;
    let _e113 = wb_body_level((_e109 - _e110.yx));
    let _e119 = water.body[1];
    return ((_e104 - vec2<f32>(_e108, _e113)) / vec2(_e119.w));
}

fn wb_larger_ripples(position_71: vec2<f32>, metres_9: f32, seconds_12: f32, footprint_51: f32) -> vec2<f32> {
    var position_72: vec2<f32>;
    var metres_10: f32;
    var seconds_13: f32;
    var footprint_52: f32;
    var normal_14: vec3<f32>;
    position_72 = position_71;
    metres_10 = metres_9;
    seconds_13 = seconds_12;
    footprint_52 = footprint_51;
    let _e90 = position_72;
    let _e91 = metres_10;
    let _e97 = seconds_13;
    let _e103 = footprint_52;
    let _e105 = metres_10;
    let _e108 = wb_play_map(3i, ((_e90 / vec2(_e91)) * water.tile), _e97, ((vec4<f32>(1f, 0f, 0f, 1f) * _e103) / vec4(_e105)));
    let _e111 = wb_decode_normal(_e108.xy, 1f);
    normal_14 = _e111;
    let _e113 = normal_14;
    let _e116 = normal_14;
    return (-(_e113.xz) / vec2(_e116.y));
}

fn wb_streaks(position_73: vec2<f32>, height_6: f32, slope_10: vec2<f32>, footprint_53: f32) -> f32 {
    var position_74: vec2<f32>;
    var height_7: f32;
    var slope_11: vec2<f32>;
    var footprint_54: f32;
    var TILE: vec2<f32> = vec2<f32>(4f, 22f);
    var FALL: f32 = 0.4f;
    var gradients_32: vec4<f32>;
    var down_5: f32;
    var facing_2: f32;
    position_74 = position_73;
    height_7 = height_6;
    slope_11 = slope_10;
    footprint_54 = footprint_53;
    let _e100 = footprint_54;
    let _e102 = TILE;
    gradients_32 = ((vec4<f32>(1f, 0f, 0f, 1f) * _e100) / vec4(_e102.x));
    let _e107 = height_7;
    let _e108 = TILE;
    let _e111 = FALL;
    down_5 = ((_e107 / _e108.y) + fract((_e111 * water.time)));
    let _e118 = slope_11;
    let _e120 = slope_11;
    let _e123 = slope_11;
    let _e124 = slope_11;
    facing_2 = ((_e118.x * _e120.x) / dot(_e123, _e124));
    let _e129 = position_74;
    let _e131 = TILE;
    let _e134 = down_5;
    let _e137 = gradients_32;
    let _e138 = wb_read_map(7i, vec2<f32>((_e129.x / _e131.x), _e134), 0i, _e137);
    let _e141 = position_74;
    let _e143 = TILE;
    let _e146 = down_5;
    let _e149 = gradients_32;
    let _e150 = wb_read_map(7i, vec2<f32>((_e141.y / _e143.x), _e146), 0i, _e149);
    let _e152 = facing_2;
    return mix(_e138.x, _e150.x, _e152);
}

fn wb_with_fall(surf_3: wb_Surf, camera_30: wb_Camera, inputs_5: wb_Fragment, at_18: wb_Sample, slope_12: vec2<f32>) -> wb_Surf {
    var surf_4: wb_Surf;
    var camera_31: wb_Camera;
    var inputs_6: wb_Fragment;
    var at_19: wb_Sample;
    var slope_13: vec2<f32>;
    var foam_7: f32;
    var falling: f32;
    var streaks: f32;
    surf_4 = surf_3;
    camera_31 = camera_30;
    inputs_6 = inputs_5;
    at_19 = at_18;
    slope_13 = slope_12;
    let _e91 = at_19;
    let _e93 = wb_body_field(_e91.position);
    foam_7 = _e93.w;
    let _e98 = slope_13;
    let _e103 = foam_7;
    falling = (smoothstep(0.6f, 1.6f, length(_e98)) * smoothstep(0f, 0.3f, _e103));
    let _e109 = surf_4;
    let _e112 = slope_13;
    let _e121 = falling;
    surf_4.surface.slope = (_e109.surface.slope + (clamp(_e112, vec2(-3f), vec2(3f)) * (1f - (0.6f * _e121))));
    let _e126 = falling;
    if (_e126 > 0f) {
        {
            let _e129 = at_19;
            let _e131 = camera_31;
            let _e138 = inputs_6;
            let _e146 = slope_13;
            let _e147 = at_19;
            let _e149 = wb_streaks(_e129.position, (((_e131.position.y - water.origin.y) + _e138.place.y) / water.origin.w), _e146, _e147.footprint);
            streaks = _e149;
            let _e155 = streaks;
            let _e157 = foam_7;
            let _e163 = falling;
            surf_4.sheet = vec2<f32>(smoothstep(-0.2f, 0.65f, (_e155 + (0.25f * (_e157 - 1f)))), _e163);
        }
    }
    let _e165 = surf_4;
    return _e165;
}

fn wb_stream(surf_5: wb_Surf, camera_32: wb_Camera, inputs_7: wb_Fragment, at_20: wb_Sample) -> wb_Surf {
    var surf_6: wb_Surf;
    var camera_33: wb_Camera;
    var inputs_8: wb_Fragment;
    var at_21: wb_Sample;
    var STANDING_TILE: f32 = 11f;
    var WIND_TILE: f32 = 24f;
    var MOUTH_TILE: f32 = 5f;
    var field_2: vec4<f32>;
    var speed_3: f32;
    var slope_14: vec2<f32>;
    var fast: f32;
    var fetch: f32;
    var level_7: f32;
    var thickness: f32;
    var bank: f32;
    var steep: f32;
    var covered_1: f32;
    var lift: f32;
    var wet_1: f32;
    var to_level: f32;
    var local_48: f32;
    var over_ocean: f32;
    var beach: f32;
    var swash: f32;
    var holes: f32;
    var kept_1: f32 = 1f;
    surf_6 = surf_5;
    camera_33 = camera_32;
    inputs_8 = inputs_7;
    at_21 = at_20;
    let _e95 = at_21;
    let _e97 = wb_body_field(_e95.position);
    field_2 = _e97;
    let _e99 = field_2;
    speed_3 = length(_e99.xy);
    let _e103 = at_21;
    let _e105 = wb_level_slope(_e103.position);
    slope_14 = _e105;
    let _e109 = speed_3;
    fast = smoothstep(0.9f, 2.4f, _e109);
    let _e114 = field_2;
    fetch = smoothstep(15f, 120f, _e114.z);
    let _e118 = surf_6;
    let _e119 = camera_33;
    let _e120 = inputs_8;
    let _e121 = at_21;
    let _e122 = slope_14;
    let _e123 = wb_with_fall(_e118, _e119, _e120, _e121, _e122);
    surf_6 = _e123;
    let _e124 = fast;
    if (_e124 > 0f) {
        {
            let _e129 = surf_6;
            let _e136 = fast;
            let _e138 = at_21;
            let _e140 = STANDING_TILE;
            let _e142 = at_21;
            let _e144 = wb_larger_ripples(_e138.position, _e140, 0f, _e142.footprint);
            surf_6.surface.slope = (_e129.surface.slope + (((0.9f * water.wave_height) * _e136) * _e144));
        }
    }
    let _e147 = fetch;
    if (_e147 > 0f) {
        {
            let _e152 = surf_6;
            let _e159 = fetch;
            let _e161 = at_21;
            let _e163 = WIND_TILE;
            let _e168 = at_21;
            let _e170 = wb_larger_ripples(_e161.position, _e163, (0.5f * water.time), _e168.footprint);
            surf_6.surface.slope = (_e152.surface.slope + (((0.5f * water.wave_height) * _e159) * _e170));
        }
    }
    let _e176 = speed_3;
    surf_6.edge_foam = smoothstep(0.4f, 2.5f, _e176);
    let _e178 = inputs_8;
    if !(_e178.is_front) {
        {
            let _e181 = surf_6;
            return _e181;
        }
    }
    let _e182 = camera_33;
    let _e185 = inputs_8;
    let _e189 = wb_water_level((_e182.position.xz + _e185.at_rest.xz));
    let _e190 = camera_33;
    level_7 = (_e189 - _e190.position.y);
    let _e195 = level_7;
    let _e196 = inputs_8;
    thickness = ((_e195 - _e196.scene.y) / water.origin.w);
    let _e209 = water.body[1];
    bank = max((0.5f * _e209.w), 0.5f);
    let _e217 = slope_14;
    let _e222 = speed_3;
    let _e226 = field_2;
    steep = (smoothstep(0.12f, 0.35f, length(_e217)) * max(smoothstep(0.3f, 1f, _e222), smoothstep(0.3f, 0.6f, _e226.w)));
    let _e234 = thickness;
    let _e236 = bank;
    let _e240 = bank;
    let _e242 = field_2;
    let _e248 = bank;
    let _e250 = field_2;
    let _e253 = steep;
    covered_1 = mix((smoothstep(0.004f, 0.035f, _e234) * smoothstep(-(_e236), (-0.4f * _e240), _e242.z)), smoothstep(0f, (0.7f * _e248), _e250.z), _e253);
    let _e256 = covered_1;
    let _e259 = bank;
    let _e262 = bank;
    let _e264 = field_2;
    let _e267 = thickness;
    covered_1 = mix(_e256, 1f, (smoothstep((2f * _e259), (4f * _e262), _e264.z) * step(_e267, -0.5f)));
    let _e273 = covered_1;
    let _e277 = slope_14;
    let _e283 = field_2;
    let _e288 = speed_3;
    covered_1 = (_e273 * max((1f - smoothstep(0.6f, 1.6f, length(_e277))), max(smoothstep(0.1f, 0.4f, _e283.w), smoothstep(1f, 2f, _e288))));
    let _e298 = water.body[1];
    lift = (0.1f + (0.04f * _e298.w));
    let _e305 = lift;
    let _e309 = lift;
    let _e311 = thickness;
    let _e313 = steep;
    let _e315 = bank;
    let _e319 = bank;
    let _e321 = field_2;
    wet_1 = (max(smoothstep((-0.9f * _e305), (-0.4f * _e309), _e311), _e313) * smoothstep(-(_e315), (-0.3f * _e319), _e321.z));
    let _e326 = wet_1;
    let _e330 = thickness;
    wet_1 = (_e326 * (1f - smoothstep(0.3f, 0.8f, _e330)));
    let _e334 = inputs_8;
    let _e337 = level_7;
    let _e339 = inputs_8;
    let _e347 = inputs_8;
    let _e349 = inputs_8;
    to_level = clamp(((_e334.place.y - _e337) / max(_e339.to_eye.y, 0.02f)), 0f, (0.999f * distance(_e347.scene, _e349.place)));
    let _e356 = surf_6;
    let _e358 = inputs_8;
    let _e360 = to_level;
    let _e363 = steep;
    surf_6.place = (_e356.place - ((_e358.to_eye * _e360) * (1f - _e363)));
    if (water.ocean.y > 0f) {
        let _e372 = camera_33;
        let _e375 = level_7;
        local_48 = ((_e372.position.y + _e375) - water.ocean.x);
    } else {
        local_48 = 1000f;
    }
    let _e383 = local_48;
    over_ocean = _e383;
    let _e388 = over_ocean;
    beach = (1f - smoothstep(0.15f, 0.6f, _e388));
    swash = clamp(((0.13f * water.origin.w) * water.reach), 0.05f, 0.2f);
    let _e406 = swash;
    let _e408 = covered_1;
    let _e412 = speed_3;
    let _e417 = over_ocean;
    holes = (1f - smoothstep(0.02f, mix(_e406, 0.05f, (_e408 * (1f - smoothstep(0.03f, 0.25f, _e412)))), _e417));
    let _e423 = holes;
    if (_e423 > 0f) {
        {
            let _e426 = holes;
            let _e427 = at_21;
            let _e429 = MOUTH_TILE;
            let _e435 = at_21;
            let _e438 = MOUTH_TILE;
            let _e441 = wb_body_lace(_e427.position, _e429, ((vec4<f32>(1f, 0f, 0f, 1f) * _e435.footprint) / vec4(_e438)));
            kept_1 = step(_e426, _e441);
        }
    }
    let _e445 = kept_1;
    let _e446 = covered_1;
    surf_6.ground.x = (_e445 * _e446);
    let _e450 = kept_1;
    let _e451 = wet_1;
    let _e452 = beach;
    let _e453 = covered_1;
    surf_6.ground.y = (_e450 * mix(_e451, _e452, _e453));
    let _e458 = kept_1;
    let _e460 = wet_1;
    let _e466 = thickness;
    let _e469 = wet_1;
    let _e473 = covered_1;
    surf_6.ground.z = (_e458 * mix(((0.2f * _e460) + ((0.5f * smoothstep(-0.01f, 0.004f, _e466)) * _e469)), 1f, _e473));
    let _e476 = surf_6;
    return _e476;
}

fn wb_rain_rings(position_75: vec2<f32>, footprint_55: f32) -> vec3<f32> {
    var position_76: vec2<f32>;
    var footprint_56: f32;
    var CELL_1: f32 = 0.5f;
    var RADIUS: f32 = 0.016f;
    var LIFE_3: f32 = 0.6f;
    var FAR_VARIANCE_1: f32 = 0.045f;
    var blur_5: f32;
    var slope_15: vec2<f32> = vec2<f32>(0f, 0f);
    var grid: i32 = 0i;
    var cells_1: vec2<f32>;
    var lives: f32;
    var chance_7: vec3<f32>;
    var offset_15: vec2<f32>;
    var kept_2: f32;
    position_76 = position_75;
    footprint_56 = footprint_55;
    let _e95 = footprint_56;
    blur_5 = smoothstep(0.006f, 0.05f, _e95);
    loop {
        let _e104 = grid;
        let _e107 = blur_5;
        if !(((_e104 < 3i) && (_e107 < 1f))) {
            break;
        }
        {
            let _e115 = position_76;
            let _e116 = CELL_1;
            let _e119 = grid;
            cells_1 = ((_e115 / vec2(_e116)) + (f32(_e119) * vec2<f32>(17.37f, 31.61f)));
            let _e130 = LIFE_3;
            let _e132 = cells_1;
            let _e134 = wb_scatter(floor(_e132));
            lives = ((water.rain.y / _e130) + _e134.z);
            let _e138 = cells_1;
            let _e142 = lives;
            let _e151 = wb_scatter((floor(_e138) + vec2((7f * floor((50f * fract((_e142 / 50f))))))));
            chance_7 = _e151;
            let _e153 = CELL_1;
            let _e154 = cells_1;
            let _e160 = chance_7;
            offset_15 = (_e153 * ((fract(_e154) - vec2(0.35f)) - (0.3f * _e160.xy)));
            let _e166 = chance_7;
            let _e175 = offset_15;
            let _e178 = CELL_1;
            let _e185 = lives;
            kept_2 = ((step(_e166.z, water.rain.x) * (1f - smoothstep(0.6f, 1f, (length(_e175) / (0.35f * _e178))))) * (1f - fract(_e185)));
            let _e190 = slope_15;
            let _e192 = kept_2;
            let _e194 = offset_15;
            let _e195 = LIFE_3;
            let _e196 = lives;
            let _e199 = RADIUS;
            let _e201 = footprint_56;
            let _e203 = wb_ring(_e194, (_e195 * fract(_e196)), _e199, (0.6f * _e201));
            slope_15 = (_e190 + ((2f * _e192) * _e203.yz));
        }
        continuing {
            let _e112 = grid;
            grid = (_e112 + 1i);
        }
    }
    let _e207 = slope_15;
    let _e209 = blur_5;
    let _e211 = (_e207 * (1f - _e209));
    let _e212 = FAR_VARIANCE_1;
    let _e219 = blur_5;
    return vec3<f32>(_e211.x, _e211.y, ((_e212 * water.rain.x) * (0.3f + (0.7f * _e219))));
}

fn wb_mesh_slope(inputs_9: wb_Fragment) -> vec2<f32> {
    var inputs_10: wb_Fragment;
    var normal_15: vec3<f32>;
    var local_49: f32;
    inputs_10 = inputs_9;
    let _e83 = inputs_10;
    let _e85 = inputs_10;
    normal_15 = cross(_e83.across, _e85.down);
    let _e89 = normal_15;
    let _e91 = normal_15;
    if (abs(_e91.y) > 0.000000000001f) {
        let _e96 = normal_15;
        local_49 = _e96.y;
    } else {
        local_49 = 1f;
    }
    let _e100 = local_49;
    return -(clamp((_e89.xz / vec2(_e100)), vec2(-2f), vec2(2f)));
}

fn wb_edge_foam(thickness_1: f32, to_eye_10: vec3<f32>) -> f32 {
    var thickness_2: f32;
    var to_eye_11: vec3<f32>;
    var LEVEL_SHARE: f32 = 0.35f;
    var MOST_COVERAGE: f32 = 0.85f;
    var edge_1: f32;
    var local_50: f32;
    thickness_2 = thickness_1;
    to_eye_11 = to_eye_10;
    let _e90 = thickness_2;
    let _e91 = to_eye_11;
    let _e95 = LEVEL_SHARE;
    let _e101 = water.controls[13];
    edge_1 = (1f - min(((_e90 * mix(abs(_e91.y), 1f, _e95)) / (_e101.x + 0.000001f)), 1f));
    let _e113 = water.controls[6];
    if (_e113.x > 0.5f) {
        let _e117 = edge_1;
        local_50 = _e117;
    } else {
        let _e118 = MOST_COVERAGE;
        let _e119 = edge_1;
        let _e121 = edge_1;
        local_50 = ((_e118 * _e119) * _e121);
    }
    let _e124 = local_50;
    return _e124;
}

fn wb_foam_opacity(coverage_2: f32, position_77: vec2<f32>, footprint_57: f32) -> f32 {
    var coverage_3: f32;
    var position_78: vec2<f32>;
    var footprint_58: f32;
    var tiles: f32;
    var lace_3: f32;
    coverage_3 = coverage_2;
    position_78 = position_77;
    footprint_58 = footprint_57;
    let _e87 = footprint_58;
    let _e91 = water.controls[14];
    tiles = (_e87 / _e91.x);
    let _e96 = wb_is_body();
    if _e96 {
        {
            let _e97 = position_78;
            let _e101 = water.controls[14];
            let _e103 = tiles;
            let _e106 = tiles;
            let _e108 = wb_body_lace(_e97, _e101.x, vec4<f32>(_e103, 0f, 0f, _e106));
            lace_3 = _e108;
        }
    } else {
        {
            let _e110 = position_78;
            let _e114 = water.controls[14];
            let _e119 = tiles;
            let _e122 = tiles;
            let _e124 = wb_read_map(7i, (_e110 / vec2(_e114.x)), 0i, vec4<f32>(_e119, 0f, 0f, _e122));
            lace_3 = _e124.x;
        }
    }
    let _e129 = water.controls[6];
    if (_e129.x > 0.5f) {
        {
            let _e135 = coverage_3;
            let _e137 = lace_3;
            return smoothstep(0.48f, 0.52f, (_e135 + (0.25f * (_e137 - 0.5f))));
        }
    }
    let _e143 = coverage_3;
    let _e146 = lace_3;
    let _e149 = tiles;
    let _e151 = wb_foam_lace(min(_e143, 1f), _e146, smoothstep(0.01f, 0.12f, _e149));
    return _e151;
}

fn wb_refracted_shift(camera_34: wb_Camera, inputs_11: wb_Fragment, pixel_2: wb_Pixel) -> vec2<f32> {
    var camera_35: wb_Camera;
    var inputs_12: wb_Fragment;
    var pixel_3: wb_Pixel;
    var SHIFT_PER_METRE: f32 = 0.28f;
    var LONGEST_RAY: f32 = 1.5f;
    var NEAR_METRES: f32 = 2f;
    var place_27: vec3<f32>;
    var shift_1: f32;
    camera_35 = camera_34;
    inputs_12 = inputs_11;
    pixel_3 = pixel_2;
    let _e93 = inputs_12;
    place_27 = _e93.place;
    let _e96 = SHIFT_PER_METRE;
    let _e97 = inputs_12;
    let _e99 = pixel_3;
    let _e102 = LONGEST_RAY;
    let _e105 = place_27;
    let _e108 = NEAR_METRES;
    let _e109 = place_27;
    shift_1 = (((_e96 * min(distance(_e97.scene, _e99.place), _e102)) * length(_e105)) / (_e108 + length(_e109)));
    let _e114 = camera_35;
    let _e115 = place_27;
    let _e119 = water.controls[2];
    let _e121 = pixel_3;
    let _e125 = shift_1;
    let _e127 = pixel_3;
    let _e136 = wb_project(_e114, (_e115 + ((((_e119.x * _e121.own.x) * _e125) * _e127.normal) * vec3<f32>(1f, 0f, 1f))));
    let _e137 = camera_35;
    let _e138 = place_27;
    let _e139 = wb_project(_e137, _e138);
    return (_e136 - _e139);
}

fn wb_gust(position_79: vec2<f32>) -> f32 {
    var position_80: vec2<f32>;
    var patches_1: f32;
    position_80 = position_79;
    let _e86 = water.controls[4];
    if (_e86.x <= 0f) {
        {
            return 1f;
        }
    }
    let _e92 = position_80;
    let _e95 = wb_flow_phase((0.13f * _e92), 0f);
    let _e97 = position_80;
    let _e101 = wb_rotate(_e97, vec2<f32>(0.29f, 0.21f));
    let _e103 = wb_flow_phase(_e101, 0f);
    patches_1 = (_e95 + (0.5f * _e103));
    let _e112 = water.controls[4];
    let _e115 = patches_1;
    return (1f + ((0.5f * _e112.x) * _e115));
}

fn wb_foam_streaks(position_81: vec2<f32>, footprint_59: f32, cutoff_13: f32) -> f32 {
    var position_82: vec2<f32>;
    var footprint_60: f32;
    var cutoff_14: f32;
    var TILE_1: vec2<f32> = vec2<f32>(170f, 45f);
    var along_1: vec2<f32>;
    var lace_4: f32;
    position_82 = position_81;
    footprint_60 = footprint_59;
    cutoff_14 = cutoff_13;
    let _e91 = position_82;
    let _e100 = wb_rotate(_e91, (normalize(water.spindrift) * vec2<f32>(1f, -1f)));
    along_1 = _e100;
    let _e103 = along_1;
    let _e107 = position_82;
    let _e110 = wb_flow_phase((0.45f * _e107), 0f);
    let _e114 = position_82;
    let _e117 = wb_flow_phase((1.9f * _e114), 0f);
    along_1.y = (_e103.y + ((1.6f * _e110) + (0.4f * _e117)));
    let _e122 = along_1;
    let _e123 = TILE_1;
    let _e131 = footprint_60;
    let _e135 = TILE_1;
    let _e139 = wb_read_map(7i, (_e122 / _e123), 0i, ((vec4<f32>(1f, 0f, 0f, 1f) * max(_e131, 0.2f)) / vec4(_e135.y)));
    lace_4 = _e139.x;
    let _e149 = lace_4;
    let _e153 = cutoff_14;
    let _e154 = wb_band_shelter(0.4f, _e153);
    return (((0.28f * length(water.spindrift)) * smoothstep(0.6f, 1f, _e149)) * _e154);
}

fn wb_pixel(camera_36: wb_Camera, inputs_13: wb_Fragment) -> wb_Pixel {
    var camera_37: wb_Camera;
    var inputs_14: wb_Fragment;
    var TOON_BLUR: f32 = 5f;
    var LACE_CARRIED: f32 = 0.6f;
    var LEAST_CREST: f32 = 0.3f;
    var footprint_61: f32;
    var at_22: wb_Sample;
    var local_51: f32;
    var surf_7: wb_Surf;
    var tilt_2: vec2<f32>;
    var surface_3: wb_Surface;
    var offset_16: vec2<f32>;
    var pixel_4: wb_Pixel;
    var gust: f32;
    var wakes: vec4<f32> = vec4<f32>(0f, 0f, 0f, 0f);
    var rings: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var slope_16: vec2<f32>;
    var thickness_3: f32;
    var local_52: f32;
    camera_37 = camera_36;
    inputs_14 = inputs_13;
    let _e91 = inputs_14;
    let _e94 = wb_vector_to_node(_e91.across.xz);
    let _e95 = inputs_14;
    let _e98 = wb_vector_to_node(_e95.down.xz);
    let _e99 = wb_footprint(_e94, _e98);
    footprint_61 = _e99;
    let _e103 = camera_37;
    let _e110 = inputs_14;
    let _e114 = wb_vector_to_node(((_e103.position.xz - water.origin.xz) + _e110.at_rest.xz));
    at_22.rest = _e114;
    let _e116 = camera_37;
    let _e123 = inputs_14;
    let _e127 = wb_vector_to_node(((_e116.position.xz - water.origin.xz) + _e123.place.xz));
    at_22.position = _e127;
    let _e132 = water.controls[6];
    if (_e132.x > 0.5f) {
        let _e136 = TOON_BLUR;
        local_51 = _e136;
    } else {
        local_51 = 1f;
    }
    let _e139 = local_51;
    let _e140 = footprint_61;
    at_22.footprint = (_e139 * _e140);
    let _e146 = water.controls[5];
    at_22.detail = _e146.x;
    let _e148 = inputs_14;
    let _e149 = wb_no_surf(_e148);
    surf_7 = _e149;
    let _e151 = wb_is_coast();
    if _e151 {
        {
            let _e152 = surf_7;
            let _e153 = camera_37;
            let _e154 = inputs_14;
            let _e155 = at_22;
            let _e156 = wb_surf(_e152, _e153, _e154, _e155);
            surf_7 = _e156;
        }
    } else {
        let _e157 = wb_is_stream();
        if _e157 {
            {
                let _e158 = surf_7;
                let _e159 = camera_37;
                let _e160 = inputs_14;
                let _e161 = at_22;
                let _e162 = wb_stream(_e158, _e159, _e160, _e161);
                surf_7 = _e162;
            }
        } else {
            let _e163 = wb_is_body();
            if _e163 {
                {
                    let _e164 = inputs_14;
                    let _e165 = wb_mesh_slope(_e164);
                    tilt_2 = (_e165 / vec2(water.origin.w));
                    let _e172 = surf_7;
                    let _e173 = camera_37;
                    let _e174 = inputs_14;
                    let _e175 = at_22;
                    let _e176 = tilt_2;
                    let _e181 = tilt_2;
                    let _e187 = wb_with_fall(_e172, _e173, _e174, _e175, vec2<f32>(dot(_e176, water.axes.xy), dot(_e181, water.axes.zw)));
                    surf_7 = _e187;
                }
            }
        }
    }
    let _e188 = at_22;
    let _e189 = surf_7;
    let _e191 = wb_water_surface(_e188, _e189.cutoff);
    surface_3 = _e191;
    let _e193 = camera_37;
    let _e200 = inputs_14;
    offset_16 = ((_e193.position.xz - water.origin.xz) + _e200.place.xz);
    pixel_4.face = 0f;
    let _e208 = at_22;
    let _e210 = wb_gust(_e208.rest);
    gust = _e210;
    if (water.wake_rows > 0i) {
        {
            let _e222 = offset_16;
            let _e224 = at_22;
            let _e232 = wb_sum_wakes(_e222, ((0.7f * _e224.footprint) * length(water.axes.xy)));
            wakes = _e232;
            let _e236 = wakes;
            let _e238 = inputs_14;
            let _e242 = wb_sun();
            pixel_4.face = clamp((-4f * dot(_e236.yz, (_e238.to_eye.xz + (0.7f * _e242.xz)))), -0.5f, 1f);
            let _e253 = gust;
            let _e257 = wakes;
            gust = (_e253 * (1f - (0.4f * min((2f * _e257.w), 1f))));
        }
    }
    if (water.rain.x > 0f) {
        {
            let _e275 = offset_16;
            let _e276 = footprint_61;
            let _e282 = wb_rain_rings(_e275, (_e276 * length(water.axes.xy)));
            rings = _e282;
        }
    }
    let _e283 = surf_7;
    let _e286 = gust;
    let _e288 = surface_3;
    let _e291 = surf_7;
    let _e295 = wb_slope_to_world((((_e283.ground.x * _e286) * _e288.slope) + _e291.surface.slope));
    let _e296 = surf_7;
    let _e299 = wakes;
    let _e301 = rings;
    slope_16 = (_e295 + (_e296.ground.x * (_e299.yz + _e301.xy)));
    pixel_4.own = vec3<f32>(1f, 1f, 1f);
    let _e313 = surf_7;
    pixel_4.place = _e313.place;
    let _e316 = surf_7;
    pixel_4.ground = _e316.ground;
    let _e318 = wb_is_body();
    if _e318 {
        {
            let _e323 = water.body[4];
            pixel_4.own = _e323.xyz;
        }
    }
    let _e325 = inputs_14;
    let _e327 = pixel_4;
    thickness_3 = distance(_e325.scene, _e327.place);
    let _e332 = slope_16;
    let _e336 = slope_16;
    pixel_4.normal = normalize(vec3<f32>(-(_e332.x), 1f, -(_e336.y)));
    let _e342 = inputs_14;
    let _e345 = inputs_14;
    let _e357 = water.controls[6];
    if (_e357.x > 0.5f) {
        local_52 = 0f;
    } else {
        let _e362 = LEAST_CREST;
        local_52 = _e362;
    }
    let _e364 = local_52;
    let _e367 = wakes;
    pixel_4.crest = clamp(((_e342.place.y - _e345.at_rest.y) / ((water.origin.w * max(water.reach, _e364)) + abs(_e367.x))), -1.5f, 1.5f);
    let _e377 = at_22;
    let _e379 = wb_exposure(_e377.rest);
    pixel_4.exposure = _e379;
    let _e381 = gust;
    let _e382 = gust;
    let _e384 = surface_3;
    let _e387 = surf_7;
    let _e391 = rings;
    pixel_4.variance = ((((_e381 * _e382) * _e384.variance) + _e387.surface.variance) + _e391.z);
    let _e398 = water.controls[12];
    let _e400 = surface_3;
    let _e402 = surf_7;
    let _e407 = wakes;
    let _e410 = surf_7;
    let _e412 = thickness_3;
    let _e413 = inputs_14;
    let _e415 = wb_edge_foam(_e412, _e413.to_eye);
    pixel_4.coverage = (((_e398.x * (_e400.foam + _e402.surface.foam)) + _e407.w) + (_e410.edge_foam * _e415));
    let _e418 = wb_features();
    if (((_e418 & 1i) != 0i) && (dot(water.spindrift, water.spindrift) > 0f)) {
        {
            let _e432 = pixel_4;
            let _e437 = water.controls[12];
            let _e439 = pixel_4;
            let _e442 = at_22;
            let _e444 = footprint_61;
            let _e445 = surf_7;
            let _e447 = wb_foam_streaks(_e442.rest, _e444, _e445.cutoff);
            pixel_4.coverage = (_e432.coverage + ((_e437.x * _e439.exposure) * _e447));
        }
    }
    pixel_4.foam = 0f;
    let _e452 = pixel_4;
    if (_e452.coverage > 0f) {
        {
            let _e457 = pixel_4;
            let _e459 = at_22;
            let _e461 = at_22;
            let _e463 = LACE_CARRIED;
            let _e466 = surf_7;
            let _e469 = footprint_61;
            let _e470 = wb_foam_opacity(_e457.coverage, (mix(_e459.position, _e461.rest, vec2(_e463)) - _e466.carried), _e469);
            pixel_4.foam = _e470;
            let _e472 = surf_7;
            let _e475 = pixel_4;
            let _e477 = surf_7;
            let _e480 = surf_7;
            pixel_4.foam = (_e472.ground.x * mix(_e475.foam, _e477.sheet.x, _e480.sheet.y));
        }
    }
    let _e485 = pixel_4;
    return _e485;
}

fn wb_reflected_scene(camera_38: wb_Camera, place_28: vec3<f32>, direction_4: vec3<f32>) -> vec4<f32> {
    var camera_39: wb_Camera;
    var place_29: vec3<f32>;
    var direction_5: vec3<f32>;
    var before: f32 = 0f;
    var beyond_1: f32;
    var farthest_1: f32;
    var reached_2: vec3<f32>;
    var uv_49: vec2<f32>;
    var far_2: f32;
    var halving: i32;
    var middle_8: f32;
    var is_behind: bool;
    var local_53: f32;
    var local_54: f32;
    var found: vec3<f32>;
    camera_39 = camera_38;
    place_29 = place_28;
    direction_5 = direction_4;
    let _e91 = place_29;
    beyond_1 = (0.15f + (0.01f * length(_e91)));
    let _e97 = beyond_1;
    farthest_1 = min((1400f * _e97), 1000000000f);
    loop {
        let _e102 = beyond_1;
        let _e103 = farthest_1;
        if !((_e102 < _e103)) {
            break;
        }
        {
            let _e106 = place_29;
            let _e107 = beyond_1;
            let _e108 = direction_5;
            reached_2 = (_e106 + (_e107 * _e108));
            let _e112 = camera_39;
            let _e113 = reached_2;
            let _e114 = wb_project(_e112, _e113);
            uv_49 = _e114;
            let _e116 = uv_49;
            let _e123 = uv_49;
            if ((abs((_e116.x - 0.5f)) > 0.56f) || (abs((_e123.y - 0.5f)) > 0.5f)) {
                {
                    break;
                }
            }
            let _e131 = camera_39;
            let _e132 = uv_49;
            let _e138 = wb_scene_place(_e131, clamp(_e132, vec2(0.001f), vec2(0.999f)));
            let _e140 = reached_2;
            if (length(_e138) < length(_e140)) {
                {
                    let _e143 = beyond_1;
                    far_2 = _e143;
                    halving = 0i;
                    loop {
                        let _e147 = halving;
                        if !((_e147 < 5i)) {
                            break;
                        }
                        {
                            let _e155 = before;
                            let _e156 = far_2;
                            middle_8 = (0.5f * (_e155 + _e156));
                            let _e160 = place_29;
                            let _e161 = middle_8;
                            let _e162 = direction_5;
                            reached_2 = (_e160 + (_e161 * _e162));
                            let _e165 = camera_39;
                            let _e166 = camera_39;
                            let _e167 = reached_2;
                            let _e168 = wb_project(_e166, _e167);
                            let _e174 = wb_scene_place(_e165, clamp(_e168, vec2(0.001f), vec2(0.999f)));
                            let _e176 = reached_2;
                            is_behind = (length(_e174) < length(_e176));
                            let _e180 = is_behind;
                            if _e180 {
                                let _e181 = middle_8;
                                local_53 = _e181;
                            } else {
                                let _e182 = far_2;
                                local_53 = _e182;
                            }
                            let _e184 = local_53;
                            far_2 = _e184;
                            let _e185 = is_behind;
                            if _e185 {
                                let _e186 = before;
                                local_54 = _e186;
                            } else {
                                let _e187 = middle_8;
                                local_54 = _e187;
                            }
                            let _e189 = local_54;
                            before = _e189;
                        }
                        continuing {
                            let _e151 = halving;
                            halving = (_e151 + 1i);
                        }
                    }
                    let _e190 = camera_39;
                    let _e191 = place_29;
                    let _e192 = far_2;
                    let _e193 = direction_5;
                    let _e196 = wb_project(_e190, (_e191 + (_e192 * _e193)));
                    uv_49 = clamp(_e196, vec2(0.001f), vec2(0.999f));
                    let _e202 = camera_39;
                    let _e203 = uv_49;
                    let _e204 = wb_scene_place(_e202, _e203);
                    let _e205 = place_29;
                    found = (_e204 - _e205);
                    let _e208 = found;
                    let _e209 = direction_5;
                    let _e212 = far_2;
                    let _e215 = found;
                    if ((dot(_e208, _e209) > (0.5f * _e212)) && (_e215.y > -0.02f)) {
                        {
                            let _e221 = camera_39;
                            let _e222 = uv_49;
                            let _e223 = place_29;
                            let _e224 = wb_unfogged_light(_e221, _e222, _e223);
                            let _e228 = uv_49;
                            return vec4<f32>(_e224.x, _e224.y, _e224.z, (1f - smoothstep(0.42f, 0.5f, abs((_e228.y - 0.5f)))));
                        }
                    }
                }
            }
            let _e239 = beyond_1;
            before = _e239;
            let _e240 = beyond_1;
            beyond_1 = (_e240 * 1.4f);
        }
    }
    return vec4<f32>(0f, 0f, 0f, 0f);
}

fn wb_mirrored_scene(camera_40: wb_Camera, inputs_15: wb_Fragment, direction_6: vec3<f32>, sureness: ptr<function, f32>) -> vec4<f32> {
    var camera_41: wb_Camera;
    var inputs_16: wb_Fragment;
    var direction_7: vec3<f32>;
    var RAY_METRES: f32 = 4f;
    var eye_3: vec4<f32>;
    var offset_17: vec3<f32>;
    var end_5: vec3<f32>;
    var crossing_1: vec2<f32>;
    var aside_1: vec2<f32>;
    camera_41 = camera_40;
    inputs_16 = inputs_15;
    direction_7 = direction_6;
    let _e93 = water.mirror_view[0];
    eye_3 = _e93;
    let _e95 = camera_41;
    offset_17 = (_e95.position - water.origin.xyz);
    let _e102 = inputs_16;
    let _e104 = RAY_METRES;
    let _e105 = direction_7;
    end_5 = (_e102.place + (_e104 * _e105));
    let _e109 = offset_17;
    let _e111 = end_5;
    let _e113 = eye_3;
    let _e115 = eye_3;
    let _e119 = end_5;
    let _e121 = inputs_16;
    let _e125 = eye_3;
    let _e128 = eye_3;
    crossing_1 = (_e109.xz + ((_e111.xz * (_e113.y - _e115.w)) / vec2(max((((_e119.y - _e121.place.y) + _e125.y) - _e128.w), 0.01f))));
    let _e137 = crossing_1;
    let _e141 = water.mirror_view[1];
    let _e147 = water.mirror_view[1];
    aside_1 = ((_e137 - _e141.xy) / vec2(_e147.z));
    let _e155 = aside_1;
    let _e158 = aside_1;
    let _e164 = offset_17;
    let _e165 = eye_3;
    let _e174 = offset_17;
    let _e176 = inputs_16;
    let _e180 = eye_3;
    (*sureness) = (((1f - smoothstep(0.46f, 0.5f, max(abs(_e155.x), abs(_e158.y)))) * step(distance(_e164, _e165.xyz), 1f)) * (1f - smoothstep(0.2f, 0.6f, abs(((_e174.y + _e176.at_rest.y) - _e180.w)))));
    let _e192 = aside_1;
    let _e196 = inputs_16;
    let _e198 = direction_7;
    let _e199 = wb_mirror((vec2(0.5f) + (vec2<f32>(1f, -1f) * _e192)), _e196.place, _e198);
    return _e199;
}

fn wb_marches_reflections() -> bool {
    var local_55: bool;
    let _e81 = wb_features();
    let _e87 = wb_is_body();
    if _e87 {
        let _e91 = water.controls[7];
        local_55 = (_e91.x > 0.5f);
    } else {
        let _e98 = water.controls[8];
        local_55 = (_e98.x > 0.5f);
    }
    let _e103 = local_55;
    return (!(((_e81 & 128i) != 0i)) && _e103);
}

fn wb_reflection(camera_42: wb_Camera, inputs_17: wb_Fragment, pixel_5: wb_Pixel) -> vec4<f32> {
    var camera_43: wb_Camera;
    var inputs_18: wb_Fragment;
    var pixel_6: wb_Pixel;
    var tilt_3: f32;
    var ray_11: vec3<f32>;
    var sureness_1: f32 = 0f;
    var found_1: vec4<f32> = vec4<f32>(0f, 0f, 0f, 0f);
    var marched: vec4<f32>;
    var local_56: vec3<f32>;
    camera_43 = camera_42;
    inputs_18 = inputs_17;
    pixel_6 = pixel_5;
    let _e88 = pixel_6;
    tilt_3 = (0.45f * _e88.own.x);
    let _e93 = inputs_18;
    let _e96 = pixel_6;
    let _e98 = tilt_3;
    let _e100 = tilt_3;
    ray_11 = reflect(-(_e93.to_eye), normalize((_e96.normal * vec3<f32>(_e98, 1f, _e100))));
    let _e107 = ray_11;
    ray_11.y = abs(_e107.y);
    let _e110 = wb_features();
    if ((_e110 & 256i) != 0i) {
        {
            let _e115 = inputs_18;
            let _e117 = inputs_18;
            let _e119 = ray_11;
            let _e120 = wb_mirror(_e115.uv, _e117.place, _e119);
            return _e120;
        }
    }
    let _e132 = water.mirror_view[1];
    if (_e132.z > 0f) {
        {
            let _e136 = camera_43;
            let _e137 = inputs_18;
            let _e138 = ray_11;
            let _e141 = wb_mirrored_scene(_e136, _e137, _e138, (&sureness_1));
            found_1 = _e141;
        }
    }
    let _e142 = sureness_1;
    let _e145 = wb_marches_reflections();
    if ((_e142 < 1f) && _e145) {
        {
            let _e147 = camera_43;
            let _e148 = inputs_18;
            let _e150 = ray_11;
            let _e151 = wb_reflected_scene(_e147, _e148.place, _e150);
            marched = _e151;
            let _e153 = found_1;
            let _e155 = sureness_1;
            let _e159 = marched;
            if (((_e153.w * _e155) > 0.5f) || (_e159.w == 0f)) {
                let _e164 = found_1;
                local_56 = _e164.xyz;
            } else {
                let _e166 = marched;
                local_56 = _e166.xyz;
            }
            let _e169 = local_56;
            let _e170 = marched;
            let _e172 = found_1;
            let _e174 = sureness_1;
            return vec4<f32>(_e169.x, _e169.y, _e169.z, mix(_e170.w, _e172.w, _e174));
        }
    }
    let _e180 = found_1;
    let _e181 = _e180.xyz;
    let _e182 = found_1;
    let _e184 = sureness_1;
    return vec4<f32>(_e181.x, _e181.y, _e181.z, (_e182.w * _e184));
}

fn wb_matte(albedo: vec3<f32>, emission: vec3<f32>, opacity: f32) -> wb_Shading {
    var albedo_1: vec3<f32>;
    var emission_1: vec3<f32>;
    var opacity_1: f32;
    var shading: wb_Shading;
    albedo_1 = albedo;
    emission_1 = emission;
    opacity_1 = opacity;
    let _e89 = albedo_1;
    shading.albedo = _e89;
    let _e91 = emission_1;
    shading.emission = _e91;
    let _e93 = opacity_1;
    shading.opacity = _e93;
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
    let _e134 = shading;
    return _e134;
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
    let _e96 = water.controls[6];
    if (_e96.x > 0.5f) {
        {
            let _e102 = facet_1;
            let _e104 = to_eye_13;
            let _e105 = to_light_1;
            let _e107 = SUN_VARIANCE;
            let _e109 = wb_sun_glint(_e102.xyz, _e104, _e105, (10f * _e107));
            return (1.5f * step(2.5f, _e109));
        }
    }
    let _e112 = STRENGTH;
    let _e113 = facet_1;
    let _e115 = to_eye_13;
    let _e116 = to_light_1;
    let _e117 = VARIANCE_SHARE;
    let _e118 = facet_1;
    let _e121 = SUN_VARIANCE;
    let _e123 = wb_sun_glint(_e113.xyz, _e115, _e116, ((_e117 * _e118.w) + _e121));
    return (_e112 * _e123);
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
    var local_57: f32;
    var facing_3: f32;
    var diffuse: vec3<f32>;
    var sparkle: vec3<f32>;
    var local_58: f32;
    albedo_3 = albedo_2;
    facet_3 = facet_2;
    lighting_1 = lighting;
    glow_1 = glow;
    to_light_3 = to_light_2;
    to_eye_15 = to_eye_14;
    visibility_1 = visibility;
    specular_1 = specular;
    let _e104 = water.controls[6];
    if (_e104.x > 0.5f) {
        let _e108 = to_light_3;
        local_57 = _e108.y;
    } else {
        let _e110 = facet_3;
        let _e112 = to_light_3;
        local_57 = dot(_e110.xyz, _e112);
    }
    let _e115 = local_57;
    facing_3 = max(_e115, 0f);
    let _e119 = albedo_3;
    let _e120 = facing_3;
    let _e122 = WATER_GAIN;
    let _e123 = FOAM_GAIN;
    let _e124 = lighting_1;
    let _e128 = lighting_1;
    let _e131 = visibility_1;
    diffuse = (((_e119 * _e120) * mix(_e122, _e123, _e124.x)) * mix(_e128.z, 1f, _e131));
    let _e135 = lighting_1;
    let _e137 = specular_1;
    let _e139 = facet_3;
    let _e140 = to_light_3;
    let _e141 = to_eye_15;
    let _e142 = wb_highlight(_e139, _e140, _e141);
    let _e144 = glow_1;
    let _e145 = lighting_1;
    let _e147 = facet_3;
    let _e149 = to_eye_15;
    let _e150 = to_light_3;
    let _e151 = wb_crest_scattering(_e145.w, _e147.xyz, _e149, _e150);
    sparkle = (vec3(((_e135.y * _e137) * _e142)) + (_e144 * _e151));
    let _e156 = diffuse;
    let _e158 = lighting_1;
    let _e161 = sparkle;
    let _e163 = lighting_1;
    if (_e163.z < 1f) {
        let _e167 = visibility_1;
        local_58 = _e167;
    } else {
        local_58 = 1f;
    }
    let _e170 = local_58;
    let _e176 = to_light_3;
    return ((_e156 + (((1f - _e158.x) * _e161) * _e170)) * smoothstep(-0.05f, 0.02f, _e176.y));
}

fn wb_shadowed_place(shading_1: wb_Shading, place_30: vec3<f32>) -> vec3<f32> {
    var shading_2: wb_Shading;
    var place_31: vec3<f32>;
    var local_59: vec3<f32>;
    shading_2 = shading_1;
    place_31 = place_30;
    let _e85 = shading_2;
    let _e89 = shading_2;
    if ((_e85.through > 0.07f) || (_e89.air == 0f)) {
        let _e94 = shading_2;
        let _e97 = wb_sun();
        local_59 = (_e94.bed + (0.1f * _e97.xyz));
    } else {
        let _e101 = place_31;
        local_59 = _e101;
    }
    let _e103 = local_59;
    return _e103;
}

fn wb_shadowed_light(shading_3: wb_Shading, to_light_4: vec3<f32>, to_eye_16: vec3<f32>, light_3: vec3<f32>, sun_strength: f32) -> vec3<f32> {
    var shading_4: wb_Shading;
    var to_light_5: vec3<f32>;
    var to_eye_17: vec3<f32>;
    var light_4: vec3<f32>;
    var sun_strength_1: f32;
    var is_sun: bool;
    var local_60: f32;
    var visibility_2: f32;
    var direct_1: vec3<f32>;
    var local_61: vec3<f32>;
    shading_4 = shading_3;
    to_light_5 = to_light_4;
    to_eye_17 = to_eye_16;
    light_4 = light_3;
    sun_strength_1 = sun_strength;
    let _e91 = to_light_5;
    let _e92 = wb_sun();
    is_sun = (dot(_e91, _e92.xyz) > 0.9999f);
    let _e98 = is_sun;
    if _e98 {
        let _e99 = light_4;
        let _e101 = sun_strength_1;
        local_60 = min((_e99.y / max(_e101, 0.000000001f)), 1f);
    } else {
        local_60 = 0f;
    }
    let _e109 = local_60;
    visibility_2 = _e109;
    let _e111 = shading_4;
    let _e113 = shading_4;
    let _e115 = shading_4;
    let _e117 = shading_4;
    let _e119 = to_light_5;
    let _e120 = to_eye_17;
    let _e123 = wb_direct_light(_e111.albedo, _e113.facet, _e115.lighting, _e117.glow, _e119, _e120, 1f, 1f);
    direct_1 = _e123;
    let _e125 = direct_1;
    let _e126 = is_sun;
    let _e127 = shading_4;
    if (_e126 && (_e127.air == 0f)) {
        let _e132 = light_4;
        let _e134 = visibility_2;
        let _e136 = sun_strength_1;
        local_61 = (_e132 + vec3(((1f - _e134) * _e136)));
    } else {
        let _e140 = light_4;
        local_61 = _e140;
    }
    let _e142 = local_61;
    let _e144 = visibility_2;
    let _e145 = shading_4;
    return ((_e125 * _e142) + (_e144 * _e145.caustics));
}

fn wb_mirrored_bed(camera_44: wb_Camera, inputs_19: wb_Fragment, pixel_7: wb_Pixel, medium_14: wb_Medium, reaching: ptr<function, vec3<f32>>) -> vec3<f32> {
    var camera_45: wb_Camera;
    var inputs_20: wb_Fragment;
    var pixel_8: wb_Pixel;
    var medium_15: wb_Medium;
    var TILT: f32 = 0.35f;
    var RAY_METRES_1: f32 = 3f;
    var BLUR: f32 = 0.05f;
    var ray_12: vec3<f32>;
    var uv_50: vec2<f32>;
    var seen_1: vec3<f32>;
    var depth_13: f32;
    var change: vec3<f32>;
    camera_45 = camera_44;
    inputs_20 = inputs_19;
    pixel_8 = pixel_7;
    medium_15 = medium_14;
    let _e96 = inputs_20;
    let _e99 = pixel_8;
    let _e101 = TILT;
    let _e103 = TILT;
    ray_12 = reflect(-(_e96.to_eye), normalize((_e99.normal * vec3<f32>(_e101, 1f, _e103))));
    let _e109 = camera_45;
    let _e110 = inputs_20;
    let _e112 = RAY_METRES_1;
    let _e113 = ray_12;
    let _e116 = wb_project(_e109, (_e110.place + (_e112 * _e113)));
    uv_50 = clamp(_e116, vec2(0.002f), vec2(0.998f));
    let _e123 = camera_45;
    let _e124 = uv_50;
    let _e125 = wb_scene_place(_e123, _e124);
    seen_1 = _e125;
    let _e127 = camera_45;
    let _e128 = medium_15;
    let _e129 = seen_1;
    let _e130 = wb_depth_at(_e127, _e128, _e129);
    depth_13 = _e130;
    let _e132 = medium_15;
    let _e133 = seen_1;
    let _e134 = inputs_20;
    let _e137 = wb_water_transmittance(_e132, distance(_e133, _e134.place));
    let _e140 = depth_13;
    (*reaching) = (_e137 * smoothstep(0f, 0.3f, _e140));
    let _e143 = (*reaching);
    let _e145 = (*reaching);
    let _e148 = (*reaching);
    if (((_e143.x + _e145.y) + _e148.z) <= 0f) {
        {
            return vec3<f32>(0f, 0f, 0f);
        }
    }
    let _e157 = camera_45;
    let _e159 = seen_1;
    let _e161 = depth_13;
    let _e162 = BLUR;
    let _e168 = BLUR;
    let _e174 = wb_submerged_caustics((_e157.position + _e159), _e161, vec3<f32>(_e162, 0f, 0f), vec3<f32>(0f, 0f, _e168), vec3<f32>(0f, 1f, 0f));
    change = _e174;
    let _e176 = camera_45;
    let _e177 = medium_15;
    let _e178 = uv_50;
    let _e179 = seen_1;
    let _e180 = depth_13;
    let _e181 = wb_submerged_light(_e176, _e177, _e178, _e179, _e180);
    let _e183 = change;
    return (_e181 * (vec3(1f) + _e183));
}

fn wb_light_shafts(camera_46: wb_Camera, medium_16: wb_Medium, ray_13: vec3<f32>, metres_11: f32) -> f32 {
    var camera_47: wb_Camera;
    var medium_17: wb_Medium;
    var ray_14: vec3<f32>;
    var metres_12: f32;
    var BLUR_1: f32 = 0.06f;
    var STRENGTH_1: f32 = 0.45f;
    var slant_2: vec2<f32>;
    var aside_2: vec2<f32>;
    var depth_14: f32;
    var sum_14: f32 = 0f;
    var index_17: i32 = 0i;
    var local_62: f32;
    var radius_6: f32;
    var entry_1: vec2<f32>;
    var reached_3: f32;
    var seen_2: f32;
    camera_47 = camera_46;
    medium_17 = medium_16;
    ray_14 = ray_13;
    metres_12 = metres_11;
    let _e93 = wb_features();
    let _e101 = water.controls[6];
    if (((_e93 & 128i) != 0i) || (_e101.x > 0.5f)) {
        {
            return 1f;
        }
    }
    let _e107 = wb_sun();
    let _e109 = wb_caustics_slant(_e107.xyz);
    slant_2 = _e109;
    let _e111 = ray_14;
    let _e113 = slant_2;
    let _e114 = ray_14;
    aside_2 = (_e111.xz - (_e113 * _e114.y));
    let _e119 = medium_17;
    let _e121 = camera_47;
    depth_14 = max((_e119.level - _e121.position.y), 0f);
    loop {
        let _e132 = index_17;
        if !((_e132 < 2i)) {
            break;
        }
        {
            let _e139 = index_17;
            if (_e139 == 0i) {
                local_62 = 2f;
            } else {
                local_62 = 4.5f;
            }
            let _e145 = local_62;
            radius_6 = _e145;
            let _e147 = camera_47;
            let _e150 = slant_2;
            let _e151 = depth_14;
            let _e154 = radius_6;
            let _e155 = aside_2;
            entry_1 = ((_e147.position.xz + (_e150 * _e151)) + (_e154 * normalize((_e155 + vec2(0.000001f)))));
            let _e163 = radius_6;
            let _e164 = aside_2;
            reached_3 = (_e163 / max(length(_e164), 0.01f));
            let _e171 = reached_3;
            let _e174 = reached_3;
            let _e176 = metres_12;
            let _e178 = reached_3;
            let _e179 = depth_14;
            let _e182 = medium_17;
            seen_2 = (smoothstep((0.5f * _e171), (1.5f * _e174), _e176) * exp((-((_e178 + _e179)) / _e182.clarity)));
            let _e188 = sum_14;
            let _e189 = seen_2;
            let _e190 = entry_1;
            let _e191 = wb_to_node(_e190);
            let _e192 = BLUR_1;
            let _e193 = radius_6;
            let _e195 = wb_blurred_caustics(_e191, (_e192 * _e193));
            sum_14 = (_e188 + (_e189 * (_e195 - 1f)));
        }
        continuing {
            let _e136 = index_17;
            index_17 = (_e136 + 1i);
        }
    }
    let _e201 = STRENGTH_1;
    let _e205 = water.controls[3];
    let _e208 = wb_sun();
    let _e216 = sum_14;
    return max((1f + ((((_e201 * _e205.x) * _e208.w) * min(water.wave_height, 1f)) * _e216)), 0f);
}

fn wb_fog_towards(camera_48: wb_Camera, medium_18: wb_Medium, metres_13: f32, to_eye_18: vec3<f32>) -> vec3<f32> {
    var camera_49: wb_Camera;
    var medium_19: wb_Medium;
    var metres_14: f32;
    var to_eye_19: vec3<f32>;
    camera_49 = camera_48;
    medium_19 = medium_18;
    metres_14 = metres_13;
    to_eye_19 = to_eye_18;
    let _e89 = medium_19;
    let _e90 = medium_19;
    let _e92 = camera_49;
    let _e96 = to_eye_19;
    let _e98 = wb_fog_albedo(_e89, (_e90.level - _e92.position.y), -(_e96));
    let _e99 = camera_49;
    let _e100 = medium_19;
    let _e101 = to_eye_19;
    let _e103 = metres_14;
    let _e104 = wb_light_shafts(_e99, _e100, -(_e101), _e103);
    return (_e98 * _e104);
}

fn wb_tinting_metres(camera_50: wb_Camera, medium_20: wb_Medium, start_3: vec3<f32>, end_6: vec3<f32>) -> f32 {
    var camera_51: wb_Camera;
    var medium_21: wb_Medium;
    var start_4: vec3<f32>;
    var end_7: vec3<f32>;
    var metres_15: f32;
    var local_63: f32;
    camera_51 = camera_50;
    medium_21 = medium_20;
    start_4 = start_3;
    end_7 = end_6;
    let _e89 = camera_51;
    let _e90 = medium_21;
    let _e91 = start_4;
    let _e92 = end_7;
    let _e93 = wb_wet_metres(_e89, _e90, _e91, _e92);
    metres_15 = _e93;
    let _e95 = metres_15;
    let _e96 = metres_15;
    let _e98 = start_4;
    let _e99 = end_7;
    if (_e96 > (0.999f * distance(_e98, _e99))) {
        local_63 = 0.3f;
    } else {
        local_63 = 0f;
    }
    let _e106 = local_63;
    return (_e95 + _e106);
}

fn wb_from_below(camera_52: wb_Camera, inputs_21: wb_Fragment, pixel_9: wb_Pixel, medium_22: wb_Medium) -> wb_Shading {
    var camera_53: wb_Camera;
    var inputs_22: wb_Fragment;
    var pixel_10: wb_Pixel;
    var medium_23: wb_Medium;
    var INDEX: f32 = 1.333f;
    var FOAM_OPACITY: f32 = 0.7f;
    var FOAM_ALBEDO: f32 = 0.25f;
    var SKY_BEND: f32 = 4f;
    var normal_16: vec3<f32>;
    var to_eye_20: vec3<f32>;
    var outward: vec3<f32>;
    var local_64: f32;
    var window_1: f32;
    var metres_16: f32;
    var clear: vec3<f32>;
    var relief: f32;
    var mirrored: vec3<f32>;
    var emission_2: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var reaching_1: vec3<f32>;
    var bed_11: vec3<f32>;
    var albedo_4: vec3<f32>;
    var local_65: f32;
    var opacity_2: f32;
    camera_53 = camera_52;
    inputs_22 = inputs_21;
    pixel_10 = pixel_9;
    medium_23 = medium_22;
    let _e97 = pixel_10;
    normal_16 = _e97.normal;
    let _e100 = inputs_22;
    to_eye_20 = _e100.to_eye;
    let _e103 = to_eye_20;
    let _e105 = normal_16;
    let _e107 = INDEX;
    outward = refract(-(_e103), -(_e105), _e107);
    let _e110 = outward;
    let _e111 = outward;
    if (dot(_e110, _e111) > 0f) {
        let _e116 = outward;
        let _e117 = normal_16;
        let _e119 = wb_fresnel(dot(_e116, _e117));
        let _e122 = FOAM_OPACITY;
        let _e123 = pixel_10;
        local_64 = ((1f - _e119) * (1f - (_e122 * _e123.foam)));
    } else {
        local_64 = 0f;
    }
    let _e130 = local_64;
    window_1 = _e130;
    let _e132 = camera_53;
    let _e133 = medium_23;
    let _e138 = inputs_22;
    let _e140 = wb_tinting_metres(_e132, _e133, vec3<f32>(0f, 0f, 0f), _e138.place);
    metres_16 = _e140;
    let _e142 = medium_23;
    let _e143 = metres_16;
    let _e144 = wb_water_transmittance(_e142, _e143);
    clear = _e144;
    let _e148 = normal_16;
    let _e150 = to_eye_20;
    relief = (0.7f - (2f * dot(_e148.xz, _e150.xz)));
    let _e156 = medium_23;
    let _e158 = to_eye_20;
    let _e160 = normal_16;
    let _e162 = wb_fog_albedo(_e156, 0f, reflect(-(_e158), _e160));
    let _e163 = relief;
    let _e165 = FOAM_ALBEDO;
    let _e166 = pixel_10;
    mirrored = ((_e162 * _e163) + vec3((_e165 * _e166.foam)));
    let _e177 = wb_features();
    let _e183 = clear;
    let _e185 = clear;
    let _e188 = clear;
    if (!(((_e177 & 128i) != 0i)) && (((_e183.x + _e185.y) + _e188.z) > 0f)) {
        {
            let _e195 = camera_53;
            let _e196 = inputs_22;
            let _e197 = pixel_10;
            let _e198 = medium_23;
            let _e201 = wb_mirrored_bed(_e195, _e196, _e197, _e198, (&reaching_1));
            bed_11 = _e201;
            let _e203 = clear;
            let _e204 = bed_11;
            let _e205 = reaching_1;
            let _e207 = INDEX;
            let _e208 = INDEX;
            let _e210 = camera_53;
            let _e211 = inputs_22;
            let _e213 = SKY_BEND;
            let _e214 = camera_53;
            let _e215 = inputs_22;
            let _e216 = pixel_10;
            let _e217 = wb_refracted_shift(_e214, _e215, _e216);
            let _e220 = wb_scene_light(_e210, (_e211.uv + (_e213 * _e217)));
            let _e222 = window_1;
            emission_2 = (_e203 * mix((_e204 * _e205), ((_e207 * _e208) * _e220), vec3(_e222)));
            let _e226 = mirrored;
            let _e228 = reaching_1;
            mirrored = (_e226 * (vec3(1f) - _e228));
        }
    }
    let _e232 = camera_53;
    let _e233 = medium_23;
    let _e234 = metres_16;
    let _e235 = to_eye_20;
    let _e236 = wb_fog_towards(_e232, _e233, _e234, _e235);
    let _e237 = mirrored;
    let _e244 = window_1;
    let _e247 = clear;
    albedo_4 = mix(_e236, (max(_e237, vec3<f32>(0f, 0f, 0f)) * (1f - _e244)), _e247);
    let _e250 = wb_features();
    if ((_e250 & 128i) != 0i) {
        let _e256 = window_1;
        let _e257 = clear;
        local_65 = max((1f - (_e256 * _e257.y)), 0.001f);
    } else {
        local_65 = 1f;
    }
    let _e265 = local_65;
    opacity_2 = _e265;
    let _e267 = emission_2;
    let _e268 = camera_53;
    let _e269 = medium_23;
    let _e270 = inputs_22;
    let _e272 = metres_16;
    let _e273 = to_eye_20;
    let _e276 = to_eye_20;
    let _e278 = metres_16;
    let _e279 = wb_lamp_glow(_e268, _e269, (_e270.place + (_e272 * _e273)), -(_e276), _e278);
    emission_2 = (_e267 + _e279);
    let _e281 = albedo_4;
    let _e282 = opacity_2;
    let _e287 = emission_2;
    let _e288 = opacity_2;
    let _e289 = wb_matte((_e281 / vec3(max(_e282, 0.05f))), _e287, _e288);
    return _e289;
}

fn wb_through_fog(camera_54: wb_Camera, inputs_23: wb_Fragment) -> wb_Shading {
    var camera_55: wb_Camera;
    var inputs_24: wb_Fragment;
    var start_5: vec3<f32>;
    var medium_24: wb_Medium;
    var metres_17: f32;
    var clear_1: vec3<f32>;
    var fog_1: vec3<f32>;
    var glow_2: vec3<f32>;
    var depth_15: f32;
    var light_5: vec3<f32>;
    var shading_5: wb_Shading;
    camera_55 = camera_54;
    inputs_24 = inputs_23;
    let _e85 = camera_55;
    let _e87 = inputs_24;
    start_5 = (_e85.position + _e87.place);
    let _e91 = start_5;
    let _e93 = start_5;
    let _e95 = wb_water_level(_e93.xz);
    let _e96 = start_5;
    let _e99 = wb_medium_under(vec3<f32>(_e91.x, _e95, _e96.z));
    medium_24 = _e99;
    let _e101 = camera_55;
    let _e102 = medium_24;
    let _e103 = inputs_24;
    let _e105 = inputs_24;
    let _e107 = wb_tinting_metres(_e101, _e102, _e103.place, _e105.scene);
    metres_17 = _e107;
    let _e109 = medium_24;
    let _e110 = metres_17;
    let _e111 = wb_water_transmittance(_e109, _e110);
    clear_1 = _e111;
    let _e113 = camera_55;
    let _e114 = medium_24;
    let _e115 = metres_17;
    let _e116 = inputs_24;
    let _e118 = wb_fog_towards(_e113, _e114, _e115, _e116.to_eye);
    fog_1 = _e118;
    let _e120 = camera_55;
    let _e121 = medium_24;
    let _e122 = inputs_24;
    let _e124 = inputs_24;
    let _e127 = metres_17;
    let _e128 = wb_lamp_glow(_e120, _e121, _e122.place, -(_e124.to_eye), _e127);
    glow_2 = _e128;
    let _e130 = wb_features();
    if ((_e130 & 128i) != 0i) {
        {
            let _e135 = fog_1;
            let _e136 = glow_2;
            let _e139 = clear_1;
            let _e147 = clear_1;
            let _e151 = wb_matte(_e135, (_e136 / vec3((1f - (0.8f * _e139.y)))), (1f - (0.8f * _e147.y)));
            return _e151;
        }
    }
    let _e152 = clear_1;
    let _e154 = clear_1;
    let _e157 = clear_1;
    if (((_e152.x + _e154.y) + _e157.z) <= 0f) {
        {
            let _e162 = fog_1;
            let _e163 = glow_2;
            let _e165 = wb_matte(_e162, _e163, 1f);
            return _e165;
        }
    }
    let _e166 = camera_55;
    let _e167 = medium_24;
    let _e168 = inputs_24;
    let _e170 = wb_depth_at(_e166, _e167, _e168.scene);
    depth_15 = _e170;
    let _e172 = clear_1;
    let _e173 = camera_55;
    let _e174 = medium_24;
    let _e175 = inputs_24;
    let _e177 = inputs_24;
    let _e179 = depth_15;
    let _e180 = wb_submerged_light(_e173, _e174, _e175.uv, _e177.scene, _e179);
    light_5 = (_e172 * _e180);
    let _e183 = light_5;
    let _e185 = camera_55;
    let _e187 = inputs_24;
    let _e190 = depth_15;
    let _e191 = inputs_24;
    let _e194 = inputs_24;
    let _e198 = wb_lamp_caustics((_e185.position + _e187.scene), _e190, min(length(_e191.scene_across), length(_e194.scene_down)));
    light_5 = (_e183 * (vec3(1f) + _e198));
    let _e202 = fog_1;
    let _e204 = clear_1;
    let _e208 = light_5;
    let _e209 = glow_2;
    let _e212 = wb_matte((_e202 * (vec3(1f) - _e204)), (_e208 + _e209), 1f);
    shading_5 = _e212;
    let _e215 = light_5;
    let _e216 = camera_55;
    let _e218 = inputs_24;
    let _e221 = depth_15;
    let _e222 = inputs_24;
    let _e224 = inputs_24;
    let _e226 = inputs_24;
    let _e228 = wb_submerged_caustics((_e216.position + _e218.scene), _e221, _e222.scene_across, _e224.scene_down, _e226.to_eye);
    shading_5.caustics = (_e215 * _e228);
    let _e231 = inputs_24;
    shading_5.bed = _e231.scene;
    let _e233 = shading_5;
    return _e233;
}

fn wb_may_be_submerged(camera_56: vec3<f32>, height_8: f32, radius_7: f32) -> bool {
    var camera_57: vec3<f32>;
    var height_9: f32;
    var radius_8: f32;
    var margin_2: f32;
    var is_over_the_bed: bool;
    var is_over_water: bool;
    camera_57 = camera_56;
    height_9 = height_8;
    radius_8 = radius_7;
    let _e87 = radius_8;
    margin_2 = ((_e87 + 0.05f) + ((0.1f * water.origin.w) * water.reach));
    let _e100 = wb_is_bounded();
    let _e102 = camera_57;
    let _e104 = camera_57;
    let _e106 = wb_water_level(_e104.xz);
    is_over_the_bed = (!(_e100) || (_e102.y > (_e106 - (water.origin.w * water.depth))));
    let _e117 = camera_57;
    let _e120 = wb_water_contains(_e117.xz, 0f);
    let _e121 = camera_57;
    let _e123 = wb_is_land(_e121.xz);
    let _e126 = camera_57;
    let _e128 = wb_water_level(_e126.xz);
    let _e129 = wb_is_under_ocean(_e128);
    is_over_water = ((_e120 && !(_e123)) && !(_e129));
    let _e133 = camera_57;
    let _e135 = height_9;
    let _e136 = margin_2;
    let _e139 = is_over_the_bed;
    let _e141 = is_over_water;
    return (((_e133.y < (_e135 + _e136)) && _e139) && _e141);
}

fn wb_is_submerged(camera_58: wb_Camera, inputs_25: wb_Fragment, height_10: f32) -> bool {
    var camera_59: wb_Camera;
    var inputs_26: wb_Fragment;
    var height_11: f32;
    var depth_16: f32;
    var end_8: vec3<f32>;
    var end_depth: f32;
    var local_66: f32;
    var local_67: f32;
    var eye_4: vec3<f32>;
    camera_59 = camera_58;
    inputs_26 = inputs_25;
    height_11 = height_10;
    let _e87 = height_11;
    let _e88 = camera_59;
    let _e92 = inputs_26;
    depth_16 = ((_e87 - _e88.position.y) - _e92.place.y);
    let _e97 = depth_16;
    let _e107 = inputs_26;
    if (abs(_e97) < (((0.15f * water.origin.w) * water.reach) + length(_e107.place))) {
        {
            let _e112 = camera_59;
            let _e114 = inputs_26;
            end_8 = (_e112.position + _e114.scene);
            let _e118 = end_8;
            let _e120 = wb_water_height(_e118.xz);
            let _e121 = end_8;
            end_depth = (_e120 - _e121.y);
            let _e125 = end_depth;
            let _e127 = depth_16;
            if (abs(_e125) > abs(_e127)) {
                let _e130 = end_8;
                let _e133 = wb_water_contains(_e130.xz, 0.3f);
                if _e133 {
                    let _e134 = end_depth;
                    local_66 = _e134;
                } else {
                    local_66 = -1f;
                }
                let _e138 = local_66;
                local_67 = _e138;
            } else {
                let _e139 = depth_16;
                local_67 = _e139;
            }
            let _e141 = local_67;
            depth_16 = _e141;
        }
    }
    if (false || (water.dry_rows == 0i)) {
        {
            let _e148 = depth_16;
            return (_e148 > 0f);
        }
    }
    let _e151 = camera_59;
    eye_4 = (_e151.position - water.origin.xyz);
    let _e158 = depth_16;
    let _e161 = eye_4;
    let _e162 = inputs_26;
    let _e165 = eye_4;
    let _e166 = inputs_26;
    let _e169 = height_11;
    let _e174 = eye_4;
    let _e176 = inputs_26;
    let _e183 = wb_wet_share((_e161 + _e162.place), (_e165 + _e166.scene), max((_e169 - water.origin.y), ((_e174.y + _e176.place.y) + 0.02f)));
    let _e184 = inputs_26;
    let _e186 = inputs_26;
    return ((_e158 > 0f) && ((_e183 * distance(_e184.place, _e186.scene)) > 0.005f));
}

fn wb_is_painted_over(camera_60: wb_Camera, inputs_27: wb_Fragment, height_12: f32) -> bool {
    var camera_61: wb_Camera;
    var inputs_28: wb_Fragment;
    var height_13: f32;
    var NEAR_ENOUGH: f32 = 5000f;
    var margin_3: f32;
    var depth_17: f32;
    var is_open: bool;
    var starts_under: bool;
    camera_61 = camera_60;
    inputs_28 = inputs_27;
    height_13 = height_12;
    margin_3 = (((3f * water.origin.w) * water.reach) + 0.5f);
    let _e100 = height_13;
    let _e101 = camera_61;
    let _e105 = inputs_28;
    depth_17 = ((_e100 - _e101.position.y) - _e105.place.y);
    let _e110 = wb_features();
    let _e116 = wb_features();
    let _e123 = wb_is_bounded();
    is_open = (((!(((_e110 & 128i) != 0i)) && !(((_e116 & 64i) != 0i))) && !(_e123)) && (false || (water.dry_rows == 0i)));
    let _e134 = depth_17;
    let _e145 = inputs_28;
    starts_under = (_e134 > ((((0.5f * water.origin.w) * water.reach) + 0.5f) + length(_e145.place)));
    let _e151 = is_open;
    let _e152 = starts_under;
    let _e154 = camera_61;
    let _e157 = inputs_28;
    let _e161 = height_13;
    let _e162 = margin_3;
    let _e166 = depth_17;
    let _e167 = margin_3;
    let _e169 = NEAR_ENOUGH;
    let _e171 = inputs_28;
    return (((_e151 && _e152) && ((_e154.position.y + _e157.scene.y) > (_e161 + _e162))) && ((_e166 + _e167) < (-(_e169) * _e171.to_eye.y)));
}

fn wb_quad_corner(corner_5: vec2<f32>, camera_62: vec3<f32>, height_14: f32, radius_9: f32, depth_18: f32) -> vec4<f32> {
    var corner_6: vec2<f32>;
    var camera_63: vec3<f32>;
    var height_15: f32;
    var radius_10: f32;
    var depth_19: f32;
    var local_68: vec2<f32>;
    corner_6 = corner_5;
    camera_63 = camera_62;
    height_15 = height_14;
    radius_10 = radius_9;
    depth_19 = depth_18;
    let _e91 = camera_63;
    let _e92 = height_15;
    let _e93 = radius_10;
    let _e94 = wb_may_be_submerged(_e91, _e92, _e93);
    if _e94 {
        let _e95 = corner_6;
        local_68 = _e95;
    } else {
        local_68 = vec2<f32>(0f, 0f);
    }
    let _e100 = local_68;
    let _e101 = depth_19;
    return vec4<f32>(_e100.x, _e100.y, _e101, 1f);
}

fn wb_quad_fragment(camera_64: wb_Camera, uv_51: vec2<f32>, near: vec3<f32>) -> wb_Fragment {
    var camera_65: wb_Camera;
    var uv_52: vec2<f32>;
    var near_1: vec3<f32>;
    camera_65 = camera_64;
    uv_52 = uv_51;
    near_1 = near;
    let _e87 = camera_65;
    let _e88 = uv_52;
    let _e89 = near_1;
    let _e90 = near_1;
    let _e91 = near_1;
    let _e92 = camera_65;
    let _e93 = uv_52;
    let _e94 = wb_scene_place(_e92, _e93);
    let _e98 = wb_fragment(_e87, _e88, _e89, _e90, normalize((_e91 - _e94)), true);
    return _e98;
}

fn wb_with_meniscus(shading_6: wb_Shading, gap_2: f32) -> wb_Shading {
    var shading_7: wb_Shading;
    var gap_3: f32;
    var local_69: f32;
    var lip: f32;
    shading_7 = shading_6;
    gap_3 = gap_2;
    let _e85 = wb_features();
    if ((_e85 & 128i) != 0i) {
        local_69 = 1f;
    } else {
        let _e93 = gap_3;
        let _e94 = gap_3;
        let _e95 = dpdx(_e94);
        let _e97 = gap_3;
        let _e98 = dpdy(_e97);
        local_69 = smoothstep(0f, 3f, (_e93 / max((abs(_e95) + abs(_e98)), 0.000001f)));
    }
    let _e106 = local_69;
    lip = _e106;
    let _e109 = shading_7;
    let _e113 = lip;
    shading_7.albedo = (_e109.albedo * mix(0.4f, 1f, _e113));
    let _e117 = shading_7;
    let _e119 = lip;
    shading_7.emission = (_e117.emission * _e119);
    let _e122 = shading_7;
    let _e124 = lip;
    shading_7.caustics = (_e122.caustics * _e124);
    let _e126 = shading_7;
    return _e126;
}

fn wb_reflecting_normal(pixel_11: wb_Pixel, to_eye_21: vec3<f32>) -> vec3<f32> {
    var pixel_12: wb_Pixel;
    var to_eye_22: vec3<f32>;
    var HIDDEN_VARIANCE: f32 = 0.6f;
    var local_70: vec3<f32>;
    var seen_3: vec3<f32>;
    var LEAST_RISE: f32 = 0.03f;
    var upward: vec3<f32>;
    pixel_12 = pixel_11;
    to_eye_22 = to_eye_21;
    let _e90 = water.controls[6];
    if (_e90.x > 0.5f) {
        let _e94 = to_eye_22;
        local_70 = normalize((_e94 + vec3<f32>(0f, 1.5f, 0f)));
    } else {
        let _e101 = pixel_12;
        let _e103 = to_eye_22;
        let _e104 = HIDDEN_VARIANCE;
        let _e105 = pixel_12;
        let _e108 = wb_visible_normal(_e101.normal, _e103, (_e104 * _e105.variance));
        local_70 = _e108;
    }
    let _e110 = local_70;
    seen_3 = _e110;
    let _e114 = to_eye_22;
    let _e116 = seen_3;
    upward = reflect(-(_e114), _e116);
    let _e119 = to_eye_22;
    let _e120 = upward;
    let _e122 = upward;
    let _e125 = LEAST_RISE;
    let _e127 = upward;
    return normalize((_e119 + normalize(vec3<f32>(_e120.x, (abs(_e122.y) + _e125), _e127.z))));
}

fn wb_refracted_uv(camera_66: wb_Camera, inputs_29: wb_Fragment, pixel_13: wb_Pixel) -> vec2<f32> {
    var camera_67: wb_Camera;
    var inputs_30: wb_Fragment;
    var pixel_14: wb_Pixel;
    var WET_METRES: f32 = 0.05f;
    var uv_53: vec2<f32>;
    var bent: vec3<f32>;
    var is_dry: bool;
    var local_71: vec2<f32>;
    camera_67 = camera_66;
    inputs_30 = inputs_29;
    pixel_14 = pixel_13;
    let _e89 = inputs_30;
    let _e91 = camera_67;
    let _e92 = inputs_30;
    let _e93 = pixel_14;
    let _e94 = wb_refracted_shift(_e91, _e92, _e93);
    uv_53 = (_e89.uv + _e94);
    let _e97 = camera_67;
    let _e98 = uv_53;
    let _e99 = wb_scene_place(_e97, _e98);
    bent = _e99;
    let _e101 = bent;
    let _e102 = inputs_30;
    let _e105 = inputs_30;
    let _e110 = bent;
    let _e112 = inputs_30;
    let _e115 = WET_METRES;
    is_dry = ((dot((_e101 - _e102.place), _e105.to_eye) > 0f) || (_e110.y > (_e112.place.y + _e115)));
    let _e120 = is_dry;
    if _e120 {
        let _e121 = inputs_30;
        local_71 = _e121.uv;
    } else {
        let _e123 = uv_53;
        local_71 = _e123;
    }
    let _e125 = local_71;
    return _e125;
}

fn wb_scattered(pixel_15: wb_Pixel, medium_25: wb_Medium, clear_2: vec3<f32>, through: vec3<f32>) -> vec3<f32> {
    var pixel_16: wb_Pixel;
    var medium_26: wb_Medium;
    var clear_3: vec3<f32>;
    var through_1: vec3<f32>;
    var SHALLOW_TINT: vec3<f32> = vec3<f32>(1.5f, 3.2f, 2.2f);
    var STILL_GAIN: f32 = 0.9f;
    var BUBBLE_GAIN: f32 = 1.2f;
    var local_72: f32;
    var gain_2: f32;
    pixel_16 = pixel_15;
    medium_26 = medium_25;
    clear_3 = clear_2;
    through_1 = through;
    let _e101 = water.controls[6];
    if (_e101.x > 0.5f) {
        let _e108 = pixel_16;
        local_72 = (2.2f + (0.35f * floor(((2.5f * _e108.crest) + 0.5f))));
    } else {
        let _e116 = STILL_GAIN;
        let _e117 = BUBBLE_GAIN;
        let _e118 = pixel_16;
        let _e124 = pixel_16;
        local_72 = ((_e116 + (_e117 * min(_e118.coverage, 1f))) + _e124.face);
    }
    let _e128 = local_72;
    gain_2 = _e128;
    let _e130 = gain_2;
    let _e131 = medium_26;
    let _e138 = SHALLOW_TINT;
    let _e139 = clear_3;
    let _e145 = through_1;
    return min((((_e130 * _e131.color) * mix(vec3<f32>(1f, 1f, 1f), _e138, vec3(_e139.y))) * (vec3(1f) - _e145)), vec3<f32>(1f, 1f, 1f));
}

fn wb_from_above(camera_68: wb_Camera, inputs_31: wb_Fragment, pixel_17: wb_Pixel, medium_27: wb_Medium) -> wb_Shading {
    var camera_69: wb_Camera;
    var inputs_32: wb_Fragment;
    var pixel_18: wb_Pixel;
    var medium_28: wb_Medium;
    var TOON_BED: f32 = 0.45f;
    var BLENDED_BED: f32 = 0.75f;
    var LEAST_ROUGHNESS: f32 = 0.04f;
    var ROUGHNESS_PER_SLOPE: f32 = 0.3f;
    var LIGHT_IN_SHADOW: f32 = 0.45f;
    var CREST_TINT: vec3<f32> = vec3<f32>(0.825f, 0.935f, 0.55f);
    var WETTING: f32 = 0.4f;
    var foam_8: f32;
    var shading_8: wb_Shading;
    var entering: f32;
    var darkened: f32;
    var metres_18: f32;
    var clear_4: vec3<f32>;
    var through_2: vec3<f32> = vec3<f32>(0f, 0f, 0f);
    var uv_54: vec2<f32>;
    var bed_12: vec3<f32>;
    var depth_20: f32;
    var local_73: f32;
    var local_74: f32;
    var things: vec4<f32>;
    var local_75: f32;
    camera_69 = camera_68;
    inputs_32 = inputs_31;
    pixel_18 = pixel_17;
    medium_28 = medium_27;
    let _e106 = pixel_18;
    foam_8 = _e106.foam;
    let _e111 = pixel_18;
    let _e112 = inputs_32;
    let _e114 = wb_reflecting_normal(_e111, _e112.to_eye);
    shading_8.normal = _e114;
    shading_8.emission = vec3<f32>(0f, 0f, 0f);
    shading_8.opacity = 1f;
    shading_8.caustics = vec3<f32>(0f, 0f, 0f);
    let _e128 = inputs_32;
    shading_8.bed = _e128.place;
    shading_8.air = 1f;
    let _e133 = pixel_18;
    let _e136 = shading_8;
    let _e138 = inputs_32;
    let _e141 = wb_fresnel(dot(_e136.normal, _e138.to_eye));
    entering = (1f - (_e133.ground.z * _e141));
    let _e146 = WETTING;
    let _e147 = pixel_18;
    darkened = (1f - (_e146 * _e147.ground.y));
    let _e153 = camera_69;
    let _e154 = medium_28;
    let _e155 = pixel_18;
    let _e157 = inputs_32;
    let _e159 = wb_wet_metres(_e153, _e154, _e155.place, _e157.scene);
    metres_18 = _e159;
    let _e161 = pixel_18;
    let _e164 = medium_28;
    let _e165 = metres_18;
    let _e166 = wb_water_transmittance(_e164, _e165);
    clear_4 = (_e161.ground.w * _e166);
    let _e174 = wb_features();
    if ((_e174 & 128i) != 0i) {
        {
            let _e181 = entering;
            let _e182 = darkened;
            let _e185 = BLENDED_BED;
            let _e186 = clear_4;
            let _e188 = clear_4;
            let _e193 = pixel_18;
            let _e200 = foam_8;
            shading_8.opacity = mix((1f - ((_e181 * _e182) * mix(1f, (_e185 * mix(_e186.x, _e188.y, 0.4f)), _e193.ground.x))), 1f, _e200);
        }
    } else {
        let _e202 = clear_4;
        let _e204 = clear_4;
        let _e207 = clear_4;
        if (((_e202.x + _e204.y) + _e207.z) > 0f) {
            {
                let _e212 = camera_69;
                let _e213 = inputs_32;
                let _e214 = pixel_18;
                let _e215 = wb_refracted_uv(_e212, _e213, _e214);
                uv_54 = _e215;
                let _e217 = camera_69;
                let _e218 = uv_54;
                let _e219 = wb_scene_place(_e217, _e218);
                bed_12 = _e219;
                let _e221 = camera_69;
                let _e222 = medium_28;
                let _e223 = bed_12;
                let _e224 = wb_depth_at(_e221, _e222, _e223);
                depth_20 = _e224;
                let _e226 = pixel_18;
                let _e229 = medium_28;
                let _e230 = camera_69;
                let _e231 = medium_28;
                let _e232 = pixel_18;
                let _e234 = bed_12;
                let _e235 = wb_wet_metres(_e230, _e231, _e232.place, _e234);
                let _e236 = wb_water_transmittance(_e229, _e235);
                clear_4 = (_e226.ground.w * _e236);
                let _e242 = clear_4;
                let _e246 = water.controls[6];
                if (_e246.x > 0.5f) {
                    let _e250 = TOON_BED;
                    local_73 = _e250;
                } else {
                    local_73 = 1f;
                }
                let _e253 = local_73;
                let _e255 = pixel_18;
                through_2 = mix(vec3<f32>(1f, 1f, 1f), (_e242 * _e253), vec3(_e255.ground.x));
                let _e261 = camera_69;
                let _e262 = medium_28;
                let _e263 = uv_54;
                let _e264 = bed_12;
                let _e265 = depth_20;
                let _e266 = wb_submerged_light(_e261, _e262, _e263, _e264, _e265);
                let _e267 = through_2;
                let _e269 = darkened;
                let _e271 = entering;
                let _e274 = foam_8;
                shading_8.emission = ((((_e266 * _e267) * _e269) * _e271) * (1f - _e274));
                let _e278 = shading_8;
                let _e281 = camera_69;
                let _e283 = bed_12;
                let _e285 = depth_20;
                let _e286 = inputs_32;
                let _e289 = inputs_32;
                let _e293 = wb_lamp_caustics((_e281.position + _e283), _e285, min(length(_e286.scene_across), length(_e289.scene_down)));
                shading_8.emission = (_e278.emission * (vec3(1f) + _e293));
                let _e298 = shading_8;
                let _e300 = camera_69;
                let _e302 = bed_12;
                let _e304 = depth_20;
                let _e305 = inputs_32;
                let _e307 = inputs_32;
                let _e309 = inputs_32;
                let _e311 = wb_submerged_caustics((_e300.position + _e302), _e304, _e305.scene_across, _e307.scene_down, _e309.to_eye);
                shading_8.caustics = (_e298.emission * _e311);
                let _e314 = bed_12;
                shading_8.bed = _e314;
            }
        }
    }
    let _e316 = shading_8;
    let _e318 = pixel_18;
    let _e321 = entering;
    let _e325 = foam_8;
    let _e329 = camera_69;
    let _e330 = medium_28;
    let _e331 = pixel_18;
    let _e333 = inputs_32;
    let _e337 = pixel_18;
    let _e347 = metres_18;
    let _e348 = wb_lamp_glow(_e329, _e330, _e331.place, normalize((-(_e333.to_eye) - ((0.3f * _e337.normal) * vec3<f32>(1f, 0f, 1f)))), _e347);
    shading_8.emission = (_e316.emission + (((_e318.ground.x * _e321) * (1f - (0.5f * _e325))) * _e348));
    let _e352 = through_2;
    let _e355 = foam_8;
    shading_8.through = (_e352.y * (1f - _e355));
    let _e359 = pixel_18;
    let _e362 = pixel_18;
    let _e363 = medium_28;
    let _e364 = clear_4;
    let _e365 = through_2;
    let _e366 = wb_scattered(_e362, _e363, _e364, _e365);
    let _e368 = entering;
    let _e373 = water.controls[11];
    let _e375 = foam_8;
    shading_8.albedo = mix(((_e359.ground.x * _e366) * _e368), _e373.xyz, vec3(_e375));
    let _e379 = LEAST_ROUGHNESS;
    let _e380 = ROUGHNESS_PER_SLOPE;
    let _e381 = pixel_18;
    let _e387 = foam_8;
    shading_8.roughness = mix((_e379 + (_e380 * sqrt(_e381.variance))), 1f, _e387);
    let _e390 = pixel_18;
    let _e394 = foam_8;
    shading_8.reflectance = (_e390.ground.z * (1f - _e394));
    let _e398 = pixel_18;
    let _e400 = pixel_18;
    shading_8.facet = vec4<f32>(_e398.normal.x, _e398.normal.y, _e398.normal.z, _e400.variance);
    let _e407 = foam_8;
    let _e411 = water.controls[9];
    let _e413 = pixel_18;
    let _e417 = pixel_18;
    let _e430 = LIGHT_IN_SHADOW;
    let _e432 = foam_8;
    let _e435 = pixel_18;
    let _e439 = pixel_18;
    shading_8.lighting = vec4<f32>(_e407, (((_e411.x * _e413.own.y) * _e417.ground.z) * (1f - (0.6f * water.rain.x))), mix(1f, (_e430 * (1f - _e432)), _e435.own.z), _e439.crest);
    let _e446 = water.controls[6];
    if (_e446.x > 0.5f) {
        local_74 = 0f;
    } else {
        let _e454 = water.controls[10];
        let _e456 = pixel_18;
        let _e460 = clear_4;
        local_74 = ((_e454.x * _e456.exposure) * (1f - _e460.y));
    }
    let _e465 = local_74;
    let _e466 = medium_28;
    let _e469 = CREST_TINT;
    shading_8.glow = ((_e465 * _e466.color) * _e469);
    let _e474 = water.controls[6];
    let _e479 = wb_features();
    let _e487 = water.mirror_view[1];
    let _e492 = wb_marches_reflections();
    if (!((_e474.x > 0.5f)) && ((((_e479 & 256i) != 0i) || (_e487.z > 0f)) || _e492)) {
        {
            let _e495 = camera_69;
            let _e496 = inputs_32;
            let _e497 = pixel_18;
            let _e498 = wb_reflection(_e495, _e496, _e497);
            things = _e498;
            let _e501 = things;
            let _e504 = wb_is_body();
            if _e504 {
                local_75 = (0.6f * water.rain.x);
            } else {
                let _e513 = pixel_18;
                local_75 = (0.85f * smoothstep(0.01f, 0.06f, _e513.variance));
            }
            let _e518 = local_75;
            things.w = (_e501.w * (1f - _e518));
            let _e522 = shading_8;
            let _e524 = things;
            let _e526 = things;
            let _e530 = entering;
            let _e534 = foam_8;
            shading_8.emission = (_e522.emission + (((_e524.xyz * _e526.w) * (1f - _e530)) * (1f - _e534)));
            let _e539 = shading_8;
            let _e542 = things;
            shading_8.reflectance = (_e539.reflectance * (1f - _e542.w));
        }
    }
    let _e546 = shading_8;
    return _e546;
}

fn wb_behind_wall(camera_70: wb_Camera, wall: wb_Fragment) -> wb_Fragment {
    var camera_71: wb_Camera;
    var wall_1: wb_Fragment;
    var metres_19: f32;
    var place_32: vec3<f32>;
    var inputs_33: wb_Fragment;
    camera_71 = camera_70;
    wall_1 = wall;
    let _e95 = camera_71;
    let _e99 = wall_1;
    let _e103 = wall_1;
    metres_19 = ((((water.origin.y + (water.origin.w * water.level)) - _e95.position.y) - _e99.place.y) / max(-(_e103.to_eye.y), 0.000001f));
    let _e111 = wall_1;
    let _e113 = metres_19;
    let _e116 = wall_1;
    place_32 = (_e111.place - (max(_e113, 0f) * _e116.to_eye));
    let _e121 = wall_1;
    let _e126 = metres_19;
    let _e127 = wall_1;
    let _e129 = wall_1;
    let _e134 = camera_71;
    let _e137 = place_32;
    let _e141 = wb_water_contains((_e134.position.xz + _e137.xz), 0f);
    if (((_e121.to_eye.y >= 0f) || (_e126 > distance(_e127.scene, _e129.place))) || !(_e141)) {
        {
            let _e144 = wall_1;
            return _e144;
        }
    }
    let _e145 = wall_1;
    inputs_33 = _e145;
    let _e148 = place_32;
    inputs_33.place = _e148;
    let _e150 = place_32;
    inputs_33.at_rest = _e150;
    let _e153 = wall_1;
    inputs_33.across = (2f * vec3<f32>(length(_e153.across), 0f, 0f));
    let _e161 = inputs_33;
    inputs_33.down = _e161.across.zyx;
    inputs_33.is_front = false;
    let _e166 = inputs_33;
    return _e166;
}

fn wb_shade(camera_72: wb_Camera, given: wb_Fragment) -> wb_Shading {
    var camera_73: wb_Camera;
    var given_1: wb_Fragment;
    var inputs_34: wb_Fragment;
    var drop: wb_Shading;
    var local_76: f32;
    var is_wall: bool;
    var pixel_19: wb_Pixel;
    var medium_29: wb_Medium;
    var is_behind_1: bool;
    camera_73 = camera_72;
    given_1 = given;
    let _e85 = given_1;
    inputs_34 = _e85;
    let _e90 = water.controls[11];
    let _e97 = wb_matte(_e90.xyz, vec3<f32>(0f, 0f, 0f), 0f);
    drop = _e97;
    drop.air = 1f;
    let _e101 = camera_73;
    let _e107 = inputs_34;
    let _e110 = wb_is_dry(((_e101.position - water.origin.xyz) + _e107.place));
    if _e110 {
        {
            let _e111 = drop;
            return _e111;
        }
    }
    let _e112 = inputs_34;
    if (_e112.at_rest.y > 19999f) {
        {
            let _e123 = water.controls[12];
            let _e127 = inputs_34;
            let _e129 = wb_is_drop(_e127.at_rest);
            if ((_e123.x > 0f) && _e129) {
                local_76 = 1f;
            } else {
                local_76 = 0f;
            }
            let _e134 = local_76;
            drop.opacity = _e134;
            let _e135 = drop;
            return _e135;
        }
    }
    let _e136 = camera_73;
    let _e138 = inputs_34;
    let _e141 = wb_is_cut_out((_e136.position + _e138.at_rest));
    if _e141 {
        {
            let _e142 = drop;
            return _e142;
        }
    }
    let _e143 = wb_is_tank();
    let _e144 = inputs_34;
    let _e146 = inputs_34;
    is_wall = (_e143 && (abs(normalize(cross(_e144.across, _e146.down)).y) < 0.5f));
    let _e156 = is_wall;
    if _e156 {
        {
            let _e157 = inputs_34;
            if !(_e157.is_front) {
                {
                    let _e160 = drop;
                    return _e160;
                }
            }
            let _e161 = camera_73;
            let _e162 = inputs_34;
            let _e163 = wb_behind_wall(_e161, _e162);
            inputs_34 = _e163;
            let _e164 = inputs_34;
            if _e164.is_front {
                {
                    let _e166 = camera_73;
                    let _e167 = inputs_34;
                    let _e168 = wb_through_fog(_e166, _e167);
                    return _e168;
                }
            }
        }
    }
    let _e169 = camera_73;
    let _e170 = inputs_34;
    let _e171 = wb_pixel(_e169, _e170);
    pixel_19 = _e171;
    let _e173 = pixel_19;
    let _e176 = pixel_19;
    if ((_e173.ground.x + _e176.ground.y) < 0.004f) {
        {
            let _e182 = drop;
            return _e182;
        }
    }
    let _e183 = camera_73;
    let _e185 = inputs_34;
    let _e188 = wb_medium_under((_e183.position + _e185.at_rest));
    medium_29 = _e188;
    let _e190 = inputs_34;
    let _e193 = inputs_34;
    let _e196 = inputs_34;
    is_behind_1 = (!(_e190.is_front) && (max(_e193.place.y, _e196.at_rest.y) > (((-0.3f * water.origin.w) * water.reach) - 0.1f)));
    let _e214 = is_behind_1;
    let _e215 = is_wall;
    let _e217 = wb_is_body();
    let _e219 = inputs_34;
    if ((_e214 || _e215) || (!(_e217) && (_e219.at_rest.y > (((1.1f * water.origin.w) * water.reach) + 0.3f)))) {
        {
            let _e235 = camera_73;
            let _e236 = inputs_34;
            let _e237 = pixel_19;
            let _e238 = medium_29;
            let _e239 = wb_from_below(_e235, _e236, _e237, _e238);
            return _e239;
        }
    }
    let _e240 = camera_73;
    let _e241 = inputs_34;
    let _e242 = pixel_19;
    let _e243 = medium_29;
    let _e244 = wb_from_above(_e240, _e241, _e242, _e243);
    return _e244;
}

fn wb_to_thing(camera_74: vec3<f32>, place_33: vec3<f32>, ray_15: vec3<f32>, start_6: f32, finish: f32) -> f32 {
    var camera_75: vec3<f32>;
    var place_34: vec3<f32>;
    var ray_16: vec3<f32>;
    var start_7: f32;
    var finish_1: f32;
    var source_8: vec4<f32>;
    var nearest_1: f32 = 1000000000f;
    var row_11: i32 = 0i;
    var at_23: vec3<f32>;
    var rate_3: vec3<f32>;
    var entries: vec3<f32>;
    var exits: vec3<f32>;
    var entry_2: f32;
    var leaving: f32;
    var depth_21: f32;
    var local_77: f32;
    var among: f32;
    var local_78: f32;
    camera_75 = camera_74;
    place_34 = place_33;
    ray_16 = ray_15;
    start_7 = start_6;
    finish_1 = finish;
    let _e91 = camera_75;
    let _e96 = place_34;
    let _e97 = ((_e91 - water.origin.xyz) + _e96);
    source_8 = vec4<f32>(_e97.x, _e97.y, _e97.z, 1f);
    loop {
        let _e108 = row_11;
        if !((_e108 < (4i * water.thing_count))) {
            break;
        }
        {
            let _e118 = row_11;
            let _e121 = water.things[_e118];
            let _e122 = source_8;
            let _e124 = row_11;
            let _e129 = water.things[(_e124 + 1i)];
            let _e130 = source_8;
            let _e132 = row_11;
            let _e137 = water.things[(_e132 + 2i)];
            let _e138 = source_8;
            at_23 = vec3<f32>(dot(_e121, _e122), dot(_e129, _e130), dot(_e137, _e138));
            let _e142 = row_11;
            let _e145 = water.things[_e142];
            let _e147 = ray_16;
            let _e149 = row_11;
            let _e154 = water.things[(_e149 + 1i)];
            let _e156 = ray_16;
            let _e158 = row_11;
            let _e163 = water.things[(_e158 + 2i)];
            let _e165 = ray_16;
            rate_3 = (vec3<f32>(dot(_e145.xyz, _e147), dot(_e154.xyz, _e156), dot(_e163.xyz, _e165)) + vec3(0.000000001f));
            let _e172 = at_23;
            let _e174 = rate_3;
            let _e177 = rate_3;
            entries = ((-(_e172) / _e174) - (vec3(1f) / abs(_e177)));
            let _e183 = entries;
            let _e185 = rate_3;
            exits = (_e183 + (vec3(2f) / abs(_e185)));
            let _e191 = entries;
            let _e193 = entries;
            let _e196 = entries;
            let _e198 = start_7;
            entry_2 = max(max(_e191.x, _e193.y), max(_e196.z, (_e198 - 1f)));
            let _e204 = exits;
            let _e206 = exits;
            let _e209 = exits;
            let _e211 = finish_1;
            leaving = min(min(_e204.x, _e206.y), min(_e209.z, _e211));
            let _e215 = leaving;
            let _e216 = entry_2;
            let _e217 = start_7;
            if (_e215 > max(_e216, _e217)) {
                {
                    let _e220 = row_11;
                    let _e225 = water.things[(_e220 + 3i)];
                    depth_21 = _e225.x;
                    let _e228 = start_7;
                    if (_e228 < 0f) {
                        let _e232 = entry_2;
                        let _e233 = leaving;
                        local_77 = (0.5f * (_e232 + _e233));
                    } else {
                        let _e236 = depth_21;
                        let _e237 = ray_16;
                        local_77 = (_e236 / max(abs(_e237.y), 0.1f));
                    }
                    let _e244 = local_77;
                    among = _e244;
                    let _e246 = nearest_1;
                    let _e247 = depth_21;
                    if (_e247 > 0f) {
                        let _e250 = among;
                        local_78 = _e250;
                    } else {
                        let _e251 = entry_2;
                        local_78 = _e251;
                    }
                    let _e253 = local_78;
                    nearest_1 = min(_e246, _e253);
                }
            }
        }
        continuing {
            let _e115 = row_11;
            row_11 = (_e115 + 4i);
        }
    }
    let _e255 = nearest_1;
    return _e255;
}

fn wb_wet_part(camera_76: wb_Camera, place_35: vec3<f32>, ray_17: vec3<f32>, metres_20: f32) -> f32 {
    var camera_77: wb_Camera;
    var place_36: vec3<f32>;
    var ray_18: vec3<f32>;
    var metres_21: f32;
    var source_9: vec3<f32>;
    var local_79: f32;
    camera_77 = camera_76;
    place_36 = place_35;
    ray_18 = ray_17;
    metres_21 = metres_20;
    let _e89 = camera_77;
    let _e95 = place_36;
    source_9 = ((_e89.position - water.origin.xyz) + _e95);
    let _e98 = metres_21;
    let _e101 = metres_21;
    if ((_e98 > 0f) && (_e101 < 1000000000f)) {
        let _e105 = metres_21;
        let _e106 = source_9;
        let _e107 = source_9;
        let _e108 = metres_21;
        let _e109 = ray_18;
        let _e113 = wb_wet_share(_e106, (_e107 + (_e108 * _e109)), 1000000000f);
        local_79 = (_e105 * _e113);
    } else {
        let _e115 = metres_21;
        local_79 = _e115;
    }
    let _e117 = local_79;
    return _e117;
}

fn wb_thing_at_surface(camera_78: wb_Camera, inputs_35: wb_Fragment) -> f32 {
    var camera_79: wb_Camera;
    var inputs_36: wb_Fragment;
    var local_80: f32;
    var to_lens: f32;
    var local_81: f32;
    var metres_22: f32;
    camera_79 = camera_78;
    inputs_36 = inputs_35;
    let _e85 = inputs_36;
    if _e85.is_front {
        local_80 = 0f;
    } else {
        let _e88 = inputs_36;
        local_80 = length(_e88.place);
    }
    let _e92 = local_80;
    to_lens = _e92;
    let _e94 = to_lens;
    let _e95 = camera_79;
    let _e97 = inputs_36;
    let _e99 = inputs_36;
    let _e102 = to_lens;
    let _e104 = inputs_36;
    if _e104.is_front {
        let _e106 = inputs_36;
        let _e108 = inputs_36;
        local_81 = distance(_e106.scene, _e108.place);
    } else {
        local_81 = 0f;
    }
    let _e113 = local_81;
    let _e114 = wb_to_thing(_e95.position, _e97.place, -(_e99.to_eye), -(_e102), _e113);
    metres_22 = (_e94 + _e114);
    let _e117 = camera_79;
    let _e118 = inputs_36;
    let _e120 = to_lens;
    let _e121 = inputs_36;
    let _e125 = inputs_36;
    let _e128 = metres_22;
    let _e129 = wb_wet_part(_e117, (_e118.place + (_e120 * _e121.to_eye)), -(_e125.to_eye), _e128);
    return _e129;
}

fn wb_thing_in_fog(camera_80: wb_Camera, inputs_37: wb_Fragment, height_16: f32) -> f32 {
    var camera_81: wb_Camera;
    var inputs_38: wb_Fragment;
    var height_17: f32;
    var metres_23: f32;
    var local_82: f32;
    camera_81 = camera_80;
    inputs_38 = inputs_37;
    height_17 = height_16;
    let _e87 = camera_81;
    let _e89 = inputs_38;
    let _e91 = inputs_38;
    let _e96 = inputs_38;
    let _e98 = inputs_38;
    let _e101 = wb_to_thing(_e87.position, _e89.place, -(_e91.to_eye), -0.001f, distance(_e96.scene, _e98.place));
    metres_23 = _e101;
    let _e103 = wb_features();
    let _e108 = camera_81;
    let _e111 = inputs_38;
    let _e115 = height_17;
    if (((_e103 & 128i) != 0i) || ((_e108.position.y + _e111.scene.y) > _e115)) {
        local_82 = 1000000000f;
    } else {
        let _e119 = camera_81;
        let _e120 = inputs_38;
        let _e122 = inputs_38;
        let _e125 = metres_23;
        let _e126 = wb_wet_part(_e119, _e120.place, -(_e122.to_eye), _e125);
        local_82 = _e126;
    }
    let _e128 = local_82;
    return _e128;
}

fn wb_is_in_coat(coat: i32, metres_24: f32) -> bool {
    var coat_1: i32;
    var metres_25: f32;
    coat_1 = coat;
    metres_25 = metres_24;
    let _e85 = metres_25;
    let _e88 = coat_1;
    let _e92 = wb_features();
    let _e97 = coat_1;
    return (((_e85 < 1000000000f) != (_e88 == 1i)) && !((((_e92 & 128i) != 0i) && (_e97 == 2i))));
}

fn wb_veil(camera_82: wb_Camera, inputs_39: wb_Fragment, shading_9: wb_Shading, metres_26: f32) -> f32 {
    var camera_83: wb_Camera;
    var inputs_40: wb_Fragment;
    var shading_10: wb_Shading;
    var metres_27: f32;
    var local_83: f32;
    var entering_1: f32;
    var clear_5: vec3<f32>;
    var local_84: f32;
    var local_85: f32;
    camera_83 = camera_82;
    inputs_40 = inputs_39;
    shading_10 = shading_9;
    metres_27 = metres_26;
    let _e89 = shading_10;
    if (_e89.air > 0f) {
        let _e93 = shading_10;
        let _e96 = shading_10;
        let _e98 = inputs_40;
        let _e101 = wb_fresnel(dot(_e96.normal, _e98.to_eye));
        local_83 = (_e93.reflectance * (1f - _e101));
    } else {
        local_83 = 1f;
    }
    let _e106 = local_83;
    entering_1 = _e106;
    let _e108 = camera_83;
    let _e110 = inputs_40;
    let _e113 = wb_medium_under((_e108.position + _e110.at_rest));
    let _e114 = metres_27;
    let _e117 = wb_water_transmittance(_e113, max(_e114, 0f));
    clear_5 = _e117;
    let _e119 = wb_features();
    if ((_e119 & 128i) != 0i) {
        let _e124 = shading_10;
        local_85 = _e124.opacity;
    } else {
        let _e126 = metres_27;
        if (_e126 > 0f) {
            let _e130 = entering_1;
            let _e131 = clear_5;
            let _e133 = clear_5;
            local_84 = (1f - (_e130 * mix(_e131.x, _e133.y, 0.5f)));
        } else {
            local_84 = 0f;
        }
        let _e141 = local_84;
        local_85 = _e141;
    }
    let _e143 = local_85;
    return _e143;
}

fn wb_veil_over_layer(camera_84: wb_Camera, inputs_41: wb_Fragment, shading_11: wb_Shading, layer_7: vec4<f32>, thing: vec3<f32>) -> f32 {
    var camera_85: wb_Camera;
    var inputs_42: wb_Fragment;
    var shading_12: wb_Shading;
    var layer_8: vec4<f32>;
    var thing_1: vec3<f32>;
    var metres_28: f32;
    var is_in_sight: bool;
    var local_86: f32;
    camera_85 = camera_84;
    inputs_42 = inputs_41;
    shading_12 = shading_11;
    layer_8 = layer_7;
    thing_1 = thing;
    let _e91 = thing_1;
    let _e92 = inputs_42;
    metres_28 = distance(_e91, _e92.place);
    let _e96 = metres_28;
    let _e97 = inputs_42;
    let _e99 = inputs_42;
    let _e103 = camera_85;
    let _e106 = thing_1;
    let _e109 = camera_85;
    let _e112 = thing_1;
    let _e115 = wb_water_height((_e109.position.xz + _e112.xz));
    is_in_sight = ((_e96 < distance(_e97.scene, _e99.place)) && ((_e103.position.y + _e106.y) < _e115));
    let _e119 = is_in_sight;
    if _e119 {
        let _e122 = layer_8;
        let _e125 = camera_85;
        let _e126 = inputs_42;
        let _e127 = shading_12;
        let _e128 = camera_85;
        let _e129 = inputs_42;
        let _e131 = inputs_42;
        let _e134 = metres_28;
        let _e135 = wb_wet_part(_e128, _e129.place, -(_e131.to_eye), _e134);
        let _e136 = wb_veil(_e125, _e126, _e127, _e135);
        local_86 = (smoothstep(0f, 0.1f, _e122.w) * _e136);
    } else {
        local_86 = 0f;
    }
    let _e140 = local_86;
    return _e140;
}

fn wb_with_transparent(shading_13: wb_Shading, camera_86: wb_Camera, inputs_43: wb_Fragment, layer_9: vec4<f32>, thing_2: vec3<f32>) -> wb_Shading {
    var shading_14: wb_Shading;
    var camera_87: wb_Camera;
    var inputs_44: wb_Fragment;
    var layer_10: vec4<f32>;
    var thing_3: vec3<f32>;
    var metres_29: f32;
    var medium_30: wb_Medium;
    var clear_6: vec3<f32>;
    var left_5: f32;
    shading_14 = shading_13;
    camera_87 = camera_86;
    inputs_44 = inputs_43;
    layer_10 = layer_9;
    thing_3 = thing_2;
    let _e91 = inputs_44;
    let _e93 = thing_3;
    let _e95 = inputs_44;
    metres_29 = dot((_e91.place - _e93), _e95.to_eye);
    let _e99 = shading_14;
    let _e103 = metres_29;
    let _e107 = metres_29;
    let _e108 = inputs_44;
    let _e110 = inputs_44;
    if (((_e99.air == 0f) || (_e103 < 0f)) || (_e107 > distance(_e108.scene, _e110.place))) {
        {
            let _e115 = shading_14;
            return _e115;
        }
    }
    let _e116 = camera_87;
    let _e118 = inputs_44;
    let _e121 = wb_medium_under((_e116.position + _e118.at_rest));
    medium_30 = _e121;
    let _e123 = medium_30;
    let _e124 = camera_87;
    let _e125 = medium_30;
    let _e126 = inputs_44;
    let _e128 = thing_3;
    let _e129 = wb_wet_metres(_e124, _e125, _e126.place, _e128);
    let _e130 = wb_water_transmittance(_e123, _e129);
    let _e131 = shading_14;
    clear_6 = (_e130 * _e131.reflectance);
    let _e136 = layer_10;
    left_5 = (1f - min(_e136.w, 1f));
    let _e143 = left_5;
    let _e144 = shading_14;
    let _e147 = layer_10;
    let _e149 = clear_6;
    let _e152 = shading_14;
    let _e154 = inputs_44;
    let _e157 = wb_fresnel(dot(_e152.normal, _e154.to_eye));
    shading_14.emission = ((_e143 * _e144.emission) + ((_e147.xyz * _e149) * (1f - _e157)));
    let _e162 = shading_14;
    let _e164 = left_5;
    shading_14.caustics = (_e162.caustics * _e164);
    let _e167 = shading_14;
    let _e171 = left_5;
    let _e173 = clear_6;
    shading_14.albedo = (_e167.albedo * (vec3(1f) - ((1f - _e171) * _e173)));
    let _e178 = shading_14;
    return _e178;
}
