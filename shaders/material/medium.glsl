// What the water does to light, which the surface and the view from under it share.

// The water under one point of the surface.
struct wb_Medium {
    vec3 color;
    float clarity;
    float level;
};

// `surface` is a world position at rest. Lakes and rivers have colours of their own, which the controls multiply,
// unless the colour is that of a coast's ocean.
wb_Medium wb_medium_under(vec3 surface) {
    vec4 own = vec4(1.0, 1.0, 1.0, 1.0);
    if (wb_is_body()) {
        own = wb_body_medium(wb_to_node(surface.xz));
    }
    wb_Medium medium;
    medium.color = WATER_HAS_COAST && wb_is_body() ? own.rgb : wb_color * own.rgb;
    medium.clarity = wb_clarity * own.w;
    medium.level = surface.y;
    if (WATER_HAS_COAST && wb_is_stream()) {
        // A stream takes the ocean's colour as it nears its level.
        float salty = 1.0 - smoothstep(0.02, 0.5, surface.y - wb_ocean.x - 0.15);
        medium.color = mix(medium.color, wb_color, salty);
        medium.clarity = mix(medium.clarity, wb_clarity, salty * salty);
    }
    return medium;
}

// Optical depths: that of `clarity`, which leaves about a quarter of the water's own colour, and that which leaves nothing.
#define WB_DEPTH_PER_CLARITY 2.2
#define WB_OPAQUE 5.0

// The share of each colour that is left after this many metres of water.
vec3 wb_water_transmittance(wb_Medium medium, float metres) {
    float optical_depth = WB_DEPTH_PER_CLARITY * metres / medium.clarity;
    if (optical_depth >= WB_OPAQUE) {
        return vec3(0.0, 0.0, 0.0);
    }
    if (wb_toon) {
        optical_depth = optical_depth > 2.0 ? 50.0 : 0.25 + floor(optical_depth * 2.0) * 0.6;
    }
    vec3 left = wb_transmittance(medium.color, optical_depth);
    // The colours that are absorbed most go sooner still, so that shallow water is tinted and not grey.
    return left * left / max(max(left.r, left.g), max(left.b, 1e-6)) * (1.0 - smoothstep(2.0, WB_OPAQUE, optical_depth));
}

// The albedo of the fog under water, along a ray from this many metres down. It darkens with the depth that the ray reaches.
vec3 wb_fog_albedo(wb_Medium medium, float depth, vec3 direction) {
    float reached = max(depth, 0.0) - 0.4 * medium.clarity * min(direction.y, 0.0);
    return medium.color * wb_transmittance(medium.color, reached / medium.clarity) * (1.15 + 0.9 * max(direction.y, 0.0));
}

// The scene's light at a point of the screen, without the fog that the engine put between the camera and a place.
vec3 wb_unfogged_light(wb_Camera camera, vec2 uv, vec3 place) {
    vec4 fog = wb_air(camera, place);
    return max(wb_scene_light(camera, uv) - fog.rgb, vec3(0.0, 0.0, 0.0)) / max(fog.a, 0.02);
}

// The metres of water between two places, the first of which is on or under the surface.
float wb_wet_metres(wb_Camera camera, wb_Medium medium, vec3 start, vec3 end) {
    vec3 eye = camera.position - wb_origin.xyz;
    return distance(start, end) * wb_wet_share(eye + start, eye + end, max(medium.level - camera.position.y + wb_origin.w * wb_reach, start.y) + eye.y);
}

// The metres of water over a place of the scene. There are none in a dry volume, or outside a tank.
float wb_depth_at(wb_Camera camera, wb_Medium medium, vec3 place) {
    // A wall may be the very face of the volume, so the look is a little nearer the eye.
    vec3 offset = camera.position - wb_origin.xyz + place - 0.01 * normalize(place);
    bool is_outside = wb_is_tank() && (!wb_is_in_outline(offset.xz) || offset.y < wb_origin.w * (wb_level - wb_depth) - 0.05);
    return is_outside || wb_is_dry(offset) ? 0.0 : max(medium.level - camera.position.y - place.y, 0.0);
}

// The light that leaves the scene at a place under water, less what the water above it absorbs.
vec3 wb_submerged_light(wb_Camera camera, wb_Medium medium, vec2 uv, vec3 place, float depth) {
    return wb_unfogged_light(camera, uv, place) * wb_transmittance(medium.color, 1.5 * depth / medium.clarity);
}

// The share by which caustics change that light where the sun shines, from -1 up.
// `across` and `down` are how far the world position moves for one pixel.
vec3 wb_submerged_caustics(vec3 position, float depth, vec3 across, vec3 down, vec3 to_eye) {
    vec3 normal = normalize(cross(down, across) + 1e-12);
    float footprint = min(length(across), length(down));
    vec3 pattern = wb_caustics_at_depth(depth, position, faceforward(normal, -to_eye, normal), footprint, wb_caustics);
    return wb_toon ? vec3(0.45, 0.45, 0.45) * step(1.35, pattern.g) : pattern - 1.0;
}
