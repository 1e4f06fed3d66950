extends Camera3D
## Orbits a target, splashes where the user right-clicks, and switches to the next scene.

@export var target: Node3D
@export var water: Node3D
@export_file("*.tscn") var other_scene: String

@onready var _offset: Vector3 = position


func _process(_delta: float) -> void:
	var centre: Vector3 = target.get_global_transform_interpolated().origin * Vector3(1.0, 0.0, 1.0)
	look_at_from_position(centre + _offset, centre)


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	var button := event as InputEventMouseButton
	if motion and motion.button_mask & MOUSE_BUTTON_MASK_LEFT:
		var raised: Vector3 = _offset.rotated(global_basis.x, -0.005 * motion.relative.y)
		_offset = raised if absf(raised.normalized().y) < 0.98 else _offset
		_offset = _offset.rotated(Vector3.UP, -0.005 * motion.relative.x)
	elif button and button.pressed:
		_click(button)
	elif event.is_action_pressed(&"ui_focus_next"):
		get_tree().change_scene_to_file(other_scene)


func _click(button: InputEventMouseButton) -> void:
	match button.button_index:
		MOUSE_BUTTON_WHEEL_UP:
			_offset *= 0.9
		MOUSE_BUTTON_WHEEL_DOWN:
			_offset /= 0.9
		MOUSE_BUTTON_RIGHT:
			var level := Plane(Vector3.UP, water.global_position.y)
			var hit: Variant = level.intersects_ray(position, project_ray_normal(button.position))
			if hit != null:
				water.splash(hit, 1.0)
