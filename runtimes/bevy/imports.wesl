// What the material needs from Bevy 0.20. imports.wgsl has the same for 0.19.

import bevy_pbr::render::{
    mesh_view_bindings::{view, lights},
    mesh_view_types::DIRECTIONAL_LIGHT_FLAGS_SHADOWS_ENABLED_BIT,
    pbr_functions::{apply_pbr_lighting, main_pass_post_lighting_processing},
    pbr_types::{pbr_input_new, STANDARD_MATERIAL_FLAGS_FOG_ENABLED_BIT},
    shadows::fetch_directional_shadow,
};
@if(VIEW_TRANSMISSION_TEXTURE)
import bevy_pbr::render::mesh_view_bindings::{view_transmission_texture, view_transmission_sampler};
@if(DISTANCE_FOG)
import bevy_pbr::render::{mesh_view_bindings::fog as camera_fog, pbr_functions::apply_fog};
@if(DEPTH_PREPASS)
import bevy_pbr::prepass::utils::prepass_depth;
@if(TONEMAP_IN_SHADER)
import bevy_core_pipeline::tonemapping::approximate_inverse_tone_mapping;

// It is negative if the camera has no depth prepass, as on WebGL 2.
fn scene_depth(pixel: vec2f) -> f32 {
    @if(DEPTH_PREPASS)
    return centred(prepass_depth(vec4f(pixel, 0.0, 0.0), 0u), prepass_depth(vec4f(pixel, 0.0, 0.0), 3u));
    @else
    return -1.0;
}

// The opaque scene's linear colour at a pixel, after exposure.
fn scene_color(pixel: vec2f) -> vec3f {
    var color = vec4f(0.0);
    @if(VIEW_TRANSMISSION_TEXTURE)
    color = textureSampleLevel(view_transmission_texture, view_transmission_sampler, pixel / vec2f(textureDimensions(view_transmission_texture)), 0.0);
    @if(TONEMAP_IN_SHADER)
    color = approximate_inverse_tone_mapping(color, view.color_grading);
    return color.rgb;
}

// A colour at a world position, behind the camera's fog.
fn fogged(color: vec3f, position: vec3f) -> vec3f {
    @if(DISTANCE_FOG)
    return apply_fog(camera_fog, vec4f(color, 1.0), position, view.world_position, vec2f(0.0)).rgb;
    @else
    return color;
}
