extends Node3D
## Floats the [RigidBody3D] that is its parent. Put it at the middle of the hull.

## When its bottom first touches a water, and when it has left it.
signal entered_water(water: Node3D)
signal exited_water(water: Node3D)

const Water := preload("water.gd")
## Metres into a bank or a rock at which a probe is pushed back as hard as gravity pulls it.
const FENDER: float = 0.3
## Kilograms in a cubic metre of water.
const DENSITY: float = 1000.0
## The most that the water lifts beyond the body's weight, in units of that.
const MOST_LIFT: float = 4.0
## Metres a second at which a probe must hit the water for a splash.
const SPLASH_SPEED: float = 1.5

## The hull's width, height and length.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3.ONE
## How deep the hull's bottom lies in still water, whatever the body's mass.
@export_range(0.02, 10.0, 0.01, "or_greater", "suffix:m") var draught: float = 0.4
## What the whole hull displaces. If it is not 0, this and the body's mass decide the draught:
## cargo makes the hull lie lower, and more than a tonne for each cubic metre sinks it.
@export_range(0.0, 100.0, 0.001, "or_greater", "suffix:m³") var volume: float = 0.0
## Probes across and along the hull. A long boat in short waves needs more.
@export var probes := Vector2i(2, 2)
## How soon bobbing dies down. At 1 the hull does not overshoot.
@export_range(0.0, 1.0, 0.01) var damping: float = 0.45
## How soon the hull takes on the water's sideways speed.
@export_range(0.0, 10.0, 0.01, "suffix:/s") var drag: float = 1.0
## More drag across the hull, along its own x, so that it goes where it points.
@export_range(0.0, 10.0, 0.01, "suffix:/s") var keel: float = 0.0
## Whether it splashes where it hits the water.
@export var splashes: bool = true
## Unset: whichever water the hull is in.
@export var water: Node3D

## The water that it is in.
var _entered: Node3D

@onready var _body := get_parent() as RigidBody3D


func _ready() -> void:
	if _body == null:
		push_error("A buoyancy node must be the child of a RigidBody3D.")
		set_physics_process(false)
	else:
		_body.can_sleep = false


func _physics_process(delta: float) -> void:
	var around: Node3D = _water_around()
	var deepest: float = _float_on(around, delta) if around else -INF
	# A hull that only skims the surface stays in it.
	var now: Node3D = around if deepest > (-0.05 if around == _entered else 0.0) else null
	if now != _entered:
		var left: Variant = _entered
		_entered = now
		if is_instance_valid(left):
			exited_water.emit(left)
		if now:
			entered_water.emit(now)


## Applies its forces. Returns the metres that the hull's lowest probe lies under the surface.
func _float_on(around: Node3D, delta: float) -> float:
	var gravity: float = maxf(_body.get_gravity().length(), 0.01)
	var count: Vector2i = probes.max(Vector2i(2, 2))
	var mass: float = _body.mass / (count.x * count.y)
	var depth: float = size.y * _body.mass / (DENSITY * volume) if volume else minf(draught, size.y)
	# A stiffer spring, or a stronger damper, would overshoot within one tick.
	depth = maxf(depth, minf(maxf(4.0 * gravity * delta * delta, 0.02), 0.8 * size.y))
	var damper: float = minf(2.0 * damping * sqrt(gravity / depth), 0.25 / delta)
	var resistance: Vector3 = Vector3(drag, damper, drag).minf(0.25 / delta)
	var across: Vector3 = global_basis.x.normalized()
	var state := PhysicsServer3D.body_get_direct_state(_body.get_rid())
	var flow: Vector3 = around.velocity_at(global_position.x, global_position.z, global_position)
	# Probes alone could straddle a rock, and hold the hull on it.
	var aground: Vector3 = 2.0 * _off_shore(around, global_position)
	var deepest: float = -INF
	for probe: Vector3 in _probe_positions(count):
		var under: float = around.height_at(probe.x, probe.z, global_position) - probe.y + 0.5 * size.y
		# Each probe stands for a column of the hull. At 1, it displaces its share of the mass.
		var immersion: float = clampf(under, 0.0, size.y) / depth
		var wet: float = clampf(under / minf(depth, size.y), 0.0, 1.0)
		var arm: Vector3 = probe - _body.global_position
		var slip: Vector3 = flow - state.get_velocity_at_local_position(arm)
		var held: Vector3 = slip * resistance + minf(keel, 0.25 / delta) * slip.project(across)
		var push: Vector3 = wet * (aground + _off_shore(around, probe))
		push.y = _lift(immersion, -slip.y, gravity, delta)
		_body.apply_force(mass * (gravity * push + wet * held), arm)
		if splashes and slip.y > SPLASH_SPEED and under > 0.0 and under <= slip.y * delta:
			around.splash(probe, 4.0 * minf(size.x / count.x, size.z / count.y) ** 2.0 * slip.y)
		deepest = maxf(deepest, under)
	return deepest


## In units of the weight. Its excess ends as the hull rises fast, so that none is flung out.
func _lift(immersion: float, rising: float, gravity: float, delta: float) -> float:
	var fastest: float = 0.7 * sqrt(gravity * size.y)
	var excess: float = minf(immersion - 1.0, minf(MOST_LIFT, 0.5 * fastest / (gravity * delta)))
	return 1.0 + excess * (clampf(1.0 - rising / fastest, 0.0, 1.0) if excess > 0.0 else 1.0)


## The push on a probe that is in a bank or a rock, in units of gravity.
func _off_shore(around: Node3D, at: Vector3) -> Vector3:
	var shore: float = around.shore_at(at.x, at.z)
	if shore >= 0.0:
		return Vector3.ZERO
	var east: float = around.shore_at(at.x + 0.1, at.z) - shore
	var south: float = around.shore_at(at.x, at.z + 0.1) - shore
	return Vector3(east, 0.0, south).normalized() * minf(-shore / FENDER, 1.0)


func _probe_positions(count: Vector2i) -> PackedVector3Array:
	var positions := PackedVector3Array()
	for column: int in count.x:
		for row: int in count.y:
			var share := Vector3(column / (count.x - 1.0) - 0.5, 0.0, row / (count.y - 1.0) - 0.5)
			positions.append(global_transform * (0.7 * size * share))
	return positions


## The water with the highest surface that the hull is in or above.
## Bakes in other folders have their own script.
func _water_around() -> Node3D:
	var highest: Node3D = null
	var at: Vector3 = global_position
	for candidate: Node3D in [water] if water else get_tree().get_nodes_in_group(Water.GROUP):
		if candidate.contains(at, 0.5 * maxf(size.x, size.z) + FENDER):
			if not highest or candidate.height_at(at.x, at.z) > highest.height_at(at.x, at.z):
				highest = candidate
	return highest
