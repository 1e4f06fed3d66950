// The lake's visibility buffer (Burns and Hunt, 2013). Drawing only writes each pixel's triangle, and the body over
// it.

// An id has the triangle in these bits and the body in the rest; 0 is none.
const TRIANGLE: u32 = 0xffffffu;
const MISS: f32 = 1e30;

struct MeshVertex {
    position: vec3f, water_level: f32,
    normal: vec3f, glow: f32,
    color: vec4f,
    others: vec2u,
}

@group(0) @binding(14) var<storage> vertices: array<MeshVertex>;

struct VertexOutput {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(flat) triangle: u32,
}

@vertex
fn place(@builtin(vertex_index) index: u32, @location(0) position: vec3f) -> VertexOutput {
    return VertexOutput(view.clip_from_world * vec4f(position, 1.0), index);
}

@fragment
fn write_triangle_id(in: VertexOutput) -> @location(0) vec4f {
    return unpack4x8unorm(in.triangle);
}

@fragment
fn write_body_id() -> @location(0) vec4f {
    return unpack4x8unorm(uniforms.body << 24u);
}

// The ids of a pixel and of the eight around it.
struct NeighborIds {
    middle: u32,
    sides: vec4u,
    diagonals: vec4u,
}

fn id_at(image: texture_2d<f32>, pixel: vec2u, x: i32, y: i32) -> u32 {
    return pack4x8unorm(textureLoad(image, clamp(vec2i(pixel) + vec2i(x, y), vec2i(0), vec2i(textureDimensions(image)) - 1), 0));
}

fn ids_around(image: texture_2d<f32>, pixel: vec2u) -> NeighborIds {
    return NeighborIds(
        id_at(image, pixel, 0, 0),
        vec4u(id_at(image, pixel, -1, 0), id_at(image, pixel, 1, 0), id_at(image, pixel, 0, -1), id_at(image, pixel, 0, 1)),
        vec4u(id_at(image, pixel, -1, -1), id_at(image, pixel, 1, -1), id_at(image, pixel, -1, 1), id_at(image, pixel, 1, 1)),
    );
}

fn max_id(ids: vec4u) -> u32 {
    return max(max(ids.x, ids.y), max(ids.z, ids.w));
}

// The id of water that may reach into this pixel, or else the pixel's own.
fn water_id_near(pixel: vec2u) -> u32 {
    let around: NeighborIds = ids_around(visibility, pixel);
    let beside: u32 = select(max_id(around.diagonals), max_id(around.sides), max_id(around.sides) > TRIANGLE);
    return select(beside, around.middle, around.middle > TRIANGLE);
}

// How far along each of four rays the triangle of an id lies. `rays` holds their x, y and z in its columns.
fn distances_to(id: u32, start: vec3f, rays: mat3x4f) -> vec4f {
    let first: MeshVertex = vertices[id & TRIANGLE];
    let a: vec3f = first.position - start;
    let along: vec3f = vertices[first.others.x].position - first.position;
    let across: vec3f = vertices[first.others.y].position - first.position;
    let normal: vec3f = cross(along, across);
    let facing: vec4f = rays * normal;
    let u: vec4f = rays * cross(across, a) / facing;
    let v: vec4f = rays * cross(a, along) / facing;
    let distances: vec4f = dot(a, normal) / facing;
    // A triangle at the shore has both a wet and a dry id. The one that fits the ray's height wins.
    let misfits: vec4<bool> = (start.y + distances * rays[1] < vec4f(first.water_level + uniforms.tide)) != vec4<bool>(id > TRIANGLE);
    let hits: vec4<bool> = min(min(u, v), min(1.0 - u - v, distances)) >= vec4f(0.0);
    return select(vec4f(MISS), distances * (1.0 + 1e-4 * vec4f(misfits)), hits);
}

// The ids of four samples in a pixel: each takes the nearest of the triangles around that its own ray meets. This is
// multisampling without the rasteriser, which would take four times as long. `flip` mirrors the rays.
fn samples_at(image: texture_2d<f32>, pixel: vec2u, start: vec3f, flip: vec3f) -> vec4u {
    const DONE: u32 = 0xffffffffu;
    var left: NeighborIds = ids_around(image, pixel);
    if all(left.sides == vec4u(left.middle)) && all(left.diagonals == left.sides) {
        return left.sides;
    }
    let size: vec2f = vec2f(textureDimensions(image));
    let x: vec4f = 2.0 * (f32(pixel.x) + vec4f(0.375, 0.875, 0.125, 0.625)) / size.x - 1.0;
    let y: vec4f = 1.0 - 2.0 * (f32(pixel.y) + vec4f(0.125, 0.375, 0.625, 0.875)) / size.y;
    let rays: mat3x4f = mat3x4f(x, y, vec4f(1.0)) * transpose(mat3x3f(flip * view.right, flip * view.up, flip * view.forward));
    var nearest: vec4f = vec4f(MISS);
    var found: vec4u = vec4u(0u);
    var behind: u32 = left.middle;
    var id: u32 = left.middle;
    loop {
        if (id & TRIANGLE) == 0u {
            behind = select(id, behind, (behind & TRIANGLE) == 0u);
        } else {
            let distances: vec4f = distances_to(id, start, rays);
            found = select(found, vec4u(id), distances < nearest);
            nearest = min(nearest, distances);
        }
        left.sides = select(left.sides, vec4u(DONE), left.sides == vec4u(id));
        left.diagonals = select(left.diagonals, vec4u(DONE), left.diagonals == vec4u(id));
        id = ~max_id(~min(left.sides, left.diagonals));
        if id == DONE {
            break;
        }
    }
    return select(found, vec4u(behind), nearest == vec4f(MISS));
}
