//! The shades that tiles are drawn in, made from a few colours and kept to a palette.

use glam::{Vec3, Vec4, Vec4Swizzles};

use super::settings::TilesetSettings;
use crate::params::Color;

/// Each is sRGB with straight alpha.
#[derive(Clone, Debug)]
pub struct Shades {
    pub foam: Vec4,
    pub shallow: Vec4,
    pub deep: Vec4,
    pub sand: Vec4,
    pub land: Vec4,
    /// Between the shallows and deep water.
    pub slope: Vec4,
    /// Thin water over sand, and spent foam.
    pub wash: Vec4,
    pub trough: Vec4,
    pub wet_sand: Vec4,
    pub dark_sand: Vec4,
    pub dark_land: Vec4,
    pub light_land: Vec4,
    /// Empty if there is none.
    pub palette: Vec<Vec4>,
}

fn oklab(color: Vec4) -> Vec3 {
    Vec3::from_slice(&csscolorparser::Color::from(color.to_array()).to_oklaba())
}

/// Orders colours by how unlike `wanted` they look. Hue counts for more than lightness, so that water stays blue.
fn unlikeness(wanted: Vec4) -> impl Fn(&Vec4) -> f32 {
    let wanted = oklab(wanted);
    move |color| ((oklab(*color) - wanted) * Vec3::new(1.0, 1.6, 1.6)).length()
}

impl Shades {
    pub fn new(settings: &TilesetSettings, palette: &[Color]) -> Self {
        let palette: Vec<Vec4> = palette.iter().map(|color| color.unit().into()).collect();
        // With a palette, a shade avoids those that it must be told from, while any other colour is left.
        let pick = |wanted: Vec4, others: &[Vec4]| {
            let unlikeness = unlikeness(wanted);
            let rank =
                |color: &Vec4| unlikeness(color) + f32::from(others.iter().any(|other| other.xyz() == color.xyz()));
            let nearest = palette.iter().min_by(|a, b| rank(a).total_cmp(&rank(b)));
            (255.0 * nearest.unwrap_or(&wanted).with_w(wanted.w).min(Vec4::ONE)).round() / 255.0
        };
        let [foam, shallow, deep, sand, land] =
            [settings.foam, settings.shallow, settings.deep, settings.sand, settings.land]
                .map(|color| Vec4::from(color.unit()));
        let foam = pick(foam, &[]);
        let deep = pick(deep, &[foam]);
        let shallow = pick(shallow, &[foam, deep]);
        let sand = pick(sand, &[foam, deep, shallow]);
        let land = pick(land, &[foam, deep, shallow, sand]);
        // Shadows lean to blue or red, and highlights to yellow, as painters mix them.
        let tinted = |color: Vec4, [red, green, blue]: [f32; 3]| color * Vec4::new(red, green, blue, 1.0);
        Self {
            slope: pick(deep.lerp(shallow, 0.42), &[]),
            wash: pick(shallow.lerp(foam, 0.5), &[]),
            trough: pick(tinted(deep, [0.88, 0.9, 0.94]), &[]),
            wet_sand: pick(tinted(sand, [0.86, 0.81, 0.76]), &[sand, land, deep]),
            dark_sand: pick(tinted(sand, [0.94, 0.91, 0.85]), &[]),
            dark_land: pick(tinted(land, [0.66, 0.8, 0.9]), &[land, deep]),
            light_land: pick(tinted(land, [1.25, 1.1, 1.05]), &[]),
            foam,
            shallow,
            deep,
            sand,
            land,
            palette,
        }
    }

    /// The nearest colour of the palette, with all or no alpha.
    pub fn snapped(&self, color: Vec4) -> Vec4 {
        let nearest = self
            .palette
            .iter()
            .min_by(|a, b| a.xyz().distance_squared(color.xyz()).total_cmp(&b.xyz().distance_squared(color.xyz())));
        nearest.map_or(color, |nearest| nearest.with_w(color.w.round()))
    }
}
