#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "packs/stored_sprite.hpp"
#include "tools/verify/compare.hpp"

namespace spritepipe::tools::verify {
namespace {

struct Fact {
  std::string place;
  std::string value;
};

std::string rect_fact(Rect rect) { return fmt::format("{}x{} at {},{}", rect.width, rect.height, rect.x, rect.y); }

void add_user_data_fact(const std::string& owner, const model::UserData& data, std::vector<Fact>& facts) {
  facts.push_back({owner + "user data", fmt::format("\"{}\" {} {:02x}{:02x}{:02x}{:02x}", data.text, data.properties,
                                                    data.color.r, data.color.g, data.color.b, data.color.a)});
}

void add_slice_facts(model::Slice slice, std::size_t number, std::vector<Fact>& facts) {
  facts.push_back({fmt::format("slice {}", number), fmt::format("\"{}\" with {} keys", slice.name, slice.keys.size())});
  std::stable_sort(slice.keys.begin(), slice.keys.end(),
                   [](const auto& first, const auto& second) { return first.frame < second.frame; });
  for (const model::SliceKey& key : slice.keys) {
    std::string value = fmt::format("{} from frame {}", rect_fact(key.bounds), std::max(key.frame, 0));
    if (key.center.value_or(Rect{}) != Rect{}) value += ", centre " + rect_fact(key.center.value_or(Rect{}));
    if (key.pivot) value += fmt::format(", pivot {},{}", key.pivot->x, key.pivot->y);
    facts.push_back({fmt::format("slice \"{}\"", slice.name), value});
  }
  add_user_data_fact(fmt::format("slice \"{}\", ", slice.name), slice.user_data, facts);
}

// Counts come before what they count, so two lists stay in step up to their first difference.
std::vector<Fact> facts_of(const model::Sprite& sprite) {
  const auto half_pixels = [](double fraction, int side) { return std::llround(2 * fraction * side); };
  std::vector<Fact> facts{
      {"canvas", fmt::format("{}x{}", sprite.canvas.width, sprite.canvas.height)},
      {"pivot", fmt::format("{},{}", static_cast<double>(half_pixels(sprite.pivot.x, sprite.canvas.width)) / 2,
                            half_pixels(sprite.pivot.y, sprite.canvas.height) >> 1)},
      {"frames", std::to_string(sprite.durations.size())},
      {"layers", std::to_string(sprite.layers.size())},
      {"clips", std::to_string(sprite.clips.size())},
      {"slices", std::to_string(sprite.slices.size())}};
  for (std::size_t frame = 0; frame < sprite.durations.size(); ++frame) {
    facts.push_back({fmt::format("frame {}, duration", frame),
                     fmt::format("{} ms", static_cast<double>(sprite.durations[frame].count()) / 1000)});
  }
  add_user_data_fact("", sprite.user_data, facts);
  for (std::size_t number = 0; number < sprite.layers.size(); ++number) {
    const model::Layer& layer = sprite.layers[number];
    facts.push_back({fmt::format("layer {}", number), fmt::format("\"{}\"", layer.name)});
    const std::string owner = fmt::format("layer \"{}\", ", layer.name);
    add_user_data_fact(owner, layer.user_data, facts);
    const auto noted = [](const model::Cel& cel) { return cel.user_data != model::UserData{}; };
    facts.push_back({owner + "cels with user data", std::to_string(std::ranges::count_if(layer.cels, noted))});
    for (const model::Cel& cel : layer.cels) {
      if (!noted(cel)) continue;
      facts.push_back({owner + "frame with user data", std::to_string(cel.frame)});
      add_user_data_fact(fmt::format("{}frame {}, ", owner, cel.frame), cel.user_data, facts);
    }
  }
  for (std::size_t number = 0; number < sprite.clips.size(); ++number) {
    const model::Clip& clip = sprite.clips[number];
    facts.push_back(
        {fmt::format("clip {}", number), fmt::format("\"{}\" {}..{} {}, repeat {}", clip.name, clip.from, clip.to,
                                                     model::name_of(clip.direction), clip.repeat)});
    add_user_data_fact(fmt::format("clip \"{}\", ", clip.name), clip.user_data, facts);
  }
  for (std::size_t number = 0; number < sprite.slices.size(); ++number)
    add_slice_facts(sprite.slices[number], number, facts);
  return facts;
}

}  // namespace

std::optional<Mismatch> compare_facts(const Pack& pack, SpriteId baked, const model::Sprite& source) {
  const std::vector<Fact> wanted = facts_of(source);
  const std::vector<Fact> found = facts_of(packs::stored_sprite(pack, baked));
  const auto [in_source, in_pack] =
      std::mismatch(wanted.begin(), wanted.end(), found.begin(), found.end(),
                    [](const Fact& one, const Fact& other) { return one.value == other.value; });
  if (in_source == wanted.end() || in_pack == found.end()) return std::nullopt;
  return Mismatch{in_source->place,
                  fmt::format("the pack has {}, but the source has {}", in_pack->value, in_source->value)};
}

}  // namespace spritepipe::tools::verify
