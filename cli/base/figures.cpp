#include "base/figures.hpp"

#include <fmt/format.h>

namespace spritepipe::inline base {

std::string counted(std::uint64_t count, std::string_view thing) {
  if (count == 1) return fmt::format("1 {}", thing);
  if (thing.ends_with("ly") || thing.ends_with("dy") || thing.ends_with("ry"))
    return fmt::format("{} {}ies", count, thing.substr(0, thing.size() - 1));
  return fmt::format("{} {}s", count, thing);
}

std::string bytes_text(std::uint64_t bytes) {
  if (bytes < 1024) return fmt::format("{} B", bytes);
  double amount = static_cast<double>(bytes) / 1024;
  const char* prefix = "KMGTPE";
  for (; amount >= 1024; ++prefix) amount /= 1024;
  return fmt::format("{:.1f} {}iB", amount, *prefix);
}

}  // namespace spritepipe::inline base
