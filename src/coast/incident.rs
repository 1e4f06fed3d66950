//! The swell that enters the terrain. Past each edge the seabed goes on unchanged, so Snell's law gives the wave there.

use glam::DVec2;
use rustfft::num_complex::Complex32;

use super::dispersion::stiffness;
use super::{Bed, SwellWave};
use crate::math::grid::smoothstep;

/// The wave at one cell of an edge, relative to the open sea's amplitude.
#[derive(Clone, Copy, Default)]
struct EdgeWave {
    amplitude: f64,
    phase: f64,
    /// Radians a metre across the edge.
    across: f64,
}

pub struct Incident<'a> {
    bed: &'a Bed<'a>,
    wavevector: DVec2,
    /// For the edges at the lowest and highest x, and then z.
    edges: [[Vec<EdgeWave>; 2]; 2],
}

impl<'a> Incident<'a> {
    pub fn new(bed: &'a Bed, wave: SwellWave) -> Self {
        let edges = [0, 1].map(|axis| [0, 1].map(|side| along_edge(bed, wave, axis, side)));
        Self { bed, wavevector: wave.wavevector.into(), edges }
    }

    /// Its complex height in a cell, for an amplitude of 1 in the open sea.
    pub fn at(&self, index: usize) -> Complex32 {
        let (layout, position, width) = (self.bed.layout, self.bed.position(index), self.bed.depth.size[0]);
        let beyond = layout.beyond(position);
        let (amplitude, phase) = if beyond.max_element() < -1.5 * layout.cell() {
            (1.0, self.wavevector.dot(position))
        } else {
            let axis = beyond.max_position();
            let side = usize::from(position[axis] > layout.region.centre()[axis]);
            let wave = self.edges[axis][side][[index / width, index % width][axis]];
            (wave.amplitude, wave.phase + wave.across * (position[axis] - layout.terrain.bounds[side][axis]))
        };
        Complex32::new((amplitude * phase.cos()) as f32, (amplitude * phase.sin()) as f32)
    }
}

/// The waves on the edge that lies across `axis`.
///
/// A swell that runs along the edge, or up a shore that the edge cuts, has come over the same profile, and keeps its wavenumber
/// across the edge. Any other has come up from the open sea, and keeps that along it.
fn along_edge(bed: &Bed, wave: SwellWave, axis: usize, side: usize) -> Vec<EdgeWave> {
    let (layout, size, open) = (bed.layout, bed.depth.size, DVec2::from(wave.wavevector));
    let (open_across, open_along, in_the_open) =
        (open[axis], open[1 - axis], bed.dispersion(wave.omega, layout.open_depth as f32));
    let (line, length) = (side * (size[axis] - 1), size[1 - axis]);
    let cell = |place: usize| if axis == 0 { place * size[0] + line } else { line * size[0] + place };
    let at_ends = [0, length - 1].map(|place| bed.dispersion(wave.omega, bed.depth.data[cell(place)]).wavenumber);
    let [from, to] = if (at_ends[0] / at_ends[1]).ln().abs() > 0.15 { [0.05, 0.2] } else { [0.85, 0.97] };
    let runs_along = smoothstep(from, to, open_along.abs() / open.length());
    let (total, main) = (layout.amplitude() as f32, layout.waves[0].omega);
    let open_stiffness =
        stiffness(bed.dispersion(main, layout.open_depth as f32).stiffening(), total, layout.open_depth as f32);
    let mut waves = vec![EdgeWave::default(); length];
    let (mut gained, mut arriving) = (0.0, 1.0);
    for place in (0..length).map(|place| if open_along >= 0.0 { place } else { length - 1 - place }) {
        let index = cell(place);
        let (depth, mut position) = (bed.depth.data[index], bed.position(index));
        position[axis] = layout.terrain.bounds[side][axis];
        let here = bed.dispersion(wave.omega, depth);
        let shoaled = (in_the_open.group_speed / here.group_speed).sqrt();
        let stiffer =
            stiffness(bed.dispersion(main, depth).stiffening(), total * shoaled as f32, depth.max(bed.least_depth));
        let square = (here.wavenumber.powi(2) * f64::from(open_stiffness / stiffer)).max(0.5 * open.length_squared());
        let more = (square - open.length_squared()).max(-0.5 * open_along * open_along);
        let along = (open_along * open_along + runs_along * more).sqrt();
        let across = (square - along * along).max(0.0).sqrt();
        // The energy that crosses the depth contours is conserved.
        let cosine =
            |open: f64, here: f64| (open.abs() * square.sqrt() + 1e-9) / (here * in_the_open.wavenumber + 1e-9);
        let turned = runs_along * cosine(open_along, along) + (1.0 - runs_along) * cosine(open_across, across);
        if depth <= 0.0 {
            arriving = 1.0 - runs_along;
        }
        let unbroken = f64::from(0.3 * depth / total.max(1e-6)) * smoothstep(0.0, bed.beach_depth.into(), depth.into());
        let step = (along - open_along.abs()) * layout.cell();
        waves[place] = EdgeWave {
            amplitude: (arriving * shoaled * turned.min(1.5).sqrt()).min(unbroken.abs()),
            phase: open.dot(position) + gained + 0.5 * step,
            across: across.copysign(open_across),
        };
        gained += step;
    }
    waves
}
