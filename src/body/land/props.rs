//! What stands on the ground.

use glam::Vec3;

use super::MeshBuilder;
use crate::math::random::Random;

pub fn tree(builder: &mut MeshBuilder, base: Vec3, draw: Random) {
    let size = 0.7 + 0.8 * draw.unit(3) as f32;
    let scaled = |profile: &[(f32, f32)]| {
        profile.iter().map(|(radius, height)| (size * radius, size * height)).collect::<Vec<_>>()
    };
    builder.paint.color = Vec3::new(0.1, 0.06, 0.035);
    builder.lathe(base, &scaled(&[(0.17, -0.5), (0.1, 2.2)]), 5, 0.0, draw);
    if draw.unit(4) < 0.78 {
        builder.paint.color = Vec3::new(0.025, 0.085, 0.04).lerp(Vec3::new(0.07, 0.15, 0.04), draw.unit(5) as f32);
        for tier in 0..5u8 {
            let (radius, height) = (1.35 - 0.23 * f32::from(tier), 0.9 + 0.8 * f32::from(tier));
            builder.lathe(
                base,
                &scaled(&[(0.0, height + 0.2), (radius, height), (0.0, height + 1.6)]),
                8,
                0.15,
                draw.at(tier.into()),
            );
        }
    } else {
        builder.paint.color =
            Vec3::new(0.16, 0.27, 0.04).lerp(Vec3::new(0.55, 0.24, 0.03), draw.unit(5).powi(2) as f32);
        for clump in (6..11).map(|clump| draw.at(clump)) {
            let offset = size * Vec3::from([0, 1, 2].map(|axis| 0.75 * clump.signed(axis) as f32));
            builder.lathe(
                base + offset,
                &scaled(&[(0.0, 1.9), (0.75, 2.2), (0.95, 2.8), (0.6, 3.4), (0.0, 3.6)]),
                7,
                0.16,
                clump,
            );
        }
    }
}

pub fn rock(builder: &mut MeshBuilder, base: Vec3, draw: Random) {
    let size = 0.25 + 1.1 * draw.unit(3).powi(3) as f32;
    builder.paint.color = Vec3::new(0.25, 0.24, 0.225) * (0.7 + 0.6 * draw.unit(4) as f32);
    builder.lathe(
        base,
        &[(0.8, -0.5), (1.0, 0.2), (0.65, 0.8), (0.0, 1.0)].map(|(radius, height)| (size * radius, size * height)),
        6,
        0.22,
        draw,
    );
}

pub fn reeds(builder: &mut MeshBuilder, base: Vec3, draw: Random) {
    for blade in (0..22).map(|blade| draw.at(blade + 10)) {
        let root = base + 0.55 * Vec3::new(blade.signed(0) as f32, -0.3, blade.signed(1) as f32);
        builder.paint.color = Vec3::new(0.13, 0.22, 0.04).lerp(Vec3::new(0.36, 0.33, 0.1), blade.unit(2) as f32);
        builder.lathe(root, &[(0.025, 0.0), (0.022, 0.8), (0.0, 1.1 + 0.7 * blade.unit(3) as f32)], 3, 1.5, blade);
    }
}

/// A rock in a river, which has this radius at `waterline` and reaches down to the bed.
pub fn boulder(builder: &mut MeshBuilder, waterline: Vec3, radius: f32, depth: f32, draw: Random) {
    builder.paint.color = Vec3::new(0.22, 0.21, 0.2) * (0.8 + 0.4 * draw.unit(0) as f32);
    let profile = [(1.25, -depth / radius - 0.3), (1.1, -0.1), (0.92, 0.42), (0.5, 0.75), (0.0, 0.82)];
    builder.lathe(waterline, &profile.map(|(out, up)| (radius * out, radius * up)), 9, 0.1, draw);
}
