spritepipe_test(c spritepipe::c spritepipe_headless)
if(NOT SPRITEPIPE_SANITIZED)
  add_test(NAME c_mirror COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/mirror_test.py)
endif()
