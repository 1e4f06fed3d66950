@tool
extends RefCounted
## One lake or river. A point is in the space of the water node, and lengths are metres.

const Floats := preload("floats.gd")
const Meshes := preload("meshes.gd")

## The centre of its maps, at its level.
var centre: Vector3
## Half of the width and length of its maps, and how far under its surface a point still lies in it.
var extent: Vector3
var uniforms: PackedVector4Array

var _size: Vector2i
var _positions: PackedVector3Array
var _indices: PackedInt32Array
## A river's surface above the centre. It is empty for a lake.
var _levels: PackedFloat32Array
## Four half floats a texel: the flow along x and z, the distance to the shore, and the foam.
var _field: PackedByteArray


func _init(constants: Dictionary, bytes: PackedByteArray) -> void:
	var at: Array = constants["offsets"]
	centre = Vector3(constants["centre"][0], constants["centre"][1], constants["centre"][2])
	extent = Vector3(constants["extent"][0], constants["extent"][1], constants["extent"][2])
	uniforms = Floats.to_vector4s(constants["uniforms"])
	_size = Vector2i(constants["size"][0], constants["size"][1])
	_positions = Floats.to_vector3s(bytes.slice(at[0], at[1]).to_float32_array())
	_indices = bytes.slice(at[1], at[2]).to_int32_array()
	# Godot's triangles are clockwise from the front.
	_indices.reverse()
	_levels = bytes.slice(at[2], at[3]).to_float32_array()
	_field = bytes.slice(at[3], at[4])


func mesh() -> ArrayMesh:
	return Meshes.from_triangles(_positions, _indices)


func texture() -> ImageTexture:
	var image := Image.create_from_data(_size.x, _size.y, false, Image.FORMAT_RGBAH, _field)
	return ImageTexture.create_from_image(image)


## The distance to the shore: positive in the water, and negative on land.
func shore_at(point: Vector3) -> float:
	var offset := Vector2(point.x - centre.x, point.z - centre.z)
	var beyond: float = (offset.abs() - Vector2(extent.x, extent.y)).maxf(0.0).length()
	var inside: float = _sample(point, _half.bind(2))
	return minf(inside, 0.0) - beyond if beyond > 0.0 else inside


func level_at(point: Vector3) -> float:
	return centre.y + (0.0 if _levels.is_empty() else _sample(point, _level))


func normal_at(point: Vector3) -> Vector3:
	var texel: float = 2.0 * extent.x / _size.x
	var x: float = level_at(point + texel * Vector3.LEFT) - level_at(point + texel * Vector3.RIGHT)
	var z: float = level_at(point + texel * Vector3.FORWARD) - level_at(point + texel * Vector3.BACK)
	return Vector3(x, 2.0 * texel, z).normalized()


func velocity_at(point: Vector3) -> Vector3:
	var flow := Vector3(_sample(point, _half.bind(0)), 0.0, _sample(point, _half.bind(1)))
	var normal: Vector3 = normal_at(point)
	return flow + Vector3.DOWN * flow.dot(normal) / normal.y


func _half(texel: int, channel: int) -> float:
	return _field.decode_half(8 * texel + 2 * channel)


func _level(texel: int) -> float:
	return _levels[texel]


## A bilinear look-up, from a function of a texel's index.
func _sample(point: Vector3, read: Callable) -> float:
	var uv := Vector2((point.x - centre.x) / extent.x, (point.z - centre.z) / extent.y)
	var place: Vector2 = 0.5 * ((uv + Vector2.ONE) * Vector2(_size) - Vector2.ONE)
	var low := Vector2i(place.clamp(Vector2.ZERO, Vector2(_size - Vector2i(2, 2))))
	var share: Vector2 = (place - Vector2(low)).clampf(0.0, 1.0)
	var at: int = low.y * _size.x + low.x
	var upper: float = lerpf(read.call(at), read.call(at + 1), share.x)
	var lower: float = lerpf(read.call(at + _size.x), read.call(at + _size.x + 1), share.x)
	return lerpf(upper, lower, share.y)
