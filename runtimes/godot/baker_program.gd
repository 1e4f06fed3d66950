@tool
extends RefCounted
## Finds the program waterbake and runs it, with no shell.

const SETTING: String = "waterbake/program"
## That of the program which wrote these scripts.
const VERSION: String = "WATER_VERSION"
const REMEDY: String = (
	"give its path in the editor setting Waterbake > Program, or in the variable WATERBAKE."
)

var warnings: Array[String] = []

var _path: String = _find()
var _tree: SceneTree


## An exported game has no EditorInterface, so the scripts never name it.
static func editor() -> Object:
	return Engine.get_singleton(&"EditorInterface") if Engine.is_editor_hint() else null


static func add_setting() -> void:
	var settings: Object = editor().get_editor_settings()
	if not settings.has_setting(SETTING):
		settings.set_setting(SETTING, "")
	settings.set_initial_value(SETTING, "", false)
	var info: Dictionary = {"name": SETTING, "type": TYPE_STRING, "hint": PROPERTY_HINT_GLOBAL_FILE}
	settings.add_property_info(info)


## Why it cannot bake, or nothing.
func problem(tree: SceneTree) -> String:
	_tree = tree
	if not OS.has_feature("editor"):
		return "An exported game cannot bake; run it from the editor."
	if not FileAccess.file_exists(_path):
		return "The program %s was not found. Install it, and %s" % [_path, REMEDY]
	var said: Array[String] = []
	await _run(["--version"], "stdio", said.append, func() -> bool: return true)
	var words: PackedStringArray = " ".join(said).split(" ")
	if words.size() != 2 or words[0] != "waterbake":
		return "%s is not waterbake, or cannot be run. Find that, and %s" % [_path, REMEDY]
	if words[1].naturalnocasecmp_to(VERSION) < 0:
		var versions: Array[String] = [_path, words[1], VERSION, REMEDY]
		return "%s is version %s, and these scripts need %s. Install that, and %s" % versions
	return ""


## Bakes into the recipe's folder. Returns an error, or nothing.
## `advance` takes the share that is done, and says whether to go on.
func bake(recipe: String, advance: Callable) -> String:
	var path: String = ProjectSettings.globalize_path(recipe)
	# A DDS needs no import, so a running game can load it too.
	var arguments: Array = ["bake", path, "-o", path.get_base_dir(), "--target", "godot"]
	arguments += ["--format", "dds", "--quiet", "--progress"]
	var heard: Dictionary = {"progress": "0", "error": "waterbake stopped; it may be out of memory."}
	var hear: Callable = func(line: String) -> void:
		var kind: String = line.get_slice(": ", 0)
		heard[kind] = line.trim_prefix(kind + ": ")
		if kind == "warning":
			warnings.append(heard[kind])
	var goes_on: Callable = func() -> bool:
		return advance.is_valid() and advance.call(float(heard["progress"]))
	return "" if await _run(arguments, "stderr", hear, goes_on) == 0 else heard["error"]


## Gives each line of one of its streams to `hear`, and returns its status.
func _run(arguments: Array, stream: String, hear: Callable, goes_on: Callable) -> int:
	var process: Dictionary = OS.execute_with_pipe(_path, arguments, false)
	var unread := PackedByteArray()
	var is_running: bool = not process.is_empty()
	var is_told: bool = false
	while is_running:
		await _tree.process_frame
		is_running = OS.is_process_running(process["pid"])
		var bytes: PackedByteArray = process[stream].get_buffer(4096)
		while bytes:
			unread += bytes
			bytes = process[stream].get_buffer(4096)
		var whole: int = unread.rfind(10) + 1
		for line: String in unread.slice(0, whole).get_string_from_utf8().split("\n", false):
			hear.call(line.strip_edges())
		unread = unread.slice(whole)
		if not goes_on.call() and is_running and not is_told:
			is_told = true
			process["stdio"].store_line("cancel")
	return OS.get_process_exit_code(process["pid"]) if process else -1


static func _find() -> String:
	var settings: Object = editor().get_editor_settings() if editor() else null
	if settings and settings.has_setting(SETTING) and settings.get_setting(SETTING):
		return settings.get_setting(SETTING)
	var is_windows: bool = OS.get_name() == "Windows"
	var file: String = OS.get_environment("WATERBAKE")
	file = file if file else ("waterbake.exe" if is_windows else "waterbake")
	for folder: String in OS.get_environment("PATH").split(";" if is_windows else ":", false):
		if file == file.get_file() and FileAccess.file_exists(folder.path_join(file)):
			return folder.path_join(file)
	return file
