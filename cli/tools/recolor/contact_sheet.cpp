#include "tools/recolor/contact_sheet.hpp"

#include <algorithm>

#include "formats/aseprite/aseprite_file.hpp"
#include "formats/aseprite/read_aseprite.hpp"
#include "formats/image/image_file.hpp"
#include "model/composite.hpp"

namespace spritepipe::tools::recolor {
namespace {

model::Sprite sprite_in(ByteView content, const std::string& file) {
  Diagnostics of_building;  // Its warnings say nothing about colours.
  return formats::read_aseprite(content, file, {}, of_building);
}

model::Image picture_in(ByteView content, const std::string& file, int frame) {
  if (!formats::is_aseprite(content)) return formats::decode_image(content, file);
  return model::composite(sprite_in(content, file), frame);
}

int first_changed_frame(ByteView before, ByteView after, const std::string& file) {
  if (!formats::is_aseprite(before)) return 0;
  const model::Sprite old_sprite = sprite_in(before, file);
  const model::Sprite new_sprite = sprite_in(after, file);
  for (int frame = 0; frame < old_sprite.frame_count(); ++frame) {
    if (model::composite(old_sprite, frame) != model::composite(new_sprite, frame)) return frame;
  }
  return 0;
}

}  // namespace

Comparison compare_versions(const std::string& file, ByteView before, const std::vector<Bytes>& afters) {
  const auto changed = std::ranges::find_if(afters, [&](ByteView after) { return !std::ranges::equal(after, before); });
  const ByteView shown = changed == afters.end() ? before : *changed;
  const int frame = first_changed_frame(before, shown, file);
  const model::Image original = picture_in(before, file, frame);
  const Rect part = area_worth_showing(original, picture_in(shown, file, frame));
  Comparison comparison{file, {model::cropped(original, part)}};
  for (const Bytes& after : afters) {
    comparison.pictures.push_back(model::cropped(picture_in(after, file, frame), part));
  }
  return comparison;
}

}  // namespace spritepipe::tools::recolor
