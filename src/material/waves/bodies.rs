//! A scene's lakes and rivers on the CPU, as `shaders/material/sources/body.glsl` reads them.

use glam::{DVec2, Vec2};

use crate::body::{BodyMaps, Current, SAME_LEVEL};
use crate::image::texture::Frame;
use crate::manifest::BodyInfo;
use crate::math::grid::smoothstep;

/// A body's maps, from a function that gives each by its name. They have no mesh.
pub fn stored(info: &BodyInfo, map: impl Fn(&str) -> Option<Frame>) -> Option<BodyMaps> {
    let plane = |name: &str| map(name)?.into_iter().next().filter(|plane| plane.size == info.size);
    let flow = map("flow").filter(|flow| flow[0].size == info.size).and_then(|flow| flow.try_into().ok());
    Some(BodyMaps {
        region: info.region(),
        base_level: info.level,
        shore: plane("shore")?,
        depth: plane("depth")?,
        current: flow.zip(plane("foam")).map(|(flow, foam)| Current { flow, foam }),
        level: plane("level"),
        outlines: Vec::new(),
        mesh: Default::default(),
    })
}

/// The highest body at a position. Where a river lies in a lake, that is the lake.
pub fn at(bodies: &[BodyMaps], position: DVec2) -> Option<&BodyMaps> {
    let rank = |body: &BodyMaps| body.level_at(position) - if body.level.is_some() { SAME_LEVEL } else { 0.0 };
    let wet = bodies.iter().filter(|body| body.shore_at(position) > 0.0);
    wet.reduce(|best, body| if rank(body) > rank(best) { body } else { best })
}

pub fn flow(body: &BodyMaps, position: DVec2) -> Vec2 {
    body.current
        .as_ref()
        .map_or(Vec2::ZERO, |current| current.flow.each_ref().map(|map| body.region.sample(map, position)).into())
}

/// The slope of its level, over one texel to each side.
pub fn slope(body: &BodyMaps, position: DVec2) -> Vec2 {
    let steps = DVec2::AXES.map(|axis| axis * body.region.pixel);
    steps
        .map(|step| ((body.level_at(position + step) - body.level_at(position - step)) / (2.0 * step.length())) as f32)
        .into()
}

/// The share of the other sources' waves that reaches a position, if they die down over `shelter` metres.
pub fn exposure(body: &BodyMaps, position: DVec2, shelter: f64) -> f32 {
    if shelter <= 0.0 {
        return 0.0;
    }
    let moving = smoothstep(0.01, 0.12, flow(body, position).length().into());
    (smoothstep(0.0, shelter, body.shore_at(position).into()) * (1.0 - moving)) as f32
}
