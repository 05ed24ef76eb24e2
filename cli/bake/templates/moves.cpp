#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "bake/templates/sections.hpp"
#include "base/lists.hpp"

namespace spritepipe::bake::templates {
namespace {

using Ends = std::array<baked::Time, 3>;

Ends stated_phases(const Field& phases, const Clip& clip) {
  const std::vector<Field> times = phases.exactly(3);
  Ends ends{time_in(times[0]), time_in(times[1]), time_in(times[2])};
  ends[1] += ends[0];
  ends[2] += ends[1];
  if (ends[2] == 0) phases.fail("the phases take no time");
  if (ends[2] > clip.length) {
    phases.fail(fmt::format("the phases last {} ms, but the clip \"{}\" only {} ms", ends[2] / 1000.0, clip.name,
                            clip.length / 1000.0),
                "shorten them, or slow the clip with \"rates\"");
  }
  return ends;
}

// From a line such as `phases: 2 2 1`, which counts frames.
std::optional<Ends> tagged_phases(const Art& art, const Field& where, const Clip& clip) {
  constexpr std::string_view prefix = "phases:";
  for (std::string line : model::lines_of_note(art.pack().clip(clip.faced.clip).user_data.text)) {
    if (!line.starts_with(prefix)) continue;
    std::replace(line.begin(), line.end(), ',', ' ');
    std::istringstream words(line.substr(prefix.size()));
    Ends ends{};
    std::size_t step = 0;
    for (baked::Time& end : ends) {
      int count = -1;
      words >> count;
      if (words.fail() || count < 0)
        where.fail(fmt::format("its tag says \"{}\", which is not three counts of frames", line));
      step += static_cast<std::size_t>(count);
      end = clip.start_of(step);
    }
    if (step == 0 || step > clip.steps.size()) {
      where.fail(
          fmt::format("its tag says \"{}\", but the clip \"{}\" has {} frames", line, clip.name, clip.steps.size()));
    }
    return ends;
  }
  return {};
}

// The active phase runs from the first of the frames that pass to the last.
template <class Test>
std::optional<Ends> phases_around(const Clip& clip, Test is_active) {
  std::optional<Ends> ends;
  for (std::size_t step = 0; step < clip.steps.size(); ++step) {
    if (is_active(step)) ends = Ends{ends ? (*ends)[0] : clip.start_of(step), clip.start_of(step + 1), clip.length};
  }
  return ends;
}

// The first of these counts: the template, the tag, cels marked as active, the frames with a hit slice, the whole clip.
Ends phases_of(const Art& art, const MoveSource& source, const Clip& clip, baked::Index hit_slice) {
  if (const std::optional<Field> stated = source.settings.find("phases")) return stated_phases(*stated, clip);
  std::optional<Ends> ends = tagged_phases(art, source.clip, clip);
  if (ends) return *ends;
  ends = phases_around(clip, [&](std::size_t step) {
    const std::vector<std::string> notes = art.cel_notes(clip, step);
    return contains(notes, "phase:active") || contains(notes, "phase: active");
  });
  if (!ends)
    ends = phases_around(clip, [&](std::size_t step) { return art.slice_on(clip, step, hit_slice).has_value(); });
  const baked::Time wind_up_end = source.whole_phase == 0 ? clip.length : 0;
  const baked::Time active_end = source.whole_phase < 2 ? clip.length : 0;
  return ends.value_or(Ends{wind_up_end, active_end, clip.length});
}

std::vector<baked::RootKey> root_keys(const Context& context, const MoveSource& source, const Clip& clip) {
  std::vector<baked::RootKey> keys;
  const std::optional<SliceInfo> first = context.art.slice_on(clip, 0, context.root_slice);
  baked::RootKey last;
  for (std::size_t step = 1; first && step < clip.steps.size(); ++step) {
    const Point root = context.art.slice_on(clip, step, context.root_slice).value_or(*first).point;
    const double right = root.x - first->point.x;
    const double up = first->point.y - root.y;
    baked::RootKey key{clip.steps[step].start, fixed_of(right), fixed_of(up)};
    if (source.follows_stick) key = {key.time, fixed_of(std::sqrt(right * right + up * up)), 0};
    if (key.forward != last.forward || key.up != last.up) keys.push_back(key);
    last = key;
  }
  const std::optional<Field> asked = source.settings.find("root_motion");
  if (asked && !asked->boolean()) return {};
  if (asked && !first)
    asked->fail(fmt::format("the clip \"{}\" has no root slice", clip.name), "draw one, or use \"travel\"");
  return keys;
}

}  // namespace

std::vector<std::string> move_keys() {
  return {"clip", "phases", "rates", "slots", "root_motion", "travel", "lift", "hit", "cues"};
}

MoveSource move_source(const Field& entry, const Cascade& action) {
  if (!entry.is(Json::Type::object)) return {entry, action};
  entry.allow(move_keys());
  return {entry.at("clip"), Cascade(entry).over(action)};
}

std::array<baked::Factor, 3> rates_in(const Field& field) {
  if (!field.is(Json::Type::array)) return {rate_in(field), baked::one, rate_in(field)};
  const std::vector<Field> rates = field.exactly(3);
  return {rate_in(rates[0]), rate_in(rates[1]), rate_in(rates[2])};
}

baked::Move bake_move(const Context& context, const MoveSource& source) {
  const Cascade& settings = source.settings;
  const Clip clip = context.art.clip(source.clip);
  const Cascade own_hit = settings.object("hit");
  const Cascade hit = own_hit.over(context.source.object("hit"));
  baked::Move move{.animation = clip.animation,
                   .ends = phases_of(context.art, source, clip, context.art.slice(hit, "slice", "hit"))};
  if (const std::optional<Field> slots = settings.find("slots")) move.slots = context.art.slots(*slots);
  if (const std::optional<Field> rates = settings.find("rates")) move.rates = rates_in(*rates);
  move.root = context.tables.add_all(root_keys(context, source, clip));
  move.travel = settings.length("travel", 0, -most_pixels);
  move.lift = settings.length("lift", 0);
  move.cues = bake_cues(context, settings.object("cues"));
  if ((move.travel != 0 || !own_hit.empty()) && move.ends[0] == move.ends[1]) {
    source.clip.fail(fmt::format("the clip \"{}\" has no active phase in which to {}", clip.name,
                                 own_hit.empty() ? "travel" : "hit"),
                     "give it one under \"phases\"");
  }
  if (own_hit.empty()) return move;
  move.hit = context.tables.add(bake_hit(context, hit, clip, move));
  context.tables.extend(move.hit, bake_hit_extension(context, hit));
  return move;
}

}  // namespace spritepipe::bake::templates
