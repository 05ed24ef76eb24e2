#include "formats/depfile.hpp"

namespace spritepipe::formats {
namespace {

std::string make_word(const Path& path) {
  std::string word;
  for (const char8_t letter : path.generic_u8string()) {
    if (letter == ' ' || letter == '#') word += '\\';
    if (letter == '$') word += '$';
    word += static_cast<char>(letter);
  }
  return word;
}

}  // namespace

std::string depfile_text(const Path& output, const std::vector<Path>& inputs) {
  std::string text = make_word(output) + ":";
  for (const Path& input : inputs) text += " \\\n  " + make_word(input);
  text += "\n";
  for (const Path& input : inputs) text += "\n" + make_word(input) + ":\n";
  return text;
}

}  // namespace spritepipe::formats
