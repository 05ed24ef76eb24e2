if(NOT SPRITEPIPE_SANITIZED)
  add_test(NAME docs COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/docs_test.py)
  set_tests_properties(docs PROPERTIES ENVIRONMENT
                       "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER};SPRITEPIPE=$<TARGET_FILE:spritepipe>")
  add_test(NAME sample_art COMMAND /usr/bin/python3 -B ${PROJECT_SOURCE_DIR}/samples/generator/generate.py --check)
endif()
