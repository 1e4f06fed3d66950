@tool
extends RefCounted
## The omni and spot lights that reach a water, as the shader's wb_lamps.

const Views := preload("views.gd")
const MAX_LAMPS: int = 4
## Metres at which the shader's inverse square is as bright as Godot's own falloff.
const MATCHED: float = 2.5

var _lamps: Array[Light3D] = []


func consider(node: Node) -> void:
	if (node is OmniLight3D or node is SpotLight3D) and not _lamps.has(node):
		_lamps.append(node as Light3D)
		node.tree_exiting.connect(_forget.bind(node), CONNECT_ONE_SHOT)


## For those nearest to the eye. `reaches` tells whether a position is within a range of the water.
func rows(origin: Vector3, eye: Vector3, reaches: Callable) -> PackedVector4Array:
	var found: Array[Array] = []
	for lamp: Light3D in _lamps:
		var is_on: bool = lamp.is_visible_in_tree() and lamp.light_energy > 0.0
		if is_on and reaches.call(lamp.global_position, lamp.get_param(Light3D.PARAM_RANGE)):
			found.append([eye.distance_to(lamp.global_position), found.size(), lamp])
	found.sort()
	var all := PackedVector4Array()
	for entry: Array in found.slice(0, MAX_LAMPS):
		var lamp: Light3D = entry[2]
		var at: Vector3 = lamp.global_position - origin
		var light: Color = lamp.light_color.srgb_to_linear() * _strength(lamp)
		var cone: float = cos(deg_to_rad(lamp.spot_angle)) if lamp is SpotLight3D else -2.0
		var ahead: Vector3 = -lamp.global_basis.z.normalized()
		all.append(Vector4(at.x, at.y, at.z, lamp.get_param(Light3D.PARAM_RANGE)))
		all.append(Vector4(light.r, light.g, light.b, cone))
		all.append(Vector4(ahead.x, ahead.y, ahead.z, 0.0))
	return all


func _forget(lamp: Light3D) -> void:
	_lamps.erase(lamp)


static func _strength(lamp: Light3D) -> float:
	var strength: float = lamp.light_energy * Views.exposure_of(lamp.get_world_3d().camera_attributes)
	if ProjectSettings.get_setting(Views.PHYSICAL_UNITS):
		strength *= lamp.light_intensity_lumens / (PI * PI * (1.0 if lamp is SpotLight3D else 4.0))
	return strength * MATCHED ** (2.0 - lamp.get_param(Light3D.PARAM_ATTENUATION))
