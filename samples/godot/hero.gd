extends SpritepipeSprite2D
## Walks with the arrow keys, strikes with Space, and changes clothes with Tab.

signal struck

const SPEED: float = 75.0
const GROUND: Rect2 = Rect2(10, 150, 380, 55)

var _is_striking: bool = false


func _process(delta: float) -> void:
	if _is_striking:
		return
	var direction: Vector2 = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	position = (position + direction * SPEED * delta).clamp(GROUND.position, GROUND.end)
	if direction.x != 0:
		facing = FACING_LEFT if direction.x < 0 else FACING_RIGHT
	play("idle" if direction == Vector2.ZERO else "run")


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		_is_striking = true
		play("slash1")
	elif event.is_action_pressed("ui_focus_next"):
		wear_random(randi())
		dye_color("hair", Color.from_hsv(randf(), 0.6, 0.8))


func _on_animation_event(event: String) -> void:
	if event == "swing":
		struck.emit()


func _on_animation_finished(_animation: String) -> void:
	_is_striking = false
