"""Bakes 16 frames of Blender's Ocean modifier at 1024², with normals and foam, into the folder given last."""

import pathlib
import sys
import time

import bpy

bpy.ops.mesh.primitive_plane_add()
ocean: bpy.types.OceanModifier = bpy.context.object.modifiers.new("Ocean", "OCEAN")
ocean.geometry_mode = "DISPLACE"
ocean.resolution = ocean.viewport_resolution = 32
ocean.use_normals = ocean.use_foam = True
ocean.frame_start, ocean.frame_end = 1, 16
ocean.filepath = sys.argv[-1]
start: float = time.perf_counter()
bpy.ops.object.ocean_bake(modifier="Ocean")
# The bake is a job that runs on after the call, and writes each frame's normals last.
last: pathlib.Path = pathlib.Path(ocean.filepath) / "normal_0016.exr"
while not last.exists() and time.perf_counter() - start < 300:
    time.sleep(0.01)
print("seconds", time.perf_counter() - start)
