#include "tools/recolor/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "base/lists.hpp"
#include "base/nearest_name.hpp"
#include "base/parallel.hpp"
#include "formats/image/image_writer.hpp"
#include "model/naming.hpp"
#include "model/perceptual.hpp"
#include "tools/recolor/contact_sheet.hpp"

namespace spritepipe::tools::recolor {
namespace {

using LayerPaths = std::vector<std::vector<std::string>>;

struct FileResult {
  FileCount count;
  LayerPaths layers;
  std::optional<Comparison> comparison;
};

class Batch {
 public:
  Batch(const Files& files, const Request& request, const Plan& plan, const Deliver& deliver)
      : files_(files),
        request_(request),
        variants_(plan.variants),
        jobs_(plan.jobs),
        deliver_(deliver),
        nearest_(plan.nearest) {
    for (const ColorVariant& variant : variants_) maps_.emplace_back(variant.swaps, request.tolerance);
  }

  std::optional<Report> run(Diagnostics& diagnostics) {
    std::vector<FileResult> done(jobs_.size());
    for_each_in_parallel(jobs_.size(), request_.jobs, diagnostics, [&](std::size_t number, Diagnostics& said) {
      if (jobs_[number].is_art) {
        done[number] = recolor_file(jobs_[number], said);
      } else {
        copy_unchanged(jobs_[number]);
      }
    });
    if (diagnostics.failed()) return std::nullopt;
    check_layers(done);

    Report report{request_, variants_};
    for (std::size_t job = 0; job < jobs_.size(); ++job) {
      if (jobs_[job].is_art) report.files.push_back(std::move(done[job].count));
    }
    report.findings = findings_of(report.files, variants_.front().swaps, request_.tolerance);
    if (!request_.nearest.empty()) report.findings = {report.findings.unused};  // No colour stays out of the palette.
    warn_of_misfits(report, diagnostics);
    if (diagnostics.failed()) return std::nullopt;
    if (!request_.contact_sheet.empty()) report.contact_sheet = contact_sheet_of(done);
    return report;
  }

 private:
  void copy_unchanged(const Job& job) const {
    const Bytes content = files_.read_any(job.input);
    for (const Path& output : job.outputs) deliver_(output, content);
  }

  // A pair for each colour of one file, so that the palette is searched once for each and not for each pixel.
  [[nodiscard]] model::ColorMap onto_nearest(const model::ColorCensus& census) const {
    const model::ColorMap& typed = maps_.front();
    return model::ColorMap(mapped(census.colors(), [&](Color color) {
      return Swap{color, typed.match(color) ? typed.apply(color) : nearest_.to(color), true};
    }));
  }

  FileResult recolor_file(const Job& job, Diagnostics& diagnostics) {
    const std::string file = text_of(job.input);
    const Bytes content = files_.read(job.input);
    const std::unique_ptr<formats::RecolorFile> art = formats::open_for_recolor(content, file, request_.scope);
    FileResult done{{file, art->census()}, art->layer_paths()};
    std::vector<Bytes> versions;
    bool lost_grayscale = false;
    std::vector<model::ColorMap> own_map;
    if (!request_.nearest.empty()) own_map.push_back(onto_nearest(art->census()));
    const std::vector<model::ColorMap>& maps = own_map.empty() ? maps_ : own_map;
    for (std::size_t variant = 0; variant < maps.size(); ++variant) {
      done.count.changed.push_back(changed_pixels(art->census(), maps[variant]));
      const bool changes = done.count.changed.back() > 0;
      // A dry run encodes too, so that it fails wherever the real one would.
      formats::RecolorFile::Result result =
          changes ? art->recolored(maps[variant]) : formats::RecolorFile::Result{content};
      lost_grayscale = lost_grayscale || result.lost_grayscale;
      if (!job.outputs.empty() && (changes || !request_.in_place)) deliver_(job.outputs[variant], result.content);
      if (!request_.contact_sheet.empty()) versions.push_back(std::move(result.content));
    }
    if (lost_grayscale)
      diagnostics.warn({.file = file, .cause = "becomes an RGB sprite, since its new colours are not grey"});
    if (!versions.empty() && std::ranges::max(done.count.changed) > 0) {
      done.comparison = compare_versions(file, content, versions);
    }
    return done;
  }

  void check_layers(const std::vector<FileResult>& done) const {
    LayerPaths all;
    for (const FileResult& file : done) all.insert(all.end(), file.layers.begin(), file.layers.end());
    for (const std::string& pattern : request_.scope.layers) {
      if (std::ranges::any_of(all, [&](const auto& path) { return model::passes({{pattern}}, path); })) continue;
      std::vector<std::string> names;
      for (const std::vector<std::string>& path : all) names.push_back(path.back());
      throw Failure({.file = request_.inputs.front(),
                     .cause = fmt::format("no input has a layer \"{}\"", pattern),
                     .hint = names.empty() ? "only .aseprite files have layers; use --rect for a PNG"
                                           : nearest_name_hint(pattern, names)});
    }
  }

  Bytes contact_sheet_of(std::vector<FileResult>& done) const {
    std::vector<Comparison> comparisons;
    for (FileResult& file : done) {
      if (file.comparison) comparisons.push_back(std::move(*file.comparison));
    }
    std::string heading = comparisons.empty() ? "No pixel changed" : "From left to right: before";
    for (const ColorVariant& variant : variants_) {
      if (!comparisons.empty()) heading += ", " + (variant.file.empty() ? "after" : name_of(variant));
    }
    return formats::encode_image(comparison_sheet(heading, comparisons), request_.contact_sheet);
  }

  const Files& files_;
  const Request& request_;
  const std::vector<ColorVariant>& variants_;
  const std::vector<Job>& jobs_;
  const Deliver& deliver_;
  model::NearestColors nearest_;
  std::vector<model::ColorMap> maps_;
};

}  // namespace

std::optional<Report> run_batch(const Files& files, const Request& request, const Plan& plan, const Deliver& deliver,
                                Diagnostics& diagnostics) {
  return Batch(files, request, plan, deliver).run(diagnostics);
}

}  // namespace spritepipe::tools::recolor
