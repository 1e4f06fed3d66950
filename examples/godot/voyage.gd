extends Node3D
## Steer out of the harbour, through the surf and into a storm, and dive overboard.

## Metres from the harbour between which the storm builds.
const STORM := Vector2(130.0, 420.0)

@onready var _water: Node3D = $Water
@onready var _boat: RigidBody3D = $Boat
@onready var _swimmer: RigidBody3D = $Swimmer
@onready var _camera: Camera3D = $Camera
@onready var _harbour: Vector3 = _boat.position
@onready var _air: Environment = $Daylight/Environment.environment.duplicate(true)
@onready var _heading: float = _boat.rotation.y


func _ready() -> void:
	$Daylight/Environment.environment = _air
	_air.fog_enabled = true
	_air.fog_sky_affect = 0.6
	$Water.material.set_shader_parameter(&"reflects_things", true)
	remove_child(_swimmer)


func _exit_tree() -> void:
	if not _swimmer.is_inside_tree():
		_swimmer.queue_free()


func _physics_process(delta: float) -> void:
	var steering: Vector2 = Input.get_vector(&"ui_right", &"ui_left", &"ui_down", &"ui_up")
	var is_swimming: bool = _swimmer.is_inside_tree()
	_boat.throttle = 0.0 if is_swimming else steering.y
	_boat.tiller = 0.0 if is_swimming else steering.x
	if is_swimming:
		_heading += 1.5 * steering.x * delta
		var stroke := Vector3(0.0, -2.5 * float(Input.is_action_pressed(&"ui_accept")), -2.0 * steering.y)
		_swimmer.apply_central_force(_swimmer.mass * stroke.rotated(Vector3.UP, _heading))
	else:
		_heading = lerp_angle(_heading, _boat.rotation.y, 2.0 * delta)
	if not is_swimming and Input.is_action_just_pressed(&"ui_accept"):
		_swimmer.position = _boat.to_global(Vector3(1.6, 1.2, 0.0))
		_swimmer.linear_velocity = 0.5 * _boat.linear_velocity + _boat.basis * Vector3(2.0, 2.5, 0.0)
		add_child(_swimmer)
	elif is_swimming and Input.is_action_just_pressed(&"ui_cancel"):
		remove_child(_swimmer)
	var storm: float = smoothstep(STORM.x, STORM.y, _boat.position.distance_to(_harbour))
	_water.wind_speed = move_toward(_water.wind_speed, lerpf(4.0, 24.0, storm), delta)
	_water.rain = smoothstep(10.0, 20.0, _water.wind_speed)


func _process(_delta: float) -> void:
	var is_swimming: bool = _swimmer.is_inside_tree()
	var at: Vector3 = (_swimmer if is_swimming else _boat).get_global_transform_interpolated().origin
	var behind := Vector3(0.0, 0.8, 2.5) if is_swimming else Vector3(0.0, 3.4, 9.0)
	var eye: Vector3 = at + behind.rotated(Vector3.UP, _heading)
	if not is_swimming:
		eye.y = maxf(eye.y, _water.height_at(eye.x, eye.z) + 1.2)
	_camera.look_at_from_position(eye, at + 0.3 * behind.y * Vector3.UP)
	_darken(snappedf(smoothstep(6.0, 20.0, _water.wind_speed), 0.02))


func _darken(gloom: float) -> void:
	var sky: ProceduralSkyMaterial = _air.sky.sky_material
	var horizon: Color = Color(0.76, 0.86, 0.96).lerp(Color(0.5, 0.55, 0.58), gloom)
	if horizon != _air.fog_light_color:
		sky.sky_top_color = Color(0.3, 0.5, 0.79).lerp(Color(0.2, 0.23, 0.27), gloom)
		sky.sky_horizon_color = horizon
		sky.ground_horizon_color = horizon
		_air.fog_light_color = horizon
		_air.fog_density = 0.004 * gloom
		$Daylight/Sun.light_energy = lerpf(1.2, 0.55, gloom)
		$Daylight/Sun.light_specular = 1.0 - gloom
