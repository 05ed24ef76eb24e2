extends "suite.gd"
## Each slip must print an error that names its cause, and change nothing.


class Listener:
	extends Logger
	var heard = ""

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
		heard += code + rationale + "\n"


var _listener = Listener.new()


func _enter_tree():
	OS.add_logger(_listener)


func _exit_tree():
	OS.remove_logger(_listener)


func _expect_error(text):
	equal(text if text in _listener.heard else _listener.heard, text)
	_listener.heard = ""


func _write(path, bytes):
	FileAccess.open(path, FileAccess.WRITE).store_buffer(bytes)


func test_damaged_packs():
	var flipped = cast.data
	flipped[flipped.size() >> 1] ^= 1
	for bytes in [PackedByteArray(), "text".to_utf8_buffer(), cast.data.slice(0, 5000), flipped]:
		_write(folder + "/damaged.spak", bytes)
		equal(load(folder + "/damaged.spak"), null)
		_expect_error("damaged.spak: ")
	var figure = add_figure()
	var before = await pixels()
	figure.pack.data = flipped
	_expect_error("checksum")
	equal(await pixels() == before, true)


func test_unknown_names():
	var figure = add_figure()
	var outfit = figure.outfit
	var slips = {
		'no animation "wlak"; the choices are ': figure.play.bind("wlak"),
		'no item "hair/lnog"; the choices are hair/': figure.wear.bind("hair/lnog"),
		'no colour "mauve"': figure.wear.bind("back/cape", "mauve"),
		'no slot "tail"': figure.take_off.bind("tail"),
		'no slot "wing"': figure.play_over.bind("run", ["wing"]),
		'no ramp "fur"': figure.dye_color.bind("fur", Color.RED),
		'no variant "mauve"': figure.dye.bind("hair", "mauve"),
	}
	for message in slips:
		equal(slips[message].call(), ERR_DOES_NOT_EXIST)
		_expect_error(message)
	for property in ["sprite", "body", "outfit", "palette", "animation", "items/hat"]:
		figure.set(property, "nonesuch")
		_expect_error('"nonesuch"')
	figure.set("facing", 8)
	_expect_error("facing")
	equal([figure.outfit, figure.animation, figure.sprite, figure.facing], [outfit, "idle", "", 0])


func test_a_rule_is_explained():
	var figure = add_figure("human;weapon/bow")
	equal(figure.wear("shield/kite"), ERR_INVALID_PARAMETER)
	_expect_error('"shield/kite" cannot be worn with "weapon/bow"')


func test_a_scene_keeps_names_that_the_pack_lacks():
	var figure = SpritepipeSprite2D.new()
	figure.pack = cast
	figure.outfit = "giant;hat/crown"
	_expect_error('"giant"')
	stage.add_child(figure)
	await pixels()
	equal(figure.outfit, "giant;hat/crown")


func test_no_pack_and_no_member():
	var figure = add_figure()
	figure.pack = null
	equal(figure.wear("hair/long"), ERR_UNCONFIGURED)
	_expect_error("pack")
	figure.pack = SpritepipePack.new()
	var crowd = add_crowd()
	crowd.add_character("human", Vector2.ZERO)
	equal(crowd.play(1, "run"), ERR_PARAMETER_RANGE_ERROR)
	_expect_error("no member 1")
	equal(crowd.set_member_positions([]), ERR_INVALID_PARAMETER)
	_expect_error("0 positions")
	equal(crowd.add_character("human", Vector2(NAN, 0)), -1)
	_expect_error("finite")
	crowd.pack = load("res://odd.spak")
	_expect_error('"human"')
	crowd.advance(NAN)
	await pixels()
	crowd.pack = null
	await pixels()
	equal(crowd.get_member_count(), 1)


func test_freed_objects():
	var figure = add_figure()
	figure.pack = cast.duplicate()
	var node = Node.new()
	figure.call("set_pack", node)
	_expect_error("SpritepipePack")
	node.free()
	figure.free()
	await pixels()

	var crowd = add_crowd()
	for index in 3:
		crowd.add_character("human", Vector2.ZERO)
		crowd.play(index, "slash1")
	crowd.member_event.connect(func(_index, _event): crowd.clear())
	crowd.member_finished.connect(func(_index, _animation): crowd.queue_free())
	crowd.advance(10)
	await pixels()
	await pixels()
	equal(is_instance_valid(crowd), false)
