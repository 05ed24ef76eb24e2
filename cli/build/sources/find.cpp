#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>

#include "base/lists.hpp"
#include "base/nearest_name.hpp"
#include "base/unicode.hpp"
#include "build/sources.hpp"
#include "build/sources/candidates.hpp"
#include "build/sources/folder_tree.hpp"
#include "build/sources/kind.hpp"
#include "build/sources/same_names.hpp"
#include "build/sources/sequences.hpp"

namespace spritepipe::build {
namespace {

void add_found_files(const Files& files, const Path& root, std::vector<Path> paths,
                     std::vector<Candidate>& candidates) {
  for (Path& file : paths) {
    const SourceKind kind = kind_by_extension(file);
    if (kind == SourceKind::unknown) continue;
    const std::string below = path_below(files, root, file);
    if (below[below.rfind('/') + 1] == '.') continue;
    if (kind == SourceKind::native && kind_by_content(files, file) == SourceKind::swatches) continue;
    candidates.push_back({composed(below.substr(0, below.rfind('.'))), std::move(file), kind, false});
  }
}

bool is_unread_atlas(const Path& path) {
  constexpr std::array<std::string_view, 4> extensions{".atlas", ".plist", ".tpsheet", ".paper2dsprites"};
  return contains(extensions, extension_of(path));
}

// A sheet whose atlas cannot be read would otherwise be baked as one large picture without a word.
void note_unread_atlases(const std::vector<Path>& paths, const std::vector<Source>& sources, Diagnostics& diagnostics) {
  std::map<Path, const Path*> atlases;  // By their paths without extension.
  for (const Path& path : paths) atlases[Path(path).replace_extension()] = &path;
  if (atlases.empty()) return;
  for (const Source& source : sources) {
    const auto atlas = atlases.find(Path(source.files.front()).replace_extension());
    if (atlas == atlases.end() || kind_by_extension(source.files.front()) != SourceKind::image) continue;
    diagnostics.note({.file = text_of(*atlas->second),
                      .cause = "this kind of atlas is not read, so the sheet beside it is taken for a plain image",
                      .hint = "export the atlas as JSON or as Sparrow XML"});
  }
}

std::vector<Source> sources_from(const Files& files, std::vector<Candidate> candidates,
                                 const model::ImportOptions& options, Diagnostics& diagnostics) {
  if (candidates.size() > 1 || (!candidates.empty() && !candidates.front().named_by_user))
    resolve_exports(files, candidates, diagnostics);
  std::vector<Candidate*> by_name;
  for (Candidate& candidate : candidates) by_name.push_back(&candidate);
  std::ranges::stable_sort(by_name, {}, &Candidate::name);
  std::vector<Source> sources;
  sources.reserve(candidates.size());
  for (Candidate* candidate : by_name) {
    // One file may have been given twice.
    auto other = sources.rbegin();
    const auto has_its_name = [&] { return other != sources.rend() && other->name == candidate->name; };
    while (has_its_name() && files.absolute(other->files.front()) != files.absolute(candidate->file)) ++other;
    if (has_its_name()) continue;
    Source& source =
        sources.emplace_back(Source{std::move(candidate->name), {}, options, std::move(candidate->sheets)});
    source.files.push_back(std::move(candidate->file));
  }
  keep_one_of_each_name(files, sources, diagnostics);
  if (!options.sequences) return sources;
  sources = joined_sequences(files, std::move(sources), diagnostics);
  keep_one_of_each_name(files, sources, diagnostics);
  return sources;
}

void report_missing_input(const Files& files, const Path& input, std::error_code error, Diagnostics& diagnostics) {
  Diagnostic problem{.file = text_of(input), .cause = "cannot be read: " + error.message()};
  std::vector<std::string> neighbours;
  for (const FolderEntry& entry : files.list(folder_of(input)).entries) {
    const Path name = path_of(entry.name);
    if (name.has_extension() == input.has_extension() &&
        (!name.has_extension() || kind_by_extension(name) != SourceKind::unknown))
      neighbours.push_back(text_of(name));
  }

  if (!neighbours.empty()) problem.hint = nearest_name_hint(text_of(input.filename()), neighbours);
  diagnostics.error(std::move(problem));
}

}  // namespace

FoundSources find_sources(const Files& files, const std::vector<Path>& inputs, const model::ImportOptions& options,
                          Diagnostics& diagnostics) {
  FoundSources found;
  std::vector<Candidate> candidates;
  std::vector<Path> unread_atlases;
  for (const Path& input : inputs) {
    const Stamp stamp = files.stamp(input);
    if (stamp.type == FileType::missing) {
      report_missing_input(files, input, stamp.error, diagnostics);
    } else if (stamp.type == FileType::folder) {
      FolderTree tree = folder_tree(files, input, diagnostics);
      append(found.folders, tree.folders);
      std::ranges::copy_if(tree.files, std::back_inserter(unread_atlases), is_unread_atlas);
      add_found_files(files, input, std::move(tree.files), candidates);
    } else if (stamp.type == FileType::file) {
      candidates.push_back({composed(text_of(input.stem())), input, kind_by_extension(input), true});
    } else {
      diagnostics.error({.file = text_of(input), .cause = "this is neither a file nor a folder"});
    }
  }
  found.sources = sources_from(files, std::move(candidates), options, diagnostics);
  note_unread_atlases(unread_atlases, found.sources, diagnostics);
  if (found.sources.empty() && !found.folders.empty()) {
    diagnostics.error(
        {.file = text_of(found.folders.front()), .cause = "there is no art in this folder", .hint = no_art_hint});
  }
  return found;
}

std::string path_below(const Files& files, const Path& root, const Path& path) {
  std::string start = text_of(root);
  if (!start.empty() && !start.ends_with('/')) start += '/';
  const std::string text = text_of(path);
  if (start == "./" && !text.starts_with(start)) start.clear();
  const std::string_view rest = std::string_view(text).substr(std::min(start.size(), text.size()));
  const bool is_plain = !rest.starts_with('.') && rest.find("/.") == std::string_view::npos && !rest.empty();
  if (text.starts_with(start) && is_plain && !(start.empty() && path.has_root_path())) return std::string(rest);
  return text_of(files.absolute(path).lexically_relative(files.absolute(root)));
}

std::vector<Source> sources_among(const Files& files, const Path& root, std::vector<Path> paths,
                                  const model::ImportOptions& options, Diagnostics& diagnostics) {
  std::vector<Candidate> candidates;
  add_found_files(files, root, std::move(paths), candidates);
  return sources_from(files, std::move(candidates), options, diagnostics);
}

}  // namespace spritepipe::build
