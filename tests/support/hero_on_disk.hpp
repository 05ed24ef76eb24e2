#pragma once

// The projects of hero.hpp as files in the working folder, built by the command.

#include <string>

#include "support/command_line.hpp"
#include "support/hero.hpp"

namespace spritepipe::testing {

/// Writes NAME.aseprite.
void write_art(const std::string& name, const Art& drawing);
void write_inked(const std::string& file, const std::string& text);

/// Builds spritepipe.json in a folder, and fails the test on any message.
[[nodiscard]] Pack built(const std::string& project, const std::string& folder = ".");
/// What a build says that must fail and write nothing.
[[nodiscard]] std::string refusal(const std::string& project, const std::string& folder = ".");

/// Works in an empty folder that holds the hero's art.
class HeroOnDisk : public Hero {
 protected:
  HeroOnDisk();

 private:
  Workspace workspace_;
};

}  // namespace spritepipe::testing
