#pragma once

#include <string>
#include <vector>

#include "commands/color_flags.hpp"
#include "formats/files.hpp"

namespace spritepipe::commands::recolor {

struct Options {
  std::vector<std::string> inputs;
  std::string output;
  bool in_place = false;
  ColorFlags colors;
  std::vector<std::string> layers;
  std::string rect;
  int tolerance = 0;
  bool dry_run = false;
  bool json = false;
  std::string contact_sheet;
  int jobs = 0;
};

struct Job {
  formats::Path input;
  bool is_art = true;                  ///< Otherwise it only comes along with its folder.
  std::vector<formats::Path> outputs;  ///< One for each variant; none in a dry run with no `-o`.
};

/// What is read and where it goes. Reports every output that would land on a source or on another output.
[[nodiscard]] std::vector<Job> plan_jobs(const Options& options, const std::vector<ColorVariant>& variants,
                                         model::Diagnostics& diagnostics);

/// The stem of its file, which names its folder.
[[nodiscard]] std::string name_of(const ColorVariant& variant);

}  // namespace spritepipe::commands::recolor
