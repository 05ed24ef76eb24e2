#include "tools/init/draft.hpp"

#include "base/printable.hpp"

namespace spritepipe::tools::init {
namespace {

std::string laid_out(const Draft& draft, const Json& value, const std::string& place, const std::string& indent) {
  constexpr std::size_t longest_line = 90;  // Which leaves room for a key.
  std::string line = json_text(value, JsonStyle::line);
  const auto inner_comment = draft.comments.lower_bound(place + ".");
  const bool has_comments = inner_comment != draft.comments.end() && inner_comment->first.starts_with(place + ".");
  if (value.items.empty() || (!indent.empty() && !has_comments && line.size() <= longest_line)) return line;

  const bool is_object = value.type == Json::Type::object;
  const std::string deeper = indent + "  ";
  std::string text = is_object ? "{\n" : "[\n";
  for (const Json& item : value.items) {
    const std::string own_place = place.empty() ? item.key : place + "." + item.key;
    if (const auto found = draft.comments.find(own_place); found != draft.comments.end()) {
      for (const std::string& comment : found->second) text += deeper + "// " + printable(comment) + "\n";
    }
    text += deeper + (is_object ? json_text(item.key) + ": " : "") + laid_out(draft, item, own_place, deeper);
    text += &item == &value.items.back() ? "\n" : ",\n";
  }
  return text + indent + (is_object ? "}" : "]");
}

}  // namespace

Json& Draft::section(const std::string& key) {
  Json* found = project.find(key);
  return found != nullptr ? *found : project.set(key, Json::object());
}

std::string draft_text(const Draft& draft) { return laid_out(draft, draft.project, "", "") + "\n"; }

}  // namespace spritepipe::tools::init
