@tool
extends RefCounted
## The shape of a pool, as edges from xy to zw. They all wind one way, and holes the other.

const Meshes := preload("meshes.gd")
## The rows of the shader's wb_outline.
const MAX_ROWS: int = 128
const ROUND_EDGES: int = 64


static func of_points(points: PackedVector2Array) -> PackedVector4Array:
	var edges := PackedVector4Array()
	var is_reversed: bool = Geometry2D.is_polygon_clockwise(points)
	for at: int in points.size():
		var start: Vector2 = points[at if is_reversed else at - 1]
		var end: Vector2 = points[at - 1 if is_reversed else at]
		edges.append(Vector4(start.x, start.y, end.x, end.y))
	return edges


## An ellipse or a rectangle.
static func of_size(size: Vector2, is_round: bool) -> PackedVector4Array:
	var points := PackedVector2Array()
	for at: int in ROUND_EDGES if is_round else 4:
		var corner: Vector2 = Vector2.from_angle(TAU * (at + 0.5) / 4.0).sign()
		points.append(0.5 * size * (Vector2.from_angle(TAU * at / ROUND_EDGES) if is_round else corner))
	return of_points(points)


## The rim of the triangles that face up. An edge that two of them share cancels out.
static func of_mesh(mesh: Mesh) -> PackedVector4Array:
	var corners: PackedVector3Array = mesh.get_faces()
	var rim: Dictionary[Vector4, bool] = {}
	for at: int in range(0, corners.size(), 3):
		for side: int in 3 if Plane(corners[at], corners[at + 1], corners[at + 2]).y > 0.01 else 0:
			var start: Vector3 = corners[at + side].snappedf(0.001) + Vector3.ZERO
			var end: Vector3 = corners[at + (side + 1) % 3].snappedf(0.001) + Vector3.ZERO
			if not rim.erase(Vector4(end.x, end.z, start.x, start.z)):
				rim[Vector4(start.x, start.z, end.x, end.z)] = true
	return PackedVector4Array(rim.keys())


## The size of the least rectangle round them whose centre is the origin.
static func size_of(edges: PackedVector4Array) -> Vector2:
	var half := Vector2.ZERO
	for edge: Vector4 in edges:
		half = half.max(Vector2(edge.x, edge.y).abs())
	return 2.0 * half


static func contains(edges: PackedVector4Array, at: Vector2) -> bool:
	var is_inside: bool = false
	for edge: Vector4 in edges:
		if (edge.y > at.y) != (edge.w > at.y) and _x_at(edge, at.y) > at.x:
			is_inside = not is_inside
	return is_inside


## For the shader. Their ends are moved to an ever coarser grid, until few enough have a length.
static func rows_of(edges: PackedVector4Array) -> PackedVector4Array:
	var rows: PackedVector4Array = edges
	var cell: float = 0.01
	while rows.size() > MAX_ROWS:
		rows = PackedVector4Array()
		for edge: Vector4 in edges:
			var moved: Vector4 = edge.snappedf(cell)
			if moved.x != moved.z or moved.y != moved.w:
				rows.append(moved)
		cell *= 1.3
	return rows


## A grid of this spacing, cut to the outline. Walls reach down to a y of -1.
static func mesh_of(edges: PackedVector4Array, spacing: float, has_walls: bool) -> ArrayMesh:
	var corners := PackedVector3Array()
	var half: float = 0.5 * size_of(edges).y
	var lines: Array[float] = []
	for row: int in range(-floori(half / spacing), ceili(half / spacing)):
		lines.append(row * spacing)
	for edge: Vector4 in edges:
		lines.append(edge.y)
	lines.sort()
	for row: int in lines.size() - 1:
		if lines[row + 1] - lines[row] > 1e-5:
			_add_strip(corners, edges, Vector2(lines[row], lines[row + 1]), spacing)
	for edge: Vector4 in edges if has_walls else PackedVector4Array():
		var start := Vector3(edge.x, 0.0, edge.y)
		var along: Vector3 = Vector3(edge.z, 0.0, edge.w) - start
		var count: int = ceili(along.length() / spacing)
		for part: int in count:
			var top: Array[Vector3] = [start + along * (part + 1) / count, start + along * part / count]
			corners.append_array([top[0], top[1], top[0] + Vector3.DOWN, top[1] + Vector3.DOWN])
	var indices := PackedInt32Array()
	for at: int in range(0, corners.size(), 4):
		indices.append_array([at, at + 1, at + 3, at, at + 3, at + 2])
	return Meshes.from_triangles(corners, indices)


## Adds the quads between two values of z.
static func _add_strip(
	corners: PackedVector3Array, edges: PackedVector4Array, z: Vector2, spacing: float
) -> void:
	var middle: float = 0.5 * (z.x + z.y)
	var sides: Array[Vector3] = []
	for edge: Vector4 in edges:
		if (edge.y > middle) != (edge.w > middle):
			sides.append(Vector3(_x_at(edge, middle), _x_at(edge, z.x), _x_at(edge, z.y)))
	sides.sort()
	for at: int in range(0, sides.size() - 1, 2):
		var left: Vector3 = sides[at]
		var right: Vector3 = sides[at + 1]
		var first: int = floori(minf(left.y, left.z) / spacing)
		for column: int in range(first, ceili(maxf(right.y, right.z) / spacing)):
			for corner: int in 4:
				var end: int = 1 + (corner >> 1)
				var x: float = clampf((column + corner % 2) * spacing, left[end], right[end])
				corners.append(Vector3(x, 0.0, z[end - 1]))


static func _x_at(edge: Vector4, z: float) -> float:
	return remap(z, edge.y, edge.w, edge.x, edge.z)
