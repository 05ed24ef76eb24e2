#include "formats/sheet/owners.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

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

int planned_frames(const Plan& plan) {
  int frames = 0;
  for (const Run& run : plan.runs)
    frames = std::max({frames, run.count, run.numbers.empty() ? 0 : run.numbers.back() + 1});
  return frames;
}

// Each stretch of tags goes to the next sprite that is long enough. That is sure only when every sprite gets one.
bool guess_owners(const Document& document, const std::vector<Plan>& plans, TagOwners& owners) {
  std::vector<std::size_t> starts = tag_groups(document.tags);
  const bool one_each = starts.size() == plans.size();
  const std::size_t groups = starts.size();
  starts.push_back(document.tags.size());
  std::size_t plan = 0;
  for (std::size_t group = 0; group < groups; ++group) {
    int last = 0;
    for (std::size_t tag = starts[group]; tag < starts[group + 1]; ++tag) last = std::max(last, document.tags[tag].to);
    std::optional<std::size_t> owner;
    for (std::size_t tag = starts[group]; tag < starts[group + 1] && !owner; ++tag) owner = owners[tag];
    while (!owner && !one_each && plan + groups - group < plans.size() && planned_frames(plans[plan]) <= last) ++plan;
    plan = std::min(owner.value_or(plan), plans.size() - 1);
    for (std::size_t tag = starts[group]; tag < starts[group + 1]; ++tag) owners[tag] = owners[tag].value_or(plan);
    ++plan;
  }
  return one_each;
}

void share_out_tags(const Document& document, std::vector<Plan>& plans, const Titles& titles,
                    Diagnostics& diagnostics) {
  TagOwners owners;
  for (const model::Clip& tag : document.tags) owners.push_back(owner_in_name(tag.name, titles));
  for (std::size_t plan = 0; plan < plans.size(); ++plan) {
    for (const Run& run : plans[plan].runs) {
      if (run.tag && !owners[*run.tag]) owners[*run.tag] = plan;
    }
  }
  const auto unowned = static_cast<std::size_t>(std::find(owners.begin(), owners.end(), std::nullopt) - owners.begin());
  if (unowned < owners.size() && !guess_owners(document, plans, owners)) {
    diagnostics.warn(
        {.file = document.file,
         .place = "meta.frameTags",
         .cause = fmt::format(
             "the export holds {} sprites and does not say whose tags these are; \"{}\" is taken to belong to \"{}\"",
             plans.size(), document.tags[unowned].name, plans[owners[unowned].value_or(0)].title),
         .hint = "export with --tagname-format \"{title}/{tag}\", or each sprite by itself"});
  }
  for (std::size_t tag = 0; tag < owners.size(); ++tag) plans[owners[tag].value_or(0)].tags.push_back(tag);
}

void share_out_slices(const Document& document, std::vector<Plan>& plans, const Titles& titles,
                      Diagnostics& diagnostics) {
  for (model::Slice slice : document.slices) {
    if (const std::optional<std::size_t> owner = owner_in_name(slice.name, titles)) {
      slice.name.erase(0, slice.name.find('/') + 1);
      plans[*owner].slices.push_back(std::move(slice));
      continue;
    }
    diagnostics.warn(
        {.file = document.file,
         .place = "meta.slices",
         .cause = fmt::format("the export holds {} sprites and does not say whose slice \"{}\" is, so it is left out",
                              plans.size(), slice.name),
         .hint = "export each sprite by itself, or name the slice TITLE/NAME"});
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

void share_out_lists(const Document& document, std::vector<Plan>& plans, Diagnostics& diagnostics) {
  if (plans.size() == 1) {
    plans.front().tags.resize(document.tags.size());
    std::iota(plans.front().tags.begin(), plans.front().tags.end(), std::size_t{0});
    plans.front().slices = document.slices;
    return;
  }
  Titles titles;
  for (std::size_t plan = 0; plan < plans.size(); ++plan) titles.emplace(plans[plan].title, plan);
  share_out_tags(document, plans, titles, diagnostics);
  share_out_slices(document, plans, titles, diagnostics);
}

}  // namespace spritepipe::formats::sheet
