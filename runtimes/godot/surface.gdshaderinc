// The surface, from above and from below. Godot adds the sky's reflection, ambient light, shadows and fog.

render_mode skip_vertex_transform, cull_disabled, depth_draw_always, blend_mix;

#include "inputs.gdshaderinc"

varying vec3 wb_at_rest;
varying vec3 wb_place;
// For light(): fields of wb_Shading, and a guess at the pixel with no sun.
varying vec4 wb_facet;
varying vec4 wb_lighting;
varying vec3 wb_glow;
varying vec3 wb_unlit;

void vertex() {
    wb_Vertex moved = wb_vertex(VERTEX, CAMERA_POSITION_WORLD);
    wb_at_rest = moved.at_rest;
    wb_place = moved.place;
    VERTEX = mat3(VIEW_MATRIX) * wb_place;
    NORMAL = VIEW_MATRIX[1].xyz;
    // Water beyond the far plane is pulled in along its ray, so that it reaches the horizon.
    vec4 far = INV_PROJECTION_MATRIX * vec4(0.0, 0.0, CLIP_SPACE_FAR, 1.0);
    if (PROJECTION_MATRIX[3][3] == 0.0) {
        VERTEX /= max(VERTEX.z * far.w / (0.95 * far.z), 1.0);
    }
}

void fragment() {
    wb_Camera camera = WB_CAMERA;
    wb_Shading shading = wb_shade(camera, wb_fragment(camera, SCREEN_UV, wb_at_rest, wb_place, mat3(INV_VIEW_MATRIX) * VIEW, FRONT_FACING));
    // Water reflects 2% head on.
    SPECULAR = 0.354 * shading.reflectance;
    ROUGHNESS = shading.roughness;
    NORMAL = mat3(VIEW_MATRIX) * shading.normal;
    wb_facet = shading.facet;
    wb_lighting = shading.lighting;
    wb_glow = shading.glow;
    wb_unlit = shading.emission + 0.35 * shading.albedo + 0.4 * shading.reflectance * wb_fresnel(dot(NORMAL, VIEW));
    // The meniscus: a dark lip where the near plane cuts the surface.
    float lip = smoothstep(0.0, 3.0, (1.0 - FRAGCOORD.z) / max(fwidth(FRAGCOORD.z), 1e-6));
    ALBEDO = wb_to_engine(shading.albedo * mix(0.4, 1.0, lip));
    EMISSION = wb_to_engine(shading.emission * lip);
    ALPHA = shading.opacity;
#if WATER_HAS_BODY
    if (wb_is_cut_out(camera.position.xz + wb_at_rest.xz)) {
        discard;
    }
#endif
}

void light() {
    vec3 to_light = mat3(INV_VIEW_MATRIX) * LIGHT;
    float visibility = LIGHT_IS_DIRECTIONAL ? ATTENUATION : 1.0;
    vec3 total = LIGHT_COLOR / PI * wb_direct_light(ALBEDO, wb_facet, wb_lighting, wb_glow, to_light, mat3(INV_VIEW_MATRIX) * VIEW, visibility, SPECULAR_AMOUNT);
    SPECULAR_LIGHT += LIGHT_IS_DIRECTIONAL ? wb_sunlight_over(wb_unlit, total) : ATTENUATION * total;
}
