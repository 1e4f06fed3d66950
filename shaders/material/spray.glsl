// The spray of breakers and of falls. A coast's mesh has one more triangle for each cell of a grid round the camera, which rides on the
// nearest crest if that is breaking, and shows a cloud of drops. It is a function of the time, and needs no particles.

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

// A river's mesh has such triangles where a fall lands. Its y is its size, less this for each corner from 1 to 3.
#define WB_MIST 8192.0

// `rest` is in the node's space. The result is as that of `wb_spray`.
vec4 wb_mist(vec2 rest, float corner, float size, out vec3 inside) {
    const float LIFE = 1.8;
    vec3 chance = wb_scatter(floor(3.0 * rest));
    float life = fract(wb_time / LIFE + chance.z);
    inside = wb_inside_cloud(corner, chance.xy, life);
    vec2 position = rest + life * (size * (chance.xy - 0.5) + 0.4 * wb_body_field(rest).xy);
    return vec4(position.x, wb_level + wb_body_level(rest) + size * (0.1 + 0.7 * sqrt(life) * chance.y), position.y, size * (0.3 + 0.45 * life));
}

// `vertex` holds its cell (xz), and -1 less its corner (y). `middle` is in the node's space.
// Returns the position there, and the triangle's size (w). `inside` gets what is to be `at_rest`.
vec4 wb_spray(vec3 vertex, vec2 middle, out vec3 inside) {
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

// Whether a drop covers a pixel of such a triangle.
bool wb_is_drop(vec3 inside) {
    const float DROPS_ACROSS = 17.0;
    vec2 from_middle = 8.0 * fract(inside.xz / 8.0) - 4.0;
    vec3 chance = wb_scatter(floor(DROPS_ACROSS * inside.xz));
    float density = (inside.y - WB_SPRAY) * pow(max(1.0 - length(from_middle), 0.0), 1.5);
    return chance.z < 1.6 * density && length(fract(DROPS_ACROSS * inside.xz) - 0.3 - 0.4 * chance.xy) < 0.14 + 0.3 * density;
}
