//! Short strokes that lie wholly inside a tile: wavelets on open water, and blades of grass on land.

use std::f64::consts::PI;

use glam::{DVec2, Vec2Swizzles, Vec4};

use super::paint::Painter;
use super::settings::Brush;
use super::shape::TileInfo;
use crate::math::grid::smoothstep;
use crate::math::random::Random;

/// Lengths are pixels.
#[derive(Clone, Copy)]
pub struct Mark {
    pub color: Vec4,
    centre: DVec2,
    half_length: f64,
    thickness: f64,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// Level, with its ends turned up.
    Bowl,
    /// Two bowls that meet in a point.
    Crest,
    /// A level oval.
    Patch,
    /// An upright oval.
    Blade,
}

/// In the order that they are painted, at a phase of the loop from 0 to 1.
pub fn of_tile(painter: &Painter, tile: &TileInfo, phase: f64) -> Vec<Mark> {
    let mut marks = [wavelets(painter, tile, phase), tufts(painter, tile)].concat();
    marks.sort_by_key(|mark| mark.form != Form::Patch);
    marks
}

/// About `count` places spread down the tile, each with its own random values. They keep `margin` pixels from the edges.
fn scattered(painter: &Painter, name: &str, count: f64, margin: DVec2) -> impl Iterator<Item = (DVec2, Random)> {
    let (random, room) = (painter.own.named(name), (painter.side as f64 - 2.0 * margin).max(DVec2::ZERO));
    let count = (count + random.unit(-1)).floor();
    (0..count as i64).map(move |index| {
        let share = DVec2::new(
            random.unit(-2) + 0.618 * index as f64,
            (index as f64 + 0.1 + 0.8 * random.at(index).unit(0)) / count,
        );
        ((margin + room * share.fract()).floor() + 0.5, random.at(index))
    })
}

/// Crests that swell and sink, each over a darker trough.
fn wavelets(painter: &Painter, tile: &TileInfo, phase: f64) -> Vec<Mark> {
    let (side, shades) = (painter.side as f64, painter.shades);
    let (longest, thickness) = (0.82 * side.powf(0.65), (side / 30.0).max(1.0));
    let wavelet = |(centre, draw): (DVec2, Random)| {
        let swell = (PI * (phase + draw.unit(1)).fract()).sin().powf(0.6);
        let half_length = longest * (0.62 + 0.38 * draw.unit(2)) * swell;
        let color = if draw.unit(3) < 0.45 && swell > 0.85 { shades.shallow } else { shades.slope };
        let crest = Mark {
            color,
            centre,
            half_length,
            thickness,
            form: if draw.unit(2) > 0.45 { Form::Crest } else { Form::Bowl },
        };
        let trough = Mark {
            color: shades.trough,
            centre: centre + DVec2::Y * thickness.round(),
            thickness: 0.16 * longest + 0.3 * half_length,
            form: Form::Patch,
            ..crest
        };
        if draw.unit(4) < 0.25 { vec![trough] } else { vec![trough, crest] }
    };
    let is_clear = |(centre, _): &(DVec2, Random)| {
        [-1.0, 1.0].iter().all(|end| tile.offshore((*centre + DVec2::X * end * longest) / side) > 0.93)
    };
    let margin = DVec2::new(longest + 1.0, 0.25 * longest + 1.5 * thickness);
    scattered(painter, "wavelets", painter.settings.wavelets * (0.7 + 0.045 * side.min(40.0)), margin)
        .filter(is_clear)
        .flat_map(wavelet)
        .collect()
}

/// Two or three blades side by side, on land that is a plain colour.
fn tufts(painter: &Painter, tile: &TileInfo) -> Vec<Mark> {
    let (side, shades) = (painter.side as f64, painter.shades);
    let (height, thickness) = ((side / 9.0).max(2.0).round(), (side / 40.0).max(1.0));
    let tuft = |(root, draw): (DVec2, Random)| {
        let color = if draw.unit(1) < 0.5 { shades.dark_land } else { shades.light_land };
        (-1..=i32::from(draw.unit(2) < 0.6)).map(move |blade| {
            let half_length = 0.5 * (height + f64::from(blade == 0));
            Mark {
                color,
                centre: root
                    + DVec2::new(
                        (2.0 * thickness).round() * f64::from(blade),
                        (0.5 * height).floor() + 0.5 - half_length,
                    ),
                half_length,
                thickness,
                form: Form::Blade,
            }
        })
    };
    let is_clear = |(root, _): &(DVec2, Random)| {
        painter.land.is_none() && shades.land.w > 0.0 && tile.offshore(*root / side) < 0.02
    };
    scattered(
        painter,
        "tufts",
        if tile.variant == 0 { (side / 32.0).floor().min(1.0) } else { (0.06 * side).clamp(1.0, 2.5) },
        DVec2::splat(height + 1.5),
    )
    .filter(is_clear)
    .flat_map(tuft)
    .collect()
}

impl Mark {
    /// Pixels inside the stroke at a position. It tapers, unless it is a line of hard pixels.
    pub fn depth_at(&self, position: DVec2, brush: Brush) -> f64 {
        let offset = if self.form == Form::Blade { (position - self.centre).yx() } else { position - self.centre };
        let (along, half_length) = (offset.x.abs(), self.half_length.max(1e-9));
        let fullness = (1.0 - (along / half_length).powi(2)).max(0.0).sqrt();
        // Hard pixels rise in steps that are at least two wide, so that none stands alone.
        let rise = match (self.form, brush) {
            (Form::Bowl, Brush::Pixel) => f64::from(along > half_length - 2.0 && half_length > 3.0),
            (Form::Crest, Brush::Pixel) => f64::from(
                (along < 1.5 || along > half_length - 2.0) && half_length > 5.5 || along < 1.5 && half_length > 3.0,
            ),
            (Form::Bowl, _) => 0.26 * along * along / half_length,
            (Form::Crest, _) => 0.17 * half_length * (2.0 * along / half_length - 1.0).powi(2),
            (Form::Patch | Form::Blade, _) => 0.0,
        };
        let half_width = match (self.form, brush) {
            (Form::Patch, _) => (0.5 * self.thickness + 0.7) * fullness * smoothstep(0.0, 3.0, half_length) - 0.7,
            (_, Brush::Pixel) => 0.5 * self.thickness.round(),
            _ => (0.65 * self.thickness + 0.7) * fullness * smoothstep(0.0, 2.0 * self.thickness, half_length) - 0.7,
        };
        // The small shift gives a line of even thickness that many rows.
        (half_width - (offset.y + rise + 0.01).abs()).min(half_length - along)
    }
}
