extends Node3D
## Floats the [RigidBody3D] that is its parent. Put it at the middle of the hull.

const Water := preload("water.gd")
## Metres into a bank or a rock at which a probe is pushed back as hard as gravity pulls it.
const FENDER: float = 0.3

## The hull's width, height and length.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3.ONE
## How deep the hull's bottom lies in still water, whatever the body's mass.
@export_range(0.02, 10.0, 0.01, "or_greater", "suffix:m") var draught: float = 0.4
## Probes across and along the hull. A long boat in short waves needs more.
@export var probes := Vector2i(2, 2)
## How soon bobbing dies down. At 1 the hull does not overshoot.
@export_range(0.0, 1.0, 0.01) var damping: float = 0.45
## How soon the hull takes on the water's sideways speed.
@export_range(0.0, 10.0, 0.01, "suffix:/s") var drag: float = 1.0
## Unset: whichever water the hull is in.
@export var water: Node3D

@onready var _body := get_parent() as RigidBody3D


func _ready() -> void:
	if _body == null:
		push_error("A buoyancy node must be the child of a RigidBody3D.")
		set_physics_process(false)
	else:
		_body.can_sleep = false


func _physics_process(delta: float) -> void:
	var around: Node3D = _water_around()
	if around == null:
		return
	var gravity: float = _body.get_gravity().length()
	var count: Vector2i = probes.max(Vector2i(2, 2))
	var mass: float = _body.mass / (count.x * count.y)
	var depth: float = minf(draught, size.y)
	# A stronger damper would overshoot within one tick.
	var damper: float = minf(2.0 * damping * sqrt(gravity / depth), 0.25 / delta)
	var state := PhysicsServer3D.body_get_direct_state(_body.get_rid())
	var flow: Vector3 = around.velocity_at(global_position.x, global_position.z)
	# Probes alone could straddle a rock, and hold the hull on it.
	var aground: Vector3 = 2.0 * _off_shore(around, global_position)
	for probe: Vector3 in _probe_positions(count):
		var height: float = around.height_at(probe.x, probe.z)
		# Each probe stands for a column of the hull. At 1, it displaces its share of the mass.
		var immersion: float = clampf(height - probe.y + 0.5 * size.y, 0.0, size.y) / depth
		var arm: Vector3 = probe - _body.global_position
		var slip: Vector3 = flow - state.get_velocity_at_local_position(arm)
		var resistance: Vector3 = slip * Vector3(drag, damper, drag) * minf(immersion, 1.0)
		var push: Vector3 = minf(immersion, 1.0) * (aground + _off_shore(around, probe))
		push.y = immersion
		_body.apply_force(mass * (gravity * push + resistance), arm)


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
