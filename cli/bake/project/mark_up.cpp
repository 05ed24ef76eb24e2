#include "bake/project/mark_up.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "model/keep_frames.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

void apply_clip_settings(model::Sprite& sprite, model::Clip& clip, const model::ClipSettings& settings) {
  const int count = clip.to - clip.from + 1;
  const auto refuse = [&](const std::string& what) {
    throw Failure(
        settings.origin.says(fmt::format("{}, but \"{}\" of {} has {} frames", what, clip.name, sprite.file, count)));
  };
  const int given = static_cast<int>(settings.durations.size());
  if (given > 1 && given != count) refuse(fmt::format("there are {} durations", given));
  for (int i = 0; i < count && given > 0; ++i) sprite.durations[clip.from + i] = settings.durations[i % given];
  clip.direction = settings.direction.value_or(clip.direction);
  clip.repeat = settings.repeat.value_or(clip.repeat);
  for (const model::EventRule& event : settings.events) {
    for (const int frame : event.frames) {
      if (frame >= count) refuse(fmt::format("the event \"{}\" is on frame {}, counted from 0", event.name, frame));
      sprite.events.push_back({clip.from + frame, event.name});
    }
  }
}

model::Clip& define_clip(model::Sprite& sprite, const std::string& name, int from, int count) {
  std::erase_if(sprite.clips, [&](const model::Clip& clip) { return clip.name == name; });
  return sprite.clips.emplace_back(model::Clip{name, from, from + count - 1});
}

model::Clip& define_clip_of_cells(model::Sprite& sprite, const std::string& name, const std::vector<int>& cells,
                                  int cell_count, const Origin& origin) {
  if (const int last = std::ranges::max(cells); last >= cell_count)
    throw Failure(origin.says(
        fmt::format("\"{}\" lists cell {}, but the last of {} is {}", name, last, sprite.file, cell_count - 1)));
  return define_clip(sprite, name, model::range_showing(sprite, cells), static_cast<int>(cells.size()));
}

// A sheet that ends early lacks the clips of the later rows, which is for the part's rules to judge.
void apply_layout(model::Sprite& sprite, const model::Layout& layout) {
  const int columns = sprite.grid_columns;
  if (columns == 0) return;
  const int cell_count = sprite.frame_count();  // Listed cells may add frames.
  for (const model::LayoutRow& row : layout.rows) {
    if (!row.cells.empty()) {
      const std::vector<int> cells = mapped(row.cells, [&](int cell) { return row.row * columns + cell; });
      if (std::ranges::min(cells) >= cell_count) continue;
      apply_clip_settings(sprite, define_clip_of_cells(sprite, row.clip, cells, cell_count, row.settings.origin),
                          row.settings);
      continue;
    }
    if (row.row >= cell_count / columns) continue;
    const int count = row.frame_count > 0 ? row.frame_count : std::max(1, columns - row.first_column);
    if (row.first_column + count > columns) {
      throw Failure(row.settings.origin.says(fmt::format("\"{}\" needs {} columns, but {} has {}", row.clip,
                                                         row.first_column + count, sprite.file, columns),
                                             "check the size of \"grid\""));
    }
    apply_clip_settings(sprite, define_clip(sprite, row.clip, row.row * columns + row.first_column, count),
                        row.settings);
  }
}

// The file's own tags, if they are facings, become "walk_left" and so on. Otherwise its rows do; a sheet of one row is
// the same in all facings, as a fall or a climb is.
void name_as_animation(model::Sprite& sprite, const model::Markup& markup) {
  const int rows = sprite.grid_columns == 0 ? 1 : sprite.frame_count() / sprite.grid_columns;
  for (model::Clip& clip : sprite.clips) {
    const std::string facing = lower_case(clip.name);
    if (contains(model::facing_words(), facing)) clip.name = markup.animation + "_" + facing;
  }
  if (!sprite.clips.empty()) return;
  if (rows == 1 || !markup.layout) {
    define_clip(sprite, markup.animation, 0, sprite.frame_count());
  } else if (rows == std::ssize(markup.layout->rows)) {
    apply_layout(sprite, *markup.layout);
  } else {
    throw Failure({.file = sprite.file,
                   .cause = fmt::format("it has {} rows, but its path in the project has {} facings", rows,
                                        markup.layout->rows.size()),
                   .hint = R"(if its cells are larger, add a path for it with its own "grid")"});
  }
}

void name_only_clip(model::Sprite& sprite, const Name& name) {
  if (sprite.clips.size() > 1) {
    throw Failure(
        name.origin.says(fmt::format("{} has {} tags, so it is not one clip", sprite.file, sprite.clips.size())));
  }
  if (sprite.clips.empty()) define_clip(sprite, name.text, 0, sprite.frame_count());
  sprite.clips.front().name = name.text;
}

void apply_clip_rule(model::Sprite& sprite, const model::ClipRule& rule, int cell_count) {
  if (!rule.cells.empty()) define_clip_of_cells(sprite, rule.name.text, rule.cells, cell_count, rule.name.origin);
  if (rule.frame_count > 0) {
    if (rule.from + rule.frame_count > sprite.frame_count()) {
      throw Failure(
          rule.name.origin.says(fmt::format("the clip ends on frame {}, but the last of {} is {}",
                                            rule.from + rule.frame_count - 1, sprite.file, sprite.frame_count() - 1)));
    }
    define_clip(sprite, rule.name.text, rule.from, rule.frame_count);
  }
  // A file with no tags is one clip, named as the file.
  if (const std::string own = model::last_component(sprite.name);
      sprite.clips.empty() && glob_matches(rule.name.text, own)) {
    define_clip(sprite, own, 0, sprite.frame_count());
  }
  for (model::Clip& clip : sprite.clips) {
    if (glob_matches(rule.name.text, clip.name)) apply_clip_settings(sprite, clip, rule.settings);
  }
}

std::optional<Point> written_point(const std::string& text) {
  std::vector<std::int32_t> values;
  for (const std::string& piece : model::split_at(text, ',')) {
    const std::string digits = model::without_blanks_around(piece);
    std::int16_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
    values.push_back(value);
  }
  return values.size() == 2 ? std::optional(Point{values[0], values[1]}) : std::nullopt;
}

std::optional<Point> middle_of_cel(const model::Cel& cel) {
  if (!cel.image) return std::nullopt;
  const Rect bounds = model::visible_bounds(*cel.image, {0, 0, cel.image->width, cel.image->height});
  if (bounds.width == 0) return std::nullopt;
  return Point{cel.position.x + bounds.x + bounds.width / 2, cel.position.y + bounds.y + bounds.height / 2};
}

void add_cel_points(model::Sprite& sprite) {
  std::map<std::string, std::map<int, Point>> points;
  for (const model::Layer& layer : sprite.layers) {
    for (const model::Cel& cel : layer.cels) {
      for (const std::string& line : model::directives_in(cel.user_data.text, "point:")) {
        const std::size_t blank = line.find(' ');
        const std::optional<Point> point =
            blank == std::string::npos ? middle_of_cel(cel) : written_point(line.substr(blank));
        if (!point) {
          throw Failure({.file = sprite.file,
                         .place = fmt::format("layer \"{}\", frame {}", layer.name, cel.frame),
                         .cause = fmt::format("\"point:{}\" gives no position", line),
                         .hint = "write point:NAME X,Y, or point:NAME alone on a cel that has pixels"});
        }
        points[line.substr(0, blank)][cel.frame] = *point;
      }
    }
  }
  for (const auto& [name, frames] : points) {
    if (contains(mapped(sprite.slices, &model::Slice::name), name)) {
      throw Failure({.file = sprite.file,
                     .cause = fmt::format("\"{}\" is both a slice and a point in cel user data", name),
                     .hint = "rename one of them"});
    }
    model::Slice& slice = sprite.slices.emplace_back(model::Slice{name});
    for (const auto& [frame, point] : frames) slice.keys.push_back({frame, {point.x, point.y, 1, 1}});
  }
}

void add_slice_events(model::Sprite& sprite) {
  for (const model::Slice& slice : sprite.slices) {
    for (const std::string& name : model::directives_in(slice.user_data.text, "event:")) {
      for (const model::SliceKey& key : slice.keys) {
        const bool shows = key.bounds.width > 0 && key.bounds.height > 0;
        if (shows && key.frame >= 0 && key.frame < sprite.frame_count()) sprite.events.push_back({key.frame, name});
      }
    }
  }
}

}  // namespace

void mark_up(model::Sprite& sprite, const model::Markup& markup) {
  const int cell_count = sprite.frame_count();
  if (const auto named = markup.clip_names.find(sprite.name); named != markup.clip_names.end())
    name_only_clip(sprite, named->second);
  if (const auto& pixels = markup.pivot_pixels) {
    sprite.pivot = {(*pixels)[0] / sprite.canvas.width, (*pixels)[1] / sprite.canvas.height};
  }
  if (!markup.animation.empty()) {
    name_as_animation(sprite, markup);
  } else if (markup.layout) {
    apply_layout(sprite, *markup.layout);
  }
  for (const model::ClipRule& rule : markup.clips) apply_clip_rule(sprite, rule, cell_count);
  add_slice_events(sprite);
  add_cel_points(sprite);
}

}  // namespace spritepipe::bake
