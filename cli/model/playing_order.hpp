#pragma once

#include <map>
#include <utility>
#include <vector>

#include "model/sprite.hpp"

namespace spritepipe::model {

/// Works out which frames a sprite's clips show, one after another.
///
/// As in Aseprite's editor, a tag that lies inside another plays all its passes each time the outer one reaches it, and
/// its direction is flipped while the outer one runs backwards. With "cast" on frames 0 to 3 and "hold" on 1 to 2,
/// repeated twice, "cast" shows 0, 1, 2, 1, 2, 3.
///
/// Artists also lay tags over each other as separate animations. Those are played alone: tags that merely overlap,
/// several tags on the same frames, and an endless tag that starts or ends where the outer one does.
class PlayingOrder {
 public:
  /// `sprite` must outlive this, and its clips must lie on its frames.
  explicit PlayingOrder(const Sprite& sprite);

  /// One pass of the clip, or of a ping-pong the way there and back, with each turning frame once.
  /// Throws Failure when a pass has more steps than a sprite may have frames.
  [[nodiscard]] std::vector<int> cycle_of(const Clip& clip) const;

 private:
  [[nodiscard]] const Clip* tag_entered(const Clip& outer, int frame, bool backwards) const;
  void add_pass(const Clip& clip, bool backwards, int depth, std::vector<int>& frames) const;
  void add_inner_tag(const Clip& tag, bool flipped, int depth, std::vector<int>& frames) const;

  const Sprite& sprite_;
  // The tags that do not simply run forwards once, by their first and by their last frame, each then by its length.
  std::map<std::pair<int, int>, const Clip*> by_first_;
  std::map<std::pair<int, int>, const Clip*> by_last_;
};

}  // namespace spritepipe::model
