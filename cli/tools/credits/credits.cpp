#include "tools/credits/credits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <utility>

#include "base/figures.hpp"
#include "base/lists.hpp"
#include "base/printable.hpp"
#include "model/project_names.hpp"
#include "packs/character_of.hpp"
#include "spritepipe/wardrobe.hpp"

namespace spritepipe::tools::credits {
namespace {

// Gear counts even where a rule hides it, and so does an item that is drawn in another's stead.
std::vector<PartId> parts_to_credit(const Pack& pack, const std::string& file, const model::SceneRequest& scene) {
  std::vector<PartId> parts;
  if (!scene.wants_character()) {
    for (PartId part{0}; part.index < pack.count(Kind::part); ++part.index) parts.push_back(part);
    return parts;
  }
  const Character character = packs::character_of(pack, file, scene);
  for (const SlotId slot : pack.body(character.body).slots)
    parts.insert(parts.end(), {gear(pack, character, slot), shown(pack, character, slot)});
  std::erase(parts, PartId{});
  return parts;
}

std::vector<std::string> listed_lines(std::string_view text) {
  return text.empty() ? std::vector<std::string>{} : model::split_at(text, '\n');
}

bool names_nobody(const Credit& credit) { return credit.label.authors.empty() && credit.label.licenses.empty(); }

}  // namespace

std::vector<Credit> credits_for(const Pack& pack, const std::string& file, const model::SceneRequest& scene,
                                Diagnostics& diagnostics) {
  std::vector<Credit> credits;
  std::set<std::string_view> seen;
  for (const PartId part : parts_to_credit(pack, file, scene)) {
    if (!seen.insert(pack.name(part)).second) continue;
    const ItemInfo info = item_info(pack, part);
    credits.push_back({std::string(pack.name(part)),
                       {std::string(info.title), listed_lines(info.tags), listed_lines(info.authors),
                        listed_lines(info.licenses), listed_lines(info.sources)}});
  }
  if (const auto first = std::ranges::find_if(credits, names_nobody); first != credits.end()) {
    const auto others = static_cast<std::uint64_t>(std::ranges::count_if(credits, names_nobody) - 1);
    diagnostics.warn({.file = file,
                      .cause = fmt::format("it has neither authors nor a licence for \"{}\"{}", first->item,
                                           others > 0 ? " and " + counted(others, "other item") : ""),
                      .hint = R"(give them under "parts" in the project, or in a table that "credits" names)"});
  }
  return credits;
}

std::string credits_text(const std::vector<Credit>& credits) {
  std::vector<std::pair<std::string, std::string>> groups;  // The items' lines, and then what they have in common.
  std::map<std::string, std::size_t> group_of;
  for (const Credit& credit : credits) {
    const model::ItemLabel& label = credit.label;
    std::string facts = names_nobody(credit) ? "  No authors or licence are recorded.\n" : "";
    if (!label.authors.empty()) facts += text_line("  By {}", fmt::join(label.authors, ", "));
    if (!label.licenses.empty()) facts += text_line("  Licence: {}", fmt::join(label.licenses, ", "));
    for (const std::string& source : label.sources) facts += text_line("  Source: {}", source);
    const auto [group, is_new] = group_of.try_emplace(facts, groups.size());
    if (is_new) groups.emplace_back("", facts);
    groups[group->second].first += text_line("{}", label.title);
  }
  std::string text;
  for (const auto& [titles, facts] : groups) text += fmt::format("{}{}{}", text.empty() ? "" : "\n", titles, facts);
  return text;
}

Json credits_json(const std::vector<Credit>& credits) {
  const auto list = [](const std::vector<std::string>& lines) { return Json::array({lines.begin(), lines.end()}); };
  const auto entry = [&](const Credit& credit) {
    const model::ItemLabel& label = credit.label;
    return Json::object({{"item", credit.item},
                         {"title", label.title},
                         {"tags", list(label.tags)},
                         {"authors", list(label.authors)},
                         {"licenses", list(label.licenses)},
                         {"sources", list(label.sources)}});
  };
  return Json::object({{"credits", Json::array(mapped(credits, entry))}});
}

}  // namespace spritepipe::tools::credits
