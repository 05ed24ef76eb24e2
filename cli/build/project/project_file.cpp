#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "build/project/file_finder.hpp"
#include "build/project_file.hpp"
#include "build/read.hpp"
#include "formats/project/read_project.hpp"

namespace spritepipe::build {
namespace {

// An export is large, and says "frames" first; only what might be a project is parsed.
bool reads_as_project(const Files& files, const Path& path) {
  const std::string start = decoded_text(files.peek(path, 1 << 16));
  if (start.find("\"sources\"") == std::string::npos) return false;
  const Field root = read_json(files, path);
  return root.json().find("sources") != nullptr && root.json().find("frames") == nullptr;
}

class FoundPalettes : public formats::ProjectPalettes {
 public:
  FoundPalettes(const Files& files, FileFinder& finder) : files_(files), finder_(finder) {}

  formats::PaletteFile palette(const Name& name) override { return read(finder_.file(name)); }

  std::vector<formats::PaletteFile> palettes(const model::Patterns& patterns) override {
    std::vector<formats::PaletteFile> found;
    for (const Path& path : finder_.files(patterns)) found.push_back(read(path));
    return found;
  }

 private:
  [[nodiscard]] formats::PaletteFile read(const Path& path) const {
    return {text_of(path), read_palette(files_, path)};
  }

  const Files& files_;
  FileFinder& finder_;
};

std::vector<Source> sources_of_group(const Files& files, FileFinder& finder, const formats::SourceGroup& group,
                                     Diagnostics& diagnostics) {
  const Path folder = group.folder ? finder.folder(*group.folder) : finder.project_folder();
  std::map<Path, std::vector<Path>> by_root;
  for (const FoundFile& found : finder.art(folder, group.files)) by_root[found.root].push_back(found.path);
  std::vector<Source> sources;
  for (const auto& [root, paths] : by_root) {
    const std::vector<Source> found = sources_among(files, root, paths, group.options, diagnostics);
    sources.insert(sources.end(), found.begin(), found.end());
  }
  if (!sources.empty()) return sources;
  throw Failure(
      group.origin.says("there is no art among these files",
                        "sprites are read from JSON exports, .aseprite files, and PNG, GIF, BMP and TGA images"));
}

}  // namespace

std::optional<Path> project_file_at(const Files& files, const Path& input) {
  if (const Path inside = input / project_file_name; files.is_file(inside)) return inside;
  if (extension_of(input) != ".json" || !files.is_file(input)) return std::nullopt;
  const bool named_so = ("." + lower_case(text_of(input.filename()))).ends_with(std::string(".") + project_file_name);
  return named_so || reads_as_project(files, input) ? std::optional(input) : std::nullopt;
}

ProjectFile read_project(const Files& files, ByteView content, const Path& path, Dependencies& dependencies,
                         Diagnostics& diagnostics) {
  FileFinder finder(files, folder_of(path), dependencies, diagnostics);
  FoundPalettes palettes(files, finder);
  formats::ProjectDocument document = formats::read_project(Field(content, text_of(path)), palettes);
  ProjectFile file{
      .project = std::move(document.project), .path = path, .folder = folder_of(path), .templates = document.templates};
  if (document.base) file.base = finder.file(*document.base);

  std::map<Path, ProjectSource> by_file;  // The last group that selects a file says how it is read.
  for (std::size_t group = 0; group < document.groups.size(); ++group) {
    for (Source& source : sources_of_group(files, finder, document.groups[group], diagnostics)) {
      for (const Path& member : source.files) by_file.erase(member);
      ProjectSource& chosen = by_file[source.files.front()];
      chosen = {std::move(source), group};
    }
  }
  for (auto& entry : by_file) file.sources.push_back(std::move(entry.second));
  std::ranges::stable_sort(file.sources, {},
                           [](const ProjectSource& one) { return std::string_view(one.source.name); });
  return file;
}

}  // namespace spritepipe::build
