#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "commands/commands.hpp"
#include "commands/parallel.hpp"
#include "commands/progress_bar.hpp"
#include "commands/recolor/contact_sheet.hpp"
#include "commands/recolor/plan.hpp"
#include "commands/recolor/report.hpp"
#include "formats/image_writer.hpp"
#include "formats/naming.hpp"
#include "formats/recolor_file.hpp"
#include "formats/staged_files.hpp"

namespace spritepipe::commands {
namespace recolor {
namespace {

using LayerPaths = std::vector<std::vector<std::string>>;

struct Done {
  FileCount count;
  LayerPaths layers;
  std::optional<Comparison> comparison;
};

void check_usage(const Options& options) {
  if (options.in_place && !options.output.empty()) throw UsageError("give -o or --in-place, not both");
  if (!options.in_place && options.output.empty() && !options.dry_run) throw UsageError("give -o DIR or --in-place");
  if (options.in_place && (options.colors.to.size() > 1 || options.colors.after.size() > 1)) {
    throw UsageError("--in-place takes one --to or --after; use -o for several");
  }
}

formats::RecolorScope scope_of(const Options& options) {
  constexpr double farthest = 1 << 24;
  formats::RecolorScope scope{options.layers};
  if (options.rect.empty()) return scope;
  const std::vector<double> n = parse_numbers("--rect", options.rect, ',', 4);
  const bool whole = std::ranges::all_of(n, [](double v) { return v == std::floor(v) && std::abs(v) <= farthest; });
  if (!whole || n[2] < 1 || n[3] < 1) {
    throw UsageError(fmt::format("--rect: \"{}\" is not X,Y,WIDTH,HEIGHT in whole pixels", options.rect));
  }
  scope.area = {static_cast<int>(n[0]), static_cast<int>(n[1]), static_cast<int>(n[2]), static_cast<int>(n[3])};
  return scope;
}

class Batch {
 public:
  explicit Batch(const Options& options)
      : options_(options),
        scope_(scope_of(options)),
        variants_(variants_of(options.colors)),
        staged_(options.in_place ? formats::system::Durability::on_disk : formats::system::Durability::cached) {
    if (variants_.empty()) throw UsageError("give the colours: --map, --from with --to, or --before with --after");
    for (const ColorVariant& variant : variants_) maps_.emplace_back(variant.swaps, options.tolerance);
  }

  void run(model::Diagnostics& diagnostics) {
    const std::vector<Job> jobs = plan_jobs(options_, variants_, diagnostics);
    if (diagnostics.failed()) return;
    std::vector<Done> done = do_all(jobs, diagnostics);
    if (diagnostics.failed()) return;
    check_layers(done);

    Report report{options_, variants_};
    for (std::size_t job = 0; job < jobs.size(); ++job) {
      if (jobs[job].is_art) report.files.push_back(std::move(done[job].count));
    }
    report.findings = findings_of(report.files, variants_.front().swaps, options_.tolerance);
    warn_of_misfits(report, diagnostics);
    if (diagnostics.failed()) return;
    if (!options_.contact_sheet.empty()) stage_contact_sheet(done);
    staged_.commit();
    fmt::print("{}", options_.json ? report_json(report) : report_text(report));
  }

 private:
  std::vector<Done> do_all(const std::vector<Job>& jobs, model::Diagnostics& diagnostics) {
    std::vector<Done> done(jobs.size());
    ProgressBar progress("Recolouring", jobs.size());
    for_each_in_parallel(jobs.size(), options_.jobs, diagnostics, [&](std::size_t number, model::Diagnostics& said) {
      progress.advance();
      const Job& job = jobs[number];
      if (job.is_art) {
        done[number] = recolor_file(job, said);
      } else if (!options_.dry_run) {
        const formats::Bytes content = formats::read_any_file(job.input);
        for (const formats::Path& output : job.outputs) staged_.stage(output, content);
      }
    });
    return done;
  }

  Done recolor_file(const Job& job, model::Diagnostics& diagnostics) {
    const std::string file = formats::text_of(job.input);
    const formats::Bytes content = formats::read_file(job.input);
    const std::unique_ptr<formats::RecolorFile> art = formats::open_for_recolor(content, file, scope_);
    Done done{{file, art->census()}, art->layer_paths()};
    std::vector<formats::Bytes> versions;
    bool lost_grayscale = false;
    for (std::size_t variant = 0; variant < maps_.size(); ++variant) {
      const bool changes = done.count.changed.emplace_back(changed_pixels(art->census(), maps_[variant])) > 0;
      // A dry run encodes too, so that it fails wherever the real one would.
      formats::RecolorFile::Result result =
          changes ? art->recolored(maps_[variant]) : formats::RecolorFile::Result{content};
      lost_grayscale = lost_grayscale || result.lost_grayscale;
      if (!options_.dry_run && (changes || !options_.in_place)) staged_.stage(job.outputs[variant], result.content);
      if (!options_.contact_sheet.empty()) versions.push_back(std::move(result.content));
    }
    if (lost_grayscale)
      diagnostics.warn({.file = file, .cause = "becomes an RGB sprite, since its new colours are not grey"});
    if (!versions.empty() && std::ranges::max(done.count.changed) > 0) {
      done.comparison = compare_versions(file, content, versions);
    }
    return done;
  }

  void check_layers(const std::vector<Done>& done) const {
    LayerPaths all;
    for (const Done& file : done) all.insert(all.end(), file.layers.begin(), file.layers.end());
    for (const std::string& pattern : options_.layers) {
      if (std::ranges::any_of(all, [&](const auto& path) { return formats::passes({{pattern}}, path); })) continue;
      std::vector<std::string> names;
      for (const std::vector<std::string>& path : all) names.push_back(path.back());
      throw model::Failure({.file = options_.inputs.front(),
                            .cause = fmt::format("no input has a layer \"{}\"", pattern),
                            .hint = names.empty() ? "only .aseprite files have layers; use --rect for a PNG"
                                                  : model::nearest_name_hint(pattern, names)});
    }
  }

  void stage_contact_sheet(std::vector<Done>& done) {
    std::vector<Comparison> comparisons;
    for (Done& file : done) {
      if (file.comparison) comparisons.push_back(std::move(*file.comparison));
    }
    std::string heading = comparisons.empty() ? "No pixel changed" : "From left to right: before";
    for (const ColorVariant& variant : variants_) {
      if (!comparisons.empty()) heading += ", " + (variant.file.empty() ? "after" : name_of(variant));
    }
    const formats::Path path = formats::path_of(options_.contact_sheet);
    staged_.stage(path, formats::encode_image(comparison_sheet(heading, comparisons), path));
  }

  const Options& options_;
  formats::RecolorScope scope_;
  std::vector<ColorVariant> variants_;
  std::vector<model::ColorMap> maps_;
  formats::StagedFiles staged_;
};

}  // namespace
}  // namespace recolor

void add_recolor(Flags& program) {
  const auto options = std::make_shared<recolor::Options>();
  Flags flags = program.command("recolor", "Replace colours in PNG and .aseprite files and whole folders");
  flags.values("INPUT", "PATH", options->inputs, "PNGs, .aseprite files or folders").required();
  flags.value("-o,--output", "DIR", options->output, "Where the results go; several palettes get a folder each");
  flags.toggle("--in-place", options->in_place, "Overwrite the inputs: all of them, or none if one is bad");
  add_color_flags(flags, options->colors);
  flags.values("--layer", "NAME", options->layers,
               "Only this layer or group of .aseprite files; * and ? are wildcards");
  flags.value("--rect", "X,Y,W,H", options->rect, "Only this part of the canvas");
  flags.value("--tolerance", "N", options->tolerance, "Also replace colours up to N off in each channel")
      .between(0, 255);
  flags.toggle("--dry-run", options->dry_run, "Count and list what would change, and write no recoloured file");
  flags.toggle("--json", options->json, "Print the counts and lists as JSON");
  flags.value("--contact-sheet", "FILE", options->contact_sheet,
              "Write a picture of each changed file, before and after");
  add_jobs_flag(flags, options->jobs);
  flags.examples(
      "  spritepipe recolor hat.png -o out --map 385890=c80a0a\n"
      "  spritepipe recolor art/hair -o out --from brown.gpl --to red.gpl --to blond.gpl\n"
      "  spritepipe recolor art --before shirt.png --after shirt_red.png --dry-run");
  flags.run([options](model::Diagnostics& diagnostics) {
    recolor::check_usage(*options);
    recolor::Batch(*options).run(diagnostics);
  });
}

}  // namespace spritepipe::commands
