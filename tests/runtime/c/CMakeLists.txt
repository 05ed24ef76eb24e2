spritepipe_test(c spritepipe::c $<TARGET_NAME_IF_EXISTS:spritepipe_headless>)
if(NOT SPRITEPIPE_SANITIZED AND NOT WIN32)
  add_test(NAME c_mirror COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/mirror_test.py)
endif()
