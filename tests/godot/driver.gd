extends Node3D
## Runs the jobs given on the command line, and prints each one's result as a line of JSON.

var _camera := Camera3D.new()
var _sun := DirectionalLight3D.new()
var _stage: Node3D


func _ready() -> void:
	_camera.environment = Environment.new()
	_camera.environment.background_mode = Environment.BG_COLOR
	_camera.environment.background_color = Color.MAGENTA
	_camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	_camera.environment.ambient_light_color = Color(0.6, 0.6, 0.6)
	_camera.environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	_sun.rotation = Vector3(-1.1, 0.4, 0.0)
	add_child(_camera)
	add_child(_sun)
	await get_tree().process_frame
	for job: Dictionary in JSON.parse_string(OS.get_cmdline_user_args()[0]):
		_stage = Node3D.new()
		add_child(_stage)
		print("result ", JSON.stringify(await call("_" + job["do"], job)))
		_stage.free()
	get_tree().quit()


func _vector(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])


func _water(job: Dictionary) -> Node3D:
	var water: Node3D = load(job["scene"]).instantiate()
	_stage.add_child(water)
	water.playing = false
	water.time = job.get("time", 0.0)
	water.position.y = job.get("level", 0.0)
	water.wave_height = job.get("wave_height", 1.0)
	water.rotation.y = job.get("turn", 0.0)
	water.quality = job.get("quality", 0)
	for key: String in job.get("set", {}):
		water.set(key, job["set"][key])
	if job.has("crest_glow"):
		water.material = water.material.duplicate()
		water.material.set_shader_parameter("crest_glow", job["crest_glow"])
	if job.has("look"):
		water.material = water.material.duplicate()
		water.material.set_shader_parameter("look", int(job["look"]))
	return water


func _box(size: Vector3, place: Vector3, material: Material) -> MeshInstance3D:
	var box := MeshInstance3D.new()
	box.mesh = BoxMesh.new()
	box.scale = size
	box.position = place
	box.material_override = material
	_stage.add_child(box)
	return box


func _picture() -> Image:
	for frame: int in 3:
		await RenderingServer.frame_post_draw
	return get_viewport().get_texture().get_image()


func _query(job: Dictionary) -> Dictionary:
	var water: Node3D = _water(job)
	var rows: Array[Array] = []
	var points := PackedVector3Array()
	for place: Array in job["places"]:
		var normal: Vector3 = water.normal_at(place[0], place[1])
		var velocity: Vector3 = water.velocity_at(place[0], place[1])
		var height: float = water.height_at(place[0], place[1])
		rows.append([height, normal.x, normal.y, normal.z, velocity.x, velocity.y, velocity.z])
		rows[-1].append(int(water.is_over_water(place[0], place[1])))
		points.append(Vector3(place[0], 7.0, place[1]))
	var heights: PackedFloat64Array = water.heights_at(points)
	for index: int in points.size():
		rows[index].append(heights[index] - water.height_at(points[index].x, points[index].z))
	return {"rows": rows, "red": water.material.get_shader_parameter("color").r}


## Frees meshes that the water has seen. Returns how many children the stage has left.
func _free_meshes(job: Dictionary) -> int:
	_water(job)
	var boxes: Array[Node] = []
	for index: int in 4:
		boxes.append(_box(Vector3.ONE, Vector3.ZERO, null))
	for frame: int in 6:
		await get_tree().process_frame
		for box: Node in boxes if frame == 3 else []:
			box.free()
	return _stage.get_child_count()


func _render(job: Dictionary) -> bool:
	var water: Node3D = _water(job)
	var eye: Vector3 = _vector(job["eye"])
	if job.has("at_the_surface"):
		eye.y += water.height_at(eye.x, eye.z)
	_camera.look_at_from_position(eye, eye + _vector(job["ahead"]))
	if job.has("floor"):
		var material: Material = StandardMaterial3D.new()
		material.albedo_color = Color(0.6, 0.6, 0.6)
		if job.has("shader"):
			material = ShaderMaterial.new()
			material.shader = load(job["shader"])
			water.caustics_receivers.append(material)
			water.get_node("View").visible = false
		_box(Vector3(7.0, 0.2, 7.0), Vector3(0.0, job["floor"] - 0.1, 0.0), material)
	if job.has("land"):
		_stage.add_child(load(job["land"]).instantiate())
	if job.has("post"):
		var glowing := StandardMaterial3D.new()
		glowing.albedo_color = Color.GREEN
		glowing.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		_box(Vector3(2.0, 4.0, 0.2), _vector(job["post"]), glowing)
		water.material = water.material.duplicate()
		water.material.set_shader_parameter("reflects_banks", job["reflects"])
		water.wave_height = 0.0
	for splash: Array in job.get("splashes", []):
		water.splash(_vector(splash), 1.0)
	if job.has("what"):
		await _play_boats(job, water)
	_sun.visible = not job.has("lamps")
	_camera.environment.ambient_light_energy = float(_sun.visible)
	water.time += 0.5
	return (await _picture()).save_png(job["file"]) == OK


## The share of markers that the drawn surface hides, when they are put this far above its height.
func _hidden_markers(job: Dictionary) -> Array[float]:
	var water: Node3D = _water(job)
	var centre: Vector3 = _vector(job["centre"])
	if job.has("what"):
		await _play_boats(job, water)
		centre.y = water.height_at(centre.x, centre.z)
	_camera.look_at_from_position(centre + Vector3(0.0, 3.5, 0.0), centre, Vector3.FORWARD)
	# Transparent things with a priority are drawn after the water, against its depth.
	var material := StandardMaterial3D.new()
	material.render_priority = 1
	material.albedo_color = Color.RED
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	var markers: Array[MeshInstance3D] = []
	for x: int in range(-7, 8):
		for z: int in range(-6, 7):
			var place: Vector3 = centre + 0.31 * Vector3(x, 0.0, z)
			markers.append(_box(Vector3(0.06, 0.0001, 0.06), place, material))
	var shares: Array[float] = []
	for rise: float in job["rises"]:
		for marker: MeshInstance3D in markers:
			marker.position.y = water.height_at(marker.position.x, marker.position.z) + rise
		var picture: Image = await _picture()
		var hidden: float = 0.0
		for marker: MeshInstance3D in markers:
			var color: Color = picture.get_pixelv(_camera.unproject_position(marker.position))
			hidden += 0.0 if color.r > 0.9 and color.g < 0.1 else 1.0
		shares.append(hidden / markers.size())
	return shares


## For each physics tick: the crate's height, the water's there, how upright it is, and its x and z.
func _float(job: Dictionary) -> Array[Array]:
	await get_tree().physics_frame
	var water: Node3D = _water(job)
	water.playing = true
	if job.has("over"):
		_water({"scene": job["over"], "level": -0.5})
	var crate := RigidBody3D.new()
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	var buoyancy: Node3D = load(job["buoyancy"]).new()
	buoyancy.draught = 0.3
	crate.mass = 80.0
	crate.position.y = water.position.y + 1.0
	crate.rotation.x = 0.3
	if job.has("start"):
		crate.position = _vector(job["start"])
		crate.linear_velocity = _vector(job.get("velocity", [0, 0, 0]))
		buoyancy.drag = job.get("drag", 4.0)
	crate.add_child(shape)
	crate.add_child(buoyancy)
	_stage.add_child(crate)
	var rows: Array[Array] = []
	for tick: int in int(job.get("ticks", 900)):
		await get_tree().physics_frame
		var place: Vector3 = crate.position
		rows.append([place.y, water.height_at(place.x, place.z), crate.basis.y.y, place.x, place.z])
	return rows


## The bytes that the scene's textures add, before anything is drawn.
func _texture_memory(job: Dictionary) -> float:
	await _picture()
	if job.has("beside"):
		_water({"scene": job["beside"]}).visible = false
		await _picture()
	var before: float = Performance.get_monitor(Performance.RENDER_TEXTURE_MEM_USED)
	_water(job).visible = false
	await _picture()
	return Performance.get_monitor(Performance.RENDER_TEXTURE_MEM_USED) - before


func _setting(job: Dictionary) -> Variant:
	var settings: Node3D = load("res://settings.gd").new()
	settings.camera = _camera
	settings.sun = _sun
	_stage.add_child(settings)
	return await settings.play(job)


func _boats(job: Dictionary) -> Variant:
	return await _play_boats(job, _water(job))


func _play_boats(job: Dictionary, water: Node3D) -> Variant:
	var boats: Node3D = load("res://boats.gd").new()
	boats.water = water
	boats.camera = _camera
	_stage.add_child(boats)
	return await boats.call(job["what"], job)


func _flat(job: Dictionary) -> Variant:
	var flat: Node2D = load(job.get("script", "res://flat.gd")).new()
	_stage.add_child(flat)
	var result: Variant = flat.call(job["what"], job)
	if job.has("file"):
		(await _picture()).save_png(job["file"])
	return result


## Compiles a shader, and counts its uniforms.
func _compile(job: Dictionary) -> int:
	return load(job["shader"]).get_shader_uniform_list().size()


## Counts the textures of a shader with a mirror, outlines, dry volumes and lamps.
func _count_textures(job: Dictionary) -> int:
	var variants: Script = load("res://art/water/waterbake/variants.gd")
	var macros: Array[String] = ["WATER_MIRRORS", "WATER_IS_PLAIN false"]
	var shader: Shader = variants.copy_of(load(job["shader"]), macros)
	var is_texture: Callable = func(own: Dictionary) -> bool: return own["type"] == TYPE_OBJECT
	return shader.get_shader_uniform_list().filter(is_texture).size()


## Counts the shaders in a folder that compile. One that does not has no uniforms.
func _compile_all(job: Dictionary) -> int:
	var count: int = 0
	for file: String in DirAccess.get_files_at(job["folder"]):
		if file.ends_with(".gdshader"):
			var shader: Shader = load(job["folder"].path_join(file))
			count += int(not shader.get_shader_uniform_list().is_empty())
	return count
