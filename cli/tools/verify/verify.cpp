#include "tools/verify/verify.hpp"

#include <fmt/core.h>

#include <atomic>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/parallel.hpp"
#include "build/plan.hpp"
#include "tools/verify/compare.hpp"

namespace spritepipe::tools::verify {
namespace {

void check_sprite(const Pack& pack, const std::string& file, SpriteId baked, const model::Sprite& source,
                  Diagnostics& diagnostics) {
  const std::string hint =
      fmt::format("build the pack again from {}, or give the flags that it was built with", source.file);
  const std::string place = fmt::format("sprite \"{}\"", source.name);
  if (!baked) return diagnostics.error({.file = file, .place = place, .cause = "it is not in the pack", .hint = hint});
  std::optional<Mismatch> mismatch = compare_facts(pack, baked, source);
  if (!mismatch) mismatch = compare_pixels(pack, baked, source);
  if (!mismatch) return;
  diagnostics.error({.file = file, .place = place + ", " + mismatch->place, .cause = mismatch->cause, .hint = hint});
}

}  // namespace

void verify_pack(const Files& files, const Pack& pack, const std::string& file, const model::BuildRequest& sources,
                 Diagnostics& diagnostics) {
  // The pack's own search by name is linear, and here every sprite is looked up.
  std::unordered_map<std::string_view, SpriteId> by_name;
  for (SpriteId id{0}; id.index < pack.count(Kind::sprite); ++id.index) by_name.emplace(pack.name(id), id);
  std::vector<std::atomic<bool>> has_source(pack.count(Kind::sprite));
  build::Dependencies dependencies;
  const build::BuildPlan plan = build::plan_build(files, sources, dependencies, diagnostics);
  for_each_in_parallel(plan.sources.size(), sources.jobs, diagnostics, [&](std::size_t source, Diagnostics& said) {
    for (const model::Sprite& sprite : load_planned(files, plan, source, said).sprites) {
      const SpriteId baked = by_name.contains(sprite.name) ? by_name.at(sprite.name) : SpriteId{};
      if (baked) has_source[baked.index] = true;
      check_sprite(pack, file, baked, sprite, said);
    }
  });
  if (diagnostics.failed()) return;
  for (SpriteId id{0}; id.index < has_source.size(); ++id.index) {
    if (has_source[id.index]) continue;
    diagnostics.error({.file = file,
                       .place = fmt::format("sprite \"{}\"", pack.name(id)),
                       .cause = "no source has it",
                       .hint = "build the pack again, or give all the inputs that it was built from"});
  }
}

}  // namespace spritepipe::tools::verify
