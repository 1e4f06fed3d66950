// What one pixel of the surface shows, from above and from below.

struct wb_Camera {
    mat4 to_view;
    mat4 to_world;
    mat4 projection;
    mat4 inverse_projection;
};

struct wb_Pixel {
    // Its place on the screen, and how far the waves shift what is behind it there.
    vec2 uv;
    vec2 bend;
    // The view-space positions of the surface and of the opaque scene behind it.
    vec3 vertex;
    vec3 scene;
    // How far the scene's world position moves for one pixel right and one down.
    vec3 scene_across;
    vec3 scene_down;
    // Unit vectors in the world.
    vec3 normal;
    vec3 to_eye;
    // Metres above the level.
    float height;
    float variance;
    // The foam's coverage and its opacity.
    float coverage;
    float foam;
};

// Colours are linear.
struct wb_Shading {
    vec3 albedo;
    vec3 emission;
    float opacity;
    // The world normal by which Godot reflects the sky and adds ambient light.
    vec3 normal;
    // The share of the floor's green light that is left.
    float clearness;
};

wb_Shading wb_from_below(wb_Pixel pixel, wb_Camera camera) {
    vec3 normal = pixel.normal;
    vec3 to_eye = pixel.to_eye;
    float foam = pixel.foam;
    vec3 emission = vec3(0.0);
    float opacity = 1.0;
    // Snell's window: the world above shows in a cone overhead, and outside it the deep is reflected.
    vec3 outward = refract(-to_eye, -normal, 1.333);
    float window = dot(outward, outward) > 0.0 ? (1.0 - wb_fresnel(dot(outward, normal))) * (1.0 - 0.7 * foam) : 0.0;
    vec3 clear = wb_water_transmittance(length(pixel.vertex) + 0.3);
    vec3 mirrored = wb_fog_albedo(wb_level, reflect(-to_eye, normal)) * (0.7 + 2.0 * dot(normal.xz, -to_eye.xz)) + 0.25 * foam;
#ifndef WATER_LOW_QUALITY
    // The mirrored floor is looked up on the screen, where a ray of a few metres would end.
    vec4 clip = camera.projection * vec4(pixel.vertex + 3.0 * mat3(camera.to_view) * reflect(-to_eye, normalize(normal * vec3(0.35, 1.0, 0.35))), 1.0);
    vec2 uv = clamp(0.5 + 0.5 * clip.xy / max(clip.w, 0.01), 0.002, 0.998);
    vec3 seen = wb_scene_at(uv, camera.inverse_projection);
    vec3 bed = (camera.to_world * vec4(seen, 1.0)).xyz;
    vec3 reaching = wb_water_transmittance(distance(seen, pixel.vertex)) * smoothstep(0.0, 0.3, wb_level - bed.y);
    emission = wb_submerged_light(uv, bed, vec3(0.05, 0.0, 0.0), vec3(0.0, 0.0, 0.05), vec3(0.0, 1.0, 0.0)) * reaching * clear * (1.0 - window);
    mirrored *= 1.0 - reaching;
#endif
    vec3 albedo = mix(wb_fog_albedo(camera.to_world[3].y, -to_eye), max(mirrored, vec3(0.0)) * (1.0 - window), clear);
#ifdef WATER_LOW_QUALITY
    opacity = 1.0 - window * clear.g;
    albedo /= max(opacity, 0.05);
#else
    // Light that enters water is concentrated by the square of its index.
    emission += 1.78 * window * clear * wb_from_engine(textureLod(wb_screen, pixel.uv + 4.0 * pixel.bend, 0.0).rgb);
#endif
    return wb_Shading(albedo, emission, opacity, vec3(0.0, 1.0, 0.0), 1.0);
}

wb_Shading wb_from_above(wb_Pixel pixel, wb_Camera camera) {
    vec3 normal = pixel.normal;
    vec3 to_eye = pixel.to_eye;
    float foam = pixel.foam;
    vec3 emission = vec3(0.0);
    float opacity = 1.0;
    vec3 seen = look == 1 ? normalize(to_eye + vec3(0.0, 1.5, 0.0)) : wb_visible_normal(normal, to_eye, 0.6 * pixel.variance);
    // A ray that is reflected down meets another wave, and then the sky.
    vec3 upward = reflect(-to_eye, seen);
    seen = normalize(to_eye + normalize(vec3(upward.x, abs(upward.y) + 0.03, upward.z)));
    float entering = 1.0 - wb_fresnel(dot(seen, to_eye));
    vec3 clear = wb_water_transmittance(distance(pixel.scene, pixel.vertex));
    vec3 through = vec3(0.0);
#ifdef WATER_LOW_QUALITY
    opacity = mix(1.0 - entering * 0.75 * mix(clear.r, clear.g, 0.4), 1.0, foam);
#else
    if (clear.g + clear.b + clear.r > 0.0) {
        vec2 uv = pixel.uv + pixel.bend;
        vec3 bent = wb_scene_at(uv, camera.inverse_projection);
        // What stands in front of the water, or above it, is not seen through it.
        if (bent.z > pixel.vertex.z || (camera.to_world * vec4(bent, 1.0)).y > wb_level + pixel.height + 0.05) {
            uv = pixel.uv;
            bent = pixel.scene;
        }
        clear = wb_water_transmittance(distance(bent, pixel.vertex));
        through = clear * (look == 1 ? 0.45 : 1.0);
        emission = wb_submerged_light(uv, (camera.to_world * vec4(bent, 1.0)).xyz, pixel.scene_across, pixel.scene_down, to_eye) * through * entering * (1.0 - foam);
    }
#endif
    float crest = pixel.height / wb_reach;
    // Bubbles under the foam turn the water milky.
    float body = look == 1 ? 2.2 + 0.35 * floor(2.5 * crest + 0.5) : 0.9 + 1.2 * min(pixel.coverage, 1.0);
    // Light that comes back from the floor is scattered too, and turns shallow water turquoise.
    vec3 scattered = wb_from_engine(color) * mix(vec3(1.0), vec3(1.5, 3.2, 2.2), clear.g) * (1.0 - through);
    vec3 albedo = mix(min(scattered * body, vec3(1.0)) * entering, wb_from_engine(foam_color), foam);
    return wb_Shading(albedo, emission, opacity, seen, clear.g);
}
