#!/usr/bin/env bash
# Bakes every preset small and in motion, and writes docs/gallery.md. It needs ffmpeg, to make small GIFs.
set -euo pipefail
cd "$(dirname "$0")/.."
waterbake=${WATERBAKE:-cargo run --quiet --release --}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p docs/gallery

{
    printf '# Gallery\n\nEvery preset in motion, tiled 2×2 and shrunk. `examples/gallery.sh` makes this page; `--preview` gives the same at full size.\n\n'
    printf '| | Preset | |\n|---|---|---|\n'
    $waterbake presets | while read -r name about; do
        case $name in
        pixel | toon | voronoi | hex | waves | pool) flags=(--maps caustics) ;;
        sea | calm | lake | perlin) flags=(--maps normal --size 256 --frames 16) ;;
        *) flags=(--maps normal) ;;
        esac
        $waterbake bake --preset "$name" "${flags[@]}" --preview -q -o "$work/$name"
        filter=$([ "$name" = pixel ] && echo neighbor || echo area)
        frames=$(sed -n 's/^  "frames": \([0-9]*\),/\1/p' "$work/$name/$name.json")
        ffmpeg -nostdin -loglevel error -y -i "$work/$name"/*_preview.png -vsync vfr -vf \
            "select=not(mod(n\,$(((frames + 21) / 22)))),scale=192:-1:flags=$filter,split[a][b];[a]palettegen=16[p];[b][p]paletteuse=dither=none" \
            "docs/gallery/$name.gif"
        printf '| ![%s](gallery/%s.gif) | `%s` | %s |\n' "$name" "$name" "$name" "$about"
    done
} >docs/gallery.md
