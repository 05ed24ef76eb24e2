#include "model/project.hpp"

#include "base/lists.hpp"

namespace spritepipe::model {

void ItemLabel::add(const ItemLabel& more) {
  if (!more.title.empty()) title = more.title;
  for (const auto list : {&ItemLabel::tags, &ItemLabel::authors, &ItemLabel::licenses, &ItemLabel::sources}) {
    for (const std::string& line : more.*list) {
      if (!contains(this->*list, line)) (this->*list).push_back(line);
    }
  }
}

}  // namespace spritepipe::model
