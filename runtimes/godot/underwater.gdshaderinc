// The view from under the water: one quad over the screen, drawn before the surface.

render_mode skip_vertex_transform, cull_disabled, depth_test_disabled, depth_draw_never, shadows_disabled, fog_disabled;

#include "inputs.gdshaderinc"

// The world's y of the surface above the camera.
varying flat float wb_surface_height;
// A guess at the pixel with no sun.
varying vec3 wb_unlit;

void vertex() {
    float radius = length(wb_unproject(vec2(1.0), 1.0, INV_PROJECTION_MATRIX));
    wb_surface_height = wb_water_height(CAMERA_POSITION_WORLD.xz);
    POSITION = wb_may_be_submerged(CAMERA_POSITION_WORLD, wb_surface_height, radius) ? vec4(VERTEX.xy, 0.5, 1.0) : vec4(0.0, 0.0, 0.5, 1.0);
    VERTEX = vec3(0.0, 0.0, -radius);
}

void fragment() {
    wb_Camera camera = WB_CAMERA;
    vec3 near = mat3(INV_VIEW_MATRIX) * wb_unproject(SCREEN_UV, 1.0, INV_PROJECTION_MATRIX);
    wb_Fragment inputs = wb_fragment(camera, SCREEN_UV, near, near, normalize(near - wb_scene_place(camera, SCREEN_UV)), true);
    if (!wb_is_submerged(camera, inputs, wb_surface_height)) {
        discard;
    }
    wb_Shading shading = wb_through_fog(camera, inputs);
    ALBEDO = wb_to_engine(shading.albedo);
    EMISSION = wb_to_engine(shading.emission);
    ALPHA = shading.opacity;
    wb_unlit = shading.emission + 0.35 * shading.albedo;
    NORMAL = VIEW_MATRIX[1].xyz;
    SPECULAR = 0.0;
    ROUGHNESS = 1.0;
}

void light() {
    if (LIGHT_IS_DIRECTIONAL) {
        wb_Shading fog = wb_matte(ALBEDO, vec3(0.0), 1.0);
        vec3 to_light = mat3(INV_VIEW_MATRIX) * LIGHT;
        SPECULAR_LIGHT += wb_sunlight_over(wb_unlit, LIGHT_COLOR / PI * wb_direct_light(fog.albedo, fog.facet, fog.lighting, fog.glow, to_light, fog.normal, 1.0, 0.0));
    }
}
