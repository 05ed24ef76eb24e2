#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spritepipe::model {

/// A word of a name, in lower case, and the bytes of the name that spell it.
struct NameWord {
  std::string text{};
  std::size_t start = 0;
  std::size_t end = 0;
};

/// Words end at blanks and punctuation, and where a capital starts one: "walkLeft", "Walk-left" and "walk (left)" are
/// all "walk" and "left". Digits belong to the word before them.
[[nodiscard]] std::vector<NameWord> words_of_name(std::string_view name);

}  // namespace spritepipe::model
