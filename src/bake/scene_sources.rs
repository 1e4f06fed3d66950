//! The bakers of a scene's wave bands, and of the normal maps that its bodies have of their own.

use std::path::Path;

use super::Plan;
use crate::body::Site;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::image::reader::{self, widen};
use crate::image::texture::{Frame, Meaning};
use crate::maps::{Baker, Findings, Job, MapSpec, Memory, Place};
use crate::math::grid::{Edge, Grid, Size};
use crate::recipe::Recipe;
use crate::scene::BUILT_IN_NORMALS;
use crate::surface::SurfacePlan;

/// The wave bands of another plan, which has a surface of its own.
#[derive(Debug)]
pub struct OtherBands(pub Plan);

impl Baker for OtherBands {
    fn maps(&self) -> Vec<MapSpec> {
        self.0.bakers[0].maps()
    }

    fn memory(&self, _: &SurfacePlan) -> Memory {
        self.0.bakers[0].memory(&self.0.surface)
    }

    fn bake(&self, job: &Job) -> Result<Findings> {
        self.0.bakers[0].bake(&Job { plan: &self.0.surface, ..*job })
    }
}

/// Each map, with the name that the scene gives for it. They are stored as the shared one is, so that one shader reads either.
#[derive(Debug)]
pub struct OwnNormals(Vec<(MapSpec, String)>);

impl OwnNormals {
    /// `shared` is the scene's `normal`, and `stems` are the bodies' parts of their files' names.
    pub fn new(site: &Site, stems: &[String], shared: &MapSpec) -> Result<Self> {
        let mut maps = Vec::new();
        for (index, (shape, stem)) in site.shapes.iter().zip(stems).enumerate() {
            for (name, given) in [("normal", &shape.body.normal_1), ("normal2", &shape.body.normal_2)] {
                let Some(given) = given else { continue };
                if !BUILT_IN_NORMALS.contains(&given.as_str()) {
                    reader::header(Path::new(given))
                        .map_err(|error| refusal(&shape.body.name, error, BUILT_IN_NORMALS))?;
                }
                maps.push((
                    MapSpec { name, body: Some((Place::Body(index), stem.clone())), ..shared.clone() },
                    given.clone(),
                ));
            }
        }
        Ok(Self(maps))
    }
}

/// The error for a body's image that cannot be read.
pub fn refusal(body: &str, error: Error, built_in: &[&str]) -> Error {
    Error::setting("", format!("body {body:?}: {error}. Name an image file, or one of: {}", built_in.join(", ")))
}

impl Baker for OwnNormals {
    fn maps(&self) -> Vec<MapSpec> {
        self.0.iter().map(|(map, _)| map.clone()).collect()
    }

    fn memory(&self, _: &SurfacePlan) -> Memory {
        let pixels = |(map, name): &(MapSpec, String)| {
            let own = reader::header(Path::new(name)).map_or(map.size, |header| header.size);
            (own[0] * own[1]).max(map.size[0] * map.size[1]) as f64
        };
        Memory { computing: 60.0 * self.0.iter().map(pixels).fold(0.0, f64::max), ..Memory::default() }
    }

    fn bake(&self, job: &Job) -> Result<Findings> {
        for (map, name) in &self.0 {
            let frame = normal_map(name, map.size)?;
            (0..map.count).try_for_each(|index| (job.emit)(&map.key(), index, frame.clone()))?;
            job.progress.advance(1.0 / self.0.len() as f64)?;
        }
        Ok(Findings::default())
    }
}

/// One of [`BUILT_IN_NORMALS`], or an image with green up, at this size.
pub fn normal_map(name: &str, size: Size) -> Result<Frame> {
    let frame = if BUILT_IN_NORMALS.contains(&name) {
        let map = if name == "lake2" { "normal2" } else { "normal" };
        let plan = Recipe::preset(name.trim_end_matches('2'))?.set("maps", [map])?.set("frames", 1)?.plan()?;
        plan.bake(&Control::new())?.textures[map].frames[0].clone()
    } else {
        widen(reader::read(Path::new(name))?, 3)
            .into_iter()
            .take(3)
            .map(|plane| plane.map(|sample| 2.0 * sample - 1.0))
            .collect()
    };
    let enlarged = |plane: Grid| {
        let larger = [0, 1].map(|axis| size[axis].max(plane.size[axis]));
        let uv = |pixel: Size| [0, 1].map(|axis| (pixel[axis] as f64 + 0.5) / larger[axis] as f64);
        Grid::from_fn(larger, |x, y| plane.sample(uv([x, y]), Edge::Wrap))
    };
    Ok(Meaning::Normal.downsample(&frame.into_iter().map(enlarged).collect::<Frame>(), size))
}
