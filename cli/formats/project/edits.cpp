#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "formats/project/sections.hpp"

namespace spritepipe::formats::project {
namespace {

int pixels_in(const Field& field) { return field.integer(-limits::canvas_side, limits::canvas_side); }

Rect read_slice_bounds(const Field& field) {
  if (field.is(Json::Type::null)) return {};
  const std::vector<Field> figures = field.items();
  if (figures.size() != 2 && figures.size() != 4)
    field.fail("this is neither a point nor a box", "write [x, y], [x, y, width, height], or null to take it away");
  const auto side = [&](std::size_t place) {
    return figures.size() == 2 ? 1 : figures[place].integer(1, limits::canvas_side);
  };
  return {pixels_in(figures[0]), pixels_in(figures[1]), side(2), side(3)};
}

model::FrameEdit read_frame_edit(const Field& field) {
  field.allow({"duration", "events", "slices"});
  const std::size_t colon = field.key().rfind(':');
  const std::string number = field.key().substr(colon + 1);
  constexpr std::size_t most_digits = 9;  // So that it fits an int.
  if (number.empty() || number.size() > most_digits || number.find_first_not_of("0123456789") != std::string::npos)
    field.fail(fmt::format("\"{}\" names no frame", field.key()), R"(write "CLIP:N" or "N", counting from 0)");
  model::FrameEdit edit{field.origin(), colon == std::string::npos ? "" : field.key().substr(0, colon),
                        std::stoi(number)};
  if (const auto duration = field.find("duration")) edit.duration = duration_in(*duration);
  if (field.find("events")) edit.events = mapped(names_at(field, "events"), &Name::text);
  for (const Field& slice : field.members("slices")) edit.slices[slice.key()] = read_slice_bounds(slice);
  return edit;
}

}  // namespace

Point read_pivot_shift(const Field& owner) {
  const std::optional<Field> shift = owner.find("pivotShift");
  return shift ? Point{pixels_in(shift->exactly(2)[0]), pixels_in(shift->exactly(2)[1])} : Point{};
}

model::SpriteEdit read_sprite_edit(const Field& field) {
  field.allow({"pivotShift", "frames"});
  return {field.origin(), read_pivot_shift(field), mapped(field.members("frames"), read_frame_edit)};
}

}  // namespace spritepipe::formats::project
