#include "base/lists.hpp"
#include "formats/project/sections.hpp"

namespace spritepipe::formats {

std::vector<Name> project::names_at(const Field& object, std::string_view key) {
  return mapped(object.one_or_many(key), &Field::name);
}

ParsedProject read_project(const Field& root, ProjectPalettes& palettes) {
  root.allow({"sources", "layouts", "clips", "bodies", "parts", "sets", "ramps", "palettes", "templates", "base"});
  ParsedProject file{.templates = root.find("templates")};
  if (const auto base = root.find("base")) file.base = base->name();
  if (file.base && file.templates) file.templates->fail("an add-on cannot have templates");

  model::Project& read = file.project;
  for (const Field& body : root.members("bodies"))
    read.bodies.push_back(project::read_body(body, file.base.has_value()));
  read.part_rules = mapped(root.members("parts"), project::read_part_rule);
  for (const Field& set : root.members("sets")) {
    read.sets.push_back({{set.key(), set.origin()}, project::names_at(root.at("sets"), set.key())});
  }
  for (const Field& ramp : root.members("ramps")) read.ramps.push_back(project::read_ramp(ramp, palettes));
  for (const Field& palette : root.members("palettes"))
    read.palettes.push_back(project::read_free_palette(palette, palettes));
  project::read_sources(root, file);
  return file;
}

}  // namespace spritepipe::formats
