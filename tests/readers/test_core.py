"""Runs every function of shaders/core on a GPU, as GLSL, HLSL and WGSL, and compares it with core_reference.py."""

import re
import subprocess
from pathlib import Path

import core_reference
import numpy as np
import pytest
from gpu import compute

CORE = Path(__file__).parents[2] / "shaders" / "core"
PARTS = ["sampling", "optics", "foam", "caustics", "bands", "splash", "flow", "swell"]
C_STYLE = "\n".join((CORE / f"{part}.glsl").read_text() for part in PARTS)
WGSL = (CORE.parent / "generated/core.wgsl").read_text()
STRUCTS = {
    name: re.findall(r"^    (\w+) (\w+);", body, re.MULTILINE)
    for name, body in re.findall(r"struct (\w+) \{(.*?)\}", C_STYLE, re.DOTALL)
}
# wb_gradients takes screen-space derivatives, which a compute shader lacks. The three.js test draws with it.
FUNCTIONS = [
    (result, name, [parameter.split() for parameter in parameters.split(", ") if parameter])
    for result, name, parameters in re.findall(r"^(\w+) wb_(\w+)\((.*)\) \{", C_STYLE, re.MULTILINE)
    if name != "gradients"
]
TRIALS = 64

# The prelude's texture reads give way to core_reference.texture.
C_STYLE_READS = """
#define WB_MAP_2D float map
#define WB_MAP_ARRAY float map
#define WB_MAP map
#define WATER_VERTEX
vec4 fake(vec2 at, float z) { return sin(vec4(1.0, 2.0, 0.3, -1.0) * at.x + vec4(0.5, -1.0, 2.0, 0.7) * at.y + z); }
vec4 wb_read_2d(float map, vec2 uv, vec4 s) { return fake(uv, s.x + s.y + s.z + s.w); }
vec4 wb_read_array(float map, vec2 uv, int layer, vec4 s) { return fake(uv, float(layer) + s.x + s.y + s.z + s.w); }
vec4 wb_read_texel(float map, ivec2 texel, int mip) { return fake(vec2(texel), float(mip)); }
float wb_map_width(float map) { return 48.0; }
"""
WGSL_READS = """
fn fake(at: vec2f, z: f32) -> vec4f { return sin(vec4f(1, 2, 0.3, -1) * at.x + vec4f(0.5, -1, 2, 0.7) * at.y + z); }
fn wb_read_2d(map: f32, uv: vec2f, s: vec4f) -> vec4f { return fake(uv, s.x + s.y + s.z + s.w); }
fn wb_read_array(map: f32, uv: vec2f, layer: i32, s: vec4f) -> vec4f {
    return fake(uv, f32(layer) + s.x + s.y + s.z + s.w);
}
fn wb_read_texel(map: f32, texel: vec2i, mip: i32) -> vec4f { return fake(vec2f(texel), f32(mip)); }
fn wb_map_width(map: f32) -> f32 { return 48.0; }
"""


def flatten(value):
    parts = vars(value).values() if hasattr(value, "__dict__") else [value]
    return np.concatenate([np.ravel(part) for part in parts])


def paths(kind):
    """How to reach each float of a value of this type."""
    if kind in STRUCTS:
        return [f".{field}{path}" for inner, field in STRUCTS[kind] for path in paths(inner)]
    return [f".{axis}" for axis in "xyzw"[: int(kind[-1])]] if kind.startswith("vec") else [""]


def statements(language):
    """Code that calls every function. Each trial has a row of `data`, with each function's inputs and then its result."""
    wgsl_types = {"float": "f32", "int": "i32", "vec2": "vec2f", "vec3": "vec3f", "vec4": "vec4f"}
    declare = (lambda kind, name: f"var {name}: {wgsl_types.get(kind, kind)}") if language == "wgsl" else "{} {}".format
    lines, column = [], 0
    for result, name, parameters in FUNCTIONS:
        lines.append("{")
        for kind, parameter in (parameter for parameter in parameters if len(parameter) == 2):
            lines.append(f"{declare(kind, parameter)};")
            cast = "" if kind != "int" else "i32" if language == "wgsl" else "int"
            for path in paths(kind):
                lines.append(f"{parameter}{path} = {cast}(data[row + {column}u]);")
                column += 1
        arguments = ", ".join(parameter[1] if len(parameter) == 2 else "0.0" for parameter in parameters)
        lines.append(f"{declare(result, 'answer')} = wb_{name}({arguments});")
        for path in paths(result):
            lines.append(f"data[row + {column}u] = {'f32' if language == 'wgsl' else 'float'}(answer{path});")
            column += 1
        lines.append("}")
    return "\n".join(lines), column


def module(language, folder, change):
    body, width = statements(language)
    if language == "wgsl":
        core = re.sub(r"fn wb_(read_\w+|map_width)\(.*?\n}", "", change(WGSL), flags=re.DOTALL)
        core = re.sub(r", map_sampler\w*", "", re.sub(r"texture_2d\w*<f32>, map_sampler\w*: sampler", "f32", core))
        return f"""{WGSL_READS}{core}
            @group(0) @binding(0) var<storage, read_write> data: array<f32>;
            @compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) {{
                let row = id.x * {width}u; {body} }}"""
    if language == "glsl":
        source = f"""#version 450\n{C_STYLE_READS}{change(C_STYLE)}
            layout(binding = 0) buffer Data {{ float data[]; }};
            void main() {{ uint row = gl_GlobalInvocationID.x * {width}u; {body} }}"""
    else:
        names = (CORE / "prelude.hlsl").read_text().split("#ifndef")[0]
        source = f"""{names}{C_STYLE_READS}{change(C_STYLE)}
            RWStructuredBuffer<float> data : register(u0);
            [numthreads(1, 1, 1)] void main(uint3 id : SV_DispatchThreadID) {{ uint row = id.x * {width}u; {body} }}"""
    (folder / "core.comp").write_text(source)
    flags = ["-D", "-e", "main"] if language == "hlsl" else []
    subprocess.run(["glslangValidator", "-V", *flags, "core.comp"], cwd=folder, check=True)
    return (folder / "comp.spv").read_bytes()


def disagreements(language, folder, change=lambda source: source):
    """The functions whose results differ from the reference."""
    random, rows, owners = np.random.default_rng(1), [], []
    for _ in range(TRIALS):
        row, owners = [], []
        for _, name, parameters in FUNCTIONS:
            inputs = [core_reference.draw(pair[1], pair[0], random) for pair in parameters if len(pair) == 2]
            given = np.concatenate([[], *map(flatten, inputs)])
            expected = flatten(getattr(core_reference, name)(*inputs))
            row += [*given, *expected]
            owners += [""] * len(given) + [name] * len(expected)
        rows.append(row)
    truth, owners = np.array(rows), np.array(owners)

    results = compute(module(language, folder, change), np.where(owners == "", truth, np.nan))
    return set(owners[~np.isclose(results, truth, rtol=1e-3, atol=2e-4).all(axis=0)])


@pytest.mark.parametrize("language", ["glsl", "hlsl", "wgsl"])
def test_every_function_agrees_with_the_reference(language, tmp_path):
    assert disagreements(language, tmp_path) == set()
    assert disagreements(language, tmp_path, lambda source: source.replace("1.333", "1.3")) == {"caustics_slant"}
