#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/diagnostics.hpp"
#include "base/json.hpp"
#include "support/contains.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::string_literals;

Json parsed_json(std::string_view text) { return parse_json(text, "a.json"); }

std::string reprinted(std::string_view text) { return json_text(parsed_json(text), JsonStyle::line); }

std::string syntax_error(std::string_view text) {
  try {
    return "parsed as " + reprinted(text);
  } catch (const Failure& failure) {
    const Diagnostic& error = failure.diagnostic();
    return fmt::format("{}:{}:{}: {} ({})", error.file, error.line, error.column, error.cause, error.hint);
  }
}

TEST(Json, KeysKeepTheirOrderAndMayRepeat) {
  EXPECT_EQ(reprinted(R"({"b":1,"a":2,"b":3})"), R"({"b": 1, "a": 2, "b": 3})");
}

TEST(Json, CommentsAndTrailingCommasAreSkippedButNotInsideStrings) {
  EXPECT_EQ(reprinted("// top\n{\"a\": [1, /* two, */ 2, ], \"b\": \"// ,]\", // end\n}"),
            R"({"a": [1, 2], "b": "// ,]"})");
}

TEST(Json, RawControlCharactersStayInStrings) { EXPECT_EQ(parsed_json("\"a\nb\tc\x01\"").string, "a\nb\tc\x01"); }

TEST(Json, APastedWindowsPathKeepsItsBackslashes) {
  EXPECT_EQ(parsed_json(R"("C:\art\new\u.png")").string, R"(C:\art\new\u.png)");
  EXPECT_EQ(parsed_json(R"("a\n\u00e9\\")").string, "a\né\\");
}

TEST(Json, Utf16WithoutAMarkIsRefusedWithTheWayOut) { expect_contains(syntax_error("{\0}\0"s), "save it as UTF-8"); }

TEST(Json, ValuesKnowTheBytesThatSpellThem) {
  const std::string text = "{\"é\": /* c */ [\"a\tb\", 12, ], \"b\":-1}";
  const Json root = parsed_json(text);
  const auto spelling = [&](const Json& value) { return text.substr(value.begin, value.end - value.begin); };
  EXPECT_EQ(spelling(root), text);
  EXPECT_EQ(spelling(root.items[0]), "[\"a\tb\", 12, ]");
  EXPECT_EQ(spelling(root.items[0].items[0]), "\"a\tb\"");
  EXPECT_EQ(spelling(root.items[1]), "-1");
}

TEST(Json, ValuesKnowTheirLineAndColumnInCharacters) {
  const Json root = parsed_json("/* é */ [12,\"x\ny\", true,\r\n  {\"é\": -3}]");
  std::string places;
  for (const Json* value :
       {&root, &root.items[0], &root.items[1], &root.items[2], &root.items[3], &root.items[3].items[0]}) {
    places += fmt::format("{}:{} ", value->line, value->column);
  }
  EXPECT_EQ(places, "1:9 1:10 1:13 2:5 3:3 3:9 ");
}

TEST(Json, ASyntaxErrorGivesItsPlaceAndTheWayOut) {
  EXPECT_EQ(syntax_error("{\"a\": 1\n \"b\": 2}"),
            R"(a.json:2:2: not valid JSON at "\"b\": 2}" (a comma or '}' is missing before this))");
  expect_contains(syntax_error("{a: 1}"), "1:2: not valid JSON at \"a: 1}\" (a key in double quotes");
  expect_contains(syntax_error("[,]"), "1:2: not valid JSON");
  expect_contains(syntax_error("[1e999]"), "too large");
  expect_contains(syntax_error("{}\0{}"s), "1:3: not valid JSON");
}

TEST(Json, EmptyTruncatedAndConflictedFilesAreCalledThat) {
  expect_contains(syntax_error(" \n"), "is empty");
  expect_contains(syntax_error("{\"a\": [1,"), "ends in the middle");
  expect_contains(syntax_error("{\"a\": \"b"), "ends in the middle");
  expect_contains(syntax_error("{\n<<<<<<< HEAD\n\"a\": 1}"), "2:1: this is a marker of an unresolved merge conflict");
}

TEST(Json, NestingAndValuesPastTheLimitsAreRefused) {
  EXPECT_EQ(parsed_json(std::string(128, '[') + std::string(128, ']')).items.size(), 1U);
  expect_contains(syntax_error(std::string(129, '[') + std::string(129, ']')), "limit of 128");
  expect_contains(syntax_error(std::string(4'000'001, ',')), "JSON values are past the limit");
}

TEST(Json, TextHasWholeNumbersAndOnlyUtf8) {
  EXPECT_EQ(json_text(Json::array({3.0, 0.25, 4294967296, "\xFF\"\n\x02", Json()}), JsonStyle::line),
            "[3, 0.25, 4294967296, \"\xEF\xBF\xBD\\\"\\n\\u0002\", null]");
}

TEST(Json, ReadableTextKeepsWholeNumbersWhole) {
  EXPECT_EQ(json_text(Json::object({{"b", Json::array({100.0, 0.5})}, {"a", Json::object()}})),
            "{\n  \"b\": [\n    100,\n    0.5\n  ],\n  \"a\": {}\n}");
}

}  // namespace
}  // namespace spritepipe::testing
