@tool
extends RefCounted
## What lights the water in a scene, so that its shaders can leave out the rest of Godot's lighting.

var _suns: Array[Node3D] = []
## The nodes that give a place its own reflection or ambient light.
var _probes: Array[Node3D] = []
var _has_met_decal: bool = false


func consider(node: Node) -> void:
	_has_met_decal = _has_met_decal or node is Decal
	var is_probe: bool = node is ReflectionProbe or node is VoxelGI
	var list: Array[Node3D] = _probes if is_probe else _suns
	if (is_probe or node is DirectionalLight3D) and not list.has(node):
		list.append(node)
		node.tree_exiting.connect(_forget.bind(node), CONNECT_ONE_SHOT)


## The directional lights that shine in a world.
func suns_in(world: World3D) -> Array[Node3D]:
	return _suns.filter(_is_shown.bind(world))


func has_probes(world: World3D) -> bool:
	return _probes.any(_is_shown.bind(world))


## Whether the shader knows all about the direct light: it is at most this sun's, with no shadows.
func is_simple(world: World3D, sun: DirectionalLight3D) -> bool:
	var is_known := func(light: DirectionalLight3D) -> bool:
		var lights_all: bool = light.light_cull_mask & 0xFFFFF == 0xFFFFF and not light.light_negative
		var lights_things: bool = light.sky_mode != DirectionalLight3D.SKY_MODE_SKY_ONLY
		return light == sun and lights_all and lights_things and not light.shadow_enabled
	return not _has_met_decal and suns_in(world).all(is_known)


func _forget(node: Node3D) -> void:
	_suns.erase(node)
	_probes.erase(node)


static func _is_shown(node: Node3D, world: World3D) -> bool:
	return node.is_visible_in_tree() and node.get_world_3d() == world
