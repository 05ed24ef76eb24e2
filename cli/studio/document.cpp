#include "studio/document.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/file_kind.hpp"
#include "build/project_file.hpp"
#include "build/read.hpp"

namespace spritepipe::studio {
namespace {

bool is_pack(const Files& files, const Path& path) {
  return extension_of(path) == ".spak" || kind_of(files.peek(path, signature_bytes)) == FileKind::pack;
}

}  // namespace

Document::Document(Storage storage, model::BuildRequest request)
    : storage_(std::move(storage)), files_(*storage_.files), request_(std::move(request)), live_(files_, request_) {
  const Path first = path_of(request_.inputs.at(0));
  folder_ = files_.is_folder(first) ? first : first.parent_path();
  const bool named_by_folder = first.filename() == build::project_file_name;
  const Path whole = files_.resolved(first);
  name_ = text_of((named_by_folder ? whole.parent_path() : whole).filename());
  if (request_.inputs.size() > 1) name_ += fmt::format(" and {} more", request_.inputs.size() - 1);
}

// A folder may gain or lose its project file at any time.
std::unique_ptr<PaletteHome> Document::home() const {
  const std::optional<Path> project = build::project_file_at(files_, path_of(request_.inputs.front()));
  return project ? project_home(files_, *project) : folder_home(files_, folder_ / "palettes");
}

std::optional<Pack> Document::read_pack(build::Pipeline& pipeline, Diagnostics& diagnostics) {
  const Path first = path_of(request_.inputs.front());
  if (request_.inputs.size() == 1 && is_pack(files_, first)) return build::read_pack(files_, first);
  std::optional<Pack> pack = pipeline.run(diagnostics);
  // An add-on has no body of its own to wear its parts.
  const std::optional<Path> base = pipeline.project() ? pipeline.project()->base : std::nullopt;
  if (!pack || !base) return pack;
  Result<Pack> joined = build::read_pack(files_, *base).with_add_on(*pack);
  if (!joined) throw Failure({.file = text_of(*base), .cause = joined.error().message()});
  return *std::move(joined);
}

Edition Document::read() {
  Edition edition;
  const auto read_all = [&](build::Pipeline& pipeline, std::vector<Path>& watched) {
    std::optional<Pack> pack = read_pack(pipeline, edition.diagnostics);
    if (pack) edition.ramps = home()->read(*pack, watched, edition.diagnostics);
    edition.pack = std::move(pack);
  };
  live_.run(read_all, edition.diagnostics);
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
      edition.diagnostics.error({.file = request_.inputs.front(), .cause = error.what()});
    }
    // One that may not hold the save would take the saved colours off the screen.
    if (!saved_since_reading_began_) return edition;
  }
  if (live_.poll() || saved_since_reading_began_) {
    saved_since_reading_began_ = false;
    reading_ = std::async(std::launch::async, &Document::read, this);
  }
  return std::nullopt;
}

std::vector<Path> Document::save(const Ramps& saved, const Ramps& edited) {
  PendingFiles pending(files_);
  home()->write(saved, edited, pending);
  saved_since_reading_began_ = true;
  storage_.save(pending.contents());
  std::vector<Path> paths;
  for (const auto& [path, content] : pending.contents()) paths.push_back(path);
  return paths;
}

}  // namespace spritepipe::studio
