//! Decides how one map is stored, and where each frame lies in its file.

use std::ops::Range;

use super::{Compress, Encoding, Format, Green, Layout, Manifest, MapInfo, Origin, OutputSettings, Target};
use crate::error::{Result, require};
use crate::grid::Size;
use crate::maps::Tone;
use crate::picture::{Depth, MAX_SIDE};
use crate::texture::{Meaning, mip_count, mip_size};

/// Direct3D's limit, and so the DDS format's.
const MAX_DDS_LAYERS: usize = 2048;

/// What is to be stored.
#[derive(Clone, Debug)]
pub struct Subject {
    pub map: &'static str,
    pub tone: Tone,
    /// The depth to keep, for frames that came from files.
    pub depth: Option<Depth>,
}

/// One map's storage. The scale and offset in `info` may still wait for the frames.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub subject: Subject,
    pub info: MapInfo,
    pub format: Format,
    pub size: Size,
    pub frames: usize,
    pub small: bool,
}

impl Sheet {
    pub fn new(subject: Subject, manifest: &Manifest, output: &OutputSettings) -> Result<Self> {
        let (&Manifest { size, frames, .. }, meaning) = (manifest, subject.tone.meaning());
        let format = format_for(&subject, output);
        let for_gpu = matches!(format, Format::Ktx2 | Format::Dds);
        let layout = output.layout.unwrap_or(match (output.format, output.target) {
            (Some(Format::Raw), _) if frames > 1 => Layout::Frames,
            (_, Some(Target::Bevy | Target::Godot)) if for_gpu && frames > 1 => Layout::Array,
            _ => Layout::Atlas,
        });
        let gutter = output.gutter as usize;
        let [columns, rows] =
            if layout == Layout::Atlas { atlas_grid(frames, size.map(|side| side + 2 * gutter)) } else { [1, 1] };
        let file = |suffix: String| format!("{}_{}{suffix}.{format}", manifest.name, subject.map);
        let digits = (frames - 1).to_string().len().max(3);
        let (channels, is_normal) = (subject.tone.channels(), meaning == Meaning::Normal);
        let encoding = encoding_for(&subject, format, output);
        let upside_down = output.target == Some(Target::Unity) && format == Format::Dds;
        let mut info = MapInfo {
            files: match layout {
                Layout::Frames => (0..frames).map(|frame| file(format!("_{frame:0digits$}"))).collect(),
                _ => vec![file(String::new())],
            },
            layout,
            columns,
            rows,
            gutter,
            origin: output.origin.unwrap_or(if upside_down { Origin::Bottom } else { Origin::Top }),
            mips: 1,
            encoding,
            scale: vec![if is_normal { 2.0 } else { 1.0 }; channels],
            offset: vec![if is_normal { -1.0 } else { 0.0 }; channels],
            unit: meaning.unit().into(),
            color: meaning == Meaning::Color,
            srgb: meaning == Meaning::Color && !encoding.is_float(),
            green: is_normal.then(|| {
                output.green.unwrap_or(if output.target == Some(Target::Unreal) { Green::Down } else { Green::Up })
            }),
            bounds: None,
            depth: None,
            clipped: None,
        };
        if for_gpu && output.mips.unwrap_or(output.target.is_some()) {
            info.mips = mip_count(info.page(size));
        }
        let sheet = Self { subject, info, format, size, frames, small: output.small };
        sheet.check(output)?;
        Ok(sheet)
    }

    fn check(&self, output: &OutputSettings) -> Result<()> {
        let (Self { info, format, size, frames, .. }, [width, height]) = (self, self.info.page(self.size));
        require!(
            width.max(height) <= MAX_SIDE,
            "size",
            "the image would be {width}x{height} pixels, past the limit of {MAX_SIDE} a side; lower `size`, `frames` or `output.gutter`, or use layout `frames`"
        );
        if !matches!(format, Format::Ktx2 | Format::Dds) {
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
            "BC needs sides that are multiples of 4, but the image would be {width}x{height}; change `size` or `output.gutter`"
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
        self.subject.tone.meaning()
    }

    /// Whether no frame can be stored until all have been seen, since one range serves the whole animation.
    pub fn waits_for_range(&self) -> bool {
        let (raw, exact) = (self.subject.tone.raw, self.info.encoding.is_float());
        (raw.is_shape() && !exact) || (raw == Meaning::Light && !(exact && self.meaning() == raw))
    }

    /// The bytes that the map takes on a GPU, where RGB is padded to RGBA.
    pub fn gpu_bytes(&self) -> usize {
        let encoding = match self.info.encoding.pixel() {
            (3, depth) if !self.info.encoding.is_block() => Encoding::plain(4, depth),
            _ => self.info.encoding,
        };
        let images = if self.info.layout == Layout::Atlas { 1 } else { self.frames };
        (0..self.info.mips).map(|level| images * encoding.bytes(mip_size(self.info.page(self.size), level))).sum()
    }

    /// The bytes of all raw frames.
    pub fn raw_bytes(&self) -> usize {
        4 * self.size[0] * self.size[1] * self.subject.tone.raw_channels() * self.frames
    }

    /// The bytes that storing a frame takes beside it: its colours, if it is painted, and its quantised copy.
    pub fn storing_bytes(&self) -> usize {
        let tone = &self.subject.tone;
        let painted = if tone.meaning() == Meaning::Color && tone.raw != Meaning::Color { tone.channels() } else { 0 };
        self.size[0] * self.size[1] * (4 * painted + self.info.encoding.pixel_bytes())
    }

    /// The bytes of one image with its mips, before any compression.
    pub fn page_bytes(&self) -> usize {
        let pixels = |level: usize| mip_size(self.info.page(self.size), level).iter().product::<usize>();
        (0..self.info.mips).map(pixels).sum::<usize>() * self.info.encoding.pixel_bytes()
    }
}

fn format_for(subject: &Subject, output: &OutputSettings) -> Format {
    let is_shape = subject.tone.meaning().is_shape();
    match (output.format, output.target) {
        (Some(Format::Raw), _) if subject.tone.channels() > 1 || !(is_shape || subject.depth.is_some()) => Format::Png,
        (Some(format), _) => format,
        (None, Some(Target::Bevy)) => Format::Ktx2,
        (None, Some(Target::Three)) if output.compress == Compress::Bc => Format::Ktx2,
        (None, Some(_)) if output.compress == Compress::Bc || output.layout == Some(Layout::Array) => Format::Dds,
        // The engines cut 16-bit PNGs to 8 bits.
        (None, Some(_)) if is_shape || subject.depth > Some(Depth::U8) => Format::Exr,
        // Unreal takes a grey PNG for sRGB, and reads no sidecar that could say otherwise.
        (None, Some(Target::Unreal)) if matches!(subject.tone.meaning(), Meaning::Light | Meaning::Cover) => {
            Format::Exr
        }
        (None, None) if subject.depth.is_some_and(Depth::is_float) => Format::Exr,
        (None, _) => Format::Png,
    }
}

fn encoding_for(subject: &Subject, format: Format, output: &OutputSettings) -> Encoding {
    let (meaning, channels) = (subject.tone.meaning(), subject.tone.channels());
    let wanted = subject.depth.unwrap_or(if meaning.is_shape() { Depth::F16 } else { Depth::U8 });
    match format {
        Format::Raw => Encoding::R16,
        Format::Png => Encoding::plain(channels, wanted.min(Depth::U16)),
        // A half float has only 11 bits.
        Format::Exr => {
            Encoding::plain(channels, if wanted == Depth::U16 { Depth::F32 } else { wanted.max(Depth::F16) })
        }
        _ if output.compress == Compress::Bc && !meaning.is_shape() => match (meaning, channels) {
            (Meaning::Normal, _) => Encoding::Bc5,
            (_, 1) => Encoding::Bc4,
            _ => Encoding::Bc7,
        },
        _ => {
            // Bevy takes 8-bit data for sRGB unless it is told otherwise, and cannot filter 16-bit integers everywhere.
            let floats = output.target == Some(Target::Bevy) && meaning != Meaning::Color && !wanted.is_float();
            Encoding::plain(if channels == 1 { 1 } else { 4 }, if floats { Depth::F16 } else { wanted })
        }
    }
}

/// The squarest grid with no empty cell, or with as few as it takes to fit the limit.
fn atlas_grid(frames: usize, cell: Size) -> [usize; 2] {
    let rank = |[columns, rows]: &[usize; 2]| {
        let side = (columns * cell[0]).max(rows * cell[1]);
        (side.max(MAX_SIDE), columns * rows > frames, side, *rows, *columns)
    };
    (1..=frames).map(|columns| [columns, frames.div_ceil(columns)]).min_by_key(rank).unwrap_or([1, 1])
}

/// Along one axis of one mip level: the pixels of a frame's cell, and those of the frame within it.
pub struct Extent {
    pub cell: Range<usize>,
    pub frame: Range<usize>,
}

/// Where a frame lies in a mip level. Each pixel belongs to the cell that holds its centre, so no two frames mix.
pub fn extents(info: &MapInfo, size: Size, frame: usize, level: usize) -> [Extent; 2] {
    let page = info.page(size);
    let place = [frame % info.columns, frame / info.columns % info.rows];
    [0, 1].map(|axis| {
        let side = mip_size(page, level)[axis];
        let scaled = |pixel: usize| (2 * pixel * side + page[axis] - 1) / (2 * page[axis]);
        let start = place[axis] * (size[axis] + 2 * info.gutter);
        let first = scaled(start + info.gutter).min(side - 1);
        Extent {
            cell: scaled(start)..scaled(start + size[axis] + 2 * info.gutter),
            frame: first..scaled(start + info.gutter + size[axis]).max(first + 1),
        }
    })
}
