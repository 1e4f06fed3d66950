"""What is particular to three.js: its formats, renderers, memory, types and example."""

import json
import shutil
import subprocess

import numpy as np
import pytest
from jobs import BAKES, ROOT, bake, box, job

from engines import browse, canvas, pixels

VIEW = {"eye": [0, 2, 1.5], "boxes": [box([0, -1.5, 0], [30, 1, 30])]}
BOAT = {"wind": 2, "mirror": 1, "dry": [[2, 0, 3, 1, 1, 1]], "wake": [1, 1, 3], "steps": [[4 * step / 8 - 4, 0, step / 8] for step in range(9)]}
MODULES = ROOT / "examples/three/node_modules"


@pytest.fixture(scope="module")
def usual(three):
    return three.run("pool", [job(**VIEW)])[0]


@pytest.mark.parametrize("flags", ["--format ktx2", "--format exr", "--gutter 4", "--compress bc", "--format dds", "--format dds --compress bc", "--green down --set output.origin=bottom"])
def test_every_format_draws_the_same_water_in_three(three, usual, flags):
    now, later = (result["picture"] for result in three.run(f"pool {flags}", [job(**VIEW), job(time=1.5, **VIEW)]))
    assert np.abs(now - usual["picture"]).mean() < 0.008 < 0.25 * np.abs(later - usual["picture"]).mean()


def test_three_draws_it_with_any_depth_buffer_and_at_low_quality(three, usual):
    renderers = [{"logarithmicDepthBuffer": True}, {"reversedDepthBuffer": True}]
    *others, low = three.run("pool", [*(job(renderer=renderer, **VIEW) for renderer in renderers), job(quality="low", **VIEW)])
    assert all(np.abs(other["picture"] - usual["picture"]).mean() < 0.005 for other in others)
    red, green, _ = low["picture"].mean((0, 1))
    assert green > red + 0.1


def test_three_runs_its_clock_and_frees_its_memory(usual):
    assert usual["hasPlayed"] and usual["leaked"] == [0, 0]


@pytest.fixture
def example(tmp_path):
    shutil.copytree(ROOT / "examples/three", tmp_path / "site", ignore=shutil.ignore_patterns("node_modules", "water", "dist"))
    (tmp_path / "site/node_modules").symlink_to(MODULES)
    bake(BAKES["ocean"], "three", tmp_path / "site/water", "ocean")
    return tmp_path / "site"


@pytest.mark.parametrize("is_bundled", [False, True])
def test_the_three_example_shows_a_boat_on_an_ocean(example, is_bundled):
    if is_bundled:
        subprocess.run([MODULES / ".bin/vite", "build", "--logLevel", "error"], cwd=example, check=True)
    assert browse(example / "dist" if is_bundled else example, "", example / "page.png")["errors"] == []
    red, green, blue = np.moveaxis(pixels(example / "page.png")[200:], -1, 0)
    assert (red > 2 * green).sum() > 500 and (blue > red + 0.1).mean() > 0.6 and blue[200:].std() > 0.02


def test_the_voyage_leads_from_the_harbour_through_the_surf_into_a_storm_and_under_water(example):
    bake(f"{ROOT}/examples/coast/harbour.toml", "three", example / "water", "harbour")
    shutil.copy(ROOT / "tests/three/voyage.js", example / "driver.js")
    (example / "test.html").write_text((example / "voyage.html").read_text().replace("voyage.js", "driver.js"))
    stages = [{"keys": [key], "seconds": seconds} for key, seconds in [("ArrowUp", 6), ("ArrowUp", 11), ("ArrowUp", 80), ("Space", 5)]]
    (example / "jobs.json").write_text(json.dumps(stages))
    output = browse(example, "test.html", "", example / "jobs.json")
    assert output["errors"] == []
    harbour, surf, storm, dive = (canvas(result["picture"]) for result in output["results"])
    *sailed, dived = (np.array(result["track"]) for result in output["results"])
    _, over, _, upright, wind = np.concatenate(sailed).T
    assert -2.2 < over.min() and (over < -0.5).mean() < 0.04 and over.max() < 1.5 and upright.min() > 0.7 and wind[-1] > 22 and dived[-1, 1] < -1.5

    def white(picture):
        return (picture[200:].min(-1) > 0.6).mean()

    assert white(surf) > 2 * white(harbour) > 0.01 and storm[:40].mean() < 0.7 * harbour[:40].mean()
    assert dive[:40, :, 2].mean() > 2 * dive[:40, :, 0].mean()


def test_the_three_module_and_example_pass_the_type_checker(example):
    bake(f"{ROOT}/examples/coast/harbour.toml --set land.export=false", "three", example / "water", "harbour")

    def errors(*files):
        flags = "--noEmit --strict --allowJs --checkJs --skipLibCheck --target es2022 --module esnext --moduleResolution bundler"
        command = [ROOT / "tests/three/node_modules/.bin/tsc", *flags.split(), *files]
        return subprocess.run(command, cwd=example, capture_output=True, text=True, check=False).stdout

    assert errors("main.js", "voyage.js", "water/ocean_water.js") == ""
    (example / "wrong.ts").write_text('import { loadWater } from "./water/ocean_water.js";\n(await loadWater()).heightAt("1", 2);')
    assert "TS2345" in errors("wrong.ts")


@pytest.mark.parametrize("backend", ["webgpu", "webgl"])
def test_webgpurenderer_draws_what_webglrenderer_does(three, backend):
    glass = {**box([0.5, -0.4, 0], [0.6, 0.1, 0.6], [1, 0, 0], glows=True), "opacity": 0.5}
    views = {
        "pool": [{**VIEW, "boxes": [*VIEW["boxes"], glass]}, {**VIEW, "eye": [0, -0.4, 2], "way": "late"}],
        "ocean": [{"far": 100}, {"quality": "low"}, {**BOAT, "boxes": [box([0, 3, -6], [9, 4, 1], [1, 0, 0], glows=True)]}],
        "river": [{"eye": [-8, 6, 12], "target": [-8, 0, 0]}],
    }
    for name, keys in views.items():
        jobs = [job(**{**one, "way": None}) for one in keys] + [job(nodes=backend, **one) for one in keys] + [job(**{**keys[0], "time": 2.2})]
        *pictures, later = (result["picture"] for result in three.run(name, jobs))
        gaps = [np.abs(usual - ours).mean() for usual, ours in zip(pictures, pictures[len(keys) :])]
        print(name, gaps, np.abs(later - pictures[0]).mean())
        assert max(gaps) < 0.012 and gaps[0] < 0.6 * np.abs(later - pictures[0]).mean(), (name, gaps)
    # The two renderers mix fog in different colour spaces, so only its ends agree.
    [foggy] = (result["picture"] for result in three.run("ocean", [job(nodes=backend, fog=[1, 0, 0], quality="low")]))
    assert foggy[27].mean(0) == pytest.approx([1, 0, 0], abs=0.02) and foggy[230:, :, 0].mean() < 0.2
