#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/nearest_name.hpp"
#include "build/sources.hpp"
#include "build/sources/find_sheet.hpp"
#include "build/sources/folder_tree.hpp"
#include "build/sources/kind.hpp"
#include "build/sources/sequences.hpp"

namespace spritepipe::build {
namespace {

struct Candidate {
  std::string name;
  Path file;
  SourceKind kind;
  bool named_by_user;
};

void add_found_files(const Files& files, const Path& root, const std::vector<Path>& paths,
                     std::vector<Candidate>& candidates) {
  const Path base = files.absolute(root.empty() ? "." : root);
  for (const Path& file : paths) {
    const SourceKind kind = kind_by_extension(file);
    if (kind == SourceKind::unknown || text_of(file.filename()).starts_with('.')) continue;
    if (kind == SourceKind::native && kind_by_content(files, file) == SourceKind::swatches) continue;
    candidates.push_back(
        {text_of(files.absolute(file).lexically_relative(base).replace_extension()), file, kind, false});
  }
}

// Leaves out other tools' JSON, the sheets of exports, and exports of an .aseprite file that is there itself.
void drop_what_is_no_sprite(const Files& files, std::vector<Candidate>& candidates) {
  std::set<Path> sheets;
  std::set<Path> natives;
  std::set<Path> other_json;
  for (const Candidate& candidate : candidates) {
    if (candidate.kind == SourceKind::native) natives.insert(files.absolute(candidate.file).replace_extension());
    if (candidate.kind != SourceKind::json) continue;
    const std::optional<std::vector<Path>> used = sheets_if_export(files, candidate.file);
    if (!used) other_json.insert(candidate.file);
    for (const Path& sheet : used.value_or(std::vector<Path>{})) sheets.insert(files.absolute(sheet));
  }
  std::erase_if(candidates, [&](const Candidate& candidate) {
    Path path = files.absolute(candidate.file);
    if (candidate.kind != SourceKind::json) return sheets.contains(path);
    if (other_json.contains(candidate.file) && !candidate.named_by_user) return true;
    // Both hero.json and hero.aseprite.json are exports of hero.aseprite.
    path.replace_extension();
    if (kind_by_extension(path) == SourceKind::native) path.replace_extension();
    return natives.contains(path);
  });
}

void drop_repeated_names(std::vector<Source>& sources, Diagnostics& diagnostics) {
  std::vector<Source> unique;
  for (Source& source : sources) {
    if (unique.empty() || unique.back().name != source.name) {
      unique.push_back(std::move(source));
      continue;
    }
    diagnostics.error(
        {.file = text_of(source.files.front()),
         .cause = fmt::format("this and {} would both be the sprite \"{}\"", text_of(unique.back().files.front()),
                              source.name),
         .hint = source.files.front().parent_path() == unique.back().files.front().parent_path()
                     ? "rename or move one, or leave it out under \"sources\" in a project file"
                     : "rename one, or give a folder above both, so that their folders become part of their names"});
  }
  sources = std::move(unique);
}

std::vector<Source> sources_from(const Files& files, std::vector<Candidate> candidates,
                                 const model::ImportOptions& options, Diagnostics& diagnostics) {
  if (candidates.size() > 1 || (!candidates.empty() && !candidates.front().named_by_user))
    drop_what_is_no_sprite(files, candidates);
  std::vector<Source> sources;
  std::set<std::pair<std::string, Path>> seen;
  for (Candidate& candidate : candidates) {
    if (!seen.emplace(candidate.name, files.absolute(candidate.file)).second) continue;
    sources.push_back({std::move(candidate.name), {std::move(candidate.file)}, options});
  }
  if (options.sequences) sources = joined_sequences(files, std::move(sources), diagnostics);
  std::ranges::stable_sort(sources, {}, &Source::name);
  drop_repeated_names(sources, diagnostics);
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
  for (const Path& input : inputs) {
    const Stamp stamp = files.stamp(input);
    if (stamp.type == FileType::missing) {
      report_missing_input(files, input, stamp.error, diagnostics);
    } else if (stamp.type == FileType::folder) {
      const FolderTree tree = folder_tree(files, input, diagnostics);
      append(found.folders, tree.folders);
      add_found_files(files, input, tree.files, candidates);
    } else if (stamp.type == FileType::file) {
      candidates.push_back({text_of(input.stem()), input, kind_by_extension(input), true});
    } else {
      diagnostics.error({.file = text_of(input), .cause = "this is neither a file nor a folder"});
    }
  }
  found.sources = sources_from(files, std::move(candidates), options, diagnostics);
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
