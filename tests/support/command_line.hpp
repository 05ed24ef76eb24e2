#pragma once

// Small art on disk, and commands that must succeed or be refused.

#include <gtest/gtest.h>

#include "formats/image/image_file.hpp"
#include "formats/image/image_writer.hpp"
#include "model/project_names.hpp"
#include "support/text_art.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {

inline void write_picture(const std::string& path, const std::string& picture) {
  write_file(path_of(path), formats::encode_png(art::image(picture)));
}

inline std::string read_picture(const std::string& path) {
  return art::text(formats::decode_image(read_file(path_of(path)), path));
}

/// Three frames of 2x1 pixels, "ab", "c." and ".d", that last 100, 30 and 70 ms, under a ping-pong tag "run".
inline void write_hero(const std::string& stem, const std::string& sheet = "abc..d", int first_duration = 100) {
  write_picture(stem + ".png", sheet);
  write_text(path_of(stem + ".json"), R"({"frames": [
    {"frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "duration": )" +
                                          std::to_string(first_duration) + R"(},
    {"frame": {"x": 2, "y": 0, "w": 2, "h": 1}, "duration": 30},
    {"frame": {"x": 4, "y": 0, "w": 2, "h": 1}, "duration": 70}],
    "meta": {"frameTags": [{"name": "run", "from": 0, "to": 2, "direction": "pingpong", "data": "fast"}],
             "slices": [{"name": "hit", "keys": [{"frame": 1, "bounds": {"x": 0, "y": 0, "w": 2, "h": 1},
                                                  "pivot": {"x": 1, "y": 0}}]}]}})");
}

/// Fails the test unless it ends with status 0 and no warning.
inline std::string succeed(const std::vector<std::string>& arguments) {
  const Outcome outcome = run_spritepipe(arguments);
  EXPECT_EQ(outcome.status, 0);
  for (const std::string& line : model::split_at(outcome.err, '\n')) {
    // Without marks, every output that is written twice is set aside.
    const bool is_expected = !has_marks() && line.find("is not spritepipe's, or was edited") != std::string::npos;
    EXPECT_TRUE(line.empty() || is_expected) << line;
  }
  return outcome.out;
}

inline void expect_refusal(const std::vector<std::string>& arguments, int status, std::string_view message) {
  const Outcome outcome = run_spritepipe(arguments);
  EXPECT_EQ(outcome.status, status);
  expect_contains(outcome.err, message);
}

}  // namespace spritepipe::testing
