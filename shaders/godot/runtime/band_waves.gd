@tool
extends "waves.gd"
## Endless water on the CPU, by the formulas of the shader.

## Each band's tiles a metre, wavenumber, slope variance and share in the foam.
@export var bands := PackedVector4Array()
## Each band's whole tiles along x and z, and whole cycles, in a period.
@export var motions := PackedVector3Array()
@export var choppiness: float = 0.0
## The number of bands, from the first, whose waves are high enough to move the others.
@export var displacing: int = 0
## Texels along a band's side.
@export var side: int = 0
## The maps band_height and band_slope, as half floats.
@export_storage var height_data := PackedByteArray():
	set(value):
		height_data = value
		_heights = Floats.to_vector2s(Floats.from_halves(value, side, 2))
@export_storage var slope_data := PackedByteArray():
	set(value):
		slope_data = value
		_slopes = Floats.to_vector4s(Floats.from_halves(value, side, 4))

var _heights := PackedVector2Array()
var _slopes := PackedVector4Array()
## Each band's drift and phasor, for the last few moments that were asked for.
var _states: Dictionary[float, PackedVector4Array] = {}


func uniforms_at(seconds: float) -> Dictionary:
	return {&"wb_bands": bands, &"wb_band_states": _states_at(seconds)}


func offset_at(rest: Vector2, seconds: float) -> Vector3:
	var shift: Vector2 = choppiness * _sum_slopes(rest, seconds, bands.size(), -1.0)
	return Vector3(shift.x, height_at(rest, seconds), shift.y)


func shift_at(rest: Vector2, seconds: float) -> Vector2:
	return choppiness * _sum_slopes(rest, seconds, displacing, -1.0)


func height_at(rest: Vector2, seconds: float) -> float:
	return _sum_heights(rest, seconds, 0.0)


func normal_at(rest: Vector2, seconds: float, scale: float) -> Vector3:
	var slope: Vector2 = scale * _sum_slopes(rest, seconds, bands.size(), 0.0)
	var compression: float = scale * choppiness * _sum_heights(rest, seconds, 1.0)
	return Vector3(-slope.x, maxf(1.0 - 0.75 * compression, 0.4), -slope.y).normalized()


func _states_at(seconds: float) -> PackedVector4Array:
	if not _states.has(seconds):
		if _states.size() > 8:
			_states.clear()
		var states := PackedVector4Array()
		var share: float = seconds / period
		for motion: Vector3 in motions:
			var phase: float = TAU * fposmod(motion.z * share, 1.0)
			var drift := Vector2(fposmod(motion.x * share, 1.0), fposmod(motion.y * share, 1.0))
			states.append(Vector4(drift.x, drift.y, cos(phase), sin(phase)))
		_states[seconds] = states
	return _states[seconds]


## The bands' heights, each times its wavenumber to this power.
func _sum_heights(rest: Vector2, seconds: float, power: float) -> float:
	var states: PackedVector4Array = _states_at(seconds)
	var sum: float = 0.0
	for index: int in bands.size():
		var band: Vector4 = bands[index]
		var state: Vector4 = states[index]
		var place := (rest * band.x - Vector2(state.x, state.y)) * side - Vector2(0.5, 0.5)
		var low: Vector2 = place.floor()
		var share: Vector2 = place - low
		var left: int = posmod(int(low.x), side)
		var right: int = (left + 1) % side
		var top: int = (index * side + posmod(int(low.y), side)) * side
		var bottom: int = (index * side + posmod(int(low.y) + 1, side)) * side
		var upper: Vector2 = _heights[top + left].lerp(_heights[top + right], share.x)
		var lower: Vector2 = _heights[bottom + left].lerp(_heights[bottom + right], share.x)
		sum += upper.lerp(lower, share.y).dot(Vector2(state.z, state.w)) * pow(band.y, power)
	return sum


## The slopes of the first bands, each times its wavenumber to this power.
## The look-up is written out again, since a call would take as long as all of it.
func _sum_slopes(rest: Vector2, seconds: float, count: int, power: float) -> Vector2:
	var states: PackedVector4Array = _states_at(seconds)
	var sum := Vector2.ZERO
	for index: int in count:
		var band: Vector4 = bands[index]
		var state: Vector4 = states[index]
		var place := (rest * band.x - Vector2(state.x, state.y)) * side - Vector2(0.5, 0.5)
		var low: Vector2 = place.floor()
		var share: Vector2 = place - low
		var left: int = posmod(int(low.x), side)
		var right: int = (left + 1) % side
		var top: int = (index * side + posmod(int(low.y), side)) * side
		var bottom: int = (index * side + posmod(int(low.y) + 1, side)) * side
		var upper: Vector4 = _slopes[top + left].lerp(_slopes[top + right], share.x)
		var lower: Vector4 = _slopes[bottom + left].lerp(_slopes[bottom + right], share.x)
		var slope: Vector4 = upper.lerp(lower, share.y) * pow(band.y, power)
		sum += Vector2(slope.x, slope.y) * state.z + Vector2(slope.z, slope.w) * state.w
	return sum
