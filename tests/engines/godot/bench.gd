extends "suite.gd"
## The ways that crowd_bench.py compares. Each builds its scene, and gives what moves it on a frame.

var _crowd = JSON.parse_string(FileAccess.get_file_as_string("res://crowd.json"))


func test_measure():
	stage.render_target_update_mode = SubViewport.UPDATE_DISABLED
	var figures = {}
	for way in ["stacks", "one_clock", "sprites", "crowd"]:
		figures[way] = await _measure(way)
	print("figures: ", JSON.stringify(figures))


func _measure(way):
	await _frames(5, func(): pass)
	var before = RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TEXTURE_MEM_USED)
	var world = Node2D.new()
	world.y_sort_enabled = true
	world.scale = Vector2.ONE / 40
	add_child(world)
	var move = call("_build_" + way, world)
	await _frames(60, move)
	var figures = {
		"ms": await _frames(240, move),
		"texture_bytes": RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TEXTURE_MEM_USED) - before,
		"draw_calls": get_viewport().get_render_info(Viewport.RENDER_INFO_TYPE_CANVAS, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME),
	}
	world.free()
	return figures


func _frames(count, move: Callable):
	var times = []
	for frame in count:
		var started = Time.get_ticks_usec()
		move.call()
		await get_tree().process_frame
		times.append((Time.get_ticks_usec() - started) / 1000.0)
	return times


func _move_children(world: Node2D):
	for person: Node2D in world.get_children():
		person.position.x += 0.5


func _frames_of_walks():
	var atlas = ImageTexture.create_from_image(Image.load_from_file(folder + "/atlas.png"))
	var walks = []
	for walk in _crowd.walks:
		var frames = SpriteFrames.new()
		frames.set_animation_speed("default", 1000)
		for frame in walk:
			var texture = AtlasTexture.new()
			texture.atlas = atlas
			texture.region = Rect2(frame.x, frame.y, frame.w, frame.h)
			texture.margin = Rect2(frame.left, frame.top, 112 - frame.w, 64 - frame.h)
			frames.add_frame("default", texture, frame.ms)
		walks.append(frames)
	return walks


func _build_stacks(world):
	var walks = _frames_of_walks()
	for person in _crowd.people:
		var stack = Node2D.new()
		stack.position = Vector2(person.x, person.y)
		world.add_child(stack)
		for sheet in person.sheets:
			var sprite = AnimatedSprite2D.new()
			sprite.sprite_frames = walks[sheet]
			stack.add_child(sprite)
			sprite.play()
			sprite.set_frame_and_progress(int(person.ms / 100), fmod(person.ms / 100, 1))
	return _move_children.bind(world)


# Only the first sprite of a stack plays, and the others follow its frame.
func _build_one_clock(world):
	var move = _build_stacks(world)
	for stack in world.get_children():
		var leader = stack.get_child(0)
		var followers = stack.get_children().slice(1)
		for follower in followers:
			follower.pause()
		leader.frame_changed.connect(_follow.bind(leader, followers))
	return move


func _follow(leader: AnimatedSprite2D, followers: Array):
	for follower: AnimatedSprite2D in followers:
		follower.frame = leader.frame


func _build_sprites(world):
	var pack = cast.duplicate()
	for person in _crowd.people:
		var figure = SpritepipeSprite2D.new()
		figure.outfit = person.outfit
		figure.animation = "walk"
		figure.pack = pack
		figure.time = person.ms / 1000
		figure.position = Vector2(person.x, person.y)
		world.add_child(figure)
	return _move_children.bind(world)


func _build_crowd(world):
	var crowd = SpritepipeCrowd2D.new()
	crowd.pack = cast.duplicate()
	world.add_child(crowd)
	var places = PackedVector2Array()
	for person in _crowd.people:
		places.append(Vector2(person.x, person.y))
		var index = crowd.add_character(person.outfit, places[-1])
		crowd.play(index, "walk")
		crowd.set_member_time(index, person.ms / 1000)
	return _move_crowd.bind(crowd, places)


func _move_crowd(crowd: SpritepipeCrowd2D, places: PackedVector2Array):
	for index in places.size():
		places[index].x += 0.5
	crowd.set_member_positions(places)
