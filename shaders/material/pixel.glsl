// What is known of one pixel of the surface before it is shaded.

struct wb_Pixel {
    // A unit vector in the world.
    vec3 normal;
    // The height of the wave, from -1 in a trough to 1 on a crest, and the share of the waves that reaches it.
    float crest;
    float exposure;
    float variance;
    // How far a wake's face is turned to the eye and the sun. Light gets through such a face, which shows it from above too.
    float face;
    // The foam's coverage and its opacity.
    float coverage;
    float foam;
    // Factors on the distortion and the glint, and 1 if shadows show.
    vec3 own;
    // The place of the water itself, which on a beach lies under the mesh.
    vec3 place;
    // From 0 to 1: whether water covers the ground there, how wet and how glossy that ground is, and how much of it may show.
    vec4 ground;
};

// The slope of a river's mesh in the world. It is capped where the mesh is seen edge on.
vec2 wb_mesh_slope(wb_Fragment inputs) {
    vec3 normal = cross(inputs.across, inputs.down);
    return -clamp(normal.xz / (abs(normal.y) > 1e-12 ? normal.y : 1.0), -2.0, 2.0);
}

// The coverage of the foam round whatever stands in the water.
float wb_edge_foam(float thickness, vec3 to_eye) {
    // The depth alone would give a wall no foam at a grazing angle, so a share of the ray's length counts too.
    const float LEVEL_SHARE = 0.35;
    const float MOST_COVERAGE = 0.85;
    float edge = 1.0 - min(thickness * mix(abs(to_eye.y), 1.0, LEVEL_SHARE) / (wb_edge_foam_width + 1e-6), 1.0);
    return wb_toon ? edge : MOST_COVERAGE * edge * edge;
}

float wb_foam_opacity(float coverage, vec2 position, float footprint) {
    float tiles = footprint / wb_foam_pattern_size;
    float lace;
    if (wb_is_body()) {
        lace = wb_body_lace(position, wb_foam_pattern_size, vec4(tiles, 0.0, 0.0, tiles));
    } else {
        lace = WATER_LACE(position / wb_foam_pattern_size, vec4(tiles, 0.0, 0.0, tiles));
    }
    if (wb_toon) {
        // A crisp line at half coverage, which the lace only roughens.
        return smoothstep(0.48, 0.52, coverage + 0.25 * (lace - 0.5));
    }
    // The holes are lost as a pixel grows from a hundredth of the pattern to an eighth.
    return wb_foam_lace(min(coverage, 1.0), lace, smoothstep(0.01, 0.12, tiles));
}

// How far the waves shift what is behind them on the screen.
vec2 wb_refracted_shift(wb_Camera camera, wb_Fragment inputs, wb_Pixel pixel) {
    // Snell's law for small angles gives 1 - 1 / 1.333 metres a metre, for a slope of 1.
    const float SHIFT_PER_METRE = 0.28;
    // The screen holds too little for a longer ray, or for one that starts this near the camera.
    const float LONGEST_RAY = 1.5;
    const float NEAR_METRES = 2.0;
    vec3 place = inputs.place;
    float shift = SHIFT_PER_METRE * min(distance(inputs.scene, pixel.place), LONGEST_RAY) * length(place) / (NEAR_METRES + length(place));
    return wb_project(camera, place + wb_refraction * pixel.own.x * shift * pixel.normal * vec3(1.0, 0.0, 1.0)) - wb_project(camera, place);
}

// The factor by which gusts change the slopes at a position.
float wb_gust(vec2 position) {
    if (wb_gusts <= 0.0) {
        return 1.0;
    }
    // Two sums of sines, in patches of about 110 m and 40 m.
    float patches = wb_flow_phase(0.13 * position, 0.0) + 0.5 * wb_flow_phase(wb_rotate(position, vec2(0.29, 0.21)), 0.0);
    return 1.0 + 0.5 * wb_gusts * patches;
}

// The coverage of the old foam that a gale draws out along its way. A lee has none.
float wb_foam_streaks(vec2 position, float footprint, float cutoff) {
    const vec2 TILE = vec2(170.0, 45.0);
    vec2 along = wb_rotate(position, normalize(wb_spindrift) * vec2(1.0, -1.0));
    along.y += 1.6 * wb_flow_phase(0.45 * position, 0.0) + 0.4 * wb_flow_phase(1.9 * position, 0.0);
    float lace = WATER_LACE(along / TILE, vec4(1.0, 0.0, 0.0, 1.0) * max(footprint, 0.2) / TILE.y);
    return 0.28 * length(wb_spindrift) * smoothstep(0.6, 1.0, lace) * wb_band_shelter(0.4, cutoff);
}

wb_Pixel wb_pixel(wb_Camera camera, wb_Fragment inputs) {
    // The toon look leaves out the ripples, as a pixel this many times as large would.
    const float TOON_BLUR = 5.0;
    // Lace that lay at rest would stretch too much on a crest, and lace that lay still would not move with the water.
    const float LACE_CARRIED = 0.6;
    // Metres. On glassy water, the slightest rise would otherwise glow as a crest does.
    const float LEAST_CREST = 0.3;
    float footprint = wb_footprint(wb_vector_to_node(inputs.across.xz), wb_vector_to_node(inputs.down.xz));
    wb_Sample at;
    at.rest = wb_vector_to_node(camera.position.xz - wb_origin.xz + inputs.at_rest.xz);
    at.position = wb_vector_to_node(camera.position.xz - wb_origin.xz + inputs.place.xz);
    at.footprint = (wb_toon ? TOON_BLUR : 1.0) * footprint;
    at.detail = wb_detail;
    wb_Surf surf = wb_no_surf(inputs);
    if (wb_is_coast()) {
        surf = wb_surf(surf, camera, inputs, at);
    } else if (wb_is_stream()) {
        surf = wb_stream(surf, camera, inputs, at);
    } else if (wb_is_body()) {
        // The node's own slope, for the world's.
        vec2 tilt = wb_mesh_slope(inputs) / wb_origin.w;
        surf = wb_with_fall(surf, camera, inputs, at, vec2(dot(tilt, wb_axes.xy), dot(tilt, wb_axes.zw)));
    }
    wb_Surface surface = wb_water_surface(at, surf.cutoff);
    vec2 offset = camera.position.xz - wb_origin.xz + inputs.place.xz;
    wb_Pixel pixel;
    pixel.face = 0.0;
    float gust = wb_gust(at.rest);
    vec4 wakes = vec4(0.0, 0.0, 0.0, 0.0);
    if (wb_wake_rows > 0) {
        wakes = wb_sum_wakes(offset, 0.7 * at.footprint * length(wb_axes.xy));
        pixel.face = clamp(-4.0 * dot(wakes.yz, inputs.to_eye.xz + 0.7 * WATER_TO_SUN.xz), -0.5, 1.0);
        // A trail flattens the ripples under it.
        gust *= 1.0 - 0.4 * min(2.0 * wakes.w, 1.0);
    }
    vec3 rings = vec3(0.0, 0.0, 0.0);
    if (wb_rain.x > 0.0) {
        rings = wb_rain_rings(offset, footprint * length(wb_axes.xy));
    }
    vec2 slope = wb_slope_to_world(surf.ground.x * gust * surface.slope + surf.surface.slope) + surf.ground.x * (wakes.yz + rings.xy);
    pixel.own = vec3(1.0, 1.0, 1.0);
    pixel.place = surf.place;
    pixel.ground = surf.ground;
    if (wb_is_body()) {
        pixel.own = WB_BODY_LOOK.xyz;
    }
    float thickness = distance(inputs.scene, pixel.place);
    pixel.normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    pixel.crest = clamp((inputs.place.y - inputs.at_rest.y) / (wb_origin.w * max(wb_reach, wb_toon ? 0.0 : LEAST_CREST) + abs(wakes.x)), -1.5, 1.5);
    pixel.exposure = wb_exposure(at.rest);
    pixel.variance = gust * gust * surface.variance + surf.surface.variance + rings.z;
    pixel.coverage = wb_crest_foam * (surface.foam + surf.surface.foam) + wakes.w + surf.edge_foam * wb_edge_foam(thickness, inputs.to_eye);
    if (WATER_HAS_BANDS && dot(wb_spindrift, wb_spindrift) > 0.0) {
        pixel.coverage += wb_crest_foam * pixel.exposure * wb_foam_streaks(at.rest, footprint, surf.cutoff);
    }
    pixel.foam = 0.0;
    if (pixel.coverage > 0.0) {
        pixel.foam = wb_foam_opacity(pixel.coverage, mix(at.position, at.rest, LACE_CARRIED) - surf.carried, footprint);
        pixel.foam = surf.ground.x * mix(pixel.foam, surf.sheet.x, surf.sheet.y);
    }
    return pixel;
}
