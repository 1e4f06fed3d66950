//! The water above one position at one moment. Vectors are along x, along z and up.

use glam::{DVec2, Vec2, Vec3};

use super::bands::{Bands, States};
use super::{INVERSE_STEPS, VELOCITY_STEP, Waves, bodies};
use crate::body::BodyMaps;
use crate::coast::{Coast, INLAND};
use crate::surface::bands::PERIOD;

pub struct Probe<'a> {
    waves: &'a Waves,
    body: Option<&'a BodyMaps>,
    coast: Option<&'a Coast>,
    position: DVec2,
    seconds: f64,
    states: States,
    /// From the position to where its water lies at rest.
    rest: Vec2,
    /// The share of the waves that reaches that water.
    exposure: f32,
}

impl Waves {
    /// `None` on land, and else the metres of water there at rest, if they are known.
    pub fn at_rest(&self, position: DVec2) -> Option<Option<f32>> {
        let sea =
            self.coast.as_ref().filter(|coast| coast.sample(0, position).x > 0.0).map(|coast| coast.depth(position));
        let other = self.probe(position, 0.0).filter(|probe| probe.coast.is_none());
        other.map(|probe| probe.depth_at_rest()).or(sea)
    }

    /// `None` on land.
    pub fn probe(&self, position: DVec2, seconds: f64) -> Option<Probe<'_>> {
        let (coast, body) = (self.coast.as_deref(), bodies::at(&self.bodies, position));
        let is_in_sea = |body: &&BodyMaps| {
            coast.is_some_and(|coast| body.level_at(position) < coast.level + 0.02 && coast.sample(0, position).x > 0.0)
        };
        let body = body.filter(|body| !is_in_sea(body));
        if body.is_none() && coast.is_none() && !self.bodies.is_empty() {
            return None;
        }
        let states = self.bands.as_ref().map(|bands| bands.states(position, seconds)).unwrap_or_default();
        let mut probe =
            Probe { waves: self, body, coast: None, position, seconds, states, rest: Vec2::ZERO, exposure: 1.0 };
        if let Some(coast) = coast.filter(|_| body.is_none()) {
            return probe.on(coast);
        }
        let bands = self.bands.as_ref().filter(|bands| bands.constants.choppiness > 0.0);
        let flipbook = self.flipbook.as_ref().filter(|flipbook| flipbook.shifts());
        let exposure = |rest: DVec2| body.map_or(1.0, |body| bodies::exposure(body, rest, self.shelter(body)));
        for _ in 0..if bands.is_some() || flipbook.is_some() { INVERSE_STEPS } else { 0 } {
            let shift = bands.map_or(Vec2::ZERO, |bands| bands.shift(&probe.states, probe.rest))
                + flipbook.map_or(Vec2::ZERO, |flipbook| flipbook.offset(probe.rest_position(), seconds).truncate());
            probe.rest = -exposure(probe.rest_position()) * shift;
        }
        probe.exposure = exposure(probe.rest_position());
        Some(probe)
    }
}

impl<'a> Probe<'a> {
    /// The same on a coast, whose shelter changes the bands from place to place. `None` where the ground is dry.
    fn on(self, coast: &'a Coast) -> Option<Self> {
        let (open, mut probe) = (self.states, Self { coast: Some(coast), ..self });
        for step in 0..=INVERSE_STEPS {
            probe.states = probe.sheltered(open);
            if step < INVERSE_STEPS {
                let shift =
                    probe.waves.bands.as_ref().map_or(Vec2::ZERO, |bands| bands.shift(&probe.states, probe.rest));
                probe.rest = -shift - coast.swell(probe.rest_position(), probe.seconds).offset.truncate();
            }
        }
        let depth = coast.sample(0, probe.position).x;
        (depth > 0.05 - INLAND && depth + probe.lift() > 0.0).then_some(probe)
    }

    fn sheltered(&self, states: States) -> States {
        let sheltered = self.waves.bands.as_ref().zip(self.coast);
        sheltered.map_or(states, |(bands, coast)| bands.sheltered(states, coast.sample(0, self.rest_position()).y))
    }

    /// Whether the bake says where its surface lies. Normal maps alone do not.
    pub fn has_height(&self) -> bool {
        self.waves.has_shape() || self.body.is_some()
    }

    /// Metres: the world's y.
    pub fn height(&self) -> f64 {
        let sea = self.coast.map_or(0.0, |coast| coast.level);
        self.body.map_or(sea, |body| body.level_at(self.position)) + f64::from(self.lift())
    }

    /// Metres from the surface to the bed.
    pub fn depth(&self) -> Option<f32> {
        self.depth_at_rest().map(|depth| (depth + self.lift()).max(0.0))
    }

    pub fn depth_at_rest(&self) -> Option<f32> {
        let of_body = self.body.map(|body| body.region.sample(&body.depth, self.position));
        of_body.or_else(|| self.coast?.depth(self.position))
    }

    pub fn normal(&self) -> Vec3 {
        let Waves { bands, flipbook, .. } = self.waves;
        let bands = bands.iter().map(|bands| bands.slope(&self.states, self.rest, self.exposure));
        let flipbook =
            flipbook.iter().map(|flipbook| flipbook.slope(self.rest_position(), self.seconds, self.exposure));
        let swell = self.coast.map(|coast| coast.slope(self.rest_position(), self.seconds));
        let slope: Vec2 =
            bands.chain(flipbook).chain(swell).chain(self.body.map(|body| bodies::slope(body, self.position))).sum();
        (-slope).extend(1.0).normalize_or(Vec3::Z)
    }

    /// Metres a second.
    pub fn velocity(&self) -> Vec3 {
        let Waves { bands, flipbook, clock, .. } = self.waves;
        let [before, after] = [-VELOCITY_STEP, VELOCITY_STEP].map(|step| {
            // Far from 0, a step would be lost in the time's rounding.
            let within = |period: f64| self.seconds.rem_euclid(period) + step;
            let states = |bands: &Bands| self.sheltered(bands.states(self.position, within(PERIOD)));
            let bands = bands.iter().map(|bands| bands.offset(&states(bands), self.rest));
            bands
                .chain(self.coast.map(|coast| coast.swell(self.rest_position(), within(clock.period)).offset))
                .chain(flipbook.iter().map(|flipbook| flipbook.offset(self.rest_position(), within(clock.period))))
                .sum::<Vec3>()
        });
        let drift =
            self.coast.map_or(Vec3::ZERO, |coast| coast.swell(self.rest_position(), self.seconds).drift.extend(0.0));
        let at_mouth =
            |_| Some(bodies::flow(bodies::at(&self.waves.bodies, self.position)?, self.position).extend(0.0));
        let current = self.body.map_or(drift + self.coast.and_then(at_mouth).unwrap_or_default(), |body| {
            let flow = bodies::flow(body, self.position);
            flow.extend(flow.dot(bodies::slope(body, self.position)))
        });
        current + self.exposure * (after - before) / (2.0 * VELOCITY_STEP) as f32
    }

    /// The coverage from 0 to 1, if any source says.
    pub fn foam(&self) -> Option<f32> {
        let Waves { bands, foam, clock, .. } = self.waves;
        let bands = bands.iter().map(|bands| bands.foam(&self.states, self.rest, self.exposure));
        let flipbook = foam.iter().map(|map| self.exposure * clock.sample::<1>(map, self.position, self.seconds)[0]);
        let body = self
            .body
            .map(|body| body.current.as_ref().map_or(0.0, |current| body.region.sample(&current.foam, self.position)));
        let surf = self.coast.map(|coast| coast.swell(self.rest_position(), self.seconds).foam);
        bands.chain(flipbook).chain(body).chain(surf).reduce(|a, b| a + b).map(|sum| sum.clamp(0.0, 1.0))
    }

    fn rest_position(&self) -> DVec2 {
        self.position + self.rest.as_dvec2()
    }

    /// Metres that the waves raise the surface.
    fn lift(&self) -> f32 {
        let Waves { bands, flipbook, .. } = self.waves;
        let of_bands = bands.as_ref().map_or(0.0, |bands| bands.height(&self.states, self.rest));
        let swell = self.coast.map_or(0.0, |coast| coast.swell(self.rest_position(), self.seconds).offset.z);
        swell
            + self.exposure
                * (of_bands
                    + flipbook.as_ref().map_or(0.0, |flipbook| flipbook.offset(self.rest_position(), self.seconds).z))
    }
}
