// spritepipe-effects PACK OUT.png: draws one hero in each way that a placement allows. docs/drawing.md has the
// commands.

#include <stb_image_write.h>
#include <spritepipe/gl.hpp>

#include <cstdio>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "headless.hpp"

namespace {

using namespace spritepipe;

constexpr Size cell{64, 64};
constexpr int columns = 5;
constexpr int rows = 3;
constexpr int zoom = 3;

// A hologram: blue, in lines that are fixed to the picture.
constexpr const char* hologram = R"(
vec4 shade(vec4 color, vec2 position, vec2 world, float custom) {
  float brightness = max(color.r, max(color.g, color.b));
  return vec4(vec3(0.2, 0.8, 1.0) * (0.4 + brightness), mod(floor(position.y), custom) == 0.0 ? 0.3 : 1.0);
})";

struct Example {
  std::string_view label;
  Placement placement;  // From the feet's usual place.
};

const std::vector<Example> examples{
    {"PLAIN", {}},
    {"TURN", {.x = -8, .y = -3, .transform = {.angle = 30}}},
    {"SQUASH", {.transform = {.scale_x = 1.5F, .scale_y = 0.6F}}},
    {"FLIP", {.y = -36, .transform = {.scale_x = -1, .scale_y = -1}}},
    {"SMOOTH", {.x = 4, .transform = {.angle = -12, .scale_x = 1.2F, .scale_y = 1.2F, .smooth = true}}},
    {"ADD", {.tint = {255, 200, 120, 255}, .blend = BlendMode::add}},
    {"MULTIPLY", {.blend = BlendMode::multiply}},
    {"FADE", {.tint = {255, 255, 255, 110}}},
    {"FLASH", {.effects = {.flash = {255, 255, 255, 190}}}},
    {"OUTLINE", {.effects = {.outline = {255, 220, 60, 255}}}},
    {"SHADOW", {.x = -6, .y = -2, .effects = {.shadow = {.color = {0, 0, 0, 150}, .height = 0.4F, .lean = 0.7F}}}},
    {"DISSOLVE", {.effects = {.dissolve = 0.45F}}},
    {"HOOK", {.effects = {.custom = 3}}},
    {"CROP", {.crop = Rect{-32, -64, 64, 50}}},
};

void check(Status status) {
  if (status != Status::ok) throw std::runtime_error(describe(status));
}

template <class T>
T checked(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message());
  return *std::move(result);
}

Character make_hero(const Pack& pack) {
  Character hero = checked(make_character(pack, "human"));
  for (const char* part : {"top/plate", "bottom/leather", "feet/boots", "back/cape", "hair/ponytail", "weapon/sword"}) {
    check(wear(pack, hero, part));
  }
  check(dye(pack, hero, "hair", "teal"));
  check(play(pack, hero, "idle"));
  return hero;
}

// The font's frame n is character 32 + n, and its `glyph` slice gives the width.
void add_text(DrawList& list, std::string_view text, float x, float y) {
  const auto font = list.pack().find<SpriteId>("level/font");
  for (const char letter : text) {
    check(list.add(font, letter - ' ', {.x = x, .y = y}));
    x += static_cast<float>(list.pack().slice(font, "glyph", letter - ' ').value_or(SliceInfo{}).bounds.width + 1);
  }
}

// Returns the middle of the cell's floor.
Placement add_cell(DrawList& list, int number, std::string_view label) {
  const Pack& pack = list.pack();
  const Point corner{number % columns * cell.width, number / columns * cell.height};
  const ClipInfo wall = pack.clip(pack.find_clip("level/tiles", "wall"));
  for (int y = 16; y < cell.height; y += 16) {
    for (int x = 8; x < cell.width; x += 16) {
      const Placement place{static_cast<float>(corner.x + x), static_cast<float>(corner.y + y + 4)};
      check(list.add(wall.sprite, wall.from, place, {}));
      // The wall is dark, so it is laid over itself as light.
      check(list.add(wall.sprite, wall.from, {.x = place.x, .y = place.y, .blend = BlendMode::add}));
    }
  }
  add_text(list, label, static_cast<float>(corner.x + 8), static_cast<float>(corner.y + 61));
  return {static_cast<float>(corner.x) + cell.width / 2.0F, static_cast<float>(corner.y + 50)};
}

void add_examples(DrawList& list) {
  const Character hero = make_hero(list.pack());
  int number = 0;
  for (auto [label, placement] : examples) {
    const Placement floor = add_cell(list, number++, label);
    placement.x += floor.x;
    placement.y += floor.y;
    check(list.add(hero, placement));
  }
  const Placement floor = add_cell(list, number, "NINE SLICE");
  const auto panel = list.pack().find<SpriteId>("panel");
  check(list.add_nine_slice(panel, 0, "frame", {12, 12}, {floor.x - 26, floor.y - 42}));
  check(list.add_nine_slice(panel, 0, "frame", {52, 24}, {floor.x - 26, floor.y - 26}));
}

void run(const char* pack_path, const char* picture_path) {
  const Pack pack = checked(Pack::load(pack_path));
  DrawList list(pack);
  add_examples(list);

  const Size size{columns * cell.width * zoom, rows * cell.height * zoom};
  const headless::Context context;
  const headless::Canvas canvas(size);
  canvas.clear({24, 24, 32, 255});
  gl::Renderer renderer = checked(gl::Renderer::create(headless::Context::loader(), pack, {.hook = hologram}));
  check(renderer.draw(list, canvas.target(), {.zoom = zoom}));
  if (stbi_write_png(picture_path, size.width, size.height, 4, canvas.read().data(), 0) == 0) {
    throw std::runtime_error("the picture cannot be written");
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("usage: spritepipe-effects PACK OUT.png\n", stderr);
    return 2;
  }
  try {
    run(argv[1], argv[2]);
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "spritepipe-effects: %s\n", error.what());
    return 1;
  }
}
