// A stream's part in one pixel: its standing waves, a lake's wind waves, and the banks that it wets. And any river's falls.

// The slope of its level. The mesh's own would show each triangle.
vec2 wb_level_slope(vec2 position) {
    vec2 stride = vec2(0.5 * WB_STREAM_CELL, 0.0);
    vec2 after = vec2(wb_body_level(position + stride), wb_body_level(position + stride.yx));
    return (after - vec2(wb_body_level(position - stride), wb_body_level(position - stride.yx))) / WB_STREAM_CELL;
}

// The ripples at this many metres a tile, after some seconds.
vec2 wb_larger_ripples(vec2 position, float metres, float seconds, float footprint) {
    vec3 normal = WATER_NORMAL(position / metres * WATER_TILE, seconds, vec4(1.0, 0.0, 0.0, 1.0) * footprint / metres);
    return -normal.xz / normal.y;
}

// From 0 to 1: the lace, drawn out and falling down a sheet. It is read from the two sides, by how much the sheet faces each.
float wb_streaks(vec2 position, float height, vec2 slope, float footprint) {
    // Metres a tile across and down the sheet, and tiles a second.
    const vec2 TILE = vec2(4.0, 22.0);
    const float FALL = 0.4;
    vec4 gradients = vec4(1.0, 0.0, 0.0, 1.0) * footprint / TILE.x;
    float down = height / TILE.y + fract(FALL * wb_time);
    float facing = slope.x * slope.x / dot(slope, slope);
    return mix(WATER_LACE(vec2(position.x / TILE.x, down), gradients), WATER_LACE(vec2(position.y / TILE.x, down), gradients), facing);
}

// A waterfall, in a stream or a drawn river whose level has this slope.
wb_Surf wb_with_fall(wb_Surf surf, wb_Camera camera, wb_Fragment inputs, wb_Sample at, vec2 slope) {
    float foam = wb_body_field(at.position).w;
    float falling = smoothstep(0.6, 1.6, length(slope)) * smoothstep(0.0, 0.3, foam);
    surf.surface.slope += clamp(slope, -3.0, 3.0) * (1.0 - 0.6 * falling);
    if (falling > 0.0) {
        float streaks = wb_streaks(at.position, (camera.position.y - wb_origin.y + inputs.place.y) / wb_origin.w, slope, at.footprint);
        surf.sheet = vec2(smoothstep(-0.2, 0.65, streaks + 0.25 * (foam - 1.0)), falling);
    }
    return surf;
}

wb_Surf wb_stream(wb_Surf surf, wb_Camera camera, wb_Fragment inputs, wb_Sample at) {
    // Metres a tile of the waves that stand in fast water, and of those that the wind raises on a wide lake.
    const float STANDING_TILE = 11.0;
    const float WIND_TILE = 24.0;
    // Metres a tile of the holes at a mouth.
    const float MOUTH_TILE = 5.0;
    vec4 field = wb_body_field(at.position);
    float speed = length(field.xy);
    vec2 slope = wb_level_slope(at.position);
    float fast = smoothstep(0.9, 2.4, speed);
    float fetch = smoothstep(15.0, 120.0, field.z);
    surf = wb_with_fall(surf, camera, inputs, at, slope);
    if (fast > 0.0) {
        surf.surface.slope += 0.9 * wb_wave_height * fast * wb_larger_ripples(at.position, STANDING_TILE, 0.0, at.footprint);
    }
    if (fetch > 0.0) {
        surf.surface.slope += 0.5 * wb_wave_height * fetch * wb_larger_ripples(at.position, WIND_TILE, 0.5 * wb_time, at.footprint);
    }
    surf.edge_foam = smoothstep(0.4, 2.5, speed);
    if (!inputs.is_front) {
        return surf;
    }

    // Shallow water's mesh floats over the ground, so its true level is found along the ray.
    float level = wb_water_level(camera.position.xz + inputs.at_rest.xz) - camera.position.y;
    float thickness = (level - inputs.scene.y) / wb_origin.w;
    float bank = max(0.5 * WB_STREAM_CELL, 0.5);
    // On a steep bed the engine's triangles differ from the solver's cells by more than the water is deep.
    float steep = smoothstep(0.12, 0.35, length(slope)) * max(smoothstep(0.3, 1.0, speed), smoothstep(0.3, 0.6, field.w));
    float covered = mix(smoothstep(0.004, 0.035, thickness) * smoothstep(-bank, -0.4 * bank, field.z), smoothstep(0.0, 0.7 * bank, field.z), steep);
    covered = mix(covered, 1.0, smoothstep(2.0 * bank, 4.0 * bank, field.z) * step(thickness, -0.5));
    // A dribble down a cliff only wets it.
    covered *= max(1.0 - smoothstep(0.6, 1.6, length(slope)), max(smoothstep(0.1, 0.4, field.w), smoothstep(1.0, 2.0, speed)));
    float lift = 0.1 + 0.04 * WB_STREAM_CELL;
    float wet = max(smoothstep(-0.9 * lift, -0.4 * lift, thickness), steep) * smoothstep(-bank, -0.3 * bank, field.z);
    // Past a lip, what lies behind the mesh is no bank.
    wet *= 1.0 - smoothstep(0.3, 0.8, thickness);
    float to_level = clamp((inputs.place.y - level) / max(inputs.to_eye.y, 0.02), 0.0, 0.999 * distance(inputs.scene, inputs.place));
    surf.place -= inputs.to_eye * to_level * (1.0 - steep);
    // At a mouth its bed darkens as the beach does.
    float over_ocean = wb_ocean.y > 0.0 ? camera.position.y + level - wb_ocean.x : 1e3;
    float beach = 1.0 - smoothstep(0.15, 0.6, over_ocean);
    // Its mesh hides the ocean's, so it has holes as high up as the swash runs. Still water is a lagoon, which stays whole.
    float swash = clamp(0.13 * wb_origin.w * wb_reach, 0.05, 0.2);
    float holes = 1.0 - smoothstep(0.02, mix(swash, 0.05, covered * (1.0 - smoothstep(0.03, 0.25, speed))), over_ocean);
    float kept = 1.0;
    if (holes > 0.0) {
        kept = step(holes, wb_body_lace(at.position, MOUTH_TILE, vec4(1.0, 0.0, 0.0, 1.0) * at.footprint / MOUTH_TILE));
    }
    surf.ground.x = kept * covered;
    surf.ground.y = kept * mix(wet, beach, covered);
    surf.ground.z = kept * mix(0.2 * wet + 0.5 * smoothstep(-0.01, 0.004, thickness) * wet, 1.0, covered);
    return surf;
}
