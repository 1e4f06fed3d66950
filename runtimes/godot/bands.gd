@tool
extends RefCounted
## Endless water on the CPU, by the formulas of the shader.

## What a sum adds up: heights, heights times wavenumbers, slopes over wavenumbers, or slopes.
enum Term { HEIGHT, COMPRESSION, SHIFT, SLOPE }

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
var _width: int
var _height: int
var _heights: PackedColorArray
var _slopes: PackedColorArray
## The layer of each band, and that layer's first texel.
var _layers := PackedInt32Array()
var _starts := PackedInt32Array()
## The moment last asked for: its seconds, its states, and each band's factor in each term.
var _seconds: float = NAN
var _states: PackedVector4Array
var _factors: PackedColorArray
## The states and factors of the last few moments.
var _moments: Dictionary[float, Array] = {}


func _init(bake: Dictionary, bytes: PackedByteArray) -> void:
	constants = bake["bands"]
	_motions = bake["motions"]
	_choppiness = bake["choppiness"]
	_displacing = bake["displacing"]
	_peak = bake["peak"]
	_winds = bake["winds"]
	_wind_step = bake["windStep"]
	var slopes := StoredMap.new(bake["slopes"], bytes)
	_width = slopes.width
	_height = slopes.height
	_slopes = slopes.texels()
	_heights = StoredMap.new(bake["heights"], bytes).texels()
	for band: int in constants.size() >> 2:
		_layers.append(band if band < slopes.layers else _peak)
		_starts.append(_layers[band] * (_width + 1) * (_height + 1))
	blow(bake["windSpeed"])


## Sets the wind, in metres a second.
func blow(wind: float) -> void:
	if wind == _wind:
		return
	_wind = wind
	_seconds = NAN
	_moments.clear()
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
	_turn_to(seconds)
	return _states


## The horizontal displacement of a rest position, by all bands or by the high ones.
func shift_at(x: float, z: float, seconds: float, is_whole: bool) -> Vector2:
	var sum: Color = _sum(x, z, seconds, _present if is_whole else _high, Term.SHIFT)
	return _choppiness * Vector2(sum.r + sum.b, sum.g + sum.a)


func height_at(x: float, z: float, seconds: float) -> float:
	var sum: Color = _sum(x, z, seconds, _present, Term.HEIGHT)
	return sum.r + sum.g


## The slope of waves that are this many times as high.
func slope_at(x: float, z: float, seconds: float, scale: float) -> Vector2:
	var sum: Color = _sum(x, z, seconds, _present, Term.COMPRESSION)
	var stretch: float = maxf(1.0 - 0.75 * scale * _choppiness * (sum.r + sum.g), 0.4)
	sum = _sum(x, z, seconds, _present, Term.SLOPE)
	return scale * Vector2(sum.r + sum.b, sum.g + sum.a) / stretch


func _turn_to(seconds: float) -> void:
	if not _moments.has(seconds):
		_add_moment(seconds)
	_seconds = seconds
	_states = _moments[seconds][0]
	_factors = _moments[seconds][1]


func _add_moment(seconds: float) -> void:
	if _moments.size() > 8:
		_moments.clear()
	var states := PackedVector4Array()
	var factors := PackedColorArray()
	var share: float = seconds / PERIOD
	states.resize(_layers.size())
	states.fill(Vector4.ZERO)
	factors.resize(constants.size())
	for band: int in _present:
		var phase: float = TAU * fposmod(_motions[3 * band + 2] * share, 1.0)
		var phasor: Vector2 = weather[band] * Vector2.from_angle(phase)
		var x: float = fposmod(_motions[3 * band] * share, 1.0)
		var z: float = fposmod(_motions[3 * band + 1] * share, 1.0)
		states[band] = Vector4(x, z, phasor.x, phasor.y)
		var at: int = 4 * band
		var larger: float = constants[4 * _layers[band]] / constants[at]
		factors[at + Term.HEIGHT] = Color(phasor.x, phasor.y, 0.0, 0.0) * larger
		factors[at + Term.COMPRESSION] = factors[at + Term.HEIGHT] * constants[at + 1]
		factors[at + Term.SLOPE] = Color(phasor.x, phasor.x, phasor.y, phasor.y)
		factors[at + Term.SHIFT] = factors[at + Term.SLOPE] / constants[at + 1]
	_moments[seconds] = [states, factors]


## Most of a query's time is spent here, so the bilinear look-up is no call of its own.
func _sum(x: float, z: float, seconds: float, bands: PackedInt32Array, term: Term) -> Color:
	if seconds != _seconds:
		_turn_to(seconds)
	var texels: PackedColorArray = _heights if term < Term.SHIFT else _slopes
	var sum := Color(0.0, 0.0, 0.0, 0.0)
	var stride: int = _width + 1
	for band: int in bands:
		var at: int = 4 * band
		var state: Vector4 = _states[band]
		var tiles: float = constants[at]
		var u: float = (x * tiles - state.x) * _width - 0.5
		var v: float = (z * tiles - state.y) * _height - 0.5
		var column: int = floori(u)
		var row: int = floori(v)
		var top: int = _starts[band] + posmod(row, _height) * stride + posmod(column, _width)
		var bottom: int = top + stride
		u -= column
		var upper: Color = texels[top].lerp(texels[top + 1], u)
		var value: Color = upper.lerp(texels[bottom].lerp(texels[bottom + 1], u), v - row)
		if cutoff > 0.0:
			value *= smoothstep(0.5, 1.5, constants[at + 1] / cutoff)
		sum += value * _factors[at + term]
	return sum
