// What the material needs in order to become WGSL. tests/generated.rs puts the uniforms and the controls before it, and drops
// the functions here from its output: Bevy and the viewer each define them. A map is one of the numbers in their macros.

// The bits of the bake's features, then 128 for low quality and 256 for a mirror.
int wb_features() { return 0; }
// A decoded texel of a band, the lace, or the field or level of a body or a coast.
vec4 wb_read_map(int map, vec2 uv, int layer, vec4 gradients) { return vec4(0.0); }
// A flipbook's decoded value at a position in metres: an offset, a normal with its second channel up the image, a foam or a light.
vec3 wb_play_map(int map, vec2 position, float seconds, vec4 gradients) { return vec3(0.0); }
// The direction to the sun (xyz), and its `wb_sun_share` (w).
vec4 wb_sun() { return vec4(0.0); }
vec4 wb_mirror(vec2 uv, vec3 place, vec3 direction) { return vec4(0.0); }
vec3 wb_scene_place(wb_Camera camera, vec2 uv) { return vec3(0.0); }
vec2 wb_project(wb_Camera camera, vec3 place) { return vec2(0.0); }
vec3 wb_scene_light(wb_Camera camera, vec2 uv) { return vec3(0.0); }
vec4 wb_air(wb_Camera camera, vec3 place) { return vec4(0.0); }

#define WATER_IS_LOW ((wb_features() & 128) != 0)
#define WATER_HAS_MIRROR ((wb_features() & 256) != 0)
#define WATER_TO_SUN wb_sun().xyz
#define WATER_SUNSHINE wb_sun().w

#define WATER_BAND_HEIGHT(P, I, G) wb_read_map(0, P, I, G).xy
#define WATER_BAND_SLOPE(P, I, G) wb_read_map(1, P, I, G)
#define WATER_OFFSET(P, T, G) wb_play_map(2, P, T, G)
#define WATER_NORMAL(P, T, G) wb_decode_normal(wb_play_map(3, P, T, G).xy, 1.0)
#define WATER_SECOND_NORMAL(P, T, G) wb_decode_normal(wb_play_map(4, P, T, G).xy, 1.0)
#define WATER_FOAM(P, T, G) wb_play_map(5, P, T, G).x
#define WATER_CAUSTICS(P, T, G) wb_play_map(6, P, T, G)
#define WATER_LACE(P, G) wb_read_map(7, P, 0, G).x
#define WATER_FIELD(P) wb_read_map(8, P, 0, vec4(0.0))
#define WATER_LEVEL(P) wb_read_map(9, P, 0, vec4(0.0))

// Other engines get these as constants.
uniform vec4 wb_foam_settings;
uniform vec4 wb_fine_variance; // what the normal map loses in mips 1 to 4
uniform vec4 wb_coarse_variance; // and in mips 5 to 8
uniform vec2 wb_normal_size;
uniform vec2 wb_tile;
uniform float wb_query_texel;
uniform float wb_choppiness;
uniform int wb_band_count;
uniform int wb_peak_band;
uniform int wb_caustics_band;

#define WATER_VARIANCE(G) wb_mip_variance(G, wb_normal_size, wb_fine_variance, wb_coarse_variance)
#define WATER_FOAM_SETTINGS wb_foam_settings
#define WATER_TILE wb_tile
#define WATER_QUERY_TEXEL wb_query_texel
#define WATER_CHOPPINESS wb_choppiness
#define WATER_BAND_COUNT wb_band_count
#define WATER_FOAMING_BANDS wb_band_count
#define WATER_PEAK_BAND wb_peak_band
#define WATER_CAUSTICS_BAND wb_caustics_band
