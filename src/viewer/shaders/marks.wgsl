
// What is seen where in the lake. Drawing only marks each pixel with a triangle, and with the body over it.

// A mark has the triangle in these bits and the body in the rest; 0 is none.
const TRIANGLE: u32 = 0xffffffu;
const MISS: f32 = 1e30;

struct Corner {
    position: vec3f, water_level: f32,
    normal: vec3f, glow: f32,
    color: vec4f,
    others: vec2u,
}

@group(0) @binding(20) var<storage> corners: array<Corner>;

struct Placed {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(flat) triangle: u32,
}

@vertex
fn place(@builtin(vertex_index) index: u32, @location(0) position: vec3f) -> Placed {
    return Placed(view.clip_from_world * vec4f(position, 1.0), index);
}

@fragment
fn mark_triangle(in: Placed) -> @location(0) vec4f {
    return unpack4x8unorm(in.triangle);
}

@fragment
fn mark_body() -> @location(0) vec4f {
    return unpack4x8unorm(own.body << 24u);
}

// The marks of a pixel and of the eight around it.
struct Around {
    middle: u32,
    sides: vec4u,
    diagonals: vec4u,
}

fn mark_at(image: texture_2d<f32>, pixel: vec2u, x: i32, y: i32) -> u32 {
    return pack4x8unorm(textureLoad(image, clamp(vec2i(pixel) + vec2i(x, y), vec2i(0), vec2i(textureDimensions(image)) - 1), 0));
}

fn marks_around(image: texture_2d<f32>, pixel: vec2u) -> Around {
    return Around(
        mark_at(image, pixel, 0, 0),
        vec4u(mark_at(image, pixel, -1, 0), mark_at(image, pixel, 1, 0), mark_at(image, pixel, 0, -1), mark_at(image, pixel, 0, 1)),
        vec4u(mark_at(image, pixel, -1, -1), mark_at(image, pixel, 1, -1), mark_at(image, pixel, -1, 1), mark_at(image, pixel, 1, 1)),
    );
}

fn highest(marked: vec4u) -> u32 {
    return max(max(marked.x, marked.y), max(marked.z, marked.w));
}

// A mark with water that may reach into this pixel, or else one without.
fn wet_mark(pixel: vec2u) -> u32 {
    let around: Around = marks_around(marks, pixel);
    let beside: u32 = select(highest(around.diagonals), highest(around.sides), highest(around.sides) > TRIANGLE);
    return select(beside, around.middle, around.middle > TRIANGLE);
}

// How far along each of four rays a mark's triangle lies. `rays` holds their x, y and z in its columns.
fn distances_to(mark: u32, start: vec3f, rays: mat3x4f) -> vec4f {
    let first: Corner = corners[mark & TRIANGLE];
    let a: vec3f = first.position - start;
    let along: vec3f = corners[first.others.x].position - first.position;
    let across: vec3f = corners[first.others.y].position - first.position;
    let normal: vec3f = cross(along, across);
    let facing: vec4f = rays * normal;
    let u: vec4f = rays * cross(across, a) / facing;
    let v: vec4f = rays * cross(a, along) / facing;
    let distances: vec4f = dot(a, normal) / facing;
    // A triangle at the shore is marked both wet and dry. The mark that fits the ray's height wins.
    let misfits: vec4<bool> = (start.y + distances * rays[1] < vec4f(first.water_level + own.tide)) != vec4<bool>(mark > TRIANGLE);
    let hits: vec4<bool> = min(min(u, v), min(1.0 - u - v, distances)) >= vec4f(0.0);
    return select(vec4f(MISS), distances * (1.0 + 1e-4 * vec4f(misfits)), hits);
}

// The marks of four samples in a pixel: each takes the nearest of the triangles around that its own ray meets.
// This is multisampling without the rasteriser, which would take four times as long. `flip` mirrors the rays.
fn samples_at(image: texture_2d<f32>, pixel: vec2u, start: vec3f, flip: vec3f) -> vec4u {
    const DONE: u32 = 0xffffffffu;
    var left: Around = marks_around(image, pixel);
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
    var mark: u32 = left.middle;
    loop {
        if (mark & TRIANGLE) == 0u {
            behind = select(mark, behind, (behind & TRIANGLE) == 0u);
        } else {
            let distances: vec4f = distances_to(mark, start, rays);
            found = select(found, vec4u(mark), distances < nearest);
            nearest = min(nearest, distances);
        }
        left.sides = select(left.sides, vec4u(DONE), left.sides == vec4u(mark));
        left.diagonals = select(left.diagonals, vec4u(DONE), left.diagonals == vec4u(mark));
        mark = ~highest(~min(left.sides, left.diagonals));
        if mark == DONE {
            break;
        }
    }
    return select(found, vec4u(behind), nearest == vec4f(MISS));
}
