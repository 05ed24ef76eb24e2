#pragma once

namespace spritepipe::formats {

/// Holds back Ctrl+C and a polite kill for as long as one of these lives, so that work in hand can be finished or
/// undone. When the last one goes, the signal takes its course. A second signal is not held back.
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

}  // namespace spritepipe::formats
