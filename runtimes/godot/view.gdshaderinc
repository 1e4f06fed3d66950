// What a camera does to the picture that the water reads, so that the water can undo it. views.gd fills in the rows.

group_uniforms set_by_the_water_node;
uniform vec4 wb_views[64];
uniform int wb_view_count;
group_uniforms;

// Its position, and the factor on emission.
#define WB_EYE wb_views[view]
// The fog's colour and density. Its start, end and curve if it goes by depth, and its sun scatter.
#define WB_FOG wb_views[view + 1]
#define WB_FOG_RANGE wb_views[view + 2]
// The height fog's height and density, and the volumetric fog's density and length.
#define WB_FOG_LAYERS wb_views[view + 3]
// The volumetric fog's albedo and anisotropy. Its emission, and the tone mapper's exposure.
#define WB_VOLUME wb_views[view + 4]
#define WB_VOLUME_GLOW wb_views[view + 5]
// The tone curve's numerator and the mapper's number, and its denominator and AgX's contrast.
#define WB_CURVE_ABOVE wb_views[view + 6]
#define WB_CURVE_BELOW wb_views[view + 7]

// The first row of the camera that is nearest a position.
int wb_view_at(vec3 position) {
    int nearest = 0;
    for (int view = 8; view < 8 * wb_view_count; view += 8) {
        nearest = distance(WB_EYE.xyz, position) < distance(wb_views[nearest].xyz, position) ? view : nearest;
    }
    return nearest;
}

// The light that the fog adds (rgb) and the share that it lets through (a), up to a place at this world y and view depth.
// Volumetric fog is taken as even, and as lit by the sun alone.
vec4 wb_fog_before(int view, vec3 place, float height, float depth) {
    float metres = length(place);
    float amount = WB_FOG_RANGE.z > 0.0 ? WB_FOG.w * pow(smoothstep(WB_FOG_RANGE.x, WB_FOG_RANGE.y, metres), WB_FOG_RANGE.z) : 1.0 - exp(-metres * WB_FOG.w);
    amount = max(amount, 1.0 - exp(min((height - WB_FOG_LAYERS.x) * WB_FOG_LAYERS.y, 0.0)));
    float cosine = dot(place, wb_to_sun) / max(metres, 1e-6);
    vec3 sun = PI * wb_sun_energy * wb_sun_color;
    vec3 veil = WB_FOG.rgb + WB_FOG_RANGE.w * pow(max(cosine, 0.0), 8.0) * sun;
    // Henyey and Greenstein's phase function.
    float lean = WB_VOLUME.w;
    float phase = (1.0 - lean * lean) / (4.0 * PI * pow(1.0 + lean * lean - 2.0 * lean * cosine, 1.5));
    float clear = exp(-WB_FOG_LAYERS.z * min(depth, WB_FOG_LAYERS.w));
    return vec4(clear * amount * veil + (1.0 - clear) * (WB_VOLUME.rgb * phase * sun + WB_VOLUME_GLOW.rgb), clear * (1.0 - amount));
}

// The Compatibility renderer takes colours as sRGB, and its picture is tone-mapped. The others keep linear light.
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
vec3 wb_from_engine(vec3 value) {
    return mix(value / 12.92, pow((max(value, vec3(0.0)) + 0.055) / 1.055, vec3(2.4)), step(0.04045, value));
}

vec3 wb_to_engine(vec3 value) {
    return mix(12.92 * value, 1.055 * pow(max(value, vec3(0.0)), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, value));
}

// ACES and AgX apply their curve between two matrices.
const mat3 WB_ACES_IN = mat3(vec3(1.074942, 0.1368, 0.05112), vec3(0.638244, 1.635012, 0.240894), vec3(0.086814, 0.028188, 1.507986));
const mat3 WB_ACES_OUT = mat3(vec3(1.60475, -0.10208, -0.00327), vec3(-0.53108, 1.10813, -0.07276), vec3(-0.07367, -0.00605, 1.07602));
const mat3 WB_AGX_IN = mat3(vec3(0.544815, 0.140417, 0.08881), vec3(0.373787, 0.754138, 0.178872), vec3(0.081398, 0.105445, 0.732318));
const mat3 WB_AGX_OUT = mat3(vec3(1.964887, -0.299313, -0.164353), vec3(-0.855988, 1.326398, -0.238184), vec3(-0.108899, -0.027085, 1.402537));
const float WB_GREY = 0.18;

vec3 wb_to_picture(int view, vec3 light) {
    vec3 x = max(light, vec3(0.0)) * WB_VOLUME_GLOW.w;
    vec4 above = WB_CURVE_ABOVE;
    vec4 below = WB_CURVE_BELOW;
    if (above.w == 0.0) {
        return wb_to_engine(x);
    }
    x = above.w == 3.0 ? WB_ACES_IN * x : (above.w == 4.0 ? WB_AGX_IN * x - WB_GREY : x);
    vec3 y = (x * (above.x * x + above.y) + above.z) / (x * (below.x * x + below.y) + below.z);
    if (above.w == 4.0) {
        vec3 toe = pow(max(x / WB_GREY + 1.0, vec3(1e-6)), vec3(below.w));
        y = WB_AGX_OUT * min(mix(toe / (toe + 1.0 / WB_GREY - 1.0), y + WB_GREY, step(0.0, x)), vec3(1.0));
    }
    return wb_to_engine(above.w == 3.0 ? WB_ACES_OUT * y : y);
}

vec3 wb_from_picture(int view, vec3 stored) {
    vec3 y = wb_from_engine(stored);
    vec4 above = WB_CURVE_ABOVE;
    vec4 below = WB_CURVE_BELOW;
    if (above.w == 0.0) {
        return y / WB_VOLUME_GLOW.w;
    }
    y = clamp(above.w == 3.0 ? inverse(WB_ACES_OUT) * y : (above.w == 4.0 ? inverse(WB_AGX_OUT) * y : y), 1e-6, 0.999);
    vec3 rise = above.w == 4.0 ? max(y - WB_GREY, vec3(0.0)) : y;
    // The root of a quadratic, in the form that holds when its square term vanishes.
    vec3 b = above.y - rise * below.y;
    vec3 c = above.z - rise * below.z;
    vec3 x = -2.0 * c / max(b + sqrt(max(b * b - 4.0 * (above.x - rise * below.x) * c, vec3(0.0))), vec3(1e-4));
    if (above.w == 4.0) {
        x = inverse(WB_AGX_IN) * mix(WB_GREY * pow(y * (1.0 / WB_GREY - 1.0) / (1.0 - y), vec3(1.0 / below.w)), x + WB_GREY, step(WB_GREY, y));
    }
    return max(above.w == 3.0 ? inverse(WB_ACES_IN) * x : x, vec3(0.0)) / WB_VOLUME_GLOW.w;
}

// This renderer adds a light that has shadows in a pass of its own, after tone mapping and the conversion to sRGB, which makes
// it too bright. Returns the light that gives the right sum there, over a pixel that is about `unlit` without it.
vec3 wb_sunlight_over(int view, vec3 unlit, vec3 light) {
    return wb_sun_has_shadows ? wb_from_picture(view, wb_to_picture(view, unlit + light) - wb_to_picture(view, unlit)) : light;
}

// It looks shadows up by the mesh's vertices, so it cannot tell the one on the bed.
#define WB_SHADES_BED false
#define WB_EMISSION(view, light) wb_to_engine(light)
#define WB_CLIP_DEPTH(depth) (2.0 * depth - 1.0)
#else
#define wb_from_engine(value) (value)
#define wb_to_engine(value) (value)
#define wb_from_picture(view, stored) (stored)
#define wb_sunlight_over(view, unlit, light) (light)
#define WB_SHADES_BED wb_sun_has_shadows
// The screen's light has had the exposure already.
#define WB_EMISSION(view, light) ((light) / max(wb_views[view].w, 1e-12))
#define WB_CLIP_DEPTH(depth) depth
#endif
