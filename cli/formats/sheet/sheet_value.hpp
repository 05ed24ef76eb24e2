#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/diagnostics.hpp"
#include "base/json.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats::sheet {

/// A value in an export, read leniently: other tools and people have had their hands on it. Keys may be in any letter
/// case, null counts as absent, and numbers may be written as text. What cannot be meant throws Failure.
/// A value refers to its parent, which must outlive it.
class Value {
 public:
  Value(const Json& root, const std::string& file) : json_(&root), file_(&file) {}

  [[nodiscard]] const Json& json() const { return *json_; }
  /// A diagnostic with the file, line and place filled in.
  [[nodiscard]] Diagnostic about(std::string cause, std::string hint = {}) const;
  [[noreturn]] void fail(std::string cause, std::string hint = {}) const;

  [[nodiscard]] std::optional<Value> find(std::string_view key) const&;
  [[nodiscard]] Value at(std::string_view key) const&;
  /// Of an array or an object.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] Value item(std::size_t index) const&;

  /// Calls `visit` with each item of the list under `key`, if there is one.
  template <class Visit>
  void for_each(std::string_view key, Visit visit) const {
    const std::optional<Value> list = find(key);
    for (std::size_t index = 0; list && index < list->size(); ++index) visit(list->item(index));
  }

  [[nodiscard]] double number() const;
  [[nodiscard]] int integer(int least, int most) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::string text() const;
  /// Empty when the key is absent.
  [[nodiscard]] std::string text(std::string_view key) const;
  [[nodiscard]] Point point() const;
  [[nodiscard]] Size extent() const;
  [[nodiscard]] Rect rect() const;
  /// From this object's `data`, `properties` and `color`.
  [[nodiscard]] model::UserData user_data() const;

 private:
  Value(const Json& json, const Value& parent) : json_(&json), file_(parent.file_), parent_(&parent) {}
  [[nodiscard]] std::string place() const;
  [[noreturn]] void fail_to_be(std::string_view wanted) const;

  const Json* json_;
  const std::string* file_;
  const Value* parent_ = nullptr;
};

/// Sums of a few such figures fit an int.
inline constexpr int farthest_coordinate = 1 << 28;

}  // namespace spritepipe::formats::sheet
