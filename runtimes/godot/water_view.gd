@tool
extends Node3D
## Draws a water node: its surface and the view from under it. It is never saved.

const Waves := preload("waves.gd")
const Body := preload("body.gd")
const Coast := preload("coast.gd")
const Meshes := preload("meshes.gd")
const Mirror := preload("mirror.gd")
const Outline := preload("outline.gd")
const Submerged := preload("submerged.gd")
const Variants := preload("variants.gd")
## Metres. An ocean follows the camera, so it must never be culled.
const EVERYWHERE := AABB(-1e7 * Vector3.ONE, 2e7 * Vector3.ONE)

static var _lace: ImageTexture
static var _spray_mesh: ArrayMesh

var surface := MeshInstance3D.new()
var underwater := MeshInstance3D.new()
## The value of each uniform that is no control, by its name.
var uniforms: Dictionary = {}
## A pool's centre in the space of its waves.
var shift := Vector2.ZERO
## Set before it is built: a pool's outline, if it is no plain rectangle, and the mirror's picture.
var edges := PackedVector4Array()
var has_walls: bool = false
var mirror: Texture2D
## The macros by which its shaders leave out what the scene does not need.
var savings: Array[String] = []
var variants: Variants

## The lake or river that it draws, if it draws one.
var _body: Body
var _size: Vector2
## Each water node has materials of its own, so that two can share one scene file.
var _surface_material := ShaderMaterial.new()
var _underwater_material := ShaderMaterial.new()
## The value of each control, by its name.
var _controls: Dictionary = {}
## The shaders of the surface and of the view from under it, and what their copies were chosen for.
var _surface_shader: Shader
var _underwater_shader: Shader
var _chosen: Array = []
## The undercoat and the veils over transparent things. They are made when a thing first needs them.
var _coats: Array[MeshInstance3D] = []
var _spray: MeshInstance3D
## Whether its shaders still lack the code for outlines, dry volumes and lamps.
var _is_plain: bool = true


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
	_add_part(surface)
	_add_part(underwater)


## Makes the mesh and picks the shaders. With no body, a size of zero is an ocean.
func build(waves: Waves, body: Body, shader: Shader, size: Vector2, is_low: bool) -> void:
	_body = body
	_size = size
	_surface_shader = waves.low_quality_shader if is_low else shader
	_underwater_shader = waves.low_quality_underwater_shader if is_low else waves.underwater_shader
	if mirror:
		surface.layers = Mirror.LAYER
		underwater.layers = Mirror.LAYER
	var textures: Dictionary = waves.textures.merged(waves.shapes)
	for uniform: Dictionary in shader.get_shader_uniform_list():
		var key: String = uniform["name"]
		if not key.begins_with("wb_") and not textures.has(key):
			_controls[StringName(key)] = null
	var spacing: float = waves.constants["spacing"] * (2.0 if is_low else 1.0)
	var margin: float = 1.0 + 8.0 * waves.constants["reach"]
	var own: Dictionary = {
		&"wb_lace": _shared_lace(),
		&"wb_mirror_map": mirror,
		&"wb_outline": Outline.rows_of(edges),
		&"wb_outline_rows": Outline.rows_of(edges).size(),
		&"wb_walls": int(has_walls),
		&"wb_bands": Waves.to_vectors(waves.constants["bands"]),
		&"wb_grid": Vector2(maxf(spacing, maxf(size.x, size.y) / Meshes.MAX_CELLS), 0.0),
	}
	own.merge(textures, true)
	if body:
		own.merge(_of_body(body, textures), true)
	elif waves.coast:
		own.merge(_of_coast(waves.coast), true)
	if body.constants["shelter"] > 0.0 if body else size == Vector2.ZERO:
		var reach: float = 2.0 * maxf(body.extent.x, body.extent.y) if body else Meshes.HORIZON
		own[&"wb_grid"] = Vector2(spacing, waves.constants["cells"] * (0.5 if is_low else 1.0))
		surface.mesh = Meshes.rings(spacing, int(own[&"wb_grid"].y), reach)
		surface.custom_aabb = body.mesh().get_aabb().grow(margin) if body else EVERYWHERE
	elif edges:
		var cell: float = maxf(own[&"wb_grid"].x, 2.0 * maxf(size.x, size.y) / Meshes.MAX_CELLS)
		surface.mesh = Outline.mesh_of(edges, cell, has_walls)
		surface.custom_aabb = surface.mesh.get_aabb().grow(margin + (100.0 if has_walls else 0.0))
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
	_is_plain = _is_plain and not (edges or now[&"wb_dry_rows"] or now[&"wb_lamp_rows"])
	var has_things: bool = now[&"wb_thing_count"] > 0
	if has_things and _coats.is_empty():
		_add_coats()
	if _chosen != [savings, _is_plain, has_things]:
		_chosen = [savings, _is_plain, has_things]
		_choose_shaders(has_things)


func show_spray(shows: bool) -> void:
	if shows and _spray == null:
		if _spray_mesh == null:
			_spray_mesh = Meshes.spray()
		_spray = MeshInstance3D.new()
		_spray.mesh = _spray_mesh
		_spray.custom_aabb = EVERYWHERE
		_spray.material_override = _surface_material
		_add_part(_spray)
	if _spray:
		_spray.visible = shows


func _add_part(part: MeshInstance3D) -> void:
	part.layers = surface.layers
	part.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	part.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	part.ignore_occlusion_culling = true
	part.set_meta(&"waterbake", true)
	add_child(part)


func _choose_shaders(has_things: bool) -> void:
	var macros: Array[String] = savings.duplicate()
	if not _is_plain:
		macros.append("WATER_IS_PLAIN false")
	if "WATER_HAS_SKY_MAP" in savings and _body == null and _size == Vector2.ZERO:
		macros.append("WATER_IS_OCEAN true")
	var above: Array[String] = macros.duplicate()
	if mirror:
		above.append("WATER_MIRRORS")
	_underwater_material.shader = variants.of(_underwater_shader, macros)
	_surface_material.shader = variants.of(_surface_shader, _in_coat(above, int(has_things)))
	for coat: MeshInstance3D in _coats:
		coat.visible = has_things
	if has_things:
		_coats[0].material_override.shader = variants.of(_surface_shader, _in_coat(above, 2))
		_coats[1].material_override.shader = variants.of(_surface_shader, _in_coat(above, 3))
		_coats[2].material_override.shader = variants.of(_underwater_shader, _in_coat(macros, 3))


static func _in_coat(macros: Array[String], coat: int) -> Array[String]:
	var all: Array[String] = macros.duplicate()
	if coat > 0:
		all.append("WATER_COAT %d" % coat)
	return all


func _add_coats() -> void:
	for pair: Array in [[surface, 2], [surface, 3], [underwater, 3]]:
		var coat := MeshInstance3D.new()
		var own := ShaderMaterial.new()
		own.render_priority = pair[0].material_override.render_priority
		for key: StringName in uniforms.merged(_controls):
			own.set_shader_parameter(key, uniforms.get(key, _controls.get(key)))
		if pair[1] == 3:
			own.render_priority = 0
			coat.sorting_offset = Submerged.OFFSET
			coat.sorting_use_aabb_center = false
		coat.mesh = pair[0].mesh
		coat.custom_aabb = pair[0].custom_aabb
		coat.material_override = own
		_add_part(coat)
		_coats.append(coat)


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


func _of_coast(coast: Coast) -> Dictionary:
	return {
		&"wb_level": coast.level,
		&"wb_body": Waves.to_vectors(coast.uniforms),
		&"wb_field": ImageTexture.create_from_image(coast.bed.image),
		&"wb_level_map": ImageTexture.create_from_image(coast.swell.image),
	}


func _set_changed(values: Dictionary, known: Dictionary) -> void:
	for key: StringName in values:
		var value: Variant = values[key]
		if not is_same(known.get(key), value):
			known[key] = value
			_surface_material.set_shader_parameter(key, value)
			_underwater_material.set_shader_parameter(key, value)
			for coat: MeshInstance3D in _coats:
				coat.material_override.set_shader_parameter(key, value)


static func _shared_lace() -> ImageTexture:
	if _lace == null:
		var png: PackedByteArray = preload("lace.tres").get_meta(&"png")
		var image := Image.new()
		image.load_png_from_buffer(png)
		image.generate_mipmaps()
		_lace = ImageTexture.create_from_image(image)
	return _lace
