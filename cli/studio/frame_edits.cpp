#include "studio/frame_edits.hpp"

#include <fmt/format.h>

#include <optional>

#include "base/diagnostics.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "model/project_names.hpp"
#include "packs/stored_sprite.hpp"

namespace spritepipe::studio {
namespace {

// By its place in a clip where it can be, which stays right when the artist adds frames to other clips. It is the first
// such clip whichever is playing, so that a frame has one key.
std::string key_of_frame(const Pack& pack, SpriteId sprite, std::uint32_t frame) {
  const SpriteInfo info = pack.sprite(sprite);
  for (ClipId id = info.first_clip; id.index < info.first_clip.index + info.clip_count; ++id.index) {
    const ClipInfo clip = pack.clip(id);
    if (frame >= clip.from && frame <= clip.to) return fmt::format("{}:{}", pack.name(id), frame - clip.from);
  }
  return std::to_string(frame);
}

ProjectEdits set_on_frames(const packs::Figure& figure, Frames frames, const JsonPath& below, const Json& value) {
  const Pack& pack = figure.pack();
  const ClipInfo clip = pack.clip(figure.playhead().clip);
  ProjectEdits edits;
  for (std::uint32_t frame = clip.from; frame <= clip.to; ++frame) {
    if (frames == Frames::this_one && frame != figure.playhead().frame) continue;
    JsonPath path{"edits", std::string(pack.name(clip.sprite)), "frames", key_of_frame(pack, clip.sprite, frame)};
    append(path, below);
    edits.push_back({path, value});
  }
  return edits;
}

Rect on_the_canvas(const packs::Figure& figure, Rect shown) {
  const Rect canvas = packs::canvas_of(figure.pack(), figure.leading_sprite(), figure.mirrored());
  const int left = shown.x - canvas.x;
  return {figure.mirrored() ? canvas.width - left - shown.width : left, shown.y - canvas.y, shown.width, shown.height};
}

// Bodies that are "like" another have its pivot.
std::string body_that_leads(const std::string& body, const ProjectEditor& project) {
  const std::optional<Json> like = project.value({"bodies", body, "like"});
  return like ? body_that_leads(like->string, project) : body;
}

}  // namespace

std::vector<packs::NamedSlice> editable_slices(const packs::Figure& figure) {
  const Pack& pack = figure.pack();
  std::vector<packs::NamedSlice> slices;
  for (SliceId id{0}; id.index < pack.count(Kind::slice); ++id.index) {
    const std::optional<SliceInfo> info =
        pack.slice(figure.leading_sprite(), id, figure.playhead().frame, figure.mirrored());
    if (info) slices.push_back({id, std::string(pack.name(id)), *info});
  }
  return slices;
}

ProjectEdits slice_edits(const packs::Figure& figure, Frames frames, const std::string& name, Rect bounds) {
  if (trimmed(name).empty()) throw Failure({.cause = "a box or a point needs a name"});
  const Rect box = on_the_canvas(figure, bounds);
  Json value = Json::array({box.x, box.y, box.width, box.height});
  if (box.width == 1 && box.height == 1) value.items.resize(2);
  return set_on_frames(figure, frames, {"slices", std::string(trimmed(name))}, box.width == 0 ? Json() : value);
}

ProjectEdits duration_edits(const packs::Figure& figure, Frames frames, const std::string& milliseconds) {
  const double duration = number_in_text(milliseconds).value_or(0);
  if (duration < 0.001 || duration * 1000 > static_cast<double>(limits::duration.count()))
    throw Failure({.cause = fmt::format("\"{}\" is not a duration; type milliseconds, such as 120", milliseconds)});
  return set_on_frames(figure, frames, {"duration"}, duration);
}

ProjectEdits event_edits(const packs::Figure& figure, const std::string& names) {
  Json events = Json::array();
  for (const std::string& name : model::split_at(names, ',')) {
    if (!trimmed(name).empty()) events.push(trimmed(name));
  }
  return set_on_frames(figure, Frames::this_one, {"events"}, events);
}

ProjectEdits pivot_edits(const packs::Figure& figure, Point by, const ProjectEditor& project) {
  const Pack& pack = figure.pack();
  std::vector<JsonPath> paths;
  for (const SpriteId sprite : figure.sprites())
    paths.push_back({"edits", std::string(pack.name(sprite)), "pivotShift"});
  if (const Character* character = figure.character())
    paths.push_back({"bodies", body_that_leads(std::string(pack.name(character->body)), project), "pivotShift"});
  return mapped(paths, [&](const JsonPath& path) {
    const Json before = project.value(path).value_or(Json::array({0, 0}));
    const auto so_far = [&](std::size_t axis) { return axis < before.items.size() ? before.items[axis].number : 0; };
    const double x = so_far(0) + (figure.mirrored() ? -by.x : by.x);
    const double y = so_far(1) + by.y;
    return ProjectEdit{path, Json::array({x, y})};
  });
}

}  // namespace spritepipe::studio
