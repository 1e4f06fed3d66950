extends SceneTree
## Plays the example's voyage. Each argument is an action and the seconds for which it is held.
## After each it prints the player's track as a line of JSON, and saves a picture if it can.


func _initialize() -> void:
	await process_frame
	var game: Node3D = load("res://voyage.tscn").instantiate()
	root.add_child(game)
	var water: Node3D = game.get_node("Water")
	var boat: Node3D = game.get_node("Boat")
	var stages: PackedStringArray = OS.get_cmdline_user_args()
	for stage: int in stages.size():
		var rows: Array[Array] = []
		RenderingServer.render_loop_enabled = false
		Input.action_press(stages[stage].get_slice("=", 0))
		for tick: int in 60 * int(stages[stage].get_slice("=", 1)):
			await physics_frame
			var at: Vector3 = (game.get_node("Swimmer") if game.has_node("Swimmer") else boat).position
			var over: float = at.y - water.height_at(at.x, at.z, at)
			rows.append([at.x, over, at.z, boat.basis.y.y, water.wind_speed])
		Input.action_release(stages[stage].get_slice("=", 0))
		print("result ", JSON.stringify(rows))
		if DisplayServer.get_name() != "headless":
			RenderingServer.render_loop_enabled = true
			for frame: int in 3:
				await RenderingServer.frame_post_draw
			root.get_texture().get_image().save_png("user://voyage%d.png" % stage)
	quit()
