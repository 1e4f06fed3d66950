"""A scene's meshes in Khronos' validator, and the contrast of ripples that a flow carries."""

import json
import subprocess
from pathlib import Path

import core_reference
import numpy as np
from PIL import Image

SCENE = Path(__file__).parents[2] / "examples/godot/recipes/river.toml"


def validated(file):
    return json.loads(subprocess.check_output(["node", Path(__file__).with_name("gltf.js"), file]))


def test_every_mesh_passes_the_validator(bake):
    meshes = sorted(bake(f"bake {SCENE}").glob("*.glb"))
    assert [mesh.name for mesh in meshes] == ["river_brook.glb", "river_lake.glb", "river_land.glb"]
    for report in map(validated, meshes):
        assert report["faults"] == [] and report["triangles"] > 10
    meshes[1].write_bytes(meshes[1].read_bytes()[:-4] + b"\xff\xff\0\0")
    assert validated(meshes[1])["faults"]


def test_carried_ripples_keep_their_contrast_over_the_cycle(bake):
    """test_core.py shows that the shaders compute `flow_copy`."""
    slopes = np.array(Image.open(bake(f"bake {SCENE} --set land.export=false") / "river_normal.png"))[..., 0] / 255 - 0.5
    rows, columns = np.mgrid[:512:2, :512:2]

    def variation(velocity, reweigh):
        def contrast(phase):
            copies = np.array([core_reference.flow_copy(np.zeros(2), np.array(velocity), phase, copy) for copy in [0, 1]])
            shifted = [slopes[(rows + round(512 * v)) % 512, (columns + round(512 * u)) % 512] for u, v, _ in copies]
            return np.tensordot(reweigh(copies[:, 2]), shifted, 1).std()

        contrasts = [contrast(phase) for phase in np.linspace(0, 20, 333)]
        return np.ptp(contrasts) / np.mean(contrasts)

    variations = [variation(velocity, lambda weights: weights) for velocity in [(0, 0), (0.15, 0.05), (-0.2, 0.5)]]
    print(variations)
    assert max(variations) < 0.1 and variation((0.15, 0.05), lambda weights: weights / weights.sum()) > 0.25
