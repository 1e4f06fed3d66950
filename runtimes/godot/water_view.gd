@tool
extends Node3D
## Draws a water node: its surface and the view from under it. It is never saved.

const Waves := preload("waves.gd")
const Body := preload("body.gd")
const Meshes := preload("meshes.gd")
## Metres. An ocean follows the camera, so it must never be culled.
const EVERYWHERE := AABB(-1e7 * Vector3.ONE, 2e7 * Vector3.ONE)

static var _lace: ImageTexture

var surface := MeshInstance3D.new()
var underwater := MeshInstance3D.new()
## The value of each uniform that is no control, by its name.
var uniforms: Dictionary = {}
## A pool's centre in the space of its waves.
var shift := Vector2.ZERO

## The lake or river that it draws, if it draws one.
var _body: Body
var _size: Vector2
## Each water node has materials of its own, so that two can share one scene file.
var _surface_material := ShaderMaterial.new()
var _underwater_material := ShaderMaterial.new()
## The value of each control, by its name.
var _controls: Dictionary = {}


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


## Makes the mesh and picks the shaders. With no body, a size of zero is an ocean.
func build(waves: Waves, body: Body, shader: Shader, size: Vector2, is_low: bool) -> void:
	_body = body
	_size = size
	_surface_material.shader = waves.low_quality_shader if is_low else shader
	_underwater_material.shader = (
		waves.low_quality_underwater_shader if is_low else waves.underwater_shader
	)
	for uniform: Dictionary in shader.get_shader_uniform_list():
		var key: String = uniform["name"]
		if not key.begins_with("wb_") and not waves.textures.has(key):
			_controls[StringName(key)] = null
	var spacing: float = waves.constants["spacing"] * (2.0 if is_low else 1.0)
	var margin: float = 1.0 + 8.0 * waves.constants["reach"]
	var own: Dictionary = {
		&"wb_lace": _shared_lace(),
		&"wb_bands": Waves.to_vectors(waves.constants["bands"]),
		&"wb_grid": Vector2(maxf(spacing, maxf(size.x, size.y) / Meshes.MAX_CELLS), 0.0),
	}
	own.merge(waves.textures, true)
	if body:
		own.merge(_of_body(body, waves.textures), true)
	if body.constants["shelter"] > 0.0 if body else size == Vector2.ZERO:
		var reach: float = 2.0 * maxf(body.extent.x, body.extent.y) if body else Meshes.HORIZON
		own[&"wb_grid"] = Vector2(spacing, 20 if is_low else 40)
		surface.mesh = Meshes.rings(spacing, int(own[&"wb_grid"].y), reach)
		surface.custom_aabb = body.mesh().get_aabb().grow(margin) if body else EVERYWHERE
	else:
		surface.mesh = body.mesh() if body else Meshes.bounded(size, spacing)
		surface.custom_aabb = surface.mesh.get_aabb().grow(margin)
	_set_changed(own, uniforms)


## Takes the artist's controls from the saved material, so that edits show at once.
func update(placement: Transform3D, depth: float, saved: ShaderMaterial, now: Dictionary) -> void:
	var centre: Vector3 = _body.centre if _body else Vector3(shift.x, 0.0, shift.y)
	var extent: Vector3 = _body.extent if _body else Vector3(0.5 * _size.x, 0.5 * _size.y, depth)
	global_transform = placement.translated_local(centre)
	var axes: Basis = placement.basis
	var origin: Vector3 = placement.origin
	var own: Dictionary = {
		&"wb_origin": Vector4(origin.x, origin.y, origin.z, axes.y.y),
		&"wb_axes": Vector4(axes.x.x, axes.x.z, axes.z.x, axes.z.z),
		&"wb_bounds": Vector4(centre.x, centre.z, extent.x, extent.y),
		&"wb_depth": extent.z,
	}
	_set_changed(own.merged(now), uniforms)
	var controls: Dictionary = {}
	for key: StringName in _controls:
		controls[key] = saved.get_shader_parameter(key)
	_set_changed(controls, _controls)


func _of_body(body: Body, textures: Dictionary) -> Dictionary:
	var own: Dictionary = {
		&"wb_level": body.centre.y,
		&"wb_body": Waves.to_vectors(body.constants["uniforms"]),
		&"wb_field": ImageTexture.create_from_image(body.field.image),
		&"wb_level_map": ImageTexture.create_from_image(body.level.image),
	}
	for key: StringName in textures:
		own[key] = textures.get(StringName(body.constants["prefix"] + key), textures[key])
	return own


func _set_changed(values: Dictionary, known: Dictionary) -> void:
	for key: StringName in values:
		var value: Variant = values[key]
		if not is_same(known.get(key), value):
			known[key] = value
			_surface_material.set_shader_parameter(key, value)
			_underwater_material.set_shader_parameter(key, value)


static func _shared_lace() -> ImageTexture:
	if _lace == null:
		var png: PackedByteArray = preload("lace.tres").get_meta(&"png")
		var image := Image.new()
		image.load_png_from_buffer(png)
		image.generate_mipmaps()
		_lace = ImageTexture.create_from_image(image)
	return _lace
