@tool
extends Node2D
## A 2D pool baked by waterbake. Its origin is the top left corner of its surface.
##
## The surface is drawn in thin strips, each sorted by the y of the floor under it. A sprite that is
## sorted with them, and has its origin at its feet, is so covered up to the waterline.

const MAX_SPLASHES: int = 16
const SPLASH_SECONDS: float = 4.0
const MAX_STRIPS: int = 1024

## The width and height of the surface.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var size := Vector2(192.0, 128.0):
	set(value):
		size = value.max(Vector2.ONE)
		queue_redraw()
## How far a sprite that stands on the floor is under water.
@export_range(0.0, 64.0, 1.0, "or_greater", "suffix:px") var depth: float = 8.0:
	set(value):
		depth = value
		queue_redraw()

@export_group("Look")
## The water's colour, unless the bake has its own. Its alpha is how much the water hides.
@export var color := Color(0.13, 0.56, 0.8, 0.55)
## The strength of the bright lines on the surface, and of the dark ones on the floor.
@export_range(0.0, 2.0, 0.01) var caustics: float = 1.0
## How far the floor is bent.
@export_range(0.0, 8.0, 0.1, "suffix:px") var refraction: float = 1.5
## The size of one of the pattern's pixels.
@export_range(0.1, 8.0, 0.05, "or_greater", "suffix:px") var zoom: float = 1.0

@export_group("Clock")
## Whether the clock advances by itself.
@export var playing: bool = true
## The water's clock. It is not saved with the scene.
@export_custom(PROPERTY_HINT_NONE, "suffix:s", PROPERTY_USAGE_EDITOR) var time: float = 0.0

@export_group("Bake")
## Written by each bake.
@export var pattern: ShaderMaterial:
	set(value):
		pattern = value
		queue_redraw()

## The floor's material, and the surface's.
var _materials: Array[ShaderMaterial] = []
var _items: Array[RID] = []
## Each splash's x and y, the time at which it started, and its strength.
var _splashes: Array[PackedFloat64Array] = []


func _init() -> void:
	y_sort_enabled = true


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for item: RID in _items:
			RenderingServer.free_rid(item)


func _draw() -> void:
	for item: RID in _items:
		RenderingServer.free_rid(item)
	_items.clear()
	if pattern == null:
		return
	_materials = [pattern.duplicate(), pattern.duplicate()]
	_materials[0].shader = pattern.get_meta(&"floor")
	_add_item(Rect2(Vector2.ZERO, size), 0.0, _materials[0])
	var height: int = ceili(size.y / MAX_STRIPS)
	for top: int in range(0, ceili(size.y), height):
		var strip := Rect2(0.0, top, size.x, minf(height, size.y - top))
		_add_item(strip, top + 0.5 * height + depth, _materials[1])
	_process(0.0)


func _process(delta: float) -> void:
	if playing:
		time += delta
	var rings := PackedVector4Array()
	for ring: PackedFloat64Array in _splashes:
		if time >= ring[2] and time < ring[2] + SPLASH_SECONDS:
			rings.append(Vector4(ring[0], ring[1], time - ring[2], ring[3]))
	for own: ShaderMaterial in _materials:
		var period: float = own.get_meta(&"period", 1.0)
		own.set_shader_parameter(&"wb_time", fposmod(time, period))
		own.set_shader_parameter(&"wb_sway", TAU * fposmod(time / 2.4, 1.0))
		own.set_shader_parameter(&"wb_size", size)
		own.set_shader_parameter(&"wb_look", Vector4(caustics, refraction, zoom, depth))
		own.set_shader_parameter(&"wb_color", Vector4(color.r, color.g, color.b, color.a))
		own.set_shader_parameter(&"wb_splashes", rings)
		own.set_shader_parameter(&"wb_splash_count", rings.size())


## Whether feet at this global position stand in the pool.
func contains(point: Vector2) -> bool:
	return Rect2(Vector2(0.0, depth), size).has_point(to_local(point))


## Starts a ring of ripples on the surface above feet at this global position.
## A strength of 1 suits a step.
@warning_ignore("shadowed_variable_base_class")
func splash(position: Vector2, strength: float) -> void:
	var local: Vector2 = to_local(position)
	if strength > 0.0:
		_splashes.append(PackedFloat64Array([local.x, local.y - depth, time, strength]))
	if _splashes.size() > MAX_SPLASHES:
		_splashes.pop_front()


## Draws an area of the surface, sorted as if it stood at `sort_y`.
func _add_item(area: Rect2, sort_y: float, own: ShaderMaterial) -> void:
	var item: RID = RenderingServer.canvas_item_create()
	var corners := PackedVector2Array()
	for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]:
		corners.append(area.position + corner * area.size)
	var shift := Transform2D(0.0, Vector2(0.0, sort_y))
	RenderingServer.canvas_item_set_parent(item, get_canvas_item())
	RenderingServer.canvas_item_set_transform(item, shift)
	RenderingServer.canvas_item_set_light_mask(item, light_mask)
	RenderingServer.canvas_item_set_material(item, own.get_rid())
	RenderingServer.canvas_item_set_copy_to_backbuffer(item, own == _materials[0], Rect2())
	# The shader takes the texture coordinates as its position in the pool.
	RenderingServer.canvas_item_add_primitive(item, corners * shift, [Color.WHITE], corners, RID())
	_items.append(item)
