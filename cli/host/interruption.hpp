#pragma once

namespace spritepipe::host {

/// Holds back Ctrl+C, a polite kill and the closing of the terminal, however often they come, for as long as one of
/// these lives. So work in hand can be finished or undone. When the last one goes, the signal takes its course.
class HeldInterruption {
 public:
  HeldInterruption();
  HeldInterruption(const HeldInterruption&) = delete;
  HeldInterruption& operator=(const HeldInterruption&) = delete;
  ~HeldInterruption();

  /// For work whose usual end it is: the signal counts as answered.
  static void dismiss();
};

/// Whether a signal is being held back.
[[nodiscard]] bool interrupted();

}  // namespace spritepipe::host
