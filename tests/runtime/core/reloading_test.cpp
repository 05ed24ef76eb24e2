#include "support/hero.hpp"

namespace spritepipe::testing {
namespace {

using Reloading = Hero;
using AddOn = Hero;

const std::string gold = R"(, "ramps": {"metal": {"colors": ["@P", "@W"], "variants": {"gold": ["@Y", "@Z"]}}})";

TEST_F(Reloading, ACharacterCrossesToARebuiltPackByNames) {
  const Pack old = baked(project(gold));
  Palettes palettes(old);
  Character hero = dressed(old, {"top/silk", "weapon/sword"});
  wear_cosmetic(old, hero, "top/plate");
  dye(old, hero, "metal", "gold");
  recolor(old, hero, "body", *palettes.create({std::array{Swap{art::color('B'), art::color('C')}}}));
  face(old, hero, Facing::left);
  play(old, hero, "swing", {.channel = 1, .slots = slot_mask(old, hero.body, "weapon")});
  advance(old, hero, 110ms);

  // Every id moves.
  drawings["hat/cap"] = {{{"cap", Texts(5, "..../...H")}}, tags};
  const Pack fresh = baked(R"({"bodies": {"hero": {"slots": ["hat", "body", "top", "weapon"]}},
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
  const Pack pack = baked(project(gold));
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
  const Pack old = baked(project(gold));
  Character hero = dressed(old, {"top/plate", "weapon/sword"});
  dye(old, hero, "metal", "gold");
  play(old, hero, "swing");
  drawings.erase("top/plate");
  drawings.erase("top/silk");
  const Pack fresh = baked(project(R"(, "sources": {"tags": "idle"})"));
  EXPECT_EQ(picture(fresh, *migrate(old, hero, fresh)), "BBWW/0.0.");
  EXPECT_EQ(migrate(old, hero, baked("{}")).error().status, Status::unknown_name);
  EXPECT_EQ(migrate(fresh, hero, old).error().status, Status::stale_handle);
}

Pack add_on_for(const Pack& base, const std::vector<model::Clip>& tags) {
  const Texts axe{"...X/..0.", "...X/..1.", "...X/..2.", "..WX/..3.", "...X/..4."};
  Drawings more;
  more["weapon/axe"] = {{{"axe", axe, {{0, "heavy"}}}}, tags, {}, {{"tip", {{0, {3, 1, 1, 1}}}}}};
  more["coin"] = {{{"coin", {"C", "c"}, {{1, "event:clink\nevent:hit"}}}}, {{"spin", 0, 1}}};
  return baked_project(R"({"base": "base.spak", "sets": {"raider": "weapon/axe"},
                           "ramps": {"metal": {"variants": {"rust": ["@R", "@r"]}}}})",
                       more, &base);
}

TEST_F(AddOn, NewPartsAndColoursBindToTheShippedBody) {
  const Pack base = baked(project(gold));
  const Character before = dressed(base, {"top/plate"});
  const Result<Pack> pack = base.with_add_on(add_on_for(base, tags));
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
    drawings[std::string(1, letter)] = {{{"noise", {noise}}}};
  }
  const Pack base = baked_project(project(gold), drawings, nullptr, {.page_size = 16});
  ASSERT_GT(base.pages().count, 1U);
  const Pack pack = *base.with_add_on(add_on_for(base, tags));
  EXPECT_EQ(pack.pages().count, base.pages().count + 1);
  EXPECT_EQ(picture(pack, dressed(pack, {"top/plate", "weapon/axe"})), "BPbX/000.");
}

TEST_F(AddOn, OneForAnotherBodyIsRefusedByName) {
  const Pack base = baked(project(gold));
  const Pack add_on = add_on_for(base, tags);
  const auto refused = [&](const Pack& pack, Status status) {
    const Error error = pack.with_add_on(add_on).error();
    EXPECT_EQ(error.status, status);
    return std::string(error.message());
  };
  expect_contains(refused(baked(R"({"bodies": {"orc": {"sprites": "hero"}}})"), Status::wrong_body), R"("hero")");
  expect_contains(refused(baked(project(R"(, "sources": {"tags": "idle"})")), Status::wrong_body),
                  "frame counts differ");
  expect_contains(refused(*base.with_add_on(add_on), Status::invalid_argument), R"("weapon/axe")");
  refused(base.without_pixels(), Status::no_pixels);
  EXPECT_EQ(base.with_add_on(base).error().status, Status::invalid_argument);
}

}  // namespace
}  // namespace spritepipe::testing
