@tool
extends RefCounted
## The transparent things in a water. They are sorted before its veil: see WB_VEIL in the shader.

const MAX_THINGS: int = 16
## Metres. Anything larger is taken for a sky or a layer of cloud.
const LARGEST: float = 64.0
## The sorting offset of the veil. The things have twice that.
const OFFSET: float = -100000.0
## The nodes whose materials are looked at again in each frame.
const CHECKS: int = 16

var _nodes: Array[GeometryInstance3D] = []
var _unchecked: Array[GeometryInstance3D] = []
var _transparent: Dictionary[GeometryInstance3D, Material] = {}
var _moved: Array[GeometryInstance3D] = []
var _next: int = 0


func consider(node: Node) -> void:
	if node is GeometryInstance3D and not node.has_meta(&"waterbake"):
		_unchecked.append(node as GeometryInstance3D)


## Gives the things their own order back, apart from these.
func release(kept: Array[GeometryInstance3D] = []) -> void:
	for thing: Variant in _moved:
		if is_instance_valid(thing) and not kept.has(thing):
			_sort(thing, thing.sorting_offset)
	_moved = kept


## For each thing, three rows that take a place relative to `origin` into its box, and its depth.
func update(water: Node3D, origin: Vector3) -> PackedVector4Array:
	_check_materials()
	var kept: Array[GeometryInstance3D] = []
	var camera: Camera3D = water.get_viewport().get_camera_3d()
	var eye: Vector3 = camera.global_position if camera else origin
	var found: Array[Array] = []
	for thing: GeometryInstance3D in _transparent:
		if thing.is_visible_in_tree() and water.is_visible_in_tree():
			found.append([eye.distance_to(thing.global_position), thing])
	found.sort_custom(func(a: Array, b: Array) -> bool: return a[0] < b[0])
	var rows := PackedVector4Array()
	for pair: Array in found.slice(0, 4 * MAX_THINGS):
		var own: PackedVector4Array = _rows(water, pair[1], origin)
		if own and kept.size() < MAX_THINGS:
			rows.append_array(own)
			kept.append(pair[1])
			_sort(pair[1], 2.0 * OFFSET)
	release(kept)
	return rows


func _check_materials() -> void:
	for thing: Variant in _unchecked:
		if is_instance_valid(thing) and thing.is_inside_tree():
			if not thing.tree_exiting.is_connected(_forget.bind(thing)):
				thing.tree_exiting.connect(_forget.bind(thing), CONNECT_ONE_SHOT)
				_nodes.append(thing)
			_check(thing)
	_unchecked.clear()
	for count: int in mini(CHECKS, _nodes.size()):
		_next = (_next + 1) % _nodes.size()
		if is_instance_valid(_nodes[_next]) and _nodes[_next].is_inside_tree():
			_check(_nodes[_next])
		else:
			_nodes.remove_at(_next)


func _forget(thing: GeometryInstance3D) -> void:
	_transparent.erase(thing)


## One whose order its author has chosen is left alone.
func _check(thing: GeometryInstance3D) -> void:
	_transparent.erase(thing)
	var is_sprite: bool = thing is SpriteBase3D or thing is Label3D
	if is_sprite and thing.alpha_cut == 0 and thing.render_priority == 0 and not thing.no_depth_test:
		_transparent[thing] = null
	for material: Material in _materials(thing):
		if _blends(material) and material.render_priority == 0:
			_transparent[thing] = material
	if thing.sorting_offset != 0.0:
		_transparent.erase(thing)


static func _materials(thing: GeometryInstance3D) -> Array:
	if thing.material_override:
		return [thing.material_override]
	var mesh: Mesh = thing.get(&"draw_pass_1" if thing is GPUParticles3D else &"mesh")
	if mesh == null:
		return [thing.get(&"material")]
	var of_surface: Callable = mesh.surface_get_material
	if thing is MeshInstance3D:
		of_surface = thing.get_active_material
	return range(mesh.get_surface_count()).map(of_surface)


static func _blends(material: Material) -> bool:
	if material is BaseMaterial3D:
		var is_added: bool = material.blend_mode != BaseMaterial3D.BLEND_MODE_MIX
		return is_added or material.transparency == BaseMaterial3D.TRANSPARENCY_ALPHA
	var code: String = material.shader.code if material is ShaderMaterial and material.shader else ""
	return "blend_add" in code or ("ALPHA" in code and not "ALPHA_SCISSOR" in code)


static func _sort(thing: GeometryInstance3D, offset: float) -> void:
	var by_centre: bool = thing.sorting_use_aabb_center
	RenderingServer.instance_set_pivot_data(thing.get_instance(), offset, by_centre)


## It has none unless it reaches into the water. Particles lie at the depth of their emitter.
func _rows(water: Node3D, thing: GeometryInstance3D, origin: Vector3) -> PackedVector4Array:
	var is_emitter: bool = thing is GPUParticles3D or thing is CPUParticles3D
	var box: AABB = thing.capture_aabb() if thing is CPUParticles3D else thing.get_aabb()
	var material := _transparent[thing] as BaseMaterial3D
	if material and material.billboard_mode and not is_emitter:
		box = AABB().grow(box.position.abs().max(box.end.abs()).length())
	var bounds: AABB = thing.global_transform * box
	var middle: Vector3 = thing.global_position if is_emitter else bounds.get_center()
	if bounds.get_longest_axis_size() > LARGEST or not water.contains(middle):
		return []
	var depth: float = water.height_at(middle.x, middle.z) - middle.y
	if depth < (0.3 if is_emitter else -0.5 * bounds.size.y):
		return []
	box = box.grow(0.01 * box.get_longest_axis_size() + 0.001)
	var own := Transform3D(Basis.from_scale(0.5 * box.size), box.get_center())
	var inward: Transform3D = (thing.global_transform * own).translated(-origin).affine_inverse()
	var rows := PackedVector4Array()
	for axis: int in 3:
		var row: Vector3 = inward.basis.transposed()[axis]
		rows.append(Vector4(row.x, row.y, row.z, inward.origin[axis]))
	rows.append(Vector4(depth if is_emitter else 0.0, 0.0, 0.0, 0.0))
	return rows
