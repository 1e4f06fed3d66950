extends Node3D
## Leaves a wake in whichever water it moves through. Put it at the middle of the hull.

## Every wake is in this group.
const GROUP: StringName = &"waterbake_wake"

## The hull's width, height and length. It has a wake while it is within its height of the surface.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3.ONE


func _enter_tree() -> void:
	add_to_group(GROUP)
