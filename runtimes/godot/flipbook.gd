@tool
extends RefCounted
## A flipbook on the CPU: a small copy of its height or displacement, played as the shader plays it.

const StoredMap := preload("stored_map.gd")

## It is null for a bake of normals alone.
var shape: StoredMap

var _bake: Dictionary


func _init(bake: Dictionary, bytes: PackedByteArray) -> void:
	_bake = bake
	shape = StoredMap.new(bake["shape"], bytes) if bake["shape"]["layers"] > 0 else null


## Metres that a still has scrolled.
func scrolled(seconds: float) -> Vector2:
	return Vector2(_tiles(0, seconds) * _bake["tile"][0], _tiles(1, seconds) * _bake["tile"][1])


## Metres that the water of a rest position has moved.
func offset_at(x: float, z: float, seconds: float) -> Vector3:
	var u: float = x / _bake["tile"][0] - _tiles(0, seconds)
	var v: float = z / _bake["tile"][1] - _tiles(1, seconds)
	var now: float = fposmod(seconds / _bake["duration"], 1.0) * shape.layers
	var first: int = mini(int(now + 1e-9), shape.layers - 1)
	var next: int = (first + 1) % shape.layers if _bake["loops"] else mini(first + 1, shape.layers - 1)
	var share: float = now - first if _bake["crossFades"] else 0.0
	var value: Color = shape.sample(first, u, v).lerp(shape.sample(next, u, v), share)
	return Vector3(0.0, value.r, 0.0) if shape.channels == 1 else Vector3(value.r, value.g, value.b)


## The slope of waves that are this many times as high, over one texel to each side.
func slope_at(x: float, z: float, seconds: float, scale: float) -> Vector2:
	var texel: float = _bake["tile"][0] / shape.width
	var along_x: Vector3 = offset_at(x + texel, z, seconds) - offset_at(x - texel, z, seconds)
	var along_z: Vector3 = offset_at(x, z + texel, seconds) - offset_at(x, z - texel, seconds)
	along_x = scale * along_x + 2.0 * texel * Vector3.RIGHT
	var normal: Vector3 = (scale * along_z + 2.0 * texel * Vector3.BACK).cross(along_x).normalized()
	return -Vector2(normal.x, normal.z) / maxf(normal.y, 0.1)


func _tiles(axis: int, seconds: float) -> float:
	return fposmod(_bake["scroll"][axis] * seconds / _bake["period"], 1.0)
