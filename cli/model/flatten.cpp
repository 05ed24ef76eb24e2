// The runtime only blends normally, so a layer in another blend mode must be merged with what it blends with. Merging
// everything beneath it would be right, but would cost layers that a game wants to swap. So the sets to merge are kept
// as small as the pixels allow:
// 1. On each frame, a cel in another mode joins the layers that show under its pixels, down to the first opaque one.
// 2. A merged set is drawn where its lowest member was. If that would take a member's pixels below a layer that they
//    covered, that layer joins the set too. This repeats until no set grows.
// 3. Each set is composited, frame by frame, into one normal layer.
//
// Take the layers body, hat and shade, of which shade multiplies. If shade only touches the body, those two become one
// layer "body", and the hat can still be swapped. If shade also falls on the hat, all three become one.

#include "model/flatten.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <set>
#include <tuple>

#include "base/limits.hpp"
#include "base/lists.hpp"

namespace spritepipe::model {
namespace {

using LayerOrder = std::vector<int>;

// A small hostile file can ask for layers times layers times pixels of work. These bound the time and the memory.
constexpr std::int64_t most_flattening_steps = std::int64_t{1} << 30;
constexpr std::int64_t most_flattened_pixels = limits::sprite_pixels;

// Aseprite's order: the background first, then by the layer's index plus its cel's z-index, then by z-index.
std::vector<LayerOrder> orders_by_z_index(int frame_count, const std::vector<Stacking>& stacking) {
  LayerOrder listed(stacking.size());
  std::iota(listed.begin(), listed.end(), 0);
  std::vector<LayerOrder> orders(static_cast<std::size_t>(frame_count), listed);
  std::vector<std::tuple<bool, std::int64_t, int>> keys(stacking.size());
  for (int frame = 0; frame < frame_count; ++frame) {
    for (std::size_t layer = 0; layer < stacking.size(); ++layer) {
      const auto found = stacking[layer].z_indices.find(frame);
      const int z_index = found == stacking[layer].z_indices.end() ? 0 : found->second;
      keys[layer] = {!stacking[layer].background, std::int64_t{stacking[layer].index} + z_index, z_index};
    }
    std::stable_sort(orders[frame].begin(), orders[frame].end(), [&](int a, int b) { return keys[a] < keys[b]; });
  }
  return orders;
}

/// A cel with pixels, as it lies in one frame.
struct StackedCel {
  int layer = 0;
  int x = 0;
  int y = 0;
  const Image* image = nullptr;
  BlendMode mode = BlendMode::normal;

  [[nodiscard]] Rect area() const { return {x, y, image->width, image->height}; }
  [[nodiscard]] Color at(int column, int row) const { return image->at(column - x, row - y); }
  [[nodiscard]] bool marks(int column, int row) const {
    return mode == BlendMode::replace ? at(column, row) != Color{} : at(column, row).a != 0;
  }
  friend auto operator<=>(const StackedCel&, const StackedCel&) = default;  // NOLINT(modernize-use-nullptr)
};

using CelStack = std::vector<StackedCel>;

std::int64_t pixels_in(Rect area) { return std::int64_t{area.width} * area.height; }

bool both_mark_a_pixel(const StackedCel& upper, const StackedCel& lower, Rect area) {
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) {
      if (upper.marks(x, y) && lower.marks(x, y)) return true;
    }
  }
  return false;
}

/// Finds the sets of layers that must become one, and merges them.
class Flattener {
 public:
  Flattener(Sprite& sprite, const std::vector<Stacking>& stacking, std::vector<LayerOrder>& orders)
      : sprite_(sprite), stacking_(stacking), orders_(orders), lowest_(stacking.size()) {
    std::iota(lowest_.begin(), lowest_.end(), 0);
  }

  void run(Diagnostics& diagnostics) {
    // Linked cels repeat whole frames, and each of those needs looking at only once.
    std::set<std::pair<CelStack, LayerOrder>> frames;
    for (int frame = 0; frame < sprite_.frame_count(); ++frame) frames.emplace(stack_on(frame), orders_[frame]);
    for (const auto& [stack, order] : frames) {
      for (std::size_t top = 0; top < stack.size(); ++top) join_with_backdrop(stack, top);
    }
    for (bool joined = true; joined;) {
      joined = false;
      for (const auto& [stack, order] : frames) {
        while (join_disordered(stack, order)) joined = true;
      }
    }
    merge_all(diagnostics);
  }

  Layer all_as_one() {
    const std::vector<int> members = lowest_;
    std::ranges::fill(lowest_, 0);
    return merged_layer(members);
  }

 private:
  [[nodiscard]] CelStack stack_on(int frame) const {
    CelStack stack;
    for (const int layer : orders_[frame]) {
      const Cel* cel = cel_at(sprite_.layers[layer], frame);
      if (cel == nullptr || !cel->image) continue;
      stack.push_back({layer, cel->position.x, cel->position.y, cel->image.get(), stacking_[layer].mode});
    }
    return stack;
  }

  void spend(std::int64_t steps, std::int64_t new_pixels = 0) {
    steps_ += steps + 1;
    new_pixels_ += new_pixels;
    if (steps_ <= most_flattening_steps && new_pixels_ <= most_flattened_pixels) return;
    throw Failure({.file = sprite_.file,
                   .cause = fmt::format("flattening its blend modes is past the limit of {} pixels read or {} made",
                                        most_flattening_steps, most_flattened_pixels),
                   .hint = "merge these layers down in the editor, or split the sprite"});
  }

  void join(int first, int second) {
    const int kept = std::min(lowest_[first], lowest_[second]);
    const int dropped = std::max(lowest_[first], lowest_[second]);
    if (kept != dropped) std::replace(lowest_.begin(), lowest_.end(), dropped, kept);
  }

  void join_with_backdrop(const CelStack& stack, std::size_t top) {
    const StackedCel& cel = stack[top];
    if (cel.mode == BlendMode::normal) return;
    spend(pixels_in(cel.area()));
    const bool replaces = cel.mode == BlendMode::replace;
    // For each of the cel's pixels, whether its result still depends on what lies further down.
    std::vector<bool> open = mapped(
        cel.image->pixels, [&](Color pixel) { return replaces ? pixel != Color{} && pixel.a < 255 : pixel.a > 0; });
    if (!contains(open, true)) return;
    for (std::size_t below = top; below-- > 0;) {
      const StackedCel& other = stack[below];
      const Rect shared = intersection(cel.area(), other.area());
      spend(pixels_in(shared));
      for (int y = shared.y; y < shared.y + shared.height; ++y) {
        for (int x = shared.x; x < shared.x + shared.width; ++x) {
          const std::size_t pixel = static_cast<std::size_t>(y - cel.y) * cel.image->width + (x - cel.x);
          if (!open[pixel] || other.at(x, y).a == 0) continue;
          join(cel.layer, other.layer);
          open[pixel] = replaces || other.mode != BlendMode::normal || other.at(x, y).a < 255;
        }
      }
    }
  }

  /// A merged layer is drawn where its first member was, which moves the later members below whatever lay between.
  bool join_disordered(const CelStack& stack, const LayerOrder& order) {
    std::vector<std::size_t> drawn_at(order.size());
    for (std::size_t rank = order.size(); rank-- > 0;) drawn_at[lowest_[order[rank]]] = rank;
    for (std::size_t top = 0; top < stack.size(); ++top) {
      spend(static_cast<std::int64_t>(top));
      for (std::size_t below = 0; below < top; ++below) {
        const StackedCel& upper = stack[top];
        const StackedCel& lower = stack[below];
        if (drawn_at[lowest_[lower.layer]] <= drawn_at[lowest_[upper.layer]]) continue;
        const Rect shared = intersection(upper.area(), lower.area());
        spend(pixels_in(shared));
        if (!both_mark_a_pixel(upper, lower, shared)) continue;
        join(upper.layer, lower.layer);
        return true;
      }
    }
    return false;
  }

  Cel composite(const CelStack& stack) {
    Rect all = stack.front().area();
    for (const StackedCel& cel : stack) {
      all = enclosing(all, cel.area());
      spend(pixels_in(cel.area()));
    }
    spend(0, pixels_in(all));
    auto image = std::make_shared<Image>(all.width, all.height);
    for (const StackedCel& cel : stack) {
      for (int y = 0; y < cel.image->height; ++y) {
        Color* target = image->row(cel.y - all.y + y) + (cel.x - all.x);
        for (int x = 0; x < cel.image->width; ++x) target[x] = blend(cel.mode, target[x], cel.image->at(x, y));
      }
    }
    return {.position = {all.x, all.y}, .image = std::move(image)};
  }

  [[nodiscard]] UserData merged_user_data(const std::vector<int>& members, int frame) const {
    UserData merged;
    for (const int member : members) {
      if (const Cel* cel = cel_at(sprite_.layers[member], frame)) merge_user_data(merged, cel->user_data);
    }
    return merged;
  }

  Layer merged_layer(const std::vector<int>& members) {
    const Layer& lowest = sprite_.layers[members.front()];
    if (members.size() == 1) return lowest;
    Layer merged{.name = lowest.name, .user_data = lowest.user_data, .path = lowest.path};
    std::map<CelStack, Cel> made;
    for (int frame = 0; frame < sprite_.frame_count(); ++frame) {
      spend(static_cast<std::int64_t>(lowest_.size()));
      CelStack stack = stack_on(frame);
      std::erase_if(stack, [&](const StackedCel& cel) { return lowest_[cel.layer] != members.front(); });
      const auto [entry, is_new] = made.try_emplace(stack);
      if (is_new && !stack.empty()) entry->second = composite(stack);
      Cel cel{frame, entry->second.position, entry->second.image, merged_user_data(members, frame)};
      if (cel.image || cel.user_data != UserData{}) merged.cels.push_back(std::move(cel));
    }
    return merged;
  }

  void warn_of_lost_layers(const std::vector<int>& members, Diagnostics& diagnostics) const {
    std::vector<std::string> swappable;
    int cause = members.front();
    for (const int member : members) {
      const BlendMode mode = stacking_[member].mode;
      if (mode != BlendMode::normal) cause = member;
      if (mode != BlendMode::normal && mode != BlendMode::replace) continue;
      swappable.push_back(sprite_.layers[member].name);
    }
    if (swappable.size() < 2) return;
    const BlendMode mode = stacking_[cause].mode;
    const std::string reason = mode == BlendMode::replace ? "a translucent palette entry replaces what lies beneath it"
                                                          : fmt::format("its blend mode is {}", name_of(mode));
    diagnostics.warn({.file = sprite_.file,
                      .place = fmt::format("layer \"{}\"", sprite_.layers[cause].name),
                      .cause = fmt::format("{}, so \"{}\" become one layer and cannot be swapped apart", reason,
                                           fmt::join(swappable, "\", \"")),
                      .hint = mode == BlendMode::replace
                                  ? "convert the sprite to RGB colour"
                                  : "give each layer its own copy of the effect, or exclude it"});
  }

  void merge_all(Diagnostics& diagnostics) {
    std::map<int, std::vector<int>> sets;
    for (std::size_t layer = 0; layer < lowest_.size(); ++layer)
      sets[lowest_[layer]].push_back(static_cast<int>(layer));
    std::vector<Layer> layers;
    std::vector<int> new_number(lowest_.size());
    for (const auto& [lowest, members] : sets) {
      for (const int member : members) new_number[member] = static_cast<int>(layers.size());
      warn_of_lost_layers(members, diagnostics);
      layers.push_back(merged_layer(members));
    }
    for (LayerOrder& order : orders_) {
      LayerOrder renumbered;
      std::vector<bool> placed(layers.size());
      for (const int layer : order) {
        if (!placed[new_number[layer]]) renumbered.push_back(new_number[layer]);
        placed[new_number[layer]] = true;
      }
      order = std::move(renumbered);
    }
    sprite_.layers = std::move(layers);
  }

  Sprite& sprite_;
  const std::vector<Stacking>& stacking_;
  std::vector<LayerOrder>& orders_;
  std::vector<int> lowest_;  ///< For each layer, the lowest of those that it becomes one with.
  std::int64_t steps_ = 0;
  std::int64_t new_pixels_ = 0;
};

}  // namespace

void flatten_layers(Sprite& sprite, const std::vector<Stacking>& stacking, Diagnostics& diagnostics) {
  std::vector<LayerOrder> orders = orders_by_z_index(sprite.frame_count(), stacking);
  const auto is_normal = [](const Stacking& layer) { return layer.mode == BlendMode::normal; };
  if (!std::ranges::all_of(stacking, is_normal)) Flattener(sprite, stacking, orders).run(diagnostics);
  const auto is_as_listed = [](const LayerOrder& order) { return std::is_sorted(order.begin(), order.end()); };
  if (std::ranges::all_of(orders, is_as_listed)) orders.clear();
  sprite.layer_order = std::move(orders);
}

Layer merged_layers(Sprite sprite, const std::vector<Stacking>& stacking) {
  std::vector<LayerOrder> orders = orders_by_z_index(sprite.frame_count(), stacking);
  return Flattener(sprite, stacking, orders).all_as_one();
}

}  // namespace spritepipe::model
