extends "suite.gd"


func test_signals_come_once_and_in_order():
	var figure = add_figure()
	var heard = []
	figure.animation_event.connect(func(event): heard.append(event))
	figure.animation_finished.connect(func(animation): heard.append("end of " + animation))
	equal(figure.play("slash1"), OK)
	figure.advance(10)
	figure.advance(10)
	equal(heard.slice(-2), ["swing", "end of slash1"])
	equal(heard.count("end of slash1"), 1)
	figure.play("slash1")
	equal(figure.time, 0.0, "an animation that has ended starts again:")


func test_it_plays_by_itself_until_the_game_is_paused():
	var figure = add_figure()
	figure.play("slash1")
	figure.speed_scale = 4
	equal(await figure.animation_finished, "slash1")
	figure.play("run")
	get_tree().paused = true
	await pixels()
	await pixels()
	equal(figure.time, 0.0)
	get_tree().paused = false


func test_an_upper_animation_ends_by_itself():
	var figure = add_figure()
	figure.animation = "run"
	var running = await pixels()
	equal(figure.play_over("slash1", ["weapon", "arm_front", "forearm"]), OK)
	equal(await pixels() != running, true)
	figure.advance(10)
	figure.time = 0
	equal(await pixels() == running, true)


func test_a_creator_can_list_and_choose():
	var figure = add_figure("human")
	equal(cast.get_bodies(), PackedStringArray(["human", "skeleton"]))
	equal("teal" in cast.get_variants("hair"), true)
	equal(cast.get_item_title("hat/plate"), "Steel helm")
	equal("hair" in figure.get_slots() and "hair/long" in figure.get_items("hair"), true)
	equal(figure.get_colors("back/cape").size(), 4)
	equal(figure.get_swatch("back/cape", "red").r > figure.get_swatch("back/cape", "royal").r, true)
	equal(figure.wear("back/cape", "royal"), OK)
	equal([figure.get_worn_item("back"), figure.get_worn_color("back")], ["back/cape", "royal"])
	figure.wear("weapon/bow")
	equal(figure.can_wear("shield/kite"), false)
	figure.take_off("weapon")
	equal(figure.can_wear("shield/kite"), true)
	figure.body = "skeleton"
	equal([figure.body, figure.get_worn_color("back")], ["skeleton", "royal"])
	equal([figure.get_dye("cape"), figure.get_dye("hair")], ["royal", ""])


func test_slices_follow_the_facing():
	var figure = add_figure()
	var box = figure.get_slice("hurt")
	figure.facing = SpritepipeSprite2D.FACING_LEFT
	equal(box.has_area(), true)
	equal(figure.get_slice("hurt").end.x, -box.position.x)
	equal(figure.get_slice("hit").has_area(), false)
	equal(figure.get_slice_point("head").y < -20, true)


func test_a_saved_scene_keeps_a_mixed_colour():
	var figure = add_figure("human;hair/long")
	var undyed = await pixels()
	figure.dye_color("hair", Color.HOT_PINK)
	figure.animation = "idle"
	var dyed = await pixels()
	var scene = PackedScene.new()
	scene.pack(figure)
	empty_stage()
	stage.add_child(scene.instantiate())
	equal(dyed != undyed, true)
	equal(await pixels() == dyed, true)


func test_a_reloaded_pack_shows_at_once_and_keeps_the_clocks():
	var path = folder + "/changing.spak"
	DirAccess.copy_absolute(ProjectSettings.globalize_path("res://cast.spak"), path)
	var figure = add_figure("human;hair/long;dye:hair=teal")
	var crowd = add_crowd()
	figure.pack = load(path)
	crowd.pack = figure.pack
	crowd.add_sprite("level/torch", Vector2(20, 40))
	figure.animation = "run"
	figure.advance(0.25)
	var before = await picture()

	DirAccess.copy_absolute(folder + "/later.spak", path)
	ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
	var after = await picture()
	var colors = []
	for x in after.get_width():
		colors.append(after.get_pixel(x, 36))
	equal(Color.MAGENTA in colors, true)
	equal([figure.animation, figure.time], ["run", 0.25])
	var torch = Rect2i(0, 0, 35, 64)
	equal(after.get_region(torch).get_data() == before.get_region(torch).get_data(), true)


func test_a_pack_loads_on_another_thread():
	ResourceLoader.load_threaded_request("res://odd.spak")
	equal(ResourceLoader.load_threaded_get("res://odd.spak").get_sprites().size(), 6)
