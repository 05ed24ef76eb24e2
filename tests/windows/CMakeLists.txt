# Runs the Windows programs under Wine, beside the command that was built for this machine.
if(MINGW AND CMAKE_CROSSCOMPILING)
  add_test(NAME windows COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/windows_test.py)
  set_tests_properties(windows PROPERTIES COST 100 ENVIRONMENT
                       "WINDOWS_BIN=$<TARGET_FILE_DIR:spritepipe>;SPRITEPIPE=${SPRITEPIPE_EXECUTABLE}")
endif()
