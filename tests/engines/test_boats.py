"""Wakes, weather, dry volumes, reflections and pools of any shape, in three.js and Bevy."""

import numpy as np
import pytest
import wakes
from jobs import box, hull, job

OPAQUE = {"clarity": 0.1, "edgeFoamWidth": 0, "crestFoam": 0}
# From here a metre at the level is 43 pixels.
ABOVE = {"eye": [0, 6, 0.01], "sun": [1, 0.8, 0]}
RED_FLOOR = box([0, -2.5, 0], [60, 1, 60], [1, 0, 0], glows=True)


def pictures(engine, name, jobs):
    return [result["picture"] for result in engine.run(name, jobs)]


def is_red(picture):
    return (picture[..., 0] > 0.9) & (picture[..., 1] < 0.1)


def square_metres(mask):
    return mask.sum() / (120 / 6 / np.tan(np.radians(25))) ** 2


def test_a_wake_follows_linear_theory_straight_and_in_a_turn(engine):
    jobs = [job(wake=wakes.SIZE, steps=wakes.steps(turn), queries=wakes.queries(), time=wakes.SECONDS, waveHeight=0, pixels=[8, 8]) for turn in [0, 0.1]]
    for turn, result in zip([0, 0.1], engine.run("ocean", jobs)):
        wakes.assert_follows_theory(result["answers"]["height"], turn)
        assert np.abs(result["answers"]["normal"][:, 2]).max() > 0.1 and np.abs(result["answers"]["velocity"][:, 1]).max() > 0.3


@pytest.mark.parametrize("keys", [{"wake": wakes.SIZE, "steps": wakes.steps(), "waveHeight": 0}, {"wind": 22}])
def test_a_wake_and_a_gale_are_drawn_where_the_queries_say(engine, keys):
    points = [[26 + x, 2.2 + z, wakes.SECONDS] for x in np.linspace(-1, 1, 5) for z in np.linspace(-0.8, 0.8, 5)]
    view = {"target": [26, -9, 2.2], "time": wakes.SECONDS, "look": OPAQUE, **keys}
    heights = engine.run("ocean", [job(queries=points, **view)])[0]["answers"]["height"]

    def studs(rise):
        boxes = [box([x, y + rise - 0.005, z], [0.04, 0.01, 0.04], [1, 0, 0], glows=True) for (x, z, _), y in zip(points, heights)]
        return job(boxes=boxes, eye=[26, heights.max() + 2.4, 2.21], **view)

    above, below = (is_red(picture).sum() for picture in pictures(engine, "ocean", [studs(0.025), studs(-0.025)]))
    assert np.ptp(heights) > 0.15 and above > 25 * 5 > 20 * below


def test_the_sea_grows_with_the_wind(engine):
    def heights_at(winds, points):
        return [result["answers"]["height"] for result in engine.run("ocean", [job(wind=wind, queries=points, pixels=[8, 8]) for wind in winds])]

    wakes.assert_grows_with_the_wind(heights_at)


def test_rain_rings_the_surface_and_a_splash_throws_spray(engine):
    near = {"eye": [0, 0.5, 2], "target": [0, 0.5, 0], "wind": 0, "boxes": [box([0, 0, -9], [40, 20, 1], [0, 0, 0], glows=True)]}
    calm, wet, splashed = pictures(engine, "ocean", [job(**near), job(rain=1, **near), job(splashes=[[0, 0, 0]], splashAge=0.3, **near)])
    # Rain dulls the water too, but only its rings differ from one pixel to the next.
    assert np.abs(np.diff(wet[200:] - calm[200:], axis=1)).mean() > 0.002
    assert (splashed[:130, :, 0] > 0.3).sum() > 30 and calm[:130].max() < 0.05


def test_a_dry_volume_has_no_surface_and_no_fog(engine):
    top = {"boxes": [RED_FLOOR], "look": OPAQUE, "waveHeight": 0, **ABOVE}
    cube, ball = pictures(engine, "ocean", [job(dry=[[1, 0, 0, 2, 1, 3]], **top), job(dry=[[0, 0, 0, 2]], **top)])
    assert abs(square_metres(is_red(cube)) - 6) < 0.2 and not is_red(cube)[:, :158].any()
    assert 1 < square_metres(is_red(ball)) / (4 * np.pi) < 1.12
    walls = [box([-1, -6, -8], [2, 2, 0.1], glows=True), box([3, -6, -24], [6, 6, 0.1], glows=True)]
    view = {"eye": [0, -6, 0], "target": [0, -6, -1], "boxes": walls}
    jobs = [job(level=-50, **view), job(**view), job(dry=[[0, -6, -4, 8, 4, 10]], **view), job(dry=[[0, -6, -6, 8, 4, 6]], **view)]
    (air, _), (wet, wet_far), (inside, through_window), (outside, _) = (picture[120, [130, 190], 0] for picture in pictures(engine, "ocean", jobs))
    assert abs(inside - air) < 0.01 and wet + 0.1 < outside < air - 0.1 and wet_far - 0.01 < through_window < air - 0.4


def test_an_ocean_reflects_things_and_a_mirror_those_off_the_screen(engine):
    post, beam = box([-2, 2, -14], [2, 4, 0.2], [1, 0, 0], glows=True), box([3, 5.5, -16], [3, 1, 0.2], [1, 0, 0], glows=True)
    view = {"eye": [0, 1, 0], "target": [0, -0.4, -6], "boxes": [post, beam, box([0, -3, -9], [40, 1, 40], [0, 0, 0])], "wind": 0, "sun": [0, 1, 1]}
    plain, usual, mirrored = pictures(engine, "ocean", [job(**view), job(look={"reflectsThings": True}, **view), job(mirror=1, **view)])
    of_post, of_beam = np.s_[95:110, 115:130, 0], np.s_[155:161, 200:212, 0]
    assert min(usual[of_post].mean(), mirrored[of_post].mean()) > plain[of_post].mean() + 0.1
    assert mirrored[of_beam].mean() > plain[of_beam].mean() + 0.1 > usual[of_beam].mean() + 0.09
    assert np.abs(mirrored - plain)[:, 260:].max() < 0.02


def test_a_pool_is_round_or_has_an_outline_or_a_meshs_shape(engine):
    corner = [[-2, -2], [-2, 2], [0, 2], [0, 0], [2, 0], [2, -2]]
    shapes = [{"round": 1, "size": [5, 4]}, {"outline": corner}, {"ring": [1, 2]}]
    water = [~is_red(picture) for picture in pictures(engine, "pool", [job(boxes=[RED_FLOOR], look=OPAQUE, **ABOVE, **shape) for shape in shapes])]
    assert [square_metres(mask) for mask in water] == pytest.approx([5 * np.pi, 12, 3 * np.pi], rel=0.02)
    assert not water[1][125:, 165:].any()
    # A camera in the ring's hole is not under water.
    hole, wet = pictures(engine, "pool", [job(ring=[1, 2], eye=[x, -1, 0.01], target=[x, -2, 0], boxes=[RED_FLOOR], look=OPAQUE) for x in [0, 1.5]])
    assert is_red(hole).all() and not is_red(wet).any()


def test_a_tank_tints_what_lies_behind_it_by_its_thickness(engine):
    view = {"eye": [0, -1, 9], "target": [0, -1, 0], "boxes": [box([0, 0, -9], [40, 40, 1], glows=True)], "depth": 2}
    bare, thin, thick = pictures(engine, "pool", [job(size=[4, 1], **view), job(size=[4, 1], walls=1, **view), job(size=[4, 4], walls=1, **view)])
    assert bare[120, 160, 0] - 0.05 > thin[120, 160, 0] > thick[120, 160, 0] + 0.15 > 0.3
    assert np.abs(thick - bare)[:, :70].max() < 0.01 and np.abs(thick - bare)[170:].max() < 0.01


def test_at_night_lamps_glint_glow_and_cast_caustics(engine):
    floor = {"boxes": [box([0, -2.5, 0], [30, 1, 30])], "night": 1, "eye": [0, -0.5, 0.01], "target": [0, -2, 0], "lamps": [[0, 1, 0]]}
    dark = {"night": 1, "eye": [0, 2, 4], "boxes": [box([0, -2.5, 0], [30, 1, 30], [0, 0, 0], glows=True)]}
    jobs = [job(**floor), job(look={"caustics": 0}, **floor), job(**dark), job(lamps=[[0, 1.5, -3]], **dark), job(lamps=[[0, -1, -1]], **dark)]
    lit, plain, none, over, under = pictures(engine, "pool", jobs)
    assert lit[..., 1].std() > 0.02 + 2 * plain[..., 1].std()
    assert (over[..., 0] > 0.3).sum() > 50 and none[90:].max() < 0.05
    assert under[120:145, 145:175, 2].mean() > 2 * under[200:, :30, 2].mean() > 0.1


def test_a_keel_resists_only_across_and_a_volume_carries_its_tonnes(engine):
    calm = {"waveHeight": 0, "pixels": [8, 8]}
    sliding = [hull([0, 0.1, 0], velocity=[2, 0, 0]), hull([0, 0.1, 0], velocity=[0, 0, 2])]
    jobs = [job(hulls=sliding, keel=3, **calm), job(hulls=[hull([0, 0.25, 0]), hull([0, -3, 0])], volume=0.4, **calm), job(hulls=[hull([0, -3, 0])], volume=0.08, **calm)]
    (across, along), (afloat, sunk), [heavy] = (np.array(result["forces"])[:, 0] for result in engine.run("ocean", jobs))
    assert np.allclose([across[0], along[2], afloat[1], sunk[1], heavy[1]], [-800, -200, 981, 0.4 * 9810, 0.08 * 9810], atol=1)
