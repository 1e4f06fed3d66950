//! Asks a bake about its surface, as a game's server would: `cargo run --example query -- baked/ocean.json`.
//!
//! Each line of input is x and z in metres, and the time in seconds. Each line of output is JSON, with y up.

use std::error::Error;

use waterbake::Asset;

fn main() -> Result<(), Box<dyn Error>> {
    let asset = Asset::open(std::env::args().nth(1).ok_or("give a bake's manifest")?)?;
    for line in std::io::stdin().lines() {
        let numbers: Vec<f64> = line?.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        let [x, z, seconds] = numbers[..] else { return Err("give three numbers a line".into()) };
        let y_up = |[x, z, y]: [f32; 3]| [x, y, z];
        let answer = serde_json::json!({
            "height": asset.height(x, z, seconds),
            "normal": asset.normal(x, z, seconds).map(y_up),
            "velocity": asset.velocity(x, z, seconds).map(y_up),
        });
        println!("{answer}");
    }
    Ok(())
}
