//! The ripple grid as a layer: one splash that fades, or rain in a loop that closes.

mod grid;

use super::{LayerContext, LayerSummary, MeanSquares};
use crate::control::Progress;
use crate::error::{Result, require};
use crate::math::fft::{Spectrum, resized};
use crate::math::grid::{Edge, Grid, Size};
use crate::params::{choice, params};

pub use grid::RippleGrid;

choice! {
    /// What a ripple does at the edge.
    Edges { Reflect = "reflect", Wrap = "wrap" }
}

params! {
    /// A `ripple` layer.
    RippleSettings {
        /// The number of the simulation's points across the tile's width.
        points: u32 = 128, [4, 1024], slider [16, 256];
        /// K: how hard a point is pulled by its four neighbours. The scheme blows up above 0.5.
        stiffness: f64 = 0.25, [0.0001, 0.5], slider [0.02, 0.5];
        /// R: the share of the way back to rest that each height moves in a step.
        damping: f64 = 0.045, [0.0001, 0.9], slider [0.002, 0.1];
        /// Steps a second.
        rate: f64 = 120.0, [1, 10_000], slider [20, 240];
        /// `reflect` is a pool; `wrap` makes a tile. Unset: `reflect` for one splash, `wrap` for rain.
        edges: Option<Edges> = None;
        /// Drops a loop, at random places and times. 0 is one splash in the centre, which does not loop.
        drops: u32 = 0, [0, 100_000], slider [0, 200];
        /// The radius of a splash, in points.
        radius: f64 = 3.0, [0.5, 64], slider [1, 10];
        /// The depth of a splash in metres. Unset: half its radius.
        height: Option<f64> = None, [0, 1000], slider [0.001, 0.2];
    }
}

/// Saved states, from which any moment is a short run away.
const CHECKPOINTS: u32 = 32;

/// Points times steps: about a minute's work.
const MAX_WORK: f64 = 5e10;

/// The work of splashing one point, in steps of one.
const SPLASH_COST: f64 = 40.0;

impl RippleSettings {
    fn size(&self, tile: [f64; 2]) -> Size {
        [self.points as usize, (f64::from(self.points) * tile[1] / tile[0]).round().max(2.0) as usize]
    }

    fn steps(&self, context: LayerContext) -> u32 {
        (self.rate * context.duration).round().max(1.0) as u32
    }

    pub(super) fn summary(&self, context: LayerContext) -> Result<LayerSummary> {
        let points = self.size(context.tile).iter().product::<usize>() as f64;
        let steps = self.steps(context);
        require!(
            points * f64::from(steps) <= MAX_WORK,
            "rate",
            "{steps} steps of {points} points is too long a simulation; lower `rate`, `points` or `duration`"
        );
        let splashed = f64::from(self.drops) * (8.0 * self.radius).powi(2).min(4.0 * points);
        require!(
            SPLASH_COST * splashed <= MAX_WORK,
            "drops",
            "{} drops of this radius is too long a simulation; lower `drops` or `radius`",
            self.drops
        );
        let spacing = context.tile[0] / f64::from(self.points);
        // A splash's energy lies around a wavelength of π radii; ripples cross √K points a step.
        let wavelength = std::f64::consts::PI * self.radius;
        Ok(LayerSummary {
            shortest: Some(wavelength * spacing),
            detail: 3.0 / spacing,
            cycles: f64::from(steps) * self.stiffness.sqrt() / wavelength,
            scratch_grids: 10.0,
            scratch_bytes: points * 4.0 * 13.0,
            plays_once: self.drops == 0,
            bytes: points * 8.0 * f64::from(CHECKPOINTS + 8),
            ..LayerSummary::default()
        })
    }
}

struct Drop {
    step: u32,
    centre: [f64; 2],
    depth: f64,
}

pub struct Ripples {
    /// In order of time.
    drops: Vec<Drop>,
    radius: f64,
    steps: u32,
    edge: Edge,
    loops: bool,
    checkpoints: Vec<RippleGrid>,
}

impl Ripples {
    pub fn new(settings: &RippleSettings, context: LayerContext, progress: Progress) -> Result<Self> {
        let (size, steps, loops) = (settings.size(context.tile), settings.steps(context), settings.drops > 0);
        let edge = Edge::of(settings.edges.map_or(loops, |edges| edges == Edges::Wrap));
        let depth = settings.height.unwrap_or(0.5 * settings.radius * context.tile[0] / size[0] as f64);
        // One drop in each equal share of the loop keeps the rain steady.
        let rain = |index: u32| {
            let draw = context.random.at(index.into());
            Drop {
                step: ((f64::from(index) + draw.unit(0)) / f64::from(settings.drops) * f64::from(steps)) as u32,
                centre: [draw.unit(1) * size[0] as f64 - 0.5, draw.unit(2) * size[1] as f64 - 0.5],
                depth: depth * (0.55 + 0.45 * draw.unit(3)),
            }
        };
        let splash = Drop { step: 0, centre: size.map(|side| 0.5 * (side as f64 - 1.0)), depth };
        let drops = if loops { (0..settings.drops).map(rain).collect() } else { vec![splash] };
        let mut ripples = Self { drops, radius: settings.radius, steps, edge, loops, checkpoints: Vec::new() };
        let mut grid = RippleGrid::new(size, settings.stiffness, settings.damping, edge);
        let share = 1.0 / f64::from(steps) / if loops { 2.0 } else { 1.0 };
        let run = |ripples: &Self, grid: &mut RippleGrid, mut steps: std::ops::Range<u32>| {
            steps.try_for_each(|step| {
                ripples.run(grid, step..step + 1);
                progress.advance(share)
            })
        };
        if loops {
            run(&ripples, &mut grid, 0..steps)?;
            grid.close_loop(steps);
        } else {
            ripples.add_drops(&mut grid, 0);
        }
        for first in (0..steps).step_by(ripples.stride() as usize) {
            ripples.checkpoints.push(grid.clone());
            run(&ripples, &mut grid, first..steps.min(first + ripples.stride()))?;
        }
        Ok(ripples)
    }

    fn stride(&self) -> u32 {
        self.steps.div_ceil(CHECKPOINTS)
    }

    fn add_drops(&self, grid: &mut RippleGrid, step: u32) {
        let due = &self.drops[self.drops.partition_point(|drop| drop.step < step)..];
        due.iter()
            .take_while(|drop| drop.step == step)
            .for_each(|drop| grid.splash(drop.centre, self.radius, drop.depth));
    }

    fn run(&self, grid: &mut RippleGrid, steps: std::ops::Range<u32>) {
        for step in steps {
            grid.step();
            self.add_drops(grid, if self.loops { (step + 1) % self.steps } else { step + 1 });
        }
    }

    /// The points' heights at loop phase `t`.
    fn heights(&self, t: f64) -> Grid {
        let position = if self.loops { t.rem_euclid(1.0) } else { t.clamp(0.0, 1.0) } * f64::from(self.steps);
        let step = (position as u32).min(self.steps - 1);
        let checkpoint = step / self.stride();
        let mut grid = self.checkpoints[checkpoint as usize].clone();
        self.run(&mut grid, checkpoint * self.stride()..step);
        let share = (position - f64::from(step)) as f32;
        let mut heights = grid.height.clone().map(|height| height * (1.0 - share));
        self.run(&mut grid, step..step + 1);
        heights.add(&grid.height, share);
        heights
    }

    pub fn tiles(&self) -> bool {
        self.edge == Edge::Wrap
    }

    /// The mean over the loop.
    pub(super) fn mean_squares(&self, tile: [f64; 2]) -> MeanSquares {
        let each = self.checkpoints.iter().map(|grid| MeanSquares::of(&Spectrum::of(&grid.height), tile));
        each.sum::<MeanSquares>().scaled((self.checkpoints.len() as f64).sqrt().recip())
    }

    pub fn add(&self, t: f64, gain: f64, grid: &mut Grid) {
        grid.add(&resized(&self.heights(t), grid.size, 0.0, self.edge), gain as f32);
    }
}
