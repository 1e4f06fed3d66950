@tool
extends RefCounted
## Reads a baker's ground from the colliders that stand still, with a ray down for each sample.

const MAX_SIDE: int = 4097
## Metres under the lowest ground at which a sample lies where there is none.
const DROP: float = 20.0
## Microseconds of reading before the editor gets a frame.
const SLICE: int = 50000
## The samples that one look for changes takes, apart from those under colliders.
const WATCHED: int = 1500

## The samples along x and z, and their heights from black to white as 16 bits each.
var count: Vector2i
var heights: Vector2
var words: PackedByteArray
## Whether some ray found no ground.
var has_holes: bool
var warnings := PackedStringArray()

var _baker: Node3D
var _space: PhysicsDirectSpaceState3D
var _placed: Transform3D
var _size: Vector3
var _ray := PhysicsRayQueryParameters3D.new()
## Whether each body that was hit moves.
var _moves: Dictionary[RID, bool] = {}
## The hash of the words, the samples that each look for changes takes, and the next of the rest.
var _hash: String
var _suspects: Dictionary[int, bool] = {}
var _next: int = 0


func _init(baker: Node3D) -> void:
	_baker = baker
	_ray.hit_from_inside = true


## When the colliders can next be asked.
func next_frame() -> Signal:
	var tree := Engine.get_main_loop() as SceneTree
	var is_apart: bool = ProjectSettings.get_setting("physics/3d/run_on_separate_thread")
	return tree.physics_frame if is_apart and not Engine.is_editor_hint() else tree.process_frame


## Returns an error, or nothing. `advance` takes the share that is read, and says whether to go on.
func read(advance: Callable) -> String:
	await next_frame()
	if not advance.call(0.0):
		return "It was cancelled."
	_update_terrains()
	_begin()
	if count[count.max_axis_index()] > MAX_SIDE:
		var least: float = maxf(_size.x, _size.z) / (MAX_SIDE - 1) + 0.01
		return "It would read %d by %d samples; use a cell_size of %.2f." % [count.x, count.y, least]
	var samples := PackedFloat32Array()
	samples.resize(count.x * count.y)
	var due: int = 0
	heights = Vector2(INF, -INF)
	for index: int in samples.size():
		if index % 256 == 0 and Time.get_ticks_usec() > due:
			await next_frame()
			if not advance.call(float(index) / samples.size()):
				return "It was cancelled."
			due = Time.get_ticks_usec() + SLICE
		var height: float = _height(index)
		samples[index] = height
		if height > -INF:
			heights = Vector2(minf(heights.x, height), maxf(heights.y, height))
	if heights.x == INF:
		return (
			"There is no ground in its box. Give the ground a collider in a layer of collision_mask:"
			+ " for a mesh, Create Collision Shape; for CSG, Use Collision."
		)
	_encode(samples)
	return ""


## Whether the ground is another than that of these inputs.
func differs_from(inputs: RefCounted) -> bool:
	_begin()
	if _hash != inputs.notes["ground"]:
		_hash = inputs.notes["ground"]
		_suspects.clear()
		words = inputs.stored_words()
		heights = Vector2(inputs.notes["heights"][0], inputs.notes["heights"][1])
	var total: int = count.x * count.y
	if words.size() != 2 * total:
		return true
	var root: Node = _baker.owner if _baker.owner else _baker.get_viewport()
	for kind: String in ["CollisionShape3D", "CSGShape3D"]:
		for thing: Node3D in root.find_children("", kind, true, false):
			var at: Vector3 = _placed.affine_inverse() * thing.global_position / _size
			var cell := Vector2i(((Vector2(at.x, at.z) + 0.5 * Vector2.ONE) * Vector2(count)).floor())
			if Rect2i(Vector2i.ZERO, count).has_point(cell) and _suspects.size() < WATCHED:
				_suspects[cell.y * count.x + cell.x] = true
	# A step that is a large prime visits every sample in turn, and spreads those of one look.
	var others: Array = range(_next, _next + WATCHED).map(func(at: int) -> int: return at * 15485863)
	_next = (_next + WATCHED) % total
	for index: int in _suspects.keys() + others:
		var word: int = words.decode_u16(2 * (index % total))
		var height: float = _height(index % total)
		var slack: float = 0.02 + (heights.y - heights.x) / 65535.0
		var stored: float = lerpf(heights.x, heights.y, word / 65535.0)
		if word > 0 if height == -INF else absf(height - stored) > slack:
			_suspects[index % total] = true
			return true
	return false


func _begin() -> void:
	_space = _baker.get_world_3d().direct_space_state
	_placed = _baker.global_transform
	_size = _baker.size
	count = Vector2i((Vector2(_size.x, _size.z) / maxf(_baker.cell_size, 0.001)).round()).maxi(3)
	count += Vector2i.ONE
	_ray.collision_mask = _baker.collision_mask
	_ray.exclude = []
	_moves.clear()


## The add-on HTerrain leaves its collider as it was while its terrain is sculpted.
func _update_terrains() -> void:
	for node: Node in _baker.get_viewport().find_children("", "Node3D", true, false):
		if node.has_method(&"update_collider") and node.get(&"collision_enabled"):
			node.call(&"update_collider")


## The height of a sample in the baker's space, or -INF where there is no ground.
func _height(index: int) -> float:
	@warning_ignore("integer_division")
	var at := Vector3(index % count.x / (count.x - 1.0), 1.0, index / count.x / (count.y - 1.0))
	at = (at - 0.5 * Vector3.ONE) * _size
	# A ray can slip between two triangles, or past an edge that the box shares with the ground.
	var nudge := Vector3(-0.0013 if at.x > 0.0 else 0.0013, 0.0, -0.0007 if at.z > 0.0 else 0.0007)
	var height: float = _cast(at + nudge, _size.y)
	if height == -INF:
		height = _cast(at + nudge * Vector3(3.0, 0.0, 11.0), _size.y)
	if height == -INF and _cast(at + nudge + 2000.0 * Vector3.UP, 2000.0) > -INF:
		return at.y
	return height


func _cast(start: Vector3, metres: float) -> float:
	_ray.from = _placed * start
	_ray.to = _ray.from + metres * Vector3.DOWN
	var hit: Dictionary = _space.intersect_ray(_ray)
	while hit:
		if not _moves.has(hit["rid"]):
			_moves[hit["rid"]] = _is_moving(hit["rid"], hit["collider"] as Node)
		if not _moves[hit["rid"]]:
			return hit["position"].y - _placed.origin.y
		_ray.exclude += Array([hit["rid"]], TYPE_RID, &"", null)
		hit = _space.intersect_ray(_ray)
	return -INF


static func _is_moving(body: RID, node: Node) -> bool:
	while node:
		if node is AnimatableBody3D or (node is PhysicsBody3D and node is not StaticBody3D):
			return true
		node = node.get_parent()
	return PhysicsServer3D.body_get_mode(body) != PhysicsServer3D.BODY_MODE_STATIC


func _encode(samples: PackedFloat32Array) -> void:
	warnings.clear()
	if heights.y > 0.4999 * _size.y:
		warnings.append("%s: The ground is cut off at the top of its box; raise size.y." % _baker.name)
	has_holes = samples.has(-INF)
	if has_holes:
		heights.x = (minf(heights.x, 0.0) if _baker.has_ocean else heights.x) - DROP
	heights = Vector2(floorf(heights.x), floorf(heights.y) + 1.0)
	words.resize(2 * samples.size())
	var scale: float = 65535.0 / (heights.y - heights.x)
	for index: int in samples.size():
		words.encode_u16(2 * index, roundi(maxf(samples[index] - heights.x, 0.0) * scale))
	_hash = ""
