//! The numbers that `shaders/material/sources/body.glsl` takes for a lake or river.

use glam::{DVec2, Vec4};

use crate::body::stream::StreamSettings;
use crate::body::{Body, Shape};
use crate::export::Encoding;
use crate::image::texture::{Frame, to_linear};
use crate::manifest::Manifest;
use crate::math::grid::Grid;
use crate::surface::bands::PERIOD;

/// Metres: the default of the control `clarity`, which a body's own is relative to.
const USUAL_CLARITY: f64 = 20.0;

/// Metres from a body's shore in which waves of this reach die down. It is 0 for one that has none, such as a river.
pub fn shelter(reach: f64, has_waves: bool) -> f64 {
    if has_waves { (8.0 * reach).max(2.0) } else { 0.0 }
}

/// `wb_body`, for a node at `origin` in the scene. `look` gives the keys of the body with an index.
pub fn uniforms(index: usize, shape: &Shape, look: impl Fn(usize) -> Body, shelter: f64, origin: DVec2) -> [Vec4; 9] {
    let ends = shape.ends().map(|end| {
        let (position, width) = (end?.station.position - origin, end?.station.width);
        Some([position.extend(1.2 * width).extend(3.0 * width).as_vec4(), medium(&look(end?.lake))])
    });
    with_ends(&look(index), shelter, ends)
}

/// The keys of the water of a bake's springs.
pub fn streams_look(manifest: &Manifest) -> Body {
    manifest.setting::<StreamSettings>("streams").unwrap_or_default().look()
}

/// `wb_body` for a tile of streams, whose cells have this side in metres.
pub fn stream_uniforms(look: &Body, cell: f64) -> [Vec4; 9] {
    let mut uniforms = with_ends(look, 0.0, [None; 2]);
    uniforms[1].w = cell as f32;
    uniforms
}

fn with_ends(body: &Body, shelter: f64, ends: [Option<[Vec4; 2]>; 2]) -> [Vec4; 9] {
    // Speeds are rounded to whole repeats in a period, so that the clock wraps with no jump.
    let ripples = |degrees: f64, metres: f64, speed: f64| {
        let turn = DVec2::from_angle(-degrees.to_radians()) / metres;
        turn.extend((speed * PERIOD / metres).round()).extend(0.0).as_vec4()
    };
    let shore_waves =
        glam::dvec4(body.foam, body.foam_width, (body.foam_speed * PERIOD / body.foam_width).round(), 0.0);
    let own = glam::dvec4(body.distortion / Body::default().distortion, body.specularity, body.shadows.into(), shelter);
    let [[source, source_lake], [mouth, mouth_lake]] =
        ends.map(|end| end.unwrap_or([Vec4::new(0.0, 0.0, -2.0, -1.0), medium(body)]));
    let (first, second) =
        (ripples(body.rotation_1, body.scale, body.speed_1), ripples(body.rotation_2, 1.7 * body.scale, body.speed_2));
    [medium(body), first, second, shore_waves.as_vec4(), own.as_vec4(), source, source_lake, mouth, mouth_lake]
}

/// A river's level as two planes whose half floats add up to it, since not every GPU filters whole floats.
pub fn split_level(mut level: Grid) -> Frame {
    let coarse = Encoding::R16F.as_stored(level.clone(), 1.0, 0.0);
    level.add(&coarse, -1.0);
    vec![coarse, level]
}

/// At an opacity of a half, one can see 3 m.
fn medium(body: &Body) -> Vec4 {
    let ([red, green, blue, _], clarity) =
        (body.color.unit().map(to_linear), 3.0 * (1.0 - body.opacity) / body.opacity.max(0.005));
    Vec4::new(red, green, blue, (clarity.max(0.05) / USUAL_CLARITY) as f32)
}
