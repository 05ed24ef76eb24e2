#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "spritepipe/action/intent.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::action {

namespace detail {
struct Tables;
}

/// The fighter templates that were baked into a pack. Immutable: copies share their content, and threads may share one.
class Templates {
 public:
  /// Checks the pack's action tables once. A pack without any gives no templates.
  static Result<Templates> open(const Pack& pack) noexcept;

  [[nodiscard]] const Pack& pack() const noexcept;
  [[nodiscard]] std::uint32_t count() const noexcept;
  [[nodiscard]] std::string_view name(std::uint32_t index) const noexcept;

  /// The input's bit, or 0 if no template names it. Bits may change when the pack is rebuilt.
  [[nodiscard]] Inputs input(NameView name) const noexcept;

 private:
  friend struct detail::Tables;
  Templates() = default;

  std::shared_ptr<const detail::Tables> tables_;
};

}  // namespace spritepipe::action
