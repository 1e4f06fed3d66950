@tool
extends Node3D
## No water is drawn in it: no surface, fog or caustics. It does not change what floats.

## Every dry volume is in this group.
const GROUP: StringName = &"waterbake_dry_volume"
## The rows of the shader's wb_dry, and the most planes of a mesh.
const MAX_ROWS: int = 256
const MAX_PLANES: int = 30

## Its box, which is centred on the node.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3.ONE:
	set(value):
		size = value.abs()
		_planes.clear()
## Takes the place of the box. It counts as its convex hull; several volumes make any other shape.
@export var mesh: Mesh:
	set(value):
		mesh = value
		_planes.clear()

var _planes: Array[Plane] = []
var _bounds: AABB


func _enter_tree() -> void:
	add_to_group(GROUP)


## The shader's wb_dry for the volumes in a water's world, the nearest to the eye first.
static func rows_for(water: Node3D, origin: Vector3, eye: Vector3) -> PackedVector4Array:
	var found: Array[Array] = []
	for volume: Node3D in water.get_tree().get_nodes_in_group(GROUP):
		if volume.is_visible_in_tree() and volume.get_world_3d() == water.get_world_3d():
			found.append([eye.distance_to(volume.global_position), found.size(), volume])
	found.sort()
	var rows := PackedVector4Array()
	for entry: Array in found:
		var own: PackedVector4Array = entry[2].rows_from(origin)
		if rows.size() + own.size() > MAX_ROWS:
			break
		rows.append_array(own)
	return rows


## Its own rows, as offsets from a world position.
func rows_from(origin: Vector3) -> PackedVector4Array:
	if _planes.is_empty():
		_find_planes()
	var placed: Transform3D = get_global_transform_interpolated().translated(-origin)
	var box: AABB = placed * _bounds
	var middle: Vector3 = box.get_center()
	var rows := PackedVector4Array([Vector4(middle.x, middle.y, middle.z, 0.5 * box.size.length())])
	rows.append(Vector4(_planes.size(), 0.0, 0.0, 0.0))
	for own: Plane in _planes:
		var plane: Plane = placed * own
		rows.append(Vector4(plane.x, plane.y, plane.z, plane.d))
	return rows


func _find_planes() -> void:
	_bounds = mesh.get_aabb() if mesh else AABB(-0.5 * size, size)
	for axis: Vector3 in [Vector3.RIGHT, Vector3.UP, Vector3.BACK]:
		_planes.append_array([Plane(axis, _bounds.end), Plane(-axis, _bounds.position)])
	if mesh:
		_add_faces(mesh.get_faces())


## Adds the faces of the hull one by one, each time the one that lies deepest in the planes so far.
func _add_faces(corners: PackedVector3Array) -> void:
	var slack: float = 0.002 * _bounds.size.length()
	var faces: Array[Plane] = []
	var middles: Array[Vector3] = []
	for at: int in range(0, corners.size(), 3 * ceili(corners.size() / 900.0)):
		var normal: Vector3 = Plane(corners[at], corners[at + 1], corners[at + 2]).normal
		var middle: Vector3 = (corners[at] + corners[at + 1] + corners[at + 2]) / 3.0
		var along: AABB = _extent(Transform3D(Basis(normal, normal, normal).transposed()) * corners)
		for face: Plane in [Plane(normal, along.end.x), Plane(-normal, -along.position.x)]:
			if normal != Vector3.ZERO and face.distance_to(middle) > -5.0 * slack:
				faces.append(face)
				middles.append(face.project(middle))
	var gaps: Array[float] = []
	gaps.resize(faces.size())
	gaps.fill(INF)
	for count: int in MAX_PLANES if faces else 0:
		if count == _planes.size():
			if gaps.max() < slack:
				return
			_planes.append(faces[gaps.find(gaps.max())])
		for index: int in faces.size():
			gaps[index] = minf(gaps[index], -_planes[count].distance_to(middles[index]))


static func _extent(points: PackedVector3Array) -> AABB:
	var list := Array(points)
	return AABB(list.min(), list.max() - list.min())
