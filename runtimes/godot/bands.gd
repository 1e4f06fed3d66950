@tool
extends RefCounted
## Endless water on the CPU, by the formulas of the shader.

const StoredMap := preload("stored_map.gd")
## Seconds after which the bands repeat.
const PERIOD: float = 3600.0

## Each band's tiles a metre, wavenumber, slope variance and share in the foam.
var constants: PackedFloat64Array
## The sums leave out waves with a lower wavenumber than this, as in a lee.
var cutoff: float = 0.0

## Each band's whole tiles along x and z, and whole cycles, in a period.
var _motions: PackedFloat64Array
var _choppiness: float
## The number of bands, from the first, whose waves are high enough to move the others.
var _displacing: int
var _heights: StoredMap
var _slopes: StoredMap
## The states for the last few moments that were asked for.
var _states: Dictionary[float, PackedVector4Array] = {}


func _init(bake: Dictionary, bytes: PackedByteArray) -> void:
	constants = bake["bands"]
	_motions = bake["motions"]
	_choppiness = bake["choppiness"]
	_displacing = bake["displacing"]
	_heights = StoredMap.new(bake["heights"], bytes)
	_slopes = StoredMap.new(bake["slopes"], bytes)


## Each band's drift in tiles, and the cosine and sine of its phase.
func states_at(seconds: float) -> PackedVector4Array:
	if not _states.has(seconds):
		if _states.size() > 8:
			_states.clear()
		var states := PackedVector4Array()
		var share: float = seconds / PERIOD
		for at: int in range(0, _motions.size(), 3):
			var phase: float = TAU * fposmod(_motions[at + 2] * share, 1.0)
			var x: float = fposmod(_motions[at] * share, 1.0)
			states.append(Vector4(x, fposmod(_motions[at + 1] * share, 1.0), cos(phase), sin(phase)))
		_states[seconds] = states
	return _states[seconds]


## The horizontal displacement of a rest position, by all bands or by the high ones.
func shift_at(x: float, z: float, seconds: float, is_whole: bool) -> Vector2:
	var count: int = _slopes.layers if is_whole else _displacing
	return _choppiness * _sum_slopes(x, z, seconds, count, -1.0)


func height_at(x: float, z: float, seconds: float) -> float:
	return _sum_heights(x, z, seconds, 0.0)


## The slope of waves that are this many times as high.
func slope_at(x: float, z: float, seconds: float, scale: float) -> Vector2:
	var compression: float = scale * _choppiness * _sum_heights(x, z, seconds, 1.0)
	var stretch: float = maxf(1.0 - 0.75 * compression, 0.4)
	return scale * _sum_slopes(x, z, seconds, _slopes.layers, 0.0) / stretch


## The bands' heights, each times its wavenumber to this power.
func _sum_heights(x: float, z: float, seconds: float, power: float) -> float:
	var states: PackedVector4Array = states_at(seconds)
	var sum: float = 0.0
	for index: int in _heights.layers:
		var state: Vector4 = states[index]
		var tiles: float = constants[4 * index]
		var value: Color = _heights.sample(index, x * tiles - state.x, z * tiles - state.y)
		sum += (value.r * state.z + value.g * state.w) * _weight(index, power)
	return sum


## The same for the slopes of the first bands.
func _sum_slopes(x: float, z: float, seconds: float, count: int, power: float) -> Vector2:
	var states: PackedVector4Array = states_at(seconds)
	var sum := Vector2.ZERO
	for index: int in count:
		var state: Vector4 = states[index]
		var tiles: float = constants[4 * index]
		var value: Color = _slopes.sample(index, x * tiles - state.x, z * tiles - state.y)
		var slope := Vector2(value.r, value.g) * state.z + Vector2(value.b, value.a) * state.w
		sum += slope * _weight(index, power)
	return sum


func _weight(band: int, power: float) -> float:
	var wavenumber: float = constants[4 * band + 1]
	return pow(wavenumber, power) * smoothstep(0.5, 1.5, wavenumber / (cutoff + 1e-6))
