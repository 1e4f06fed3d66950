"""Bakes and queries a coast with the program that `WATERBAKE` names, or else the one on the path."""

import io
import os
import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]
PROGRAM = os.environ.get("WATERBAKE", "waterbake")
GRAVITY = 9.81


def write_scene(folder: Path, heights: Floats, origin: tuple[float, float], cell: float, ocean: str) -> Path:
    """Writes a terrain with rows along z, and `ocean` as the lines of its [ocean] table."""
    Image.fromarray(heights.astype(np.float32)).save(folder / "coast.tif")
    extent = [cell * (side - 1) for side in reversed(heights.shape)]
    scene = folder / "coast.toml"
    scene.write_text(f"[terrain]\nfile = 'coast.tif'\norigin = {list(origin)}\nextent = {extent}\n[ocean]\n{ocean}")
    return scene


def bake(scene: Path, *flags: str) -> Path:
    """Returns the manifest."""
    subprocess.run([PROGRAM, "bake", scene, "--quiet", "-o", scene.parent / "baked", *flags], check=True)
    return scene.parent / "baked" / f"{scene.stem}.json"


def query(manifest: Path, positions: Floats, seconds: Floats, column: str) -> Floats:
    """One column of `query`, with a row for each (x, z) and a column for each moment. Land is NaN."""
    rows = "".join(f"{x},{z},{time}\n" for x, z in positions for time in seconds)
    said = subprocess.check_output([PROGRAM, "query", manifest, "-"], input="x,z,time\n" + rows, text=True)
    values: Floats = np.genfromtxt(io.StringIO(said), delimiter=",", names=True)[column]
    return values.reshape(len(positions), len(seconds))
