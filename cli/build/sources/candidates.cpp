#include "build/sources/candidates.hpp"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <set>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/unicode.hpp"
#include "build/sources/find_sheet.hpp"
#include "formats/sheet/read_export.hpp"

namespace spritepipe::build {
namespace {

class ExportResolver {
 public:
  ExportResolver(const Files& files, std::vector<Candidate>& candidates, Diagnostics& diagnostics)
      : files_(files),
        candidates_(candidates),
        diagnostics_(diagnostics),
        finder_(files),
        dropped_(candidates.size()) {}

  void resolve() {
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
      const SourceKind kind = candidates_[index].kind;
      if (kind == SourceKind::native) natives_.insert(files_.absolute(candidates_[index].file).replace_extension());
      if (kind == SourceKind::json || kind == SourceKind::xml) look_into(index);
    }
    find_sheets_in_other_folders();
    for (const auto& [index, links] : exports_) {
      if (is_superseded(candidates_[index])) dropped_[index] = true;
    }
    for (const auto& [index, links] : exports_) {
      if (!dropped_[index]) take_in_linked(index);
    }
    if (sheets_.empty() && !contains(dropped_, true)) return;
    std::vector<Candidate> kept;
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
      if (!dropped_[index] && !is_sheet(candidates_[index])) kept.push_back(std::move(candidates_[index]));
    }
    candidates_ = std::move(kept);
  }

 private:
  [[nodiscard]] bool is_sheet(const Candidate& candidate) const {
    return !sheets_.empty() && sheets_.contains(files_.absolute(candidate.file));
  }

  void use_sheet(const Candidate& user, const std::optional<Path>& sheet) {
    if (sheet) sheets_[files_.absolute(*sheet)] |= user.kind == SourceKind::json;
  }

  // Only a look: another tool's JSON, or the project that `init` replaces, is no input.
  void look_into(std::size_t index) {
    Candidate& candidate = candidates_[index];
    // One past the limit is refused unread when its turn comes, if its start says that it is an export.
    if (files_.stamp(candidate.file).size > limits::json_bytes) {
      const std::string start = peeked_text(files_.peek(candidate.file, 1 << 16));
      dropped_[index] = !candidate.named_by_user && start.find("\"frames\"") == std::string::npos;
      return;
    }
    const Bytes content = files_.peek(candidate.file, limits::json_bytes);
    const formats::ExportOutline outline = formats::outline_of_export(content);
    const bool is_broken = candidate.kind == SourceKind::json ? outline.is_broken : content.empty();
    const bool broken_beside_its_sheet = is_broken && finder_.sheet_by_export_name(candidate.file);
    if (!outline.is_export && !broken_beside_its_sheet) {
      dropped_[index] = !candidate.named_by_user;
      return;
    }
    for (const std::string& image : outline.images) {
      candidate.sheets.push_back({candidate.file, image, finder_.sheet(candidate.file, image)});
      use_sheet(candidate, candidate.sheets.back().sheet);
    }
    exports_[index] = outline.linked;
    by_path_[files_.absolute(candidate.file)] = index;
  }

  void find_sheets_in_other_folders() {
    std::optional<LooseSheets> loose;
    for (const auto& [index, links] : exports_) {
      for (FoundSheet& wanted : candidates_[index].sheets) {
        if (wanted.sheet) continue;
        if (!loose) loose.emplace(files_, loose_images());
        wanted.sheet = loose->sheet(wanted.export_file, wanted.named);
        use_sheet(candidates_[index], wanted.sheet);
      }
    }
  }

  [[nodiscard]] std::vector<Path> loose_images() const {
    std::set<Path> seen;
    std::vector<Path> images;
    for (const Candidate& candidate : candidates_) {
      if (candidate.kind != SourceKind::image || is_sheet(candidate)) continue;
      if (seen.insert(files_.absolute(candidate.file)).second) images.push_back(candidate.file);
    }
    return images;
  }

  bool is_superseded(const Candidate& candidate) {
    // Both hero.json and hero.aseprite.json are exports of hero.aseprite.
    Path stem = files_.absolute(candidate.file).replace_extension();
    if (kind_by_extension(stem) == SourceKind::native) stem.replace_extension();
    if (natives_.contains(stem)) return true;
    if (candidate.kind != SourceKind::xml || candidate.named_by_user) return false;
    // Packs often hold one atlas in both forms, and XML files whose sheets are of a kind that is not read.
    const FoundSheet& wanted = candidate.sheets.front();
    if (wanted.sheet) return sheets_.at(files_.absolute(*wanted.sheet));
    diagnostics_.warn({.file = text_of(candidate.file),
                       .cause = fmt::format("this atlas is not read, since its sheet \"{}\" is missing", wanted.named),
                       .hint = "put the sheet beside it, as a PNG"});
    return true;
  }

  // The export that comes first stands for all that it links, directly or not.
  void take_in_linked(std::size_t first) {
    std::set<std::size_t> members{first};
    for (std::vector<std::size_t> waiting{first}; !waiting.empty();) {
      const std::size_t member = waiting.back();
      waiting.pop_back();
      for (const std::string& named : exports_.at(member)) {
        const std::optional<Path> linked = finder_.linked(candidates_[member].file, named);
        const auto found = linked ? by_path_.find(files_.absolute(*linked)) : by_path_.end();
        if (found == by_path_.end() || !members.insert(found->second).second) continue;
        waiting.push_back(found->second);
        dropped_[found->second] = true;
        append(candidates_[first].sheets, candidates_[found->second].sheets);
      }
    }
  }

  const Files& files_;
  std::vector<Candidate>& candidates_;
  Diagnostics& diagnostics_;
  SheetFinder finder_;
  std::vector<bool> dropped_;
  std::map<std::size_t, std::vector<std::string>> exports_;  // Each with the files that it links.
  std::map<Path, std::size_t> by_path_;                      // The same exports.
  std::map<Path, bool> sheets_;                              // Each with whether a JSON export uses it.
  std::set<Path> natives_;                                   // Without their extensions.
};

}  // namespace

void resolve_exports(const Files& files, std::vector<Candidate>& candidates, Diagnostics& diagnostics) {
  ExportResolver(files, candidates, diagnostics).resolve();
}

}  // namespace spritepipe::build
