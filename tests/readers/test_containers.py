"""Every layer and mip of each container, against block means of the same bake as PNG frames."""

import itertools
import json
import struct
import subprocess
import zlib
from pathlib import Path

import numpy as np
import OpenEXR
import pytest
import texture2ddecoder
from PIL import Image

BAKE = "bake --preset pool --size 64x32 --frames 5 --maps height,normal,caustics,displacement,foam"
BAKE += " --set tile=1 --set layers.slosh.wavelength=0.5 --set surface.choppiness=2 --set foam.softness=1 --set foam.threshold=1.2"
# Vulkan format, DXGI format, bytes a pixel or block.
FORMATS = {"r8": (9, 61, 1), "rgba8": (37, 28, 4), "r16f": (76, 54, 2), "rgba16f": (97, 10, 8), "bc4": (139, 80, 8), "bc5": (141, 83, 16), "bc7": (145, 98, 16)}


def length(encoding, width, height):
    return FORMATS[encoding][2] * (-(-width // 4) * -(-height // 4) if encoding.startswith("bc") else width * height)


def samples(data, encoding, width, height):
    if encoding.startswith("bc"):
        bgra = getattr(texture2ddecoder, f"decode_{encoding}")(data, width, height)
        return np.frombuffer(bgra, np.uint8).reshape(height, width, 4)[..., [2, 1, 0, 3]] / 255
    values = np.frombuffer(data, "<f2").astype(float) if encoding.endswith("f") else np.frombuffer(data, np.uint8) / 255
    return values.reshape(height, width, -1)


def ktx2_images(path, encoding, sizes):
    file = json.loads(subprocess.check_output(["node", Path(__file__).with_name("ktx.js"), path]))
    assert (file["vkFormat"], file["layerCount"], file["pixelWidth"], len(file["levels"])) == (FORMATS[encoding][0], 5, 64, 7)
    assert file["keyValue"] == ["KTXanimData", "KTXwriter"] and file["dataFormatDescriptor"][0]["transferFunction"] == 1
    for level, size in enumerate(sizes):
        data, step = bytes.fromhex(file["levels"][level]), length(encoding, *size)
        assert len(data) == 5 * step
        yield from ((layer, level, data[layer * step :][:step]) for layer in range(5))


def dds_images(path, encoding, sizes):
    data, at = path.read_bytes(), 148
    assert data[84:88] == b"DX10" and struct.unpack_from("<I", data, 28) == (7,)
    assert struct.unpack_from("<4I", data, 128) == (FORMATS[encoding][1], 3, 0, 5)
    if encoding.startswith("bc"):
        assert struct.unpack_from("<I", data, 20) == (length(encoding, 64, 32),)
        first = np.atleast_3d(np.array(Image.open(path)))[..., 0] / 255
        assert np.abs(first - samples(data[at:][: length(encoding, 64, 32)], encoding, 64, 32)[..., 0]).max() < 0.01
    for layer in range(5):
        for level, size in enumerate(sizes):
            yield layer, level, data[at : (at := at + length(encoding, *size))]
    assert at == len(data)


def truth(bake):
    folder = bake(f"{BAKE} --format exr --layout frames --name exact")
    maps = json.loads((folder / "exact.json").read_text())["maps"]
    read = lambda file: np.atleast_3d(next(iter(OpenEXR.File(str(folder / file)).channels().values())).pixels).astype(float)
    return {name: np.stack([read(file) for file in info["files"]]) * info["scale"] + info["offset"] for name, info in maps.items()}


@pytest.mark.parametrize("flags", ["--compress none", "--compress bc"])
@pytest.mark.parametrize("container", ["ktx2", "dds"])
def test_arrays(bake, container, flags):
    exact, folder = truth(bake), bake(f"{BAKE} --format {container} --layout array --mips {flags}")
    sizes = [(max(64 >> level, 1), max(32 >> level, 1)) for level in range(7)]
    for name, info in json.loads((folder / "pool.json").read_text())["maps"].items():
        channels = 2 if name == "normal" else len(info["scale"])
        frames = np.minimum(exact[name], info["scale"]) if name == "caustics" else exact[name]
        for layer, level, data in {"ktx2": ktx2_images, "dds": dds_images}[container](folder / info["files"][0], info["encoding"], sizes):
            width, height = sizes[level]
            values = samples(data, info["encoding"], width, height)[..., :channels] * info["scale"][:channels] + info["offset"][:channels]
            means = frames.reshape(5, height, 32 // height, width, 64 // width, -1).mean((2, 4))
            if name == "normal":
                means = (means / np.linalg.norm(means, axis=-1, keepdims=True))[..., :2]
            errors = np.sqrt(((values - means) ** 2).mean((1, 2, 3)))
            # A block has 8 levels over its range, and in a small mip that is the whole picture's range.
            allowed = 0.15 if info["encoding"].startswith("bc") else 0.002 if "16f" in info["encoding"] else 0.08
            assert errors[layer] < allowed * frames[..., :channels].std(), (name, layer, level)
            assert level > 2 or errors.argmin() == layer


def test_png_agrees_with_exr(bake):
    exact, folder = truth(bake), bake(f"{BAKE} --layout frames --maps height".replace("--maps height,normal,caustics,displacement,foam", ""))
    info = json.loads((folder / "pool.json").read_text())["maps"]["height"]
    heights = np.stack([np.array(Image.open(folder / file)) for file in info["files"]]) / 65535 * info["scale"][0] + info["offset"][0]
    assert np.abs(heights - exact["height"][..., 0]).max() < 0.001 * info["scale"][0]


def test_a_png_of_many_strips_is_one_sound_zlib_stream(bake):
    command = "heightmap --size 400x300 --frames 7 --gutter 1"
    folder = bake(f"{command} --name fast --set output.small=false")
    bake(f"{command} --name small --set output.small=true")
    for name, effort in itertools.product(["height", "normal"], ["fast", "small"]):
        data, at, pieces = (folder / f"{effort}_{name}.png").read_bytes(), 8, []
        while at < len(data):
            size, kind = struct.unpack_from(">I4s", data, at)
            pieces += [data[at + 8 :][:size]] * (kind == b"IDAT")
            at += size + 12
        stream = zlib.decompressobj()
        stream.decompress(b"".join(pieces))
        assert len(pieces) > 8 and stream.eof and not stream.unused_data
        assert np.array_equal(Image.open(folder / f"fast_{name}.png"), Image.open(folder / f"small_{name}.png"))
