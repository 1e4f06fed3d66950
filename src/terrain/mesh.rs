//! A terrain from a glTF scene, as it is seen from above.

use std::path::{Path, PathBuf};

use base64::Engine;
use glam::{DMat4, DVec2, DVec3, Mat4, Vec3, Vec3Swizzles};
use gltf::buffer::Source;
use gltf::mesh::Mode;
use gltf::{Gltf, Node};

use super::{Terrain, TerrainSettings};
use crate::error::{Error, Result, require};
use crate::math::filter::edge;
use crate::math::grid::Grid;
use crate::math::region::Region;

/// Along the longer side.
const MOST_CELLS: f64 = 2048.0;
/// Nodes in one scene, counting each as often as it is used.
const MAX_NODES: usize = 1_000_000;

type Triangle = [DVec3; 3];

/// The terrain, with NaN where no triangle lies. Its heights have no steps.
pub fn read(path: &Path, settings: &TerrainSettings, is_mirrored: bool) -> Result<(Terrain, f32)> {
    let given = [("heights", settings.heights), ("origin", settings.origin), ("extent", settings.extent)];
    if let Some((key, _)) = given.into_iter().find(|(_, value)| value.is_some()) {
        return Err(Error::setting(key, "a mesh has its own place and size; leave this out, and move its nodes"));
    }
    let mut files = vec![path.to_owned()];
    let triangles = triangles(path, is_mirrored, &mut files)?;
    let corners = || triangles.iter().flatten().map(|corner| corner.xz());
    let [low, high] = [DVec2::min, DVec2::max].map(|pick| corners().reduce(pick).unwrap_or_default());
    require!(
        triangles.iter().flatten().all(|corner| corner.abs().max_element() < 1e6 && corner.is_finite()),
        "file",
        "{} has a vertex that is NaN, or over 1,000 km out; export it again, in metres",
        path.display()
    );
    require!(
        (high - low).min_element() > 1e-3,
        "file",
        "{} has no triangles that cover ground; export its mesh",
        path.display()
    );
    let typical = ((high - low).element_product() / triangles.len() as f64).sqrt();
    let cell = (0.5 * typical).min(1.0).max((high - low).max_element() / MOST_CELLS);
    let mut terrain = rasterised(&triangles, [low, high], cell);
    // An island with no seabed round it needs room for one.
    if edge(terrain.heights.size).any(|index| terrain.heights.data[index].is_nan()) {
        let room = 0.15 * (high - low).max_element();
        terrain = rasterised(&triangles, [low - room, high + room], cell);
    }
    Ok((Terrain { files, ..terrain }, 0.0))
}

fn triangles(path: &Path, is_mirrored: bool, files: &mut Vec<PathBuf>) -> Result<Vec<Triangle>> {
    let refuse = |cause: &dyn std::fmt::Display| {
        Error::content(
            path,
            format!("not a whole glTF file with plain triangles ({cause}); export it again, with no compression"),
        )
    };
    let file =
        Gltf::from_slice(&std::fs::read(path).map_err(Error::io("read", path))?).map_err(|error| refuse(&error))?;
    let mut bytes = |source: Source| match source {
        Source::Bin => Ok(file.blob.clone().unwrap_or_default()),
        Source::Uri(uri) => match uri.split_once(";base64,") {
            Some((_, data)) => base64::engine::general_purpose::STANDARD.decode(data).map_err(|error| refuse(&error)),
            None => {
                let beside = path.with_file_name(&*percent_encoding::percent_decode_str(uri).decode_utf8_lossy());
                files.push(beside.clone());
                std::fs::read(&beside).map_err(Error::io("read", &beside))
            }
        },
    };
    let buffers: Vec<Vec<u8>> = file.buffers().map(|buffer| bytes(buffer.source())).collect::<Result<_>>()?;
    let root = DMat4::from_scale(DVec3::new(if is_mirrored { -1.0 } else { 1.0 }, 1.0, 1.0));
    let scene = file.default_scene().or_else(|| file.scenes().next());
    let mut open: Vec<(Node, DMat4)> = scene.iter().flat_map(|scene| scene.nodes()).map(|node| (node, root)).collect();
    let mut triangles = Vec::new();
    for _ in 0..MAX_NODES {
        let Some((node, parent)) = open.pop() else { return Ok(triangles) };
        let to_world = parent * Mat4::from_cols_array_2d(&node.transform().matrix()).as_dmat4();
        open.extend(node.children().map(|child| (child, to_world)));
        for primitive in node.mesh().iter().flat_map(|mesh| mesh.primitives()) {
            let (step, is_fan) = match primitive.mode() {
                Mode::Triangles => (3, false),
                Mode::TriangleStrip => (1, false),
                Mode::TriangleFan => (1, true),
                _ => continue,
            };
            // The reader panics on an accessor of another type, or with no items.
            let is_plain =
                |accessor: gltf::Accessor, sizes: &[usize]| accessor.count() > 0 && sizes.contains(&accessor.size());
            let is_readable =
                primitive.get(&gltf::Semantic::Positions).is_some_and(|positions| is_plain(positions, &[12]))
                    && primitive.indices().is_none_or(|indices| is_plain(indices, &[1, 2, 4]));
            let reader = primitive.reader(|buffer| buffers.get(buffer.index()).map(Vec::as_slice));
            let positions =
                is_readable.then(|| reader.read_positions()).flatten().ok_or_else(|| refuse(&"positions"))?;
            let positions: Vec<DVec3> =
                positions.map(|at| to_world.transform_point3(Vec3::from(at).as_dvec3())).collect();
            let indices: Vec<u32> = reader
                .read_indices()
                .map_or_else(|| (0..positions.len() as u32).collect(), |read| read.into_u32().collect());
            for three in indices.windows(3).step_by(step) {
                let corners = [if is_fan { indices[0] } else { three[0] }, three[1], three[2]];
                let [Some(a), Some(b), Some(c)] = corners.map(|index| positions.get(index as usize)) else {
                    return Err(refuse(&"indices"));
                };
                triangles.push([*a, *b, *c]);
            }
        }
    }
    Err(refuse(&"it has too many nodes"))
}

/// The highest triangle over each sample.
fn rasterised(triangles: &[Triangle], bounds @ [low, high]: [DVec2; 2], cell: f64) -> Terrain {
    const SLACK: f64 = 1e-5;
    let cells = ((high - low) / cell).round().max(DVec2::ONE);
    let pixel = (high - low) / cells;
    let region = Region { origin: low - 0.5 * pixel, pixel, size: [cells.x as usize + 1, cells.y as usize + 1] };
    let mut heights = Grid::filled(region.size, f32::NAN);
    for corners in triangles {
        let [a, b, c] = corners.map(Vec3Swizzles::xz);
        let area = (b - a).perp_dot(c - a);
        for (x, y) in region.pixels_in([a.min(b).min(c) - SLACK * pixel, a.max(b).max(c) + SLACK * pixel]) {
            let at = region.position(x, y);
            let shares = DVec3::from([(b, c), (c, a), (a, b)].map(|(from, to)| (to - from).perp_dot(at - from))) / area;
            if shares.cmpge(DVec3::splat(-SLACK)).all() && shares.is_finite() {
                let height = &mut heights.data[y * region.size[0] + x];
                *height = height.max(shares.dot(corners.map(|corner| corner.y).into()) as f32);
            }
        }
    }
    Terrain { region, bounds, heights, files: Vec::new(), notes: Vec::new() }
}
