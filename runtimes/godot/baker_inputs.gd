@tool
extends RefCounted
## A baker's NAME.toml and NAME.r16, in the folder that holds waterbake/. Godot imports and exports
## neither. The first line of the TOML says whose they are, and what was written.

const MARK: String = "# Written by a baker node: "

## The files' path with no extension.
var stem: String
## What that line holds. It is empty if no baker wrote the TOML.
var notes: Dictionary = {}
var warnings := PackedStringArray()

var _baker: Node3D
## The bytes that each file had before it was written. One that was not there has none.
var _before: Dictionary[String, PackedByteArray] = {}


func _init(baker: Node3D) -> void:
	_baker = baker
	var folder: String = get_script().resource_path.get_base_dir().get_base_dir()
	stem = folder.path_join(baker.name.to_snake_case().validate_filename())
	var first: String = _bytes(".toml").get_string_from_utf8().get_slice("\n", 0)
	var parser := JSON.new()
	if first.begins_with(MARK) and parser.parse(first.trim_prefix(MARK)) == OK:
		notes = parser.data


## Why these files cannot be this baker's, or nothing.
func problem() -> String:
	for extension: String in [] if notes else [".toml", ".r16", ".json"]:
		if FileAccess.file_exists(stem + extension):
			return "%s is there, and is no baker's; give this node another name." % (stem + extension)
	if notes and notes["baker"] != _identity(_baker) and _exists(notes["baker"]):
		return "Another baker (%s) has the same name; rename this one." % " ".join(notes["baker"])
	return ""


func stored_words() -> PackedByteArray:
	return _bytes(".r16")


## Returns an error, or nothing. `tables` is the text of a recipe.
func write(tables: String, ground: RefCounted) -> String:
	var body: String = tables + "file = %s\n" % JSON.stringify(stem.get_file() + ".r16")
	body += "raw_size = [%d, %d]\n" % [ground.count.x, ground.count.y]
	body += "heights = [%d, %d]\n" % [ground.heights.x, ground.heights.y]
	if ground.has_holes and not _baker.has_ocean and "[[springs]]" in tables:
		body += "\n[streams]\nfloor = %d\n" % (ground.heights.x + 0.25 * ground.DROP)
	var own: Dictionary = {
		"baker": _identity(_baker),
		"settings": tables.md5_text(),
		"text": body.md5_text(),
		"heights": [ground.heights.x, ground.heights.y],
	}
	var old: String = _bytes(".toml").get_string_from_utf8().replace("\r", "")
	var is_edited: bool = notes and old.substr(old.find("\n") + 1).md5_text() != notes["text"]
	var error: String = _replace(".r16", ground.words, _is_ground_edited())
	own["ground"] = FileAccess.get_md5(stem + ".r16")
	var text: String = "%s%s\n%s" % [MARK, JSON.stringify(own), body]
	return error if error else _replace(".toml", text.to_utf8_buffer(), is_edited)


## Puts back the inputs of the last bake.
func restore() -> void:
	for extension: String in _before:
		if _before[extension]:
			_store(stem + extension, _before[extension])
		else:
			DirAccess.remove_absolute(stem + extension)


func _is_ground_edited() -> bool:
	return _bytes(".r16") and FileAccess.get_md5(stem + ".r16") != notes.get("ground")


func _replace(extension: String, bytes: PackedByteArray, is_edited: bool) -> String:
	_before[extension] = _bytes(extension)
	if is_edited:
		var folder: String = stem.get_base_dir().path_join(".waterbake-backup")
		var backup: String = folder.path_join(stem.get_file() + extension)
		var number: int = 1
		while FileAccess.file_exists("%s.%d.bak" % [backup, number]):
			number += 1
		backup += ".%d.bak" % number
		DirAccess.make_dir_absolute(folder)
		if not _store(backup, _before[extension]):
			return "%s cannot be written; make its folder writable." % backup
		warnings.append("%s: %s was edited; it is now %s." % [_baker.name, stem + extension, backup])
	if not _store(stem + extension, bytes):
		return "%s cannot be written; make it and its folder writable." % (stem + extension)
	return ""


func _bytes(extension: String) -> PackedByteArray:
	var path: String = stem + extension
	return FileAccess.get_file_as_bytes(path) if FileAccess.file_exists(path) else PackedByteArray()


static func _store(path: String, bytes: PackedByteArray) -> bool:
	var file := FileAccess.open(path, FileAccess.WRITE)
	return file != null and file.store_buffer(bytes)


## A baker's path in its scene, and that scene's file.
static func _identity(baker: Node) -> Array:
	var root: Node = baker.owner if baker.owner and not baker.scene_file_path else baker
	if baker.owner == null and not baker.scene_file_path and not Engine.is_editor_hint():
		root = baker.get_tree().root
	return [str(root.get_path_to(baker)), root.scene_file_path]


## Whether a baker is in the tree, or in a saved scene other than this one's.
func _exists(identity: Array) -> bool:
	for other: Node in _baker.get_tree().get_nodes_in_group(_baker.GROUP):
		if _identity(other) == identity:
			return true
	if identity[1] == _identity(_baker)[1] or not ResourceLoader.exists(identity[1]):
		return false
	var state: SceneState = load(identity[1]).get_state()
	for node: int in state.get_node_count():
		if str(state.get_node_path(node)).trim_prefix("./") == identity[0]:
			return state.get_node_name(node).to_snake_case() == _baker.name.to_snake_case()
	return false
