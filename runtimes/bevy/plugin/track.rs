//! One hull's way through one water, cut into legs wherever its velocity changes. Positions are offsets from the water,
//! along the world's axes.

use bevy::prelude::*;

use super::kelvin::{GRAVITY, Rows, WAKE_LIFE};

const MAX_LEGS: usize = 20;
/// Metres a second. Anything faster has been put there.
const FASTEST: f32 = 150.0;

#[derive(Clone, Copy)]
pub struct Knot {
    pub place: Vec2,
    pub time: f64,
    /// Whether the leg that ends here was in the water.
    pub is_wet: bool,
}

#[derive(Clone)]
pub struct Track {
    pub beam: f32,
    pub length: f32,
    /// The hull now, and then where each leg began, the newest first.
    pub knots: Vec<Knot>,
    velocity: Vec2,
}

impl Track {
    pub fn new(place: Vec2, time: f64) -> Self {
        Self { beam: 1.0, length: 1.0, knots: vec![Knot { place, time, is_wet: true }; 2], velocity: Vec2::ZERO }
    }

    /// Adds a step. Returns whether any of its wake is left.
    pub fn follow(&mut self, Knot { place, time, is_wet }: Knot) -> bool {
        let (head, unit) = (self.knots[0], (self.length / GRAVITY).sqrt());
        let (seconds, lasted) = ((time - head.time) as f32, self.seconds(0));
        if seconds <= 0.0 {
            return seconds > -0.1;
        }
        let step = (place - head.place) / seconds;
        let has_jumped = step.length() > FASTEST;
        if !has_jumped {
            self.velocity = self.velocity.lerp(step, 1.0 - (-seconds / (0.1 + 0.2 * unit)).exp());
        }
        let slack = 0.09 * self.velocity.length() + 0.025 * GRAVITY * unit;
        let has_turned = lasted > 0.5 * unit && self.velocity.distance(self.leg(0)) > slack;
        let knot = Knot { place, time, is_wet: is_wet && !has_jumped };
        let is_cut = has_turned || knot.is_wet != head.is_wet || lasted > WAKE_LIFE * unit;
        self.knots.splice(..usize::from(!is_cut), [knot]);
        let lasting = self.knots.iter().take_while(|knot| (time - knot.time) as f32 <= WAKE_LIFE * unit / 0.8).count();
        self.knots.truncate(lasting.clamp(1, MAX_LEGS) + 1);
        self.knots.iter().rev().skip(1).any(|knot| knot.is_wet)
    }

    /// The legs that make waves. One fades as its beam shrinks.
    pub fn rows(&self, now: f64) -> impl Iterator<Item = Rows> {
        let progress = (self.seconds(0) / (self.seconds(1) + 1e-6)).min(1.0);
        self.knots.windows(2).enumerate().filter_map(move |(leg, ends)| {
            let (velocity, kept) = (self.leg(leg), (0.2 * ((MAX_LEGS - leg) as f32 - progress)).min(1.0));
            let [ended, began] = [0, 1].map(|end| (now - ends[end].time) as f32);
            let (place, ended) = (ends[0].place + velocity * ended, if leg > 0 { ended.max(0.0) } else { 0.0 });
            let span = Vec4::new(ended, began.max(0.0), kept * self.beam, self.length);
            (ends[0].is_wet && kept > 0.0 && velocity.length() > 0.05 * (GRAVITY * self.length).sqrt())
                .then(|| [place.extend(velocity.x).extend(velocity.y), span])
        })
    }

    fn seconds(&self, leg: usize) -> f32 {
        self.knots.get(leg + 1).map_or(0.0, |start| (self.knots[leg].time - start.time) as f32)
    }

    /// A leg's velocity through the water.
    fn leg(&self, leg: usize) -> Vec2 {
        (self.knots[leg].place - self.knots[leg + 1].place) / self.seconds(leg).max(1e-6)
    }
}
