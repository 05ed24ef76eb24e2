#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "build/sources.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {

using Texts = std::vector<std::string>;

/// A picture with a letter for each colour and '.' for none.
void write_letters(const Path& path, const Texts& rows);

/// One layer of one frame on its canvas, in the same letters.
[[nodiscard]] Texts letters_of(const model::Sprite& sprite, int frame, std::size_t layer = 0);

/// For a canvas of one pixel: a letter for each frame.
[[nodiscard]] std::string strip_of(const model::Sprite& sprite, std::size_t layer = 0);

/// Each as "name from-to".
[[nodiscard]] Texts clips_of(const model::Sprite& sprite);
[[nodiscard]] std::vector<int> milliseconds_of(const model::Sprite& sprite);

template <class Named>
[[nodiscard]] Texts names_of(const std::vector<Named>& items) {
  Texts names;
  for (const Named& item : items) names.push_back(item.name);
  return names;
}

/// `"frameTags": [...]`, from the form that `clips_of` gives.
[[nodiscard]] std::string tags_json(const Texts& tags);
/// `"layers": [...]`, all of them normal.
[[nodiscard]] std::string layers_json(const Texts& names);

/// An export for the sheet "abcdef...", whose entries are its pixels in turn and last 10, 20, 30... ms.
[[nodiscard]] std::string export_json(const Texts& names, const std::string& meta = {});

/// Works in an empty folder that holds that sheet as hero.png.
class ExportTest : public ::testing::Test {
 protected:
  ExportTest();

  /// Writes hero.json and loads it.
  std::vector<model::Sprite> load_all(const std::string& json);
  model::Sprite load(const std::string& json);
  /// The error's text, or nothing when the file loads.
  std::string refusal_of(const std::string& json);
  /// All diagnostics so far, as they would be printed.
  [[nodiscard]] std::string said() const;

  Workspace workspace;
  model::ImportOptions options;
  Diagnostics diagnostics;
};

}  // namespace spritepipe::testing
