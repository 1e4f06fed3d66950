//! Chooses the bakers for a recipe's maps.

use crate::maps::{Baker, BandBaker, CausticsBaker, GeometryBaker, LaceBaker, Map};
use crate::math::grid::Size;
use crate::recipe::Settings;
use crate::surface::bands::BandGrid;

/// A tile set is planned by itself.
pub fn bakers(settings: &Settings, size: Size, frames: usize, grids: &[BandGrid]) -> Vec<Box<dyn Baker>> {
    let geometry = |maps: Vec<Map>| {
        Box::new(GeometryBaker { maps, size, frames, normal: settings.normal.clone(), foam: settings.foam.clone() })
    };
    let (mut bakers, mut of_one_surface): (Vec<Box<dyn Baker>>, Vec<Map>) = Default::default();
    for &map in &settings.maps {
        match map {
            Map::Height | Map::Normal | Map::Displacement | Map::Foam => of_one_surface.push(map),
            Map::Lace => {
                let unset = if settings.endless { [512; 2] } else { size };
                let size = settings.lace.size.map_or(unset, |size| size.map(|side| side as usize));
                bakers.push(Box::new(LaceBaker { settings: settings.lace.clone(), size }));
            }
            Map::BandHeight => bakers.push(Box::new(BandBaker { grids: grids.to_vec() })),
            Map::BandSlope | Map::Tileset => {}
            Map::Normal2 => bakers.push(geometry(vec![map])),
            Map::Caustics => bakers.push(Box::new(CausticsBaker { settings: settings.caustics.clone(), size, frames })),
        }
    }
    if !of_one_surface.is_empty() {
        bakers.insert(0, geometry(of_one_surface));
    }
    bakers
}
