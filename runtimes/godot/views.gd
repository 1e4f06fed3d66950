@tool
extends RefCounted
## What each camera does to the picture that the water reads: its exposure, fog and tone mapping.
## view.gdshaderinc names the rows, and finds the camera that it draws for by its position.

const MAX_VIEWS: int = 8
## For each tone mapper, its curve as the coefficients of two quadratics that are divided.
const FILMIC: Array[float] = [0.88 - 0.88 / 30.0, 0.04, 0.0, 0.88, 0.6, 0.06]
const ACES: Array[float] = [1.0, 0.0245786, -0.000090537, 0.983729, 0.432951, 0.238081]
const MIDDLE_GREY: float = 0.18
## The properties of an environment by which it lights things.
const LIGHT: Array[String] = [
	"sky", "sky_rotation", "background_mode", "background_color", "background_energy_multiplier",
	"ambient_light_source", "ambient_light_color", "ambient_light_energy",
	"ambient_light_sky_contribution", "reflected_light_source"
]
const PHYSICAL_UNITS: String = "rendering/lights_and_shadows/use_physical_light_units"

var _cameras: Array[Camera3D] = []


func consider(node: Node) -> void:
	if node is Camera3D and not _cameras.has(node) and not node.has_meta(&"waterbake"):
		_cameras.append(node as Camera3D)
		node.tree_exiting.connect(_forget.bind(node), CONNECT_ONE_SHOT)


func uniforms(world: World3D) -> Dictionary:
	var rows := PackedVector4Array()
	var far: float = 0.0
	for camera: Camera3D in _cameras_in(world).slice(0, MAX_VIEWS):
		far = minf(far, camera.far) if rows else camera.far
		var exposure: float = exposure_of(_lens_of(camera, world))
		rows.append_array(_rows(camera.global_position, exposure, air_of(camera, world), camera.far))
	if rows.is_empty():
		rows = _rows(Vector3.ZERO, exposure_of(world.camera_attributes), air_of(null, world), 4000.0)
	return {&"wb_views": rows, &"wb_view_count": rows.size() >> 3, &"wb_far_plane": far}


## The light of the environment, with its `exposure`, if it is the same everywhere and for every
## camera, and the `layers` that all of them see. Else it is empty.
func even_light(world: World3D) -> Dictionary:
	var shared: Dictionary = {}
	var layers: int = -1
	for camera: Camera3D in [] if ProjectSettings.get_setting(PHYSICAL_UNITS) else _cameras_in(world):
		# A mirror copies the light of another camera.
		if camera.has_meta(&"is_mirror"):
			continue
		layers &= camera.cull_mask
		var air: Environment = air_of(camera, world)
		var own: Dictionary = light_of(air).merged({"exposure": exposure_of(_lens_of(camera, world))})
		if (air and air.sdfgi_enabled) or (shared and own != shared):
			return {}
		shared = own
	return shared.merged({"layers": layers}) if shared else shared


## The environment that a camera draws with. Both may be null.
static func air_of(camera: Camera3D, world: World3D) -> Environment:
	if camera and camera.environment:
		return camera.environment
	return world.environment if world.environment else world.fallback_environment


static func light_of(air: Environment) -> Dictionary:
	var light: Dictionary = {}
	for property: String in LIGHT if air else []:
		light[property] = air.get(property)
	return light


static func apply_light(light: Dictionary, air: Environment) -> void:
	for property: String in LIGHT:
		if light.has(property) and air.get(property) != light[property]:
			air.set(property, light[property])


## The editor draws with cameras of its own.
func _cameras_in(world: World3D) -> Array[Camera3D]:
	var is_drawing := func(camera: Camera3D) -> bool:
		return camera.current and camera.get_world_3d() == world and not Engine.is_editor_hint()
	return _cameras.filter(is_drawing)


static func _lens_of(camera: Camera3D, world: World3D) -> CameraAttributes:
	return camera.attributes if camera.attributes else world.camera_attributes


func _forget(camera: Camera3D) -> void:
	_cameras.erase(camera)


## What Godot multiplies emission by.
static func exposure_of(attributes: CameraAttributes) -> float:
	if attributes == null:
		return 1.0
	var factor: float = attributes.exposure_multiplier
	if not ProjectSettings.get_setting(PHYSICAL_UNITS):
		return factor
	var lens := attributes as CameraAttributesPhysical
	if lens == null:
		return factor * attributes.exposure_sensitivity / 3072007.0
	var stops: float = lens.exposure_aperture ** 2 * lens.exposure_shutter_speed
	return factor * lens.exposure_sensitivity / (120.0 * stops)


static func _rows(at: Vector3, exposure: float, air: Environment, far: float) -> PackedVector4Array:
	var rows := PackedVector4Array()
	rows.resize(8)
	rows.fill(Vector4.ZERO)
	rows[0] = Vector4(at.x, at.y, at.z, maxf(exposure, 1e-12))
	rows[5].w = air.tonemap_exposure if air else 1.0
	if air == null:
		return rows
	if air.fog_enabled:
		rows[1] = _light(air.fog_light_color, air.fog_light_energy, air.fog_density)
		rows[2].w = air.fog_sun_scatter
		rows[3] = Vector4(air.fog_height, air.fog_height_density, 0.0, 0.0)
	if air.fog_enabled and air.fog_mode == Environment.FOG_MODE_DEPTH:
		var end: float = air.fog_depth_end if air.fog_depth_end > 0.0 else far
		rows[2] += Vector4(minf(air.fog_depth_begin, end - 0.001), end, air.fog_depth_curve, 0.0)
	if air.volumetric_fog_enabled and RenderingServer.get_current_rendering_method() == "forward_plus":
		rows[3] += Vector4(0.0, 0.0, air.volumetric_fog_density, air.volumetric_fog_length)
		rows[4] = _light(air.volumetric_fog_albedo, 1.0, air.volumetric_fog_anisotropy)
		rows[5] += _light(air.volumetric_fog_emission, air.volumetric_fog_emission_energy, 0.0)
	# With any of these, the Compatibility renderer maps tones last, as the others always do.
	var maps_last: bool = air.glow_enabled or air.adjustment_enabled or air.ssao_enabled
	if air.tonemap_mode != Environment.TONE_MAPPER_LINEAR and not maps_last:
		var contrast: float = _setting(air, "tonemap_agx_contrast", 1.25)
		var curve: Array[float] = _curve(air, contrast)
		rows[6] = Vector4(curve[0], curve[1], curve[2], air.tonemap_mode)
		rows[7] = Vector4(curve[3], curve[4], curve[5], contrast)
	return rows


static func _light(color: Color, energy: float, fourth: float) -> Vector4:
	var linear: Color = color.srgb_to_linear() * energy
	return Vector4(linear.r, linear.g, linear.b, fourth)


## A property that Godot has had only since 4.6.
static func _setting(air: Environment, property: String, usual: float) -> float:
	return air.get(property) if property in air else usual


## For AgX, this is the part of its curve that starts at middle grey.
static func _curve(air: Environment, contrast: float) -> Array[float]:
	var white: float = maxf(air.tonemap_white, 1.0)
	if air.tonemap_mode == Environment.TONE_MAPPER_REINHARDT:
		return [1.0 / (white * white), 1.0, 0.0, 0.0, 1.0, 1.0]
	if air.tonemap_mode == Environment.TONE_MAPPER_AGX:
		var room: float = 1.0 - MIDDLE_GREY
		var span: float = maxf(_setting(air, "tonemap_agx_white", 16.29), 2.0) - MIDDLE_GREY
		return [room / (span * span), contrast * room, 0.0, 0.0, contrast, 1.0]
	var is_aces: bool = air.tonemap_mode == Environment.TONE_MAPPER_ACES
	var curve: Array[float] = ACES if is_aces else FILMIC
	white *= 1.8 if is_aces else 1.0
	var above: float = (curve[0] * white + curve[1]) * white + curve[2]
	var gain: float = ((curve[3] * white + curve[4]) * white + curve[5]) / above
	return [gain * curve[0], gain * curve[1], gain * curve[2], curve[3], curve[4], curve[5]]
