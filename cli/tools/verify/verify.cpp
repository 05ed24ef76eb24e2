#include "tools/verify/verify.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/parallel.hpp"
#include "build/plan.hpp"
#include "tools/verify/compare.hpp"

namespace spritepipe::tools::verify {
namespace {

class Verifier {
 public:
  Verifier(const Pack& pack, std::string file) : file_(std::move(file)), pack_(pack) {
    for (SpriteId id{0}; id.index < pack_.count(Kind::sprite); ++id.index) by_name_.emplace(pack_.name(id), id);
  }

  // Gives the sprite of that name, whether or not it differs.
  SpriteId check(const model::Sprite& source, Diagnostics& diagnostics) const {
    const std::string hint =
        fmt::format("build the pack again from {}, or give the flags that it was built with", source.file);
    const std::string place = fmt::format("sprite \"{}\"", source.name);
    const auto found = by_name_.find(source.name);
    if (found == by_name_.end()) {
      diagnostics.error({.file = file_, .place = place, .cause = "it is not in the pack", .hint = hint});
      return {};
    }
    std::optional<Mismatch> mismatch = compare_facts(pack_, found->second, source);
    if (!mismatch) mismatch = compare_pixels(pack_, found->second, source);
    if (mismatch)
      diagnostics.error(
          {.file = file_, .place = place + ", " + mismatch->place, .cause = mismatch->cause, .hint = hint});
    return found->second;
  }

  void report_unchecked(const std::vector<std::vector<SpriteId>>& checked, Diagnostics& diagnostics) const {
    std::vector<bool> seen(pack_.count(Kind::sprite));
    for (const std::vector<SpriteId>& ids : checked) {
      for (const SpriteId id : ids) seen[id.index] = true;
    }

    for (SpriteId id{0}; id.index < seen.size(); ++id.index) {
      if (seen[id.index]) continue;
      diagnostics.error({.file = file_,
                         .place = fmt::format("sprite \"{}\"", pack_.name(id)),
                         .cause = "no source has it",
                         .hint = "build the pack again, or give all the inputs that it was built from"});
    }
  }

 private:
  std::string file_;
  const Pack& pack_;
  std::unordered_map<std::string_view, SpriteId> by_name_;
};

}  // namespace

void verify_pack(const Files& files, const Pack& pack, const std::string& file, const model::BuildRequest& sources,
                 Diagnostics& diagnostics) {
  const Verifier verifier(pack, file);
  build::Dependencies dependencies;
  const build::BuildPlan plan = build::plan_build(files, sources, dependencies, diagnostics);
  std::vector<std::vector<SpriteId>> checked(plan.sources.size());
  for_each_in_parallel(checked.size(), sources.jobs, diagnostics, [&](std::size_t source, Diagnostics& said) {
    for (const model::Sprite& sprite : load_planned(files, plan, source, said).sprites) {
      if (const SpriteId id = verifier.check(sprite, said)) checked[source].push_back(id);
    }
  });
  if (!diagnostics.failed()) verifier.report_unchecked(checked, diagnostics);
}

}  // namespace spritepipe::tools::verify
