//! The view in a body's mirror, and the part of the screen that it shows in.

use glam::{Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};

use crate::viewer::gpu::View;

/// The lowest and highest corner of the whole screen.
pub const SCREEN: [Vec2; 2] = [Vec2::NEG_ONE, Vec2::ONE];

/// The view of the world mirrored at `level`. The water is its near plane, so all below it is clipped.
pub fn mirrored(view: &View, level: f32) -> Mat4 {
    let mirror = Mat4::from_translation(Vec3::Y * 2.0 * level) * Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0));
    let mut rows = (view.clip_from_world * mirror).transpose();
    // No ray rises faster than the longest, so depth stays above 0.
    let longest = (view.forward + view.right + view.up).length();
    rows.z_axis = rows.w_axis - Vec4::new(0.0, 1.0, 0.0, -level) / longest;
    rows.transpose()
}

/// A window that holds the part of a polygon that is on the screen, if any is.
pub fn window_around(corners: &[Vec3], clip_from_world: Mat4) -> Option<[Vec2; 2]> {
    let clip = corners.iter().map(|corner| clip_from_world * corner.extend(1.0));
    let before_the_near_plane = |point: Vec4| point.w - point.z;
    let ends = |(from, to): (Vec4, Vec4)| {
        let [first, second] = [from, to].map(before_the_near_plane);
        let crossing = ((first > 0.0) != (second > 0.0)).then(|| from.lerp(to, first / (first - second)));
        [(first > 0.0).then_some(from), crossing]
    };
    let seen = clip.clone().zip(clip.cycle().skip(1)).flat_map(ends).flatten().map(|point| [point.xy() / point.w; 2]);
    let [low, high] = seen.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])?;
    Some([low.max(SCREEN[0]), high.min(SCREEN[1])]).filter(|[low, high]| low.cmple(*high).all())
}
