extends SceneTree
## Times a frame of the ocean at 1920x1080 with each feature, against a flat StandardMaterial3D.
##
## In examples/godot, once it is baked and imported, with any cases' names after two dashes:
## godot --disable-vsync --fixed-fps 60 --script ../../benches/godot/frame.gd

const RUNTIME: String = "res://water/waterbake/"
const CASES: Array[String] = [
	"plain", "ocean", "low", "under_water", "reflections", "mirror", "wake", "sixteen_wakes",
	"splashes", "dry_volume", "rain", "gale", "lamps", "bed", "island", "probe",
	"plain_shadows", "shadows"
]
const ROUNDS: int = 3
const WARM_UP: int = 20
const FRAMES: int = 60

var _view := SubViewport.new()
var _camera := Camera3D.new()
var _stage: Node3D
var _water: Node3D


func _initialize() -> void:
	await process_frame
	# Drawing to the window too would stall each frame.
	var window: RID = root.get_viewport_rid()
	RenderingServer.viewport_set_update_mode(window, RenderingServer.VIEWPORT_UPDATE_DISABLED)
	_view.size = Vector2i(1920, 1080)
	_view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(_view)
	_view.add_child(load("res://daylight.tscn").instantiate())
	_view.add_child(_camera)
	_camera.fov = 50.0
	var best: Dictionary[String, float] = {}
	var cases: Array = Array(OS.get_cmdline_user_args()) if OS.get_cmdline_user_args() else CASES
	for turn: int in ROUNDS:
		for case: String in cases:
			_set_up(case)
			best[case] = minf(best.get(case, INF), await _milliseconds_a_frame())
			_stage.free()
	print(RenderingServer.get_video_adapter_name())
	for case: String in best:
		print("%s: %.2f ms" % [case, best[case]])
	_set_up("ocean")
	_time_queries()
	quit()


func _time_queries() -> void:
	var points := PackedVector3Array()
	for index: int in 100:
		points.append(index * Vector3(0.37, 0.0, 1.1))
	var best := Vector2.INF
	for turn: int in 300:
		var start: int = Time.get_ticks_usec()
		for point: Vector3 in points:
			_water.height_at(point.x, point.z)
		var middle: int = Time.get_ticks_usec()
		_water.heights_at(points)
		best = best.min(Vector2(middle - start, Time.get_ticks_usec() - middle) / points.size())
	print("height_at: %.1f µs, heights_at: %.1f µs a point" % [best.x, best.y])


func _set_up(case: String) -> void:
	_stage = Node3D.new()
	_view.add_child(_stage)
	_camera.transform = Transform3D(Basis(Vector3.RIGHT, deg_to_rad(-10.0)), Vector3(0.0, 10.0, 12.0))
	_view.get_node("Daylight/Sun").shadow_enabled = case.ends_with("shadows")
	if case.begins_with("plain"):
		_add_floor(0.0)
		return
	_water = load("res://water/%s.tscn" % ("island" if case == "island" else "ocean")).instantiate()
	_stage.add_child(_water)
	_water.playing = false
	_water.material = _water.material.duplicate()
	_water.material.set_shader_parameter("reflects_things", case == "reflections")
	_water.quality = int(case == "low")
	_water.mirror = case == "mirror"
	_water.rain = float(case == "rain")
	match case:
		"under_water":
			_camera.position.y = -3.0
		"wake", "sixteen_wakes":
			_sail(1 if case == "wake" else 16, Vector3(0.0, 0.0, -40.0))
		"splashes":
			for splash: int in 8:
				_water.splash(Vector3(3.0 * splash - 10.0, 0.0, -12.0), 4.0)
			_water.time += 0.4
		"dry_volume":
			_add("dry_volume.gd", Vector3(0.0, 0.0, -10.0)).mesh = SphereMesh.new()
		"gale":
			_water.wind_speed = 24.0
		"lamps":
			for lamp: int in 4:
				_stage.add_child(OmniLight3D.new())
				_stage.get_child(-1).position = Vector3(6.0 * lamp - 9.0, -1.0, -12.0)
		"probe":
			_stage.add_child(ReflectionProbe.new())
		"bed":
			_add_floor(-3.0)
		"island":
			_camera.look_at_from_position(Vector3(-215.0, 10.0, -30.0), Vector3(-158.0, 0.0, -36.0))
			_sail(1, Vector3(-185.0, 0.0, -30.0))


## Hulls that have each sailed a bend for 12 seconds, abreast.
func _sail(count: int, end: Vector3) -> void:
	var hulls: Array = range(count).map(func(_at: int) -> Node3D: return _add("wake.gd", end))
	for step: int in range(360, -1, -1):
		_water.time += 1.0 / 30.0
		for index: int in count:
			var bend: Vector3 = Vector3.RIGHT.rotated(Vector3.UP, -0.001 * step) - Vector3.RIGHT
			hulls[index].position = end + 166.0 * bend + 6.0 * (index - 0.5 * count) * Vector3.RIGHT
			hulls[index].size = Vector3(1.8, 2.0, 4.6)
		_water._physics_process(0.0)


func _add(script: String, at: Vector3) -> Node3D:
	var node: Node3D = load(RUNTIME + script).new()
	node.position = at
	_stage.add_child(node)
	return node


func _add_floor(height: float) -> void:
	var quad := MeshInstance3D.new()
	quad.mesh = PlaneMesh.new()
	quad.mesh.size = Vector2(8000.0, 8000.0)
	quad.material_override = StandardMaterial3D.new()
	quad.position.y = height
	_stage.add_child(quad)


## The mean by the clock, so that what is not drawn in every frame counts too.
func _milliseconds_a_frame() -> float:
	for frame: int in WARM_UP:
		await RenderingServer.frame_post_draw
	var start: int = Time.get_ticks_usec()
	for frame: int in FRAMES:
		await RenderingServer.frame_post_draw
	return (Time.get_ticks_usec() - start) / (1000.0 * FRAMES)
