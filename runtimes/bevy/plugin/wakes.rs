//! The wakes and splashes in one water. Positions are offsets from it, along the world's axes.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::body::smoothstep;
use super::kelvin::{GRAVITY, RING_LIFE, Rows, height_at};
use super::track::{Knot, Track};

/// The legs and splashes that the shader takes.
const MAX_DRAWN: usize = 64;
const MAX_SPLASHES: usize = 32;

/// Leaves a wake in whichever water its entity moves through. Put it at the middle of the hull.
#[derive(Component, Clone, Copy)]
#[require(Transform)]
pub struct Wake {
    /// The hull's width, height and length in metres. It has a wake while it is within its height of the surface.
    pub size: Vec3,
}

#[derive(Clone, Default)]
pub struct Wakes {
    tracks: BTreeMap<Entity, Track>,
    /// Each splash's position, the time at which it started, and its radius.
    pub splashes: Vec<(Vec3, f64, f32)>,
}

impl Wakes {
    /// `hulls` holds the place and the size of each that is in the water. `current` gives the flow at a place.
    pub fn follow(&mut self, hulls: &BTreeMap<Entity, (Vec2, Vec3)>, time: f64, current: impl Fn(Vec2) -> Vec2) {
        for (entity, (place, size)) in hulls {
            let track = self.tracks.entry(*entity).or_insert_with(|| Track::new(*place, time));
            (track.beam, track.length) = (size.xz().min_element().max(0.01), size.xz().max_element().max(0.01));
        }
        self.tracks.retain(|entity, track| {
            let seconds = (time - track.knots[0].time) as f32;
            track.knots.iter_mut().for_each(|knot| knot.place += seconds * current(knot.place));
            let place = hulls.get(entity).map_or(track.knots[0].place, |hull| hull.0);
            track.follow(Knot { place, time, is_wet: hulls.contains_key(entity) })
        });
        self.splashes.retain(|(_, start, radius)| ((time - start) as f32) < RING_LIFE * (radius / GRAVITY).sqrt());
    }

    pub fn splash(&mut self, place: Vec3, time: f64, strength: f32) {
        self.splashes.push((place, time, 0.1 * strength.sqrt()));
        self.splashes.drain(..self.splashes.len().saturating_sub(MAX_SPLASHES));
    }

    /// A hull at `hull` does not feel the waves that it is making.
    pub fn height(&self, at: Vec2, time: f64, hull: Option<Vec2>) -> f32 {
        let of_track = |track: &Track| -> f32 {
            let is_own = hull.is_some_and(|hull| track.knots[0].place.distance(hull) < 0.9 * track.beam);
            let felt =
                |age: f32| if is_own { smoothstep(1.0, 3.0, age / (track.length / GRAVITY).sqrt()) } else { 1.0 };
            track.rows(time).map(|rows| felt(rows[1].x) * height_at(at, rows)).sum()
        };
        self.tracks.values().map(of_track).chain(self.rings(time).map(|rows| height_at(at, rows))).sum()
    }

    /// The shader's `wb_wakes`. If there are too many, those that are farthest and oldest fade.
    pub fn rows(&self, time: f64, eye: Vec2) -> Vec<Vec4> {
        let rank = |[motion, span]: &Rows| (motion.xy().distance(eye) + 10.0) * (1.0 + span.x);
        let mut all: Vec<Rows> =
            self.rings(time).chain(self.tracks.values().flat_map(|track| track.rows(time))).collect();
        all.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        let cut = all.get(MAX_DRAWN).map_or(f32::INFINITY, rank);
        let faded = |rows @ [motion, mut span]: Rows| {
            span[if rows[1].w > 0.0 { 2 } else { 1 }] *= (4.0 * (cut / rank(&rows) - 1.0)).clamp(0.01, 1.0);
            [motion, span]
        };
        all.into_iter().take(MAX_DRAWN).flat_map(faded).collect()
    }

    fn rings(&self, time: f64) -> impl Iterator<Item = Rows> {
        let begun = self.splashes.iter().filter(move |(_, start, _)| time > *start);
        begun
            .map(move |(at, start, radius)| [at.xzy().extend(0.0), Vec4::new((time - start) as f32, 1.0, *radius, 0.0)])
    }
}
