#include "commands/project_build.hpp"

#include "formats/pack_file.hpp"
#include "templates/templates.hpp"

namespace spritepipe::commands {

bake::BakedProject add_project(bake::PackBuilder& builder, const formats::ProjectFile& file,
                               const bake::IndexedSprites& sprites, model::Diagnostics& diagnostics) {
  std::optional<bake::BasePack> base;
  if (file.base) base = bake::BasePack{formats::open_pack(*file.base), formats::text_of(*file.base)};
  bake::BakedProject baked = bake::bake_project(builder, file.project, sprites, base ? &*base : nullptr, diagnostics);
  if (file.templates) templates::add_templates(*file.templates, file.folder, builder, diagnostics);
  return baked;
}

void check_add_on(const formats::ProjectFile& file, const Pack& add_on) {
  if (!file.base) return;
  const Result<Pack> joined = formats::open_pack(*file.base).with_add_on(add_on);
  if (joined) return;
  throw model::Failure({.file = formats::text_of(file.path),
                        .cause = formats::text_of(*file.base) + " would refuse it: " + joined.error().message(),
                        .hint = "an add-on's sprites, parts, sets and palettes need names of their own"});
}

}  // namespace spritepipe::commands
