//! What moves in the pool: the figure, the ripple grid, splashes and bubbles. Lengths are canvas pixels.

use std::f64::consts::TAU;

use glam::{Vec2, Vec3};

use crate::math::grid::Edge;
use crate::math::random::Random;
use crate::scene::PoolSettings;
use crate::surface::RippleGrid;

/// The water's width, and its depth into the picture.
pub const EXTENT: Vec2 = Vec2::new(288.0, 112.0);

/// Between the ripple grid's points. It is also a slice's thickness.
pub const SPACING: f32 = 4.0;

const STEPS_A_SECOND: f64 = 60.0;

/// After a jump in time, the simulation starts this many steps earlier. Older ripples have died.
const MEMORY: i64 = 600;

/// Pixels a second above which the figure splashes.
const SPLASH_SPEED: f32 = 30.0;

pub struct Particle {
    /// x, depth into the picture, and height above the water.
    pub position: Vec3,
    velocity: Vec3,
}

pub struct PoolSimulation {
    pub ripples: RippleGrid,
    pub figure: Vec2,
    /// Pixels a second.
    pub velocity: Vec2,
    pub particles: Vec<Particle>,
    /// Where the arrow keys push. The figure follows its path until they first do.
    pub steering: Option<Vec2>,
    pub step: i64,
    settings: PoolSettings,
}

fn path(step: i64) -> Vec2 {
    let turn = TAU * (step as f64 / STEPS_A_SECOND / 20.0).rem_euclid(1.0);
    // The uneven pace takes it above and below the speed at which it splashes.
    let along = turn + 0.14 * (4.0 * turn).sin();
    EXTENT * Vec2::new(0.5 + 0.36 * along.sin() as f32, 0.47 + 0.22 * (2.0 * along).sin() as f32)
}

impl PoolSimulation {
    /// The pool at this time, carried on from `earlier` if that is close enough behind.
    pub fn at(earlier: Option<Self>, settings: &PoolSettings, seconds: f64) -> Self {
        let now = (seconds * STEPS_A_SECOND).floor() as i64;
        let carried = earlier
            .filter(|simulation| simulation.settings == *settings && (now - MEMORY..=now).contains(&simulation.step));
        let mut simulation = carried.unwrap_or_else(|| Self {
            ripples: RippleGrid::new(
                (EXTENT / SPACING + 1.0).to_array().map(|points| points as usize),
                settings.stiffness,
                settings.damping,
                Edge::of(settings.wrap),
            ),
            figure: settings.figure.map_or(path(now - MEMORY), |[x, y]| EXTENT * Vec2::new(x as f32, y as f32)),
            velocity: Vec2::ZERO,
            particles: Vec::new(),
            steering: None,
            step: now - MEMORY,
            settings: settings.clone(),
        });
        while simulation.step < now {
            simulation.advance();
        }
        simulation
    }

    pub fn disturb(&mut self, place: Vec2, depth: f64) {
        self.ripples.splash((place / SPACING).as_dvec2().into(), 1.8, depth);
    }

    /// The ripples' height at a place.
    pub fn lift(&self, place: Vec2) -> f32 {
        self.ripples
            .height
            .sample(((place + 0.5 * SPACING) / (EXTENT + SPACING)).as_dvec2().into(), Edge::Clamp)
            .clamp(-3.0, 3.0)
    }

    fn advance(&mut self) {
        self.step += 1;
        let (tick, draw) = (STEPS_A_SECOND.recip() as f32, Random::new(0).at(self.step));
        let wanted = match self.steering {
            Some(push) => self.figure + self.velocity.lerp(55.0 * push.normalize_or_zero(), 0.15) * tick,
            None if self.settings.figure.is_some() => self.figure,
            None => path(self.step),
        };
        let next = wanted.clamp(Vec2::new(10.0, 4.0), EXTENT - Vec2::new(10.0, 4.0));
        (self.velocity, self.figure) = (((next - self.figure) / tick).clamp_length_max(80.0), next);
        let speed = self.velocity.length();
        if self.step % 14 == 0 && speed > 1.0 {
            self.disturb(self.figure, f64::from(1.0 + speed / 14.0));
        }
        if speed > SPLASH_SPEED && self.step % 2 == 0 {
            let [across, back, up] = [0, 1, 2].map(|index| draw.signed(index) as f32);
            let (bow, wake) = (self.figure + 5.0 * self.velocity / speed, self.figure - 6.0 * self.velocity / speed);
            self.particles.push(Particle {
                position: (bow + Vec2::X * 4.0 * across).extend(0.1),
                velocity: (0.8 * self.velocity + Vec2::new(26.0 * across, 9.0 * back)).extend(48.0 + 18.0 * up),
            });
            if self.step % 8 == 0 {
                self.particles.push(Particle {
                    position: (wake + 4.0 * Vec2::new(across, back)).extend(-13.0),
                    velocity: Vec3::new(2.0 * up, 0.0, 11.0),
                });
            }
        }
        // Drops fall and bubbles rise, until they meet the surface.
        self.particles.retain_mut(|particle| {
            let is_drop = particle.position.z > 0.0;
            particle.velocity.z -= if is_drop { 190.0 * tick } else { 0.0 };
            particle.position += particle.velocity * tick;
            is_drop == (particle.position.z > 0.0)
        });
        self.ripples.step();
    }
}
