@tool
extends RefCounted
## Turns stored floats into vectors one by one, since a vector's own floats may have 32 or 64 bits.


## The half floats are an image whose rows are all layers, one after another.
static func from_halves(halves: PackedByteArray, width: int, channels: int) -> PackedFloat32Array:
	if halves.is_empty():
		return PackedFloat32Array()
	@warning_ignore("integer_division")
	var rows: int = halves.size() / (2 * channels * width)
	var format := (Image.FORMAT_RH + channels - 1) as Image.Format
	var image := Image.create_from_data(width, rows, false, format, halves)
	image.convert((Image.FORMAT_RF + channels - 1) as Image.Format)
	return image.get_data().to_float32_array()


static func to_vector2s(floats: PackedFloat32Array) -> PackedVector2Array:
	var vectors := PackedVector2Array()
	for at: int in range(0, floats.size(), 2):
		vectors.append(Vector2(floats[at], floats[at + 1]))
	return vectors


static func to_vector3s(floats: PackedFloat32Array) -> PackedVector3Array:
	var vectors := PackedVector3Array()
	for at: int in range(0, floats.size(), 3):
		vectors.append(Vector3(floats[at], floats[at + 1], floats[at + 2]))
	return vectors


static func to_vector4s(floats: PackedFloat32Array) -> PackedVector4Array:
	var vectors := PackedVector4Array()
	for at: int in range(0, floats.size(), 4):
		vectors.append(Vector4(floats[at], floats[at + 1], floats[at + 2], floats[at + 3]))
	return vectors
