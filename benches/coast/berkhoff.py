"""Compares the swell behind an elliptic shoal with the heights that Berkhoff, Booy and Radder measured in 1982.

Its argument is a CSV file with the columns section, x_m, y_m and H_over_H0. The origin is the shoal's centre, and the waves
travel along +x.
"""

import csv
import sys
import tempfile
from pathlib import Path

import numpy as np
from bakes import Floats, bake, query, write_scene

# The basin is scaled up to a sea, which keeps its Froude number.
SCALE = 36.0
PERIOD = SCALE**0.5
HEIGHT = 0.0464 * SCALE


def basin_depth(x: Floats, y: Floats) -> Floats:
    cos, sin = np.cos(np.radians(20)), np.sin(np.radians(20))
    u, v = x * cos - y * sin, x * sin + y * cos
    shoal = 0.3 - 0.5 * np.sqrt(np.maximum(1 - (u / 3.75) ** 2 - (v / 5) ** 2, 0))
    slope = np.clip(0.45 - 0.02 * (5.84 + u), 0.07, 0.45)
    depth: Floats = np.where((u / 3) ** 2 + (v / 4) ** 2 <= 1, slope + shoal, slope)
    return depth


def main(file: str) -> None:
    rows = list(csv.DictReader(line for line in Path(file).read_text().splitlines() if not line.startswith("#")))
    positions = SCALE * np.array([[float(row["x_m"]), float(row["y_m"])] for row in rows])
    x, y = np.meshgrid(np.linspace(-13, 17, 601), np.linspace(-10, 10, 401))
    ocean = f"waves = 'none'\nswell = {{ regular = true, direction = 0, period = {PERIOD}, height = {HEIGHT} }}"
    with tempfile.TemporaryDirectory() as folder:
        scene = write_scene(Path(folder), -SCALE * basin_depth(x, y), (-13 * SCALE, -10 * SCALE), 0.05 * SCALE, ocean)
        surface = query(bake(scene), positions, PERIOD * np.arange(48.0) / 48, "height")
    misses = np.ptp(surface, axis=1) / HEIGHT - [float(row["H_over_H0"]) for row in rows]
    sections = np.array([row["section"] for row in rows])
    for section in np.unique(sections):
        print(f"section {section}: {np.sqrt(np.mean(misses[sections == section] ** 2)):.3f} RMS in H/H0")
    print(f"all {len(rows)} gauges: {np.sqrt(np.mean(misses**2)):.3f}")


if __name__ == "__main__":
    main(sys.argv[1])
