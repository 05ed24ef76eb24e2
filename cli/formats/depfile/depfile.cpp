#include "formats/depfile/depfile.hpp"

#include <algorithm>
#include <functional>

namespace spritepipe::formats {
namespace {

// Make and Ninja share no way to spell these characters. Make also takes a name that ends in ")" for a member of an
// archive, one that ends in "&" for a group of targets, and one that starts with "~" for a home folder.
bool is_spellable(const Path& path) {
  const std::string name = text_of(path.lexically_normal().relative_path());
  const auto is_control = [](unsigned char letter) { return letter < ' '; };
  if (name.find_first_of("=:;%|\\") != std::string::npos || std::ranges::any_of(name, is_control)) return false;
  const std::string whole = text_of(path);
  return !name.starts_with('~') && !whole.ends_with(')') && !whole.ends_with('&') && !whole.ends_with(' ');
}

std::string make_word(const Path& path) {
  std::string word;
  for (const char letter : text_of(path)) {
    if (letter == ' ' || letter == '#') word += '\\';
    if (letter == '$') word += '$';
    word += letter;
  }
  return word;
}

// To Make, a[1].png is a pattern that finds a1.png, and [[] is how a pattern says "[".
std::string input_word(const Path& path) {
  std::string word;
  for (const char letter : make_word(path)) word += letter == '[' ? "[[]" : std::string(1, letter);
  return word;
}

}  // namespace

std::string depfile_text(const Path& output, const std::vector<Path>& files, const std::vector<Path>& folders) {
  std::vector<Path> inputs = files;
  // "hero (1)/." is the same folder, and ends harmlessly.
  for (const Path& folder : folders) inputs.push_back(is_spellable(folder) ? folder : folder / ".");
  // A file that never exists stands in for those that cannot be named, so that the pack is never stale.
  if (std::erase_if(inputs, std::not_fn(is_spellable)) > 0) inputs.push_back(Path(output) += ".always");

  std::string text = make_word(output) + ":";
  for (const Path& input : inputs) text += " \\\n  " + input_word(input);
  text += "\n";
  for (const Path& input : inputs) text += "\n" + input_word(input) + ":\n";
  return text;
}

}  // namespace spritepipe::formats
