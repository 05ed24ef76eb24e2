#pragma once

#include <map>
#include <string>
#include <vector>

#include "bake/templates/catalogue.hpp"
#include "base/files.hpp"
#include "studio/json_splice.hpp"

namespace spritepipe::studio {

/// One value to set in a template.
struct TemplateEdit {
  std::string template_name;  ///< In whose own text it goes.
  JsonPath path;              ///< From that template.
  Json value;
};

/// The text of a project's templates, wherever it stands: in the project file, or in the files that it names.
/// An edit changes one value and keeps every other byte. Whatever fails throws Failure.
class TemplateFiles {
 public:
  TemplateFiles() = default;
  TemplateFiles(const Files& files, const Path& project);

  /// The objects whose members are templates.
  [[nodiscard]] std::vector<Field> objects() const;
  /// A template over all that it extends.
  [[nodiscard]] bake::templates::Cascade cascade(const std::string& name) const;

  /// Where the path leads through the name of a clip, that name first becomes an object with a "clip".
  void apply(const TemplateEdit& edit);

  /// The files that differ from those of `saved`, as they are to be written.
  [[nodiscard]] std::map<Path, Bytes> changes_from(const TemplateFiles& saved) const;

  friend bool operator==(const TemplateFiles&, const TemplateFiles&) = default;

 private:
  struct Text {
    std::string mark;  // UTF-8 keeps its byte-order mark. Any other encoding becomes UTF-8.
    std::string content;

    friend bool operator==(const Text&, const Text&) = default;
  };
  // Where an object of templates stands.
  struct Location {
    Path file;
    JsonPath path;

    friend bool operator==(const Location&, const Location&) = default;
  };

  void read(const Files& files, const Path& path);

  std::map<Path, Text> texts_;
  std::vector<Location> locations_;
};

/// Of a template and those that it extends, the one that has the most say about a path. An edit belongs there.
[[nodiscard]] std::string owner_of(const bake::templates::Cascade& source, const JsonPath& path);
/// Whether that one states anything at the path.
[[nodiscard]] bool states(const bake::templates::Cascade& source, const JsonPath& path);

}  // namespace spritepipe::studio
