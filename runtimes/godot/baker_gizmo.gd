@tool
extends MeshInstance3D
## The lines that show a baker or a spring in the editor's viewport. It is never saved.

var _label: Label3D
## What the lines were drawn for.
var _drawn: Array = []


func _init() -> void:
	var lines := StandardMaterial3D.new()
	lines.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	lines.albedo_color = Color(0.3, 0.9, 1.0)
	lines.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	lines.no_depth_test = true
	lines.render_priority = 1
	material_override = lines
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	set_meta(&"waterbake", true)


## Its box, the ocean's level, the swell's direction, and the progress of a bake.
func show_baker(baker: Node3D) -> void:
	_show_progress(baker.progress)
	var heading: Vector2 = Vector2.from_angle(deg_to_rad(baker.swell_direction))
	if baker.swell_faces_land and baker.water and baker.water.waves and baker.water.waves.coast:
		var solved: PackedFloat64Array = baker.water.waves.coast.uniforms
		heading = Vector2(solved[12], solved[13]).normalized()
	if _drawn == [baker.size, baker.has_ocean, heading]:
		return
	_drawn = [baker.size, baker.has_ocean, heading]
	var box := AABB(-0.5 * baker.size, baker.size)
	var ends := PackedVector3Array()
	for corner: int in 8:
		for bit: int in [1, 2, 4].filter(func(axis: int) -> bool: return corner & axis == 0):
			var edge: Array[Vector3] = [box.get_endpoint(corner), box.get_endpoint(corner | bit)]
			ends.append_array(edge)
			if baker.has_ocean:
				ends.append_array([edge[0].slide(Vector3.UP), edge[1].slide(Vector3.UP)])
	var step: Vector3 = 0.12 * minf(box.size.x, box.size.z) * Vector3(heading.x, 0.0, heading.y)
	for lane: int in [-1, 0, 1] if baker.has_ocean else []:
		ends.append_array(_arrow(lane * step.cross(Vector3.UP) - 4.0 * step, step, Vector3.UP))
	_draw(ends)


func show_spring() -> void:
	var ends: PackedVector3Array = _arrow(Vector3.ZERO, 3.0 * Vector3.UP, Vector3.RIGHT)
	ends.append_array(_arrow(Vector3.ZERO, 3.0 * Vector3.UP, Vector3.BACK))
	for end: int in 32:
		ends.append(Vector3.RIGHT.rotated(Vector3.UP, TAU * ((end + 1) >> 1) / 16.0))
	_draw(ends)


func _show_progress(progress: float) -> void:
	if _label == null:
		_label = Label3D.new()
		_label.billboard = BaseMaterial3D.BILLBOARD_ENABLED
		_label.fixed_size = true
		_label.no_depth_test = true
		_label.pixel_size = 0.0015
		add_child(_label)
	_label.text = "Baking: %d%%" % (100.0 * progress) if progress >= 0.0 else ""


static func _arrow(start: Vector3, along: Vector3, normal: Vector3) -> PackedVector3Array:
	var tip: Vector3 = start + along
	var aside: Vector3 = 0.2 * along.cross(normal)
	return [start, tip, tip, tip - 0.3 * along + aside, tip, tip - 0.3 * along - aside]


func _draw(ends: PackedVector3Array) -> void:
	var lines := ImmediateMesh.new()
	lines.surface_begin(Mesh.PRIMITIVE_LINES)
	for end: Vector3 in ends:
		lines.surface_add_vertex(end)
	lines.surface_end()
	mesh = lines
