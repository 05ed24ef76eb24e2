#include <fmt/core.h>

#include <algorithm>
#include <set>

#include <array>
#include <iterator>
#include <map>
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

void add_found_files(const Files& files, const Path& root, const std::vector<Path>& paths,
                     std::vector<Candidate>& candidates) {
  const Path base = files.absolute(root.empty() ? "." : root);
  for (const Path& file : paths) {
    const SourceKind kind = kind_by_extension(file);
    if (kind == SourceKind::unknown || text_of(file.filename()).starts_with('.')) continue;
    if (kind == SourceKind::native && kind_by_content(files, file) == SourceKind::swatches) continue;
    candidates.push_back(
        {composed(text_of(files.absolute(file).lexically_relative(base).replace_extension())), file, kind, false});
  }
}

// A sheet whose atlas cannot be read would otherwise be baked as one large picture without a word.
void note_unread_atlases(const std::vector<Path>& paths, const std::vector<Source>& sources, Diagnostics& diagnostics) {
  constexpr std::array<std::string_view, 4> extensions{".atlas", ".plist", ".tpsheet", ".paper2dsprites"};
  std::map<Path, const Path*> atlases;  // By their paths without extension.
  for (const Path& path : paths) {
    if (contains(extensions, extension_of(path))) atlases[Path(path).replace_extension()] = &path;
  }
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
  std::vector<Source> sources;
  std::set<std::pair<std::string, Path>> seen;
  for (Candidate& candidate : candidates) {
    if (!seen.emplace(candidate.name, files.absolute(candidate.file)).second) continue;
    sources.push_back({std::move(candidate.name), {std::move(candidate.file)}, options, std::move(candidate.sheets)});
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
  std::vector<Path> in_folders;
  for (const Path& input : inputs) {
    const Stamp stamp = files.stamp(input);
    if (stamp.type == FileType::missing) {
      report_missing_input(files, input, stamp.error, diagnostics);
    } else if (stamp.type == FileType::folder) {
      FolderTree tree = folder_tree(files, input, diagnostics);
      append(found.folders, tree.folders);
      add_found_files(files, input, tree.files, candidates);
      std::ranges::move(tree.files, std::back_inserter(in_folders));
    } else if (stamp.type == FileType::file) {
      candidates.push_back({composed(text_of(input.stem())), input, kind_by_extension(input), true});
    } else {
      diagnostics.error({.file = text_of(input), .cause = "this is neither a file nor a folder"});
    }
  }
  found.sources = sources_from(files, std::move(candidates), options, diagnostics);
  note_unread_atlases(in_folders, found.sources, diagnostics);
  if (found.sources.empty() && !found.folders.empty()) {
    diagnostics.error(
        {.file = text_of(found.folders.front()), .cause = "there is no art in this folder", .hint = no_art_hint});
  }
  return found;
}

std::vector<Source> sources_among(const Files& files, const Path& root, const std::vector<Path>& paths,
                                  const model::ImportOptions& options, Diagnostics& diagnostics) {
  std::vector<Candidate> candidates;
  add_found_files(files, root, paths, candidates);
  return sources_from(files, std::move(candidates), options, diagnostics);
}

}  // namespace spritepipe::build
