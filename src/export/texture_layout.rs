//! Decides how one map is stored, and where each frame lies in its file.

use super::{Compress, Encoding, Format, Green, Layout, MapInfo, Origin, OutputSettings};
use crate::error::{Result, require};
use crate::image::reader::{Depth, MAX_SIDE};
use crate::image::texture::{Meaning, Sequence, mip_count, mip_size};
use crate::maps::{MapSpec, Place};
use crate::math::grid::Size;

/// Direct3D's limit, and so the DDS format's.
const MAX_DDS_LAYERS: usize = 2048;

/// What an engine needs of its textures. The `[output]` keys that a recipe sets outrank these rules.
pub trait StorageRules {
    /// The container for a map, if the recipe names none.
    fn format(&self, map: &MapSpec, output: &OutputSettings) -> Format {
        image_format(map, output, Format::Dds)
    }

    /// Whether KTX2 and DDS files should be texture arrays.
    fn prefers_arrays(&self) -> bool {
        false
    }

    /// Whether data in KTX2 and DDS files must be floats.
    fn needs_float_data(&self) -> bool {
        false
    }

    /// Whether an EXR must have R, G and B, even for one channel of data.
    fn needs_rgb_exr(&self) -> bool {
        false
    }

    /// Whether a shape in an EXR must be scaled to lie from 0 to 1.
    fn needs_unsigned_exr(&self) -> bool {
        false
    }

    fn green(&self) -> Green {
        Green::Up
    }

    fn origin(&self, _: Format, _: Encoding) -> Origin {
        Origin::Top
    }
}

/// PNG, or EXR for what needs more than 8 bits, or `for_gpu` if the `[output]` keys ask for blocks or an array.
pub fn image_format(map: &MapSpec, output: &OutputSettings, for_gpu: Format) -> Format {
    if output.compress == Compress::Bc || output.layout == Some(Layout::Array) {
        for_gpu
    } else if map.tone.meaning().is_geometry() || map.source_bit_depth > Some(Depth::U8) {
        // The engines cut 16-bit PNGs to 8 bits.
        Format::Exr
    } else {
        Format::Png
    }
}

/// One map's storage. The scale and offset in `info` are final only once every image has been seen.
#[derive(Clone, Debug)]
pub struct TextureLayout {
    pub map: MapSpec,
    pub info: MapInfo,
    pub format: Format,
    /// Whether to take time over making the file small.
    pub small: bool,
    /// The name of its preview's file, if it has one.
    pub preview: Option<String>,
    /// The size of the copy that an engine's scripts read, if they need one.
    pub query_size: Option<Size>,
    /// Whether its values are stored as they are, and not scaled to lie from 0 to 1.
    pub is_exact: bool,
    /// Whether its frames are shown as sprites, so that no importer may cut it into an array.
    pub is_sprite: bool,
}

impl TextureLayout {
    /// `name` is what the files' names start with.
    pub fn new(map: MapSpec, name: &str, output: &OutputSettings, engine: Option<&dyn StorageRules>) -> Result<Self> {
        let (MapSpec { size, count: frames, sequence, .. }, meaning) = (map.clone(), map.tone.meaning());
        let format = format_for(&map, output, engine);
        let for_gpu = format.is_for_gpu();
        let layout = output.layout.unwrap_or(match output.format {
            Some(Format::Raw) if frames > 1 => Layout::Frames,
            _ if for_gpu
                && (frames > 1 || sequence == Sequence::Bands)
                && engine.is_some_and(StorageRules::prefers_arrays) =>
            {
                Layout::Array
            }
            _ => Layout::Atlas,
        });
        let gutter = if map.is_sheet { 0 } else { output.gutter as usize };
        let [columns, rows] = match output.columns.map(|columns| columns as usize) {
            _ if layout != Layout::Atlas || frames == 1 => [1, 1],
            Some(columns) => [columns, frames.div_ceil(columns)],
            None => atlas_grid(frames, size.map(|side| side + 2 * gutter)),
        };
        let name = map.body.as_ref().map_or(name.into(), |(_, stem)| format!("{name}_{stem}"));
        let file = |suffix: String| format!("{name}_{}{suffix}.{format}", map.name);
        let digits = (frames - 1).to_string().len().max(3);
        let (channels, is_normal) = (map.tone.channels(), meaning == Meaning::Normal);
        let encoding = encoding_for(&map, format, output, engine);

        let mut info = MapInfo {
            files: match layout {
                Layout::Frames => (0..frames).map(|frame| file(format!("_{frame:0digits$}"))).collect(),
                _ => vec![file(String::new())],
            },
            size,
            sequence,
            meaning,
            layout,
            columns,
            rows,
            gutter,
            origin: output.origin.unwrap_or(engine.map_or(Origin::Top, |engine| engine.origin(format, encoding))),
            mips: 1,
            encoding,
            scale: vec![if is_normal { 2.0 } else { 1.0 }; channels],
            offset: vec![if is_normal { -1.0 } else { 0.0 }; channels],
            unit: meaning.unit().into(),
            color: meaning == Meaning::Color,
            srgb: meaning == Meaning::Color && !encoding.is_float(),
            green: is_normal.then(|| output.green.unwrap_or(engine.map_or(Green::Up, StorageRules::green))),
            bounds: None,
            depth: None,
            clipped: None,
            slope_variance: Vec::new(),
        };
        if for_gpu && output.mips.unwrap_or(output.target.is_some() && !is_coast(&map)) {
            info.mips = mip_count(info.stored_size());
        }
        let preview =
            (output.preview && !map.is_sheet && !is_coast(&map)).then(|| format!("{name}_{}_preview.png", map.name));
        let texture = Self { preview, ..Self::with_info(map, info, format, output, engine) };
        texture.check(output)?;
        Ok(texture)
    }

    /// A map that was written before. `None` if its files are of no known format.
    pub fn stored(
        map: MapSpec,
        info: MapInfo,
        output: &OutputSettings,
        engine: Option<&dyn StorageRules>,
    ) -> Option<Self> {
        let format = Format::from_word(info.files.first()?.rsplit('.').next()?)?;
        Some(Self::with_info(map, info, format, output, engine))
    }

    fn with_info(
        map: MapSpec,
        info: MapInfo,
        format: Format,
        output: &OutputSettings,
        engine: Option<&dyn StorageRules>,
    ) -> Self {
        let meaning = info.meaning;
        let is_queried = if map.body.is_some() { meaning != Meaning::Normal } else { meaning.is_geometry() };
        let query_size = (is_queried && output.target.is_some_and(super::Target::has_runtime))
            .then(|| query_size(meaning, map.size, map.count));
        let is_unsigned = format == Format::Exr
            && meaning.is_geometry()
            && !is_coast(&map)
            && engine.is_some_and(StorageRules::needs_unsigned_exr);
        let is_exact = info.encoding.is_float() && !is_unsigned;
        let is_sprite = output.sprite_frames
            && output.target == Some(super::Target::Godot)
            && format == Format::Png
            && map.sequence == Sequence::Frames;
        Self { map, info, format, small: output.small, preview: None, query_size, is_exact, is_sprite }
    }

    fn check(&self, output: &OutputSettings) -> Result<()> {
        let (Self { info, format, map: MapSpec { size, count: frames, .. }, .. }, [width, height]) =
            (self, self.info.stored_size());
        require!(
            width.max(height) <= MAX_SIDE,
            "size",
            "the image would be {width}x{height} pixels, past the limit of {MAX_SIDE} a side; {}",
            if info.columns * info.rows > 1 {
                "use smaller or fewer frames, or layout `frames`"
            } else {
                "lower `size` or `output.gutter`"
            }
        );
        if !format.is_for_gpu() {
            require!(
                info.layout != Layout::Array,
                "output.layout",
                "{format} holds no arrays; use format ktx2 or dds, or layout atlas"
            );
            require!(
                output.compress == Compress::None,
                "output.compress",
                "{format} holds no BC blocks; use format ktx2 or dds"
            );
            require!(
                output.mips != Some(true) || output.target.is_some(),
                "output.mips",
                "{format} holds no mips; use format ktx2 or dds, or a target"
            );
        }
        require!(
            !info.encoding.is_block() || (width % 4 == 0 && height % 4 == 0),
            "output.compress",
            "BC needs sides that are multiples of 4, but the image would be {width}x{height}; give the frames such sides and an even gutter, or leave out `compress`"
        );
        require!(
            *format != Format::Dds || info.layout != Layout::Array || *frames <= MAX_DDS_LAYERS,
            "frames",
            "a DDS array holds at most {MAX_DDS_LAYERS} layers; use fewer frames, or format ktx2"
        );
        if *format == Format::Raw {
            require!(
                size[0] == size[1] && size[0].is_power_of_two(),
                "size",
                "raw terrain needs square frames of 2ⁿ a side, and adds a last row and column: 512 gives 513"
            );
            require!(
                info.columns * info.rows == 1,
                "output.layout",
                "raw terrain holds one frame; use layout `frames`"
            );
            require!(info.gutter == 0, "output.gutter", "raw terrain has no gutter; leave it at 0");
        }
        Ok(())
    }

    pub fn meaning(&self) -> Meaning {
        self.map.tone.meaning()
    }

    /// The top left pixel of each frame in its file.
    pub fn frame_corners(&self) -> impl Iterator<Item = Size> {
        (0..self.map.count).map(|frame| self.info.extents(frame, 0).map(|extent| extent.frame.start))
    }

    /// Whether no frame can be stored until all have been seen, since one range serves the whole animation.
    pub fn waits_for_range(&self) -> bool {
        let (raw, exact) = (self.map.tone.raw, self.is_exact);
        (raw.is_geometry() && !exact) || (raw == Meaning::Light && !(exact && self.meaning() == raw))
    }

    /// The bytes that the map takes on a GPU, where RGB is padded to RGBA.
    pub fn gpu_bytes(&self) -> usize {
        let encoding = match self.info.encoding.pixel() {
            (3, depth) if !self.info.encoding.is_block() => Encoding::plain(4, depth),
            _ => self.info.encoding,
        };
        let images = if self.info.layout == Layout::Atlas { 1 } else { self.map.count };
        (0..self.info.mips).map(|level| images * encoding.bytes(mip_size(self.info.stored_size(), level))).sum()
    }

    /// The bytes of all raw frames.
    pub fn raw_bytes(&self) -> usize {
        4 * self.map.size[0] * self.map.size[1] * self.map.tone.raw_channels() * self.map.count
    }

    /// The bytes of all frames as floats, after grading.
    pub fn graded_bytes(&self) -> usize {
        self.raw_bytes() / self.map.tone.raw_channels() * self.map.tone.channels()
    }

    /// The bytes that storing a frame takes beside it: its colours, if it is painted, and its quantised copy.
    pub fn conversion_bytes(&self) -> usize {
        let tone = &self.map.tone;
        let painted = if tone.meaning() == Meaning::Color && tone.raw != Meaning::Color { tone.channels() } else { 0 };
        self.map.size[0] * self.map.size[1] * (4 * painted + self.info.encoding.pixel_bytes())
    }

    /// The bytes of one image with its mips, before any compression.
    pub fn image_bytes(&self) -> usize {
        let pixels = |level: usize| mip_size(self.info.stored_size(), level).iter().product::<usize>();
        (0..self.info.mips).map(pixels).sum::<usize>() * self.info.encoding.pixel_bytes()
    }
}

fn is_coast(map: &MapSpec) -> bool {
    matches!(map.body, Some((Place::Coast, _)))
}

fn format_for(map: &MapSpec, output: &OutputSettings, engine: Option<&dyn StorageRules>) -> Format {
    let is_terrain = map.tone.channels() == 1 && (map.tone.meaning().is_geometry() || map.source_bit_depth.is_some());
    let is_plain = output.compress == Compress::None && output.layout != Some(Layout::Array);
    match (output.format, engine) {
        (Some(Format::Raw), _) if !is_terrain => Format::Png,
        (Some(format), _) => format,
        // An engine's scripts have their own copy, so these files need only be small and precise.
        (None, _) if is_coast(map) && is_plain && output.target.is_none_or(super::Target::has_runtime) => Format::Png,
        (None, Some(engine)) => engine.format(map, output),
        (None, None) if map.source_bit_depth.is_some_and(Depth::is_float) && map.body.is_none() => Format::Exr,
        (None, None) => Format::Png,
    }
}

fn encoding_for(map: &MapSpec, format: Format, output: &OutputSettings, engine: Option<&dyn StorageRules>) -> Encoding {
    let (meaning, channels) = (map.tone.meaning(), map.tone.channels());
    let wanted = map.source_bit_depth.unwrap_or(if meaning.is_geometry() { Depth::F16 } else { Depth::U8 });
    match format {
        Format::Raw => Encoding::R16,
        // PNG's own two channels are grey and alpha, which loaders treat as such.
        Format::Png => Encoding::plain(if channels == 2 { 3 } else { channels }, wanted.min(Depth::U16)),
        // A half float has only 11 bits.
        Format::Exr => {
            // Engines' loaders take an EXR as grey or RGB.
            let is_widened = engine.is_some_and(|engine| channels == 2 || engine.needs_rgb_exr());
            let channels = if is_widened { channels.max(3) } else { channels };
            Encoding::plain(channels, if wanted == Depth::U16 { Depth::F32 } else { wanted.max(Depth::F16) })
        }
        _ if output.compress == Compress::Bc && !meaning.is_geometry() => match (meaning, channels) {
            (Meaning::Normal, _) => Encoding::Bc5,
            (_, 1) => Encoding::Bc4,
            _ => Encoding::Bc7,
        },
        _ => {
            let floats =
                engine.is_some_and(StorageRules::needs_float_data) && meaning != Meaning::Color && !wanted.is_float();
            Encoding::plain(if channels == 3 { 4 } else { channels }, if floats { Depth::F16 } else { wanted })
        }
    }
}

/// The size of the copy that scripts read. A flipbook is copied at the first mip level that is small enough for a text file,
/// and any other map whole.
pub fn query_size(meaning: Meaning, size: Size, frames: usize) -> Size {
    const MAX_SAMPLES: usize = 1 << 20;
    // Godot's images hold all frames in one column, of at most this many rows.
    const MAX_ROWS: usize = 1 << 16;
    let is_whole = !matches!(meaning, Meaning::Height | Meaning::Displacement);
    let fits = |size: &Size| size[0] * size[1] * frames <= MAX_SAMPLES && size[1] * frames <= MAX_ROWS;
    (0..mip_count(size)).map(|level| mip_size(size, level)).find(|size| is_whole || fits(size)).unwrap_or([1, 1])
}

/// The squarest grid with no empty cell, or with as few as it takes to fit the limit.
fn atlas_grid(frames: usize, cell: Size) -> [usize; 2] {
    let rank = |[columns, rows]: &[usize; 2]| {
        let side = (columns * cell[0]).max(rows * cell[1]);
        (side.max(MAX_SIDE), columns * rows > frames, side, *rows, *columns)
    };
    (1..=frames).map(|columns| [columns, frames.div_ceil(columns)]).min_by_key(rank).unwrap_or([1, 1])
}
