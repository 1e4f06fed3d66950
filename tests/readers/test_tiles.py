"""Tile sets and sheets in Tiled and Phaser."""

import json
import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

NAME = "a&b's"


def pixels(file):
    return np.array(Image.open(file).convert("RGBA"))


def tiled(*arguments):
    subprocess.run(arguments, check=True, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})


@pytest.mark.parametrize("flags", ["", "--gutter 2 --columns 5"])
def test_tiled_draws_a_map_laid_by_the_wang_set_and_animates_it(bake, flags):
    folder = bake(f"tiles --size 16 --target tiled --name {NAME} {flags}")
    # What Tiled writes back is what it understood.
    tiled("tiled", "--export-tileset", "tsx", folder / f"{NAME}.tsx", folder / "understood.tsx")
    wang = ElementTree.parse(folder / "understood.tsx").find("wangsets/wangset")
    ids = {tuple(tile.get("wangid").split(",")[at] == "1" for at in [7, 1, 5, 3]): int(tile.get("tileid")) for tile in reversed(wang.findall("wangtile"))}
    assert wang.get("type") == "corner" and len(ids) == 16
    water = np.random.default_rng(2).random((9, 11)) < 0.6
    cells = [[tuple(water[y : y + 2, x : x + 2].ravel().tolist()) for x in range(10)] for y in range(8)]
    layer = {"type": "tilelayer", "width": 10, "height": 8, "opacity": 1, "visible": True, "data": [1 + ids[cell] for row in cells for cell in row]}
    size = {"width": 10, "height": 8, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal"}
    (folder / "map.tmj").write_text(json.dumps({**size, "layers": [layer], "tilesets": [{"firstgid": 1, "source": f"{NAME}.tsx"}]}))

    sheet, tiles = pixels(folder / f"{NAME}_tileset.png"), json.loads((folder / f"{NAME}.json").read_text())["tileset"]["tiles"]
    frames = {tuple(map(bool, tile["corners"])): tile["frames"] for tile in tiles if tile["variant"] == 0}
    for frame in [0, 3]:
        tiled("tmxrasterizer", "--advance-animations", str(200 * frame + 50), folder / "map.tmj", folder / "map.png")
        expected = np.vstack([np.hstack([sheet[y : y + 16, x : x + 16] for x, y in (frames[cell][frame] for cell in row)]) for row in cells])
        assert (pixels(folder / "map.png") == expected).all()
    tiled("tmxrasterizer", "--scale", "1.37", "--no-smoothing", folder / "map.tmj", folder / "map.png")
    assert set(map(tuple, pixels(folder / "map.png")[:-1, :-1].reshape(-1, 4))) <= set(map(tuple, sheet[sheet[..., 3] == 255]))


def test_tiled_reads_a_blob_set_and_a_plain_flipbook(bake):
    for line, name, wang_tiles, animated in [("tiles --kind blob", "tiles", 69, 70), ("bake --preset pixel", "pixel", 0, 1)]:
        folder = bake(f"{line} --target tiled")
        tiled("tiled", "--export-tileset", "tsx", folder / f"{name}.tsx", folder / "understood.tsx")
        root = ElementTree.parse(folder / "understood.tsx")
        assert (len(root.findall(".//wangtile")), len(root.findall(".//frame"))) == (wang_tiles, 8 * animated)


def test_phaser_reads_the_aseprite_json(bake):
    def animations(file):
        return json.loads(subprocess.check_output(["node", Path(__file__).with_name("phaser.js"), file]))

    folder = bake("bake --preset pixel --columns 1 --gutter 1 --duration 2 --aseprite")
    assert animations(folder / "pixel_caustics.aseprite.json") == {"caustics": [[1, 1 + 34 * frame, 32, 32, 250] for frame in range(8)]}
    bake("tiles --aseprite")
    shores = animations(folder / "tiles_tileset.aseprite.json")
    assert len(shores) == 38 and shores["0111-0"] == [[32 * frame, 224, 32, 32, 200] for frame in range(8)]
