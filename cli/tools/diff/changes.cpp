#include "tools/diff/changes.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/lists.hpp"
#include "base/parallel.hpp"
#include "packs/pack_bytes.hpp"
#include "packs/pack_names.hpp"
#include "packs/sprite_hashes.hpp"
#include "packs/wardrobe.hpp"
#include "tools/diff/pixels.hpp"

namespace spritepipe::tools::diff {
namespace {

constexpr std::array<std::pair<Kind, const char*>, 6> compared_kinds{{{Kind::sprite, "sprite"},
                                                                      {Kind::ramp, "ramp"},
                                                                      {Kind::palette, "palette"},
                                                                      {Kind::body, "body"},
                                                                      {Kind::part, "part"},
                                                                      {Kind::set, "set"}}};

void compare_things(const Both<Pack>& packs, const Both<packs::SpriteHashes>& hashes, Kind kind, Change& change) {
  const Both<std::uint32_t> ids{packs.before.find(kind, change.name), packs.after.find(kind, change.name)};
  const bool is_new = ids.before >= packs.before.count(kind);
  if (is_new || ids.after >= packs.after.count(kind)) {
    change.fate = is_new ? Fate::added : Fate::removed;
    return;
  }
  const bool has_its_pixels =
      kind == Kind::sprite && hashes.before.pixels({ids.before}) == hashes.after.pixels({ids.after});
  if (has_its_pixels) {
    const std::optional<std::uint64_t> timing = hashes.before.timing({ids.before});
    if (timing && timing == hashes.after.timing({ids.after})) return;
  }
  change.details =
      details_between(packs::facts_of(packs.before, kind, ids.before), packs::facts_of(packs.after, kind, ids.after));
  if (kind != Kind::sprite) return;
  if (!has_its_pixels) SpritePair(packs, change.name).compare_pixels(change);
  const std::uint32_t frames =
      std::min(packs.before.sprite({ids.before}).frame_count, packs.after.sprite({ids.after}).frame_count);
  for (std::uint32_t frame = 0; frame < frames; ++frame) {
    const Both<Microseconds> duration{packs.before.duration({ids.before}, frame),
                                      packs.after.duration({ids.after}, frame)};
    if (duration.before != duration.after) change.durations.push_back({frame, duration});
  }
}

void compare_outfits(const Both<Pack>& packs, std::vector<Change>& changes) {
  const auto texts_in = [](const Pack& pack) {
    packs::Facts texts;
    for (const auto& [name, text] : packs::outfits_in(pack)) texts.emplace_back(name, text);
    return texts;
  };
  for (const auto& [name, text] : details_between(texts_in(packs.before), texts_in(packs.after))) {
    Change& change = changes.emplace_back(Change{"outfit", name, text.before ? Fate::removed : Fate::added});
    if (!text.before || !text.after) continue;
    change.fate = Fate::changed;
    change.details = {{"text", text}};
  }
}

// Templates refer to the rest by number. When that has changed too, they are reported if any number has moved.
void compare_templates(const Both<Pack>& packs, std::vector<Change>& changes) {
  const Both<Bytes> bytes{packs::template_bytes(packs.before), packs::template_bytes(packs.after)};
  const bool renamed =
      changes.empty() && !bytes.after.empty() && packs::all_text(packs.before) != packs::all_text(packs.after);
  if (bytes.before == bytes.after && !renamed) return;
  changes.push_back(
      {"templates", "", bytes.before.empty() ? Fate::added : (bytes.after.empty() ? Fate::removed : Fate::changed)});
}

}  // namespace

std::vector<Detail> details_between(const packs::Facts& before, const packs::Facts& after) {
  std::vector<Detail> details;
  std::map<std::string, std::size_t> index_of;
  const auto detail_for = [&](const std::string& what) -> Detail& {
    const auto [found, is_new] = index_of.emplace(what, details.size());
    return is_new ? details.emplace_back(Detail{what, {}}) : details[found->second];
  };
  // Two slices may have one name.
  const auto join = [](std::optional<std::string>& all, const std::string& one) {
    all = all ? *all + "; " + one : one;
  };
  for (const auto& [what, value] : before) join(detail_for(what).value.before, value);
  for (const auto& [what, value] : after) join(detail_for(what).value.after, value);
  std::erase_if(details, [](const Detail& detail) { return detail.value.before == detail.value.after; });
  return details;
}

std::vector<Change> changes_between(const Both<Pack>& packs, int jobs, Diagnostics& diagnostics) {
  if (std::ranges::equal(packs::file_bytes(packs.before), packs::file_bytes(packs.after))) return {};
  std::vector<Change> changes;
  std::vector<Kind> kinds;
  for (const auto& [kind, word] : compared_kinds) {
    std::vector<std::string> names = packs::names_in(packs.before, kind);
    move_to_end(names, packs::names_in(packs.after, kind));
    std::ranges::stable_sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    for (std::string& name : names) changes.push_back({word, std::move(name)});
    kinds.resize(changes.size(), kind);
  }
  const Both<packs::SpriteHashes> hashes{packs::SpriteHashes(packs.before), packs::SpriteHashes(packs.after)};
  for_each_in_parallel(changes.size(), jobs, diagnostics, [&](std::size_t item, Diagnostics&) {
    compare_things(packs, hashes, kinds[item], changes[item]);
  });
  std::erase_if(changes, [](const Change& change) {
    return change.fate == Fate::changed && change.details.empty() && change.durations.empty() && change.frames.empty();
  });
  compare_outfits(packs, changes);
  compare_templates(packs, changes);
  return changes;
}

}  // namespace spritepipe::tools::diff
