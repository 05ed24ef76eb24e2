#include <fstream>
#include <string>
#include <tuple>

#include "fixture.hpp"

namespace spritepipe::testing {
namespace {

using Overwriting = InAWorkspace;

const std::string first_picture = "\x89PNG one";
const std::string second_picture = "\x89PNG two";

TEST_F(Overwriting, AnEmptyFileTheSameBytesAndOurOwnOutputGoInSilence) {
  if (!has_marks()) GTEST_SKIP();
  write_text("empty.png", "");
  write_text("same.png", second_picture);
  output_text("ours.png", first_picture);
  for (const char* name : {"empty.png", "same.png", "ours.png"}) {
    EXPECT_EQ(output_text(name, second_picture), "");
    EXPECT_EQ(read_text(name), second_picture);
  }
  EXPECT_EQ(everything_here(), (Names{"empty.png", "same.png", "ours.png"}));
}

TEST_F(Overwriting, APackNeedsNoMarkButIsNoOtherOutputsPlace) {
  write_text("a.spak", "SPAK from a cache");
  EXPECT_EQ(output_text("a.spak", "SPAK new"), "");
  expect_contains(cause_of_failure([] { output_text("a.spak", "<!DOCTYPE html>"); }), "would overwrite a pack");
}

TEST_F(Overwriting, AnArtistsFileIsSetAsideEachTimeUnderANewName) {
  write_text("art/hero.png", first_picture);
  expect_contains(output_text("art/hero.png", "\x89PNG ours"), "art/.hero.old-1.png");
  write_text("art/hero.png", second_picture);
  expect_contains(output_text("art/hero.png", "\x89PNG ours"), "art/.hero.old-2.png");

  EXPECT_EQ(read_text("art/hero.png"), "\x89PNG ours");
  EXPECT_EQ(read_text("art/.hero.old-1.png"), first_picture);
  EXPECT_EQ(read_text("art/.hero.old-2.png"), second_picture);
}

TEST_F(Overwriting, AnOutputThatWasEditedWhereItLiesIsSetAside) {
  output_text("a.png", first_picture);
  std::ofstream("a.png", std::ios::app) << ", touched up";
  expect_contains(output_text("a.png", second_picture), ".a.old-1.png");
  EXPECT_EQ(read_text(".a.old-1.png"), first_picture + ", touched up");
}

TEST_F(Overwriting, SettingAsideFailsNoStrictRun) {
  write_text("a.png", first_picture);
  Diagnostics said;
  said.make_strict();
  EXPECT_TRUE(host::write_output(disk(), "a.png", bytes_of(second_picture), said));
  EXPECT_EQ(said.items().size(), 1U);
  EXPECT_FALSE(said.failed());
}

TEST_F(Overwriting, AFileOfAnotherKindIsRefused) {
  write_text("painting.png", "8BPS");
  write_text("Makefile", "all:\n");
  expect_contains(cause_of_failure([] { output_text("painting.png", first_picture); }), "a Photoshop document");
  expect_contains(cause_of_failure([] { output_text("Makefile", "a.spak: \\\n  art\n"); }), "a file of another kind");
  EXPECT_EQ(everything_here(), (Names{"Makefile", "painting.png"}));
  EXPECT_EQ(read_text("Makefile"), "all:\n");
}

TEST_F(Overwriting, ADamagedFileIsKnownByItsName) {
  write_text("a.png", "version https://git-lfs");
  expect_contains(output_text("a.png", first_picture), ".a.old-1.png");
}

TEST_F(Overwriting, AnInputIsRefusedUnderAnyNameEvenWhenItIsReadLater) {
  output_text("a.png", first_picture);
  fs::create_hard_link("a.png", "b.png");
  const host::Disk run;
  host::Outputs outputs(run);
  outputs.stage("b.png", bytes_of(second_picture));
  std::ignore = run.read("a.png");
  Diagnostics said;
  EXPECT_EQ(cause_of_failure([&] { outputs.commit(said); }), "b.png: the output would overwrite a source");
  EXPECT_EQ(read_text("b.png"), first_picture);
}

TEST_F(Overwriting, ADryRunReplacesOnlyItsOwnOutput) {
  if (!has_marks()) GTEST_SKIP();
  host::Disk dry;
  dry.begin_dry_run();
  output_text("ours.png", first_picture);
  write_text("theirs.png", first_picture);
  EXPECT_EQ(output_text("ours.png", second_picture, dry), "");
  expect_contains(cause_of_failure([&] { output_text("theirs.png", second_picture, dry); }), "dry run");
  EXPECT_EQ(read_text("theirs.png"), first_picture);
}

TEST_F(Overwriting, AFileEditedInPlaceIsStillTheArtists) {
  write_text("a.png", first_picture);
  host::write_edits(disk(), {{"a.png", {second_picture.begin(), second_picture.end()}}});
  EXPECT_EQ(everything_here(), Names{"a.png"});
  expect_contains(output_text("a.png", "\x89PNG ours"), ".a.old-1.png");
}

TEST_F(Overwriting, OneReadOnlyFileStopsAllEdits) {
  write_text("a", "old");
  write_text("b", "old");
  fs::permissions("b", fs::perms::owner_read);
  expect_contains(cause_of_failure([] { host::write_edits(disk(), {{"a", {1}}, {"b", {1}}}); }), "b: it is read-only");
  EXPECT_EQ(read_text("a"), "old");
  EXPECT_EQ(everything_here(), (Names{"a", "b"}));
}

}  // namespace

}  // namespace spritepipe::testing
