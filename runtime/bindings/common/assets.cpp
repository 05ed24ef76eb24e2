#include "bindings/common/assets.hpp"

#include <algorithm>

#include "spritepipe/wardrobe.hpp"

namespace spritepipe::binding {

Names names_of(const Pack& pack, Kind kind) {
  Names names;
  for (std::uint32_t index = 0; index < pack.count(kind); ++index) names.push_back(pack.name(kind, index));
  return names;
}

Names outfits_of(const Pack& pack) {
  Names names;
  for (const NamedOutfit& outfit : listed<NamedOutfit>([&](auto room) { return list_outfits(pack, room); }))
    names.push_back(outfit.name);
  return names;
}

Result<Names> variants_of(const Pack& pack, std::string_view ramp) {
  const RampId wanted = pack.find<RampId>(ramp);
  if (!wanted) return unknown("ramp", ramp, names_of(pack, Kind::ramp));
  Names names;
  for (PaletteId palette{0}; palette.index < pack.count(Kind::palette); ++palette.index) {
    if (pack.ramp_of(palette) == wanted) names.push_back(variant_name(pack, palette));
  }
  return names;
}

std::string_view variant_name(const Pack& pack, PaletteId palette) {
  const std::string_view whole = pack.name(palette);
  const std::string prefix = std::string(pack.name(pack.ramp_of(palette))) + "/";
  return whole.starts_with(prefix) ? whole.substr(prefix.size()) : whole;
}

Error error_of(Status status, std::string_view message) {
  Error error{status, {}};
  std::size_t length = std::min(message.size(), error.text.size() - 1);
  const auto is_within_a_letter = [&] { return length < message.size() && (message[length] & 0xC0) == 0x80; };
  while (length > 0 && is_within_a_letter()) --length;
  std::copy_n(message.begin(), length, error.text.begin());
  return error;
}

std::string in_quotes(std::string_view name) { return std::string("\"").append(name).append("\""); }

Error unknown(std::string_view noun, std::string_view name, const Names& choices) {
  constexpr std::size_t longest = 200;
  std::string message = "there is no " + std::string(noun) + " " + in_quotes(name);
  std::string_view before = "; the choices are ";
  for (const std::string_view choice : choices) {
    if (message.size() + choice.size() > longest) return error_of(Status::unknown_name, message + ", ...");
    message.append(before).append(choice);
    before = ", ";
  }
  return error_of(Status::unknown_name, message);
}

}  // namespace spritepipe::binding
