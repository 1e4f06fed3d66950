//! Lakes and rivers as an engine's script holds them: constants, and one block of bytes with their meshes and maps.

use glam::{DVec2, Vec4};
use serde::Serialize;

use crate::body::Body;
use crate::export::Encoding;
use crate::image::texture::to_linear;
use crate::maps::{BakedBody, BakedSite};
use crate::surface::bands::PERIOD;

/// Metres: the default of the material's `clarity`, which a body's own is relative to.
const USUAL_CLARITY: f64 = 20.0;

/// Lengths are metres.
#[derive(Serialize)]
pub struct BodyConstants {
    /// The centre of its maps, at its level.
    pub centre: [f64; 3],
    /// Half of the width and length of its maps, and how far under its surface a point still lies in it.
    pub extent: [f64; 3],
    /// Its maps' width and height in texels.
    pub size: [usize; 2],
    /// `wb_body` in `shaders/material/bodies.glsl`.
    pub uniforms: Vec<f32>,
    /// Where these start in the bytes, and where the last ends: the mesh's positions (three floats each) and its indices, a
    /// river's level (a float a texel), and the field (four half floats a texel).
    pub offsets: [usize; 5],
}

fn byte_counts((_, maps): BakedBody) -> [usize; 4] {
    let texels = maps.shore.data.len();
    [
        12 * maps.mesh.positions.len(),
        4 * maps.mesh.indices.len(),
        maps.level.as_ref().map_or(0, |_| 4 * texels),
        8 * texels,
    ]
}

pub fn bytes(site: &BakedSite) -> Vec<u8> {
    let mut bytes = Vec::new();
    for maps in &site.maps {
        bytes.extend(bytemuck::cast_slice::<_, u8>(&maps.mesh.positions));
        bytes.extend(bytemuck::cast_slice::<_, u8>(&maps.mesh.indices));
        bytes.extend(maps.level.iter().flat_map(|level| bytemuck::cast_slice::<_, u8>(&level.data)));
        bytes.extend(Encoding::Rgba16F.quantise(&maps.field(), &[1.0; 4], &[0.0; 4]));
    }
    bytes
}

pub fn constants(site: &BakedSite) -> Vec<BodyConstants> {
    let mut end = 0;
    let of_body = |baked @ (shape, maps): BakedBody| {
        let (centre, half, mut offsets) = (maps.region.centre(), 0.5 * maps.region.extent(), [end; 5]);
        (1..).zip(byte_counts(baked)).for_each(|(index, count)| offsets[index] = offsets[index - 1] + count);
        end = offsets[4];
        BodyConstants {
            centre: [centre.x, shape.body.level, centre.y],
            extent: [half.x, half.y, f64::from(maps.depth.bounds()[1]) + 1.0],
            size: maps.region.size,
            uniforms: uniforms(site, baked).iter().flat_map(Vec4::to_array).collect(),
            offsets,
        }
    };
    site.bodies().map(of_body).collect()
}

fn uniforms(site: &BakedSite, (shape, maps): BakedBody) -> Vec<Vec4> {
    let body = &shape.body;
    // Speeds are rounded to whole repeats in a period, so that the clock wraps with no jump.
    let ripples = |degrees: f64, metres: f64, speed: f64| {
        (DVec2::from_angle(-degrees.to_radians()) / metres)
            .extend((speed * PERIOD / metres).round())
            .extend(0.0)
            .as_vec4()
    };
    let shore_waves =
        glam::dvec4(body.foam, body.foam_width, (body.foam_speed * PERIOD / body.foam_width).round(), 0.0);
    let ends = shape.ends().map(|end| match end {
        Some(end) => {
            let (position, width) = (end.station.position - maps.region.centre(), end.station.width);
            [position.extend(1.2 * width).extend(3.0 * width).as_vec4(), medium(&site.site.shapes[end.lake].body)]
        }
        None => [Vec4::new(0.0, 0.0, -2.0, -1.0), medium(body)],
    });
    let own = [
        medium(body),
        ripples(body.rotation_1, body.scale, body.speed_1),
        ripples(body.rotation_2, 1.7 * body.scale, body.speed_2),
    ];
    [&own[..], &[shore_waves.as_vec4()], ends.as_flattened()].concat()
}

/// The clarity is that at which the material hides the bed about as soon as the viewer does.
fn medium(body: &Body) -> Vec4 {
    let ([red, green, blue, _], clarity) =
        (body.color.unit().map(to_linear), 3.0 * (1.0 - body.opacity) / body.opacity.max(0.005));
    Vec4::new(red, green, blue, (clarity.max(0.05) / USUAL_CLARITY) as f32)
}
