// The part of the material that a user's own shader can include.

group_uniforms set_by_the_water_node;
#include "uniforms.gdshaderinc"
uniform vec3 wb_to_sun = vec3(0.0, 1.0, 0.0);
uniform float wb_sunshine;
uniform bool wb_sun_has_shadows;
group_uniforms;

#include "waves.gdshaderinc"
#include "bodies.gdshaderinc"
#include "caustics.gdshaderinc"
