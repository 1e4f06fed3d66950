@tool
extends RefCounted
## One hull's way through one water, cut into legs wherever its velocity changes.
## Positions are offsets from the water node, along the world's axes.

const Kelvin := preload("kelvin.gd")
const MAX_LEGS: int = 20
## Metres a second. Anything faster has been put there.
const FASTEST: float = 150.0

var beam: float
var length: float
## The hull now, and then where and when each leg began, the newest first.
var places: Array[Vector2] = []
var times: Array[float] = []

## Whether the hull was in the water on the leg that ends at each place.
var _is_wet: Array[bool] = [true]
var _velocity := Vector2.ZERO


func _init(place: Vector2, time: float) -> void:
	places = [place, place]
	times = [time, time]


## Adds a step. Returns whether any of its wake is left.
func follow(place: Vector2, time: float, is_wet: bool) -> bool:
	var seconds: float = time - times[0]
	if seconds <= 0.0:
		return seconds > -0.1
	var unit: float = sqrt(length / Kelvin.GRAVITY)
	var step: Vector2 = (place - places[0]) / seconds
	var has_jumped: bool = step.length() > FASTEST
	_velocity = _velocity.lerp(step, 0.0 if has_jumped else 1.0 - exp(-seconds / (0.1 + 0.2 * unit)))
	var lasted: float = times[0] - times[1]
	var slack: float = 0.09 * _velocity.length() + 0.025 * Kelvin.GRAVITY * unit
	var has_turned: bool = lasted > 0.5 * unit and _velocity.distance_to(_leg(0)) > slack
	var leaves_wake: bool = is_wet and not has_jumped
	if has_turned or leaves_wake != _is_wet[0] or lasted > Kelvin.WAKE_LIFE * unit:
		places.push_front(place)
		times.push_front(time)
		_is_wet.push_front(leaves_wake)
	places[0] = place
	times[0] = time
	while _is_wet.size() > MAX_LEGS or time - times[-2] > Kelvin.WAKE_LIFE * unit / 0.8:
		places.pop_back()
		times.pop_back()
		_is_wet.pop_back()
	return _is_wet.has(true)


## Two rows of wb_wakes for each leg that makes waves. A leg fades as its beam shrinks.
func rows_at(time: float) -> PackedVector4Array:
	var rows := PackedVector4Array()
	var progress: float = (times[0] - times[1]) / (times[1] - times[mini(2, _is_wet.size())] + 1e-6)
	for leg: int in _is_wet.size():
		var velocity: Vector2 = _leg(leg)
		var kept: float = minf(0.2 * (MAX_LEGS - leg - minf(progress, 1.0)), 1.0)
		if _is_wet[leg] and kept > 0.0 and velocity.length() > 0.05 * sqrt(Kelvin.GRAVITY * length):
			var place: Vector2 = places[leg] + velocity * (time - times[leg])
			var ended: float = maxf(time - times[leg], 0.0) if leg > 0 else 0.0
			rows.append(Vector4(place.x, place.y, velocity.x, velocity.y))
			rows.append(Vector4(ended, maxf(time - times[leg + 1], 0.0), kept * beam, length))
	return rows


## A leg's velocity through the water.
func _leg(leg: int) -> Vector2:
	return (places[leg] - places[leg + 1]) / maxf(times[leg] - times[leg + 1], 1e-6)
