"""These tests read waterbake's output with other people's decoders. WATERBAKE names the binary."""

import os
import subprocess
from pathlib import Path

import pytest

BINARY = Path(os.environ["WATERBAKE"]).resolve()


@pytest.fixture
def bake(tmp_path):
    def run(line):
        subprocess.run([BINARY, *line.split(), "-q"], cwd=tmp_path, check=True)
        return tmp_path / "baked"

    return run
