// musl's iconv reads and writes UTF-8 by switching to a locale of musl's own. This header takes the place of the one
// that it does so with, and gives that work to utf8proc.
#pragma once

#define UTF8PROC_STATIC
#include <utf8proc.h>

#define locale_t int
#define CURRENT_LOCALE ((int){0})
#define UTF8_LOCALE 0

#define wchar_t utf8proc_int32_t
#define wctomb(bytes, character) ((size_t)utf8proc_encode_char(character, (utf8proc_uint8_t*)(bytes)))
#define mbrtowc(character, bytes, size, state) next_character(character, bytes, size)

static inline size_t next_character(utf8proc_int32_t* character, const char* bytes, size_t size) {
  const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t*)bytes, (utf8proc_ssize_t)size, character);
  return length < 0 ? (size_t)-1 : (size_t)length;
}
