// The vertex stage's additions to three.js's MeshPhysicalMaterial.

// The camera's far plane in metres. It is infinite for an orthographic camera.
uniform float wb_far;
varying vec3 wb_at_rest;
varying vec3 wb_place;

// Sets the varyings, and returns the view-space position.
vec4 wb_vertex() {
    vec3 rest = wb_rest_position(position, cameraPosition.xz);
    wb_at_rest = vec3(rest.x, wb_rest_level(position), rest.y) - cameraPosition;
    wb_place = wb_at_rest + wb_water_offset(rest.xy, rest.z);
    vec3 seen = mat3(viewMatrix) * wb_place;
    // Water beyond the far plane is pulled in along its ray, so that it reaches the horizon.
    return vec4(seen / max(-seen.z / (0.95 * wb_far), 1.0), 1.0);
}
