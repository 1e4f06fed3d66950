"""The shader core's functions in f64, and the inputs to try them on. Names match those in shaders/core."""

from types import SimpleNamespace

import numpy as np

WATER_INDEX = 1.333


def unit(vector):
    return np.asarray(vector) / np.linalg.norm(vector)


def smoothstep(low, high, value):
    share = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def draw(name, kind, random):
    """A random input for the parameter with this name and type."""

    def upward(spread):
        return unit([random.uniform(-spread, spread), 1, random.uniform(-spread, spread)])

    def flag():
        return float(random.integers(2))

    special = {
        "normal": lambda: upward(0.3),
        "a": lambda: upward(0.5),
        "b": lambda: upward(0.5),
        "to_eye": lambda: upward(1.2),
        "to_sun": lambda: upward(1.2),
        "variance": lambda: random.uniform(0.02, 0.3),
        "red_green": lambda: random.uniform(-0.6, 0.6, 2),
        "green": lambda: 2 * flag() - 1,
        "channels": lambda: float(random.choice([1, 3, 4])),
        "seconds": lambda: random.uniform(0, 90),
        "duration": lambda: random.uniform(4, 9),
        "frames": lambda: float(random.integers(1, 4)),
        "loops": flag,
        "copy": flag,
        "interpolates": flag,
        "phasor": lambda: unit(random.normal(size=2)),
        "uv": lambda: random.uniform(-2, 2, 2),
        "gradients": lambda: random.uniform(-0.2, 0.2, 4),
        "pixel": lambda: random.integers(-9, 40, 2).astype(float),
        "cell": lambda: random.integers(0, 2, 2).astype(float),
        "mip": lambda: int(random.integers(3)),
        "frame": lambda: int(random.integers(6)),
        "frame_blend": lambda: np.array([random.integers(6), random.integers(6), random.uniform()]),
        "size": lambda: np.array([900.0, 300.0]) * random.uniform(),
        "footprint": lambda: random.uniform() ** 4,
        "motion": lambda: random.integers(-300, 300, 3).astype(float),
        "band": lambda: random.uniform(0.2, 4, 4),
        "foam": lambda: random.uniform(0.3, 1, 4) * [1, 1, 3, 6],
        "bed": lambda: random.uniform(0, 1, 4) * [4, 1, 1, 1],
        **dict.fromkeys(["wave_a", "wave_b", "wave_c"], lambda: random.uniform(0, 1, 4) * [1, 1, 1, 0.2]),
        "waves": lambda: waves_of(*(random.uniform(-0.6, 0.6, shape) for shape in [(), 2, 2, (), 2, ()])),
        "flipbook": lambda: SimpleNamespace(
            size=np.array([16.0, 8.0]),
            gutter=4 * flag(),
            grid=np.array([3.0, 2.0]),
            last_mip=2.0,
            image_flipped=flag(),
            frame_flipped=flag(),
            wraps=flag(),
            interpolates=flag(),
        ),
    }
    if name in special:
        return special[name]()
    return random.uniform() if kind == "float" else random.uniform(0, 1, int(kind[-1]))


def texture(x, y, z):
    """What every texture read returns in this test: a smooth function of where it reads."""
    return np.sin(np.array([1.0, 2.0, 0.3, -1.0]) * x + np.array([0.5, -1.0, 2.0, 0.7]) * y + z)


def frame_blend(seconds, duration, frames, loops, interpolates):
    first, share = divmod(seconds % duration / duration * frames, 1)
    return [first, (first + 1) % frames if loops else min(first + 1, frames - 1), share * interpolates]


def oriented(uv, flipbook):
    return np.array([uv[0], 1 - uv[1] if flipbook.frame_flipped else uv[1]])


def inside_gutter(uv, flipbook):
    if not flipbook.gutter:
        return uv
    return (flipbook.gutter + uv % 1 * flipbook.size) / (flipbook.size + 2 * flipbook.gutter)


def still_frame(uv, frame, gradients, flipbook):
    return array_frame(uv, 0, gradients, flipbook)


def array_frame(uv, frame, gradients, flipbook):
    return texture(*inside_gutter(uv, flipbook), frame + gradients.sum())


def dropped_mips(flipbook):
    """The test's map is 48 texels wide, so an atlas with gutters has lost its top mip."""
    return round(np.log2(flipbook.grid[0] * (flipbook.size[0] + 2 * flipbook.gutter) / 48))


def atlas_texel(pixel, cell, mip, flipbook):
    size = flipbook.size / 2**mip
    corner = (cell * (flipbook.size + 2 * flipbook.gutter) + flipbook.gutter) / 2**mip
    texel = corner + (pixel % size if flipbook.wraps else np.clip(pixel, 0, size - 1))
    kept = max(mip, dropped_mips(flipbook))
    return texture(*(texel // 2 ** (kept - mip)), kept - dropped_mips(flipbook))


def atlas_mip(uv, cell, mip, flipbook):
    at = uv * flipbook.size / 2**mip
    if not flipbook.interpolates:
        return atlas_texel(np.floor(at), cell, mip, flipbook)
    pixels = [np.floor(at - 0.5) + step for step in [(0, 0), (0, 1), (1, 0), (1, 1)]]
    return sum(np.prod(1 - abs(pixel + 0.5 - at)) * atlas_texel(pixel, cell, mip, flipbook) for pixel in pixels)


def atlas_frame(uv, frame, gradients, flipbook):
    row, column = divmod(frame, flipbook.grid[0])
    cell = np.array([column, flipbook.grid[1] - 1 - row if flipbook.image_flipped else row])
    pixels = np.linalg.norm(gradients.reshape(2, 2) * flipbook.size, axis=1).max()
    level = np.clip(np.log2(pixels), dropped_mips(flipbook), flipbook.last_mip)
    return sum(max(1 - abs(level - mip), 0) * atlas_mip(uv, cell, mip, flipbook) for mip in range(3))


def player(read):
    def play(uv, frame_blend, gradients, flipbook):
        first, second = (read(oriented(uv, flipbook), frame, gradients, flipbook) for frame in frame_blend[:2])
        return first + (second - first) * frame_blend[2] * flipbook.interpolates

    return play


still_play, array_play, atlas_play = map(player, [still_frame, array_frame, atlas_frame])


def decode_normal(red_green, green):
    return [red_green[0], np.sqrt(1 - red_green @ red_green), -green * red_green[1]]


def decode_color(value, scale, channels):
    return [*(scale * value[[0, 0, 0] if channels == 1 else [0, 1, 2]]), value[3] if channels == 4 else 1]


def scrolled(position, metres_per_minute, seconds):
    return position - metres_per_minute * (seconds % 60) / 60


def blend_normals(a, b):
    slope = (a / a[1] + b / b[1]) / 1.41
    return unit([slope[0], 1, slope[2]])


def fresnel(cos_theta):
    return 0.02 + 0.98 * (1 - cos_theta) ** 5


def sun_glint(normal, to_eye, to_sun, variance):
    halfway = unit(to_eye + to_sun)
    theta = np.arccos(normal @ halfway)
    beckmann = np.exp(-(np.tan(theta) ** 2) / variance) / (np.pi * variance * np.cos(theta) ** 4)
    return min(np.pi * beckmann * fresnel(halfway @ to_eye) / (4 * max(normal @ to_eye, 0.15)), 5)


def visible_normal(normal, to_eye, variance):
    return unit(normal + 0.7 * variance**0.5 * (1 - to_eye[1]) * to_eye * [1, 0, 1])


def transmittance(color, optical_depth):
    return np.exp(-optical_depth * (2.6 - 2 * np.sqrt(color / color.max())))


def crest_scattering(height, normal, to_eye, to_sun):
    backlit = 0.25 + max(-to_eye[::2] @ unit(to_sun[::2]), 0) ** 3
    return smoothstep(-0.7, 1, height) ** 2 * backlit * (0.2 + smoothstep(-0.1, 0.45, normal[::2] @ to_eye[::2]))


def roughness(variance):
    return np.sqrt(np.sqrt(variance + 0.0001))


def mip_variance(gradients, size, fine, coarse):
    return np.interp(np.log2(np.linalg.norm(gradients.reshape(2, 2) * size, axis=1).max()), range(9), [0, *fine, *coarse])


def foam_lace(coverage, lace, blur):
    opacity = 0.4 * smoothstep(0.94, 1.1, lace + coverage) + 0.6 * smoothstep(1.05, 1.6, lace + coverage)
    return (1 - blur) * opacity * smoothstep(0, 0.12, coverage) + blur * (0.45 * coverage + 0.3 * coverage**2)


def shore_waves(offshore, phase):
    behind = 2 * (offshore + phase) % 1
    return smoothstep(0, 0.06, behind) * np.exp(-3.5 * behind) * (1 - smoothstep(0.45, 1, offshore))


def caustics_slant(to_sun):
    return unit(to_sun[::2]) * np.tan(np.arcsin(np.sin(np.arccos(to_sun[1])) / WATER_INDEX))


def caustics_blend(first, second, strength):
    return 1 - strength + strength * (0.62 * first + 0.38 * second)


def caustics_onset(depth):
    return smoothstep(0, 0.5, depth)


def waves_of(height, slope, shift, compression, breaking, variance):
    return SimpleNamespace(height=height, slope=slope, shift=shift, compression=compression, breaking=breaking, variance=variance)


def flat_water():
    return np.zeros(9)


def band_state(motion, time):
    x, y, cycles = motion * time[0] / 3600 % 1 + motion * time[1] / 3600
    return [x, y, np.cos(2 * np.pi * cycles), np.sin(2 * np.pi * cycles)]


def band_uv(position, band, state):
    return position * band[0] - state[:2]


def footprint(across, down):
    longest = max(np.linalg.norm(across), np.linalg.norm(down))
    return longest**0.7 * max(abs(np.linalg.det([across, down])) / longest, 0.02 * longest) ** 0.3


def band_weight(band, footprint):
    return np.interp(band[1] * footprint, [0.9 / 0.645, 1.9 / 0.645], [1, 0])


def band_shelter(wavenumber, cutoff):
    return smoothstep(0.5 * cutoff, 1.5 * cutoff, wavenumber)


def band_gradients(band, footprint):
    return 0.6 * band[0] * footprint * np.eye(2)


def add_band(waves, height, slope, band, state, weight):
    phasor = weight * complex(state[2], -state[3])
    wave, gradient = complex(*height) * phasor, ((slope[:2] + 1j * slope[2:]) * phasor).real
    _, wavenumber, variance, foam_share = band
    breaking = foam_share * wavenumber * np.array([wave.real, wave.imag])
    added = [wave.real, gradient, gradient / wavenumber, wavenumber * wave.real, breaking, (1 - weight**2) * variance]
    return waves_of(*(old + new for old, new in zip(vars(waves).values(), added, strict=True)))


def scale_waves(waves, scale):
    return waves_of(*(value * scale ** (2 if name == "variance" else 1) for name, value in vars(waves).items()))


def waves_displacement(waves, choppiness):
    return np.insert(choppiness * waves.shift, 1, waves.height)


def waves_slope(waves, choppiness):
    return waves.slope / max(1 - 0.75 * choppiness * waves.compression, 0.4)


def waves_normal(waves, choppiness):
    slope = waves_slope(waves, choppiness)
    return unit([-slope[0], 1, -slope[1]])


def waves_foam(waves, choppiness, foam):
    threshold, softness, lifetime, omega = foam
    wave = choppiness * complex(*waves.breaking)
    now, at_crest = smoothstep(threshold, threshold - softness, 1 - np.array([wave.real, abs(wave)]))
    age = -np.angle(wave) % (2 * np.pi) / omega
    return max(now, 0.8 * at_crest * max(1 - age / min(lifetime, 2 * np.pi / omega / 1.1), 0))


def splash(offset, age, strength, footprint):
    distance = np.linalg.norm(offset)
    radius = distance / strength**0.5
    envelope = np.exp(-(((radius - 0.15 - 0.75 * age) / (0.12 + 0.22 * age)) ** 2)) * (1 - age / 4) ** 2 / (1 + 2 * radius) ** 0.5
    slope = 0.7 * envelope * np.sin(22 * (radius - 1.5 * age)) * smoothstep(0.14, 0.06, footprint / strength**0.5)
    return [*(slope * offset / (distance + 0.02)), np.exp(-1.6 * age) * smoothstep(0.3 + 0.45 * age, 0, radius)]


def flow_phase(position, seconds):
    x, y = position
    return seconds / 1.2 + 0.4 * (np.sin(0.47 * x + np.sin(0.31 * y)) + np.sin(0.41 * y + np.sin(0.37 * x)))


def flow_copy(uv, velocity, phase, copy):
    cycle, share = divmod(phase + copy / 2, 1)
    jump = (cycle * np.array([0.25, 0.4]) + copy * np.array([0.37, 0.71])) % 1
    return [*(uv + jump - velocity * 1.2 * (share - 0.5)), unit([min(share, 1 - share), abs(share - 0.5)])[0]]


def flow_sample(uv, velocity, phase, gradients):
    copies = [flow_copy(uv, velocity, phase, copy) for copy in [0, 1]]
    return 0.5 + sum(weight * (texture(x, y, sum(gradients)) - 0.5) for x, y, weight in copies)


def swell_wave(factor, wave, phase, position, seconds):
    height = wave[2] * complex(*factor) * np.exp(2j * np.pi * (wave[:2] @ position + phase - wave[3] * seconds))
    return np.array([height.real, height.imag])


def swell_age(phasor):
    return -np.angle(complex(*phasor)) / (2 * np.pi) % 1


def swell(bed, first, second, wave_a, wave_b, wave_c, phases, position, seconds, scale, blur):
    parts = list(zip([first[:2], first[2:], second[:2]], [wave_a, wave_b, wave_c], phases, strict=True))
    total = scale * sum(complex(*swell_wave(*part, position, seconds)) for part in parts) + 1e-6
    phase, unbroken, depth, heading = np.angle(total), 2 * abs(total), max(bed[0], 0.001), second[2:]
    height, breaking, age = min(unbroken, 0.7 * depth), smoothstep(0.55, 0.8, unbroken / depth), -phase / (2 * np.pi) % 1
    peaking = min(0.95 * unbroken / depth, 0.72) * min(np.linalg.norm(heading), 1) * (1 - 0.7 * blur)
    harmonics = (1 - peaking**2) * sum(peaking ** (order - 1) * np.exp(1j * order * phase) for order in range(1, 60))
    profile = (harmonics * np.exp(1.1j * smoothstep(0.35, 0.8, unbroken / depth))).real
    orbit = (1 - peaking) / np.sqrt(np.clip((2 * np.pi * wave_a[3]) ** 2 / 9.81 * depth, 0.1, 1))
    x, z = 0.5 * height * (0.45 * breaking * profile - orbit * np.sin(phase)) * heading
    ashore, risen = 1 - smoothstep(0, 0.45 * unbroken, depth), smoothstep(0, 0.28, age) * (1 - smoothstep(0.2, 1, age))
    since, size = (age + 0.03) % 1, smoothstep(0, 0.5, unbroken)
    front = smoothstep(0, 0.025 + 0.1 * blur, since) * breaking
    roller = size * front * np.exp(-7 * since)
    return SimpleNamespace(
        offset=[x, (1 - ashore) * 0.5 * height * profile + ashore * 0.3 * unbroken * (risen - 0.12), z],
        heading=heading,
        unbroken=unbroken,
        height=height,
        breaking=breaking,
        age=age,
        swash=ashore * risen,
        wet_line=0.48 * scale * sum(wave[2] * np.linalg.norm(factor) for factor, wave, _ in parts),
        foam=1.25 * roller + size * (0.4 * front * (1 - since) + 0.12 * breaking + bed[3] * (0.48 + 0.32 * np.cos(phase))),
        roller=roller,
    )


def swell_slope(here, beside_x, beside_z, stride):
    x, y, z = unit(np.cross(beside_z - here + [0, 0, stride], beside_x - here + [stride, 0, 0]))
    return -np.array([x, z]) / max(y, 0.3)
