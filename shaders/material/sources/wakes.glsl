// Wakes and splashes. A splash is the ring that a Gaussian impulse leaves on deep water, and a wake is the sum of such rings
// along a hull's track. Both are in closed form, by stationary phase: Lamb, "Hydrodynamics", 1932, articles 255 and 256.
//
// A track is cut into legs, on each of which the velocity through the water is constant. A leg has two rows of `wb_wakes`:
// the offset that the hull would have by now (xy) and that velocity (zw); the seconds since the leg ended and since it began,
// the beam and the length. A splash has its offset (xy) and the surface's (z); its age, its strength, its radius and 0.
// Each function gives the height (x), the slope (yz) and the foam's coverage (w), along the world's axes.

#define WB_GRAVITY 9.81
// How long they last, in units of the root of length over gravity.
#define WB_WAKE_LIFE 22.0
#define WB_RING_LIFE 40.0

// How high a ring's waves are, by their radians in one radius of its impulse.
float wb_ring_spectrum(float radians) {
    return radians * sqrt(radians) * exp(-0.5 * radians * radians);
}

// How much shows of waves with this wavenumber.
float wb_ring_weight(float wavenumber, float footprint) {
    return 1.0 - smoothstep(1.25, 3.1, wavenumber * footprint);
}

vec4 wb_ring(vec2 offset, float age, float radius, float footprint) {
    float away = length(offset) / radius + 0.001;
    float now = age * sqrt(WB_GRAVITY / radius);
    if (away > 2.9 * now + 2.5) {
        return vec4(0.0, 0.0, 0.0, 0.0);
    }
    float radians = min(0.25 * now * now / (away * away), 6.0);
    float left = max(1.0 - now / WB_RING_LIFE, 0.0);
    float amplitude = -4.0 * wb_ring_spectrum(radians) * smoothstep(0.03, 0.12, radians) * left / (away + 1.0) * wb_ring_weight(radians / radius, footprint);
    vec2 slope = -amplitude * radians * cos(radians * away) * offset / (away * radius);
    return vec4(radius * amplitude * sin(radians * away), slope, 1.1 * left * left * left * left * (1.0 - smoothstep(0.0, 2.0 + 0.25 * now, away)));
}

// The share of the waves of this age that a leg made. Those of neighbouring legs add up to 1.
float wb_leg_share(float age, vec4 span) {
    return smoothstep(0.8, 1.25, age / max(span.x, 1e-6)) - smoothstep(0.8, 1.25, age / max(span.y, 1e-6));
}

// Kelvin's transverse and divergent waves. `at` is the metres behind the wedge's tip, and beside the track.
vec4 wb_kelvin(vec2 at, float speed, float radius, vec4 span, float footprint) {
    float unit = sqrt(span.w / WB_GRAVITY);
    float longest = WB_GRAVITY / (speed * speed);
    float inside = 1.0 - 8.0 * at.y * at.y / (at.x * at.x);
    // The two merge on the wedge's edge, where Airy's function bounds them and gives them a tail.
    float sharpness = max(pow(0.204 * longest * at.x, 0.667), 1.6);
    float tail = clamp(1.0 + 0.5 * sharpness * inside, 0.0, 1.0);
    float spread = at.x * sqrt(length(vec2(inside, 1.0 / sharpness))) + span.z;
    float gain = 3.2 * radius * tail * tail * smoothstep(0.0, 1.5 * radius, at.x);
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    for (int branch = -1; branch < 2 && gain > 0.0; branch += 2) {
        // How far the hull has come since it made the waves that are here now.
        float travelled = 0.5 * at.x * (3.0 + float(branch) * sqrt(max(inside, 0.0)));
        vec2 offset = vec2(at.x - travelled, at.y);
        float away = length(offset) + 1e-4;
        float wavenumber = 0.25 * longest * travelled * travelled / (away * away);
        float age = travelled / speed;
        float share = wb_leg_share(age, span) * max(1.0 - age / (WB_WAKE_LIFE * unit), 0.0);
        float amplitude = gain * share * wb_ring_spectrum(min(wavenumber * radius, 6.0)) * sqrt(away * span.z / (travelled * spread));
        float phase = wavenumber * away + 0.7853982 * float(branch);
        float shown = amplitude * wb_ring_weight(wavenumber, footprint);
        float breaking = smoothstep(0.05, 0.45, amplitude * wavenumber * (0.2 + 0.8 * sin(phase))) * exp(-0.25 * age / unit);
        sum += vec4(shown * sin(phase), -shown * wavenumber * cos(phase) * offset / away, breaking);
    }
    return sum;
}

vec4 wb_leg(vec2 position, vec4 motion, vec4 span, float footprint) {
    float speed = length(motion.zw);
    vec2 astern = -motion.zw / speed;
    vec2 at = wb_rotate(position - motion.xy, astern * vec2(1.0, -1.0));
    float beam = span.z;
    if (at.x < 0.4 * speed * span.x - span.w - beam || at.x > 1.25 * speed * span.y + span.w + beam || abs(at.y) > 0.54 * (at.x + span.w) + 2.0 * beam) {
        return vec4(0.0, 0.0, 0.0, 0.0);
    }
    float unit = sqrt(span.w / WB_GRAVITY);
    float froude = speed / (WB_GRAVITY * unit);
    // A slow hull makes its waves with the tip of its bow alone.
    float radius = min(0.35 * beam, 0.45 * speed * speed / WB_GRAVITY);
    vec2 from_bow = vec2(at.x + 0.42 * span.w, at.y);
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    if (from_bow.x + radius > 1e-3) {
        sum = wb_kelvin(vec2(from_bow.x + radius, at.y), speed, radius, span, footprint);
    }
    // The bow wave, which stays with the hull.
    float heap = wb_leg_share(0.6 * unit, span) * exp(-4.0 * dot(from_bow, from_bow) / (beam * beam));
    float rise = 0.4 * radius * heap * wb_ring_weight(3.0 / beam, footprint);
    sum += vec4(rise, -8.0 * rise * from_bow / (beam * beam), 1.3 * heap);
    // The trail of foam, which widens and fades where it was laid.
    float age = clamp(at.x / speed, span.x, span.y);
    float left = max(1.0 - age / (WB_WAKE_LIFE * unit), 0.0);
    float trail = 1.0 - smoothstep(0.25, 1.0, length(vec2(at.x - speed * age, at.y)) / (beam * (0.55 + 0.2 * sqrt(age / unit))));
    float foam = max(sum.w, trail * left * (0.3 + 0.75 * left * left * left * left)) * smoothstep(0.3, 3.0, speed);
    return smoothstep(0.05, 0.25, froude) * vec4(sum.x, wb_rotate(sum.yz, astern), foam * smoothstep(0.0, 0.08, beam / span.w));
}

// All of them, at an offset. `footprint` is the metres that a pixel covers, or 0.7 of the mesh's spacing.
vec4 wb_sum_wakes(vec2 position, float footprint) {
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    for (int row = 0; row < wb_wake_rows; row += 2) {
        vec4 motion = wb_wakes[row];
        vec4 span = wb_wakes[row + 1];
        vec4 one;
        if (span.w > 0.0) {
            one = wb_leg(position, motion, span, footprint);
        } else {
            one = span.y * wb_ring(position - motion.xy, span.x, span.z, footprint);
        }
        sum = vec4(sum.xyz + one.xyz, max(sum.w, one.w));
    }
    return sum;
}
