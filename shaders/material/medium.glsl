// What the water does to light, which the surface and the view from under it share.

// The water under one point of the surface.
struct wb_Medium {
    vec3 color;
    float clarity;
    float level;
};

// `surface` is a world position at rest. Lakes and rivers have colours of their own, which the controls multiply.
wb_Medium wb_medium_under(vec3 surface) {
    vec4 own = vec4(1.0, 1.0, 1.0, 1.0);
    if (WATER_HAS_BODY) {
        own = wb_body_medium(wb_to_node(surface.xz));
    }
    wb_Medium medium;
    medium.color = wb_color * own.rgb;
    medium.clarity = wb_clarity * own.w;
    medium.level = surface.y;
    return medium;
}

// The share of each colour that is left after this many metres of water.
vec3 wb_water_transmittance(wb_Medium medium, float metres) {
    // At the distance of `clarity`, about a quarter of the water's own colour is left.
    float optical_depth = 2.2 * metres / medium.clarity;
    if (wb_toon) {
        optical_depth = optical_depth > 2.0 ? 50.0 : 0.25 + floor(optical_depth * 2.0) * 0.6;
    }
    vec3 left = wb_transmittance(medium.color, optical_depth);
    // The colours that are absorbed most go sooner still, so that shallow water is tinted and not grey.
    return left * left / max(max(left.r, left.g), max(left.b, 1e-6)) * (1.0 - smoothstep(2.0, 5.0, optical_depth));
}

// The albedo of the fog under water, along a ray from this many metres down. It darkens with the depth that the ray reaches.
vec3 wb_fog_albedo(wb_Medium medium, float depth, vec3 direction) {
    float reached = max(depth, 0.0) - 0.4 * medium.clarity * min(direction.y, 0.0);
    return medium.color * wb_transmittance(medium.color, reached / medium.clarity) * (1.15 + 0.9 * max(direction.y, 0.0));
}

// The light that leaves the scene under water, with its caustics and less what the water above it absorbs.
// `across` and `down` are how far its world position moves for one pixel.
vec3 wb_submerged_light(wb_Medium medium, vec2 uv, vec3 position, vec3 across, vec3 down, vec3 to_eye) {
    vec3 normal = normalize(cross(down, across) + 1e-12);
    float footprint = min(length(across), length(down));
    vec3 light = wb_scene_light(uv) * wb_transmittance(medium.color, 1.5 * max(medium.level - position.y, 0.0) / medium.clarity);
    vec3 pattern = wb_caustics_at_depth(medium.level - position.y, position, faceforward(normal, -to_eye, normal), footprint, wb_caustics);
    return light * (wb_toon ? vec3(1.0, 1.0, 1.0) + 0.45 * step(1.35, pattern.g) : pattern);
}
