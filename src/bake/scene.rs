//! Plans the bake of a scene: its lakes and rivers, and the ripples, caustics and lace that their material reads.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Plan;
use super::memory::in_units;
use crate::asset::BodyInfo;
use crate::body::{Region, Shape, Site};
use crate::error::{Error, Result, require};
use crate::export::Format;
use crate::image::reader::MAX_SIDE;
use crate::maps::BodiesBaker;
use crate::params::Document;
use crate::recipe::{Recipe, Settings};
use crate::scene::{SceneKind, SceneSettings};

const RIPPLES: &str = "preset = 'lake'
maps = ['normal', 'normal2', 'caustics', 'lace']
layers.ripples.wavelength = [0.16, 1.4]
caustics = { focus = 0.9, blur = 1.5 }";

/// The fewest pixels across a river at which its flow is solved.
const FEWEST_PIXELS_ACROSS: f64 = 4.0;

pub fn plan(document: &Document, memory_limit: u64) -> Result<Plan> {
    let mut scene = SceneSettings::resolve(document, SceneKind::Lake)?;
    let stem =
        document.path.as_deref().and_then(|path| path.file_stem()).map(|stem| stem.to_string_lossy().into_owned());
    scene.name = scene.name.or(stem).or(Some("water".into()));
    require!(
        scene.output.format != Some(Format::Raw),
        "output.format",
        "raw holds only a terrain's height; use another format"
    );
    let site = Arc::new(scene.site()?);
    require!(!site.shapes.is_empty(), "bodies", "the scene has no water; add a [[bodies]] or [[rivers]] table");
    let ripples = Settings {
        name: scene.name.clone(),
        seed: scene.seed,
        output: scene.output.clone(),
        ..Recipe::parse(RIPPLES)?.settings()?
    };
    let pixel_of = |shape: &Shape| shape.body.resolution.or(scene.resolution).unwrap_or_else(|| shape.default_pixel());
    let key_of =
        |shape: &Shape| shape.body.resolution.map_or("resolution".into(), |_| format!("{}.resolution", shape.key));
    for shape in site.shapes.iter().filter(|shape| shape.course().is_some()) {
        let (name, coarsest) = (&shape.body.name, shape.breadth() / FEWEST_PIXELS_ACROSS);
        require!(
            pixel_of(shape) <= coarsest,
            key_of(shape),
            "river {name:?} needs {coarsest} m a pixel or less for its width; lower `resolution`, or split it if it is too long for that"
        );
    }
    // The plan at no finer a resolution than this. The inner error says which limit that passes.
    let attempt = |finest: f64| -> Result<Result<Plan, (String, String)>> {
        let regions: Vec<Region> =
            site.shapes.iter().map(|shape| Region::around(shape.bounds(), pixel_of(shape).max(finest))).collect();
        let by_size = |index: &usize| regions[*index].size[0].max(regions[*index].size[1]);
        let largest = (0..regions.len()).max_by_key(by_size).unwrap_or(0);
        let (shape, [width, height]) = (&site.shapes[largest], regions[largest].size);
        let about = format!("the maps of {:?} would be {width}x{height} pixels", shape.body.name);
        if by_size(&largest) + 2 * scene.output.gutter as usize > MAX_SIDE {
            return Ok(Err((key_of(shape), format!("{about}, past the limit of {MAX_SIDE} a side"))));
        }
        let plan = assemble(&scene, &site, regions, ripples.clone())?;
        let [needed, limit] = [plan.peak_memory(), memory_limit].map(|bytes| in_units(bytes as f64));
        let problem = format!("{about}, and the bake would need about {needed}, past the memory limit of {limit}");
        Ok(if plan.peak_memory() <= memory_limit {
            Ok(Plan { memory_limit, ..plan })
        } else {
            Err((key_of(shape), problem))
        })
    };
    let (key, problem) = match attempt(0.0)? {
        Ok(plan) => return Ok(plan),
        Err(refusal) => refusal,
    };
    let mut round_numbers =
        (-4..6).flat_map(|power| [1, 2, 5].map(|digit| format!("{digit}e{power}").parse().unwrap_or(1.0)));
    let remedy = match round_numbers.find(|pixel| matches!(attempt(*pixel), Ok(Ok(_)))) {
        Some(pixel) => format!("resolution = {pixel} would fit"),
        None => "raise --memory-limit".into(),
    };
    Err(Error::setting(key, format!("{problem}; {remedy}")))
}

fn assemble(scene: &SceneSettings, site: &Arc<Site>, regions: Vec<Region>, ripples: Settings) -> Result<Plan> {
    let (name, stems) = (scene.name.clone().unwrap_or_default(), stems(site, scene.land.export));
    let info = |((shape, region), stem): ((&Shape, &Region), &String)| BodyInfo {
        name: shape.body.name.clone(),
        mesh: format!("{name}_{stem}.glb"),
        origin: region.origin.into(),
        extent: region.extent().into(),
        size: region.size,
        level: shape.body.level,
        maps: Default::default(),
    };
    let bodies = site.shapes.iter().zip(&regions).zip(&stems).map(info).collect();
    let baker = BodiesBaker { site: site.clone(), regions, stems, land: scene.land.export.then_some(scene.land.seed) };
    let mut plan = Plan::with_baker(ripples, Some(Box::new(baker)), u64::MAX)?;
    (plan.files.manifest.bodies, plan.files.inputs) = (bodies, scene.inputs());
    plan.files.manifest.land = scene.land.export.then(|| format!("{name}_land.glb"));
    plan.warnings.extend(site.warnings.iter().cloned().chain(unbaked_images(scene)));
    Ok(Plan { scene: Some(Arc::new(scene.clone())), ..plan })
}

/// Each body's name as part of a file's name. No two are the same, in any letter case.
fn stems(site: &Site, has_land: bool) -> Vec<String> {
    let mut taken: BTreeSet<String> = has_land.then(|| "land".into()).into_iter().collect();
    let stem = |shape: &Shape| {
        let plain = |letter: char| if letter.is_alphanumeric() || "-_ ".contains(letter) { letter } else { '-' };
        let name: String = shape.body.name.trim().chars().map(plain).collect();
        let name = if name.is_empty() { "body" } else { &name[..name.floor_char_boundary(40)] };
        let numbered = (1..).map(|number| if number == 1 { name.into() } else { format!("{name}-{number}") });
        numbered.into_iter().find(|stem: &String| taken.insert(stem.to_lowercase())).unwrap_or_default()
    };
    site.shapes.iter().map(stem).collect()
}

fn unbaked_images(scene: &SceneSettings) -> impl Iterator<Item = String> {
    let has_own = |body: &&crate::body::Body| {
        [&body.normal_1, &body.normal_2].into_iter().flatten().any(|name| name.contains('.'))
    };
    scene.bodies.iter().filter(has_own).map(|body| {
        format!("only the viewer shows the normal map images of body {:?}; the bake has ripples of its own", body.name)
    })
}
