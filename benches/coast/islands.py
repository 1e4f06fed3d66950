"""Times the example island at 1 km and stretched to 4 km, beside SciPy's sparse LU on the same equation and cells.

The arguments are the kilometres to run. The waves' speed and breaking depend on their height, so LU solves again until that
has settled to within the two solvers' difference. It is timed for its factors and solves alone. A bake is timed whole, with its files.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from bakes import GRAVITY, PROGRAM, Floats, bake, query, write_scene
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage, sparse
from scipy.sparse.linalg import splu

# The RMS change of the height in a pass, over the open sea's, at which LU stops.
SETTLED = 0.05
ISLAND = Path(__file__).parents[2] / "examples/coast/island.png"


def wavenumber(omega: float, depth: Floats) -> Floats:
    k = omega**2 / GRAVITY / np.sqrt(np.tanh(omega**2 / GRAVITY * depth))
    for _ in range(30):
        k = 0.5 * (k + omega**2 / GRAVITY / np.tanh(k * depth))
    return k


class MildSlope:
    """The bake's equation on its own cells: five points, with the same sponge, beach and cliffs."""

    def __init__(self, manifest: Path, heights: Floats) -> None:
        coast = json.loads(manifest.read_text())["coast"]
        self.cell, self.waves, half = coast["cell"], coast["swell"], coast["terrain"][1][0]
        along = coast["origin"][0] + self.cell * (np.arange(coast["size"][0]) + 0.5)
        self.x, self.z = np.meshgrid(along, along)
        samples = [(side + half) / (2 * half) * (len(heights) - 1) for side in (self.z, self.x)]
        self.depth = -ndimage.map_coordinates(heights, samples, order=1, mode="nearest")
        margin = 1.25 * 2 * np.pi / np.hypot(*self.waves[0]["wavevector"])
        self.sponge = np.clip((np.maximum(abs(self.x), abs(self.z)) - half) / margin, 0, 1)
        self.is_wet = (self.depth > 0) & (self.sponge < 1)

    def stiffness(self, amplitude: Floats, depth: Floats) -> Floats:
        """The divisor of k² by Kirby and Dalrymple's dispersion, linearised as the bake's is."""
        k, amplitude = wavenumber(self.waves[0]["omega"], depth), np.minimum(amplitude, 0.3 * depth)
        kh = k * depth
        stokes = (np.cosh(4 * kh) + 8 - 2 * np.tanh(kh) ** 2) / (8 * np.sinh(kh) ** 4)
        terms = 2 * (kh / np.sinh(kh)) ** 4 * k / np.sinh(2 * kh) + np.tanh(kh) ** 5 * stokes * k * k * amplitude
        divisor: Floats = np.minimum(1 + terms * amplitude / (0.5 + kh / np.sinh(2 * kh)), 1.4)
        return divisor

    def settle(self) -> list[float]:
        """The seconds of each pass over all three waves."""
        in_the_open = np.sqrt(sum(wave["amplitude"] ** 2 for wave in self.waves))
        amplitude, change = np.full(self.depth.shape, in_the_open), np.inf
        passes: list[float] = []
        while change > SETTLED and len(passes) < 10:
            fields, times = zip(*(self.solve(index, amplitude) for index in range(3)), strict=True)
            found = np.sqrt(sum((wave["amplitude"] * abs(field)) ** 2 for wave, field in zip(self.waves, fields, strict=True)))
            change = np.sqrt(np.mean((found - amplitude)[self.is_wet] ** 2)) / in_the_open
            # Whole steps make the surf swing between two states.
            amplitude += (0.5 if passes else 1) * (found - amplitude)
            passes.append(sum(times))
        return passes

    def solve(self, index: int, amplitude: Floats) -> tuple[NDArray[np.complex128], float]:
        """One wave's complex height in each cell, among waves of this amplitude in metres, and the seconds that LU took."""
        omega, main, cell, wet = self.waves[index]["omega"], self.waves[0]["omega"], self.cell, self.is_wet
        least = np.arctanh(main**2 / GRAVITY * cell / 0.95) * cell / 0.95
        beach_depth, depth = max(1.3 * least, 0.063 * GRAVITY / main**2), np.maximum(self.depth, least)
        k = wavenumber(omega, depth)
        square = (k * cell) ** 2
        p = (omega / k) ** 2 * (0.5 + k * depth / np.sinh(2 * k * depth)) / (1 - square / 8)
        width = 1.8 * 2 * np.pi / wavenumber(main, np.array(max(0.5 * beach_depth, least))) / cell
        beach = 1 - np.clip(np.maximum(self.depth / beach_depth, ndimage.distance_transform_edt(self.depth > 0) / width), 0, 1)
        walls = ndimage.convolve(1.0 * ~wet, np.array([[0, 1, 0], [1, 0, 1], [0, 1, 0]]))
        damping = (2.2 * self.sponge**2 + 1.5 * beach**2) * main / omega + 0.08 * walls / (k * cell)
        breaking = np.clip(0.4 * (2 * amplitude / depth - 0.45), 0, 0.2) * np.sqrt(GRAVITY / depth) / omega
        stiffness = self.stiffness(amplitude, depth) / self.stiffness(amplitude[0, :1], depth[0, :1])
        count, number = int(wet.sum()), np.cumsum(wet).reshape(wet.shape) - 1
        faces = sparse.csc_array((count, count))
        for a, b in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
            both = wet[a] & wet[b]
            faces = faces + sparse.csc_array(((2 / (1 / p[a] + 1 / p[b]))[both], (number[a][both], number[b][both])), faces.shape)
        faces = faces + faces.T
        own = (p * square * (1 - square / 16) * (1 + 1j * (damping + breaking)) / stiffness)[wet] - faces.sum(axis=0)
        matrix = sparse.csc_array(faces + sparse.diags_array(own))
        kx, kz = self.waves[index]["wavevector"]
        source = (matrix @ np.exp(1j * (kx * self.x + kz * self.z))[wet]) * (self.sponge[wet] > 0)
        field, start = np.zeros(wet.shape, np.complex128), time.process_time()
        # The quickest of SuperLU's settings for this matrix.
        factors = splu(matrix, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0.0, options={"SymmetricMode": True})
        field[wet] = factors.solve(source)
        return field, time.process_time() - start


def measure(kilometres: int, folder: Path) -> None:
    heights, half = -24 + 128.0 * np.asarray(Image.open(ISLAND)) / 65535, 512 * kilometres
    # With a level floor round it, both solvers send in the same wave.
    heights = ndimage.zoom(np.maximum(heights, -20), (512 * kilometres + 1) / 513, order=1)
    scene, start = write_scene(folder, heights, (-half, -half), 2.0, "swell.direction = 10"), time.perf_counter()
    command = [PROGRAM, "bake", str(scene), "--target", "godot", "-o", str(folder / "game")]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    usage = os.wait4(process.pid, 0)[2]
    seconds, said = time.perf_counter() - start, process.communicate()[0]
    files = sum(file.stat().st_size for file in (folder / "game").rglob("*") if file.is_file())
    on_gpu = next(line for line in said.splitlines() if line.startswith("GPU memory"))
    print(f"{kilometres} km: {seconds:.1f} s, {usage.ru_maxrss / 1024:.0f} MiB of memory, {files / 2**20:.1f} MiB of files. {on_gpu}")

    equation = MildSlope(folder / "game/coast.json", heights)
    passes = equation.settle()
    print(f"  LU of {equation.is_wet.sum()} unknowns: {passes[0] / seconds:.1f} times as long for one pass, and {sum(passes) / seconds:.1f} for all {len(passes)}")

    # A swell this low is linear.
    low = bake(scene, "--set", "ocean.waves=none", "--set", "ocean.swell.regular=true", "--set", "ocean.swell.height=0.01")
    cells = np.random.default_rng(1).choice(np.flatnonzero((equation.depth > 2) & (equation.sponge == 0)), 2000)
    surface = query(low, np.c_[equation.x.flat[cells], equation.z.flat[cells]], np.arange(8.0), "height")
    misses = np.sqrt(2) * surface.std(axis=1) / 0.005 - abs(equation.solve(0, np.full(equation.depth.shape, 0.005))[0].flat[cells])
    print(f"  the heights differ by {np.sqrt(np.mean(misses**2)):.3f} RMS of the open sea's")


if __name__ == "__main__":
    for size in sys.argv[1:] or ["1", "4"]:
        with tempfile.TemporaryDirectory() as temporary:
            measure(int(size), Path(temporary))
