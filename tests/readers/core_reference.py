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
        "tilt": lambda: random.uniform(-0.6, 0.6, 2),
        "green": lambda: 2 * flag() - 1,
        "channels": lambda: float(random.choice([1, 3, 4])),
        "seconds": lambda: random.uniform(0, 90),
        "duration": lambda: random.uniform(4, 9),
        "frames": lambda: float(random.integers(1, 4)),
        "loops": flag,
        "blends": flag,
        "uv": lambda: random.uniform(-2, 2, 2),
        "steps": lambda: random.uniform(-0.2, 0.2, 4),
        "pixel": lambda: random.integers(-9, 40, 2).astype(float),
        "cell": lambda: random.integers(0, 2, 2).astype(float),
        "mip": lambda: int(random.integers(3)),
        "frame": lambda: int(random.integers(6)),
        "moment": lambda: np.array([random.integers(6), random.integers(6), random.uniform()]),
        "flipbook": lambda: SimpleNamespace(
            size=np.array([16.0, 8.0]),
            gutter=4 * flag(),
            grid=np.array([3.0, 2.0]),
            last_mip=2.0,
            image_flipped=flag(),
            frame_flipped=flag(),
            tiles=flag(),
            blends=flag(),
        ),
    }
    if name in special:
        return special[name]()
    return random.uniform() if kind == "float" else random.uniform(0, 1, int(kind[-1]))


def texture(x, y, z):
    """What every texture read returns in this test: a smooth function of where it reads."""
    return np.sin(np.array([1.0, 2.0, 0.3, -1.0]) * x + np.array([0.5, -1.0, 2.0, 0.7]) * y + z)


def moment(seconds, duration, frames, loops, blends):
    first, share = divmod(seconds % duration / duration * frames, 1)
    return [first, (first + 1) % frames if loops else min(first + 1, frames - 1), share * blends]


def oriented(uv, flipbook):
    return np.array([uv[0], 1 - uv[1] if flipbook.frame_flipped else uv[1]])


def inside_gutter(uv, flipbook):
    if not flipbook.gutter:
        return uv
    return (flipbook.gutter + uv % 1 * flipbook.size) / (flipbook.size + 2 * flipbook.gutter)


def still_frame(uv, frame, steps, flipbook):
    return array_frame(uv, 0, steps, flipbook)


def array_frame(uv, frame, steps, flipbook):
    return texture(*inside_gutter(uv, flipbook), frame + steps.sum())


def atlas_texel(pixel, cell, mip, flipbook):
    size = flipbook.size / 2**mip
    corner = (cell * (flipbook.size + 2 * flipbook.gutter) + flipbook.gutter) / 2**mip
    return texture(*(corner + (pixel % size if flipbook.tiles else np.clip(pixel, 0, size - 1))), mip)


def atlas_mip(uv, cell, mip, flipbook):
    at = uv * flipbook.size / 2**mip
    if not flipbook.blends:
        return atlas_texel(np.floor(at), cell, mip, flipbook)
    pixels = [np.floor(at - 0.5) + step for step in [(0, 0), (0, 1), (1, 0), (1, 1)]]
    return sum(np.prod(1 - abs(pixel + 0.5 - at)) * atlas_texel(pixel, cell, mip, flipbook) for pixel in pixels)


def atlas_frame(uv, frame, steps, flipbook):
    row, column = divmod(frame, flipbook.grid[0])
    cell = np.array([column, flipbook.grid[1] - 1 - row if flipbook.image_flipped else row])
    pixels = np.linalg.norm(steps.reshape(2, 2) * flipbook.size, axis=1).max()
    level = np.clip(np.log2(pixels), 0, flipbook.last_mip)
    return sum(max(1 - abs(level - mip), 0) * atlas_mip(uv, cell, mip, flipbook) for mip in range(3))


def player(read):
    def play(uv, moment, steps, flipbook):
        first, second = (read(oriented(uv, flipbook), frame, steps, flipbook) for frame in moment[:2])
        return first + (second - first) * moment[2] * flipbook.blends

    return play


still_play, array_play, atlas_play = map(player, [still_frame, array_frame, atlas_frame])


def decode_normal(tilt, green):
    return [tilt[0], np.sqrt(1 - tilt @ tilt), -green * tilt[1]]


def decode_color(value, scale, channels):
    return [*(scale * value[[0, 0, 0] if channels == 1 else [0, 1, 2]]), value[3] if channels == 4 else 1]


def scrolled(position, metres_a_minute, seconds):
    return position - metres_a_minute * (seconds % 60) / 60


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


def foam_lace(cover, lace):
    return smoothstep(0, 0.6, 1.35 * cover**0.5 + lace - 1.25) * smoothstep(0, 0.12, cover)


def shore_waves(offshore, phase):
    behind = 2 * (offshore + phase) % 1
    return smoothstep(0, 0.06, behind) * np.exp(-3.5 * behind) * (1 - smoothstep(0.45, 1, offshore))


def caustics_slant(to_sun):
    return unit(to_sun[::2]) * np.tan(np.arcsin(np.sin(np.arccos(to_sun[1])) / WATER_INDEX))


def caustics_blend(first, second, strength):
    return 1 - strength + strength * (0.62 * first + 0.38 * second)


def caustics_onset(depth):
    return smoothstep(0, 0.5, depth)
