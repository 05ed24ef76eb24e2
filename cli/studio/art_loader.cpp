#include "studio/art_loader.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/file_kind.hpp"
#include "base/unicode.hpp"
#include "build/project/add_project.hpp"
#include "build/project_file.hpp"
#include "build/read.hpp"
#include "tools/init/draft.hpp"
#include "tools/init/folder_scan.hpp"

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
  return pack && pipeline.project() ? build::with_its_base(files_, *pipeline.project(), *pack) : pack;
}

LoadedArt ArtLoader::read_with(const ProjectEdits& edits) {
  LoadedArt loaded;
  const auto read_all = [&](build::Pipeline& pipeline, std::vector<Path>& watched) {
    const std::optional<Path> project = project_file();
    loaded.project = project.value_or(Path{});
    const std::string on_disk = project ? peeked_text(build::read_json_bytes(files_, *project)) : "";
    pipeline.use_project_text(project && !edits.empty() ? with_edits(on_disk, edits, text_of(*project)) : "");
    std::optional<Pack> pack = read_pack(pipeline, loaded.diagnostics);
    loaded.without_templates = pipeline.without_templates();
    if (!pack) return;
    loaded.project_text = on_disk;
    const std::optional<build::ProjectFile>& built = pipeline.project();
    loaded.ramps = built ? ramps_of_project(built->project, *pack)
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
    // A reading that began before a save or an edit may lack it, and would take the saved colours off the screen.
    if (!is_outdated_) return loaded;
  }
  const bool files_changed = live_.poll();
  if (files_changed || is_outdated_) {
    is_outdated_ = false;
    reading_ = std::async(std::launch::async, &ArtLoader::read_with, this, edits_);
  }
  return std::nullopt;
}

void ArtLoader::try_edits(ProjectEdits edits) {
  edits_ = std::move(edits);
  is_outdated_ = true;
}

Path ArtLoader::place_for_a_project() const {
  const Path first = path_of(request_.inputs.front());
  if (is_pack(files_, first))
    throw Failure(
        {.file = text_of(first), .cause = "a pack cannot be edited", .hint = "open the art that it was built from"});
  if (request_.inputs.size() == 1 && files_.is_folder(first)) return first / build::project_file_name;
  return folder_ / path_of(fmt::format("{}.{}", text_of(first.stem()), build::project_file_name));
}

void ArtLoader::start_project(const Ramps& ramps) const {
  const Path path = place_for_a_project();
  if (files_.exists(path))
    throw Failure({.file = text_of(path), .cause = "this art has a project already", .hint = "open that file"});
  tools::init::Draft draft;
  for (const std::string& input : request_.inputs) {
    // Sprites are named from the folder that each input is, or lies in.
    const Path source = files_.absolute(path_of(input));
    const bool is_folder = files_.is_folder(source);
    const Path folder = (is_folder ? source : source.parent_path()).lexically_relative(files_.absolute(folder_));
    Json entry = tools::init::source_entry(request_.import);
    if (folder != ".") entry.set("folder", text_of(folder));
    if (!is_folder) entry.set("files", text_of(source.filename()));
    (draft.project.items.empty() ? draft.project.set("sources", Json::array()) : draft.project.items.front())
        .push(entry);
  }
  if (!ramps.empty()) draft.project.set("ramps", ramps_json(ramps));
  PendingFiles pending(files_);
  pending.put(path, bytes_of(tools::init::draft_text(draft)));
  access_.save(pending.contents());
}

std::vector<Path> ArtLoader::save(const Ramps& saved, const Ramps& edited) {
  PendingFiles pending(files_);
  const std::optional<Path> project = project_file();
  if (!project && !edits_.empty())
    throw Failure({.file = request_.inputs.front(), .cause = "its project file is gone"});
  if (project)
    pending.change_text(*project,
                        [&](std::string text) { return with_edits(std::move(text), edits_, text_of(*project)); });
  if (project && !edited.empty()) write_project_ramps(*project, saved, edited, pending);
  if (!project) write_folder_ramps(folder_ / "palettes", saved, edited, pending);
  is_outdated_ = true;
  access_.save(pending.contents());
  edits_.clear();
  std::vector<Path> paths;
  for (const auto& [path, content] : pending.contents()) paths.push_back(path);
  return paths;
}

}  // namespace spritepipe::studio
