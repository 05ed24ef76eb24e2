#include <fmt/format.h>

#include "packs/stored_sprite.hpp"
#include "tools/diff/changes.hpp"
#include "tools/verify/compare.hpp"

namespace spritepipe::tools::verify {
namespace {

// `diff` leaves out the order of clips and slices, and reports durations in a form of their own.
packs::Facts verified_facts(const model::Sprite& sprite, bool with_durations) {
  packs::Facts facts = packs::facts_of(sprite);
  for (std::size_t frame = 0; with_durations && frame < sprite.durations.size(); ++frame) {
    facts.emplace_back(fmt::format("frame {}, duration", frame),
                       fmt::format("{} ms", static_cast<double>(sprite.durations[frame].count()) / 1000));
  }
  for (std::size_t index = 0; index < sprite.layers.size(); ++index)
    facts.emplace_back(fmt::format("layer {}", index), sprite.layers[index].name);
  for (std::size_t index = 0; index < sprite.clips.size(); ++index)
    facts.emplace_back(fmt::format("clip {}", index), sprite.clips[index].name);
  for (std::size_t index = 0; index < sprite.slices.size(); ++index)
    facts.emplace_back(fmt::format("slice {}", index), sprite.slices[index].name);
  return facts;
}

}  // namespace

std::optional<Mismatch> compare_facts(const Pack& pack, SpriteId baked, const model::Sprite& source) {
  const model::Sprite stored = packs::stored_sprite(pack, baked);
  const packs::Facts in_pack = verified_facts(stored, stored.durations != source.durations);
  const packs::Facts in_source = verified_facts(source, stored.durations != source.durations);
  if (in_pack == in_source) return std::nullopt;
  const std::vector<diff::Detail> details = diff::details_between(in_pack, in_source);
  if (details.empty()) return std::nullopt;
  const auto& [what, value] = details.front();
  return Mismatch{what, fmt::format("the pack has {}, but the source has {}", value.before.value_or("nothing"),
                                    value.after.value_or("nothing"))};
}

}  // namespace spritepipe::tools::verify
