@tool
extends RefCounted
## Copies of the water's shaders with macros, which add code or leave it out.

## By their shader and macros, so that each compiles once for all waters.
static var _copies: Dictionary[Array, Shader] = {}


## The copy has no file, so the paths of its includes are made whole.
static func of(shader: Shader, macros: Array[String]) -> Shader:
	if macros.is_empty():
		return shader
	var key: Array = [shader.resource_path, shader.code] + Array(macros)
	if not _copies.has(key):
		var folder: String = shader.resource_path.get_base_dir().trim_suffix("/")
		var relative := RegEx.create_from_string('#include "(?!res:)')
		var code: String = relative.sub(shader.code, '#include "%s/' % folder.replace("$", "$$"), true)
		_copies[key] = Shader.new()
		_copies[key].code = "#define %s\n%s" % ["\n#define ".join(macros), code]
	return _copies[key]
