@tool
extends Node3D
## Water baked by waterbake. Its height in the world is the water's level.
## Its waves, lakes and rivers move, turn and scale with it. It stays level however it is tilted.
##
## Queries use the shader's clock and formula, and read nothing from the GPU.

enum Quality { HIGH, LOW }
enum Shape { RECTANGLE, ROUND }

const Waves := preload("waves.gd")
const Body := preload("body.gd")
const DryVolume := preload("dry_volume.gd")
const Lamps := preload("lamps.gd")
const Mirror := preload("mirror.gd")
const Outline := preload("outline.gd")
const Pools := preload("pools.gd")
const Savings := preload("savings.gd")
const Submerged := preload("submerged.gd")
const Variants := preload("variants.gd")
const Views := preload("views.gd")
const Wake := preload("wake.gd")
const Wakes := preload("wakes.gd")
const WaterView := preload("water_view.gd")
## Every water node is in this group.
const GROUP: StringName = &"waterbake_water"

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
## Draws the scene a second time, so that calm water reflects what is off the screen too.
@export var mirror: bool = false:
	set(value):
		mirror = value
		_is_built = false

@export_group("Shape")
## The width and length of a pool or pond. Zero is an ocean that reaches the horizon.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector2.ZERO:
	set(value):
		size = value.max(Vector2(0.01, 0.01)) if value != Vector2.ZERO else value
		_reshape()
## Round is the ellipse of that size.
@export var shape: Shape = Shape.RECTANGLE:
	set(value):
		shape = value
		_reshape()
## The corners of a pool of any other shape, as x and z. They set its size.
@export var outline := PackedVector2Array():
	set(value):
		outline = value
		_reshape()
## Or a mesh, whose triangles that face up give that shape.
@export var mesh: Mesh:
	set(value):
		mesh = value
		_reshape()
## Whether a pool shows from its sides too, as a tank does.
@export var walls: bool = false:
	set(value):
		walls = value
		_reshape()
## How far a pool or pond reaches down. A camera or a body below that is not in it.
@export_range(0.1, 100.0, 0.1, "or_greater", "suffix:m") var depth: float = 5.0
## Scales the waves, from calm to rough.
@export_range(0.0, 2.0, 0.01, "suffix:x") var wave_height: float = 1.0

@export_group("Weather")
## Endless water follows it. It is the bake's own until it is set.
@export_custom(PROPERTY_HINT_RANGE, "0,33,0.1,suffix:m/s", PROPERTY_USAGE_EDITOR)
var wind_speed: float:
	get:
		return _wind_speed if _wind_speed >= 0.0 else _own_wind()
	set(value):
		_wind_speed = -1.0 if value == _own_wind() and waves else maxf(value, 0.0)
## Rings and dulls the surface.
@export_range(0.0, 1.0, 0.01) var rain: float = 0.0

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
## It is negative for the bake's own, so that a scene follows a re-bake.
@export_storage var _wind_speed: float = -1.0

## The clock at the last physics tick.
var _tick_time: float = 0.0
## A pool's centre in the space of its waves, which it may share with others.
var _shift := Vector2.ZERO
var _is_built: bool = false
var _views: Array[WaterView] = []
var _cameras := Views.new()
var _things := Submerged.new()
var _found_sun: DirectionalLight3D
var _lamps := Lamps.new()
var _mirror: Mirror
var _savings := Savings.new()
var _variants := Variants.new()
var _wakes := Wakes.new()
## A pool's outline, unless it is a plain rectangle.
var _edges := PackedVector4Array()
var _is_reshaping: bool = false


func _enter_tree() -> void:
	add_to_group(GROUP)
	# The clock ticks before anything floats on it, and is drawn after anything sets it.
	if not Engine.is_editor_hint():
		process_physics_priority = -1000
		process_priority = 1000
	get_tree().node_added.connect(_consider)
	get_tree().process_frame.connect(_follow_while_paused)


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_consider)
	get_tree().process_frame.disconnect(_follow_while_paused)
	_things.release()
	request_ready()


func _ready() -> void:
	for node: Node in get_tree().root.find_children("", "Camera3D", true, false):
		_consider(node)
	for node: Node3D in get_tree().root.find_children("", "VisualInstance3D", true, false):
		if node.is_inside_tree() and node.get_world_3d() == get_world_3d():
			_consider(node)
	_process(0.0)


func _physics_process(delta: float) -> void:
	if playing:
		_tick_time += delta
	var hulls: Dictionary[int, Array] = {}
	for wake: Node3D in get_tree().get_nodes_in_group(Wake.GROUP) if waves else []:
		var at: Vector3 = wake.global_position
		var is_here: bool = wake.get_world_3d() == get_world_3d() and wake.is_visible_in_tree()
		if is_here and contains(at) and absf(at.y - _height_of_waves(at.x, at.z)) < wake.size.y:
			hulls[wake.get_instance_id()] = [_offset(at.x, at.z), wake.size]
	if hulls or not _wakes.is_empty():
		_wakes.follow(hulls, time, _current_at)


func _process(_delta: float) -> void:
	if waves == null or material == null or material.shader == null:
		return
	if not _is_built:
		_build()
	if not _is_placed():
		_shift = Pools.shift_of(self, get_tree().get_nodes_in_group(GROUP))
	var uniforms: Dictionary = _uniforms()
	var savings: Array[String] = Savings.of_controls(material)
	# A pool covers too little of the screen to pay for a sky map.
	if size == Vector2.ZERO or _is_placed():
		savings += _savings.of_lighting(self, _cameras.even_light(get_world_3d()), _sun(), _eye())
	if _savings.sky_map:
		uniforms[&"wb_sky_map"] = _savings.sky_map.texture
	for view: WaterView in _views:
		view.shift = _shift
		view.savings = savings
		view.update(_placement(), depth, material, uniforms)
	var is_ocean: bool = size == Vector2.ZERO and waves.bodies.is_empty()
	var is_blowing: bool = is_ocean and uniforms.get(&"wb_spindrift", Vector2.ZERO) != Vector2.ZERO
	var has_spray: bool = waves.coast or is_blowing or _wakes.has_splashes()
	_views[0].show_spray(has_spray and quality == Quality.HIGH)
	for receiver: ShaderMaterial in caustics_receivers:
		_update_receiver(receiver, _views[0].uniforms)


## A paused game may still move its camera and its sun.
func _follow_while_paused() -> void:
	if not can_process() and is_visible_in_tree():
		_process(0.0)


func _validate_property(property: Dictionary) -> void:
	var of_pools: Array[String] = ["size", "shape", "outline", "mesh", "walls", "depth"]
	var has_no_wind: bool = property["name"] == "wind_speed" and _own_wind() == 0.0
	if has_no_wind or (_is_placed() and property["name"] in of_pools):
		property["usage"] = PROPERTY_USAGE_NONE


func _property_can_revert(property: StringName) -> bool:
	return property == &"wind_speed"


func _property_get_revert(property: StringName) -> Variant:
	return _own_wind() if property == &"wind_speed" else null


## The world's y of the surface above a world position. On land, that of the nearest lake or river.
## Give the middle of a hull, to leave out the waves that its own wake is making.
func height_at(x: float, z: float, hull := Vector3.INF) -> float:
	var height: float = _height_of_waves(x, z)
	return height if _wakes.is_empty() else height + _height_of_wakes(x, z, 0.0, hull)


## [method height_at] for many world positions at once, whose own y does not count.
func heights_at(points: PackedVector3Array, hull := Vector3.INF) -> PackedFloat64Array:
	var placement: Transform3D = _placement()
	var now: float = time
	var heights := PackedFloat64Array()
	_blown()
	for point: Vector3 in points:
		var at: PackedFloat64Array = _local(placement, point.x, point.z)
		var height: float = placement.basis.y.y * waves.height_at(at[0], at[1], now, wave_height)
		if not _wakes.is_empty():
			height += _height_of_wakes(point.x, point.z, 0.0, hull)
		heights.append(placement.origin.y + height)
	return heights


## The surface's unit normal above a world position.
func normal_at(x: float, z: float) -> Vector3:
	var placement: Transform3D = _placement()
	var at: PackedFloat64Array = _local(placement, x, z)
	var normal: Vector3 = _blown().normal_at(at[0], at[1], time, wave_height)
	normal *= placement.basis.inverse()
	for step: float in [] if _wakes.is_empty() else [-0.005, 0.005]:
		var east: float = _height_of_wakes(x + step, z, 0.0, Vector3.INF)
		var south: float = _height_of_wakes(x, z + step, 0.0, Vector3.INF)
		normal -= 0.5 * normal.y * Vector3(east, 0.0, south) / step
	return normal.normalized()


## The water's velocity at the surface above a world position, in metres a second.
## Wakes add only to its y.
func velocity_at(x: float, z: float, hull := Vector3.INF) -> Vector3:
	var placement: Transform3D = _placement()
	var at: PackedFloat64Array = _local(placement, x, z)
	var velocity: Vector3 = placement.basis * _blown().velocity_at(at[0], at[1], time, wave_height)
	for step: float in [] if _wakes.is_empty() else [-0.01, 0.01]:
		velocity.y += 0.5 * _height_of_wakes(x, z, step, hull) / step
	return velocity


## Whether a world position is over this water, and not land or a rock, with no waves.
func is_over_water(x: float, z: float) -> bool:
	var at: PackedFloat64Array = _local(_placement(), x, z)
	var body: Body = waves.body_at(at[0], at[1]) if waves else null
	if body:
		return body.shore_at(at[0], at[1]) > 0.0
	if _is_placed():
		return waves.coast.bed_at(at[0], at[1]).r > 0.0
	if _edges:
		return Outline.contains(_edges, Vector2(at[0], at[1]) - _shift)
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
		return waves.coast.bed_at(local.x, local.z).r > -minf(wave_height * _blown().reach(), 2.9)
	return local.y > bottom and is_over_water(point.x, point.z)


## Starts a ring of ripples and a crown of spray. A strength of 1 suits a football.
@warning_ignore("shadowed_variable_base_class")
func splash(position: Vector3, strength: float) -> void:
	if strength > 0.0 and waves:
		var at := Vector3(position.x, _height_of_waves(position.x, position.z), position.z)
		_wakes.splash(at - _placement().origin, time, strength)


func _height_of_waves(x: float, z: float) -> float:
	var placement: Transform3D = _placement()
	var at: PackedFloat64Array = _local(placement, x, z)
	var height: float = _blown().height_at(at[0], at[1], time, wave_height)
	return placement.origin.y + placement.basis.y.y * height


func _height_of_wakes(x: float, z: float, later: float, hull: Vector3) -> float:
	return _wakes.height_at(_offset(x, z), time + later, _offset(hull.x, hull.z))


## Its waves, which other nodes may share, in its own wind.
func _blown() -> Waves:
	waves.blow(wind_speed)
	return waves


func _own_wind() -> float:
	return waves.constants["windSpeed"] if waves else 0.0


func _offset(x: float, z: float) -> Vector2:
	var origin: Vector3 = _placement().origin
	return Vector2(x - origin.x, z - origin.z)


## A river's flow at an offset from this node.
func _current_at(offset: Vector2) -> Vector2:
	if waves.bodies.is_empty():
		return Vector2.ZERO
	var axes: Basis = _placement().basis
	var at: Vector3 = axes.inverse() * Vector3(offset.x, 0.0, offset.y)
	var flow: Vector3 = axes * waves.current_at(at.x, at.z)
	return Vector2(flow.x, flow.z)


## The world's y of the water at rest.
func _level_at(point: Vector3) -> float:
	var placement: Transform3D = _placement()
	var at: PackedFloat64Array = _local(placement, point.x, point.z)
	return placement.origin.y + placement.basis.y.y * waves.level_at(at[0], at[1])


## Whether a world position is within this many metres of the water.
func _is_near(point: Vector3, metres: float) -> bool:
	var local: Vector3 = to_local(point).abs()
	var beyond: float = maxf(local.x - 0.5 * size.x, local.z - 0.5 * size.y) if size else 0.0
	return maxf(maxf(beyond, -shore_at(point.x, point.z)), point.y - _level_at(point)) < metres


func _reshape() -> void:
	if _is_reshaping:
		return
	_is_built = false
	_is_reshaping = true
	_edges = PackedVector4Array()
	if mesh or outline.size() > 2:
		_edges = Outline.of_mesh(mesh) if mesh else Outline.of_points(outline)
		if _edges:
			size = Outline.size_of(_edges)
		else:
			push_error("The mesh of %s has no triangle that faces up; turn it over or lay it flat." % name)
	elif size != Vector2.ZERO and (shape == Shape.ROUND or walls):
		_edges = Outline.of_size(size, shape == Shape.ROUND)
	_is_reshaping = false


func _build() -> void:
	for view: WaterView in _views:
		view.free()
	_views.clear()
	if _mirror:
		_mirror.free()
	_mirror = Mirror.new() if mirror else null
	if _mirror:
		add_child(_mirror)
	var ocean: Array = [null] if waves.coast or waves.bodies.is_empty() else []
	for body: Body in ocean + Array(waves.bodies):
		var view := WaterView.new()
		var own_size: Vector2 = Vector2.ZERO if waves.coast else size
		view.edges = PackedVector4Array() if _is_placed() else _edges
		view.variants = _variants
		view.has_walls = walls and not view.edges.is_empty()
		view.mirror = _mirror.get_texture() if _mirror else null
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
	_lamps.consider(node)
	_savings.consider(node)
	var is_taken: bool = is_instance_valid(_found_sun) and _found_sun.is_inside_tree()
	if node is DirectionalLight3D and not is_taken:
		_found_sun = node as DirectionalLight3D


func _uniforms() -> Dictionary:
	var origin: Vector3 = _placement().origin
	var eye: Vector3 = _eye()
	var things: PackedVector4Array = _things.update(self, origin)
	var wakes: PackedVector4Array = _wakes.rows_at(time, _offset(eye.x, eye.z))
	var dry: PackedVector4Array = DryVolume.rows_for(self, origin, eye)
	var lamps: PackedVector4Array = _lamps.rows(origin, eye, _is_near)
	var uniforms: Dictionary = {
		&"wb_things": things,
		&"wb_thing_count": things.size() >> 2,
		&"wb_wave_height": wave_height,
		&"wb_reach": maxf(wave_height * _blown().reach(), 0.001),
		&"wb_wakes": wakes,
		&"wb_wake_rows": wakes.size(),
		&"wb_dry": dry,
		&"wb_dry_rows": dry.size(),
		&"wb_lamps": lamps,
		&"wb_lamp_rows": lamps.size(),
		&"wb_rain": Vector2(clampf(rain, 0.0, 1.0), fposmod(time, 600.0)),
		&"wb_ocean": _highest_ocean(),
		&"wb_sun_energy": 0.0,
		&"wb_sun_has_shadows": false,
	}
	if _mirror:
		var seen_by: Camera3D = get_viewport().get_camera_3d() if is_visible_in_tree() else null
		uniforms[&"wb_mirror_view"] = _mirror.follow(seen_by, _level_at(eye), origin)
	var light: DirectionalLight3D = _sun()
	if light:
		uniforms[&"wb_to_sun"] = light.global_basis.z.normalized()
		var color: Color = light.light_color.srgb_to_linear()
		uniforms[&"wb_sun_color"] = Vector3(color.r, color.g, color.b)
		uniforms[&"wb_sun_energy"] = light.light_energy
		uniforms[&"wb_sun_specular"] = light.light_specular
		uniforms[&"wb_sun_has_shadows"] = light.shadow_enabled
	return uniforms.merged(waves.uniforms_at(time)).merged(_cameras.uniforms(get_world_3d()))


## It is null while none shines.
func _sun() -> DirectionalLight3D:
	var light: Variant = sun if is_instance_valid(sun) else _found_sun
	return light if is_instance_valid(light) and Savings.is_drawn(light) else null


func _eye() -> Vector3:
	var camera: Camera3D = get_viewport().get_camera_3d()
	return camera.global_position if camera else _placement().origin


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
