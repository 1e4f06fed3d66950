extends Node3D
## Plays the water under ordinary settings of the engine. Each case returns what it measured.

const LEFT := Rect2i(100, 100, 40, 40)
const RIGHT := Rect2i(180, 100, 40, 40)

var camera: Camera3D
var sun: DirectionalLight3D
var air := Environment.new()


func play(job: Dictionary) -> Variant:
	var usual: Environment = camera.environment
	var sun_turn: Vector3 = sun.rotation
	air = usual.duplicate()
	air.background_color = Color(0.6, 0.7, 0.9)
	camera = Camera3D.new()
	camera.environment = air
	add_child(camera)
	camera.make_current()
	var result: Variant = await call("_" + job["what"])
	sun.shadow_enabled = false
	sun.rotation = sun_turn
	get_viewport().msaa_3d = Viewport.MSAA_DISABLED
	return result


## The levels by which the row that differs most does, between a near far plane and a far one.
func _far_plane() -> float:
	_water("ocean")
	camera.look_at_from_position(Vector3(0, 25, 0), Vector3(0, 5, -100))
	var pictures: Array[Image] = []
	for far: float in [120.0, 50000.0]:
		camera.far = far
		pictures.append(await _picture())
	var worst: float = 0.0
	for row: int in range(0, 240, 2):
		var line := Rect2i(0, row, 320, 1)
		worst = maxf(worst, _gap(_mean(pictures[0], line), _mean(pictures[1], line)))
	return worst


## The pixels of a low island that show from the air, with the far plane just behind it and far off.
func _far_island() -> Array[int]:
	_water("ocean", {"clarity": 0.1, "glint": 0.0, "crest_foam": 0.0})
	_box(Vector3(100, 20, 1), Vector3(0, 10, -930), Color.RED, true)
	camera.fov = 10.0
	camera.look_at_from_position(Vector3(0, 200, 0), Vector3(0, 10, -930))
	var counts: Array[int] = []
	for far: float in [1000.0, 50000.0]:
		camera.far = far
		var picture: Image = await _picture()
		var is_red := func(y: int) -> bool: return picture.get_pixel(160, y).r > 0.9
		counts.append(range(240).filter(is_red).size())
	return counts


## In a viewport beside the water, the levels between its later frames with no sun and: its first,
## one with a sun for the editor alone, one with a sun on another layer, and one with a true sun.
func _hidden_light() -> Array[float]:
	var window := SubViewport.new()
	window.size = Vector2i(320, 240)
	window.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	add_child(window)
	var second: Camera3D = camera.duplicate()
	window.add_child(second)
	camera.free()
	get_viewport().get_camera_3d().environment = air
	second.make_current()
	second.cull_mask = 1
	second.look_at_from_position(Vector3(0, 3, 3), Vector3.ZERO)
	await _picture()
	sun.visible = false
	_water("ocean")
	await RenderingServer.frame_post_draw
	var first: Color = _mean(window.get_texture().get_image(), LEFT)
	var dark: Color = _mean(await _picture(window), LEFT)
	var gaps: Array[float] = [_gap(first, dark)]
	sun.visible = true
	for is_editors: bool in [true, false]:
		sun.editor_only = is_editors
		sun.layers = 1 if is_editors else 2
		gaps.append(_gap(dark, _mean(await _picture(window), LEFT)))
	sun.layers = 1
	gaps.append(_gap(dark, _mean(await _picture(window), LEFT)))
	return gaps


## The RMS metres between the waterline on a wall and height_at, from 400 m back.
func _orthographic() -> float:
	var water: Node3D = _water("ocean", {"clarity": 0.1, "crest_foam": 0.0, "glint": 0.0})
	_box(Vector3(20, 8, 1), Vector3(0, 0, -0.5), Color.RED, true)
	camera.set_orthogonal(4.0, 0.05, 1000.0)
	camera.look_at_from_position(Vector3(0, 240, 320), Vector3.ZERO)
	var picture: Image = await _picture()
	var squares: float = 0.0
	for x: int in 320:
		var y: int = 0
		while y < 239 and picture.get_pixel(x, y).r > 0.9:
			y += 1
		var drawn: float = (120.0 - y) / 60.0 / 0.8
		squares += (drawn - water.height_at((x - 159.5) / 60.0, 0.0)) ** 2
	return sqrt(squares / 320.0)


## For each kind of fog: the share of a floor's contrast that is kept dry, wet, and from below.
func _fog() -> Array[Array]:
	var water: Node3D = _calm_over_floor()
	var rows: Array[Array] = []
	var kinds: Array[Dictionary] = [
		{"fog_enabled": true, "fog_density": 0.04},
		{"fog_enabled": true, "fog_density": 0.6, "fog_mode": 1, "fog_depth_end": 30.0},
	]
	if RenderingServer.get_current_rendering_method() == "forward_plus":
		kinds.append({"volumetric_fog_enabled": true, "volumetric_fog_density": 0.04})
	air.volumetric_fog_temporal_reprojection_enabled = false
	var clear: Array[float] = await _contrasts(water)
	for kind: Dictionary in kinds:
		camera.environment = air.duplicate()
		for key: String in kind:
			camera.environment.set(key, kind[key])
		var foggy: Array[float] = await _contrasts(water)
		rows.append([foggy[0] / clear[0], foggy[1] / clear[1], foggy[2] / clear[2]])
	return rows


## The share of the floor's contrast that shows through the water, at an exposure of 1 and of 0.3.
func _exposure() -> Array[float]:
	var water: Node3D = _calm_over_floor()
	var shares: Array[float] = []
	camera.attributes = CameraAttributesPractical.new()
	for multiplier: float in [1.0, 0.3]:
		camera.attributes.exposure_multiplier = multiplier
		var contrasts: Array[float] = await _contrasts(water)
		shares.append(contrasts[1] / contrasts[0])
	return shares


## The same with physical light units, for both kinds of camera.
func _lens() -> Array[float]:
	var water: Node3D = _calm_over_floor()
	var shares: Array[float] = []
	for lens: CameraAttributes in [CameraAttributesPhysical.new(), CameraAttributesPractical.new()]:
		camera.attributes = lens
		camera.fov = 75.0
		var contrasts: Array[float] = await _contrasts(water)
		shares.append(contrasts[1] / contrasts[0])
	return shares


## For each tone mapper, the levels by which very clear water changes the floor.
func _tone_mapping() -> Array[float]:
	var water: Node3D = _water("ocean", {"clarity": 5000.0, "caustics": 0.0, "glint": 0.0})
	water.wave_height = 0.0
	_box(Vector3(60, 1, 60), Vector3(0, -1.5, 0), Color(0.55, 0.4, 0.25), true)
	camera.look_at_from_position(Vector3(0, 8, 1), Vector3.ZERO)
	var gaps: Array[float] = []
	for mode: int in 7:
		air.tonemap_mode = mini(mode, 4) as Environment.ToneMapper
		air.tonemap_exposure = 1.4
		air.tonemap_white = 3.0
		air.glow_enabled = mode == 5
		air.adjustment_enabled = mode == 6
		water.visible = false
		var dry: Color = _mean(await _picture(), LEFT)
		water.visible = true
		gaps.append(_gap(dry, _mean(await _picture(), LEFT)))
	return gaps


## The floor's unevenness in the sun and under a roof that is out of view, from above and below.
func _shadow() -> Array[float]:
	_water("pool", {"glint": 0.0})
	_box(Vector3(60, 1, 60), Vector3(0, -2.5, 0), Color(0.5, 0.5, 0.5))
	var roof: Node3D = _box(Vector3(20, 0.2, 20), Vector3.ZERO, Color.WHITE)
	sun.shadow_enabled = true
	sun.rotation = Vector3(-PI / 4.0, 0.0, 0.0)
	var spreads: Array[float] = []
	for height: float in [1.0, -0.5]:
		camera.look_at_from_position(Vector3(0, height, 0.01), Vector3(0, -2, 0))
		# The second shadow falls on the middle of the floor, and not on the surface over it.
		for place: Vector3 in [Vector3(0, 5, 90), Vector3(0, 5, 16.0)]:
			roof.position = place
			spreads.append(_spread(await _picture(), Rect2i(140, 110, 40, 20)))
	return spreads


## The most levels by which a pixel round a black post is brighter than the water beside it.
func _multisampling() -> float:
	var water: Node3D = _water("ocean", {"glint": 0.0, "edge_foam_width": 1.0})
	water.wave_height = 0.0
	get_viewport().msaa_3d = Viewport.MSAA_4X
	_box(Vector3(0.6, 0.01, 0.6), Vector3(0, 0.1, 0), Color.BLACK, true).rotation.y = 0.4
	camera.look_at_from_position(Vector3(0, 2, 0.01), Vector3.ZERO)
	var picture: Image = await _picture()
	var brightest: float = 0.0
	for y: int in range(80, 160):
		for x: int in range(120, 200):
			brightest = maxf(brightest, picture.get_pixel(x, y).g8)
	return brightest - picture.get_pixel(110, 120).g8


## For TAA and for FSR 2, the most red that a moving post leaves on the water behind it.
func _ghosts() -> Array[float]:
	_water("ocean", {"glint": 0.0, "crest_foam": 0.0}).playing = true
	var post: Node3D = _box(Vector3(0.5, 2, 0.5), Vector3.ZERO, Color.RED, true)
	camera.look_at_from_position(Vector3(0, 5, 4), Vector3.ZERO)
	var view: Viewport = get_viewport()
	var reds: Array[float] = []
	for mode: Viewport.Scaling3DMode in [view.SCALING_3D_MODE_BILINEAR, view.SCALING_3D_MODE_FSR2]:
		view.use_taa = mode == view.SCALING_3D_MODE_BILINEAR
		view.scaling_3d_mode = mode
		for frame: int in 12:
			post.position.x = 0.3 * (frame - 11)
			await RenderingServer.frame_post_draw
		var picture: Image = view.get_texture().get_image()
		reds.append(0.0)
		for x: int in range(80, 146):
			reds[-1] = maxf(reds[-1], _mean(picture, Rect2i(x, 100, 1, 12)).linear_to_srgb().r8)
	view.scaling_3d_mode = view.SCALING_3D_MODE_BILINEAR
	return reds


## The green levels that a white pane adds: above the surface, 1 m and 5 m under it, and from below
## at 2 m and 12 m. Then those that a clear one adds.
func _glass() -> Array[float]:
	_water("ocean", {"glint": 0.0, "crest_foam": 0.0})
	var pane: Node3D = _box(Vector3(2, 0.01, 2), Vector3(0, 50, 0), Color(1, 1, 1, 0.5), true)
	pane.material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	var added: Array[float] = []
	var middle := Rect2i(156, 116, 8, 8)
	for heights: Array in [[8, 2], [8, -1], [8, -5], [-3, -5], [-3, -15], [8, -1]]:
		camera.look_at_from_position(Vector3(0, heights[0], 0.01), Vector3(0, -20, 0))
		pane.position.y = 50.0
		pane.material.albedo_color.a = 0.0 if added.size() == 5 else 0.5
		var bare: Color = _mean(await _picture(), middle).linear_to_srgb()
		pane.position.y = heights[1]
		added.append(_mean(await _picture(), middle).linear_to_srgb().g8 - bare.g8)
	return added


## The levels between one pool, and two that touch and cover the same area.
func _joined_pools() -> float:
	_box(Vector3(60, 1, 60), Vector3(0, -2, 0), Color(0.5, 0.5, 0.5))
	camera.look_at_from_position(Vector3(0, 2, 0.01), Vector3.ZERO)
	var first: Node3D = _water("pool")
	first.position.x = -1.65
	first.size = Vector2(9.9, 6)
	var whole: Image = await _picture()
	var second: Node3D = _water("pool")
	second.position.x = 1.65
	for half: Node3D in [first, second]:
		half.size = Vector2(3.3, 6)
	return whole.compute_image_metrics(await _picture(), false)["mean"]


## The levels by which one camera's dive into fog of its own changes another's view, and its own.
func _two_cameras() -> Array[float]:
	_calm_over_floor()
	camera.look_at_from_position(Vector3(0, 12, 9), Vector3.ZERO)
	var window := SubViewport.new()
	window.size = Vector2i(320, 240)
	window.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var diver := Camera3D.new()
	window.add_child(diver)
	add_child(window)
	diver.look_at_from_position(Vector3(0, 5, 5), Vector3.ZERO)
	var before: Array[Color] = [_mean(await _picture(), LEFT), _mean(await _picture(window), LEFT)]
	diver.environment = air.duplicate()
	diver.environment.fog_enabled = true
	diver.environment.fog_density = 0.2
	diver.position.y = -0.5
	var after: Array[Color] = [_mean(await _picture(), LEFT), _mean(await _picture(window), LEFT)]
	return [_gap(before[0], after[0]), _gap(before[1], after[1])]


## The levels between two views of the waves: at the origin, and with all moved 10 km and turned.
func _floating_origin() -> float:
	var water: Node3D = _water("ocean", {"glint": 0.0})
	camera.look_at_from_position(Vector3(0, 4, 6), Vector3.ZERO)
	var home: Image = await _picture()
	var move := Transform3D(Basis(Vector3.UP, 1.0), Vector3(10000, 0, -3000))
	for node: Node3D in [water, camera]:
		node.transform = move * node.transform
	sun.rotate_y(1.0)
	return home.compute_image_metrics(await _picture(), false)["mean"]


## The levels by which a lake changes the view of an ocean that covers it, and of one far under it.
func _lake_in_ocean() -> Array[float]:
	var ocean: Node3D = _water("ocean")
	var lake: Node3D = _water("river")
	camera.look_at_from_position(Vector3(-6, 8, 6), Vector3(-6, 0, 5))
	var gaps: Array[float] = []
	for level: float in [0.0, -30.0]:
		ocean.position.y = level
		lake.visible = false
		var without: Image = await _picture()
		lake.visible = true
		gaps.append(without.compute_image_metrics(await _picture(), false)["mean"])
	return gaps


## From above and from below, the mean levels between Godot's own lighting of an ocean and that
## with the sky map, with the water's own sun too, and under a sky that has turned.
func _lightings() -> Array[float]:
	var halves := Image.create(8, 4, false, Image.FORMAT_RGBH)
	halves.fill(Color(0.1, 0.2, 0.6))
	halves.fill_rect(Rect2i(0, 0, 4, 4), Color(2.5, 1.2, 0.4))
	air = Environment.new()
	air.background_mode = Environment.BG_SKY
	air.sky = Sky.new()
	air.sky.radiance_size = Sky.RADIANCE_SIZE_32
	air.sky.process_mode = Sky.PROCESS_MODE_QUALITY
	air.sky.sky_material = PanoramaSkyMaterial.new()
	air.sky.sky_material.panorama = ImageTexture.create_from_image(halves)
	camera.environment = air
	camera.attributes = CameraAttributesPractical.new()
	camera.attributes.exposure_multiplier = 0.7
	camera.cull_mask = 0xFFFFFFFF
	sun.rotation = Vector3(-0.6, 2.8, 0.0)
	var water: Node3D = _water("ocean")
	var gaps: Array[float] = []
	get_tree().paused = true
	for height: float in [3.0, -2.0]:
		camera.look_at_from_position(Vector3(0, height, 0), Vector3(0, -4, -7))
		air.sky_rotation.y = 2.0
		var turned: Image = await _picture()
		air.sky_rotation.y = 0.3
		var pictures: Array[Image] = []
		# Each of the first two keeps one more part of Godot's lighting in use, and changes nothing.
		for extra: Node3D in [ReflectionProbe.new(), DirectionalLight3D.new(), Node3D.new()]:
			extra.position.x = 9000.0
			extra.set("light_energy", 0.0)
			add_child(extra)
			pictures.append(await _picture())
			var code: String = water._views[0].surface.material_override.shader.code
			assert(code.count("WATER_HAS_S") == pictures.size() - 1)
			extra.free()
		for picture: Image in pictures.slice(1) + [turned]:
			gaps.append(pictures[0].compute_image_metrics(picture, false)["mean"])
	get_tree().paused = false
	var shader: WeakRef = weakref(water._views[0].surface.material_override.shader)
	water.free()
	assert(shader.get_ref() == null, "Godot can hang as it quits, if this outlives the water.")
	return gaps


## The mean sRGB colour of a scene's land.
func _land() -> Array[float]:
	add_child(load("res://art/water/river_land.tscn").instantiate())
	camera.look_at_from_position(Vector3(0, 30, -30), Vector3(10, 0, -45))
	var color: Color = _mean(await _picture(), Rect2i(60, 60, 200, 120)).linear_to_srgb()
	return [color.r8, color.g8, color.b8]


## The share of its brightness that the 2D pool keeps at night, and with a lamp on it.
func _night() -> Array[float]:
	var ground := ColorRect.new()
	ground.size = Vector2(320, 240)
	add_child(ground)
	_water("pixel").position = Vector2(60, 60)
	var day: Color = _mean(await _picture(), LEFT).linear_to_srgb()
	var night := CanvasModulate.new()
	night.color = Color(0.25, 0.25, 0.25)
	add_child(night)
	var dark: Color = _mean(await _picture(), LEFT).linear_to_srgb()
	var lamp := DirectionalLight2D.new()
	lamp.energy = 0.5
	add_child(lamp)
	return [dark.g / day.g, _mean(await _picture(), LEFT).linear_to_srgb().g / day.g]


func _water(scene: String, controls: Dictionary = {}) -> Node:
	var water: Node = load("res://art/water/%s.tscn" % scene).instantiate()
	add_child(water)
	water.playing = false
	water.time = 31.0
	if water is Node3D:
		water.material = water.material.duplicate()
		for key: String in controls.merged({"edge_foam_width": 0.0}):
			water.material.set_shader_parameter(key, controls.get(key, 0.0))
	return water


func _box(size: Vector3, place: Vector3, color: Color, glows: bool = false) -> Node3D:
	var box := CSGBox3D.new()
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	if glows:
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	box.size = size
	box.position = place
	box.material = material
	add_child(box)
	return box


## The floor is 1 m down: pale on the left, and black on the right.
func _calm_over_floor() -> Node3D:
	_box(Vector3(60, 1, 60), Vector3(-30, -1.5, 0), Color(0.6, 0.6, 0.6))
	_box(Vector3(60, 1, 60), Vector3(30, -1.5, 0), Color.BLACK)
	var water: Node3D = _water("ocean")
	water.wave_height = 0.0
	return water


## That floor's contrast: dry, through the surface, and from under it.
func _contrasts(water: Node3D) -> Array[float]:
	var contrasts: Array[float] = []
	for eye: Vector3 in [Vector3(0, 16, 12), Vector3(0, 16, 12), Vector3(0, -0.3, 3)]:
		water.visible = not contrasts.is_empty()
		camera.look_at_from_position(eye, Vector3(0, -1, 0))
		var picture: Image = await _picture()
		contrasts.append(_mean(picture, LEFT).g - _mean(picture, RIGHT).g)
	return contrasts


func _picture(view: Viewport = get_viewport()) -> Image:
	for frame: int in 3:
		await RenderingServer.frame_post_draw
	return view.get_texture().get_image()


## In linear light.
func _mean(picture: Image, area: Rect2i) -> Color:
	var sum := Color(0, 0, 0, 0)
	for y: int in range(area.position.y, area.end.y):
		for x: int in range(area.position.x, area.end.x):
			sum += picture.get_pixel(x, y).srgb_to_linear()
	return sum / area.get_area()


## The mean deviation of the linear green, as a share of its mean.
func _spread(picture: Image, area: Rect2i) -> float:
	var mean: float = _mean(picture, area).g
	var sum: float = 0.0
	for y: int in range(area.position.y, area.end.y):
		for x: int in range(area.position.x, area.end.x):
			sum += absf(picture.get_pixel(x, y).srgb_to_linear().g - mean)
	return sum / (area.get_area() * mean)


## In sRGB levels of 255.
func _gap(first: Color, second: Color) -> float:
	var gap: Color = first.linear_to_srgb() - second.linear_to_srgb()
	return 255.0 * maxf(absf(gap.r), maxf(absf(gap.g), absf(gap.b)))
