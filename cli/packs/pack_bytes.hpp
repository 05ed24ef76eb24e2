#pragma once

#include <cstdint>
#include <string_view>

#include "base/bytes.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::packs {

/// The content of the pack's file. It lives as long as the pack.
[[nodiscard]] ByteView file_bytes(const Pack& pack);

/// All that the GPU must hold: every page, and the LUT.
[[nodiscard]] std::uint64_t texture_bytes(const Pack& pack);

/// The sections that the core does not read, which hold the action templates.
[[nodiscard]] Bytes template_bytes(const Pack& pack);

/// All names and user data, end to end.
[[nodiscard]] std::string_view all_text(const Pack& pack);

}  // namespace spritepipe::packs
