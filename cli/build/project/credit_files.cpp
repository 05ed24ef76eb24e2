#include "build/project/credit_files.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <string_view>

#include "base/unicode.hpp"
#include "formats/credits/credit_table.hpp"

namespace spritepipe::build {
namespace {

// All that a row may call a file: the paths that lead to it, itself without its extension, and each name on the way.
std::vector<std::string_view> names_for(std::string_view path) {
  const std::string_view bare = path.substr(0, path.rfind('.'));
  std::vector<std::string_view> names{path};
  for (std::size_t start = 0; start < bare.size();) {
    const std::size_t end = std::min(bare.find('/', start), bare.size());
    names.insert(names.end(), {bare.substr(0, end), bare.substr(start, end - start)});
    start = end + 1;
  }
  return names;
}

}  // namespace

void add_credits(const Files& files, const std::vector<Path>& tables, ProjectFile& file, Diagnostics& diagnostics) {
  std::map<std::string, model::ItemLabel>& credits = file.project.credits;
  for (const Path& table : tables) {
    const std::string text = decoded_text(files.read(table), text_of(table), diagnostics);
    const formats::CreditTable rows = formats::read_credits(text, text_of(table));
    for (const auto& [subject, label] : rows) credits[subject].add(label);

    const std::string folder = text_of((folder_of(table) / "").lexically_normal());
    const std::string start = folder == "." || folder == "./" ? "" : folder;
    for (const ProjectSource& source : file.sources) {
      const std::string path = text_of(source.source.files.front());
      if (!path.starts_with(start)) continue;
      for (const std::string_view name : names_for(std::string_view(path).substr(start.size()))) {
        const auto row = rows.find(name);
        if (row == rows.end()) continue;
        if (!source.cell) credits[source.source.name].add(row->second);
        if (source.cell && !source.cell->item.empty()) credits[source.cell->item].add(row->second);
        if (!source.cell || !source.cell->item.empty()) continue;
        for (const std::string& body : source.cell->bodies) credits[body].add(row->second);
      }
    }
  }
}

}  // namespace spritepipe::build
