//! Triangles on the GPU, and drawing only the parts of a large mesh that are in view.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec3, Vec4};
use wgpu::BufferUsages;

use super::Gpu;

/// The most triangles that are culled as one.
const CHUNK: usize = 256;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    /// The height of the water that it lies in, if any.
    pub water_level: f32,
    pub normal: Vec3,
    /// The pool's share of caustics; in the lake, how much it shines by itself.
    pub glow: f32,
    pub color: Vec4,
    /// In the lake, the other corners of the triangle that starts here.
    pub others: [u32; 2],
    pub padding: [u32; 2],
}

#[derive(Clone)]
pub enum Geometry {
    Screen,
    Mesh { vertices: wgpu::Buffer, indices: wgpu::Buffer, ranges: Vec<Range<u32>> },
}

impl Geometry {
    /// The pool's vertices are each a [`Vertex`], and all others only a position.
    pub fn mesh(gpu: &Gpu, vertices: &[impl Pod], indices: &[u32]) -> Self {
        Self::Mesh {
            vertices: gpu.buffer(bytemuck::cast_slice(vertices), BufferUsages::VERTEX),
            indices: gpu.buffer(bytemuck::cast_slice(indices), BufferUsages::INDEX),
            ranges: (!indices.is_empty()).then_some(0..indices.len() as u32).into_iter().collect(),
        }
    }

    /// The two triangles of each square in a grid of corners, numbered row by row from `first`.
    pub fn grid_indices(first: u32, [columns, rows]: [u32; 2]) -> impl Iterator<Item = u32> {
        let square = move |corner: u32| [0, columns, 1, 1, columns, columns + 1].map(|step| first + corner + step);
        (0..rows - 1).flat_map(move |row| (0..columns - 1).flat_map(move |column| square(row * columns + column)))
    }
}

/// A mesh in chunks. Each triangle starts at a vertex of its own, whose number so names it.
pub struct ChunkedMesh {
    pub vertices: wgpu::Buffer,
    positions: wgpu::Buffer,
    indices: wgpu::Buffer,
    /// The lowest and highest corner of each chunk, and its indices.
    chunks: Vec<([Vec3; 2], Range<u32>)>,
}

impl ChunkedMesh {
    pub fn new(gpu: &Gpu, given: &[Vertex], indices: &[u32]) -> Self {
        let corners = |triangle: &[u32; 3]| triangle.map(|index| given[index as usize].position);
        let has_area = |triangle: &&[u32; 3]| matches!(corners(triangle), [a, b, c] if a != b && b != c && c != a);
        let mut triangles: Vec<[u32; 3]> = indices.as_chunks().0.iter().filter(has_area).copied().collect();
        let mut chunks = Vec::new();
        split(&mut triangles, 0, &corners, &mut chunks);
        // Vertex 0 stands for no triangle.
        let (mut vertices, mut copies) = (vec![Vertex::default()], vec![0; given.len()]);
        for triangle in &mut triangles {
            let is_free = |index: &u32| vertices[copies[*index as usize] as usize].others == [0; 2];
            let first = triangle.iter().position(is_free);
            triangle.rotate_left(first.unwrap_or(0));
            if first.is_none() {
                copies[triangle[0] as usize] = 0;
            }
            for index in triangle.iter_mut() {
                let copy = &mut copies[*index as usize];
                if *copy == 0 {
                    *copy = vertices.len() as u32;
                    vertices.push(given[*index as usize]);
                }
                *index = *copy;
            }
            vertices[triangle[0] as usize].others = [triangle[1], triangle[2]];
        }
        let positions: Vec<Vec3> = vertices.iter().map(|vertex| vertex.position).collect();
        Self {
            vertices: gpu.buffer(bytemuck::cast_slice(&vertices), BufferUsages::STORAGE),
            positions: gpu.buffer(bytemuck::cast_slice(&positions), BufferUsages::VERTEX),
            indices: gpu.buffer(bytemuck::cast_slice(&triangles), BufferUsages::INDEX),
            chunks,
        }
    }

    /// The chunks that may reach into a window of the screen, which spans -1 to 1. The nearest come first.
    pub fn within(&self, clip_from_world: Mat4, [low, high]: [Vec2; 2]) -> Geometry {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| clip_from_world.row(row));
        let planes = [x - low.x * w, high.x * w - x, y - low.y * w, high.y * w - y, z, w - z];
        let farthest = |plane: Vec4, [low, high]: [Vec3; 2]| {
            (plane.truncate() * low).max(plane.truncate() * high).element_sum() + plane.w
        };
        let mut seen: Vec<_> = self
            .chunks
            .iter()
            .filter(|(bounds, _)| planes.iter().all(|plane| farthest(*plane, *bounds) >= 0.0))
            .collect();
        seen.sort_by(|a, b| farthest(w, a.0).total_cmp(&farthest(w, b.0)));
        let ranges = seen.into_iter().map(|(_, range)| range.clone()).collect();
        Geometry::Mesh { vertices: self.positions.clone(), indices: self.indices.clone(), ranges }
    }
}

/// Halves the triangles across their longest side until they are chunks. `first` counts those before them.
fn split(
    triangles: &mut [[u32; 3]],
    first: usize,
    corners: &impl Fn(&[u32; 3]) -> [Vec3; 3],
    chunks: &mut Vec<([Vec3; 2], Range<u32>)>,
) {
    let boxes = triangles.iter().flat_map(corners).map(|corner| [corner; 2]);
    let Some([low, high]) = boxes.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]) else { return };
    if triangles.len() <= CHUNK {
        // Back in order, neighbours share the vertices that the GPU has just transformed.
        triangles.sort_unstable();
        return chunks.push(([low, high], 3 * first as u32..3 * (first + triangles.len()) as u32));
    }
    let (axis, half) = ((high - low).max_position(), triangles.len() / 2);
    triangles.select_nth_unstable_by(half, |a, b| corners(a)[0][axis].total_cmp(&corners(b)[0][axis]));
    let (before, after) = triangles.split_at_mut(half);
    split(before, first, corners, chunks);
    split(after, first + half, corners, chunks);
}
