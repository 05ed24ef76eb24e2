#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_set>
#include <vector>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "build/project/credit_files.hpp"
#include "build/project/file_finder.hpp"
#include "build/project/wardrobe_files.hpp"
#include "build/project_file.hpp"
#include "build/read.hpp"
#include "formats/project/read_project.hpp"

namespace spritepipe::build {
namespace {

// An export is large, and says "frames" first; only what might be a project is parsed.
bool reads_as_project(const Files& files, const Path& path) {
  const std::string start = peeked_text(files.peek(path, 1 << 16));
  if (start.find("\"sources\"") == std::string::npos && start.find("\"paths\"") == std::string::npos) return false;
  const Json root = parse_json(peeked_text(read_json_bytes(files, path)), text_of(path));
  return (root.find("sources") != nullptr || root.find("wardrobe") != nullptr) && root.find("frames") == nullptr;
}

class FoundPalettes : public formats::ProjectPalettes {
 public:
  FoundPalettes(const Files& files, FileFinder& finder, Diagnostics& diagnostics)
      : files_(files), finder_(finder), diagnostics_(diagnostics) {}

  formats::PaletteFile palette(const Name& name) override { return read(finder_.file(name)); }

  std::vector<formats::PaletteFile> palettes(const model::Patterns& patterns) override {
    return mapped(finder_.files(patterns), [&](const Path& path) { return read(path); });
  }

 private:
  [[nodiscard]] formats::PaletteFile read(const Path& path) const {
    return {text_of(path), read_palette(files_, path, diagnostics_)};
  }

  const Files& files_;
  FileFinder& finder_;
  Diagnostics& diagnostics_;
};

std::vector<Source> sources_of_group(const Files& files, FileFinder& finder, const formats::SourceGroup& group,
                                     Diagnostics& diagnostics) {
  const Path folder = group.folder ? finder.folder(*group.folder) : finder.project_folder();
  std::map<Path, std::vector<Path>, PathOrder> by_root;
  for (FoundFile& found : finder.art(folder, group.files)) by_root[*found.root].push_back(std::move(found.path));
  std::vector<Source> sources;
  for (auto& [root, paths] : by_root)
    move_to_end(sources, sources_among(files, root, std::move(paths), group.options, diagnostics));
  if (!sources.empty()) return sources;
  throw Failure(group.origin.says("there is no art among these files", no_art_hint));
}

// The last group that selects a file says how it is read.
void keep_last_reading_of_each_file(std::vector<ProjectSource>& sources) {
  std::unordered_set<std::string> read_later;
  std::vector<ProjectSource> kept;
  for (auto source = sources.rbegin(); source != sources.rend(); ++source) {
    const bool is_superseded = read_later.contains(text_of(source->source.files.front()));
    for (const Path& file : source->source.files) read_later.insert(text_of(file));
    if (!is_superseded) kept.push_back(std::move(*source));
  }
  sources = std::move(kept);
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
  FoundPalettes palettes(files, finder, diagnostics);
  Json root = parse_json(decoded_text(content, text_of(path), diagnostics), text_of(path));
  formats::ParsedProject parsed = formats::read_project(Field(std::move(root), text_of(path)), palettes);
  ProjectFile file{
      .project = std::move(parsed.project), .path = path, .folder = folder_of(path), .templates = parsed.templates};
  if (parsed.base) file.base = finder.file(*parsed.base);

  for (std::size_t group = 0; group < parsed.groups.size(); ++group) {
    std::vector<Source> sources = sources_of_group(files, finder, parsed.groups[group], diagnostics);
    if (group == 0) file.sources.reserve(sources.size());
    for (Source& source : sources) file.sources.push_back({std::move(source), group});
  }
  if (parsed.groups.size() > 1) keep_last_reading_of_each_file(file.sources);
  const auto name_of = [](const ProjectSource& one) { return std::tie(one.source.name, one.source.files.front()); };
  if (!std::ranges::is_sorted(file.sources, {}, name_of)) std::ranges::sort(file.sources, {}, name_of);
  if (parsed.wardrobe) add_wardrobe_sources(files, finder, *parsed.wardrobe, file, diagnostics);
  add_credits(files, finder.files(parsed.credits), file, diagnostics);
  return file;
}

}  // namespace spritepipe::build
