"""Bevy's shaders, compiled by Bevy's own composer against its own modules. WATERBAKE_COMPOSER names tests/composer's binary."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from jobs import BAKES, ROOT, bake


@pytest.fixture(scope="module")
def modules():
    command = ["cargo", "metadata", "--locked", "--format-version=1", "--filter-platform=x86_64-unknown-linux-gnu"]
    packages = json.loads(subprocess.check_output(command, cwd=ROOT / "examples/bevy"))["packages"]
    folders = [Path(package["manifest_path"]).parent for package in packages if package["name"].startswith("bevy_")]
    return [file for folder in folders for file in folder.rglob("*.wgsl")]


def compose(source, folder, modules):
    (folder / "shader.wgsl").write_text(source)
    command = [os.environ["WATERBAKE_COMPOSER"], "shader.wgsl", *modules]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_the_material_composes_and_a_wrong_call_does_not(modules, tmp_path):
    bake(BAKES["ocean"], "bevy", tmp_path)
    source = "".join((tmp_path / f"waterbake/{part}.wgsl").read_text() for part in ["imports", "material"])
    done = compose(source, tmp_path, modules)
    assert done.stdout.split() == ["vertex", "fragment"] * 2, done.stderr
    # Of the 16 that a browser promises, Bevy takes two for shadows, two for the sky, the screen, its depth and a tone curve.
    assert 0 < len(re.findall(r"@group\(3\).*: texture_", source)) <= 16 - 7
    assert compose(source.replace("pbr_input_new()", "pbr_input_new(1)"), tmp_path, modules).returncode == 1


def test_a_users_shader_imports_a_bakes_functions(tmp_path):
    bake(BAKES["pool"], "bevy", tmp_path / "water", "pool")
    source = (ROOT / "tests/bevy_app/import.wgsl").read_text()
    done = compose(source, tmp_path, ["water/pool_water.wgsl"])
    assert done.stdout.split() == ["fragment"] * 2, done.stderr
    assert compose(source.replace("pool_height", "pool_width"), tmp_path, ["water/pool_water.wgsl"]).returncode == 1
