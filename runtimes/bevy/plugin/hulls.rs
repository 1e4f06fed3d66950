//! What the water makes of the entities that move in it: wakes, splashes and messages.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::transform::helper::TransformHelper;

use super::buoyancy::{Afloat, Hull};
use super::wakes::Wake;
use super::water::Water;

/// Metres a second at which a hull must hit the water for a splash.
const SPLASH_SPEED: f32 = 1.5;

/// Written when the bottom of an entity with a `Hull` first touches a water.
#[derive(Message, Clone, Copy)]
pub struct EnteredWater {
    /// The entity with the `Hull`.
    pub hull: Entity,
    /// The entity with the `Water`.
    pub water: Entity,
}

/// Written when it has left that water.
#[derive(Message, Clone, Copy)]
pub struct ExitedWater {
    /// The entity with the `Hull`.
    pub hull: Entity,
    /// The entity with the `Water`.
    pub water: Entity,
}

pub fn follow_wakes(mut waters: Query<&mut Water>, wakes: Query<(Entity, &Wake)>, transforms: TransformHelper) {
    for mut water in &mut waters {
        let in_water = |(entity, Wake { size }): (Entity, &Wake)| {
            let at = transforms.compute_global_transform(entity).ok()?.translation();
            let is_wet = water.contains(at) && (at.y - water.height_of_waves(at.x, at.z)).abs() < size.y;
            is_wet.then(|| (entity, (at.xz() - water.placement.translation.xz(), *size)))
        };
        let hulls: BTreeMap<_, _> = wakes.iter().filter_map(in_water).collect();
        let Water { bake, placement, time, .. } = *water;
        let current = |offset: Vec2| {
            let at = placement.matrix3.inverse() * offset.extend(0.0).xzy();
            placement.transform_vector3(bake.current(at.xz().as_dvec2())).xz()
        };
        water.wakes.follow(&hulls, time, current);
    }
}

pub fn notice_entries(
    mut hulls: Query<(Entity, &Hull, &mut Afloat)>,
    mut waters: Query<(Entity, &mut Water)>,
    mut messages: (MessageWriter<EnteredWater>, MessageWriter<ExitedWater>),
    transforms: TransformHelper,
    time: Res<Time>,
) -> Result {
    for (entity, hull, mut afloat) in &mut hulls {
        let at = transforms.compute_global_transform(entity)?.translation();
        let depth = |water: &Water| water.height_under(at.x, at.z, Some(at)) - at.y + 0.5 * hull.size.y;
        let depths = waters.iter().filter(|(_, water)| water.contains(at)).map(|(own, water)| (own, depth(water)));
        // A hull that only skims the surface stays in it.
        let wet = depths.filter(|(own, depth)| *depth > if afloat.water == Some(*own) { -0.05 } else { 0.0 });
        let now = wet.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(own, _)| own);
        if now != afloat.water {
            messages.1.write_batch(afloat.water.map(|water| ExitedWater { hull: entity, water }));
            messages.0.write_batch(now.map(|water| EnteredWater { hull: entity, water }));
            let speed = afloat.height.map_or(0.0, |before| (before - at.y) / time.delta_secs().max(1e-3)).min(30.0);
            if let Some(water) = now.filter(|_| hull.splashes && speed > SPLASH_SPEED) {
                waters.get_mut(water)?.1.splash(at, 2.0 * hull.size.xz().min_element().powi(2) * speed);
            }
        }
        *afloat = Afloat { water: now, height: Some(at.y) };
    }
    Ok(())
}
