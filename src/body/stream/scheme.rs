//! One step of the shallow-water equations on one block of a staggered grid.
//! Stelling and Duinmeijer, "A staggered conservative scheme for every Froude number in rapidly varied shallow water flows", 2003.
//!
//! Only the steady state is wanted, so each block takes the longest step that its own water allows.

const GRAVITY: f32 = 9.81;
/// Metres. No water crosses a face that is shallower.
pub const DRY: f32 = 1e-3;

/// A block's cells along a side, and those round it that a step reads.
pub const SIDE: usize = 16;
pub const HALO: usize = 2;
pub const STRIDE: usize = SIDE + 2 * HALO;
/// Spare values at each end, so that every loop runs straight through in whole vectors.
const SPARE: usize = 48;
/// From a cell to the next along x, and along z.
pub const STEPS: [usize; 2] = [1, STRIDE];

/// A value for each cell of a block and its halo, or for the face after each cell.
pub type Padded = [f32; STRIDE * STRIDE + 2 * SPARE];
pub const ZEROS: Padded = [0.0; _];

/// Where a cell lies in those. The block's own run from `HALO` to `HALO + SIDE`.
pub const fn padded(x: usize, y: usize) -> usize {
    SPARE + y * STRIDE + x
}

/// The depth in metres, and the velocities along x and z in metres a second.
pub type Water<T> = [T; 3];

/// How water leaves over the terrain's edge: at Manning's speed where the ground falls on, or else over a free fall.
#[derive(Clone, Copy)]
pub struct Exit {
    /// The root of the slope, over Manning's n.
    pub manning: f32,
}

/// What does not change in a block.
pub struct Bed {
    /// Metres above any level.
    pub floor: Padded,
    /// The metres a second that springs add to cells.
    pub sources: Vec<(usize, f32)>,
    /// The cells whose depth is fixed, and that depth.
    pub held: Vec<(usize, f32)>,
    /// Each with its cell, its axis, and whether it lies at the high end of that.
    pub exits: Vec<(usize, usize, bool, Exit)>,
}

/// The side of a cell in metres, and Manning's n.
#[derive(Clone, Copy)]
pub struct Constants {
    pub cell: f32,
    pub roughness: f32,
}

/// What a step works out.
pub struct Step {
    pub water: Water<Padded>,
    /// Square metres a second through each face.
    pub fluxes: [Padded; 2],
    kinetic_heads: Padded,
    pressures: Padded,
}

/// As `f32::max`, but one instruction.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// To within 0.01%, with the same bits on every processor.
/// Moroz, Samotyy, Walczyk and Cieśliński, "Fast calculation of cube and inverse cube roots using a magic constant", 2021.
#[inline(always)]
fn inverse_cube_root(value: f32) -> f32 {
    let guess = f32::from_bits(0x548c_2b4b_u32.wrapping_sub((value.to_bits() >> 16).wrapping_mul(21_845)));
    let error = value * guess * (guess * guess);
    guess * (1.752_319_7 - error * (1.250_952_4 - 0.509_381_83 * error))
}

/// The largest of values that are not negative. Those are in the order of their bits.
#[inline(always)]
fn largest(value: impl Fn(usize) -> f32) -> f32 {
    let mut most = 0;
    for at in padded(0, 0)..padded(0, STRIDE) {
        most = most.max(value(at).to_bits().cast_signed());
    }
    f32::from_bits(most.cast_unsigned())
}

/// The most seconds that a stable step can take, or `None` if no water can move.
#[inline(always)]
pub fn longest_step([depth, u, v]: &Water<Padded>, cell: f32) -> Option<f32> {
    const COURANT: f32 = 0.9;
    let deepest = largest(|at| depth[at]);
    let fastest = largest(|at| u[at].abs() + v[at].abs()) + 1.6 * (GRAVITY * deepest).sqrt();
    // The second speed is that which a steep slope gives still water in one step.
    (deepest > DRY).then(|| COURANT * cell / fastest.max((0.5 * GRAVITY * cell).sqrt()))
}

impl Step {
    pub const EMPTY: Self = Self { water: [ZEROS; 3], fluxes: [ZEROS; 2], kinetic_heads: ZEROS, pressures: ZEROS };

    /// Only the block's own cells of the result are right.
    #[inline(always)]
    pub fn take(&mut self, water: &Water<Padded>, bed: &Bed, constants: Constants, seconds: f32) {
        /// The share of a step by which the pressure looks ahead. That damps sloshing, and changes no steady flow.
        const LEAD: f32 = 0.15;
        /// Seconds in which a current dies down in the sea.
        const PLUME: f32 = 25.0;
        let ([depth, u, v], rate) = (water, seconds / constants.cell);
        for at in padded(0, 0)..padded(0, STRIDE) {
            let arriving =
                [larger(u[at - 1], 0.0), smaller(u[at], 0.0), larger(v[at - STRIDE], 0.0), smaller(v[at], 0.0)];
            let [a, b, c, d] = arriving;
            self.kinetic_heads[at] = (a * a + b * b + c * c + d * d) * (0.5 / GRAVITY);
        }
        self.find_fluxes::<0>(water, &bed.floor);
        self.find_fluxes::<1>(water, &bed.floor);
        for &(at, axis, is_high, Exit { manning }) in &bed.exits {
            let (before, own) = (at - STEPS[axis], depth[at].max(1e-9));
            let (face, arriving) = if is_high { (at, water[1 + axis][before]) } else { (before, -water[1 + axis][at]) };
            let speed = (manning * own * inverse_cube_root(own)).min((GRAVITY * own).sqrt().max(arriving));
            self.fluxes[axis][face] = if is_high { speed } else { -speed } * depth[at];
        }
        let ([along_x, along_z], next) = (&self.fluxes, &mut self.water[0]);
        for at in padded(0, HALO)..padded(0, HALO) + 352 {
            let loss = along_x[at] - along_x[at - 1] + along_z[at] - along_z[at - STRIDE];
            next[at] = larger(depth[at] - rate * loss, 0.0);
        }
        bed.sources.iter().for_each(|(at, rise)| next[*at] += seconds * rise);
        bed.held.iter().for_each(|(at, depth)| next[*at] = *depth);
        for at in padded(0, HALO)..padded(0, HALO) + 352 {
            self.pressures[at] = next[at] + LEAD * (next[at] - depth[at]);
        }
        self.accelerate::<0>(water, &bed.floor, constants, seconds);
        self.accelerate::<1>(water, &bed.floor, constants, seconds);
        let kept = 1.0 / (1.0 + seconds / PLUME);
        bed.held.iter().for_each(|(at, _)| self.water[1..].iter_mut().for_each(|speeds| speeds[*at] *= kept));
    }

    /// A face's depth is the upwind surface over the higher floor.
    #[inline(always)]
    fn find_fluxes<const AXIS: usize>(&mut self, water: &Water<Padded>, floor: &Padded) {
        /// The root of 8g/27.
        const WEIR: f32 = 1.705;
        let (depth, speeds, step, out) = (&water[0], &water[1 + AXIS], STEPS[AXIS], &mut self.fluxes[AXIS]);
        for at in padded(0, 1)..padded(0, 1) + 368 {
            let (speed, rise) = (speeds[at], floor[at + step] - floor[at]);
            let (here, next) = (depth[at] - larger(rise, 0.0), depth[at + step] + smaller(rise, 0.0));
            // A choice between two loads would not vectorise.
            let forward = 0.5 + 0.5f32.copysign(speed);
            let upwind = |here: f32, next: f32| forward * here + (1.0 - forward) * next;
            let over = larger(upwind(here, next), 0.0);
            // No flow passes the critical one for its energy. Upwind depths alone would, over a crest of a few cells.
            let energy = over + upwind(self.kinetic_heads[at], self.kinetic_heads[at + step]);
            out[at] = smaller(speed.abs() * over, WEIR * energy * energy.sqrt()).copysign(speed);
        }
    }

    /// Advection and Manning's friction are implicit in a face's own speed.
    #[inline(always)]
    fn accelerate<const AXIS: usize>(&mut self, water: &Water<Padded>, floor: &Padded, of: Constants, seconds: f32) {
        let (speeds, crossing, step, aside) = (&water[1 + AXIS], &water[2 - AXIS], STEPS[AXIS], STEPS[1 - AXIS]);
        let ([depth, outs @ ..], along, across) = (&mut self.water, &self.fluxes[AXIS], &self.fluxes[1 - AXIS]);
        let (rate, drag) = (seconds / of.cell, seconds * GRAVITY * of.roughness * of.roughness);
        let (out, fastest, per_square) = (&mut outs[AXIS], 0.9 / rate, 1.0 / (of.cell * of.cell));
        let depth_over = |at: usize| {
            let rise = floor[at + step] - floor[at];
            larger(depth[at] - larger(rise, 0.0), depth[at + step] + smaller(rise, 0.0))
        };
        // In one loop with the rest, each cell would wait for its own roots.
        for at in padded(0, HALO)..padded(0, HALO + SIDE) {
            let sideways =
                0.25 * (crossing[at] + crossing[at + step] + crossing[at - aside] + crossing[at - aside + step]);
            let root = inverse_cube_root(larger(depth_over(at), DRY));
            out[at] = drag * (speeds[at] * speeds[at] + sideways * sideways).sqrt() * ((root * root) * (root * root));
        }
        for at in padded(0, HALO)..padded(0, HALO + SIDE) {
            let (speed, before, after) = (speeds[at], speeds[at - step], speeds[at + step]);
            let (here, next, rise) = (depth[at], depth[at + step], floor[at + step] - floor[at]);
            // What falls freely gains no level speed. This leaves the level part of gravity along a slope.
            let fall = larger(-rise - next, 0.0) - larger(rise - here, 0.0);
            let steepness = fall * fall * per_square;
            let climb = self.pressures[at + step] - self.pressures[at] + rise + fall * steepness / (1.0 + steepness);
            // Energy is conserved where the flow speeds up, and momentum where it slows.
            let per_depth = 1.0 / (here + next + DRY);
            let carried = [larger(along[at - step] + along[at], 0.0), larger(-along[at] - along[at + step], 0.0)];
            let from_before =
                if (before >= 0.0) & (speed > before) { 0.5 * (speed + before) } else { carried[0] * per_depth };
            let from_after =
                if (after <= 0.0) & (speed < after) { -0.5 * (speed + after) } else { carried[1] * per_depth };
            let from_left = larger(across[at - aside] + across[at - aside + step], 0.0) * per_depth;
            let from_right = larger(-across[at] - across[at + step], 0.0) * per_depth;
            let brought = from_before * before
                + from_after * after
                + from_left * speeds[at - aside]
                + from_right * speeds[at + aside];
            let friction = out[at];
            let inertia = 1.0 + 2.0 * friction + rate * (from_before + from_after + from_left + from_right);
            let new = (speed * (1.0 + friction) + rate * (brought - GRAVITY * climb)) / inertia;
            // The least speeds are dropped, since they would decay into denormal numbers, which are slow.
            out[at] =
                if (depth_over(at) > DRY) & (new.abs() > 1e-9) { larger(smaller(new, fastest), -fastest) } else { 0.0 };
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_inverse_cube_root_is_that_of_the_library() {
        for value in (0..2000).map(|step| 1e-4 * 1.008f32.powi(step)) {
            assert!((super::inverse_cube_root(value) * value.cbrt() - 1.0).abs() < 1e-4, "{value}");
        }
    }
}
