//! The point and spot lights that reach a water, as the shader's `wb_lamps`.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::water::Water;

const MAX_LAMPS: usize = 4;

pub type Lamp =
    (AnyOf<(&'static PointLight, &'static SpotLight)>, &'static GlobalTransform, &'static InheritedVisibility);

/// For those nearest to the eye, whose camera has this exposure.
pub fn rows(lamps: &Query<Lamp>, water: &Water, eye: Vec3, exposure: f32) -> Vec<Vec4> {
    let (origin, mut found) = (Vec3::from(water.placement.translation), Vec::new());
    for ((point, spot), placed, shown) in lamps {
        let point = point.map(|light| (light.color, light.intensity, light.range, -2.0));
        let spot = spot.map(|light| (light.color, light.intensity, light.range, light.outer_angle.cos()));
        let Some((color, lumens, range, cone)) = point.or(spot) else { continue };
        if shown.get() && lumens > 0.0 && water.is_near(placed.translation(), range) {
            let light = color.to_linear().to_vec3() * lumens * exposure / (4.0 * PI * PI);
            found.push([
                (placed.translation() - origin).extend(range),
                light.extend(cone),
                placed.forward().extend(0.0),
            ]);
        }
    }
    found.sort_by(|a, b| a[0].xyz().distance(eye - origin).total_cmp(&b[0].xyz().distance(eye - origin)));
    found.into_iter().take(MAX_LAMPS).flatten().collect()
}
