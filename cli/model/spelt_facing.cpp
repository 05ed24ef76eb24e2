#include "model/spelt_facing.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "model/name_words.hpp"

namespace spritepipe::model {
namespace {

struct Spellings {
  std::optional<Facing> facing;
  std::string_view words;  ///< With a blank on either side of each. Those of two words are run together.
};

constexpr std::array<Spellings, 9> facing_spellings{{
    {Facing::right, " right r east e sideright rightside "},
    {Facing::left, " left l west w sideleft leftside "},
    {Facing::up, " up u north n back "},
    {Facing::down, " down d south s front "},
    {Facing::up_right, " upright rightup ur northeast ne backright rightback topright "},
    {Facing::up_left, " upleft leftup ul northwest nw backleft leftback topleft "},
    {Facing::down_right, " downright rightdown dr southeast se frontright rightfront bottomright "},
    {Facing::down_left, " downleft leftdown dl southwest sw frontleft leftfront bottomleft "},
    {std::nullopt, " side sideways "},
}};

// Of `count` words at the start or the end of the name.
std::optional<SpeltFacing> facing_at(std::string_view clip, const std::vector<NameWord>& words, std::size_t count,
                                     bool at_end) {
  if (words.size() < count) return std::nullopt;
  const std::size_t first = at_end ? words.size() - count : 0;
  const std::string word = words[first].text + (count == 2 ? words[first + 1].text : "");
  const auto* const found = std::ranges::find_if(facing_spellings, [&](const Spellings& spellings) {
    return spellings.words.find(" " + word + " ") != std::string_view::npos;
  });
  if (found == facing_spellings.end()) return std::nullopt;
  if (words.size() == count) return SpeltFacing{"", found->facing, word};
  const std::string_view rest = at_end ? clip.substr(0, words[first - 1].end) : clip.substr(words[count].start);
  return SpeltFacing{std::string(rest), found->facing, word};
}

}  // namespace

std::optional<SpeltFacing> spelt_facing(std::string_view clip) {
  const std::vector<NameWord> words = words_of_name(clip);
  for (const bool at_end : {true, false}) {
    // Two words first, or "walk up left" would be "walk up" facing left.
    for (const std::size_t count : {2U, 1U}) {
      if (std::optional<SpeltFacing> found = facing_at(clip, words, count, at_end)) return found;
    }
  }
  return std::nullopt;
}

}  // namespace spritepipe::model
