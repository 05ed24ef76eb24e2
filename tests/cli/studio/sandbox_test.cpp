#include <algorithm>

#include "support/studio_art.hpp"

namespace spritepipe::testing {
namespace {

class SandboxLogic : public ::testing::Test {
 protected:
  SandboxLogic() { write_fighter_project(); }

  studio::Sandbox& enter(const std::string& input = ".") {
    studio_.emplace(opened(input));
    studio_->enter_sandbox();
    return *studio_->sandbox;
  }
  studio::Sandbox& sandbox() { return *studio_->sandbox; }
  studio::MoveRow row(const std::string& action, std::size_t step = 0) {
    const auto is_it = [&](const studio::MoveRow& one) { return one.action == action && one.step == step; };
    const auto found = std::ranges::find_if(sandbox().moves(), is_it);
    return sandbox().moves().at(found - sandbox().moves().begin());
  }
  int foe_health() { return sandbox().bout().fighters()[1].health; }

  // Starts afresh, taps the attack, and gives the milliseconds until the foe is hurt.
  std::int64_t time_to_hit() {
    sandbox().line_up(studio::Lineup(sandbox().bout().lineup()));
    sandbox().hold({.held = {"attack"}});
    sandbox().hold({});
    for (int tick = 0; tick < 100 && foe_health() == 100; ++tick) sandbox().step();
    return sandbox().bout().time().count() / 1000;
  }

  static std::string replaced(std::string text, const std::string& old, const std::string& with) {
    return text.replace(text.find(old), old.size(), with);
  }

  Workspace workspace_;
  std::optional<studio::Studio> studio_;
};

TEST_F(SandboxLogic, PlaysPausesStepsAndRewindsExactly) {
  enter().advance(Microseconds{50'000});
  EXPECT_EQ(sandbox().bout().time(), Microseconds{40'000});
  const std::uint64_t before = checksum(sandbox().bout().fighters());
  const model::Image picture = sandbox().bout().picture();
  sandbox().hold({.move = {-127, 0}});
  for (int tick = 0; tick < 5; ++tick) sandbox().step();
  sandbox().advance(Microseconds{100'000});
  EXPECT_EQ(sandbox().bout().time(), Microseconds{140'000});
  EXPECT_NE(sandbox().bout().picture(), picture);
  sandbox().step_back();
  sandbox().advance(Microseconds{80'000}, true);
  EXPECT_EQ(checksum(sandbox().bout().fighters()), before);
  EXPECT_EQ(sandbox().bout().picture(), picture);
}

TEST_F(SandboxLogic, FoesFightBackOnlyWhenAskedInEitherView) {
  enter();
  for (const action::View view : {action::View::side, action::View::top_down}) {
    for (const bool think : {false, true}) {
      sandbox().line_up({"boxer", {"brute", "boxer"}, view, think});
      for (int tick = 0; tick < 50; ++tick) sandbox().step();
      EXPECT_EQ(sandbox().bout().fighters()[0].health < 100, think);
    }
  }
}

TEST_F(SandboxLogic, ADragActsAtOnceIsOneStepToUndoAndIsSavedWithItsComments) {
  enter();
  EXPECT_EQ(time_to_hit(), 100);
  const studio::MoveRow jab = row("jab");
  sandbox().start_drag();
  for (const double milliseconds : {150.0, 300.0, 400.0}) sandbox().set_phase_time(jab, 0, milliseconds);
  sandbox().end_drag();
  EXPECT_EQ(time_to_hit(), 400);
  sandbox().undo();
  EXPECT_EQ(time_to_hit(), 100);
  EXPECT_FALSE(studio_->unsaved());
  sandbox().redo();
  EXPECT_EQ(read_text("fighters.json"), fighters_text());

  studio_->save();
  EXPECT_EQ(read_text("fighters.json"),
            replaced(fighters_text(), R"({"damage": 7})", R"({"damage": 7}, "rates": [0.25, 1, 1])"));
  reload(*studio_);
  EXPECT_FALSE(studio_->unsaved());
  sandbox().undo();
  studio_->save();
  EXPECT_EQ(read_text("fighters.json"), fighters_text());
}

TEST_F(SandboxLogic, EditsGoWhereTheValueIsStatedAndReachOneClipOfACombo) {
  enter().line_up({"brute", {"boxer"}});
  sandbox().bind(sandbox().controls().bindings.at(1), "flurry");
  EXPECT_EQ(row("flurry").owner, "boxer");
  sandbox().set_hit(row("flurry", 1), "stun", 250);
  sandbox().set_active_edge(row("flurry", 1), 0, 130);
  sandbox().cycle_window(row("flurry"), 0);
  EXPECT_EQ(row("flurry", 0).move.hit.value_or(packs::HitData{}).stun, 0);
  studio_->save();
  const std::string text = read_text("fighters.json");
  expect_contains(
      text,
      R"(["run", {"clip": "idle", "hit": {"stun": 250}, "phases": [100, 300, 0]}], "hit": {}, "windows": ["buffer", "buffer", "act"]})");
  expect_contains(text, R"("attack"}}}, "bindings": {"none": {"kick": "flurry"}}})");
}

TEST_F(SandboxLogic, AnEditThatDoesNotBuildChangesNothing) {
  enter();
  expect_contains(refusal([&] { sandbox().set_hit(row("jab"), "damage", -4); }), "-4");
  EXPECT_FALSE(studio_->unsaved());
  EXPECT_EQ(time_to_hit(), 100);
}

TEST_F(SandboxLogic, BrokenBindingsAreShownPlayedAroundAndMended) {
  const std::string broken =
      R"({"none": {"attack": "jab", "kick": "flury", "kcik": "jab", "up": "ouch"}, "armed": {"kick": "jab"}})";
  enter();
  write_text("fighters.json", replaced(fighters_text(), R"({"none": {"attack": "jab"}})", broken));
  reload(*studio_);
  EXPECT_TRUE(studio_->diagnostics().failed());
  const std::vector<studio::BindingRow> rows = sandbox().controls().bindings;
  ASSERT_EQ(rows.size(), 5U);
  EXPECT_EQ(rows[0].fault, "");
  expect_contains(rows[1].fault, "\"flurry\"");
  expect_contains(rows[2].fault, "no input");
  expect_contains(rows[3].fault, "only a hit");
  expect_contains(rows[4].fault, "no state");
  EXPECT_EQ(time_to_hit(), 100);

  sandbox().bind(rows[1], "flurry");
  for (const studio::BindingRow& one : std::span(rows).last(3)) sandbox().bind(one, {});
  studio_->save();
  reload(*studio_, [&] { return !studio_->diagnostics().failed(); });
}

TEST_F(SandboxLogic, ASaveKeepsWhatATextEditorChangedMeanwhile) {
  enter().set_hit(row("jab"), "damage", 9);
  const std::string theirs = "\xEF\xBB\xBF" + replaced(fighters_text(), "Friday", "Monday");
  write_text("fighters.json", theirs);
  studio_->save();
  EXPECT_EQ(read_text("fighters.json"), replaced(theirs, R"("damage": 7)", R"("damage": 9)"));
}

TEST_F(SandboxLogic, TemplatesInsideTheProjectFileAreEditedThere) {
  const std::string project = replaced(read_text("spritepipe.json"), R"("fighters.json")", "[" + fighters_text() + "]");
  write_text("spritepipe.json", project);
  enter().set_hit(row("jab"), "damage", 9);
  studio_->save();
  EXPECT_EQ(read_text("spritepipe.json"), replaced(project, R"("damage": 7)", R"("damage": 9)"));
}

TEST_F(SandboxLogic, APackIsPlayedButNotEditedAndArtAloneHasNoSandbox) {
  ASSERT_EQ(run_spritepipe({"build", ".", "-o", "out/game.spak"}).status, 0);
  enter("out/game.spak");
  EXPECT_EQ(time_to_hit(), 100);
  EXPECT_EQ(sandbox().controls().bindings.at(0).action, "jab");
  expect_contains(refusal([&] { sandbox().set_hit(row("jab"), "damage", 9); }), "a pack cannot be edited");
  expect_contains(refusal([&] { enter("art"); }), "no fighter templates");
}

TEST_F(SandboxLogic, InspectPrintsTheSameFrameData) {
  ASSERT_EQ(run_spritepipe({"build", ".", "-o", "out/game.spak"}).status, 0);
  expect_contains(
      run_spritepipe({"inspect", "out/game.spak", "--template", "brute"}).out,
      "jab (plain); presses: ignore, buffer, act\n"
      "  idle                          100      300        0      400  box          30      7     80      0      4\n");
  expect_contains(run_spritepipe({"inspect", "out/game.spak", "--json"}).out, R"("windUp": 100)");
  expect_contains(run_spritepipe({"inspect", "out/game.spak", "--template", "brutte"}).err, "\"brute\"");
}

}  // namespace
}  // namespace spritepipe::testing
