//! What goes into the four channels of a texture, for each use of a map.

use std::path::Path;

use crate::asset::Asset;
use crate::error::Result;
use crate::image::reader::{self, brightness, widen};
use crate::image::texture::{Frame, Meaning, Texture, to_linear};
use crate::maps::{NormalSettings, ValueStats, normals_of};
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
    /// See `Cascade::shape`.
    Shape,
    /// See `Cascade::slopes`.
    Slopes,
    /// The same, from a normal map alone.
    Ripples,
}

/// The map and channel that hold an asset's heights.
pub fn shape_of(asset: &Asset) -> Option<(&'static str, usize)> {
    [("height", 0), ("displacement", 1)]
        .into_iter()
        .find(|(name, channel)| asset.texture(name).is_some_and(|map| map.channels() > *channel))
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
        let frame_of = |name: &str, index: usize, channels: usize| {
            asset.texture(name).map(|map| widen(map.frames[index % map.frames()].clone(), channels))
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
            Self::Shape => upload(Meaning::Display, &|index| {
                let mut frame =
                    frame_of("displacement", index, 3).unwrap_or_else(|| vec![Grid::zeros(manifest.size); 3]);
                frame.truncate(3);
                frame[1] = height(index);

                vec![frame]
            }),
            Self::Slopes => {
                let recipe = manifest.recipe.as_ref().and_then(|recipe| recipe.get("normal")?.clone().try_into().ok());
                let settings: NormalSettings = recipe.unwrap_or_default();
                let with_foam = |slopes: [Grid; 2], index: usize| {
                    let foam = asset
                        .texture("foam")
                        .map_or_else(|| Grid::zeros(manifest.size), |foam| pattern(&foam.frames[index]));
                    vec![with_square(slopes).into_iter().chain([foam]).collect()]
                };
                upload(Meaning::Display, &|index| {
                    let Some(normals) = frame_of("normal", index, 3) else {
                        return with_foam(height(index).gradient(pixel, edge), index);
                    };
                    let mut slopes = slopes_of(&normals);
                    // The swell that the normal map leaves to the mesh.
                    if let Some(swell) = settings.left_out(&height(index), pixel, edge) {
                        slopes
                            .iter_mut()
                            .zip(swell.gradient(pixel, edge))
                            .for_each(|(slope, swell)| slope.add(&swell, 1.0));
                    }
                    with_foam(slopes, index)
                })
            }
            Self::Ripples => upload(Meaning::Display, &|index| {
                vec![with_square(slopes_of(&widen(texture.frames[index].clone(), 3)))]
            }),
        }
    }
}

/// A graded or coloured map's strength, from its alpha if it has one.
fn pattern(frame: &[Grid]) -> Grid {
    frame.get(3).cloned().unwrap_or_else(|| brightness(frame))
}

/// The values that each channel shows as black and white.
fn range(asset: &Asset, name: &str) -> [[f32; 2]; 4] {
    let Texture { meaning, frames, .. } = &asset.textures[name];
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

/// Along the image's x and y.
fn slopes_of(normals: &[Grid]) -> [Grid; 2] {
    [(0, -1.0), (1, 1.0)].map(|(part, sign)| {
        Grid::from_fn(normals[0].size, |x, y| sign * normals[part].at(x, y) / normals[2].at(x, y).max(0.2))
    })
}

fn with_square([along_x, along_y]: [Grid; 2]) -> Frame {
    let square = Grid::from_fn(along_x.size, |x, y| along_x.at(x, y).powi(2) + along_y.at(x, y).powi(2));
    vec![along_x, along_y, square]
}

/// A sky as linear light, or a normal map with green up.
pub fn image(gpu: &Gpu, path: &Path, is_sky: bool) -> Result<TextureArray> {
    let is_linear = reader::header(path)?.depth.is_float();
    let decode = |sample: f32| match (is_sky, is_linear) {
        (true, true) => sample,
        (true, false) => to_linear(sample),
        (false, _) => 2.0 * sample - 1.0,
    };
    let frame = widen(reader::read(path)?, 3).into_iter().take(3).map(|plane| plane.map(decode)).collect();
    Ok(TextureArray::still(gpu, frame, if is_sky { Meaning::Light } else { Meaning::Normal }))
}
