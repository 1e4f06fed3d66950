extends Node3D
## Boats and weather, for driver.gd. A job's `what` names a function here.

const FOLDER: String = "res://art/water/waterbake/"

var water: Node3D
var camera: Camera3D


## Moves a hull of this size along +x, up to the `end` or the origin. Returns the heights.
func wake(job: Dictionary) -> Array:
	var hull: Node3D = _part(self, "wake.gd", {"size": _vector(job["size"])})
	var end: Vector3 = _vector(job.get("end", [0, 0, 0]))
	water.set_physics_process(false)
	for step: int in range(400, -1, -1):
		water.time += job["seconds"] / 400.0
		hull.position = end + job["speed"] * job["seconds"] * step / 400.0 * Vector3.LEFT
		hull.position.y = water.height_at(hull.position.x, hull.position.z, hull.position)
		water._physics_process(0.0)
	return heights(job)


func heights(job: Dictionary) -> Array:
	return job.get("places", []).map(func(at: Array) -> float: return water.height_at(at[0], at[1]))


## For each tick: each body's x, y, z and how upright it is, and the signals so far.
func bodies(job: Dictionary) -> Array[Array]:
	Engine.physics_ticks_per_second = job.get("rate", 60)
	await get_tree().physics_frame
	water.playing = true
	var all: Array[RigidBody3D] = []
	var signals: Array[float] = [0.0, 0.0]
	for own: Dictionary in job["bodies"]:
		all.append(_body(own))
		all[-1].get_child(1).entered_water.connect(func(_in: Node3D) -> void: signals[0] += 1.0)
		all[-1].get_child(1).exited_water.connect(func(_of: Node3D) -> void: signals[1] += 1.0)
	var rows: Array[Array] = []
	for tick: int in int(job["seconds"] * Engine.physics_ticks_per_second):
		await get_tree().physics_frame
		rows.append([])
		for body: RigidBody3D in all:
			rows[-1].append_array([body.position.x, body.position.y, body.position.z, body.basis.y.y])
		rows[-1].append_array(signals + [water.height_at(1.5, 0.0)])
	return rows


## The mean coverage of whitecaps over some square kilometres, by the material's own function.
func whitecaps(_job: Dictionary) -> float:
	var sheet := MeshInstance3D.new()
	sheet.mesh = PlaneMesh.new()
	sheet.scale *= 4000.0
	sheet.position.y = 200.0
	sheet.material_override = ShaderMaterial.new()
	sheet.material_override.shader = load("res://whitecaps.gdshader")
	add_child(sheet)
	water.caustics_receivers.append(sheet.material_override)
	camera.look_at_from_position(2000.0 * Vector3.UP, Vector3.ZERO, Vector3.FORWARD)
	for frame: int in 3:
		await RenderingServer.frame_post_draw
	var picture: Image = get_viewport().get_texture().get_image()
	var sum: float = 0.0
	for x: int in picture.get_width():
		for y: int in picture.get_height():
			sum += picture.get_pixel(x, y).srgb_to_linear().g
	return sum / (picture.get_width() * picture.get_height())


## Adds boxes that glow, dry volumes and lamps, and gives a pool its shape.
func scene(job: Dictionary) -> bool:
	for numbers: Array in job.get("boxes", []):
		var box := CSGBox3D.new()
		box.position = _vector(numbers)
		box.size = _vector(numbers.slice(3))
		box.material = StandardMaterial3D.new()
		box.material.albedo_color = Color(numbers[6], numbers[7], numbers[7])
		box.material.shading_mode = int(job.has("lamps"))
		add_child(box)
	for numbers: Array in job.get("dry", []):
		var volume: Node3D = _part(self, "dry_volume.gd", {"position": _vector(numbers)})
		volume.size = _vector(numbers.slice(3)) if numbers.size() > 4 else Vector3.ONE
		volume.mesh = null if numbers.size() > 4 else SphereMesh.new()
		volume.scale *= 1.0 if numbers.size() > 4 else 2.0 * numbers[3]
	for numbers: Array in job.get("lamps", []):
		add_child(OmniLight3D.new())
		get_child(-1).position = _vector(numbers)
	var corners: Array = job.get("outline", [])
	water.outline = corners.map(func(at: Array) -> Vector2: return Vector2(at[0], at[1]))
	if job.has("torus"):
		var torus := TorusMesh.new()
		torus.inner_radius = job["torus"][0]
		torus.outer_radius = job["torus"][1]
		water.mesh = torus
	for key: String in job.get("controls", {}):
		water.material = water.material.duplicate()
		water.material.set_shader_parameter(key, job["controls"][key])
	return true


func _body(own: Dictionary) -> RigidBody3D:
	var body := RigidBody3D.new()
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = _vector(own["size"])
	body.add_child(shape)
	_part(body, "buoyancy.gd", own["buoyancy"].merged({"size": shape.shape.size}))
	if own.has("wake"):
		_part(body, "wake.gd", {"size": shape.shape.size})
	body.mass = own["mass"]
	body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.position = _vector(own["start"])
	body.linear_velocity = _vector(own.get("velocity", [0, 0, 0]))
	add_child(body)
	return body


func _part(parent: Node, script: String, properties: Dictionary) -> Node3D:
	var part: Node3D = load(FOLDER + script).new()
	for key: String in properties:
		part.set(key, properties[key])
	parent.add_child(part)
	return part


func _vector(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])
