@tool
extends Resource
## One bake's textures and shaders, and its surface on the CPU as the sum of its sources.
##
## Positions are in the space of the water node. `scale` multiplies the waves' height.

const Bands := preload("bands.gd")
const Flipbook := preload("flipbook.gd")
const StoredMap := preload("stored_map.gd")
const Body := preload("body.gd")
const Coast := preload("coast.gd")
## Metres into its bank up to which a lake or river is still the water, and not an ocean.
const BANK: float = 2.0
## Fixed-point steps that undo the choppy displacement.
const INVERSE_STEPS: int = 6
## They end sooner with one of under this many metres, which changes a height far less.
const LEAST_STEP: float = 0.002
## Seconds before and after a moment, between which velocity is measured.
const VELOCITY_STEP: float = 0.01

## The textures that do not give the surface its shape, by the names of their uniforms.
@export var textures: Dictionary = {}
@export var low_quality_shader: Shader
@export var underwater_shader: Shader
@export var low_quality_underwater_shader: Shader
## The bake's numbers, and the bytes that they describe.
@export_storage var constants: Dictionary = {}
@export_storage var data := PackedByteArray():
	set(value):
		data = value
		var length: int = constants.get("length", 0)
		if constants:
			_load(value.decompress(length, FileAccess.COMPRESSION_DEFLATE) if length else value)

## Those that do, which are made from what queries read.
var shapes: Dictionary = {}
var bodies: Array[Body] = []
## It is null unless the bake has an ocean on a terrain.
var coast: Coast

var _bands: Bands
var _flipbook: Flipbook


## Four numbers a vector, one by one, since a vector's own floats may have 32 or 64 bits.
static func to_vectors(numbers: PackedFloat64Array) -> PackedVector4Array:
	var vectors := PackedVector4Array()
	for at: int in range(0, numbers.size(), 4):
		vectors.append(Vector4(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]))
	return vectors


## Sets the wind in metres a second, for the calls that follow. Only wave bands feel it.
func blow(wind: float) -> void:
	if _bands:
		_bands.blow(wind)


## Metres from the level to the highest crest.
func reach() -> float:
	return constants["reach"] + (_bands.weather[-1] if _bands else 0.0)


## The y of the water at rest.
func level_at(x: float, z: float) -> float:
	var body: Body = body_at(x, z)
	return body.level_at(x, z) if body else (coast.level if coast else 0.0)


## The flow of a river, also where it runs on into the ocean.
func current_at(x: float, z: float) -> Vector3:
	var body: Body = _highest(x, z)
	var is_there: bool = body and body.shore_at(x, z) > 0.0
	return body.velocity_at(x, z) * Vector3(1.0, 0.0, 1.0) if is_there else Vector3.ZERO


## The uniforms that change with time.
func uniforms_at(seconds: float) -> Dictionary:
	var uniforms: Dictionary = {
		&"wb_time": fposmod(seconds, constants["period"]),
		&"wb_scroll": _flipbook.scrolled(seconds),
	}
	if _bands:
		uniforms[&"wb_band_states"] = _bands.states_at(seconds)
		var wind: PackedFloat64Array = _bands.weather
		uniforms[&"wb_wind"] = Vector4(wind[-6], wind[-5], wind[-4], 0.0)
		uniforms[&"wb_spindrift"] = Vector2(wind[-3], wind[-2])
	return uniforms


## The highest body at a position, or on land the nearest. It is null in an ocean or a pool.
func body_at(x: float, z: float) -> Body:
	var best: Body = _highest(x, z)
	if best and coast:
		var is_in_sea: bool = best.level_at(x, z) < coast.level + 0.02 and coast.bed_at(x, z).r > 0.0
		return null if is_in_sea or best.shore_at(x, z) < -BANK else best
	return best


func height_at(x: float, z: float, seconds: float, scale: float) -> float:
	var body: Body = body_at(x, z) if bodies else null
	var rest: Vector3 = _rest(body, x, z, seconds, scale)
	var lift: float = _bands.height_at(x + rest.x, z + rest.z, seconds) if _bands else 0.0
	if _flipbook.shape:
		lift += _flipbook.offset_at(x + rest.x, z + rest.z, seconds).y
	if coast and not body:
		return coast.level + rest.y * lift + coast.offset_at(x + rest.x, z + rest.z, seconds, scale).y
	return rest.y * lift + (body.level_at(x, z) if body else 0.0)


func normal_at(x: float, z: float, seconds: float, scale: float) -> Vector3:
	var body: Body = body_at(x, z)
	var rest: Vector3 = _rest(body, x, z, seconds, scale)
	var slope: Vector2 = body.slope_at(x, z) if body else Vector2.ZERO
	if _bands:
		slope += _bands.slope_at(x + rest.x, z + rest.z, seconds, rest.y)
	if _flipbook.shape:
		slope += _flipbook.slope_at(x + rest.x, z + rest.z, seconds, rest.y)
	if coast and not body:
		slope += coast.slope_at(x + rest.x, z + rest.z, seconds, scale)
	return Vector3(-slope.x, 1.0, -slope.y).normalized()


func velocity_at(x: float, z: float, seconds: float, scale: float) -> Vector3:
	var body: Body = body_at(x, z)
	var rest: Vector3 = _rest(body, x, z, seconds, scale)
	var before: Vector3 = _offset(x + rest.x, z + rest.z, seconds - VELOCITY_STEP)
	var after: Vector3 = _offset(x + rest.x, z + rest.z, seconds + VELOCITY_STEP)
	var current: Vector3 = body.velocity_at(x, z) if body else Vector3.ZERO
	for step: float in [-VELOCITY_STEP, VELOCITY_STEP] if coast and not body else []:
		var offset: Vector3 = coast.offset_at(x + rest.x, z + rest.z, seconds + step, scale)
		current += 0.5 * (offset / step + coast.drift)
	if coast and not body:
		current += current_at(x, z)
	return current + rest.y * (after - before) / (2.0 * VELOCITY_STEP)


## The highest body at a position, or on land the nearest.
func _highest(x: float, z: float) -> Body:
	var best: Body = null
	var best_rank: Array[float] = [-INF, -INF]
	# A coast's water prevails over any body that is farther off than its bank.
	var farthest: float = BANK if coast else INF
	for body: Body in bodies:
		var beyond: float = body.beyond(x, z)
		if beyond <= farthest and -beyond >= best_rank[0]:
			var rank: Array[float] = body.rank_at(x, z)
			if rank > best_rank:
				best = body
				best_rank = rank
	return best


func _load(bytes: PackedByteArray) -> void:
	_bands = Bands.new(constants, bytes) if constants["bands"] else null
	_flipbook = Flipbook.new(constants, bytes)
	var is_height: bool = constants["shape"]["channels"] == 1
	var names: Dictionary[String, StringName] = {
		"heights": &"band_height_map",
		"slopes": &"band_slope_map",
		"shape": &"height_map" if is_height else &"displacement_map",
	}
	shapes = {}
	for key: String in names:
		if constants[key]["layers"] > 0:
			shapes[names[key]] = StoredMap.new(constants[key], bytes).to_texture()
	coast = Coast.new(constants["coasts"][0], bytes) if constants["coasts"] else null
	bodies = []
	for own: Dictionary in constants["bodies"]:
		bodies.append(Body.new(own, bytes))


func _offset(x: float, z: float, seconds: float) -> Vector3:
	var offset: Vector3 = _flipbook.offset_at(x, z, seconds) if _flipbook.shape else Vector3.ZERO
	if _bands:
		var shift: Vector2 = _bands.shift_at(x, z, seconds, true)
		offset += Vector3(shift.x, _bands.height_at(x, z, seconds), shift.y)
	return offset


## From a position to where its water lies at rest (x and z), and the waves' scale there (y).
func _rest(body: Body, x: float, z: float, seconds: float, scale: float) -> Vector3:
	if coast and not body:
		return _rest_on_coast(x, z, seconds, scale)
	var rest := Vector3(0.0, scale * (body.exposure_at(x, z) if body else 1.0), 0.0)
	var shifts: bool = _flipbook.shape and _flipbook.shape.channels > 1
	for step: int in INVERSE_STEPS if (_bands or shifts) and rest.y > 0.0 else 0:
		var shift := Vector2.ZERO
		if _bands:
			shift = _bands.shift_at(x + rest.x, z + rest.z, seconds, false)
		if shifts:
			var offset: Vector3 = _flipbook.offset_at(x + rest.x, z + rest.z, seconds)
			shift += Vector2(offset.x, offset.z)
		shift *= -rest.y
		var exposure: float = body.exposure_at(x + shift.x, z + shift.y) if body else 1.0
		var before: Vector3 = rest
		rest = Vector3(shift.x, scale * exposure, shift.y)
		if not body and rest.distance_to(before) < LEAST_STEP:
			break
	return rest


## The same in the ocean. It leaves the bands with the shelter that they have there.
func _rest_on_coast(x: float, z: float, seconds: float, scale: float) -> Vector3:
	var rest := Vector3.ZERO
	for step: int in INVERSE_STEPS + 1:
		if _bands:
			_bands.cutoff = coast.bed_at(x + rest.x, z + rest.z).g
		if step < INVERSE_STEPS:
			var shift := Vector2.ZERO
			if _bands:
				shift = scale * _bands.shift_at(x + rest.x, z + rest.z, seconds, false)
			rest = -coast.offset_at(x + rest.x, z + rest.z, seconds, scale) - Vector3(shift.x, 0.0, shift.y)
	return Vector3(rest.x, scale, rest.z)
