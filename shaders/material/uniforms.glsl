// What an engine's script sets. Lengths are metres, in the space of the water's node unless it says otherwise.
uniform vec4 wb_splashes[32]; // x, z, age in seconds, strength
uniform vec4 wb_bands[16]; // as in core/bands.glsl
uniform vec4 wb_band_states[16];
uniform vec4 wb_body[9]; // sources/body.glsl names them
// For each transparent thing in the water: three rows that take a world offset from the node into a box from -1 to 1,
// and the depth of its emitter if it is a cloud of particles.
uniform vec4 wb_things[64];
uniform vec4 wb_origin; // the node's position in the world (xyz), and its scale along y (w)
uniform vec4 wb_axes; // the world's x and z of the node's x axis (xy) and z axis (zw)
uniform vec4 wb_bounds; // the surface's centre (xy) and half of its size (zw), which is 0 for an ocean
uniform vec2 wb_grid; // the mesh's finest spacing (x), and the cells from the middle of a ring to its edge (y), or 0 with no rings
uniform vec2 wb_scroll; // how far a still map has scrolled
uniform vec2 wb_ocean; // the world's y of the highest ocean in the scene (x), and 1 if there is one (y)
uniform float wb_level;
uniform float wb_depth; // how far a bounded surface reaches down
uniform float wb_time;
uniform float wb_wave_height;
uniform float wb_reach; // from the level to the highest crest
uniform int wb_splash_count;
uniform int wb_thing_count;
