
// Canvas pixels for each pixel of the texture.
uniform float zoom = 1.0;
varying vec2 world;

void vertex() {
    world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}

void fragment() {
    COLOR = $map($uniform, world / zoom / $size * $name_tile, TIME)$white;
}
