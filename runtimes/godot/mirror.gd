@tool
extends SubViewport
## Draws the scene from a camera's mirror image, for the shader's wb_mirrored_scene.

const Views := preload("views.gd")
## The layer of a water that has a mirror, which leaves it out.
const LAYER: int = 1 << 19
## The picture reaches this many times the eye's height. Flatter rays are found on the screen.
const REACH: float = 7.0

var _camera := Camera3D.new()
## The picture must hold linear light, so it gets no tone mapping and no effects.
var _environment := Environment.new()


func _init() -> void:
	name = "Mirror"
	size = Vector2i(1024, 1024)
	transparent_bg = true
	_camera.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_camera.set_meta(&"is_mirror", true)
	add_child(_camera)


## Returns wb_mirror_view. `level` is the world's y of the water.
func follow(camera: Camera3D, level: float, origin: Vector3) -> PackedVector4Array:
	var eye: Vector3 = camera.get_camera_transform().origin if camera else Vector3.ZERO
	var rise: float = eye.y - level
	var is_drawn: bool = camera and rise > 0.05 and camera.projection != Camera3D.PROJECTION_ORTHOGONAL
	render_target_update_mode = UPDATE_ALWAYS if is_drawn else UPDATE_DISABLED
	if not is_drawn:
		return [Vector4.ZERO, Vector4.ZERO]
	var window := Rect2(_crossing(camera, 0), Vector2.ZERO)
	for sample: int in 9:
		window = window.expand(_crossing(camera, sample))
	var side: float = 1.2 * rise * maxf(window.size.x, window.size.y)
	var middle: Vector2 = rise * window.get_center()
	var upward := Basis(Vector3.RIGHT, Vector3.BACK, Vector3.DOWN)
	_camera.transform = Transform3D(upward, eye + 2.0 * rise * Vector3.DOWN)
	_camera.set_frustum(side, middle, rise, rise + camera.far)
	_camera.cull_mask = camera.cull_mask & ~LAYER
	var air: Environment = Views.air_of(camera, camera.get_world_3d())
	_camera.environment = _environment if air else null
	Views.apply_light(Views.light_of(air), _environment)
	eye -= origin
	var centre := Vector4(eye.x + middle.x, eye.z + middle.y, side, 0.0)
	return [Vector4(eye.x, eye.y, eye.z, level - origin.y), centre]


## Where one of 3 by 3 rays meets the water, for an eye 1 m above it.
static func _crossing(camera: Camera3D, sample: int) -> Vector2:
	var share: Vector2 = 0.5 * Vector2(sample % 3, floori(sample / 3.0))
	var ray: Vector3 = camera.project_ray_normal(share * camera.get_viewport().get_visible_rect().size)
	return (Vector2(ray.x, ray.z) / maxf(-ray.y, 0.01)).limit_length(REACH)
