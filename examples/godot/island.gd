extends TileMapLayer
## Paints a random island with the calls that the editor's terrain brush uses.

const WATER: int = 0
const LAND: int = 1

@export var cells := Vector2i(40, 23)


func _ready() -> void:
	var noise := FastNoiseLite.new()
	noise.frequency = 0.09
	noise.fractal_octaves = 2
	var sea: Array[Vector2i] = []
	var land: Array[Vector2i] = []
	for y: int in range(-1, cells.y + 1):
		for x: int in range(-1, cells.x + 1):
			sea.append(Vector2i(x, y))
			var out: float = (2.0 * Vector2(x, y) / Vector2(cells) - Vector2.ONE).length()
			if out + 0.9 * (1.0 - out * out) * noise.get_noise_2d(x, y) < 0.7 and out < 0.9:
				land.append(Vector2i(x, y))
	set_cells_terrain_connect(sea, 0, WATER, false)
	set_cells_terrain_connect(land, 0, LAND, false)
