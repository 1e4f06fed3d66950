@tool
extends RefCounted
## The meshes of the water's surface.

## Metres that an ocean reaches, at least.
const HORIZON: float = 40000.0
## The most cells along a side of a bounded surface.
const MAX_CELLS: int = 256
## Along a side of the grid of spray, and the clouds of a splash.
const SPRAY_CELLS: int = 64
const SPLASH_CLOUDS: int = 12


## Nested square rings that reach this many metres.
## A vertex holds its cell in x and z, and its ring in y.
static func rings(spacing: float, half_side: int, reach: float) -> ArrayMesh:
	var side: int = 2 * half_side + 1
	var vertices := PackedVector3Array()
	var indices := PackedInt32Array()
	for ring: int in 1 + maxi(ceili(log(reach / (spacing * half_side)) / log(2.0)), 0):
		var hole: float = 0.5 * half_side if ring > 0 else 0.0
		for z: int in range(-half_side, half_side + 1):
			for x: int in range(-half_side, half_side + 1):
				var at: int = vertices.size()
				vertices.append(Vector3(x, ring, z))
				if maxi(x, z) < half_side and maxf(absf(x + 0.5), absf(z + 0.5)) > hole:
					indices.append_array([at, at + 1, at + side + 1, at, at + side + 1, at + side])
	return from_triangles(vertices, indices)


## A triangle for each cloud of drops, as the shader's wb_cloud_vertex takes them.
static func spray() -> ArrayMesh:
	var vertices := PackedVector3Array()
	for z: int in SPRAY_CELLS + SPLASH_CLOUDS:
		for x: int in SPRAY_CELLS:
			for corner: int in [1, 2, 3]:
				vertices.append(Vector3(x - 0.5 * SPRAY_CELLS, 8192.0 * corner, z - 0.5 * SPRAY_CELLS))
	return from_triangles(vertices, range(vertices.size()))


## A mesh with positions only. Each three indices make a triangle.
static func from_triangles(vertices: PackedVector3Array, indices: PackedInt32Array) -> ArrayMesh:
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_INDEX] = indices
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh


## A rectangle whose vertices are this far apart, or farther if it is large.
static func bounded(size: Vector2, spacing: float) -> PlaneMesh:
	var mesh := PlaneMesh.new()
	mesh.size = size
	mesh.subdivide_width = clampi(ceili(size.x / spacing), 1, MAX_CELLS) - 1
	mesh.subdivide_depth = clampi(ceili(size.y / spacing), 1, MAX_CELLS) - 1
	return mesh
