"""What the tests ask of an engine, and of waterbake itself. WATERBAKE names the binary, and WATERBAKE_QUERY examples/query."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[2]
BAKES = {
    "ocean": "--preset ocean --endless",
    "pool": "--preset pool --size 128 --frames 8",
    "choppy": "--preset ocean --size 64 --frames 8 --maps displacement,foam",
    "still": "--preset lake --size 64 --frames 1 --maps normal,normal2,lace --set lace.size=64",
    "river": f"{ROOT}/examples/godot/recipes/river.toml --set land.export=false",
}


def bake(flags, target, folder, name="a"):
    """Returns its warnings."""
    command = [os.environ["WATERBAKE"], "bake", *flags.split(), "--name", name, "--target", target, "-o", folder]
    return subprocess.run(command, check=True, capture_output=True, text=True).stderr


def job(**changes):
    """A picture of the water with boxes in it, and queries of it: each is x, z and seconds. A size of None is the bake's own."""
    usual = {"pixels": [320, 240], "eye": [0, 3, 8], "target": [0, 0, 0], "sun": [0.3, 1, 0.4], "boxes": [], "fog": None}
    water = {"size": None, "level": 0, "time": 1, "look": {}, "splashes": [], "queries": [], "quality": "high", "renderer": {}}
    return {**usual, **water, **changes}


def box(centre, size, color=(0.7, 0.7, 0.7), glows=False):
    return {"centre": list(centre), "size": list(size), "color": list(color), "glows": glows}


def queries(count=200):
    return np.random.default_rng(1).uniform([-300, -300, 0], [300, 300, 5000], (count, 3)).astype("f4").tolist()


def river_queries():
    """Places in the river and in its lake."""
    along = np.linspace([-18.5, -48.3, 0], [-15.5, -45.8, 0], 9), np.linspace([-7.5, -27.5, 0], [-5.5, -24, 0], 9), np.linspace([-2, -15, 0], [-3, 9, 0], 25)
    return np.concatenate(along).astype("f4").tolist()


def assert_river_agrees(ours, expected):
    assert np.abs(ours["height"] - expected["height"]).max() < 0.005 < 0.01 * np.ptp(expected["height"])
    assert np.abs(ours["normal"] - expected["normal"]).max() < 0.02
    assert np.abs(ours["velocity"] - expected["velocity"]).max() < 0.05 < 0.05 * np.ptp(expected["velocity"])


def columns(answers):
    return {key: np.array([answer[key] for answer in answers], float) for key in ["height", "normal", "velocity"] if answers}


def truth(manifest, points):
    """What the library's Asset answers."""
    lines = "".join(f"{x} {z} {seconds}\n" for x, z, seconds in points)
    output = subprocess.check_output([os.environ["WATERBAKE_QUERY"], manifest], input=lines, text=True)
    return columns([json.loads(line) for line in output.splitlines()])


def assert_agree(name, ours, expected):
    """Compares an engine's answers about one of BAKES with the library's."""
    errors = {key: np.abs(ours[key].T - expected[key].T).max() for key in ours}
    print(name, errors)
    if name != "choppy":
        assert errors["height"] < 0.03 * expected["height"].std(), errors
        # A flipbook's normal comes from its heights here, and from its normal map in the library.
        assert np.abs(ours["normal"] - expected["normal"]).mean() < (0.003 if name == "ocean" else 0.02), errors
    assert (ours["velocity"] - expected["velocity"]).std() < 0.05 * expected["velocity"].std(), errors
