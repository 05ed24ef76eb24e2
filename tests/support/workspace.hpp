#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "host/disk.hpp"
#include "spritepipe/pack.hpp"
#include "support/contains.hpp"

namespace spritepipe::testing {

/// A file of the repository, such as "samples/minimal/hero.json".
[[nodiscard]] Path repository_path(std::string_view relative);
/// A built program, such as "spritepipe-view". The test's target must depend on it.
[[nodiscard]] Path program_path(std::string_view name);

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

  [[nodiscard]] const Path& folder() const { return folder_; }

 private:
  Path folder_;
  Path previous_;
};

/// The real file system, for tests that call a library and not a command.
[[nodiscard]] const host::Disk& disk();

/// Saves a file as an artist's editor does: in one step, with no mark, and making its folders.
void write_file(const Path& path, ByteView content);
[[nodiscard]] Bytes read_file(const Path& path);
[[nodiscard]] Pack open_pack(const Path& path);

void write_text(const Path& path, std::string_view text);
[[nodiscard]] std::string read_text(const Path& path);

/// Whether the drive of the workspaces keeps the mark by which spritepipe knows its own outputs. Wine's does not.
[[nodiscard]] bool has_marks();

/// Runs `spritepipe` with these arguments, in this process.
Outcome run_spritepipe(const std::vector<std::string>& arguments);

/// Fails the test unless `json` is valid under schemas/<schema>.schema.json (draft 7).
void expect_matches_schema(const std::string& schema, const std::string& json);

}  // namespace spritepipe::testing
