// These fork. tests/windows kills a run there.
#ifndef _WIN32

#include <csignal>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "fixture.hpp"
#include "host/overwrite_rule.hpp"

namespace spritepipe::testing {
namespace {

// Leaves what a run does that is killed at some point of changing art/a and art/deep/b, and making art/c.
class KilledRun : public InAWorkspace {
 protected:
  KilledRun() {
    write_text("art/a", "old");
    write_text("art/deep/b", "old");
  }

  static void die_after(std::size_t replaced, bool ended = false) {
    const pid_t child = in_another_process([&] {
      const std::vector<Path> targets{disk().resolved("art/c"), disk().resolved("art/a"),
                                      disk().resolved("art/deep/b")};
      host::Journal journal("art", "run", targets);
      std::map<Path, std::uint64_t> hashes;
      for (const Path& target : targets) {
        write_text(host::temporaries_of(target, "run").staged, "new");
        hashes[target] = host::mark_for(bytes_of("new"));
      }
      journal.record_contents(hashes);
      for (const Path& target : std::span(targets).first(replaced)) {
        const host::Temporaries temporaries = host::temporaries_of(target, "run");
        fs::exists(target) ? fs::create_hard_link(target, temporaries.backup) : write_text(temporaries.backup, "");
        fs::rename(temporaries.staged, target);
      }
      if (ended) journal.record_end();
      std::raise(SIGKILL);
    });
    ASSERT_EQ(exit_status_of(child), -SIGKILL);
  }

  static std::string said_by(const host::Disk& run) {
    Diagnostics said;
    run.report_to(said);
    std::string text;
    for (const Diagnostic& item : said.items()) text += item.cause + "; " + item.hint;
    return text;
  }

  const Names untouched{"art", "art/a", "art/deep", "art/deep/b"};
};

TEST_F(KilledRun, TheNextReadBelowItUndoesItWhereverItStopped) {
  for (std::size_t replaced = 0; replaced <= 3; ++replaced) {
    die_after(replaced);
    const host::Disk next;
    EXPECT_EQ(text_in(next.read("art/deep/b")), "old");
    EXPECT_EQ(everything_here(), untouched);
    EXPECT_EQ(read_text("art/a"), "old");
    EXPECT_EQ(said_by(next).empty(), replaced == 0);
  }
}

TEST_F(KilledRun, AChangeThatHadEndedIsOnlyTidiedUp) {
  die_after(3, true);
  EXPECT_EQ(read_text("art/a"), "new");
  EXPECT_EQ(everything_here(), (Names{"art", "art/a", "art/c", "art/deep", "art/deep/b"}));
}

TEST_F(KilledRun, ItIsUndoneInACopyOfTheFolderToo) {
  die_after(2);
  fs::copy("art", "copy", fs::copy_options::recursive);
  fs::remove_all("art");
  EXPECT_EQ(read_text("copy/a"), "old");
}

TEST_F(KilledRun, AFileEditedSinceStaysAndItsBackupIsNamed) {
  die_after(3);
  write_text("art/a", "the artist's work");
  const host::Disk next;
  EXPECT_EQ(text_in(next.read("art/a")), "the artist's work");
  EXPECT_EQ(read_text("art/deep/b"), "old");
  const Path backup = host::temporaries_of("art/a", "run").backup;
  expect_contains(said_by(next), text_of(backup));
  EXPECT_EQ(read_text(backup), "old");
}

TEST_F(KilledRun, ADryRunOnlySaysSo) {
  die_after(2);
  host::Disk dry;
  dry.begin_dry_run();
  EXPECT_EQ(text_in(dry.read("art/a")), "new");
  expect_contains(said_by(dry), "an earlier run was killed");
}

TEST_F(KilledRun, ALiveRunIsLeftAloneAndMayShareTheFolder) {
  host::Outputs first(disk());
  first.allow_edits({"art/a"});
  first.stage("art/a", bytes_of("new"));
  EXPECT_EQ(read_text("art/a"), "old");
  host::write_edits(host::Disk(), {{"art/c", {'c'}}});
  Diagnostics said;
  EXPECT_TRUE(first.commit(said));
  EXPECT_EQ(read_text("art/a"), "new");
  EXPECT_EQ(everything_here(), (Names{"art", "art/a", "art/c", "art/deep", "art/deep/b"}));
}

TEST_F(KilledRun, ARealCommitKilledAmongItsRenamesLeavesAllOrNothing) {
  std::map<Path, Bytes> contents;
  for (int number = 100; number < 400; ++number) {
    const Path path = "many/" + std::to_string(number);
    write_text(path, "old");
    contents[path] = {'n', 'e', 'w'};
  }
  const std::uint64_t first = disk().stamp("many/100").identity;
  const pid_t child = in_another_process([&] { host::write_edits(host::Disk(), contents); });
  while (disk().stamp("many/100").identity == first && waitpid(child, nullptr, WNOHANG) == 0) continue;
  kill(child, SIGKILL);
  exit_status_of(child);

  std::set<std::string> found;
  for (const auto& [path, content] : contents) found.insert(read_text(path));
  EXPECT_EQ(found.size(), 1U);
  EXPECT_EQ(std::distance(fs::directory_iterator("many"), {}), 300);
}

}  // namespace

}  // namespace spritepipe::testing

#endif
