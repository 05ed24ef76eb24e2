#pragma once

#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

#include "c/context.hpp"
#include "core/error.hpp"
#include "spritepipe/c/pack.h"

namespace spritepipe::c {

[[nodiscard]] const char* noun_of(Kind kind);

// One call from C. Each argument passes through a check, the first failure is put into words, and every later check
// then does nothing and gives a harmless value. So a function lists its checks, and does its work inside `run`.
class Call {
 public:
  Call(spp_context* context, const char* function)
      : context_(context), function_(function), status_(context != nullptr ? Status::ok : Status::invalid_argument) {}

  explicit operator bool() const { return status_ == Status::ok; }
  [[nodiscard]] spp_status status() const { return static_cast<spp_status>(status_); }
  [[nodiscard]] spp_context& context() const { return *context_; }

  // The message is these texts and numbers, joined.
  template <class... Pieces>
  void fail(Status status, const Pieces&... pieces) {
    if (!*this) return;
    status_ = status;
    context_->error = detail::make_error(status, function_, ": ", pieces...);
  }
  template <class... Pieces>
  void require(bool holds, const Pieces&... pieces) {
    if (!holds) fail(Status::invalid_argument, pieces...);
  }
  // Fails unless it is ok, and names the first id that was checked.
  void report(Status status);
  template <class T>
  bool succeeded(const Result<T>& result) {
    if (!result) fail(result.error().status, result.error().message());
    return static_cast<bool>(result);
  }

  // Does the work unless a check has failed. It returns a Status or nothing.
  template <class Work>
  spp_status run(Work&& work) {
    if (!*this) return status();
    if constexpr (std::is_void_v<decltype(work())>) {
      work();
    } else if (const Status outcome = work(); outcome != Status::ok) {
      report(outcome);
    }
    return status();
  }

  // Pointers and numbers

  template <class T>
  void need(T* pointer, const char* name) {
    require(pointer != nullptr, name, " is NULL");
    require(reinterpret_cast<std::uintptr_t>(pointer) % alignof(T) == 0, name, " is not aligned to ", alignof(T));
  }
  template <class T>
  std::span<T> array(T* items, std::size_t count, const char* name) {
    if (count > 0) need(items, name);
    return *this && count > 0 ? std::span(items, count) : std::span<T>{};
  }
  template <class Enum>
  Enum choice(std::uint32_t value, Enum last, const char* name) {
    require(value <= static_cast<std::uint32_t>(last), "there is no ", name, " ", value);
    return *this ? static_cast<Enum>(value) : Enum{};
  }

  // Handles

  Object* any_object(spp_handle handle, const char* noun);
  template <class T>
  T* object(spp_handle handle) {
    Object* found = any_object(handle, T::kind);
    if (found != nullptr && found->noun != T::kind) {
      fail(Status::invalid_argument, "the handle of the ", T::kind, " belongs to this kind of object: ", found->noun);
    }
    return *this ? static_cast<T*>(found) : nullptr;
  }
  // Where a new handle is to go. It is 0 until `give`, whatever else fails.
  void will_give(spp_handle* handle);
  void give(std::unique_ptr<Object> object, spp_handle* handle);
  // For calls that would pull an object from under a call that is still running.
  void forbid_in_callback();

  // Packs. Ids are checked against the one that was last chosen.

  PackObject* choose_pack(spp_pack handle);
  PackObject* choose_pack_of(std::uint64_t hash, const char* state_name);
  ListObject* choose_list(spp_handle handle);
  void require_made_with_pack(std::uint64_t hash, const char* state_name);
  [[nodiscard]] const Pack& pack() const { return *pack_; }
  [[nodiscard]] const Palettes& palettes() const { return *palettes_; }

  std::uint32_t index(Kind kind, spp_id value);
  template <class IdType>
  IdType id(spp_id value) {
    return {index(IdType::kind, value)};
  }
  template <class IdType>
  IdType id_or_none(spp_id value) {
    return value == SPP_NONE ? IdType{} : id<IdType>(value);
  }

 private:
  PackObject* choose(PackObject* found);

  spp_context* context_;
  const char* function_;
  Status status_;
  const Pack* pack_ = nullptr;
  const Palettes* palettes_ = nullptr;
  Kind first_id_kind_ = Kind::sprite;
  std::uint32_t first_id_ = SPP_NONE;
};

// Marks the time in which the game's code may run inside a call.
class CallingBack {
 public:
  explicit CallingBack(spp_context& context) : flag_(context.calling_back), before_(std::exchange(flag_, true)) {}
  CallingBack(const CallingBack&) = delete;
  CallingBack& operator=(const CallingBack&) = delete;
  ~CallingBack() { flag_ = before_; }

 private:
  bool& flag_;
  bool before_;
};

// NULL stands for a zeroed struct.
template <class Options>
Options or_defaults(const Options* options) {
  return options != nullptr ? *options : Options{};
}

// Zero stands for the default.
template <class Number>
Number nonzero_or(Number value, Number fallback) {
  return value != 0 ? value : fallback;
}

}  // namespace spritepipe::c
