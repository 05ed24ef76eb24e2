#include "base/lists.hpp"
#include "base/unicode.hpp"
#include "formats/project/sections.hpp"

namespace spritepipe::formats {

std::vector<Name> project::names_at(const Field& object, std::string_view key) {
  return mapped(object.one_or_many(key), &Field::name);
}

ParsedProject read_project(const Field& root, ProjectPalettes& palettes) {
  root.allow({"sources", "wardrobe", "colorGroups", "layouts", "clips", "bodies", "parts", "sets", "ramps", "palettes",
              "templates", "base", "credits", "outfits", "edits"});
  ParsedProject file{.templates = root.find("templates")};
  if (const auto base = root.find("base")) file.base = base->name();
  if (file.base && file.templates) file.templates->fail("an add-on cannot have templates");

  file.credits = project::names_at(root, "credits");

  model::Project& read = file.project;
  for (const Field& body : root.members("bodies"))
    read.bodies.push_back(project::read_body(body, file.base.has_value()));
  read.part_rules = model::PartRules(mapped(root.members("parts"), project::read_part_rule));
  for (const Field& set : root.members("sets")) {
    read.sets.push_back({{set.key(), set.origin()}, mapped(set.one_or_many(), &Field::name)});
  }
  for (const Field& outfit : root.members("outfits"))
    read.outfits.push_back({{outfit.key(), outfit.origin()}, outfit.name().text});
  for (const Field& edit : root.members("edits")) read.edits[composed(edit.key())] = project::read_sprite_edit(edit);
  for (const Field& ramp : root.members("ramps")) read.ramps.push_back(project::read_ramp(ramp, palettes));
  for (const Field& palette : root.members("palettes"))
    read.palettes.push_back(project::read_free_palette(palette, palettes));
  for (const Field& group : root.members("colorGroups")) read.color_groups.push_back(project::read_color_group(group));
  if (const auto wardrobe = root.find("wardrobe")) file.wardrobe = project::read_wardrobe(*wardrobe, root, read);
  project::read_sources(root, file);
  return file;
}

}  // namespace spritepipe::formats
