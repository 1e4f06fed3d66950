"""What three.js and Bevy must both do."""

import numpy as np
import pytest
from jobs import BAKES, assert_agree, box, job, river_queries, truth, vectors

OPAQUE = {"clarity": 0.1, "edgeFoamWidth": 0, "crestFoam": 0}
FLOOR = box([0, -1.5, 0], [30, 1, 30])


def is_red(picture):
    return picture[..., 0] > 2 * picture[..., 1] + 0.2


@pytest.mark.parametrize("name", BAKES)
def test_queries_give_the_answers_of_the_command(engine, name):
    points, expected = vectors(name, engine.manifest(name))
    [result] = engine.run(name, [job(queries=points, level=2)])
    result["answers"]["height"] -= 2
    assert_agree(result["answers"], expected)


@pytest.mark.parametrize(("name", "middle"), [("ocean", 0), ("ocean", 10000), ("pool", 0), ("choppy", 0), ("still", 0), ("mixed", 5)])
def test_the_surface_is_drawn_within_2_cm_of_the_queries(engine, name, middle):
    points = [[middle + x, middle + z, 1234.5] for x in np.linspace(-1, 1, 5) for z in np.linspace(-0.8, 0.8, 5)]
    view = {"eye": [middle, 6, middle + 0.01], "target": [middle, 0, middle], "level": 3, "time": 1234.5, "look": OPAQUE}
    heights = engine.run(name, [job(queries=points, **view)])[0]["answers"]["height"]
    view["eye"][1] = heights.max() + 2.4

    def studs(rise):
        return [box([x, y + rise - 0.005, z], [0.04, 0.01, 0.04], [1, 0, 0], glows=True) for (x, z, _), y in zip(points, heights)]

    free, above, below = (is_red(result["picture"]).sum() for result in engine.run(name, [job(boxes=studs(rise), **view) for rise in [0.1, 0.02, -0.02]]))
    assert free > 25 * 6 and above > 0.8 * free and below < 0.02 * free


@pytest.mark.parametrize("name", ["ocean", "still"])
def test_an_ocean_reaches_the_horizon_with_no_crack_and_moves(engine, name):
    view = {"eye": [9000, 20, -9000], "target": [9100, 20, -9030], "look": OPAQUE, "size": [0, 0]}
    view["boxes"] = [box([9000, -10, -9000], [1200, 1, 1200], [1, 0, 0], glows=True)]
    first, later, drained = (result["picture"] for result in engine.run(name, [job(**view), job(time=2, **view), job(level=-50, **view)]))
    # A crack is a line. Chromium's software rasteriser can drop one pixel of a thin triangle at the picture's edge.
    assert is_red(first).sum() <= 1 and is_red(drained).mean() > 0.3
    assert first[122:126].mean() < first[112:118].mean() - 0.05, "the horizon"
    assert np.abs(first - later)[150:].mean() > 0.001


def test_a_pool_has_its_size_caustics_and_splashes(engine):
    view = {"eye": [0, 6, 0.01], "size": [4, 4], "boxes": [FLOOR], "sun": [1, 1, 0.4]}
    jobs = [job(**view), job(look={"caustics": 0}, **view), job(splashes=[[0, 0, 0]], **view), job(level=-5, **view), job(look={"toon": True}, **view)]
    lit, plain, splashed, dry, toon = (result["picture"] for result in engine.run("pool", jobs))
    inside, beside = np.s_[50:190, 90:230], np.s_[:, :65]
    assert np.abs(lit - dry)[beside].max() < 0.01
    assert (dry - lit)[inside][..., 0].mean() > 0.1, "water absorbs red"
    assert lit[inside][..., 1].std() > 2 * plain[inside][..., 1].std()
    assert np.abs(splashed - lit)[inside].mean() > 0.005 and np.abs(toon - lit)[inside].mean() > 0.02


def test_the_water_takes_the_scenes_sun_and_fog(engine):
    jobs = [job(sun=[0, 0.4, -1]), job(sun=[0, 0.4, 1]), job(fog=[1, 0, 0])]
    ahead, behind, foggy = (result["picture"] for result in engine.run("ocean", jobs))
    assert (ahead.min(-1) > 0.9).mean() > 0.005 + 3 * (behind.min(-1) > 0.9).mean()
    assert is_red(foggy)[28:32].mean() > 0.8 and not is_red(foggy)[200:].any()


def test_a_river_slopes_and_ends_in_a_lake_that_reflects(engine):
    points = river_queries()
    expected = truth(engine.manifest("river"), points)
    view = {"eye": [-16, 8, -46], "target": [-16, 0, -46.01], "look": OPAQUE}

    def studs(rise):
        return [box([x, y + rise, z], [0.1, 0.002, 0.1], [1, 0, 0], glows=True) for (x, z, _), y in zip(points[:9], expected["height"])]

    post = {"eye": [-8, 1, 12], "target": [-8, 1, 0], "boxes": [box([-8, 2, -2], [2, 4, 0.2], [1, 0, 0], glows=True)]}
    above, below, lake = engine.run("river", [job(boxes=studs(0.02), **view), job(boxes=studs(-0.02), **view), job(**post)])
    assert is_red(above["picture"]).sum() > 50 and not is_red(below["picture"]).any()
    assert lake["picture"][145:155, 155:165, 0].mean() > lake["picture"][145:155, 80:90, 0].mean() + 0.05


@pytest.mark.parametrize("quality", ["high", "low"])
def test_a_coast_is_drawn_at_its_height_and_breaks_only_in_the_shallows(engine, quality):
    points = [[x - 190, z, 3] for x in np.linspace(-1, 1, 5) for z in np.linspace(-0.8, 0.8, 5)]
    heights = truth(engine.manifest("coast"), points)["height"]
    view = {"time": 3, "quality": quality}

    def studs(rise):
        boxes = [box([x, y + rise - 0.005, z], [0.04, 0.01, 0.04], [1, 0, 0], glows=True) for (x, z, _), y in zip(points, heights)]
        return job(boxes=boxes, eye=[-190, heights.max() + 2.4, 0.01], target=[-190, 0, 0], look=OPAQUE, **view)

    def over(x, z):
        ground = [box([x, -1, z], [200, 0.1, 200], [1, 0, 0], glows=True)] * (x > -100)
        return job(eye=[x, 12 if ground else 40, z + 0.01], target=[x, 0, z], sun=[1, 0.7, 0], boxes=ground, look={"glint": 0}, **view)

    above, below, surf, deep, hollow = (result["picture"] for result in engine.run("coast", [studs(0.03), studs(-0.03), over(-170, 0), over(-400, 0), over(-60, 95)]))
    assert is_red(above).sum() > 25 * 5 > 20 * is_red(below).sum()
    assert (surf.min(-1) > 0.6).mean() > 0.04 + 4 * (deep.min(-1) > 0.6).mean()
    assert is_red(hollow).all()


def test_bevy_imports_a_bakes_own_functions(bevy):
    """The driver's material shows 0.5 + 25 times the height as linear grey, 100 pixels to the metre."""
    [result] = bevy.run("pool", [job(**{"import": 1})])
    points = [(x, y) for x in range(100, 220, 7) for y in range(60, 180, 7)]
    heights = truth(bevy.manifest("pool"), [[(x + 0.5) / 100, (y + 0.5) / 100, 0.3] for x, y in points])["height"]
    shown = ((np.array([result["picture"][y, x, 0] for x, y in points]) + 0.055) / 1.055) ** 2.4
    assert np.abs(shown - 0.5 - 25 * heights).max() < 0.015 < 0.25 * (25 * heights).std()


@pytest.mark.parametrize(("name", "eye"), [("mixed", [-8, 6, 12]), ("coast", [-200, 8, 12])])
def test_bevy_draws_every_source_within_webgl_2s_least_limits(bevy, monkeypatch, name, eye):
    # With fog too, Mesa 22's software driver crashes under these limits.
    jobs = [job(eye=eye, target=[eye[0], 0, 0], quality="low", mirror=1, shadows=1)]
    [usual] = bevy.run(name, jobs)
    monkeypatch.setenv("WGPU_SETTINGS_PRIO", "webgl2")
    limited, later = bevy.run(name, [*jobs, {**jobs[0], "time": 41.3}])
    assert np.abs(limited["picture"] - usual["picture"]).mean() < min(0.01, 0.2 * np.abs(later["picture"] - usual["picture"]).mean())


def test_a_springs_tarn_and_fall_are_drawn(engine):
    floor, cliff = box([4, 18, -43], [60, 1, 60], [0.5, 0.3, 0.1], glows=True), box([-20, 10, -41], [2, 22, 60], [0, 0, 0], glows=True)
    jobs = [job(eye=[4, 70, -42.9], target=[4, 0, -43], boxes=[floor]), job(eye=[-45, 15, -41], target=[0, 15, -41], boxes=[cliff])]
    tarn, fall = (result["picture"] for result in engine.run("coast", jobs))
    assert tarn[120, 160, 2] > tarn[120, 160, 0] and tarn[20, 160, 0] > tarn[20, 160, 2] + 0.2
    assert fall[110:130, 150:170].mean() > 0.4 > 10 * fall[110:130, 30:50].mean()
