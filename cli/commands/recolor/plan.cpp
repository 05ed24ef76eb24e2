#include "commands/recolor/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "formats/image_file.hpp"
#include "formats/sources/folder_tree.hpp"
#include "formats/sources/kind.hpp"
#include "formats/text_encoding.hpp"

namespace spritepipe::commands::recolor {
namespace {

using formats::Path;
using formats::path_of;
using formats::text_of;

/// One spelling for each file, whether it exists or not.
Path identity_of(const Path& path) {
  std::error_code error;
  const Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  return error ? path : real;
}

std::vector<Path> variant_folders(const Options& options, const std::vector<ColorVariant>& variants) {
  if (options.output.empty()) return {};
  if (variants.size() == 1) return {path_of(options.output)};
  std::vector<Path> folders;
  std::map<std::string, std::string> by_name;
  for (const ColorVariant& variant : variants) {
    const std::string name = name_of(variant);
    const auto [earlier, is_new] = by_name.emplace(formats::lower_case(name), variant.file);
    if (!is_new || name == "." || name == "..") {
      throw model::Failure({.file = variant.file,
                            .cause = is_new
                                         ? "its name cannot be a folder's"
                                         : fmt::format("its folder \"{}\" is also that of {}", name, earlier->second),
                            .hint = "rename it"});
    }
    folders.push_back(path_of(options.output) / path_of(name));
  }
  return folders;
}

class Planner {
 public:
  Planner(const Options& options, const std::vector<ColorVariant>& variants, model::Diagnostics& diagnostics)
      : options_(options), diagnostics_(diagnostics), folders_(variant_folders(options, variants)) {
    for (const std::string& file : options.colors.to) palettes_.insert(identity_of(path_of(file)));
    if (!options.colors.from.empty()) palettes_.insert(identity_of(path_of(options.colors.from)));
    sources_ = palettes_;
    for (const std::string& file : options.colors.after) sources_.insert(identity_of(path_of(file)));
    if (!options.colors.before.empty()) sources_.insert(identity_of(path_of(options.colors.before)));
  }

  std::vector<Job> plan() && {
    for (const std::string& input : options_.inputs) {
      const Path path = path_of(input);
      std::error_code ignored;
      if (std::filesystem::is_directory(path, ignored)) {
        add_folder(path);
      } else {
        add(path, path.filename(), true);
      }
    }
    if (!options_.in_place) protect_sources();
    if (!options_.contact_sheet.empty()) check_contact_sheet(identity_of(path_of(options_.contact_sheet)));
    return std::move(jobs_);
  }

 private:
  bool is_art(const Path& file) {
    if (formats::kind_by_extension(file) == formats::SourceKind::native) {
      return formats::kind_by_content(file) != formats::SourceKind::swatches;
    }
    if (!formats::has_image_extension(file) || palettes_.contains(identity_of(file))) return false;
    if (formats::extension_of(file) == ".png") return true;
    diagnostics_.warn(
        {.file = text_of(file), .cause = "keeps its colours: only PNG and .aseprite files are recoloured"});
    return false;
  }

  void add_folder(const Path& folder) {
    bool has_art = false;
    for (const Path& file : formats::folder_tree(folder, diagnostics_).files) {
      const bool art = is_art(file);
      has_art = has_art || art;
      add(file, file.lexically_relative(folder), art);
    }
    if (!has_art) diagnostics_.error({.file = text_of(folder), .cause = "holds no PNG or .aseprite file"});
  }

  void add(const Path& file, const Path& relative, bool art) {
    const Path identity = identity_of(file);
    sources_.insert(identity);
    if (!art && folders_.empty()) return;
    Job job{file, art};
    for (const Path& folder : folders_) job.outputs.push_back(folder / relative);
    if (options_.in_place) job.outputs = {file};
    const auto [earlier, is_new] =
        writers_.emplace(folders_.empty() ? identity : identity_of(job.outputs.front()), file);
    if (is_new) {
      jobs_.push_back(std::move(job));
    } else if (identity_of(earlier->second) != identity) {
      diagnostics_.error(
          {.file = text_of(file),
           .cause = fmt::format("would land on {}, as {} does", text_of(job.outputs.front()), text_of(earlier->second)),
           .hint = "give the folder that holds both, whose tree is kept"});
    }
  }

  // The first is enough: with `-o` on the input's folder, every file is one.
  void protect_sources() {
    for (const Job& job : jobs_) {
      for (const Path& output : job.outputs) {
        if (!sources_.contains(identity_of(output))) continue;
        throw model::Failure({.file = text_of(output),
                              .cause = "is a source, which the output would overwrite",
                              .hint = "choose an output folder apart from the inputs, or use --in-place"});
      }
    }
  }

  void check_contact_sheet(const Path& sheet) {
    const auto writes_it = [&](const Job& job) {
      return std::ranges::any_of(job.outputs, [&](const Path& output) { return identity_of(output) == sheet; });
    };
    if (!sources_.contains(sheet) && std::ranges::none_of(jobs_, writes_it)) return;
    diagnostics_.error({.file = options_.contact_sheet,
                        .cause = "is a source or an output, which the contact sheet would overwrite",
                        .hint = "put the contact sheet apart from the inputs"});
  }

  const Options& options_;
  model::Diagnostics& diagnostics_;
  std::vector<Path> folders_;
  std::set<Path> palettes_;
  std::set<Path> sources_;
  std::map<Path, Path> writers_;  // Each output's input.
  std::vector<Job> jobs_;
};

}  // namespace

std::vector<Job> plan_jobs(const Options& options, const std::vector<ColorVariant>& variants,
                           model::Diagnostics& diagnostics) {
  return Planner(options, variants, diagnostics).plan();
}

std::string name_of(const ColorVariant& variant) { return text_of(path_of(variant.file).stem()); }

}  // namespace spritepipe::commands::recolor
