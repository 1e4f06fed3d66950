// What an engine's script sets. Lengths are metres, in the space of the water's node unless it says otherwise.
// An offset has the world's axes, and the node at its origin.
uniform vec4 wb_bands[19]; // as in core/bands.glsl: the bake's, and then the three long ones of a strong wind
uniform vec4 wb_band_states[19]; // the length of each one's phasor is its gain in this wind
uniform vec4 wb_body[9]; // sources/body.glsl names them
uniform vec4 wb_wakes[128]; // sources/wakes.glsl names them
uniform vec4 wb_dry[256]; // extent.glsl names these two
uniform vec4 wb_outline[128];
uniform vec4 wb_lamps[12]; // lamps.glsl names them
// The offset of the eye that the mirror is drawn for, and of its plane (w). Then the middle of its picture there (xy), and its side (z).
uniform vec4 wb_mirror_view[2];
// For each transparent thing in the water: three rows that take an offset into a box from -1 to 1,
// and the depth of its emitter if it is a cloud of particles.
uniform vec4 wb_things[64];
uniform vec4 wb_origin; // the node's position in the world (xyz), and its scale along y (w)
uniform vec4 wb_axes; // the world's x and z of the node's x axis (xy) and z axis (zw)
uniform vec4 wb_bounds; // the surface's centre (xy) and half of its size (zw), which is 0 for an ocean
uniform vec4 wb_wind; // the foam's threshold, the highest waves' wavenumber and the crests' radians a second; 0 for the bake's own
uniform vec2 wb_spindrift; // the wind's direction, times the share of a full gale's spray that it blows
uniform vec2 wb_rain; // from 0 to 1, and its clock, which wraps after 600 seconds
uniform vec2 wb_grid; // the mesh's finest spacing (x), and the cells from the middle of a ring to its edge (y), or 0 with no rings
uniform vec2 wb_scroll; // how far a still map has scrolled
uniform vec2 wb_ocean; // the world's y of the highest ocean in the scene (x), and 1 if there is one (y)
uniform float wb_level;
uniform float wb_depth; // how far a bounded surface reaches down
uniform float wb_time;
uniform float wb_wave_height;
uniform float wb_reach; // from the level to the highest crest
uniform int wb_wake_rows; // how many rows of each list are in use
uniform int wb_dry_rows;
uniform int wb_outline_rows;
uniform int wb_lamp_rows;
uniform int wb_thing_count;
uniform int wb_walls; // 1 for a tank
