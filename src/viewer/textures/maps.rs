//! Maps on the GPU, as each scene takes them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::packing::Packing;
use super::{CoastMaps, LandMaps};
use crate::asset::Asset;
use crate::image::texture::Texture;
use crate::viewer::gpu::{Placement, TextureArray};

/// One map of one asset, on the GPU.
#[derive(Clone)]
pub struct GpuMap {
    pub asset: Arc<Asset>,
    pub name: String,
    pub array: TextureArray,
    pub(super) packing: Packing,
}

impl GpuMap {
    pub fn slot(&self) -> Option<wgpu::TextureView> {
        Some(self.array.view.clone())
    }

    pub fn texture(&self) -> &Texture {
        &self.asset.textures[&self.name]
    }

    /// `placement` after this many seconds of the animation.
    pub fn at(&self, seconds: f64, placement: Placement) -> Placement {
        self.array.at(self.asset.waves.clock.blend(self.texture().frames(), seconds), placement)
    }

    /// The tile's size when its width is this.
    pub fn tile_of_width(&self, width: f64) -> [f64; 2] {
        let [own_width, own_height] = self.asset.manifest.tile;
        [width, width * own_height / own_width]
    }
}

/// What the water material reads.
#[derive(Clone)]
pub struct WaterMaps {
    /// The asset whose tile and clock the material has.
    main: Arc<Asset>,
    /// `band_height` and `band_slope`.
    pub bands: Option<[GpuMap; 2]>,
    /// The flipbooks that are summed, the largest first.
    pub shapes: Vec<GpuMap>,
    pub normals: Vec<GpuMap>,
    pub second_normal: Option<GpuMap>,
    /// What the first normal map loses in its mips.
    pub lost_variances: [[f64; 4]; 2],
    pub foam: Option<GpuMap>,
    pub caustics: Option<GpuMap>,
    pub lace: Option<GpuMap>,
    pub coast: Option<CoastMaps>,
    pub land: Option<LandMaps>,
    /// The maps of the lakes and rivers on that land.
    pub ripples: Option<Box<WaterMaps>>,
}

impl WaterMaps {
    /// With no maps, and the tile and clock of this one's asset.
    pub fn flat(main: &GpuMap) -> Self {
        let (bands, shapes, normals, second_normal, lost_variances, foam, caustics, lace, coast) = Default::default();
        Self {
            main: main.asset.clone(),
            bands,
            shapes,
            normals,
            second_normal,
            lost_variances,
            foam,
            caustics,
            lace,
            coast,
            land: None,
            ripples: None,
        }
    }

    pub fn main_asset(&self) -> &Asset {
        &self.main
    }

    pub fn has_shape(&self) -> bool {
        self.bands.is_some() || !self.shapes.is_empty()
    }

    /// Metres from the rest level to the highest crest.
    pub fn reach(&self) -> f64 {
        if self.coast.is_some() {
            return self.main.waves.reach;
        }
        self.bands.iter().map(|[heights, _]| heights).chain(&self.shapes).map(|map| map.asset.waves.reach).sum()
    }
}

/// A scene's maps.
#[derive(Clone)]
pub enum SceneMaps {
    /// `choices` are the names that `tile.map` can take. `bands` are there if `shown` is one of them.
    Tile {
        shown: GpuMap,
        choices: Vec<String>,
        bands: Option<WaterMaps>,
    },
    Pool {
        normal: GpuMap,
        caustics: GpuMap,
    },
    /// `named` are the normal maps and (if true) the skyboxes that bodies name.
    Lake {
        maps: WaterMaps,
        named: BTreeMap<(String, bool), TextureArray>,
    },
    Sea(WaterMaps),
}

impl SceneMaps {
    /// The asset whose loop the scene plays.
    pub fn main_asset(&self) -> &Asset {
        match self {
            Self::Tile { shown: map, .. } | Self::Pool { caustics: map, .. } => &map.asset,
            Self::Lake { maps, .. } | Self::Sea(maps) => maps.main_asset(),
        }
    }
}
