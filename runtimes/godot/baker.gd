@tool
extends Node3D
## Bakes the water for the ground in its box, and shows it in place.
##
## Give it springs as children. A [Path3D] under it is a river, with the metadata
## [code]width[/code], [code]depth[/code] and [code]speed[/code]. A [Marker3D] is a lake
## at its own height. It does nothing in an exported game.

## When a bake has ended. If it failed or was cancelled, the last one is still in place.
signal baked(ok: bool)

const Gizmo := preload("baker_gizmo.gd")
const Ground := preload("baker_ground.gd")
const Inputs := preload("baker_inputs.gd")
const Program := preload("baker_program.gd")
const Recipe := preload("baker_recipe.gd")
const Result := preload("baker_result.gd")
## Every baker is in this group.
const GROUP: StringName = &"waterbake_baker"
## Seconds between two looks at whether the bake is out of date.
const WATCH_SECONDS: float = 0.5

@export_tool_button("Bake", "Bake") var bake_button: Callable = bake
@export_tool_button("Cancel", "Stop") var cancel_button: Callable = cancel

@export_group("Ground")
## The box in which the ground is read, which is centred on this node.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3(128.0, 64.0, 128.0):
	set(value):
		size = value.abs().maxf(0.01)
## From one sample of the ground to the next. A boulder needs about three across it.
@export_range(0.05, 8.0, 0.05, "or_greater", "suffix:m") var cell_size: float = 1.0
## The layers of the ground. Leave out those of bridges and roofs.
@export_flags_3d_physics var collision_mask: int = 1
## Manning's n: 0.015 is concrete, 0.035 a natural bed, and 0.07 boulders or brush.
@export_range(0.01, 0.1, 0.001) var roughness: float = 0.035

@export_group("Ocean")
## An ocean at this node's own height.
@export var has_ocean: bool = false
## The wind's waves: a preset, a recipe file in the water's folder, or none.
@export var waves: String = "ocean"

@export_group("Swell", "swell_")
## The mean of the highest third of the long waves, in the open sea.
@export_range(0.0, 6.0, 0.05, "or_greater", "suffix:m") var swell_height: float = 1.2
## From crest to crest.
@export_range(1.0, 20.0, 0.1, "suffix:s") var swell_period: float = 8.0
## Whether it heads for a mainland, or else along x. Setting a direction turns this off.
@export var swell_faces_land: bool = true:
	set(value):
		if value:
			swell_direction = 0.0
		swell_faces_land = value
## Where it travels: 0 is this node's +x, and 90 its +z.
@export_range(-180.0, 180.0, 1.0, "degrees") var swell_direction: float = 0.0:
	set(value):
		swell_direction = value
		swell_faces_land = false
## How far its lesser waves turn to either side.
@export_range(0.0, 60.0, 1.0, "degrees") var swell_spread: float = 15.0
## One period and one direction, with the height from crest to trough.
@export var swell_regular: bool = false

@export_group("Result")
## The water of the last bake. The first one adds it as a child.
@export var water: Node3D

## From 0 to 1 while it bakes, and else -1.
var progress: float = -1.0
## The last bake's error and warnings. Each starts with the name of the node at fault.
var problems := PackedStringArray()

var _is_cancelled: bool = false
var _is_out_of_date: bool = false
var _ground := Ground.new(self)
var _gizmo: Gizmo
var _since_watch: float = 0.0


func _enter_tree() -> void:
	add_to_group(GROUP)


func _ready() -> void:
	set_process(Engine.is_editor_hint())
	if Engine.is_editor_hint():
		Program.add_setting()
		_gizmo = Gizmo.new()
		add_child(_gizmo, false, INTERNAL_MODE_BACK)


func _exit_tree() -> void:
	cancel()


func _process(delta: float) -> void:
	if _gizmo:
		_gizmo.show_baker(self)
	_since_watch += delta
	if _since_watch > WATCH_SECONDS and progress < 0.0:
		_since_watch = 0.0
		if _is_out_of_date != is_out_of_date():
			_is_out_of_date = not _is_out_of_date
			update_configuration_warnings()


func _get_configuration_warnings() -> PackedStringArray:
	var all: PackedStringArray = problems.duplicate()
	if _is_out_of_date:
		all.append("The bake is out of date. Press Bake." if water else "Press Bake to get water.")
	return all


## Reads the ground, runs waterbake, and shows its water. It can be awaited.
func bake() -> void:
	if progress >= 0.0 or not is_inside_tree():
		return
	progress = 0.0
	_is_cancelled = false
	problems.clear()
	var is_ok: bool = await _bake()
	progress = -1.0
	_is_out_of_date = _is_out_of_date and not is_ok
	for problem: String in problems:
		push_warning("waterbake: " + problem)
	for node: Node in [self] + find_children("", "Node3D", true, false):
		node.update_configuration_warnings()
	baked.emit(is_ok)


func cancel() -> void:
	_is_cancelled = true


## Whether the settings or the ground differ from those of the last bake.
## Each call looks under every collider, and at another part of the rest of the ground.
func is_out_of_date() -> bool:
	var inputs := Inputs.new(self)
	if water == null or inputs.notes.get("settings") != Recipe.new(self).text.md5_text():
		return true
	return _ground.differs_from(inputs)


func _bake() -> bool:
	# Colliders that were added or moved in this frame are in place by the end of the next.
	for frame: int in 2:
		await _ground.next_frame()
	var program := Program.new()
	var inputs := Inputs.new(self)
	var recipe := Recipe.new(self)
	var error: String = "The bake was cancelled." if _is_cancelled else recipe.problem()
	error = error if error else inputs.problem()
	error = error if error else await program.problem(get_tree())
	error = error if error else await _ground.read(_advance.bind(0.0, 0.4))
	error = error if error else inputs.write(recipe.text, _ground)
	if error.is_empty():
		var result := Result.new(self, inputs.stem)
		error = await program.bake(inputs.stem + ".toml", _advance.bind(0.4, 1.0))
		problems.append_array(inputs.warnings + _ground.warnings)
		problems.append_array(program.warnings.map(recipe.with_names))
		if error.is_empty():
			result.show()
			return true
	inputs.restore()
	if not _is_cancelled:
		problems.insert(0, recipe.with_names(error))
	return false


## Notes how much of a stage is done. Returns whether to go on.
func _advance(share: float, start: float, end: float) -> bool:
	progress = lerpf(start, end, share)
	return not _is_cancelled
