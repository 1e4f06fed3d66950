//! Which maps the material reads, and as what.

use super::shaders::FEATURES;
use crate::error::{Error, Result};
use crate::image::texture::Meaning;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    BandHeight,
    BandSlope,
    Height,
    Displacement,
    Normal,
    SecondNormal,
    Foam,
    Caustics,
    Lace,
}

impl Role {
    /// `None` for a picture, which is shown as it is. A map that is neither is an error, so that none is drawn as another.
    pub fn of(map: &str, meaning: Meaning) -> Result<Option<Self>> {
        Ok(Some(match (map, meaning) {
            ("image" | "tileset", _) | ("caustics" | "foam" | "height", Meaning::Color | Meaning::Display) => {
                return Ok(None);
            }
            ("band_height", Meaning::ComplexHeight) => Self::BandHeight,
            ("band_slope", Meaning::ComplexSlope) => Self::BandSlope,
            ("height", Meaning::Height) => Self::Height,
            ("displacement", Meaning::Displacement) => Self::Displacement,
            ("normal", Meaning::Normal) => Self::Normal,
            ("normal2", Meaning::Normal) => Self::SecondNormal,
            ("foam", Meaning::Cover) => Self::Foam,
            ("caustics", Meaning::Light) => Self::Caustics,
            ("lace", Meaning::Cover) => Self::Lace,
            _ => {
                let problem =
                    format!("the material cannot draw a map `{map}` of {meaning}; leave it out, or give no target");
                return Err(Error::setting("maps", problem));
            }
        }))
    }

    /// Whether it moves the surface. Queries read a copy of such a map.
    pub fn is_shape(self) -> bool {
        matches!(self, Self::BandHeight | Self::BandSlope | Self::Height | Self::Displacement)
    }

    /// Whether it alone makes a surface.
    pub fn is_surface(self) -> bool {
        self.is_shape() || matches!(self, Self::Normal | Self::SecondNormal)
    }
}

/// The slope variance that a normal map loses in mips 1 to 4 and 5 to 8, from what it loses in each of its own.
pub fn lost_variances(by_level: &[f64]) -> Option<[[f64; 4]; 2]> {
    let last = by_level.last()?;
    Some([1, 5].map(|first| [0, 1, 2, 3].map(|step| *by_level.get(first + step).unwrap_or(last))))
}

/// Whether a material has each of [`FEATURES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Features([bool; FEATURES.len()]);

impl Features {
    pub fn new(has: impl Fn(Role) -> bool, has_body: bool, has_coast: bool) -> Self {
        let (offset, normal) =
            (has(Role::Height) || has(Role::Displacement), has(Role::Normal) || has(Role::SecondNormal));
        // A body lays the normal maps out in its own way, unless they belong to a shape.
        let flipbook = offset || (normal && !has_body);
        Self([has(Role::BandHeight), flipbook, offset, normal, has(Role::Caustics), has_body, has_coast])
    }

    pub fn named(self) -> impl Iterator<Item = (&'static str, bool)> {
        FEATURES.into_iter().zip(self.0)
    }

    pub fn bits(self) -> i32 {
        self.0.iter().rev().fold(0, |bits, has| 2 * bits + i32::from(*has))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_that_the_material_does_not_know_is_an_error_and_never_foam() {
        assert_eq!(Role::of("foam", Meaning::Cover).unwrap(), Some(Role::Foam));
        assert_eq!(Role::of("foam", Meaning::Color).unwrap(), None);
        for (map, meaning) in [("spray", Meaning::Cover), ("caustics", Meaning::Cover), ("swell", Meaning::Height)] {
            assert!(Role::of(map, meaning).unwrap_err().to_string().contains(map));
        }
    }
}
