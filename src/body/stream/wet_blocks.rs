//! The blocks of the grid that water has reached. Each step reads the last one's water, so its result is the same on any threads.

use rayon::prelude::*;

use super::ground::Ground;
use super::scheme::{Bed, Constants, DRY, HALO, Padded, SIDE, STEPS, STRIDE, Step, Water, ZEROS, longest_step, padded};
use crate::math::grid::Size;
use crate::math::simd::vectorised;

/// Metres over the rest of a block: the floor beyond the grid's edge.
const WALL: f32 = 1e5;
/// Blocks that one thread steps at a time.
const BATCH: usize = 32;

type Cells = [[f32; SIDE]; SIDE];

pub struct Block {
    /// Its column and row among the blocks.
    place: Size,
    bed: Bed,
    /// The depth before any spring's water arrives, which only the sea has.
    rest: Option<Box<Padded>>,
    /// The blocks round it and itself, row by row.
    around: [Option<u32>; 9],
    /// A bit for each of those that is missing, though the grid goes on there.
    missing: u16,
    /// And for each that its water has reached.
    reached: u16,
    pub seconds: f32,
    /// The sums of its depth and of its fluxes along x and z, over the samples.
    pub sums: Water<Padded>,
}

pub struct WetBlocks<'a> {
    ground: &'a Ground<'a>,
    /// The index of the block at each place.
    indices: Vec<Option<u32>>,
    columns: usize,
    pub blocks: Vec<Block>,
    water: Vec<Water<Cells>>,
    next: Vec<Water<Cells>>,
}

impl<'a> WetBlocks<'a> {
    pub fn new(ground: &'a Ground<'a>) -> Self {
        let [columns, rows] = ground.bed.size.map(|side| side.div_ceil(SIDE));
        let (blocks, water, next) = Default::default();
        Self { ground, indices: vec![None; columns * rows], columns, blocks, water, next }
    }

    /// The block of a cell of the grid, and the cell's column and row in that.
    pub fn find(&self, index: usize) -> Option<(usize, Size)> {
        let (x, y) = (index % self.ground.bed.size[0], index / self.ground.bed.size[0]);
        Some((self.indices[y / SIDE * self.columns + x / SIDE]? as usize, [x % SIDE, y % SIDE]))
    }

    /// The depth of a cell, and the speeds at the faces after it.
    pub fn water(&self, index: usize) -> Water<f32> {
        self.find(index).map_or([0.0; 3], |(block, [x, y])| self.water[block].each_ref().map(|cells| cells[y][x]))
    }

    /// The depth of a cell. Its block is added if that is missing.
    pub fn depth_mut(&mut self, index: usize) -> &mut f32 {
        let (x, y) = (index % self.ground.bed.size[0], index / self.ground.bed.size[0]);
        let block = self.add([x / SIDE, y / SIDE]);
        &mut self.water[block][0][y % SIDE][x % SIDE]
    }

    /// For each cell of a block: its index in the grid, its place in the sums, and its depth.
    pub fn cells(&self, block: usize) -> impl Iterator<Item = (usize, usize, f32)> {
        let (size, corner) = (self.ground.bed.size, self.blocks[block].place.map(|place| place * SIDE));
        let [columns, rows] = [0, 1].map(|axis| SIDE.min(size[axis] - corner[axis]));
        (0..rows).flat_map(move |y| {
            let start = (corner[1] + y) * size[0] + corner[0];
            (0..columns).map(move |x| (start + x, padded(x + HALO, y + HALO), self.water[block][0][y][x]))
        })
    }

    fn beside(&self, [column, row]: Size, side: usize) -> Option<Size> {
        let place = [(column + side % 3).checked_sub(1)?, (row + side / 3).checked_sub(1)?];
        (place[0] < self.columns && place[1] * self.columns < self.indices.len()).then_some(place)
    }

    fn add(&mut self, place: Size) -> usize {
        let (slot, index) = (place[1] * self.columns + place[0], self.blocks.len());
        if let Some(known) = self.indices[slot] {
            return known as usize;
        }
        let (block, mut water) = (Block::new(self.ground, place), [[[0.0; SIDE]; SIDE]; 3]);
        block.rest.iter().for_each(|rest| store(rest, &mut water[0]));
        self.indices[slot] = Some(index as u32);
        self.blocks.push(block);
        self.water.push(water);
        self.next.push(water);
        for side in 0..9 {
            let Some([column, row]) = self.beside(place, side) else { continue };
            self.blocks[index].around[side] = self.indices[row * self.columns + column];
            match self.indices[row * self.columns + column].map(|other| &mut self.blocks[other as usize]) {
                Some(other) => {
                    (other.around[8 - side], other.missing) = (Some(index as u32), other.missing & !(256 >> side))
                }
                None => self.blocks[index].missing |= 1 << side,
            }
        }
        index
    }

    /// Takes one step, and adds it to the sums if `is_sample`.
    pub fn step(&mut self, is_sample: bool) {
        let layout = self.ground.layout;
        let (constants, water) =
            (Constants { cell: layout.cell() as f32, roughness: layout.roughness as f32 }, &self.water);
        let batch = |(blocks, next): (&mut [Block], &mut [Water<Cells>])| {
            vectorised(
                #[inline(always)]
                || {
                    let (mut around, mut step) = ([ZEROS; 3], Step::EMPTY);
                    for (block, next) in blocks.iter_mut().zip(next) {
                        block.gather(water, &mut around);
                        block.step(&around, &mut step, constants, is_sample, next);
                    }
                },
            );
        };
        self.blocks.par_chunks_mut(BATCH).zip(self.next.par_chunks_mut(BATCH)).for_each(batch);
        std::mem::swap(&mut self.water, &mut self.next);
        for index in 0..self.blocks.len() {
            let reached = std::mem::take(&mut self.blocks[index].reached);
            for side in (0..9).take_while(|_| reached != 0).filter(|side| reached >> side & 1 == 1) {
                self.beside(self.blocks[index].place, side).map(|place| self.add(place));
            }
        }
    }
}

#[inline(always)]
fn store(values: &Padded, cells: &mut Cells) {
    for (y, row) in cells.iter_mut().enumerate() {
        row.copy_from_slice(&values[padded(HALO, y + HALO)..][..SIDE]);
    }
}

/// Copies the part of a neighbour that lies in the halo, or a block's own cells. `SLOT` is its index in `around`.
#[inline(always)]
fn load<const SLOT: usize>(from: Option<&Cells>, rest: &Padded, out: &mut Padded) {
    // For each of the three columns or rows: the first cell in the source and in the result, and their number.
    const SPANS: [[usize; 3]; 3] = [[SIDE - HALO, 0, HALO], [0, HALO, SIDE], [0, HALO + SIDE, HALO]];
    let ([source_x, x, columns], [source_y, y, rows]) = (SPANS[SLOT % 3], SPANS[SLOT / 3]);
    if let Some(cells) = from {
        for row in 0..rows {
            out[padded(x, y + row)..][..columns].copy_from_slice(&cells[source_y + row][source_x..][..columns]);
        }
    } else {
        for row in 0..rows {
            out[padded(x, y + row)..][..columns].copy_from_slice(&rest[padded(x, y + row)..][..columns]);
        }
    }
}

impl Block {
    fn new(ground: &Ground, place: Size) -> Self {
        let (size, mut rest) = (ground.bed.size, ZEROS);
        let base = ground.floor(place[1] * SIDE * size[0] + place[0] * SIDE);
        let mut bed = Bed { floor: [WALL; _], sources: Vec::new(), held: Vec::new(), exits: Vec::new() };
        for own in (0..STRIDE * STRIDE).map(|own| [own % STRIDE, own / STRIDE]) {
            let cell @ [x, y] = [0, 1].map(|axis| (place[axis] * SIDE + own[axis]).wrapping_sub(HALO));
            if x >= size[0] || y >= size[1] {
                continue;
            }
            let (index, at) = (y * size[0] + x, padded(own[0], own[1]));
            bed.floor[at] = ground.floor(index) - base;
            rest[at] = if ground.is_sea[index] { ground.still_depth(index) } else { 0.0 };
            bed.sources.extend(ground.sources.get(&index).map(|rise| (at, *rise)));
            bed.held.extend(ground.is_held[index].then_some((at, rest[at])));
            for (axis, is_high) in [(0, false), (0, true), (1, false), (1, true)] {
                let is_edge = cell[axis] == if is_high { size[axis] - 1 } else { 0 };
                let exit = is_edge.then(|| ground.exit(index, axis, if is_high { 1 } else { -1 })).flatten();
                // What leaves must not gather beyond the edge.
                bed.held.extend(exit.map(|_| (if is_high { at + STEPS[axis] } else { at - STEPS[axis] }, 0.0)));
                bed.exits.extend(exit.map(|exit| (at, axis, is_high, exit)));
            }
        }
        let rest = (rest != ZEROS).then(|| Box::new(rest));
        Self { place, bed, rest, around: [None; 9], missing: 0, reached: 0, seconds: f32::MAX, sums: [ZEROS; 3] }
    }

    #[inline(always)]
    fn gather(&self, water: &[Water<Cells>], out: &mut Water<Padded>) {
        for (part, out) in out.iter_mut().enumerate() {
            let rest = self.rest.as_deref().filter(|_| part == 0).unwrap_or(&ZEROS);
            macro_rules! load_each {
                ($($slot:literal)+) => { $(load::<$slot>(self.around[$slot].map(|block| &water[block as usize][part]), rest, out);)+ };
            }
            load_each!(0 1 2 3 4 5 6 7 8);
        }
    }

    #[inline(always)]
    fn step(&mut self, water: &Water<Padded>, step: &mut Step, of: Constants, is_sample: bool, out: &mut Water<Cells>) {
        let has_spring = !self.bed.sources.is_empty();
        let Some(longest) = longest_step(water, of.cell).or(has_spring.then_some(0.01)) else {
            store(&water[0], &mut out[0]);
            out[1..].fill([[0.0; SIDE]; SIDE]);
            return;
        };
        // A step that followed every eddy would bias the mean flow.
        self.seconds = longest.min(1.004 * self.seconds);
        step.take(water, &self.bed, of, self.seconds);
        for (values, cells) in step.water.iter().zip(out) {
            store(values, cells);
        }
        for (sums, values) in
            self.sums.iter_mut().zip([&water[0], &step.fluxes[0], &step.fluxes[1]]).filter(|_| is_sample)
        {
            for at in padded(0, 1)..padded(0, HALO + SIDE) {
                sums[at] += values[at];
            }
        }
        let (first, last) = (HALO, HALO + SIDE - 1);
        let sides = [
            (1, padded(first, first), 1),
            (3, padded(first, first), STRIDE),
            (5, padded(last, first), STRIDE),
            (7, padded(first, last), 1),
        ];
        for (side, start, stride) in sides {
            let (rest, [depth, u, v]) = (self.rest.as_deref().unwrap_or(&ZEROS), &step.water);
            let is_stirred =
                |at: usize| if rest[at] > 0.0 { u[at].abs() + v[at].abs() > 0.05 } else { depth[at] > 0.5 * DRY };
            if self.missing >> side & 1 == 1 && (0..SIDE).any(|cell| is_stirred(start + cell * stride)) {
                self.reached |= 1 << side;
            }
        }
    }
}
