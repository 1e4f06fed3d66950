"""What each target writes compiles, for every set of maps and every kind of bake. tests/godot does this for Godot."""

import itertools
import json
import re
import shutil

import pytest
import wgpu
from hlsl import errors
from jobs import BAKES, ROOT, bake

from engines import browse

MAPS = ["height", "normal", "normal2", "caustics", "displacement", "foam", "lace"]
SETS = [maps for count in range(1, 8) for maps in itertools.combinations(MAPS, count)]
# Stills and flipbooks take turns.
FLIPBOOKS = [f"--preset pool --size 8 --frames {1 + index % 2} --maps {','.join(maps)}" for index, maps in enumerate(SETS)]
KINDS = [*FLIPBOOKS, "--preset pixel", "--preset tiles-pixel", BAKES["river"], BAKES["mixed"], BAKES["coast"], BAKES["river"] + " --set water.waves=ocean", BAKES["ocean"], BAKES["ocean"] + " --maps lace"]
# The material is slow to compile, and only its macros differ. Every pair of maps stands for these.
ONLY_FUNCTIONS = {flags for flags, maps in zip(FLIPBOOKS, SETS) if 2 < len(maps) < len(MAPS)}
# HLSL's keywords and reserved words that GLSL allows as names. Only Microsoft's compiler refuses some of them.
HLSL_WORDS = """AppendStructuredBuffer asm auto BlendState Buffer catch cbuffer char class column_major compile const_cast delete dword
dynamic_cast enum explicit export extern friend fxgroup goto groupshared half inline interface line lineadj linear long matrix mutable
namespace new nointerpolation noperspective operator packoffset pass pixelfragment point precise private protected public register
reinterpret_cast row_major sample sampler shared short signed sizeof snorm stateblock static_cast string tbuffer technique template
texture this throw triangle triangleadj try typedef typename union unorm unsigned using vector vertexfragment virtual volatile"""


def baked(target, folder):
    for index, flags in enumerate(KINDS):
        bake(flags, target, folder, f"a{index}")
        yield flags, f"a{index}"


def reserved_names(source):
    return set(re.findall(r"\b(?:float|vec|int|bool|wb_[A-Z])\w* (\w+) ?[=;,)]", re.sub("//.*", "", source))) & set(HLSL_WORDS.split())


def test_unitys_shaders_compile_and_use_no_reserved_name(tmp_path):
    library = (ROOT / "tests/unity/universal.hlsl").read_text()
    for flags, name in baked("unity", tmp_path):
        source = f'{library}#include "{name}_water.hlsl"\n'
        stages = [(source + "float4 main() : SV_Target { return 0; }", "fragment", "main")]
        if flags not in ONLY_FUNCTIONS and (tmp_path / f"{name}_surface.shader").exists():
            program = (tmp_path / f"{name}_surface.shader").read_text().split("HLSLPROGRAM")[1].split("ENDHLSL")[0]
            stages.append((library + re.sub('#include "Packages.*', "", program), "fragment", "WaterFragment"))
        for source, stage, entry in stages:
            assert errors(source, tmp_path, stage, entry, uses_slang=flags not in FLIPBOOKS) == [], flags
    assert not reserved_names("".join(file.read_text() for file in tmp_path.rglob("*.hlsl")))
    assert reserved_names("vec3 point = place;") == {"point"}


def test_unreals_include_compiles(tmp_path):
    for flags, name in baked("unreal", tmp_path):
        source = f'#include "{name}_water.ush"\nfloat4 main() : SV_Target {{ return 0; }}'
        assert errors(source, tmp_path, "fragment", "main", uses_slang=False) == [], flags


def test_bevys_functions_compile(tmp_path):
    device = wgpu.gpu.request_adapter_sync().request_device_sync()
    for _, name in baked("bevy", tmp_path):
        source = (tmp_path / f"{name}_water.wgsl").read_text()
        device.create_shader_module(code=source)
    with pytest.raises(wgpu.GPUError):
        device.create_shader_module(code=source.replace("fract(", "frac("))


def test_threes_functions_and_material_compile_in_a_browser_within_webgl_2s_least_limits(tmp_path):
    (tmp_path / "node_modules").symlink_to(ROOT / "examples/three/node_modules")
    for file in ["water.html", "compile.js"]:
        shutil.copy(ROOT / "tests/three" / file, tmp_path / file.replace("compile", "driver"))
    jobs = [{"name": name, "hasMaterial": flags not in ONLY_FUNCTIONS and (tmp_path / f"baked/{name}_water.js").exists()} for flags, name in baked("three", tmp_path / "baked")]
    (tmp_path / "baked/wrong_water.glsl").write_text("#ifndef WATER_VERTEX#endif\n")
    fullest = [{"name": f"a{KINDS.index(BAKES[name])}", "isCounted": True} for name in ["mixed", "coast"]]
    (tmp_path / "jobs.json").write_text(json.dumps([*jobs, {"name": "wrong"}, *fullest]))
    output = browse(tmp_path, "water.html", "", tmp_path / "jobs.json")
    *faults, planted, mixed, coast = output["results"]
    print("samplers and rows of uniforms at low quality:", mixed, coast)
    assert all(8 < samplers <= 16 and 50 < rows <= 224 for samplers, rows in [mixed, coast])
    assert output["errors"] == [] and planted and not any(faults), [pair for pair in zip(KINDS, faults) if pair[1]]
