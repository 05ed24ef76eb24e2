#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "model/flatten.hpp"
#include "support/pictures.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

using model::BlendMode;

struct Strip {
  std::string name;
  std::string pixels;
  BlendMode mode = BlendMode::normal;
};

class Flatten : public ::testing::Test {
 protected:
  /// Each strip is a layer, linked over two frames.
  Names flattened(const std::vector<Strip>& strips) {
    sprite = {
        .file = "hero.aseprite", .canvas = {3, 1}, .durations = {model::default_duration, model::default_duration}};
    std::vector<model::Stacking> stacking;
    for (const Strip& strip : strips) {
      const auto image = std::make_shared<model::Image>(image_from_text(strip.pixels));
      sprite.layers.push_back({strip.name, {{0, {}, image, {"event:" + strip.name}}, {1, {}, image}}});
      stacking.push_back({strip.mode, static_cast<int>(stacking.size())});
    }
    model::flatten_layers(sprite, stacking, diagnostics);
    return layer_names(sprite);
  }

  model::Sprite sprite;
  Diagnostics diagnostics;
};

TEST_F(Flatten, AnEffectOnOneLayerJoinsThatLayerAloneAndQuietly) {
  EXPECT_EQ(flattened({{"tail", "B.."}, {"body", ".R."}, {"arm", "..B"}, {"tint", ".G.", BlendMode::difference}}),
            (Names{"tail", "body", "arm"}));
  EXPECT_EQ(frame_colors(sprite)[1], (Color{255, 255, 0, 255}));
  EXPECT_TRUE(diagnostics.items().empty());
}

TEST_F(Flatten, ALayerHiddenBeneathOpaquePixelsStaysSeparate) {
  EXPECT_EQ(flattened({{"body", "RRR"}, {"shirt", ".G."}, {"shade", ".B.", BlendMode::multiply}}),
            (Names{"body", "shirt"}));
}

TEST_F(Flatten, AnEffectOverNothingStaysALayer) {
  EXPECT_EQ(flattened({{"body", "R.."}, {"glow", "..G", BlendMode::addition}}), (Names{"body", "glow"}));
}

TEST_F(Flatten, AnEffectOverTwoLayersCostsOneAndAWarningNamesThem) {
  EXPECT_EQ(flattened({{"body", "RR."}, {"hat", ".G."}, {"shade", "BB.", BlendMode::multiply}, {"sword", "B.."}}),
            (Names{"body", "sword"}));
  expect_contains(only_warning(diagnostics),
                  R"(layer "shade": its blend mode is multiply, so "body", "hat" become one)");
}

TEST_F(Flatten, LinkedFramesShareTheMergedImageAndEventsSurvive) {
  flattened({{"body", "RRR"}, {"shade", "BB.", BlendMode::multiply}});

  EXPECT_EQ(sprite.layers[0].cels.at(0).image, sprite.layers[0].cels.at(1).image);
  EXPECT_EQ(sprite.layers[0].cels.at(0).user_data.text, "event:body\nevent:shade");
}

Colors composited_as_the_editor_does(const model::Sprite& sprite, const std::vector<model::Stacking>& stacking,
                                     int frame) {
  std::vector<std::tuple<int, int, std::size_t>> order;
  for (std::size_t layer = 0; layer < stacking.size(); ++layer) {
    const int z_index = stacking[layer].z_indices.at(frame);
    order.emplace_back(stacking[layer].index + z_index, z_index, layer);
  }
  std::sort(order.begin(), order.end());
  Colors canvas(static_cast<std::size_t>(sprite.canvas.width));
  for (const auto& [place, z_index, layer] : order) {
    const model::Cel& cel = sprite.layers[layer].cels[frame];
    for (int x = 0; x < cel.image->width; ++x) {
      Color& pixel = canvas[cel.position.x + x];
      pixel = model::blend(stacking[layer].mode, pixel, cel.image->pixels[x]);
    }
  }
  return canvas;
}

// Blending is not associative in 8 bits, so normal layers are opaque here, and then nothing may differ at all.
TEST_F(Flatten, RandomStacksLookTheSameAfterwards) {
  std::mt19937 random(3);
  const auto below = [&](unsigned end) { return static_cast<std::uint8_t>(random() % end); };
  int partly_merged = 0;
  for (int round = 0; round < 500; ++round) {
    sprite = {.canvas = {12, 1}, .durations = {model::default_duration, model::default_duration}};
    std::vector<model::Stacking> stacking;
    for (int layer = 0; layer < 7; ++layer) {
      const auto mode = static_cast<BlendMode>(below(4) == 0 ? 1 + below(19) : 0);
      stacking.push_back({mode, layer, false, {{0, 0}, {1, below(4) == 0 ? below(7) - 3 : 0}}});
      sprite.layers.emplace_back();
      for (int frame = 0; frame < 2; ++frame) {
        auto image = std::make_shared<model::Image>(3, 1);
        for (Color& pixel : image->pixels) {
          const auto alpha = static_cast<std::uint8_t>(mode == BlendMode::normal ? 255 : 1 + below(255));
          if (below(3) != 0) pixel = {below(256), below(256), below(256), alpha};
        }
        sprite.layers.back().cels.push_back({frame, {below(10), 0}, image});
      }
    }
    const model::Sprite before = sprite;
    model::flatten_layers(sprite, stacking, diagnostics);

    for (const int frame : {0, 1}) {
      ASSERT_EQ(frame_colors(sprite, frame), composited_as_the_editor_does(before, stacking, frame)) << round;
    }
    if (sprite.layers.size() > 1 && sprite.layers.size() < 7) ++partly_merged;
  }
  EXPECT_GT(partly_merged, 100);
}

}  // namespace
}  // namespace spritepipe::testing
