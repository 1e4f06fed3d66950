// The view from under the water: one quad over the screen, drawn before the surface.

render_mode skip_vertex_transform, cull_disabled, depth_test_disabled, depth_draw_never, fog_disabled;

#include "inputs.gdshaderinc"

varying flat int wb_view;
// The world's y of the surface above the camera.
varying flat float wb_surface_height;
// For light(): the caustics that the sun adds, and a guess at the pixel with no sun.
varying vec3 wb_sunlit;
varying vec3 wb_unlit;

void vertex() {
    float radius = length(wb_unproject(vec2(1.0), 1.0, INV_PROJECTION_MATRIX));
    wb_view = wb_view_at(CAMERA_POSITION_WORLD);
    wb_surface_height = wb_water_height(CAMERA_POSITION_WORLD.xz);
    POSITION = wb_quad_corner(VERTEX.xy, CAMERA_POSITION_WORLD, wb_surface_height, radius, 0.5);
    VERTEX = vec3(0.0, 0.0, -radius);
}

void fragment() {
    wb_Camera camera = WB_CAMERA;
    wb_Fragment inputs = wb_quad_fragment(camera, SCREEN_UV, camera.to_world * wb_unproject(SCREEN_UV, 1.0, INV_PROJECTION_MATRIX));
    if (wb_is_painted_over(camera, inputs, wb_surface_height) || !wb_is_submerged(camera, inputs, wb_surface_height)) {
        discard;
    }
#if WATER_COAT == 3
    float to_thing = wb_thing_in_fog(camera, inputs, wb_surface_height);
    if (!wb_is_in_coat(WB_VEIL, to_thing)) {
        discard;
    }
#endif
    wb_Shading shading = wb_through_fog(camera, inputs);
#if WATER_COAT == 3
    shading.opacity = wb_veil(camera, inputs, shading, to_thing);
#endif
    vec3 sunlit = WB_SHADES_BED ? shading.caustics : vec3(0.0);
    vec3 emission = shading.emission + shading.caustics - max(sunlit, vec3(0.0));
    wb_sunlit = sunlit;
    wb_unlit = emission + 0.35 * shading.albedo;
    LIGHT_VERTEX = mat3(VIEW_MATRIX) * inputs.scene;
    emission += shading.albedo * wb_ambient_light(shading.normal);
#ifdef WB_LIGHTS_ITSELF
    ALBEDO = emission + wb_own_sunlight(wb_view, shading, shading.normal);
#else
    ALBEDO = wb_to_engine(shading.albedo);
    EMISSION = WB_EMISSION(wb_view, emission);
#endif
    ALPHA = shading.opacity;
    NORMAL = VIEW_MATRIX[1].xyz;
    SPECULAR = 0.0;
    ROUGHNESS = 1.0;
}

void light() {
    if (LIGHT_IS_DIRECTIONAL) {
        wb_Shading fog = wb_matte(ALBEDO, vec3(0.0), 1.0);
        vec3 to_light = mat3(INV_VIEW_MATRIX) * LIGHT;
        vec3 total = LIGHT_COLOR / PI * wb_direct_light(fog.albedo, fog.facet, fog.lighting, fog.glow, to_light, fog.normal, 1.0, 0.0);
        SPECULAR_LIGHT += wb_sunlight_over(wb_view, wb_unlit, total + wb_caustics_in_sun(wb_sunlit, to_light, ATTENUATION));
    }
}
