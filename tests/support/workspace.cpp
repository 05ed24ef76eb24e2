#include "support/workspace.hpp"

#include <gtest/gtest.h>
#ifdef _WIN32
#include <nlohmann/json.hpp>
#endif

#include <cstdlib>
#include <fstream>
#include <random>

#include "build/read.hpp"
#include "commands/commands.hpp"
#include "host/system.hpp"

namespace spritepipe::testing {

extern const char* const source_folder;
extern const char* const program_folder;

Path repository_path(std::string_view relative) { return path_of(source_folder) / path_of(relative); }

Path program_path(std::string_view name) { return path_of(program_folder) / path_of(name); }

Workspace::Workspace()
    : folder_(std::filesystem::temp_directory_path() / ("spritepipe-test-" + std::to_string(std::random_device{}()))),
      previous_(std::filesystem::current_path()) {
  std::filesystem::create_directories(folder_);
  std::filesystem::current_path(folder_);
}

Workspace::~Workspace() {
  std::error_code ignored;
  std::filesystem::current_path(previous_, ignored);
  std::filesystem::remove_all(folder_, ignored);
}

const host::Disk& disk() {
  static const host::Disk the_disk;
  return the_disk;
}

void write_file(const Path& path, ByteView content) {
  std::filesystem::create_directories(folder_of(path));
  const Path temporary = folder_of(path) / ".being-saved";
  std::ofstream(temporary, std::ios::binary) << text_in(content);
  std::filesystem::rename(temporary, path);
}

Bytes read_file(const Path& path) { return host::Disk().read(path); }

Pack open_pack(const Path& path) { return build::read_pack(host::Disk(), path); }

void write_text(const Path& path, std::string_view text) { write_file(path, bytes_of(text)); }

std::string read_text(const Path& path) { return std::string(text_in(read_file(path))); }

bool has_marks() {
  static const bool is_kept = [] {
    const Workspace workspace;
    write_text("probe", "");
    host::system::set_mark("probe", 1);
    return host::system::mark_of("probe").has_value();
  }();
  return is_kept;
}

Outcome run_spritepipe(const std::vector<std::string>& arguments) {
  std::vector<const char*> words{"spritepipe"};
  for (const std::string& argument : arguments) words.push_back(argument.c_str());
  ::testing::internal::CaptureStdout();
  ::testing::internal::CaptureStderr();
  const int status =
      terminal::run_program({"spritepipe", "", commands::add_commands}, static_cast<int>(words.size()), words.data());
  return {status, ::testing::internal::GetCapturedStdout(), ::testing::internal::GetCapturedStderr()};
}

void expect_matches_schema(const std::string& schema, const std::string& json) {
#ifdef _WIN32
  EXPECT_TRUE(nlohmann::json::accept(json)) << schema;  // The validator is a program of the Linux machine's.
#else
  const Workspace workspace;
  write_text("instance.json", json);
  std::filesystem::copy(repository_path("schemas"), ".");  // One schema may refer to another beside it.
  const std::string command = "/usr/bin/python3 -m jsonschema -i instance.json --base-uri \"file://" +
                              text_of(workspace.folder()) + "/\" \"" +
                              text_of(repository_path("schemas/" + schema + ".schema.json")) + "\" >verdict.txt 2>&1";
  const int status = std::system(command.c_str());
  EXPECT_EQ(status, 0) << schema << ": " << read_text("verdict.txt");
#endif
}

}  // namespace spritepipe::testing
