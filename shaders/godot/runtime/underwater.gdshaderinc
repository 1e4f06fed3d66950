// The view from under the water: one quad over the screen, drawn before the surface.
//
// The surface then paints every pixel whose ray meets it. Any other ray stays on one side, so whichever of its two ends is
// farther from the surface tells which. That leaves no gap at the waterline, however coarse the mesh is.

render_mode skip_vertex_transform, cull_disabled, depth_test_disabled, depth_draw_never, shadows_disabled, fog_disabled;

#include "inputs.gdshaderinc"
#include "medium.gdshaderinc"

// The height of the surface above the camera.
varying flat float wb_surface_height;
// A guess at the pixel with no sun.
varying vec3 wb_unlit;

void vertex() {
    vec3 camera = CAMERA_POSITION_WORLD;
    float margin = 0.05 + length(wb_unproject(vec2(1.0), 1.0, INV_PROJECTION_MATRIX));
    wb_surface_height = wb_water_height(camera.xz);
    bool is_wet = camera.y < wb_surface_height + margin + 0.1 * wb_reach && wb_water_contains(camera.xz, 0.0);
    is_wet = is_wet && (wb_extent.x == 0.0 || camera.y > wb_level - wb_extent.z);
    POSITION = is_wet ? vec4(VERTEX.xy, 0.5, 1.0) : vec4(0.0, 0.0, 0.5, 1.0);
    VERTEX = vec3(0.0, 0.0, -margin);
}

void fragment() {
    vec3 near = mat3(INV_VIEW_MATRIX) * wb_unproject(SCREEN_UV, 1.0, INV_PROJECTION_MATRIX);
    vec3 scene = wb_scene_place(WB_CAMERA, SCREEN_UV);
    vec3 start = CAMERA_POSITION_WORLD + near;
    vec3 end = CAMERA_POSITION_WORLD + scene;
    vec3 direction = normalize(scene - near);
    vec3 across = dFdx(scene);
    vec3 down = dFdy(scene);
    float depth = wb_surface_height - start.y;
    if (abs(depth) < 0.15 * wb_reach + length(near)) {
        float end_depth = wb_water_height(end.xz) - end.y;
        depth = abs(end_depth) > abs(depth) ? (wb_water_contains(end.xz, 0.3) ? end_depth : -1.0) : depth;
    }
    if (depth <= 0.0) {
        discard;
    }
    wb_Medium medium = wb_medium_under(vec3(start.x, wb_level, start.z));
    vec3 clear = wb_water_transmittance(medium, distance(scene, near) + 0.3);
    vec3 fog = wb_fog_albedo(medium, wb_level - start.y, direction);
#ifdef WATER_LOW_QUALITY
    ALBEDO = wb_to_engine(fog);
    ALPHA = 1.0 - 0.8 * clear.g;
#else
    ALBEDO = wb_to_engine(fog * (1.0 - clear));
    EMISSION = wb_to_engine(clear * wb_submerged_light(medium, SCREEN_UV, end, across, down, -direction));
    ALPHA = 1.0;
#endif
    wb_unlit = wb_from_engine(EMISSION) + 0.35 * wb_from_engine(ALBEDO);
    NORMAL = VIEW_MATRIX[1].xyz;
    SPECULAR = 0.0;
    ROUGHNESS = 1.0;
}

void light() {
    if (LIGHT_IS_DIRECTIONAL) {
        SPECULAR_LIGHT += wb_sunlight_over(wb_unlit, 1.3 * ALBEDO * LIGHT_COLOR / PI * max(dot(NORMAL, LIGHT), 0.0));
    }
}
