@tool
extends RefCounted
## Finds what a water's shaders can leave out in its scene. inputs.gdshaderinc reads the macros.

const SkyMap := preload("sky_map.gd")
## The layers that scenes use.
const ALL_LAYERS: int = 0xFFFFF

## It is made when first needed.
var sky_map: SkyMap

var _suns: Array[Node3D] = []
## The nodes that give a place its own reflection or ambient light.
var _probes: Array[Node3D] = []
## Godot lights what a decal paints. They come and go, so one counts for good.
var _has_met_decal: bool = false


func consider(node: Node) -> void:
	_has_met_decal = _has_met_decal or node is Decal
	var is_probe: bool = node is ReflectionProbe or node is VoxelGI
	var list: Array[Node3D] = _probes if is_probe else _suns
	if (is_probe or node is DirectionalLight3D) and not list.has(node):
		list.append(node)
		node.tree_exiting.connect(_forget.bind(node), CONNECT_ONE_SHOT)


static func of_controls(material: ShaderMaterial) -> Array[String]:
	var macros: Array[String] = []
	# In the editor, a change of a control must show at once.
	if Engine.is_editor_hint():
		return macros
	if not material.get_shader_parameter(&"look"):
		macros.append("WATER_NO_TOON")
	if not material.get_shader_parameter(&"reflects_things"):
		macros.append("WATER_NO_REFLECTED_THINGS")
	return macros


## Keeps the sky map up to date, if the water can use one. `light` is from Views.even_light.
func of_lighting(water: Node3D, light: Dictionary, sun: Light3D, eye: Vector3) -> Array[String]:
	var macros: Array[String] = []
	var world: World3D = water.get_world_3d()
	var is_shown := func(node: Node3D) -> bool: return is_drawn(node) and node.get_world_3d() == world
	# The other renderers do not put the sky's own light into a picture.
	var is_forward: bool = RenderingServer.get_current_rendering_method() == "forward_plus"
	if light.is_empty() or not is_forward or _has_met_decal or _probes.any(is_shown):
		return macros
	sky_map = SkyMap.of(water.get_viewport())
	var suns: Array[Node3D] = _suns.filter(is_shown)
	if water.is_visible_in_tree():
		sky_map.follow(world, eye, light, suns)
	macros.append("WATER_HAS_SKY_MAP")
	if (suns == [sun] and _is_simple(sun, light["layers"])) if sun else suns.is_empty():
		macros.append("WATER_HAS_SIMPLE_SUN")
	return macros


static func is_drawn(node: Node3D) -> bool:
	var is_editors: bool = node is Light3D and node.editor_only and not Engine.is_editor_hint()
	return node.is_visible_in_tree() and not is_editors


## Whether a light's direction, colour and energy say all about it, to cameras that see `layers`.
static func _is_simple(sun: DirectionalLight3D, layers: int) -> bool:
	var shines: bool = sun.layers & layers != 0 and sun.sky_mode != sun.SKY_MODE_SKY_ONLY
	var lights_all: bool = sun.light_cull_mask & ALL_LAYERS == ALL_LAYERS and not sun.light_negative
	return shines and lights_all and not sun.shadow_enabled


func _forget(node: Node3D) -> void:
	_suns.erase(node)
	_probes.erase(node)
