#include "base/diagnostics.hpp"

namespace spritepipe::inline base {

void Diagnostics::warn(Diagnostic diagnostic) {
  diagnostic.severity = Severity::warning;
  items_.push_back(std::move(diagnostic));
  ++warnings_;
}

void Diagnostics::notify(Diagnostic diagnostic) {
  diagnostic.severity = Severity::notice;
  items_.push_back(std::move(diagnostic));
}

void Diagnostics::note(Diagnostic diagnostic) {
  diagnostic.severity = Severity::note;
  items_.push_back(std::move(diagnostic));
}

void Diagnostics::error(Diagnostic diagnostic) {
  diagnostic.severity = Severity::error;
  items_.push_back(std::move(diagnostic));
  ++errors_;
}

void Diagnostics::add(Diagnostic diagnostic) {
  errors_ += diagnostic.severity == Severity::error ? 1 : 0;
  warnings_ += diagnostic.severity == Severity::warning ? 1 : 0;
  items_.push_back(std::move(diagnostic));
}

void Diagnostics::append(const Diagnostics& others) {
  items_.insert(items_.end(), others.items_.begin(), others.items_.end());
  errors_ += others.errors_;
  warnings_ += others.warnings_;
}

}  // namespace spritepipe::inline base
