//! Shoreline tile sets, by their decoded files.

use std::collections::{BTreeSet, HashSet};

use image::{GenericImageView, RgbaImage, imageops};
use waterbake::{Manifest, TileInfo};

use crate::common::*;

/// Each tile, with its frames.
fn baked(project: &Project, flags: &str) -> Vec<(TileInfo, Vec<RgbaImage>)> {
    project.ok(&format!("tiles {flags} --name a"));
    let (manifest, sheet) =
        (Manifest::open(project.path("baked/a.json")).unwrap(), project.image("baked/a_tileset.png").to_rgba8());
    let side = manifest.size[0] as u32;
    let cut = |tile: &TileInfo| {
        tile.frames.iter().map(|[x, y]| sheet.view(*x as u32, *y as u32, side, side).to_image()).collect()
    };
    manifest.tileset.unwrap().tiles.iter().map(|tile| (tile.clone(), cut(tile))).collect()
}

fn colors(tiles: &[(TileInfo, Vec<RgbaImage>)]) -> BTreeSet<[u8; 4]> {
    tiles.iter().flat_map(|tile| &tile.1).flat_map(|frame| frame.pixels().map(|pixel| pixel.0)).collect()
}

/// The mean difference between two columns, in levels of 255.
fn step(a: &RgbaImage, first: u32, b: &RgbaImage, second: u32) -> f64 {
    let differences = (0..a.height())
        .flat_map(|y| (0..3).map(move |channel| f64::from(a[(first, y)][channel].abs_diff(b[(second, y)][channel]))));
    mean(&differences.collect::<Vec<_>>())
}

/// Whether `b` may lie to the right of `a`. A tile is its corners and its edges.
fn may_touch(
    (a, a_edges): ([u8; 4], Option<[u8; 4]>),
    (b, b_edges): ([u8; 4], Option<[u8; 4]>),
    is_blob: bool,
) -> bool {
    let edges_agree = a_edges.is_none_or(|edges| edges[1] == u8::from(b_edges.is_some()))
        && b_edges.is_none_or(|edges| edges[3] == u8::from(a_edges.is_some()));
    [a[1], a[3]] == [b[0], b[2]] && (!is_blob || edges_agree)
}

#[test]
fn every_legal_pair_matches_in_every_frame_and_an_illegal_pair_does_not() {
    let project = Project::new();
    for (flags, distinct) in [
        ("--size 16", 16),
        ("--size 32 --kind blob", 48),
        ("--preset toon --size 48", 16),
        ("--preset painted --size 32 --kind blob --frames 5", 48),
    ] {
        let tiles = baked(&project, flags);
        assert_eq!(tiles.iter().map(|(tile, _)| (tile.corners, tile.edges)).collect::<HashSet<_>>().len(), distinct);
        // Mirrored in the diagonal, tiles that lie one above the other lie side by side.
        let mirrored = |(tile, frames): &(TileInfo, Vec<RgbaImage>)| {
            let shape =
                ([0, 2, 1, 3].map(|at| tile.corners[at]), tile.edges.map(|edges| [3, 2, 1, 0].map(|at| edges[at])));
            (shape, frames.iter().map(|frame| imageops::flip_horizontal(&imageops::rotate90(frame))).collect())
        };
        let side_by_side: Vec<_> =
            tiles.iter().map(|(tile, frames)| ((tile.corners, tile.edges), frames.clone())).collect();
        for tiles in [side_by_side, tiles.iter().map(mirrored).collect()] {
            let (last, mut legal, mut illegal) = (tiles[0].1[0].width() - 1, Vec::new(), Vec::new());
            for ((a, a_frames), (b, b_frames)) in tiles.iter().flat_map(|a| tiles.iter().map(move |b| (a, b))) {
                let steps = a_frames.iter().zip(b_frames).map(|(a, b)| step(a, last, b, 0));
                if may_touch(*a, *b, distinct == 48) {
                    legal.extend(steps);
                } else if [a.0[1], a.0[3]] != [b.0[0], b.0[2]] {
                    illegal.extend(steps);
                }
            }
            let (worst, least) =
                (legal.iter().copied().fold(0.0, f64::max), illegal.iter().copied().fold(f64::MAX, f64::min));
            println!(
                "{flags}: legal joins differ by {:.1} on average and {worst:.1} at most; illegal ones by {least:.1} at least",
                mean(&legal)
            );
            assert!(mean(&legal) < 4.0 && worst < 25.0 && worst < least, "{flags}");
        }
        let count = tiles[0].1.len();
        let change = |from: usize, to: usize| -> f64 {
            tiles
                .iter()
                .flat_map(|(_, frames)| (0..frames[0].width()).map(move |x| step(&frames[from], x, &frames[to], x)))
                .sum()
        };
        let most = (1..count).map(|frame| change(frame - 1, frame)).fold(0.0, f64::max);
        let longest_jump = (2..count).map(|frame| change(frame - 2, frame)).fold(0.0, f64::max);
        assert!(change(count - 1, 0) < 1.1 * most && most < longest_jump, "{flags}: the loop");
        assert_eq!(
            tiles.iter().map(|(_, frames)| frames[0].as_raw()).collect::<HashSet<_>>().len(),
            tiles.len(),
            "{flags}: no two are alike"
        );
    }
}

#[test]
fn pixel_art_has_few_colours_and_no_stray_pixel() {
    let strays = |frame: &RgbaImage| {
        let like =
            |x: u32, y: u32, other: (u32, u32)| frame.get_pixel_checked(other.0, other.1) == Some(&frame[(x, y)]);
        frame
            .enumerate_pixels()
            .filter(|&(x, y, _)| {
                ![(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
                    .iter()
                    .any(|other| like(x, y, *other))
            })
            .count()
    };
    let project = Project::new();
    for flags in ["--size 16", "--size 24", "--size 32", "--size 48", "--size 16 --kind blob --seed 3"] {
        let tiles = baked(&project, flags);
        assert!(
            (10..=12).contains(&colors(&tiles).len())
                && tiles.iter().flat_map(|tile| &tile.1).all(|frame| strays(frame) == 0),
            "{flags}"
        );
    }
    assert!(strays(&baked(&project, "--preset painted")[3].1[0]) > 0);
}

#[test]
fn a_pond_of_one_cell_holds_water_in_every_frame() {
    let tiles = baked(&Project::new(), "--kind blob --size 16");
    for frame in &tiles.iter().find(|(tile, _)| tile.edges == Some([0; 4])).unwrap().1 {
        let blue = frame.pixels().filter(|pixel| pixel[2] > pixel[0].saturating_add(40)).count();
        assert!(blue >= 12, "{blue}");
    }
}

#[test]
fn palettes_load_from_text_and_images_and_are_kept_to() {
    let palette = [
        [26, 28, 44],
        [59, 93, 201],
        [65, 166, 246],
        [115, 239, 247],
        [244, 244, 244],
        [255, 205, 117],
        [239, 125, 87],
        [56, 183, 100],
        [37, 113, 121],
    ];
    let project = Project::new();
    let lines = |line: fn([u8; 3]) -> String| palette.map(line).concat();
    project.write(
        "p.hex",
        format!("\u{feff}{}\r\n", lines(|[red, green, blue]| format!("{red:02X}{green:02x}{blue:02x}\r\n"))),
    );
    project.write(
        "p.GPL",
        format!(
            "GIMP Palette\nName: Mine\nColumns: 4\n#\n{}",
            lines(|[red, green, blue]| format!("{red:3} {green:3}\t{blue:3}\tUntitled 1\n"))
        ),
    );
    image::RgbImage::from_fn(36, 4, |x, _| image::Rgb(palette[x as usize / 4])).save(project.path("p.png")).unwrap();
    let sets = ["p.hex", "p.GPL", "p.png", "p.hex --preset painted"]
        .map(|file| baked(&project, &format!("--size 16 --palette {file}")));
    assert!(sets[0] == sets[1] && sets[0] == sets[2]);
    for colors in sets.iter().map(|set| colors(set)) {
        assert!(
            colors.len() >= 7 && colors.iter().all(|[red, green, blue, _]| palette.contains(&[*red, *green, *blue]))
        );
    }
}

#[test]
fn land_is_a_colour_the_users_tile_or_clear_and_bad_input_has_a_remedy() {
    let project = Project::new();
    let grass = RgbaImage::from_fn(16, 16, |x, y| image::Rgba([(x * 16) as u8, (y * 16) as u8, 7, 255]));
    grass.save(project.path("grass.png")).unwrap();
    let own = baked(&project, "--size 16 --land grass.png");
    assert!(own[0].1.iter().all(|frame| *frame == grass) && (0..16).all(|x| own[3].1[2][(x, 0)] == grass[(x, 0)]));
    assert!(project.ok("bake baked/a.json").out.contains("up to date"));
    let clear = baked(&project, "--size 16 --land transparent");
    assert!(clear[0].1[0].pixels().all(|pixel| pixel[3] == 0) && clear[15].1[0].pixels().all(|pixel| pixel[3] == 255));
    assert_eq!(baked(&project, "--land #804020")[0].1[0][(0, 0)].0, [0x80, 0x40, 0x20, 255]);
    project.write("empty.hex", "\n");
    project.write("bad.hex", "3aa0c8\nblueish\n");
    project.refuses("tiles --palette empty.hex", 1, &["empty.hex", "no colours"]);
    project.refuses("tiles --palette bad.hex", 1, &["bad.hex", "line 2"]);
    for (flags, words) in [
        ("--size 8", &["too small", "size of 12", "foam_width"][..]),
        ("--size 32x16", &["square"]),
        ("--land grass.png", &["grass.png", "16x16", "32x32"]),
        ("--set tileset.palette=[]", &["2 to 256"]),
        ("--size 1024", &["16384"]),
        ("--maps tileset,height", &["alone"]),
        ("--preset sea", &["no tiles"]),
        ("--target godot --columns 3", &["divides 8"]),
    ] {
        project.refuses(&format!("tiles {flags}"), 2, words);
    }
}

#[test]
fn columns_rearrange_a_set_or_a_flipbook_and_the_preview_is_an_island() {
    let project = Project::new();
    let pictures = |flags: &str| baked(&project, flags).into_iter().map(|tile| tile.1).collect::<Vec<_>>();
    assert!(pictures("--size 16") == pictures("--size 16 --columns 5 --gutter 2 --preview"));
    let island = project.image("baked/a_tileset_preview.png").to_rgb8();
    assert!(
        island.dimensions() == (384, 256)
            && island[(0, 0)][2] > 150
            && island.pixels().filter(|pixel| pixel[1] > pixel[2].saturating_add(60)).count() > 10_000
    );
    project.ok("bake --preset pixel");
    let square = values(project.open("baked/pixel.json").texture("caustics").unwrap());
    for (columns, size) in [(1, (32, 256)), (3, (96, 96)), (8, (256, 32))] {
        project.ok(&format!("bake --preset pixel --columns {columns} --aseprite"));
        assert_eq!(project.image("baked/pixel_caustics.png").dimensions(), size);
        assert_eq!(values(project.open("baked/pixel.json").texture("caustics").unwrap()), square);
    }
    project.ok("check baked");
    assert!(
        project
            .ok("bake --preset pixel --columns 2 --layout frames --sprite-frames")
            .err
            .matches("has no effect")
            .count()
            == 2
    );
}

#[test]
fn a_godot_set_that_is_too_high_for_one_tile_a_row_shares_its_rows() {
    assert_eq!(Project::new().ok("tiles --size 256 --target godot --dry-run").err, "");
}
