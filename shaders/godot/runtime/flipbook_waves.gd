@tool
extends "waves.gd"
## A flipbook on the CPU: a small copy of its height or displacement, played as the shader plays it.

## The tile's width and height in metres.
@export var tile := Vector2.ONE
@export var frames: int = 1
@export var duration: float = 1.0
@export var loops: bool = true
@export var cross_fades: bool = true
## Whole tiles that a still scrolls in a period.
@export var scroll := Vector2.ZERO
## The copy's width and height in texels.
@export var size := Vector2i.ONE
## 1 for height, and 3 for displacement.
@export var channels: int = 1
## The copy, as half floats. It is empty for a bake of normals alone.
@export_storage var data := PackedByteArray():
	set(value):
		data = value
		_values = Floats.from_halves(value, size.x, channels)

var _values := PackedFloat32Array()


func uniforms_at(seconds: float) -> Dictionary:
	return super(seconds).merged({&"wb_scroll": _scrolled(seconds)})


func offset_at(rest: Vector2, seconds: float) -> Vector3:
	if _values.is_empty():
		return Vector3.ZERO
	var place: Vector2 = (rest - _scrolled(seconds)) / tile * Vector2(size) - Vector2(0.5, 0.5)
	var now: float = fposmod(seconds / duration, 1.0) * frames
	var first: int = mini(int(now), frames - 1)
	var next: int = (first + 1) % frames if loops else mini(first + 1, frames - 1)
	return _sample(place, first).lerp(_sample(place, next), now - first if cross_fades else 0.0)


func shift_at(rest: Vector2, seconds: float) -> Vector2:
	return Vector2.ZERO if channels == 1 else super(rest, seconds)


func _scrolled(seconds: float) -> Vector2:
	var share: float = seconds / period
	return tile * Vector2(fposmod(scroll.x * share, 1.0), fposmod(scroll.y * share, 1.0))


func _sample(place: Vector2, frame: int) -> Vector3:
	var low := Vector2i(place.floor())
	var share: Vector2 = place - place.floor()
	var upper: Vector3 = _texel(low, frame).lerp(_texel(low + Vector2i(1, 0), frame), share.x)
	var lower: Vector3 = _texel(low + Vector2i(0, 1), frame)
	return upper.lerp(lower.lerp(_texel(low + Vector2i(1, 1), frame), share.x), share.y)


func _texel(texel: Vector2i, frame: int) -> Vector3:
	var row: int = frame * size.y + posmod(texel.y, size.y)
	var first: int = channels * (row * size.x + posmod(texel.x, size.x))
	if channels == 1:
		return Vector3(0.0, _values[first], 0.0)
	return Vector3(_values[first], _values[first + 1], _values[first + 2])
