"""Runs jobs in an engine. Each result has its `answers` as columns, and its `picture` as sRGB from 0 to 1."""

import base64
import contextlib
import functools
import http.server
import io
import json
import os
import shutil
import subprocess
import threading
from pathlib import Path

import numpy as np
from jobs import BAKES, ROOT, bake, columns
from PIL import Image


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def served(folder):
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/"
    server.shutdown()


def pixels(file):
    return np.array(Image.open(file).convert("RGB")) / 255


def canvas(url):
    return pixels(io.BytesIO(base64.b64decode(url.split(",")[1])))


def browse(folder, page, *files):
    with served(folder) as address:
        return json.loads(subprocess.check_output(["node", ROOT / "tests/three/browse.js", address + page, *files]))


class Three:
    def __init__(self, folder):
        self.folder = folder

    def site(self, name):
        """`name` is one of BAKES, with any more flags."""
        site = self.folder / name.replace(" ", "_")
        if not site.exists():
            first, _, flags = name.partition(" ")
            bake(f"{BAKES[first]} {flags}", "three", site / "baked")
            (site / "node_modules").symlink_to(ROOT / "examples/three/node_modules")
            for file in ["water.html", "driver.js"]:
                shutil.copy(ROOT / "tests/three" / file, site)
        return site

    def manifest(self, name):
        return self.site(name) / "baked/a.json"

    def run(self, name, jobs):
        (self.site(name) / "jobs.json").write_text(json.dumps(jobs))
        output = browse(self.site(name), "water.html", "", self.site(name) / "jobs.json")
        assert output["errors"] == [], output["errors"]
        for result in output["results"]:
            result["picture"] = canvas(result["picture"])
            result["answers"] = columns(result["answers"])
        return output["results"]


class Bevy:
    """WATERBAKE_BEVY is a command that runs tests/bevy_app/driver.rs, built with the bakes in WATERBAKE_BAKES."""

    def manifest(self, name):
        return Path(os.environ["WATERBAKE_BAKES"]) / f"{name}.json"

    def run(self, name, jobs):
        pictures = [Path(os.environ["WATERBAKE_BAKES"]) / f"picture{index}.png" for index in range(len(jobs))]
        for picture in pictures:
            picture.unlink(missing_ok=True)
        command, text = [*os.environ["WATERBAKE_BEVY"].split(), name], "\n\n".join(map(self.lines, jobs))
        done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=900, check=False)
        assert done.returncode == 0 and "ERROR" not in done.stderr, done.stderr
        results = zip(map(json.loads, done.stdout.splitlines()), pictures, strict=True)
        return [{"answers": columns(answers), "forces": forces, "picture": pixels(picture)} for (answers, forces), picture in results]

    @staticmethod
    def lines(job):
        plain = ["pixels", "eye", "target", "sun", "size", "level", "time", "fog", "import", "far", "orthographic", "shadows", "waveHeight", "x", "twin"]
        plain += ["wind", "rain", "wake", "night", "round", "outline", "ring", "walls", "depth", "mirror", "volume", "keel", "splashAge"]
        lines = [[key, *np.ravel(job[key])] for key in plain if job.get(key) is not None]
        lines += [[key, float(value)] for key, value in job["look"].items()]
        lines += [["low", 1]] * (job["quality"] == "low")
        lines += [["box", *box["centre"], *box["size"], *box["color"], int(box["glows"]), box.get("opacity", 1)] for box in job["boxes"]]
        lines += [[word, *numbers] for word, key in [("hull", "hulls"), ("lamp", "lamps"), ("dry", "dry"), ("step", "steps")] for numbers in job[key]]
        lines += [["query", *query] for query in job["queries"]] + [["splash", *position] for position in job["splashes"]]
        return "\n".join(" ".join(map(str, line)) for line in lines)


if __name__ == "__main__":
    for name, flags in BAKES.items():
        bake(flags, "bevy", os.environ["WATERBAKE_BAKES"], name)
