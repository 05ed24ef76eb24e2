#include "base/file_names.hpp"

#include <map>
#include <set>
#include <string_view>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace spritepipe::inline base {
namespace {

bool names_a_windows_device(std::string_view name) {
  std::string stem = lower_case(name.substr(0, name.find('.')));
  stem.erase(stem.find_last_not_of(' ') + 1);
  if (stem.size() == 4 && stem[3] >= '0' && stem[3] <= '9') return stem.starts_with("com") || stem.starts_with("lpt");
  return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" || stem == "conin$" || stem == "conout$";
}

std::string portable_name(std::string_view name) {
  constexpr std::size_t most_bytes = 100;  // File systems take 255, and suffixes are still to come.
  constexpr std::string_view reserved = "<>:\"/\\|?*\x7f";
  std::string safe;
  while (!name.empty() && safe.size() < most_bytes) {
    const std::size_t length = utf8_length(name);
    const bool allowed =
        length > 1 || (length == 1 && name[0] >= ' ' && reserved.find(name[0]) == std::string_view::npos);
    safe += allowed ? name.substr(0, length) : "_";
    name.remove_prefix(allowed ? length : 1);
  }
  if (safe.empty()) return "_";
  for (char* end : {&safe.front(), &safe.back()}) {
    if (*end == '.' || *end == ' ') *end = '_';
  }
  // A folder of such a name could stand where another name's file goes.
  const std::string lower = lower_case(safe);
  if (lower.ends_with(".png") || lower.ends_with(".json")) safe[safe.rfind('.')] = '_';
  return names_a_windows_device(safe) ? "_" + safe : safe;
}

std::string portable_path(std::string_view name, Slashes slashes) {
  if (slashes == Slashes::are_replaced) return portable_name(name);
  std::string path;
  for (std::size_t slash = name.find('/'); slash != std::string_view::npos; slash = name.find('/')) {
    path += portable_name(name.substr(0, slash)) + '/';
    name.remove_prefix(slash + 1);
  }
  return path + portable_name(name);
}

}  // namespace

std::vector<std::string> file_names_for(const std::vector<std::string>& names, Slashes slashes) {
  std::vector<std::string> paths;
  std::vector<std::size_t> waiting;  // Changed or clashing names, which take what the others leave.
  std::set<std::string> taken;
  for (const std::string& name : names) {
    const std::string& path = paths.emplace_back(portable_path(name, slashes));
    if (path != name || !taken.insert(caseless_key(path)).second) waiting.push_back(paths.size() - 1);
  }
  std::map<std::string, int> last_number;
  for (const std::size_t index : waiting) {
    const std::string wanted = paths[index];
    int& number = last_number.try_emplace(caseless_key(wanted), 1).first->second;
    while (!taken.insert(caseless_key(paths[index])).second) paths[index] = wanted + "_" + std::to_string(++number);
  }
  return paths;
}

}  // namespace spritepipe::inline base
