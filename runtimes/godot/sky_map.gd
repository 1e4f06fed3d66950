@tool
extends SubViewport
## Godot's sky reflection and ambient light, drawn into a small picture.
##
## A pixel of water reads that much sooner than Godot works them out.

const Variants := preload("variants.gd")
const Views := preload("views.gd")
## A layer past the 20 that scenes use.
const LAYER: int = 1 << 20
## The picture is drawn when the sun or the environment changes, and else once in this many frames.
const INTERVAL: int = 6

var _camera := Camera3D.new()
var _environment := Environment.new()
var _drawn: Array = []
var _age: int = 0


func _init() -> void:
	name = "SkyMap"
	size = Vector2i(384, 256)
	use_hdr_2d = true
	scaling_3d_mode = SCALING_3D_MODE_BILINEAR
	scaling_3d_scale = 1.0
	positional_shadow_atlas_size = 0
	render_target_update_mode = UPDATE_DISABLED
	_camera.set_meta(&"waterbake", true)
	_camera.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_camera.cull_mask = LAYER
	_camera.attributes = CameraAttributesPractical.new()
	_camera.compositor = Compositor.new()
	add_child(_camera)
	var quad := MeshInstance3D.new()
	quad.set_meta(&"waterbake", true)
	quad.mesh = QuadMesh.new()
	quad.layers = LAYER
	quad.position.z = -1.0
	quad.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	quad.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	quad.material_override = ShaderMaterial.new()
	quad.material_override.shader = Variants.copy_of(preload("sky_map.gdshader"), [])
	_camera.add_child(quad)


## `light` is from Views.light_of. `suns` are the world's directional lights.
func follow(eye: Vector3, light: Dictionary, suns: Array[Node3D]) -> void:
	var state: Array = [light, world_3d]
	for sun: Light3D in suns:
		state.append([sun.global_basis, sun.light_color, sun.light_energy])
	_age += 1
	if state == _drawn and _age < INTERVAL:
		return
	_drawn = state
	_age = 0
	# A sky is drawn anew for a camera that sees other suns, or from another place.
	for sun: Light3D in suns:
		var layers: int = sun.layers | (LAYER if sun.layers & light["layers"] else 0)
		RenderingServer.instance_set_layer_mask(sun.get_instance(), layers)
	_camera.position = eye
	_camera.attributes.exposure_multiplier = light["exposure"]
	_camera.environment = _environment if light.has("sky") else null
	Views.apply_light(light, _environment)
	render_target_update_mode = UPDATE_ONCE
