#!/usr/bin/env bash
# Bakes every preset small and in motion, and writes docs/gallery.md. It needs ffmpeg, to keep the pictures small.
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
        tiles-*) flags=(--size 16) ;;
        foam) flags=(--size 256) ;;
        *) flags=(--maps normal) ;;
        esac
        $waterbake bake --preset "$name" "${flags[@]}" --preview -q -o "$work/$name"
        case $name in
        pixel) squeeze=(-vf scale=256:-1:flags=neighbor -lossless 1) ;;
        tiles-*) squeeze=(-lossless 1) ;;
        *) squeeze=(-vf scale=256:-1:flags=area -quality 60) ;;
        esac
        ffmpeg -nostdin -loglevel error -y -i "$work/$name"/*_preview.png "${squeeze[@]}" -c:v libwebp -loop 0 "docs/gallery/$name.webp"
        printf '| ![%s](gallery/%s.webp) | `%s` | %s |\n' "$name" "$name" "$name" "$about"
    done
} >docs/gallery.md
