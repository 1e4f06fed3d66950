// What the material needs from Bevy 0.19. imports.wesl has the same for 0.20.

#import bevy_pbr::{
    mesh_view_bindings::{view, lights, view_transmission_texture, view_transmission_sampler},
    mesh_view_types::DIRECTIONAL_LIGHT_FLAGS_SHADOWS_ENABLED_BIT,
    pbr_functions::{apply_pbr_lighting, main_pass_post_lighting_processing},
    pbr_types::{pbr_input_new, STANDARD_MATERIAL_FLAGS_FOG_ENABLED_BIT},
    shadows::fetch_directional_shadow,
}
#ifdef DISTANCE_FOG
#import bevy_pbr::{mesh_view_bindings::fog as camera_fog, pbr_functions::apply_fog}
#endif
#ifdef DEPTH_PREPASS
#import bevy_pbr::prepass_utils::prepass_depth
#endif
#ifdef TONEMAP_IN_SHADER
#import bevy_core_pipeline::tonemapping::approximate_inverse_tone_mapping
#endif

// It is negative if the camera has no depth prepass, as on WebGL 2.
fn scene_depth(pixel: vec2f) -> f32 {
#ifdef DEPTH_PREPASS
    return centred(prepass_depth(vec4f(pixel, 0.0, 0.0), 0u), prepass_depth(vec4f(pixel, 0.0, 0.0), 3u));
#else
    return -1.0;
#endif
}

// The opaque scene's linear colour at a pixel, after exposure.
fn scene_color(pixel: vec2f) -> vec3f {
    let color = textureSampleLevel(view_transmission_texture, view_transmission_sampler, pixel / vec2f(textureDimensions(view_transmission_texture)), 0.0);
#ifdef TONEMAP_IN_SHADER
    return approximate_inverse_tone_mapping(color, view.color_grading).rgb;
#else
    return color.rgb;
#endif
}

// A colour at a world position, behind the camera's fog.
fn fogged(color: vec3f, position: vec3f) -> vec3f {
#ifdef DISTANCE_FOG
    return apply_fog(camera_fog, vec4f(color, 1.0), position, view.world_position, vec2f(0.0)).rgb;
#else
    return color;
#endif
}
