#include "core/error.hpp"

#include <algorithm>
#include <array>

namespace spritepipe {

const char* describe(Status status) noexcept {
  switch (status) {
    case Status::ok: return "no error";
    case Status::invalid_argument: return "an argument is out of range";
    case Status::unknown_name: return "the pack has nothing of that name";
    case Status::stale_handle: return "the handle is stale or belongs to another pack";
    case Status::wrong_body: return "that was made for another body";
    case Status::full: return "a fixed capacity is used up";
    case Status::cannot_read: return "the file cannot be read";
    case Status::not_a_pack: return "this is not a spritepipe pack";
    case Status::damaged_pack: return "the pack is damaged";
    case Status::newer_pack: return "the pack needs a newer release of spritepipe";
    case Status::no_pixels: return "the pack's pixels have been dropped";
    case Status::graphics_failure: return "the graphics driver refused";
    case Status::needs_item: return "it needs another item, which is not worn";
    case Status::excluded: return "it cannot be worn with another item that is worn";
  }
  return "unknown status";
}

namespace detail {

void append(Error& error, std::string_view text) {
  const std::size_t used = std::string_view(error.text.data()).size();
  std::copy_n(text.begin(), std::min(text.size(), error.text.size() - 1 - used), error.text.data() + used);
}

void append(Error& error, std::uint64_t number) {
  std::array<char, 20> digits{};
  std::size_t first = digits.size();
  do {
    digits[--first] = static_cast<char>('0' + number % 10);
    number /= 10;
  } while (number != 0);
  append(error, std::string_view(&digits[first], digits.size() - first));
}

}  // namespace detail
}  // namespace spritepipe
