#include "recording/script.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>
#include <sstream>

namespace demo {
namespace {

constexpr std::size_t most_script_ticks = 1'000'000;

std::size_t button_named(const std::string& word, const std::string& place) {
  const auto found = std::find(button_names.begin(), button_names.end(), word);
  if (found != button_names.end()) return found - button_names.begin();
  std::string message = place + ": no button is called \"" + word + "\"; there are";
  for (const std::string_view name : button_names) message.append(" ").append(name);
  throw std::runtime_error(message);
}

void add_line(std::vector<Controls>& ticks, const std::string& line, const std::string& place) {
  std::istringstream words(line.substr(0, line.find('#')));
  std::string word;
  if (!(words >> word)) return;
  std::size_t count = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
  if (error != std::errc{} || end != word.data() + word.size()) {
    throw std::runtime_error(place + ": a line starts with a number of ticks, not \"" + word + '"');
  }
  if (count > most_script_ticks - ticks.size())
    throw std::runtime_error(place + ": a script has a million ticks at most");
  Controls controls;
  while (words >> word) controls.held.set(button_named(word, place));
  ticks.insert(ticks.end(), count, controls);
}

}  // namespace

std::vector<Controls> read_script(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream || is_directory(file)) throw std::runtime_error(file.string() + ": cannot read the script");
  std::string text(std::istreambuf_iterator<char>(stream), {});
  // Commands are ASCII, so this reads them behind a byte order mark and in UTF-16 too.
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (text.starts_with(mark)) text.erase(0, mark.size());
  }
  std::erase(text, '\0');

  std::istringstream lines(text);
  std::vector<Controls> ticks;
  std::string line;
  const char line_end = text.find('\n') == std::string::npos ? '\r' : '\n';
  for (int number = 1; std::getline(lines, line, line_end); ++number) {
    add_line(ticks, line, file.string() + ":" + std::to_string(number));
  }
  if (ticks.empty()) throw std::runtime_error(file.string() + ": the script has no ticks");
  return ticks;
}

}  // namespace demo
