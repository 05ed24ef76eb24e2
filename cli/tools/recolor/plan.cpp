#include "tools/recolor/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/unicode.hpp"
#include "build/read.hpp"
#include "build/sources/folder_tree.hpp"
#include "build/sources/kind.hpp"
#include "formats/image/image_file.hpp"

namespace spritepipe::tools::recolor {
namespace {

void check_usage(const Request& request) {
  if (request.in_place && !request.output.empty()) throw UsageError("give -o or --in-place, not both");
  if (!request.in_place && request.output.empty() && !request.dry_run) throw UsageError("give -o DIR or --in-place");
  if (request.in_place && (request.colors.to.size() > 1 || request.colors.after.size() > 1)) {
    throw UsageError("--in-place takes one --to or --after; use -o for several");
  }
}

std::vector<Path> variant_folders(const Request& request, const std::vector<ColorVariant>& variants) {
  if (request.in_place && variants.size() > 1)
    throw UsageError("--in-place takes a --table of one variant; use -o for several");
  if (request.output.empty()) return {};
  if (variants.size() == 1) return {path_of(request.output)};
  std::vector<Path> folders;
  std::map<std::string, std::string> by_name;
  for (const ColorVariant& variant : variants) {
    const std::string name = name_of(variant);
    const auto [earlier, is_new] = by_name.emplace(caseless_key(name), variant.file);
    if (!is_new || name == "." || name == "..") {
      throw Failure({.file = variant.file,
                     .cause = is_new ? "its name cannot be a folder's"
                                     : fmt::format("its folder \"{}\" is also that of {}", name, earlier->second),
                     .hint = "rename it"});
    }
    folders.push_back(path_of(request.output) / path_of(name));
  }
  return folders;
}

class Planner {
 public:
  Planner(const Files& files, const Request& request, const std::vector<ColorVariant>& variants,
          Diagnostics& diagnostics)
      : files_(files), request_(request), diagnostics_(diagnostics), folders_(variant_folders(request, variants)) {
    for (const std::string& file : request.colors.to) palettes_.insert(files_.resolved(path_of(file)));
    if (!request.colors.table.empty()) palettes_.insert(files_.resolved(path_of(request.colors.table)));
    if (!request.nearest.empty()) palettes_.insert(files_.resolved(path_of(request.nearest)));
    if (!request.colors.from.empty()) palettes_.insert(files_.resolved(path_of(request.colors.from)));
  }

  std::vector<Job> plan() && {
    for (const std::string& input : request_.inputs) {
      const Path path = path_of(input);
      if (files_.is_folder(path)) {
        add_folder(path);
      } else {
        add(path, path.filename(), true);
      }
    }
    return std::move(jobs_);
  }

 private:
  bool is_art(const Path& file) {
    if (build::kind_by_extension(file) == build::SourceKind::native) {
      return build::kind_by_content(files_, file) != build::SourceKind::swatches;
    }
    if (!formats::has_image_extension(file) || palettes_.contains(files_.resolved(file))) return false;
    if (extension_of(file) == ".png") return true;
    diagnostics_.warn(
        {.file = text_of(file), .cause = "keeps its colours: only PNG and .aseprite files are recoloured"});
    return false;
  }

  void add_folder(const Path& folder) {
    bool has_art = false;
    for (const Path& file : build::folder_tree(files_, folder, diagnostics_).files) {
      const bool art = is_art(file);
      has_art = has_art || art;
      add(file, file.lexically_relative(folder), art);
    }
    if (!has_art) diagnostics_.error({.file = text_of(folder), .cause = "holds no PNG or .aseprite file"});
  }

  void add(const Path& file, const Path& relative, bool art) {
    const Path identity = files_.resolved(file);

    if (!art && folders_.empty()) return;
    Job job{file, art};
    for (const Path& folder : folders_) job.outputs.push_back(folder / relative);
    if (request_.in_place) job.outputs = {file};
    const auto [earlier, is_new] =
        writers_.emplace(folders_.empty() ? identity : files_.resolved(job.outputs.front()), file);
    if (is_new) {
      jobs_.push_back(std::move(job));
    } else if (files_.resolved(earlier->second) != identity) {
      diagnostics_.error(
          {.file = text_of(file),
           .cause = fmt::format("would land on {}, as {} does", text_of(job.outputs.front()), text_of(earlier->second)),
           .hint = "give the folder that holds both, whose tree is kept"});
    }
  }

  const Files& files_;
  const Request& request_;
  Diagnostics& diagnostics_;
  std::vector<Path> folders_;
  std::set<Path> palettes_;

  std::map<Path, Path> writers_;  // Each output's input.
  std::vector<Job> jobs_;
};

void add_nearest_palette(const Files& files, const Request& request, Plan& plan, Diagnostics& diagnostics) {
  if (!plan.variants.empty() && !plan.variants.front().file.empty())
    throw UsageError("--nearest goes with --map alone, whose pairs come first");
  plan.variants.resize(1);
  plan.nearest = model::colors_of(build::read_palette(files, path_of(request.nearest), diagnostics));
  if (std::ranges::all_of(plan.nearest, [](Color color) { return color.a == 0; }))
    throw Failure({.file = request.nearest, .cause = "it has no visible colour"});
}

}  // namespace

Plan plan_batch(const Files& files, const Request& request, Diagnostics& diagnostics) {
  check_usage(request);
  Plan plan{variants_of(files, request.colors, diagnostics)};
  if (!request.nearest.empty()) add_nearest_palette(files, request, plan, diagnostics);
  if (plan.variants.empty())
    throw UsageError("give the colours: --map, --from with --to, --before with --after, --table, or --nearest");
  plan.jobs = Planner(files, request, plan.variants, diagnostics).plan();
  for (const std::string& output : {request.output, request.contact_sheet})
    build::warn_if_inside_input(files, output, request.inputs, diagnostics);
  return plan;
}

std::string name_of(const ColorVariant& variant) {
  const std::string stem = text_of(path_of(variant.file).stem());
  return variant.row == 0 ? stem : fmt::format("{}_{}", stem, variant.row);
}

}  // namespace spritepipe::tools::recolor
