extends Node2D
## A figure with its origin at its feet. It strolls through the pool until the arrow keys steer it.

## Pixels a second.
const SPEED: float = 40.0
## Pixels between two splashes.
const STRIDE: float = 14.0

@export var water: Node2D

var _walked: float = 0.0
var _is_steered: bool = false


func _process(delta: float) -> void:
	var way: Vector2 = Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	_is_steered = _is_steered or way != Vector2.ZERO
	if not _is_steered:
		way = Vector2.from_angle(0.8 * water.time) * Vector2(1.0, 0.6)
	var step: Vector2 = SPEED * delta * way
	if water.contains(global_position + global_scale * step):
		position += step
		_walked += step.length()
	if _walked > STRIDE:
		_walked = 0.0
		water.splash(global_position, 0.7)


func _draw() -> void:
	draw_rect(Rect2(-4, -11, 3, 11), Color.SANDY_BROWN)
	draw_rect(Rect2(1, -11, 3, 11), Color.SANDY_BROWN)
	draw_rect(Rect2(-7, -21, 14, 7), Color.SANDY_BROWN)
	draw_rect(Rect2(-5, -22, 10, 12), Color.CRIMSON)
	draw_rect(Rect2(-4, -30, 8, 8), Color.SANDY_BROWN)
	draw_rect(Rect2(-5, -32, 10, 4), Color.SADDLE_BROWN)
	for eye: int in [-2, 1]:
		draw_rect(Rect2(eye, -27, 1, 2), Color.BLACK)
