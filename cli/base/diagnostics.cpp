#include "base/diagnostics.hpp"

#include <algorithm>
#include <numeric>

namespace spritepipe::inline base {
namespace {

char folded_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Swapping two neighbours is one edit, as it is one slip of the fingers.
std::size_t edit_distance(std::string_view first, std::string_view second) {
  const auto same = [&](std::size_t i, std::size_t j) { return folded_case(first[i]) == folded_case(second[j]); };
  std::vector<std::size_t> older(second.size() + 1);
  std::vector<std::size_t> last(second.size() + 1);
  std::vector<std::size_t> row(second.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 0; i < first.size(); ++i) {
    older.swap(last);
    last.swap(row);
    row[0] = i + 1;
    for (std::size_t j = 0; j < second.size(); ++j) {
      row[j + 1] = std::min({last[j + 1] + 1, row[j] + 1, last[j] + (same(i, j) ? 0 : 1)});
      if (i > 0 && j > 0 && same(i, j - 1) && same(i - 1, j)) row[j + 1] = std::min(row[j + 1], older[j - 1] + 1);
    }
  }
  return row.back();
}

}  // namespace

void Diagnostics::warn(Diagnostic diagnostic) {
  diagnostic.severity = Severity::warning;
  items_.push_back(std::move(diagnostic));
  ++warnings_;
}

void Diagnostics::notify(Diagnostic diagnostic) {
  diagnostic.severity = Severity::notice;
  items_.push_back(std::move(diagnostic));
}

void Diagnostics::error(Diagnostic diagnostic) {
  diagnostic.severity = Severity::error;
  items_.push_back(std::move(diagnostic));
  ++errors_;
}

void Diagnostics::append(const Diagnostics& others) {
  items_.insert(items_.end(), others.items_.begin(), others.items_.end());
  errors_ += others.errors_;
  warnings_ += others.warnings_;
}

std::string nearest_name_hint(std::string_view name, const std::vector<std::string>& known) {
  constexpr std::size_t longest_compared = 200;
  const std::string* nearest = nullptr;
  std::size_t least = 0;
  for (const std::string& candidate : known) {
    const std::size_t distance =
        edit_distance(name.substr(0, longest_compared), std::string_view(candidate).substr(0, longest_compared));
    if (nearest != nullptr && distance >= least) continue;
    nearest = &candidate;
    least = distance;
  }
  return nearest == nullptr ? "there are none" : "did you mean \"" + *nearest + "\"?";
}

}  // namespace spritepipe::inline base
