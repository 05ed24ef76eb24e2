extends Node
## What all suites share: checks, and a stage whose pixels can be read.

const KNIGHT = "human;back/cape=royal;bottom/plate;feet/greaves;top/plate;hat/plate;weapon/sword;dye:metal=gilded"

var passed = 0
var failed = 0
var folder = OS.get_cmdline_user_args()[1]
var cast: SpritepipePack = load("res://cast.spak")
var stage = SubViewport.new()


func _ready():
	RenderingServer.set_default_clear_color(Color8(40, 44, 52))
	stage.size = Vector2i(112, 64)
	stage.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	stage.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	add_child(stage)


func equal(found, expected, what = ""):
	if found == expected:
		passed += 1
		return
	failed += 1
	print("FAILED: ", what, " ", str(found).left(300), " is not ", str(expected).left(300), " ", get_stack().slice(1, 3))


func empty_stage():
	for child in stage.get_children():
		child.free()


func picture() -> Image:
	await get_tree().process_frame
	await RenderingServer.frame_post_draw
	return stage.get_texture().get_image()


func pixels() -> PackedByteArray:
	return (await picture()).get_data()


## It stands still, with its canvas on the stage's.
func add_figure(outfit = KNIGHT) -> SpritepipeSprite2D:
	var figure = SpritepipeSprite2D.new()
	figure.outfit = outfit
	figure.pack = cast
	figure.playing = false
	figure.position = Vector2(56, 64)
	stage.add_child(figure)
	return figure


func add_crowd() -> SpritepipeCrowd2D:
	var crowd = SpritepipeCrowd2D.new()
	crowd.pack = cast
	crowd.playing = false
	stage.add_child(crowd)
	return crowd
