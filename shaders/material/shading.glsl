// What one pixel of the surface shows.

// The normal by which the sky is reflected.
vec3 wb_reflecting_normal(wb_Pixel pixel, vec3 to_eye) {
    // Waves that are in view hide each other too, so only a share of the variance is new.
    const float HIDDEN_VARIANCE = 0.6;
    // A toon surface leans to the eye, which leaves it one even patch of the sky.
    vec3 seen = wb_toon ? normalize(to_eye + vec3(0.0, 1.5, 0.0)) : wb_visible_normal(pixel.normal, to_eye, HIDDEN_VARIANCE * pixel.variance);
    // A ray that is reflected down meets another wave, and then the sky, a little above the horizon.
    const float LEAST_RISE = 0.03;
    vec3 upward = reflect(-to_eye, seen);
    return normalize(to_eye + normalize(vec3(upward.x, abs(upward.y) + LEAST_RISE, upward.z)));
}

// The point of the screen that is seen through the waves. What stands in front of the water, or above it, is not.
vec2 wb_refracted_uv(wb_Camera camera, wb_Fragment inputs, wb_Pixel pixel) {
    const float WET_METRES = 0.05;
    vec2 uv = inputs.uv + wb_refracted_shift(camera, inputs, pixel);
    vec3 bent = wb_scene_place(camera, uv);
    bool is_dry = dot(bent - inputs.place, inputs.to_eye) > 0.0 || bent.y > inputs.place.y + WET_METRES;
    return is_dry ? inputs.uv : uv;
}

// The albedo of the water itself. `clear` is the share of the bed's light that would pass through it.
vec3 wb_scattered(wb_Pixel pixel, wb_Medium medium, vec3 clear, vec3 through) {
    // Light that comes back from the bed is scattered too, and turns shallow water turquoise.
    const vec3 SHALLOW_TINT = vec3(1.5, 3.2, 2.2);
    // Bubbles under the foam turn the water milky.
    const float STILL_GAIN = 0.9;
    const float BUBBLE_GAIN = 1.2;
    // A toon surface is brighter, in steps by its height.
    float gain = wb_toon ? 2.2 + 0.35 * floor(2.5 * pixel.crest + 0.5) : STILL_GAIN + BUBBLE_GAIN * min(pixel.coverage, 1.0) + pixel.face;
    return min(gain * medium.color * mix(vec3(1.0, 1.0, 1.0), SHALLOW_TINT, clear.g) * (1.0 - through), vec3(1.0, 1.0, 1.0));
}

wb_Shading wb_from_above(wb_Camera camera, wb_Fragment inputs, wb_Pixel pixel, wb_Medium medium) {
    // The share of the bed that shows through a toon surface, and through a blended one, which cannot tint it.
    const float TOON_BED = 0.45;
    const float BLENDED_BED = 0.75;
    // An engine's GGX lobe has a longer tail than water's slopes, so its roughness is kept low.
    const float LEAST_ROUGHNESS = 0.04;
    const float ROUGHNESS_PER_SLOPE = 0.3;
    // Light spreads under the surface, so a shadow on deep water is faint.
    const float LIGHT_IN_SHADOW = 0.45;
    // Light through a thin crest has lost less of its red and green than the deep's colour has.
    const vec3 CREST_TINT = vec3(0.825, 0.935, 0.55);
    // The share of its light that sand loses when it is wet.
    const float WETTING = 0.4;
    float foam = pixel.foam;
    wb_Shading shading;
    shading.normal = wb_reflecting_normal(pixel, inputs.to_eye);
    shading.emission = vec3(0.0, 0.0, 0.0);
    shading.opacity = 1.0;
    shading.caustics = vec3(0.0, 0.0, 0.0);
    shading.bed = inputs.place;
    shading.air = 1.0;
    float entering = 1.0 - pixel.ground.z * wb_fresnel(dot(shading.normal, inputs.to_eye));
    float darkened = 1.0 - WETTING * pixel.ground.y;
    float metres = wb_wet_metres(camera, medium, pixel.place, inputs.scene);
    vec3 clear = pixel.ground.w * wb_water_transmittance(medium, metres);
    vec3 through = vec3(0.0, 0.0, 0.0);
    if (WATER_IS_LOW) {
        shading.opacity = mix(1.0 - entering * darkened * mix(1.0, BLENDED_BED * mix(clear.r, clear.g, 0.4), pixel.ground.x), 1.0, foam);
    } else if (clear.r + clear.g + clear.b > 0.0) {
        vec2 uv = wb_refracted_uv(camera, inputs, pixel);
        vec3 bed = wb_scene_place(camera, uv);
        float depth = wb_depth_at(camera, medium, bed);
        clear = pixel.ground.w * wb_water_transmittance(medium, wb_wet_metres(camera, medium, pixel.place, bed));
        through = mix(vec3(1.0, 1.0, 1.0), clear * (wb_toon ? TOON_BED : 1.0), pixel.ground.x);
        shading.emission = wb_submerged_light(camera, medium, uv, bed, depth) * through * darkened * entering * (1.0 - foam);
        shading.emission *= 1.0 + wb_lamp_caustics(camera.position + bed, depth, min(length(inputs.scene_across), length(inputs.scene_down)));
        shading.caustics = shading.emission * wb_submerged_caustics(camera.position + bed, depth, inputs.scene_across, inputs.scene_down, inputs.to_eye);
        shading.bed = bed;
    }
    shading.emission += pixel.ground.x * entering * (1.0 - 0.5 * foam) * wb_lamp_glow(camera, medium, pixel.place, normalize(-inputs.to_eye - 0.3 * pixel.normal * vec3(1.0, 0.0, 1.0)), metres);
    shading.through = through.g * (1.0 - foam);
    shading.albedo = mix(pixel.ground.x * wb_scattered(pixel, medium, clear, through) * entering, wb_foam_color, foam);
    shading.roughness = mix(LEAST_ROUGHNESS + ROUGHNESS_PER_SLOPE * sqrt(pixel.variance), 1.0, foam);
    shading.reflectance = pixel.ground.z * (1.0 - foam);
    shading.facet = vec4(pixel.normal, pixel.variance);
    shading.lighting = vec4(foam, wb_glint * pixel.own.y * pixel.ground.z * (1.0 - 0.6 * wb_rain.x), mix(1.0, LIGHT_IN_SHADOW * (1.0 - foam), pixel.own.z), pixel.crest);
    shading.glow = (wb_toon ? 0.0 : wb_crest_glow * pixel.exposure * (1.0 - clear.g)) * medium.color * CREST_TINT;
    if (!wb_toon && (WATER_HAS_MIRROR || wb_mirror_view[1].z > 0.0 || wb_marches_reflections())) {
        vec4 things = wb_reflection(camera, inputs, pixel);
        // Rough water scatters the picture, and the sky takes its place.
        things.a *= 1.0 - (wb_is_body() ? 0.6 * wb_rain.x : 0.85 * smoothstep(0.01, 0.06, pixel.variance));
        shading.emission += things.rgb * things.a * (1.0 - entering) * (1.0 - foam);
        shading.reflectance *= 1.0 - things.a;
    }
    return shading;
}

// A ray that enters a tank's wall may meet the surface from below. This is then its pixel there, which is no front.
wb_Fragment wb_behind_wall(wb_Camera camera, wb_Fragment wall) {
    float metres = (wb_origin.y + wb_origin.w * wb_level - camera.position.y - wall.place.y) / max(-wall.to_eye.y, 1e-6);
    vec3 place = wall.place - max(metres, 0.0) * wall.to_eye;
    if (wall.to_eye.y >= 0.0 || metres > distance(wall.scene, wall.place) || !wb_water_contains(camera.position.xz + place.xz, 0.0)) {
        return wall;
    }
    wb_Fragment inputs = wall;
    inputs.place = place;
    inputs.at_rest = place;
    inputs.across = 2.0 * vec3(length(wall.across), 0.0, 0.0);
    inputs.down = inputs.across.zyx;
    inputs.is_front = false;
    return inputs;
}

// A pixel with no opacity is to be discarded.
wb_Shading wb_shade(wb_Camera camera, wb_Fragment given) {
    wb_Fragment inputs = given;
    wb_Shading drop = wb_matte(wb_foam_color, vec3(0.0, 0.0, 0.0), 0.0);
    drop.air = 1.0;
    if (wb_is_dry(camera.position - wb_origin.xyz + inputs.place)) {
        return drop;
    }
    if (inputs.at_rest.y > WB_SPRAY - 1.0) {
        drop.opacity = wb_crest_foam > 0.0 && wb_is_drop(inputs.at_rest) ? 1.0 : 0.0;
        return drop;
    }
    if (wb_is_cut_out(camera.position + inputs.at_rest)) {
        return drop;
    }
    bool is_wall = wb_is_tank() && abs(normalize(cross(inputs.across, inputs.down)).y) < 0.5;
    if (is_wall) {
        if (!inputs.is_front) {
            return drop;
        }
        inputs = wb_behind_wall(camera, inputs);
        if (inputs.is_front) {
            return wb_through_fog(camera, inputs);
        }
    }
    wb_Pixel pixel = wb_pixel(camera, inputs);
    if (pixel.ground.x + pixel.ground.y < 0.004) {
        return drop;
    }
    wb_Medium medium = wb_medium_under(camera.position + inputs.at_rest);
    // A crest that folds over shows its back from above too, but only a camera among the waves can be under them.
    bool is_behind = !inputs.is_front && max(inputs.place.y, inputs.at_rest.y) > -0.3 * wb_origin.w * wb_reach - 0.1;
    // Such a fold shows its front from below. Only a river can be seen from above by a camera that is lower than it.
    if (is_behind || is_wall || (!wb_is_body() && inputs.at_rest.y > 1.1 * wb_origin.w * wb_reach + 0.3)) {
        return wb_from_below(camera, inputs, pixel, medium);
    }
    return wb_from_above(camera, inputs, pixel, medium);
}
