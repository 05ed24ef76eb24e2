#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "formats/sheet/find_sheet.hpp"
#include "formats/sources.hpp"
#include "formats/sources/folder_tree.hpp"
#include "formats/sources/kind.hpp"
#include "formats/sources/sequences.hpp"

namespace spritepipe::formats {
namespace {

struct Candidate {
  std::string name;
  Path file;
  SourceKind kind;
  bool named_by_user;
};

Path same_for_each_spelling(const Path& path) { return std::filesystem::absolute(path).lexically_normal(); }

void add_found_files(const Path& root, const std::vector<Path>& files, std::vector<Candidate>& candidates) {
  const Path base = same_for_each_spelling(root.empty() ? "." : root);
  for (const Path& file : files) {
    const SourceKind kind = kind_by_extension(file);
    if (kind == SourceKind::unknown || text_of(file.filename()).starts_with('.')) continue;
    if (kind == SourceKind::native && kind_by_content(file) == SourceKind::swatches) continue;
    candidates.push_back(
        {text_of(same_for_each_spelling(file).lexically_relative(base).replace_extension()), file, kind, false});
  }
}

// Leaves out other tools' JSON, the sheets of exports, and exports of an .aseprite file that is there itself.
void drop_what_is_no_sprite(std::vector<Candidate>& candidates) {
  std::set<Path> sheets;
  std::set<Path> natives;
  std::erase_if(candidates, [&](const Candidate& candidate) {
    if (candidate.kind == SourceKind::native)
      natives.insert(same_for_each_spelling(candidate.file).replace_extension());
    if (candidate.kind != SourceKind::json) return false;
    const std::optional<std::vector<Path>> used = sheet::sheets_if_export(candidate.file);
    if (!used) return !candidate.named_by_user;
    for (const Path& sheet : *used) sheets.insert(same_for_each_spelling(sheet));
    return false;
  });
  std::erase_if(candidates, [&](const Candidate& candidate) {
    Path path = same_for_each_spelling(candidate.file);
    if (candidate.kind != SourceKind::json) return sheets.contains(path);
    if (kind_by_extension(path.replace_extension()) == SourceKind::native) path.replace_extension();
    return natives.contains(path);
  });
}

void drop_repeated_names(std::vector<Source>& sources, model::Diagnostics& diagnostics) {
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

std::vector<Source> sources_from(std::vector<Candidate> candidates, const ImportOptions& options,
                                 model::Diagnostics& diagnostics) {
  if (candidates.size() > 1 || (!candidates.empty() && !candidates.front().named_by_user))
    drop_what_is_no_sprite(candidates);
  std::vector<Source> sources;
  std::set<std::pair<std::string, Path>> seen;
  for (Candidate& candidate : candidates) {
    if (!seen.emplace(candidate.name, same_for_each_spelling(candidate.file)).second) continue;
    sources.push_back({std::move(candidate.name), {std::move(candidate.file)}, options});
  }
  if (options.sequences) sources = joined_sequences(std::move(sources), diagnostics);
  std::stable_sort(sources.begin(), sources.end(),
                   [](const Source& first, const Source& second) { return first.name < second.name; });
  drop_repeated_names(sources, diagnostics);
  return sources;
}

void report_missing_input(const Path& input, std::error_code error, model::Diagnostics& diagnostics) {
  model::Diagnostic problem{.file = text_of(input), .cause = "cannot be read: " + error.message()};
  std::vector<std::string> neighbours;
  for (std::filesystem::directory_iterator item(input.has_parent_path() ? input.parent_path() : ".", error), end;
       !error && item != end; item.increment(error)) {
    const Path name = item->path().filename();
    if (name.has_extension() == input.has_extension() &&
        (!name.has_extension() || kind_by_extension(name) != SourceKind::unknown))
      neighbours.push_back(text_of(name));
  }
  std::sort(neighbours.begin(), neighbours.end());
  if (!neighbours.empty()) problem.hint = model::nearest_name_hint(text_of(input.filename()), neighbours);
  diagnostics.error(std::move(problem));
}

}  // namespace

FoundSources find_sources(const std::vector<Path>& inputs, const ImportOptions& options,
                          model::Diagnostics& diagnostics) {
  FoundSources found;
  std::vector<Candidate> candidates;
  for (const Path& input : inputs) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(input, error);
    if (error) {
      report_missing_input(input, error, diagnostics);
    } else if (std::filesystem::is_directory(status)) {
      const FolderTree tree = folder_tree(input, diagnostics);
      found.folders.insert(found.folders.end(), tree.folders.begin(), tree.folders.end());
      add_found_files(input, tree.files, candidates);
    } else if (std::filesystem::is_regular_file(status)) {
      candidates.push_back({text_of(input.stem()), input, kind_by_extension(input), true});
    } else {
      diagnostics.error({.file = text_of(input), .cause = "this is neither a file nor a folder"});
    }
  }
  found.sources = sources_from(std::move(candidates), options, diagnostics);
  if (found.sources.empty() && !found.folders.empty()) {
    diagnostics.error(
        {.file = text_of(found.folders.front()),
         .cause = "there is no art in this folder",
         .hint = "sprites are read from JSON exports, .aseprite files, and PNG, GIF, BMP and TGA images"});
  }
  return found;
}

std::vector<Source> sources_among(const Path& root, const std::vector<Path>& files, const ImportOptions& options,
                                  model::Diagnostics& diagnostics) {
  std::vector<Candidate> candidates;
  add_found_files(root, files, candidates);
  return sources_from(std::move(candidates), options, diagnostics);
}

}  // namespace spritepipe::formats
