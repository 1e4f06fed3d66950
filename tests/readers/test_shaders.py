"""The shaders compile, and the three.js page shows the bake."""

import functools
import http.server
import json
import re
import shutil
import subprocess
import threading
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

EXAMPLE = Path(__file__).parents[2] / "examples" / "three"
BAKES = [
    "bake --preset pool --size 16 --frames 6 --maps height,normal,normal2,caustics,displacement,foam",
    "bake --preset ripple --size 16 --frames 6 --gutter 2 --green down",
    "bake --preset pixel --format dds --layout array --gutter 1",
    "bake --preset lake --size 16",
    "bake --preset ocean --endless --size 32 --maps lace --set lace.size=16",
]
# What each engine declares before our code.
GODOT = "#version 450\nfloat TIME; mat4 MODEL_MATRIX, VIEW_MATRIX; vec3 NORMAL, ALBEDO; vec4 COLOR; float ALPHA, ROUGHNESS;\n"
UNITY = "float3 UnpackNormal(float4 packed) { return packed.xyz * 2.0 - 1.0; }\n"


def compiles(path, source, *flags):
    path.write_text(source)
    return subprocess.run(["glslangValidator", *flags, path], cwd=path.parent).returncode == 0


@pytest.mark.parametrize("line", BAKES)
def test_shaders_compile(bake, line, tmp_path):
    shader = lambda target, extension: next(bake(f"{line} --target {target}").glob(f"*_water.{extension}")).read_text()
    glsl = "#version 300 es\nprecision highp float;\n" + shader("three", "glsl") + "void main() {}\n"
    assert compiles(tmp_path / "a.frag", glsl) and not compiles(tmp_path / "a.frag", glsl.replace("float now", "int now"))
    assert compiles(tmp_path / "a.vert", glsl.replace("precision highp float;", "#define WATER_VERTEX"))
    for source in [UNITY + shader("unity", "hlsl"), shader("unreal", "ush")]:
        assert compiles(tmp_path / "a.hlsl", source + "float4 main() : SV_Target { return 0; }\n", "-D", "-V", "-S", "frag", "-e", "main")
    # Godot's language is GLSL with hints, and is checked here as that.
    godot = shader("godot", "gdshader")
    vertex = "vec3 VERTEX;\n" if "shader_type spatial" in godot else "vec2 VERTEX;\n"
    plain = re.sub(r"shader_type \w+;|varying |(?<=\w) : (source_color|filter_\w+, repeat_\w+(, source_color)?)", "", godot)
    assert compiles(tmp_path / "a.frag", GODOT + vertex + plain + "void main() {}\n")


@pytest.mark.parametrize("flags", ["", "--gutter 4"])
def test_three_shows_moving_water_with_no_seam_lit_from_the_sun(bake, tmp_path, flags):
    bake(f"bake --preset pool --size 256 --frames 6 --duration 1.5 --set tile=2 --target three {flags}")
    folder = bake("bake --preset pool --size 256 --frames 6 --duration 1.5 --set tile=2 --layout frames --name truth")
    shutil.copy(Path(__file__).parents[1] / "three" / "functions.html", tmp_path / "index.html")
    (tmp_path / "node_modules").symlink_to(EXAMPLE / "node_modules")
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def picture(seconds):
        page = f"http://127.0.0.1:{server.server_port}/?top&time={seconds}"
        options = "--headless --no-sandbox --use-angle=swiftshader --enable-unsafe-swiftshader --window-size=800,800 --virtual-time-budget=20000"
        subprocess.run(["chromium", *options.split(), f"--screenshot={tmp_path}/shot.png", page], check=True, capture_output=True, timeout=120)
        return np.array(Image.open(tmp_path / "shot.png").convert("RGB"))[:512, :512] / 255

    def truth(name, frames):
        info = json.loads((folder / "truth.json").read_text())["maps"][name]
        images = [np.array(Image.open(folder / info["files"][frame])) / (65535 if name == "height" else 255) for frame in frames]
        return np.tile(np.atleast_3d(np.mean(images, axis=0)), (2, 2, 1)) * info["scale"] + info["offset"]

    pictures = []
    for seconds, frames in [(0.25, [1]), (1.375, [5, 0])]:
        shown, normal = picture(seconds), truth("normal", frames)
        # The sun stands at the upper left.
        sunlit = 0.95 * (normal @ np.array([-1, 1, 1]) / 3**0.5) / np.linalg.norm(normal, axis=-1)
        expected = np.dstack([0.1 + 2 * truth("height", frames), sunlit, 0.68 + 0.05 * truth("caustics", frames)[..., 2]])
        error = np.minimum(np.abs(shown - expected), 0.05)
        assert error.mean((0, 1)).max() < 0.004
        assert max(error[254:258].mean(), error[:, 254:258].mean()) < 0.005, "a seam"
        pictures.append(shown)
    assert np.abs(pictures[0] - pictures[1]).mean() > 0.02
    server.shutdown()
