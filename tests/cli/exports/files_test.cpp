#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <set>
#include <thread>

#include "export_fixture.hpp"
#include "formats/staged_files.hpp"

namespace spritepipe::testing {
namespace {

namespace fs = std::filesystem;
using Listing = std::set<std::string>;

class WritingFiles : public ::testing::Test {
  Workspace workspace_;
};

Listing everything_here() {
  Listing listing;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator("."))
    listing.insert(entry.path().string().substr(2));
  return listing;
}

template <class Work>
pid_t in_another_process(Work work) {
  const pid_t child = fork();
  if (child != 0) return child;
  try {
    work();
    _exit(0);
  } catch (const model::Failure&) {
    _exit(1);
  }
}

int exit_status_of(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

template <class Work>
std::string cause_of_failure(Work work) {
  try {
    work();
    return {};
  } catch (const model::Failure& failure) {
    return failure.diagnostic().file + ": " + failure.what();
  }
}

constexpr std::size_t large_file = 1 << 20;

bool is_whole(const std::string& text) { return text == std::string(large_file, text.at(0)); }

TEST_F(WritingFiles, AFullDiskLeavesTheOldFileAndNothingElse) {
  write_text("out", "old");
  const pid_t child = in_another_process([] {
    const rlimit small{4096, 4096};
    setrlimit(RLIMIT_FSIZE, &small);
    write_text("out", std::string(large_file, 'n'));
  });
  EXPECT_EQ(exit_status_of(child), 1);
  EXPECT_EQ(read_text("out"), "old");
  EXPECT_EQ(everything_here(), Listing{"out"});
}

TEST_F(WritingFiles, AKillInMidWriteLeavesAWholeFile) {
  write_text("out", std::string(large_file, 'a'));
  for (int round = 0; round < 12; ++round) {
    const pid_t child = in_another_process([] {
      for (int turn = 0;; ++turn) write_text("out", std::string(large_file, "bc"[turn % 2]));
    });
    std::this_thread::sleep_for(std::chrono::microseconds{700 * round});
    kill(child, SIGKILL);
    EXPECT_EQ(exit_status_of(child), -SIGKILL);
    ASSERT_TRUE(is_whole(read_text("out")));
  }
}

TEST_F(WritingFiles, TwoWritersToOnePathBothSucceedAndNeverMix) {
  const auto writer = [](char letter) {
    return in_another_process([letter] {
      for (int turn = 0; turn < 10; ++turn) write_text("new/out", std::string(large_file, letter));
    });
  };
  const pid_t first = writer('a');
  const pid_t second = writer('b');
  for (int look = 0; look < 50; ++look) {
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
    EXPECT_TRUE(!fs::exists("new/out") || is_whole(read_text("new/out")));
  }
  EXPECT_EQ(exit_status_of(first), 0);
  EXPECT_EQ(exit_status_of(second), 0);
  EXPECT_TRUE(is_whole(read_text("new/out")));
  EXPECT_EQ(everything_here(), (Listing{"new", "new/out"}));
}

TEST_F(WritingFiles, ALinkStaysALinkAndPermissionsAreKept) {
  write_text("real/out", "old");
  fs::permissions("real/out", fs::perms::owner_all);
  fs::create_symlink("real/out", "link");
  write_text("link", "new");
  EXPECT_TRUE(fs::is_symlink("link"));
  EXPECT_EQ(read_text("real/out"), "new");
  EXPECT_EQ(fs::status("real/out").permissions(), fs::perms::owner_all);
}

TEST_F(WritingFiles, AFolderInTheWayIsRefused) {
  fs::create_directory("out");
  EXPECT_EQ(cause_of_failure([] { write_text("out", "x"); }), "out: cannot be written: Is a directory");
}

TEST_F(WritingFiles, StagedFilesAppearOnlyOnCommit) {
  write_text("a", "old");
  formats::StagedFiles files;
  std::thread other([&] { files.stage("deep/er/b", formats::bytes_of("b")); });
  files.stage("a", formats::bytes_of("new"));
  files.stage("deep/c", formats::bytes_of("c"));
  other.join();
  EXPECT_EQ(read_text("a"), "old");
  files.commit();
  EXPECT_EQ(read_text("a"), "new");
  EXPECT_EQ(everything_here(), (Listing{"a", "deep", "deep/c", "deep/er", "deep/er/b"}));
}

TEST_F(WritingFiles, StagedFilesWithoutACommitLeaveNoTrace) {
  formats::StagedFiles().stage("deep/er/b", formats::bytes_of("b"));
  EXPECT_EQ(everything_here(), Listing{});
}

TEST_F(WritingFiles, AFailedCommitPutsBackWhatItHadReplaced) {
  write_text("a", "old");
  {
    formats::StagedFiles files;
    for (const char* name : {"a", "b", "c"}) files.stage(name, formats::bytes_of("new"));
    fs::create_directory("c");
    expect_contains(cause_of_failure([&] { files.commit(); }), "c: cannot be written");
  }
  EXPECT_EQ(read_text("a"), "old");
  EXPECT_EQ(everything_here(), (Listing{"a", "c"}));
}

TEST_F(WritingFiles, AnOversizedFileIsRefusedBeforeItIsRead) {
  write_text("huge", "");
  fs::resize_file("huge", std::uintmax_t{1} << 36);
  expect_contains(cause_of_failure([] { std::ignore = formats::read_file("huge"); }), "past the limit");
}

TEST_F(WritingFiles, AGitLfsPointerIsCalledThat) {
  write_text("a.png", "version https://git-lfs.github.com/spec/v1\n");
  expect_contains(cause_of_failure([] { std::ignore = formats::read_file("a.png"); }), "Git LFS pointer");
}

TEST(Interruption, LeavesTheOldFilesAndNoOthers) {
  const Workspace workspace;
  write_text("a.txt", "old");
  static volatile std::sig_atomic_t delivered = 0;
  const auto usual = std::signal(SIGINT, [](int) { delivered = 1; });
  {
    formats::StagedFiles files;
    files.stage("a.txt", formats::bytes_of("new"));
    std::raise(SIGINT);
    EXPECT_THROW(files.commit(), model::Failure);
    EXPECT_FALSE(delivered);
  }
  std::signal(SIGINT, usual);
  EXPECT_TRUE(delivered);
  EXPECT_EQ(read_text("a.txt"), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator("."), {}), 1);
}

}  // namespace
}  // namespace spritepipe::testing
