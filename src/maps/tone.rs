//! From physical values to what is shown: white point, black point, contrast and colour.

use rayon::prelude::*;

use crate::image::reader::brightness;
use crate::image::texture::{Frame, Meaning};
use crate::math::grid::{Grid, LARGE_TASK, Size, mix};
use crate::math::random::Random;
use crate::params::{Color, choice, params};

choice! {
    /// How brightness becomes alpha.
    Alpha { Off = "off", Soft = "soft", Hard = "hard" }
}

params! {
    /// Colours for a grey map.
    ColorSettings {
        /// Colours from dark to bright, blended. They may have alpha of their own.
        ramp: Option<Vec<Color>> = None;
        /// Colours from dark to bright, in place of `ramp`. Each pixel is exactly one of them.
        palette: Option<Vec<Color>> = None;
        /// For overlays. `soft` makes brightness the alpha. `hard` clears the palette's first colour, or the darker half.
        alpha: Alpha = Alpha::Off;
        /// Swaps dark and bright, to make a shadow mask.
        invert: bool = false;
        /// Breaks up the steps of a palette or hard alpha with a pattern that tiles and holds still.
        dither: f64 = 0.0, [0, 1];
    }
}

impl ColorSettings {
    fn colors(&self) -> Option<&[Color]> {
        self.palette.as_deref().or(self.ramp.as_deref()).filter(|colors| !colors.is_empty())
    }

    /// The channels of the coloured map, if it is coloured.
    fn channels(&self) -> Option<usize> {
        let see_through =
            self.alpha != Alpha::Off || self.colors().is_some_and(|colors| colors.iter().any(|color| color.0[3] < 255));
        if see_through { Some(4) } else { self.colors().map(|_| 3) }
    }

    /// Whether there are steps for a dither to break up.
    pub fn is_stepped(&self) -> bool {
        self.palette.is_some() || self.alpha == Alpha::Hard
    }

    fn paint(&self, value: f32, threshold: f32) -> [f32; 4] {
        let colors = self.colors().unwrap_or(&[Color([255; 4])]);
        let (last, nudge) = (colors.len() - 1, self.dither as f32 * (threshold - 0.5));
        let position = value * last as f32;
        let (mut color, solid) = if self.palette.is_some() && last > 0 {
            let index = ((position + nudge + 0.5) as usize).min(last);
            (colors[index].unit(), index > 0)
        } else {
            let [from, to] = [0, 1].map(|step| colors[(position as usize + step).min(last)].unit());
            (std::array::from_fn(|channel| mix(from[channel], to[channel], position.fract())), value + nudge >= 0.5)
        };
        color[3] = match self.alpha {
            Alpha::Off => color[3],
            Alpha::Soft => color[3] * value,
            Alpha::Hard => f32::from(u8::from(solid && color[3] >= 0.5)),
        };
        color
    }
}

/// A threshold from 0 to 1 for each pixel: Bayer's pattern where it fits the tile, else fixed noise.
fn dither(size: Size, x: usize, y: usize) -> f32 {
    if size.iter().any(|side| side % 4 != 0) {
        return Random::new(0).at(x as i64).unit(y as i64) as f32;
    }
    let quarter = |x: usize, y: usize| 2 * ((x ^ y) & 1) + (y & 1);
    ((4 * quarter(x, y) + quarter(x >> 1, y >> 1)) as f32 + 0.5) / 16.0
}

/// The bits of a float below those that pick its histogram bin: 128 bins an octave.
const BIN_SHIFT: u32 = 16;

/// What is known of a map's values over all of its frames.
#[derive(Clone, Default)]
pub struct ValueStats {
    /// Each channel's lowest and highest value.
    pub bounds: Vec<[f32; 2]>,
    /// Counts of the brightest channel, for light only.
    histogram: Vec<u64>,
}

impl ValueStats {
    pub fn of(frame: &[Grid], meaning: Meaning) -> Self {
        let pixels = if meaning == Meaning::Light { frame[0].data.len() } else { 0 };
        let count = |first: usize| {
            let mut histogram = vec![0; 1 << (31 - BIN_SHIFT)];
            for index in first..pixels.min(first + LARGE_TASK) {
                let brightest = frame.iter().map(|plane| plane.data[index]).fold(0.0, f32::max);
                histogram[(brightest.abs().to_bits() >> BIN_SHIFT) as usize] += 1;
            }
            histogram
        };
        let histograms = (0..pixels).into_par_iter().step_by(LARGE_TASK).map(count);
        let histogram =
            histograms.reduce_with(|a, b| a.iter().zip(b).map(|(a, b)| a + b).collect()).unwrap_or_default();
        Self { bounds: frame.iter().map(Grid::bounds).collect(), histogram }
    }

    /// The result does not depend on the order of merging.
    pub fn merge(&mut self, other: Self) {
        if self.bounds.is_empty() {
            *self = other;
            return;
        }
        self.bounds
            .iter_mut()
            .zip(other.bounds)
            .for_each(|([low, high], other)| (*low, *high) = (low.min(other[0]), high.max(other[1])));
        self.histogram.iter_mut().zip(other.histogram).for_each(|(count, other)| *count += other);
    }

    /// The light that 99% of pixels are below, but at least twice flat water's, so that faint caustics look faint.
    pub fn white(&self) -> f32 {
        let mut allowed = self.histogram.iter().sum::<u64>() as i64 / 100;
        let bin = self.histogram.iter().rposition(|&count| {
            allowed -= count as i64;
            allowed < 0
        });
        bin.map_or(0.0, |bin| f32::from_bits((bin as u32 + 1) << BIN_SHIFT)).max(2.0)
    }

    /// The share of pixels with a channel at or above `light`.
    pub fn share_from(&self, light: f32) -> f64 {
        let above: u64 = self.histogram.iter().skip((light.to_bits() >> BIN_SHIFT) as usize).sum();
        above as f64 / self.histogram.iter().sum::<u64>().max(1) as f64
    }
}

/// How a map's raw frames are graded.
#[derive(Clone, Debug)]
pub struct ToneMapping {
    /// What the raw frames mean.
    pub raw: Meaning,
    raw_channels: usize,
    exposure: f32,
    black: f32,
    contrast: f32,
    color: ColorSettings,
}

impl ToneMapping {
    /// Leaves frames as they are.
    pub fn plain(raw: Meaning, raw_channels: usize) -> Self {
        Self { raw, raw_channels, exposure: 0.0, black: 0.0, contrast: 1.0, color: ColorSettings::default() }
    }

    /// Adds an exposure in stops, a black point and a contrast.
    pub fn graded(self, exposure: f64, black: f64, contrast: f64) -> Self {
        Self { exposure: exposure as f32, black: black as f32, contrast: contrast as f32, ..self }
    }

    pub fn colored(self, color: &ColorSettings) -> Self {
        Self { color: color.clone(), ..self }
    }

    fn is_graded(&self) -> bool {
        let brightened = self.exposure != 0.0 && self.raw != Meaning::Light;
        brightened || self.black != 0.0 || self.contrast != 1.0 || self.color.invert || self.color.channels().is_some()
    }

    /// What the graded frames mean.
    pub fn meaning(&self) -> Meaning {
        match self.color.channels() {
            Some(_) => Meaning::Color,
            None if self.is_graded() => Meaning::Display,
            None => self.raw,
        }
    }

    pub fn channels(&self) -> usize {
        self.color.channels().unwrap_or(self.raw_channels)
    }

    pub fn raw_channels(&self) -> usize {
        self.raw_channels
    }

    /// The raw value that is shown as white.
    pub fn white(&self, stats: &ValueStats) -> f32 {
        (if self.raw == Meaning::Light { stats.white() } else { 1.0 }) * (-self.exposure).exp2()
    }

    pub fn apply(&self, frame: Frame, white: f32) -> Frame {
        if !self.is_graded() {
            return frame;
        }
        let grade = |value: f32| {
            let value = ((value / white - self.black) / (1.0 - self.black)).clamp(0.0, 1.0);
            let value =
                if self.contrast == 1.0 { value } else { 1.0 / (1.0 + ((1.0 - value) / value).powf(self.contrast)) };
            if self.color.invert { 1.0 - value } else { value }
        };
        let graded: Frame = frame.into_iter().map(|plane| plane.map(grade)).collect();
        let Some(channels) = self.color.channels() else { return graded };
        let grey = brightness(&graded);
        // With dispersion, each channel follows its own light, which keeps the fringes.
        let source = |channel: usize| graded.get(channel).filter(|_| self.color.palette.is_none()).unwrap_or(&grey);
        let plane = |channel: usize| {
            Grid::from_fn(grey.size, |x, y| {
                self.color.paint(source(channel).at(x, y), dither(grey.size, x, y))[channel]
            })
        };
        (0..channels).map(plane).collect()
    }
}
