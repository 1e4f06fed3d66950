//! Finds the faults that spoil a water texture, in our output or anyone's.

use std::path::Path;

use serde::Serialize;

use super::file_set::FileSet;
use super::memory::check_memory;
use crate::asset::{Asset, read_map};
use crate::error::{Result, require};
use crate::image::clip::Clip;
use crate::image::reader::{Header, ReadOptions};
use crate::image::seams::{self, KINK_TOLERANCE, SEAM_TOLERANCE, join_ratio};
use crate::image::texture::{Frame, Meaning, Sequence};
use crate::manifest::Manifest;
use crate::math::grid::{Edge, Grid};
use crate::surface::bands::Band;

/// The most that [`join_ratio`] gives for frames that loop.
const LOOP_TOLERANCE: f64 = 1.4;
const MAX_CLIPPED: f64 = 0.02;

/// The result of one test on one map or file.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    /// A map's or a file's name.
    pub subject: String,
    /// `seam`, `loop`, `repeat`, `clipping`, `banding`, `gradient`, `missing`, `altered` or `unreadable`.
    pub test: &'static str,
    pub fault: bool,
    pub detail: String,
}

/// What is promised of some frames.
struct Expectation {
    tiles: bool,
    loops: bool,
    /// The value of white, if reaching it loses light.
    white: Option<f32>,
    /// Whether steps in it would show as terraces.
    smooth: bool,
}

pub fn manifest(path: &Path, memory_limit: u64) -> Result<Vec<Finding>> {
    let (manifest, folder) = (Manifest::open(path)?, path.parent().unwrap_or(Path::new("")));
    manifest.all_maps().try_for_each(|(_, info)| check_memory(manifest.reading_memory(info), memory_limit, ""))?;
    let mut findings = Vec::new();
    findings.extend((!manifest.is_sealed()).then(|| Finding {
        subject: path.file_name().unwrap_or_default().to_string_lossy().into(),
        test: "altered",
        fault: true,
        detail: "the manifest was edited; bake again".into(),
    }));
    let mut files = manifest.own_files();
    files.extend(manifest.all_maps().flat_map(|(_, map)| &map.files).map(String::as_str));
    for file in files {
        let damage = manifest.damage(folder, file);
        findings.extend(damage.map(|test| Finding {
            subject: file.into(),
            test,
            fault: true,
            detail: format!("the file is {test}; bake again"),
        }));
    }
    findings.extend(runtime_faults(&manifest, folder));
    for (name, info) in
        manifest.all_maps().filter(|(_, info)| info.files.iter().all(|file| folder.join(file).is_file()))
    {
        let expected = Expectation {
            tiles: manifest.tiles && manifest.maps.contains_key(&name),
            loops: manifest.loops && info.sequence == Sequence::Frames,
            white: (info.meaning == Meaning::Light && !info.encoding.is_float())
                .then(|| (info.offset[0] + info.scale[0]) as f32),
            smooth: info.meaning == Meaning::Height,
        };
        match read_map(folder, &manifest, info) {
            Ok(texture) => findings.extend(examine(&name, &texture.frames, &expected)),
            Err(error) => findings.push(Finding {
                subject: name.clone(),
                test: "unreadable",
                fault: true,
                detail: error.to_string(),
            }),
        }
    }
    if !manifest.bands.is_empty()
        && let Ok(asset) = Asset::open(path)
    {
        findings.push(band_gradients(&asset));
    }
    Ok(findings)
}

/// The scripts and includes that the bake shares with the others in its folder.
fn runtime_faults(manifest: &Manifest, folder: &Path) -> Vec<Finding> {
    let signatures = FileSet::stored(manifest, None).map(|files| files.runtime_files()).unwrap_or_default();
    let finding = |file: &String| {
        let path = folder.join(file);
        let is_altered = || signatures.iter().any(|(name, signature)| name == file && !signature.is_on(&path));
        let test = if path.is_file() { is_altered().then_some("altered")? } else { "missing" };
        Some(Finding { subject: file.clone(), test, fault: true, detail: format!("the file is {test}; bake again") })
    };
    manifest.runtime.iter().filter_map(finding).collect()
}

/// Whether each band's slope map is the gradient of its height map, at the size of tile that the manifest gives.
fn band_gradients(asset: &Asset) -> Finding {
    let error = |(index, band): (usize, &Band)| {
        let [heights, slopes] = ["band_height", "band_slope"].map(|map| &asset.textures[map].frames[index]);
        let side = heights[0].size[0] as f64;
        // Differences of samples are too rough a gradient for waves of under four texels.
        let is_measurable = band.slope_variance > 1e-6 && band.wavenumber * band.tile < 1.5 * side;
        let gradients = heights.iter().flat_map(|plane| plane.gradient([band.tile / side; 2], Edge::Wrap));
        let error: f64 =
            gradients.zip(slopes).map(|(gradient, slope)| squared_difference(&gradient.data, &slope.data)).sum();
        if is_measurable { (error / (2.0 * side * side * band.slope_variance)).sqrt() } else { 0.0 }
    };
    let worst =
        if asset.is_endless() { asset.manifest.bands.iter().enumerate().map(error).fold(0.0, f64::max) } else { 1.0 };
    let (fault, detail) =
        (worst > 0.3, format!("it differs from the gradient of band_height by {:.1}%", 100.0 * worst));
    Finding {
        subject: "band_slope".into(),
        test: "gradient",
        fault,
        detail: if fault { detail + "; bake it again, in a float format" } else { detail },
    }
}

/// Checks an image, each of whose frames is a flipbook of `columns` × `rows` frames.
pub fn image(
    path: &Path,
    options: ReadOptions,
    [columns, rows]: [usize; 2],
    memory_limit: u64,
) -> Result<Vec<Finding>> {
    let clip = Clip::open(&[path.into()], options)?;
    let Header { size: [width, height], depth, channels } = clip.header;
    require!(
        width % columns == 0 && height % rows == 0,
        "--grid",
        "{width}x{height} pixels do not divide into {columns}x{rows} frames"
    );
    check_memory((8 * width * height * channels * clip.frames()) as f64, memory_limit, "")?;
    let (mut images, size) = (clip.read(|frame| frame)?, [width / columns, height / rows]);
    // A frame that an animation holds for longer counts once.
    images.dedup();
    let cells = |atlas: &Frame| -> Vec<Frame> {
        let cut = |index: usize| {
            atlas
                .iter()
                .map(|plane| plane.cropped([index % columns * size[0], index / columns * size[1]], size))
                .collect()
        };
        (0..columns * rows).map(cut).collect()
    };
    let (frames, atlas): (Vec<Frame>, _) = (images.iter().flat_map(cells).collect(), &images[0]);
    // A picture of a few flat tones, or an overlay, is meant to have white areas and steps.
    let is_overlay = atlas.get(3).is_some_and(|alpha| alpha.bounds()[0] < 1.0);
    let stylised = is_overlay || levels(&atlas[..1], 16).len() <= 16;
    let is_grey = atlas.iter().take(3).all(|plane| *plane == atlas[0]);
    let expected = Expectation {
        tiles: true,
        loops: true,
        white: (!stylised && !depth.is_float()).then_some(1.0),
        smooth: is_grey && !stylised,
    };
    Ok(examine(&path.file_name().unwrap_or_default().to_string_lossy(), &frames, &expected))
}

fn examine(subject: &str, frames: &[Frame], expected: &Expectation) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut report = |test: &'static str, fault: bool, detail: String, remedy: &str| {
        findings.push(Finding {
            subject: subject.into(),
            test,
            fault,
            detail: if fault { format!("{detail}; {remedy}") } else { detail },
        });
    };
    if expected.tiles {
        let [across, down] = seams::measure(frames.iter().flatten());
        let detail =
            format!("the step across the edge is {across:.2} times the largest inside in x, and {down:.2} in y");
        let kinks = seams::kinks(frames.iter().flatten()).into_iter().fold(0.0, f64::max);
        let detail = format!("{detail}; its kinks are {kinks:.1} standard deviations over the mean");
        report(
            "seam",
            across.max(down) > SEAM_TOLERANCE || kinks > KINK_TOLERANCE,
            detail,
            "the frames do not tile, or the grid is wrong",
        );
    }
    if expected.loops && frames.len() > 2 {
        let step = |index: usize| {
            frames[index]
                .iter()
                .zip(&frames[(index + 1) % frames.len()])
                .map(|(a, b)| squared_difference(&a.data, &b.data))
                .sum()
        };
        let steps: Vec<f64> = (0..frames.len()).map(step).collect();
        let detail =
            format!("the step from the last frame to the first is {:.2} times the largest other", join_ratio(&steps));
        report("loop", join_ratio(&steps) > LOOP_TOLERANCE, detail, "the animation pops");
        let least = steps[..steps.len() - 1].iter().copied().fold(f64::MAX, f64::min);
        let repeats = steps[steps.len() - 1] < 0.01 * least;
        report(
            "repeat",
            repeats,
            format!("the last frame {} the first", if repeats { "repeats" } else { "does not repeat" }),
            "the loop stalls, so drop it",
        );
    }
    if let Some(white) = expected.white {
        let share = clipped(frames, white);
        report(
            "clipping",
            share > MAX_CLIPPED,
            format!("{:.1}% of pixels are at white", 100.0 * share),
            "lower the exposure, or use a float format",
        );
    }
    if expected.smooth {
        let planes: Vec<Grid> = frames.iter().map(|frame| frame[0].clone()).collect();
        let share = terraced(&planes);
        report(
            "banding",
            share > 0.5,
            format!("{:.0}% of pixels lie on terraces", 100.0 * share),
            "store it with 16 bits",
        );
    }
    findings
}

/// The share of pixels whose colour channels all reach `white`.
fn clipped(frames: &[Frame], white: f32) -> f64 {
    let pixels = frames[0][0].data.len();
    let at_white = |frame: &Frame| {
        (0..pixels).filter(|&index| frame.iter().take(3).all(|plane| plane.data[index] >= 0.9999 * white)).count()
    };
    frames.iter().map(at_white).sum::<usize>() as f64 / (pixels * frames.len()) as f64
}

/// The distinct values, in order; no more are sought once there are over `enough`.
fn levels(planes: &[Grid], enough: usize) -> Vec<f32> {
    let mut levels: Vec<f32> = Vec::new();
    for &value in planes.iter().flat_map(|plane| &plane.data) {
        if let Err(place) = levels.binary_search_by(|level| level.total_cmp(&value)) {
            levels.insert(place, value);
            if levels.len() > enough {
                break;
            }
        }
    }
    levels
}

/// The share of neighbouring pixels that are level, in a picture that climbs through its few values one at a time.
fn terraced(planes: &[Grid]) -> f64 {
    let levels = levels(planes, 256);
    if !(3..=256).contains(&levels.len()) {
        return 0.0;
    }
    let rank = |value: f32| levels.partition_point(|level| *level < value);
    let mut counts = [0usize; 3];
    for plane in planes {
        let below = plane.data.iter().zip(&plane.data[plane.size[0]..]);
        let beside = plane.data.chunks(plane.size[0]).flat_map(|row| row.iter().zip(&row[1..]));
        below.chain(beside).for_each(|(a, b)| counts[rank(*a).abs_diff(rank(*b)).min(2)] += 1);
    }
    let [level, single, leap] = counts.map(|count| count as f64);
    // Leaps are edges: a picture with many has flat areas, not terraces.
    if leap > 0.15 * single { 0.0 } else { level / (level + single + leap) }
}

fn squared_difference(a: &[f32], b: &[f32]) -> f64 {
    a.iter().zip(b).map(|(a, b)| f64::from(a - b).powi(2)).sum()
}
