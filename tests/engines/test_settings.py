"""The water under ordinary settings, in three.js and Bevy."""

import json

import numpy as np
import pytest
from jobs import box, hull, job, truth

from engines import browse

CALM = {"waveHeight": 0, "look": {"edgeFoamWidth": 0}}
# It is 1 m down: pale on the left, and black on the right.
FLOOR = [box([-30, -1.5, 0], [60, 1, 60], glows=True), box([30, -1.5, 0], [60, 1, 60], [0, 0, 0], glows=True)]
POOL = {"eye": [0, 2, 1.5], "boxes": [box([0, -1.5, 0], [30, 1, 30])]}


def pictures(engine, name, jobs):
    return [result["picture"] for result in engine.run(name, jobs)]


def contrast(picture):
    return picture[110:130, 120:150, 1].mean() - picture[110:130, 170:200, 1].mean()


def test_the_far_plane_leaves_no_line_and_an_orthographic_camera_far_back_sees_the_waves(engine):
    wall = {"boxes": [box([0, 0, -0.5], [20, 8, 1], [1, 0, 0], glows=True)], "look": {"clarity": 0.1, "edgeFoamWidth": 0, "crestFoam": 0}}
    jobs = [job(eye=[0, 25, 100], target=[0, 5, 0], far=far) for far in [120, 20000]]
    near, far, flat = pictures(engine, "ocean", [*jobs, job(eye=[0, 240, 320], orthographic=4, sun=[0, 1, 1], **wall)])
    assert np.abs(near - far).mean(1).max() < 0.01
    drawn = (120 - (flat[..., 0] > 0.7).argmin(0)) / 60 / 0.8
    heights = truth(engine.manifest("ocean"), [[(x - 159.5) / 60, 0, 1] for x in range(320)])["height"]
    assert np.sqrt(np.mean((drawn - heights) ** 2)) < 0.025 < 0.5 * np.abs(heights).mean()


def test_a_shallow_bed_seen_from_afar_has_the_same_colour_in_large_pixels(engine):
    view = {"boxes": [box([0, -0.7, 0], [400, 1, 400], glows=True)], "eye": [0, 20, 60], "sun": [0, 1, 1], **CALM}
    coarse, fine = pictures(engine, "ocean", [job(pixels=[side, side], **view) for side in [80, 640]])
    assert np.abs(coarse[38:42, 38:42].mean((0, 1)) - fine[304:336, 304:336].mean((0, 1))).max() < 0.01


def test_fog_dims_the_bed_once_and_leaves_the_view_from_under_water_alone(engine):
    views = [{"eye": [0, 28, 21], "level": -9}, {"eye": [0, 28, 21]}, {"eye": [0, -0.3, 12], "target": [0, 0, 0]}]
    jobs = [job(boxes=FLOOR, fog=fog, **CALM, **view) for view in views for fog in [None, [0, 0, 0]]]
    dry, dry_fog, wet, wet_fog, under, under_fog = pictures(engine, "ocean", jobs)
    kept = contrast(dry_fog) / contrast(dry)
    assert kept < 0.75 and abs(contrast(wet_fog) / contrast(wet) / kept - 1) < 0.1
    assert np.abs(under - under_fog)[100:].mean() < 0.003


@pytest.mark.parametrize("quality", ["high", "low"])
def test_under_water_things_fade_with_distance_and_the_waterline_crosses_the_lens(engine, quality):
    posts = [box([x, -2, z], [-0.12 * z, 30, 0.1], [1, 1, 1], glows=True) for x, z in [(-0.6, -2), (12, -40)]]
    jobs = [job(eye=[0, y, 0], target=[0, y, -1], boxes=posts, quality=quality, **CALM) for y in [-2, 0.001]]
    under, half = pictures(engine, "ocean", jobs)
    near, far, fog = under[170, 83], under[170, 237], under[170, 160]
    assert near[1] > fog[1] + 0.3 and np.abs(far - fog).max() < 0.03 and fog[2] > fog[0] + 0.1
    assert half[60, 237].min() > 0.95 and np.abs(half[180, 237] - half[180, 160]).max() < 0.05


def test_caustics_end_at_a_shadow_on_the_bed(engine):
    # The roof is out of view. Its shadow falls on the middle of the floor, and not on the surface over it.
    view = {"sun": [0, 1, 1], "shadows": 1, "target": [0, -2, 0], "size": [20, 20]}
    floor, roof = box([0, -2.5, 0], [30, 1, 30]), box([0, 4, 6], [3, 0.1, 2])
    jobs = [job(eye=[0, y, 0.01], boxes=boxes, **view) for y in [1, -0.5] for boxes in [[floor], [floor, roof]]]
    lit, shaded, lit_below, shaded_below = (picture[100:140, 130:190, 1] for picture in pictures(engine, "pool", jobs))
    for sunny, shady in [(lit, shaded), (lit_below, shaded_below)]:
        assert shady.std() / shady.mean() < 0.3 * sunny.std() / sunny.mean()


def test_pools_that_touch_join_up(engine):
    whole, halves, moved = pictures(engine, "pool", [job(x=x, size=[width, 9], twin=twin, **POOL) for x, width, twin in [(-3.3, 20, None), (-3.3, 6.6, 6.6), (3.3, 20, None)]])
    assert np.abs(halves - whole).mean() < 0.004 < 0.25 * np.abs(moved - whole).mean()


def test_a_hull_is_held_up_by_the_water_that_it_displaces_and_pushed_off_a_rock(engine):
    hulls = [hull([0, 0.1, 0]), hull([0, 2, 0]), hull([0, -3, 0]), hull([0, 0.1, 0], velocity=[2, 0, 0]), hull([0, 0.1, 0], roll=0.1)]
    at_rest, in_air, sunk, moving, rolled = np.array(engine.run("ocean", [job(hulls=hulls, **CALM)])[0]["forces"])
    weight = np.array([0, 981, 0])
    assert np.allclose([at_rest[0], in_air[0], sunk[0], moving[0]], [weight, 0 * weight, 2.5 * weight, weight - [200, 0, 0]], atol=0.5)
    assert np.allclose(at_rest[1], 0, atol=0.01) and rolled[1][2] < -20
    # The rock is at -14.2, -44.5, in a current towards +x and +z.
    [[force, _]] = engine.run("river", [job(hulls=[hull([-14.8, 2.0, -45.1])])])[0]["forces"]
    assert force[1] > 500 and force[0] < -50 and force[2] < -50


def test_three_draws_it_alike_for_a_second_eye_a_cube_camera_and_a_clone(three):
    usual, *others, dry = pictures(three, "pool", [*(job(way=way, **POOL) for way in [None, "array", "cube", "clone"]), job(level=-5, **POOL)])
    gaps = [np.abs(other - usual).mean() for other in others]
    assert max(gaps[0], gaps[2]) < 0.002 and gaps[1] < 0.02 < 0.25 * np.abs(dry - usual).mean(), gaps


def pane(centre, size, **keys):
    return job(boxes=[{**box(centre, size, [1, 1, 1], glows=True), "opacity": 0.5}], **CALM, **keys)


def test_glass_shows_under_the_surface_tinted_and_above_it_as_it_is(engine):
    jobs = [pane([0, y, 0], [3, 0.01, 3], eye=[0, 6, 0.01]) for y in [50, 1, -1, -8]]
    bare, above, shallow, deep = (picture[120, 160] for picture in pictures(engine, "ocean", jobs))
    # An engine blends either sRGB values or linear ones.
    assert min(np.abs(above - ((bare**power + 1) / 2) ** (1 / power)).max() for power in [1, 2.2]) < 0.02
    assert shallow[1] > bare[1] + 0.2 and shallow[2] > shallow[0] + 0.03 and bare[1] + 0.01 < deep[1] < shallow[1] - 0.1


def test_glass_fades_with_distance_under_water(engine):
    jobs = [pane([0, -6, -z], [0.3 * z, 0.3 * z, 0.01], eye=[0, -6, 0], target=[0, -6, -1], way="twice") for z in [1, 30]]
    near, far = pictures(engine, "ocean", jobs)
    for row in [105, 135]:
        assert near[row, 160, 1] > near[row, 220, 1] + 0.2 and np.abs(far[row, 160] - far[row, 220]).max() < 0.03


def test_an_override_material_and_a_raycaster_meet_the_waves_in_three(three):
    rays = [[[0, 3, 8], [2, 0, 0]], [[0, 1.5, 0], [300, 0, 40]], [[5, -9, 5], [6, 0, 5]], [[0, 3, 0], [0, 9, 1]]]
    [result] = three.run("ocean", [job(way="normals", rays=rays)])
    *hits, miss = result["hits"]
    heights = truth(three.manifest("ocean"), [[x, z, 1] for x, _, z in hits])["height"]
    assert miss is None and np.abs(np.array(hits)[:, 1] - heights).max() < 0.002
    green, red = result["picture"][60:, :, 1], result["picture"][60:, :, 0]
    assert green.min() > 0.7 and 0.02 < red.std() < 0.2


def test_three_names_a_file_that_is_missing_or_cut_off_and_a_negative_depth(three):
    site = three.site("pool --seed 5")

    def said(**keys):
        (site / "jobs.json").write_text(json.dumps([job(**keys)]))
        return " ".join(browse(site, "water.html", "", site / "jobs.json")["errors"])

    assert "depth is -2" in said(depth=-2)
    for file in [site / "baked/a_normal.png", site / "baked/a_waves.bin"]:
        whole = file.read_bytes()
        file.write_bytes(whole[: len(whole) // 2])
        assert f"{file.name} is cut off" in said()
        file.write_bytes(whole)
    file.unlink()
    assert f"{file.name} was not found" in said()
