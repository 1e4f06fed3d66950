//! The sea as a competent programmer would write it first: f32, and every wave at every pixel, with a square root, a skip when
//! it is out of reach, and one cosine and one power for its profile. It is compiled for the processor's widest vectors.

use std::f32::consts::TAU;

use serde_json::Value;

struct Wave {
    /// A ring's centre, or else the wave numbers.
    place: [f32; 2],
    reach: Option<f32>,
    wavelength: f32,
    height: f32,
    exponent: f32,
    phase: f32,
}

pub struct Sea {
    waves: Vec<Wave>,
    tile: f32,
    side: usize,
}

impl Sea {
    pub fn of(manifest: &Value) -> Self {
        let number = |value: &Value| value.as_f64().map(|number| number as f32);
        let wave = |wave: &Value| {
            let [wavelength, height, sharpness, phase] =
                ["wavelength", "height", "sharpness", "phase"].map(|key| number(&wave[key]).unwrap());
            let place = [0, 1].map(|axis| number(&wave["center"][axis]).or(number(&wave["k"][axis])).unwrap());
            Wave { place, reach: number(&wave["reach"]), wavelength, height, exponent: 1.0 + 2.0 * sharpness, phase }
        };
        let waves = manifest["surface"]["waves"].as_array().unwrap().iter().map(wave).collect();
        Self {
            waves,
            tile: number(&manifest["tile"][0]).unwrap(),
            side: manifest["size"][0].as_u64().unwrap() as usize,
        }
    }

    pub fn frame(&self) -> Vec<f32> {
        fn widest<T>(work: impl FnOnce() -> T) -> T {
            pulp::Arch::new().dispatch(work)
        }
        let mut heights = vec![0.0; self.side * self.side];
        widest(
            #[inline(always)]
            || {
                for (index, height) in heights.iter_mut().enumerate() {
                    let at = [index % self.side, index / self.side]
                        .map(|pixel| (pixel as f32 + 0.5) / self.side as f32 * self.tile);
                    for wave in &self.waves {
                        *height += self.height(wave, at);
                    }
                }
            },
        );
        heights
    }

    #[inline(always)]
    fn height(&self, wave: &Wave, at: [f32; 2]) -> f32 {
        let (along, envelope) = match wave.reach {
            None => ((wave.place[0] * at[0] + wave.place[1] * at[1]) / self.tile, 1.0),
            Some(reach) => {
                let (x, y) = ((at[0] - wave.place[0]).abs(), (at[1] - wave.place[1]).abs());
                let r = (x.min(self.tile - x).powi(2) + y.min(self.tile - y).powi(2)).sqrt();
                if r >= reach {
                    return 0.0;
                }
                let rise = (2.0 * r / wave.wavelength).min(1.0);
                (r / wave.wavelength, (1.0 - (r / reach).powi(2)).powi(2) * rise * rise * (3.0 - 2.0 * rise))
            }
        };
        wave.height * envelope * (0.5 + 0.5 * (TAU * (along + wave.phase)).cos()).powf(wave.exponent)
    }
}
