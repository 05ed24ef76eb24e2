#include "tools/diff/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/figures.hpp"
#include "base/json.hpp"
#include "base/printable.hpp"
#include "model/palette.hpp"

namespace spritepipe::tools::diff {
namespace {

const char* word_for(Fate fate) { return std::array{"added", "removed", "changed"}.at(static_cast<std::size_t>(fate)); }

double in_milliseconds(Microseconds time) { return static_cast<double>(time.count()) / 1000; }

std::string line_for(const Detail& detail) {
  constexpr std::size_t longest = 100;
  const auto& [before, after] = detail.value;
  const char* fate = word_for(!before ? Fate::added : (!after ? Fate::removed : Fate::changed));
  if (before.value_or("").size() + after.value_or("").size() > longest) return fmt::format("{} {}", detail.what, fate);
  if (before && after) return fmt::format("{}: {} -> {}", detail.what, *before, *after);
  return fmt::format("{} {}: {}", detail.what, fate, before.value_or("") + after.value_or(""));
}

std::string line_for(const DurationChange& change) {
  return fmt::format("frame {} duration: {} ms -> {} ms", change.frame, in_milliseconds(change.duration.before),
                     in_milliseconds(change.duration.after));
}

std::string line_for(const ColorChange& change) {
  const auto& [before, after] = change.color;
  const std::string pixels = counted(change.pixels, "pixel");
  if (before && after) return fmt::format("colour {} -> {}: {}", model::hex_of(*before), model::hex_of(*after), pixels);
  return fmt::format("colour {} {}: {}", model::hex_of(before.value_or(after.value_or(Color{}))),
                     word_for(before ? Fate::removed : Fate::added), pixels);
}

std::string line_for(const FrameChange& change) {
  std::string line = fmt::format("frame {}: {}", change.frame,
                                 change.pixels == 0 ? "only covered pixels" : counted(change.pixels, "pixel"));
  for (const std::string& layer : change.layers) line += (&layer == change.layers.data() ? " in " : ", ") + layer;
  return line;
}

template <class Item>
std::string lines_for(const std::vector<Item>& items, std::string_view thing) {
  constexpr std::size_t most = 8;
  const std::size_t shown = items.size() > most + 1 ? most : items.size();
  std::string text;
  for (const Item& item : std::span(items).first(shown)) text += text_line("  {}", line_for(item));
  if (shown < items.size()) text += text_line("  and {} more {}, which --json lists", items.size() - shown, thing);
  return text;
}

Json json_for(const Detail& detail) {
  const auto& [before, after] = detail.value;
  return Json::object(
      {{"what", detail.what}, {"old", before ? Json(*before) : Json()}, {"new", after ? Json(*after) : Json()}});
}

Json json_for(const DurationChange& change) {
  return Json::object({{"frame", change.frame},
                       {"old", in_milliseconds(change.duration.before)},
                       {"new", in_milliseconds(change.duration.after)}});
}

Json json_for(const ColorChange& change) {
  const auto hex = [](std::optional<Color> color) { return color ? Json(model::hex_of(*color)) : Json(); };
  return Json::object({{"old", hex(change.color.before)}, {"new", hex(change.color.after)}, {"pixels", change.pixels}});
}

Json json_for(const FrameChange& change) {
  return Json::object({{"frame", change.frame},
                       {"pixels", change.pixels},
                       {"layers", Json::array({change.layers.begin(), change.layers.end()})}});
}

template <class Item>
void set_list(Json& owner, std::string_view key, const std::vector<Item>& items) {
  Json& list = owner.set(key, Json::array());
  for (const Item& item : items) list.push(json_for(item));
}

}  // namespace

std::string changes_text(const std::vector<Change>& changes) {
  if (changes.empty()) return "No changes\n";
  std::string text;
  for (const Change& change : changes) {
    text += text_line("{} {}{}", word_for(change.fate), change.kind, change.name.empty() ? "" : " " + change.name);
    if (change.kind == "templates" && change.fate == Fate::changed && changes.size() > 1)
      text += "  or only the places in the pack of what they name\n";
    text += lines_for(change.details, "details") + lines_for(change.durations, "durations") +
            lines_for(change.colors, "colours") + lines_for(change.frames, "frames");
  }
  return text;
}

std::string changes_json(const std::vector<Change>& changes) {
  Json json;
  Json& list = json.set("changes", Json::array());
  for (const Change& change : changes) {
    Json& item =
        list.push(Json::object({{"kind", change.kind}, {"name", change.name}, {"change", word_for(change.fate)}}));
    set_list(item, "details", change.details);
    set_list(item, "durations", change.durations);
    set_list(item, "colors", change.colors);
    set_list(item, "frames", change.frames);
  }
  return json_text(json) + '\n';
}

}  // namespace spritepipe::tools::diff
