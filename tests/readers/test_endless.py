"""The generated WGSL of endless water, run on a GPU with its own textures, against the manifest's formula."""

import json

import numpy as np
import wgpu
from gpu import compute

SECONDS, SCALE, COUNT = 3001.25, 0.8, 500
MAIN = f"""
@group(0) @binding(0) var heights: texture_2d_array<f32>;
@group(0) @binding(1) var slopes: texture_2d_array<f32>;
@group(0) @binding(2) var repeating: sampler;
@group(0) @binding(3) var<storage, read_write> data: array<vec4f>;
@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) {{
    let height = water_ocean_height(heights, repeating, slopes, repeating, data[id.x].xy, {SECONDS}, {SCALE});
    data[id.x] = vec4f(water_ocean_velocity(heights, repeating, slopes, repeating, data[id.x].zw, {SECONDS}, {SCALE}), height);
}}"""


def displacement(manifest, maps, rest, seconds):
    """Metres along x, up and along z."""
    total = np.zeros((len(rest), 3))
    for band, heights, slopes in zip(manifest["bands"], *maps, strict=True):
        place = (rest - np.array(band["drift"]) * seconds) / band["tile"] * len(heights) - 0.5
        corners = [np.floor(place).astype(int) + step for step in [(0, 0), (0, 1), (1, 0), (1, 1)]]
        texels = np.dstack([heights, slopes]).astype(float)
        values = sum(np.prod(1 - abs(at - place), axis=1)[:, None] * texels[tuple((at % len(texels)).T[::-1])] for at in corners)
        wave = values[:, [2, 0, 3]] * np.cos(band["omega"] * seconds) + values[:, [4, 1, 5]] * np.sin(band["omega"] * seconds)
        sideways = manifest["surface"]["choppiness"] / band["wavenumber"]
        total += SCALE * wave * [sideways, 1, sideways]
    return total


def run(source, maps, rows):
    device, views = wgpu.utils.get_default_device(), []
    for texels, texture_format in zip(maps, ["rg16float", "rgba16float"], strict=True):
        size, usage = texels.shape[2::-1], wgpu.TextureUsage.TEXTURE_BINDING | wgpu.TextureUsage.COPY_DST
        texture = device.create_texture(size=size, format=texture_format, usage=usage)
        layout = {"bytes_per_row": texels.strides[1], "rows_per_image": size[1]}
        device.queue.write_texture({"texture": texture}, texels.tobytes(), layout, size)
        views.append(texture.create_view(dimension="2d-array"))
    sampler = device.create_sampler(address_mode_u="repeat", address_mode_v="repeat", mag_filter="linear", min_filter="linear")
    return compute(source + MAIN, rows, [*views, sampler])


def test_the_generated_shader_finds_the_displaced_surface_and_its_velocity(bake):
    folder = bake("bake --preset ocean --endless --target bevy --format dds --set output.mips=false")
    manifest = json.loads((folder / "ocean.json").read_text())
    maps = [np.fromfile(folder / f"ocean_band_{name}.dds", "<f2", offset=148).reshape(8, 128, 128, -1) for name in ["height", "slope"]]
    rest = np.random.default_rng(2).uniform(-200, 200, (COUNT, 2))
    before, now, after = (displacement(manifest, maps, rest, SECONDS + step) for step in [-0.001, 0, 0.001])
    results = run((folder / "ocean_water.wgsl").read_text(), maps, np.hstack([rest + now[:, ::2], rest]))
    assert np.percentile(abs(results[:, 3] - now[:, 1]), 99) < 0.01 * 4 * now[:, 1].std()
    velocity = (after - before) / 0.002
    assert (results[:, :3] - velocity).std() < 0.03 * velocity.std()
