#include <gtest/gtest.h>

#include "base/unicode.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::string_literals;

// The text, and after it the place of each warning.
std::string text_and_warnings(const std::string& content) {
  Diagnostics diagnostics;
  std::string text = decoded_text(bytes_of(content), "a.txt", diagnostics);
  for (const Diagnostic& warning : diagnostics.items()) text += " " + warning.file + ":" + std::to_string(warning.line);
  return text;
}

TEST(Unicode, AByteOrderMarkSaysTheEncoding) {
  EXPECT_EQ(text_and_warnings(""), "");
  EXPECT_EQ(text_and_warnings("é🦊"), "é🦊");
  EXPECT_EQ(text_and_warnings("\xEF\xBB\xBFé"), "é");
  EXPECT_EQ(text_and_warnings("\xFF\xFE\xE9\0\x3E\xD8\x8A\xDD"s), "é🦊");
  EXPECT_EQ(text_and_warnings("\xFE\xFF\0\xE9"s), "é");
  EXPECT_EQ(text_and_warnings("\xFF\xFE\0\0\xE9\0\0\0"s), "é");
}

TEST(Unicode, WhatIsNotUtf8IsWindows1252WithOneWarningAtItsFirstLine) {
  EXPECT_EQ(text_and_warnings("x\n\xE9\n\x80"), "x\né\n€ a.txt:2");
}

TEST(Unicode, WhatAnEncodingDoesNotDefineBecomesTheReplacementCharacter) {
  EXPECT_EQ(text_and_warnings("\x81x\x8D"), "\uFFFDx\uFFFD a.txt:1");
  EXPECT_EQ(converted("\xD8\x3E\0x\0"s, utf16_big_endian, utf8), "\uFFFDx\uFFFD");
  EXPECT_EQ(converted("\xFFx", utf8, utf16_big_endian), "\xFF\xFD\0x"s);
}

TEST(Unicode, NamesThatAFileSystemTakesForOneHaveOneKey) {
  EXPECT_EQ(caseless_key("ÉPÉE"), caseless_key("e\u0301pe\u0301e"));
  EXPECT_EQ(caseless_key("Ԑ"), caseless_key("ԑ"));
  EXPECT_NE(caseless_key("épée"), caseless_key("epee"));
  EXPECT_EQ(caseless_key("A\xE9"), caseless_key("a\xE9"));
}

}  // namespace
}  // namespace spritepipe::testing
