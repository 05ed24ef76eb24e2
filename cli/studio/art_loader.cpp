#include "studio/art_loader.hpp"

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

ArtLoader::ArtLoader(FileAccess access, model::BuildRequest request)
    : access_(std::move(access)), files_(*access_.files), request_(std::move(request)), live_(files_, request_) {
  const Path first = path_of(request_.inputs.at(0));
  folder_ = files_.is_folder(first) ? first : first.parent_path();
  const bool named_by_folder = first.filename() == build::project_file_name;
  const Path whole = files_.resolved(first);
  name_ = text_of((named_by_folder ? whole.parent_path() : whole).filename());
  if (request_.inputs.size() > 1) name_ += fmt::format(" and {} more", request_.inputs.size() - 1);
}

// A folder may gain or lose its project file at any time.
std::optional<Path> ArtLoader::project_file() const {
  return build::project_file_at(files_, path_of(request_.inputs.front()));
}

std::optional<Pack> ArtLoader::read_pack(build::Pipeline& pipeline, Diagnostics& diagnostics) {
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

LoadedArt ArtLoader::read() {
  LoadedArt loaded;
  const auto read_all = [&](build::Pipeline& pipeline, std::vector<Path>& watched) {
    std::optional<Pack> pack = read_pack(pipeline, loaded.diagnostics);
    loaded.without_templates = pipeline.without_templates();
    const std::optional<Path> project = project_file();
    loaded.project = project.value_or(Path{});
    if (!pack) return;
    loaded.ramps = project ? read_project_ramps(files_, *project, *pack)
                           : read_folder_ramps(files_, folder_ / "palettes", *pack, watched, loaded.diagnostics);
    loaded.pack = std::move(pack);
  };
  live_.run(read_all, loaded.diagnostics);
  return loaded;
}

std::optional<LoadedArt> ArtLoader::poll() {
  if (reading_.valid()) {
    if (reading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    LoadedArt loaded;
    try {
      loaded = reading_.get();
    } catch (const std::exception& error) {
      // Whatever it was, it must not cost the unsaved edits.
      loaded.diagnostics.error({.file = request_.inputs.front(), .cause = error.what()});
    }
    // A reading that began before a save may lack it, and would take the saved colours off the screen.
    if (!saved_since_reading_began_) return loaded;
  }
  const bool files_changed = live_.poll();
  if (files_changed || saved_since_reading_began_) {
    saved_since_reading_began_ = false;
    reading_ = std::async(std::launch::async, &ArtLoader::read, this);
  }
  return std::nullopt;
}

std::vector<Path> ArtLoader::save(const Ramps& saved, const Ramps& edited) {
  PendingFiles pending(files_);
  const std::optional<Path> project = project_file();
  project ? write_project_ramps(*project, saved, edited, pending)
          : write_folder_ramps(folder_ / "palettes", saved, edited, pending);
  saved_since_reading_began_ = true;
  access_.save(pending.contents());
  std::vector<Path> paths;
  for (const auto& [path, content] : pending.contents()) paths.push_back(path);
  return paths;
}

}  // namespace spritepipe::studio
