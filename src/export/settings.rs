//! The `[output]` table.

use crate::error::{Error, Result, require};
use crate::params::{choice, params};

choice! {
    /// A kind of file.
    Format { Png = "png", Exr = "exr", Ktx2 = "ktx2", Dds = "dds", Raw = "raw" }
}

impl Format {
    /// Whether it is an ordinary image, which an engine converts as it imports it.
    pub fn is_image(self) -> bool {
        matches!(self, Self::Png | Self::Exr)
    }

    /// Whether it holds mips, arrays and blocks as a GPU takes them.
    pub fn is_for_gpu(self) -> bool {
        matches!(self, Self::Ktx2 | Self::Dds)
    }
}

impl Target {
    /// Whether it gets scripts that draw the water and answer queries, from a copy of the surface's shape.
    pub fn has_runtime(self) -> bool {
        !matches!(self, Self::Unreal | Self::Tiled)
    }
}

choice! {
    /// How frames are laid out in files.
    Layout {
        /// One image, row-major from the top left.
        Atlas = "atlas",
        /// One file a frame.
        Frames = "frames",
        /// One texture array with a layer a frame.
        Array = "array",
    }
}

choice! {
    /// Which way a normal map's green points.
    Green {
        /// Up the image, as in OpenGL.
        Up = "up",
        /// Down the image, as in DirectX.
        Down = "down",
    }
}

choice! {
    /// Which edge of a frame its first row is.
    Origin {
        /// As in every image editor.
        Top = "top",
        /// Upside down, for engines that pass a file's rows straight to OpenGL.
        Bottom = "bottom",
    }
}

choice! {
    /// How one frame gives way to the next.
    Playback {
        /// Cross-faded.
        Smooth = "smooth",
        /// Each frame is held.
        Stepped = "stepped",
    }
}

choice! {
    /// GPU compression.
    Compress { None = "none", Bc = "bc" }
}

choice! {
    /// An engine.
    Target { Godot = "godot", Unity = "unity", Unreal = "unreal", Bevy = "bevy", Three = "three", Tiled = "tiled" }
}

params! {
    /// The files. A key left unset follows `target`, if there is one.
    OutputSettings {
        /// The engine to write for. It picks formats, green and row order, and adds import settings and a shader.
        target: Option<Target> = None;
        /// Unset: `png`. `raw` is 16-bit terrain height, 2ⁿ+1 a side; other maps beside it are PNG.
        format: Option<Format> = None;
        /// Unset: `atlas`. `array` needs `ktx2` or `dds`.
        layout: Option<Layout> = None;
        /// The cells across an atlas; 1 gives a vertical strip. Unset: the squarest grid, or a row for each tile of a tile set.
        columns: Option<u32> = None, [1, 4096], slider [1, 16];
        /// Pads each frame with this many wrapped pixels, so that filtering does not mix frames. A gutter of g protects mips down to level log₂ g.
        gutter: u32 = 0, [0, 1024], slider [0, 16];
        /// Which way the normals' green points. Unset: `up`.
        green: Option<Green> = None;
        /// Which edge of a frame its first row is. Unset: `top`.
        origin: Option<Origin> = None;
        /// Stores a full mip chain in `ktx2` or `dds`. With other formats, has the target's importer make one.
        mips: Option<bool> = None;
        /// `bc` is BC5 for normals, BC4 for grey and BC7 for colour, in `ktx2` or `dds`. Height and displacement stay precise.
        compress: Compress = Compress::None;
        /// Makes PNG and EXR files smaller, and many times slower to write.
        small: bool = false;
        /// How previews, shaders and the viewer play the frames. `stepped` suits pixel art.
        playback: Playback = Playback::Smooth;
        /// Also writes a looping animated PNG of each map, tiled 2×2, or of an island for a tile set.
        preview: bool = false;
        /// Also describes each PNG atlas in Aseprite's JSON, which Phaser and others load.
        aseprite: bool = false;
        /// For Godot, also writes each flipbook as `SpriteFrames`. Its atlas is then a plain texture, and not an array.
        sprite_frames: bool = false;
    }
}

/// Refuses a name that is not one plain file name on every system.
pub fn check_name(name: &str) -> Result<()> {
    require!(
        is_plain(name) && name.len() <= 180,
        "name",
        "{name:?} cannot be a file name; give up to 180 bytes, with no dot first and none of / \\ : * ? \" < > |"
    );
    match reserved_name_warning(name) {
        Some(problem) if cfg!(windows) => Err(Error::setting("name", problem)),
        _ => Ok(()),
    }
}

/// A warning if Windows takes this name for a device, whatever its extension.
pub fn reserved_name_warning(name: &str) -> Option<String> {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_uppercase();
    let is_port = |port: &str| {
        stem.strip_prefix(port).is_some_and(|digit| digit.chars().count() == 1 && "123456789¹²³".contains(digit))
    };
    let is_reserved =
        ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str()) || is_port("COM") || is_port("LPT");
    is_reserved.then(|| {
        format!(
            "Windows reserves the name {name:?}, so these files cannot be written or checked out there; choose another"
        )
    })
}

pub fn is_plain(name: &str) -> bool {
    !name.trim().is_empty()
        && !name.starts_with('.')
        && !name.contains(|letter: char| letter.is_control() || "/\\:*?\"<>|".contains(letter))
}
