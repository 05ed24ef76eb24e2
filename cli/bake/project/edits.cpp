#include "bake/project/edits.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "base/lists.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

void edit_frames(std::shared_ptr<const IndexedSprite>& art, const model::SpriteEdit& edit) {
  auto copy = std::make_shared<IndexedSprite>(*art);
  for (const model::FrameEdit& frame : edit.frames) model::apply_frame_edit(copy->sprite, frame);
  art = std::move(copy);
}

// Each body's own layers are parts too, so the parts that were made for a rig lead to all its sprites.
std::set<std::uint32_t> sprites_worn_by(const detail::PackData& data, std::string_view body) {
  std::set<std::uint32_t> sprites;
  for (const record::Part& part : data.all<record::Part>()) {
    if (data.text(data.all<record::Body>()[part.body].name) != body) continue;
    for (std::uint32_t layer = part.layers.first; layer < part.layers.end(); ++layer)
      sprites.insert(data.all<record::Layer>()[data.all<record::PartLayer>()[layer].layer].sprite);
  }
  return sprites;
}

void move_pivots(const model::Project& project, detail::PackData& data, int sign) {
  std::vector<record::Sprite>& sprites = data.all<record::Sprite>();
  const auto move = [&](record::Sprite& sprite, Point shift) {
    sprite.pivot = {sprite.pivot.x + sign * shift.x, sprite.pivot.y + sign * shift.y};
  };
  std::map<std::uint32_t, const model::Body*> moved_by;
  for (const model::Body& body : project.bodies) {
    if (body.like) continue;
    for (const std::uint32_t sprite : sprites_worn_by(data, body.name.text)) {
      const auto [first, is_new] = moved_by.try_emplace(sprite, &body);
      if (is_new) move(sprites[sprite], body.pivot_shift);
      if (first->second->pivot_shift == body.pivot_shift) continue;
      throw Failure(body.name.origin.says("it shares the sprite \"" + std::string(data.text(sprites[sprite].name)) +
                                              "\" with \"" + first->second->name.text +
                                              "\", whose pivot is shifted otherwise",
                                          R"(give both bodies the same "pivotShift")"));
    }
  }
  for (record::Sprite& sprite : sprites) {
    const auto edit = project.edits.find(std::string(data.text(sprite.name)));
    if (edit != project.edits.end()) move(sprite, edit->second.pivot_shift);
  }
}

bool shifts_any_pivot(const model::Project& project) {
  return std::ranges::any_of(project.bodies, [](const model::Body& body) { return body.pivot_shift != Point{}; }) ||
         std::ranges::any_of(project.edits, [](const auto& edit) { return edit.second.pivot_shift != Point{}; });
}

}  // namespace

void apply_frame_edits(const model::Project& project, ProjectArt& art) {
  if (project.edits.empty()) return;
  const model::NameList names(sprite_names(art.sprites));
  for (const auto& [name, edit] : project.edits) {
    const auto known = names.positions.find(name);
    const std::size_t sprite =
        known != names.positions.end() ? known->second : model::position_of({name, edit.origin}, names.names, "sprite");
    edit_frames(art.sprites[sprite], edit);
    if (sprite < art.first_sheet()) continue;
    ItemSheet& sheet = art.sheets[sprite - art.first_sheet()];
    sheet.plain = art.sprites[sprite];
    edit_frames(sheet.whole, edit);
  }
}

void shift_pivots(const model::Project& project, PackBuilder& builder) {
  if (shifts_any_pivot(project)) move_pivots(project, builder, 1);
}

Pack without_pivot_shifts(const model::Project& project, const Pack& pack) {
  if (!shifts_any_pivot(project)) return pack;
  detail::PackData data(pack);
  move_pivots(project, data, -1);
  const Result<Pack> unshifted = Pack::adopt(data.write(), {.verify_checksum = false});
  return unshifted ? *unshifted : pack;
}

}  // namespace spritepipe::bake
