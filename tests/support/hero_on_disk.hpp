#pragma once

// Projects whose art is written as text.

#include <gtest/gtest.h>

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "model/sprite.hpp"
#include "spritepipe/draw_list.hpp"
#include "support/command_line.hpp"
#include "support/text_art.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {

using namespace std::chrono_literals;
using Texts = std::vector<std::string>;

struct ArtLayer {
  std::string name{};
  Texts frames{};
  std::map<int, std::string> notes{};  ///< Cel user data, by frame.
  std::map<int, int> z_indices{};
};

struct Art {
  std::vector<ArtLayer> layers{};
  std::vector<model::Clip> tags{};
  std::vector<int> milliseconds{};  ///< 100 for each frame that is not listed.
  std::vector<model::Slice> slices{};
};

/// Writes NAME.aseprite.
void write_art(const std::string& name, const Art& drawing);
/// In `text`, @A stands for the hex code of the letter A.
void write_inked(const std::string& file, const std::string& text);

/// Builds spritepipe.json in a folder, and fails the test on any message.
[[nodiscard]] Pack built(const std::string& project, const std::string& folder = ".");
/// What a build says that must fail and write nothing.
[[nodiscard]] std::string refusal(const std::string& project, const std::string& folder = ".");

/// On the canvas of the body's sprite.
[[nodiscard]] model::Image image_of(DrawList& list, const Character& character);
[[nodiscard]] std::string picture(DrawList& list, const Character& character);
[[nodiscard]] std::string picture(const Pack& pack, const Character& character);
/// Each frame of an animation, with blanks between.
[[nodiscard]] std::string film(const Pack& pack, Character character, const char* animation);

/// A body with "idle" (100 and 50 ms) and "swing" (100, 33 and 10 ms, once), two tops and a sword. The lower row of
/// each shows the number of its frame.
class Studio : public ::testing::Test {
 protected:
  Studio();

  /// The project, with more keys for its root and its body. Each of those starts with a comma.
  [[nodiscard]] static std::string project(const std::string& root = "", const std::string& body = "");

  const std::vector<model::Clip> tags{{"idle", 0, 1}, {"swing", 2, 4, Direction::forward, 1}};

 private:
  Workspace workspace_;
};

[[nodiscard]] Character dressed(const Pack& pack, const Texts& parts = {}, const char* body = "hero");

}  // namespace spritepipe::testing
