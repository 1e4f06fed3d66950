// What an engine's script sets each frame.
uniform float wb_time;
uniform float wb_level;
uniform float wb_wave_height;
// Metres from the level to the highest crest.
uniform float wb_reach;
// A bounded surface's centre (xy) and x axis (zw), and half of its size (xy) with its depth (z). An ocean's size is 0.
uniform vec4 wb_placement;
uniform vec3 wb_extent;
// The metres between the mesh's finest vertices (x), and for an ocean the cells from the middle of a ring to its edge (y).
uniform vec2 wb_grid;
// Each splash's x and z, age and strength.
uniform vec4 wb_splashes[32];
uniform int wb_splash_count;
#ifdef WATER_BAND_HEIGHT
uniform vec4 wb_bands[WATER_BAND_COUNT];
uniform vec4 wb_band_states[WATER_BAND_COUNT];
#else
// Metres that a still map has scrolled.
uniform vec2 wb_scroll;
#endif
#ifdef WATER_FIELD
// One lake's or river's constants. bodies.glsl names them.
uniform vec4 wb_body[8];
#endif
