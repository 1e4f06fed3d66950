// Rain: one small ring at a time in each cell of three grids.

// Its slope (xy), and the slope variance of the rings that are too small to show (z), at an offset from the node.
vec3 wb_rain_rings(vec2 position, float footprint) {
    // Metres, and seconds. A whole number of lives fits the clock's period.
    const float CELL = 0.5;
    const float RADIUS = 0.016;
    const float LIFE = 0.6;
    const float FAR_VARIANCE = 0.045;
    float blur = smoothstep(0.006, 0.05, footprint);
    vec2 slope = vec2(0.0, 0.0);
    for (int grid = 0; grid < 3 && blur < 1.0; grid++) {
        vec2 cells = position / CELL + float(grid) * vec2(17.37, 31.61);
        float lives = wb_rain.y / LIFE + wb_scatter(floor(cells)).z;
        vec3 chance = wb_scatter(floor(cells) + 7.0 * floor(50.0 * fract(lives / 50.0)));
        vec2 offset = CELL * (fract(cells) - 0.35 - 0.3 * chance.xy);
        float kept = step(chance.z, wb_rain.x) * (1.0 - smoothstep(0.6, 1.0, length(offset) / (0.35 * CELL))) * (1.0 - fract(lives));
        slope += 2.0 * kept * wb_ring(offset, LIFE * fract(lives), RADIUS, 0.6 * footprint).yz;
    }
    return vec3(slope * (1.0 - blur), FAR_VARIANCE * wb_rain.x * (0.3 + 0.7 * blur));
}
