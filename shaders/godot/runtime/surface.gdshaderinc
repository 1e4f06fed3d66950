// The surface, from above and from below. Godot adds the sky's reflection, ambient light, shadows and fog.

render_mode skip_vertex_transform, cull_disabled, depth_draw_always, blend_mix;

#include "medium.gdshaderinc"
#include "shading.gdshaderinc"

group_uniforms set_by_the_water_node;
// The metres between the mesh's finest vertices (x), and for an ocean the cells from the middle of a ring to its edge (y).
uniform vec2 wb_grid;
// Each splash's x and z, age and strength.
uniform vec4 wb_splashes[32];
uniform int wb_splash_count;
group_uniforms;

// The rest position (xy) and the displaced position (zw), both relative to the camera.
varying vec4 wb_places;
varying float wb_height;
// For light(): the normal in the world, with the slope variance.
varying vec4 wb_facet;
// The foam's opacity, the share of the sun that shines through crests, and the light that is left in a shadow.
varying vec3 wb_lighting;
// A guess at the pixel with no sun.
varying vec3 wb_unlit;

// An ocean is nested square rings, each with cells twice as large. A vertex holds its cell (xz) and its ring (y).
// Rings snap to their own cells, so nothing swims, and morph into the next ring, so nothing cracks.
// Strugar, "Continuous Distance-Dependent Level of Detail for Rendering Heightmaps", 2009.
// Returns the rest position (xy) and the spacing there (z).
vec3 wb_ocean_vertex(vec3 vertex, vec2 camera) {
    float cell = wb_grid.x * float(1 << int(vertex.y + 0.5));
    vec2 cells = floor(camera / cell) + vertex.xz;
    vec2 away = abs(cells - camera / cell);
    float morph = smoothstep(0.62 * wb_grid.y, wb_grid.y - 1.5, max(away.x, away.y));
    return vec3((cells - morph * mod(cells, 2.0)) * cell, (1.0 + morph) * cell);
}

void vertex() {
    vec3 rest = vec3((MODEL_MATRIX * vec4(VERTEX, 1.0)).xz, wb_grid.x);
    if (wb_extent.x == 0.0) {
        rest = wb_ocean_vertex(VERTEX, CAMERA_POSITION_WORLD.xz);
    }
    vec3 offset = wb_water_offset(rest.xy, rest.z);
    vec3 from_camera = vec3(rest.x, wb_level, rest.y) - CAMERA_POSITION_WORLD;
    wb_places = vec4(from_camera.xz, from_camera.xz + offset.xz);
    wb_height = offset.y;
    VERTEX = mat3(VIEW_MATRIX) * (from_camera + offset);
    NORMAL = VIEW_MATRIX[1].xyz;
    // Water beyond the far plane is pulled in along its ray, so that it reaches the horizon.
    vec4 far = INV_PROJECTION_MATRIX * vec4(0.0, 0.0, CLIP_SPACE_FAR, 1.0);
    if (PROJECTION_MATRIX[3][3] == 0.0) {
        VERTEX /= max(VERTEX.z * far.w / (0.95 * far.z), 1.0);
    }
}

float wb_foam_opacity(float coverage, vec2 rest, float footprint) {
    float tiles = footprint / foam_pattern_size;
    float lace = textureGrad(wb_lace, rest / foam_pattern_size, vec2(tiles, 0.0), vec2(0.0, tiles)).r;
    if (look == 1) {
        return smoothstep(0.48, 0.52, coverage + 0.25 * (lace - 0.5));
    }
    return wb_foam_lace(min(coverage, 1.0), lace, smoothstep(0.01, 0.12, tiles));
}

void fragment() {
    mat3 to_world = mat3(INV_VIEW_MATRIX);
    vec2 rest = CAMERA_POSITION_WORLD.xz + wb_places.xy;
    vec2 position = CAMERA_POSITION_WORLD.xz + wb_places.zw;
    vec3 to_eye = to_world * VIEW;
    vec2 across = dFdx(wb_places.xy);
    vec2 down = dFdy(wb_places.xy);
    float footprint = wb_footprint(across, down);
    // The toon look leaves out the ripples.
    float detail = look == 1 ? 5.0 : 1.0;
    wb_Surface surface = wb_water_surface(rest, position, detail * across, detail * down);
    vec3 splashes = vec3(0.0);
    for (int index = 0; index < wb_splash_count; index++) {
        splashes += wb_splash(position - wb_splashes[index].xy, wb_splashes[index].z, wb_splashes[index].w, footprint);
    }
    vec3 normal = normalize(surface.normal / surface.normal.y - vec3(splashes.x, 0.0, splashes.y));
    // A crest that folds over shows its back from above too, but only a camera among the waves can be under them.
    bool is_below = !FRONT_FACING && CAMERA_POSITION_WORLD.y < wb_level + wb_height + 0.3 * wb_reach + 0.1;

    vec3 scene = wb_scene_at(SCREEN_UV, INV_PROJECTION_MATRIX);
    float thickness = distance(scene, VERTEX);
    vec3 scene_across = to_world * dFdx(scene);
    vec3 scene_down = to_world * dFdy(scene);
    float edge = 1.0 - min(thickness * mix(abs(to_eye.y), 1.0, 0.35) / (edge_foam_width + 1e-6), 1.0);
    float coverage = crest_foam * surface.foam + splashes.z + 0.9 * length(splashes.xy) + (look == 1 ? edge : 0.85 * edge * edge);
    float foam = coverage > 0.0 ? wb_foam_opacity(coverage, mix(position, rest, 0.6), footprint) : 0.0;
    // How far the waves shift what is behind them, on the screen.
    vec2 bend = refraction * min(thickness, 1.5) * (mat3(VIEW_MATRIX) * vec3(normal.x, 0.0, normal.z)).xy;
    bend *= 0.14 * vec2(PROJECTION_MATRIX[0][0], PROJECTION_MATRIX[1][1]) / (2.0 - VERTEX.z);

    wb_Camera camera = wb_Camera(VIEW_MATRIX, INV_VIEW_MATRIX, PROJECTION_MATRIX, INV_PROJECTION_MATRIX);
    wb_Pixel pixel = wb_Pixel(SCREEN_UV, bend, VERTEX, scene, scene_across, scene_down, normal, to_eye, wb_height, surface.variance, coverage, foam);
    wb_Shading shading;
    if (is_below) {
        shading = wb_from_below(pixel, camera);
        SPECULAR = 0.0;
        ROUGHNESS = 1.0;
        wb_facet = vec4(shading.normal, surface.variance);
        wb_lighting = vec3(1.0, 0.0, 1.0);
    } else {
        shading = wb_from_above(pixel, camera);
        // Water reflects 2% head on.
        SPECULAR = 0.354 * (1.0 - foam);
        ROUGHNESS = mix(0.04 + 0.3 * sqrt(surface.variance), 1.0, foam);
        wb_facet = vec4(normal, surface.variance);
        // Light spreads under the surface, so a shadow on deep water is faint.
        wb_lighting = vec3(foam, look == 1 ? 0.0 : 1.0 - shading.clearness, 0.45 * (1.0 - foam));
    }
    NORMAL = mat3(VIEW_MATRIX) * shading.normal;
    // The meniscus: a dark lip where the near plane cuts the surface.
    float lip = smoothstep(0.0, 3.0, (1.0 - FRAGCOORD.z) / max(fwidth(FRAGCOORD.z), 1e-6));
    wb_unlit = shading.emission + 0.35 * shading.albedo + (is_below ? 0.0 : 0.4 * wb_fresnel(dot(NORMAL, VIEW)));
    ALBEDO = wb_to_engine(shading.albedo * mix(0.4, 1.0, lip));
    EMISSION = wb_to_engine(shading.emission * lip);
    ALPHA = shading.opacity;
}

void light() {
    mat3 to_world = mat3(INV_VIEW_MATRIX);
    vec3 to_light = to_world * LIGHT;
    vec3 to_eye = to_world * VIEW;
    vec3 normal = wb_facet.xyz;
    vec3 light = LIGHT_COLOR / PI * smoothstep(-0.05, 0.02, to_light.y);
    float foam = wb_lighting.x;
    float shade = LIGHT_IS_DIRECTIONAL ? mix(wb_lighting.z, 1.0, ATTENUATION) : ATTENUATION;
    vec3 diffuse = ALBEDO * shade * max(look == 1 ? to_light.y : dot(normal, to_light), 0.0) * mix(0.7, 1.3, foam);
    float highlight = wb_sun_glint(normal, to_eye, to_light, look == 1 ? 0.002 : 0.8 * wb_facet.w + 0.0002);
    highlight = look == 1 ? 1.5 * step(2.5, highlight) : 0.45 * highlight;
    vec3 through = 0.55 * crest_glow * wb_lighting.y * wb_from_engine(color) * vec3(1.5, 1.7, 1.0);
    through *= wb_crest_scattering(wb_height / wb_reach, normal, to_eye, to_light);
    vec3 total = light * (diffuse + ATTENUATION * (1.0 - foam) * (glint * SPECULAR_AMOUNT * highlight + through));
    SPECULAR_LIGHT += LIGHT_IS_DIRECTIONAL ? wb_sunlight_over(wb_unlit, total) : total;
}
