//! A program that uses every public item of release 0.1. It must compile and run unchanged.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use waterbake::{
    Asset, Control, Encoding, Error, Green, Layout, Manifest, MapInfo, Origin, Plan, Playback, Recipe, Report, Result,
    Texture,
};

fn shareable<T: Clone + std::fmt::Debug + Send + Sync + Unpin + 'static>(value: T) -> T {
    value
}

fn storable<T: PartialEq + serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> bool {
    serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap() == *value
}

fn words<T>(choices: &[T]) -> String
where
    T: Copy + Ord + std::hash::Hash + std::fmt::Display + serde::Serialize + serde::de::DeserializeOwned,
{
    assert!(choices.is_sorted() && choices.iter().all(storable));
    assert_eq!(choices.iter().collect::<HashSet<_>>().len(), choices.iter().collect::<BTreeSet<_>>().len());
    choices.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn recipes_plans_and_assets() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let _: [Recipe; 3] = [Recipe::new(), Recipe::default(), Recipe::parse("size = 8")?];
    let recipe: Recipe = shareable(Recipe::preset("pool")?.set("size", [16, 8])?.set("frames", 2)?);
    let plan: Plan = shareable(recipe.plan_within(1u64 << 30)?);
    let (files, _, peak): (Vec<String>, &[String], u64) = (plan.files(), plan.warnings(), plan.peak_memory());
    assert!(files.len() == 4 && peak > 0);
    let control: Control = Control::new().threads(1usize).force(true).on_progress(|_: f64| {});
    let control = shareable(control.cancel_on(Arc::new(AtomicBool::new(false))));
    let Report { manifest, path, written, removed, warnings, .. } = shareable(plan.write(&folder, &control)?);
    let _: (&Manifest, &PathBuf, Vec<PathBuf>, Vec<PathBuf>, Vec<String>) =
        (&manifest, &path, written, removed, warnings);
    assert!(shareable(Manifest::open(&path)?) == manifest && storable(&manifest));

    let Manifest { name, size, tile, frames, duration, tiles, loops, playback, maps, .. } = manifest;
    let _: (String, [usize; 2], [f64; 2], usize, f64, bool, bool, Playback) =
        (name, size, tile, frames, duration, tiles, loops, playback);
    let maps: BTreeMap<String, MapInfo> = maps;
    let info = shareable(maps["height"].clone());
    assert!(storable(&info));
    let _: (Vec<String>, Layout, [usize; 4]) =
        (info.files, info.layout, [info.columns, info.rows, info.gutter, info.mips]);
    let _: (Origin, Encoding, Vec<f64>, Vec<f64>) = (info.origin, info.encoding, info.scale, info.offset);
    let _: (String, bool, bool, Option<Green>) = (info.unit, info.color, info.srgb, info.green);
    let _: (Option<Vec<[f64; 2]>>, Option<f64>, Option<f64>) = (info.bounds, info.depth, info.clipped);

    for asset in [shareable(Asset::open(&path)?), Recipe::open(&path)?.plan()?.bake(&Control::default())?] {
        let _: (&Manifest, &[String]) = (asset.manifest(), asset.warnings());
        let (height, normal): (Option<f32>, Option<[f32; 3]>) =
            (asset.height(0.5f64, 0.5f64, 0.5f64), asset.normal(0.5f64, 0.5f64, 0.5f64));
        assert!(height.is_some() && normal.is_some());
        let texture: Texture = shareable(asset.texture("normal").unwrap().clone());
        let plane: Option<&[f32]> = texture.plane(1usize, 2usize);
        assert_eq!((texture.size(), texture.frames(), texture.channels()), ([16usize, 8], 2usize, 3usize));
        assert_eq!(plane.map(<[f32]>::len), Some(128));
    }
    Ok(())
}

#[test]
fn enums() {
    use Encoding::*;
    assert_eq!(
        words(&[R8, Rgb8, Rgba8, R16, Rgb16, Rgba16, R16F, Rgb16F, Rgba16F, R32F, Rgb32F, Rgba32F, Bc4, Bc5, Bc7]),
        "r8 rgb8 rgba8 r16 rgb16 rgba16 r16f rgb16f rgba16f r32f rgb32f rgba32f bc4 bc5 bc7"
    );
    assert_eq!(words(&[Layout::Atlas, Layout::Frames, Layout::Array]), "atlas frames array");
    assert_eq!(words(&[Green::Up, Green::Down]), "up down");
    assert_eq!(words(&[Origin::Top, Origin::Bottom]), "top bottom");
    assert_eq!(words(&[Playback::Smooth, Playback::Stepped]), "smooth stepped");
}

#[test]
fn errors() {
    let describe = |error: Error| -> String {
        match error {
            Error::Setting { place, key, problem, .. } => [place, key, problem][1].clone(),
            Error::Content { path, problem, .. } => {
                format!("{}", PathBuf::as_path(&path).join(String::as_str(&problem)).exists())
            }
            Error::Io { action, path, cause, .. } => {
                format!("{} {} {:?}", str::trim(action), path.display(), cause.kind())
            }
            Error::Cancelled => "cancelled".into(),
            other => Box::<dyn std::error::Error + Send + Sync>::from(other).to_string(),
        }
    };
    assert_eq!(describe(Recipe::preset("none").unwrap_err()), "preset");
    assert_eq!(describe(Recipe::open("none.toml").unwrap_err()), "read none.toml NotFound");
    assert_eq!(describe(Error::Cancelled), "cancelled");
}

/// `examples/consumer` runs these from a real build script.
#[test]
fn build_scripts() {
    let _: fn(PathBuf) -> Report = waterbake::build::recipe;
    let _: fn(&str) -> Report = waterbake::build::preset;
    let bake: fn(&Recipe) -> Result<Report, Error> = waterbake::build::bake;
    assert!(bake(&Recipe::new().set("size", 1).unwrap()).is_err());
}
