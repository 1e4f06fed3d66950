"""Measures how much of a mainland's shore has surf, under the default swell.

Its arguments are a 16-bit heightmap whose first row is seaward, the metres of black and of white, and the metres from one
sample to the next along x and along z.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
from bakes import bake, query
from PIL import Image


def main(file: str, black: float, white: float, step_x: float, step_z: float) -> None:
    heights = black + (white - black) * np.asarray(Image.open(file)) / 65535
    rows, columns = heights.shape
    terrain = f"heights = [{black}, {white}]\nextent = [{step_x * (columns - 1)}, {step_z * (rows - 1)}]"
    with tempfile.TemporaryDirectory() as folder:
        scene = Path(folder) / "beach.toml"
        scene.write_text(f"[terrain]\nfile = '{Path(file).resolve()}'\n{terrain}\n[ocean]")
        manifest, foam = bake(scene), []
        for column in range(0, columns, 5):
            shore = step_z * np.argmax(heights[:, column] >= 0)
            # White water is looked for in the 60 m before the shore, for two minutes.
            line = np.array([[step_x * column, shore - offshore] for offshore in range(2, 62, 4)])
            foam.append(np.nanmax(query(manifest, line, np.arange(0.0, 120.0, 0.7), "foam")))
    print(f"{np.sum(np.array(foam) > 0.5)} of {len(foam)} lines have over half cover of foam; the least has {min(foam):.2f}")


if __name__ == "__main__":
    main(sys.argv[1], *map(float, sys.argv[2:]))
