#include "view/studio/document.hpp"

#include <fmt/core.h>

#include <utility>

#include "formats/pack_file.hpp"
#include "formats/project_file.hpp"

namespace spritepipe::view {
namespace {

bool is_pack(const formats::Path& path) {
  return formats::extension_of(path) == ".spak" || formats::text_in(formats::read_file_start(path, 4)) == "SPAK";
}

}  // namespace

Document::Document(commands::BuildFlags flags)
    : flags_(std::move(flags)), pipeline_(flags_, commands::Pipeline::Runs::many) {
  const formats::Path first = formats::path_of(flags_.inputs.at(0));
  std::error_code ignored;
  folder_ = std::filesystem::is_directory(first, ignored) ? first : first.parent_path();
  const bool named_by_folder = first.filename() == formats::project_file_name;
  const formats::Path whole = std::filesystem::weakly_canonical(std::filesystem::absolute(first, ignored), ignored);
  name_ = formats::text_of((named_by_folder ? whole.parent_path() : whole).filename());
  if (flags_.inputs.size() > 1) name_ += fmt::format(" and {} more", flags_.inputs.size() - 1);
}

// A folder may gain or lose its project file at any time.
std::unique_ptr<PaletteHome> Document::home() const {
  const std::optional<formats::Path> project = formats::project_file_at(formats::path_of(flags_.inputs.front()));
  return project ? project_home(*project) : folder_home(folder_ / "palettes");
}

std::optional<Pack> Document::read_pack(std::vector<formats::Path>& watched, model::Diagnostics& diagnostics) {
  if (flags_.inputs.size() == 1 && is_pack(watched.front())) return formats::open_pack(watched.front());
  std::optional<Pack> pack = pipeline_.run(diagnostics);
  for (const auto* paths : {&pipeline_.dependencies().files, &pipeline_.dependencies().folders}) {
    watched.insert(watched.end(), paths->begin(), paths->end());
  }
  // An add-on has no body of its own to wear its parts.
  const std::optional<formats::Path> base = pipeline_.project() ? pipeline_.project()->base : std::nullopt;
  if (!pack || !base) return pack;
  Result<Pack> joined = formats::open_pack(*base).with_add_on(*pack);
  if (!joined) throw model::Failure({.file = formats::text_of(*base), .cause = joined.error().message()});
  return *std::move(joined);
}

Edition Document::read() {
  Edition edition;
  std::vector<formats::Path> watched;
  for (const std::string& input : flags_.inputs) watched.push_back(formats::path_of(input));
  try {
    std::optional<Pack> pack = read_pack(watched, edition.diagnostics);
    if (pack) edition.ramps = home()->read(*pack, watched, edition.diagnostics);
    edition.pack = std::move(pack);
  } catch (const model::Failure& failure) {
    edition.diagnostics.error(failure.diagnostic());
  }
  watcher_.watch(watched);
  return edition;
}

std::optional<Edition> Document::poll() {
  if (reading_.valid()) {
    if (reading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    Edition edition;
    try {
      edition = reading_.get();
    } catch (const std::exception& error) {
      // Whatever it was, it must not cost the unsaved edits.
      edition.diagnostics.error({.file = flags_.inputs.front(), .cause = error.what()});
    }
    // One that may not hold the save would take the saved colours off the screen.
    if (!saved_since_reading_began_) return edition;
  }
  if (watcher_.poll() || saved_since_reading_began_) {
    saved_since_reading_began_ = false;
    reading_ = std::async(std::launch::async, &Document::read, this);
  }
  return std::nullopt;
}

std::vector<formats::Path> Document::save(const Ramps& saved, const Ramps& edited) {
  PendingFiles files;
  home()->write(saved, edited, files);
  saved_since_reading_began_ = true;
  return files.commit();
}

}  // namespace spritepipe::view
