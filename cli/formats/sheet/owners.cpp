#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "base/lists.hpp"
#include "formats/sheet/split_sprites.hpp"

namespace spritepipe::formats::sheet {
namespace {

using Titles = std::map<std::string, std::size_t, std::less<>>;
using TagOwners = std::vector<std::optional<std::size_t>>;

// Of a name such as "fox/idle", which --tagname-format "{title}/{tag}" gives.
std::optional<std::size_t> owner_in_name(std::string_view name, const Titles& titles) {
  const std::size_t slash = name.find('/');
  const auto found = slash == std::string_view::npos ? titles.end() : titles.find(name.substr(0, slash));
  return found == titles.end() ? std::nullopt : std::optional(found->second);
}

int frames_needed(const SpriteRuns& sprite) {
  int frames = 0;
  for (const Run& run : sprite.runs)
    frames = std::max({frames, run.count, run.numbers.empty() ? 0 : run.numbers.back() + 1});
  return frames;
}

// Each stretch of tags goes to the next sprite that is long enough, unless one of its tags has an owner already.
void guess_owners(const SheetData& data, const std::vector<SpriteRuns>& sprites, TagOwners& owners) {
  std::vector<std::size_t> starts = tag_groups(data.tags);
  const std::size_t groups = starts.size();
  starts.push_back(data.tags.size());
  std::size_t sprite = 0;
  for (std::size_t group = 0; group < groups; ++group) {
    int last = 0;
    std::optional<std::size_t> owner;
    for (std::size_t tag = starts[group]; tag < starts[group + 1]; ++tag) {
      last = std::max(last, data.tags[tag].to);
      if (!owner) owner = owners[tag];
    }
    // A short sprite is passed over only while enough are left for the remaining stretches.
    const auto can_spare_one = [&] { return groups != sprites.size() && sprite + groups - group < sprites.size(); };
    while (!owner && can_spare_one() && frames_needed(sprites[sprite]) <= last) ++sprite;
    sprite = std::min(owner.value_or(sprite), sprites.size() - 1);
    for (std::size_t tag = starts[group]; tag < starts[group + 1]; ++tag) owners[tag] = owners[tag].value_or(sprite);
    ++sprite;
  }
}

void share_out_tags(const SheetData& data, std::vector<SpriteRuns>& sprites, const Titles& titles,
                    Diagnostics& diagnostics) {
  TagOwners owners = mapped(data.tags, [&](const model::Clip& tag) { return owner_in_name(tag.name, titles); });
  for (std::size_t sprite = 0; sprite < sprites.size(); ++sprite) {
    for (const Run& run : sprites[sprite].runs) {
      if (run.tag && !owners[*run.tag]) owners[*run.tag] = sprite;
    }
  }
  const auto unowned = static_cast<std::size_t>(std::find(owners.begin(), owners.end(), std::nullopt) - owners.begin());
  guess_owners(data, sprites, owners);
  const bool one_stretch_each = tag_groups(data.tags).size() == sprites.size();
  if (unowned < owners.size() && !one_stretch_each) {
    diagnostics.warn(data.about(
        "meta.frameTags",
        fmt::format(
            "the export holds {} sprites and does not say whose tags these are; \"{}\" is taken to belong to \"{}\"",
            sprites.size(), data.tags[unowned].name, sprites[owners[unowned].value_or(0)].title),
        "export with --tagname-format \"{title}/{tag}\", or each sprite by itself"));
  }
  for (std::size_t tag = 0; tag < owners.size(); ++tag) sprites[owners[tag].value_or(0)].tags.push_back(tag);
}

void share_out_slices(const SheetData& data, std::vector<SpriteRuns>& sprites, const Titles& titles,
                      Diagnostics& diagnostics) {
  for (model::Slice slice : data.slices) {
    if (const std::optional<std::size_t> owner = owner_in_name(slice.name, titles)) {
      slice.name.erase(0, slice.name.find('/') + 1);
      sprites[*owner].slices.push_back(std::move(slice));
      continue;
    }
    diagnostics.warn(
        data.about("meta.slices",
                   fmt::format("the export holds {} sprites and does not say whose slice \"{}\" is, so it is left out",
                               sprites.size(), slice.name),
                   "export each sprite by itself, or name the slice TITLE/NAME"));
  }
}

}  // namespace

bool tags_start_anew(const model::Clip& previous, const model::Clip& tag) {
  return tag.from < previous.from || (tag.from == previous.from && tag.to >= previous.to);
}

std::vector<std::size_t> tag_groups(const std::vector<model::Clip>& tags) {
  std::vector<std::size_t> starts;
  for (std::size_t tag = 0; tag < tags.size(); ++tag) {
    if (tag == 0 || tags_start_anew(tags[tag - 1], tags[tag])) starts.push_back(tag);
  }
  return starts;
}

void share_out_lists(const SheetData& data, std::vector<SpriteRuns>& sprites, Diagnostics& diagnostics) {
  if (sprites.size() == 1) {
    sprites.front().tags.resize(data.tags.size());
    std::iota(sprites.front().tags.begin(), sprites.front().tags.end(), std::size_t{0});
    sprites.front().slices = data.slices;
    return;
  }
  Titles titles;
  for (std::size_t sprite = 0; sprite < sprites.size(); ++sprite) titles.emplace(sprites[sprite].title, sprite);
  share_out_tags(data, sprites, titles, diagnostics);
  share_out_slices(data, sprites, titles, diagnostics);
}

}  // namespace spritepipe::formats::sheet
