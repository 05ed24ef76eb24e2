// The module's side of a call from JavaScript; src/module.ts is the other side.
//
// Numbers are plain arguments. Text arguments are first written to one buffer with a NUL after each, and a call leaves
// the text of its answer there in the same way. A call that can fail returns its `Status`, and answers with the
// message. A call that makes an object answers with its address as the first number. JavaScript checks that objects are
// alive.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "bindings/common/assets.hpp"

#ifdef __wasm__
#define SPRITEPIPE_EXPORT(name) extern "C" __attribute__((export_name(#name), used)) auto spritepipe_##name
#else
#define SPRITEPIPE_EXPORT(name) extern "C" auto spritepipe_##name
#endif

namespace spritepipe::web {

using namespace binding;

/// Copies of the text arguments, which an answer would overwrite.
[[nodiscard]] std::vector<std::string> text_arguments();
/// The buffer as it is, for an argument that is no text.
[[nodiscard]] std::vector<std::byte> take_bytes();

/// These return `Status::ok`, or the error's status.
Status answer(const Error& error);
Status answer(const Names& texts);
Status answer(const Result<Names>& texts);
Status answer_numbers(std::initializer_list<double> numbers);

template <class Object>
Status answer_object(Object* object) {
  return answer_numbers({static_cast<double>(reinterpret_cast<std::uintptr_t>(object))});
}

/// From 0xRRGGBBAA.
[[nodiscard]] constexpr Color color_of(std::uint32_t value) {
  const auto byte = [value](int shift) { return static_cast<std::uint8_t>(value >> shift); };
  return {byte(24), byte(16), byte(8), byte(0)};
}

}  // namespace spritepipe::web
