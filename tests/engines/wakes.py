"""A hull's track, and the wake that linear theory gives it, summed over all wave vectors with no stationary phase."""

import numpy as np

SIZE, SPEED, SECONDS = [1.8, 1, 4.6], 3.5, 9
POINTS = np.random.default_rng(1).uniform([3, -14], [30, 14], (1500, 2)).astype("f4").astype(float)


def place(seconds, turn):
    """It runs along +x from the origin, and turns towards +z by this many radians a second."""
    return SPEED * np.array([np.sin(turn * seconds), 1 - np.cos(turn * seconds)]) / turn if turn else np.array([SPEED * seconds, 0])


def steps(turn=0):
    return [[*map(float, place(step / 16, turn)), step / 16] for step in range(16 * SECONDS + 1)]


def queries():
    return [[x, z, SECONDS] for x, z in POINTS]


def theory(turn, gravity=9.81):
    """At POINTS, up to a factor. The impulses are those of the material: Gaussian, just ahead of the bow, and fading with age."""
    radius, life = min(0.35 * SIZE[0], 0.45 * SPEED**2 / 9.81), 22 * np.sqrt(SIZE[2] / 9.81)
    axis = 2 * np.pi * np.fft.fftfreq(256, 0.45)
    wavenumber = np.hypot(*np.meshgrid(axis, axis))
    spectrum = np.zeros_like(wavenumber, complex)
    for seconds in np.arange(0, SECONDS, 0.04):
        x, z = place(seconds, turn) + (0.42 * SIZE[2] + radius) * np.array([np.cos(turn * seconds), np.sin(turn * seconds)])
        age = SECONDS - seconds
        spectrum += np.outer(np.exp(-1j * axis * x), np.exp(-1j * axis * z)) * np.sin(np.sqrt(gravity * wavenumber) * age) * (1 - age / life)
    spectrum *= np.sqrt(wavenumber) * np.exp(-0.5 * (wavenumber * radius) ** 2)
    along_x, along_z = (np.exp(1j * np.outer(POINTS[:, part], axis)) for part in range(2))
    return np.einsum("pi,ij,pj->p", along_x, spectrum, along_z, optimize=True).real


def assert_follows_theory(heights, turn):
    likeness, planted = (np.corrcoef(heights, theory(turn, gravity))[0, 1] for gravity in [9.81, 8])
    print(f"turning at {turn}: a correlation of {likeness:.2f}, and {planted:.2f} under a wrong gravity")
    assert likeness > (0.7 if turn else 0.85) > 2 * planted and np.abs(heights).max() > 0.1


def assert_grows_with_the_wind(heights_at):
    """`heights_at` gives the preset ocean's heights at some points in a wind. Its sea's age is that of JONSWAP's fetch law."""
    points = np.random.default_rng(2).uniform(-3000, 3000, (1200, 3)).astype("f4").tolist()
    for wind, heights in zip([4, 22], heights_at([4, 22], points), strict=True):
        assert abs(4 * heights.std() / (0.0016 * np.sqrt(9.81 * 14000 / 9**2) * wind**2 / 9.81) - 1.15) < 0.15, wind
