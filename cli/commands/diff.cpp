#include <fmt/core.h>

#include <memory>

#include "commands/commands.hpp"
#include "commands/diff/report.hpp"
#include "commands/figures.hpp"
#include "commands/parallel.hpp"
#include "formats/image_writer.hpp"
#include "formats/output_guard.hpp"
#include "formats/pack_file.hpp"

namespace spritepipe::commands {
namespace diff {
namespace {

struct Options {
  Both<std::string> packs;
  std::string picture;
  bool json = false;
  bool exit_zero = false;
  int jobs = 0;
};

void run(const Options& options, model::Diagnostics& diagnostics) {
  const Both<formats::Path> paths{formats::path_of(options.packs.before), formats::path_of(options.packs.after)};
  const Both<Pack> packs{formats::open_pack(paths.before), formats::open_pack(paths.after)};
  const std::vector<Change> changes = changes_between(packs, options.jobs, diagnostics);
  if (diagnostics.failed()) return;
  if (!options.picture.empty()) {
    const formats::Path picture = formats::path_of(options.picture);
    formats::refuse_to_overwrite(picture, {paths.before, paths.after});
    formats::write_file(picture, formats::encode_image(changes_picture(packs, changes), picture));
  }
  fmt::print("{}", options.json ? changes_json(changes) : changes_text(changes));
  if (changes.empty() || options.exit_zero) return;
  diagnostics.error({.file = options.packs.after,
                     .cause = fmt::format("{} since {}", counted(changes.size(), "change"), options.packs.before)});
}

}  // namespace
}  // namespace diff

void add_diff(Flags& program) {
  const auto options = std::make_shared<diff::Options>();
  Flags flags = program.command("diff", "List what changed between two packs; exit status 1 if anything did");
  flags.value("OLD", "FILE", options->packs.before, "The pack as it was").required();
  flags.value("NEW", "FILE", options->packs.after, "The pack as it is").required();
  flags.value("-o,--output", "FILE", options->picture, "Also write a picture of the changes, before and after");
  flags.toggle("--json", options->json, "Print JSON, with every list in full");
  flags.toggle("--exit-zero", options->exit_zero, "Only report: changes give exit status 0, and bad input still 1");
  add_jobs_flag(flags, options->jobs);
  flags.examples("  spritepipe diff main.spak branch.spak -o changes.png");
  flags.run([options](model::Diagnostics& diagnostics) { diff::run(*options, diagnostics); });
}

}  // namespace spritepipe::commands
