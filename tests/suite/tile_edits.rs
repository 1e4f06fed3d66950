//! A re-bake keeps painted maps right, and keeps what the user added to a tile set. `tests/godot` and `tests/readers` have
//! the editors read the result.

use std::collections::BTreeMap;

use waterbake::{Manifest, TilesetKind};

use crate::common::*;

/// Each tile's corners, edges and variant, by what a map stores for it: Godot's atlas coordinates, or Tiled's id.
fn painted(project: &Project, manifest: &str, target: &str) -> BTreeMap<[usize; 2], String> {
    let Manifest { tileset, size, .. } = Manifest::open(project.path(manifest)).unwrap();
    let set = tileset.unwrap();
    let tile = |tile: &waterbake::TileInfo| {
        let [column, row] = tile.frames[0].map(|pixel| pixel / (size[0] + 2 * set.gutter));
        let stored = if target == "tiled" { [row * set.columns + column, 0] } else { [column, row] };
        (stored, format!("{:?} {:?} {}", tile.corners, tile.edges, tile.variant))
    };
    set.tiles.iter().map(tile).collect()
}

#[test]
fn a_tile_keeps_its_place_whatever_the_variants_frames_and_look() {
    let changes = [
        "--set tileset.variants=6",
        "--set tileset.variants=1",
        "--frames 3",
        "--frames 12",
        "--preset toon",
        "--gutter 2",
    ];
    for (target, kind) in [("godot", "corner"), ("godot", "blob"), ("tiled", "corner"), ("tiled", "blob")] {
        let (project, line) = (Project::new(), format!("tiles --size 16 --name a --target {target} --kind {kind}"));
        project.ok(&line);
        let (usual, mut so_far) = (painted(&project, "baked/a.json", target), BTreeMap::new());
        for (index, flags) in changes.iter().enumerate() {
            for (folder, before) in [(&*format!("fresh{index}"), &usual), ("baked", &so_far.clone())] {
                project.ok(&format!("{line} {flags} -o {folder}"));
                so_far = painted(&project, &format!("{folder}/a.json"), target);
                assert!(
                    before.iter().all(|(place, tile)| so_far.get(place) == Some(tile)),
                    "{line} {flags} in {folder}"
                );
            }
        }
    }
}

#[test]
fn fewer_variants_leave_stand_ins_that_no_brush_picks() {
    let project = Project::new();
    project.ok("tiles --size 16 --set tileset.variants=1");
    let (set, sheet) = (
        project.open("baked/tiles.json").manifest().tileset.clone().unwrap(),
        project.image("baked/tiles_tileset.png"),
    );
    let picture = |[x, y]: [usize; 2]| sheet.crop_imm(x as u32, y as u32, 16, 16);
    assert_eq!(set.tiles.iter().filter(|tile| tile.weight > 0.0).count(), 17);
    for tile in set.tiles.iter().filter(|tile| tile.weight == 0.0) {
        let is_like =
            |other: &waterbake::TileInfo| other.weight > 0.0 && picture(other.frames[0]) == picture(tile.frames[0]);
        assert!(set.tiles.iter().any(|other| other.corners == tile.corners && is_like(other)));
    }
}

#[test]
fn a_set_keeps_its_kind_and_a_change_that_moves_tiles_is_refused() {
    let project = Project::new();
    let kind = || Manifest::open(project.path("baked/tiles.json")).unwrap().tileset.unwrap().kind;
    project.ok("tiles --target godot --kind corner --columns 16");
    assert_eq!(
        (project.ok("tiles --target godot --columns 16 --frames 4").err.as_str(), kind()),
        ("", TilesetKind::Corner)
    );
    project.refuses("tiles --target godot", 2, &["move the tiles", "--columns 16 --frames 8"]);
    project.ok("tiles --target godot --columns 16 --frames 8");
    assert!(project.ok("tiles --target godot --kind blob").err.contains("paint its maps again"));
    project.ok("tiles --target godot --name new");
    assert!(project.text("baked/new.json").contains("\"kind\": \"blob\""));
}

#[test]
fn tiled_keeps_collision_and_properties_and_gives_them_to_new_variants() {
    let (project, file) = (Project::new(), "baked/tiles.tsx");
    project.ok("tiles --size 16 --target tiled");
    let data = r#"<tile id="0" type="Grass" probability="0.5">
  <properties>
   <property name="cost" value="a &amp; b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4">
    <polygon points="0,0 8,0 8,-1.5"/>
   </object>
  </objectgroup>"#;
    let edited =
        project.text(file).replace(r#"<tile id="0" probability="0.5">"#, data).replace("\"Shore\"", "\"Coast\"");
    project.write(file, &edited);
    assert!(project.ok("tiles --size 16 --target tiled --seed 2").err.is_empty() && project.text(file) == edited);
    assert_eq!(project.ok("tiles --size 16 --target tiled --frames 12 --set tileset.variants=6").err, "");
    let count = |text: &str| project.text(file).matches(text).count();
    assert_eq!(
        [count("type=\"Grass\""), count("a &amp; b"), count("<frame "), count("<wangtile "), count("Coast")],
        [3, 3, 52 * 12, 52, 1]
    );
    project.ok("tiles --size 32 --target tiled");
    assert_eq!([count(r#"x="4" y="8""#), count("0,0 16,0 16,-3"), count("<frame ")], [3, 3, 52 * 8]);
}
