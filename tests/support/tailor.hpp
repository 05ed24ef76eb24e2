#pragma once

#include <gtest/gtest.h>

#include <string>

#include "base/diagnostics.hpp"
#include "spritepipe/draw_list.hpp"
#include "support/memory_files.hpp"

namespace spritepipe::testing {

/// A small wardrobe in memory, with a file for each animation and a row for each facing. Its cells are four pixels in
/// a row: the head, the chest, the legs, and one beside the body.
class Tailor : public ::testing::Test {
 protected:
  Tailor();

  /// Writes art/FOLDER/idle.png and walk.png, which show `cell` on every frame.
  void draw(const std::string& folder, const std::string& cell);
  void draw_file(const std::string& file, const std::string& rows);
  /// Replaces a stretch of the project's text.
  void edit(const std::string& from, const std::string& to);

  /// Fails the test on any warning.
  [[nodiscard]] Pack baked();
  /// The warnings and errors of a build, a line each: `file: cause; hint`.
  [[nodiscard]] std::string complaints();

  MemoryFiles files;
  std::string project;
};

[[nodiscard]] std::string said_in(const Diagnostics& diagnostics);

/// The four pixels of a character, as letters.
[[nodiscard]] std::string look_of(const Pack& pack, const Character& character);
[[nodiscard]] std::string look_of(DrawList list, const Character& character);

}  // namespace spritepipe::testing
