extends SceneTree
## Uses the baker in a running game. The second user argument names a function here, whose
## result is printed as a line of JSON.

const Level := preload("res://level.gd")

var _level: Level


func _initialize() -> void:
	await process_frame
	var scene := Node3D.new()
	root.add_child(scene)
	_level = Level.new(scene)
	print("result ", JSON.stringify(await call(OS.get_cmdline_user_args()[1])))
	quit()


## For each thing that goes wrong: the first problem, and whether the last bake's files are whole.
func failures() -> Dictionary:
	var baker: Node3D = _level.baker
	var seen: Dictionary = await _level.bake_twice()
	var whole: String = _hash_of_files()
	var attempt: Callable = func(key: String) -> void:
		var is_ok: bool = await _level.bake()
		seen[key] = [is_ok, "".join(baker.problems), _hash_of_files() == whole]
	_level.spring.position.x = 40.0
	await attempt.call("under the sea")
	seen["on the spring"] = _level.spring._get_configuration_warnings().size()
	_level.spring.position.x = -42.0
	baker.swell_period = 7.0
	for share: float in [0.0, 0.45]:
		_cancel_at(share)
		await attempt.call("cancelled at %s" % share)
	baker.collision_mask = 4
	await attempt.call("no ground")
	baker.collision_mask = 1
	var program: String = OS.get_environment("WATERBAKE")
	for file: String in ["missing", "old"]:
		OS.set_environment("WATERBAKE", program.get_base_dir().path_join(file))
		await attempt.call(file)
	OS.set_environment("WATERBAKE", program)
	var first: Node3D = baker
	_level.baker = baker.get_script().new()
	_level.add(_level.boulder, _level.baker, first.name, Vector3.ZERO).has_ocean = true
	seen["twin"] = [await _level.bake(), "".join(_level.baker.problems), _hash_of_files() == whole]
	_level.baker.name = "Other"
	seen["renamed twin"] = await _level.bake()
	return seen


## A river, a lake, a mesh and a grid map, on ground that ends inside the box.
func drawn() -> Dictionary:
	var baker: Node3D = _level.baker
	var ground: Node3D = _level.boulder.get_parent()
	baker.size.x = 120.0
	var path: Node3D = _level.add(baker, Path3D.new(), "Canal", Vector3(0.0, 4.0, -18.0))
	path.curve = Curve3D.new()
	path.curve.add_point(Vector3(-40.0, 0.0, 0.0))
	path.curve.add_point(Vector3(-10.0, -0.3, 0.0))
	path.set_meta("width", 6)
	var cells := GridMap.new()
	cells.mesh_library = MeshLibrary.new()
	cells.mesh_library.create_item(0)
	var block: Shape3D = BoxMesh.new().create_trimesh_shape()
	cells.mesh_library.set_item_mesh(0, BoxMesh.new())
	cells.mesh_library.set_item_shapes(0, [block, Transform3D().scaled(2.0 * Vector3.ONE)])
	for cell: int in 25:
		if cell % 5 in [0, 4] or cell < 5 or cell > 19:
			cells.set_cell_item(Vector3i(cell % 5, 0, floori(cell / 5.0)), 0)
	_level.add(ground, cells, "Cells", Vector3(-40.0, 2.0, 12.0))
	_level.add(baker, Marker3D.new(), "Pond", Vector3(-35.0, 3.5, 17.0))
	var seen: Dictionary = {"ok": await _level.bake(), "problems": baker.problems}
	var level_at: Callable = func(local: Vector3) -> float:
		var at: Vector3 = baker.to_global(local)
		return baker.water.height_at(at.x, at.z) - baker.position.y
	seen["levels"] = [Vector3(-25, 0, -18), Vector3(-35, 0, 17), Vector3(58, 0, 3)].map(level_at)
	seen["wet"] = _level.wet([-35, -28], 17.0) + _level.wet([-25], -15.5) + _level.wet([10])
	seen["wet"] += _level.wet([58], -22.0)
	return seen


func _cancel_at(share: float) -> void:
	await process_frame
	while _level.baker.progress <= share:
		await process_frame
	_level.baker.cancel_button.call()


func _hash_of_files() -> String:
	var folder: String = Level.FOLDER.trim_suffix("waterbake/")
	var files := Array(DirAccess.get_files_at(folder))
	return "".join(files.map(func(file: String) -> String: return FileAccess.get_md5(folder + file)))
