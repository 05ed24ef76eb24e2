#include "build/project/add_project.hpp"

#include <fmt/format.h>

#include "bake/templates/templates.hpp"
#include "build/read.hpp"
#include "spritepipe/outfit_text.hpp"

namespace spritepipe::build {

namespace {

Path template_file(const ProjectFile& file, const Field& name) {
  return (file.folder / path_of(name.name().text)).lexically_normal();
}

std::vector<Field> template_objects(const Files& files, const ProjectFile& file, const Field& key,
                                    Diagnostics& diagnostics) {
  std::vector<Field> objects = key.one_or_many();
  for (Field& entry : objects) {
    if (entry.is(Json::Type::object)) continue;
    const Path path = template_file(file, entry);
    if (!files.is_file(path)) entry.fail(fmt::format("there is no file {}", text_of(path)));
    entry = read_json(files, path, diagnostics);
  }
  return objects;
}

}  // namespace

std::vector<Path> template_files(const ProjectFile& file) {
  if (!file.templates) return {};
  std::vector<Path> paths;
  for (const Field& entry : file.templates->one_or_many()) {
    if (!entry.is(Json::Type::object)) paths.push_back(template_file(file, entry));
  }
  return paths;
}

bake::BakedProject add_project(const Files& files, bake::PackBuilder& builder, const ProjectFile& file,
                               const bake::ProjectArt& art, Diagnostics& diagnostics,
                               std::shared_ptr<const bake::PackBuilder>* without_templates) {
  std::optional<bake::BasePack> base;
  if (file.base) base = bake::BasePack{read_pack(files, *file.base), text_of(*file.base)};
  bake::BakedProject baked = bake::bake_project(builder, file.project, art, base ? &*base : nullptr, diagnostics);
  if (file.templates && without_templates != nullptr) *without_templates = std::make_shared<bake::PackBuilder>(builder);
  if (file.templates)
    bake::templates::add_templates(*file.templates, template_objects(files, file, *file.templates, diagnostics),
                                   builder, diagnostics);
  return baked;
}

Pack with_its_base(const Files& files, const ProjectFile& file, const Pack& add_on) {
  if (!file.base) return add_on;
  const Result<Pack> joined = read_pack(files, *file.base).with_add_on(add_on);
  if (joined) return *joined;
  throw Failure({.file = text_of(file.path),
                 .cause = text_of(*file.base) + " would refuse it: " + joined.error().message(),
                 .hint = "an add-on's sprites, parts, sets and palettes need names of their own"});
}

// An outfit that has lost an item is still worn by a game, so that is only a warning.
void check_outfits(const ProjectFile& file, const Pack& pack, Diagnostics& diagnostics) {
  for (const auto& [name, text] : file.project.outfits) {
    Palettes palettes(pack);
    std::string_view dropped;
    const Result<Restored> restored = read_character(pack, text, {&dropped, 1}, &palettes);
    if (!restored) {
      diagnostics.error(
          name.origin.says(restored.error().message(), "an outfit's text starts with the name of a body"));
    } else if (restored->dropped > 0) {
      diagnostics.warn(
          name.origin.says(fmt::format("the outfit's entry \"{}\" cannot be shown as it is written", dropped)));
    }
  }
}

}  // namespace spritepipe::build
