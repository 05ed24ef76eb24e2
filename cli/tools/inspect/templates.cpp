#include "tools/inspect/templates.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdint>

#include "base/json_fields.hpp"
#include "packs/frame_data.hpp"
#include "packs/template_names.hpp"
#include "tools/simulate/scenario.hpp"

namespace spritepipe::tools::inspect {
namespace {

// Rates are stored in 65536ths, which must not show as 199.9997 ms.
double to_tenths(double value) { return std::round(value * 10) / 10; }

Json move_json(const packs::MoveData& move) {
  Json json = Json::object({{"clip", move.clip},
                            {"windUp", to_tenths(move.played(0))},
                            {"active", to_tenths(move.played(1))},
                            {"recovery", to_tenths(move.played(2))}});
  if (!move.hit) return json;
  const packs::HitData& hit = *move.hit;
  json.set("hit", Json::object({{"shape", hit.shape},
                                {"from", to_tenths(move.played_time(hit.from))},
                                {"reach", hit.reach},
                                {"damage", hit.damage},
                                {"stop", hit.stop},
                                {"stun", hit.stun},
                                {"push", hit.push}}));
  return json;
}

Json action_json(const packs::ActionData& action) {
  Json json = Json::object({{"name", action.name},
                            {"type", action.type},
                            {"windows", Json::array({action.windows[0], action.windows[1], action.windows[2]})}});
  Json& clips = json.set("clips", Json::array());
  for (const packs::MoveData& move : action.moves) clips.push(move_json(move));
  return json;
}

std::string move_line(const packs::MoveData& move) {
  const auto time = [](double value) { return fmt::format("{:>9g}", to_tenths(value)); };
  const std::string role = move.keys.size() > 1 && move.keys[1].size() > 2 ? move.keys[1] + ": " : "";
  std::string line = fmt::format("  {:<24}", role + move.clip) + time(move.played(0)) + time(move.played(1)) +
                     time(move.played(2)) + time(move.played(0) + move.played(1) + move.played(2));
  if (!move.hit) return line + "\n";
  const packs::HitData& hit = *move.hit;
  return line + fmt::format("  {:<8}{:>7g}{:>7}{:>7g}{:>7g}{:>7g}\n", hit.shape, to_tenths(hit.reach), hit.damage,
                            hit.stop, hit.stun, to_tenths(hit.push));
}

}  // namespace

Json templates_json(const Pack& pack) {
  Json list = Json::array();
  const Result<action::Templates> templates = action::Templates::open(pack);
  for (std::uint32_t index = 0; templates && index < templates->count(); ++index) {
    Json actions = Json::array();
    for (const packs::ActionData& action : packs::frame_data(*templates, index)) actions.push(action_json(action));
    list.push(Json::object({{"name", templates->name(index)}, {"actions", std::move(actions)}}));
  }
  return list;
}

std::string template_text(const std::string& file, const Pack& pack, const std::string& name) {
  const action::Templates templates = simulate::templates_in(pack, file);
  const auto index =
      static_cast<std::uint32_t>(Field(Json(name), file).among(packs::template_names(templates), "template"));
  std::string text = fmt::format("{}: times in ms as they are played, lengths in pixels\n\n", name);
  text += fmt::format("  {:<24}{:>9}{:>9}{:>9}{:>9}  {:<8}{:>7}{:>7}{:>7}{:>7}{:>7}\n", "clip", "wind-up", "active",
                      "recovery", "total", "hit", "reach", "damage", "stop", "stun", "push");
  for (const packs::ActionData& action : packs::frame_data(templates, index)) {
    text += fmt::format("{} ({}); presses: {}, {}, {}\n", action.name, action.type, action.windows[0],
                        action.windows[1], action.windows[2]);
    for (const packs::MoveData& move : action.moves) text += move_line(move);
  }
  return text;
}

}  // namespace spritepipe::tools::inspect
