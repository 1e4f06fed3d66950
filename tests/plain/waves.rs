//! The pointed waves of a manifest, by their formulas in f64, one pixel and one wave at a time.

use std::f64::consts::TAU;

use serde_json::Value;

pub struct Wave {
    /// Centre and reach, or else the wave numbers.
    ring: Option<([f64; 2], f64)>,
    k: [f64; 2],
    wavelength: f64,
    height: f64,
    sharpness: f64,
    cycles: f64,
    phase: f64,
}

pub struct Waves {
    waves: Vec<Wave>,
    gain: f64,
    tile: [f64; 2],
    size: [f64; 2],
}

fn pair(value: &Value) -> [f64; 2] {
    [0, 1].map(|axis| value[axis].as_f64().unwrap_or(0.0))
}

/// Newton's method on θ − q·sin θ = 2πu, from Danby's first guess.
fn profile(u: f64, q: f64) -> f64 {
    let target = TAU * (u - u.round());
    let mut theta = target + 0.85 * q * target.signum();
    for _ in 0..20 {
        let (sin, cos) = theta.sin_cos();
        let step = (theta - q * sin - target) / (1.0 - q * cos);
        theta -= step;
        if step.abs() < 1e-2 {
            break;
        }
    }
    theta.cos() + q / 2.0
}

impl Waves {
    pub fn of(manifest: &Value) -> Self {
        let wave = |wave: &Value| {
            let [wavelength, height, sharpness, cycles, phase] =
                ["wavelength", "height", "sharpness", "cycles", "phase"].map(|key| wave[key].as_f64().unwrap());
            let ring = wave["reach"].as_f64().map(|reach| (pair(&wave["center"]), reach));
            Wave { ring, k: pair(&wave["k"]), wavelength, height, sharpness, cycles, phase }
        };
        let waves = manifest["surface"]["waves"].as_array().unwrap().iter().map(wave).collect();
        Self {
            waves,
            gain: manifest["surface"]["gain"].as_f64().unwrap(),
            tile: pair(&manifest["tile"]),
            size: pair(&manifest["size"]),
        }
    }

    /// The heights of one frame at loop phase `t`.
    pub fn frame(&self, t: f64) -> Vec<f64> {
        let width = self.size[0] as usize;
        let pixel = |index: usize| {
            let at = [0, 1]
                .map(|axis| ([index % width, index / width][axis] as f64 + 0.5) / self.size[axis] * self.tile[axis]);
            self.gain * self.waves.iter().map(|wave| self.height(wave, at, t)).sum::<f64>()
        };
        (0..width * self.size[1] as usize).map(pixel).collect()
    }

    fn height(&self, wave: &Wave, at: [f64; 2], t: f64) -> f64 {
        let (along, envelope) = match wave.ring {
            None => (wave.k[0] * at[0] / self.tile[0] + wave.k[1] * at[1] / self.tile[1], 1.0),
            Some((centre, reach)) => {
                let [x, y] = [0, 1].map(|axis| (at[axis] - centre[axis]).abs());
                let r = (x.min(self.tile[0] - x).powi(2) + y.min(self.tile[1] - y).powi(2)).sqrt();
                if r >= reach {
                    return 0.0;
                }
                let rise = (2.0 * r / wave.wavelength).min(1.0);
                (r / wave.wavelength, (1.0 - (r / reach).powi(2)).powi(2) * rise * rise * (3.0 - 2.0 * rise))
            }
        };
        wave.height / 2.0 * envelope * profile(along - wave.cycles * t + wave.phase, wave.sharpness)
    }
}
