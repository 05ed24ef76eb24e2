// A game written against release 1.1's C++ API. Never edit it: if it stops compiling or fails, a promise was broken.
// It uses what that release added, and runs in tests/golden, whose README.md shows the art.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "spritepipe/action/arena.hpp"
#include "spritepipe/action/fighter_text.hpp"
#include "spritepipe/action/tile_map.hpp"
#include "spritepipe/gl.hpp"
#include "spritepipe/outfit_text.hpp"
#include "spritepipe/soft.hpp"
#include "spritepipe/wardrobe.hpp"

extern "C" void test_gl_open_canvas(int width, int height);
extern "C" void* test_gl_find_function(const char* name);

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define OK(...) CHECK((__VA_ARGS__) == Status::ok)

namespace {

using namespace spritepipe;
using namespace std::chrono_literals;

static_assert(sizeof(QuadStyle) == 96 && static_cast<int>(Status::excluded) == 13);

void check(bool holds, const char* text, int line) {
  if (holds) return;
  std::fprintf(stderr, "game.cpp:%d: release 1.1 promised: %s\n", line, text);
  std::exit(1);
}

// A letter is its colour's red.
std::string picture(const Pack& pack, const Character& character, Placement placement = {}, soft::Hook hook = {}) {
  DrawList list(pack);
  placement.x = 2;
  placement.y = 4;
  OK(list.add(character, placement));
  std::array<Color, 16> pixels{};
  OK(soft::draw(list, {pixels, {4, 4}}, {}, hook));
  std::string text;
  for (const Color pixel : pixels) {
    if (text.size() % 5 == 4) text += '/';
    text += pixel.a == 0 ? '.' : static_cast<char>(pixel.r);
  }
  return text;
}

Character dress(const Pack& pack) {
  std::array<NamedOutfit, 1> outfits;
  CHECK(list_outfits(pack, outfits) == 1 && outfits[0].name == "sailor");
  const Character sailor = read_character(pack, outfits[0].text)->character;
  CHECK(picture(pack, sailor) == ".tt./tss./.bb./.s..");

  std::array<PartId, 2> parts;
  CHECK(list_items(pack, "doll", "hat", parts) == 2 && list_set(pack, pack.find<SetId>("parade"), parts) == 2);
  CHECK(list_colors(pack, "doll", "hair/long", parts) == 2 && list_animations(pack, "doll", {}) == 3);
  const ItemInfo info = item_info(pack, parts[1]);
  CHECK(info.title == "Long hair" && info.color == "teal" && info.tied && info.ramp && info.swatch.r == 't');
  CHECK(info.licenses == "MIT" && !info.authors.empty() && info.tags.empty() && info.sources.empty());
  CHECK(has_cut(pack, "doll", "top/shirt") && !has_cut(pack, "giant", "top/shirt"));
  const Verdict verdict = may_wear(pack, sailor, "plume/tall");
  CHECK(verdict.status == Status::needs_item && pack.name(verdict.other) == "hat/helm");
  std::array<Color, 1> shades;
  OK(shade_ramp(pack, "hair", {1, 2, 3, 255}, shades));
  CHECK(shades[0] == Color{1, 2, 3, 255});

  Character other = *make_character(pack, "doll");
  std::array<char, 256> text;
  OK(wear_random(pack, other, 3, all_slots));
  OK(change_body(pack, other, "giant"));
  write_outfit(pack, other, text);
  CHECK(std::string(text.data()) == "giant;hair/long;hat/helm;dye:hair=teal");
  OK(play(pack, other, "walk"));
  CHECK(advance_channel(pack, other, 0, 150ms).ended == 0);
  write_character(pack, other, text);
  CHECK(read_character(pack, text.data())->character.channels[0].playhead.time == 150ms);

  // Texts that games have saved.
  std::array<std::string_view, 1> dropped;
  Palettes palettes(pack);
  const Restored saved = *read_character(
      pack, "doll;hat/crown;show:hat/cap;hide:top;dye:=#ffffff80,732507-010203;face:left;play:walk=0,5000,65536,0,1", dropped,
      &palettes);
  CHECK(saved.dropped == 1 && dropped[0] == "hat/crown" && saved.character.facing == Facing::left);
  CHECK(saved.character.channels[0].playhead.time == 5ms);
  return sailor;
}

void draw(const Pack& pack, const Character& sailor) {
  const Placement::Transform flipped{.angle = 0, .scale_x = -1, .scale_y = 1, .snap = true, .smooth = false};
  CHECK(picture(pack, sailor, {.transform = flipped, .crop = Rect{-2, -4, 4, 3}}) == ".tt./.sst/.bb./....");
  CHECK(picture(pack, sailor, {.effects = {.flash = {'f', 0, 0, 255}, .outline = {'o', 0, 0, 255}}}) == "offo/fffo/offo/ofo.");
  CHECK(picture(pack, sailor, {.effects = {.dissolve = 1}}) == "..../..../..../....");
  const soft::Hook hook{[](const soft::Fragment& fragment, void*) { return Color{std::uint8_t(fragment.custom), 0, 0, 255}; }};
  CHECK(picture(pack, sailor, {.effects = {.custom = 'x'}}, hook) == ".xx./xxx./.xx./.x..");

  DrawList list(pack);
  OK(list.cull({}, {4, 4}));
  OK(list.add(sailor, {.x = 900, .y = 4}));
  CHECK(list.quads().empty());
  const Placement::Shadow shadow{.color = {0, 0, 0, 99}, .height = 0.5F, .lean = 0, .drop = 0};
  OK(list.add(sailor, {.x = 2, .y = 4, .id = 9, .blend = BlendMode::add, .effects = {.shadow = shadow}}));
  CHECK(list.last_bounds() == Rect{0, 0, 3, 4} && list.styles().back().blend == BlendMode::add);
  CHECK(list.pick(1.5F, 0.5F, [](const Picked& picked) { return picked.id == 9; }));
  CHECK(list.add_nine_slice(SpriteId{0}, 0, "absent", {8, 8}, {}) == Status::unknown_name);

  test_gl_open_canvas(4, 4);
  const char* const glsl = "vec4 shade(vec4 color, vec2 position, vec2 world, float custom) { return color.bgra; }";
  Result<gl::Renderer> renderer = gl::Renderer::create(test_gl_find_function, pack, {.hook = glsl});
  CHECK(renderer && renderer->hook_program() != 0);
  OK(renderer->draw(list, {{4, 4}}));
}

void fight(const Pack& pack) {
  using namespace action;
  const Templates templates = *Templates::open(pack);
  std::array fighters{*make_fighter(templates, "thrower", {.id = 1, .team = 1}),
                      read_fighter(templates, "thrower;id:2;team:2;at:5120,0,0;health:19")->fighter};
  fighters[0].stats = {.damage = 200, .speed = 100, .attack_rate = 100, .full_health = 20};
  OK(replace_clip(templates, fighters[0], "walk", "idle"));
  const std::uint64_t before = checksum(fighters);
  const TileMap floor;
  Arena arena(templates, View::side);
  bool saw_a_stone = false;
  Vec3 landed{};
  for (int tick = 0; tick < 100; ++tick) {
    std::array<Intent, 2> intents;
    OK(arena.think(fighters, intents, floor, 20ms, 0));
    intents[1] = {};
    OK(arena.begin_step(fighters, intents, floor, 20ms));
    for (auto strikes = arena.next_strikes(); !strikes.empty(); strikes = arena.next_strikes()) {
      Strike& strike = strikes[0];
      CHECK(strike.attack == "throw" && strike.attacker == 1 && strike.victim == 2 && strike.flinches && strike.lands);
      strike.damage -= 1;
    }
    saw_a_stone = saw_a_stone || missile_kind(templates, fighters[0], 0) == "stone";
    for (const FighterEvent& event : arena.events()) {
      if (event.type == EventType::missile_landed) landed = event.position;
    }
  }
  CHECK(fighters[1].health == 19 - 13 && saw_a_stone && landed.x > 0 && checksum(fighters) != before);
  CHECK(write_fighter(templates, fighters[1], {}) > 0 && activity(templates, fighters[0]).buffered[0].empty());
}

}  // namespace

int main() {
  const Result<Pack> pack = Pack::load("format-1.1.spak");
  CHECK(pack);
  draw(*pack, dress(*pack));
  fight(*pack);
}
