#include <bit>
#include <complex>
#include <numbers>
#include <set>

#include "build/pipeline.hpp"
#include "dojo.hpp"
#include "support/text_art.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

// Poses are judged by the pixels that they give, on the sample art.
class SamplePoses : public ::testing::Test {
 protected:
  static constexpr Size canvas{400, 128};
  static constexpr Point origin{200, 96};

  static Templates built(const std::string& project) {
    Diagnostics said;
    const std::optional<Pack> pack = build::build_pack(disk(), {.inputs = {text_of(repository_path(project))}}, said);
    return *Templates::open(pack.value_or(Pack{}));
  }
  static const Templates& cast() {
    static const Templates templates = built("samples");
    return templates;
  }

  void pass(int ticks, const Intent& intent = {}, std::span<const Blow> blows = {}) {
    Arena arena(cast(), View::side);
    for (int tick = 0; tick < ticks; ++tick) {
      arena.step({&fighter_, 1}, {&intent, 1}, terrain_, Microseconds{20'000},
                 tick == 0 ? blows : std::span<const Blow>{});
    }
  }

  // The pixels that it covers, from the world's origin.
  [[nodiscard]] std::set<std::pair<int, int>> covered() const {
    DrawList list(cast().pack());
    draw(list, cast(), fighter_, {.x = origin.x, .y = origin.y});
    const model::Image image = art::drawn(list, canvas);
    std::set<std::pair<int, int>> pixels;
    for (int y = 0; y < canvas.height; ++y) {
      for (int x = 0; x < canvas.width; ++x) {
        if (image.at(x, y).a != 0) pixels.emplace(x - origin.x, y - origin.y);
      }
    }
    return pixels;
  }

  [[nodiscard]] bool is_in_one_piece() const {
    std::set<std::pair<int, int>> left = covered();
    std::vector<std::pair<int, int>> reached{left.extract(left.begin()).value()};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (int way = 0; way < 9; ++way) {
        const std::pair beside{reached[next].first + way % 3 - 1, reached[next].second + way / 3 - 1};
        if (left.erase(beside) > 0) reached.push_back(beside);
      }
    }
    return left.size() < 3;  // Turned pixel art may shed a corner.
  }

  [[nodiscard]] int lowest_between(int left, int right) const {
    int lowest = -canvas.height;
    for (const auto& [x, y] : covered()) lowest = x >= left && x < right ? std::max(lowest, y) : lowest;
    return lowest;
  }

  [[nodiscard]] SlotPose pose_of(const char* slot) const {
    return slot_poses(cast(), fighter_).at(std::countr_zero(slot_mask(cast().pack(), fighter_.character.body, slot)));
  }

  // Where a point of the art is drawn, once its slot has been turned and moved.
  [[nodiscard]] std::complex<double> posed(const char* point, const char* slot) const {
    const Point drawn = slice(cast().pack(), fighter_.character, point).value_or(SliceInfo{}).point;
    const SlotPose pose = pose_of(slot);
    const auto complex_of = [](Point at) { return std::complex<double>(at.x, at.y); };
    return (complex_of(drawn) - complex_of(pose.joint)) * std::polar(1.0, pose.angle * std::numbers::pi / 32768) +
           complex_of(pose.joint) + complex_of(pose.offset);
  }

  TileMap terrain_;
  Fighter fighter_ = *make_fighter(cast(), "hero", {});
};

TEST_F(SamplePoses, AnArmReachesAllRoundAndStaysOnItsJoints) {
  for (int degrees = 0; degrees < 360; degrees += 45) {
    for (const double distance : {5.0, 60.0}) {
      fighter_ = *make_fighter(cast(), "hero", {});
      const std::complex<double> shoulder = posed("shoulder", "torso");
      const std::complex<double> goal = shoulder + std::polar(distance, degrees * std::numbers::pi / 180);
      const Vec3 target =
          pixels(static_cast<int>(std::lround(goal.real())), 0, -static_cast<int>(std::lround(goal.imag())));
      pass(12, {.target = target, .focus = Focus::reach});
      EXPECT_LT(std::abs(posed("shoulder", "arm_front") - shoulder), 0.01);
      EXPECT_LT(std::abs(posed("elbow", "arm_front") - posed("elbow", "cuff")), 0.75);
      EXPECT_NEAR(std::abs(posed("hand", "cuff") - goal), distance < 8 ? 0 : distance - 8, 1.5) << degrees;
      EXPECT_TRUE(is_in_one_piece()) << degrees;
    }
  }
}

TEST_F(SamplePoses, BothBootsMeetAStepAndStayOnTheBody) {
  take_off(cast().pack(), fighter_.character, "weapon");
  terrain_.add_block({pixels(1, -9, 0), pixels(40, 9, 3)});
  fighter_.body.position.h = 3 * pixel;
  pass(2);
  EXPECT_EQ(lowest_between(-8, 0), -1);
  EXPECT_EQ(lowest_between(2, 9), -4);
  EXPECT_EQ(pose_of("feet").offset, pose_of("legs").offset);
  EXPECT_EQ(pose_of("torso").offset.y, 3);
  EXPECT_TRUE(is_in_one_piece());
}

TEST_F(SamplePoses, TheHeadTurnsPlainlyButNotToAFoesFeet) {
  pass(2, {.target = pixels(20, 0, 90), .focus = Focus::look});
  EXPECT_NEAR(static_cast<std::int16_t>(pose_of("hair").angle) * 360.0 / 65536, -40, 0.1);
  EXPECT_TRUE(is_in_one_piece());
  pass(2, {.target = pixels(20, 0, 0), .focus = Focus::lock});
  EXPECT_EQ(pose_of("hair").angle, 0);
}

TEST_F(SamplePoses, ARagdollKeepsItsLimitsAndRestsOnTheFloor) {
  terrain_.add_block({pixels(30, -9, 0), pixels(60, 9, 90)});
  for (const char* name : {"archer", "skeleton"}) {
    for (const Facing facing : {Facing::left, Facing::right}) {
      for (const int from : {-9, 9}) {
        fighter_ = *make_fighter(cast(), name, {.facing = facing});
        pass(1, {}, std::array{Blow{.victim = 0, .from = pixels(from, 0, 0), .damage = 999}});
        for (int count = 0; count < 12; ++count) {
          pass(5);
          EXPECT_LE(lowest_between(-200, 200), 0) << name << " " << count;
          const auto bend = static_cast<std::int16_t>(pose_of("head").angle - pose_of("torso").angle);
          EXPECT_TRUE(name != std::string_view("archer") || std::abs(bend * 360.0 / 65536) < 35.1);
        }
        pass(300);
        EXPECT_NEAR(lowest_between(-200, 200), -1.5, 1.5) << name;
        EXPECT_LE(covered().rbegin()->first, 30) << name;
      }
    }
  }
}

TEST_F(SamplePoses, FromAboveTheHitSliceOfEachFacingCounts) {
  const Templates scouts = built("samples/overhead");
  const auto hits = [&](Facing facing, Vec3 place) {
    std::array pair{*make_fighter(scouts, "scout", {.facing = facing}),
                    *make_fighter(scouts, "scout", {.id = 1, .position = place})};
    Arena arena(scouts, View::top_down);
    arena.step(pair, std::array{Intent{.pressed = scouts.input("attack")}}, terrain_, Microseconds{500'000});
    return pair[1].health < 100;
  };
  // The arc that is drawn facing up or down is wider than the side art's depth, and shorter than its reach.
  EXPECT_TRUE(hits(Facing::up, pixels(21, -10, 0)));
  EXPECT_TRUE(hits(Facing::down, pixels(-19, 10, 0)));
  EXPECT_FALSE(hits(Facing::down, pixels(0, 24, 0)));
  EXPECT_FALSE(hits(Facing::up, pixels(0, 12, 0)));
  EXPECT_TRUE(hits(Facing::left, pixels(-24, 0, 0)));
}

}  // namespace
}  // namespace spritepipe::testing
