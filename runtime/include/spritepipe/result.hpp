#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "spritepipe/xlib.hpp"

// Define SPRITEPIPE_CHECK_STATUS for a whole program, and the compiler warns of every Status that is dropped.
#ifdef SPRITEPIPE_CHECK_STATUS
#define SPRITEPIPE_STATUS_ATTRIBUTE [[nodiscard]]
#else
#define SPRITEPIPE_STATUS_ATTRIBUTE
#endif

namespace spritepipe {

/// The values are stable: later releases only add to the end.
enum class SPRITEPIPE_STATUS_ATTRIBUTE Status : std::uint8_t {
  ok,
  invalid_argument,
  unknown_name,
  stale_handle,  ///< An id that the pack does not have, a destroyed palette, or state made with another pack.
  wrong_body,    ///< The part, slot, animation or add-on exists, but not for this body.
  full,          ///< A fixed capacity is used up.
  cannot_read,
  not_a_pack,
  damaged_pack,
  newer_pack,
  no_pixels,  ///< The call needs pixels, and the pack is one made by `without_pixels`.
  graphics_failure,
  needs_item,  ///< The item can be worn only with another, which is not worn.
  excluded,    ///< The item cannot be worn with another that is.
};

#undef SPRITEPIPE_STATUS_ATTRIBUTE

/// A sentence for people. The text is static.
[[nodiscard]] const char* describe(Status status) noexcept;

/// A failure with its place and cause in words.
struct Error {
  Status status = Status::ok;
  std::array<char, 255> text{};

  [[nodiscard]] const char* message() const noexcept { return text[0] != 0 ? text.data() : describe(status); }
};

/// A value, or the reason why there is none. Dereference it only when it tests true.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) noexcept : value_(std::move(value)) {}
  Result(const Error& error) noexcept : error_(error) {}
  Result(Status status) noexcept : error_{status, {}} {}

  explicit operator bool() const noexcept { return value_.has_value(); }
  T& operator*() & noexcept { return *value_; }
  const T& operator*() const& noexcept { return *value_; }
  T operator*() && noexcept { return std::move(*value_); }
  T* operator->() noexcept { return &*value_; }
  const T* operator->() const noexcept { return &*value_; }

  [[nodiscard]] const Error& error() const noexcept { return error_; }

 private:
  std::optional<T> value_;
  Error error_;
};

}  // namespace spritepipe
