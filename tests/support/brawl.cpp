#include "support/brawl.hpp"

#include <array>

namespace spritepipe::testing {
namespace {

using namespace action;

constexpr std::int32_t brawl_tile = 16;
constexpr std::array<std::string_view, 8> room_from_the_side{"#          #", "#          #", "#          #",
                                                             "#==H     ###", "#  H     ###", "#  H       #",
                                                             "#  H       #", "#######  ###"};
constexpr std::array<std::string_view, 6> room_from_above{"########", "#    99#", "#  #   #",
                                                          "#1     #", "#21    #", "########"};

std::span<const std::string_view> room_for(View view) {
  return view == View::side ? std::span<const std::string_view>(room_from_the_side) : room_from_above;
}

}  // namespace

const std::string& brawler_templates() {
  static const std::string text = R"(
"knight": {
  "extends": "base",
  "states": {"sprinting": {"held": "fast", "speed": 2}, "armed": {"toggle": "sheathe", "set": "armed"}},
  "sequences": {"dash": {"inputs": ["forward", "attack"]}},
  "bindings": {"none": {"attack": "stab", "special": "spin", "jump": "jump", "roll": "roll", "heal": "block", "dash": "drive"}},
  "sets": {"base": {"sprint": "sprint", "climb": "climb", "hang": "hang"}, "armed": {"idle": "idle2", "replaces": {"combo": "drive"}}},
  "movement": {"acceleration": 900},
  "actions": {
    "combo": {"type": "combo", "clips": ["swing", "swing2", "swing3"], "in_air": true, "hit": {}, "speed_inputs": {"trigger": 1.7}},
    "drive": {"type": "combo", "clips": ["swing2", "swing"], "hit": {"knock_back": "advance", "push": 11, "stop_scale": 0.3}},
    "stab": {"type": "execution", "clip": "stab", "victim_clip": "stabbed", "otherwise": "combo", "hit": {"box": [0, 9], "damage": 30}},
    "spin": {"type": "loop", "hit": {"sector": {"radius": 25, "half_angle": 100}, "knock_back": "root"},
             "clips": {"enter": {"clip": "enter", "hit": null}, "repeat": "hold", "exit": {"clip": "exit", "hit": null}}},
    "roll": {"clip": "roll", "turns": true, "invulnerable": true, "bridges": {"combo": "bridge"}},
    "block": {"clip": "a", "guard": 1, "counter": "swing", "nearest_pose_from": "combo"},
    "jump": {"type": "jump", "clip": "jump", "sprinting": "bound"},
    "bound": {"type": "jump", "clip": "bound", "carries": true, "landing": "roll", "bump": "bump"},
    "flinch": {"clip": "stagger"}
  },
  "limbs": {"foot": {"slots": "foot", "point": "foot_front"}, "hand": {"slots": "hand", "point": "hand", "follows": "target"}},
  "look_at": {"slots": "head", "point": "head", "clip": "aim"}
},
"slinger": {
  "extends": "base",
  "bindings": {"none": {"special": "throw", "roll": "dodge"}},
  "actions": {
    "swing": {"slots": "upper", "armored": "active", "hit": {"knocks_down": true}},
    "throw": {"clip": "swing2", "hit": {"missile": {}}},
    "dodge": {"type": "directional", "clips": {"forward": "roll", "back": "lunge"}},
    "flinch": {"type": "four_way", "clip": null, "clips": {"front": "a", "back": "b", "left": "c"}}
  },
  "defence": {"hit_on_ground": true, "hit_in_air": true},
  "look_at": {"slots": "head", "point": "head"},
  "ragdoll": {"pieces": {"trunk": {"slots": "torso", "point": "waist"}, "skull": {"slots": "head", "point": "head", "pinned_to": "trunk"}}},
  "matching": {"clips": {"idle": {}, "run": {"speed": 75}, "halt": {"speed": 75, "end_speed": 0}}}
})";
  return text;
}

const std::string& veteran_templates() {
  static const std::string text = brawler_templates() + R"(,
"veteran": {
  "extends": "knight",
  "scene_speed": 60,
  "hit": {"stops_at_walls": true, "stun": 300},
  "bindings": {"none": {"trigger": "lob"}},
  "sets": {"base": {"shimmy": "sidle"}},
  "movement": {"bodies": "block", "allies": "push", "steps_follow_speed": true, "runs_on_landing": true, "skids": true,
               "drops_through": true, "coyote_time": 80, "shimmy_speed": 30},
  "actions": {
    "roll": {"passes": true}, "block": {"holds": "active"}, "jump": {"cut": 0.5},
    "lob": {"clip": "swing2", "hit": {"flinches": false, "missile": {"kind": "stone", "gravity": 500, "lift": 90, "cues": {"a": "b"}}}}
  },
  "limbs": {"foot": {"sinks": true}, "hand": {"joint": "waist", "elbow": "head", "lower": "hand"}},
  "ragdoll": {"rigid": true, "pieces": {"trunk": {"slots": "torso", "point": "waist"},
                                        "skull": {"slots": "head", "point": "head", "pinned_to": "trunk"}}}
},
"brute": {
  "extends": "veteran",
  "ai": {"jump": "jump", "follows": 20, "choices": {"hit": {"press": "attack", "range": 25, "cooldown": 500},
                                                    "flee": {"move": "away", "hold": 400, "below_health": 0.5}}}
})";
  return text;
}

Brawl::Brawl(const Templates& templates, View view, std::uint32_t seed, std::uint32_t count)
    : arena(templates, view),
      view_(view),
      terrain_(view, brawl_tile, room_for(view)),
      random_(seed),
      minds_(count),
      intents_(count) {
  terrain_.add_hold({view == View::side ? pixels(144, 0, -48) : pixels(80, 24, 36)});
  terrain_.add_hold({view == View::side ? pixels(144, 0, -70) : pixels(80, 24, 26)});
  if (view == View::top_down) terrain_.add_ladder({pixels(96, 37, 0), pixels(96, 26, 36)});
  for (std::uint32_t id = 0; id < count; ++id) {
    const Vec3 place = view == View::side ? terrain_.place(1 + below(6), 6) : terrain_.place(3 + below(3), 3);
    const Result<Fighter> made = make_fighter(templates, templates.name(id % templates.count()), {id, id % 5, place});
    if (made) fighters.push_back(*made);
  }
}

void Brawl::change_mind(Intent& intent) {
  // Calm spells leave time to climb. The first input is the attack.
  const bool calm = ticks_ / 200 % 3 == 2;
  intent.pressed = below(calm ? 12 : 4) == 0 ? Inputs{1} << below(12) : 0;
  if (!calm && below(8) == 0) intent.pressed |= 1;
  if (below(20) == 0) intent.held = Inputs{1} << below(16);
  if (below(25) == 0)
    intent.move = {static_cast<std::int8_t>(below(255) - 127), static_cast<std::int8_t>(below(255) - 127)};
  if (below(60) != 0) return;
  intent.focus = static_cast<Focus>(below(4));
  intent.target = {below(200 * pixel), view_ == View::side ? 0 : below(100 * pixel), -below(100 * pixel)};
}

void Brawl::step(Microseconds delta) {
  ++ticks_;
  for (Intent& mind : minds_) change_mind(mind);
  const auto lucky = static_cast<std::uint32_t>(below(200));
  for (std::size_t place = 0; place < fighters.size(); ++place) {
    intents_[place] = minds_[fighters[place].id];
    if (fighters[place].id == lucky && fighters[place].health == 0) fighters[place].health = 100;
  }
  arena.think(fighters, intents_, terrain_, delta);
  arena.step(fighters, intents_, terrain_, delta);
}

bool Brawl::is_in_a_wall(const Fighter& fighter) const {
  const Box box = bounds(fighter.body);
  const bool side = view_ == View::side;
  const std::span<const std::string_view> rows = room_for(view_);
  constexpr Fixed tile = brawl_tile * pixel;
  if (box.low.x < 0 || box.high.x > std::ssize(rows[0]) * tile) return true;
  for (Fixed down = std::max(side ? -box.high.h : box.low.y, 0) / tile * tile; down < (side ? -box.low.h : box.high.y);
       down += tile) {
    for (Fixed across = box.low.x / tile * tile; across < box.high.x; across += tile) {
      const char kind = down / tile < std::ssize(rows) ? rows[down / tile][across / tile] : '#';
      const Fixed ground = kind == ' ' ? 0 : (kind - '0') * tile / 4;
      if (kind == '#' || (!side && box.low.h < ground)) return true;
    }
  }
  return false;
}

}  // namespace spritepipe::testing
