#include "formats/credits/credit_table.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/lists.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "model/project_names.hpp"

namespace spritepipe::formats {
namespace {

using TableRow = std::vector<std::string>;

// "Artist(s)" and "artists" are both "artist".
std::string heading_key(std::string_view heading) {
  std::string key = lower_case(trimmed(heading));
  if (key.ends_with("(s)")) key.resize(key.size() - 3);
  if (key.ends_with('s')) key.pop_back();
  return key;
}

bool is_one_of(const std::string& key, std::initializer_list<std::string_view> keys) { return contains(keys, key); }

// Commas, semicolons and line ends part the entries, except within brackets, as in "Ann (lines, shading)".
std::vector<std::string> entries_in(std::string_view cell) {
  std::vector<std::string> entries(1);
  int depth = 0;
  for (const char letter : cell) {
    depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
    const bool parts = letter == '\n' || letter == '\r' || (depth <= 0 && (letter == ',' || letter == ';'));
    if (parts) entries.emplace_back();
    if (!parts) entries.back() += letter;
  }
  for (std::string& entry : entries) entry = std::string(trimmed(entry));
  std::erase(entries, "");
  return entries;
}

// False for a heading that is none of ours, such as "notes".
bool add_fact(const std::string& key, std::string_view value, model::ItemLabel& label) {
  model::ItemLabel more;
  if (is_one_of(key, {"title", "display name"})) {
    more.title = trimmed(value);
  } else if (key == "tag") {
    more.tags = entries_in(value);
  } else if (is_one_of(key, {"author", "artist"})) {
    more.authors = entries_in(value);
  } else if (is_one_of(key, {"license", "licence"})) {
    more.licenses = entries_in(value);
  } else if (is_one_of(key, {"source", "url", "link"})) {
    more.sources = entries_in(value);
  } else {
    return false;
  }
  label.add(more);
  return true;
}

// Spreadsheets part cells with a comma, a semicolon or a tab, by their language; the row of headings shows which.
std::vector<TableRow> table_rows(std::string_view text, const std::string& file) {
  const std::size_t first_break = text.find_first_of(",;\t\n");
  const bool has_delimiter = first_break != std::string_view::npos && text[first_break] != '\n';
  std::vector<TableRow> rows(1);
  const auto add_cell = [](void* cell, std::size_t size, void* all) {
    static_cast<std::vector<TableRow>*>(all)->back().emplace_back(std::string_view(static_cast<char*>(cell), size));
  };
  const auto end_row = [](int, void* all) { static_cast<std::vector<TableRow>*>(all)->emplace_back(); };
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
  csv_set_delim(&parser, static_cast<unsigned char>(has_delimiter ? text[first_break] : ','));
  csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
  const std::size_t read = csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &rows);
  const bool is_whole = read == text.size() && csv_fini(&parser, add_cell, end_row, &rows) == 0;
  csv_free(&parser);
  if (is_whole) return rows;
  throw Failure({.file = file,
                 .line = 1 + static_cast<int>(std::ranges::count(text.substr(0, read), '\n')),
                 .column = 1,
                 .cause = "a quote is out of place, or is never closed",
                 .hint = R"(put the whole cell in quotes, and write "" for a quote within it)"});
}

CreditTable credits_in_table(const std::vector<TableRow>& rows, const std::string& file) {
  const TableRow keys = mapped(rows.front(), heading_key);
  const auto subject = std::ranges::find_if(keys, [](const std::string& key) {
    return is_one_of(key, {"item", "file", "filename", "folder", "path", "name"});
  });
  model::ItemLabel unused;
  const auto is_a_fact = [&](const std::string& key) { return add_fact(key, "", unused); };
  if (subject == keys.end() || std::ranges::none_of(keys, is_a_fact)) {
    throw Failure({.file = file,
                   .line = 1,
                   .column = 1,
                   .cause = "the first row does not name the columns",
                   .hint = "it needs item or file, and some of title, tags, authors, license and source"});
  }
  CreditTable table;
  for (std::size_t number = 1; number < rows.size(); ++number) {
    TableRow row = rows[number];
    while (!row.empty() && row.back().empty()) row.pop_back();
    if (row.size() > keys.size()) {
      throw Failure({.file = file,
                     .place = fmt::format("row {}", number + 1),
                     .cause = fmt::format("it has {} cells, but there are {} headings", row.size(), keys.size()),
                     .hint = "put a cell that lists several names in quotes"});
    }
    row.resize(keys.size());
    std::string name = row[static_cast<std::size_t>(subject - keys.begin())];
    std::ranges::replace(name, '\\', '/');
    if (name.ends_with('/')) name.pop_back();
    for (std::size_t cell = 0; cell < row.size() && !name.empty(); ++cell) add_fact(keys[cell], row[cell], table[name]);
  }
  return table;
}

// A heading is underlined, or starts with #.
CreditTable credits_in_notes(std::string_view text) {
  CreditTable table;
  model::ItemLabel* label = nullptr;
  std::string previous;
  for (const std::string& whole : model::split_at(text, '\n')) {
    const std::string_view line = trimmed(whole);
    const std::size_t colon = line.find(':');
    if (line.size() >= 3 && line.find_first_not_of("-=") == std::string_view::npos) {
      label = &table[previous];
    } else if (line.starts_with('#')) {
      label = &table[std::string(trimmed(line.substr(std::min(line.find_first_not_of('#'), line.size()))))];
    } else if (label != nullptr && colon != std::string_view::npos) {
      add_fact(heading_key(line.substr(0, colon)), line.substr(colon + 1), *label);
    }
    previous = line;
  }
  std::erase_if(table, [](const auto& row) { return row.second.authors.empty() && row.second.licenses.empty(); });
  return table;
}

}  // namespace

CreditTable read_credits(std::string_view text, const std::string& file) {
  if (is_one_of(extension_of(path_of(file)), {".csv", ".tsv"})) return credits_in_table(table_rows(text, file), file);
  CreditTable table = credits_in_notes(text);
  if (!table.empty()) return table;
  throw Failure({.file = file,
                 .cause = "no heading in it is followed by a line such as \"Author: ...\" or \"License: ...\"",
                 .hint = "write the credits so, or as a .csv table"});
}

}  // namespace spritepipe::formats
