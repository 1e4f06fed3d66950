// The part of the material that a user's own shader can include.

group_uniforms set_by_the_water_node;
#include "uniforms.gdshaderinc"
uniform vec3 wb_to_sun = vec3(0.0, 1.0, 0.0);
uniform vec3 wb_sun_color;
uniform float wb_sun_energy;
uniform float wb_sun_specular;
uniform bool wb_sun_has_shadows;
uniform float wb_far_plane;
group_uniforms;

#define WATER_FAR_PLANE wb_far_plane
#define WATER_TO_SUN wb_to_sun
#define WATER_SUNSHINE wb_sun_share(wb_sun_energy, wb_to_sun)
#include "sources.gdshaderinc"
