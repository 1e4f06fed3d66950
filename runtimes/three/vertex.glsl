// The vertex stage's additions to three.js's MeshPhysicalMaterial.

// The camera's far plane in metres. It is infinite for an orthographic camera.
uniform float wb_far;
varying vec3 wb_at_rest;
varying vec3 wb_place;

// Sets the varyings, and returns the view-space position.
vec4 wb_view_position() {
    wb_Vertex moved = wb_vertex(position, cameraPosition);
    wb_at_rest = moved.at_rest;
    wb_place = moved.place;
    vec3 seen = mat3(viewMatrix) * wb_place;
    // Water beyond the far plane is pulled in along its ray, so that it reaches the horizon.
    return vec4(seen / max(-seen.z / (0.95 * wb_far), 1.0), 1.0);
}
