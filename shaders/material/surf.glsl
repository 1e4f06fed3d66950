// A coast's part in one pixel: the swell's slope, its white water, and the sand that it wets.

struct wb_Surf {
    wb_Surface surface;
    float cutoff;
    // How far the swash has carried the lace.
    vec2 carried;
    // A factor on the foam round whatever stands in the water.
    float edge_foam;
    // The opacity of a fall's own foam (x), and the share of the pixel that is a fall (y).
    vec2 sheet;
    // As in wb_Pixel.
    vec3 place;
    vec4 ground;
};

// For water with neither a coast's part nor a stream's.
wb_Surf wb_no_surf(wb_Fragment inputs) {
    wb_Surf surf;
    surf.surface = wb_surface(vec2(0.0, 0.0), 0.0, 0.0);
    surf.cutoff = 0.0;
    surf.carried = vec2(0.0, 0.0);
    surf.edge_foam = 1.0;
    surf.sheet = vec2(0.0, 0.0);
    surf.place = inputs.place;
    surf.ground = vec4(1.0, 0.0, 1.0, 1.0);
    return surf;
}

wb_Surf wb_surf(wb_Surf surf, wb_Camera camera, wb_Fragment inputs, wb_Sample at) {
    // The slope variance of a swell that is smaller than the pixel, and of broken water.
    const float FAR_VARIANCE = 0.002;
    const float BROKEN_VARIANCE = 0.01;
    vec4 bed = wb_coast_bed(at.rest);
    wb_Swell swell = wb_coast_swell(at.rest, bed, at.footprint);
    surf.cutoff = bed.y;
    surf.carried = 6.0 * swell.unbroken * swell.swash * swell.heading;

    // Where the mesh is the film over the sand, the water's true level is found along the ray.
    float film = 1.0 - smoothstep(0.15, 0.5, bed.x + swell.offset.y);
    float level = mix(inputs.place.y, inputs.at_rest.y + wb_origin.w * swell.offset.y, film);
    float ground = (inputs.scene.y - inputs.at_rest.y) / wb_origin.w;
    float covered = mix(1.0, smoothstep(0.0, 0.012, level - inputs.scene.y), film);
    if (inputs.is_front) {
        surf.place -= inputs.to_eye * clamp((inputs.place.y - level) / max(inputs.to_eye.y, 0.02), 0.0, 0.999 * distance(inputs.scene, inputs.place));
    }
    float wet = (1.0 - smoothstep(0.7 * swell.wet_line, swell.wet_line + 0.03, ground)) * smoothstep(-1.2, -0.1, ground) * step(bed.x, 2.0);
    // Sand shines until the water has drained from it.
    float gloss = wet * (1.0 - smoothstep(0.1, 0.3, ground / (swell.unbroken + 0.05))) * (1.0 - 0.5 * smoothstep(0.4, 1.0, 1.0 - swell.swash));
    vec2 behind = wb_to_node(camera.position.xz + inputs.scene.xz);
    float is_bed = 1.0 - smoothstep(1.0, 2.0, abs(ground + wb_coast_bed(behind).x));
    surf.ground = vec4(covered, wet, mix(0.25 * wet + 0.6 * gloss, 1.0, covered), mix(1.0, wb_inside_terrain(behind), covered * max(is_bed, step(ground, -23.0))));

    float variance = FAR_VARIANCE * smoothstep(0.5, 1.6, at.footprint * WB_COAST_SCALES.x) + BROKEN_VARIANCE * swell.breaking * covered;
    surf.surface = wb_surface(wb_coast_slope(at.rest, swell.offset, at.footprint), variance, 0.0);
    if (swell.foam <= 0.0) {
        return surf;
    }

    // White water is heaped and torn, at two sizes that are carried along with it.
    vec4 blur = vec4(1.0, 0.0, 0.0, 1.0) * max(at.footprint, 0.15) / 23.0;
    vec2 heaps = (at.rest - surf.carried) / 23.0;
    float heap = WATER_LACE(heaps, blur);
    vec2 tilt = vec2(WATER_LACE(heaps + vec2(0.012, 0.0), blur), WATER_LACE(heaps + vec2(0.0, 0.012), blur)) - heap;
    // Near the camera, its lace is frayed into bubbles.
    float bubbles = WATER_LACE(26.0 * heaps.yx, vec4(1.0, 0.0, 0.0, 1.0) * at.footprint * 26.0 / 23.0) - 0.5;
    float patches = 1.0 + 0.3 * wb_flow_phase(0.35 * at.rest, 0.0);
    surf.surface.slope += 1.6 * swell.roller * min(swell.height, 1.0) * tilt;
    surf.surface.foam = swell.foam * patches * (0.7 + 0.6 * heap + 0.55 * bubbles);
    return surf;
}
