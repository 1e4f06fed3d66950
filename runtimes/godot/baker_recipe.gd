@tool
extends RefCounted
## A baker's settings and children as the TOML of a scene, apart from its terrain.

## The tables, which end with the one of the terrain.
var text: String = ""

var _baker: Node3D
## The nodes of each list of tables, by its key.
var _nodes: Dictionary[String, Array] = {"springs": [], "rivers": [], "bodies": []}


func _init(baker: Node3D) -> void:
	_baker = baker
	if baker.has_ocean:
		_table("[ocean]", {"waves": baker.waves})
		var swell: Dictionary = {} if baker.swell_faces_land else {"direction": baker.swell_direction}
		for key: String in ["height", "period", "spread", "regular"]:
			swell[key] = baker.get("swell_" + key)
		_table("[ocean.swell]", swell)
	_add_children(baker)
	var extent := Vector2(baker.size.x, baker.size.z)
	var terrain: Dictionary = {"origin": [-0.5 * extent.x, -0.5 * extent.y]}
	_table("[terrain]", terrain.merged({"extent": [extent.x, extent.y], "roughness": baker.roughness}))
	text += "# Read every %s m, with the mask %d.\n" % [baker.cell_size, baker.collision_mask]


## What would make the bake fail, or nothing.
func problem() -> String:
	var axes: Basis = _baker.global_basis
	if not axes.y.is_equal_approx(Vector3.UP) or not axes.get_scale().is_equal_approx(Vector3.ONE):
		return "It is tilted or scaled; reset those, and set its size instead."
	if not _baker.has_ocean and _nodes.values().all(func(list: Array) -> bool: return list.is_empty()):
		return "It has no water; tick has_ocean, or give it a spring, a Path3D or a Marker3D."
	for key: String in ["springs", "bodies"]:
		for index: int in _nodes[key].size():
			var at: Vector3 = _baker.to_local(_nodes[key][index].global_position).abs()
			if at.x > 0.5 * _baker.size.x or at.z > 0.5 * _baker.size.z:
				return "%s.%d: It is outside the box; move it, or raise the baker's size." % [key, index]
	return ""


## A message of waterbake's, with the name of the node at fault in the place of its file and key.
func with_names(message: String) -> String:
	var plain: String = RegEx.create_from_string("^.*\\.toml(:\\d+)?: ").sub(message, "")
	plain = plain.replace("ocean.swell.", "swell_").replace("ocean.level: ", "the ocean's level: ")
	plain = plain.replace("raise it, or correct `terrain.heights`", "move the baker up")
	var key: RegExMatch = RegEx.create_from_string("^(\\w+)\\.(\\d+)[\\w.]*: ").search(plain)
	if key and int(key.strings[2]) < _nodes.get(key.strings[1], []).size():
		var node: Node = _nodes[key.strings[1]][int(key.strings[2])]
		return "%s: %s" % [_baker.get_path_to(node), plain.substr(key.get_end())]
	for node: Node in _nodes["rivers"] + _nodes["bodies"]:
		if JSON.stringify(node.name.validate_filename()) in plain:
			return "%s: %s" % [_baker.get_path_to(node), plain]
	return "%s: %s" % [_baker.name, plain]


func _add_children(parent: Node) -> void:
	for node: Node in parent.get_children():
		var is_apart: bool = node == _baker.water or node.is_in_group(_baker.GROUP)
		if is_apart or (node is Node3D and not node.visible):
			continue
		if node is Node3D:
			_add(node)
		_add_children(node)


func _add(node: Node3D) -> void:
	var at: Array = _place(node.global_position)
	var named: Dictionary = {"name": node.name.validate_filename()}
	if "discharge" in node:
		_item("springs", node, {"position": [at[0], at[2]], "discharge": node.discharge})
	elif node is Marker3D:
		_item("bodies", node, named.merged({"level": at[1], "basin": [at[0], at[2]]}))
	elif node is Path3D:
		var points := Array(node.curve.tessellate(3, 15.0) if node.curve else [])
		named["path"] = points.map(node.to_global).map(_place)
		for key: String in ["width", "depth", "speed"]:
			if node.has_meta(key):
				named[key] = node.get_meta(key)
		_item("rivers", node, named)


## A world position in the baker's space, to the millimetre.
func _place(world: Vector3) -> Array:
	var at: Vector3 = _baker.to_local(world)
	return [at.x, at.y, at.z].map(func(metres: float) -> float: return roundi(1e3 * metres) / 1e3)


func _item(list: String, node: Node, keys: Dictionary) -> void:
	_nodes[list].append(node)
	_table("[[%s]]" % list, keys)


## JSON's strings, numbers and lists are TOML's too.
func _table(header: String, keys: Dictionary) -> void:
	text += "\n%s\n" % header
	for key: String in keys:
		text += "%s = %s\n" % [key, JSON.stringify(keys[key])]
