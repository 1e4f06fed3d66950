//! Carries a plan out, to memory or to disk.

use std::path::Path;
use std::sync::Mutex;

use super::Plan;
use super::memory::{Working, check_memory};
use crate::asset::Asset;
use crate::control::{Control, lock};
use crate::error::Result;
use crate::export::{Accept, Findings, Manifest, Report, Sheet, SurfaceInfo};
use crate::grid::Edge;
use crate::maps::{Job, Levels, Map, Style};
use crate::random::Random;
use crate::spares::Keeping;
use crate::surface::{Context, Surface};
use crate::texture::{Frame, Texture};

/// The share of the surface that may fold over without a warning.
const MAX_FOLDED: f64 = 0.01;

impl Plan {
    /// Bakes to memory, as floats. The `[output]` keys that concern files change nothing here, though
    /// [`Recipe::plan`](crate::Recipe::plan) holds them to their limits.
    ///
    /// ```
    /// use waterbake::{Control, Recipe};
    ///
    /// let asset = Recipe::preset("voronoi")?.set("size", 64)?.plan()?.bake(&Control::new())?;
    /// let light = asset.texture("caustics").and_then(|texture| texture.plane(0, 0)).unwrap();
    /// assert!((light.iter().sum::<f32>() / light.len() as f32 - 1.0).abs() < 0.005);
    /// # Ok::<(), waterbake::Error>(())
    /// ```
    pub fn bake(&self, control: &Control) -> Result<Asset> {
        let sheets = &self.set.sheets;
        let graded =
            |sheet: &Sheet| sheet.raw_bytes() / sheet.subject.tone.raw_channels() * sheet.subject.tone.channels();
        check_memory(Working::of(self).total() + sheets.iter().map(graded).sum::<usize>() as f64, self.memory_limit)?;
        control.run(|| {
            let surface = self.surface(Random::new(self.settings.seed))?;
            let held: Vec<_> =
                sheets.iter().map(|sheet| Mutex::new((vec![Frame::new(); sheet.frames], Levels::default()))).collect();
            let meter = control.meter(sheets.len() * self.set.manifest.frames);
            let findings = self.render(&surface, control, &|map, index, frame| {
                if let Some((sheet, held)) = sheets.iter().zip(&held).find(|(sheet, _)| sheet.subject.map == map) {
                    let levels = Levels::of(&frame, sheet.subject.tone.raw);
                    let mut held = lock(held);
                    held.0[index] = frame;
                    held.1.merge(levels);
                }
                meter.step()
            })?;
            let texture = |(sheet, held): (&Sheet, &Mutex<(Vec<Frame>, Levels)>)| {
                let ((frames, levels), tone) = (std::mem::take(&mut *lock(held)), &sheet.subject.tone);
                let white = tone.white(&levels);
                let frames = frames.into_iter().map(|frame| tone.apply(frame, white)).collect();
                (sheet.subject.map.to_owned(), Texture { meaning: tone.meaning(), frames, mips: Vec::new() })
            };
            Ok(Asset {
                manifest: Manifest {
                    tiles: surface.edge == Edge::Wrap,
                    surface: findings.surface,
                    ..self.manifest_for(Path::new(""))
                },
                textures: sheets.iter().zip(&held).map(texture).collect(),
                warnings: findings.warnings,
            })
        })
    }

    /// Bakes into a folder, unless it already holds this bake, whole.
    ///
    /// Files appear whole or not at all, the manifest last. Those that an earlier bake of this name wrote and this
    /// one does not are removed.
    ///
    /// ```
    /// use waterbake::{Control, Recipe};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let plan = Recipe::preset("perlin")?.set("size", 64)?.plan()?;
    /// assert_eq!(plan.write(&folder, &Control::new())?.written.len(), 2);
    /// assert!(plan.write(&folder, &Control::new())?.written.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(&self, folder: impl AsRef<Path>, control: &Control) -> Result<Report> {
        let (folder, mut set) = (folder.as_ref(), self.set.clone());
        set.manifest = self.manifest_for(folder);
        set.manifest.fingerprint(&set.manifest.to_json(), &set.inputs)?;
        control.run(|| {
            if let Some(report) = (!control.force).then(|| set.up_to_date(folder)).flatten() {
                return Ok(Report { warnings: self.warnings.clone(), ..report });
            }
            let surface = self.surface(Random::new(self.settings.seed))?;
            set.manifest.tiles = surface.edge == Edge::Wrap;
            set.write(folder, Working::of(self).workers, control, |accept| self.render(&surface, control, accept))
        })
    }

    fn manifest_for(&self, folder: &Path) -> Manifest {
        Manifest { recipe: Some(self.settings.to_table(folder)), ..self.set.manifest.clone() }
    }

    fn surface(&self, random: Random) -> Result<Surface> {
        let Manifest { tile, duration, .. } = self.set.manifest;
        Surface::new(&self.settings.surface, &self.settings.layers, Context { tile, duration, random })
    }

    fn render(&self, surface: &Surface, control: &Control, accept: Accept) -> Result<Findings> {
        let _keeping = Keeping::start();
        let (settings, Manifest { size, frames, duration, loops, .. }) = (&self.settings, &self.set.manifest);
        let job = Job {
            surface,
            size: *size,
            frames: *frames,
            duration: *duration,
            loops: *loops,
            detail: self.detail(),
            cycles: self.outlines.iter().map(|outline| self.cycles(outline)).fold(1.0, f64::max),
            workers: Working::of(self).workers,
            control,
        };
        let emit = |map: Map, index: usize, frame: Frame| accept(map.word(), index, frame);
        let shapes: Vec<Map> =
            settings.maps.iter().copied().filter(|map| !matches!(map, Map::Caustics | Map::Normal2)).collect();
        let mut folded =
            if shapes.is_empty() { 0.0 } else { job.shapes(&shapes, &settings.normal, &settings.foam, &emit)? };
        if settings.maps.contains(&Map::Normal2) {
            let surface = &self.surface(Random::new(settings.seed).at(2))?;
            Job { surface, ..job }.shapes(&[Map::Normal2], &settings.normal, &settings.foam, &emit)?;
        }
        let mut depth = None;
        if settings.maps.contains(&Map::Caustics) {
            folded = folded.max(job.caustics(&settings.caustics, &emit)?);
            depth = (settings.caustics.style == Style::Traced).then(|| settings.caustics.floor_depth(surface));
        }
        let mut warnings = [&self.warnings[..], &surface.warnings].concat();
        if folded > MAX_FOLDED {
            warnings.push(format!(
                "{:.1}% of the surface folds over itself; lower `surface.choppiness` or `surface.slope`",
                100.0 * folded
            ));
        }
        Ok(Findings {
            surface: Some(SurfaceInfo { gain: surface.gain, waves: surface.listed_waves() }),
            depth,
            warnings,
        })
    }
}
