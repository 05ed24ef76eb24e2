#include "model/project.hpp"

#include "base/glob.hpp"
#include "base/lists.hpp"

namespace spritepipe::model {

PartRules::PartRules(std::vector<PartRule> rules) : rules_(std::move(rules)) {
  for (std::size_t number = 0; number < rules_.size(); ++number) {
    const std::string& pattern = rules_[number].pattern.text;
    if (has_wildcard(pattern)) with_wildcards_.push_back(number);
    if (!has_wildcard(pattern)) exact_.emplace(pattern, number);
  }
}

std::vector<std::reference_wrapper<const PartRule>> PartRules::matching(const std::string& name) const {
  std::vector<std::size_t> numbers;
  for (auto [rule, end] = exact_.equal_range(name); rule != end; ++rule) numbers.push_back(rule->second);
  for (const std::size_t number : with_wildcards_) {
    if (glob_matches(rules_[number].pattern.text, name)) numbers.push_back(number);
  }
  std::ranges::sort(numbers);
  return mapped(numbers, [&](std::size_t number) { return std::cref(rules_[number]); });
}

void ItemLabel::add(const ItemLabel& more) {
  if (!more.title.empty()) title = more.title;
  for (const auto list : {&ItemLabel::tags, &ItemLabel::authors, &ItemLabel::licenses, &ItemLabel::sources}) {
    for (const std::string& line : more.*list) {
      if (!contains(this->*list, line)) (this->*list).push_back(line);
    }
  }
}

}  // namespace spritepipe::model
