extends Node2D
## Paints with a tile set, and edits it as a user would.

const SIDE: int = 24
## A step to a neighbour, and two pairs of corners that must agree across it.
const JOINS: Array[Array] = [[Vector2i.RIGHT, 3, 7, 15, 11], [Vector2i.DOWN, 3, 15, 7, 11]]


## Paints scattered cells of land on water, in a random order. Gives the joins that disagree.
func scatter(job: Dictionary) -> int:
	var faults: int = 0
	for map: int in 10:
		seed(map)
		var layer: TileMapLayer = _filled(job, 0)
		var land: Array[Vector2i] = []
		for index: int in 100:
			land.append(Vector2i(randi_range(3, SIDE - 4), randi_range(3, SIDE - 4)))
		layer.set_cells_terrain_connect(land, 0, 1, false)
		for cell: Vector2i in _cells(Rect2i(1, 1, SIDE - 3, SIDE - 3)):
			for join: Array in JOINS:
				var here: TileData = layer.get_cell_tile_data(cell)
				var next: TileData = layer.get_cell_tile_data(cell + join[0])
				for pair: int in [1, 3]:
					var own: int = here.get_terrain_peering_bit(join[pair])
					faults += int(own != next.get_terrain_peering_bit(join[pair + 1]))
	return faults


## Paints a strip one cell wide of each terrain on the other. Gives whether each is whole.
func strips(job: Dictionary) -> Array[bool]:
	var wholes: Array[bool] = []
	for terrain: int in 2:
		var layer: TileMapLayer = _filled(job, 1 - terrain)
		layer.set_cells_terrain_connect(_cells(Rect2i(3, 4, 8, 1)), 0, terrain, false)
		var is_joined := func(cell: Vector2i) -> bool:
			var tile: TileData = layer.get_cell_tile_data(cell)
			return tile.get_terrain_peering_bit(TileSet.CELL_NEIGHBOR_RIGHT_SIDE) == terrain
		wholes.append(_cells(Rect2i(3, 4, 7, 1)).all(is_joined))
	return wholes


## Gives the land collision, navigation and custom data, and saves the set.
func add_data(job: Dictionary) -> bool:
	var tiles: TileSet = load(job["set"])
	tiles.add_physics_layer()
	tiles.add_navigation_layer()
	tiles.add_custom_data_layer()
	tiles.set_custom_data_layer_name(0, "note")
	tiles.set_custom_data_layer_type(0, TYPE_STRING)
	var corners := PackedVector2Array([Vector2(-8, -8), Vector2(8, -8), Vector2(8, 4.5)])
	for land: TileData in _land(tiles):
		land.add_collision_polygon(0)
		land.set_collision_polygon_points(0, 0, corners)
		var area := NavigationPolygon.new()
		area.vertices = corners
		area.add_polygon([0, 1, 2])
		land.set_navigation_polygon(0, area)
		land.set_custom_data("note", 'a "b"\n[c] = (')
	return ResourceSaver.save(tiles) == OK


## Gives each land tile's data, and the tiles and the frames of the set.
func read_data(job: Dictionary) -> Dictionary:
	var tiles: TileSet = load(job["set"])
	var source: TileSetAtlasSource = tiles.get_source(0)
	var rows: Array[Array] = []
	for land: TileData in _land(tiles):
		var corner: Vector2 = land.get_collision_polygon_points(0, 0)[2]
		var walked: Vector2 = land.get_navigation_polygon(0).vertices[2]
		rows.append([corner.y, walked.y, land.get_custom_data("note")])
	var frames: int = source.get_tile_animation_frames_count(Vector2i.ZERO)
	return {"land": rows, "counts": [source.get_tiles_count(), frames, tiles.tile_size.x]}


func _land(tiles: TileSet) -> Array[TileData]:
	var source: TileSetAtlasSource = tiles.get_source(0)
	var found: Array[TileData] = []
	for index: int in source.get_tiles_count():
		var tile: TileData = source.get_tile_data(source.get_tile_id(index), 0)
		if tile.terrain == 1:
			found.append(tile)
	return found


func _filled(job: Dictionary, terrain: int) -> TileMapLayer:
	var layer := TileMapLayer.new()
	layer.tile_set = load(job["set"])
	add_child(layer)
	layer.set_cells_terrain_connect(_cells(Rect2i(0, 0, SIDE, SIDE)), 0, terrain, false)
	return layer


func _cells(area: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y: int in range(area.position.y, area.end.y):
		for x: int in range(area.position.x, area.end.x):
			cells.append(Vector2i(x, y))
	return cells
