#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace spritepipe::inline base {

/// "1 frame", "12 frames".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view thing);

/// "512 B", "1.5 KiB", "26.3 MiB".
[[nodiscard]] std::string bytes_text(std::uint64_t bytes);

}  // namespace spritepipe::inline base
