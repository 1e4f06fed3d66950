// Made by docs/update.sh. Do not edit it. It is shaders/core.

struct wb_Flipbook {
    size: vec2<f32>,
    gutter: f32,
    grid: vec2<f32>,
    last_mip: f32,
    image_flipped: f32,
    frame_flipped: f32,
    wraps: f32,
    interpolates: f32,
}

struct wb_Waves {
    height: f32,
    slope: vec2<f32>,
    shift: vec2<f32>,
    compression: f32,
    breaking: vec2<f32>,
    variance: f32,
}

struct wb_Swell {
    offset: vec3<f32>,
    heading: vec2<f32>,
    unbroken: f32,
    height: f32,
    breaking: f32,
    age: f32,
    swash: f32,
    wet_line: f32,
    foam: f32,
    roller: f32,
}

fn wb_read_2d(map: texture_2d<f32>, map_sampler: sampler, uv: vec2<f32>, gradients: vec4<f32>) -> vec4<f32> {
    var uv_1: vec2<f32>;
    var gradients_1: vec4<f32>;
    uv_1 = uv;
    gradients_1 = gradients;
    let _e6 = uv_1;
    let _e7 = gradients_1;
    let _e9 = gradients_1;
    let _e11 = textureSampleGrad(map, map_sampler, _e6, _e7.xy, _e9.zw);
    return _e11;
}

fn wb_read_array(map_1: texture_2d_array<f32>, map_sampler_1: sampler, uv_2: vec2<f32>, layer: i32, gradients_2: vec4<f32>) -> vec4<f32> {
    var uv_3: vec2<f32>;
    var layer_1: i32;
    var gradients_3: vec4<f32>;
    uv_3 = uv_2;
    layer_1 = layer;
    gradients_3 = gradients_2;
    let _e8 = uv_3;
    let _e9 = layer_1;
    let _e13 = vec3<f32>(_e8.x, _e8.y, f32(_e9));
    let _e14 = gradients_3;
    let _e16 = gradients_3;
    let _e21 = textureSampleGrad(map_1, map_sampler_1, _e13.xy, i32(_e13.z), _e14.xy, _e16.zw);
    return _e21;
}

fn wb_read_level(map_2: texture_2d_array<f32>, map_sampler_2: sampler, uv_4: vec2<f32>, layer_2: i32, mip: f32) -> vec4<f32> {
    var uv_5: vec2<f32>;
    var layer_3: i32;
    var mip_1: f32;
    uv_5 = uv_4;
    layer_3 = layer_2;
    mip_1 = mip;
    let _e8 = uv_5;
    let _e9 = layer_3;
    let _e13 = vec3<f32>(_e8.x, _e8.y, f32(_e9));
    let _e14 = mip_1;
    let _e18 = textureSampleLevel(map_2, map_sampler_2, _e13.xy, i32(_e13.z), _e14);
    return _e18;
}

fn wb_read_texel(map_3: texture_2d<f32>, map_sampler_3: sampler, texel: vec2<i32>, mip_2: i32) -> vec4<f32> {
    var texel_1: vec2<i32>;
    var mip_3: i32;
    texel_1 = texel;
    mip_3 = mip_2;
    let _e6 = texel_1;
    let _e7 = mip_3;
    let _e8 = textureLoad(map_3, _e6, _e7);
    return _e8;
}

fn wb_map_width(map_4: texture_2d<f32>, map_sampler_4: sampler) -> f32 {
    let _e3 = textureDimensions(map_4, 0i);
    return f32(vec2<i32>(_e3).x);
}

fn wb_frame_blend(seconds: f32, duration: f32, frames: f32, loops: f32, interpolates: f32) -> vec3<f32> {
    var seconds_1: f32;
    var duration_1: f32;
    var frames_1: f32;
    var loops_1: f32;
    var interpolates_1: f32;
    var now: f32;
    var first: f32;
    var local: f32;
    var next: f32;
    seconds_1 = seconds;
    duration_1 = duration;
    frames_1 = frames;
    loops_1 = loops;
    interpolates_1 = interpolates;
    let _e10 = seconds_1;
    let _e11 = duration_1;
    let _e14 = frames_1;
    now = (fract((_e10 / _e11)) * _e14);
    let _e17 = now;
    let _e19 = frames_1;
    first = min(floor(_e17), (_e19 - 1f));
    let _e24 = first;
    let _e27 = frames_1;
    if ((_e24 + 1.5f) < _e27) {
        let _e29 = first;
        local = (_e29 + 1f);
    } else {
        let _e32 = first;
        let _e34 = loops_1;
        local = (_e32 * (1f - _e34));
    }
    let _e38 = local;
    next = _e38;
    let _e40 = first;
    let _e41 = next;
    let _e42 = now;
    let _e43 = first;
    let _e45 = interpolates_1;
    return vec3<f32>(_e40, _e41, ((_e42 - _e43) * _e45));
}

fn wb_oriented(uv_6: vec2<f32>, flipbook: wb_Flipbook) -> vec2<f32> {
    var uv_7: vec2<f32>;
    var flipbook_1: wb_Flipbook;
    var local_1: f32;
    uv_7 = uv_6;
    flipbook_1 = flipbook;
    let _e4 = uv_7;
    let _e6 = flipbook_1;
    if (_e6.frame_flipped > 0.5f) {
        let _e11 = uv_7;
        local_1 = (1f - _e11.y);
    } else {
        let _e14 = uv_7;
        local_1 = _e14.y;
    }
    let _e17 = local_1;
    return vec2<f32>(_e4.x, _e17);
}

fn wb_inside_gutter(uv_8: vec2<f32>, flipbook_2: wb_Flipbook) -> vec2<f32> {
    var uv_9: vec2<f32>;
    var flipbook_3: wb_Flipbook;
    uv_9 = uv_8;
    flipbook_3 = flipbook_2;
    let _e4 = flipbook_3;
    if (_e4.gutter < 0.5f) {
        {
            let _e8 = uv_9;
            return _e8;
        }
    }
    let _e9 = uv_9;
    let _e11 = flipbook_3;
    let _e14 = flipbook_3;
    let _e18 = flipbook_3;
    let _e21 = flipbook_3;
    return (((fract(_e9) * _e11.size) + vec2(_e14.gutter)) / (_e18.size + vec2((2f * _e21.gutter))));
}

fn wb_still_frame(map_5: texture_2d<f32>, map_sampler_5: sampler, uv_10: vec2<f32>, frame: i32, gradients_4: vec4<f32>, flipbook_4: wb_Flipbook) -> vec4<f32> {
    var uv_11: vec2<f32>;
    var frame_1: i32;
    var gradients_5: vec4<f32>;
    var flipbook_5: wb_Flipbook;
    uv_11 = uv_10;
    frame_1 = frame;
    gradients_5 = gradients_4;
    flipbook_5 = flipbook_4;
    let _e10 = uv_11;
    let _e11 = flipbook_5;
    let _e12 = wb_inside_gutter(_e10, _e11);
    let _e13 = gradients_5;
    let _e14 = wb_read_2d(map_5, map_sampler_5, _e12, _e13);
    return _e14;
}

fn wb_array_frame(map_6: texture_2d_array<f32>, map_sampler_6: sampler, uv_12: vec2<f32>, frame_2: i32, gradients_6: vec4<f32>, flipbook_6: wb_Flipbook) -> vec4<f32> {
    var uv_13: vec2<f32>;
    var frame_3: i32;
    var gradients_7: vec4<f32>;
    var flipbook_7: wb_Flipbook;
    uv_13 = uv_12;
    frame_3 = frame_2;
    gradients_7 = gradients_6;
    flipbook_7 = flipbook_6;
    let _e10 = uv_13;
    let _e11 = flipbook_7;
    let _e12 = wb_inside_gutter(_e10, _e11);
    let _e13 = frame_3;
    let _e14 = gradients_7;
    let _e15 = wb_read_array(map_6, map_sampler_6, _e12, _e13, _e14);
    return _e15;
}

fn wb_dropped_mips(map_7: texture_2d<f32>, map_sampler_7: sampler, flipbook_8: wb_Flipbook) -> i32 {
    var flipbook_9: wb_Flipbook;
    flipbook_9 = flipbook_8;
    let _e4 = flipbook_9;
    let _e7 = flipbook_9;
    let _e11 = flipbook_9;
    let _e16 = wb_map_width(map_7, map_sampler_7);
    return i32((max(log2(((_e4.grid.x * (_e7.size.x + (2f * _e11.gutter))) / _e16)), 0f) + 0.5f));
}

fn wb_atlas_texel(map_8: texture_2d<f32>, map_sampler_8: sampler, pixel: vec2<f32>, cell: vec2<f32>, mip_4: i32, flipbook_10: wb_Flipbook) -> vec4<f32> {
    var pixel_1: vec2<f32>;
    var cell_1: vec2<f32>;
    var mip_5: i32;
    var flipbook_11: wb_Flipbook;
    var scale: f32;
    var size: vec2<f32>;
    var wrapped: vec2<f32>;
    var inside: vec2<f32>;
    var corner: vec2<f32>;
    var level: i32;
    pixel_1 = pixel;
    cell_1 = cell;
    mip_5 = mip_4;
    flipbook_11 = flipbook_10;
    let _e10 = mip_5;
    scale = exp2(-(f32(_e10)));
    let _e15 = flipbook_11;
    let _e17 = scale;
    size = (_e15.size * _e17);
    let _e20 = pixel_1;
    let _e21 = size;
    let _e22 = pixel_1;
    let _e26 = size;
    wrapped = (_e20 - (_e21 * floor(((_e22 + vec2(0.5f)) / _e26))));
    let _e32 = pixel_1;
    let _e36 = size;
    let _e41 = wrapped;
    let _e42 = flipbook_11;
    inside = mix(clamp(_e32, vec2<f32>(0f, 0f), (_e36 - vec2(1f))), _e41, vec2(_e42.wraps));
    let _e47 = cell_1;
    let _e48 = flipbook_11;
    let _e51 = flipbook_11;
    let _e57 = flipbook_11;
    corner = ((_e47 * (_e48.size + vec2((2f * _e51.gutter)))) + vec2(_e57.gutter));
    let _e62 = mip_5;
    let _e63 = flipbook_11;
    let _e64 = wb_dropped_mips(map_8, map_sampler_8, _e63);
    level = (_e62 - _e64);
    let _e67 = corner;
    let _e68 = scale;
    let _e70 = inside;
    let _e75 = level;
    let _e82 = level;
    let _e85 = wb_read_texel(map_8, map_sampler_8, vec2<i32>(((((_e67 * _e68) + _e70) + vec2(0.5f)) * exp2(f32(min(_e75, 0i))))), max(_e82, 0i));
    return _e85;
}

fn wb_atlas_mip(map_9: texture_2d<f32>, map_sampler_9: sampler, uv_14: vec2<f32>, cell_2: vec2<f32>, mip_6: i32, flipbook_12: wb_Flipbook) -> vec4<f32> {
    var uv_15: vec2<f32>;
    var cell_3: vec2<f32>;
    var mip_7: i32;
    var flipbook_13: wb_Flipbook;
    var at: vec2<f32>;
    var low: vec2<f32>;
    var weight: vec2<f32>;
    var top_left: vec4<f32>;
    var top_right: vec4<f32>;
    var bottom_left: vec4<f32>;
    var bottom_right: vec4<f32>;
    uv_15 = uv_14;
    cell_3 = cell_2;
    mip_7 = mip_6;
    flipbook_13 = flipbook_12;
    let _e10 = uv_15;
    let _e11 = flipbook_13;
    let _e14 = mip_7;
    at = (((_e10 * _e11.size) * exp2(-(f32(_e14)))) - vec2(0.5f));
    let _e23 = at;
    low = floor(_e23);
    let _e26 = at;
    let _e27 = low;
    let _e33 = at;
    let _e34 = low;
    let _e36 = flipbook_13;
    weight = mix(floor(((_e26 - _e27) + vec2(0.5f))), (_e33 - _e34), vec2(_e36.interpolates));
    let _e41 = low;
    let _e42 = cell_3;
    let _e43 = mip_7;
    let _e44 = flipbook_13;
    let _e45 = wb_atlas_texel(map_9, map_sampler_9, _e41, _e42, _e43, _e44);
    top_left = _e45;
    let _e47 = low;
    let _e52 = cell_3;
    let _e53 = mip_7;
    let _e54 = flipbook_13;
    let _e55 = wb_atlas_texel(map_9, map_sampler_9, (_e47 + vec2<f32>(1f, 0f)), _e52, _e53, _e54);
    top_right = _e55;
    let _e57 = low;
    let _e62 = cell_3;
    let _e63 = mip_7;
    let _e64 = flipbook_13;
    let _e65 = wb_atlas_texel(map_9, map_sampler_9, (_e57 + vec2<f32>(0f, 1f)), _e62, _e63, _e64);
    bottom_left = _e65;
    let _e67 = low;
    let _e71 = cell_3;
    let _e72 = mip_7;
    let _e73 = flipbook_13;
    let _e74 = wb_atlas_texel(map_9, map_sampler_9, (_e67 + vec2(1f)), _e71, _e72, _e73);
    bottom_right = _e74;
    let _e76 = top_left;
    let _e77 = top_right;
    let _e78 = weight;
    let _e82 = bottom_left;
    let _e83 = bottom_right;
    let _e84 = weight;
    let _e88 = weight;
    return mix(mix(_e76, _e77, vec4(_e78.x)), mix(_e82, _e83, vec4(_e84.x)), vec4(_e88.y));
}

fn wb_atlas_frame(map_10: texture_2d<f32>, map_sampler_10: sampler, uv_16: vec2<f32>, frame_4: i32, gradients_8: vec4<f32>, flipbook_14: wb_Flipbook) -> vec4<f32> {
    var uv_17: vec2<f32>;
    var frame_5: i32;
    var gradients_9: vec4<f32>;
    var flipbook_15: wb_Flipbook;
    var row: f32;
    var column: f32;
    var local_2: f32;
    var cell_4: vec2<f32>;
    var pixels: f32;
    var mip_8: f32;
    var finer: vec4<f32>;
    uv_17 = uv_16;
    frame_5 = frame_4;
    gradients_9 = gradients_8;
    flipbook_15 = flipbook_14;
    let _e10 = frame_5;
    let _e14 = flipbook_15;
    row = floor(((f32(_e10) + 0.5f) / _e14.grid.x));
    let _e20 = frame_5;
    let _e22 = row;
    let _e23 = flipbook_15;
    column = (f32(_e20) - (_e22 * _e23.grid.x));
    let _e29 = column;
    let _e30 = flipbook_15;
    if (_e30.image_flipped > 0.5f) {
        let _e34 = flipbook_15;
        let _e39 = row;
        local_2 = ((_e34.grid.y - 1f) - _e39);
    } else {
        let _e41 = row;
        local_2 = _e41;
    }
    let _e43 = local_2;
    cell_4 = vec2<f32>(_e29, _e43);
    let _e46 = gradients_9;
    let _e48 = flipbook_15;
    let _e52 = gradients_9;
    let _e54 = flipbook_15;
    pixels = max(length((_e46.xy * _e48.size)), length((_e52.zw * _e54.size)));
    let _e60 = pixels;
    let _e64 = flipbook_15;
    let _e67 = flipbook_15;
    let _e68 = wb_dropped_mips(map_10, map_sampler_10, _e67);
    mip_8 = max(min(log2(max(_e60, 1f)), _e64.last_mip), f32(_e68));
    let _e72 = uv_17;
    let _e73 = cell_4;
    let _e74 = mip_8;
    let _e76 = flipbook_15;
    let _e77 = wb_atlas_mip(map_10, map_sampler_10, _e72, _e73, i32(_e74), _e76);
    finer = _e77;
    let _e79 = finer;
    let _e80 = uv_17;
    let _e81 = cell_4;
    let _e82 = mip_8;
    let _e85 = flipbook_15;
    let _e86 = wb_atlas_mip(map_10, map_sampler_10, _e80, _e81, i32(ceil(_e82)), _e85);
    let _e87 = mip_8;
    return mix(_e79, _e86, vec4(fract(_e87)));
}

fn wb_still_play(map_11: texture_2d<f32>, map_sampler_11: sampler, uv_18: vec2<f32>, frame_blend: vec3<f32>, gradients_10: vec4<f32>, flipbook_16: wb_Flipbook) -> vec4<f32> {
    var uv_19: vec2<f32>;
    var frame_blend_1: vec3<f32>;
    var gradients_11: vec4<f32>;
    var flipbook_17: wb_Flipbook;
    uv_19 = uv_18;
    frame_blend_1 = frame_blend;
    gradients_11 = gradients_10;
    flipbook_17 = flipbook_16;
    let _e10 = uv_19;
    let _e11 = flipbook_17;
    let _e12 = wb_oriented(_e10, _e11);
    let _e14 = gradients_11;
    let _e15 = flipbook_17;
    let _e16 = wb_still_frame(map_11, map_sampler_11, _e12, 0i, _e14, _e15);
    return _e16;
}

fn wb_array_play(map_12: texture_2d_array<f32>, map_sampler_12: sampler, uv_20: vec2<f32>, frame_blend_2: vec3<f32>, gradients_12: vec4<f32>, flipbook_18: wb_Flipbook) -> vec4<f32> {
    var uv_21: vec2<f32>;
    var frame_blend_3: vec3<f32>;
    var gradients_13: vec4<f32>;
    var flipbook_19: wb_Flipbook;
    var first_1: vec4<f32>;
    uv_21 = uv_20;
    frame_blend_3 = frame_blend_2;
    gradients_13 = gradients_12;
    flipbook_19 = flipbook_18;
    let _e10 = uv_21;
    let _e11 = flipbook_19;
    let _e12 = wb_oriented(_e10, _e11);
    let _e13 = frame_blend_3;
    let _e16 = gradients_13;
    let _e17 = flipbook_19;
    let _e18 = wb_array_frame(map_12, map_sampler_12, _e12, i32(_e13.x), _e16, _e17);
    first_1 = _e18;
    let _e20 = flipbook_19;
    if (_e20.interpolates < 0.5f) {
        {
            let _e24 = first_1;
            return _e24;
        }
    }
    let _e25 = first_1;
    let _e26 = uv_21;
    let _e27 = flipbook_19;
    let _e28 = wb_oriented(_e26, _e27);
    let _e29 = frame_blend_3;
    let _e32 = gradients_13;
    let _e33 = flipbook_19;
    let _e34 = wb_array_frame(map_12, map_sampler_12, _e28, i32(_e29.y), _e32, _e33);
    let _e35 = frame_blend_3;
    return mix(_e25, _e34, vec4(_e35.z));
}

fn wb_atlas_play(map_13: texture_2d<f32>, map_sampler_13: sampler, uv_22: vec2<f32>, frame_blend_4: vec3<f32>, gradients_14: vec4<f32>, flipbook_20: wb_Flipbook) -> vec4<f32> {
    var uv_23: vec2<f32>;
    var frame_blend_5: vec3<f32>;
    var gradients_15: vec4<f32>;
    var flipbook_21: wb_Flipbook;
    var first_2: vec4<f32>;
    uv_23 = uv_22;
    frame_blend_5 = frame_blend_4;
    gradients_15 = gradients_14;
    flipbook_21 = flipbook_20;
    let _e10 = uv_23;
    let _e11 = flipbook_21;
    let _e12 = wb_oriented(_e10, _e11);
    let _e13 = frame_blend_5;
    let _e16 = gradients_15;
    let _e17 = flipbook_21;
    let _e18 = wb_atlas_frame(map_13, map_sampler_13, _e12, i32(_e13.x), _e16, _e17);
    first_2 = _e18;
    let _e20 = flipbook_21;
    if (_e20.interpolates < 0.5f) {
        {
            let _e24 = first_2;
            return _e24;
        }
    }
    let _e25 = first_2;
    let _e26 = uv_23;
    let _e27 = flipbook_21;
    let _e28 = wb_oriented(_e26, _e27);
    let _e29 = frame_blend_5;
    let _e32 = gradients_15;
    let _e33 = flipbook_21;
    let _e34 = wb_atlas_frame(map_13, map_sampler_13, _e28, i32(_e29.y), _e32, _e33);
    let _e35 = frame_blend_5;
    return mix(_e25, _e34, vec4(_e35.z));
}

fn wb_decode_normal(red_green: vec2<f32>, green: f32) -> vec3<f32> {
    var red_green_1: vec2<f32>;
    var green_1: f32;
    red_green_1 = red_green;
    green_1 = green;
    let _e4 = red_green_1;
    let _e7 = red_green_1;
    let _e8 = red_green_1;
    let _e14 = green_1;
    let _e16 = red_green_1;
    return normalize(vec3<f32>(_e4.x, sqrt(max((1f - dot(_e7, _e8)), 0.01f)), (-(_e14) * _e16.y)));
}

fn wb_decode_color(value: vec4<f32>, scale_1: f32, channels: f32) -> vec4<f32> {
    var value_1: vec4<f32>;
    var scale_2: f32;
    var channels_1: f32;
    var shade: vec3<f32>;
    var local_3: f32;
    value_1 = value;
    scale_2 = scale_1;
    channels_1 = channels;
    let _e6 = value_1;
    let _e8 = value_1;
    let _e11 = channels_1;
    shade = mix(_e6.xxx, _e8.xyz, vec3(step(1.5f, _e11)));
    let _e16 = scale_2;
    let _e17 = shade;
    let _e18 = (_e16 * _e17);
    let _e19 = channels_1;
    if (_e19 > 3.5f) {
        let _e22 = value_1;
        local_3 = _e22.w;
    } else {
        local_3 = 1f;
    }
    let _e26 = local_3;
    return vec4<f32>(_e18.x, _e18.y, _e18.z, _e26);
}

fn wb_mip_variance(gradients_16: vec4<f32>, size_1: vec2<f32>, fine: vec4<f32>, coarse: vec4<f32>) -> f32 {
    var gradients_17: vec4<f32>;
    var size_2: vec2<f32>;
    var fine_1: vec4<f32>;
    var coarse_1: vec4<f32>;
    var mip_9: f32;
    var levels: vec4<f32> = vec4<f32>(1f, 2f, 3f, 4f);
    var none: vec4<f32> = vec4<f32>(0f, 0f, 0f, 0f);
    gradients_17 = gradients_16;
    size_2 = size_1;
    fine_1 = fine;
    coarse_1 = coarse;
    let _e8 = gradients_17;
    let _e10 = size_2;
    let _e13 = gradients_17;
    let _e15 = size_2;
    mip_9 = min(log2(max(max(length((_e8.xy * _e10)), length((_e13.zw * _e15))), 1f)), 8f);
    let _e37 = fine_1;
    let _e39 = levels;
    let _e40 = mip_9;
    let _e46 = none;
    let _e49 = coarse_1;
    let _e51 = levels;
    let _e55 = mip_9;
    let _e61 = none;
    return (dot(_e37, max((vec4(1f) - abs((_e39 - vec4(_e40)))), _e46)) + dot(_e49, max((vec4(1f) - abs(((_e51 + vec4(4f)) - vec4(_e55)))), _e61)));
}

fn wb_scrolled(position: vec2<f32>, metres_per_minute: vec2<f32>, seconds_2: f32) -> vec2<f32> {
    var position_1: vec2<f32>;
    var metres_per_minute_1: vec2<f32>;
    var seconds_3: f32;
    position_1 = position;
    metres_per_minute_1 = metres_per_minute;
    seconds_3 = seconds_2;
    let _e6 = position_1;
    let _e7 = metres_per_minute_1;
    let _e8 = seconds_3;
    return (_e6 - (_e7 * fract((_e8 / 60f))));
}

fn wb_blend_normals(a: vec3<f32>, b: vec3<f32>) -> vec3<f32> {
    var a_1: vec3<f32>;
    var b_1: vec3<f32>;
    a_1 = a;
    b_1 = b;
    let _e4 = a_1;
    let _e6 = a_1;
    let _e9 = b_1;
    let _e11 = b_1;
    let _e16 = a_1;
    let _e18 = a_1;
    let _e21 = b_1;
    let _e23 = b_1;
    return normalize(vec3<f32>(((_e4.x / _e6.y) + (_e9.x / _e11.y)), 1.41f, ((_e16.z / _e18.y) + (_e21.z / _e23.y))));
}

fn wb_gradients(uv_24: vec2<f32>) -> vec4<f32> {
    var uv_25: vec2<f32>;
    var across: vec2<f32>;
    var down: vec2<f32>;
    uv_25 = uv_24;
    let _e2 = uv_25;
    let _e3 = dpdx(_e2);
    across = _e3;
    let _e5 = uv_25;
    let _e6 = dpdy(_e5);
    down = _e6;
    let _e8 = across;
    let _e9 = down;
    return vec4<f32>(_e8.x, _e8.y, _e9.x, _e9.y);
}

fn wb_fresnel(cos_theta: f32) -> f32 {
    var cos_theta_1: f32;
    cos_theta_1 = cos_theta;
    let _e5 = cos_theta_1;
    return (0.02f + (0.98f * pow((1f - clamp(_e5, 0f, 1f)), 5f)));
}

fn wb_sun_glint(normal: vec3<f32>, to_eye: vec3<f32>, to_sun: vec3<f32>, variance: f32) -> f32 {
    var normal_1: vec3<f32>;
    var to_eye_1: vec3<f32>;
    var to_sun_1: vec3<f32>;
    var variance_1: f32;
    var halfway: vec3<f32>;
    var cos_theta_h: f32;
    var cos_squared: f32;
    var distribution: f32;
    normal_1 = normal;
    to_eye_1 = to_eye;
    to_sun_1 = to_sun;
    variance_1 = variance;
    let _e8 = to_eye_1;
    let _e9 = to_sun_1;
    halfway = normalize((_e8 + _e9));
    let _e13 = normal_1;
    let _e14 = halfway;
    cos_theta_h = max(dot(_e13, _e14), 0.01f);
    let _e19 = cos_theta_h;
    let _e20 = cos_theta_h;
    cos_squared = (_e19 * _e20);
    let _e25 = cos_squared;
    let _e28 = variance_1;
    let _e31 = variance_1;
    let _e32 = cos_squared;
    let _e34 = cos_squared;
    distribution = (exp(((1f - (1f / _e25)) / _e28)) / ((_e31 * _e32) * _e34));
    let _e38 = distribution;
    let _e39 = halfway;
    let _e40 = to_eye_1;
    let _e42 = wb_fresnel(dot(_e39, _e40));
    let _e45 = normal_1;
    let _e46 = to_eye_1;
    return min(((_e38 * _e42) / (4f * max(dot(_e45, _e46), 0.15f))), 5f);
}

fn wb_roughness(variance_2: f32) -> f32 {
    var variance_3: f32;
    variance_3 = variance_2;
    let _e2 = variance_3;
    return min(pow((_e2 + 0.0001f), 0.25f), 1f);
}

fn wb_visible_normal(normal_2: vec3<f32>, to_eye_2: vec3<f32>, variance_4: f32) -> vec3<f32> {
    var normal_3: vec3<f32>;
    var to_eye_3: vec3<f32>;
    var variance_5: f32;
    normal_3 = normal_2;
    to_eye_3 = to_eye_2;
    variance_5 = variance_4;
    let _e6 = normal_3;
    let _e8 = variance_5;
    let _e12 = to_eye_3;
    let _e16 = to_eye_3;
    let _e19 = to_eye_3;
    return normalize((_e6 + (((0.7f * sqrt(_e8)) * (1f - _e12.y)) * vec3<f32>(_e16.x, 0f, _e19.z))));
}

fn wb_transmittance(tint: vec3<f32>, optical_depth: f32) -> vec3<f32> {
    var tint_1: vec3<f32>;
    var optical_depth_1: f32;
    var hue: vec3<f32>;
    tint_1 = tint;
    optical_depth_1 = optical_depth;
    let _e4 = tint_1;
    let _e5 = tint_1;
    let _e7 = tint_1;
    let _e10 = tint_1;
    hue = sqrt((_e4 / vec3(max(max(_e5.x, _e7.y), max(_e10.z, 0.00001f)))));
    let _e19 = optical_depth_1;
    let _e23 = hue;
    return exp((-(_e19) * (vec3(2.6f) - (2f * _e23))));
}

fn wb_crest_scattering(height: f32, normal_4: vec3<f32>, to_eye_4: vec3<f32>, to_sun_2: vec3<f32>) -> f32 {
    var height_1: f32;
    var normal_5: vec3<f32>;
    var to_eye_5: vec3<f32>;
    var to_sun_3: vec3<f32>;
    var crest: f32;
    var backlit: f32;
    var facing: f32;
    height_1 = height;
    normal_5 = normal_4;
    to_eye_5 = to_eye_4;
    to_sun_3 = to_sun_2;
    let _e11 = height_1;
    crest = smoothstep(-0.7f, 1f, _e11);
    let _e15 = to_eye_5;
    let _e18 = to_sun_3;
    backlit = (0.25f + pow(max(dot(-(_e15.xz), normalize((_e18.xz + vec2(0.000001f)))), 0f), 3f));
    let _e34 = normal_5;
    let _e36 = to_eye_5;
    facing = smoothstep(-0.1f, 0.45f, dot(_e34.xz, _e36.xz));
    let _e41 = crest;
    let _e42 = crest;
    let _e44 = backlit;
    let _e47 = facing;
    return (((_e41 * _e42) * _e44) * (0.2f + _e47));
}

fn wb_foam_lace(coverage: f32, lace: f32, blur: f32) -> f32 {
    var coverage_1: f32;
    var lace_1: f32;
    var blur_1: f32;
    var excess: f32;
    var sharp: f32;
    coverage_1 = coverage;
    lace_1 = lace;
    blur_1 = blur;
    let _e6 = lace_1;
    let _e8 = coverage_1;
    excess = (_e6 - (1f - _e8));
    let _e16 = excess;
    let _e22 = excess;
    sharp = ((0.4f * smoothstep(-0.06f, 0.1f, _e16)) + (0.6f * smoothstep(0.05f, 0.6f, _e22)));
    let _e27 = sharp;
    let _e30 = coverage_1;
    let _e33 = coverage_1;
    let _e36 = coverage_1;
    let _e40 = blur_1;
    return mix((_e27 * smoothstep(0f, 0.12f, _e30)), (_e33 * (0.45f + (0.3f * _e36))), _e40);
}

fn wb_shore_waves(offshore: f32, phase: f32) -> f32 {
    var offshore_1: f32;
    var phase_1: f32;
    var behind_crest: f32;
    offshore_1 = offshore;
    phase_1 = phase;
    let _e5 = offshore_1;
    let _e6 = phase_1;
    behind_crest = fract((2f * (_e5 + _e6)));
    let _e13 = behind_crest;
    let _e17 = behind_crest;
    let _e24 = offshore_1;
    return ((smoothstep(0f, 0.06f, _e13) * exp((-3.5f * _e17))) * (1f - smoothstep(0.45f, 1f, _e24)));
}

fn wb_caustics_slant(to_sun_4: vec3<f32>) -> vec2<f32> {
    var to_sun_5: vec3<f32>;
    var sin_theta_t: vec2<f32>;
    to_sun_5 = to_sun_4;
    let _e2 = to_sun_5;
    sin_theta_t = (_e2.xz / vec2(1.333f));
    let _e8 = sin_theta_t;
    let _e10 = sin_theta_t;
    let _e11 = sin_theta_t;
    return (_e8 / vec2(sqrt((1f - dot(_e10, _e11)))));
}

fn wb_caustics_blend(first_3: vec3<f32>, second: vec3<f32>, strength: f32) -> vec3<f32> {
    var first_4: vec3<f32>;
    var second_1: vec3<f32>;
    var strength_1: f32;
    first_4 = first_3;
    second_1 = second;
    strength_1 = strength;
    let _e7 = strength_1;
    let _e9 = first_4;
    let _e12 = second_1;
    return max((vec3(1f) + (_e7 * (((0.62f * _e9) + (0.38f * _e12)) - vec3(1f)))), vec3<f32>(0f, 0f, 0f));
}

fn wb_caustics_onset(depth: f32) -> f32 {
    var depth_1: f32;
    depth_1 = depth;
    let _e4 = depth_1;
    return smoothstep(0f, 0.5f, _e4);
}

fn wb_flat_water() -> wb_Waves {
    var waves: wb_Waves;
    waves.height = 0f;
    waves.slope = vec2<f32>(0f, 0f);
    waves.shift = vec2<f32>(0f, 0f);
    waves.compression = 0f;
    waves.breaking = vec2<f32>(0f, 0f);
    waves.variance = 0f;
    let _e19 = waves;
    return _e19;
}

fn wb_band_state(motion: vec3<f32>, time: vec2<f32>) -> vec4<f32> {
    var motion_1: vec3<f32>;
    var time_1: vec2<f32>;
    var turns: vec3<f32>;
    motion_1 = motion;
    time_1 = time;
    let _e4 = motion_1;
    let _e5 = time_1;
    let _e12 = motion_1;
    let _e13 = time_1;
    turns = (fract((_e4 * fract((_e5.x / 3600f)))) + ((_e12 * _e13.y) / vec3(3600f)));
    let _e21 = turns;
    let _e22 = _e21.xy;
    let _e24 = turns;
    let _e29 = turns;
    return vec4<f32>(_e22.x, _e22.y, cos((6.2831855f * _e24.z)), sin((6.2831855f * _e29.z)));
}

fn wb_band_uv(position_2: vec2<f32>, band: vec4<f32>, state: vec4<f32>) -> vec2<f32> {
    var position_3: vec2<f32>;
    var band_1: vec4<f32>;
    var state_1: vec4<f32>;
    position_3 = position_2;
    band_1 = band;
    state_1 = state;
    let _e6 = position_3;
    let _e7 = band_1;
    let _e10 = state_1;
    return ((_e6 * _e7.x) - _e10.xy);
}

fn wb_footprint(across_1: vec2<f32>, down_1: vec2<f32>) -> f32 {
    var across_2: vec2<f32>;
    var down_2: vec2<f32>;
    var longest: f32;
    var shortest: f32;
    across_2 = across_1;
    down_2 = down_1;
    let _e4 = across_2;
    let _e6 = down_2;
    longest = max(max(length(_e4), length(_e6)), 0.000001f);
    let _e12 = across_2;
    let _e14 = down_2;
    let _e17 = across_2;
    let _e19 = down_2;
    let _e24 = longest;
    shortest = (abs(((_e12.x * _e14.y) - (_e17.y * _e19.x))) / _e24);
    let _e27 = longest;
    let _e28 = shortest;
    let _e29 = longest;
    return (_e27 * pow(max((_e28 / _e29), 0.02f), 0.3f));
}

fn wb_band_weight(band_2: vec4<f32>, footprint: f32) -> f32 {
    var band_3: vec4<f32>;
    var footprint_1: f32;
    band_3 = band_2;
    footprint_1 = footprint;
    let _e6 = footprint_1;
    let _e8 = band_3;
    return clamp((1.9f - ((0.645f * _e6) * _e8.y)), 0f, 1f);
}

fn wb_band_shelter(wavenumber: f32, cutoff: f32) -> f32 {
    var wavenumber_1: f32;
    var cutoff_1: f32;
    wavenumber_1 = wavenumber;
    cutoff_1 = cutoff;
    let _e6 = wavenumber_1;
    let _e7 = cutoff_1;
    return smoothstep(0.5f, 1.5f, (_e6 / (_e7 + 0.000001f)));
}

fn wb_band_gradients(band_4: vec4<f32>, footprint_2: f32) -> vec4<f32> {
    var band_5: vec4<f32>;
    var footprint_3: f32;
    band_5 = band_4;
    footprint_3 = footprint_2;
    let _e9 = band_5;
    let _e12 = footprint_3;
    return ((vec4<f32>(0.6f, 0f, 0f, 0.6f) * _e9.x) * _e12);
}

fn wb_add_band(waves_1: wb_Waves, height_2: vec2<f32>, slope: vec4<f32>, band_6: vec4<f32>, state_2: vec4<f32>, weight_1: f32) -> wb_Waves {
    var waves_2: wb_Waves;
    var height_3: vec2<f32>;
    var slope_1: vec4<f32>;
    var band_7: vec4<f32>;
    var state_3: vec4<f32>;
    var weight_2: f32;
    var phasor: vec2<f32>;
    var wave: vec2<f32>;
    var tilt: vec2<f32>;
    var sum: wb_Waves;
    waves_2 = waves_1;
    height_3 = height_2;
    slope_1 = slope;
    band_7 = band_6;
    state_3 = state_2;
    weight_2 = weight_1;
    let _e12 = weight_2;
    let _e13 = state_3;
    phasor = (_e12 * _e13.zw);
    let _e17 = height_3;
    let _e18 = phasor;
    let _e20 = height_3;
    let _e22 = phasor;
    let _e25 = height_3;
    let _e27 = phasor;
    wave = vec2<f32>(dot(_e17, _e18), ((_e20.y * _e22.x) - (_e25.x * _e27.y)));
    let _e33 = slope_1;
    let _e35 = phasor;
    let _e38 = slope_1;
    let _e40 = phasor;
    tilt = ((_e33.xy * _e35.x) + (_e38.zw * _e40.y));
    let _e45 = waves_2;
    sum = _e45;
    let _e48 = sum;
    let _e50 = wave;
    sum.height = (_e48.height + _e50.x);
    let _e54 = sum;
    let _e56 = tilt;
    sum.slope = (_e54.slope + _e56);
    let _e59 = sum;
    let _e61 = tilt;
    let _e62 = band_7;
    sum.shift = (_e59.shift + (_e61 / vec2(_e62.y)));
    let _e68 = sum;
    let _e70 = band_7;
    let _e72 = wave;
    sum.compression = (_e68.compression + (_e70.y * _e72.x));
    let _e77 = sum;
    let _e79 = band_7;
    let _e81 = band_7;
    let _e84 = wave;
    sum.breaking = (_e77.breaking + ((_e79.w * _e81.y) * _e84));
    let _e88 = sum;
    let _e91 = weight_2;
    let _e92 = weight_2;
    let _e95 = band_7;
    sum.variance = (_e88.variance + ((1f - (_e91 * _e92)) * _e95.z));
    let _e99 = sum;
    return _e99;
}

fn wb_scale_waves(waves_3: wb_Waves, scale_3: f32) -> wb_Waves {
    var waves_4: wb_Waves;
    var scale_4: f32;
    var scaled: wb_Waves;
    waves_4 = waves_3;
    scale_4 = scale_3;
    let _e4 = waves_4;
    scaled = _e4;
    let _e7 = scaled;
    let _e9 = scale_4;
    scaled.height = (_e7.height * _e9);
    let _e12 = scaled;
    let _e14 = scale_4;
    scaled.slope = (_e12.slope * _e14);
    let _e17 = scaled;
    let _e19 = scale_4;
    scaled.shift = (_e17.shift * _e19);
    let _e22 = scaled;
    let _e24 = scale_4;
    scaled.compression = (_e22.compression * _e24);
    let _e27 = scaled;
    let _e29 = scale_4;
    scaled.breaking = (_e27.breaking * _e29);
    let _e32 = scaled;
    let _e34 = scale_4;
    let _e35 = scale_4;
    scaled.variance = (_e32.variance * (_e34 * _e35));
    let _e38 = scaled;
    return _e38;
}

fn wb_waves_displacement(waves_5: wb_Waves, choppiness: f32) -> vec3<f32> {
    var waves_6: wb_Waves;
    var choppiness_1: f32;
    waves_6 = waves_5;
    choppiness_1 = choppiness;
    let _e4 = choppiness_1;
    let _e5 = waves_6;
    let _e9 = waves_6;
    let _e11 = choppiness_1;
    let _e12 = waves_6;
    return vec3<f32>((_e4 * _e5.shift.x), _e9.height, (_e11 * _e12.shift.y));
}

fn wb_waves_slope(waves_7: wb_Waves, choppiness_2: f32) -> vec2<f32> {
    var waves_8: wb_Waves;
    var choppiness_3: f32;
    waves_8 = waves_7;
    choppiness_3 = choppiness_2;
    let _e4 = waves_8;
    let _e8 = choppiness_3;
    let _e10 = waves_8;
    return (_e4.slope / vec2(max((1f - ((0.75f * _e8) * _e10.compression)), 0.4f)));
}

fn wb_waves_normal(waves_9: wb_Waves, choppiness_4: f32) -> vec3<f32> {
    var waves_10: wb_Waves;
    var choppiness_5: f32;
    var slope_2: vec2<f32>;
    waves_10 = waves_9;
    choppiness_5 = choppiness_4;
    let _e4 = waves_10;
    let _e5 = choppiness_5;
    let _e6 = wb_waves_slope(_e4, _e5);
    slope_2 = _e6;
    let _e8 = slope_2;
    let _e12 = slope_2;
    return normalize(vec3<f32>(-(_e8.x), 1f, -(_e12.y)));
}

fn wb_waves_foam(waves_11: wb_Waves, choppiness_6: f32, foam: vec4<f32>) -> f32 {
    var waves_12: wb_Waves;
    var choppiness_7: f32;
    var foam_1: vec4<f32>;
    var jacobians: vec2<f32>;
    var spawned: vec2<f32>;
    var cycles: f32;
    var left: f32;
    waves_12 = waves_11;
    choppiness_7 = choppiness_6;
    foam_1 = foam;
    let _e7 = choppiness_7;
    let _e8 = waves_12;
    let _e11 = waves_12;
    jacobians = (vec2(1f) - (_e7 * vec2<f32>(_e8.breaking.x, length(_e11.breaking))));
    let _e25 = foam_1;
    let _e27 = jacobians;
    let _e30 = foam_1;
    spawned = smoothstep(vec2<f32>(0f, 0f), vec2<f32>(1f, 1f), ((vec2(_e25.x) - _e27) / vec2(_e30.y)));
    let _e36 = waves_12;
    let _e39 = waves_12;
    cycles = fract((-(atan2(_e36.breaking.y, (_e39.breaking.x + 0.000001f))) / 6.2831855f));
    let _e51 = cycles;
    let _e53 = foam_1;
    let _e55 = foam_1;
    left = max((1f - (_e51 * max((6.2831855f / max((_e53.z * _e55.w), 0.001f)), 1.1f))), 0f);
    let _e68 = spawned;
    let _e71 = spawned;
    let _e74 = left;
    return max(_e68.x, ((0.8f * _e71.y) * _e74));
}

fn wb_splash(offset: vec2<f32>, age: f32, strength_2: f32, footprint_4: f32) -> vec3<f32> {
    var offset_1: vec2<f32>;
    var age_1: f32;
    var strength_3: f32;
    var footprint_5: f32;
    var size_3: f32;
    var radius: f32;
    var width: f32;
    var behind: f32;
    var left_1: f32;
    var envelope: f32;
    var wave_1: f32;
    var foam_2: f32;
    offset_1 = offset;
    age_1 = age;
    strength_3 = strength_2;
    footprint_5 = footprint_4;
    let _e8 = strength_3;
    size_3 = sqrt(_e8);
    let _e11 = offset_1;
    let _e13 = size_3;
    radius = (length(_e11) / _e13);
    let _e18 = age_1;
    width = (0.12f + (0.22f * _e18));
    let _e24 = age_1;
    let _e27 = radius;
    let _e29 = width;
    behind = (((0.15f + (0.75f * _e24)) - _e27) / _e29);
    let _e34 = age_1;
    left_1 = max((1f - (0.25f * _e34)), 0f);
    let _e40 = behind;
    let _e42 = behind;
    let _e45 = left_1;
    let _e47 = left_1;
    let _e51 = radius;
    envelope = (((exp((-(_e40) * _e42)) * _e45) * _e47) / sqrt((1f + (2f * _e51))));
    let _e58 = radius;
    let _e60 = age_1;
    let _e68 = footprint_5;
    let _e69 = size_3;
    wave_1 = (sin((22f * (_e58 - (1.5f * _e60)))) * (1f - smoothstep(0.06f, 0.14f, (_e68 / _e69))));
    let _e77 = age_1;
    let _e84 = age_1;
    let _e87 = radius;
    foam_2 = (exp((-1.6f * _e77)) * (1f - smoothstep(0f, (0.3f + (0.45f * _e84)), _e87)));
    let _e93 = envelope;
    let _e95 = wave_1;
    let _e97 = offset_1;
    let _e99 = offset_1;
    let _e104 = ((((0.7f * _e93) * _e95) * _e97) / vec2((length(_e99) + 0.02f)));
    let _e105 = foam_2;
    return vec3<f32>(_e104.x, _e104.y, _e105);
}

fn wb_flow_phase(position_4: vec2<f32>, seconds_4: f32) -> f32 {
    var position_5: vec2<f32>;
    var seconds_5: f32;
    position_5 = position_4;
    seconds_5 = seconds_4;
    let _e4 = seconds_5;
    let _e9 = position_5;
    let _e13 = position_5;
    let _e23 = position_5;
    let _e27 = position_5;
    return (((_e4 / 1.2f) + (0.4f * sin(((0.47f * _e9.x) + sin((0.31f * _e13.y)))))) + (0.4f * sin(((0.41f * _e23.y) + sin((0.37f * _e27.x))))));
}

fn wb_flow_copy(uv_26: vec2<f32>, velocity: vec2<f32>, phase_2: f32, copy: f32) -> vec3<f32> {
    var uv_27: vec2<f32>;
    var velocity_1: vec2<f32>;
    var phase_3: f32;
    var copy_1: f32;
    var cycles_1: f32;
    var age_2: f32;
    var weight_3: f32;
    var jump: vec2<f32>;
    uv_27 = uv_26;
    velocity_1 = velocity;
    phase_3 = phase_2;
    copy_1 = copy;
    let _e8 = phase_3;
    let _e10 = copy_1;
    cycles_1 = (_e8 + (0.5f * _e10));
    let _e14 = cycles_1;
    age_2 = (fract(_e14) - 0.5f);
    let _e21 = age_2;
    weight_3 = (1f - (2f * abs(_e21)));
    let _e26 = cycles_1;
    let _e32 = copy_1;
    jump = fract(((floor(_e26) * vec2<f32>(0.25f, 0.4f)) + (_e32 * vec2<f32>(0.37f, 0.71f))));
    let _e40 = uv_27;
    let _e41 = jump;
    let _e44 = age_2;
    let _e46 = velocity_1;
    let _e48 = ((_e40 + _e41) - ((1.2f * _e44) * _e46));
    let _e49 = weight_3;
    let _e50 = weight_3;
    let _e52 = weight_3;
    return vec3<f32>(_e48.x, _e48.y, (_e49 / length(vec2<f32>(_e50, (1f - _e52)))));
}

fn wb_flow_sample(map_14: texture_2d<f32>, map_sampler_14: sampler, uv_28: vec2<f32>, velocity_2: vec2<f32>, phase_4: f32, gradients_18: vec4<f32>) -> vec4<f32> {
    var uv_29: vec2<f32>;
    var velocity_3: vec2<f32>;
    var phase_5: f32;
    var gradients_19: vec4<f32>;
    var first_5: vec3<f32>;
    var second_2: vec3<f32>;
    uv_29 = uv_28;
    velocity_3 = velocity_2;
    phase_5 = phase_4;
    gradients_19 = gradients_18;
    let _e10 = uv_29;
    let _e11 = velocity_3;
    let _e12 = phase_5;
    let _e14 = wb_flow_copy(_e10, _e11, _e12, 0f);
    first_5 = _e14;
    let _e16 = uv_29;
    let _e17 = velocity_3;
    let _e18 = phase_5;
    let _e20 = wb_flow_copy(_e16, _e17, _e18, 1f);
    second_2 = _e20;
    let _e23 = first_5;
    let _e25 = first_5;
    let _e27 = gradients_19;
    let _e28 = wb_read_2d(map_14, map_sampler_14, _e25.xy, _e27);
    let _e35 = second_2;
    let _e37 = second_2;
    let _e39 = gradients_19;
    let _e40 = wb_read_2d(map_14, map_sampler_14, _e37.xy, _e39);
    return ((vec4(0.5f) + (_e23.z * (_e28 - vec4(0.5f)))) + (_e35.z * (_e40 - vec4(0.5f))));
}

fn wb_swell_wave(factor: vec2<f32>, wave_2: vec4<f32>, phase_6: f32, position_6: vec2<f32>, seconds_6: f32) -> vec2<f32> {
    var factor_1: vec2<f32>;
    var wave_3: vec4<f32>;
    var phase_7: f32;
    var position_7: vec2<f32>;
    var seconds_7: f32;
    var angle: f32;
    factor_1 = factor;
    wave_3 = wave_2;
    phase_7 = phase_6;
    position_7 = position_6;
    seconds_7 = seconds_6;
    let _e11 = wave_3;
    let _e13 = position_7;
    let _e15 = phase_7;
    let _e17 = wave_3;
    let _e19 = seconds_7;
    angle = (6.2831855f * fract(((dot(_e11.xy, _e13) + _e15) - fract((_e17.w * _e19)))));
    let _e26 = wave_3;
    let _e28 = factor_1;
    let _e30 = angle;
    let _e33 = factor_1;
    let _e35 = angle;
    let _e39 = factor_1;
    let _e41 = angle;
    let _e44 = factor_1;
    let _e46 = angle;
    return (_e26.z * vec2<f32>(((_e28.x * cos(_e30)) - (_e33.y * sin(_e35))), ((_e39.x * sin(_e41)) + (_e44.y * cos(_e46)))));
}

fn wb_swell_age(phasor_1: vec2<f32>) -> f32 {
    var phasor_2: vec2<f32>;
    phasor_2 = phasor_1;
    let _e2 = phasor_2;
    let _e4 = phasor_2;
    return fract((-(atan2(_e2.y, _e4.x)) / 6.2831855f));
}

fn wb_swell(bed: vec4<f32>, first_6: vec4<f32>, second_3: vec4<f32>, wave_a: vec4<f32>, wave_b: vec4<f32>, wave_c: vec4<f32>, phases: vec3<f32>, position_8: vec2<f32>, seconds_8: f32, scale_5: f32, blur_2: f32) -> wb_Swell {
    var bed_1: vec4<f32>;
    var first_7: vec4<f32>;
    var second_4: vec4<f32>;
    var wave_a_1: vec4<f32>;
    var wave_b_1: vec4<f32>;
    var wave_c_1: vec4<f32>;
    var phases_1: vec3<f32>;
    var position_9: vec2<f32>;
    var seconds_9: f32;
    var scale_6: f32;
    var blur_3: f32;
    var BREAKER_INDEX: f32 = 0.7f;
    var RUNUP: f32 = 0.3f;
    var sum_1: vec2<f32>;
    var phasor_3: vec2<f32>;
    var depth_2: f32;
    var swell: wb_Swell;
    var ratio: f32;
    var peaking: f32;
    var peaked: vec2<f32>;
    var turn: f32;
    var profile: f32;
    var orbit: f32;
    var shift: vec2<f32>;
    var runup: f32;
    var ashore: f32;
    var risen: f32 = 0f;
    var age_3: f32;
    var since: f32;
    var front: f32;
    var size_4: f32;
    bed_1 = bed;
    first_7 = first_6;
    second_4 = second_3;
    wave_a_1 = wave_a;
    wave_b_1 = wave_b;
    wave_c_1 = wave_c;
    phases_1 = phases;
    position_9 = position_8;
    seconds_9 = seconds_8;
    scale_6 = scale_5;
    blur_3 = blur_2;
    let _e26 = first_7;
    let _e28 = wave_a_1;
    let _e29 = phases_1;
    let _e31 = position_9;
    let _e32 = seconds_9;
    let _e33 = wb_swell_wave(_e26.xy, _e28, _e29.x, _e31, _e32);
    let _e34 = first_7;
    let _e36 = wave_b_1;
    let _e37 = phases_1;
    let _e39 = position_9;
    let _e40 = seconds_9;
    let _e41 = wb_swell_wave(_e34.zw, _e36, _e37.y, _e39, _e40);
    sum_1 = (_e33 + _e41);
    let _e44 = scale_6;
    let _e45 = sum_1;
    let _e46 = second_4;
    let _e48 = wave_c_1;
    let _e49 = phases_1;
    let _e51 = position_9;
    let _e52 = seconds_9;
    let _e53 = wb_swell_wave(_e46.xy, _e48, _e49.z, _e51, _e52);
    sum_1 = ((_e44 * (_e45 + _e53)) + vec2<f32>(0.000001f, 0f));
    let _e60 = sum_1;
    phasor_3 = normalize(_e60);
    let _e63 = bed_1;
    depth_2 = max(_e63.x, 0.001f);
    let _e70 = second_4;
    swell.heading = _e70.zw;
    let _e74 = sum_1;
    swell.unbroken = (2f * length(_e74));
    let _e78 = swell;
    let _e80 = BREAKER_INDEX;
    let _e81 = depth_2;
    swell.height = min(_e78.unbroken, (_e80 * _e81));
    let _e84 = swell;
    let _e86 = depth_2;
    ratio = (_e84.unbroken / _e86);
    let _e92 = ratio;
    swell.breaking = smoothstep(0.55f, 0.8f, _e92);
    let _e95 = phasor_3;
    let _e96 = wb_swell_age(_e95);
    swell.age = _e96;
    let _e98 = ratio;
    let _e102 = swell;
    let _e110 = blur_3;
    peaking = ((min((0.95f * _e98), 0.72f) * min(length(_e102.heading), 1f)) * (1f - (0.7f * _e110)));
    let _e115 = phasor_3;
    let _e116 = peaking;
    let _e121 = peaking;
    let _e122 = peaking;
    let _e128 = peaking;
    let _e130 = phasor_3;
    let _e134 = peaking;
    let _e135 = peaking;
    peaked = (((_e115 - vec2<f32>(_e116, 0f)) * (1f - (_e121 * _e122))) / vec2(((1f - ((2f * _e128) * _e130.x)) + (_e134 * _e135))));
    let _e144 = ratio;
    turn = (1.1f * smoothstep(0.35f, 0.8f, _e144));
    let _e148 = peaked;
    let _e150 = turn;
    let _e153 = peaked;
    let _e155 = turn;
    profile = ((_e148.x * cos(_e150)) - (_e153.y * sin(_e155)));
    let _e161 = peaking;
    let _e164 = wave_a_1;
    let _e167 = wave_a_1;
    let _e170 = depth_2;
    orbit = ((1f - _e161) / sqrt(clamp((((4.0243f * _e164.w) * _e167.w) * _e170), 0.1f, 1f)));
    let _e179 = swell;
    let _e183 = swell;
    let _e186 = profile;
    let _e188 = orbit;
    let _e189 = phasor_3;
    let _e194 = swell;
    shift = (((0.5f * _e179.height) * (((0.45f * _e183.breaking) * _e186) - (_e188 * _e189.y))) * _e194.heading);
    let _e198 = RUNUP;
    let _e199 = swell;
    runup = (_e198 * _e199.unbroken);
    let _e206 = runup;
    let _e208 = depth_2;
    ashore = (1f - smoothstep(0f, (1.5f * _e206), _e208));
    let _e214 = ashore;
    if (_e214 > 0f) {
        {
            let _e217 = phasor_3;
            let _e218 = wb_swell_age(_e217);
            age_3 = _e218;
            let _e222 = age_3;
            let _e227 = age_3;
            risen = (smoothstep(0f, 0.28f, _e222) * (1f - smoothstep(0.2f, 1f, _e227)));
        }
    }
    let _e232 = ashore;
    let _e233 = risen;
    swell.swash = (_e232 * _e233);
    let _e237 = RUNUP;
    let _e239 = scale_6;
    let _e241 = wave_a_1;
    let _e243 = first_7;
    let _e247 = wave_b_1;
    let _e249 = first_7;
    let _e254 = wave_c_1;
    let _e256 = second_4;
    swell.wet_line = (((1.6f * _e237) * _e239) * (((_e241.z * length(_e243.xy)) + (_e247.z * length(_e249.zw))) + (_e254.z * length(_e256.xy))));
    let _e263 = shift;
    let _e266 = swell;
    let _e269 = profile;
    let _e271 = runup;
    let _e272 = risen;
    let _e276 = ashore;
    let _e278 = shift;
    swell.offset = vec3<f32>(_e263.x, mix(((0.5f * _e266.height) * _e269), (_e271 * (_e272 - 0.12f)), _e276), _e278.y);
    let _e281 = swell;
    since = fract((_e281.age + 0.03f));
    let _e290 = blur_3;
    let _e293 = since;
    let _e295 = swell;
    front = (smoothstep(0f, (0.025f + (0.1f * _e290)), _e293) * _e295.breaking);
    let _e301 = swell;
    size_4 = smoothstep(0f, 0.5f, _e301.unbroken);
    let _e306 = size_4;
    let _e307 = front;
    let _e311 = since;
    swell.roller = ((_e306 * _e307) * exp((-7f * _e311)));
    let _e317 = swell;
    let _e320 = size_4;
    let _e322 = front;
    let _e325 = since;
    let _e329 = swell;
    let _e333 = bed_1;
    let _e337 = phasor_3;
    swell.foam = ((1.25f * _e317.roller) + (_e320 * ((((0.4f * _e322) * (1f - _e325)) + (0.12f * _e329.breaking)) + (_e333.w * (0.48f + (0.32f * _e337.x))))));
    let _e345 = swell;
    return _e345;
}

fn wb_swell_slope(here: vec3<f32>, beside_x: vec3<f32>, beside_z: vec3<f32>, stride: f32) -> vec2<f32> {
    var here_1: vec3<f32>;
    var beside_x_1: vec3<f32>;
    var beside_z_1: vec3<f32>;
    var stride_1: f32;
    var normal_6: vec3<f32>;
    here_1 = here;
    beside_x_1 = beside_x;
    beside_z_1 = beside_z;
    stride_1 = stride;
    let _e8 = beside_z_1;
    let _e9 = here_1;
    let _e13 = stride_1;
    let _e16 = beside_x_1;
    let _e17 = here_1;
    let _e19 = stride_1;
    normal_6 = normalize(cross(((_e8 - _e9) + vec3<f32>(0f, 0f, _e13)), ((_e16 - _e17) + vec3<f32>(_e19, 0f, 0f))));
    let _e27 = normal_6;
    let _e30 = normal_6;
    return (-(_e27.xz) / vec2(max(_e30.y, 0.3f)));
}
