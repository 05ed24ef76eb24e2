extends Node2D
## Fills the street with people in random outfits, who cheer when the hero strikes.

const PEOPLE: int = 120
const SPEED: float = 30.0
const STREET: Rect2 = Rect2(-20, 45, 440, 95)

var _directions: Array[int] = []

@onready var _folk: SpritepipeCrowd2D = $Folk


func _ready() -> void:
	for index: int in PEOPLE:
		_folk.add_character("human", STREET.position + STREET.size * Vector2(randf(), randf()))
		_folk.wear_random(index, index)
		_directions.append(0)
		_walk(index)
		_folk.set_member_time(index, randf())
	_folk.member_finished.connect(func(index: int, _animation: String) -> void: _walk(index))


func _process(delta: float) -> void:
	for index: int in PEOPLE:
		var place: Vector2 = _folk.get_member_position(index)
		place.x = wrapf(place.x + _directions[index] * SPEED * delta, STREET.position.x, STREET.end.x)
		_folk.set_member_position(index, place)


func _walk(index: int) -> void:
	var goes_left: bool = randf() < 0.5
	_directions[index] = -1 if goes_left else 1
	_folk.set_member_facing(
		index, SpritepipeSprite2D.FACING_LEFT if goes_left else SpritepipeSprite2D.FACING_RIGHT
	)
	_folk.play(index, "walk")


func _on_hero_struck() -> void:
	for index: int in PEOPLE:
		_directions[index] = 0
		_folk.play(index, "cheer")
