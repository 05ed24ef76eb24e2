#include "build/sources/same_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "build/sources/kind.hpp"

namespace spritepipe::build {
namespace {

// The best first. A GIF beside a PNG is usually a preview of that sheet.
enum class Merit { native, sheet_export, sequence, png, gif, bmp, other_picture };

Merit merit_of(const Source& source) {
  const SourceKind kind = kind_by_extension(source.files.front());
  if (kind == SourceKind::native) return Merit::native;
  if (kind != SourceKind::image) return Merit::sheet_export;
  if (source.files.size() > 1) return Merit::sequence;
  const std::string extension = extension_of(source.files.front());
  if (extension == ".png") return Merit::png;
  if (extension == ".gif") return Merit::gif;
  return extension == ".bmp" ? Merit::bmp : Merit::other_picture;
}

// The frames run/0.png and run/1.png lie beside run.gif as their folder does.
bool lie_side_by_side(const Files& files, const Source& first, const Source& second) {
  const auto folder_of_source = [&](const Source& source) {
    return files.absolute(source.files.front()).parent_path();
  };
  const Path one = folder_of_source(first);
  const Path other = folder_of_source(second);
  return one == other || (first.files.size() > 1 && one.parent_path() == other) ||
         (second.files.size() > 1 && other.parent_path() == one);
}

void report_same_name(const Source& kept, const Source& other, Diagnostics& diagnostics) {
  diagnostics.error(
      {.file = text_of(other.files.front()),
       .cause = fmt::format("this and {} would both be the sprite \"{}\"", text_of(kept.files.front()), other.name),
       .hint = other.files.front().parent_path() == kept.files.front().parent_path()
                   ? "rename or move one, or leave it out with --exclude"
                   : "rename one, or give a folder above both, so that their folders become part of their names"});
}

void report_loser(const Files& files, const Source& kept, const Source& other, Diagnostics& diagnostics) {
  const bool is_picture = merit_of(other) > Merit::sheet_export;
  if (!is_picture || !lie_side_by_side(files, kept, other)) return report_same_name(kept, other, diagnostics);
  if (merit_of(kept) == Merit::native) return;
  diagnostics.warn({.file = text_of(other.files.front()),
                    .cause = fmt::format("this is passed over, since \"{}\" is the sprite \"{}\"",
                                         text_of(kept.files.front().filename()), kept.name),
                    .hint = "rename one to bake both, or leave one out with --exclude"});
}

}  // namespace

void keep_one_of_each_name(const Files& files, std::vector<Source>& sources, Diagnostics& diagnostics) {
  if (!std::ranges::is_sorted(sources, {}, &Source::name)) std::ranges::stable_sort(sources, {}, &Source::name);
  if (std::ranges::adjacent_find(sources, {}, &Source::name) == sources.end()) return;
  std::vector<Source> unique;
  for (auto first = sources.begin(); first != sources.end();) {
    const auto end = std::find_if(first, sources.end(), [&](const Source& other) { return other.name != first->name; });
    if (end - first > 1) std::ranges::stable_sort(first, end, {}, merit_of);
    const Source& kept = unique.emplace_back(std::move(*first));
    for (++first; first != end; ++first) report_loser(files, kept, *first, diagnostics);
  }
  sources = std::move(unique);
}

}  // namespace spritepipe::build
