if(NOT SPRITEPIPE_SANITIZED AND NOT WIN32)
  add_test(NAME headers COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/headers_test.py)
  set_tests_properties(headers PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
endif()
