//! Plans the bake of a scene: its coast, lakes and rivers, and the ripples, caustics and lace that their material reads.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Plan;
use super::coast::CoastPlan;
use super::memory::{in_units, raise_limit};
use super::scene_sources::{OtherBands, OwnNormals};
use crate::body::stream::{self, StreamSettings};
use crate::body::{Shape, Site};
use crate::coast::Layout;
use crate::engines::engine;
use crate::error::{Error, Result, require};
use crate::export::Format;
use crate::image::reader::MAX_SIDE;
use crate::manifest::BodyInfo;
use crate::maps::{Baker, BodiesBaker, LandBaker, Map, StreamsBaker};
use crate::material::waves::Clock;
use crate::math::region::Region;
use crate::params::Document;
use crate::recipe::Settings;
use crate::scene::{SceneKind, SceneSettings};
use crate::terrain::Terrain;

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
    let terrain = scene.load_terrain()?;
    let site = Arc::new(scene.site(terrain.as_deref())?);
    let streams = scene.stream_layout(terrain.as_ref())?.map(Arc::new);
    let has_bodies = !site.shapes.is_empty() || streams.is_some();
    require!(
        streams.is_none() || !site.shapes.is_empty() || scene.water.waves.is_none(),
        "water.waves",
        "moves only [[bodies]], and not the lakes that springs fill; leave it out"
    );
    require!(
        has_bodies || scene.ocean.is_some(),
        "bodies",
        "the scene has no water; add {}a [[bodies]] or [[rivers]] table",
        if terrain.is_some() { "the line [ocean], [[springs]], or " } else { "" }
    );
    let ripples = if has_bodies { scene.ripples()? } else { scene.lace()? };
    let ripples = Settings { output: scene.output.clone(), ..ripples };
    let waves = scene.waves()?.map(|waves| Plan::new(waves, u64::MAX).map(Arc::new)).transpose();
    let waves = waves.map_err(|error| Error::setting(scene.waves_key(), error))?;
    let coast = terrain.clone().and_then(|terrain| coast(&scene, terrain, &ripples, waves.clone())).transpose()?;
    let sources = Sources { terrain, waves, coast, streams };
    let of_coast = sources.coast.as_ref().map(|coast| (coast.layout.region, "ocean.resolution"));
    let of_streams = sources.streams.as_ref().map(|streams| (streams.region, "streams.resolution"));
    let largest = of_coast.into_iter().chain(of_streams).max_by_key(|(region, _)| region.size[0] * region.size[1]);
    if let Some((region, key)) = largest {
        let plan =
            assemble(&scene, &Arc::new(Site::new(&[], &[], 0.0, None, None)?), Vec::new(), ripples.clone(), &sources)?;
        let (needed, cell) = (plan.peak_memory() as f64, region.pixel.x);
        require!(
            needed <= memory_limit as f64,
            key,
            "with cells of {cell:.2} m the bake would need about {}, past the memory limit of {}; use larger cells, or {}",
            in_units(needed),
            in_units(memory_limit as f64),
            raise_limit(needed)
        );
        if site.shapes.is_empty() {
            return Ok(Plan { memory_limit, ..plan });
        }
    }
    let pixel_of = |shape: &Shape| shape.body.resolution.or(scene.resolution).unwrap_or_else(|| shape.default_pixel());
    let pixels: Vec<f64> = site.shapes.iter().map(pixel_of).collect();
    let regions = |pixels: &[f64]| -> Vec<Region> {
        site.shapes.iter().zip(pixels).map(|(shape, pixel)| Region::around(shape.bounds(), *pixel)).collect()
    };
    let side = |region: &Region| region.size[0].max(region.size[1]) + 2 * scene.output.gutter as usize;
    // The plan with these metres a pixel, if no map is longer than `longest`.
    let attempt = |pixels: &[f64], longest: usize| -> Result<Option<Plan>> {
        let regions = regions(pixels);
        let fits = regions.iter().all(|region| side(region) <= longest);
        fits.then(|| assemble(&scene, &site, regions, ripples.clone(), &sources)).transpose()
    };
    let fits = |pixels: &[f64], longest: usize| {
        attempt(pixels, longest).is_ok_and(|plan| plan.is_some_and(|plan| plan.peak_memory() <= memory_limit))
    };
    let planned = regions(&pixels);
    let largest = (0..planned.len()).max_by_key(|index| side(&planned[*index])).unwrap_or(0);
    let region = planned[largest];
    let (name, [width, height]) = (&site.shapes[largest].body.name, region.size);
    let (key, about) =
        (resolution_key(&site.shapes[largest]), format!("the maps of {name:?} would be {width}x{height} pixels"));
    let remedy = |longest: usize| fitting_resolution(&site, &pixels, largest, |pixels| fits(pixels, longest));
    let split = "split it into shorter parts";
    if let Some((shape, _)) = site.shapes.iter().zip(&pixels).find(|(shape, pixel)| **pixel > coarsest(shape)) {
        let (name, coarsest) = (&shape.body.name, coarsest(shape));
        let problem = format!("{name:?} needs {coarsest} m a pixel or less for its width");
        let is_too_long = side(&Region::around(shape.bounds(), coarsest)) > MAX_SIDE;
        let remedy = if is_too_long {
            format!("widen it, or {split}")
        } else {
            format!("use `--set {}.resolution={coarsest}`", shape.key)
        };
        return Err(Error::setting(resolution_key(shape), format!("{problem}; {remedy}")));
    }
    let Some(mut plan) = attempt(&pixels, MAX_SIDE)? else {
        let remedy = remedy(MAX_SIDE).unwrap_or(split.into());
        return Err(Error::setting(key, format!("{about}, past the limit of {MAX_SIDE} a side; {remedy}")));
    };
    if plan.peak_memory() > memory_limit {
        let [needed, limit] = [plan.peak_memory(), memory_limit].map(|bytes| in_units(bytes as f64));
        let remedy =
            remedy(MAX_SIDE).unwrap_or_else(|| format!("{}, or {split}", raise_limit(plan.peak_memory() as f64)));
        let problem = format!("{about}, and the bake would need about {needed}, past the memory limit of {limit}");
        return Err(Error::setting(key, format!("{problem}; {remedy}")));
    }
    let stored = plan.files.manifest.bodies[largest].region();
    if let Some(target) = scene.output.target.filter(|target| side(&stored) > engine(*target).max_side()) {
        let limit = engine(target).max_side();
        let remedy = remedy(limit).unwrap_or(split.into());
        plan.warnings.push(format!("{target}: {about}, past the {limit} a side that every device takes; {remedy}"));
    }
    Ok(Plan { memory_limit, ..plan })
}

/// What a scene has besides its bodies and their ripples.
struct Sources {
    terrain: Option<Arc<Terrain>>,
    waves: Option<Arc<Plan>>,
    coast: Option<CoastPlan>,
    streams: Option<Arc<stream::Layout>>,
}

/// `None` for a scene with no ocean.
fn coast(
    scene: &SceneSettings,
    terrain: Arc<Terrain>,
    ripples: &Settings,
    wind: Option<Arc<Plan>>,
) -> Option<Result<CoastPlan>> {
    let (ocean, level) = scene.ocean.as_ref().zip(scene.sea_level())?;
    let plan = || {
        let remedy = "beside an ocean, lakes are level; leave";
        require!(
            scene.water.waves.is_none(),
            "water.waves",
            "{remedy} this out, and give the wind's waves as `ocean.waves`"
        );
        let has_shape = ripples.maps.iter().any(|map| matches!(map, Map::Height | Map::Displacement));
        require!(!has_shape, "water.ripples", "{remedy} `height` and `displacement` out of its maps");
        let period = Clock::of(&Plan::new(ripples.clone(), u64::MAX)?.files.manifest).period;
        let layout = Arc::new(Layout::new(terrain, ocean, level, period)?);
        Ok(CoastPlan { layout, wind, draws_plan: scene.output.preview, is_solved: false })
    };
    Some(plan())
}

/// The most metres a pixel at which a body can be baked. A lake from an image has no width of its own.
fn coarsest(shape: &Shape) -> f64 {
    match shape.course() {
        Some(_) => shape.breadth() / FEWEST_PIXELS_ACROSS,
        None if shape.body.points.is_empty() => f64::INFINITY,
        None => shape.breadth(),
    }
}

/// The key that gives a body its resolution.
fn resolution_key(shape: &Shape) -> String {
    shape.body.resolution.map_or("resolution".into(), |_| format!("{}.resolution", shape.key))
}

/// Advice on the finest round resolution that `fits`: for the whole scene if that works, or else for its largest body.
fn fitting_resolution(site: &Site, pixels: &[f64], largest: usize, fits: impl Fn(&[f64]) -> bool) -> Option<String> {
    let round_numbers = || (-4..6).flat_map(|power| ["1", "2", "2.5", "5"].map(|digits| format!("{digits}e{power}")));
    let search = |key: &str, applies: &dyn Fn(usize) -> bool| {
        let works = |pixel: &f64| {
            let pixels: Vec<f64> =
                (0..pixels.len()).map(|index| if applies(index) { *pixel } else { pixels[index] }).collect();
            site.shapes.iter().zip(&pixels).all(|(shape, pixel)| *pixel <= coarsest(shape)) && fits(&pixels)
        };
        let pixel = round_numbers().filter_map(|text| text.parse().ok()).find(works)?;
        Some(format!("{key} = {pixel} would fit"))
    };
    search("resolution", &|index| site.shapes[index].body.resolution.is_none())
        .or_else(|| search(&format!("{}.resolution", site.shapes[largest].key), &|index| index == largest))
}

fn assemble(
    scene: &SceneSettings,
    site: &Arc<Site>,
    regions: Vec<Region>,
    ripples: Settings,
    Sources { terrain, waves, coast, streams }: &Sources,
) -> Result<Plan> {
    let (name, stems) = (
        scene.name.clone().unwrap_or_default(),
        stems(
            site,
            [("land", scene.land.export), ("coast", coast.is_some()), (StreamSettings::NAME, streams.is_some())],
        ),
    );
    let atlases: Vec<_> = site.shapes.iter().zip(&regions).map(|(shape, region)| shape.atlas(*region)).collect();
    let info = |index: usize| {
        let (body, atlas) = (&site.shapes[index].body, atlases[index].as_ref());
        let region = atlas.map_or(regions[index], |atlas| atlas.region);
        BodyInfo {
            name: body.name.clone(),
            mesh: format!("{name}_{}.glb", stems[index]),
            origin: region.origin.into(),
            extent: region.extent().into(),
            size: region.size,
            level: body.level,
            maps: Default::default(),
            tiles: atlas.map_or(Vec::new(), |atlas| atlas.tiles.clone()),
            streams: None,
        }
    };
    let body = (site.shapes.len(), StreamSettings::NAME.to_owned());
    let streams = streams.clone().map(|layout| StreamsBaker { layout, body, solved: None });
    let bodies = (0..site.shapes.len()).map(info);
    let bodies: Vec<BodyInfo> = bodies.chain(streams.iter().map(|baker| super::streams::info(baker, &name))).collect();
    let mut bakers: Vec<Arc<dyn Baker>> = coast.iter().map(|coast| coast.baker(None)).collect();
    if !bodies.is_empty() {
        let alone = Plan::new(Settings { maps: vec![Map::Normal], ..ripples.clone() }, u64::MAX)?;
        let normals = OwnNormals::new(site, &stems, &alone.files.textures[0].map)?;
        let land = (scene.land.export && terrain.is_none()).then_some(scene.land.seed);
        bakers.extend([
            Arc::new(BodiesBaker { site: site.clone(), regions, atlases, stems, land }) as _,
            Arc::new(normals) as _,
        ]);
    }
    bakers.extend(waves.iter().filter(|_| coast.is_none()).map(|waves| Arc::new(OtherBands(Plan::clone(waves))) as _));
    let exported = terrain.iter().filter(|_| scene.land.export);
    bakers
        .extend(exported.map(|terrain| Arc::new(LandBaker { terrain: terrain.clone(), sea: scene.sea_level() }) as _));
    let first = bakers.len();
    bakers.extend(streams.clone().map(|baker| Arc::new(baker) as _));
    let mut plan = Plan::with_bakers(ripples, bakers, u64::MAX)?;
    plan.bakers[first..].rotate_left(streams.iter().len());
    (plan.files.manifest.bodies, plan.files.manifest.coast) = (bodies, coast.as_ref().map(CoastPlan::info));
    plan.files.manifest.foam = waves.as_ref().map(|waves| waves.settings.foam.clone());
    plan.files.manifest.wind = waves.as_ref().and_then(|waves| crate::surface::strongest_wind(&waves.settings.layers));
    plan.files
        .inputs
        .extend(scene.inputs().into_iter().chain(terrain.iter().flat_map(|terrain| terrain.files[1..].to_vec())));
    plan.files.manifest.land = scene.land.export.then(|| format!("{name}_land.glb"));
    let others =
        waves.iter().flat_map(|waves| &waves.warnings).chain(coast.iter().flat_map(|coast| &coast.layout.warnings));
    plan.warnings.extend(site.warnings.iter().chain(others).cloned());
    let notes = terrain.iter().flat_map(|terrain| terrain.notes.clone()).collect();
    Ok(Plan { scene: Some(Arc::new(scene.clone())), coast: coast.clone(), streams, notes, ..plan })
}

/// Each body's name as part of a file's name. No two are the same, in any letter case.
fn stems(site: &Site, others: [(&str, bool); 3]) -> Vec<String> {
    let mut taken: BTreeSet<String> =
        others.iter().filter(|(_, is_there)| *is_there).map(|(stem, _)| (*stem).into()).collect();
    let stem = |shape: &Shape| {
        let plain = |letter: char| if letter.is_alphanumeric() || "-_ ".contains(letter) { letter } else { '-' };
        let name: String = shape.body.name.trim().chars().map(plain).collect();
        let name = if name.is_empty() { "body" } else { &name[..name.floor_char_boundary(40)] };
        let numbered = (1..).map(|number| if number == 1 { name.into() } else { format!("{name}-{number}") });
        numbered.into_iter().find(|stem: &String| taken.insert(stem.to_lowercase())).unwrap_or_default()
    };
    site.shapes.iter().map(stem).collect()
}
