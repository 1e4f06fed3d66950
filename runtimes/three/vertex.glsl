// The vertex stage's additions to a material of three.js.

#ifdef USE_REVERSED_DEPTH_BUFFER
const vec2 WB_NEAR_AND_FAR = vec2(1.0, 0.0);
#else
const vec2 WB_NEAR_AND_FAR = vec2(-1.0, 1.0);
#endif

varying vec3 wb_at_rest;
varying vec3 wb_place;

// Sets the varyings for a vertex of the surface, and returns its view-space position.
vec4 wb_surface_position(vec3 vertex) {
    wb_Vertex moved = wb_vertex(vertex, cameraPosition, vec3(0.0, 0.0, -projectionMatrix[3][3]) * mat3(viewMatrix));
    wb_at_rest = moved.at_rest;
    wb_place = moved.place;
    return vec4(mat3(viewMatrix) * wb_place, 1.0);
}

// The same for the quad, whose `wb_at_rest` holds the surface's height. It also sets the clip position.
vec4 wb_quad_position(vec2 corner) {
    vec4 near = inverse(projectionMatrix) * vec4(corner, WB_NEAR_AND_FAR.x, 1.0);
    wb_place = near.xyz / near.w * mat3(viewMatrix);
    wb_at_rest = vec3(0.0, wb_water_height(cameraPosition.xz), 0.0);
    gl_Position = vec4(corner, 0.5, 1.0);
    // It is lit far away, where no lamp or shadow reaches.
    return vec4(0.0, 0.0, -1e6, 1.0);
}
