@tool
extends RefCounted
## Godot's sky reflection and ambient light, drawn into a small picture.
##
## Reading it costs a pixel of water far less than Godot's own lighting does.

const Variants := preload("variants.gd")
const Views := preload("views.gd")
## A layer past the 20 that scenes use.
const LAYER: int = 1 << 20
## The picture is drawn when the sun or the environment changes, and else once in this many frames.
const INTERVAL: int = 6

## Weak references by a viewport's id, so that its waters share one, which is freed with the last.
static var _shared: Dictionary[int, WeakRef] = {}

var texture: Texture2D

var _holder := SubViewport.new()
var _view := SubViewport.new()
var _camera := Camera3D.new()
var _environment := Environment.new()
var _drawn: Array = []
var _drawn_frame: int = 0


static func of(viewport: Viewport) -> RefCounted:
	var id: int = viewport.get_instance_id()
	var map: RefCounted = _shared[id].get_ref() if _shared.has(id) else null
	if map == null:
		map = new(viewport)
		_shared[id] = weakref(map)
	return map


func _init(viewport: Viewport) -> void:
	# Godot draws the deepest viewports first, and split screens must come after this one.
	_holder.size = Vector2i(2, 2)
	_holder.render_target_update_mode = SubViewport.UPDATE_DISABLED
	_holder.add_child(_view)
	viewport.add_child.call_deferred(_holder, false, Node.INTERNAL_MODE_BACK)
	_view.name = "SkyMap"
	_view.size = Vector2i(384, 256)
	_view.use_hdr_2d = true
	_view.scaling_3d_mode = Viewport.SCALING_3D_MODE_BILINEAR
	_view.scaling_3d_scale = 1.0
	_view.positional_shadow_atlas_size = 0
	_view.render_target_update_mode = SubViewport.UPDATE_DISABLED
	texture = _view.get_texture()
	_camera.set_meta(&"waterbake", true)
	_camera.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_camera.cull_mask = LAYER
	_camera.attributes = CameraAttributesPractical.new()
	_camera.compositor = Compositor.new()
	_view.add_child(_camera)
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


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and is_instance_valid(_holder):
		_holder.queue_free()


## `light` is from Views.even_light. `suns` are the world's directional lights.
func follow(world: World3D, eye: Vector3, light: Dictionary, suns: Array[Node3D]) -> void:
	var state: Array = [light, world]
	for sun: Light3D in suns:
		state.append([sun.global_basis, sun.light_color, sun.light_energy])
	if state == _drawn and Engine.get_process_frames() < _drawn_frame + INTERVAL:
		return
	_drawn = state
	_drawn_frame = Engine.get_process_frames()
	_view.world_3d = world
	# A sky is drawn anew for a camera that sees other suns, or from another place.
	for sun: Light3D in suns:
		var layers: int = sun.layers | (LAYER if sun.layers & light["layers"] else 0)
		RenderingServer.instance_set_layer_mask(sun.get_instance(), layers)
	_camera.position = eye
	_camera.attributes.exposure_multiplier = light["exposure"]
	_camera.environment = _environment if light.has("sky") else null
	Views.apply_light(light, _environment)
	_view.render_target_update_mode = SubViewport.UPDATE_ONCE
