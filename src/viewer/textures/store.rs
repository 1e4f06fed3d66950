//! Remembers what has been baked for a scene, and what has been uploaded.

use std::sync::Arc;

use super::maps::GpuMap;
use super::packing::Packing;
use crate::asset::Asset;
use crate::bake::{DEFAULT_LIMIT, Plan};
use crate::control::Control;
use crate::error::Result;
use crate::recipe::Settings;
use crate::viewer::gpu::Gpu;

/// A slider would otherwise fill the memory with them.
const MAX_BAKES: usize = 8;

pub struct Store {
    pub gpu: Gpu,
    /// The newest last.
    baked: Vec<(Settings, Arc<Asset>)>,
    uploaded: Vec<GpuMap>,
}

impl Store {
    pub fn new(gpu: Gpu) -> Self {
        Self { gpu, baked: Vec::new(), uploaded: Vec::new() }
    }

    /// Frees the maps of all assets but its own and these.
    pub fn keep_only(&mut self, given: &[Arc<Asset>]) {
        self.baked.drain(..self.baked.len().saturating_sub(MAX_BAKES));
        let kept = || given.iter().chain(self.baked.iter().map(|(_, asset)| asset));
        self.uploaded.retain(|map| kept().any(|asset| Arc::ptr_eq(asset, &map.asset)));
    }

    pub fn bake(&mut self, settings: Settings) -> Result<Arc<Asset>> {
        if let Some((_, asset)) = self.baked.iter().find(|(known, _)| *known == settings) {
            return Ok(asset.clone());
        }
        let asset = Arc::new(Plan::new(settings.clone(), DEFAULT_LIMIT)?.bake(&Control::new())?);
        self.baked.push((settings, asset.clone()));
        Ok(asset)
    }

    pub fn upload(&mut self, asset: &Arc<Asset>, name: &str, packing: Packing) -> GpuMap {
        let known = self
            .uploaded
            .iter()
            .find(|map| Arc::ptr_eq(&map.asset, asset) && map.name == name && map.packing == packing);
        known.cloned().unwrap_or_else(|| {
            let map = GpuMap {
                asset: asset.clone(),
                name: name.into(),
                array: packing.upload(&self.gpu, asset, name),
                packing,
            };
            self.uploaded.push(map.clone());
            map
        })
    }
}
