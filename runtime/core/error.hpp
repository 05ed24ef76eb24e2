#pragma once

#include <cstdint>
#include <string_view>

#include "spritepipe/result.hpp"

namespace spritepipe::detail {

// These cut the message short when it is full.
void append(Error& error, std::string_view text);
void append(Error& error, std::uint64_t number);

// An error whose message is these texts and numbers, joined.
template <class... Pieces>
Error make_error(Status status, const Pieces&... pieces) {
  Error error{status, {}};
  (append(error, pieces), ...);
  return error;
}

}  // namespace spritepipe::detail
