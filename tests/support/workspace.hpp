#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/files.hpp"
#include "support/contains.hpp"

namespace spritepipe::testing {

/// A file of the repository, such as "samples/minimal/hero.json".
[[nodiscard]] formats::Path repository_path(std::string_view relative);
/// A built program, such as "spritepipe-view". The test's target must depend on it.
[[nodiscard]] formats::Path program_path(std::string_view name);

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// An empty folder that is the working directory for as long as this lives.
class Workspace {
 public:
  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] const formats::Path& folder() const { return folder_; }

 private:
  formats::Path folder_;
  formats::Path previous_;
};

void write_text(const formats::Path& path, std::string_view text);
[[nodiscard]] std::string read_text(const formats::Path& path);

/// Runs `spritepipe` with these arguments, in this process.
Outcome run_spritepipe(const std::vector<std::string>& arguments);

/// Fails the test unless `json` is valid under schemas/<schema>.schema.json (draft 7).
void expect_matches_schema(const std::string& schema, const std::string& json);

}  // namespace spritepipe::testing
