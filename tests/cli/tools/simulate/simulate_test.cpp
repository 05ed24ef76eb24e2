#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "base/json.hpp"
#include "support/brawl.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

Json json_in(std::string_view text) { return parse_json(text, "output"); }

std::vector<std::string> lines_in(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

// For each fighter, the actions that it starts and what befalls it, and the stances that it takes off the ground.
std::string story_of(const std::string& output) {
  std::map<std::string, std::string> stories;
  std::map<std::string, std::string> stances;
  for (const std::string& line : lines_in(output)) {
    const Json moment = json_in(line);
    for (const Json& event : moment.find("events")->items) {
      const std::string& type = event.find("type")->string;
      std::string& story = stories[event.find("fighter")->string];
      if (type == "action_started") story += " " + event.find("name")->string;
      if (type == "damaged" || type == "blocked" || type == "died") story += " " + type;
    }
    for (const Json& fighter : moment.find("fighters")->items) {
      const std::string& name = fighter.find("name")->string;
      const std::string stance =
          fighter.find("condition")->string == "scripted" ? "scripted" : fighter.find("stance")->string;
      if (std::exchange(stances[name], stance) != stance && stance != "ground") stories[name] += " " + stance;
    }
  }
  std::string text;
  for (const auto& [name, story] : stories) text += story.empty() ? "" : name + ":" + story + ". ";
  return text;
}

class SampleCast : public ::testing::Test {
 protected:
  static void SetUpTestSuite() {
    workspace.emplace();
    built =
        run_spritepipe({"build", text_of(repository_path("samples/spritepipe.json")), "-o", "cast.spak", "--strict"});
  }
  static void TearDownTestSuite() { workspace.reset(); }
  void SetUp() override { ASSERT_EQ(built.status, 0) << built.err; }

  static Outcome simulate(const Path& script) {
    return run_spritepipe({"simulate", "cast.spak", "--script", text_of(script)});
  }
  static Outcome simulate_text(const std::string& text) {
    write_text("scene.json", text);
    return simulate("scene.json");
  }

  static inline std::optional<Workspace> workspace;
  static inline Outcome built;
};

TEST_F(SampleCast, SkeletonSoldierAndArcherComeFromDataAlone) {
  const auto story = [](const std::string& name) {
    return story_of(simulate_text(R"({"length": 3000, "fighters": {"it": {"template": ")" + name + R"("}}, "script": [
        {"time": 0, "press": "attack"}, {"time": 340, "press": "attack"}, {"time": 2000, "press": "special"}]})")
                        .out);
  };
  EXPECT_EQ(story("skeleton"), "it: swings swings. ");
  EXPECT_EQ(story("soldier"), "it: swings swings leap. ");
  EXPECT_EQ(story("archer"), "it: shoot. ");
}

TEST_F(SampleCast, EveryScenarioTellsItsStory) {
  const std::map<std::string, std::string> stories{
      {"ai",
       "archer: shoot shoot shoot. hero: jump air damaged hurt. skeleton: swings swings swings. squire: jump air "
       "swings damaged hurt damaged hurt swings damaged hurt swings damaged hurt damaged. "},
      {"attack_while_running", "hero: running_slash. skeleton: damaged hurt. "},
      {"bodies_and_walls", "hero: slashes roll. "},
      {"buffer_priority", "hero: slashes slashes roll heal. "},
      {"combo", "hero: slashes slashes slashes slashes. "},
      {"cutscene", "hero: scripted. "},
      {"execution", "hero: backstab. skeleton: swings. soldier: damaged died. "},
      {"held_block", "foe: swings swings. hero: block blocked blocked. "},
      {"hit_stop_trade", "left: slashes damaged hurt. right: slashes damaged hurt. "},
      {"jumps", "hero: jump air landing jump air landing air landing air jump. "},
      {"knock_back_advance", "hero: drive drive drive. soldier: damaged hurt damaged hurt damaged hurt. "},
      {"knock_back_root", "hero: smash. soldier: damaged knocked_down knocked_down. "},
      {"knock_back_slide",
       "hero: slashes slashes slashes. soldier: damaged hurt damaged hurt damaged knocked_down air knocked_down. "},
      {"ladder", "hero: mounting ladder damaged dismounting mounting ladder dismounting. "},
      {"ledge", "hero: jump air ledge leaping ledge climbing_up. "},
      {"long_fall", "hero: air air landing. "},
      {"mob",
       "hero: damaged hurt damaged hurt damaged knocked_down air knocked_down. s0: swings. s3: swings. s6: swings. s9: "
       "swings. "},
      {"motion_matching", ""},
      {"parry",
       "archer: shoot shoot. hero: block blocked lunge roll damaged hurt. soldier: leap damaged knocked_down "
       "knocked_down. "},
      {"ragdoll", "archer: damaged died die. hero: whirl whirl whirl whirl. skeleton: damaged died die. "},
      {"reach", ""},
      {"scene_walk", "hero: scripted jump jump. "},
      {"shimmy", "hero: jump air ledge air landing. "},
      {"sprint_jump", "hero: sprint_jump air roll sprint_jump air sprint_jump landing. "},
      {"stats", "foe: damaged hurt damaged. other: damaged hurt. plain: slashes. strong: slashes. "},
      {"throw", "foe: damaged knocked_down air knocked_down. hero: throw throw. "},
      {"top_down", "hero: roll slashes. soldier: damaged hurt. "},
      {"wall_lunge", "hero: lunge. "},
  };
  std::map<std::string, std::string> told;
  for (const auto& entry : std::filesystem::directory_iterator(repository_path("samples/scenarios"))) {
    const Outcome outcome = simulate(entry.path());
    EXPECT_EQ(outcome.err, "");
    told[entry.path().stem().string()] = story_of(outcome.out);
  }
  EXPECT_EQ(told.size(), stories.size());
  for (const auto& [name, story] : stories) EXPECT_EQ(told[name], story) << name;
}

TEST_F(SampleCast, AProjectIsPlayedWithNoPack) {
  const std::string project = text_of(repository_path("samples/overhead"));
  const Outcome outcome = run_spritepipe({"simulate", project, "--script", project + "/courtyard.json"});
  EXPECT_EQ(outcome.err, "");
  expect_contains(story_of(outcome.out), "north: damaged died die. ");
}

TEST_F(SampleCast, TemplatesScenariosAndOutputMatchTheirSchemas) {
  Json templates = json_in("{" + veteran_templates() + "}");
  for (const auto& entry : std::filesystem::directory_iterator(repository_path("samples/templates"))) {
    for (const Json& member : json_in(read_text(entry.path())).items) templates.set(member.key, member);
  }
  expect_matches_schema("templates", json_text(templates));

  // One scenario with the keys of all, since a check takes a while.
  Json scenario = Json::object({{"script", Json::array()}});
  for (const auto& entry : std::filesystem::directory_iterator(repository_path("samples/scenarios"))) {
    for (const Json& member : json_in(read_text(entry.path())).items) {
      if (member.key != "script") scenario.set(member.key, member);
      for (std::size_t index = 0; member.key == "script" && index < member.items.size(); ++index) {
        scenario.find("script")->push(member.items[index]);
      }
    }
  }
  expect_matches_schema("scenario", json_text(scenario));

  const std::vector<std::string> lines = lines_in(simulate(repository_path("samples/scenarios/parry.json")).out);
  const auto busy = std::find_if(lines.begin(), lines.end(),
                                 [](const std::string& line) { return line.find("\"damaged\"") != std::string::npos; });
  ASSERT_TRUE(busy != lines.end());
  expect_matches_schema("simulate", *busy);
}

TEST_F(SampleCast, FilmLastsAsLongAsTheScenario) {
  write_text("scene.json",
             R"({"length": 200, "fighters": {"it": {"template": "hero"}}, "script": {"time": 0, "press": "roll"}})");
  const Outcome outcome = run_spritepipe({"simulate", "cast.spak", "--script", "scene.json", "--gif", "scene.gif"});
  EXPECT_EQ(lines_in(outcome.out).size(), 10U);
  ASSERT_EQ(run_spritepipe({"build", "scene.gif", "-o", "film.spak"}).status, 0);
  const Pack film = open_pack("film.spak");
  EXPECT_EQ(film.sprite(SpriteId{0}).frame_count, 10U);
  EXPECT_EQ(film.duration(SpriteId{0}, 9).count(), 20'000);

  write_text("script.gif", read_text("scene.json"));
  EXPECT_EQ(run_spritepipe({"simulate", "cast.spak", "--script", "script.gif", "--gif", "./script.gif"}).status, 1);
  EXPECT_EQ(read_text("script.gif"), read_text("scene.json"));
}

TEST_F(SampleCast, BrokenScenarioNamesTheFileLineAndNearestName) {
  const std::string hero = R"("fighters": {"hero": {"template": "hero"}}, )";
  const std::pair<std::string, std::string> faults[] = {
      {R"("fighters": {"hero": {"template": "heor"}})", R"(did you mean "hero"?)"},
      {R"("fighters": {"hero": {"template": "hero", "states": "hamer"}})", R"(did you mean "hammer"?)"},
      {R"("fighters": {"hero": {"template": "hero", "tile": [0, 0]}})", R"(there is no "map")"},
      {R"("fighters": {})", "needs a fighter"},
      {hero + R"("script": [{"time": 0, "press": "atack"}])", R"(did you mean "attack"?)"},
      {hero + R"("script": [{"time": 0, "fighter": "hreo"}])", R"(did you mean "hero"?)"},
      {hero + R"("script": [{"time": 0, "mvoe": [1, 0]}])", R"(did you mean "move"?)"},
      {hero + R"("script": [{"time": 0, "scene": {"at": [0, 0, 0], "clip": "hael"}}])", R"(did you mean "heal"?)"},
      {hero + R"("script": [{"time": 100}])", "not before the scenario's end"},
      {hero + R"("tick": 0)", "tick"}};
  for (const auto& [keys, said] : faults) {
    const Outcome outcome = simulate_text("{\"length\": 100,\n" + keys + "}");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    expect_contains(outcome.err, "scene.json:2:");
    expect_contains(outcome.err, said);
  }
}

}  // namespace
}  // namespace spritepipe::testing
