#pragma once

// Projects whose art is written as text, baked in memory. Nothing here needs a disk or an image codec, so the tests
// that use it run wherever the runtime does.

#include <gtest/gtest.h>

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "model/sprite.hpp"
#include "spritepipe/draw_list.hpp"
#include "support/contains.hpp"
#include "support/text_art.hpp"

namespace spritepipe::testing {

using namespace std::chrono_literals;
using Texts = std::vector<std::string>;

struct ArtLayer {
  std::string name{};
  Texts frames{};
  std::map<int, std::string> notes{};  ///< Cel user data, by frame.
  std::map<int, int> z_indices{};      ///< By frame. Only a file can hold them.
};

struct Art {
  std::vector<ArtLayer> layers{};
  std::vector<model::Clip> tags{};
  std::vector<int> milliseconds{};  ///< 100 for each frame that is not listed.
  std::vector<model::Slice> slices{};

  [[nodiscard]] int milliseconds_of(int frame) const {
    return frame < std::ssize(milliseconds) ? milliseconds[frame] : 100;
  }
};

/// By the names of their sprites.
using Drawings = std::map<std::string, Art>;

/// Spells each @A in `text` as the hex code of the letter A.
[[nodiscard]] std::string inked(const std::string& text);

/// Bakes all of `drawings` under a project, which is inked first, and fails the test on any message. The project names
/// no files: of its "sources" only "tags" counts, and `base` makes it an add-on.
[[nodiscard]] Pack baked_project(const std::string& project, const Drawings& drawings, const Pack* base = nullptr,
                                 const bake::Options& options = {});

/// A body with "idle" (100 and 50 ms) and "swing" (100, 33 and 10 ms, once), two tops and a sword. The lower row of
/// each shows the number of its frame.
class Hero : public ::testing::Test {
 protected:
  Hero();

  /// The project, with more keys for its root and its body. Each of those starts with a comma.
  [[nodiscard]] static std::string project(const std::string& root = "", const std::string& body = "");
  [[nodiscard]] Pack baked(const std::string& text) const { return baked_project(text, drawings); }

  const std::vector<model::Clip> tags{{"idle", 0, 1}, {"swing", 2, 4, Direction::forward, 1}};
  Drawings drawings;
};

[[nodiscard]] Character dressed(const Pack& pack, const Texts& parts = {}, const char* body = "hero");

/// On the canvas of the body's sprite.
[[nodiscard]] model::Image image_of(DrawList& list, const Character& character);
[[nodiscard]] std::string picture(DrawList& list, const Character& character);
[[nodiscard]] std::string picture(const Pack& pack, const Character& character);
/// Each frame of an animation, with blanks between.
[[nodiscard]] std::string film(const Pack& pack, Character character, const char* animation);

/// The names of the events that come as the character advances.
[[nodiscard]] Texts events_over(const Pack& pack, Character& character, Microseconds delta);
/// The point of a slice, or 99,99 when the frame has none.
[[nodiscard]] Point point_of(const Pack& pack, const Character& character, const char* name, std::uint32_t channel = 0);

}  // namespace spritepipe::testing
