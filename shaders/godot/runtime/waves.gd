@tool
extends Resource
## One bake's textures and shaders, and its waves on the CPU. This class itself is flat water.

const Body := preload("body.gd")
const Floats := preload("floats.gd")
## Fixed-point steps that undo the choppy displacement.
const INVERSE_STEPS: int = 5
## Metres. The steps stop once they are this short.
const INVERSE_TOLERANCE: float = 0.01

## Each texture, by the name of its uniform.
@export var textures: Dictionary = {}
@export var low_quality_shader: Shader
@export var underwater_shader: Shader
@export var low_quality_underwater_shader: Shader
## Metres from the level to the highest crest.
@export var reach: float = 0.0
## Metres between the vertices that carry these waves.
@export var spacing: float = 0.125
## Seconds after which everything repeats.
@export var period: float = 3600.0
## The lakes and rivers of a scene, and their meshes and maps.
@export_storage var body_constants: Array = []
@export_storage var body_data := PackedByteArray():
	set(value):
		body_data = value
		bodies = []
		for constants: Dictionary in body_constants:
			if bodies.is_empty():
				var length: int = body_constants.back()["offsets"].back()
				value = value.decompress(length, FileAccess.COMPRESSION_DEFLATE)
			bodies.append(Body.new(constants, value))

var bodies: Array[Body] = []


## The highest body at a point, or on land the nearest. It is null unless the bake is of a scene.
func body_at(point: Vector3) -> Body:
	var best: Body = null
	var best_rank := Vector2(-INF, -INF)
	for body: Body in bodies:
		var rank := Vector2(minf(body.shore_at(point), 0.0), body.level_at(point))
		if rank > best_rank:
			best = body
			best_rank = rank
	return best


## The uniforms that change with time.
func uniforms_at(seconds: float) -> Dictionary:
	return {&"wb_time": fposmod(seconds, period)}


## Metres that the water of a rest position has moved.
func offset_at(_rest: Vector2, _seconds: float) -> Vector3:
	return Vector3.ZERO


## The horizontal part of [method offset_at], without the waves that are too low to matter.
func shift_at(rest: Vector2, seconds: float) -> Vector2:
	var offset: Vector3 = offset_at(rest, seconds)
	return Vector2(offset.x, offset.z)


## The vertical part of [method offset_at].
func height_at(rest: Vector2, seconds: float) -> float:
	return offset_at(rest, seconds).y


func normal_at(rest: Vector2, seconds: float, scale: float) -> Vector3:
	var across := Vector2(spacing, 0.0)
	var down := Vector2(0.0, spacing)
	var along_x: Vector3 = offset_at(rest + across, seconds) - offset_at(rest - across, seconds)
	var along_z: Vector3 = offset_at(rest + down, seconds) - offset_at(rest - down, seconds)
	along_x = scale * along_x + 2.0 * spacing * Vector3.RIGHT
	along_z = scale * along_z + 2.0 * spacing * Vector3.BACK
	return along_z.cross(along_x).normalized()


## Where the water that is now above a position lies at rest.
func rest_position(position: Vector2, seconds: float, scale: float) -> Vector2:
	var rest: Vector2 = position
	for step: int in INVERSE_STEPS:
		var last: Vector2 = rest
		rest = position - scale * shift_at(rest, seconds)
		if rest.distance_to(last) < INVERSE_TOLERANCE:
			break
	return rest
