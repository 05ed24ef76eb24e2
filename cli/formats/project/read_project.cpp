#include "formats/project/sections.hpp"
#include "formats/text_encoding.hpp"

namespace spritepipe::formats {
namespace {

// An export is large, and says "frames" first; only what might be a project is parsed.
bool reads_as_project(const Path& path) {
  const std::string start = decoded_text(read_file_start(path, 1 << 16));
  if (start.find("\"sources\"") == std::string::npos) return false;
  const Field root = Field::read(path);
  return root.json().find("sources") != nullptr && root.json().find("frames") == nullptr;
}

}  // namespace

std::vector<model::Name> project::names_at(const Field& object, std::string_view key) {
  std::vector<model::Name> names;
  for (const Field& field : object.one_or_many(key)) names.push_back(field.name());
  return names;
}

std::optional<Path> project_file_at(const Path& input) {
  std::error_code error;
  if (const Path inside = input / project_file_name; std::filesystem::is_regular_file(inside, error)) return inside;
  if (extension_of(input) != ".json" || !std::filesystem::is_regular_file(input, error)) return std::nullopt;
  const bool named_so = ("." + lower_case(text_of(input.filename()))).ends_with(std::string(".") + project_file_name);
  return named_so || reads_as_project(input) ? std::optional(input) : std::nullopt;
}

ProjectFile read_project(ByteView content, const Path& path, Dependencies& dependencies,
                         model::Diagnostics& diagnostics) {
  const Field root(parse_json(content, text_of(path)), text_of(path));
  root.allow({"sources", "layouts", "clips", "bodies", "parts", "sets", "ramps", "palettes", "templates", "base"});
  ProjectFile file{
      .path = path, .folder = path.has_parent_path() ? path.parent_path() : ".", .templates = root.find("templates")};
  project::FileFinder finder(file.folder, dependencies, diagnostics);
  if (const auto base = root.find("base")) file.base = finder.file(base->name());
  if (file.base && file.templates) file.templates->fail("an add-on cannot have templates");

  model::Project& read = file.project;
  for (const Field& body : root.members("bodies"))
    read.bodies.push_back(project::read_body(body, file.base.has_value()));
  for (const Field& rule : root.members("parts")) read.part_rules.push_back(project::read_part_rule(rule));
  for (const Field& set : root.members("sets")) {
    read.sets.push_back({{set.key(), set.origin()}, project::names_at(root.at("sets"), set.key())});
  }
  for (const Field& ramp : root.members("ramps")) read.ramps.push_back(project::read_ramp(ramp, finder));
  for (const Field& palette : root.members("palettes"))
    read.palettes.push_back(project::read_free_palette(palette, finder));
  project::read_sources(root, finder, file, diagnostics);
  return file;
}

}  // namespace spritepipe::formats
