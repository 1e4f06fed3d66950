//! A recipe's keys.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::export::OutputSettings;
use crate::image::paths;
use crate::maps::tileset::TilesetSettings;
use crate::maps::{CausticSettings, FoamSettings, LaceSettings, Map, NormalSettings};
use crate::params::params;
use crate::surface::bands::BandSettings;
use crate::surface::{LayerSettings, SurfaceSettings};

params! {
    /// A recipe with its defaults filled in.
    Settings {
        /// A preset to start from. Without one, the recipe starts with no layers.
        preset: Option<String> = None;
        /// What the files' names start with. Unset: the recipe file's name, or else the preset's.
        name: Option<String> = None;
        /// A frame's width and height in pixels. Pixels are square. Unset: 512, an `image` layer's own size, or 32 for a tile set.
        size: Option<[u32; 2]> = None, [4, 16_384], slider [16, 2048];
        /// The tile's width in metres.
        tile: f64 = 10.0, [0.001, 1_000_000], slider [0.5, 200];
        /// The number of frames. Unset: 1, as many as an `image` layer has, or 8 for a tile set.
        frames: Option<u32> = None, [1, 4096], slider [1, 128];
        /// Seconds a loop. Unset: that of an animated image, else the largest 3600/n that gives the fastest wave 8 frames a period, or 1 for a still and
        /// for layers with no physical speed.
        duration: Option<f64> = None, [0.0001, 86_400], slider [0.25, 20];
        /// Random seed. Another seed gives other waves of the same kind.
        seed: u32 = 0, [0, u32::MAX], slider [0, 100];
        /// Bakes wave bands that repeat once an hour, in place of a flipbook. `size` is then a band's side, and 128 if unset.
        endless: bool = false;
        /// The maps to bake. `normal2` is the normal map of an unrelated surface from the same recipe. `tileset` is baked alone.
        maps: Vec<Map> = vec![Map::Height, Map::Normal];
        /// What applies to the sum of the layers.
        surface: SurfaceSettings = SurfaceSettings::default();
        /// The layers, by name. The name seeds the layer, so adding one never changes another. `"off"` removes one.
        layers: BTreeMap<String, LayerSettings> = BTreeMap::new();
        /// The wave bands of `endless` water.
        bands: BandSettings = BandSettings::default();
        /// The `normal` and `normal2` maps.
        normal: NormalSettings = NormalSettings::default();
        /// The `caustics` map.
        caustics: CausticSettings = CausticSettings::default();
        /// The `foam` map.
        foam: FoamSettings = FoamSettings::default();
        /// The `lace` map.
        lace: LaceSettings = LaceSettings::default();
        /// The `tileset` map.
        tileset: TilesetSettings = TilesetSettings::default();
        /// The files. A key left unset follows `target`, if there is one.
        output: OutputSettings = OutputSettings::default();
    }
}

impl Settings {
    /// Whether it asks for maps of a surface, and has no layers to make one of.
    pub fn is_flat(&self) -> bool {
        self.layers.is_empty() && !matches!(self.maps[..], [Map::Lace | Map::Tileset])
    }

    /// Replaces the folders and patterns among the layers' files with the images in them. Returns those folders.
    pub fn expand_images(&mut self) -> Result<Vec<PathBuf>> {
        let mut searched = Vec::new();
        for layer in self.layers.values_mut() {
            if let LayerSettings::Image(image) = layer {
                let folders = image.files.iter().filter(|path| !path.is_file());
                searched.extend(folders.map(|path| Path::new(".").join(paths::existing_part(path))));
                image.files = paths::expand_images(&image.files)?;
            }
        }
        Ok(searched)
    }

    /// As a recipe's table, with the paths of images relative to `folder`.
    pub fn to_table(&self, folder: &Path) -> toml::Table {
        let mut settings = self.clone();
        for layer in settings.layers.values_mut() {
            if let LayerSettings::Image(image) = layer {
                image.files.iter_mut().for_each(|file| *file = crate::params::relative_path(file, folder));
            }
        }
        settings.tileset.files_mut().for_each(|file| *file = crate::params::relative_path(file, folder));
        // Every field is a number, text, a list or a table.
        toml::Table::try_from(settings).unwrap_or_default()
    }
}
