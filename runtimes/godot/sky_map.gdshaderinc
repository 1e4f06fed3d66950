// The sky map holds three paraboloid pictures of the upper half of the sky. Each is its centre (xy) and its size (zw).
const vec4 WB_SHARP_SKY = vec4(1.0 / 3.0, 0.5, 2.0 / 3.0, 1.0);
const vec4 WB_BLURRED_SKY = vec4(5.0 / 6.0, 0.25, 1.0 / 3.0, 0.5);
const vec4 WB_AMBIENT = vec4(5.0 / 6.0, 0.75, 1.0 / 3.0, 0.5);
// The horizon's radius as a share of that size, which leaves a margin for filtering.
const float WB_HORIZON = 0.49;
// The roughness of the sharp reflection and of the blurred one.
const vec2 WB_SKY_ROUGHNESS = vec2(0.06, 0.2);
