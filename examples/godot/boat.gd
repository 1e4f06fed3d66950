extends RigidBody3D
## An open boat with an outboard motor. It points along -z.

const SIZE := Vector3(1.9, 0.9, 4.8)
## Metres a second squared.
const THRUST: float = 2.6

## From -1 to 1.
var throttle: float = 0.0
var tiller: float = 0.0


func _ready() -> void:
	$Outside.mesh = _shell(1.0, 1.0)
	$Inside.mesh = _shell(0.89, 0.8)
	$Gunwale.mesh = _gunwale()
	$DryVolume.mesh = _shell(0.94, 0.88)


func _physics_process(_delta: float) -> void:
	var water: Node3D = $Buoyancy.water
	var motor: Vector3 = to_global(Vector3(0.0, -0.9, 0.4 * SIZE.z))
	if motor.y < water.height_at(motor.x, motor.z, global_position):
		apply_central_force(-mass * THRUST * throttle * global_basis.z.slide(Vector3.UP))
		apply_torque(0.7 * mass * tiller * (0.3 + 0.2 * linear_velocity.length()) * Vector3.UP)
	for end: Vector3 in [-global_basis.z, global_basis.z]:
		var ahead: Vector3 = global_position + 0.7 * SIZE.z * end
		if not water.is_over_water(ahead.x, ahead.z):
			apply_central_force(-mass * (4.0 + 3.0 * linear_velocity.length()) * end)


## A point of the hull, from the stern to the bow and from one gunwale to the other.
static func _point(along: float, across: float, width: float, depth: float) -> Vector3:
	var taper: float = 1.0 - pow(maxf(along - 0.3, 0.0) / 0.7, 2.4)
	var down: float = depth * pow(absf(sin(PI * across)), 0.6) * (1.0 - pow(along, 8.0))
	var length: float = (0.5 - along) * (0.6 + 0.4 * width)
	return SIZE * Vector3(-0.5 * width * taper * cos(PI * across), 0.5 - down, length)


static func _shell(width: float, depth: float) -> ArrayMesh:
	var transom: Vector3 = _point(0.0, 0.5, width, 0.0)
	return _grid(
		Vector2i(21, 14),
		func(at: Vector2i) -> Vector3:
			return _point((at.x - 1) / 20.0, at.y / 14.0, width, depth) if at.x else transom
	)


static func _gunwale() -> ArrayMesh:
	return _grid(
		Vector2i(41, 1),
		func(at: Vector2i) -> Vector3:
			var step: int = at.x % 41
			return _point(1.0 - absf(step - 20) / 20.0, float(step > 20), 1.04 - 0.19 * at.y, 0.0)
	)


static func _grid(cells: Vector2i, corner: Callable) -> ArrayMesh:
	var tool := SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	for x: int in cells.x:
		tool.set_smooth_group(mini(x, 1))
		for y: int in cells.y:
			for step: int in [0, 1, 3, 0, 3, 2]:
				tool.add_vertex(corner.call(Vector2i(x + step % 2, y + (step >> 1))))
	tool.generate_normals()
	return tool.commit()
