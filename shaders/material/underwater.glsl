// The view from under the water: the surface from below, and all else through the water's fog.

// The metres of water that are added to every ray, so that what touches the lens is tinted too.
#define WB_LENS_METRES 0.3

// The light of the bed that the surface mirrors. `reaching` is the share of it that arrives.
// It is looked up on the screen, where a ray of a few metres would end.
vec3 wb_mirrored_bed(wb_Camera camera, wb_Fragment inputs, wb_Pixel pixel, wb_Medium medium, out vec3 reaching) {
    // One ray stands for all facets in a pixel, so it takes only a share of the slope.
    const float TILT = 0.35;
    const float RAY_METRES = 3.0;
    // The bed is taken as level, and blurred by this many metres.
    const float BLUR = 0.05;
    vec3 ray = reflect(-inputs.to_eye, normalize(pixel.normal * vec3(TILT, 1.0, TILT)));
    vec2 uv = clamp(wb_project(camera, inputs.place + RAY_METRES * ray), 0.002, 0.998);
    vec3 seen = wb_scene_place(camera, uv);
    float depth = wb_depth_at(camera, medium, seen);
    // What stands above the water is not mirrored.
    reaching = wb_water_transmittance(medium, distance(seen, inputs.place)) * smoothstep(0.0, 0.3, depth);
    if (reaching.r + reaching.g + reaching.b <= 0.0) {
        return vec3(0.0, 0.0, 0.0);
    }
    vec3 change = wb_submerged_caustics(camera.position + seen, depth, vec3(BLUR, 0.0, 0.0), vec3(0.0, 0.0, BLUR), vec3(0.0, 1.0, 0.0));
    return wb_submerged_light(camera, medium, uv, seen, depth) * (1.0 + change);
}

// The factor by which shafts of sunlight change the fog along a ray of this length.
// A shaft runs along the refracted sun, so the caustics are read only by the ray's direction round that.
float wb_light_shafts(wb_Camera camera, wb_Medium medium, vec3 ray, float metres) {
    // Two rings of shafts round the camera, each blurred by a share of its radius.
    const float BLUR = 0.06;
    const float STRENGTH = 0.45;
    if (WATER_IS_LOW || wb_toon) {
        return 1.0;
    }
    vec2 slant = wb_caustics_slant(WATER_TO_SUN);
    vec2 aside = ray.xz - slant * ray.y;
    float depth = max(medium.level - camera.position.y, 0.0);
    float sum = 0.0;
    for (int index = 0; index < 2; index++) {
        float radius = index == 0 ? 2.0 : 4.5;
        vec2 entry = camera.position.xz + slant * depth + radius * normalize(aside + 1e-6);
        // The ray has to reach the shaft, and to do so in clear water.
        float reached = radius / max(length(aside), 0.01);
        float seen = smoothstep(0.5 * reached, 1.5 * reached, metres) * exp(-(reached + depth) / medium.clarity);
        sum += seen * (wb_blurred_caustics(wb_to_node(entry), BLUR * radius) - 1.0);
    }
    return max(1.0 + STRENGTH * wb_caustics * WATER_SUNSHINE * min(wb_wave_height, 1.0) * sum, 0.0);
}

// The albedo of the fog along this many metres of a ray from the camera.
vec3 wb_fog_towards(wb_Camera camera, wb_Medium medium, float metres, vec3 to_eye) {
    return wb_fog_albedo(medium, medium.level - camera.position.y, -to_eye) * wb_light_shafts(camera, medium, -to_eye, metres);
}

// The metres of water that tint a ray between two places.
float wb_tinting_metres(wb_Camera camera, wb_Medium medium, vec3 start, vec3 end) {
    float metres = wb_wet_metres(camera, medium, start, end);
    return metres + (metres > 0.999 * distance(start, end) ? WB_LENS_METRES : 0.0);
}

wb_Shading wb_from_below(wb_Camera camera, wb_Fragment inputs, wb_Pixel pixel, wb_Medium medium) {
    const float INDEX = 1.333;
    // From below, foam hides most of the sky, and sends a little light down.
    const float FOAM_OPACITY = 0.7;
    const float FOAM_ALBEDO = 0.25;
    // The sky is far, so it is bent more than the bed is from above.
    const float SKY_BEND = 4.0;
    vec3 normal = pixel.normal;
    vec3 to_eye = inputs.to_eye;
    // Snell's window: the world above shows in a cone overhead, and outside it the deep is reflected.
    vec3 outward = refract(-to_eye, -normal, INDEX);
    float window = dot(outward, outward) > 0.0 ? (1.0 - wb_fresnel(dot(outward, normal))) * (1.0 - FOAM_OPACITY * pixel.foam) : 0.0;
    float metres = wb_tinting_metres(camera, medium, vec3(0.0, 0.0, 0.0), inputs.place);
    vec3 clear = wb_water_transmittance(medium, metres);
    // Facets that face the eye mirror deeper water, which lets the waves show against the fog.
    float relief = 0.7 - 2.0 * dot(normal.xz, to_eye.xz);
    vec3 mirrored = wb_fog_albedo(medium, 0.0, reflect(-to_eye, normal)) * relief + FOAM_ALBEDO * pixel.foam;
    vec3 emission = vec3(0.0, 0.0, 0.0);
    if (!WATER_IS_LOW && clear.r + clear.g + clear.b > 0.0) {
        vec3 reaching;
        vec3 bed = wb_mirrored_bed(camera, inputs, pixel, medium, reaching);
        // Light that enters water is concentrated by the square of its index.
        emission = clear * mix(bed * reaching, INDEX * INDEX * wb_scene_light(camera, inputs.uv + SKY_BEND * wb_refracted_shift(camera, inputs, pixel)), window);
        mirrored *= 1.0 - reaching;
    }
    vec3 albedo = mix(wb_fog_towards(camera, medium, metres, to_eye), max(mirrored, vec3(0.0, 0.0, 0.0)) * (1.0 - window), clear);
    float opacity = WATER_IS_LOW ? max(1.0 - window * clear.g, 0.001) : 1.0;
    emission += wb_lamp_glow(camera, medium, inputs.place + metres * to_eye, -to_eye, metres);
    return wb_matte(albedo / max(opacity, 0.05), emission, opacity);
}

// The scene from under the water. `inputs.place` is the pixel's place on the near plane, or on a tank's wall.
wb_Shading wb_through_fog(wb_Camera camera, wb_Fragment inputs) {
    vec3 start = camera.position + inputs.place;
    wb_Medium medium = wb_medium_under(vec3(start.x, wb_water_level(start.xz), start.z));
    float metres = wb_tinting_metres(camera, medium, inputs.place, inputs.scene);
    vec3 clear = wb_water_transmittance(medium, metres);
    vec3 fog = wb_fog_towards(camera, medium, metres, inputs.to_eye);
    vec3 glow = wb_lamp_glow(camera, medium, inputs.place, -inputs.to_eye, metres);
    if (WATER_IS_LOW) {
        // Blending cannot tint, so even the nearest things get some fog.
        return wb_matte(fog, glow / (1.0 - 0.8 * clear.g), 1.0 - 0.8 * clear.g);
    }
    if (clear.r + clear.g + clear.b <= 0.0) {
        return wb_matte(fog, glow, 1.0);
    }
    float depth = wb_depth_at(camera, medium, inputs.scene);
    vec3 light = clear * wb_submerged_light(camera, medium, inputs.uv, inputs.scene, depth);
    light *= 1.0 + wb_lamp_caustics(camera.position + inputs.scene, depth, min(length(inputs.scene_across), length(inputs.scene_down)));
    wb_Shading shading = wb_matte(fog * (1.0 - clear), light + glow, 1.0);
    shading.caustics = light * wb_submerged_caustics(camera.position + inputs.scene, depth, inputs.scene_across, inputs.scene_down, inputs.to_eye);
    shading.bed = inputs.scene;
    return shading;
}

// An engine draws that as one quad over the screen, and then the surface, which paints every pixel whose ray meets it.
// Any other ray stays on one side, so whichever of its two ends is farther from the surface tells which. That leaves no gap at
// the waterline, however coarse the mesh is. `height` is the world's y of the surface above the camera.

// Whether the quad is needed, for a near plane whose corners lie this many metres from the camera.
bool wb_may_be_submerged(vec3 camera, float height, float radius) {
    // `height` leaves out the shortest waves.
    float margin = radius + 0.05 + 0.1 * wb_origin.w * wb_reach;
    bool is_over_the_bed = !wb_is_bounded() || camera.y > wb_water_level(camera.xz) - wb_origin.w * wb_depth;
    bool is_over_water = wb_water_contains(camera.xz, 0.0) && !wb_is_land(camera.xz) && !wb_is_under_ocean(wb_water_level(camera.xz));
    return camera.y < height + margin && is_over_the_bed && is_over_water;
}

bool wb_is_submerged(wb_Camera camera, wb_Fragment inputs, float height) {
    float depth = height - camera.position.y - inputs.place.y;
    if (abs(depth) < 0.15 * wb_origin.w * wb_reach + length(inputs.place)) {
        vec3 end = camera.position + inputs.scene;
        float end_depth = wb_water_height(end.xz) - end.y;
        depth = abs(end_depth) > abs(depth) ? (wb_water_contains(end.xz, 0.3) ? end_depth : -1.0) : depth;
    }
    if (WATER_IS_PLAIN || wb_dry_rows == 0) {
        return depth > 0.0;
    }
    // A ray may stay in a dry volume up to its end, or up to the surface's height.
    vec3 eye = camera.position - wb_origin.xyz;
    return depth > 0.0 && wb_wet_share(eye + inputs.place, eye + inputs.scene, max(height - wb_origin.y, eye.y + inputs.place.y + 0.02)) * distance(inputs.place, inputs.scene) > 0.005;
}

// Whether the surface is sure to paint over the quad's pixel: that of an ocean, on a ray that rises clear of the waves.
bool wb_is_painted_over(wb_Camera camera, wb_Fragment inputs, float height) {
    // The mesh reaches farther than this, in metres.
    const float NEAR_ENOUGH = 5000.0;
    float margin = 3.0 * wb_origin.w * wb_reach + 0.5;
    float depth = height - camera.position.y - inputs.place.y;
    bool is_open = !WATER_IS_LOW && !WATER_HAS_COAST && !wb_is_bounded() && (WATER_IS_PLAIN || wb_dry_rows == 0);
    bool starts_under = depth > 0.5 * wb_origin.w * wb_reach + 0.5 + length(inputs.place);
    return is_open && starts_under && camera.position.y + inputs.scene.y > height + margin && depth + margin < -NEAR_ENOUGH * inputs.to_eye.y;
}

// The quad's clip position for a corner from -1 to 1. It has no area while the camera is clear of the water.
vec4 wb_quad_corner(vec2 corner, vec3 camera, float height, float radius, float depth) {
    return vec4(wb_may_be_submerged(camera, height, radius) ? corner : vec2(0.0, 0.0), depth, 1.0);
}

// What the rasteriser gives for the quad's pixel at this place on the near plane.
wb_Fragment wb_quad_fragment(wb_Camera camera, vec2 uv, vec3 near) {
    return wb_fragment(camera, uv, near, near, normalize(near - wb_scene_place(camera, uv)), true);
}

// The meniscus: a dark lip where the near plane cuts the surface. `gap` runs from 0 on that plane to 1 far away.
wb_Shading wb_with_meniscus(wb_Shading shading, float gap) {
    float lip = WATER_IS_LOW ? 1.0 : smoothstep(0.0, 3.0, gap / max(abs(dFdx(gap)) + abs(dFdy(gap)), 1e-6));
    shading.albedo *= mix(0.4, 1.0, lip);
    shading.emission *= lip;
    shading.caustics *= lip;
    return shading;
}
