#include "dojo.hpp"

#include <bit>
#include <cstring>
#include <sstream>

namespace spritepipe::testing {

INSTANTIATE_TEST_SUITE_P(Action, Dojo, ::testing::Values(View::side, View::top_down),
                         ::testing::PrintToStringParamName());

bool same_bytes(const Fighter& one, const Fighter& other) { return std::memcmp(&one, &other, sizeof(Fighter)) == 0; }

std::string spelled(Vec3 place) {
  std::ostringstream text;
  text << place.x / 256.0 << ' ' << place.y / 256.0 << ' ' << place.h / 256.0;
  return text.str();
}

void Dojo::load(const std::string& mine, const std::string& theirs) {
  templates =
      dummy_templates(R"("me": {"extends": "base", )" + mine + R"(}, "foe": {"extends": "base", )" + theirs + "}");
  arena_.emplace(*templates, GetParam());
  terrain = {};
  fighters.clear();
  intents.clear();
  cues.clear();
  events_.clear();
  now = 0;
  add({}, Facing::right, "me");
}

std::uint32_t Dojo::add(Vec3 place, Facing facing, const char* name, std::uint32_t team) {
  const auto id = static_cast<std::uint32_t>(fighters.size());
  fighters.push_back(*make_fighter(*templates, name, {id, team, place, facing}));
  intents.emplace_back();
  return id;
}

void Dojo::press(const char* input, std::uint32_t who) { intents[who].pressed |= templates->input(input); }

void Dojo::hold(const char* input, bool down, std::uint32_t who) {
  intents[who].held = (intents[who].held & ~templates->input(input)) | (down ? templates->input(input) : 0);
}

void Dojo::strike(std::uint32_t victim, Vec3 from, int damage, int push, bool knocks_down) {
  blows_.push_back({victim, from, damage, push * pixel, knocks_down});
}

std::string Dojo::pass(int milliseconds) {
  std::string clips;
  std::string last;
  for (const int end = now + milliseconds; now < end;) {
    const Microseconds delta{tick * 1000};
    if (thinks) arena_->think(fighters, intents, terrain, delta, seed);
    const auto step = judge ? &Arena::begin_step : &Arena::step;
    EXPECT_TRUE(((*arena_).*step)(fighters, intents, terrain, delta, blows_) == Status::ok);
    for (auto strikes = arena_->next_strikes(); !strikes.empty(); strikes = arena_->next_strikes()) {
      for (Strike& one : strikes) judge(one);
    }
    now += tick;
    blows_.clear();
    for (Intent& intent : intents) intent.pressed = 0;
    for (const FighterEvent& event : arena_->events()) events_.emplace_back(now, event);
    cues.insert(cues.end(), arena_->cues().begin(), arena_->cues().end());
    if (watched >= fighters.size() || clip(watched) == last) continue;
    last = clip(watched);
    clips += (clips.empty() ? "" : " ") + last;
  }
  return clips;
}

const Channel& Dojo::channel(std::uint32_t number, std::uint32_t who) const {
  return fighters[who].character.channels[number];
}

std::string Dojo::clip(std::uint32_t who) const {
  return std::string(templates->pack().name(channel(fighters[who].character.active_channels >> 1 & 1, who).animation));
}

SlotPose Dojo::pose(const char* slot, std::uint32_t who) const {
  const SlotMask mask = slot_mask(templates->pack(), fighters[who].character.body, slot);
  return slot_poses(*templates, fighters[who]).at(std::countr_zero(mask));
}

std::string Dojo::log(EventType type, std::uint32_t who) const {
  std::string text;
  for (const auto& [time, event] : events_) {
    if (event.type != type || event.fighter != who) continue;
    if (!text.empty()) text += ' ';
    text += (event.name.empty() || type >= EventType::damaged ? std::to_string(event.value) : std::string(event.name)) +
            "@" + std::to_string(time);
  }
  return text;
}

std::vector<FighterEvent> Dojo::all(EventType type) const {
  std::vector<FighterEvent> found;
  for (const auto& [time, event] : events_) {
    if (event.type == type) found.push_back(event);
  }
  return found;
}

}  // namespace spritepipe::testing
