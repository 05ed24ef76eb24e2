#include "packs/pack_names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/diagnostics.hpp"
#include "base/figures.hpp"
#include "base/nearest_name.hpp"
#include "packs/record_lists.hpp"

namespace spritepipe::packs {

std::vector<std::string> names_in(const Pack& pack, Kind kind, std::uint32_t first, std::uint32_t count) {
  std::vector<std::string> names;
  for (std::uint32_t index = first; index < pack.count(kind) && index - first < count; ++index)
    names.emplace_back(pack.name(kind, index));
  // The cuts and colours of an item are a run of parts with one name.
  if (kind == Kind::part) names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

std::string sprites_and_frames(const Pack& pack) {
  std::uint64_t frames = 0;
  for (SpriteId id{0}; id.index < pack.count(Kind::sprite); ++id.index) frames += pack.sprite(id).frame_count;
  return counted(pack.count(Kind::sprite), "sprite") + ", " + counted(frames, "frame");
}

std::string layer_title(const Pack& pack, LayerId layer) {
  const SpriteId sprite = pack.layer(layer).sprite;
  if (pack.sprite(sprite).layer_count == 1) return std::string(pack.name(sprite));
  return fmt::format("{}:{}", pack.name(sprite), pack.name(layer));
}

std::vector<std::string> slots_of_ramp(const Pack& pack, RampId ramp) {
  const record::Range slots = detail::at<record::Ramp>(pack, ramp.index).slots;
  std::vector<std::string> names;
  for (const auto& ref : records_in<record::SlotRef>(pack, slots)) names.emplace_back(pack.name(ref.slot));
  return names;
}

void refuse_name(const std::string& file, std::string_view what, std::string_view name,
                 const std::vector<std::string>& known) {
  throw Failure({.file = file,
                 .cause = fmt::format("there is no {} \"{}\"", what, name),
                 .hint = known.empty() ? "there is none at all; `spritepipe inspect` lists what a pack holds"
                                       : nearest_name_hint(name, known)});
}

}  // namespace spritepipe::packs
