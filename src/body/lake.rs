//! A lake's outlines, from points, a terrain or a mask, and its maps.

use std::path::Path;

use geo::OpType;
use glam::DVec2;

use super::outline::{Outline, bounds, breadth, combined, crossing};
use super::{Body, BodyMaps, Mesh, SAME_LEVEL, contour, distance};
use crate::error::{Error, Result, require};
use crate::image::reader;
use crate::math::filter::flooded;
use crate::math::grid::Grid;
use crate::math::region::Region;
use crate::terrain::Terrain;

/// Of an outline and its islands together.
const MAX_POINTS: usize = 50_000;
/// Of the outlines that an image gives.
const MAX_TRACED_POINTS: usize = 1_000_000;
const MAX_IMAGE_SIDE: usize = 8193;

#[derive(Debug)]
pub struct Lake {
    /// Water lies inside an odd number of them. Islands wind the other way.
    pub outlines: Vec<Outline>,
    /// What its mesh covers, if it has merged with other lakes and `outlines` are those of all.
    own: Option<Vec<Outline>>,
    /// Metres of water over a terrain.
    terrain_depth: Option<(Region, Grid)>,
}

impl Lake {
    /// `level` is the surface's height in the world. The keys in errors are the body's own.
    pub fn new(body: &Body, level: f64, terrain: Option<&Terrain>) -> Result<Self> {
        let name = &body.name;
        let given = usize::from(!body.points.is_empty()) + body.terrain.iter().chain(&body.mask).count();
        require!(given <= 1, "", "body {name:?} has more than one of `points`, `terrain` and `mask`; keep one");
        let (path, terrain) = (body.terrain.as_ref().or(body.mask.as_ref()), terrain.filter(|_| given == 0));
        require!(
            terrain.is_none() || (body.extent.is_none() && body.origin == [0.0; 2] && body.heights == [0.0, 1.0]),
            "",
            "body {name:?} lies on the scene's terrain; give `origin`, `extent` and `heights` under [terrain]"
        );
        let of_scene = || terrain.map(|terrain| on_terrain(terrain, level));
        let Some(wetness) = path.map(|path| wetness(body, path.as_ref(), level)).or_else(of_scene) else {
            let is_placed =
                body.extent.is_some() || body.basin.is_some() || body.origin != [0.0; 2] || body.heights != [0.0, 1.0];
            require!(
                !is_placed,
                "",
                "body {name:?} has `origin`, `extent`, `basin` or `heights`, but no `terrain` or `mask`; give one, or leave them out"
            );
            return Ok(Self { outlines: typed_outlines(body)?, own: None, terrain_depth: None });
        };
        require!(body.islands.is_empty(), "islands", "body {name:?} takes its islands from its image; leave these out");
        require!(!body.smooth, "smooth", "body {name:?} takes its outline from its image; leave this out");
        let key = if body.mask.is_some() {
            "mask"
        } else if terrain.is_some() {
            "level"
        } else {
            "terrain"
        };
        let (region, field) = wetness
            .and_then(|(region, field)| Ok((region, in_basin(body, region, field)?)))
            .map_err(|error| Error::setting(key, format!("body {name:?}: {error}")))?;
        let outlines = contour::outlines(&field, region);
        let points: usize = outlines.iter().map(|outline| outline.0.len()).sum();
        require!(
            points <= MAX_TRACED_POINTS,
            key,
            "the shore of body {name:?} has over {MAX_TRACED_POINTS} points; blur its image, or give a `basin`"
        );
        Ok(Self { outlines, own: None, terrain_depth: body.mask.is_none().then_some((region, field)) })
    }

    /// The outlines in a map of its shore.
    pub fn traced(maps: &BodyMaps) -> Self {
        Self { outlines: contour::outlines(&maps.shore, maps.region), own: None, terrain_depth: None }
    }

    pub fn bake(&self, region: Region, &Body { depth, level: base_level, .. }: &Body) -> BodyMaps {
        let shore = distance::to_outlines(&self.outlines, region);
        let slope_width = (2.0 * depth + 1.0).min(1.3 * breadth(&self.outlines)) as f32;
        let depth = Grid::from_fn(region.size, |x, y| match &self.terrain_depth {
            _ if shore.at(x, y) <= 0.0 => 0.0,
            Some((image, depths)) => image.sample(depths, region.position(x, y)).max(0.0),
            None => depth as f32 * (1.0 - (-shore.at(x, y) / slope_width).exp()),
        });
        let mesh = Mesh::new(self.own.as_ref().unwrap_or(&self.outlines), region, None, |_| 0.0);
        BodyMaps { region, base_level, shore, depth, current: None, level: None, outlines: self.outlines.clone(), mesh }
    }
}

/// Makes one water of the lakes that overlap at one level. Each has its level and its name. Returns warnings of those at two.
pub fn merge(lakes: &mut [(&mut Lake, f64, &str)]) -> Vec<String> {
    let given: Vec<Vec<Outline>> = lakes.iter().map(|(lake, ..)| lake.outlines.clone()).collect();
    let boxes: Vec<_> = given.iter().map(|own| bounds(own.iter().flat_map(|outline| &outline.0).copied())).collect();
    let (mut groups, mut warnings): (Vec<usize>, _) = ((0..lakes.len()).collect(), Vec::new());
    for (a, b) in (0..lakes.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
        // On a terrain the ground itself says where each lies.
        let are_drawn = lakes[a].0.terrain_depth.is_none() && lakes[b].0.terrain_depth.is_none();
        if !are_drawn || boxes[a][0].cmpgt(boxes[b][1]).any() || boxes[b][0].cmpgt(boxes[a][1]).any() {
            continue;
        }
        let count = |outlines: &[Outline]| outlines.iter().filter(|outline| outline.signed_area() > 0.0).count();
        let ((_, low, first), (_, high, second)) = (&lakes[a], &lakes[b]);
        if (low - high).abs() < SAME_LEVEL {
            if count(&combined(&given[a], &given[b], OpType::Union)) < count(&given[a]) + count(&given[b]) {
                let (kept, dropped) = (groups[a], groups[b]);
                groups.iter_mut().filter(|group| **group == dropped).for_each(|group| *group = kept);
            }
        } else if let Some(overlap) = combined(&given[a], &given[b], OpType::Intersection).first() {
            let DVec2 { x, y } = overlap.0[0];
            warnings.push(format!(
                "lakes {first:?} and {second:?} overlap at [{x:.1}, {y:.1}], but have the levels {low} and {high}; give them one level, or part their outlines"
            ));
        }
    }
    for group in 0..lakes.len() {
        let members: Vec<usize> = (0..lakes.len()).filter(|lake| groups[*lake] == group).collect();
        let mut all = Vec::new();
        for &lake in members.iter().filter(|_| members.len() > 1) {
            lakes[lake].0.own = Some(combined(&given[lake], &all, OpType::Difference));
            all = combined(&all, &given[lake], OpType::Union);
        }
        members.iter().filter(|_| !all.is_empty()).for_each(|lake| lakes[*lake].0.outlines = all.clone());
    }
    warnings
}

fn typed_outlines(Body { name, points, islands, smooth, .. }: &Body) -> Result<Vec<Outline>> {
    let mut outlines: Vec<Outline> = [points].into_iter().chain(islands).map(|points| Outline::new(points)).collect();
    let what = |index: usize| if index == 0 { "the outline".into() } else { format!("island {}", index - 1) };
    let refuse = |index: usize, fault: String| {
        let key = if index == 0 { "points".into() } else { format!("islands.{}", index - 1) };
        Err(Error::setting(key, format!("{} of body {name:?} {fault}", what(index))))
    };
    if let Some(index) = outlines.iter().position(|outline| outline.0.len() < 3) {
        return refuse(index, format!("has {} distinct points; give at least 3", outlines[index].0.len()));
    }
    if *smooth {
        let edges = (MAX_POINTS / outlines.iter().map(|outline| outline.0.len()).sum::<usize>()).clamp(1, 12);
        outlines = outlines.iter().map(|outline| outline.smoothed(edges)).collect();
    }
    let edges: Vec<_> = outlines.iter().flat_map(Outline::edges).collect();
    require!(edges.len() <= MAX_POINTS, "points", "body {name:?} has over {MAX_POINTS} points; simplify it");
    let owners: Vec<usize> =
        outlines.iter().enumerate().flat_map(|(index, outline)| outline.0.iter().map(move |_| index)).collect();
    let are_neighbours =
        |a: usize, b: usize| owners[a] == owners[b] && [1, outlines[owners[a]].0.len() - 1].contains(&(b - a));
    if let Some([a, b]) = crossing(&edges, are_neighbours) {
        let (other, DVec2 { x, y }) =
            if owners[a] == owners[b] { ("itself".into(), edges[a].0) } else { (what(owners[a]), edges[b].0) };
        return refuse(owners[b], format!("crosses {other} after the point [{x}, {y}]; move or reorder its points"));
    }
    for (index, outline) in outlines.iter().enumerate() {
        let first @ DVec2 { x, y } = outline.0[0];
        let is_around = |other: &usize| *other != index && outlines[*other].contains(first);
        if outline.signed_area().abs() < 1e-9 {
            return refuse(index, "has no area; move a point off the line".into());
        } else if index > 0 && !is_around(&0) {
            return refuse(index, format!("lies outside its lake, at the point [{x}, {y}]; move it inside `points`"));
        } else if let Some(other) = (1..outlines.len()).find(is_around).filter(|_| index > 0) {
            return refuse(
                index,
                format!("lies on {}, at the point [{x}, {y}]; move it, or make it a body", what(other)),
            );
        }
    }
    for (index, outline) in outlines.iter_mut().enumerate() {
        if (outline.signed_area() > 0.0) != (index == 0) {
            outline.0.reverse();
        }
    }
    Ok(outlines)
}

/// The body's image as a map that is positive in the water. For a terrain it is the depth in metres.
fn wetness(body: &Body, path: &Path, level: f64) -> Result<(Region, Grid)> {
    let size = reader::header(path)?.size;
    require!(
        size.iter().all(|side| *side <= MAX_IMAGE_SIDE),
        "",
        "{} is over {MAX_IMAGE_SIDE} pixels a side; crop it",
        path.display()
    );
    let pixels = DVec2::new(size[0] as f64, size[1] as f64);
    let region = Region { origin: body.origin.into(), pixel: body.extent.map_or(pixels, DVec2::from) / pixels, size };
    let (frame, [black, white]) = (reader::read(path)?, body.heights);
    let values = reader::brightness(&frame);
    let field = if body.terrain.is_some() {
        let [low, high] = values.bounds().map(|value| black + (white - black) * f64::from(value));
        require!(
            low.min(high) < level,
            "",
            "its terrain lies from {low} to {high} m, and nowhere under the level of {level} m; raise `level`, or set `heights`"
        );
        values.map(|value| (level - black - (white - black) * f64::from(value)) as f32)
    } else {
        let field = smoothed(&Grid::from_fn(size, |x, y| {
            values.at(x, y) * frame.get(3).map_or(1.0, |alpha| alpha.at(x, y)) - 0.5
        }));
        require!(field.bounds()[1] > 0.0, "", "{} has no white area; paint the water white", path.display());
        field
    };
    Ok((region, field))
}

/// The metres of water over the scene's terrain.
fn on_terrain(terrain: &Terrain, level: f64) -> Result<(Region, Grid)> {
    let [low, high] = terrain.heights.bounds();
    require!(
        f64::from(low) < level,
        "",
        "the terrain lies from {low} to {high} m, and nowhere under the level of {level} m; raise it"
    );
    Ok((terrain.region, terrain.heights.clone().map(|height| level as f32 - height)))
}

/// Turns all water that is not joined to the body's `basin` into land.
fn in_basin(body: &Body, region: Region, mut field: Grid) -> Result<Grid> {
    let pixels = DVec2::new(region.size[0] as f64, region.size[1] as f64);
    if let Some(basin @ [x, z]) = body.basin {
        let start = region.to_pixels(basin.into()).round();
        let is_on_it = start.cmpge(DVec2::ZERO).all() && start.cmplt(pixels).all();
        require!(
            is_on_it && field.at(start.x as usize, start.y as usize) > 0.0,
            "",
            "its `basin` [{x}, {z}] is not in the water; move it"
        );
        let start = start.y as usize * region.size[0] + start.x as usize;
        let is_joined = flooded(region.size, [start].into_iter(), |index| field.data[index] > 0.0);
        field
            .data
            .iter_mut()
            .zip(is_joined)
            .filter(|(_, is_joined)| !is_joined)
            .for_each(|(value, _)| *value = -value.abs());
    }
    Ok(field)
}

/// Rounds off the steps of a mask's pixels. No pixel changes sides.
fn smoothed(field: &Grid) -> Grid {
    let [width, height] = field.size;
    Grid::from_fn(field.size, |x, y| {
        let around = |at: usize, side: usize| [at.saturating_sub(1), at, (at + 1).min(side - 1)];
        let mean = around(y, height).iter().flat_map(|y| around(x, width).map(|x| field.at(x, *y))).sum::<f32>() / 9.0;
        if field.at(x, y) > 0.0 { mean.max(0.03) } else { mean.min(-0.03) }
    })
}
