#include <gtest/gtest.h>

#include <cstring>
#include <random>

#include "spritepipe/soft.hpp"
#include "support/walker.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

const Pack& sample_cast() {
  static const Pack pack = [] {
    const Workspace workspace;
    const Outcome built = run_spritepipe({"build", repository_path("samples").string(), "-o", "cast.spak"});
    if (built.status != 0) throw std::runtime_error(built.err);
    return *Pack::load("cast.spak");
  }();
  return pack;
}

// Characters that appear, die, change their outfit and take colours made at run time.
struct Troupe {
  std::array<Character, 3> members{};
  std::uint32_t alive = 0;
  std::uint32_t dice = 1;

  void step(const Pack& pack, std::span<const PaletteId> hair_colors) {
    std::minstd_rand random(dice);
    const auto any = [&](Kind kind) { return static_cast<std::uint32_t>(random() % pack.count(kind)); };
    if (alive == 0 || (alive < members.size() && random() % 8 == 0)) {
      members[alive] = *make_character(pack, BodyId{any(Kind::body)});
      wear(pack, members[alive++], "hair/long");
    }
    Character& one = members[random() % alive];
    if (random() % 2 == 0) wear(pack, one, PartId{any(Kind::part)});
    if (random() % 3 == 0) dye(pack, one, "hair", hair_colors[random() % hair_colors.size()]);
    if (random() % 9 == 0) play(pack, one, AnimationId{any(Kind::animation)});
    if (random() % 14 == 0) one = members[--alive];
    for (Character& member : std::span(members).first(alive)) advance(pack, member, Microseconds{20'000});
    dice = static_cast<std::uint32_t>(random());
  }
};

class RewoundCharacters : public ::testing::Test {
 protected:
  RewoundCharacters() {
    for (std::uint8_t red = 0; red < 200; red += 40) {
      hair_colors.push_back(*palettes.create("hair", std::vector(5, Color{red, 90, 200, 255})));
    }
  }

  std::vector<Color> picture() {
    constexpr Size size{96, 48};
    list.clear();
    for (std::uint32_t i = 0; i < troupe.alive; ++i) list.add(troupe.members[i], {16 + 32 * static_cast<float>(i), 46});
    std::vector<Color> pixels(size.width * size.height);
    soft::draw(list, {pixels, size});
    return pixels;
  }

  const Pack& pack = sample_cast();
  Palettes palettes{pack};
  DrawList list{palettes};
  std::vector<PaletteId> hair_colors;
  Troupe troupe;
};

TEST_F(RewoundCharacters, ThoseThatAppearDieOrChangeOutfitAreDrawnAsTheyWere) {
  for (const HistoryOptions& mode : {exact, keyed}) {
    History history = history_of({track(&troupe)}, mode);
    std::vector<std::vector<Color>> pictures{picture()};
    int deaths = 0;
    for (int tick = 0; tick < 120; ++tick) {
      const std::uint32_t before = troupe.alive;
      troupe.step(pack, hair_colors);
      deaths += troupe.alive < before ? 1 : 0;
      history.record();
      pictures.push_back(picture());
    }
    ASSERT_GT(deaths, 2);

    for (Rewind rewind; rewind.update(history, true) && !rewind.at_oldest();) {
      ASSERT_TRUE(picture() == pictures[history.exact_tick(history.tick())]) << "tick " << history.tick();
    }
    EXPECT_TRUE(picture() == pictures[0]);
  }
}

TEST_F(RewoundCharacters, PlayingAgainFromARestoredTickGivesTheSameBytes) {
  for (const HistoryOptions& mode : {exact, keyed}) {
    History history = history_of({track(&troupe)}, mode);
    const auto play_to_the_end = [&] {
      for (; history.tick() < 400; history.record()) troupe.step(pack, hair_colors);
      return troupe;
    };
    const Troupe first = play_to_the_end();
    history.seek(history.exact_tick(133));
    ASSERT_NE(troupe.dice, first.dice);

    const Troupe second = play_to_the_end();
    static_assert(std::has_unique_object_representations_v<Troupe>);
    EXPECT_EQ(std::memcmp(&first, &second, sizeof first), 0);
  }
}

}  // namespace
}  // namespace spritepipe::testing
