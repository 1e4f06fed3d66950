//! Runs a plan's bakers, and sends their maps to memory or to files.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::estimate::Destination;
use super::memory::{SMALLER_BAKE, check_memory};
use super::{Plan, Report};
use crate::asset::Asset;
use crate::control::{Control, Meter, lock};
use crate::engines::Baked;
use crate::error::{Error, Result};
use crate::export::output::{Transaction, remove_abandoned_staging};
use crate::export::{MapExporter, MapInfo, TextureLayout};
use crate::image::texture::{Frame, Meaning, Texture};
use crate::manifest::{Manifest, SurfaceInfo};
use crate::maps::{Baker, Emit, Findings, Job, MapSpec, ValueStats};
use crate::math::buffer_pool::PoolScope;
use crate::math::grid::Edge;
use crate::surface::Surface;

/// The parts of the reported progress that the surface and the bakers make up. Finishing the files is the rest.
const BUILDING_SHARE: f64 = 0.1;
const BAKING_SHARE: f64 = 0.7;

/// The share of the surface that may fold over without a warning.
const MAX_FOLDED: f64 = 0.01;

impl Plan {
    /// Bakes to memory, as floats. The `[output]` keys that concern files are ignored here, but
    /// [`Recipe::plan`](crate::Recipe::plan) still validates them.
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
        control.run(|| {
            let workers = self.workers(Destination::Memory);
            check_memory(self.peak_bytes(Destination::Memory, workers), self.memory_limit, SMALLER_BAKE)?;
            let (plan, control) = self.with_streams(control)?;
            plan.bake_to_memory(&control, workers)
        })
    }

    fn bake_to_memory(&self, control: &Control, workers: usize) -> Result<Asset> {
        let (meter, layouts) = (control.meter(), &self.files.textures);
        let (surface, mut manifest) = self.build_surface(self.manifest_for(Path::new("")), &meter)?;
        let collected: Vec<_> = layouts
            .iter()
            .map(|layout| Mutex::new((vec![Frame::new(); layout.map.count], ValueStats::default())))
            .collect();
        let findings = self.run_bakers(&surface, &mut manifest, workers, &meter, &|map, index, frame| {
            if let Some((layout, collected)) =
                layouts.iter().zip(&collected).find(|(layout, _)| layout.map.key() == map)
            {
                let stats = ValueStats::of(&frame, layout.map.tone.raw);
                let mut collected = lock(collected);
                collected.0[index] = frame;
                collected.1.merge(stats);
            }
            Ok(())
        })?;
        let texture = |(layout, collected): (&TextureLayout, &Mutex<(Vec<Frame>, ValueStats)>)| {
            let ((frames, stats), tone) = (std::mem::take(&mut *lock(collected)), &layout.map.tone);
            let white = tone.white(&stats);
            let frames = frames.into_iter().map(|frame| tone.apply(frame, white)).collect();
            (layout.map.key(), Arc::new(Texture { meaning: tone.meaning(), frames, mips: Vec::new() }))
        };
        let textures = layouts.iter().zip(&collected).map(texture).collect();
        meter.reach(1.0);
        Ok(Asset::new(manifest, textures, findings.warnings))
    }

    /// Bakes into a folder, unless it already holds this bake, whole.
    ///
    /// Files appear whole or not at all, the manifest last. Those that an earlier bake of this name wrote and this
    /// one does not are removed. A file that waterbake did not write, or that was edited since, is moved to
    /// `.waterbake-backup` in the folder instead, with a warning. Older bakes that share its engine's scripts get their
    /// generated files written again, if those scripts have changed.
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
        let folder = folder.as_ref();
        let mut report = self.in_folder(folder, control.force)?.write_as_planned(folder, control)?;
        control.run(|| super::refresh::siblings(folder, &self.files, &mut report))?;
        Ok(report)
    }

    /// The plan that follows on from the bake of this name in `folder`. It refuses to replace water with none.
    pub(crate) fn in_folder(&self, folder: &Path, is_forced: bool) -> Result<Cow<'_, Self>> {
        let Ok(earlier) = Manifest::open(folder.join(self.files.manifest_file())) else {
            return Ok(Cow::Borrowed(self));
        };
        let water = |manifest: &Manifest| {
            ["layers", "bodies", "rivers", "ocean", "springs"]
                .map(|key| manifest.setting::<toml::Value>(key).filter(|_| manifest.tileset.is_none()))
        };
        let has_no_surface =
            earlier.coast.is_none() && earlier.maps.keys().all(|map| ["lace", "tileset"].contains(&map.as_str()));
        if self.names_no_water && (has_no_surface || water(&earlier) != water(&self.manifest_for(folder))) {
            let problem = "has no layers, bodies or rivers, so the bake that it would replace was kept; restore the recipe, or give it another `name`";
            return Err(Error::content(self.files.source.as_deref().unwrap_or(Path::new("the recipe")), problem));
        }
        let solved = || (!is_forced).then(|| super::coast::with_solved(self, &earlier, folder)).flatten();
        Ok(super::tiles::replan(self, &earlier)?.or_else(solved).map_or(Cow::Borrowed(self), Cow::Owned))
    }

    fn write_as_planned(&self, folder: &Path, control: &Control) -> Result<Report> {
        let mut manifest = self.manifest_for(folder);
        // Packed frames have no recipe in their manifest, so what else decides their bytes is hashed too.
        let packing = self.is_packing.then(|| format!("{:?}{:?}", self.files.output, self.bakers));
        manifest.fingerprint(&(manifest.to_json() + &packing.unwrap_or_default()), &self.files.inputs)?;
        control.run(|| {
            if let Some(report) = (!control.force).then(|| self.files.up_to_date(folder, &manifest)).flatten() {
                return Ok(Report { warnings: self.warnings.clone(), ..report });
            }
            let (plan, control) = self.with_streams(control)?;
            plan.write_anew(folder, Manifest { bodies: plan.files.manifest.bodies.clone(), ..manifest }, &control)
        })
    }

    fn write_anew(&self, folder: &Path, manifest: Manifest, control: &Control) -> Result<Report> {
        let meter = control.meter();
        let (surface, mut manifest) = self.build_surface(manifest, &meter)?;
        self.files.check_overwrites(folder)?;
        Manifest { source: manifest.source, command: manifest.command, .. } = self.manifest_with_source(folder);
        let mut interrupted = BTreeMap::new();
        let abandoned = remove_abandoned_staging(folder, |staging| {
            interrupted.extend(
                Manifest::open(staging.join(self.files.manifest_file())).into_iter().flat_map(|staged| staged.hashes),
            );
        });
        let transaction = Transaction::new(folder)?;
        let (warnings, baked) = self.export(&surface, &mut manifest, &transaction, &meter)?;
        let report = self.files.commit(&transaction, manifest, &baked, &interrupted)?;
        meter.reach(1.0);
        Ok(Report {
            removed: [abandoned, report.removed].concat(),
            warnings: [warnings, report.warnings].concat(),
            ..report
        })
    }

    fn manifest_for(&self, folder: &Path) -> Manifest {
        let recipe =
            || self.scene.as_ref().map_or_else(|| self.settings.to_table(folder), |scene| scene.to_table_in(folder));
        Manifest { recipe: (!self.is_packing).then(recipe), ..self.files.manifest.clone() }
    }

    /// The recipe's path is left out of a bake's fingerprint, so that moving the recipe does not bake it again.
    pub(crate) fn manifest_with_source(&self, folder: &Path) -> Manifest {
        let mut manifest = self.manifest_for(folder);
        manifest.command = self.files.command.name.clone();
        self.files.source.iter().for_each(|recipe| manifest.set_source(recipe, folder));
        manifest
    }

    /// Builds the surface, and describes it in the manifest.
    fn build_surface(&self, mut manifest: Manifest, meter: &Meter) -> Result<(Surface, Manifest)> {
        let surface = self.surface.build(self.surface.context.random, meter.task(BUILDING_SHARE))?;
        manifest.tiles &= surface.edge == Edge::Wrap;
        manifest.surface = (!self.is_packing).then(|| SurfaceInfo {
            gain: surface.gain,
            choppiness: None,
            waves: surface.listed_waves(),
        });
        Ok((surface, manifest))
    }

    /// Stages every texture, and describes it in the manifest. Returns the bake's warnings, and what artifacts are made from.
    fn export(
        &self,
        surface: &Surface,
        manifest: &mut Manifest,
        transaction: &Transaction,
        meter: &Meter,
    ) -> Result<(Vec<String>, Baked)> {
        let (workers, repetition) = (self.workers(Destination::Files), manifest.repetition());
        let exporters: Vec<_> =
            self.files.textures.iter().map(|texture| MapExporter::new(texture, repetition, transaction)).collect();
        let mut findings = self.run_bakers(surface, manifest, workers, meter, &|map, index, frame| {
            let exporter = exporters.iter().find(|exporter| exporter.texture.map.key() == map);
            exporter.map_or(Ok(()), |exporter| exporter.accept(index, frame))
        })?;
        let (_pool, progress) =
            (PoolScope::start(), meter.task((1.0 - BUILDING_SHARE - BAKING_SHARE) / exporters.len() as f64));
        let infos =
            exporters.par_iter().map(|exporter| exporter.finish(workers, progress)).collect::<Result<Vec<_>>>()?;
        for (exporter, info) in exporters.iter().zip(infos) {
            if let Some(clipped) = info.clipped.filter(|clipped| *clipped > 0.02 && info.meaning == Meaning::Light) {
                findings.warnings.push(format!(
                    "{:.1}% of the caustics clip to white; lower `caustics.exposure`, or use format exr",
                    100.0 * clipped
                ));
            }
            if exporter.clips_input() {
                findings.warnings.push(
                    "values outside 0 to 1 were cut off, since this format holds no floats; use format exr".into(),
                );
            }
            let depth = findings.floor_depth.filter(|_| info.clipped.is_some());
            let MapSpec { name, body, .. } = &exporter.texture.map;
            manifest.add_map(body.as_ref().map(|(place, _)| *place), name, MapInfo { depth, ..info });
        }
        findings.warnings.extend(super::endless::stored_warning(manifest));
        let copy = |exporter: &MapExporter| Some((exporter.texture.map.key(), Arc::new(exporter.take_copy()?)));
        if let Some((site, streams)) = findings.site.as_mut().zip(findings.streams.as_ref()) {
            site.meshes.push(streams.maps.mesh.clone());
        }
        let mut baked = Baked::new(exporters.iter().filter_map(copy).collect(), findings.site);
        (baked.land, baked.sheet, baked.streams) = (findings.land, findings.sheet, findings.streams);
        Ok((findings.warnings, baked))
    }

    fn run_bakers(
        &self,
        surface: &Surface,
        manifest: &mut Manifest,
        workers: usize,
        meter: &Meter,
        emit: Emit,
    ) -> Result<Findings> {
        // A coast takes far longer than the rest.
        let weight = |baker: &dyn Baker| if baker.maps().iter().any(|map| map.name == "swell") { 50.0 } else { 1.0 };
        let (_pool, mut done) = (PoolScope::start(), BUILDING_SHARE);
        let unit = BAKING_SHARE / self.bakers.iter().map(|baker| weight(&**baker)).sum::<f64>();
        let mut all = Findings { warnings: [&self.warnings[..], &surface.warnings].concat(), ..Findings::default() };
        for baker in self.bakers.iter() {
            let share = unit * weight(&**baker);
            let own = baker.bake(&Job { plan: &self.surface, surface, workers, progress: meter.task(share), emit })?;
            if let Some((bands, gain, choppiness)) = own.bands {
                manifest.surface = Some(SurfaceInfo { gain, choppiness: Some(choppiness), waves: None });
                manifest.bands = bands;
            }
            all.folded = all.folded.max(own.folded);
            all.floor_depth = all.floor_depth.or(own.floor_depth);
            all.sheet = all.sheet.or(own.sheet);
            all.land = all.land.or(own.land);
            all.site = all.site.or(own.site);
            all.streams = all.streams.or(own.streams);
            all.warnings.extend(own.warnings);
            done += share;
            meter.reach(done);
        }
        if all.folded > MAX_FOLDED {
            all.warnings.push(format!(
                "{:.1}% of the surface folds over itself; lower `surface.choppiness` or `surface.slope`",
                100.0 * all.folded
            ));
        }
        Ok(all)
    }
}
