//! A manifest and its files, written as one: skipped if up to date, whole or not at all, the manifest last.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::lane::Lane;
use super::preview::Preview;
use super::stage::{Stage, sweep, take_turn};
use super::{Manifest, OutputSettings, Sheet, Subject, SurfaceInfo, engines};
use crate::control::Control;
use crate::error::{Error, Result, require};
use crate::spares::Keeping;
use crate::texture::Frame;

/// What a bake to disk did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The manifest as it now stands on disk.
    pub manifest: Manifest,
    /// The manifest's path.
    pub path: PathBuf,
    /// The files written, the manifest last. Empty if all were up to date.
    pub written: Vec<PathBuf>,
    /// What an earlier bake of this name left, and this one removed.
    pub removed: Vec<PathBuf>,
    /// What may disappoint, each with its remedy.
    pub warnings: Vec<String>,
}

/// What is learnt only by making the frames.
#[derive(Default)]
pub struct Findings {
    pub surface: Option<SurfaceInfo>,
    /// The caustics' floor, in metres.
    pub depth: Option<f64>,
    pub warnings: Vec<String>,
}

/// Takes a frame, given its map's name and its number.
pub type Accept<'a> = &'a (dyn Fn(&str, usize, Frame) -> Result<()> + Sync);

/// The files that are to be written.
#[derive(Clone, Debug)]
pub struct Set {
    /// Without maps, until they are written.
    pub manifest: Manifest,
    pub sheets: Vec<Sheet>,
    pub output: OutputSettings,
    /// The images that it is made from.
    pub inputs: Vec<PathBuf>,
}

impl Set {
    pub fn new(
        manifest: Manifest,
        subjects: Vec<Subject>,
        output: &OutputSettings,
        inputs: Vec<PathBuf>,
    ) -> Result<Self> {
        let sheets =
            subjects.into_iter().map(|subject| Sheet::new(subject, &manifest, output)).collect::<Result<Vec<_>>>()?;
        require!(
            output.format != Some(super::Format::Raw) || sheets.iter().any(|sheet| sheet.format == super::Format::Raw),
            "output.format",
            "raw holds only a grey height; add `height` to `maps`, or use another format"
        );
        Ok(Self { manifest, sheets, output: output.clone(), inputs })
    }

    fn manifest_file(&self) -> String {
        format!("{}.json", self.manifest.name)
    }

    /// Every file's name, the manifest last.
    pub fn files(&self) -> Vec<String> {
        let maps = self.sheets.iter().flat_map(|sheet| sheet.info.files.iter().cloned());
        let previews =
            self.sheets.iter().filter(|_| self.output.preview).map(|sheet| Preview::file(&self.manifest, sheet));
        maps.chain(previews).chain(engines::files(self)).chain([self.manifest_file()]).collect()
    }

    /// [`Lane::memory`], for all maps.
    pub fn memory(&self, in_hand: usize) -> [f64; 2] {
        let of_sheet = |sheet: &Sheet| Lane::memory(sheet, &self.manifest, self.output.preview, in_hand);
        self.sheets.iter().map(of_sheet).fold([0.0; 2], |sum, own| [sum[0] + own[0], sum[1] + own[1]])
    }

    /// The report of a bake with nothing to do, if the folder already holds this set, whole.
    pub fn up_to_date(&self, folder: &Path) -> Option<Report> {
        let path = folder.join(self.manifest_file());
        let manifest = Manifest::open(&path)
            .ok()
            .filter(|old| old.inputs == self.manifest.inputs && old.generator == self.manifest.generator)?;
        let (mut files, listed) = (self.files(), manifest.own_files());
        files.pop();
        let whole = manifest.is_sealed()
            && files.par_iter().all(|file| listed.contains(file.as_str()) && manifest.damage(folder, file).is_none());
        whole.then(|| Report { manifest, path, written: Vec::new(), removed: sweep(folder), warnings: Vec::new() })
    }

    /// Writes the frames that `produce` hands over, at most `workers` at a time.
    pub fn write(
        &self,
        folder: &Path,
        workers: usize,
        control: &Control,
        produce: impl FnOnce(Accept) -> Result<Findings>,
    ) -> Result<Report> {
        self.check_overwrites(folder, control)?;
        let mut removed = sweep(folder);
        let stage = Stage::new(folder)?;
        let lanes: Vec<Lane> =
            self.sheets.iter().map(|sheet| Lane::new(sheet, &self.manifest, &stage, self.output.preview)).collect();
        let passes: usize =
            self.sheets.iter().map(|sheet| 1 + usize::from(Lane::waits(sheet, self.output.preview))).sum();
        let meter = control.meter(passes * self.manifest.frames + lanes.len());
        let findings = produce(&|map, index, frame| {
            lanes.iter().find(|lane| lane.sheet.subject.map == map).map_or(Ok(()), |lane| lane.accept(index, frame))?;
            meter.step()
        })?;
        let mut manifest = Manifest { surface: findings.surface, ..self.manifest.clone() };
        let mut warnings = findings.warnings;
        let _keeping = Keeping::start();
        let infos = lanes.par_iter().map(|lane| lane.finish(workers, &meter)).collect::<Result<Vec<_>>>()?;
        for (lane, mut info) in lanes.iter().zip(infos) {
            info.depth = findings.depth.filter(|_| info.clipped.is_some());
            if let Some(clipped) = info.clipped.filter(|clipped| *clipped > 0.02 && info.unit == "light") {
                warnings.push(format!(
                    "{:.1}% of the caustics clip to white; lower `caustics.exposure`, or use format exr",
                    100.0 * clipped
                ));
            }
            manifest.maps.insert(lane.sheet.subject.map.into(), info);
        }

        let _turn = take_turn(folder);
        let old = Manifest::open(folder.join(self.manifest_file())).ok().filter(|old| old.name == manifest.name);
        engines::write(self, &mut manifest, old.as_ref(), &stage)?;
        old.iter().for_each(|old| manifest.adopt_sidecars(old, folder));
        manifest.hashes = stage.hashes();
        manifest.sidecars.iter().for_each(|sidecar| _ = manifest.hashes.remove(sidecar));
        manifest.seal();
        stage.write_text(&self.manifest_file(), &manifest.to_json())?;
        let mut files = self.files();
        files.pop();
        let mut written = files.iter().map(|file| stage.publish(file)).collect::<Result<Vec<_>>>()?;
        // While the old manifest still lists them, so that a kill here forgets none.
        removed.extend(old.iter().flat_map(|old| self.remove_stale(folder, old, &manifest)));
        let path = stage.publish(&self.manifest_file())?;
        written.push(path.clone());
        Ok(Report { manifest, path, written, removed, warnings })
    }

    fn input_paths(&self) -> std::collections::BTreeSet<PathBuf> {
        self.inputs.iter().filter_map(|input| input.canonicalize().ok()).collect()
    }

    fn check_overwrites(&self, folder: &Path, control: &Control) -> Result<()> {
        let inputs = self.input_paths();
        for path in self.files().iter().map(|file| folder.join(file)) {
            let is_input = path.canonicalize().is_ok_and(|path| inputs.contains(&path));
            require!(
                !is_input,
                "name",
                "{} is an input, and would be overwritten; choose another name or output folder",
                path.display()
            );
            if path.is_dir() {
                return Err(Error::content(
                    &path,
                    "is a folder, where a file must go; move it, or choose another name",
                ));
            }
        }
        let path = folder.join(self.manifest_file());
        // A damaged manifest is ours to repair, for as long as it bears our mark.
        let is_ours = |text: String| text.trim().is_empty() || text.contains("\"generator\": \"waterbake ");
        let foreign = path.exists()
            && Manifest::open(&path).is_err()
            && !crate::params::read_text(&path, 64 << 20).is_ok_and(is_ours);
        if foreign && !control.force {
            return Err(Error::content(
                &path,
                "is not a waterbake manifest; choose another name or folder, or force the bake to replace it",
            ));
        }
        Ok(())
    }

    fn remove_stale(&self, folder: &Path, old: &Manifest, new: &Manifest) -> Vec<PathBuf> {
        let inputs = self.input_paths();
        let stale: Vec<PathBuf> = old
            .own_files()
            .difference(&new.own_files())
            .filter(|file| self.could_write(file))
            .map(|file| folder.join(file))
            .collect();
        let is_input = |path: &PathBuf| path.canonicalize().is_ok_and(|path| inputs.contains(&path));
        stale.into_iter().filter(|path| !is_input(path) && std::fs::remove_file(path).is_ok()).collect()
    }

    /// Whether some bake of this name writes a file so named. A manifest is not trusted to say so.
    fn could_write(&self, file: &str) -> bool {
        let rest = &file[self.manifest.name.len() + 1..];
        let (stem, extensions) = rest.split_once('.').unwrap_or((rest, ""));
        let (map, suffix) = stem.split_once('_').unwrap_or((stem, ""));
        let known_map = crate::maps::Map::WORDS.contains(&map) || map == "image";
        let known_suffix = suffix == "preview" || suffix.bytes().all(|byte| byte.is_ascii_digit());
        let format = extensions.strip_suffix(".import").or(extensions.strip_suffix(".meta")).unwrap_or(extensions);
        (known_map && known_suffix && super::Format::WORDS.contains(&format)) || engines::is_shader(rest)
    }
}
