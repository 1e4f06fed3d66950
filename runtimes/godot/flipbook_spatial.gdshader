shader_type spatial;

// A plain material that shows a bake's maps. The bake defines a macro for each map that it has.
uniform vec4 water_color : source_color = vec4(0.02, 0.3, 0.4, 0.9);
varying vec3 world;

void vertex() {
    world = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
#ifdef WATER_DISPLACEMENT
    world += WATER_DISPLACEMENT(world.xz);
#else
#ifdef WATER_HEIGHT
    world.y += WATER_HEIGHT(world.xz);
#endif
#endif
    VERTEX = (inverse(MODEL_MATRIX) * vec4(world, 1.0)).xyz;
}

void fragment() {
    ALBEDO = water_color.rgb;
    ALPHA = water_color.a;
    ROUGHNESS = 0.06;
#ifdef WATER_NORMAL
    NORMAL = (VIEW_MATRIX * vec4(WATER_NORMAL(world.xz), 0.0)).xyz;
#endif
#ifdef WATER_CAUSTICS
    ALBEDO *= 0.6 + 0.4 * WATER_CAUSTICS(world.xz).rgb;
#endif
#ifdef WATER_FOAM
    vec4 foam = WATER_FOAM(world.xz);
    ALBEDO = mix(ALBEDO, vec3(1.0), foam.g * foam.a);
#endif
}
