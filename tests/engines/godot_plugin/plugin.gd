@tool
extends EditorPlugin
## Uses the sample's hero in the editor, and then lets its pack change on disk.


func _enter_tree():
	_run.call_deferred()


func _wait_until(is_done: Callable):
	while not is_done.call():
		await get_tree().process_frame


func _picture() -> Image:
	for frame in 5:
		await get_tree().process_frame
	RenderingServer.force_draw()
	return EditorInterface.get_editor_viewport_2d().get_texture().get_image()


func _magenta_pixels(picture: Image):
	picture.convert(Image.FORMAT_RGBA8)
	return picture.get_data().to_int32_array().count(0xffff00ff - (1 << 32))


func _run():
	var files = EditorInterface.get_resource_filesystem()
	await _wait_until(func(): return not files.is_scanning() and files.get_file_type("res://cast.spak") != "")
	# The pack's next time must differ by a whole second. A timer would not do: saving must not happen within one.
	var started = Time.get_ticks_msec()
	await _wait_until(func(): return Time.get_ticks_msec() > started + 2000)
	EditorInterface.open_scene_from_path("res://town.tscn")
	EditorInterface.set_main_screen_editor("2D")
	await _wait_until(func(): return EditorInterface.get_edited_scene_root() != null)
	var town = EditorInterface.get_edited_scene_root()
	var hero = town.get_node("Hero")
	town.get_node("Dusk").hide()
	town.get_node("Torch").hide()
	EditorInterface.get_selection().add_node(hero)

	var choices = {}
	for property in hero.get_property_list():
		choices[property.name] = property.hint_string.split(",")
	hero.set("items/hair", "hair/braid")
	hero.set("dyes/hair", "teal")
	EditorInterface.save_scene()
	var before = _magenta_pixels(await _picture())

	DirAccess.copy_absolute(ProjectSettings.globalize_path("res://../later.spak"), "res://cast.spak")
	files.scan_sources()
	await hero.pack.changed
	var checks = [
		files.get_file_type("res://cast.spak") == "SpritepipePack",
		"skeleton" in choices["body"] and "run" in choices["animation"],
		"hair/braid" in choices["items/hair"] and "royal" in choices["colors/back"],
		before == 0,
		_magenta_pixels(await _picture()) > 10,
		"weapon/sword" in hero.outfit,
	]
	print("the editor passed" if false not in checks else "FAILED: %s" % [checks])
	get_tree().quit()
