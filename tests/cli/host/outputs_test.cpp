#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

#include "fixture.hpp"
#include "host/outputs.hpp"

namespace spritepipe::testing {
namespace {

class WritingFiles : public InAWorkspace {
 protected:
  Diagnostics said;
};

#ifndef _WIN32  // These fork, or make links.
constexpr std::size_t large_file = 1 << 20;

bool is_whole(const std::string& text) { return text == std::string(large_file, text.at(0)); }

TEST_F(WritingFiles, AFullDiskLeavesTheOldFileAndNothingElse) {
  output_text("out", "old");
  const pid_t child = in_another_process([] {
    const rlimit small{4096, 4096};
    setrlimit(RLIMIT_FSIZE, &small);
    output_text("out", std::string(large_file, 'n'));
  });
  EXPECT_EQ(exit_status_of(child), 1);
  EXPECT_EQ(read_text("out"), "old");
  EXPECT_EQ(everything_here(), Names{"out"});
}

TEST_F(WritingFiles, AKillInMidWriteLeavesAWholeFile) {
  output_text("out", std::string(large_file, 'a'));
  for (int round = 0; round < 12; ++round) {
    const pid_t child = in_another_process([] {
      for (int turn = 0;; ++turn) output_text("out", std::string(large_file, "bc"[turn % 2]));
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
      for (int turn = 0; turn < 10; ++turn) output_text("new/out", std::string(large_file, letter));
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
  EXPECT_EQ(everything_here(), (Names{"new", "new/out"}));
}

TEST_F(WritingFiles, ALinkStaysALinkAndPermissionsAreKept) {
  output_text("real/out", "old");
  fs::permissions("real/out", fs::perms::owner_all);
  fs::create_symlink("real/out", "link");
  output_text("link", "new");
  EXPECT_TRUE(fs::is_symlink("link"));
  EXPECT_EQ(read_text("real/out"), "new");
  EXPECT_EQ(fs::status("real/out").permissions(), fs::perms::owner_all);
}
#endif

TEST_F(WritingFiles, AFileThatIsOpenForAMomentIsReplaced) {
  output_text("out", "old");
  std::ifstream reader("out");
  std::thread game([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds{200});
    reader.close();
  });
  EXPECT_NO_THROW(output_text("out", "new"));
  game.join();
  EXPECT_EQ(read_text("out"), "new");
}

#ifdef _WIN32
TEST_F(WritingFiles, AFileThatStaysOpenIsNamedAndNothingChanges) {
  output_text("a", "old");
  output_text("b", "old");
  const std::ifstream reader("b");
  const auto write_both = [&] {
    host::Outputs files(disk());
    files.stage("a", bytes_of("new"));
    files.stage("b", bytes_of("new"));
    files.commit(said);
  };
  EXPECT_EQ(cause_of_failure(write_both), "b: cannot be written: another program has it open");
  EXPECT_EQ(read_text("a") + read_text("b"), "oldold");
  EXPECT_EQ(everything_here(), (Names{"a", "b"}));
}
#endif

TEST_F(WritingFiles, AFolderInTheWayIsRefused) {
  fs::create_directory("out");
  EXPECT_EQ(cause_of_failure([] { output_text("out", "x"); }), "out: cannot be written: Is a directory");
}

TEST_F(WritingFiles, StagedFilesAppearOnlyOnCommit) {
  if (!has_marks()) GTEST_SKIP();
  output_text("a", "old");
  host::Outputs files(disk());
  std::thread other([&] { files.stage("deep/er/b", bytes_of("b")); });
  files.stage("a", bytes_of("new"));
  files.stage("deep/c", bytes_of("c"));
  other.join();
  EXPECT_EQ(read_text("a"), "old");
  files.commit(said);
  EXPECT_EQ(read_text("a"), "new");
  EXPECT_EQ(everything_here(), (Names{"a", "deep", "deep/c", "deep/er", "deep/er/b"}));
}

TEST_F(WritingFiles, StagedFilesWithoutACommitLeaveNoTrace) {
  host::Outputs(disk()).stage("deep/er/b", bytes_of("b"));
  EXPECT_EQ(everything_here(), Names{});
}

TEST_F(WritingFiles, AFailedCommitPutsBackWhatItHadReplaced) {
  write_text("a", "old");
  {
    host::Outputs files(disk());
    for (const char* name : {"a", "b", "c"}) files.stage(name, bytes_of("new"));
    fs::create_directory("c");
    expect_contains(cause_of_failure([&] { files.commit(said); }), "c: cannot be written");
  }
  EXPECT_EQ(read_text("a"), "old");
  EXPECT_EQ(everything_here(), (Names{"a", "c"}));
}

TEST_F(WritingFiles, AnOversizedFileIsRefusedBeforeItIsRead) {
  // It is nearly all a hole. MinGW's resize_file would refuse unless the disk had that much room.
  std::ofstream("huge", std::ios::binary).seekp(std::int64_t{1} << 36).put('x');
  expect_contains(cause_of_failure([] { std::ignore = read_file("huge"); }), "past the limit");
}

TEST_F(WritingFiles, AGitLfsPointerIsCalledThat) {
  write_text("a.png", "version https://git-lfs.github.com/spec/v1\n");
  expect_contains(cause_of_failure([] { std::ignore = read_file("a.png"); }), "Git LFS pointer");
}

TEST_F(WritingFiles, AnInterruptionLeavesTheOldFilesAndNoOthers) {
  write_text("a.txt", "old");
  static volatile std::sig_atomic_t delivered = 0;
  const auto usual = std::signal(SIGINT, [](int) { delivered = 1; });
  {
    host::Outputs files(disk());
    files.stage("a.txt", bytes_of("new"));
    std::raise(SIGINT);
    EXPECT_THROW(files.commit(said), Failure);
    EXPECT_FALSE(delivered);
  }
  std::signal(SIGINT, usual);
  EXPECT_TRUE(delivered);
  EXPECT_EQ(read_text("a.txt"), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator("."), {}), 1);
}

#ifndef _WIN32
TEST_F(WritingFiles, EverySignalToStopWaitsHoweverOftenItComes) {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    write_text("a", "old");
    const pid_t child = in_another_process([&] {
      std::signal(number, SIG_DFL);
      host::Outputs files(disk());
      files.allow_edits({"a"});
      files.stage("a", bytes_of("new"));
      for (int time = 0; time < 3; ++time) std::raise(number);
      files.commit(said);
    });
    EXPECT_EQ(exit_status_of(child), -number);
    EXPECT_EQ(read_text("a"), "old");
    EXPECT_EQ(everything_here(), Names{"a"});
  }
}
#endif

TEST_F(WritingFiles, TwoOutputsToOneFileAreRefusedHoweverItIsSpelt) {
  fs::create_directory("real");
#ifdef _WIN32
  const std::string alias = "REAL/a";
#else
  const std::string alias = "link/a";
  fs::create_directory_symlink("real", "link");
#endif
  host::Outputs files(disk());
  files.stage("real/a", bytes_of("one"));
  EXPECT_EQ(cause_of_failure([&] { files.stage(alias, bytes_of("two")); }),
            alias + ": two outputs would be written to it");
}

TEST_F(WritingFiles, NothingIsCommittedAfterAnError) {
  said.error({.cause = "bad input"});
  EXPECT_FALSE(host::write_output(disk(), "a", bytes_of("new"), said));
  EXPECT_EQ(everything_here(), Names{});
}

}  // namespace
}  // namespace spritepipe::testing
