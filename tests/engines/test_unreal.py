"""Unreal does not run here. Its Custom node is compiled, with the macros of each kind of pass."""

import re

import pytest
from hlsl import errors
from jobs import BAKES, bake

PASSES = [
    ("fragment", "#define PIXELSHADER 1\n"),
    ("vertex", "#define PIXELSHADER 0\n"),
    ("fragment", "#define PIXELSHADER 1\n#define ddx(x) 0\n#define ddy(x) 0\n"),
]


@pytest.mark.parametrize("flags", [*BAKES.values(), BAKES["ocean"] + " --maps lace --set lace.size=16", "--preset sea --size 16 --maps height"])
def test_the_custom_node_compiles_in_every_pass_beside_another_bake(flags, tmp_path):
    bake(flags, "unreal", tmp_path)
    bake(BAKES["pool"], "unreal", tmp_path, "other")
    code = re.search(r"// (return water_a_node.*)", (tmp_path / "a_water.ush").read_text())[1]
    maps = "".join(f"Texture2D {name}; SamplerState {name}Sampler;\n" for name in re.findall(r"(\w+)Sampler", code))
    node = f"float3 node(float3 Position, float3 CameraPosition, float Seconds, float Scale, inout float3 Normal, inout float Roughness, inout float Foam) {{ {code} }}"
    for stage, macros in PASSES:
        main = f"""float4 main(float3 at : TEXCOORD0) : {"SV_Position" if stage == "vertex" else "SV_Target"} {{
            float3 normal = 0; float roughness = 0, foam = 0;
            float3 offset = node(at, -at, 1, 1, normal, roughness, foam);
            return float4(offset + normal, roughness + foam); }}"""
        source = f'{macros}#include "other_water.ush"\n#include "a_water.ush"\n{maps}{node}\n{main}'
        assert errors(source, tmp_path, stage, "main") == []
    assert len(errors(source.replace("-at, 1, 1", "-at, 1"), tmp_path, stage, "main")) == 2


def test_block_compression_warns(tmp_path):
    assert "refuses a block-compressed file" in bake(BAKES["pool"] + " --compress bc", "unreal", tmp_path)
