// The small texts that we parse ourselves: saved outfits and fighters, tables of credits, and files' names.

#include "bindings/common/picture_table.hpp"
#include "formats/credits/credit_table.hpp"
#include "formats/image/named_grid.hpp"
#include "fuzz/targets/targets.hpp"
#include "spritepipe/action/arena.hpp"
#include "spritepipe/action/fighter_text.hpp"
#include "spritepipe/action/tile_map.hpp"
#include "support/workspace.hpp"

namespace spritepipe::fuzz {
namespace {

const Pack& wardrobe_pack() {
  static const Pack pack = *Pack::load(text_of(testing::repository_path("tests/golden/format-1.1.spak")).c_str());
  return pack;
}

std::vector<Bytes> seeds_of(std::initializer_list<std::string_view> texts) {
  std::vector<Bytes> seeds;
  for (const std::string_view text : texts) seeds.emplace_back(text.begin(), text.end());
  return seeds;
}

[[noreturn]] void refuse_text(const char* cause) { throw Failure({.file = "input", .cause = cause}); }

void run_outfit(ByteView input) {
  const auto assets = std::make_shared<binding::Assets>(wardrobe_pack());
  std::vector<std::string> dropped;
  Result<binding::Figure> figure = binding::Figure::of_character(assets, text_in(input), dropped);
  if (!figure) refuse_text(figure.error().message());
  binding::Happenings happened;
  figure->advance(Microseconds{150'000}, happened);
  binding::PictureTable table(*assets);
  table.start(1);
  table.show(0, *figure);
  const Result<binding::Figure> copy = figure->in_pack(assets);
  require(copy && copy->outfit() == figure->outfit(), "an outfit that is written reads back");
}

std::vector<Bytes> outfit_seeds() {
  return seeds_of({"doll;top/shirt;hair/long=teal;dye:=g3;recolor:top=#,62ae1a-010203,01020304+05060708;face:left",
                   "giant;hat/helm;show:hat/cap;hide:hair;bare:body;play:walk=0,5000,65536,0,17;"
                   "play:swing=1,100,-32768,3,8;follow:hat=1;dye:hair=#ffffff80;a%3Bb"});
}

void run_fighter(ByteView input) {
  using namespace action;
  static const Templates templates = *Templates::open(wardrobe_pack());
  Palettes palettes(wardrobe_pack());
  const Result<RestoredFighter> restored = read_fighter(templates, text_in(input), {}, &palettes);
  if (!restored) refuse_text(restored.error().message());
  std::array fighters{restored->fighter, *make_fighter(templates, "thrower", {.id = restored->fighter.id + 1})};
  Arena arena(templates, View::side);
  for (int tick = 0; tick < 8; ++tick) {
    const std::array intents{Intent{.pressed = 0xFF, .move = stick(1, 0)}, Intent{.pressed = 0xFF}};
    arena.step(fighters, intents, TileMap{}, Microseconds{60'000});
  }
  DrawList list(palettes);
  draw(list, templates, fighters[0]);
}

std::vector<Bytes> fighter_seeds() {
  const action::Templates templates = *action::Templates::open(wardrobe_pack());
  action::Fighter fighter = *make_fighter(templates, "thrower", {.id = 3, .team = 1, .position = {2560, 0, 512}});
  fighter.stats = {150, 90, 200, 40};
  replace_clip(templates, fighter, "walk", "swing");
  std::array<char, 512> text{};
  write_fighter(templates, fighter, text);
  return seeds_of({text.data()});
}

// The first letter picks the kind of file.
void run_credits(ByteView input) {
  if (input.size() < 2) refuse_text("empty");
  const char* const file = input[0] == 'c' ? "credits.csv" : "credits.txt";
  static_cast<void>(formats::read_credits(text_in(input.subspan(1)), file));
}

std::vector<Bytes> credits_seeds() {
  return seeds_of({"citem;title;authors;license\r\nhair/long;Long;\"A, B\";CC0\n", "citem,source\ntop,\"\"\"x\"\n",
                   "tLong hair\n=========\nArtist(s): A, B\nLicense: CC0\n\n# top\n- Source: x\n"});
}

void run_file_name(ByteView input) {
  const std::optional<formats::NamedGrid> grid = formats::grid_in_name(text_in(input));
  if (!grid) refuse_text("no grid");
  const Size sheet{384, 32};
  const Size cell = grid->cell_in(sheet).value_or(sheet);
  require(cell.width > 0 && sheet.width % cell.width == 0 && cell.height > 0 && sheet.height % cell.height == 0,
          "a cell divides its sheet");
}

std::vector<Bytes> file_name_seeds() { return seeds_of({"Run (32x32)", "run_strip8", "run 12 frames"}); }

}  // namespace

Target outfit_target() { return {"outfit", run_outfit, outfit_seeds}; }
Target fighter_target() { return {"fighter", run_fighter, fighter_seeds}; }
Target credits_target() { return {"credits", run_credits, credits_seeds}; }
Target file_name_target() { return {"file_name", run_file_name, file_name_seeds}; }

}  // namespace spritepipe::fuzz
