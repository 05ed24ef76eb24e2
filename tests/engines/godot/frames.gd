extends "suite.gd"
## Saves a picture of each of scenes.json, drawn in the way that the last argument names.

const FACINGS = {"right": SpritepipeSprite2D.FACING_RIGHT, "left": SpritepipeSprite2D.FACING_LEFT}


func test_draw_all():
	var way = OS.get_cmdline_user_args()[2]
	var number = 0
	for scene in load("res://scenes.json").data:
		if way == "exported" and scene.get("outfit", KNIGHT) != KNIGHT:
			continue
		stage.size = Vector2i(scene.canvas[0], scene.canvas[1])
		var node = await call("_show_" + way, scene)
		node.position = Vector2(scene.pivot[0], scene.pivot[1])
		equal((await picture()).save_png("%s/%03d.png" % [folder, number]), OK)
		empty_stage()
		number += 1


func _show_sprite(scene):
	var figure = SpritepipeSprite2D.new()
	figure.pack = load("res://" + scene.pack)
	figure.playing = false
	stage.add_child(figure)
	if "sprite" in scene:
		figure.sprite = scene.sprite
	else:
		figure.outfit = scene.outfit
		figure.animation = scene.animation
		figure.facing = FACINGS[scene.facing]
	figure.advance(scene.ms / 1000.0)
	return figure


func _show_crowd(scene):
	var crowd = add_crowd()
	crowd.pack = load("res://" + scene.pack)
	if "sprite" in scene:
		crowd.add_sprite(scene.sprite, Vector2.ZERO)
	else:
		crowd.add_character(scene.outfit, Vector2.ZERO)
		crowd.play(0, scene.animation)
		crowd.set_member_facing(0, FACINGS[scene.facing])
	crowd.advance(scene.ms / 1000.0)
	return crowd


# The frame is found by the durations that Godot has read.
func _show_exported(scene):
	var sprite: AnimatedSprite2D = load("res://exported/%s.tscn" % scene.get("sprite", "sir _knight_")).instantiate()
	stage.add_child(sprite)
	equal(sprite.is_playing(), true)
	sprite.stop()
	if "animation" in scene:
		sprite.animation = "%s_%s" % [scene.animation, scene.facing]
		equal(sprite.sprite_frames.get_animation_loop(sprite.animation), scene.animation != "slash1")
	var frames = sprite.sprite_frames
	var left = scene.ms / 1000.0 * frames.get_animation_speed(sprite.animation) + 0.0001
	while left >= frames.get_frame_duration(sprite.animation, sprite.frame):
		left -= frames.get_frame_duration(sprite.animation, sprite.frame)
		sprite.frame = (sprite.frame + 1) % frames.get_frame_count(sprite.animation)
	return sprite
