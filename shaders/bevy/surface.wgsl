// The material's two stages, as in shaders/material. Bevy adds the lights, shadows, environment and fog.
// A place has the world's axes, and the camera at its origin.

struct wb_Varyings {
    @builtin(position) clip: vec4f,
    @location(0) at_rest: vec3f,
    @location(1) place: vec3f,
}

// The water under this pixel's point of the surface.
struct wb_Medium {
    color: vec3f,
    clarity: f32,
    level: f32,
}

var<private> wb_medium: wb_Medium;

@vertex
fn vertex(@location(0) position: vec3f) -> wb_Varyings {
    let rest = wb_rest_position(position, view.world_position.xz);
    let at_rest = vec3f(rest.x, water.level + select(0.0, position.y, water.is_body != 0u), rest.y) - view.world_position;
    let place = at_rest + wb_water_offset(rest.xy, rest.z);
    return wb_Varyings(wb_clip(place), at_rest, place);
}

fn wb_clip(place: vec3f) -> vec4f {
    return view.clip_from_view * vec4f((view.view_from_world * vec4f(place, 0.0)).xyz, 1.0);
}

// A place's point in the viewport, from 0 to 1.
fn wb_project(place: vec3f) -> vec2f {
    let clip = wb_clip(place);
    return 0.5 + vec2f(0.5, -0.5) * clip.xy / max(clip.w, 0.01);
}

fn wb_pixel_at(uv: vec2f) -> vec2f {
    return view.viewport.xy + clamp(uv * view.viewport.zw, vec2f(0.5), view.viewport.zw - 0.5);
}

fn wb_scene_place(uv: vec2f) -> vec3f {
    let seen = view.view_from_clip * vec4f(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, max(wb_scene_depth(wb_pixel_at(uv)), 1e-7), 1.0);
    return (view.world_from_view * vec4f(seen.xyz / seen.w, 0.0)).xyz;
}

// The share of each colour that is left after this many metres of water.
fn wb_water_transmittance(metres: f32) -> vec3f {
    var optical_depth = 2.2 * metres / wb_medium.clarity;
    if water.is_toon != 0u {
        optical_depth = select(0.25 + floor(optical_depth * 2.0) * 0.6, 50.0, optical_depth > 2.0);
    }
    let left = wb_transmittance(wb_medium.color, optical_depth);
    // The colours that are absorbed most go sooner still, so that shallow water is tinted and not grey.
    return left * left / max(max(left.r, left.g), max(left.b, 1e-6)) * (1.0 - smoothstep(2.0, 5.0, optical_depth));
}

// The brightest directional light: the way to it, and its colour on a white surface after exposure.
struct wb_Sun {
    direction: vec3f,
    light: vec3f,
}

fn wb_find_sun() -> wb_Sun {
    var sun = wb_Sun(vec3f(0.0, 1.0, 0.0), vec3f(0.0));
    for (var index = 0u; index < lights.n_directional_lights; index++) {
        let direction = lights.directional_lights[index].direction_to_light;
        let light = lights.directional_lights[index].color.rgb * view.exposure / 3.1415927 * smoothstep(-0.05, 0.02, direction.y);
        if light.g > sun.light.g {
            sun = wb_Sun(direction, light);
        }
    }
    return sun;
}

// The light that leaves the scene under water, with its caustics and less what the water above it absorbs.
fn wb_submerged_light(uv: vec2f, position: vec3f, across: vec3f, down: vec3f, sun: wb_Sun) -> vec3f {
    let depth = max(wb_medium.level - position.y, 0.0);
    let slant = wb_caustics_slant(sun.direction);
    let facing = mix(0.3, 1.0, smoothstep(-0.05, 0.35, dot(normalize(cross(down, across) + 1e-12), normalize(vec3f(slant.x, 1.0, slant.y)))));
    let direct = sun.light.g * max(sun.direction.y, 0.0);
    let contrast = water.caustics * direct / (direct + 0.25) * facing * wb_caustics_onset(depth) * exp(-0.1 * depth) * min(water.wave_height, 1.0);
    var pattern = wb_caustics_pattern(position.xz + slant * depth, min(length(across), length(down)) + 0.004 * depth);
    pattern = max(1.0 + contrast * (pattern - 1.0), vec3f(0.0));
    pattern = select(pattern, vec3f(1.0 + 0.45 * step(1.35, pattern.g)), water.is_toon != 0u);
    return wb_scene_color(wb_pixel_at(uv)) * wb_transmittance(wb_medium.color, 1.5 * depth / wb_medium.clarity) * pattern;
}

fn wb_foam_opacity(coverage: f32, position: vec2f, footprint: f32) -> f32 {
    let tiles = footprint / water.foam_pattern_size;
    var lace = wb_lace(position / water.foam_pattern_size, tiles);
    if water.is_body != 0u {
        lace = wb_body_lace(position, water.foam_pattern_size, tiles);
    }
    if water.is_toon != 0u {
        return smoothstep(0.48, 0.52, coverage + 0.25 * (lace - 0.5));
    }
    return wb_foam_lace(min(coverage, 1.0), lace, smoothstep(0.01, 0.12, tiles));
}

@fragment
fn fragment(in: wb_Varyings) -> @location(0) vec4f {
    let is_toon = water.is_toon != 0u;
    let is_orthographic = view.clip_from_view[3].w == 1.0;
    let to_eye = select(-normalize(in.place), view.world_from_view[2].xyz, is_orthographic);
    let rest = view.world_position.xz + in.at_rest.xz;
    let position = view.world_position.xz + in.place.xz;
    let footprint = wb_footprint(dpdx(in.at_rest.xz), dpdy(in.at_rest.xz));
    var uv = (in.clip.xy - view.viewport.xy) / view.viewport.zw;
    var scene = wb_scene_place(uv);
    let scene_across = dpdx(scene);
    let scene_down = dpdy(scene);
    // Only a river's mesh slopes.
    let tilt = cross(dpdx(in.at_rest), dpdy(in.at_rest));
    var sloping = vec2f(0.0);
    var own = vec4f(1.0);
    if water.is_body != 0u {
        sloping = clamp(tilt.xz / select(1.0, tilt.y, abs(tilt.y) > 1e-12), vec2f(-2.0), vec2f(2.0));
        own = wb_body_medium(position);
    }
    wb_medium = wb_Medium(water.color * own.rgb, water.clarity * own.w, view.world_position.y + in.at_rest.y);

    // The toon look leaves out the ripples.
    let surface = wb_water_surface(rest, position, select(1.0, 5.0, is_toon) * footprint);
    var splashes = vec3f(0.0);
    for (var index = 0; index < water.splash_count; index++) {
        splashes += wb_splash(position - water.splashes[index].xy, water.splashes[index].z, water.splashes[index].w, footprint);
    }
    let normal = normalize(surface.normal / surface.normal.y + vec3f(sloping - splashes.xy, 0.0).xzy);
    let thickness = distance(scene, in.place);
    let edge = 1.0 - min(thickness * mix(abs(to_eye.y), 1.0, 0.35) / (water.edge_foam_width + 1e-6), 1.0);
    let coverage = water.crest_foam * surface.foam + splashes.z + 0.9 * length(splashes.xy) + select(0.85 * edge * edge, edge, is_toon);
    let foam = wb_foam_opacity(coverage, mix(position, rest, 0.6), footprint);

    // A ray that is reflected down meets another wave, and then the sky.
    let upward = reflect(-to_eye, select(wb_visible_normal(normal, to_eye, 0.6 * surface.variance), normalize(to_eye + vec3f(0.0, 1.5, 0.0)), is_toon));
    let reflecting = normalize(to_eye + normalize(vec3f(upward.x, abs(upward.y) + 0.03, upward.z)));
    let entering = 1.0 - wb_fresnel(dot(reflecting, to_eye));

    let sun = wb_find_sun();
    var clear = wb_water_transmittance(thickness);
    var through = vec3f(0.0);
    var emission = vec3f(0.0);
    if any(clear > vec3f(0.0)) {
        let shift = 0.28 * water.refraction * min(thickness, 1.5) * length(in.place) / (2.0 + length(in.place));
        let bent_uv = uv + wb_project(in.place + shift * vec3f(normal.x, 0.0, normal.z)) - wb_project(in.place);
        let bent = wb_scene_place(bent_uv);
        // What stands in front of the water, or above it, is not seen through it.
        if dot(bent - in.place, to_eye) <= 0.0 && bent.y <= in.place.y + 0.05 {
            uv = bent_uv;
            scene = bent;
        }
        clear = wb_water_transmittance(distance(scene, in.place));
        through = clear * select(1.0, 0.45, is_toon);
        emission = wb_submerged_light(uv, view.world_position + scene, scene_across, scene_down, sun) * through * entering;
    }
    let crest = (in.place.y - in.at_rest.y) / water.reach;
    let glow = select(0.55 * water.crest_glow * (1.0 - clear.g), 0.0, is_toon || water.is_body != 0u) * wb_crest_scattering(crest, normal, to_eye, sun.direction);
    emission += sun.light * glow * wb_medium.color * vec3f(1.5, 1.7, 1.0);
    if is_toon {
        emission += sun.light * 1.5 * step(2.5, wb_sun_glint(normal, to_eye, sun.direction, 0.002));
    }
    var banks = vec4f(0.0);
    if water.is_body != 0u && water.reflects_banks != 0u && !is_toon {
        let ray = reflect(-to_eye, normalize(normal * vec3f(0.45, 1.0, 0.45)));
        banks = wb_reflected_scene(in.place, vec3f(ray.x, abs(ray.y), ray.z));
    }
    emission += banks.rgb * banks.a * (1.0 - entering);
    // Bubbles under the foam turn the water milky, and light from the floor turns shallow water turquoise.
    let body = select(0.9 + 1.2 * min(coverage, 1.0), 2.2 + 0.35 * floor(2.5 * crest + 0.5), is_toon);
    let scattered = wb_medium.color * mix(vec3f(1.0), vec3f(1.5, 3.2, 2.2), clear.g) * (1.0 - through);

    var pbr = pbr_input_new();
    let albedo = mix(min(scattered * body, vec3f(1.0)) * entering, water.foam_color, foam);
    // Sunlight spreads under the surface and through foam, so a shadow on water is faint.
    let spread = 0.3 * albedo * sun.light * max(sun.direction.y, 0.0);
    pbr.material.base_color = vec4f(albedo * mix(0.75, 1.0, foam), 1.0);
    pbr.material.emissive = vec4f(emission * (1.0 - foam) + spread, 0.0);
    // Bevy's highlight has a longer tail than water's, so smooth water is made smoother.
    let roughness = wb_roughness(surface.variance);
    pbr.material.perceptual_roughness = mix(min(roughness * (0.3 + 1.3 * roughness), 1.0), 1.0, foam);
    // Water reflects 2% head on.
    pbr.material.reflectance = vec3f(0.354 * (1.0 - foam) * (1.0 - banks.a));
    pbr.material.flags |= STANDARD_MATERIAL_FLAGS_FOG_ENABLED_BIT;
    pbr.flags = MESH_FLAGS_SHADOW_RECEIVER_BIT;
    pbr.frag_coord = in.clip;
    pbr.world_position = vec4f(view.world_position + in.place, 1.0);
    pbr.world_normal = vec3f(0.0, 1.0, 0.0);
    pbr.N = reflecting;
    pbr.V = to_eye;
    pbr.is_orthographic = is_orthographic;
    return main_pass_post_lighting_processing(pbr, apply_pbr_lighting(pbr));
}
