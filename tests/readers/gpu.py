"""Runs a compute shader."""

import numpy as np
import wgpu


def compute(code, rows, resources=()):
    """Runs `main` once for each row, with the resources and then the rows bound in order, and returns the changed rows."""
    device = wgpu.utils.get_default_device()
    buffer = device.create_buffer_with_data(data=rows.astype("f4"), usage=wgpu.BufferUsage.STORAGE | wgpu.BufferUsage.COPY_SRC)
    stage = {"module": device.create_shader_module(code=code), "entry_point": "main"}
    pipeline = device.create_compute_pipeline(layout="auto", compute=stage)
    entries = [{"binding": index, "resource": resource} for index, resource in enumerate([*resources, {"buffer": buffer}])]
    encoder = device.create_command_encoder()
    commands = encoder.begin_compute_pass()
    commands.set_pipeline(pipeline)
    commands.set_bind_group(0, device.create_bind_group(layout=pipeline.get_bind_group_layout(0), entries=entries))
    commands.dispatch_workgroups(len(rows))
    commands.end()
    device.queue.submit([encoder.finish()])
    return np.frombuffer(device.queue.read_buffer(buffer), "f4").reshape(rows.shape)
