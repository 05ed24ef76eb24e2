extends "suite.gd"
## Does the same to a figure and to a Sprite2D that holds its picture, and compares what is drawn.

var _texture: ImageTexture


func _add_twin() -> Sprite2D:
	if _texture == null:
		stage.transparent_bg = true
		add_figure()
		_texture = ImageTexture.create_from_image(await picture())
		stage.transparent_bg = false
		empty_stage()
	var twin = Sprite2D.new()
	twin.texture = _texture
	twin.offset = Vector2(0, -32)
	twin.position = Vector2(56, 64)
	stage.add_child(twin)
	return twin


func _count_differences(first: PackedByteArray, second: PackedByteArray):
	return range(first.size()).filter(func(index): return absi(first[index] - second[index]) > 2).size()


func _compare(what, change: Callable, tolerated = 0):
	var twin = await _add_twin()
	var plain = await pixels()
	await change.call(twin)
	var expected = await pixels()
	equal(_count_differences(plain, expected) > 20, true, what + " changes the picture:")
	empty_stage()
	var figure = add_figure()
	await pixels()
	await change.call(figure)
	equal(maxi(_count_differences(await pixels(), expected) - tolerated, 0), 0, what)
	empty_stage()


func _turn(node):
	node.transform = Transform2D(0.6, Vector2(-1.5, 1.2), 0.2, Vector2(50.3, 55.1))


func _light(node):
	var light = PointLight2D.new()
	light.texture = GradientTexture2D.new()
	light.texture.gradient = Gradient.new()
	light.position = Vector2(0, -20)
	node.add_child(light)


func _add_light_to_what_is_behind(node):
	node.material = CanvasItemMaterial.new()
	await pixels()
	node.material.blend_mode = CanvasItemMaterial.BLEND_MODE_ADD


func _sort_between_two(node):
	var parent = Node2D.new()
	parent.y_sort_enabled = true
	stage.add_child(parent)
	node.reparent(parent)
	for y in [70, 50]:
		var bar = Polygon2D.new()
		bar.polygon = PackedVector2Array([Vector2(0, -15), Vector2(100, -15), Vector2(50, -8)])
		bar.position.y = y
		parent.add_child(bar)


func _invert(node):
	var is_ours = node is SpritepipeSprite2D
	var shader = Shader.new()
	shader.code = "shader_type canvas_item;\n"
	if is_ours:
		shader.code += '#include "res://addons/spritepipe/spritepipe.gdshaderinc"\nvoid vertex() { SPRITEPIPE_VERTEX; }\n'
	shader.code += "void fragment() { %s COLOR.rgb = 1.0 - COLOR.rgb; }" % ("SPRITEPIPE_FRAGMENT;" if is_ours else "")
	node.material = ShaderMaterial.new()
	node.material.shader = shader


func _draw_a_bar(node):
	node.draw.connect(func(): node.draw_rect(Rect2(-20, -50, 40, 4), Color.RED))
	node.queue_redraw()


func test_a_figure_is_one_picture():
	# On a slanted edge, a rare pixel falls the other way.
	await _compare("transform", _turn, 40)
	await _compare("modulate", func(node): node.modulate = Color(1, 0.5, 0.2, 0.5))
	await _compare("self_modulate", func(node): node.self_modulate = Color(0.3, 1, 1, 0.7))
	await _compare("hiding", func(node): node.visible = false)
	await _compare("a pivot out of view", func(node): node.position.y = 85)
	await _compare("a light", _light)
	await _compare("a blend mode", _add_light_to_what_is_behind)
	await _compare("y-sort", _sort_between_two)
	await _compare("a shader", _invert)
	await _compare("a script's drawing", _draw_a_bar)


func test_a_crowd_is_sorted_and_tinted_as_single_figures_are():
	var crowd = add_crowd()
	crowd.add_character("skeleton", Vector2(60, 60))
	crowd.add_character("human", Vector2(0, 0))
	crowd.add_character(KNIGHT, Vector2(500, 500))
	await pixels()
	crowd.remove_member(1)
	crowd.set_member_positions([Vector2(60, 60), Vector2(56, 55)])
	crowd.set_member_modulate(0, Color(1, 0, 0, 0.5))
	var together = await pixels()
	empty_stage()
	add_figure().position = Vector2(56, 55)
	var skeleton = add_figure("skeleton")
	skeleton.position = Vector2(60, 60)
	skeleton.modulate = Color(1, 0, 0, 0.5)
	equal(_count_differences(together, await pixels()), 0)


func test_many_figures_take_one_draw_call():
	for index in 200:
		add_figure().wear_random(index)
	await pixels()
	await pixels()
	equal(stage.get_render_info(Viewport.RENDER_INFO_TYPE_CANVAS, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME), 1)
