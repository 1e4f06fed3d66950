#!/usr/bin/env bash
# Rewrites the reference pages from the tables of keys and controls, and the WGSL from the shaders.
set -euo pipefail
cd "$(dirname "$0")/.."
waterbake=${WATERBAKE:-cargo run --quiet --}

{
    cat <<'TEXT'
# Recipe keys

A recipe is a TOML file. [Baking](baking.md) explains the model; this page lists every key, and `docs/update.sh` makes it.
Lengths are metres, times seconds and angles degrees.

Any key can also be given as `--set KEY=VALUE`, such as `--set layers.chop.count=80`. A key whose default is unset takes
the word `"unset"`, which undoes a preset's value. For completion in an editor, save `waterbake schema` to a file and
start the recipe with `#:schema ./that-file.json`.

## Top level

TEXT
    $waterbake schema --markdown
} >docs/recipe.md

{
    cat <<'TEXT'
# Scene keys

A scene is a TOML file for `waterbake view` and [`waterbake bake`](rivers.md), such as [examples/lake.toml](../examples/lake.toml).
`docs/update.sh` makes this page. Image paths are relative to the file. With `--set`, a number picks an item of a list,
as in `--set bodies.0.opacity=0.8`.

## Top level

TEXT
    $waterbake schema --scene --markdown
} >docs/scene.md

WATERBAKE_UPDATE=1 cargo test --quiet --no-default-features --test generated
