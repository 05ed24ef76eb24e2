#include "formats/aseprite/aseprite_file.hpp"
#include "formats/aseprite/read_aseprite.hpp"
#include "fuzz/targets/targets.hpp"
#include "support/aseprite_builder.hpp"

namespace spritepipe::fuzz {
namespace {

using Ase = testing::AsepriteBuilder;
using testing::Packed;

void run_aseprite(ByteView input) {
  const Size canvas = formats::parse_aseprite(input, "input").canvas;
  refuse_if_slow(std::int64_t{canvas.width} * canvas.height);
  model::ImportOptions options;
  if (input.front() % 4 == 0) options.layers = {.include = {"*", "off"}, .exclude = {"g*/?x"}};
  Diagnostics diagnostics;
  require_sound(formats::read_aseprite(input, "input", options, diagnostics));
}

Packed seed_properties() {
  Packed data;
  data.dword(7).text("event:step").dword(-1).dword(0).dword(2).dword(0).dword(3).text("at").word(14).dword(1).dword(2);
  data.text("list").word(17).dword(2).word(0).word(13).text("x").word(12).zeros(8);
  data.text("map").word(18).dword(1).text("id").word(19).zeros(16);
  return data.dword(5).dword(1).text("n").word(8).zeros(8);
}

// Most cels are raw, because a changed byte in a compressed one only fails its checksum.
Bytes seed_sprite(int depth) {
  const auto pixels = [&](int count) {
    Bytes bytes(static_cast<std::size_t>(count * depth / 8));
    for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::uint8_t>(depth == 8 ? i % 4 : i * 85);
    return bytes;
  };
  Ase file({.canvas = {4, 4}, .depth = depth});
  file.chunk(0x2008, Packed().dword(1).zeros(8).dword(5).byte(2).zeros(7).text("tool"));
  file.old_palette({white, white}).palette({{}, white, {0, 0, 255, 9}, {9, 9, 9, 0}}).user_text("sprite");
  file.tileset({2, 3}, 2, pixels(12)).tags({{"idle", 0, 1, Direction::pingpong, 2}, {"idle", 1, 2}}).user_text("tag");
  file.layer("back", {.flags = Ase::background}).layer("group", {.type = Ase::group});
  file.layer("fx", {.depth = 1, .mode = 12, .opacity = 200}).chunk(0x2020, seed_properties());
  file.layer("map", {.type = Ase::tilemap}).layer("off", {.flags = Ase::hidden, .mode = 1});
  file.slice({"hit", {{0, {0, 0, 2, 2}, Rect{1, 1, 1, 1}, Point{1, 1}}, {1, {1, 1, 2, 2}}}});
  file.raw_cel({0, {0, 0, 2, 2}}, pixels(4)).raw_cel({2, {-1, 1, 3, 2}, 128, 1}, pixels(6)).user_text("event:hit");
  file.tilemap_cel({3, {1, -1, 2, 2}}, {1, 0, 1 | Ase::diagonal_flip, 1 | Ase::x_flip | Ase::y_flip});
  file.frame(0).palette({white, {}}).linked_cel({2}, 0).linked_cel({.layer = 3, .z_index = -2}, 0);
  return file.frame().cel({4, {1, 1, 2, 2}}, pixels(4)).bytes();
}

std::vector<Bytes> aseprite_seeds() { return {seed_sprite(8), seed_sprite(16), seed_sprite(32)}; }

}  // namespace

Target aseprite_target() { return {"aseprite", run_aseprite, aseprite_seeds}; }

}  // namespace spritepipe::fuzz
