@tool
extends Node3D
## Draws a water node: its surface and the view from under it. It is never saved.

const Waves := preload("waves.gd")
const Body := preload("body.gd")
const Meshes := preload("meshes.gd")
## Metres. An ocean follows the camera, so it must never be culled.
const EVERYWHERE := AABB(-1e7 * Vector3.ONE, 2e7 * Vector3.ONE)

static var _lace: ImageTexture

## The lake or river that it draws, if it draws one.
var body: Body
var surface := MeshInstance3D.new()
var underwater := MeshInstance3D.new()
## Each texture, by the name of its uniform.
var textures: Dictionary = {}

## Each water node has materials of its own, so that two can share one scene file.
var _surface_material := ShaderMaterial.new()
var _underwater_material := ShaderMaterial.new()
var _controls: Array[StringName] = []
var _uniforms: Dictionary = {}


func _init() -> void:
	name = "View"
	surface.name = "Surface"
	underwater.name = "Underwater"
	var quad := QuadMesh.new()
	quad.size = Vector2(2.0, 2.0)
	underwater.mesh = quad
	underwater.custom_aabb = EVERYWHERE
	surface.material_override = _surface_material
	underwater.material_override = _underwater_material
	# Both come before other transparent things, which they would paint over.
	_underwater_material.render_priority = Material.RENDER_PRIORITY_MIN
	_surface_material.render_priority = Material.RENDER_PRIORITY_MIN + 1
	for part: MeshInstance3D in [surface, underwater]:
		part.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		part.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
		part.ignore_occlusion_culling = true
		add_child(part)


## Makes the mesh and picks the shaders. A size of zero is an ocean.
func build(waves: Waves, shader: Shader, size: Vector2, is_low_quality: bool) -> void:
	_surface_material.shader = waves.low_quality_shader if is_low_quality else shader
	_underwater_material.shader = (
		waves.low_quality_underwater_shader if is_low_quality else waves.underwater_shader
	)
	_controls.clear()
	for uniform: Dictionary in shader.get_shader_uniform_list():
		var key: String = uniform["name"]
		if not key.begins_with("wb_") and not waves.textures.has(key):
			_controls.append(StringName(key))
	var grid := Vector2(2.0 * waves.spacing, 20) if is_low_quality else Vector2(waves.spacing, 40)
	textures = waves.textures.merged({&"wb_lace": _shared_lace()})
	if body:
		surface.mesh = body.mesh()
		textures[&"wb_field"] = body.texture()
	elif size == Vector2.ZERO:
		surface.mesh = Meshes.ocean(grid.x, int(grid.y))
		surface.custom_aabb = EVERYWHERE
	else:
		surface.mesh = Meshes.bounded(size, grid.x)
		surface.custom_aabb = surface.mesh.get_aabb().grow(1.0 + 8.0 * waves.reach)
		grid.x = maxf(grid.x, maxf(size.x, size.y) / Meshes.MAX_CELLS)
	_uniforms.clear()
	set_uniforms(textures.merged({&"wb_grid": grid}))


## Takes the artist's controls from the saved material, so that edits show at once.
func copy_controls(material: ShaderMaterial) -> void:
	var controls: Dictionary = {}
	for key: StringName in _controls:
		controls[key] = material.get_shader_parameter(key)
	set_uniforms(controls)


func set_uniforms(uniforms: Dictionary) -> void:
	for key: StringName in uniforms:
		var value: Variant = uniforms[key]
		if not is_same(_uniforms.get(key), value):
			_uniforms[key] = value
			_surface_material.set_shader_parameter(key, value)
			_underwater_material.set_shader_parameter(key, value)


## A river slopes, so the view from under it needs the level at the camera.
func set_level_at_camera(is_under: bool, level: float) -> void:
	underwater.visible = is_under
	_underwater_material.set_shader_parameter(&"wb_level", level)


static func _shared_lace() -> ImageTexture:
	if _lace == null:
		var png: PackedByteArray = preload("lace.tres").get_meta(&"png")
		var image := Image.new()
		image.load_png_from_buffer(png)
		image.generate_mipmaps()
		_lace = ImageTexture.create_from_image(image)
	return _lace
