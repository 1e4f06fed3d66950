//! Endless water, a scene and tile sets, as release 0.2 stored them.

use waterbake::{Asset, BodyInfo, Manifest, Texture, TileInfo, TilesetInfo, TilesetKind};

use crate::common::*;
use crate::stored_by;

fn all_values(asset: &Asset) -> Vec<Vec<f64>> {
    let own = asset.manifest().maps.keys().map(|map| asset.texture(map));
    let of_bodies =
        asset.manifest().bodies.iter().flat_map(|body| body.maps.keys().map(|map| asset.body_texture(&body.name, map)));
    own.chain(of_bodies).map(|texture| without_the_pond(asset, texture.unwrap())).collect()
}

/// Release 0.2 left a blob set's pond of one cell dry.
fn without_the_pond(asset: &Asset, texture: &Texture) -> Vec<f64> {
    let Manifest { tileset, size, .. } = asset.manifest();
    let ponds = tileset.iter().flat_map(|set| &set.tiles).filter(|tile| tile.edges == Some([0; 4]));
    let corners: Vec<_> = ponds.flat_map(|tile| &tile.frames).collect();
    let [width, height] = texture.size();
    let is_pond = |at: usize| {
        let [x, y] = [at % width, at / width % height];
        corners.iter().any(|[left, top]| x.wrapping_sub(*left) < size[0] && y.wrapping_sub(*top) < size[1])
    };
    values(texture).into_iter().enumerate().filter(|(at, _)| !is_pond(*at)).map(|(_, value)| value).collect()
}

#[test]
fn stored_bakes_pass_the_check_and_bake_again_in_place_to_the_same_pixels() {
    let project = stored_by("0.2");
    for folder in ["endless", "scene", "corner", "blob"] {
        let (manifest, names) = (format!("{folder}/a.json"), project.names(folder));
        project.ok(&format!("check {manifest}"));
        let old = project.open(&manifest);
        let warnings = project.ok(&format!("bake {manifest} -o {folder} --force")).err;
        assert!(!warnings.contains("no effect"), "{warnings}");
        let [before, after] = [&old, &project.open(&manifest)].map(all_values);
        assert!(
            before.len() == after.len()
                && before.iter().zip(&after).all(|(old, new)| distance(old, new) < 0.02 * deviation(old)),
            "{folder}"
        );
        assert_eq!(project.names(folder), names);
    }
    assert!(project.ok("bake a.toml -o scene").out.contains("up to date"));
}

#[test]
fn stored_bakes_answer_queries() {
    let project = stored_by("0.2");
    let (endless, scene) = (project.open("endless/a.json"), project.open("scene/a.json"));
    assert!(endless.manifest().bands.len() == 4 && endless.height(1.0, 2.0, 3.0) != endless.height(1.0, 2.0, 4.0));
    let BodyInfo { name, mesh, origin: _, extent: _, size: _, level, maps, .. } = &scene.manifest().bodies[2];
    assert_eq!((name.as_str(), mesh.as_str(), *level, maps.len()), ("beck", "a_beck.glb", 0.0, 5));
    assert!(
        scene.is_over_water(2.0, 0.0)
            && scene.depth(2.0, 0.0) > Some(0.4)
            && scene.velocity(2.0, 0.0, 0.0).unwrap()[0] > 0.5
    );
    let TilesetInfo { kind, columns, gutter, tiles, .. } =
        project.open("blob/a.json").manifest().tileset.clone().unwrap();
    assert_eq!(
        (kind, columns, gutter, tiles[1].edges, tiles[1].frames.len()),
        (TilesetKind::Blob, 16, 1, Some([0; 4]), 2)
    );
}

#[test]
fn maps_painted_with_a_stored_tile_set_stay_right() {
    for (folder, flags) in [("corner", "--target tiled --frames 5"), ("blob", "--target godot --columns 16 --frames 1")]
    {
        let (project, manifest) = (stored_by("0.2"), format!("{folder}/a.json"));
        let places = || -> Vec<_> {
            let Manifest { tileset, size, .. } = Manifest::open(project.path(&manifest)).unwrap();
            let TilesetInfo { columns, gutter, tiles, .. } = tileset.unwrap();
            let place = |tile: &TileInfo| {
                let [column, row] = tile.frames[0].map(|pixel| pixel / (size[0] + 2 * gutter));
                (row * columns + column, tile.corners, tile.edges, tile.variant)
            };
            tiles.iter().map(place).collect()
        };
        let before = places();
        assert_eq!(project.ok(&format!("tiles --name a {flags} --set tileset.variants=7 -o {folder}")).err, "");
        assert!(places().starts_with(&before), "{folder}");
    }
}
