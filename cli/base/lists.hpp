#pragma once

// What C++23 gives ranges, for as long as we build as C++20.

#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

namespace spritepipe::inline base {

/// The result of `convert` for each item, called in order. It may be a member: `mapped(clips, &Clip::name)`.
template <class Items, class Convert>
[[nodiscard]] auto mapped(const Items& items, Convert convert) {
  std::vector<std::decay_t<decltype(std::invoke(convert, *items.begin()))>> results;
  results.reserve(items.size());
  for (const auto& item : items) results.push_back(std::invoke(convert, item));
  return results;
}

template <class Items, class Value>
[[nodiscard]] bool contains(const Items& items, const Value& value) {
  return std::find(items.begin(), items.end(), value) != items.end();
}

template <class Item, class Items>
void append(std::vector<Item>& list, const Items& more) {
  list.insert(list.end(), more.begin(), more.end());
}

template <class Item>
void move_to_end(std::vector<Item>& list, std::vector<Item>&& more) {
  if (list.empty()) return list.swap(more);
  list.insert(list.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

}  // namespace spritepipe::inline base
