@tool
extends RefCounted
## The heights of wakes and splashes, by the formulas of the shader's wb_leg and wb_ring.

const GRAVITY: float = 9.81
## In units of the root of a length over gravity.
const WAKE_LIFE: float = 22.0
const RING_LIFE: float = 40.0


## `motion` and `span` are a leg's or a splash's two rows of wb_wakes.
static func height_at(at: Vector2, motion: Vector4, span: Vector4) -> float:
	var offset: Vector2 = at - Vector2(motion.x, motion.y)
	if span.w == 0.0:
		return span.y * _ring(offset.length() / span.z + 0.001, span.x, span.z)
	var astern := Vector2(-motion.z, -motion.w)
	var speed: float = astern.length()
	var from_bow := Vector2(astern.dot(offset) / speed + 0.42 * span.w, astern.cross(offset) / speed)
	var behind: float = from_bow.x + span.z
	if behind < -span.z or absf(from_bow.y) > 0.54 * behind + 2.0 * span.z:
		return 0.0
	var unit: float = sqrt(span.w / GRAVITY)
	var radius: float = minf(0.35 * span.z, 0.45 * speed * speed / GRAVITY)
	var heap: float = _share(0.6 * unit, span) * exp(-4.0 * (from_bow / span.z).length_squared())
	var waves: float = _wedge(from_bow.x + radius, from_bow.y, speed, radius, span)
	return smoothstep(0.05, 0.25, speed / (GRAVITY * unit)) * (0.4 * radius * heap + waves)


static func _spectrum(radians: float) -> float:
	return radians * sqrt(radians) * exp(-0.5 * radians * radians)


static func _ring(away: float, age: float, radius: float) -> float:
	var now: float = age * sqrt(GRAVITY / radius)
	var radians: float = minf(0.25 * now * now / (away * away), 6.0)
	var left: float = smoothstep(0.03, 0.12, radians) * maxf(1.0 - now / RING_LIFE, 0.0)
	return -4.0 * radius * _spectrum(radians) * left / (away + 1.0) * sin(radians * away)


static func _share(age: float, span: Vector4) -> float:
	var older: float = smoothstep(0.8, 1.25, age / maxf(span.y, 1e-6))
	return smoothstep(0.8, 1.25, age / maxf(span.x, 1e-6)) - older


static func _wedge(x: float, y: float, speed: float, radius: float, span: Vector4) -> float:
	if x <= 1e-3:
		return 0.0
	var longest: float = GRAVITY / (speed * speed)
	var inside: float = 1.0 - 8.0 * y * y / (x * x)
	var sharpness: float = maxf(pow(0.204 * longest * x, 0.667), 1.6)
	var tail: float = clampf(1.0 + 0.5 * sharpness * inside, 0.0, 1.0)
	var spread: float = x * sqrt(Vector2(inside, 1.0 / sharpness).length()) + span.z
	var sum: float = 0.0
	for branch: float in [-1.0, 1.0]:
		var travelled: float = 0.5 * x * (3.0 + branch * sqrt(maxf(inside, 0.0)))
		var age: float = travelled / speed
		var share: float = _share(age, span) * (1.0 - age / (WAKE_LIFE * sqrt(span.w / GRAVITY)))
		if share > 0.0:
			var away: float = Vector2(x - travelled, y).length() + 1e-4
			var wavenumber: float = 0.25 * longest * travelled * travelled / (away * away)
			share *= _spectrum(minf(wavenumber * radius, 6.0)) * sqrt(away * span.z / (travelled * spread))
			sum += share * sin(wavenumber * away + 0.25 * PI * branch)
	return 3.2 * radius * tail * tail * smoothstep(0.0, 1.5 * radius, x) * sum
