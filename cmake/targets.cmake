# How the project's own code is compiled.

function(tinyworlds_compile_options target)
  if(MSVC)
    # The headers hold Korean text. Warning 4324 only says that alignas() added padding.
    target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS)
    target_compile_options(${target} PUBLIC /utf-8 PRIVATE /W4 /wd4324 $<$<BOOL:${TINYWORLDS_WERROR}>:/WX>)
  else()
    # Without -fno-math-errno a square root may set errno, and no loop that has one is vectorised.
    target_compile_options(${target} PRIVATE -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                           -Wno-sign-conversion -Wnon-virtual-dtor -Woverloaded-virtual -Wold-style-cast
                           -Wformat=2 $<$<BOOL:${TINYWORLDS_WERROR}>:-Werror>)
  endif()
  if(WIN32) # a unity build without optimisation has more sections than an ordinary object file can hold
    target_compile_options(${target} PRIVATE "$<IF:$<BOOL:${MSVC}>,/bigobj,-Wa$<COMMA>-mbig-obj>")
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    target_compile_options(${target} PRIVATE -Wno-restrict) # GCC 12 reports it for "text" + std::string
  endif()
endfunction()

# For code in which a frame spends almost no time. Less optimisation takes a third off its build, and under the
# sanitizers more than half. The web page keeps its own level, which makes a smaller download.
function(tinyworlds_compile_quickly target)
  if(NOT MSVC AND NOT EMSCRIPTEN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)
  endif()
endfunction()

# The library tinyworlds_NAME, from the sources given, or else from all in this folder but main.cpp.
function(tinyworlds_library name)
  set(sources ${ARGN})
  if(NOT sources)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  endif()
  add_library(tinyworlds_${name} STATIC ${sources})
  target_include_directories(tinyworlds_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  tinyworlds_compile_options(tinyworlds_${name})
endfunction()
