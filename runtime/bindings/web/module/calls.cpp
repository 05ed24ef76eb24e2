#include "bindings/web/module/calls.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace spritepipe::web {
namespace {

std::vector<std::byte> buffer;
std::array<double, 8> answered_numbers;

}  // namespace

SPRITEPIPE_EXPORT(resize_buffer)(std::size_t size)->std::byte* {
  buffer.resize(size);
  return buffer.data();
}

SPRITEPIPE_EXPORT(buffer_data)()->std::byte* { return buffer.data(); }
SPRITEPIPE_EXPORT(buffer_size)()->std::size_t { return buffer.size(); }
SPRITEPIPE_EXPORT(number)(std::size_t index)->double { return answered_numbers[index]; }

std::vector<std::string> text_arguments() {
  std::vector<std::string> texts;
  std::string_view rest(reinterpret_cast<const char*>(buffer.data()), buffer.size());
  while (!rest.empty()) rest.remove_prefix(texts.emplace_back(rest.substr(0, rest.find('\0'))).size() + 1);
  return texts;
}

std::vector<std::byte> take_bytes() { return std::exchange(buffer, {}); }

Status answer(const Error& error) {
  if (failed(error)) answer(Names{error.message()});
  return error.status;
}

Status answer(const Names& texts) {
  buffer.clear();
  for (const std::string_view text : texts) {
    const std::span bytes = std::as_bytes(std::span(text.data(), text.size()));
    buffer.insert(buffer.end(), bytes.begin(), bytes.end());
    buffer.emplace_back();
  }
  return Status::ok;
}

Status answer(const Result<Names>& texts) { return texts ? answer(*texts) : answer(texts.error()); }

Status answer_numbers(std::initializer_list<double> numbers) {
  std::copy(numbers.begin(), numbers.end(), answered_numbers.begin());
  return Status::ok;
}

}  // namespace spritepipe::web
