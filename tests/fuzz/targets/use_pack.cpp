// Opening promises that nothing a game then does with the pack can go wrong. This does all of it.

#include <algorithm>
#include <array>
#include <cstring>

#include "fuzz/targets/targets.hpp"
#include "spritepipe/outfit_text.hpp"
#include "spritepipe/soft.hpp"
#include "spritepipe/wardrobe.hpp"
#include "support/brawl.hpp"

namespace spritepipe::fuzz {
namespace {

// The first few ids of a kind, which keeps a run short.
template <class IdType>
std::vector<IdType> some(const Pack& pack) {
  std::vector<IdType> ids(std::min(pack.count(IdType::kind), 6U));
  for (std::uint32_t index = 0; index < ids.size(); ++index) ids[index] = {index};
  return ids;
}

void read_through(std::string_view text) {
  require(text.empty() || std::strlen(text.data()) == text.size(), "text ends with a NUL");
}

void read_through(const UserData& data) {
  read_through(data.text);
  read_through(data.properties);
}

void read_through(const std::optional<SliceInfo>& slice) {
  if (slice) read_through(slice->user_data);
}

template <class State>
void play_on(const Pack& pack, State& state) {
  std::array<Event, 4> events;
  for (const std::int64_t delta : {0LL, 70'000LL, 1LL << 40, -130'000LL}) {
    const Advanced advanced = advance(pack, state, Microseconds{delta}, events);
    for (const Event event : std::span(events).first(advanced.events_written)) {
      require(event.id.index < pack.count(Kind::event), "an event has a name");
    }
  }
  seek(pack, state, Microseconds{150'000});
}

void show(DrawList& list) {
  list.sort();
  for (const Quad& quad : list.quads()) {
    require(std::size_t{quad.palette} + quad.last_index < list.lut().size(), "a quad's colours lie in the LUT");
  }
  std::array<Color, 16> pixels{};
  soft::draw(list, {pixels, {4, 4}}, {-2, -4});
  if (const std::optional<Picked> picked = list.pick(0, -1)) {
    require(picked->layer.index < list.pack().count(Kind::layer), "a picked layer exists");
  }
  // Each quad's last texel is the one that would lie outside its page.
  for (const Quad& quad : list.quads().first(std::min<std::size_t>(list.quads().size(), 16))) {
    const float column = (quad.flags & Quad::flip_x) != 0 ? 0.0F : static_cast<float>(quad.width - 1);
    soft::draw(list, {pixels, {1, 1}}, {quad.x + column, quad.y + static_cast<float>(quad.height - 1)});
  }
  list.clear();
}

void use_names(const Pack& pack) {
  for (int number = 0; number <= static_cast<int>(Kind::animation); ++number) {
    const auto kind = static_cast<Kind>(number);
    for (std::uint32_t index = 0; index < std::min(pack.count(kind), 32U); ++index) {
      read_through(pack.name(kind, index));
      // Only the checksum tells that the index of names is out of order, and a search may then find nothing.
      const std::uint32_t found = pack.find(kind, pack.name(kind, index));
      require(found == PartId::none || pack.name(kind, found) == pack.name(kind, index), "what is found has that name");
    }
  }
}

void use_sprites(const Pack& pack, DrawList& list) {
  const std::vector<PaletteId> palettes = some<PaletteId>(pack);
  for (const SpriteId sprite : some<SpriteId>(pack)) {
    const SpriteInfo info = pack.sprite(sprite);
    read_through(info.user_data);
    for (const std::uint32_t frame : {0U, info.frame_count - 1}) {
      require(pack.duration(sprite, frame).count() > 0, "a frame takes time");
      for (const SliceId slice : some<SliceId>(pack)) read_through(pack.slice(sprite, slice, frame, frame > 0));
      read_through(pack.cel_user_data(info.first_layer, frame));
      list.add(sprite, frame, {.tint = {255, 255, 255, 99}}, {.mirrored = frame > 0, .palettes = palettes});
    }
  }
  for (const LayerId layer : some<LayerId>(pack)) {
    read_through(pack.layer(layer).user_data);
    list.add(pack.layer(layer).sprite, 0, {}, {.layer = layer});
  }
  for (const ClipId clip : some<ClipId>(pack)) {
    read_through(pack.clip(clip).user_data);
    for (const Loop loop : {Loop::once, Loop::forever}) {
      Playhead playhead;
      require(play(pack, playhead, clip, {loop}) == Status::ok, "a clip plays");
      play_on(pack, playhead);
      require(list.add(playhead, {}) == Status::ok, "a clip shows a frame that its sprite has");
    }
  }
  show(list);
}

void dress_up(const Pack& pack, Palettes& palettes, Character& character) {
  for (const SetId set : some<SetId>(pack)) wear_set(pack, character, set);
  for (const PartId part : some<PartId>(pack)) {
    read_through(pack.name(pack.part(part).slot));
    wear(pack, character, part, pack.find<PaletteId>(PaletteId{part.index}));
  }
  for (const PaletteId palette : some<PaletteId>(pack)) dye(pack, character, pack.ramp_of(palette), palette);
  for (const RampId ramp : some<RampId>(pack)) {
    read_through(pack.ramp_entry(ramp, 0).name);
    const Result<PaletteId> made = palettes.create(ramp, std::vector<Color>(pack.ramp(ramp).entry_count, white));
    if (made) dye(pack, character, ramp, *made);
  }
}

void run_a_creator(const Pack& pack, Palettes& palettes, DrawList& list, Character character) {
  std::array<PartId, 4> parts;
  for (const PartId item : std::vector(
           parts.begin(), parts.begin() + std::min(list_items(pack, character.body, {}, parts), parts.size()))) {
    read_through(item_info(pack, item).authors);
    list_colors(pack, character.body, item, parts);
    wear(pack, character, parts.front());
    static_cast<void>(may_wear(pack, character, item));
  }
  wear_random(pack, character, pack.hash());
  list.add(character, {});
  change_body(pack, character, BodyId{pack.count(Kind::body) - 1});
  std::array<char, 256> text{};
  write_character(pack, character, text, &palettes);
  if (const Result<Restored> restored = read_character(pack, text.data(), {}, &palettes))
    list.add(restored->character, {});
}

void use_body(const Pack& pack, BodyId body, Palettes& palettes, DrawList& list) {
  Result<Character> made = make_character(pack, body);
  if (!made) return;
  Character& character = *made;
  dress_up(pack, palettes, character);
  const std::array poses{SlotPose{.offset = {1, 1}, .angle = 9000}};
  for (const AnimationId animation : some<AnimationId>(pack)) {
    face(pack, character, static_cast<Facing>(animation.index * 4 % 7));
    play(pack, character, animation, {.channel = animation.index % 2, .slots = 0b110});
    play_on(pack, character);
    for (const SlotId slot : pack.body(body).slots) {
      read_through(cel_user_data(pack, character, slot));
      read_through(gear_slice(pack, character, slot, SliceId{0}));
    }
    read_through(slice(pack, character, SliceId{0}, animation.index % 2));
    list.add(character, {}, poses);
  }
  run_a_creator(pack, palettes, list, character);
  if (const Result<Character> moved = migrate(pack, character, pack)) list.add(*moved, {});
  show(list);
}

void use_fighters(const Pack& pack, DrawList& list) {
  const Result<action::Templates> templates = action::Templates::open(pack);
  if (!templates || templates->count() == 0) return;
  for (const action::View view : {action::View::side, action::View::top_down}) {
    testing::Brawl brawl(*templates, view, 1, 3);
    for (int tick = 0; tick < 16; ++tick) brawl.step(Microseconds{60'000});
    for (const action::Fighter& fighter : brawl.fighters) {
      read_through(activity(*templates, fighter).action);
      static_cast<void>(hurt_box(*templates, fighter));
      draw(list, *templates, fighter);
      if (const Result<action::Fighter> moved = migrate(*templates, fighter, *templates))
        draw(list, *templates, *moved);
    }
    show(list);
  }
}

}  // namespace

void use_pack(const Pack& pack) {
  use_names(pack);
  Palettes palettes(pack);
  DrawList list(palettes);
  use_sprites(pack, list);
  for (const BodyId body : some<BodyId>(pack)) use_body(pack, body, palettes, list);
  use_fighters(pack, list);

  const Pack slim = pack.without_pixels();
  DrawList slim_list(slim);
  use_names(slim);
  slim_list.add(SpriteId{0}, 0, {});
  show(slim_list);
}

}  // namespace spritepipe::fuzz
