// Folding stores a drawing once, however many colours it was saved in. docs/architecture.md has an example in pictures.
//
// 1. Exact recolours. Indices are numbered by first use, so layers that differ only by a one-to-one change of colours
//    have equal drawings. A hash groups them into a family, in which each member keeps only its row of colours.
// 2. Near recolours. A variant may split one colour in two, or hide a detail, so that no map leads from one to the
//    other. Two such drawings are laid over each other, and each distinct pair of their indices becomes a new index:
//
//      first    1 1 2 0        pairs  (1,1) (1,2) (2,3) (0,4)        row of first   a a b -
//      second   1 2 3 4        joint    1     2     3     4          row of second  p q r s
//
//    Both come back exactly from the joint drawing, each through its own row. The join is kept only if it takes fewer
//    bytes than the two did apart. Joining a third drawing to the result numbers triples, and so on.
//
// The work is greedy and in input order: a family joins the first of a few likely relatives that makes it smaller.

#include "bake/fold.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <unordered_map>

#include "bake/relatives.hpp"
#include "bake/shape_pairs.hpp"
#include "bake/texels.hpp"
#include "base/lists.hpp"
#include "core/records.hpp"

namespace spritepipe::bake {
namespace {

// Two tests drop a hopeless pair before its bytes are counted. They only save time: a pair that passes both is still
// joined only if that makes it smaller, and a pair that fails stays exact in two drawings.

// The joint drawing covers the bounds around both drawings' cels. That is 1/2 of their summed area when the outlines
// are the same, and 1 or more when they do not overlap; the limit lies halfway. On 250 sheets of a real wardrobe it
// stops 98 of 176 pairs before a pixel is read, and the pack is no larger than with no limit; at 1/2 it is 1.8% larger.
constexpr double most_joint_area = 0.75;

// Related drawings have about as many pairs of indices as one has colours, while unrelated ones tend to the product of
// their counts. So numbering stops once the pairs outnumber both palettes together by this many. It trades size for
// time: on that wardrobe, 0 makes the pack 2.7% larger, and no limit makes it 1.5% smaller.
constexpr std::uint32_t spare_tuples = 8;

// Appends the members of `family`, with rows that hold their colours at `entries`.
void add_members(const Family& family, const std::vector<std::uint32_t>& entries,
                 std::vector<Family::Member>& members) {
  for (const Family::Member& member : family.members) {
    members.push_back({member.layer, mapped(entries, [&](std::uint32_t entry) { return member.row[entry]; })});
  }
}

void compact(Family& family) {
  std::vector<Family::Member> members;
  add_members(family, put_common_colors_first(family.drawing), members);
  family.members = std::move(members);
}

std::uint64_t bytes_of_family(const Drawing& drawing, std::size_t members) {
  return texel_bytes(drawing) + drawing.placed.size() * sizeof(record::Piece) +
         members * drawing.palette_size * sizeof(Color);
}

std::uint64_t placed_area(const Drawing& drawing) {
  std::uint64_t area = 0;
  for (const PlacedShape& placed : drawing.placed) area += drawing.shapes[placed.shape].indices.size();
  return area;
}

// A drawing whose indices stand for pairs of indices of two others.
struct JointDrawing {
  Drawing drawing;
  std::vector<std::uint16_t> tuples{0};  // For each index: the first's index times 256, plus the second's.
};

class Joiner {
 public:
  // Gives up early on drawings that are unrelated, which shows in their outlines or in how fast new pairs turn up.
  std::optional<JointDrawing> join(const Drawing& first, const Drawing& second) {
    const std::vector<ShapePair> pairs = pair_shapes(first, second);
    std::uint64_t area = 0;
    for (const ShapePair& pair : pairs) area += static_cast<std::uint64_t>(pair.bounds.width) * pair.bounds.height;
    const std::uint64_t area_apart = placed_area(first) + placed_area(second);
    if (static_cast<double>(area) > most_joint_area * static_cast<double>(area_apart)) return std::nullopt;

    JointDrawing joint;
    joint.drawing.frame_count = first.frame_count;
    const bool fits = add_pairs(first, second, pairs, joint);
    for (const std::uint16_t tuple : joint.tuples) numbers_[tuple] = 0;
    if (!fits) return std::nullopt;
    joint.drawing.palette_size = static_cast<std::uint32_t>(joint.tuples.size());
    return joint;
  }

 private:
  bool add_pairs(const Drawing& first, const Drawing& second, const std::vector<ShapePair>& pairs,
                 JointDrawing& joint) {
    // The result must fit 8 bits, so that it can be joined again.
    const std::size_t most = std::min(256U, first.palette_size + second.palette_size + spare_tuples);
    // Frames with the same two shapes, equally far apart, share a joint shape.
    std::map<std::array<std::int64_t, 4>, std::uint32_t> known;
    for (const ShapePair& pair : pairs) {
      std::array<std::int64_t, 4> key{-1, -1};
      if (pair.first != nullptr) key[0] = pair.first->shape;
      if (pair.second != nullptr) key[1] = pair.second->shape;
      if (pair.first != nullptr && pair.second != nullptr) {
        key[2] = pair.first->position.x - pair.second->position.x;
        key[3] = pair.first->position.y - pair.second->position.y;
      }
      const auto [entry, is_new] = known.try_emplace(key, static_cast<std::uint32_t>(joint.drawing.shapes.size()));
      joint.drawing.placed.push_back({pair.frame, {pair.bounds.x, pair.bounds.y}, entry->second});
      if (!is_new) continue;
      Shape& shape = joint.drawing.shapes.emplace_back(Shape{pair.bounds.width, pair.bounds.height});
      overlay_indices(first, second, pair, shape.indices);
      if (!number_tuples(shape.indices, joint.tuples, most)) return false;
    }
    return true;
  }

  bool number_tuples(std::vector<std::uint16_t>& indices, std::vector<std::uint16_t>& tuples, std::size_t most) {
    numbers_[0] = 1;
    for (std::uint16_t& index : indices) {
      if (numbers_[index] == 0) {
        if (tuples.size() == most) return false;
        tuples.push_back(index);
        numbers_[index] = static_cast<std::uint16_t>(tuples.size());
      }
      index = static_cast<std::uint16_t>(numbers_[index] - 1);
    }
    return true;
  }

  std::vector<std::uint16_t> numbers_ = std::vector<std::uint16_t>(0x10000);  // A tuple's index plus one.
};

class NearFolder {
 public:
  void add(Family family) {
    const bool narrow = is_narrow(family.drawing) && !family.drawing.placed.empty();
    const std::uint64_t bytes = narrow ? bytes_of_family(family.drawing, family.members.size()) : 0;
    if (narrow) {
      for (const std::size_t relative : finder_.candidates(family.drawing)) {
        if (!join_if_smaller(relative, family, bytes)) continue;
        finder_.add(family.drawing, relative);
        return;
      }
      finder_.add(family.drawing, families_.size());
    }
    families_.push_back(std::move(family));
    bytes_.push_back(bytes);
  }

  std::vector<Family> take() { return std::move(families_); }

 private:
  bool join_if_smaller(std::size_t relative, const Family& family, std::uint64_t bytes) {
    Family& host = families_[relative];
    if (host.drawing.frame_count != family.drawing.frame_count) return false;
    std::optional<JointDrawing> joint = joiner_.join(host.drawing, family.drawing);
    if (!joint) return false;
    const std::vector<std::uint32_t> old_entries = put_common_colors_first(joint->drawing);
    const std::uint64_t joint_bytes = bytes_of_family(joint->drawing, host.members.size() + family.members.size());
    if (joint_bytes >= bytes_[relative] + bytes) return false;

    const auto in_host = mapped(old_entries, [&](std::uint32_t entry) { return joint->tuples[entry] / 256U; });
    const auto in_family = mapped(old_entries, [&](std::uint32_t entry) { return joint->tuples[entry] % 256U; });
    Family joined{std::move(joint->drawing)};
    // The host's rows change only when the family brings new tuples, which can happen 255 times at most.
    const bool keeps_its_rows = in_host.size() == host.drawing.palette_size && std::ranges::is_sorted(in_host) &&
                                std::ranges::adjacent_find(in_host) == in_host.end();
    if (keeps_its_rows) joined.members = std::move(host.members);
    if (!keeps_its_rows) add_members(host, in_host, joined.members);
    add_members(family, in_family, joined.members);
    host = std::move(joined);
    bytes_[relative] = joint_bytes;
    return true;
  }

  std::vector<Family> families_;
  std::vector<std::uint64_t> bytes_;
  RelativeFinder finder_;
  Joiner joiner_;
};

}  // namespace

std::vector<Family> fold(const std::vector<const IndexedLayer*>& layers) {
  std::vector<std::vector<Family::Member>> recolors;
  std::unordered_map<std::uint64_t, std::size_t> by_hash;
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    const auto [entry, is_new] = by_hash.try_emplace(layers[layer]->hash, recolors.size());
    // The drawings are compared too, so that a collision of hashes cannot change a picture.
    const IndexedLayer& first = *layers[is_new ? layer : recolors[entry->second].front().layer];
    const bool known =
        !is_new && (first.drawing == layers[layer]->drawing || *first.drawing == *layers[layer]->drawing);
    std::vector<Family::Member>& members = known ? recolors[entry->second] : recolors.emplace_back();
    members.push_back({layer, layers[layer]->row});
  }

  NearFolder folder;
  for (std::vector<Family::Member>& members : recolors) {
    Family family{*layers[members.front().layer]->drawing, std::move(members)};
    compact(family);
    folder.add(std::move(family));
  }
  return folder.take();
}

std::vector<Family> keep_apart(const std::vector<const IndexedLayer*>& layers) {
  std::vector<Family> families;
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    compact(families.emplace_back(Family{*layers[layer]->drawing, {{layer, layers[layer]->row}}}));
  }
  return families;
}

}  // namespace spritepipe::bake
