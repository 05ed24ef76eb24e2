#pragma once

#include <string>
#include <vector>

#include "formats/recolor/recolor_file.hpp"
#include "tools/colors/variants.hpp"

namespace spritepipe::tools::recolor {

struct Request {
  std::vector<std::string> inputs{};
  std::string output{};  ///< A folder.
  bool in_place = false;
  model::ColorRequest colors{};
  formats::RecolorScope scope{};
  std::string nearest{};  ///< A palette, onto which goes every colour that no pair names.
  int tolerance = 0;
  bool dry_run = false;
  std::string contact_sheet{};
  int jobs = 0;
};

struct Job {
  Path input;
  bool is_art = true;         ///< Otherwise it only comes along with its folder.
  std::vector<Path> outputs;  ///< One for each variant; none in a dry run with no `-o`.
};

/// What is read, in which colours it is written, and where.
struct Plan {
  std::vector<ColorVariant> variants;
  std::vector<Job> jobs;
  std::vector<Color> nearest;  ///< The colours of the request's palette of that name.
};

/// Reports every input that would land on another's output. Throws UsageError and Failure.
[[nodiscard]] Plan plan_batch(const Files& files, const Request& request, Diagnostics& diagnostics);

/// The stem of its file, which names its folder.
[[nodiscard]] std::string name_of(const ColorVariant& variant);

}  // namespace spritepipe::tools::recolor
