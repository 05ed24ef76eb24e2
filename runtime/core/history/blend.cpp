#include "core/history/blend.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>

namespace spritepipe::detail {
namespace {

template <class T>
double read_as(const std::byte* field) {
  T value;
  std::memcpy(&value, field, sizeof value);
  return value;
}

template <class T, class Number>
void write_as(std::byte* field, Number number) {
  const auto value = static_cast<T>(number);
  std::memcpy(field, &value, sizeof value);
}

// A whole turn for an angle, and 0 for anything else.
double period_of(Blend::Type type) {
  if (type == Blend::Type::degrees) return 360;
  if (type == Blend::Type::radians) return 2 * std::numbers::pi;
  return type == Blend::Type::turn16 ? 65536 : 0;
}

double read_field(const Blend& blend, const std::byte* object) {
  const std::byte* field = object + blend.offset;
  if (blend.type == Blend::Type::turn16) return read_as<std::uint16_t>(field);
  if (blend.type == Blend::Type::int32 || blend.type == Blend::Type::identity) return read_as<std::int32_t>(field);
  return read_as<float>(field);
}

void write_field(const Blend& blend, std::byte* object, double value) {
  std::byte* field = object + blend.offset;
  const double period = period_of(blend.type);
  if (period != 0) value -= period * std::floor(value / period);
  if (blend.type == Blend::Type::turn16) {
    write_as<std::uint16_t>(field, std::llround(value));
  } else if (blend.type == Blend::Type::int32) {
    write_as<std::int32_t>(field, std::llround(value));
  } else {
    // An angle just short of a whole turn can round up to it.
    write_as<float>(field, period != 0 && static_cast<float>(value) >= static_cast<float>(period) ? 0 : value);
  }
}

double change_of(const Blend& blend, const std::byte* older, const std::byte* newer) {
  const double change = read_field(blend, newer) - read_field(blend, older);
  const double period = period_of(blend.type);
  return period != 0 ? std::remainder(change, period) : change;
}

}  // namespace

std::size_t size_of(Blend::Type type) {
  if (type > Blend::Type::identity) return 0;
  return type == Blend::Type::turn16 ? 2 : 4;
}

void blend_object(std::span<const Blend> blends, std::byte* older, const std::byte* newer, double share) {
  const auto is_continuous = [&](const Blend& blend) {
    const double change = std::abs(change_of(blend, older, newer));
    return std::isfinite(change) && change <= (blend.type == Blend::Type::identity ? 0 : blend.teleport);
  };
  if (!std::all_of(blends.begin(), blends.end(), is_continuous)) return;
  for (const Blend& blend : blends) {
    const double change = change_of(blend, older, newer);
    if (change != 0) write_field(blend, older, read_field(blend, older) + change * share);
  }
}

}  // namespace spritepipe::detail
