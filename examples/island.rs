//! Writes `examples/coast/island.png`, the heightmap of the example island: `cargo run --example island`.
//!
//! The swell comes from the west, onto a beach between two headlands. A reef lies to the south, a cove to the north-east, and a
//! hollow behind the dunes stays dry. A spring on the hill feeds a tarn, a fall and a stream down to the beach.

use glam::DVec2;
use noise::core::perlin::perlin_2d;
use noise::permutationtable::PermutationTable;

const SAMPLES: u32 = 513;
/// Metres: the side, and the heights of black and white.
const EXTENT: f64 = 1024.0;
const HEIGHTS: [f64; 2] = [-24.0, 104.0];

fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn height(place: DVec2, table: &PermutationTable) -> f64 {
    let noise = |metres: f64, octaves: i32| -> f64 {
        let octave = |octave: i32| {
            perlin_2d((place / metres * 2f64.powi(octave) + 0.37).to_array().into(), table) * 0.5f64.powi(octave)
        };
        (0..octaves).map(octave).sum()
    };
    let inside = |centre: [f64; 2], radius: f64| radius - place.distance(centre.into());
    let blended = |a: f64, b: f64, width: f64| width * ((a / width).exp() + (b / width).exp()).ln();
    // Metres inland from the sandy shore.
    let land = blended(
        blended(inside([30.0, 0.0], 215.0), inside([-130.0, -150.0], 75.0), 25.0),
        inside([-120.0, 150.0], 55.0),
        25.0,
    );
    let shore = -blended(-land, inside([-300.0, 0.0], 150.0), 20.0) + 9.0 * noise(130.0, 2);
    let offshore = (-shore).max(0.0);
    let seabed = -22.0 * ((0.075 * offshore.powf(0.72) + (offshore / 52.0).powi(2)) / 22.0).tanh();
    let beach = 3.2 * (shore.max(0.0) / 58.0).tanh();
    let bars = 0.3 * noise(42.0, 2) * smoothstep(4.0, 40.0, offshore) * smoothstep(170.0, 90.0, offshore);
    let ridges = 1.0 - 0.55 * noise(120.0, 5).abs();
    let hill = 84.0 * ridges * smoothstep(-70.0, 170.0, inside([70.0, -15.0], 110.0)).powf(1.3)
        + 2.0 * smoothstep(35.0, 80.0, shore) * (1.0 + noise(30.0, 3));
    let crag = |centre: [f64; 2], radius: f64| {
        let within = inside(centre, radius) + 0.3 * radius.min(30.0) * noise(26.0, 4);
        (smoothstep(-3.0, 6.0, within) + 0.6 * smoothstep(0.0, radius, within)) * (1.0 + 0.22 * noise(15.0, 3))
    };
    let crags = 17.0 * crag([-185.0, -170.0], 62.0)
        + 11.0 * crag([-175.0, 165.0], 36.0)
        + 12.0 * crag([-268.0, -122.0], 11.0)
        + 7.0 * crag([-232.0, 128.0], 7.0);
    let ground = seabed + beach + bars + hill + crags;
    let reef = -0.7 + 0.25 * noise(18.0, 2)
        - 0.004 * inside([20.0, 0.0], 310.0).powi(2)
        - 30.0 * smoothstep(250.0, 150.0, place.y);
    let cove = smoothstep(-14.0, 12.0, inside([165.0, -135.0], 38.0).max(inside([205.0, -165.0], 20.0)));
    let hollow = smoothstep(-12.0, 12.0, inside([-60.0, 95.0], 14.0));
    let ground = ground.max(reef);
    with_valley(ground + cove * (-4.0 - ground).min(0.0) + hollow * (-1.5 - ground), place, noise(9.0, 2))
}

/// Cuts the stream's bed into the ground. `rough` is noise from about -1 to 1.
fn with_valley(ground: f64, place @ DVec2 { x, y: z }: DVec2, rough: f64) -> f64 {
    // The bed's height at each x, from the sea up.
    const BED: [[f64; 2]; 10] = [
        [-185.0, -1.4],
        [-150.0, -0.25],
        [-120.0, 0.45],
        [-92.0, 1.4],
        [-62.0, 5.2],
        [-42.0, 8.6],
        [-28.0, 8.6],
        [-26.0, 20.4],
        [26.0, 21.0],
        [60.0, 33.0],
    ];
    let middle = -41.0 + 7.0 * ((x + 40.0) / 13.0).sin() * smoothstep(-35.0, -65.0, x) * smoothstep(-175.0, -130.0, x);
    let aside = (z - middle).abs();
    // The cliff curves round the pool at its foot.
    let along = x + (0.03 * aside * aside).min(9.0) * smoothstep(-50.0, -38.0, x) * smoothstep(-12.0, -22.0, x);
    let span = BED.partition_point(|[start, _]| *start < along).clamp(1, BED.len() - 1);
    let [[from, low], [to, high]] = [BED[span - 1], BED[span]];
    let bed = low + (high - low) * ((along - from) / (to - from)).clamp(0.0, 1.0);
    let inside = |centre: [f64; 2], radius: f64| radius - place.distance(centre.into()) + 0.12 * radius * rough;
    let (wide, bank) = (1.0 + 1.2 * smoothstep(-90.0, -150.0, x), 0.7 + 1.1 * smoothstep(-140.0, -70.0, x));
    let channel = bed + bank * smoothstep(1.0 * wide, 5.0 * wide, aside + rough) + 0.1 * rough;
    let ground = ground
        + (channel - ground) * smoothstep(22.0, 7.0, aside) * smoothstep(-190.0, -165.0, x) * smoothstep(62.0, 50.0, x);
    // A rim keeps the tarn from spilling sideways.
    let rim = 22.5 * smoothstep(-16.0, -6.0, inside([4.0, -43.0], 19.0)) * smoothstep(4.0, 9.0, aside);
    let ground = ground + (rim - ground).max(0.0) * smoothstep(-18.0, -4.0, inside([4.0, -43.0], 19.0));
    let basin = |centre: [f64; 2], radius: f64, floor: f64| {
        (floor - ground).min(0.0) * smoothstep(-0.2 * radius, 0.6 * radius, inside(centre, radius))
    };
    let boulder = |centre: [f64; 2]| 1.1 * smoothstep(-0.6, 1.2, inside(centre, 2.2));
    let cliff = smoothstep(-27.0, -29.0, along);
    ground + basin([4.0, -43.0], 17.0, 17.5) + cliff * basin([-34.0, -41.0], 8.0, 7.0) + boulder([-113.0, -37.0])
}

fn main() -> image::ImageResult<()> {
    let table = PermutationTable::new(7);
    let sample = |x: u32, z: u32| {
        let place = EXTENT * (DVec2::new(x.into(), z.into()) / f64::from(SAMPLES - 1) - 0.5);
        image::Luma([(65535.0 * (height(place, &table) - HEIGHTS[0]) / (HEIGHTS[1] - HEIGHTS[0])).round() as u16])
    };
    image::ImageBuffer::from_fn(SAMPLES, SAMPLES, sample)
        .save(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/coast/island.png"))
}
