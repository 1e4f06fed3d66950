//! What the test programs share. Each uses only a part.
#![allow(dead_code)]

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustfft::num_complex::Complex64;
use serde_json::Value;
use waterbake::{Asset, Control, Recipe, Texture};

pub const BINARY: &str = env!("CARGO_BIN_EXE_waterbake");

pub fn bake(recipe: &str) -> Asset {
    let plan = Recipe::parse(recipe).and_then(|recipe| recipe.plan());
    plan.and_then(|plan| plan.bake(&Control::new())).unwrap_or_else(|error| panic!("{error}\n{recipe}"))
}

pub fn json(asset: &Asset) -> Value {
    serde_json::to_value(asset.manifest()).unwrap()
}

pub fn plane(asset: &Asset, map: &str, frame: usize, channel: usize) -> Vec<f64> {
    asset.texture(map).unwrap().plane(frame, channel).unwrap().iter().map(|&value| value.into()).collect()
}

pub fn values(texture: &Texture) -> Vec<f64> {
    let planes = (0..texture.frames()).flat_map(|frame| (0..texture.channels()).map(move |channel| (frame, channel)));
    planes.flat_map(|(frame, channel)| texture.plane(frame, channel).unwrap()).map(|&value| value.into()).collect()
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn rms(values: &[f64]) -> f64 {
    distance(values, &vec![0.0; values.len()])
}

pub fn deviation(values: &[f64]) -> f64 {
    distance(values, &vec![mean(values); values.len()])
}

pub fn distance(a: &[f64], b: &[f64]) -> f64 {
    assert_eq!(a.len(), b.len());
    (a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>() / a.len() as f64).sqrt()
}

/// Central differences of a wrapping square-pixel grid.
pub fn slopes(heights: &[f64], [width, height]: [usize; 2], pixel: f64) -> [Vec<f64>; 2] {
    let at = |x: usize, y: usize| heights[y % height * width + x % width];
    [[1, 0], [0, 1]].map(|[dx, dy]| {
        let slope = |x: usize, y: usize| (at(x + dx, y + dy) - at(x + width - dx, y + height - dy)) / (2.0 * pixel);
        (0..heights.len()).map(|index| slope(index % width, index / width)).collect()
    })
}

/// Each wave's crests across a square along x and y, and its complex amplitude.
pub fn spectrum(mut bins: Vec<Complex64>, side: usize) -> Vec<([f64; 2], Complex64)> {
    let fft = rustfft::FftPlanner::new().plan_fft_forward(side);
    for _ in 0..2 {
        fft.process(&mut bins);
        bins = (0..bins.len()).map(|index| bins[index % side * side + index / side]).collect();
    }
    let signed = |k: usize| k as f64 - if k > side / 2 { side as f64 } else { 0.0 };
    bins.iter().enumerate().map(|(index, bin)| ([signed(index % side), signed(index / side)], *bin)).collect()
}

/// Seeded, so that a failure comes again.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }
}

pub struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// An empty working folder.
pub struct Project(tempfile::TempDir);

impl Project {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn inside(folder: impl AsRef<Path>) -> Self {
        Self(tempfile::tempdir_in(folder).unwrap())
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), contents).unwrap();
    }

    pub fn read(&self, file: &str) -> Vec<u8> {
        std::fs::read(self.path(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
    }

    pub fn text(&self, file: &str) -> String {
        String::from_utf8(self.read(file)).unwrap()
    }

    pub fn json(&self, file: &str) -> Value {
        serde_json::from_slice(&self.read(file)).unwrap()
    }

    pub fn image(&self, file: &str) -> image::DynamicImage {
        image::open(self.path(file)).unwrap()
    }

    pub fn open(&self, manifest: &str) -> Asset {
        Asset::open(self.path(manifest)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.current_dir(self.0.path()).args(line.split_whitespace());
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        outcome(&mut self.command(line))
    }

    pub fn ok(&self, line: &str) -> Outcome {
        let outcome = self.run(line);
        assert_eq!(outcome.code, 0, "{line}\n{}{}", outcome.out, outcome.err);
        outcome
    }

    /// Expects this exit status, and these words in the error.
    pub fn refuses(&self, line: &str, code: i32, words: &[&str]) {
        let outcome = self.run(line);
        assert_eq!(outcome.code, code, "{line}\n{}", outcome.err);
        assert!(words.iter().all(|word| outcome.err.contains(word)), "{line}: {words:?} not in {}", outcome.err);
    }

    /// Every entry of a folder, with its bytes.
    pub fn contents(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = std::fs::read_dir(self.path(folder)).into_iter().flatten().map(Result::unwrap);
        entries
            .map(|entry| (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap_or_default()))
            .collect()
    }

    pub fn names(&self, folder: &str) -> Vec<String> {
        self.contents(folder).into_keys().collect()
    }

    /// The backups in a folder, which are then removed.
    pub fn take_backups(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let folder = format!("{folder}/.waterbake-backup");
        let backups = self.contents(&folder);
        let _ = std::fs::remove_dir_all(self.path(&folder));
        backups
    }

    pub fn presets(&self) -> Vec<String> {
        self.ok("presets").out.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
    }
}

pub fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Outcome { code: output.status.code().unwrap_or(-1), out, err }
}

pub fn repository(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file)
}

/// Swaps one run of letters or digits for an awkward token.
pub fn mangled(text: &str, dice: &mut Dice) -> String {
    let tokens = [
        "",
        "0",
        "-1",
        "1",
        "7",
        "1e308",
        "99999999999999999999",
        "nan",
        "true",
        "[]",
        "{}",
        "\"",
        "../x",
        "\u{feff}",
        "\n",
        "null",
        "array",
        "bc5",
    ];
    let starts: Vec<usize> =
        text.char_indices().filter(|(_, letter)| letter.is_alphanumeric()).map(|(at, _)| at).collect();
    let at = *dice.pick(&starts);
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '.';
    format!("{}{}{}", text[..at].trim_end_matches(is_word), dice.pick(&tokens), text[at..].trim_start_matches(is_word))
}

/// A body's map as its files give it, looked up at positions in the world.
pub fn body_map<'a>(asset: &'a Asset, body: &str, map: &str, channel: usize) -> impl Fn(f64, f64) -> f64 + use<'a> {
    let info = asset.manifest().bodies.iter().find(|info| info.name == body).unwrap();
    let plane = asset.body_texture(body, map).unwrap().plane(0, channel).unwrap();
    move |x, z| {
        let [column, row] =
            [0, 1].map(|axis| ([x, z][axis] - info.origin[axis]) / info.extent[axis] * info.size[axis] as f64 - 0.5);
        let at = |right: usize, down: usize| {
            f64::from(plane[(row as usize + down) * info.size[0] + column as usize + right])
        };
        let [upper, lower] = [0, 1].map(|down| at(0, down) + column.fract() * (at(1, down) - at(0, down)));
        upper + row.fract() * (lower - upper)
    }
}

/// The triangles of a glTF file that waterbake wrote, in the world. tests/readers has Khronos' validator read them too.
pub fn triangles(bytes: &[u8]) -> Vec<[[f64; 3]; 3]> {
    let end = 20 + u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize;
    let json: Value = serde_json::from_slice(&bytes[20..end]).unwrap();
    let words = |accessor: &Value| {
        let view = &json["bufferViews"][accessor.as_u64().unwrap() as usize];
        let [start, length] = ["byteOffset", "byteLength"].map(|key| view[key].as_u64().unwrap() as usize);
        bytes[end + 8 + start..][..length].as_chunks::<4>().0
    };
    let primitive = &json["meshes"][0]["primitives"][0];
    let (positions, translation) = (words(&primitive["attributes"]["POSITION"]), &json["nodes"][0]["translation"]);
    let vertex = |index: [u8; 4]| {
        let first = 3 * u32::from_le_bytes(index) as usize;
        [0, 1, 2]
            .map(|axis| f64::from(f32::from_le_bytes(positions[first + axis])) + translation[axis].as_f64().unwrap())
    };
    words(&primitive["indices"]).as_chunks::<3>().0.iter().map(|triangle| triangle.map(vertex)).collect()
}

/// Square metres seen from above: negative if the triangle faces down.
pub fn upward_area([a, b, c]: &[[f64; 3]; 3]) -> f64 {
    0.5 * ((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]))
}

/// Unpacks the folders that release 0.2 wrote for each engine, each with an ocean, a pool and a valley.
///
/// To keep them small, they lack the lace and the valley's ripples.
pub fn unpack_released_engines(project: &Project) {
    let archive = repository("tests/released/0.2/engines.tar.gz");
    assert_eq!(outcome(Command::new("tar").arg("-xzf").arg(archive).current_dir(project.path(""))).code, 0);
}

/// What `waterbake query` answers for these x, z and seconds, without those three columns. An empty cell is NaN.
pub fn query(project: &Project, manifest: &str, points: &[[f64; 3]]) -> Vec<Vec<f64>> {
    let rows: String = points.iter().map(|[x, z, seconds]| format!("{x},{z},{seconds}\n")).collect();
    project.write("points.txt", format!("x,z,time\n{rows}"));
    let row = |line: &str| line.split(',').skip(3).map(|cell| cell.parse().unwrap_or(f64::NAN)).collect();
    project.ok(&format!("query {manifest} points.txt")).out.lines().skip(1).map(row).collect()
}

/// Writes a TIFF of floats with a sample every `step` metres between two corners. Returns the `[terrain]` table that reads it.
pub fn terrain(project: &Project, [low, high]: [[f64; 2]; 2], step: f64, height: impl Fn(f64, f64) -> f64) -> String {
    let extent = [0, 1].map(|axis| high[axis] - low[axis]);
    let [width, rows] = extent.map(|metres| (metres / step) as u32 + 1);
    let sample =
        |index: u32| height(low[0] + step * f64::from(index % width), low[1] + step * f64::from(index / width));
    let samples: Vec<f32> = (0..width * rows).map(|index| sample(index) as f32).collect();
    let mut encoder =
        tiff::encoder::TiffEncoder::new(std::fs::File::create(project.path("terrain.tif")).unwrap()).unwrap();
    encoder.write_image::<tiff::encoder::colortype::Gray32Float>(width, rows, &samples).unwrap();
    format!("[terrain]\nfile = 'terrain.tif'\norigin = {low:?}\nextent = {extent:?}\n")
}

/// The example island, with cells of 6 m and without its spring, so that it bakes at once.
pub fn write_island(project: &Project) {
    let [recipe, heights] =
        ["toml", "png"].map(|kind| std::fs::read(repository(&format!("examples/coast/island.{kind}"))).unwrap());
    let recipe = String::from_utf8(recipe).unwrap();
    project.write(
        "island.toml",
        recipe.split("[[springs]]").next().unwrap().replace("[ocean]\n", "[ocean]\nresolution = 6\n"),
    );
    project.write("island.png", heights);
}

/// The spring of that island.
pub const SPRING: &str = "[[springs]]\nposition = [46, -41]\ndischarge = 2\n";
