//! Where the trees, reeds, rocks and jetty stand.

use glam::{DVec2, DVec3, Quat, Vec3, Vec3Swizzles};

use super::{DRY, Land, MeshBuilder, SMALL_BREADTH, Vertex, Water, props};
use crate::body::Shape;
use crate::body::outline::Outline;

impl Land<'_> {
    /// Trees, reeds and rocks, at random.
    pub(super) fn scatter(&self, builder: &mut MeshBuilder) {
        // A small scene gets fewer things, so that they stand no closer.
        let reach = 3.2 * self.radius + 20.0;
        for index in 0..(2600.0 * (reach / 90.0).min(1.0).powi(2)) as i64 {
            let draw = self.random.at(index);
            let place = DVec2::from_angle(std::f64::consts::TAU * draw.unit(0)) * reach * draw.unit(1).powf(0.85);
            let ground_point = self.ground_point(place);
            builder.paint = Vertex {
                water_level: if ground_point.shore < 0.0 { ground_point.level } else { DRY },
                ..Vertex::default()
            };
            let wooded = 0.3 + self.noise(place, 19.0, 1);
            match ground_point.shore {
                shore if ground_point.is_bare && shore < 1.8 => {}
                shore
                    if shore > if ground_point.is_bare { 4.5 } else { 1.8 }
                        && draw.unit(2) < wooded
                        && !self.blocks_the_view(place) =>
                {
                    props::tree(builder, ground_point.position, draw)
                }
                shore if (-1.5..-0.3).contains(&shore) && draw.unit(2) < 0.5 => {
                    props::reeds(builder, ground_point.position, draw)
                }
                shore if shore < 3.0 && draw.unit(2) > if shore > -2.5 { 0.55 } else { 0.87 } => {
                    props::rock(builder, ground_point.position, draw)
                }
                _ => {}
            }
        }
    }

    /// The camera starts on the +z side, and should see each body.
    fn blocks_the_view(&self, place: DVec2) -> bool {
        let hides_water = (1..5).any(|step| {
            self.ground_point(place + (place - DVec2::Y * self.radius).normalize_or_zero() * 3.0 * f64::from(step))
                .shore
                < 0.0
        });
        hides_water || (place.y > 0.3 * self.radius && place.x.abs() < 0.75 * self.radius)
    }

    /// The rocks that the rivers name.
    pub(super) fn boulders(&self, builder: &mut MeshBuilder) {
        for Water { shape, maps, .. } in &self.bodies {
            for (index, &[x, z, radius]) in (0..).zip(shape.course().iter().flat_map(|course| &course.river.rocks)) {
                let level = maps.level_at(DVec2::new(x, z));
                let waterline = (DVec3::new(x, level, z) - self.origin).as_vec3();
                builder.paint.water_level = waterline.y;
                props::boulder(builder, waterline, radius as f32, shape.body.depth as f32, self.random.at(-1 - index));
            }
        }
    }

    /// From the shore to the right of the camera, out over the first body, if that is a lake.
    pub(super) fn jetty(&self, builder: &mut MeshBuilder) {
        let is_lake = |body: &&Water| body.breadth >= SMALL_BREADTH && body.shape.course().is_none();
        let Some(Water { shape: Shape { body, .. }, maps, .. }) = self.bodies.first().filter(is_lake) else { return };
        let wanted = self.origin.xz() + self.radius * DVec2::new(0.75, 0.3);
        let Some((a, b)) = maps.outlines.iter().flat_map(Outline::edges).min_by(|one, other| {
            one.0.midpoint(one.1).distance(wanted).total_cmp(&other.0.midpoint(other.1).distance(wanted))
        }) else {
            return;
        };
        let (start, across) = (a.midpoint(b), (b - a).normalize().perp());
        let inward = if maps.shore_at(start + across) > maps.shore_at(start - across) { across } else { -across };
        let (rotation, level) = (Quat::from_rotation_y(-inward.to_angle() as f32), (body.level - self.origin.y) as f32);
        for plank in
            (-5..32).take_while(|plank| *plank < 4 || maps.shore_at(start + inward * 0.3 * f64::from(plank + 3)) > 0.0)
        {
            let place = (start + inward * 0.3 * f64::from(plank) - self.origin.xz()).as_vec2();
            let (centre, shade) =
                (Vec3::new(place.x, level + 0.6, place.y), 0.75 + 0.5 * self.random.unit(plank.into()) as f32);
            builder.paint =
                Vertex { water_level: level, color: shade * Vec3::new(0.3, 0.19, 0.1), ..Vertex::default() };
            builder.block(centre, Vec3::new(0.26, 0.07, 1.7), rotation);
            for side in [-0.9, 0.9].into_iter().filter(|_| plank % 6 == 1) {
                builder.lathe(
                    centre + rotation * Vec3::Z * side,
                    &[(0.1, -body.depth as f32 - 1.0), (0.1, 0.45), (0.0, 0.47)],
                    7,
                    0.0,
                    self.random,
                );
            }
        }
    }
}
