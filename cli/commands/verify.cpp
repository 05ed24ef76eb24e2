#include <fmt/core.h>

#include <memory>
#include <unordered_map>

#include "commands/build_plan.hpp"
#include "commands/commands.hpp"
#include "commands/figures.hpp"
#include "commands/parallel.hpp"
#include "commands/verify/compare.hpp"
#include "formats/pack_file.hpp"

namespace spritepipe::commands {
namespace {

struct VerifyCommand {
  std::string pack;
  BuildFlags build;
};

class Verifier {
 public:
  explicit Verifier(const std::string& file) : file_(file), pack_(formats::open_pack(formats::path_of(file))) {
    for (SpriteId id{0}; id.index < pack_.count(Kind::sprite); ++id.index) by_name_.emplace(pack_.name(id), id);
  }

  // Gives the sprite of that name, whether or not it differs.
  SpriteId check(const model::Sprite& source, model::Diagnostics& diagnostics) const {
    const std::string hint =
        fmt::format("build the pack again from {}, or give the flags that it was built with", source.file);
    const std::string place = fmt::format("sprite \"{}\"", source.name);
    const auto found = by_name_.find(source.name);
    if (found == by_name_.end()) {
      diagnostics.error({.file = file_, .place = place, .cause = "it is not in the pack", .hint = hint});
      return {};
    }
    std::optional<verify::Mismatch> mismatch = verify::compare_facts(pack_, found->second, source);
    if (!mismatch) mismatch = verify::compare_pixels(pack_, found->second, source);
    if (mismatch)
      diagnostics.error(
          {.file = file_, .place = place + ", " + mismatch->place, .cause = mismatch->cause, .hint = hint});
    return found->second;
  }

  void finish(const std::vector<std::vector<SpriteId>>& checked, model::Diagnostics& diagnostics) const {
    std::vector<bool> seen(pack_.count(Kind::sprite));
    for (const std::vector<SpriteId>& ids : checked) {
      for (const SpriteId id : ids) seen[id.index] = true;
    }
    std::uint64_t frames = 0;
    for (SpriteId id{0}; id.index < seen.size(); ++id.index) {
      frames += pack_.sprite(id).frame_count;
      if (seen[id.index]) continue;
      diagnostics.error({.file = file_,
                         .place = fmt::format("sprite \"{}\"", pack_.name(id)),
                         .cause = "no source has it",
                         .hint = "build the pack again, or give all the inputs that it was built from"});
    }
    if (!diagnostics.failed())
      fmt::print("{}: {}, {}: every pixel equals its source\n", file_, counted(seen.size(), "sprite"),
                 counted(frames, "frame"));
  }

 private:
  std::string file_;
  Pack pack_;
  std::unordered_map<std::string_view, SpriteId> by_name_;
};

void run_verify(const VerifyCommand& command, model::Diagnostics& diagnostics) {
  const Verifier verifier(command.pack);
  Dependencies dependencies;
  const BuildPlan plan = plan_build(command.build, dependencies, diagnostics);
  std::vector<std::vector<SpriteId>> checked(plan.sources.size());
  for_each_in_parallel(checked.size(), command.build.jobs, diagnostics,
                       [&](std::size_t source, model::Diagnostics& said) {
                         for (const model::Sprite& sprite : load_planned(plan, source, said).sprites) {
                           if (const SpriteId id = verifier.check(sprite, said)) checked[source].push_back(id);
                         }
                       });
  if (!diagnostics.failed()) verifier.finish(checked, diagnostics);
}

}  // namespace

void add_verify(Flags& program) {
  const auto command = std::make_shared<VerifyCommand>();
  Flags flags = program.command("verify", "Redraw every frame of a pack and compare it with its sources");
  flags.value("PACK", "FILE", command->pack, "The pack to check").required();
  flags.values("INPUT", "PATH", command->build.inputs, "What it was built from").required();
  add_build_flags(flags, command->build);
  flags.examples("  spritepipe verify wardrobe.spak sheets --grid 64x64");
  flags.run([command](model::Diagnostics& diagnostics) { run_verify(*command, diagnostics); });
}

}  // namespace spritepipe::commands
