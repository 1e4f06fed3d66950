@tool
extends RefCounted
## One map in a bake's bytes, for queries. Its layers lie one under another in an image.

var width: int
var height: int
var layers: int
var channels: int
var image: Image

var _wraps: bool


func _init(constants: Dictionary, bytes: PackedByteArray) -> void:
	width = constants["size"][0]
	height = constants["size"][1]
	layers = constants["layers"]
	channels = constants["channels"]
	_wraps = constants["wraps"]
	var start: int = constants["start"]
	var halves: PackedByteArray = bytes.slice(start, start + 2 * channels * width * height * layers)
	var format := (Image.FORMAT_RH + channels - 1) as Image.Format
	image = Image.create_from_data(width, height * layers, false, format, halves)


## Row by row and layer by layer, each layer with its first column and row again after its last.
## They are quicker to read than the image.
func texels() -> PackedColorArray:
	var floats := Image.create_empty(width + 1, (height + 1) * layers, false, image.get_format())
	for layer: int in layers:
		var top: int = layer * (height + 1)
		floats.blit_rect(image, Rect2i(0, layer * height, width, height), Vector2i(0, top))
		floats.blit_rect(image, Rect2i(0, layer * height, width, 1), Vector2i(0, top + height))
	var column: Image = floats.get_region(Rect2i(0, 0, 1, floats.get_height()))
	floats.blit_rect(column, Rect2i(Vector2i.ZERO, column.get_size()), Vector2i(width, 0))
	floats.convert(Image.FORMAT_RGBAF)
	# Godot 4.4 has no call for this but its binary format, whose colours always have 32 bits.
	var header := PackedInt32Array([TYPE_PACKED_COLOR_ARRAY, (width + 1) * floats.get_height()])
	return bytes_to_var(header.to_byte_array() + floats.get_data())


## Its layers for the GPU, with mips.
func to_texture() -> Texture2DArray:
	var images: Array[Image] = []
	for layer: int in layers:
		images.append(image.get_region(Rect2i(0, layer * height, width, height)))
		images[-1].generate_mipmaps()
	var texture := Texture2DArray.new()
	texture.create_from_images(images)
	return texture


## A bilinear look-up. Its coordinates are no vector, whose floats may have only 32 bits.
func sample(layer: int, u: float, v: float) -> Color:
	var x: float = (fposmod(u, 1.0) + 1.0) * width - 0.5
	var y: float = (fposmod(v, 1.0) + 1.0) * height - 0.5
	if not _wraps:
		x = clampf(u * width - 0.5, 0.0, width - 1.0)
		y = clampf(v * height - 0.5, 0.0, height - 1.0)
	var column := int(x)
	var row := int(y)
	var left: int = column % width
	var right: int = (column + 1) % width
	var top: int = layer * height + row % height
	var bottom: int = layer * height + (row + 1) % height
	var upper: Color = image.get_pixel(left, top).lerp(image.get_pixel(right, top), x - column)
	var lower: Color = image.get_pixel(left, bottom).lerp(image.get_pixel(right, bottom), x - column)
	return upper.lerp(lower, y - row)
