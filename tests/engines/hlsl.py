"""Compiles HLSL with two compilers. As a script, it compiles the Unity shaders against URP's own include files:

    WATERBAKE=target/debug/waterbake python tests/engines/hlsl.py PACKAGES

PACKAGES is a folder with com.unity.render-pipelines.core, .universal and .universal-config in it, such as a project's Library/PackageCache.
"""

import ctypes
import functools
import importlib.util
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from jobs import BAKES, bake

PROBES = ["_REFLECTION_PROBE_BLENDING", "_REFLECTION_PROBE_BOX_PROJECTION"]
# What URP sets for a bare camera, for Forward with everything on, and for Forward+.
KEYWORDS = [
    [],
    ["_MAIN_LIGHT_SHADOWS_CASCADE", "_SHADOWS_SOFT", "_ADDITIONAL_LIGHTS", "FOG_EXP2", *PROBES],
    ["_MAIN_LIGHT_SHADOWS_SCREEN", "_SHADOWS_SOFT_HIGH", "_CLUSTER_LIGHT_LOOP", "_REFLECTION_PROBE_ATLAS", "FOG_LINEAR", *PROBES],
]


@functools.cache
def slang():
    """Slang's compiler and a session of it. slangpy's own interface would need a GPU."""
    library = ctypes.CDLL(next(Path(importlib.util.find_spec("slangpy").origin).parent.glob("libslang-compiler.so*")))
    library.spCreateSession.restype = library.spCreateCompileRequest.restype = ctypes.c_void_p
    library.spGetDiagnosticOutput.restype = ctypes.c_char_p
    return library, ctypes.c_void_p(library.spCreateSession(None))


def slang_error(*arguments):
    library, session = slang()
    request = ctypes.c_void_p(library.spCreateCompileRequest(session))
    words = (ctypes.c_char_p * len(arguments))(*(str(argument).encode() for argument in arguments))
    has_failed = library.spProcessCommandLineArguments(request, words, len(words)) < 0 or library.spCompile(request) < 0
    return [f"slang: {library.spGetDiagnosticOutput(request).decode()}"] if has_failed else []


def without_half_overloads(text):
    """glslang takes half for float, and so takes URP's overloads for redefinitions. The repeated ones are renamed."""
    seen = set()

    def renamed(match):
        signature = (match[2], *(re.sub(r"half|min16float", "float", "".join(part.split("=")[0].split()[-2:-1])) for part in match[3].split(",")))
        is_new = signature not in seen
        seen.add(signature)
        return match[0] if is_new else match[0].replace(match[2] + "(", f"{match[2]}_{match.start()}(", 1)

    return re.sub(r"\b((?:half|float|void|bool|min16float)\w*) (\w+)\(([^(){};]*)\)\s*\{", renamed, text)


def errors(source, folder, stage, entry, uses_slang=True):
    """Each compiler's complaint, if it has one. `stage` is "vertex" or "fragment"."""
    (folder / "whole.hlsl").write_text(source)
    flat = subprocess.run(["cpp", "-P", "-w", "-undef", "-I", folder, folder / "whole.hlsl"], capture_output=True, text=True, check=False)
    if flat.returncode:
        return [flat.stderr]
    text = re.sub(r"#pragma.*", "", flat.stdout)
    (folder / "flat.hlsl").write_text(text)
    (folder / "single.hlsl").write_text(without_half_overloads(text))
    command = ["glslangValidator", "-D", "-V", "--auto-map-bindings", "-S", stage[:4], "-e", entry, "single.hlsl"]
    glslang = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    found = [f"glslang: {glslang.stdout}"] if glslang.returncode else []
    if not uses_slang:
        return found
    return found + slang_error(folder / "flat.hlsl", "-stage", stage, "-entry", entry, "-target", "spirv", "-o", folder / "slang.spv")


def urp_errors(flags, packages, folder):
    bake(flags, "unity", folder)
    (folder / "Packages").mkdir()
    for package in packages.glob("com.unity.render-pipelines.*"):
        (folder / "Packages" / package.name.split("@")[0]).symlink_to(package.resolve())
    program = (folder / "a_surface.shader").read_text().split("HLSLPROGRAM")[1].split("ENDHLSL")[0]
    includes = "\n".join(re.findall(r'#include "Packages.*', program))
    graph = f'{includes}\n#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Texture.hlsl"\n#include "a_water.hlsl"\n'
    graph += "float4 main() : SV_Target { return 0; }"
    for stage, entry, source in [("vertex", "WaterVertex", program), ("fragment", "WaterFragment", program), ("fragment", "main", graph)]:
        for keywords in KEYWORDS:
            assert all(keyword in program or keyword.startswith("FOG") for keyword in keywords)
            defines = ["SHADER_API_D3D11", "SHADER_API_DESKTOP", f"SHADER_STAGE_{stage.upper()}", *keywords]
            head = "#define SHADER_TARGET 45\n#define UNITY_VERSION 600010\n" + "".join(f"#define {name} 1\n" for name in defines)
            # Slang refuses URP's own minimum-precision types.
            yield from errors(head + source, folder, stage, entry, uses_slang=False)


if __name__ == "__main__":
    for flags in [*BAKES.values(), BAKES["pool"] + " --gutter 2 --compress bc"]:
        with tempfile.TemporaryDirectory() as folder:
            for error in urp_errors(flags, Path(sys.argv[1]), Path(folder)):
                sys.exit(f"{flags}: {error}")
        print("compiled", flags)
