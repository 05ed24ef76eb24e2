#include "model/pivots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/glob.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace spritepipe::model {
namespace {

// A pack holds a pivot in half pixels, and draws from the whole pixel at or before it.
double in_half_pixels(double position) { return std::round(2 * position); }
int whole_pixel(double position) { return static_cast<int>(std::floor(in_half_pixels(position) / 2)); }

// A key holds until the next one, so a slice needs a new key wherever the frames move by another amount.
void move_slice(Slice& slice, const std::vector<Point>& moves) {
  std::vector<SliceKey> keys;
  for (int frame = 0; frame < std::ssize(moves); ++frame) {
    const SliceKey* key = key_at(slice, frame);
    if (key == nullptr) continue;
    const bool as_before = !keys.empty() && key->frame != frame && moves[frame] == moves[frame - 1];
    if (as_before) continue;
    SliceKey& moved = keys.emplace_back(*key);
    moved.frame = frame;
    moved.bounds.x += moves[frame].x;
    moved.bounds.y += moves[frame].y;
  }
  slice.keys = std::move(keys);
}

bool is_shown(const SliceKey& key) { return key.bounds.width > 0 && key.bounds.height > 0; }

bool has_pivot(const Slice& slice) {
  return std::ranges::any_of(slice.keys, [](const SliceKey& key) { return key.pivot && is_shown(key); });
}

// A slice without a pivot gives its middle. Frames on which it is hidden keep the point that it had before, or has
// first.
std::vector<FramePivot> pivots_along(const Slice& slice, const Sprite& sprite) {
  const auto first_shown = std::ranges::find_if(slice.keys, is_shown);
  if (first_shown == slice.keys.end()) return {};
  std::vector<FramePivot> pivots;
  const SliceKey* shown = &*first_shown;
  for (int frame = 0; frame < sprite.frame_count(); ++frame) {
    if (const SliceKey* key = key_at(slice, frame); key != nullptr && is_shown(*key)) shown = key;
    const Rect bounds = shown->bounds;
    const Point within = shown->pivot.value_or(Point{bounds.width / 2, bounds.height / 2});
    pivots.push_back(
        {sprite.canvas, static_cast<double>(bounds.x) + within.x, static_cast<double>(bounds.y) + within.y});
  }
  return pivots;
}

const Slice* slice_matching(const Sprite& sprite, const std::string& pattern) {
  const auto found = std::ranges::find_if(
      sprite.slices, [&](const Slice& slice) { return glob_matches(pattern, slice.name, Slash::is_a_character); });
  return found == sprite.slices.end() ? nullptr : &*found;
}

void note_unused_pivot(const Sprite& sprite, const Slice& slice, Diagnostics& diagnostics) {
  const auto is_the_default = [&](const FramePivot& frame) { return is_at(frame, sprite.pivot); };
  if (std::ranges::all_of(pivots_along(slice, sprite), is_the_default)) return;
  diagnostics.note(
      {.file = sprite.file,
       .cause = fmt::format("the slice \"{}\" has a pivot, but the sprite's is the bottom centre", slice.name),
       .hint = R"(--pivot source takes the slice's; in a project, "pivot": "source")"});
}

}  // namespace

bool is_at(const FramePivot& frame, Pivot fractions) {
  return whole_pixel(frame.x) == whole_pixel(fractions.x * frame.canvas.width) &&
         whole_pixel(frame.y) == whole_pixel(fractions.y * frame.canvas.height);
}

void line_up_frames(Sprite& sprite, const std::vector<FramePivot>& frames) {
  FramePivot common = frames.front();
  for (const FramePivot& frame : frames) {
    const double farthest = std::max(std::abs(frame.x), std::abs(frame.y));
    limits::check(static_cast<std::int64_t>(farthest), limits::sheet_side, "pixels from a frame to its pivot",
                  sprite.file);
    common.x = std::max(common.x, frame.x);
    common.y = std::max(common.y, frame.y);
  }
  std::vector<Point> moves;
  Size canvas;
  for (const FramePivot& frame : frames) {
    const Point move{whole_pixel(common.x) - whole_pixel(frame.x), whole_pixel(common.y) - whole_pixel(frame.y)};
    canvas = {std::max(canvas.width, move.x + frame.canvas.width),
              std::max(canvas.height, move.y + frame.canvas.height)};
    moves.push_back(move);
  }
  limits::check_canvas(canvas.width, canvas.height, sprite.file);
  sprite.canvas = canvas;
  sprite.pivot = {common.x / canvas.width, common.y / canvas.height};
  if (std::ranges::all_of(moves, [](Point move) { return move == Point{}; })) return;

  limits::check(std::ssize(sprite.slices) * std::ssize(moves), limits::cels, "slices times frames", sprite.file);
  for (Slice& slice : sprite.slices) move_slice(slice, moves);
  for (Layer& layer : sprite.layers) {
    for (Cel& cel : layer.cels)
      cel.position = {cel.position.x + moves[cel.frame].x, cel.position.y + moves[cel.frame].y};
  }
}

const Slice* pivot_slice_of(const Sprite& sprite) {
  constexpr std::array<std::string_view, 6> usual_names{"origin", "pivot", "anchor", "root", "feet", "foot"};
  std::vector<const Slice*> with_pivot;
  for (const Slice& slice : sprite.slices) {
    if (!has_pivot(slice)) continue;
    if (contains(usual_names, lower_case(slice.name))) return &slice;
    with_pivot.push_back(&slice);
  }
  if (with_pivot.size() != 1) return nullptr;
  const std::string& name = with_pivot.front()->name;
  const bool is_unnamed = name.starts_with("Slice ") && number_in_text(name.substr(name.find(' ')));
  const bool is_named_as_sprite = ("/" + sprite.name).ends_with("/" + name);
  return is_unnamed || is_named_as_sprite ? with_pivot.front() : nullptr;
}

void take_pivot_from_slice(Sprite& sprite, const ImportOptions& options, Diagnostics& diagnostics) {
  if (options.pivot_from == PivotFrom::fractions) return;
  const bool by_name = options.pivot_from == PivotFrom::slice;
  const Slice* slice = by_name ? slice_matching(sprite, options.pivot_slice) : pivot_slice_of(sprite);
  if (slice == nullptr) return;
  if (options.pivot_from == PivotFrom::unstated) return note_unused_pivot(sprite, *slice, diagnostics);
  const std::vector<FramePivot> pivots = pivots_along(*slice, sprite);
  if (!pivots.empty()) line_up_frames(sprite, pivots);
}

}  // namespace spritepipe::model
