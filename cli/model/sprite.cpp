#include "model/sprite.hpp"

#include <algorithm>
#include <array>

namespace spritepipe::model {

const Cel* cel_at(const Layer& layer, int frame) {
  const auto found =
      std::partition_point(layer.cels.begin(), layer.cels.end(), [&](const Cel& cel) { return cel.frame < frame; });
  return found != layer.cels.end() && found->frame == frame ? &*found : nullptr;
}

const char* name_of(Direction direction) {
  constexpr std::array names{"forward", "reverse", "pingpong", "pingpong_reverse"};
  return names.at(static_cast<std::size_t>(direction));
}

}  // namespace spritepipe::model
