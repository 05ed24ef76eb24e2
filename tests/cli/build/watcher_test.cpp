#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "build/watcher.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

class Watching : public ::testing::Test {
 protected:
  Watching() {
    write_text("art/a", "old");
    watcher.watch({"art", "art/a", "later"});
    reports();
  }

  bool look() { return watcher.poll(watcher.next_look()); }

  int reports() {
    int count = 0;
    for (int turn = 0; turn < 5; ++turn) count += look() ? 1 : 0;
    return count;
  }

  Workspace workspace;
  build::Watcher watcher{disk()};
};

TEST_F(Watching, NothingIsReportedWhileNothingChanges) { EXPECT_EQ(reports(), 0); }

TEST_F(Watching, ASaveInPlaceIsReportedOnceWhenItHasComeToRest) {
  std::ofstream file("art/a");
  for (int piece = 0; piece < 4; ++piece) {
    file << "piece" << std::flush;
    EXPECT_FALSE(look());
  }
  EXPECT_EQ(reports(), 1);
}

TEST_F(Watching, ASaveByRenameIsSeenThoughSizeAndDateAreTheSame) {
  write_text("other", "new");
  std::filesystem::last_write_time("other", std::filesystem::last_write_time("art/a"));
  std::filesystem::rename("other", "art/a");
  EXPECT_EQ(reports(), 1);
}

TEST_F(Watching, FilesThatComeAndGoAreReported) {
  write_text("art/b", "new");
  EXPECT_EQ(reports(), 1);
  write_text("later", "new");
  EXPECT_EQ(reports(), 1);
  std::filesystem::remove_all("art");
  EXPECT_EQ(reports(), 1);
}

TEST_F(Watching, DotfilesAreNoChange) {
  write_text("art/.a.swp", "x");
  EXPECT_EQ(reports(), 0);
}

TEST_F(Watching, ASaveBetweenReadingAndWatchingIsNotMissed) {
  write_text("art/a", "known");
  watcher.watch({"art/a"});
  EXPECT_EQ(reports(), 1);
  write_text("fresh", "new");
  watcher.watch({"art/a", "fresh"});
  EXPECT_EQ(reports(), 1);
}

TEST_F(Watching, AFileThatNeverRestsIsReportedInTheEnd) {
  std::ofstream file("art/a");
  int count = 0;
  for (int piece = 0; piece < 50; ++piece) {
    file << "piece" << std::flush;
    count += look() ? 1 : 0;
  }
  EXPECT_EQ(count, 1);
}

}  // namespace
}  // namespace spritepipe::testing
