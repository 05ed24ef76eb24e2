#include "support/hero_on_disk.hpp"

#include "model/palette.hpp"
#include "packs/pack_bytes.hpp"
#include "support/aseprite_builder.hpp"

namespace spritepipe::testing {
namespace {

void add_cels(AsepriteBuilder& file, const Art& drawing, int frame) {
  for (int number = 0; number < std::ssize(drawing.layers); ++number) {
    const ArtLayer& layer = drawing.layers[number];
    const model::Image image = art::image(layer.frames[frame]);
    const int z_index = layer.z_indices.contains(frame) ? layer.z_indices.at(frame) : 0;
    file.cel({number, {0, 0, image.width, image.height}, 255, z_index}, rgba_bytes(image.pixels));
    if (layer.notes.contains(frame)) file.user_text(layer.notes.at(frame));
  }
}

Outcome build_in(const std::string& project, const std::string& folder) {
  write_inked(folder + "/spritepipe.json", project);
  std::filesystem::remove(folder + "/out.spak");
  return run_spritepipe({"build", folder, "-o", folder + "/out.spak"});
}

}  // namespace

void write_art(const std::string& name, const Art& drawing) {
  const auto duration = [&](int frame) {
    return frame < std::ssize(drawing.milliseconds) ? drawing.milliseconds[frame] : 100;
  };
  const model::Image first = art::image(drawing.layers[0].frames[0]);
  AsepriteBuilder file({.canvas = {first.width, first.height}}, duration(0));
  for (const ArtLayer& layer : drawing.layers) file.layer(layer.name);
  if (!drawing.tags.empty()) file.tags(drawing.tags);
  for (const model::Slice& slice : drawing.slices) {
    file.slice(slice);
    if (!slice.user_data.text.empty()) file.user_text(slice.user_data.text);
  }
  for (int frame = 0; frame < std::ssize(drawing.layers[0].frames); ++frame) {
    if (frame > 0) file.frame(duration(frame));
    add_cels(file, drawing, frame);
  }
  write_file(name + ".aseprite", file.bytes());
}

void write_inked(const std::string& file, const std::string& text) {
  std::string spelled;
  for (std::size_t i = 0; i < text.size(); ++i)
    spelled += text[i] == '@' ? model::hex_of(art::color(text[++i])) : text.substr(i, 1);
  write_text(file, spelled);
}

Pack built(const std::string& project, const std::string& folder) {
  const Outcome outcome = build_in(project, folder);
  EXPECT_EQ(outcome.err, "");
  return open_pack(folder + "/out.spak");
}

std::string refusal(const std::string& project, const std::string& folder) {
  const Outcome outcome = build_in(project, folder);
  EXPECT_EQ(outcome.status, 1) << project;
  EXPECT_FALSE(std::filesystem::exists(folder + "/out.spak"));
  return outcome.err;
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

Studio::Studio() {
  const Texts body{"BBb./0...", "BBb./1...", "BBb./2...", "BBb./3...", "BBb./4..."};
  const model::Slice hand{"hand", {{0, {2, 0, 1, 1}}, {3, {3, 1, 1, 1}}}};
  write_art("hero", {{{"body", body, {{0, "event:breath"}, {3, "event:hit"}}}}, tags, {100, 50, 100, 33, 10}, {hand}});
  // The parts' own durations and events must count for nothing.
  const Texts plate{".P../.0..", ".P../.1..", ".P../.2..", ".P../.3..", ".P../.4.."};
  write_art("top/plate", {{{"Layer 1", plate, {{3, "event:hit"}}}}, tags, {7, 7, 7, 7, 7}});
  write_art("top/silk", {{{"Layer 1", {"S.../.0..", "S.../.1..", "S.../.2..", "S.../.3..", "S.../.4.."}}}, tags});
  const Texts sword{"..WW/..0.", "..WW/..1.", "..WW/..2.", "..WW/..3.", "..WW/..4."};
  write_art("weapon/sword", {{{"Layer 1", sword, {{3, "sharp"}}}}, tags, {}, {{"tip", {{0, {3, 0, 1, 1}}}}}});
}

std::string Studio::project(const std::string& root, const std::string& body) {
  return R"({"bodies": {"hero": {"slots": ["body", "top", "weapon"])" + body + "}}" + root + "}";
}

Character dressed(const Pack& pack, const Texts& parts, const char* body) {
  const Result<Character> made = make_character(pack, body);
  EXPECT_TRUE(made) << made.error().message();
  Character character = made ? *made : Character{};
  for (const std::string& part : parts) EXPECT_EQ(wear(pack, character, part), Status::ok) << part;
  return character;
}

}  // namespace spritepipe::testing
