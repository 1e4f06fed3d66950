"""Unity does not run here. Its C# maths runs under Mono, and its files must refer to each other."""

import json
import re
import subprocess

import numpy as np
import OpenEXR
import pytest
import wakes
import yaml
from jobs import BAKES, ROOT, assert_agree, bake, columns, vectors


def objects(file):
    """The objects in one of Unity's YAML files."""
    return [next(iter(yaml.safe_load(part).values())) for part in re.split(r"--- !u!.*", file.read_text())[1:]]


def guids(folder):
    metas = {meta: re.search(r"guid: (\w{32})\n", meta.read_text())[1] for meta in folder.rglob("*.meta")}
    return {guid: meta.relative_to(folder).as_posix().removesuffix(".meta") for meta, guid in metas.items()}


def c_sharp(name, folder):
    """Returns a function that gives the driver some rows, and returns its answers."""
    bake(BAKES[name], "unity", folder)
    parts = ["Waves", "Body", "Coast", "StoredMap", "Wakes", "Track", "Kelvin"]
    sources = [*(folder / f"waterbake/{part}.cs" for part in parts), ROOT / "tests/unity/Driver.cs", ROOT / "tests/unity/Vectors.cs"]
    subprocess.run(["mcs", "-warn:4", "-warnaserror", "-r:System.Runtime.Serialization", f"-out:{folder}/driver.exe", *sources], check=True)
    command = ["mono", folder / "driver.exe", objects(folder / "a_waves.asset")[0]["constants"], folder / "a_waves.bytes"]

    def answers(rows):
        output = subprocess.check_output(command, input="".join(" ".join(map(str, row)) + "\n" for row in rows), text=True)
        return columns([json.loads(line) for line in output.splitlines()])

    return answers


@pytest.mark.parametrize("name", BAKES)
def test_the_c_sharp_queries_give_the_answers_of_the_command(name, tmp_path):
    answers = c_sharp(name, tmp_path)
    points, expected = vectors(name, tmp_path / "a.json")
    assert_agree(answers(points), expected)


def test_the_c_sharp_wakes_follow_linear_theory_and_its_sea_grows_with_the_wind(tmp_path):
    answers = c_sharp("ocean", tmp_path)
    for turn in [0, 0.1]:
        rows = [["wind", 0], *(["hull", *step, *wakes.SIZE] for step in wakes.steps(turn)), *wakes.queries()]
        wakes.assert_follows_theory(answers(rows)["height"], turn)
    wakes.assert_grows_with_the_wind(lambda winds, points: [answers([["wind", wind], *points])["height"] for wind in winds])


@pytest.mark.parametrize("defines", [[], ["WATERBAKE_URP"], ["WATERBAKE_URP", "WATERBAKE_URP_17"]])
def test_the_components_compile_with_and_without_urp(defines, tmp_path):
    bake(BAKES["pool"], "unity", tmp_path)
    assembly = json.loads((tmp_path / "waterbake/Waterbake.asmdef").read_text())
    assert set(defines) <= {define["define"] for define in assembly["versionDefines"]}

    def compiles(*declarations):
        sources = [*tmp_path.glob("waterbake/*.cs"), *(ROOT / f"tests/unity/{name}.cs" for name in ["Vectors", "Engine", *declarations])]
        flags = ["-t:library", "-warn:4", "-warnaserror", f"-out:{tmp_path}/a.dll", *(f"-d:{define}" for define in defines)]
        return subprocess.run(["mcs", *flags, *sources], check=False).returncode == 0

    assert compiles("Universal") and not compiles() if defines else compiles()


def test_an_assembly_from_before_the_urp_defines_gains_them_and_keeps_its_keys(tmp_path):
    bake(BAKES["pool"], "unity", tmp_path)
    file, theirs = tmp_path / "waterbake/Waterbake.asmdef", {"name": "Mine", "references": ["Other"]}
    file.write_text(json.dumps(theirs, indent=2))
    assert "moved" not in bake(BAKES["pool"] + " --seed 2", "unity", tmp_path)
    assert json.loads(file.read_text()).items() > theirs.items() and "WATERBAKE_URP" in file.read_text()


def test_the_meshes_are_mirrored_as_unitys_importers_mirror_them_back(tmp_path):
    def triangles(target):
        bake(BAKES["river"] + " --set land.export=true", target, tmp_path / target)
        for file in sorted((tmp_path / target).glob("*.glb")):
            data = file.read_bytes()
            end = 20 + int.from_bytes(data[12:16], "little")
            document = json.loads(data[20:end])
            [primitive], views = document["meshes"][0]["primitives"], document["bufferViews"]
            accessors = [primitive["attributes"]["POSITION"], primitive["attributes"]["NORMAL"], primitive["indices"]]
            parts = [views[document["accessors"][accessor]["bufferView"]] for accessor in accessors]
            positions, normals, indices = (data[end + 8 + part.get("byteOffset", 0) :][: part["byteLength"]] for part in parts)
            yield np.stack([np.frombuffer(floats, "f4").reshape(-1, 3) for floats in [positions, normals]])[:, np.frombuffer(indices, "u4")]

    pairs = list(zip(triangles("unity"), triangles("three"), strict=True))
    assert len(pairs) == 3 and all(np.allclose(mirrored[:, ::-1] * [-1, 1, 1], plain, atol=1e-4) for mirrored, plain in pairs)


@pytest.mark.parametrize("flags", [*BAKES.values(), BAKES["pool"] + " --compress bc"])
def test_every_reference_leads_to_a_file_and_every_key_to_a_field(flags, tmp_path):
    name = "it's #1 WATER_SIZE {é}"
    bake(flags, "unity", tmp_path, name)
    files = guids(tmp_path)
    *_, water = objects(tmp_path / f"{name}.prefab")
    [waves], [material] = objects(tmp_path / f"{name}_waves.asset"), objects(tmp_path / f"{name}_material.mat")

    def file(reference):
        return files[str(reference["guid"])]

    assert objects(tmp_path / f"{name}.prefab")[0]["m_Name"] == name
    found = [file(reference) for reference in [water["material"], water["bake"], material["m_Shader"], waves["shape"]]]
    assert found == [f"{name}_{end}" for end in ["material.mat", "waves.asset", "surface.shader", "waves.bytes"]]
    assert all((tmp_path / path).is_file() for path in files.values())
    declared = re.findall(r"^Texture2D(Array)? (\w+);", (tmp_path / f"{name}_waves.hlsl").read_text(), re.MULTILINE)
    bound = [("Array" * (texture["fileID"] == 18700000), uniform) for uniform, texture in zip(waves["uniforms"], waves["textures"], strict=True)]
    constants = json.loads(waves["constants"])
    copies = {"displacement_map" if constants["shape"]["channels"] > 1 else "height_map": "shape", "band_height_map": "heights", "band_slope_map": "slopes"}
    bound += [("Array", uniform) for uniform, key in copies.items() if constants[key]["layers"]] + [("", "wb_field"), ("", "wb_level_map")] * bool(constants["bodies"] or "island" in flags)
    assert sorted(declared) == sorted(pair for pair in bound if not pair[1].startswith("body"))
    for texture in waves["textures"]:
        assert ("textureShape: 4" in (tmp_path / f"{file(texture)}.meta").read_text()) == (texture["fileID"] == 18700000)
    for component in [water, waves]:
        script = (tmp_path / file(component["m_Script"])).read_text()
        assert all(re.search(rf"[\w\]] {key}( =|;)", script) for key in component if not key.startswith("m_"))


def test_guids_are_the_same_on_every_machine_and_survive_a_re_bake(tmp_path):
    folders = [tmp_path / path for path in ["mine/Assets/Water", "yours/Assets/Water", "mine/Assets/More"]]
    for folder in folders:
        bake(BAKES["pool"], "unity", folder)
    mine, yours, more = map(guids, folders)
    assert mine == yours and not mine.keys() & more.keys()
    moved = folders[0].rename(tmp_path / "mine/Assets/Moved")
    edited = (moved / "a_material.mat").read_text().replace("0.05", "0.5")
    (moved / "a_material.mat").write_text(edited)
    assert "moved" not in bake(BAKES["pool"] + " --seed 2", "unity", moved)
    assert guids(moved) == mine and (moved / "a_material.mat").read_text() == edited
    assert set(re.findall(r"guid: (\w+)", (moved / "a_waves.asset").read_text())) <= mine.keys()


@pytest.mark.parametrize("name", ["ocean", "choppy", "pool"])
def test_no_exr_holds_a_negative_value(name, tmp_path):
    bake(BAKES[name], "unity", tmp_path)
    planes = [channel.pixels for file in tmp_path.glob("*.exr") for channel in OpenEXR.File(str(file)).channels().values()]
    assert planes and all(np.min(plane) >= 0 and np.max(plane) <= 1 for plane in planes)


def test_a_dds_ends_up_the_right_way_round_and_an_array_warns(tmp_path):
    bake(BAKES["pool"] + " --compress bc --set caustics.dispersion=0.05", "unity", tmp_path)
    maps = json.loads((tmp_path / "a.json").read_text())["maps"]
    assert {info["encoding"]: info["origin"] for info in maps.values()} == {"r16f": "top", "bc5": "top", "bc7": "bottom"}
    flips = dict(re.findall(r"water_a_(\w+)_flipbook = .*, (\S+, \S+), \S+, \S+ };", (tmp_path / "a_water.hlsl").read_text()))
    assert flips == {"height": "1.0, 1.0", "normal": "1.0, 1.0", "caustics": "0.0, 1.0"}
    assert "may not read" in bake(BAKES["pool"] + " --layout array", "unity", tmp_path)
