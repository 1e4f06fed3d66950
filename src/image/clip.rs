//! The frames of several image files, still or animated, as one animation with evenly spaced frames.

use std::path::PathBuf;
use std::sync::Mutex;

use super::reader::{self, Header, MAX_FRAMES, ReadOptions};
use super::texture::Frame;
use crate::control::{for_each_bounded, lock};
use crate::error::{Error, Result, require};

#[derive(Clone)]
pub struct Clip {
    /// Each file, and the number of the first of its frames among those of all files.
    files: Vec<(PathBuf, usize)>,
    options: ReadOptions,
    /// It can hold any of the frames.
    pub header: Header,
    /// For each frame of the files, the first frame of the clip that shows it; and then the clip's length.
    starts: Vec<usize>,
    /// Seconds, if the files have timing.
    pub duration: Option<f64>,
}

/// It leaves out the paths, since it is part of a packed asset's fingerprint.
impl std::fmt::Debug for Clip {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Clip({:?}, {:?}, {} frames)", self.options, self.header, self.frames())
    }
}

impl Clip {
    /// Reads the headers and the timing. All frames must have one size.
    pub fn open(paths: &[PathBuf], options: ReadOptions) -> Result<Self> {
        let (mut files, mut delays, mut common) = (Vec::new(), Vec::new(), None::<Header>);
        require!(
            paths.len() <= MAX_FRAMES,
            "files",
            "{} images is past the limit of {MAX_FRAMES} frames; use fewer",
            paths.len()
        );
        for path in paths {
            let opened = reader::open(path, &options)?;
            let (Header { size, channels, depth }, first) = (opened.header, common.unwrap_or(opened.header));
            if size != first.size {
                let ([width, height], [wanted_width, wanted_height]) = (size, first.size);
                let problem = format!(
                    "is {width}x{height} pixels, but {} is {wanted_width}x{wanted_height}; all frames must have one size",
                    paths[0].display()
                );
                return Err(Error::content(path, problem));
            }
            common = Some(Header { size, channels: channels.max(first.channels), depth: depth.max(first.depth) });
            files.push((path.clone(), delays.len()));
            let own = (opened.delays)()?;
            if own.is_empty() {
                return Err(Error::content(path, "has no frames; export it again"));
            }
            delays.extend(if own.len() == 1 { vec![0.0] } else { own });
            require!(
                delays.len() <= MAX_FRAMES,
                "files",
                "{} brings the frames past the limit of {MAX_FRAMES}; use fewer",
                path.display()
            );
        }
        let header = common.ok_or_else(|| Error::setting("files", "name at least one image"))?;
        let duration = Some(delays.iter().sum()).filter(|seconds| *seconds > 0.0);
        Ok(Self { files, options, header, starts: even_starts(&delays), duration })
    }

    pub fn frames(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    /// Hands each frame and its index to `work`, with at most `workers` files being read at once.
    pub fn for_each_frame(&self, workers: usize, work: impl Fn(usize, Frame) -> Result<()> + Sync) -> Result<()> {
        for_each_bounded(self.files.len(), workers, |file| {
            let (path, first) = &self.files[file];
            let end = self.files.get(file + 1).map_or(self.starts.len() - 1, |next| next.1);
            let mut frames = reader::open(path, &self.options)?.frames;
            self.starts[*first..=end].windows(2).try_for_each(|shown| {
                let frame = frames
                    .next()
                    .unwrap_or_else(|| Err(Error::content(path, "changed while it was read; try again")))?;
                (shown[0] + 1..shown[1]).try_for_each(|index| work(index, frame.clone()))?;
                work(shown[0], frame)
            })
        })
    }

    /// Every frame, after `convert`.
    pub fn read<T: Send>(&self, convert: impl Fn(Frame) -> T + Sync) -> Result<Vec<T>> {
        let frames = Mutex::new(std::collections::BTreeMap::new());
        self.for_each_frame(2, |index, frame| {
            let converted = convert(frame);
            lock(&frames).insert(index, converted);
            Ok(())
        })?;
        Ok(std::mem::take(&mut *lock(&frames)).into_values().collect())
    }
}

/// Places frames with these delays on the fewest evenly spaced frames that keep their timing, repeating those that are held.
fn even_starts(delays: &[f64]) -> Vec<usize> {
    /// Seconds. A GIF's delays are whole hundredths.
    const TOLERANCE: f64 = 0.0099;
    let times: Vec<f64> = [0.0]
        .iter()
        .chain(delays)
        .scan(0.0, |time, delay| {
            *time += delay;
            Some(*time)
        })
        .collect();
    let with_count = |count: usize| {
        let step = times[delays.len()] / count as f64;
        let starts: Vec<usize> = times.iter().map(|time| (time / step).round() as usize).collect();
        let is_on_time =
            starts.iter().zip(&times).all(|(start, time)| (*start as f64 * step - time).abs() <= TOLERANCE);
        (is_on_time && starts.is_sorted_by(|a, b| a < b)).then_some(starts)
    };
    let is_timed = delays.iter().all(|delay| *delay > 0.0);
    is_timed
        .then(|| (delays.len()..=MAX_FRAMES).find_map(with_count))
        .flatten()
        .unwrap_or_else(|| (0..=delays.len()).collect())
}
