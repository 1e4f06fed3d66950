// What one pixel of the surface shows, from above and from below.

struct wb_Pixel {
    // Its point on the screen, and how far the waves shift what is behind it there.
    vec2 uv;
    vec2 bend;
    // The places of the surface and of the opaque scene behind it.
    vec3 place;
    vec3 scene;
    // How far the scene moves for one pixel right and one down.
    vec3 scene_across;
    vec3 scene_down;
    // Unit vectors in the world.
    vec3 normal;
    vec3 to_eye;
    // The height of the wave, from -1 in a trough to 1 on a crest.
    float crest;
    float variance;
    // The foam's coverage and its opacity.
    float coverage;
    float foam;
};

// Inputs to an engine's lighting. Colours are linear.
struct wb_Shading {
    vec3 albedo;
    vec3 emission;
    float opacity;
    // The world normal, the roughness and the share of water's reflectance by which the sky is reflected.
    vec3 normal;
    float roughness;
    float reflectance;
    // For direct light: the world normal (xyz) and the slope variance (w).
    vec4 facet;
    // The foam's opacity (x), the share of the sun that shines through crests (y), the light that is left in a shadow (z),
    // and the pixel's `crest` (w).
    vec4 lighting;
};

wb_Shading wb_from_below(wb_Pixel pixel, wb_Camera camera, wb_Medium medium) {
    vec3 normal = pixel.normal;
    vec3 to_eye = pixel.to_eye;
    wb_Shading shading;
    shading.emission = vec3(0.0, 0.0, 0.0);
    shading.opacity = 1.0;
    // Snell's window: the world above shows in a cone overhead, and outside it the deep is reflected.
    vec3 outward = refract(-to_eye, -normal, 1.333);
    float window = dot(outward, outward) > 0.0 ? (1.0 - wb_fresnel(dot(outward, normal))) * (1.0 - 0.7 * pixel.foam) : 0.0;
    vec3 clear = wb_water_transmittance(medium, length(pixel.place) + 0.3);
    vec3 mirrored = wb_fog_albedo(medium, 0.0, reflect(-to_eye, normal)) * (0.7 + 2.0 * dot(normal.xz, -to_eye.xz)) + 0.25 * pixel.foam;
#ifndef WATER_LOW_QUALITY
    // The mirrored floor is looked up on the screen, where a ray of a few metres would end.
    vec3 ray = reflect(-to_eye, normalize(normal * vec3(0.35, 1.0, 0.35)));
    vec2 uv = clamp(wb_project(camera, pixel.place + 3.0 * ray), 0.002, 0.998);
    vec3 seen = wb_scene_place(camera, uv);
    vec3 reaching = wb_water_transmittance(medium, distance(seen, pixel.place)) * smoothstep(0.0, 0.3, medium.level - camera.position.y - seen.y);
    vec3 bed = wb_submerged_light(medium, uv, camera.position + seen, vec3(0.05, 0.0, 0.0), vec3(0.0, 0.0, 0.05), vec3(0.0, 1.0, 0.0));
    // Light that enters water is concentrated by the square of its index.
    shading.emission = clear * mix(bed * reaching, 1.78 * wb_scene_light(pixel.uv + 4.0 * pixel.bend), window);
    mirrored *= 1.0 - reaching;
#endif
    shading.albedo = mix(wb_fog_albedo(medium, medium.level - camera.position.y, -to_eye), max(mirrored, vec3(0.0, 0.0, 0.0)) * (1.0 - window), clear);
#ifdef WATER_LOW_QUALITY
    shading.opacity = 1.0 - window * clear.g;
    shading.albedo /= max(shading.opacity, 0.05);
#endif
    shading.normal = vec3(0.0, 1.0, 0.0);
    shading.roughness = 1.0;
    shading.reflectance = 0.0;
    shading.facet = vec4(shading.normal, pixel.variance);
    shading.lighting = vec4(1.0, 0.0, 1.0, pixel.crest);
    return shading;
}

wb_Shading wb_from_above(wb_Pixel pixel, wb_Camera camera, wb_Medium medium) {
    vec3 to_eye = pixel.to_eye;
    float foam = pixel.foam;
    wb_Shading shading;
    shading.emission = vec3(0.0, 0.0, 0.0);
    shading.opacity = 1.0;
    vec3 seen = wb_is_toon ? normalize(to_eye + vec3(0.0, 1.5, 0.0)) : wb_visible_normal(pixel.normal, to_eye, 0.6 * pixel.variance);
    // A ray that is reflected down meets another wave, and then the sky.
    vec3 upward = reflect(-to_eye, seen);
    shading.normal = normalize(to_eye + normalize(vec3(upward.x, abs(upward.y) + 0.03, upward.z)));
    float entering = 1.0 - wb_fresnel(dot(shading.normal, to_eye));
    vec3 clear = wb_water_transmittance(medium, distance(pixel.scene, pixel.place));
    vec3 through = vec3(0.0, 0.0, 0.0);
#ifdef WATER_LOW_QUALITY
    shading.opacity = mix(1.0 - entering * 0.75 * mix(clear.r, clear.g, 0.4), 1.0, foam);
#else
    if (clear.g + clear.b + clear.r > 0.0) {
        vec2 uv = pixel.uv + pixel.bend;
        vec3 bent = wb_scene_place(camera, uv);
        // What stands in front of the water, or above it, is not seen through it.
        if (dot(bent - pixel.place, to_eye) > 0.0 || bent.y > pixel.place.y + 0.05) {
            uv = pixel.uv;
            bent = pixel.scene;
        }
        clear = wb_water_transmittance(medium, distance(bent, pixel.place));
        through = clear * (wb_is_toon ? 0.45 : 1.0);
        vec3 bed = wb_submerged_light(medium, uv, camera.position + bent, pixel.scene_across, pixel.scene_down, to_eye);
        shading.emission = bed * through * entering * (1.0 - foam);
    }
#endif
    // Bubbles under the foam turn the water milky.
    float body = wb_is_toon ? 2.2 + 0.35 * floor(2.5 * pixel.crest + 0.5) : 0.9 + 1.2 * min(pixel.coverage, 1.0);
    // Light that comes back from the floor is scattered too, and turns shallow water turquoise.
    vec3 scattered = medium.color * mix(vec3(1.0, 1.0, 1.0), vec3(1.5, 3.2, 2.2), clear.g) * (1.0 - through);
    shading.albedo = mix(min(scattered * body, vec3(1.0, 1.0, 1.0)) * entering, wb_foam_color, foam);
    shading.roughness = mix(0.04 + 0.3 * sqrt(pixel.variance), 1.0, foam);
    shading.reflectance = 1.0 - foam;
    shading.facet = vec4(pixel.normal, pixel.variance);
    // Light spreads under the surface, so a shadow on deep water is faint.
    shading.lighting = vec4(foam, wb_is_toon ? 0.0 : 1.0 - clear.g, 0.45 * (1.0 - foam), pixel.crest);
#ifdef WATER_FIELD
    // Level water has no crests for the sun to shine through.
    shading.lighting.y = 0.0;
#endif
#ifdef WB_REFLECTS_BANKS
    if (wb_reflects_banks && !wb_is_toon) {
        vec3 ray = reflect(-to_eye, normalize(pixel.normal * vec3(0.45, 1.0, 0.45)));
        vec4 banks = wb_reflected_scene(camera, pixel.place, vec3(ray.x, abs(ray.y), ray.z));
        shading.emission += banks.rgb * banks.a * (1.0 - entering) * (1.0 - foam);
        shading.reflectance *= 1.0 - banks.a;
    }
#endif
    return shading;
}

float wb_foam_opacity(float coverage, vec2 position, float footprint) {
    float tiles = footprint / wb_foam_pattern_size;
#ifdef WATER_FIELD
    float lace = wb_body_lace(position, wb_foam_pattern_size, vec4(tiles, 0.0, 0.0, tiles));
#else
    float lace = WATER_LACE(position / wb_foam_pattern_size, vec4(tiles, 0.0, 0.0, tiles));
#endif
    if (wb_is_toon) {
        return smoothstep(0.48, 0.52, coverage + 0.25 * (lace - 0.5));
    }
    return wb_foam_lace(min(coverage, 1.0), lace, smoothstep(0.01, 0.12, tiles));
}

// Shades the pixel at `uv` on the screen. `at_rest` and `place` are where its water lies at rest and now.
wb_Shading wb_shade(wb_Camera camera, vec2 uv, vec3 at_rest, vec3 place, vec3 to_eye, bool is_front) {
    vec2 rest = camera.position.xz + at_rest.xz;
    vec2 position = camera.position.xz + place.xz;
    vec2 across = dFdx(at_rest.xz);
    vec2 down = dFdy(at_rest.xz);
    float footprint = wb_footprint(across, down);
    // The toon look leaves out the ripples.
    float detail = wb_is_toon ? 5.0 : 1.0;
    wb_Surface surface = wb_water_surface(rest, position, detail * across, detail * down);
    vec3 splashes = vec3(0.0, 0.0, 0.0);
    for (int index = 0; index < wb_splash_count; index++) {
        splashes += wb_splash(position - wb_splashes[index].xy, wb_splashes[index].z, wb_splashes[index].w, footprint);
    }
#ifdef WATER_FIELD
    // A river's mesh slopes.
    vec3 tilt = cross(dFdx(at_rest), dFdy(at_rest));
    surface.normal.xz += surface.normal.y * clamp(tilt.xz / (abs(tilt.y) > 1e-12 ? tilt.y : 1.0), -2.0, 2.0);
#endif
    wb_Pixel pixel;
    pixel.uv = uv;
    pixel.place = place;
    pixel.scene = wb_scene_place(camera, uv);
    pixel.scene_across = dFdx(pixel.scene);
    pixel.scene_down = dFdy(pixel.scene);
    pixel.normal = normalize(surface.normal / surface.normal.y - vec3(splashes.x, 0.0, splashes.y));
    pixel.to_eye = to_eye;
    pixel.crest = (place.y - at_rest.y) / wb_reach;
    pixel.variance = surface.variance;

    float thickness = distance(pixel.scene, place);
    float edge = 1.0 - min(thickness * mix(abs(to_eye.y), 1.0, 0.35) / (wb_edge_foam_width + 1e-6), 1.0);
    pixel.coverage = wb_crest_foam * surface.foam + splashes.z + 0.9 * length(splashes.xy) + (wb_is_toon ? edge : 0.85 * edge * edge);
    pixel.foam = pixel.coverage > 0.0 ? wb_foam_opacity(pixel.coverage, mix(position, rest, 0.6), footprint) : 0.0;
    float shift = 0.28 * wb_refraction * min(thickness, 1.5) * length(place) / (2.0 + length(place));
    pixel.bend = wb_project(camera, place + shift * vec3(pixel.normal.x, 0.0, pixel.normal.z)) - wb_project(camera, place);
    wb_Medium medium = wb_medium_under(camera.position + at_rest);
    // A crest that folds over shows its back from above too, but only a camera among the waves can be under them.
    if (!is_front && place.y > -0.3 * wb_reach - 0.1) {
        return wb_from_below(pixel, camera, medium);
    }
    return wb_from_above(pixel, camera, medium);
}

// What to multiply the albedo and a light's colour by.
float wb_diffuse(vec4 facet, vec4 lighting, vec3 to_light) {
    float facing = max(wb_is_toon ? to_light.y : dot(facet.xyz, to_light), 0.0);
    return facing * mix(0.7, 1.3, lighting.x) * smoothstep(-0.05, 0.02, to_light.y);
}

// The share of a light's colour that glints on the waves, times `specular`, or shines through their crests.
vec3 wb_sparkle(vec4 facet, vec4 lighting, vec3 to_light, vec3 to_eye, float specular) {
    float highlight = wb_sun_glint(facet.xyz, to_eye, to_light, wb_is_toon ? 0.002 : 0.8 * facet.w + 0.0002);
    highlight = wb_is_toon ? 1.5 * step(2.5, highlight) : 0.45 * highlight;
    vec3 through = 0.55 * wb_crest_glow * lighting.y * wb_color * vec3(1.5, 1.7, 1.0);
    through *= wb_crest_scattering(lighting.w, facet.xyz, to_eye, to_light);
    return (1.0 - lighting.x) * (wb_glint * specular * highlight + through) * smoothstep(-0.05, 0.02, to_light.y);
}
