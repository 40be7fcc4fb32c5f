# A user's project: it takes the techniques from an install, or from a git URL if GIT_URL is set.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(tinyworlds GIT_REPOSITORY ${GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(tinyworlds)
else()
  find_package(tinyworlds 1.0 REQUIRED)
endif()

foreach(unwanted glfw deps::imgui tinyworlds tinyworlds_core techniques_test)
  if(TARGET ${unwanted})
    message(FATAL_ERROR "The techniques brought ${unwanted} with them")
  endif()
endforeach()

add_executable(consumer ${EXAMPLE})
target_link_libraries(consumer PRIVATE tinyworlds::techniques)
