"""Times two large bakes of springs: a lake behind a weir in cells of 0.5 m, and a dozen springs on a hillside of 2049 by 2049 samples."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Floats = NDArray[np.float64]
PROGRAM = os.environ.get("WATERBAKE", "waterbake")


def weir() -> Floats:
    x, z = np.meshgrid(np.arange(0, 260.1, 0.5), np.arange(0, 180.1, 0.5))
    basin = np.where((abs(z - 90) < 80) & (x > 5) & (x < 180), -3.0, 4.0)
    below = -2 - 0.01 * (x - 184) + 2.0 * (abs(z - 90) > 6)
    return np.where(x >= 184, below, np.where((abs(z - 90.25) < 3) & (x >= 180), 2.0, basin))


def hillside() -> Floats:
    """It has no beds, so its streams braid and fill many hollows."""
    random = np.random.default_rng(1)
    heights: Floats = np.tile(0.07 * np.arange(2048.0, -1, -1), (2049, 1))
    for cells, metres in [(6, 14), (14, 5), (30, 1.8), (70, 0.5), (160, 0.15)]:
        heights += metres * ndimage.zoom(random.normal(size=(cells + 1, cells + 1)), 2049 / (cells + 1))
    return heights


def measure(name: str, heights: Floats, cell: float, springs: list[tuple[int, int, int]], folder: Path) -> None:
    Image.fromarray(heights.astype(np.float32)).save(folder / f"{name}.tif")
    tables = "".join(f"[[springs]]\nposition = [{x}, {z}]\ndischarge = {discharge}\n" for x, z, discharge in springs)
    extent = [cell * (side - 1) for side in reversed(heights.shape)]
    (folder / f"{name}.toml").write_text(f"[terrain]\nfile = '{name}.tif'\nextent = {extent}\n{tables}")
    command, start = [PROGRAM, "bake", str(folder / f"{name}.toml"), "--target", "godot", "-o", str(folder / name)], time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    usage = os.wait4(process.pid, 0)[2]
    seconds, said = time.perf_counter() - start, process.communicate()[0]
    files = sum(file.stat().st_size for file in (folder / name).rglob("*") if file.is_file())
    on_gpu = next(line for line in said.splitlines() if line.startswith("GPU memory"))
    print(f"{name}: {seconds:.1f} s, {usage.ru_maxrss / 1024:.0f} MiB of memory, {files / 2**20:.1f} MiB of files. {on_gpu}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        measure("weir", weir(), 0.5, [(20, 90, 4)], Path(temporary))
        measure("hillside", hillside(), 1, [(150 + 60 * (index % 3), 100 + 160 * index, 1 + index % 4) for index in range(12)], Path(temporary))
