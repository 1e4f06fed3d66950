//! Perlin noise that repeats with the tile and the loop, at any stretch and direction.

use noise::core::perlin::perlin_3d;
use noise::permutationtable::NoiseHasher;
use rayon::prelude::*;

use super::{LayerContext, LayerSummary, MeanSquares};
use crate::control::Progress;
use crate::math::grid::{Grid, floor, smoothstep};
use crate::math::random::Random;
use crate::params::params;

params! {
    /// A `perlin` layer.
    PerlinSettings {
        /// The number of the largest bumps across the tile's width.
        cells: u32 = 6, [1, 4096], slider [1, 32];
        /// The number of scales, each twice as fine as the last.
        octaves: u32 = 3, [1, 12], slider [1, 7];
        /// Each octave's height over the last one's. At 0.5 all are equally steep.
        roughness: f64 = 0.4, [0, 2], slider [0.1, 0.8];
        /// How many times longer than wide the bumps are, along `direction`.
        stretch: f64 = 1.0, [0.01, 100], slider [0.25, 8];
        /// The direction of `stretch` and `flow`, in degrees: 0 is right, 90 is down the image.
        direction: f64 = 0.0, [-3600, 3600], slider [-180, 180];
        /// Folds the noise into sharp ridges.
        ridged: bool = false;
        /// How many times a loop the pattern renews itself. 0 holds it still.
        evolve: u32 = 2, [0, 4096], slider [0, 12];
        /// Tiles that the pattern travels in a loop, along `direction`, rounded to whole tiles in x and y.
        flow: u32 = 0, [0, 1000], slider [0, 4];
        /// The layer's RMS slope.
        slope: f64 = 0.2, [0, 100], slider [0.01, 0.8];
    }
}

/// How round a ridge's top is, in units of the noise. A true crease would alias.
const RIDGE_ROUNDING: f64 = 0.08;

impl PerlinSettings {
    pub(super) fn summary(&self, context: LayerContext) -> LayerSummary {
        let finest = f64::from(self.cells << (self.octaves - 1));
        // A lattice cell holds about half a wave.
        let shortest = 2.0 * context.tile[0] / finest * self.stretch.min(1.0);
        let cycles = 0.5 * (f64::from(self.evolve) + f64::from(self.flow) * finest / self.stretch);
        LayerSummary { shortest: Some(shortest), detail: 24.0 / shortest, cycles, ..LayerSummary::default() }
    }
}

struct Octave {
    /// Lattice steps across the tile: `lattice[row][axis of the tile]`. Whole numbers, so that the noise tiles.
    lattice: [[i64; 2]; 2],
    /// Octaves are staggered in space and time, or all would be flat together at the lattice points.
    offset: [f64; 3],
    amplitude: f64,
    random: Random,
}

/// The gradients at the corners of one lattice cell. Neighbouring pixels share them, so they are looked up once.
#[derive(Default)]
struct Corners {
    cell: Option<[i64; 3]>,
    gradients: [usize; 8],
}

impl NoiseHasher for Corners {
    fn hash(&self, corner: &[isize]) -> usize {
        self.gradients[corner.iter().fold(0, |index, step| 2 * index + (step & 1) as usize) & 7]
    }
}

pub struct Perlin {
    octaves: Vec<Octave>,
    ridged: bool,
    evolve: u32,
    /// Whole tiles a loop.
    flow: [f64; 2],
    gain: f64,
    pub(super) mean_squares: MeanSquares,
}

/// a·d − b·c, which passes 64 bits on the finest lattices.
fn cross([a, b, c, d]: [i64; 4]) -> i128 {
    i128::from(a) * i128::from(d) - i128::from(b) * i128::from(c)
}

impl Perlin {
    pub fn new(settings: &PerlinSettings, context: LayerContext) -> Self {
        let (sin, cos) = settings.direction.to_radians().sin_cos();
        let aspect = context.tile[1] / context.tile[0];
        let octave = |index: u32| {
            let cells = f64::from(settings.cells << index);
            // Without stretch, each octave is turned another way, to hide the lattice.
            let turn = if settings.stretch == 1.0 { 0.55 * f64::from(index) + 0.3 } else { 0.0 };
            let (sin, cos) = (settings.direction.to_radians() + turn).sin_cos();
            let row = |[x, y]: [f64; 2], cells: f64| {
                let exact = [x * cells, y * cells * aspect];
                let lengthen = (1.0 / exact[0].abs().max(exact[1].abs())).max(1.0);
                exact.map(|steps| (steps * lengthen).round() as i64)
            };
            let mut lattice = [row([cos, sin], cells / settings.stretch), row([-sin, cos], cells)];
            if cross([lattice[0][0], lattice[0][1], lattice[1][0], lattice[1][1]]) == 0 {
                lattice[0] = if lattice[1][1] == 0 { [0, 1] } else { [1, 0] };
            }
            let random = context.random.at(index.into());
            let offset = [random.unit(-1), random.unit(-2), 0.25 + 0.382 * f64::from(index)];
            Octave { lattice, offset, amplitude: settings.roughness.powi(index as i32), random }
        };
        let mut perlin = Self {
            octaves: (0..settings.octaves).map(octave).collect(),
            ridged: settings.ridged,
            evolve: settings.evolve,
            flow: [cos, sin].map(|along| (along * f64::from(settings.flow)).round()),
            gain: 1.0,
            mean_squares: MeanSquares::default(),
        };
        let measured: MeanSquares = perlin.octaves.iter().map(|octave| perlin.measure(octave, context.tile)).sum();
        perlin.gain = measured.gain_for(settings.slope);
        perlin.mean_squares = measured.scaled(perlin.gain);
        perlin
    }

    /// One octave at `uv` across the tile and loop phase `t`.
    fn value(&self, octave: &Octave, uv: [f64; 2], t: f64, corners: &mut Corners) -> f64 {
        let [[a, b], [c, d]] = octave.lattice;
        let [u, v] = [0, 1].map(|axis| uv[axis] - self.flow[axis] * t);
        let point = [a as f64 * u + b as f64 * v, c as f64 * u + d as f64 * v, f64::from(self.evolve) * t];
        let point = [0, 1, 2].map(|axis| point[axis] + octave.offset[axis]);
        let cell = point.map(floor);
        if corners.cell != Some(cell) {
            // Lattice points that lie whole tiles apart have the same fractional tile coordinates.

            let within = |factors: [i64; 4]| cross(factors).rem_euclid(cross([a, b, c, d])) as i64;
            let gradient = |corner: usize| {
                let [x, y, z] = [0, 1, 2].map(|axis| cell[axis] + ((corner >> (2 - axis)) & 1) as i64);
                let place = octave.random.at(within([d, b, y, x])).at(within([a, c, x, y]));
                place.at(z.rem_euclid(self.evolve.max(1).into())).bits() as usize & 0xff
            };
            *corners = Corners { cell: Some(cell), gradients: std::array::from_fn(gradient) };
        }
        let noise = perlin_3d([0, 1, 2].map(|axis| point[axis] - cell[axis] as f64).into(), corners);
        octave.amplitude * if self.ridged { -(noise * noise + RIDGE_ROUNDING * RIDGE_ROUNDING).sqrt() } else { noise }
    }

    /// Differences at scattered positions and times, so that no pixel size enters.
    fn measure(&self, octave: &Octave, tile: [f64; 2]) -> MeanSquares {
        const PROBES: i64 = 2048;
        let step = [0, 1].map(|axis| 0.01 / (octave.lattice[0][axis].abs() + octave.lattice[1][axis].abs()) as f64);
        let probe = |index: i64| {
            let [u, v, t] = [0.819_172_513, 0.671_043_607, 0.549_700_478].map(|stride| (stride * index as f64).fract());
            let mut corners = Corners::default();
            let mut at = |x: f64, y: f64| self.value(octave, [u + x * step[0], v + y * step[1]], t, &mut corners);
            let (here, sides) = (at(0.0, 0.0), [[at(-1.0, 0.0), at(1.0, 0.0)], [at(0.0, -1.0), at(0.0, 1.0)]]);
            let (mut slope, mut laplacian) = (0.0, 0.0);
            for (axis, [before, after]) in sides.into_iter().enumerate() {
                let metres = step[axis] * tile[axis];
                slope += (0.5 * (after - before) / metres).powi(2);
                laplacian += (after - 2.0 * here + before) / (metres * metres);
            }
            MeanSquares { slope, curvature: laplacian * laplacian }
        };
        (0..PROBES).map(probe).sum::<MeanSquares>().scaled((PROBES as f64).sqrt().recip())
    }

    pub fn add(&self, t: f64, gain: f64, grid: &mut Grid, progress: Progress) {
        let size = grid.size.map(|side| side as f64);
        let mut layer = Grid::zeros(grid.size);
        for octave in &self.octaves {
            let cells_per_pixel = octave.lattice.map(|[x, y]| (x as f64 / size[0]).hypot(y as f64 / size[1]));
            // The noise holds little above one cycle a cell.
            let weight = gain * self.gain * smoothstep(0.8, 0.45, cells_per_pixel[0].max(cells_per_pixel[1]));
            if weight == 0.0 {
                continue;
            }
            layer.rows_mut().for_each(|(y, row)| {
                let mut corners = Corners::default();
                for (x, out) in row.iter_mut().enumerate() {
                    let uv = [(x as f64 + 0.5) / size[0], (y as f64 + 0.5) / size[1]];
                    *out += (weight * self.value(octave, uv, t, &mut corners)) as f32;
                }
                if y % 64 == 0 {
                    progress.report(1.0 / (self.octaves.len() as f64 * (size[1] / 64.0).ceil()));
                }
            });
        }
        let mean = layer.mean() as f32;
        grid.add(&layer.map(|height| height - mean), 1.0);
    }
}
