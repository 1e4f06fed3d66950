// The space of the water's node, which carries the waves. It is level, however the node is tilted.

// Rotates by the angle whose cosine and sine are given.
vec2 wb_rotate(vec2 position, vec2 turn) {
    return vec2(position.x * turn.x - position.y * turn.y, position.x * turn.y + position.y * turn.x);
}

vec2 wb_vector_to_node(vec2 world) {
    return vec2(world.x * wb_axes.w - world.y * wb_axes.z, world.y * wb_axes.x - world.x * wb_axes.y) / (wb_axes.x * wb_axes.w - wb_axes.y * wb_axes.z);
}

vec3 wb_vector_to_world(vec3 local) {
    return vec3(wb_axes.x * local.x + wb_axes.z * local.z, wb_origin.w * local.y, wb_axes.y * local.x + wb_axes.w * local.z);
}

vec2 wb_slope_to_world(vec2 slope) {
    return wb_origin.w * vec2(dot(slope, wb_vector_to_node(vec2(1.0, 0.0))), dot(slope, wb_vector_to_node(vec2(0.0, 1.0))));
}

// The node's x and z of a world position.
vec2 wb_to_node(vec2 position) {
    return wb_vector_to_node(position - wb_origin.xz);
}

#ifndef WATER_IS_OCEAN
#define WATER_IS_OCEAN false
#endif

bool wb_is_bounded() {
    return !WATER_IS_OCEAN && wb_bounds.z > 0.0;
}

// A bake with both draws its ocean and each of its lakes and rivers with one shader.
bool wb_is_body() {
    return WATER_HAS_BODY && (!WATER_HAS_COAST || wb_is_bounded());
}

bool wb_is_coast() {
    return WATER_HAS_COAST && !wb_is_bounded();
}

// Where one pixel reads the sources, in the node's space.
struct wb_Sample {
    // Where its water lies at rest, and now.
    vec2 rest;
    vec2 position;
    // The metres that the pixel covers.
    float footprint;
    // The strength of a flipbook's smaller copies.
    float detail;
};

// What a source adds to the surface at one pixel.
struct wb_Surface {
    vec2 slope;
    // The slope variance of the waves that are smaller than the pixel.
    float variance;
    // The foam's coverage.
    float foam;
};

wb_Surface wb_surface(vec2 slope, float variance, float foam) {
    wb_Surface surface;
    surface.slope = slope;
    surface.variance = variance;
    surface.foam = foam;
    return surface;
}
