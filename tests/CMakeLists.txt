find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(Bullet MODULE REQUIRED) # for one example and one benchmark; the program and the library do not use it
add_library(bullet INTERFACE)
target_include_directories(bullet SYSTEM INTERFACE ${BULLET_INCLUDE_DIRS})
target_link_libraries(bullet INTERFACE ${BULLET_LIBRARIES})

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
tinyworlds_library(test_support ${support})
target_include_directories(tinyworlds_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tinyworlds_test_support PUBLIC tinyworlds_app GTest::gmock rapidcheck
                      nlohmann_json::nlohmann_json deps::stb)
target_compile_definitions(tinyworlds_test_support PUBLIC TINYWORLDS_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PRIVATE TINYWORLDS_PROGRAM="$<TARGET_FILE:tinyworlds>"
                           TINYWORLDS_COMPILER="${CMAKE_CXX_COMPILER}")

# One program for each folder of *_test.cpp files: tests/scenes/comet gives scenes_comet_test.
file(GLOB_RECURSE all_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM all_tests REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  string(REPLACE "/" "_" name ${folder}_test)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE tinyworlds_test_support)
  tinyworlds_compile_options(${name})
  tinyworlds_compile_quickly(${name})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endforeach()
# Their encoders make its packed models. It links them through tinyworlds_gfx, which keeps their order.
target_include_directories(gfx_test SYSTEM PRIVATE $<TARGET_PROPERTY:deps::draco,INTERFACE_INCLUDE_DIRECTORIES>
                           $<TARGET_PROPERTY:deps::meshoptimizer,INTERFACE_INCLUDE_DIRECTORIES>)
add_dependencies(e2e_test tinyworlds)
set_tests_properties(e2e_test PROPERTIES RUN_SERIAL ON) # a real window runs on the real clock

foreach(way copy install git)
  add_test(NAME lift_${way} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/lift/lift.sh ${way} ${PROJECT_SOURCE_DIR}
                                    ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
endforeach()

string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
separate_arguments(flags UNIX_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}") # a sanitizer's, for one
add_test(NAME released_examples COMMAND_EXPAND_LISTS
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/released/run.sh $<TARGET_FILE:tinyworlds_techniques>
                 ${CMAKE_CXX_COMPILER} ${flags} -O0
                 "-I$<JOIN:$<TARGET_PROPERTY:tinyworlds_techniques,INCLUDE_DIRECTORIES>,;-I>")

file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
if(benchmarks)
  add_executable(benchmarks ${benchmarks})
  target_link_libraries(benchmarks PRIVATE tinyworlds_scenes benchmark::benchmark_main bullet)
  tinyworlds_compile_options(benchmarks)
endif()

add_executable(bullet_game ${PROJECT_SOURCE_DIR}/examples/bullet/bullet_game.cpp)
target_link_libraries(bullet_game PRIVATE tinyworlds::techniques bullet)
tinyworlds_compile_options(bullet_game)
add_test(NAME bullet_game COMMAND bullet_game)

# Every build compiles the examples and the sanitizers' files, so that the warnings and the lint reach them.
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.cpp fuzz/*.cpp sanitize/*.cpp)
add_library(examples OBJECT ${examples})
target_link_libraries(examples PRIVATE tinyworlds_scenes nlohmann_json::nlohmann_json)
target_include_directories(examples PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(examples PROPERTIES UNITY_BUILD OFF)
tinyworlds_compile_options(examples)
tinyworlds_compile_quickly(examples)

# Likewise the web page's own code, which needs no header of Emscripten's.
add_library(web_page OBJECT ${PROJECT_SOURCE_DIR}/src/app/web/page.cpp ${PROJECT_SOURCE_DIR}/src/app/web/platform.cpp)
target_link_libraries(web_page PRIVATE tinyworlds_app deps::minizip)
target_compile_options(web_page PRIVATE -O0)
tinyworlds_compile_options(web_page)

# A fuzzer compiles the reader's own sources again, with the coverage that guides it.
function(tinyworlds_fuzzer name runs seeds)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/src/ OUTPUT_VARIABLE reader)
  add_executable(${name} fuzz/${name}.cpp ${reader})
  target_link_libraries(${name} PRIVATE tinyworlds_scenes)
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer LINKER:--allow-multiple-definition) # the first wins
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}_corpus)
  add_test(NAME ${name} COMMAND ${name} -seed=1 -runs=${runs} -max_len=600 -verbosity=0 ${name}_corpus
                                ${seeds})
endfunction()

if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  target_sources(tinyworlds PRIVATE sanitize/keep_drivers.cpp)
  tinyworlds_fuzzer(model_fuzzer 8000 ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/model_seeds gfx/models/gltf_parse.cpp
                    gfx/models/gltf_document.cpp gfx/models/gltf_material.cpp gfx/models/gltf_rig.cpp
                    gfx/models/gltf_model.cpp gfx/models/gltf_compression.cpp)
  target_link_libraries(model_fuzzer PRIVATE deps::tinygltf deps::draco deps::meshoptimizer nlohmann_json::nlohmann_json)
  tinyworlds_fuzzer(script_fuzzer 50000 ${PROJECT_SOURCE_DIR}/assets/lessons core/script.cpp core/caption.cpp
                    core/parse.cpp)
  file(STRINGS ${PROJECT_SOURCE_DIR}/assets/comet/built_in.json comets REGEX "\"line\"")
  list(TRANSFORM comets REPLACE ".*\"line\": \"(.*)\"," "\\1\n")
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/comet_seeds/jpl.json
       [=[{"fields":["full_name","q","e","i","w","om","tp"],"data":[["1P/A",".6",0.9,162,111,58,2446467]]}]=])
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/comet_seeds/comets.txt ${comets})
  tinyworlds_fuzzer(comet_file_fuzzer 50000 ${CMAKE_CURRENT_BINARY_DIR}/comet_seeds
                    scenes/comet/world/almanac/comet_file.cpp scenes/comet/world/almanac/comet_text.cpp
                    scenes/comet/world/almanac/comet_json.cpp scenes/comet/world/almanac/calendar.cpp)
  target_link_libraries(comet_file_fuzzer PRIVATE nlohmann_json::nlohmann_json)
endif()
