#pragma once

#include <string>
#include <unordered_map>

#include "base/json.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::packs {

/// Fills a JSON array with each value once.
class SharedValues {
 public:
  explicit SharedValues(Json& array) : array_(array) {}

  [[nodiscard]] std::size_t place_of(Json value);

 private:
  Json& array_;
  std::unordered_map<std::string, std::size_t> places_;
};

/// Adds the bodies, items, sets and outfits of schemas/atlas.schema.json. Patterns, cuts and bindings are all worked
/// out, so a reader only looks them up.
void add_wardrobe_json(const Pack& pack, Json& atlas);

}  // namespace spritepipe::packs
