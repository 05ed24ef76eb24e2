#include "bindings/common/figure.hpp"
#include "bindings/web/module/calls.hpp"

namespace spritepipe::web {
namespace {

Happenings happened;

Status answer_figure(Result<Figure> figure) {
  return figure ? answer_object(new Figure(std::move(*figure))) : answer(figure.error());
}

Status answer_dropped(const std::vector<std::string>& dropped) { return answer(Names(dropped.begin(), dropped.end())); }

}  // namespace

SPRITEPIPE_EXPORT(figure_of_sprite)(const SharedAssets* assets)->Status {
  return answer_figure(Figure::of_sprite(*assets, text_arguments()[0]));
}

// It also answers with the entries that were dropped.
SPRITEPIPE_EXPORT(figure_of_character)(const SharedAssets* assets)->Status {
  std::vector<std::string> dropped;
  const Status status = answer_figure(Figure::of_character(*assets, text_arguments()[0], dropped));
  return status == Status::ok ? answer_dropped(dropped) : status;
}

SPRITEPIPE_EXPORT(figure_free)(Figure* figure)->void { delete figure; }

// Playing. Times are in milliseconds.

SPRITEPIPE_EXPORT(figure_animations)(const Figure* figure)->Status { return answer(figure->animations()); }
SPRITEPIPE_EXPORT(figure_animation)(const Figure* figure)->Status { return answer(Names{figure->animation()}); }

SPRITEPIPE_EXPORT(figure_state)(const Figure* figure)->Status {
  const Playhead& playhead = figure->playhead();
  return answer_numbers({std::chrono::duration<double, std::milli>(playhead.time).count(),
                         static_cast<double>(playhead.frame), static_cast<double>(playhead.ended),
                         static_cast<double>(playhead.speed) / normal_speed, static_cast<double>(figure->facing())});
}

SPRITEPIPE_EXPORT(figure_play)(Figure* figure, Loop loop, bool restart)->Status {
  return answer(figure->play(text_arguments()[0], loop, restart));
}

SPRITEPIPE_EXPORT(figure_play_over)(Figure* figure, Loop loop)->Status {
  const std::vector<std::string> texts = text_arguments();
  return answer(figure->play_over(texts[0], std::span(texts).subspan(1), loop));
}

SPRITEPIPE_EXPORT(figure_stop_over)(Figure* figure)->void { figure->stop_over(); }
SPRITEPIPE_EXPORT(figure_set_speed)(Figure* figure, double factor)->void { figure->set_speed(factor); }
SPRITEPIPE_EXPORT(figure_seek)(Figure* figure, double time)->void { figure->seek(microseconds_of(time / 1000)); }
SPRITEPIPE_EXPORT(figure_face)(Figure* figure, Facing facing)->Status { return answer(figure->face(facing)); }

// Returns whether anything happened.
SPRITEPIPE_EXPORT(figure_advance)(Figure* figure, double delta)->bool {
  figure->advance(microseconds_of(delta / 1000), happened);
  return !happened.list.empty();
}

// Answers with a kind and a name for each thing that happened in the last call of `figure_advance`.
SPRITEPIPE_EXPORT(figure_happened)()->Status {
  Names texts;
  for (const Happening& one : happened.list) texts.insert(texts.end(), {one.is_end ? "end" : "event", one.name});
  return answer(texts);
}

// The first number says whether there is one.
SPRITEPIPE_EXPORT(figure_slice)(const Figure* figure)->Status {
  const Result<std::optional<SliceInfo>> found = figure->slice(text_arguments()[0]);
  if (!found) return answer(found.error());
  const SliceInfo slice = found->value_or(SliceInfo{});
  const auto number = [](auto value) { return static_cast<double>(value); };
  return answer_numbers({number(found->has_value()), number(slice.bounds.x), number(slice.bounds.y),
                         number(slice.bounds.width), number(slice.bounds.height), number(slice.point.x),
                         number(slice.point.y)});
}

// Dressing

SPRITEPIPE_EXPORT(figure_body)(const Figure* figure)->Status { return answer(Names{figure->body()}); }
SPRITEPIPE_EXPORT(figure_set_body)(Figure* figure)->Status { return answer(figure->set_body(text_arguments()[0])); }
SPRITEPIPE_EXPORT(figure_outfit)(const Figure* figure)->Status { return answer(Names{figure->outfit()}); }

// Answers with the entries that were dropped. If there are any, it changes the figure only when `is_lenient`.
SPRITEPIPE_EXPORT(figure_set_outfit)(Figure* figure, bool is_lenient)->Status {
  Figure dressed = *figure;
  std::vector<std::string> dropped;
  if (const Error error = dressed.set_outfit(text_arguments()[0], dropped); failed(error)) return answer(error);
  if (is_lenient || dropped.empty()) *figure = std::move(dressed);
  return answer_dropped(dropped);
}

SPRITEPIPE_EXPORT(figure_slots)(const Figure* figure)->Status { return answer(figure->slots()); }
SPRITEPIPE_EXPORT(figure_items)(const Figure* figure)->Status { return answer(figure->items(text_arguments()[0])); }
SPRITEPIPE_EXPORT(figure_worn)(const Figure* figure)->Status { return answer(figure->worn(text_arguments()[0])); }

// Answers with a name and a swatch for each.
SPRITEPIPE_EXPORT(figure_colors)(const Figure* figure)->Status {
  const Result<std::vector<ItemInfo>> colors = figure->colors(text_arguments()[0]);
  if (!colors) return answer(colors.error());
  std::vector<std::string> texts;
  for (const ItemInfo& color : *colors) {
    texts.emplace_back(color.color);
    std::string& swatch = texts.emplace_back("#");
    for (const int byte : {color.swatch.r, color.swatch.g, color.swatch.b}) {
      for (const int digit : {byte >> 4, byte & 15}) swatch += "0123456789abcdef"[digit];
    }
  }
  return answer(Names(texts.begin(), texts.end()));
}

SPRITEPIPE_EXPORT(figure_wear)(Figure* figure)->Status {
  const std::vector<std::string> texts = text_arguments();
  return answer(figure->wear(texts[0], texts[1]));
}

SPRITEPIPE_EXPORT(figure_check_wear)(const Figure* figure)->Status {
  return answer(figure->check_wear(text_arguments()[0]));
}

SPRITEPIPE_EXPORT(figure_take_off)(Figure* figure)->Status { return answer(figure->take_off(text_arguments()[0])); }

SPRITEPIPE_EXPORT(figure_wear_random)(Figure* figure, double seed)->Status {
  return answer(figure->wear_random(static_cast<std::uint64_t>(seed)));
}

// Colours. The first text is the ramp.

SPRITEPIPE_EXPORT(figure_dye_name)(const Figure* figure)->Status {
  const Result<std::string_view> name = figure->dye_name(text_arguments()[0]);
  return name ? answer(Names{*name}) : answer(name.error());
}

SPRITEPIPE_EXPORT(figure_dye_by_name)(Figure* figure)->Status {
  const std::vector<std::string> texts = text_arguments();
  return answer(figure->dye(texts[0], texts[1]));
}

SPRITEPIPE_EXPORT(figure_dye_by_id)(Figure* figure, std::uint32_t palette)->Status {
  return answer(figure->dye(text_arguments()[0], PaletteId{palette}));
}

SPRITEPIPE_EXPORT(figure_dye_by_color)(Figure* figure, std::uint32_t color)->Status {
  return answer(figure->dye(text_arguments()[0], color_of(color)));
}

}  // namespace spritepipe::web
