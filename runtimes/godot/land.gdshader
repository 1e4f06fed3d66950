// A scene's land. Its vertex colours are linear, as glTF's are, and the Compatibility renderer would take them for sRGB.

shader_type spatial;

void fragment() {
    ALBEDO = OUTPUT_IS_SRGB ? 1.055 * pow(COLOR.rgb, vec3(1.0 / 2.4)) - 0.055 : COLOR.rgb;
    ROUGHNESS = 1.0;
}
