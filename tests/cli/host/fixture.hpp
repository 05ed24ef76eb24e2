#pragma once

#include <gtest/gtest.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

#include "host/outputs.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

class InAWorkspace : public ::testing::Test {
  Workspace workspace_;
};

inline Names everything_here() {
  Names listing;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator("."))
    listing.insert(text_of(entry.path()).substr(2));
  return listing;
}

#ifndef _WIN32
template <class Work>
pid_t in_another_process(Work work) {
  const pid_t child = fork();
  if (child != 0) return child;
  try {
    work();
    _exit(0);
  } catch (const Failure&) {
    _exit(1);
  }
}

inline int exit_status_of(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}
#endif

template <class Work>
std::string cause_of_failure(Work work) {
  try {
    work();
    return {};
  } catch (const Failure& failure) {
    return failure.diagnostic().file + ": " + failure.what();
  }
}

/// Writes one output, and returns what was said.
inline std::string output_text(const Path& path, std::string_view text, const host::Disk& on = host::Disk()) {
  Diagnostics said;
  host::write_output(on, path, bytes_of(text), said);
  return said.items().empty() ? "" : said.items().front().cause;
}

}  // namespace spritepipe::testing
