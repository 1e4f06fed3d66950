@tool
extends RefCounted
## An ocean on a terrain, by the formulas of swell.glsl. Positions are in the water node's space.

const StoredMap := preload("stored_map.gd")
const GRAVITY: float = 9.81

var level: float
## As coast.glsl names them.
var uniforms: PackedFloat64Array
## The depth at rest, and the cutoff of the wind's waves.
var bed: StoredMap
var swell: StoredMap
## The metres a second at which the surf carried the water in the last call of offset_at.
var drift := Vector3.ZERO


func _init(own: Dictionary, bytes: PackedByteArray) -> void:
	level = own["level"]
	uniforms = own["uniforms"]
	bed = StoredMap.new(own["bed"], bytes)
	swell = StoredMap.new(own["swell"], bytes)


func bed_at(x: float, z: float) -> Color:
	return bed.sample(0, _share(x, 0), _share(z, 1))


## Metres that a swell this many times as high has moved the water of a rest position.
func offset_at(x: float, z: float, seconds: float, scale: float) -> Vector3:
	var v: float = 0.5 * clampf(_share(z, 1), uniforms[10], 1.0 - uniforms[10])
	var first: Color = swell.sample(0, _share(x, 0), v)
	var second: Color = swell.sample(0, _share(x, 0), v + 0.5)
	var sum := Vector2(1e-6, 0.0)
	var at: int = 12
	var of_first: Array[Vector2] = [Vector2(first.r, first.g), Vector2(first.b, first.a)]
	for factor: Vector2 in of_first + [Vector2(second.r, second.g)]:
		var cycles: float = uniforms[at] * x + uniforms[at + 1] * z - uniforms[at + 3] * seconds
		sum += scale * uniforms[at + 2] * factor.rotated(TAU * fposmod(cycles, 1.0))
		at += 4
	var heading := Vector3(second.b, 0.0, second.a)
	var depth: float = maxf(bed_at(x, z).r, 0.001)
	var phasor: Vector2 = sum.normalized()
	var ratio: float = 2.0 * sum.length() / depth
	var height: float = depth * minf(ratio, 0.7)
	var breaking: float = smoothstep(0.55, 0.8, ratio)
	var peaking: float = minf(0.95 * ratio, 0.72) * minf(heading.length(), 1.0)
	var peaked: Vector2 = phasor - Vector2(peaking, 0.0)
	peaked *= (1.0 - peaking * peaking) / peaked.length_squared()
	var profile: float = peaked.rotated(1.1 * smoothstep(0.35, 0.8, ratio)).x
	var age: float = fposmod(-phasor.angle() / TAU, 1.0)
	var runup: float = 0.6 * sum.length()
	var swash: float = smoothstep(0.0, 0.28, age) * (1.0 - smoothstep(0.2, 1.0, age)) - 0.12
	var lift: float = lerpf(runup * swash, 0.5 * height * profile, smoothstep(0.0, 1.5 * runup, depth))
	var orbit: float = (1.0 - peaking) / sqrt(clampf(uniforms[8] * depth, 0.1, 1.0))
	var speed: float = sqrt(GRAVITY * (height + 0.3 * runup)) * (0.12 + 0.35 * maxf(profile, 0.0))
	drift = breaking * speed * heading
	return 0.5 * height * (0.45 * breaking * profile - orbit * phasor.y) * heading + lift * Vector3.UP


func slope_at(x: float, z: float, seconds: float, scale: float) -> Vector2:
	var step: float = uniforms[9]
	var here: Vector3 = offset_at(x, z, seconds, scale)
	var along_x: Vector3 = offset_at(x + step, z, seconds, scale) - here + step * Vector3.RIGHT
	var along_z: Vector3 = offset_at(x, z + step, seconds, scale) - here + step * Vector3.BACK
	var normal: Vector3 = along_z.cross(along_x).normalized()
	return -Vector2(normal.x, normal.z) / maxf(normal.y, 0.3)


func _share(place: float, axis: int) -> float:
	return 0.5 + 0.5 * (place - uniforms[axis]) / uniforms[2 + axis]
