#include <filesystem>

#include "support/export_fixture.hpp"

namespace spritepipe::testing {
namespace {

class FindingSources : public ExportTest {
 protected:
  /// Each as "name=file+file".
  Texts found(const std::vector<Path>& inputs) {
    Texts sources;
    for (const build::Source& source : build::find_sources(disk(), inputs, options, diagnostics).sources) {
      sources.push_back(source.name + "=");
      for (const Path& file : source.files) sources.back() += (&file == source.files.data() ? "" : "+") + text_of(file);
    }
    return sources;
  }

  static void touch(const Texts& files) {
    for (const std::string& file : files) write_text(path_of(file), "");
  }
};

TEST_F(FindingSources, AFileIsNamedByItsStemAndAFoldersFilesByTheirPaths) {
  touch({"art/hair/long/red.PNG", "art/é b.aseprite", "art/a.v2.gif"});
  EXPECT_EQ(found({"hero.png", "art/"}), (Texts{"a.v2=art/a.v2.gif", "hair/long/red=art/hair/long/red.PNG",
                                                "hero=hero.png", "é b=art/é b.aseprite"}));
}

TEST_F(FindingSources, AnExportsSheetIsNoSpriteOfItsOwn) {
  write_text("art/knight.json", export_json({"a"}, R"("image": "sheets\\k.png")"));
  write_text("hero.json", export_json({"a"}));
  touch({"art/sheets/k.png"});
  EXPECT_EQ(found({"art"}), Texts{"knight=art/knight.json"});
  EXPECT_EQ(found({"hero.png", "./hero.json"}), Texts{"hero=./hero.json"});
  EXPECT_EQ(said(), "");
}

TEST_F(FindingSources, WhatIsNotArtIsPassedOver) {
  touch({"._hero.png", ".git/logo.png", "notes.txt", "hero.png.meta", "empty.json"});
  write_text("package.json", R"({"name": "game", "frames": [1, 2]})");
  write_text("hero.json", R"({"health": 3})");
  write_text("broken.json", "{ nonsense");
  write_text("swatches.ase", "ASEF");
  EXPECT_EQ(found({"."}), Texts{"hero=./hero.png"});
  EXPECT_EQ(said(), "");
}

TEST_F(FindingSources, ABrokenExportInAFolderIsNotPassedOver) {
  write_text("hero.json", "");
  write_text("cut.json", export_json({"a"}).substr(0, 50));
  EXPECT_EQ(found({"."}), (Texts{"cut=./cut.json", "hero=./hero.json"}));
}

TEST_F(FindingSources, ANativeFileIsPreferredToItsExport) {
  write_text("hero.json", export_json({"a"}));
  touch({"hero.aseprite"});
  EXPECT_EQ(found({"."}), Texts{"hero=./hero.aseprite"});
  EXPECT_EQ(said(), "");
}

TEST_F(FindingSources, TwoSourcesOfOneNameAreAnErrorButOneFileTwiceIsNot) {
  EXPECT_EQ(found({"hero.png", "./hero.png", "."}), Texts{"hero=hero.png"});
  EXPECT_EQ(said(), "");
  touch({"other/hero.png"});
  found({"hero.png", "other"});
  expect_contains(said(), "other/hero.png: error: this and hero.png would both be the sprite \"hero\"");
}

TEST_F(FindingSources, AMissingInputIsAnsweredWithTheNearestAndTheOthersAreStillFound) {
  EXPECT_EQ(found({"heor.png", "hero.png"}), Texts{"hero=hero.png"});
  expect_contains(said(), "did you mean \"hero.png\"?");
}

TEST_F(FindingSources, AFolderWithoutArtIsAnError) {
  touch({"docs/a.txt"});
  found({"docs"});
  expect_contains(said(), "docs: error: there is no art");
}

#ifndef _WIN32
TEST_F(FindingSources, LinkedFoldersAreFollowedButNotInCircles) {
  touch({"art/a.png", "more/b.png"});
  std::filesystem::create_directory_symlink("../more", "art/more");
  std::filesystem::create_directory_symlink("../art", "more/back");
  EXPECT_EQ(found({"art"}), (Texts{"a=art/a.png", "more/b=art/more/b.png"}));
}
#endif

TEST_F(FindingSources, SequencesRunInTheOrderOfTheirNumbers) {
  touch({"a/run_10.png", "a/run_9.png", "a/tile2.png", "a/idle/0.png", "a/idle/1.png"});
  EXPECT_EQ(found({"a"}).size(), 5U);
  options.sequences = true;
  EXPECT_EQ(found({"a"}),
            (Texts{"idle=a/idle/0.png+a/idle/1.png", "run=a/run_9.png+a/run_10.png", "tile2=a/tile2.png"}));
  EXPECT_EQ(found({"a/idle"}), Texts{"idle=a/idle/0.png+a/idle/1.png"});
  EXPECT_EQ(said(), "");
}

TEST_F(FindingSources, AGapInASequenceIsReported) {
  touch({"a/run1.png", "a/run3.png"});
  options.sequences = true;
  found({"a"});
  expect_contains(said(), "a/run3.png: warning: this follows run1.png");
}

TEST_F(FindingSources, ContentWinsOverTheExtension) {
  std::filesystem::copy_file("hero.png", "picture.aseprite");
  write_text("hero.txt", export_json({"0", "1"}));
  EXPECT_EQ(build::load_source(disk(), {"a", {"picture.aseprite"}, options}, diagnostics).sprites.at(0).canvas,
            (Size{16, 1}));
  EXPECT_EQ(strip_of(build::load_source(disk(), {"a", {"hero.txt"}, options}, diagnostics).sprites.at(0)), "ab");
}

TEST_F(FindingSources, LoadingAppliesThePivotAndThePalette) {
  write_text("hero.json", export_json({"a"}));
  const build::LoadedSource loaded =
      build::load_source(disk(), {"hero", {"hero.json"}, {.pivot = {0.25, 0}, .index_palette = {white}}}, diagnostics);
  EXPECT_EQ(loaded.sprites.at(0).pivot, (model::Pivot{0.25, 0}));
  EXPECT_EQ(loaded.sprites.at(0).index_palette, std::vector{white});
}

}  // namespace
}  // namespace spritepipe::testing
