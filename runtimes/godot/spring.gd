@tool
extends Node3D
## Water comes out of the ground under it. Make it a child of a baker, and its height is ignored.

const Gizmo := preload("baker_gizmo.gd")

## 0.1 is a brook, 5 a small river and 100 a large one.
@export_range(0.01, 100.0, 0.01, "or_greater", "exp", "suffix:m³/s") var discharge: float = 1.0


func _ready() -> void:
	if Engine.is_editor_hint():
		var gizmo := Gizmo.new()
		gizmo.show_spring()
		add_child(gizmo, false, INTERNAL_MODE_BACK)


func _get_configuration_warnings() -> PackedStringArray:
	var baker: Node = get_parent()
	while baker and not baker.is_in_group(&"waterbake_baker"):
		baker = baker.get_parent()
	if baker == null:
		return ["A spring needs a baker among its parents."]
	var own: String = "%s: " % baker.get_path_to(self)
	return Array(baker.problems).filter(func(problem: String) -> bool: return problem.begins_with(own))
