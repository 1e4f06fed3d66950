//! All of a scene's lakes and rivers, checked, and where they meet.

use glam::DVec2;
use rayon::prelude::*;

use super::lake::{Lake, merge};
use super::outline::{bounds, breadth};
use super::river::{self, Course};
use super::{Atlas, Body, BodyMaps, River};
use crate::error::{Result, require};
use crate::image::reader::MAX_SIDE;
use crate::math::region::Region;
use crate::terrain::Terrain;

/// Of lakes, and of rivers.
const MAX_BODIES: usize = 32;

/// The lakes, and then the rivers.
#[derive(Debug)]
pub struct Site {
    pub shapes: Vec<Shape>,
    /// Each with a suggested fix.
    pub warnings: Vec<String>,
}

/// One lake or river.
#[derive(Debug)]
pub struct Shape {
    /// Its table in the scene, such as `rivers.0`.
    pub key: String,
    /// Its name, level, resolution and look. A river's level is that of its mouth, and it looks like the lake there.
    pub body: Body,
    form: Form,
}

#[derive(Debug)]
enum Form {
    Lake(Lake),
    River(Box<Course>),
}

impl Site {
    /// `tide` is added to every level, in metres. A body with no shape of its own lies on `terrain`, which may have a `sea` at some level.
    pub fn new(
        bodies: &[Body],
        rivers: &[River],
        tide: f64,
        terrain: Option<&Terrain>,
        sea: Option<f64>,
    ) -> Result<Self> {
        Self::with_lakes(bodies, rivers, tide, terrain.zip(sea), |_, body, level| Lake::new(body, level, terrain))
    }

    /// The same from an earlier bake's maps, which stand in for terrains and masks that may be gone.
    pub fn stored(bodies: &[Body], rivers: &[River], tide: f64, maps: &[BodyMaps]) -> Result<Self> {
        Self::with_lakes(bodies, rivers, tide, None, |index, body, level| match maps.get(index) {
            Some(maps) if body.points.is_empty() => Ok(Lake::traced(maps)),
            _ => Lake::new(body, level, None),
        })
    }

    fn with_lakes(
        bodies: &[Body],
        rivers: &[River],
        tide: f64,
        sea: Option<(&Terrain, f64)>,
        lake: impl Fn(usize, &Body, f64) -> Result<Lake>,
    ) -> Result<Self> {
        for (key, count) in [("bodies", bodies.len()), ("rivers", rivers.len())] {
            require!(count <= MAX_BODIES, key, "{count} {key} is past the limit of {MAX_BODIES}; split the scene");
        }
        let (mut shapes, mut warnings) = (Vec::new(), Vec::new());
        for (index, body) in bodies.iter().enumerate() {
            let (key, level) = (format!("bodies.{index}"), body.level + tide);
            let form = Form::Lake(lake(index, body, level).map_err(|error| error.within(&key))?);
            shapes.push(Shape { key, body: Body { level, ..body.clone() }, form });
        }
        let lakes = shapes.iter_mut().filter_map(|Shape { body, form, .. }| match form {
            Form::Lake(lake) => Some((lake, body.level, body.name.as_str())),
            Form::River(_) => None,
        });
        warnings.extend(merge(&mut lakes.collect::<Vec<_>>()));
        let lakes: Vec<_> =
            shapes.iter().filter_map(|shape| Some((&shape.lake()?.outlines[..], &shape.body))).collect();
        let course = |(index, river)| {
            Course::new(river, tide, &lakes, sea, &mut warnings)
                .map_err(|error| error.within(&format!("rivers.{index}")))
        };
        let mut courses: Vec<Course> = rivers.iter().enumerate().map(course).collect::<Result<_>>()?;
        river::join(&mut courses, &mut warnings);
        warnings.extend(courses.iter().flat_map(river::faults));
        for (index, (river, course)) in rivers.iter().zip(courses).enumerate() {
            let key = format!("rivers.{index}");
            let like = course.lake_of_look().map_or_else(Body::default, |lake| shapes[lake].body.clone());
            let body = Body {
                name: river.name.clone(),
                level: course.mouth_level(),
                depth: river.depth.iter().copied().fold(0.0, f64::max),
                resolution: river.resolution,
                ..river.look(like)
            };
            shapes.push(Shape { key, body, form: Form::River(Box::new(course)) });
        }
        Ok(Self { shapes, warnings })
    }

    /// Each body's own maps, in these regions. `finished` is called once for each body.
    pub fn bake(&self, regions: &[Region], finished: impl Fn() -> Result<()> + Sync) -> Result<Vec<BodyMaps>> {
        let bake_lake = |(shape, region): (&Shape, &Region)| {
            shape.lake().map(|lake| finished().map(|()| lake.bake(*region, &shape.body)))
        };
        let mut maps: Vec<BodyMaps> =
            self.shapes.par_iter().zip(regions).filter_map(bake_lake).collect::<Result<_>>()?;
        let (lakes, courses): (usize, Vec<&Course>) =
            (maps.len(), self.shapes.iter().filter_map(Shape::course).collect());
        let mut rivers: Vec<Option<BodyMaps>> = vec![None; courses.len()];
        let order = river::from_the_mouth(&courses);
        for &index in &order {
            let crossed: Vec<_> = courses[index].crossed.iter().map(|lake| &maps[*lake]).collect();
            let host = courses[index].host.and_then(|host| rivers[host].as_ref());
            let baked = river::bake(courses[index], regions[lakes + index], &crossed, host);
            rivers[index] = Some(baked.map_err(|error| error.within(&self.shapes[lakes + index].key))?);
            finished()?;
        }
        for (index, host) in order.iter().rev().filter_map(|index| Some((*index, courses[*index].host?))) {
            if let Ok([Some(tributary), Some(host)]) = rivers.get_disjoint_mut([index, host]) {
                host.adopt(tributary);
            }
        }
        maps.extend(rivers.into_iter().flatten());
        Ok(maps)
    }

    /// Regions of about `pixels` in all, for a picture and not for files. A river still gets enough to flow.
    #[cfg(feature = "viewer")]
    pub fn coarse_regions(&self, pixels: f64) -> Vec<Region> {
        let region = |shape: &Shape| {
            let [low, high] = shape.bounds();
            let coarse = ((high - low).element_product() * self.shapes.len() as f64 / pixels).sqrt();
            let pixel = shape
                .course()
                .map_or(coarse, |course| coarse.min(course.finest_detail() / 3.0).max(shape.default_pixel()));
            Region::around([low, high], pixel.max((high - low).max_element() / 4000.0))
        };
        self.shapes.iter().map(region).collect()
    }
}

impl Shape {
    fn lake(&self) -> Option<&Lake> {
        if let Form::Lake(lake) = &self.form { Some(lake) } else { None }
    }

    pub fn course(&self) -> Option<&Course> {
        if let Form::River(course) = &self.form { Some(course) } else { None }
    }

    /// The tiles of a river that would leave most of this region dry.
    pub fn atlas(&self, region: Region) -> Option<Atlas> {
        river::atlas(self.course()?, region)
    }

    /// Where a river leaves a lake and enters one.
    pub fn ends(&self) -> [Option<river::LakeEnd>; 2] {
        self.course().map_or([None; 2], |course| course.lakes)
    }

    /// The lowest and highest corner of the box around it.
    pub fn bounds(&self) -> [DVec2; 2] {
        match &self.form {
            Form::Lake(lake) => bounds(lake.outlines.iter().flat_map(|outline| &outline.0).copied()),
            Form::River(course) => course.bounds(),
        }
    }

    /// Metres: a round lake's radius, or a river's least width.
    pub fn breadth(&self) -> f64 {
        match &self.form {
            Form::Lake(lake) => breadth(&lake.outlines),
            Form::River(course) => course.least_width(),
        }
    }

    /// Metres a pixel, if the scene does not say.
    pub fn default_pixel(&self) -> f64 {
        let [low, high] = self.bounds();
        let (area, side) = ((high - low).element_product(), (high - low).max_element());
        let pixel = match &self.form {
            Form::Lake(_) => {
                let usual = (self.breadth() / 32.0).min(0.25).max(area.sqrt() / 1024.0).max(side / 2000.0);
                // A thin outline must still hold pixels.
                let thin = (self.breadth() / 3.0).max(side / (MAX_SIDE - 32) as f64);
                if self.body.points.is_empty() { usual } else { usual.min(thin) }
            }
            Form::River(course) => {
                let fine = (self.breadth() / 24.0).min(0.25).min(course.finest_detail() / 4.0);
                fine.max(area.sqrt() / 2048.0)
                    .max(side / 4000.0)
                    .min(self.breadth() / 8.0)
                    .max(side / (MAX_SIDE - 32) as f64)
            }
        };
        pixel.max(1e-4)
    }
}
