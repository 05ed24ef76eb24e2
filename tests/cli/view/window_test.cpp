// The real program in a real window. Nothing here sleeps for a set time: each step waits for what it should cause.

#include <fmt/format.h>

#include <algorithm>

#include "desktop/desktop.hpp"
#include "formats/image/image_file.hpp"
#include "formats/image/image_writer.hpp"
#include "support/studio_art.hpp"

namespace spritepipe::testing {
namespace {

constexpr Rect wardrobe_area{0, 20, 280, 460};
constexpr Rect stage_area{290, 20, 410, 460};
constexpr Color bright_blue{0x30, 0x30, 0xe0, 255};

class RealWindow : public ::testing::Test {
 protected:
  RealWindow() { write_project(); }

  static const Desktop& desktop() {
    static const Desktop shared;
    return shared;
  }

  static std::unique_ptr<Child> start(std::vector<std::string> arguments,
                                      const std::string& display = desktop().display()) {
    arguments.insert(arguments.begin(), text_of(program_path("spritepipe-view")));
    return std::make_unique<Child>(arguments, display, "errors.txt");
  }

  static Point wait_for(Color color, Rect area = stage_area) {
    std::optional<Point> place;
    eventually(model::hex_of(color) + " shows",
               [&] { return (place = desktop().find(color, area, area == stage_area ? 4 : 2)).has_value(); });
    return place.value_or(Point{});
  }

  static void wait_for_unsaved(bool unsaved) {
    eventually("the title tells of edits",
               [&] { return (desktop().title().find(" * - ") != std::string::npos) == unsaved; });
  }

  // A dialog dims all behind it.
  static void wait_for_dialog() {
    eventually("a dialog opens", [] { return !desktop().find(felt, wardrobe_area, 2); });
  }

  static void type_color(Color color) {
    desktop().input("key Return type " + model::hex_of(color));
    desktop().input("key Return");
  }

  static model::Image screenshot_of(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--screenshot", "out/shot.png"});
    EXPECT_EQ(start(arguments)->exit_status(), 0) << read_text("errors.txt");
    return formats::decode_image(read_file("out/shot.png"), "shot.png");
  }

  void TearDown() override {
    eventually("the window is gone", [] { return desktop().title().empty(); });
  }

  Workspace workspace_;
};

TEST_F(RealWindow, PickAPixelChangeItUndoRedoSaveAndReopen) {
  auto viewer = start({".", "--dye", "skin=blue", "--frame", "0"});
  desktop().click(wait_for(bright_blue));
  type_color(ochre);
  wait_for(ochre);
  wait_for_unsaved(true);

  desktop().input("key ctrl+z");
  wait_for(bright_blue);
  wait_for_unsaved(false);
  desktop().input("key ctrl+y");
  wait_for(ochre);
  wait_for_unsaved(true);
  EXPECT_EQ(read_text("skin/blue.hex"), "101080\n3030e0\n");

  desktop().input("key ctrl+s");
  wait_for_unsaved(false);
  EXPECT_EQ(read_text("skin/blue.hex"), "101080\nc89614\n");
  desktop().input("key ctrl+q");
  EXPECT_EQ(viewer->exit_status(), 0);
  EXPECT_EQ(read_text("errors.txt"), "");

  viewer = start({".", "--dye", "skin=blue"});
  wait_for({0x10, 0x10, 0x80, 255});
  wait_for(ochre);
}

// Dear ImGui has changed how it is told of keys, and a mismatch leaves only the letters working.
TEST_F(RealWindow, EditingKeysWorkInATextField) {
  const auto viewer = start({".", "--frame", "0"});
  desktop().click(wait_for(light));
  desktop().input("key Return type 123");
  desktop().input("key ctrl+a type f89146");
  desktop().input("key BackSpace Left Left type 6");
  desktop().input("key Home Delete type c");
  desktop().input("key Return");
  wait_for(ochre);  // c89614
}

TEST_F(RealWindow, ClosingWithUnsavedEditsAsksFirst) {
  const auto viewer = start({".", "--frame", "0"});
  desktop().click(wait_for(light));
  type_color(bright_blue);
  wait_for(bright_blue);

  desktop().ask_to_close();
  wait_for_dialog();
  desktop().input("key Escape");
  wait_for(felt, wardrobe_area);
  EXPECT_FALSE(std::filesystem::exists("skin/custom.hex"));

  desktop().ask_to_close();
  wait_for_dialog();
  desktop().input("key Return");
  EXPECT_EQ(viewer->exit_status(), 0);
  EXPECT_EQ(read_text("skin/custom.hex"), "801010\n3030e0\n");
}

TEST_F(RealWindow, ADroppedProjectIsDressedAndFollowsSaves) {
  const auto viewer = start({});
  eventually("the window opens", [] { return !desktop().title().empty(); });
  desktop().drop("spritepipe.json");
  desktop().click(wait_for(felt, wardrobe_area));
  wait_for(felt);

  write_text("art/hat/cap.png", "half a file");
  constexpr Color banner{70, 32, 32, 255};
  wait_for(banner);
  wait_for(felt);
  expect_contains(read_text("errors.txt"), "cap.png");
  write_sheet("art/hat/cap", {ochre}, {0, 3});
  wait_for(ochre);

  desktop().drop("skin/blue.hex");
  wait_for(bright_blue);
}

TEST_F(RealWindow, DressColourOneSlotCopyPasteSaveAndExport) {
  constexpr Color dark_blue{0x10, 0x10, 0x80, 255};
  write_sheet("art/hat/cap", {felt, felt, felt, light}, {0, 3});
  const auto viewer = start({".", "--frame", "0"});
  desktop().click(wait_for(felt, wardrobe_area));
  const Point hat = wait_for(felt);
  desktop().input("key ctrl+f type blue");
  desktop().click(wait_for(dark_blue, wardrobe_area));
  EXPECT_LT(std::abs(wait_for(bright_blue).y - hat.y), 8);
  wait_for(light);

  desktop().input("key ctrl+shift+c r ctrl+shift+v ctrl+shift+s");
  desktop().input("type sailor");
  desktop().input("key Return");
  eventually("the outfit is saved", [] { return read_text("spritepipe.json").find("sailor") != std::string::npos; });
  expect_contains(read_text("spritepipe.json"), R"("sailor": "hero;hat/cap;recolor:hat=skin/blue")");

  const Path gif = std::filesystem::absolute(".out/shown.gif");
  desktop().input("key ctrl+shift+g");
  desktop().input("type " + text_of(gif));
  desktop().input("key Return");
  eventually("the clip is exported", [&] { return std::filesystem::exists(gif); });
  EXPECT_GT(std::ranges::count(formats::decode_image(read_file(gif), "").pixels, bright_blue), 0);
}

TEST_F(RealWindow, DrawABoxDragThePivotSetADurationAndAnEventUndoAndSave) {
  constexpr Color selection{98, 166, 255, 255};
  const auto drag = [](Point from, Point to) {
    desktop().input(fmt::format("mousemove {} {} mousedown 1 mousemove {} {} mouseup 1", from.x, from.y, to.x, to.y));
  };
  const auto viewer = start({".", "--frame", "0"});
  wait_for(eye);
  // The art has six rows, of which the last two columns are the eye's. So its corner and the zoom give the pivot.
  const auto first_pixel = [](Color color) { return desktop().find(color, stage_area, 0).value_or(Point{}); };
  const Point corner = first_pixel(shade);
  const int zoom = (first_pixel(eye).x - corner.x) / 6;
  const auto middle_of = [&](int x, int y) {
    return Point{corner.x + x * zoom + zoom / 2, corner.y + y * zoom + zoom / 2};
  };
  desktop().input("key e");
  drag(middle_of(1, 1), middle_of(3, 2));
  wait_for_unsaved(true);
  eventually("the box shows", [&] {
    return desktop().find(selection, {corner.x, corner.y, 5 * zoom, 5 * zoom}, 0).has_value();
  });
  for (const std::string keys :
       {"key d type 75", "key Return v type clang", "key Return d type 99", "key Return ctrl+z ctrl+s"})
    desktop().input(keys);
  wait_for_unsaved(false);
  expect_contains(read_text("spritepipe.json"),
                  R"("idle:0": {"slices": {"hit": [1, 3, 3, 2]}, "duration": 75, "events": ["clang"]})");

  // The pivot cannot be taken while the last edit is being built.
  const Point pivot{corner.x + 4 * zoom, corner.y + 6 * zoom};
  eventually("the pivot is taken", [&] {
    drag(pivot, {pivot.x, pivot.y - 2 * zoom});
    return desktop().title().find(" * - ") != std::string::npos;
  });
  eventually("the art has moved down", [&] { return first_pixel(shade).y > corner.y; });
  desktop().input("key ctrl+s ctrl+q");
  EXPECT_EQ(viewer->exit_status(), 0);
  expect_contains(read_text("spritepipe.json"), R"("pivotShift": [0, -)");
}

TEST_F(RealWindow, PlayInTheSandboxDragAPhaseSeeItActUndoAndSave) {
  constexpr Rect room_area{320, 60, 700, 360};
  constexpr Rect timeline_area{400, 464, 600, 110};

  constexpr Color live_hit{255, 60, 200, 255};
  const auto hit_shows = [&] { return desktop().find(live_hit, room_area, 0).has_value(); };
  // The jab is tapped and played for six ticks. It needs five to wind up, and the white playhead shows that they are
  // over.
  const auto jab = [&] {
    desktop().input("key Return");
    eventually("the fight starts again", [&] { return !desktop().find(white, timeline_area, 0) && !hit_shows(); });
    desktop().input("key j period period period period period period");
  };
  write_fighter_project();
  const auto viewer = start({".", "--sandbox", "boxer"});
  std::optional<Point> active;
  eventually("the timeline shows", [&] {
    return (active = desktop().find({240, 70, 60, 255}, timeline_area, 0)).has_value();
  });
  const Point handle{active.value_or(Point{}).x, active.value_or(Point{}).y + 6};
  desktop().input("key p");
  jab();
  eventually("the jab strikes", hit_shows);

  desktop().input(
      fmt::format("mousemove {0} {2} mousedown 1 mousemove {1} {2} mouseup 1", handle.x, handle.x + 60, handle.y));
  wait_for_unsaved(true);
  jab();
  eventually("it still winds up", [&] {
    return desktop().find(white, {handle.x + 3, handle.y, 30, 4}, 0).has_value();
  });
  EXPECT_FALSE(hit_shows());

  desktop().input("key ctrl+z");
  wait_for_unsaved(false);
  jab();
  eventually("the jab strikes again", hit_shows);

  desktop().input("key ctrl+y");
  wait_for_unsaved(true);
  EXPECT_EQ(read_text("fighters.json"), fighters_text());
  desktop().input("key ctrl+s");
  wait_for_unsaved(false);
  expect_contains(read_text("fighters.json"), R"("hit": {"damage": 7}, "rates": [0.)");
  expect_contains(read_text("fighters.json"), "// Tuned on Friday.");
  desktop().input("key ctrl+q");
  EXPECT_EQ(viewer->exit_status(), 0);
  EXPECT_EQ(read_text("errors.txt"), "");
}

TEST_F(RealWindow, AScreenshotIsExactAtEveryAlphaAndAnySize) {
  model::Image source(1100, 3);
  for (int n = 0; n < 3300; ++n) {
    source.pixels[n] = {static_cast<std::uint8_t>(n * 7), static_cast<std::uint8_t>(n / 13), 201,
                        static_cast<std::uint8_t>(n % 255 + 1)};
  }
  write_file("glass.png", formats::encode_png(source));

  EXPECT_EQ(screenshot_of({"glass.png"}), source);
}

TEST_F(RealWindow, AScreenshotTakesTheSceneTheTechniqueAndFog) {
  const model::Image shot =
      screenshot_of({".", "--wear", "hat/crown", "--map", "c89614=ffffff", "--technique", "uniform", "--fog",
                     "000000ff", "--viewer", "0.5,0.5,5,1", "--fog-mode", "fragment"});

  EXPECT_EQ(shot.at(0, 0), white);
  EXPECT_EQ(shot.at(2, 0), (Color{153, 153, 153, 255}));
  EXPECT_EQ(shot.at(7, 7), (Color{0, 0, 0, 255}));
}

TEST_F(RealWindow, WithNoDisplayItSaysSoAndPointsToRender) {
  EXPECT_EQ(start({"."}, "")->exit_status(), 1);
  expect_contains(read_text("errors.txt"), "there is no display");
  expect_contains(read_text("errors.txt"), "spritepipe render");
}

TEST_F(RealWindow, BadInputAndWrongUsageEndItBeforeAWindowOpens) {
  EXPECT_EQ(start({"missing.spak"}, "")->exit_status(), 1);
  expect_contains(read_text("errors.txt"), "missing.spak");
  EXPECT_EQ(start({".", "--viewer", "1,2,3,0.5"}, "")->exit_status(), 2);
  expect_contains(read_text("errors.txt"), "need --fog");
}

}  // namespace
}  // namespace spritepipe::testing
