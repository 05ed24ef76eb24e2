#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "base/nearest_name.hpp"
#include "base/printable.hpp"
#include "model/palette.hpp"
#include "support/command_line.hpp"

namespace spritepipe::testing {
namespace {

#ifndef _WIN32  // Windows allows no such names.
TEST(Names, PrintAsTextInEveryCommand) {
  const Workspace workspace;
  for (const std::string name : {"\x1b[31mred", "a\n::error::fake", "::error::fake", "##[error]fake", "\xc2\x9bred"})
    write_picture("art/" + name + ".png", "a");
  write_picture("other.png", "a");
  succeed({"build", "art", "-o", "a.spak"});
  succeed({"build", "other.png", "-o", "b.spak"});
  const std::vector<std::vector<std::string>> commands{{"inspect", "a.spak"},
                                                       {"diff", "a.spak", "b.spak"},
                                                       {"recolor", "art", "--map", "ff0000=00ff00", "--dry-run"},
                                                       {"render", "a.spak", "-o", "x.png"},
                                                       {"build", "other.png", "-o", "::error::fake.spak"},
                                                       {"verify", "b.spak", "art", "--diagnostics", "github"}};
  for (const std::vector<std::string>& command : commands) {
    const Outcome outcome = run_spritepipe(command);
    const std::string printed = "\n" + outcome.out + outcome.err;
    expect_contains(printed, "\\x");
    for (const char* raw : {"\x1b", "\xc2\x9b", "\n::error::", "\n  ::error::", "##["})
      EXPECT_EQ(printed.find(raw), std::string::npos) << printed;
  }
}
#endif

TEST(Names, KeepTheirLettersAndLoseOnlyWhatSteers) {
  EXPECT_EQ(printable("бег é 走る a::b"), "бег é 走る a::b");
  EXPECT_EQ(printable("a\xe2\x80\x8d"
                      "b"),
            "a\xe2\x80\x8d"
            "b");  // A joiner.
  const std::string right_to_left{'\xe2', '\x80', '\xae'};
  EXPECT_EQ(printable("a" + right_to_left + "\t\xff"), R"(a\u202e\x09\xff)");

  const Workspace workspace;
  write_picture("a" + right_to_left + ".png", "a");
  succeed({"build", ".", "-o", "a.spak", "--header", "ids.hpp"});
  expect_contains(read_text("ids.hpp"), R"(// "a\u202e")");
}

#ifndef _WIN32
// Make's exit status for "is the pack up to date?": 0 for yes, 1 for no, and 2 for a makefile that it cannot read.
int make_asks() { return WEXITSTATUS(std::system("make -q a.spak >/dev/null 2>&1")); }

TEST(Depfile, NeverBreaksMakeAndNeverLeavesThePackStale) {
  const std::string often_met = " #$()[]'\",+@!{}*?~&";
  for (const char odd : often_met + "=:;%|\\\t\n") {
    for (const std::string& folder : {std::string("a") + odd + "1]", std::string("hero (1") + odd}) {
      const Workspace workspace;
      const Path source = Path("art") / folder / "s.png";
      write_picture(source, "a");
      write_picture("art/a1/s.png", "a");
      write_text("Makefile", "a.spak:\n\ttrue\n-include a.d\n");
      succeed({"build", "art", "-o", "a.spak", "--depfile", "a.d"});
      EXPECT_EQ(make_asks(), often_met.find(odd) != std::string::npos ? 0 : 1) << source;
      std::filesystem::last_write_time(source, std::filesystem::last_write_time("a.spak") + std::chrono::seconds(1));
      EXPECT_EQ(make_asks(), 1) << source;
      std::filesystem::remove_all(source.parent_path());
      EXPECT_EQ(make_asks(), 1) << source;
    }
  }
}
#endif

TEST(Numbers, WithLeadingZerosAreDecimal) {
  const Workspace workspace;
  write_picture("strip.png", "aaaaaaaabac");
  succeed({"build", "strip.png", "--grid", "1x1", "-o", "a.spak"});
  succeed({"render", "a.spak", "--frame", "010", "--scale", "09", "-o", "padded.png"});
  succeed({"render", "a.spak", "--frame", "10", "--scale", "9", "-o", "plain.png"});
  EXPECT_EQ(read_text("padded.png"), read_text("plain.png"));
}

TEST(Hints, GuessOnlyANearNameAndOtherwiseListThemAll) {
  const std::vector<std::string> known{"idle", "run", "armour/plate"};
  EXPECT_EQ(nearest_name_hint("rum", known), R"(did you mean "run"?)");
  EXPECT_EQ(nearest_name_hint("IDEL", known), R"(did you mean "idle"?)");
  EXPECT_EQ(nearest_name_hint("plate", known), R"(did you mean "armour/plate"?)");
  EXPECT_EQ(nearest_name_hint("jump", known), R"(there are "idle", "run", "armour/plate")");

  std::vector<std::string> many;
  for (int number = 0; number < 100; ++number) many.push_back(std::to_string(number));
  expect_contains(nearest_name_hint("jump", many), R"("29" and 70 more)");
}

TEST(Hints, SayWhereAMisplacedKeyBelongs) {
  const Workspace workspace;
  write_picture("a.png", "a");
  write_text("spritepipe.json", R"({"anchor": "waist"})");
  expect_refusal({"build", ".", "-o", "a.spak"}, 1, R"("anchor" belongs in bodies.NAME)");
  write_text("spritepipe.json", R"({"bodies": {"a": {"ramps": {}}}})");
  expect_refusal({"build", ".", "-o", "a.spak"}, 1, R"("ramps" belongs in the top level)");
  write_text("spritepipe.json", R"({"zebra": 1})");
  expect_refusal({"build", ".", "-o", "a.spak"}, 1, R"(there are "sources", )");
}

TEST(Filters, ThatMatchNothingInAnySourceAreReported) {
  const Workspace workspace;
  write_hero("art/hero");
  std::filesystem::copy(repository_path("tests/golden/format-1/fan.aseprite"), "art/fan.aseprite");
  succeed({"build", "art", "-o", "a.spak"});
  const Pack pack = open_pack("a.spak");
  const std::string layer(pack.name(pack.sprite(pack.find<SpriteId>("fan")).first_layer));
  succeed({"build", "art", "-o", "a.spak", "--strict", "--include-layer", layer, "--include-tag", "*", "--include-tag",
           "run"});

  const Outcome outcome =
      run_spritepipe({"build", "art", "-o", "a.spak", "--exclude-layer", layer + "x", "--exclude-tag", "rum"});
  expect_contains(outcome.err, "art: warning: no layer matches the filter \"" + layer + "x\"");
  expect_contains(outcome.err, "no tag matches the filter \"rum\"\n  hint: did you mean \"run\"?");
}

TEST(Outputs, InsideAnInputFolderAreReportedWhereTheNextRunWouldReadThem) {
  const Workspace workspace;
  write_picture("art/a.png", "a");
  const std::string swap = "--map=" + model::hex_of(art::image("a").pixels[0]) + "=00ff00";
  const auto reports = [](const std::vector<std::string>& command) {
    return run_spritepipe(command).err.find("lies inside") != std::string::npos;
  };
  EXPECT_TRUE(reports({"recolor", "art", swap, "-o", "art/out"}));
  EXPECT_TRUE(reports({"recolor", "art", swap, "--dry-run", "--contact-sheet", "art/../art/sheet.png"}));
  EXPECT_TRUE(reports({"palette", "extract", "art", "-o", "art/colors.png"}));
  EXPECT_TRUE(reports({"build", "art", "-o", "art/a.spak", "--depfile", "a.d"}));
  EXPECT_FALSE(reports({"recolor", "art", swap, "-o", "art/.out"}));
  EXPECT_FALSE(reports({"recolor", "art", swap, "-o", "art-green"}));
  EXPECT_FALSE(reports({"build", "art", "-o", "art/a.spak"}));
}

}  // namespace

}  // namespace spritepipe::testing
