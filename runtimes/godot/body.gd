@tool
extends RefCounted
## One lake or river. Positions are in the space of the water node, and lengths are metres.

const StoredMap := preload("stored_map.gd")
const Meshes := preload("meshes.gd")
## A river that is closer than this to a lake's level lies in that lake.
const SAME_LEVEL: float = 0.002

## As the bake wrote them.
var constants: Dictionary
## The centre of its maps, at its level.
var centre: Vector3
## Half of the width and length of its maps, and how far under its surface a point still lies in it.
var extent: Vector3
## The flow along x and z, the distance to the shore, and the foam.
var field: StoredMap
## The surface above the centre, as the sum of two channels.
var level: StoredMap

var _mesh: PackedByteArray


func _init(own: Dictionary, bytes: PackedByteArray) -> void:
	constants = own
	centre = Vector3(own["centre"][0], own["centre"][1], own["centre"][2])
	extent = Vector3(own["extent"][0], own["extent"][1], own["extent"][2])
	field = StoredMap.new(own["field"], bytes)
	level = StoredMap.new(own["level"], bytes)
	_mesh = bytes.slice(own["mesh"][0], own["mesh"][2])


func mesh() -> ArrayMesh:
	var end: int = constants["mesh"][1] - constants["mesh"][0]
	var floats: PackedFloat32Array = _mesh.slice(0, end).to_float32_array()
	var positions := PackedVector3Array()
	for at: int in range(0, floats.size(), 3):
		positions.append(Vector3(floats[at], floats[at + 1], floats[at + 2]))
	var indices: PackedInt32Array = _mesh.slice(end).to_int32_array()
	# Godot's triangles are clockwise from the front.
	indices.reverse()
	return Meshes.from_triangles(positions, indices)


## How far a position lies outside its maps.
func beyond(x: float, z: float) -> float:
	return Vector2(absf(x - centre.x) - extent.x, absf(z - centre.z) - extent.y).maxf(0.0).length()


## The distance to the shore: positive in the water, and negative on land.
func shore_at(x: float, z: float) -> float:
	var outside: float = beyond(x, z)
	var inside: float = _sample(field, x, z).b
	return minf(inside, 0.0) - outside if outside > 0.0 else inside


func level_at(x: float, z: float) -> float:
	var parts: Color = _sample(level, x, z)
	return constants["centre"][1] + parts.r + parts.g


## The larger, the sooner it is the water at a position.
func rank_at(x: float, z: float) -> Array[float]:
	return [minf(shore_at(x, z), 0.0), level_at(x, z) - (SAME_LEVEL if level.width > 1 else 0.0)]


func slope_at(x: float, z: float) -> Vector2:
	var texel: float = 2.0 * extent.x / field.width
	var along_x: float = level_at(x + texel, z) - level_at(x - texel, z)
	return Vector2(along_x, level_at(x, z + texel) - level_at(x, z - texel)) / (2.0 * texel)


func velocity_at(x: float, z: float) -> Vector3:
	var value: Color = _sample(field, x, z)
	return Vector3(value.r, slope_at(x, z).dot(Vector2(value.r, value.g)), value.g)


## The share of the waves that reaches a position. They die down at the shore and in a current.
func exposure_at(x: float, z: float) -> float:
	if constants["shelter"] <= 0.0:
		return 0.0
	var value: Color = _sample(field, x, z)
	var moving: float = smoothstep(0.01, 0.12, Vector2(value.r, value.g).length())
	return smoothstep(0.0, constants["shelter"], value.b) * (1.0 - moving)


func _sample(map: StoredMap, x: float, z: float) -> Color:
	var u: float = (x - constants["centre"][0]) / constants["extent"][0]
	var v: float = (z - constants["centre"][2]) / constants["extent"][1]
	return map.sample(0, 0.5 + 0.5 * u, 0.5 + 0.5 * v)
