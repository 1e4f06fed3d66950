@tool
extends RefCounted
## Builds a valley that runs down to a beach along +x, and bakes it. The first user argument is
## the program's path. Positions in results are the baker's.

const FOLDER: String = "res://wä ter's/waterbake/"

var root: Node3D
var baker: Node3D
var spring: Node3D
var boulder := CSGSphere3D.new()


func _init(scene: Node3D) -> void:
	OS.set_environment("WATERBAKE", ProjectSettings.globalize_path(OS.get_cmdline_user_args()[0]))
	root = scene
	baker = add(root, load(FOLDER + "baker.gd").new(), "Río Baker's $(x)", Vector3(300, 5, -200))
	baker.rotation.y = 0.5
	baker.size = Vector3(96.0, 30.0, 48.0)
	baker.cell_size = 0.5
	var ground: Node3D = add(root, Node3D.new(), "Ground", Vector3.ZERO)
	ground.transform = baker.transform
	var map := HeightMapShape3D.new()
	map.map_width = 97
	map.map_depth = 49
	map.map_data = range(97 * 49).map(
		func(at: int) -> float: return height(at % 97 - 48.0, floori(at / 97.0) - 24.0)
	)
	add_body(ground, StaticBody3D.new(), map, Vector3.ZERO)
	boulder.radius = 1.2
	boulder.use_collision = true
	add(ground, boulder, "Boulder", Vector3(-20.0, height(-20.0, 3.0) + 0.3, 3.0))
	var slab := BoxShape3D.new()
	slab.size = Vector3(3.0, 6.0, 30.0)
	add_body(ground, StaticBody3D.new(), slab, Vector3(-30.0, 3.0, 3.0)).collision_layer = 2
	add_body(ground, AnimatableBody3D.new(), slab, Vector3(-4.0, 3.0, 3.0))
	add_body(ground, RigidBody3D.new(), slab, Vector3(0.0, 9.0, 3.0)).freeze = true
	spring = add(baker, load(FOLDER + "spring.gd").new(), "Quelle ü", Vector3(-42.0, 9.0, 3.0))
	spring.discharge = 3.0


## Its stream's bed lies at z = 3, and the shore at x = 12.
static func height(x: float, z: float) -> float:
	var bank: float = 1.5 * smoothstep(2.0, 7.0, absf(z - 3.0)) * smoothstep(25.0, 0.0, x)
	return 0.02 * (12.0 - x) - 0.004 * maxf(x - 15.0, 0.0) ** 2 + bank


func add(parent: Node, node: Node3D, name: String, at: Vector3) -> Node3D:
	node.name = name
	node.position = at
	parent.add_child(node, true)
	node.owner = root
	return node


func add_body(parent: Node, body: PhysicsBody3D, shape: Shape3D, at: Vector3) -> PhysicsBody3D:
	add(add(parent, body, "Body", at), CollisionShape3D.new(), "Shape", Vector3.ZERO).shape = shape
	return body


func bake() -> bool:
	baker.bake_button.call()
	return await baker.baked


## Whether there is water at each of some values of x, along a z.
func wet(xs: Array, z: float = 3.0) -> Array:
	var is_wet: Callable = func(x: float) -> bool:
		var at: Vector3 = baker.to_global(Vector3(x, 0.0, z))
		return baker.water.is_over_water(at.x, at.z)
	return xs.map(is_wet)


func bake_twice() -> Dictionary:
	var seen: Dictionary = {"first": await bake(), "problems": baker.problems.duplicate()}
	var water: Node3D = baker.water
	seen["before"] = wet([-35, -30, -20, -12, -4, 0]) + wet([40], -20.0)
	water.rain = 0.25
	boulder.position = Vector3(-12.0, height(-12.0, 3.0) + 0.3, 3.0)
	baker.has_ocean = true
	baker.swell_period = 5.0
	seen["second"] = await bake()
	seen["after"] = wet([-35, -30, -20, -12, -4, 0]) + wet([40], -20.0)
	seen["beside"] = wet([-12], 1.2) + wet([-12], 4.8)
	seen["sea's red"] = water.material.get_shader_parameter("color").r
	water.material.set_shader_parameter("clarity", 7.0)
	baker.swell_height = 0.8
	seen["third"] = await bake()
	seen["kept"] = [baker.water == water, water.rain, water.material.get_shader_parameter("clarity")]
	return seen
