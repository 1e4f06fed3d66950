extends SceneTree
## Times a frame of the example's ocean against a StandardMaterial3D on the same mesh and view.
##
## In examples/godot, once it is baked and imported: godot --script ../../benches/godot/frame.gd

const ROUNDS: int = 3
const FRAMES: int = 6


func _initialize() -> void:
	DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_DISABLED)
	await process_frame
	var scene: Node3D = load("res://ocean.tscn").instantiate()
	root.add_child(scene)
	scene.get_node("Camera").set_process(false)
	scene.get_node("Camera").look_at_from_position(Vector3(0.0, 3.0, 12.0), Vector3.ZERO)
	scene.get_node("Boat").free()
	scene.get_node("Daylight/Sun").shadow_enabled = false
	var water: Node3D = scene.get_node("Water")
	for quality: int in 2:
		water.quality = quality
		await process_frame
		await process_frame
		var plain: MeshInstance3D = _plain_copy(water.get_node("View/Surface"))
		scene.add_child(plain)
		var best: Array[float] = [INF, INF]
		for turn: int in 2 * ROUNDS:
			water.visible = turn % 2 == 0
			plain.visible = not water.visible
			best[turn % 2] = minf(best[turn % 2], await _milliseconds_a_frame())
		var figures: Array = [["high", "low"][quality], best[0], best[1], best[0] / best[1]]
		print("%s quality: %.2f ms, plain %.2f ms, %.2fx" % figures)
		plain.free()
	var start: int = Time.get_ticks_usec()
	for query: int in 10000:
		water.height_at(0.37 * query, 1.1 * (query % 100))
	print("100 height queries: %.2f ms" % ((Time.get_ticks_usec() - start) / 1e5))
	quit()


## The ocean's triangles, flat, where its shader would put them.
func _plain_copy(surface: MeshInstance3D) -> MeshInstance3D:
	var spacing: float = surface.material_override.get_shader_parameter("wb_grid").x
	var arrays: Array = surface.mesh.surface_get_arrays(0)
	var vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var normals := PackedVector3Array()
	for index: int in vertices.size():
		var cell: float = spacing * pow(2.0, vertices[index].y)
		vertices[index] = vertices[index] * Vector3(cell, 0.0, cell) + Vector3(0.0, 0.0, 12.0)
		normals.append(Vector3.UP)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_NORMAL] = normals
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	var plain := MeshInstance3D.new()
	plain.mesh = mesh
	plain.material_override = StandardMaterial3D.new()
	plain.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	return plain


func _milliseconds_a_frame() -> float:
	var start: int = 0
	for frame: int in range(-4, FRAMES):
		if frame == 0:
			start = Time.get_ticks_usec()
		await RenderingServer.frame_post_draw
	return (Time.get_ticks_usec() - start) / 1000.0 / FRAMES
