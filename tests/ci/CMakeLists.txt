if(NOT SPRITEPIPE_SANITIZED)
  add_test(NAME check_includes COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/check_includes_test.py)
endif()
