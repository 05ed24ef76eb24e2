#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "studio/studio.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {

inline constexpr Color shade{0x80, 0x10, 0x10, 255};
inline constexpr Color light{0xe0, 0x30, 0x30, 255};
inline constexpr Color eye{0x10, 0xd0, 0x90, 255};
inline constexpr Color felt{0x70, 0x50, 0xa0, 255};
inline constexpr Color ochre{0xc8, 0x96, 0x14, 255};

/// An 8x8 export of four frames: "idle" (100 and 300 ms) and "run" (50 and 70 ms). Each frame has a stripe of each
/// colour from left to right over `rows`.
void write_sheet(const std::string& stem, const std::vector<Color>& stripes, std::pair<int, int> rows);

/// In the working folder: a body of `shade`, `light` and `eye`, hats named cap (`felt`) and crown (`ochre`), and a
/// project whose "ramps" are as given. By default the ramp "skin" has the body's first two colours and a variant
/// "blue".
void write_project(const std::string& ramps = R"({"skin": {"colors": "skin/base.hex", "variants": "skin/*.hex"}})");

/// The same project with "fighters.json", whose text is `fighters_text`. Its "jab" takes 100 ms to wind up and is
/// active for 300, and "brute" inherits it from "boxer".
void write_fighter_project();
[[nodiscard]] std::string fighters_text();

[[nodiscard]] studio::Studio opened(const std::string& input);
/// Polls until the studio has taken a change and `done` holds.
void reload(
    studio::Studio& studio, const std::function<bool()>& done = [] { return true; });

/// As the stage draws it, with the canvas's top left at the origin.
[[nodiscard]] model::Image staged(const studio::Studio& studio);
void click(studio::Studio& studio, Point pixel, bool adding = false);

/// The message of the Failure that `work` must throw.
[[nodiscard]] std::string refusal(const std::function<void()>& work);

}  // namespace spritepipe::testing
