//! Chooses the bakers for a recipe's maps.

use crate::maps::{Baker, CausticsBaker, GeometryBaker, Map};
use crate::math::grid::Size;
use crate::recipe::Settings;

pub fn bakers(settings: &Settings, size: Size, frames: usize) -> Vec<Box<dyn Baker>> {
    let geometry = |maps: Vec<Map>| {
        Box::new(GeometryBaker { maps, size, frames, normal: settings.normal.clone(), foam: settings.foam.clone() })
    };
    let (mut bakers, mut of_one_surface): (Vec<Box<dyn Baker>>, Vec<Map>) = Default::default();
    for &map in &settings.maps {
        match map {
            Map::Height | Map::Normal | Map::Displacement | Map::Foam => of_one_surface.push(map),
            Map::Normal2 => bakers.push(geometry(vec![map])),
            Map::Caustics => bakers.push(Box::new(CausticsBaker { settings: settings.caustics.clone(), size, frames })),
        }
    }
    if !of_one_surface.is_empty() {
        bakers.insert(0, geometry(of_one_surface));
    }
    bakers
}
