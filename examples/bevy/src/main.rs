//! An endless ocean with crates floating on it. The arrow keys orbit, and the space bar drops the crates again.

mod sky;

mod water {
    include!(concat!(env!("OUT_DIR"), "/waterbake/bevy_0_19.rs"));
}

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;

use water::{Bake, Hull, Motion, Water, WaterPlugin};

static OCEAN: Bake = include!(concat!(env!("OUT_DIR"), "/ocean_waves.rs"));

/// Metres along a crate's side.
const SIDE: f32 = 1.4;

#[derive(Component, Clone, Copy, Default)]
struct Crate {
    velocity: Vec3,
    angular_velocity: Vec3,
    is_wet: bool,
}

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, WaterPlugin))
        .add_systems(Startup, (setup, spawn_crates))
        .add_systems(Update, (drop_crates, float, orbit))
        .run()
}

fn setup(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    commands.spawn(Water::new(&OCEAN));
    let sun = DirectionalLight {
        color: Color::srgb(1.0, 0.96, 0.89),
        illuminance: 3800.0,
        shadow_maps_enabled: true,
        ..default()
    };
    commands.spawn((sun, Transform::from_xyz(0.34, 0.545, -0.766).looking_at(Vec3::ZERO, Vec3::Y)));
    let view = Transform::from_xyz(0.0, 3.5, 12.0).looking_at(1.5 * Vec3::Y, Vec3::Y);
    commands.spawn((Camera3d::default(), view, Tonemapping::None, sky::components(&mut images)));
}

fn spawn_crates(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let [planks, frame] =
        [Color::srgb(0.85, 0.6, 0.33), Color::srgb(0.55, 0.35, 0.18)].map(|color| MeshMaterial3d(materials.add(color)));
    let cube = Mesh3d(meshes.add(Cuboid::from_length(SIDE)));
    for (x, z, turn) in [(0.0, 2.0, 0.6), (-4.5, -2.0, 1.3), (5.0, -7.0, 0.2)] {
        let place = Transform::from_xyz(x, 0.0, z).with_rotation(Quat::from_rotation_y(turn));
        commands.spawn((Crate::default(), place, cube.clone(), planks.clone())).with_children(|parts| {
            for (axis, [across, up]) in
                (0..3).flat_map(|axis| [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].map(|edge| (axis, edge)))
            {
                let (along, offset) =
                    (Vec3::AXES[axis], across * Vec3::AXES[(axis + 1) % 3] + up * Vec3::AXES[(axis + 2) % 3]);
                parts.spawn((
                    cube.clone(),
                    frame.clone(),
                    Transform::from_translation(0.46 * SIDE * offset).with_scale(0.14 + 0.92 * along),
                ));
            }
        });
    }
}

fn drop_crates(keys: Res<ButtonInput<KeyCode>>, mut crates: Query<&mut Transform, With<Crate>>) {
    if keys.just_pressed(KeyCode::Space) {
        crates.iter_mut().for_each(|mut transform| transform.translation.y = 5.0);
    }
}

/// With a physics library, hand it the force and the torque instead.
fn float(time: Res<Time>, mut water: Single<&mut Water>, mut crates: Query<(&mut Transform, &mut Crate)>) {
    let hull = Hull { size: Vec3::splat(SIDE), draught: 0.3, drag: 4.0, ..default() };
    let steps = (time.delta_secs() * 120.0).ceil();
    for (mut transform, mut body) in &mut crates {
        for seconds in (0..steps as usize).map(|_| time.delta_secs() / steps) {
            let (position, rotation, Crate { velocity, angular_velocity, is_wet }) =
                (transform.translation, transform.rotation, *body);
            let forces =
                hull.forces([&**water], Motion { mass: 1.0, position, rotation, velocity, angular_velocity }, seconds);
            body.is_wet = forces.force != Vec3::ZERO;
            if body.is_wet && !is_wet {
                water.splash(position, velocity.length());
            }
            body.velocity += seconds * (forces.force - hull.gravity * Vec3::Y);
            // A cube's moment of inertia is a sixth of its mass times its side squared.
            body.angular_velocity += seconds * forces.torque * 6.0 / (SIDE * SIDE);
            transform.translation += seconds * body.velocity;
            transform.rotation = (Quat::from_scaled_axis(seconds * body.angular_velocity) * rotation).normalize();
        }
    }
}

fn orbit(time: Res<Time>, keys: Res<ButtonInput<KeyCode>>, mut camera: Single<&mut Transform, With<Camera3d>>) {
    let turn = f32::from(keys.pressed(KeyCode::ArrowRight)) - f32::from(keys.pressed(KeyCode::ArrowLeft));
    camera.rotate_around(Vec3::ZERO, Quat::from_rotation_y(turn * time.delta_secs()));
}
