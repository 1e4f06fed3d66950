//! A value for each control.

use super::controls::{CONTROLS, Control, Value};
use crate::manifest::Manifest;
use crate::scene::WaterSettings;

/// Metres. A flipbook with a smaller tile starts as a pool, and any other bake as an ocean.
const LARGEST_POOL_TILE: f64 = 8.0;

#[derive(Clone)]
pub struct Look {
    values: Vec<Value>,
    /// The size in metres that the surface starts with, if it starts as a pool.
    pub pool_size: Option<[f64; 2]>,
}

impl Look {
    pub fn ocean() -> Self {
        Self { values: CONTROLS.iter().map(|control| control.default).collect(), pool_size: None }
    }

    /// For the ocean of a scene.
    pub fn sea(water: &WaterSettings) -> Self {
        let color = water.color.map(|color| Value::Color([0, 1, 2].map(|part| color.unit()[part].into())));
        color.into_iter().fold(Self::ocean().with("caustics", Value::Number(water.caustics)), |look, color| {
            look.with("color", color)
        })
    }

    /// For lakes and rivers, which have colours of their own.
    pub fn bodies(caustics: f64) -> Self {
        let look = Self::ocean().with("color", Value::Color([1.0; 3])).with("edge_foam_width", Value::Number(0.15));
        look.with("caustics", Value::Number(caustics))
    }

    /// The look that a bake starts with.
    pub fn of(manifest: &Manifest, has_bands: bool) -> Self {
        let water = || manifest.setting::<WaterSettings>("water").unwrap_or_default();
        if manifest.coast.is_some() {
            return Self::sea(&water()).with("edge_foam_width", Value::Number(0.25));
        }
        if !manifest.bodies.is_empty() {
            return Self::bodies(water().caustics);
        }
        if has_bands || manifest.tile[0] >= LARGEST_POOL_TILE {
            return Self::ocean();
        }
        let look = Self { pool_size: Some(manifest.tile.map(|side| 4.0 * side)), ..Self::ocean() };
        look.with("color", Value::Color([0.1, 0.58, 0.68])).with("edge_foam_width", Value::Number(0.05))
    }

    pub fn with(mut self, name: &str, value: Value) -> Self {
        let index = CONTROLS.iter().position(|control| control.name == name);
        debug_assert!(index.is_some(), "{name} is no control");
        index.into_iter().for_each(|index| self.values[index] = value);
        self
    }

    pub fn values(&self) -> impl Iterator<Item = (&'static Control, Value)> {
        CONTROLS.iter().zip(self.values.iter().copied())
    }
}
