@tool
extends RefCounted
## Puts a new bake in the place of a baker's last one. Make it before the bake.

const Program := preload("baker_program.gd")

var _baker: Node3D
## The path of the bake's files, with no ending.
var _stem: String
## The hash of the material's file before the bake, which replaces only one that was not edited.
var _material: String
## Keeps the new textures in the cache until the waves hold them.
var _fresh: Array[Resource] = []


func _init(baker: Node3D, stem: String) -> void:
	_baker = baker
	_stem = stem
	_material = _hash_of_material()


func show() -> void:
	var manifest: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(_stem + ".json"))
	for ending: String in [".dds", ".gdshaderinc", ".tres"]:
		for file: String in manifest["hashes"]:
			if file.ends_with(ending):
				_reload(_stem.get_base_dir().path_join(file))
	if _hash_of_material() != _material:
		_reload_material()
	var old: Node3D = _baker.water if is_instance_valid(_baker.water) else null
	if old and old.waves and old.waves.resource_path == _stem + "_waves.tres":
		# This makes it build its meshes again.
		old.waves = old.waves
	else:
		_add_water(old)
	if Program.editor():
		Program.editor().get_resource_filesystem().scan()


func _hash_of_material() -> String:
	var path: String = _stem + "_material.tres"
	return FileAccess.get_md5(path) if FileAccess.file_exists(path) else ""


func _reload(path: String) -> void:
	if not ResourceLoader.has_cached(path):
		return
	if path.ends_with(".dds"):
		# Replacing it would read its layers back, which fails without a display.
		var fresh: Resource = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
		fresh.take_over_path(path)
		_fresh.append(fresh)
	elif path.ends_with(".tres"):
		ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
	elif load(path).code != FileAccess.get_file_as_string(path):
		# Its shaders compile again at once, and could not load an include that is being loaded.
		load(path).code = FileAccess.get_file_as_string(path)


## The file leaves out the controls that have their defaults.
func _reload_material() -> void:
	var path: String = _stem + "_material.tres"
	if ResourceLoader.has_cached(path):
		var fresh: ShaderMaterial = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
		for uniform: Dictionary in fresh.shader.get_shader_uniform_list():
			load(path).set_shader_parameter(uniform["name"], fresh.get_shader_parameter(uniform["name"]))


## A baker that was renamed has another water already, whose settings and children carry over.
func _add_water(old: Node3D) -> void:
	var scene: PackedScene = load(_stem + ".tscn")
	var water: Node3D = scene.instantiate(int(Engine.is_editor_hint()))
	water.name = "Water"
	for property: Dictionary in old.get_property_list() if old else []:
		var is_own: bool = property["name"] in ["script", "material", "waves"]
		if property["usage"] & PROPERTY_USAGE_STORAGE and not is_own:
			water.set(property["name"], old.get(property["name"]))
	(old.get_parent() if old else _baker).add_child(water, true)
	water.owner = _baker.owner if _baker.owner else _baker
	if old:
		for child: Node in old.get_children():
			if child.owner:
				child.reparent(water)
		var name: StringName = old.name
		old.free()
		water.name = name
	_baker.water = water
	if Program.editor():
		Program.editor().mark_scene_as_unsaved()
