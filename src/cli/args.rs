//! The flags. None of a recipe's has a default here, or an absent flag would override the file.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::export::{Compress, Format, Green, Layout, Target};
use crate::image::reader::ReadOptions;
use crate::maps::Style;
use crate::maps::tileset::TilesetKind;

/// Bakes tileable, looping water for games: caustics, normal maps, heightmaps, displacement and foam.
#[derive(Parser)]
#[command(
    name = "waterbake",
    version,
    max_term_width = 110,
    after_help = "Examples:
  waterbake caustics --preview             16 looping frames in one atlas, and an animation
  waterbake heightmap --frames 64          a moving sea: height and normals
  waterbake normals --pair --target godot  two normal maps, with import settings and a shader
  waterbake presets lake > lake.toml       a commented recipe, for: waterbake bake lake.toml
  waterbake bake --preset ocean --endless  an ocean in 2 MiB that repeats once an hour
  waterbake tiles --target godot           animated shoreline tiles for a 2D game
  waterbake view                           see it move"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Bake a heightmap and its normals (preset `sea`)
    #[command(after_help = "Examples:
  waterbake heightmap --frames 64 --size 512 --preview
  waterbake heightmap --preset ocean --format exr
  waterbake heightmap --set surface.slope=off --set surface.choppiness=0")]
    Heightmap(Shared),
    /// Bake looping caustics (preset `voronoi`)
    #[command(after_help = "Examples:
  waterbake caustics --pattern hex --cells 8 --preview
  waterbake caustics --style lines --set caustics.glow=0
  waterbake caustics --set caustics.focus=1.5 --set caustics.dispersion=6
  waterbake caustics --preset pixel --target godot")]
    Caustics {
        /// The surface that the light goes through
        #[arg(long, ignore_case = true, conflicts_with = "from")]
        pattern: Option<Pattern>,
        /// Refract light, or draw the cells' edges
        #[arg(long, value_parser = words(Style::WORDS), ignore_case = true)]
        style: Option<String>,
        /// Cells, or waves, across the tile
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1024), conflicts_with = "from")]
        cells: Option<u32>,
        /// Use your own heightmap, or its frames, as the surface
        #[arg(long, value_name = "IMAGE", num_args = 1..)]
        from: Vec<PathBuf>,
        #[command(flatten)]
        shared: Shared,
    },
    /// Bake a normal map (preset `perlin`)
    #[command(after_help = "Examples:
  waterbake normals --pair
  waterbake normals --preset lake --green down
  waterbake normals --from height.png --set layers.image.smooth=1")]
    Normals {
        /// Use your own heightmap, or its frames, as the surface
        #[arg(long, value_name = "IMAGE", num_args = 1..)]
        from: Vec<PathBuf>,
        /// Add an unrelated second map, `normal2`, to scroll against the first
        #[arg(long, conflicts_with = "from")]
        pair: bool,
        #[command(flatten)]
        shared: Shared,
    },
    /// Bake a splash that spreads and fades (preset `ripple`)
    #[command(after_help = "Examples:
  waterbake ripple --preview
  waterbake ripple --preset rain")]
    Ripple(Shared),
    /// Bake animated shoreline tiles for a 2D game (preset `tiles-pixel`)
    #[command(after_help = "Examples:
  waterbake tiles --size 16 --target godot -o my-game/water
  waterbake tiles --preset toon --kind blob --target tiled
  waterbake tiles --palette my.hex --land transparent --preview")]
    Tiles {
        /// 16 tiles by their corners, or 47 by their neighbours
        #[arg(long, value_parser = words(TilesetKind::WORDS), ignore_case = true)]
        kind: Option<String>,
        /// The land: a colour, `transparent`, or an image of one tile
        #[arg(long, value_name = "COLOUR|IMAGE")]
        land: Option<String>,
        /// Keep to the colours of a .hex or .gpl file, or of an image
        #[arg(long, value_name = "FILE")]
        palette: Option<String>,
        #[command(flatten)]
        shared: Shared,
    },
    /// Bake recipes, or the lakes and rivers of a scene: TOML files of settings
    #[command(after_help = "Examples:
  waterbake bake
  waterbake bake water/ -o assets/water --target bevy
  waterbake bake lake.toml --seed 3 --dry-run")]
    Bake {
        /// Recipe or scene files, folders of them, or the JSON manifest of an earlier bake [default: waterbake.toml]
        #[arg(value_name = "RECIPE|FOLDER")]
        recipes: Vec<PathBuf>,
        #[command(flatten)]
        shared: Shared,
    },
    /// Write Godot's scripts alone, to bake from inside its editor
    #[command(after_help = "Example:
  waterbake init --target godot -o my-game/water")]
    Init {
        /// The engine
        #[arg(long, value_parser = ["godot"], ignore_case = true, default_value = "godot")]
        target: String,
        /// A folder in the game's project
        #[arg(short, long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Pack existing frames into an atlas or array
    #[command(after_help = "Example:
  waterbake atlas frames/*.png --name splash --format ktx2 --layout array --mips")]
    Atlas(Atlas),
    /// Report seams, loop pops, clipping, banding, and missing or altered files
    #[command(after_help = "Examples:
  waterbake check baked/sea.json
  waterbake check their_caustics.png --grid 8x4 --json")]
    Check {
        /// Manifests or images
        #[arg(value_name = "MANIFEST|IMAGE", required = true)]
        files: Vec<PathBuf>,
        /// Take an image as a flipbook of this many columns and rows
        #[arg(long, value_name = "CxR", value_parser = pair)]
        grid: Option<[usize; 2]>,
        /// Print the findings as JSON
        #[arg(long)]
        json: bool,
        /// Refuse a file estimated to need more, such as 512MiB or 8GiB
        #[arg(long, value_name = "SIZE", value_parser = bytes, default_value = "4GiB")]
        memory_limit: u64,
        #[command(flatten)]
        reading: Reading,
    },
    /// Ask a bake for its height, depth, normal, velocity and foam at each row of a CSV file
    #[command(after_help = "Examples:
  waterbake query baked/ocean.json points.csv > answers.csv
  printf 'x,z,time\\n3,4,10\\n' | waterbake query baked/ocean.json -")]
    Query {
        /// The bake's NAME.json
        manifest: PathBuf,
        /// A header, and rows of x and z in metres and, if you like, time in seconds; `-` is standard input
        #[arg(value_name = "POINTS.csv")]
        points: PathBuf,
    },
    /// Show assets in motion: as a tile, a 2D pool, a lake or a sea
    #[command(after_help = "Examples:
  waterbake view
  waterbake view baked/voronoi.json
  waterbake view lake.toml --scene lake --watch
  waterbake view --preset storm --scene sea --screenshot storm.png")]
    View(View),
    /// List the presets, or print one as a commented recipe
    Presets {
        /// The preset to print
        name: Option<String>,
    },
    /// Print the recipe's JSON Schema, for completion in editors
    Schema {
        /// Describe scene files instead
        #[arg(long)]
        scene: bool,
        /// Print tables of the keys instead of JSON
        #[arg(long)]
        markdown: bool,
    },
    /// Print shell completions
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Pattern {
    Voronoi,
    Hex,
    Waves,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Content {
    /// Linear numbers
    Data,
    /// sRGB colour
    Color,
    /// Normals with green up
    Normal,
}

#[derive(Args)]
pub struct Atlas {
    /// The frames: images, animations, folders or patterns. They are sorted so that 2 comes before 10
    #[arg(value_name = "IMAGE", required = true)]
    pub images: Vec<PathBuf>,
    /// Keep the order given
    #[arg(long)]
    pub keep_order: bool,
    /// What the frames hold, which decides how mips are filtered and blocks compressed
    #[arg(long, ignore_case = true, default_value = "data")]
    pub content: Content,
    /// The frames do not tile: gutters and samplers repeat their edge
    #[arg(long)]
    pub no_tile: bool,
    /// The last frame does not lead into the first
    #[arg(long)]
    pub no_loop: bool,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub output: Output,
}

/// How to read image files.
#[derive(Args)]
pub struct Reading {
    /// Take only this channel (red, green, blue or alpha), or this layer or channel of an EXR
    #[arg(long, value_name = "NAME")]
    channel: Option<String>,
    /// The size of headerless .raw or .r16 terrain that is not square
    #[arg(long, value_name = "WxH", value_parser = pair)]
    raw_size: Option<[usize; 2]>,
}

impl Reading {
    pub fn options(&self) -> ReadOptions {
        ReadOptions { channel: self.channel.clone(), raw_size: self.raw_size, keeps_padding: false }
    }
}

/// The flags of every command that bakes a surface.
#[derive(Args)]
#[command(next_help_heading = "Water")]
pub struct Shared {
    /// Start from this preset; `waterbake presets` lists them
    #[arg(long, value_name = "NAME")]
    pub preset: Option<String>,
    /// A frame's size in pixels
    #[arg(long, value_name = "N|WxH", allow_hyphen_values = true)]
    pub size: Option<String>,
    /// The number of frames
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub frames: Option<String>,
    /// Random seed
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// Bake wave bands that repeat once an hour, in place of a flipbook
    #[arg(long)]
    pub endless: bool,
    /// Any of height, normal, normal2 (a second normal map), caustics, displacement, foam, lace
    #[arg(long, value_name = "A,B")]
    pub maps: Option<String>,
    #[command(flatten)]
    pub output: Output,
}

/// The flags of every command that writes a set of files.
#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// The length of the loop in seconds
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    pub duration: Option<String>,
    /// Set any recipe key, such as surface.slope=0.2; repeatable
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// Pick formats for this engine, and add import settings and a shader
    #[arg(long, value_parser = words(Target::WORDS), ignore_case = true)]
    pub target: Option<String>,
    /// The kind of file
    #[arg(long, value_parser = words(Format::WORDS), ignore_case = true)]
    pub format: Option<String>,
    /// All frames in one image, one file each, or one texture array
    #[arg(long, value_parser = words(Layout::WORDS), ignore_case = true)]
    pub layout: Option<String>,
    /// The cells across an atlas; 1 gives a vertical strip
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub columns: Option<String>,
    /// Pad each frame with this many wrapped pixels, so that filtering does not mix frames
    #[arg(long, value_name = "PX", allow_hyphen_values = true)]
    pub gutter: Option<String>,
    /// The normal map's convention: green up is OpenGL's, and down is DirectX's
    #[arg(long, value_parser = words(Green::WORDS), ignore_case = true)]
    pub green: Option<String>,
    /// Store a full mip chain (ktx2, dds)
    #[arg(long)]
    pub mips: bool,
    /// Compress for the GPU (ktx2, dds)
    #[arg(long, value_parser = words(Compress::WORDS), ignore_case = true)]
    pub compress: Option<String>,
    /// Also write a looping animated PNG of each map, tiled 2x2
    #[arg(long)]
    pub preview: bool,
    /// Also describe each atlas in Aseprite's JSON, which Phaser and others load
    #[arg(long)]
    pub aseprite: bool,
    /// For Godot, also write each flipbook as SpriteFrames
    #[arg(long)]
    pub sprite_frames: bool,
    /// The folder to write to
    #[arg(short, long, value_name = "DIR", default_value = "baked")]
    pub out: PathBuf,
    /// The prefix of the file names
    #[arg(long)]
    pub name: Option<String>,
    #[command(flatten)]
    pub run: Run,
}

#[derive(Args)]
#[command(next_help_heading = "Running")]
pub struct Run {
    /// Threads to use; the output is the same on any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=1024))]
    pub threads: Option<u16>,
    /// Refuse a bake estimated to need more, such as 512MiB or 8GiB; a bare number is MiB
    #[arg(long, value_name = "SIZE", value_parser = bytes, default_value = "4GiB")]
    pub memory_limit: u64,
    /// Bake even if the output is up to date
    #[arg(long)]
    pub force: bool,
    /// List the files and the memory they need, and write nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Print the manifest on stdout
    #[arg(long)]
    pub json: bool,
    /// For other programs: print lines such as `progress: 0.42` on stderr, and stop at the line `cancel` on stdin
    #[arg(long)]
    pub progress: bool,
    /// Print only warnings and errors
    #[arg(short, long)]
    pub quiet: bool,
}

#[derive(Args)]
pub struct View {
    /// Manifests to load, recipes to bake in memory, or a scene
    #[arg(value_name = "MANIFEST|RECIPE")]
    pub files: Vec<PathBuf>,
    /// Bake a preset in memory; repeatable
    #[arg(long, value_name = "NAME")]
    pub preset: Vec<String>,
    /// Bake the recipes and presets as endless water
    #[arg(long)]
    pub endless: bool,
    /// tile, pool, lake, sea, or a scene file [default: tile for what is given, else sea]
    #[arg(long, value_name = "SCENE|FILE.toml")]
    pub scene: Option<String>,
    /// Set a scene key, such as water.level=-2 or camera.position=0,3,8; repeatable
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// Start at this many seconds
    #[arg(long, value_name = "S", default_value = "0", value_parser = seconds, allow_hyphen_values = true)]
    pub time: f64,
    /// The size of the window or picture, in pixels
    #[arg(long, value_name = "WxH", value_parser = pair, default_value = "1280x720")]
    pub size: [usize; 2],
    /// Show the final picture, or one of its buffers
    #[arg(long, value_parser = words(&["final", "mask", "reflection", "normals"]), ignore_case = true)]
    pub show: Option<String>,
    /// Write one picture and exit; needs no display
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// Write an animation as long as the asset's loop, and exit; needs no display
    #[arg(long, value_name = "FILE.png|gif")]
    pub record: Option<PathBuf>,
    /// Print the GPU's time a frame and, for a recipe, a slider's delay, then exit; needs no display
    #[arg(long)]
    pub benchmark: bool,
    /// Reload files when they change
    #[arg(long, conflicts_with_all = ["screenshot", "record", "benchmark"])]
    pub watch: bool,
    /// The folder that the Bake button writes to
    #[arg(short, long, value_name = "DIR", default_value = "baked")]
    pub out: PathBuf,
}

fn words(words: &'static [&'static str]) -> PossibleValuesParser {
    PossibleValuesParser::new(words)
}

fn pair(text: &str) -> Result<[usize; 2], &'static str> {
    let (first, second) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=crate::image::reader::MAX_SIDE).contains(side));
    side(first).zip(side(second)).map(Into::into).ok_or("give two whole numbers from 1 to 16384, such as 8x4")
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds: &f64| seconds.abs() <= 1e9).ok_or("give a number of seconds, up to 1e9")
}

fn bytes(text: &str) -> Result<u64, &'static str> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let power = match text[digits.len()..].to_lowercase().trim_end_matches('b').trim_end_matches('i') {
        "" if digits.len() < text.len() => Some(0),
        "k" => Some(1),
        "" | "m" => Some(2),
        "g" => Some(3),
        "t" => Some(4),
        _ => None,
    };
    let number = digits.trim().parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0);
    number
        .zip(power)
        .map(|(number, power)| (number * 1024f64.powi(power)) as u64)
        .ok_or("give a size such as 512MiB or 8GiB")
}
