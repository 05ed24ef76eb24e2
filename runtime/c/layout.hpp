#pragma once

#include <cstddef>

// Where a C struct or constant is handed to the runtime as it is, a change on either side must stop the build.

#define SPP_SAME_FIELD(c_type, cpp_type, field)                                                               \
  static_assert(sizeof(c_type) == sizeof(cpp_type) && offsetof(c_type, field) == offsetof(cpp_type, field) && \
                sizeof(c_type::field) == sizeof(cpp_type::field))

#define SPP_SAME_VALUE(c_constant, cpp_constant) \
  static_assert(static_cast<long long>(c_constant) == static_cast<long long>(cpp_constant))
