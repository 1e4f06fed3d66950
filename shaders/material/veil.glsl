// Transparent things in the water. An engine's picture of the scene leaves them out, so where one may show the water is drawn twice:
// before it as an undercoat with no depth, and after it as a veil that is as opaque as the water between it and the eye.

// The coats: the rest of the surface, the undercoat and the veil.
#define WB_REST 1
#define WB_UNDERCOAT 2
#define WB_VEIL 3
#define WB_NOTHING 1e9

// The metres from a place to the nearest thing on its ray, between `start` and `finish`.
float wb_to_thing(vec3 camera, vec3 place, vec3 ray, float start, float finish) {
    vec4 source = vec4(camera - wb_origin.xyz + place, 1.0);
    float nearest = WB_NOTHING;
    for (int row = 0; row < 4 * wb_thing_count; row += 4) {
        vec3 at = vec3(dot(wb_things[row], source), dot(wb_things[row + 1], source), dot(wb_things[row + 2], source));
        vec3 rate = vec3(dot(wb_things[row].xyz, ray), dot(wb_things[row + 1].xyz, ray), dot(wb_things[row + 2].xyz, ray)) + 1e-9;
        vec3 entries = -at / rate - 1.0 / abs(rate);
        vec3 exits = entries + 2.0 / abs(rate);
        float entry = max(max(entries.x, entries.y), max(entries.z, start - 1.0));
        float leaving = min(min(exits.x, exits.y), min(exits.z, finish));
        if (leaving > max(entry, start)) {
            float depth = wb_things[row + 3].x;
            float among = start < 0.0 ? 0.5 * (entry + leaving) : depth / max(abs(ray.y), 0.1);
            nearest = min(nearest, depth > 0.0 ? among : entry);
        }
    }
    return nearest;
}

// The part of a thing's metres from a place that leads through water.
float wb_wet_part(wb_Camera camera, vec3 place, vec3 ray, float metres) {
    vec3 source = camera.position - wb_origin.xyz + place;
    return metres > 0.0 && metres < WB_NOTHING ? metres * wb_wet_share(source, source + metres * ray, WB_NOTHING) : metres;
}

// The metres of water before the nearest thing at a pixel of the surface.
float wb_thing_at_surface(wb_Camera camera, wb_Fragment inputs) {
    float to_lens = inputs.is_front ? 0.0 : length(inputs.place);
    float metres = to_lens + wb_to_thing(camera.position, inputs.place, -inputs.to_eye, -to_lens, inputs.is_front ? distance(inputs.scene, inputs.place) : 0.0);
    return wb_wet_part(camera, inputs.place + to_lens * inputs.to_eye, -inputs.to_eye, metres);
}

// The same for the quad. Where its ray meets the surface, whose world y is `height`, that has a veil of its own.
float wb_thing_in_fog(wb_Camera camera, wb_Fragment inputs, float height) {
    float metres = wb_to_thing(camera.position, inputs.place, -inputs.to_eye, -0.001, distance(inputs.scene, inputs.place));
    return WATER_IS_LOW || camera.position.y + inputs.scene.y > height ? WB_NOTHING : wb_wet_part(camera, inputs.place, -inputs.to_eye, metres);
}

// Whether a coat covers a pixel with a thing this many metres in. A blended surface needs no undercoat.
bool wb_is_in_coat(int coat, float metres) {
    return (metres < WB_NOTHING) != (coat == WB_REST) && !(WATER_IS_LOW && coat == WB_UNDERCOAT);
}

// The veil's opacity over a thing that is seen through this many metres of water.
float wb_veil(wb_Camera camera, wb_Fragment inputs, wb_Shading shading, float metres) {
    float entering = shading.air > 0.0 ? shading.reflectance * (1.0 - wb_fresnel(dot(shading.normal, inputs.to_eye))) : 1.0;
    vec3 clear = wb_water_transmittance(wb_medium_under(camera.position + inputs.at_rest), max(metres, 0.0));
    return WATER_IS_LOW ? shading.opacity : (metres > 0.0 ? 1.0 - entering * mix(clear.r, clear.g, 0.5) : 0.0);
}

// The rest is for an engine that draws those things into a layer instead. `layer` is its premultiplied colour, and `thing` its place.

// The quad's veil.
float wb_veil_over_layer(wb_Camera camera, wb_Fragment inputs, wb_Shading shading, vec4 layer, vec3 thing) {
    float metres = distance(thing, inputs.place);
    bool is_in_sight = metres < distance(inputs.scene, inputs.place) && camera.position.y + thing.y < wb_water_height(camera.position.xz + thing.xz);
    return is_in_sight ? smoothstep(0.0, 0.1, layer.a) * wb_veil(camera, inputs, shading, wb_wet_part(camera, inputs.place, -inputs.to_eye, metres)) : 0.0;
}

// Puts the layer between the surface and the bed.
wb_Shading wb_with_transparent(wb_Shading shading, wb_Camera camera, wb_Fragment inputs, vec4 layer, vec3 thing) {
    float metres = dot(inputs.place - thing, inputs.to_eye);
    if (shading.air == 0.0 || metres < 0.0 || metres > distance(inputs.scene, inputs.place)) {
        return shading;
    }
    wb_Medium medium = wb_medium_under(camera.position + inputs.at_rest);
    vec3 clear = wb_water_transmittance(medium, wb_wet_metres(camera, medium, inputs.place, thing)) * shading.reflectance;
    float left = 1.0 - min(layer.a, 1.0);
    shading.emission = left * shading.emission + layer.rgb * clear * (1.0 - wb_fresnel(dot(shading.normal, inputs.to_eye)));
    shading.caustics *= left;
    shading.albedo *= 1.0 - (1.0 - left) * clear;
    return shading;
}
