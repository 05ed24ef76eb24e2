#include "tools/init/usual_names.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace spritepipe::tools::init {
namespace {

// From bottom to top.
constexpr std::array<std::string_view, 14> usual_slots{" shadow behind back cape quiver wings tail ",
                                                       " shield ",
                                                       " body bodies base skin ",
                                                       " legs socks ",
                                                       " bottom pants trousers skirt ",
                                                       " feet shoes boots ",
                                                       " torso ",
                                                       " top shirt chest armor armour dress ",
                                                       " belt arms hands gloves shoulders neck ",
                                                       " head ",
                                                       " face eyes nose ears facial beard brows ",
                                                       " hair ",
                                                       " hat hats helmet helm headwear ",
                                                       " weapon weapons tool tools props "};

// How high in the stack such a slot usually is. Heights are doubled, which leaves 1 for what lies just above the back.
int height_of_slot(const std::string& slot) {
  const std::string name = lower_case(slot);
  if (name.starts_with("head ")) return height_of_slot("hat");
  if (name.ends_with("_back") || name.ends_with("_behind")) return 1;
  if (name.ends_with("_front")) return 2 * static_cast<int>(usual_slots.size());
  const auto* const found = std::find_if(usual_slots.begin(), usual_slots.end(),
                                         [&](auto list) { return is_listed(list, name.substr(0, name.find(' '))); });
  constexpr int over_the_torso = 8;
  return 2 * (found == usual_slots.end() ? over_the_torso : static_cast<int>(found - usual_slots.begin()));
}

}  // namespace

bool is_listed(std::string_view list, std::string_view word) {
  return list.find(" " + lower_case(word) + " ") != std::string_view::npos;
}
bool names_a_body(std::string_view word) { return is_listed(" body bodies base skin ", word); }
bool names_a_clip(std::string_view word) { return is_listed(" idle walk run ", word); }

void insert_slot(std::vector<std::string>& slots, const std::string& slot) {
  if (std::find(slots.begin(), slots.end(), slot) != slots.end()) return;
  // "torso 2" is worn over "torso".
  const auto lower = [&](const std::string& other) {
    return height_of_slot(other) <= height_of_slot(slot) && !other.starts_with(slot + " ");
  };
  slots.insert(std::find_if(slots.rbegin(), slots.rend(), lower).base(), slot);
}

bool is_usual_slot(std::string_view word) {
  return std::ranges::any_of(usual_slots, [&](std::string_view list) { return is_listed(list, word); });
}

}  // namespace spritepipe::tools::init
