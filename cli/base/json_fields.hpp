#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/origin.hpp"

namespace spritepipe::inline base {

/// How much a document may stray from its form.
enum class Reading {
  strict,  ///< For spritepipe's own files, where a slip is best refused.
  /// For exports, which other tools and people have had their hands on: a key may be in any letter case, null counts as
  /// absent, an object serves as the list of its members, and text and other single values stand for each other.
  lenient,
};

/// A key that the object does not take. It may well be one that belongs elsewhere in the file.
struct UnknownKey : Failure {
  UnknownKey(Diagnostic diagnostic, std::string name) : Failure(std::move(diagnostic)), key(std::move(name)) {}
  std::string key;
};

/// A cursor into a parsed JSON document, which it keeps alive. Whatever does not fit throws a Failure with the file,
/// line, column, path and nearest valid name.
class Field {
 public:
  using Words = std::initializer_list<std::string_view>;

  /// The root of a document: what `parse_json` gave, or a single value.
  Field(Json root, std::string file, Reading reading = Reading::strict);

  [[nodiscard]] const Json& json() const { return *value_; }
  [[nodiscard]] Origin origin() const;
  /// Its name in the object that holds it.
  [[nodiscard]] const std::string& key() const { return value_->key; }
  [[nodiscard]] bool is(Json::Type type) const { return value_->type == type; }
  [[noreturn]] void fail(std::string cause, std::string hint = {}) const;

  // Objects

  /// Refuses repeated keys and all but these. "$schema" is always allowed.
  void allow(Words keys) const;
  void allow(const std::vector<std::string>& keys) const;
  [[nodiscard]] std::optional<Field> find(std::string_view name) const;
  [[nodiscard]] Field at(std::string_view name) const;
  /// For an object whose keys the user chooses. Refuses repeated and empty keys.
  [[nodiscard]] std::vector<Field> members() const;
  /// The members of the object under a key; none when the key is absent.
  [[nodiscard]] std::vector<Field> members(std::string_view name) const;

  /// This object, with the members that it lacks under these keys taken from another object of the document.
  [[nodiscard]] Field with_defaults(const Field& other, const std::vector<std::string>& keys) const;

  // Lists

  [[nodiscard]] std::vector<Field> items() const;
  /// The items of the list under a key; none when the key is absent.
  [[nodiscard]] std::vector<Field> items(std::string_view name) const;
  [[nodiscard]] std::vector<Field> exactly(std::size_t count) const;
  /// A list's items, or the value itself when it is no list.
  [[nodiscard]] std::vector<Field> one_or_many() const;
  /// The same for the value under a key; none when the key is absent.
  [[nodiscard]] std::vector<Field> one_or_many(std::string_view name) const;

  // Single values

  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] double number(double least, double most) const;
  [[nodiscard]] int integer(int least, int most) const;
  [[nodiscard]] std::string text() const;
  /// The text under a key; empty when the key is absent.
  [[nodiscard]] std::string text(std::string_view name) const;
  /// Text that is not empty, with its origin.
  [[nodiscard]] Name name() const;
  /// The text's position among `words`.
  [[nodiscard]] std::size_t choice(Words words) const;
  /// The same among names of the user's. `what` is their kind, such as "clip".
  [[nodiscard]] std::size_t among(const std::vector<std::string>& names, std::string_view what) const;
  /// For an enumeration whose values are in the order of `words`.
  template <class Enum>
  [[nodiscard]] Enum as(Words words) const {
    return static_cast<Enum>(choice(words));
  }

 private:
  struct Document {
    Json root;
    std::string file;
    Reading reading;
  };

  Field(const Field& parent, const Json& child) : document_(parent.document_), value_(&child) {}
  [[nodiscard]] bool is_lenient() const { return document_->reading == Reading::lenient; }
  void expect(Json::Type type) const;

  std::shared_ptr<const Document> document_;
  const Json* value_;
  std::vector<const Json*> defaults_{};
};

}  // namespace spritepipe::inline base
