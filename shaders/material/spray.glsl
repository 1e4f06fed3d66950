// Spray: of breakers, gales, splashes and falls. Each cloud of drops is one triangle and a function of the time, so it needs no particles.
// The mesh for spray has one for each cell of a grid round the camera, and some for each splash.

// What is added to the y of `at_rest` to mark such a triangle. The rest of it is the cloud's density, and xz its coordinates.
#define WB_SPRAY 20000.0

// From 0 to 1, for a pair of whole numbers. After Hoskins, "Hash without Sine", 2014.
vec3 wb_scatter(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
    mixed += dot(mixed, mixed.yxz + 33.33);
    return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}

// What is to be `at_rest` at the corner with this number, for a cloud at this share of its life.
vec3 wb_inside_cloud(float corner, vec2 chance, float life) {
    // Each cloud is turned, or their drops would line up.
    float angle = 2.0943951 * corner + 6.2831853 * fract(37.0 * chance.x);
    vec2 seed = 8.0 * floor(16.0 * chance) + 4.0;
    return vec3(seed.x + 2.0 * cos(angle), WB_SPRAY + (1.0 - life) * smoothstep(0.0, 0.15, life), seed.y + 2.0 * sin(angle));
}

// The y of the mesh for spray is this for each corner from 1 to 3. A river's mesh has clouds too, where a fall lands:
// their y is their size, less this for each corner.
#define WB_MIST 8192.0

// `rest` is in the node's space. The result is as that of `wb_surf_spray`.
vec4 wb_mist(vec2 rest, float corner, float size, out vec3 inside) {
    const float LIFE = 1.8;
    vec3 chance = wb_scatter(floor(3.0 * rest));
    float life = fract(wb_time / LIFE + chance.z);
    inside = wb_inside_cloud(corner, chance.xy, life);
    vec2 position = rest + life * (size * (chance.xy - 0.5) + 0.4 * wb_body_field(rest).xy);
    return vec4(position.x, wb_level + wb_body_level(rest) + size * (0.1 + 0.7 * sqrt(life) * chance.y), position.y, size * (0.3 + 0.45 * life));
}

// `vertex` holds its cell (xz) and its corner (y). `middle` is in the node's space.
// Returns the position there, and the triangle's size (w). `inside` gets what is to be `at_rest`.
vec4 wb_surf_spray(vec3 vertex, vec2 middle, out vec3 inside) {
    // Seconds. A whole number of them fits the clock's period.
    const float LIFE = 1.2;
    float cell_size = 0.16 / WB_COAST_SCALES.x;
    vec2 cell = floor(middle / cell_size) + vertex.xz;
    vec3 chance = wb_scatter(cell);
    float life = fract(wb_time / LIFE + chance.z);
    vec2 rest = (cell + chance.xy) * cell_size;
    vec4 bed = wb_coast_bed(rest);
    wb_Swell swell = wb_coast_swell(rest, bed, 0.0);
    float wavelength = 6.2831853 * sqrt(clamp(WB_COAST_SCALES.x * bed.x, 0.03, 1.0)) / WB_COAST_SCALES.x;
    // The drops fall behind the crest that threw them.
    float behind = fract(swell.age + 0.5) - 0.5 - 0.04 * life;
    rest += swell.heading * behind * wavelength;
    bed = wb_coast_bed(rest);
    swell = wb_coast_swell(rest, bed, 0.0);
    float on_crest = 1.0 - smoothstep(0.05, 0.12, abs(fract(swell.age + 0.5) - 0.5 - 0.04 * life));
    // A wave throws most as it breaks, and against rocks.
    float thrown = swell.breaking * swell.height * (1.0 - 0.75 * smoothstep(0.9, 1.6, swell.unbroken / max(bed.x, 0.01)));
    thrown = on_crest * max(thrown, 0.7 * bed.w * swell.unbroken) * (1.0 - smoothstep(24.0, 31.0, max(abs(vertex.x), abs(vertex.z))));
    inside = wb_inside_cloud(vertex.y, chance.xy, life);
    float rise = thrown * (0.3 + 1.9 * chance.x) * life * (1.0 - life);
    return vec4(rest.x + swell.offset.x, wb_level + swell.offset.y + rise, rest.y + swell.offset.z, thrown > 0.2 ? thrown * (0.45 + 0.5 * life) : 0.0);
}

// The same for what a gale tears from a whitecap.
vec4 wb_crest_spray(vec3 vertex, vec2 middle, out vec3 inside) {
    const float LIFE = 1.2;
    const float CELL = 2.0;
    vec2 cell = floor(middle / CELL) + vertex.xz;
    vec3 chance = wb_scatter(cell);
    float life = fract(wb_time / LIFE + chance.z);
    vec2 rest = (cell + chance.xy) * CELL + 14.0 * life * wb_spindrift;
    wb_Waves waves = wb_sum_bands(rest, 0.3, wb_wave_height, wb_is_coast() ? wb_coast_bed(rest).y : 0.0);
    float thrown = length(wb_spindrift) * smoothstep(0.1, 0.7, wb_whitecaps(waves)) * (1.0 - smoothstep(22.0, 31.0, max(abs(vertex.x), abs(vertex.z))));
    inside = wb_inside_cloud(vertex.y, chance.xy, life);
    vec3 position = vec3(rest.x, wb_level + thrown * (0.1 + 2.2 * life * chance.x * chance.x), rest.y) + wb_waves_displacement(waves, WATER_CHOPPINESS);
    position.y += wb_is_coast() ? wb_coast_swell(rest, wb_coast_bed(rest), 0.0).offset.y : 0.0;
    return vec4(position, thrown > 0.1 ? thrown * (0.9 + 0.9 * life) : 0.0);
}

// The same for a splash's crown, but as an offset from the node. `vertex` holds the splash (x), and which of its 12 clouds it is (z).
vec4 wb_splash_spray(vec3 vertex, out vec3 inside) {
    int row = 2 * int(vertex.x);
    vec4 span = wb_wakes[row + 1];
    vec3 chance = wb_scatter(floor(9.0 * wb_wakes[row].xy) + vertex.z);
    float rise = span.z * (0.8 + 3.5 * chance.z * chance.z);
    float life = span.x / sqrt(8.0 * rise / WB_GRAVITY + 1e-9);
    float angle = 0.5235988 * (vertex.z + chance.x);
    vec2 position = wb_wakes[row].xy + span.z * (1.2 + life * (5.0 - 4.0 * chance.z)) * vec2(cos(angle), sin(angle));
    inside = wb_inside_cloud(vertex.y, chance.xy, 0.1 + 0.7 * min(life, 1.0));
    bool is_thrown = row < wb_wake_rows && span.w == 0.0 && life < 1.0;
    return vec4(position.x, wb_wakes[row].z + 4.0 * rise * life * (1.0 - life), position.y, is_thrown ? span.y * span.z * (1.5 + 1.8 * life) : 0.0);
}

// Whether a drop covers a pixel of such a triangle.
bool wb_is_drop(vec3 inside) {
    const float DROPS_ACROSS = 17.0;
    vec2 from_middle = 8.0 * fract(inside.xz / 8.0) - 4.0;
    vec3 chance = wb_scatter(floor(DROPS_ACROSS * inside.xz));
    float density = (inside.y - WB_SPRAY) * pow(max(1.0 - length(from_middle), 0.0), 1.5);
    return chance.z < 1.6 * density && length(fract(DROPS_ACROSS * inside.xz) - 0.3 - 0.4 * chance.xy) < 0.14 + 0.3 * density;
}
