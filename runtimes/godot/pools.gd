@tool
extends RefCounted
## Pools of one bake that touch show the waves of the first of them, so that they join up.

## Metres by which two edges may miss each other.
const SLACK: float = 0.01


## A pool's centre in the space of its waves. `waters` holds it too.
static func shift_of(pool: Node3D, waters: Array[Node]) -> Vector2:
	if pool.size == Vector2.ZERO:
		return Vector2.ZERO
	var to_own: Transform3D = pool.global_transform.affine_inverse()
	var areas: Array[Rect2] = []
	for other: Node3D in waters:
		var placed: Transform3D = to_own * other.global_transform
		var is_alike: bool = other.waves == pool.waves and placed.basis.is_equal_approx(Basis())
		if is_alike and other.size != Vector2.ZERO and absf(placed.origin.y) < SLACK:
			areas.append(Rect2(Vector2(placed.origin.x, placed.origin.z) - 0.5 * other.size, other.size))
	for area: Rect2 in areas if _touches(Rect2(-0.5 * pool.size, pool.size), areas) else []:
		if _touches(area, areas):
			return -area.get_center()
	return Vector2.ZERO


static func _touches(area: Rect2, areas: Array[Rect2]) -> bool:
	var meets: Callable = func(other: Rect2) -> bool: return other.intersects(area.grow(SLACK))
	return areas.filter(meets).size() > 1
