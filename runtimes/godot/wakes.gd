@tool
extends RefCounted
## The wakes and splashes in one water. Positions are offsets from its node, along the world's axes.

const Kelvin := preload("kelvin.gd")
const Track := preload("track.gd")
## The legs and splashes that the shader takes.
const MAX_DRAWN: int = 64
const MAX_SPLASHES: int = 32

## By the id of each wake node.
var _tracks: Dictionary[int, Track] = {}
## Each splash's x, z and y, the time at which it started, and its radius.
var _splashes: Array[PackedFloat64Array] = []
## Each track's rows at one moment.
var _legs: Dictionary[Track, PackedVector4Array] = {}
var _legs_time: float = NAN


func is_empty() -> bool:
	return _tracks.is_empty() and _splashes.is_empty()


## `hulls` holds the place and the size of each that is in the water, by its id.
## `current` gives the flow at a place.
func follow(hulls: Dictionary[int, Array], time: float, current: Callable) -> void:
	for id: int in hulls:
		if not _tracks.has(id):
			_tracks[id] = Track.new(hulls[id][0], time)
		var size: Vector3 = hulls[id][1].max(0.01 * Vector3.ONE)
		_tracks[id].beam = minf(size.x, size.z)
		_tracks[id].length = maxf(size.x, size.z)
	for id: int in _tracks.keys():
		var track: Track = _tracks[id]
		for index: int in track.places.size():
			track.places[index] += current.call(track.places[index]) * (time - track.times[0])
		if not track.follow(hulls[id][0] if hulls.has(id) else track.places[0], time, hulls.has(id)):
			_tracks.erase(id)
	if _splashes and time - _splashes[0][3] > _life(_splashes[0]):
		_splashes.pop_front()
	_legs_time = NAN


func splash(place: Vector3, time: float, strength: float) -> void:
	_splashes.append(PackedFloat64Array([place.x, place.z, place.y, time, 0.1 * sqrt(strength)]))
	if _splashes.size() > MAX_SPLASHES:
		_splashes.pop_front()


## A hull at `hull` does not feel the waves that it is making.
func height_at(at: Vector2, time: float, hull: Vector2) -> float:
	var sum: float = 0.0
	for track: Track in _legs_at(time):
		var rows: PackedVector4Array = _legs[track]
		var is_own: bool = track.places[0].distance_to(hull) < 0.9 * track.beam
		var unit: float = sqrt(track.length / Kelvin.GRAVITY)
		for row: int in range(0, rows.size(), 2):
			var felt: float = smoothstep(1.0, 3.0, rows[row + 1].x / unit) if is_own else 1.0
			sum += felt * Kelvin.height_at(at, rows[row], rows[row + 1])
	var rings: PackedVector4Array = _rings_at(time)
	for row: int in range(0, rings.size(), 2):
		sum += Kelvin.height_at(at, rings[row], rings[row + 1])
	return sum


## The shader's wb_wakes. If there are too many, those that are farthest and oldest fade.
func rows_at(time: float, eye: Vector2) -> PackedVector4Array:
	var rows: PackedVector4Array = _rings_at(time)
	for track: Track in _legs_at(time):
		rows.append_array(_legs[track])
	if rows.size() <= 2 * MAX_DRAWN:
		return rows
	var ranks: Array[Vector2] = []
	for row: int in range(0, rows.size(), 2):
		var away: float = eye.distance_to(Vector2(rows[row].x, rows[row].y)) + 10.0
		ranks.append(Vector2(away * (1.0 + rows[row + 1].x), row))
	ranks.sort()
	var kept := PackedVector4Array()
	for rank: Vector2 in ranks.slice(0, MAX_DRAWN):
		var span: Vector4 = rows[int(rank.y) + 1]
		span[2 if span.w > 0.0 else 1] *= clampf(4.0 * (ranks[MAX_DRAWN].x / rank.x - 1.0), 0.01, 1.0)
		kept.append_array([rows[int(rank.y)], span])
	return kept


func has_splashes() -> bool:
	return not _splashes.is_empty()


func _legs_at(time: float) -> Dictionary[Track, PackedVector4Array]:
	if time != _legs_time:
		_legs_time = time
		_legs.clear()
		for track: Track in _tracks.values():
			_legs[track] = track.rows_at(time)
	return _legs


func _rings_at(time: float) -> PackedVector4Array:
	var rows := PackedVector4Array()
	for ring: PackedFloat64Array in _splashes:
		if time > ring[3] and time - ring[3] < _life(ring):
			rows.append(Vector4(ring[0], ring[1], ring[2], 0.0))
			rows.append(Vector4(time - ring[3], 1.0, ring[4], 0.0))
	return rows


static func _life(ring: PackedFloat64Array) -> float:
	return Kelvin.RING_LIFE * sqrt(ring[4] / Kelvin.GRAVITY)
