//! What goes into the four channels of a texture, for each use of a map.

use std::path::Path;

use crate::asset::Asset;
use crate::error::Result;
use crate::image::reader::{self, brightness, widen};
use crate::image::texture::{Frame, Meaning, Texture, to_linear};
use crate::maps::{ValueStats, normals_of};
use crate::math::grid::{Edge, Grid};
use crate::surface::SurfaceState;
use crate::viewer::gpu::{Gpu, TextureArray};

#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    /// The values as they are.
    Plain,
    /// The values from 0 to 1, to look at.
    Display,
    /// The normals of any map, taken as a relief.
    Relief,
    /// Light with a mean of 1, whatever the caustics' style.
    Light,
    /// A height or a displacement, as an offset.
    Shape,
    /// The strength of foam, whatever its colours.
    Cover,
}

/// The map that gives an asset's flipbook its shape.
pub fn shape_of(asset: &Asset) -> Option<&'static str> {
    asset.waves.flipbook.as_ref().map(|flipbook| if flipbook.shifts() { "displacement" } else { "height" })
}

impl Packing {
    pub fn upload(self, gpu: &Gpu, asset: &Asset, name: &str) -> TextureArray {
        let (texture, manifest) = (&asset.textures[name], &asset.manifest);
        let (pixel, edge) =
            ([0, 1].map(|axis| manifest.tile[axis] / manifest.size[axis] as f64), Edge::of(manifest.tiles));
        let upload = |meaning: Meaning, levels: &(dyn Fn(usize) -> Vec<Frame> + Sync)| {
            TextureArray::new(gpu, texture.size(), texture.frames(), meaning, levels)
        };
        // The mips that the files hold are the ones shown.
        let stored = |index: usize| {
            [&texture.frames].into_iter().chain(&texture.mips).map(move |level| widen(level[index].clone(), 3))
        };
        let height = |index: usize| match &texture.frames[index][..] {
            [along_x, height, along_y] if name == "displacement" => {
                let water = SurfaceState {
                    height: height.clone(),
                    shift: Some([along_x.clone(), along_y.clone()]),
                    pixel,
                    edge,
                };
                water.resample_displaced(&[height]).swap_remove(0)
            }
            frame => brightness(frame),
        };
        match self {
            Self::Plain => upload(texture.meaning, &|index| stored(index).collect()),
            Self::Relief if texture.meaning == Meaning::Normal => Self::Plain.upload(gpu, asset, name),
            Self::Relief => {
                // Maps with no unit of length get a relief of a hundredth of the tile.
                let [low, high] = range(asset, name)[0];
                let metres =
                    if texture.meaning.is_geometry() { 1.0 } else { 0.01 * manifest.tile[0] as f32 / (high - low) };
                upload(Meaning::Normal, &|index| {
                    vec![normals_of(&height(index).map(|value| value * metres), pixel, edge)]
                })
            }
            Self::Display => {
                let range = range(asset, name);
                let show = |frame: Frame| {
                    frame
                        .into_iter()
                        .zip(range)
                        .map(|(plane, [low, high])| plane.map(|value| (value - low) / (high - low)))
                        .collect()
                };
                upload(Meaning::Display, &|index| stored(index).map(show).collect())
            }
            Self::Light if texture.meaning == Meaning::Light => Self::Plain.upload(gpu, asset, name),
            Self::Light => {
                let lines = |index: usize| pattern(&texture.frames[index]);
                let ([low, high], mean) = (lines(0).bounds(), lines(0).mean() as f32);
                upload(Meaning::Light, &|index| {
                    vec![widen(
                        vec![lines(index).map(|value| (1.0 + 4.0 * (value - mean) / (high - low + 1e-6)).max(0.0))],
                        3,
                    )]
                })
            }
            Self::Shape => upload(Meaning::Display, &|index| match &texture.frames[index][..] {
                [height] => vec![vec![Grid::zeros(height.size), height.clone(), Grid::zeros(height.size)]],
                displacement => vec![displacement.to_vec()],
            }),
            Self::Cover => upload(Meaning::Cover, &|index| vec![vec![pattern(&texture.frames[index])]]),
        }
    }
}

/// A graded or coloured map's strength, from its alpha if it has one.
fn pattern(frame: &[Grid]) -> Grid {
    frame.get(3).cloned().unwrap_or_else(|| brightness(frame))
}

/// The values that each channel shows as black and white.
fn range(asset: &Asset, name: &str) -> [[f32; 2]; 4] {
    let Texture { meaning, frames, .. } = &*asset.textures[name];
    let levels = || {
        let mut levels = ValueStats::default();
        frames.iter().for_each(|frame| levels.merge(ValueStats::of(frame, *meaning)));
        levels
    };
    let colors = match meaning {
        Meaning::Normal => [[-1.0, 1.0]; 3],
        Meaning::Light => {
            [[
                0.0,
                asset
                    .manifest
                    .maps
                    .get(name)
                    .filter(|info| !info.encoding.is_float())
                    .map_or_else(|| levels().white(), |info| info.scale[0] as f32),
            ]; 3]
        }
        Meaning::Height | Meaning::Displacement => {
            let bounds = levels().bounds;
            [0, 1, 2].map(|channel| bounds[channel % bounds.len()]).map(|[low, high]| [low - 1e-12, high + 1e-12])
        }
        _ => [[0.0, 1.0]; 3],
    };
    [colors[0], colors[1], colors[2], [0.0, 1.0]]
}

/// A sky as linear light.
pub fn sky(gpu: &Gpu, path: &Path) -> Result<TextureArray> {
    let is_linear = reader::header(path)?.depth.is_float();
    let planes = widen(reader::read(path)?, 3).into_iter().take(3);
    Ok(TextureArray::still(
        gpu,
        planes.map(|plane| if is_linear { plane } else { plane.map(to_linear) }).collect(),
        Meaning::Light,
    ))
}
