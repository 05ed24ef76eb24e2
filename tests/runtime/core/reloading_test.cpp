#include "support/hero_on_disk.hpp"

namespace spritepipe::testing {
namespace {

using Reloading = Studio;
using AddOn = Studio;

const std::string gold = R"(, "ramps": {"metal": {"colors": ["@P", "@W"], "variants": {"gold": ["@Y", "@Z"]}}})";

TEST_F(Reloading, ACharacterCrossesToARebuiltPackByNames) {
  const Pack old = built(project(gold));
  Palettes palettes(old);
  Character hero = dressed(old, {"top/silk", "weapon/sword"});
  wear_cosmetic(old, hero, "top/plate");
  dye(old, hero, "metal", "gold");
  recolor(old, hero, "body", *palettes.create({std::array{Swap{art::color('B'), art::color('C')}}}));
  face(old, hero, Facing::left);
  play(old, hero, "swing", {.channel = 1, .slots = slot_mask(old, hero.body, "weapon")});
  advance(old, hero, 110ms);

  // Every id moves.
  write_art("hat/cap", {{{"cap", Texts(5, "..../...H")}}, tags});
  const Pack fresh = built(R"({"bodies": {"hero": {"slots": ["hat", "body", "top", "weapon"]}},
    "ramps": {"a": {"colors": ["@H"], "variants": {"b": ["@I"]}},
              "metal": {"colors": ["@P", "@W"], "variants": {"gold": ["@Q", "@R"]}}}})");
  Result<Character> carried = migrate(old, hero, fresh);
  ASSERT_TRUE(carried);
  DrawList list{Palettes(fresh, palettes)};
  EXPECT_EQ(picture(list, *carried), "RRQC/.311");
  EXPECT_EQ(fresh.name(gear(fresh, *carried, "top")), "top/silk");
  const Advanced rest = advance(fresh, *carried, 33ms);
  EXPECT_EQ(rest.ended, 2U);
  EXPECT_EQ(rest.events_dropped, 0U);
}

TEST_F(Reloading, MigratingToTheSamePackChangesNothing) {
  const Pack pack = built(project(gold));
  for (const Microseconds time : {0ms, 50ms, 140ms, 143ms, 900ms}) {
    for (const std::int32_t speed : {normal_speed, -normal_speed / 3}) {
      Character hero = dressed(pack, {"top/plate"});
      hide(pack, hero, "weapon");
      dye(pack, hero, "metal", "gold");
      play(pack, hero, "swing", {.speed = speed, .channel = 2, .slots = 2});
      advance(pack, hero, time);
      EXPECT_EQ(*migrate(pack, hero, pack), hero) << time.count() << " " << speed;
    }
  }
}

TEST_F(Reloading, WhatTheNewPackLacksIsDropped) {
  const Pack old = built(project(gold));
  Character hero = dressed(old, {"top/plate", "weapon/sword"});
  dye(old, hero, "metal", "gold");
  play(old, hero, "swing");
  const Pack fresh = built(project(R"(, "sources": {"files": ["hero.*", "weapon"], "tags": "idle"})"));
  EXPECT_EQ(picture(fresh, *migrate(old, hero, fresh)), "BBWW/0.0.");
  EXPECT_EQ(migrate(old, hero, built("{}")).error().status, Status::unknown_name);
  EXPECT_EQ(migrate(fresh, hero, old).error().status, Status::stale_handle);
}

Pack ship_add_on(const std::vector<model::Clip>& tags) {
  const Texts axe{"...X/..0.", "...X/..1.", "...X/..2.", "..WX/..3.", "...X/..4."};
  write_art("more/weapon/axe", {{{"axe", axe, {{0, "heavy"}}}}, tags, {}, {{"tip", {{0, {3, 1, 1, 1}}}}}});
  write_art("more/coin", {{{"coin", {"C", "c"}, {{1, "event:clink\nevent:hit"}}}}, {{"spin", 0, 1}}});
  return built(R"({"base": "../out.spak", "sets": {"raider": "weapon/axe"},
                   "ramps": {"metal": {"variants": {"rust": ["@R", "@r"]}}}})",
               "more");
}

TEST_F(AddOn, NewPartsAndColoursBindToTheShippedBody) {
  const Pack base = built(project(gold));
  const Character before = dressed(base, {"top/plate"});
  const Result<Pack> pack = base.with_add_on(ship_add_on(tags));
  ASSERT_TRUE(pack) << pack.error().message();
  EXPECT_EQ(pack->find<PartId>("weapon/sword"), base.find<PartId>("weapon/sword"));
  EXPECT_EQ(pack->count(Kind::body), 1U);
  EXPECT_EQ(pack->pages().count, 1U);

  Character hero = *migrate(base, before, *pack);
  ASSERT_EQ(wear_set(*pack, hero, "raider"), Status::ok);
  ASSERT_EQ(dye(*pack, hero, "metal", "rust"), Status::ok);
  EXPECT_EQ(film(*pack, hero, "swing"), "BRbX/222. BRrX/333. BRbX/444.");
  EXPECT_EQ(gear_slice(*pack, hero, "weapon", "tip").value_or(SliceInfo{}).point, (Point{1, -1}));
  EXPECT_EQ(cel_user_data(*pack, hero, "weapon").text, "heavy");

  Playhead coin;
  std::array<Event, 2> events{};
  ASSERT_EQ(play(*pack, coin, pack->find_clip("coin", "spin")), Status::ok);
  ASSERT_EQ(advance(*pack, coin, 100ms, events).events_written, 2U);
  EXPECT_EQ(pack->name(events[0].id), "clink");
  EXPECT_EQ(events[1].id, base.find<EventId>("hit"));
}

TEST_F(AddOn, ABaseOfSeveralPagesGainsAnother) {
  for (const char letter : {'A', 'C'}) {
    std::string noise;
    for (int i = 0; i < 16 * 12; ++i)
      noise += (i > 0 && i % 16 == 0 ? "/" : "") + std::string(1, char('A' + i * (i + letter) % 191 % 53));
    write_picture(std::string(1, letter) + ".png", noise);
  }
  write_inked("spritepipe.json", project(gold));
  ASSERT_EQ(run_spritepipe({"build", ".", "-o", "out.spak", "--page-size", "16"}).status, 0);
  const Pack base = *Pack::load("out.spak");
  ASSERT_GT(base.pages().count, 1U);
  const Pack pack = *base.with_add_on(ship_add_on(tags));
  EXPECT_EQ(pack.pages().count, base.pages().count + 1);
  EXPECT_EQ(picture(pack, dressed(pack, {"top/plate", "weapon/axe"})), "BPbX/000.");
}

TEST_F(AddOn, OneForAnotherBodyIsRefusedByName) {
  const Pack base = built(project(gold));
  const Pack add_on = ship_add_on(tags);
  const auto refused = [&](const Pack& pack, Status status) {
    const Error error = pack.with_add_on(add_on).error();
    EXPECT_EQ(error.status, status);
    return std::string(error.message());
  };
  std::filesystem::remove_all("more");
  expect_contains(refused(built(R"({"bodies": {"orc": {"sprites": "hero"}}})"), Status::wrong_body), R"("hero")");
  expect_contains(refused(built(project(R"(, "sources": {"tags": "idle"})")), Status::wrong_body),
                  "frame counts differ");
  expect_contains(refused(*base.with_add_on(add_on), Status::invalid_argument), R"("weapon/axe")");
  refused(base.without_pixels(), Status::no_pixels);
  EXPECT_EQ(base.with_add_on(base).error().status, Status::invalid_argument);
}

TEST_F(AddOn, ItsBuildChecksItAgainstTheBase) {
  std::ignore = built(project());
  write_art("more/top/robe", {{{"robe", Texts(2, "R.../....")}}, {tags[0]}});
  const std::string lacking = refusal(R"({"base": "../out.spak"})", "more");
  expect_contains(lacking, "robe.aseprite");
  expect_contains(lacking, R"(lacks "swing", which out.spak has)");
  expect_contains(refusal(R"({"base": "../out.spak", "bodies": {"hera": {}}})", "more"), R"("hero"?)");
  write_art("again/top/silk", {{{"silk", Texts(5, "R.../....")}}, tags});
  expect_contains(refusal(R"({"base": "../out.spak"})", "again"), R"(both have "top/silk")");
}

}  // namespace
}  // namespace spritepipe::testing
