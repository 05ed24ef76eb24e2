#include "formats/depfile/depfile.hpp"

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

std::string depfile_text(const Path& output, std::vector<Path> inputs) {
  // Make and Ninja share no way to spell these. A file that never exists stands in, so that the pack is never stale.
  const auto unspellable = [](const Path& path) {
    return text_of(path.relative_path()).find_first_of("=:;%|\t\n") != std::string::npos;
  };
  if (std::erase_if(inputs, unspellable) > 0) inputs.push_back(Path(output) += ".always");
  std::string text = make_word(output) + ":";
  for (const Path& input : inputs) text += " \\\n  " + make_word(input);
  text += "\n";
  for (const Path& input : inputs) text += "\n" + make_word(input) + ":\n";
  return text;
}

}  // namespace spritepipe::formats
