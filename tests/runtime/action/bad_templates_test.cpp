#include "dojo.hpp"

namespace spritepipe::testing {
namespace {

struct TemplateFault {
  const char* keys;
  const char* cause;
  const char* hint = "";
};

TEST(Templates, FaultsNameTheFileLineAndNearestName) {
  const TemplateFault faults[] = {
      {R"("actions": {"swing": {"clip": "swign"}})", R"(unknown clip "swign")", R"("swing")"},
      {R"("bindings": {"none": {"attack": "swinng"}})", R"(unknown action "swinng")", R"("swing")"},
      {R"("bindings": {"none": {"atack": "swing"}})", R"(unknown input "atack")", R"("attack")"},
      {R"("states": {"armed": {}}, "bindings": {"arned": {}})", R"(unknown state "arned")", R"("armed")"},
      {R"("bindings": {"none": {"attack": "swing", "attack": ""}})", R"("attack")"},
      {R"("bindings": {"none": {"attack": "flinch"}})", "only a hit can start"},
      {R"("actions": {"swing": {"slots": "troso"}})", R"(unknown slot "troso")", R"("torso")"},
      {R"("actions": {"swing": {"phases": [200, 100, 301]}})", "601 ms"},
      {R"("actions": {"swing": {"phases": [200, 0, 300], "clip": "swing"}})", "no active phase"},
      {R"("actions": {"swing": {"hit": {"damge": 3}}})", "damge", R"("damage")"},
      {R"("actions": {"swing": {"hit": {"damage": -1}}})", "-1"},
      {R"("actions": {"swing": {"hit": {"box": [0, 9], "sector": {}}}})", "one shape"},
      {R"("actions": {"swing": {"type": "cambo"}})", "cambo", R"("combo")"},
      {R"("actions": {"poke": {"clip": "a", "hit": {}}})", "no hit slice"},
      {R"("actions": {"poke": {"type": "combo", "clips": []}})", "1 to 255 clips"},
      {R"("actions": {"poke": {"type": "masked", "clip": "a"}})", R"("slots" is missing)"},
      {R"("sets": {"base": {"run": {"speed": 20}}})", "faster"},
      {R"("states": {"armed": {"set": "bsae"}})", "unknown set", R"("base")"},
      {R"("defence": {"death": "swing"})", R"(not of the type "death")"},
      {R"("look_at": {"slots": "head", "point": "haed"})", "unknown slice", R"("head")"},
      {R"("body": "dumy")", "unknown body", R"("dummy")"},
      {R"("movement": {"facings": 3})", "2, 4 or 8"},
      {R"("movement": [])", "object"},
      {R"("wears": "dummy/haed")", "unknown part", R"("dummy/head")"},
      {R"("ai": {"choices": {"go": {"press": "atack"}}})", "unknown input", R"("attack")"},
      {R"("ai": {"choices": {"go": {"move": "away"}}})", R"("hold")"},
      {R"("ai": {"keeps": [9, 3]})", "less than"},
      {R"("movement": {"bodies": "blok"})", "blok", R"("block")"},
      {R"("limbs": {"arm": {"slots": "hand", "point": "hand", "elbow": "head"}})", R"(needs "joint")"},
      {R"("ragdoll": {"pieces": {"a": {"slots": "hand", "point": "hand", "limits": [0, 9]}}})", "rigid"},
      {R"(}, "other": {"extends": "other")", "extending itself"},
  };
  for (const TemplateFault& fault : faults) {
    Diagnostic said;
    try {
      static_cast<void>(dummy_templates("\"me\": {\"extends\": \"base\",\n" + std::string(fault.keys) + "}"));
    } catch (const Failure& failure) {
      said = failure.diagnostic();
    }
    SCOPED_TRACE(fault.keys + (" gave: " + said.cause + "; " + said.hint));
    EXPECT_EQ(said.file + ":" + std::to_string(said.line), "fighters.json:2");
    EXPECT_NE(said.cause.find(fault.cause), std::string::npos);
    EXPECT_NE(said.hint.find(fault.hint), std::string::npos);
  }
}

TEST(Templates, HitWithFewerThanThreeCuesWarns) {
  Diagnostics diagnostics;
  static_cast<void>(dummy_pack(
      R"("me": {"extends": "base", "actions": {"swing": {"hit": {"cues": {"screen": null}}}}})", diagnostics));
  ASSERT_EQ(diagnostics.items().size(), 1U);
  EXPECT_EQ(diagnostics.items()[0].cause, "this hit has cues on 2 channels, so it may go unnoticed");
  EXPECT_FALSE(diagnostics.failed());
}

TEST(Templates, AFighterWithNoReactionOrDeathGetsAWarningUnlessItIsMeant) {
  const auto warning_for = [](const std::string& keys) {
    Diagnostics said;
    static_cast<void>(dummy_pack(R"("post": {"body": "dummy")" + keys + "}", said));
    return said.items().empty() ? "" : said.items().front().cause;
  };
  EXPECT_EQ(warning_for(""), R"(the fighter "post" can be hit, but has no reaction or death to show)");
  EXPECT_EQ(warning_for(R"(, "defence": {"reaction": null})"),
            R"(the fighter "post" can be hit, but has no death to show)");
  EXPECT_EQ(warning_for(R"(, "defence": {"reaction": null, "death": null})"), "");
}

}  // namespace
}  // namespace spritepipe::testing
