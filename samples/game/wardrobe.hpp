#pragma once

#include <cstdint>
#include <string_view>

#include "spritepipe/character.hpp"

namespace demo {

void dress_for_the_start(const spritepipe::Pack& pack, spritepipe::Character& hero);

void wear_loot(const spritepipe::Pack& pack, spritepipe::Character& hero, std::size_t chest);

/// Dyes a ramp with one of its variants, going round all that the pack has.
void dye_with_variant(const spritepipe::Pack& pack, spritepipe::Character& character,
                      spritepipe::Ref<spritepipe::RampId> ramp, std::size_t number);

}  // namespace demo
