extends Node3D
## Floats the [RigidBody3D] that is its parent. Put it at the middle of the hull.

const Water := preload("water.gd")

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
	for probe: Vector3 in _probe_positions(count):
		var height: float = around.height_at(probe.x, probe.z)
		# Each probe stands for a column of the hull. At 1, it displaces its share of the mass.
		var immersion: float = clampf(height - probe.y + 0.5 * size.y, 0.0, size.y) / depth
		var arm: Vector3 = probe - _body.global_position
		var slip: Vector3 = flow - state.get_velocity_at_local_position(arm)
		var resistance: Vector3 = slip * Vector3(drag, damper, drag) * minf(immersion, 1.0)
		_body.apply_force(mass * (gravity * immersion * Vector3.UP + resistance), arm)


func _probe_positions(count: Vector2i) -> PackedVector3Array:
	var positions := PackedVector3Array()
	for column: int in count.x:
		for row: int in count.y:
			var share := Vector3(column / (count.x - 1.0) - 0.5, 0.0, row / (count.y - 1.0) - 0.5)
			positions.append(global_transform * (0.7 * size * share))
	return positions


## The highest water that the hull is in or above. Bakes in other folders have their own script.
func _water_around() -> Node3D:
	var highest: Node3D = null
	var candidates: Array = [water] if water else get_tree().get_nodes_in_group(Water.GROUP)
	for candidate: Node3D in candidates:
		var is_higher: bool = not highest or candidate.global_position.y > highest.global_position.y
		if is_higher and candidate.contains(global_position):
			highest = candidate
	return highest
