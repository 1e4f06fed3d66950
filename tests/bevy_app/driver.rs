//! Draws jobs of tests/engines with no window, and answers their queries. It takes a bake's name, and each job as a
//! paragraph of lines with a word and numbers. WATERBAKE_BAKES is the folder `assets/water`.

#[path = "../../examples/bevy/src/sky.rs"]
mod sky;

mod water {
    include!(concat!(env!("WATERBAKE_BAKES"), "/waterbake/bevy_0_19.rs"));
}

use bevy::camera::RenderTarget;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::render_resource::{AsBindGroup, TextureFormat};
use bevy::render::view::screenshot::{Screenshot, save_to_disk};
use bevy::shader::ShaderRef;

use water::{Bake, DryVolume, Hull, Motion, Shape, Wake, Water, WaterPlugin};

const FOLDER: &str = env!("WATERBAKE_BAKES");

macro_rules! bakes {
    ($($name:literal),+) => { [$(($name, &include!(concat!(env!("WATERBAKE_BAKES"), "/", $name, "_waves.rs")))),+] };
}

#[derive(Resource, Clone)]
struct Job(Vec<(String, Vec<f32>)>);

/// What a job has spawned.
#[derive(Component)]
struct OfJob;

impl Job {
    fn all(&self, word: &str) -> impl Iterator<Item = &[f32]> {
        self.0.iter().filter(move |line| line.0 == word).map(|line| &line.1[..])
    }

    fn number(&self, word: &str) -> Option<f32> {
        self.all(word).next().map(|numbers| numbers[0])
    }

    fn vector(&self, word: &str) -> Vec3 {
        Vec3::from_slice(self.all(word).next().unwrap())
    }
}

/// A user's own material, which imports a bake's functions.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Imported {
    #[texture(0, dimension = "2d_array")]
    #[sampler(1)]
    heights: Handle<Image>,
}

impl Material for Imported {
    fn fragment_shader() -> ShaderRef {
        "import.wgsl".into()
    }
}

fn main() -> Result {
    let line = |line: &str| {
        let mut words = line.split(' ');
        (words.next().unwrap().to_owned(), words.map(|word| word.parse().unwrap()).collect())
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: None, exit_condition: bevy::window::ExitCondition::DontExit, ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(AssetPlugin { file_path: format!("{FOLDER}/.."), ..default() })
        .disable::<bevy::winit::WinitPlugin>();
    let mut app = App::new();
    app.add_plugins((plugins, WaterPlugin, MaterialPlugin::<Imported>::default()));
    while app.plugins_state() == bevy::app::PluginsState::Adding {
        std::thread::yield_now();
    }
    app.finish();
    app.cleanup();
    for (index, text) in std::io::read_to_string(std::io::stdin())?.split("\n\n").enumerate() {
        let job = Job(text.lines().map(line).collect());
        app.insert_resource(job.clone());
        app.world_mut().run_system_cached(spawn_water)?;
        sail(&mut app, &job)?;
        app.world_mut().run_system_cached(spawn_scene)?;
        app.world_mut().run_system_cached(spawn_surroundings)?;
        app.update();
        app.world_mut().run_system_cached(answer)?;
        app.world_mut().run_system_cached(spawn_twin)?;
        // Pipelines take some frames to be made, and files more to load.
        (0..if job.number("import").is_some() { 12 } else { 4 }).for_each(|_| app.update());
        let (world, path) = (app.world_mut(), format!("{FOLDER}/picture{index}.png"));
        let target = world.query_filtered::<&RenderTarget, With<OfJob>>().single(world)?.clone();
        world.spawn(Screenshot(target)).observe(save_to_disk(path.clone()));
        while !std::fs::exists(&path)? {
            app.update();
        }
        let world = app.world_mut();
        for entity in world.query_filtered::<Entity, With<OfJob>>().iter(world).collect::<Vec<_>>() {
            world.despawn(entity);
        }
    }
    Ok(())
}

fn sail(app: &mut App, job: &Job) -> Result {
    let Some(size) = job.all("wake").next().map(Vec3::from_slice) else { return Ok(()) };
    let hull = app.world_mut().spawn((OfJob, Wake { size })).id();
    for step in job.all("step") {
        let (world, at) = (app.world_mut(), Vec3::new(step[0], 0.0, step[1]));
        let mut water = world.query::<&mut Water>().single_mut(world)?;
        water.time = step[2].into();
        let at = at.with_y(water.height_under(at.x, at.z, Some(at)));
        world.entity_mut(hull).insert(Transform::from_translation(at));
        app.update();
    }
    Ok(())
}

fn spawn_surroundings(mut commands: Commands, job: Res<Job>, mut meshes: ResMut<Assets<Mesh>>) {
    let placed = |numbers: &[f32]| (OfJob, Transform::from_translation(Vec3::from_slice(numbers)));
    for numbers in job.all("lamp") {
        commands.spawn((placed(numbers), PointLight { intensity: 1e5, ..default() }));
    }
    for numbers in job.all("dry") {
        let volume = match numbers[3..] {
            [radius] => DryVolume { mesh: Some(meshes.add(Sphere::new(radius))), ..default() },
            _ => DryVolume { size: Vec3::from_slice(&numbers[3..]), ..default() },
        };
        commands.spawn((placed(numbers), volume));
    }
}

fn spawn_water(mut commands: Commands, job: Res<Job>, mut meshes: ResMut<Assets<Mesh>>) {
    let bakes: [(&str, &Bake); _] = bakes!("ocean", "pool", "choppy", "still", "river", "mixed", "coast");
    let mut water = Water::new(bakes.iter().find(|bake| Some(bake.0.into()) == std::env::args().nth(1)).unwrap().1);
    water.playing = false;
    water.size = job.all("size").next().map_or(water.size, Vec2::from_slice);
    water.wave_height = job.number("waveHeight").unwrap_or(1.0);
    water.low_quality = job.number("low").is_some();
    water.look.toon = job.number("toon").is_some();
    water.wind_speed = job.number("wind").unwrap_or(water.wind_speed);
    water.rain = job.number("rain").unwrap_or(0.0);
    water.depth = job.number("depth").unwrap_or(water.depth);
    [water.walls, water.mirror] = ["walls", "mirror"].map(|word| job.number(word).is_some());
    water.look.reflects_things = job.number("reflectsThings") == Some(1.0);
    let flat = |radii: &[f32]| {
        Annulus::new(radii[0], radii[1])
            .mesh()
            .resolution(100)
            .build()
            .rotated_by(Quat::from_rotation_x(-std::f32::consts::FRAC_PI_2))
    };
    let ring = job.all("ring").map(|radii| Shape::Mesh(meshes.add(flat(radii))));
    let outline = job.all("outline").map(|numbers| Shape::Outline(numbers.chunks(2).map(Vec2::from_slice).collect()));
    water.shape = ring.chain(outline).chain(job.all("round").map(|_| Shape::Round)).next().unwrap_or_default();
    let look = &mut water.look;
    for (word, control) in [
        ("clarity", &mut look.clarity),
        ("caustics", &mut look.caustics),
        ("crestFoam", &mut look.crest_foam),
        ("edgeFoamWidth", &mut look.edge_foam_width),
    ] {
        *control = job.number(word).unwrap_or(*control);
    }
    let place = Vec3::new(job.number("x").unwrap_or(0.0), job.number("level").unwrap(), 0.0);
    commands.spawn((OfJob, water, Transform::from_translation(place)));
}

fn spawn_twin(mut commands: Commands, job: Res<Job>, water: Single<(&Water, &Transform)>) {
    if let Some(x) = job.number("twin") {
        commands.spawn((OfJob, water.0.clone(), Transform::from_translation(water.1.translation + x * Vec3::X)));
    }
}

fn spawn_scene(mut commands: Commands, job: Res<Job>, assets: Res<AssetServer>, mut images: ResMut<Assets<Image>>) {
    let pixels = Vec2::from_slice(job.all("pixels").next().unwrap()).as_uvec2();
    let target = images.add(Image::new_target_texture(pixels.x, pixels.y, TextureFormat::Rgba8UnormSrgb, None));
    let view = Transform::from_translation(job.vector("eye")).looking_at(job.vector("target"), Vec3::Y);
    let far = job.number("far").unwrap_or(1000.0);
    let projection = match job.number("orthographic") {
        Some(viewport_height) => Projection::from(OrthographicProjection {
            scaling_mode: bevy::camera::ScalingMode::FixedVertical { viewport_height },
            ..OrthographicProjection::default_3d()
        }),
        None => Projection::from(PerspectiveProjection { fov: 50f32.to_radians(), far, ..default() }),
    };
    let mut camera = commands.spawn((
        OfJob,
        Camera3d::default(),
        RenderTarget::from(target),
        projection,
        view,
        Tonemapping::None,
        sky::components(&mut images),
    ));
    if job.number("night").is_some() {
        camera
            .remove::<(EnvironmentMapLight, bevy::light::Skybox)>()
            .insert(AmbientLight { brightness: 0.0, ..default() });
    }
    if let Some(color) = job.all("fog").next() {
        let falloff = FogFalloff::Linear { start: 5.0, end: 60.0 };
        camera.insert(DistanceFog { color: Color::linear_rgb(color[0], color[1], color[2]), falloff, ..default() });
    }
    let illuminance = if job.number("night").is_some() { 0.0 } else { 3800.0 };
    let sun = DirectionalLight { illuminance, shadow_maps_enabled: job.number("shadows").is_some(), ..default() };
    commands.spawn((OfJob, sun, Transform::from_translation(job.vector("sun")).looking_at(Vec3::ZERO, Vec3::Y)));
    let cube = Mesh3d(assets.add(Cuboid::from_length(1.0).into()));
    for numbers in job.all("box") {
        let base_color = Color::linear_rgba(numbers[6], numbers[7], numbers[8], numbers[10]);
        let material = assets.add(StandardMaterial {
            base_color,
            alpha_mode: if numbers[10] < 1.0 { AlphaMode::Blend } else { AlphaMode::Opaque },
            unlit: numbers[9] > 0.0,
            perceptual_roughness: 1.0,
            ..default()
        });
        let place = Transform::from_translation(Vec3::from_slice(numbers)).with_scale(Vec3::from_slice(&numbers[3..]));
        commands.spawn((OfJob, cube.clone(), MeshMaterial3d(material), place));
    }
    if job.number("import").is_some() {
        let material = assets.add(Imported { heights: assets.load("water/pool_height.ktx2") });
        commands.spawn((
            OfJob,
            cube,
            MeshMaterial3d(material),
            view.with_translation(view.translation + 1.2 * view.forward()),
        ));
    }
}

fn answer(job: Res<Job>, mut water: Single<&mut Water>) {
    let answer = |query: &[f32]| {
        water.time = query[2].into();
        let [x, z] = [query[0], query[1]];
        let (height, normal, velocity) = (water.height_at(x, z), water.normal_at(x, z), water.velocity_at(x, z));
        format!(r#"{{"height": {height}, "normal": {normal}, "velocity": {velocity}}}"#)
    };
    let answers = job.all("query").map(answer).collect::<Vec<_>>().join(", ");
    let time = f64::from(job.number("time").unwrap());
    water.time = time - f64::from(job.number("splashAge").unwrap_or(0.8));
    job.all("splash").for_each(|position| water.splash(Vec3::from_slice(position), 2.0));
    water.time = time;
    let forces = |numbers: &[f32]| {
        let [position, velocity] = [numbers, &numbers[3..]].map(Vec3::from_slice);
        let body = Motion { mass: 100.0, position, velocity, rotation: Quat::from_rotation_z(numbers[6]), ..default() };
        let [volume, keel] = ["volume", "keel"].map(|word| job.number(word).unwrap_or(0.0));
        let forces = Hull { volume, keel, ..default() }.forces([&**water], body, 1.0 / 60.0);
        format!("[{}, {}]", forces.force, forces.torque)
    };
    println!("[[{answers}], [{}]]", job.all("hull").map(forces).collect::<Vec<_>>().join(", "));
}
