// Frees the GLSL names for the including shader's own use.
#undef vec2
#undef vec3
#undef vec4
#undef ivec2
#undef mix
#undef fract
#undef atan
#undef dFdx
#undef dFdy
