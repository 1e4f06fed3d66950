"""What the tests ask of an engine, and of waterbake itself. WATERBAKE names the binary."""

import io
import os
import subprocess
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[2]
RIVER = f"{ROOT}/examples/godot/recipes/river.toml --set land.export=false"
BAKES = {
    "ocean": "--preset ocean --endless",
    "pool": "--preset pool --frames 8 --duration 1.5 --set tile=2",
    "choppy": "--preset ocean --size 64 --frames 8 --maps displacement,foam",
    "still": "--preset lake --size 64 --frames 1 --maps height,normal,normal2,lace --set lace.size=64",
    "river": RIVER,
    "mixed": f"{ROOT}/tests/scenes/mixed.toml",
    "coast": f"{ROOT}/examples/coast/island.toml --set land.export=false --set ocean.resolution=5",
}


def bake(flags, target, folder, name="a"):
    """Returns its warnings."""
    command = [os.environ["WATERBAKE"], "bake", *flags.split(), "--name", name, "--target", target, "-o", folder]
    return subprocess.run(command, check=True, capture_output=True, text=True).stderr


def job(**changes):
    """A picture of the water with boxes in it, and queries of it: each is x, z and seconds. A size of None is the bake's own."""
    usual = {"pixels": [320, 240], "eye": [0, 3, 8], "target": [0, 0, 0], "sun": [0.3, 1, 0.4], "boxes": [], "fog": None}
    water = {"size": None, "level": 0, "time": 1, "look": {}, "splashes": [], "queries": [], "quality": "high", "renderer": {}, "hulls": []}
    return {**usual, **water, "lamps": [], "dry": [], "steps": [], **changes}


def box(centre, size, color=(0.7, 0.7, 0.7), glows=False):
    return {"centre": list(centre), "size": list(size), "color": list(color), "glows": glows}


def hull(position, velocity=(0, 0, 0), roll=0):
    """A cube of 1 m and 100 kg with a draught of 0.4 m, whose force and torque are asked for."""
    return [*position, *velocity, roll]


def river_queries():
    """Places in the river and in its lake."""
    along = np.linspace([-18.5, -48.3, 0], [-15.5, -45.8, 0], 9), np.linspace([-7.5, -27.5, 0], [-5.5, -24, 0], 9), np.linspace([-2, -15, 0], [-3, 9, 0], 25)
    return np.concatenate(along).astype("f4").tolist()


def columns(answers):
    return {key: np.array([answer[key] for answer in answers], float) for key in ["height", "normal", "velocity"] if answers}


def truth(manifest, points):
    """What `waterbake query` answers. On land it is NaN."""
    rows = "x,z,time\n" + "".join(f"{x},{z},{seconds}\n" for x, z, seconds in points)
    output = subprocess.check_output([os.environ["WATERBAKE"], "query", manifest, "-"], input=rows, text=True)
    table = np.genfromtxt(io.StringIO(output), delimiter=",", skip_header=1, ndmin=2)
    return {"height": table[:, 3], "normal": table[:, 5:8], "velocity": table[:, 8:11]}


def vectors(name, manifest):
    """Points on the water of one of BAKES, and the answers that every engine must give for them."""
    valley, beach = ([-25, -55, 0], [25, 20, 5000]), ([-300, -200, 0], [-140, 200, 5000])
    low, high = {"river": valley, "mixed": valley, "coast": beach}.get(name, ([-300, -300, 0], [300, 300, 5000]))
    points = np.random.default_rng(1).uniform(low, high, (1000, 3)).astype("f4").astype(float)
    if name == "coast":
        # Its stream, from the spring to the beach.
        points[::2] = np.random.default_rng(2).uniform([-125, -52, 0], [45, -32, 5000], (500, 3)).astype("f4")
    points = points[np.isfinite(truth(manifest, points)["height"])][:300].tolist()
    assert len(points) > 200
    return points, truth(manifest, points)


def assert_agree(ours, expected):
    """To 1 mm, 1 cm/s, and a hundredth of a unit normal."""
    errors = {key: np.abs(ours[key] - expected[key]).max() for key in expected}
    print(errors)
    assert errors["height"] < 0.001 and errors["velocity"] < 0.01 and errors["normal"] < 0.01, errors
    assert np.ptp(expected["height"]) > 0.01 and np.ptp(expected["velocity"]) > 0.03
