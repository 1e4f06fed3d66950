"""Bakes a real valley, and runs ANUGA on it, each on one thread. It compares their water and their time.

The argument is the heightmap: 385 by 257 samples of 16 bits, 9.0633 m apart, from 236 to 624 m. ANUGA gets about as many
triangles as the terrain has samples, and is timed for its steps alone. A bake is timed whole, with its files.
"""

import io
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

# ANUGA reads this as it loads.
os.environ["OMP_NUM_THREADS"] = "1"
import anuga  # type: ignore[import-not-found]

Floats = NDArray[np.float64]
PROGRAM = os.environ.get("WATERBAKE", "waterbake")
CELL, HEIGHTS, ROUGHNESS = 9.0633, (236, 624), 0.035
SPRINGS = [((1360, 110), 60), ((3300, 1560), 15)]
SECONDS = 4000
# Metres. Shallower water does not count as wet.
WET = 0.1


def bake(heightmap: Path, extent: list[float], folder: Path) -> float:
    """Returns the processor seconds of all child processes, of which it must be the only long one."""
    springs = "".join(f"[[springs]]\nposition = {list(position)}\ndischarge = {discharge}\n" for position, discharge in SPRINGS)
    (folder / "valley.png").write_bytes(heightmap.read_bytes())
    (folder / "valley.toml").write_text(f"[terrain]\nfile = 'valley.png'\nheights = {list(HEIGHTS)}\nextent = {extent}\n{springs}")
    subprocess.run([PROGRAM, "bake", folder / "valley.toml", "--quiet", "--threads", "1", "-o", folder], check=True)
    times = os.times()
    return times.children_user + times.children_system


def simulate(heights: Floats, extent: list[float]) -> tuple[Floats, Floats, Floats, float]:
    """Each triangle's centre, level and depth, and the seconds that it took."""
    rows, columns = ((side - 1) // 2 for side in heights.shape)
    domain = anuga.rectangular_cross_domain(columns, rows, *extent)
    domain.set_store(False)
    domain.set_quantity("elevation", lambda x, z: ndimage.map_coordinates(heights, [z / CELL, x / CELL], order=1, mode="nearest"), location="centroids")
    domain.set_quantity("stage", expression="elevation")
    domain.set_quantity("friction", ROUGHNESS)
    # The river comes down from the first row, which is closed. Water falls freely over the other edges.
    fall = anuga.Dirichlet_boundary([0, 0, 0])
    domain.set_boundary({"left": fall, "right": fall, "top": fall, "bottom": anuga.Reflective_boundary(domain)})
    for position, discharge in SPRINGS:
        anuga.Inlet_operator(domain, anuga.Region(domain, center=position, radius=15), Q=discharge)
    domain.set_evolve_max_timestep(1.0)
    start = time.process_time()
    for _ in domain.evolve(yieldstep=SECONDS / 4, finaltime=SECONDS):
        pass
    level, bed = (domain.quantities[name].centroid_values for name in ("stage", "elevation"))
    return domain.centroid_coordinates, level, level - bed, time.process_time() - start


def main(heightmap: Path, folder: Path) -> None:
    heights = HEIGHTS[0] + (HEIGHTS[1] - HEIGHTS[0]) / 65535 * np.asarray(Image.open(heightmap), float)
    extent = [CELL * (side - 1) for side in reversed(heights.shape)]
    ours = bake(heightmap, extent, folder)
    centres, level, depth, theirs = simulate(heights, extent)
    rows = "x,z\n" + "".join(f"{x},{z}\n" for x, z in centres)
    said = subprocess.check_output([PROGRAM, "query", folder / "valley.json", "-"], input=rows, text=True)
    answers = np.genfromtxt(io.StringIO(said), delimiter=",", names=True)
    own_depth = np.nan_to_num(answers["depth"])
    is_ours, is_theirs = own_depth > WET, depth > WET
    misses = (answers["height"] - level)[is_ours & is_theirs]
    print(f"{ours:.2f} s, and ANUGA {theirs:.0f} s: {theirs / ours:.0f} times as long")
    print(f"wet area {is_ours.sum() / is_theirs.sum():.3f} of ANUGA's, volume {own_depth.sum() / depth.sum():.3f}")
    print(f"both are wet on {(is_ours & is_theirs).sum() / (is_ours | is_theirs).sum():.3f} of where either is")
    print(f"levels there differ by {np.sqrt(np.mean(misses**2)):.3f} m RMS, and {misses.mean():+.3f} m in the mean")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1]), Path(temporary))
