@tool
extends EditorPlugin
## Uses the baker as an artist would, in the editor. Prints what it sees as a line of JSON.

const Level := preload("res://level.gd")


func _enter_tree() -> void:
	if OS.get_cmdline_user_args():
		_drive.call_deferred()


func _drive() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await get_tree().create_timer(1.0).timeout
	EditorInterface.open_scene_from_path("res://level.tscn")
	await get_tree().create_timer(0.5).timeout
	var level := Level.new(EditorInterface.get_edited_scene_root())
	var seen: Dictionary = await level.bake_twice()
	await get_tree().create_timer(2.0).timeout
	seen["warnings at rest"] = level.baker._get_configuration_warnings()
	EditorInterface.save_scene_as("res://level.tscn", false)
	level.boulder.position.x += 9.0
	await get_tree().create_timer(2.0).timeout
	seen["warnings after a move"] = level.baker._get_configuration_warnings()
	print("result ", JSON.stringify(seen))
	get_tree().quit()
