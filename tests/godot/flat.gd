extends Node2D
## Sets up the driver's 2D jobs.


## Paints an island with a pond. Gives each cell's x, y, its tile's column and row, and its frames.
func island(job: Dictionary) -> Array[Array]:
	var layer: TileMapLayer = load(job["scene"]).instantiate()
	add_child(layer)
	var sea: Array[Vector2i] = []
	var land: Array[Vector2i] = []
	for y: int in range(-1, 17):
		for x: int in range(-1, 22):
			sea.append(Vector2i(x, y))
			if Vector2(x - 9.0, 1.2 * (y - 6.5)).length() < 6.3 + sin(0.9 * x):
				land.append(Vector2i(x, y))
	layer.set_cells_terrain_connect(sea, 0, 0, false)
	layer.set_cells_terrain_connect(land, 0, 1, false)
	var pond: Array[Vector2i] = [Vector2i(8, 6), Vector2i(9, 6), Vector2i(8, 7), Vector2i(9, 7)]
	layer.set_cells_terrain_connect(pond, 0, 0, false)
	# Single clicks of the brush.
	for cell: Vector2i in [Vector2i(18, 3), Vector2i(19, 4), Vector2i(18, 12), Vector2i(19, 12)]:
		layer.set_cells_terrain_connect([cell], 0, 1, false)
	layer.scale = Vector2.ONE * job["zoom"]
	layer.position = Vector2(-0.3, -0.6) * (job["zoom"] - 1.0)
	var source: TileSetAtlasSource = layer.tile_set.get_source(0)
	var rows: Array[Array] = []
	for cell: Vector2i in sea:
		var tile: Vector2i = layer.get_cell_atlas_coords(cell)
		var seconds: float = source.get_tile_animation_total_duration(tile)
		rows.append([cell.x, cell.y, tile.x, tile.y, seconds / source.get_tile_animation_speed(tile)])
	return rows


## A white floor with a dark stripe, a pool over it, and a red post that stands in the pool.
func pool(job: Dictionary) -> bool:
	_block(self, Vector2.ZERO, Rect2(0, 0, 320, 240), Color.WHITE)
	_block(self, Vector2.ZERO, Rect2(60, 0, 6, 240), Color.BLACK)
	var water: Node2D = load(job["scene"]).instantiate()
	water.position = Vector2(40, 40)
	water.size = Vector2(240, 160)
	water.playing = false
	water.depth = 10.0
	water.caustics = job.get("caustics", 1.0)
	water.refraction = 3.0
	add_child(water)
	_block(water, Vector2(120, 100), Rect2(-10, -40, 20, 40), Color.RED)
	water.splash(Vector2(230, 130), job.get("splash", 0.0))
	water.time = 0.6
	return water.contains(Vector2(160, 140)) and not water.contains(Vector2(160, 45))


## Shows one frame. Gives the count of frames, and their rate.
func sprite(job: Dictionary) -> Array[float]:
	var shown := AnimatedSprite2D.new()
	shown.sprite_frames = load(job["frames"])
	shown.centered = false
	shown.frame = 5
	add_child(shown)
	var frames: SpriteFrames = shown.sprite_frames
	return [frames.get_frame_count(&"default"), frames.get_animation_speed(&"default")]


func _block(parent: Node, origin: Vector2, area: Rect2, color: Color) -> void:
	var block := Node2D.new()
	block.position = origin
	block.draw.connect(block.draw_rect.bind(area, color))
	parent.add_child(block)
