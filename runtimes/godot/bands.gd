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
## In this wind: each band's gain, wb_wind, wb_spindrift, and how much higher its crests reach.
var weather := PackedFloat64Array()

## Each band's whole tiles along x and z, and whole cycles, in a period.
var _motions: PackedFloat64Array
var _choppiness: float
## The number of bands, from the first, whose waves are high enough to move the others.
var _displacing: int
## The band of which the long ones, which follow the bake's own, are copies.
var _peak: int
## The rows of `weather`, the metres a second from one to the next, and the wind now.
var _winds: PackedFloat64Array
var _wind_step: float
var _wind: float = -1.0
## The bands that have waves in this wind, and those of them that move the others.
var _present := PackedInt32Array()
var _high := PackedInt32Array()
var _heights: StoredMap
var _slopes: StoredMap
## The states for the last few moments that were asked for.
var _states: Dictionary[float, PackedVector4Array] = {}


func _init(bake: Dictionary, bytes: PackedByteArray) -> void:
	constants = bake["bands"]
	_motions = bake["motions"]
	_choppiness = bake["choppiness"]
	_displacing = bake["displacing"]
	_peak = bake["peak"]
	_winds = bake["winds"]
	_wind_step = bake["windStep"]
	_heights = StoredMap.new(bake["heights"], bytes)
	_slopes = StoredMap.new(bake["slopes"], bytes)
	blow(bake["windSpeed"])


## Sets the wind, in metres a second.
func blow(wind: float) -> void:
	if wind == _wind:
		return
	_wind = wind
	_states.clear()
	var count: int = constants.size() >> 2
	var width: int = count + 6
	var row: float = clampf(wind / _wind_step, 0.0, float(_winds.size()) / width - 1.000001)
	weather.resize(width)
	for at: int in width:
		var first: int = int(row) * width + at
		weather[at] = lerpf(_winds[first], _winds[first + width], row - int(row))
	var present: Array = range(count).filter(func(band: int) -> bool: return weather[band] > 1e-4)
	_present = present
	_high = present.filter(func(band: int) -> bool: return band < _displacing or band >= count - 3)


## Each band's drift in tiles, and the cosine and sine of its phase, times its gain.
func states_at(seconds: float) -> PackedVector4Array:
	if not _states.has(seconds):
		if _states.size() > 8:
			_states.clear()
		var states := PackedVector4Array()
		var share: float = seconds / PERIOD
		states.resize(constants.size() >> 2)
		states.fill(Vector4.ZERO)
		for band: int in _present:
			var phasor: Vector2 = Vector2.from_angle(TAU * fposmod(_motions[3 * band + 2] * share, 1.0))
			var x: float = fposmod(_motions[3 * band] * share, 1.0)
			var z: float = fposmod(_motions[3 * band + 1] * share, 1.0)
			states[band] = Vector4(x, z, weather[band] * phasor.x, weather[band] * phasor.y)
		_states[seconds] = states
	return _states[seconds]


## The horizontal displacement of a rest position, by all bands or by the high ones.
func shift_at(x: float, z: float, seconds: float, is_whole: bool) -> Vector2:
	return _choppiness * _sum_slopes(x, z, seconds, _present if is_whole else _high, -1.0)


func height_at(x: float, z: float, seconds: float) -> float:
	return _sum_heights(x, z, seconds, 0.0)


## The slope of waves that are this many times as high.
func slope_at(x: float, z: float, seconds: float, scale: float) -> Vector2:
	var compression: float = scale * _choppiness * _sum_heights(x, z, seconds, 1.0)
	var stretch: float = maxf(1.0 - 0.75 * compression, 0.4)
	return scale * _sum_slopes(x, z, seconds, _present, 0.0) / stretch


## The bands' heights, each times its wavenumber to this power.
func _sum_heights(x: float, z: float, seconds: float, power: float) -> float:
	var states: PackedVector4Array = states_at(seconds)
	var sum: float = 0.0
	for index: int in _present:
		var state: Vector4 = states[index]
		var tiles: float = constants[4 * index]
		var layer: int = index if index < _heights.layers else _peak
		var value: Color = _heights.sample(layer, x * tiles - state.x, z * tiles - state.y)
		value *= constants[4 * layer] / tiles
		sum += (value.r * state.z + value.g * state.w) * _weight(index, power)
	return sum


## The same for the slopes of some bands.
func _sum_slopes(
	x: float, z: float, seconds: float, bands: PackedInt32Array, power: float
) -> Vector2:
	var states: PackedVector4Array = states_at(seconds)
	var sum := Vector2.ZERO
	for index: int in bands:
		var state: Vector4 = states[index]
		var tiles: float = constants[4 * index]
		var layer: int = index if index < _slopes.layers else _peak
		var value: Color = _slopes.sample(layer, x * tiles - state.x, z * tiles - state.y)
		var slope := Vector2(value.r, value.g) * state.z + Vector2(value.b, value.a) * state.w
		sum += slope * _weight(index, power)
	return sum


func _weight(band: int, power: float) -> float:
	var wavenumber: float = constants[4 * band + 1]
	return pow(wavenumber, power) * smoothstep(0.5, 1.5, wavenumber / (cutoff + 1e-6))
