#include "formats/sheet/frame_placing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "base/lists.hpp"
#include "model/pivots.hpp"

namespace spritepipe::formats::sheet {
namespace {

// Adobe Animate states the pivot on an animation's first frame alone, so a frame without one takes the one before it.
std::vector<model::FramePivot> stated_pivots(const model::Sprite& sprite, const std::vector<const Entry*>& entries) {
  const auto first = std::ranges::find_if(entries, [](const Entry* entry) { return entry != nullptr && entry->pivot; });
  if (first == entries.end()) return {};
  ExactPoint pivot = (*first)->pivot.value_or(ExactPoint{});
  return mapped(entries, [&](const Entry* entry) {
    if (entry != nullptr) pivot = entry->pivot.value_or(pivot);
    return model::FramePivot{entry != nullptr ? entry->canvas : sprite.canvas, pivot.x, pivot.y};
  });
}

std::string hint_to_keep_canvases(Writer writer) {
  const std::string other_way = "; or, if the frames have pivots, use --pivot source";
  if (writer == Writer::texture_packer) return "pack pictures of one size with --trim-mode Trim" + other_way;
  if (writer == Writer::free_tex_packer) return "pack pictures of one size with the trim mode \"trim\"" + other_way;
  return "pack pictures of one size, trimmed and not cropped" + other_way;
}

void line_up_packed_frames(model::Sprite& sprite, const SheetData& data, const std::vector<const Entry*>& entries,
                           model::Pivot pivot, Diagnostics& diagnostics) {
  if (std::ranges::any_of(entries, [](const Entry* entry) { return entry->cropped_at != Point{}; })) {
    // The corner of the original pictures is the point that they all share.
    return model::line_up_frames(
        sprite, mapped(entries, [](const Entry* entry) {
          return model::FramePivot{entry->canvas, -1.0 * entry->cropped_at.x, -1.0 * entry->cropped_at.y};
        }));
  }
  const Entry* first = entries.front();
  const auto other = std::ranges::find_if(entries, [&](const Entry* entry) { return entry->canvas != first->canvas; });
  if (other == entries.end()) return;
  diagnostics.warn(data.about(
      static_cast<std::size_t>(*other - data.entries.data()),
      fmt::format("\"{}\" is {}x{} and \"{}\" is {}x{}; as frames of one sprite they are lined up on its pivot",
                  (*other)->name, (*other)->canvas.width, (*other)->canvas.height, first->name, first->canvas.width,
                  first->canvas.height),
      hint_to_keep_canvases(data.writer)));
  model::line_up_frames(
      sprite, mapped(entries, [&](const Entry* entry) {
        return model::FramePivot{entry->canvas, pivot.x * entry->canvas.width, pivot.y * entry->canvas.height};
      }));
}

}  // namespace

void place_frames(model::Sprite& sprite, const SheetData& data, const std::vector<const Entry*>& entries,
                  const model::ImportOptions& options, Diagnostics& diagnostics) {
  const std::vector<model::FramePivot> stated = stated_pivots(sprite, entries);
  const bool is_unstated = options.pivot_from == model::PivotFrom::unstated;
  const bool takes_stated =
      options.pivot_from == model::PivotFrom::source || (is_unstated && data.writer == Writer::spritepipe);
  if (takes_stated && !stated.empty()) return model::line_up_frames(sprite, stated);

  if (data.is_packed()) line_up_packed_frames(sprite, data, entries, options.pivot, diagnostics);
  sprite.pivot = options.pivot;
  const auto is_the_default = [&](const model::FramePivot& frame) { return model::is_at(frame, options.pivot); };
  if (!is_unstated || std::ranges::all_of(stated, is_the_default)) return;
  diagnostics.note({.file = data.file,
                    .cause = "its frames state pivots, but the bottom centre is used",
                    .hint = R"(--pivot source takes theirs; in a project, "pivot": "source")"});
}

}  // namespace spritepipe::formats::sheet
