#include "base/path.hpp"

#include "base/text.hpp"

namespace spritepipe::inline base {

Path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string text_of(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string extension_of(const Path& path) { return lower_case(text_of(path.extension())); }

}  // namespace spritepipe::inline base
