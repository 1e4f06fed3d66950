@tool
extends RefCounted
## One water's copies of its shaders with macros, which add code or leave it out.

## Weak references, so that each copy compiles once for all waters and is freed with the last.
## Godot can hang as it quits, if a shader that outlives the scene is still compiling.
static var _shared: Dictionary[Array, WeakRef] = {}

var _used: Dictionary[Array, Shader] = {}


func of(shader: Shader, macros: Array[String]) -> Shader:
	if macros.is_empty():
		return shader
	var key: Array = [shader.resource_path, shader.code] + Array(macros)
	var copy: Shader = _shared[key].get_ref() if _shared.has(key) else null
	_used[key] = copy if copy else copy_of(shader, macros)
	_shared[key] = weakref(_used[key])
	return _used[key]


## The copy has no file, so the paths of its includes are made whole.
static func copy_of(shader: Shader, macros: Array[String]) -> Shader:
	var folder: String = shader.resource_path.get_base_dir().trim_suffix("/")
	var relative := RegEx.create_from_string('#include "(?!res:)')
	var code: String = relative.sub(shader.code, '#include "%s/' % folder.replace("$", "$$"), true)
	for macro: String in macros:
		code = "#define %s\n%s" % [macro, code]
	var copy := Shader.new()
	copy.code = code
	return copy
