//! Solves a scene's streams before the rest is baked, since that gives the size of their maps.

use std::borrow::Cow;
use std::sync::Arc;

use super::Plan;
use super::file_set::FileSet;
use crate::body::stream::{StreamSettings, Streams};
use crate::control::Control;
use crate::error::Result;
use crate::manifest::{BodyInfo, StreamsInfo};
use crate::maps::StreamsBaker;

/// Before they are solved, it has no tiles.
pub fn info(baker: &StreamsBaker, name: &str) -> BodyInfo {
    let solved = baker.solved.as_deref();
    let region = solved.map_or(baker.layout.region, |solved| solved.maps.region);
    let (tiles, outlets, lakes) =
        solved.map(|own| (own.tiles.clone(), own.outlets.clone(), own.lakes.clone())).unwrap_or_default();
    BodyInfo {
        name: StreamSettings::NAME.into(),
        mesh: format!("{name}_{}.glb", baker.body.1),
        origin: region.origin.into(),
        extent: region.extent().into(),
        size: baker.size(),
        level: 0.0,
        maps: Default::default(),
        tiles,
        streams: Some(StreamsInfo { cell: baker.layout.cell(), outlets, lakes }),
    }
}

impl Plan {
    /// The plan with its streams solved, and the control for the rest of its bake. Their baker is the last.
    pub(super) fn with_streams(&self, control: &Control) -> Result<(Cow<'_, Self>, Control)> {
        let Some(unsolved) = &self.streams else { return Ok((Cow::Borrowed(self), control.clone())) };
        let share = if self.coast.as_ref().is_some_and(|coast| !coast.is_solved) { 0.35 } else { 0.8 };
        let solved = Streams::solve(&unsolved.layout, self.files.output.preview, control.meter().task(share))?;
        let (baker, mut plan) = (StreamsBaker { solved: Some(Arc::new(solved)), ..unsolved.clone() }, self.clone());
        plan.files.manifest.bodies[baker.body.0] = info(&baker, self.name());
        plan.bakers.pop();
        plan.bakers.push(Arc::new(baker));
        let maps = plan.bakers.iter().flat_map(|baker| baker.maps()).collect();
        plan.files.textures = FileSet::new(plan.files.manifest.clone(), maps, &plan.files.output, Vec::new())?.textures;
        Ok((Cow::Owned(plan), control.after(share)))
    }
}
