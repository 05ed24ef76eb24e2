// The library of Debian 12's Emscripten lacks std::bit_cast, though its compiler has what it takes.
// scripts/packagers/web puts this file before every source of the module.
#pragma once

#include <version>

#ifndef __cpp_lib_bit_cast
namespace std {

template <class To, class From>
constexpr To bit_cast(const From& from) noexcept {
  return __builtin_bit_cast(To, from);
}

}  // namespace std
#endif
