//! Endless water in any wind, as a table between whose rows each engine's script interpolates.
//!
//! A sea of the same age in another wind is the same sea at another scale: its lengths go with the square of the wind's
//! speed, and its slopes stay. So each band's slope variance moves to the bands that now have its wavelength.

use std::f64::consts::TAU;

use glam::DVec2;
use serde::Serialize;

use super::bands::{BandConstants, foam_cover, foam_share};
use crate::manifest::Manifest;
use crate::math::grid::smoothstep;
use crate::surface::bands::Band;

/// Metres a second: a hurricane. The table ends here, unless the bake's own wind is stronger.
const STRONGEST: f64 = 33.0;
/// `WB_LONG_BANDS` in the shader, and the ratio of each one's wavelength to the last one's.
const LONG_BANDS: i32 = 3;
const RATIO: f64 = 2.1;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Weather {
    /// As in [`BandConstants`], followed by the long bands, which are copies of the band `peak` at larger scales.
    bands: Vec<f64>,
    motions: Vec<f64>,
    peak: usize,
    /// Metres a second: the bake's own wind, and from one row to the next.
    wind_speed: f64,
    wind_step: f64,
    /// Each row has a gain for each band, the xyz of `wb_wind`, `wb_spindrift`, and the metres that its crests reach higher.
    winds: Vec<f64>,
}

/// The share of the sea that is white. Monahan and O'Muircheartaigh, "Optimal Power-Law Description of Oceanic Whitecap
/// Coverage Dependence on Wind Speed", 1980.
fn whitecap_cover(wind: f64) -> f64 {
    3.84e-6 * wind.powf(3.41)
}

impl Weather {
    pub fn of(manifest: &Manifest, own: &BandConstants) -> Self {
        let (Some(first), Some(peak)) = (manifest.bands.first(), manifest.bands.get(own.peak)) else {
            return Self::default();
        };
        let longer = |step: i32| peak.scaled(peak.wavenumber / first.wavenumber * RATIO.powi(step));
        let all: Vec<Band> = manifest.bands.iter().cloned().chain((1..=LONG_BANDS).map(longer)).collect();
        // Waves that no wind was given for get that of a young sea, whose highest run at about half of its speed.
        let wind_speed = manifest.wind_speed().unwrap_or((9.81 / peak.wavenumber).sqrt() / 0.54).clamp(0.1, 100.0);
        let wind_step = wind_speed / wind_speed.round().max(1.0);
        let sea = Sea { all: &all, manifest, own, wind_speed };
        let speeds = (0..=(STRONGEST.max(wind_speed) / wind_step).round() as u32).map(|row| f64::from(row) * wind_step);
        let constants = |band: &Band| [1.0 / band.tile, band.wavenumber, band.slope_variance, 1.0];
        let long = &all[manifest.bands.len()..];
        Self {
            bands: own.bands.iter().copied().chain(long.iter().map(constants)).flatten().collect(),
            motions: all.iter().flat_map(Band::motion).collect(),
            peak: own.peak,
            wind_speed,
            wind_step,
            winds: speeds.flat_map(|speed| sea.row(speed)).map(|number| (number * 1e5).round() / 1e5).collect(),
        }
    }
}

struct Sea<'a> {
    /// The bake's bands, and then the long ones.
    all: &'a [Band],
    manifest: &'a Manifest,
    own: &'a BandConstants,
    wind_speed: f64,
}

impl Sea<'_> {
    /// Each band's slope variance when all lengths are `scale` times the bake's.
    fn variances(&self, scale: f64) -> Vec<f64> {
        let (all, count) = (self.all, self.manifest.bands.len());
        let most = all.iter().map(|band| band.slope_variance).fold(0.0, f64::max);
        // A band that holds next to nothing cannot be turned up. A lake is too small for the long ones.
        let is_open = self.manifest.bodies.is_empty() || self.manifest.coast.is_some();
        let mut usable: Vec<usize> = (0..if is_open { all.len() } else { count }).collect();
        usable.retain(|index| all[*index].slope_variance > 1e-3 * most);
        usable.sort_by(|a, b| all[*a].wavenumber.total_cmp(&all[*b].wavenumber));
        let faint = |index: usize| index < count && !usable.contains(&index);
        let mut variances: Vec<f64> =
            (0..all.len()).map(|index| f64::from(faint(index)) * all[index].slope_variance * scale.min(1.0)).collect();
        let (Some(&longest), Some(&shortest)) = (usable.first(), usable.last()) else { return variances };
        let last = &all[shortest];
        let ratio = (last.wavelength[1] / last.wavelength[0]).max(1.1);
        // The spectrum goes on past its shortest band, and a stronger wind draws those ripples into the bake's range.
        let ripples = (1..100).map(|step| (last.wavenumber * ratio.powi(step), last.slope_variance));
        let baked = usable.iter().filter(|index| **index < count).map(|index| &all[*index]);
        for (wavenumber, variance) in baked.map(|band| (band.wavenumber, band.slope_variance)).chain(ripples) {
            let wavenumber = wavenumber / scale.max(1e-9);
            // Shares that are linear in the square of the wavelength keep both the slopes and the heights.
            let share = |long: f64, short: f64| {
                ((wavenumber.powi(-2) - short.powi(-2)) / (long.powi(-2) - short.powi(-2))).clamp(0.0, 1.0)
            };
            match usable.partition_point(|index| all[*index].wavenumber <= wavenumber) {
                0 => {
                    variances[longest] += variance * (1.0 + (wavenumber / all[longest].wavenumber).log(ratio)).max(0.0)
                }
                past if past == usable.len() => {
                    variances[shortest] += variance * share(last.wavenumber, ratio * last.wavenumber);
                }
                next => {
                    let share = share(all[usable[next - 1]].wavenumber, all[usable[next]].wavenumber);
                    variances[usable[next - 1]] += share * variance;
                    variances[usable[next]] += (1.0 - share) * variance;
                }
            }
        }
        variances
    }

    fn row(&self, speed: f64) -> Vec<f64> {
        let Self { all, own, wind_speed, .. } = *self;
        let scale = (speed / wind_speed).powi(2);
        let (variances, usual) = (self.variances(scale), self.variances(1.0));
        let peak = |scale: f64| (all[own.peak].wavenumber / scale.max(1e-3)).max(all[all.len() - 1].wavenumber);
        let sum = |variances: &[f64], weight: &dyn Fn(&Band) -> f64| -> f64 {
            all.iter().zip(variances).map(|(band, variance)| variance * weight(band)).sum()
        };
        // The crests' radians a second, and the cover that a threshold gives.
        let foam = |variances: &[f64], scale: f64| {
            let weight = |band: &Band| foam_share(band.wavenumber, peak(scale)).powi(2);
            let breaking = sum(variances, &weight);
            let frequency = sum(variances, &|band| weight(band) * band.frequency) / breaking.max(1e-30);
            let squeeze = own.choppiness * breaking.sqrt();
            (frequency, move |threshold: f64| mean_cover(squeeze, [threshold, own.foam[1], own.foam[2], frequency]))
        };
        let (frequency, cover) = foam(&variances, scale);
        // Near the bake's own wind, the foam is as much over or under the observed cover as its recipe made it.
        let excess = (foam(&usual, 1.0).1(own.foam[0]) / whitecap_cover(wind_speed)).clamp(0.01, 100.0);
        let wanted = whitecap_cover(speed) * excess.powf((1.0 - 1.25 * scale.ln().abs()).max(0.0));
        let halve = |[low, high]: [f64; 2], _| {
            let middle = f64::midpoint(low, high);
            if cover(middle) < wanted { [middle, high] } else { [low, middle] }
        };
        let threshold = if (scale - 1.0).abs() < 1e-9 { own.foam[0] } else { (0..14).fold([-1.0, 1.0], halve)[0] };
        let reach = |variances: &[f64]| 3.4 * sum(variances, &|band| band.wavenumber.powi(-2)).sqrt();
        let heading = DVec2::from(all[own.peak].drift).normalize_or_zero();
        // On Beaufort's scale, spray begins in a near gale and fills the air in a storm.
        let spindrift = heading * smoothstep(14.0, 26.0, speed);
        let gains =
            all.iter().zip(&variances).map(|(band, variance)| (variance / band.slope_variance.max(1e-30)).sqrt());
        let rest = [threshold, peak(scale), frequency, spindrift.x, spindrift.y, reach(&variances) - reach(&usual)];
        gains.chain(rest).collect()
    }
}

/// The mean coverage over a sea whose compression is Gaussian, with this standard deviation.
fn mean_cover(deviation: f64, settings: [f64; 4]) -> f64 {
    const STEPS: u32 = 32;
    let share = |step: u32| (f64::from(step) + 0.5) / f64::from(STEPS);
    let at_amplitude = |step: u32| {
        let amplitude = 5.0 * share(step);
        let cover = |turn: u32| foam_cover(deviation * amplitude * DVec2::from_angle(TAU * share(turn)), settings);
        // Rayleigh's distribution.
        amplitude * (-0.5 * amplitude * amplitude).exp() * (0..STEPS).map(cover).sum::<f64>()
    };
    (0..STEPS).map(at_amplitude).sum::<f64>() * 5.0 / f64::from(STEPS * STEPS)
}
