// The surface, from above and from below. Godot adds lights, shadows and fog, and the sky's light unless there is a sky map.

#include "inputs.gdshaderinc"

#if WATER_COAT == 2
render_mode skip_vertex_transform, cull_disabled, depth_draw_never, blend_mix;
#else
render_mode skip_vertex_transform, cull_disabled, depth_draw_always, blend_mix;
#endif

varying flat int wb_view;
varying vec3 wb_at_rest;
varying vec3 wb_place;
// For light(): fields of wb_Shading, a guess at the pixel with no sun, and the direction to the eye.
varying vec4 wb_facet;
varying vec4 wb_lighting;
varying vec3 wb_glow;
varying vec3 wb_sunlit;
varying vec3 wb_unlit;
varying vec3 wb_to_eye;

void vertex() {
    wb_Vertex moved = wb_vertex(VERTEX, CAMERA_POSITION_WORLD, -PROJECTION_MATRIX[3][3] * INV_VIEW_MATRIX[2].xyz);
    wb_view = wb_view_at(CAMERA_POSITION_WORLD);
    wb_at_rest = moved.at_rest;
    wb_place = moved.place;
    VERTEX = mat3(VIEW_MATRIX) * wb_place;
    NORMAL = VIEW_MATRIX[1].xyz;
    POSITION = wb_to_horizon(PROJECTION_MATRIX * vec4(VERTEX, 1.0), PROJECTION_MATRIX[3], CLIP_SPACE_FAR);
}

// The share of the way from the surface to the bed at which Godot lights the pixel. The surface keeps its own shadow where the
// bed hardly shows, where the sun glints or is too low for caustics, and where the fog would differ.
float wb_towards_bed(wb_Camera camera, wb_Shading shading, vec3 place, vec3 to_eye) {
    if (!WB_SHADES_BED || wb_caustics <= 0.0 || shading.through <= 0.0) {
        return 0.0;
    }
    float highlight = shading.lighting.y * wb_highlight(shading.facet, wb_to_sun, to_eye);
    float more_fog = wb_air(camera, place).a - wb_air(camera, shading.bed).a;
    return smoothstep(0.02, 0.12, shading.through) * step(highlight, 0.15) * smoothstep(0.1, 0.3, WATER_SUNSHINE) * (1.0 - smoothstep(0.03, 0.1, more_fog));
}

void fragment() {
    wb_Camera camera = WB_CAMERA;
    vec3 to_eye = PROJECTION_MATRIX[3][3] == 1.0 ? camera.to_world[2] : camera.to_world * VIEW;
    wb_Fragment inputs = wb_fragment(camera, SCREEN_UV, wb_at_rest, wb_place, to_eye, FRONT_FACING);
#if WATER_COAT > 0
    float to_thing = wb_thing_at_surface(camera, inputs);
    if (!wb_is_in_coat(WATER_COAT, to_thing)) {
        discard;
    }
#endif
    wb_Shading shading = wb_with_meniscus(wb_shade(camera, inputs), 1.0 - FRAGCOORD.z);
    if (shading.opacity <= 0.0) {
        discard;
    }
#if WATER_COAT == 3
    shading.opacity = wb_veil(camera, inputs, shading, to_thing);
#endif
    // Water reflects 2% head on.
    SPECULAR = 0.354 * shading.reflectance;
    ROUGHNESS = shading.roughness;
    NORMAL = mat3(VIEW_MATRIX) * shading.normal;
    // Godot's fog goes by this point too, so from below it is the surface just over the camera.
    vec3 on_ray = wb_place - to_eye * dot(wb_place - shading.bed, to_eye) * wb_towards_bed(camera, shading, wb_place, to_eye);
    LIGHT_VERTEX = mat3(VIEW_MATRIX) * (shading.air > 0.0 ? on_ray : vec3(0.0, max(wb_at_rest.y, 0.05), 0.0));
    vec3 sunlit = WB_SHADES_BED ? shading.caustics : vec3(0.0);
    vec3 emission = shading.emission + shading.caustics - max(sunlit, vec3(0.0));
    if (shading.air == 0.0) {
        // The fog up to that point is taken out again.
        vec4 fog = wb_air(camera, vec3(0.0, max(wb_at_rest.y, 0.05), 0.0));
        emission = (emission - fog.rgb) / max(fog.a, 0.5);
    }
    wb_facet = shading.facet;
    wb_lighting = shading.lighting;
    wb_glow = shading.glow;
    wb_sunlit = sunlit;
    wb_to_eye = to_eye;
    // Foam is white enough to show that a sky's light is blue.
    wb_unlit = emission + mix(vec3(0.35), vec3(0.13, 0.25, 0.45), shading.lighting.x) * shading.albedo + 0.4 * shading.reflectance * wb_fresnel(dot(shading.normal, to_eye));
    emission += shading.albedo * wb_ambient_light(shading.normal) + wb_reflected_sky(shading, to_eye);
#ifdef WB_LIGHTS_ITSELF
    ALBEDO = emission + wb_own_sunlight(wb_view, shading, to_eye);
#else
    ALBEDO = wb_to_engine(shading.albedo);
    EMISSION = WB_EMISSION(wb_view, emission);
#endif
    ALPHA = shading.opacity;
}

void light() {
    vec3 to_light = mat3(INV_VIEW_MATRIX) * LIGHT;
    float visibility = LIGHT_IS_DIRECTIONAL ? ATTENUATION : 1.0;
    vec3 total = LIGHT_COLOR / PI * wb_direct_light(ALBEDO, wb_facet, wb_lighting, wb_glow, to_light, wb_to_eye, visibility, SPECULAR_AMOUNT);
    SPECULAR_LIGHT += LIGHT_IS_DIRECTIONAL ? wb_sunlight_over(wb_view, wb_unlit, total + wb_caustics_in_sun(wb_sunlit, to_light, visibility)) : ATTENUATION * total;
}
