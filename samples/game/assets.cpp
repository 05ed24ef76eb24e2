#include "assets.hpp"

namespace demo {

Assets::Assets(const std::filesystem::path& file)
    : pack(need(sp::Pack::load(reinterpret_cast<const char*>(file.u8string().c_str())), file.string())),
      templates(need(sp::action::Templates::open(pack), file.string())) {
  const auto sprite = [&](const std::string& name) {
    const auto id = pack.find<sp::SpriteId>("level/" + name);
    if (!id) throw std::runtime_error(file.string() + ": no sprite level/" + name + "; build samples/spritepipe.json");
    return id;
  };
  const auto clip = [&](const std::string& name, const std::string& tag) {
    const sp::ClipId id = pack.find_clip(sprite(name), tag);
    if (!id) throw std::runtime_error(file.string() + ": level/" + name + " has no tag " + tag);
    return id;
  };
  tiles = sprite("tiles");
  font = sprite("font");
  heart = sprite("heart");
  arrow = sprite("arrow");
  flask = sprite("flask");
  torch = clip("torch", "burn");
  chest = clip("chest", "open");
  glint = clip("glint", "shine");
  spark = clip("spark", "burst");
  dust = clip("dust", "puff");
}

}  // namespace demo
