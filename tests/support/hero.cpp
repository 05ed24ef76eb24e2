#include "support/hero.hpp"

#include <array>
#include <stdexcept>

#include "bake/project/bake_project.hpp"
#include "bake/project/mark_up.hpp"
#include "formats/project/read_project.hpp"
#include "model/keep_frames.hpp"
#include "model/palette.hpp"

namespace spritepipe::testing {
namespace {

class NoPaletteFiles : public formats::ProjectPalettes {
 public:
  formats::PaletteFile palette(const Name& /*name*/) override { throw std::logic_error("there are no files"); }
  std::vector<formats::PaletteFile> palettes(const model::Patterns& /*patterns*/) override { return {}; }
};

model::Sprite sprite_of_art(const std::string& name, const Art& drawing) {
  model::Sprite sprite = art::sprite(name, drawing.layers[0].frames);
  sprite.clips = drawing.tags;
  sprite.slices = drawing.slices;
  for (int frame = 0; frame < sprite.frame_count(); ++frame) {
    sprite.durations[frame] = std::chrono::milliseconds{drawing.milliseconds_of(frame)};
  }
  sprite.layers.clear();
  for (const ArtLayer& drawn : drawing.layers) {
    EXPECT_TRUE(drawn.z_indices.empty()) << "only a file can hold z-indices";
    model::Layer layer = art::layer(drawn.name, drawn.frames);
    for (const auto& [frame, note] : drawn.notes) layer.cels.at(frame).user_data.text = note;
    sprite.layers.push_back(std::move(layer));
  }
  return sprite;
}

}  // namespace

std::string inked(const std::string& text) {
  std::string spelled;
  for (std::size_t i = 0; i < text.size(); ++i)
    spelled += text[i] == '@' ? model::hex_of(art::color(text[++i])) : text.substr(i, 1);
  return spelled;
}

Pack baked_project(const std::string& project, const Drawings& drawings, const Pack* base,
                   const bake::Options& options) {
  const std::string text = inked(project);
  NoPaletteFiles palettes;
  const formats::ParsedProject parsed =
      formats::read_project(Field(parse_json(text, "spritepipe.json"), "spritepipe.json"), palettes);

  bake::IndexedSprites sprites;
  for (const auto& [name, drawing] : drawings) {
    model::Sprite sprite = sprite_of_art(name, drawing);
    model::keep_tags(sprite, parsed.groups.at(0).options.tags);
    bake::mark_up(sprite, parsed.project.markups.at(0));
    sprites.push_back(std::make_shared<const bake::IndexedSprite>(bake::index_sprite(std::move(sprite))));
  }

  bake::PackBuilder builder = bake::bake_sprites(sprites, options);
  const bake::BasePack shipped{base != nullptr ? *base : Pack{}, "base.spak"};
  Diagnostics said;
  const bake::BakedProject baked =
      bake::bake_project(builder, parsed.project, {sprites}, base != nullptr ? &shipped : nullptr, said);
  said.append(baked.mismatches);
  for (const Diagnostic& message : said.items()) ADD_FAILURE() << message.cause;
  return art::opened(builder.write());
}

Hero::Hero() {
  const Texts body{"BBb./0...", "BBb./1...", "BBb./2...", "BBb./3...", "BBb./4..."};
  const model::Slice hand{"hand", {{0, {2, 0, 1, 1}}, {3, {3, 1, 1, 1}}}};
  drawings["hero"] = {{{"body", body, {{0, "event:breath"}, {3, "event:hit"}}}}, tags, {100, 50, 100, 33, 10}, {hand}};
  // The parts' own durations and events must count for nothing.
  const Texts plate{".P../.0..", ".P../.1..", ".P../.2..", ".P../.3..", ".P../.4.."};
  drawings["top/plate"] = {{{"Layer 1", plate, {{3, "event:hit"}}}}, tags, {7, 7, 7, 7, 7}};
  drawings["top/silk"] = {{{"Layer 1", {"S.../.0..", "S.../.1..", "S.../.2..", "S.../.3..", "S.../.4.."}}}, tags};
  const Texts sword{"..WW/..0.", "..WW/..1.", "..WW/..2.", "..WW/..3.", "..WW/..4."};
  drawings["weapon/sword"] = {{{"Layer 1", sword, {{3, "sharp"}}}}, tags, {}, {{"tip", {{0, {3, 0, 1, 1}}}}}};
}

std::string Hero::project(const std::string& root, const std::string& body) {
  return R"({"bodies": {"hero": {"slots": ["body", "top", "weapon"])" + body + "}}" + root + "}";
}

Character dressed(const Pack& pack, const Texts& parts, const char* body) {
  const Result<Character> made = make_character(pack, body);
  EXPECT_TRUE(made) << made.error().message();
  Character character = made ? *made : Character{};
  for (const std::string& part : parts) EXPECT_EQ(wear(pack, character, part), Status::ok) << part;
  return character;
}

model::Image image_of(DrawList& list, const Character& character) {
  const SpriteInfo sprite = list.pack().sprite(list.pack().clip(character.channels[0].playhead.clip).sprite);
  list.clear();
  EXPECT_EQ(list.add(character, {static_cast<float>(sprite.pivot.x), static_cast<float>(sprite.pivot.y)}), Status::ok);
  return art::drawn(list, sprite.canvas);
}

std::string picture(DrawList& list, const Character& character) { return art::text(image_of(list, character)); }

std::string picture(const Pack& pack, const Character& character) {
  DrawList list(pack);
  return picture(list, character);
}

std::string film(const Pack& pack, Character character, const char* animation) {
  EXPECT_EQ(play(pack, character, animation, {.loop = Loop::once, .restart = true}), Status::ok);
  const Playhead& playhead = character.channels[0].playhead;
  std::string frames;
  for (std::uint32_t step = 0; step < pack.clip(playhead.clip).step_count; ++step) {
    frames += (step == 0 ? "" : " ") + picture(pack, character);
    advance(pack, character, playhead.step_end - playhead.time);
  }
  return frames;
}

Texts events_over(const Pack& pack, Character& character, Microseconds delta) {
  std::array<Event, 16> events{};
  Texts names;
  const Advanced advanced = advance(pack, character, delta, events);
  for (const Event& event : std::span(events).first(advanced.events_written)) names.emplace_back(pack.name(event.id));
  return names;
}

Point point_of(const Pack& pack, const Character& character, const char* name, std::uint32_t channel) {
  return slice(pack, character, name, channel).value_or(SliceInfo{.point = {99, 99}}).point;
}

}  // namespace spritepipe::testing
