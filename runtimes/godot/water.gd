@tool
extends Node3D
## Water baked by waterbake. Its height in the world is the water's level.
## Its waves, lakes and rivers move, turn and scale with it. It stays level however it is tilted.
##
## Queries use the shader's clock and formula, and read nothing from the GPU.

enum Quality { HIGH, LOW }

const Waves := preload("waves.gd")
const Body := preload("body.gd")
const Pools := preload("pools.gd")
const Submerged := preload("submerged.gd")
const Views := preload("views.gd")
const WaterView := preload("water_view.gd")
## Every water node is in this group.
const GROUP: StringName = &"waterbake_water"
const MAX_SPLASHES: int = 32
const SPLASH_SECONDS: float = 4.0

## Colour, clarity, foam and the toon look.
@export var material: ShaderMaterial:
	set(value):
		material = value
		_is_built = false
## Low leaves out refraction and caustics, and has a coarser mesh. It is for phones and the web.
@export var quality: Quality = Quality.HIGH:
	set(value):
		quality = value
		_is_built = false

@export_group("Shape")
## The width and length of a pool or pond. Zero is an ocean that reaches the horizon.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector2.ZERO:
	set(value):
		size = value.max(Vector2(0.01, 0.01)) if value != Vector2.ZERO else value
		_is_built = false
## How far a pool or pond reaches down. A camera or a body below that is not in it.
@export_range(0.1, 100.0, 0.1, "or_greater", "suffix:m") var depth: float = 5.0
## Scales the waves, from calm to rough.
@export_range(0.0, 2.0, 0.01, "suffix:x") var wave_height: float = 1.0

@export_group("Clock")
## Whether the clock advances by itself.
@export var playing: bool = true:
	set(value):
		var now: float = time
		playing = value
		time = now
## The water's clock, which shaders and queries share. It is not saved with the scene.
@export_custom(PROPERTY_HINT_NONE, "suffix:s", PROPERTY_USAGE_EDITOR) var time: float = 0.0:
	get:
		return _tick_time + _since_tick()
	set(value):
		_tick_time = value - _since_tick()

@export_group("Caustics")
## The light that casts them. Unset: the first directional light in the scene.
@export var sun: DirectionalLight3D
## Your own materials that call wb_water_caustics. The node keeps their uniforms up to date.
@export var caustics_receivers: Array[ShaderMaterial] = []

@export_group("Bake")
## Written by each bake.
@export var waves: Waves:
	set(value):
		waves = value
		_is_built = false

## The clock at the last physics tick.
var _tick_time: float = 0.0
## A pool's centre in the space of its waves, which it may share with others.
var _shift := Vector2.ZERO
var _is_built: bool = false
var _views: Array[WaterView] = []
var _cameras := Views.new()
var _things := Submerged.new()
var _found_sun: DirectionalLight3D
## Each splash's x and z in this node's space, the time at which it started, and its strength.
var _splashes: Array[PackedFloat64Array] = []


func _enter_tree() -> void:
	add_to_group(GROUP)
	# The clock ticks before anything floats on it, and is drawn after anything sets it.
	if not Engine.is_editor_hint():
		process_physics_priority = -1000
		process_priority = 1000
	get_tree().node_added.connect(_consider)


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_consider)
	_things.release()
	request_ready()


func _ready() -> void:
	for light: Node in get_viewport().find_children("", "DirectionalLight3D", true, false):
		_consider(light)
	for camera: Node in get_tree().root.find_children("", "Camera3D", true, false):
		_consider(camera)
	for thing: Node in get_viewport().find_children("", "GeometryInstance3D", true, false):
		_consider(thing)
	_process(0.0)


func _physics_process(delta: float) -> void:
	if playing:
		_tick_time += delta


func _process(_delta: float) -> void:
	if waves == null or material == null or material.shader == null:
		return
	if not _is_built:
		_build()
	if not _is_placed():
		_shift = Pools.shift_of(self, get_tree().get_nodes_in_group(GROUP))
	var uniforms: Dictionary = _uniforms()
	for view: WaterView in _views:
		view.shift = _shift
		view.update(_placement(), depth, material, uniforms)
	for receiver: ShaderMaterial in caustics_receivers:
		_update_receiver(receiver, _views[0].uniforms)


func _validate_property(property: Dictionary) -> void:
	if _is_placed() and property["name"] in ["size", "depth"]:
		property["usage"] = PROPERTY_USAGE_NONE


## The world's y of the surface above a world position. On land, that of the nearest lake or river.
func height_at(x: float, z: float) -> float:
	var placement: Transform3D = _placement()
	var at: PackedFloat64Array = _local(placement, x, z)
	return placement.origin.y + placement.basis.y.y * waves.height_at(at[0], at[1], time, wave_height)


## The surface's unit normal above a world position.
func normal_at(x: float, z: float) -> Vector3:
	var placement: Transform3D = _placement()
	var at: PackedFloat64Array = _local(placement, x, z)
	return (waves.normal_at(at[0], at[1], time, wave_height) * placement.basis.inverse()).normalized()


## The water's velocity at the surface above a world position, in metres a second.
func velocity_at(x: float, z: float) -> Vector3:
	var placement: Transform3D = _placement()
	var at: PackedFloat64Array = _local(placement, x, z)
	return placement.basis * waves.velocity_at(at[0], at[1], time, wave_height)


## Whether a world position is over this water, and not land or a rock, with no waves.
func is_over_water(x: float, z: float) -> bool:
	var at: PackedFloat64Array = _local(_placement(), x, z)
	var body: Body = waves.body_at(at[0], at[1]) if waves else null
	if body:
		return body.shore_at(at[0], at[1]) > 0.0
	if _is_placed():
		return waves.coast.bed_at(at[0], at[1]).r > 0.0
	var away: Vector2 = (Vector2(at[0], at[1]) - _shift).abs()
	return size == Vector2.ZERO or (away.x <= 0.5 * size.x and away.y <= 0.5 * size.y)


## Metres to the shore of the nearest lake or river: negative on land and in rocks.
## It is infinite for an ocean or a pool.
func shore_at(x: float, z: float) -> float:
	var placement: Transform3D = _placement()
	var at: PackedFloat64Array = _local(placement, x, z)
	var body: Body = waves.body_at(at[0], at[1]) if waves else null
	return placement.basis.x.length() * body.shore_at(at[0], at[1]) if body else INF


## Whether a world position is in or above this water, and not under its depth.
## `margin` lets it lie that many metres into a bank or a rock.
func contains(point: Vector3, margin: float = 0.0) -> bool:
	var local: Vector3 = _placement().affine_inverse() * point
	var body: Body = waves.body_at(local.x, local.z) if waves else null
	var bottom: float = -INF if size == Vector2.ZERO else -depth
	if body:
		bottom = body.level_at(local.x, local.z) - body.extent.z
		return local.y > bottom and shore_at(point.x, point.z) > -margin
	if _is_placed():
		return waves.coast.bed_at(local.x, local.z).r > -minf(wave_height * waves.constants["reach"], 2.9)
	return local.y > bottom and is_over_water(point.x, point.z)


## Starts a ring of ripples at a world position. A strength of 1 suits a football.
## Rings change how the water looks, and not its height.
@warning_ignore("shadowed_variable_base_class")
func splash(position: Vector3, strength: float) -> void:
	if strength > 0.0:
		var at: PackedFloat64Array = _local(_placement(), position.x, position.z)
		_splashes.append(at + PackedFloat64Array([time, strength]))
	if _splashes.size() > MAX_SPLASHES:
		_splashes.pop_front()


func _build() -> void:
	for view: WaterView in _views:
		view.free()
	_views.clear()
	var ocean: Array = [null] if waves.coast or waves.bodies.is_empty() else []
	for body: Body in ocean + Array(waves.bodies):
		var view := WaterView.new()
		var own_size: Vector2 = Vector2.ZERO if waves.coast else size
		view.build(waves, body, material.shader, own_size, quality == Quality.LOW)
		add_child(view, true)
		_views.append(view)
	_is_built = true


## Whether its water has a shape of its own: a coast, lakes or rivers.
func _is_placed() -> bool:
	return waves != null and (waves.coast != null or not waves.bodies.is_empty())


## The space of its waves, which has no tilt.
func _placement() -> Transform3D:
	var placed: Transform3D = global_transform if is_inside_tree() else transform
	var axes: Basis = placed.basis
	var across: Vector3 = axes.x.slide(Vector3.UP).normalized() * axes.x.length()
	var along: Vector3 = axes.z.slide(Vector3.UP).normalized() * axes.z.length()
	var origin: Vector3 = placed.origin - _shift.x * across - _shift.y * along
	return Transform3D(across, Vector3.UP * axes.y.length(), along, origin)


## A world position in this node's space. It is no vector, whose floats may have only 32 bits.
func _local(placement: Transform3D, x: float, z: float) -> PackedFloat64Array:
	var inverse: Basis = placement.basis.inverse()
	var east: float = x - placement.origin.x
	var south: float = z - placement.origin.z
	return [inverse.x.x * east + inverse.z.x * south, inverse.x.z * east + inverse.z.z * south]


## Physics sees the clock move in whole ticks. Between them, it moves as bodies are drawn.
func _since_tick() -> float:
	if not playing or not is_inside_tree() or not can_process() or Engine.is_in_physics_frame():
		return 0.0
	var ticks: float = Engine.get_physics_interpolation_fraction()
	if get_tree().physics_interpolation:
		ticks -= 1.0
	return ticks * get_physics_process_delta_time()


func _consider(node: Node) -> void:
	_cameras.consider(node)
	_things.consider(node)
	var is_taken: bool = is_instance_valid(_found_sun) and _found_sun.is_inside_tree()
	if node is DirectionalLight3D and not is_taken:
		_found_sun = node as DirectionalLight3D


func _uniforms() -> Dictionary:
	var rings := PackedVector4Array()
	for ring: PackedFloat64Array in _splashes:
		var age: float = time - ring[2]
		if age > -0.1 and age < SPLASH_SECONDS:
			rings.append(Vector4(ring[0], ring[1], maxf(age, 0.0), ring[3]))
	var things: PackedVector4Array = _things.update(self, _placement().origin)
	var uniforms: Dictionary = {
		&"wb_things": things,
		&"wb_thing_count": things.size() >> 2,
		&"wb_wave_height": wave_height,
		&"wb_reach": maxf(wave_height * waves.constants["reach"], 0.001),
		&"wb_splashes": rings,
		&"wb_splash_count": rings.size(),
		&"wb_ocean": _highest_ocean(),
		&"wb_sun_energy": 0.0,
		&"wb_sun_has_shadows": false,
	}
	var light: Variant = sun if is_instance_valid(sun) else _found_sun
	if is_instance_valid(light) and light.is_visible_in_tree():
		uniforms[&"wb_to_sun"] = light.global_basis.z.normalized()
		var color: Color = light.light_color.srgb_to_linear()
		uniforms[&"wb_sun_color"] = Vector3(color.r, color.g, color.b)
		uniforms[&"wb_sun_energy"] = light.light_energy
		uniforms[&"wb_sun_has_shadows"] = light.shadow_enabled
	return uniforms.merged(waves.uniforms_at(time)).merged(_cameras.uniforms(get_world_3d()))


## Its level, and 1 if there is one. Lakes and rivers end where they lie in it.
func _highest_ocean() -> Vector2:
	var highest := Vector2.ZERO
	for other: Node3D in get_tree().get_nodes_in_group(GROUP) if waves.bodies else []:
		var coast: RefCounted = other.waves.get(&"coast") if other.waves else null
		var is_open: bool = other.waves and other.waves.bodies.is_empty() and other.size == Vector2.ZERO
		var shows: bool = other.is_visible_in_tree() and other.get_world_3d() == get_world_3d()
		var level: float = other.global_position.y
		level += coast.level * other.global_basis.y.length() if coast else 0.0
		if (is_open or coast) and shows and (highest.y == 0.0 or level > highest.x):
			highest = Vector2(level, 1.0)
	return highest


## Goes through the server, so that the editor does not save these values into the material.
func _update_receiver(receiver: ShaderMaterial, uniforms: Dictionary) -> void:
	for key: StringName in uniforms if receiver else {}:
		var value: Variant = uniforms[key]
		value = value.get_rid() if value is Texture else value
		RenderingServer.material_set_param(receiver.get_rid(), key, value)
