shader_type canvas_item;

// Shows one map in 2D. The bake defines WATER_PICTURE, which takes a position in the texture's pixels.
// Canvas pixels for each pixel of the texture.
uniform float zoom = 1.0;
varying vec2 world;

void vertex() {
    world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}

void fragment() {
#ifdef WATER_PICTURE
    COLOR = WATER_PICTURE(world / zoom);
#endif
}
