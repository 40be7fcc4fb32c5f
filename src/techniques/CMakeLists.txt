file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tinyworlds_techniques STATIC ${sources})
add_library(tinyworlds::techniques ALIAS tinyworlds_techniques)
target_compile_features(tinyworlds_techniques PUBLIC cxx_std_20)
target_include_directories(tinyworlds_techniques PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/tinyworlds>)
target_link_libraries(tinyworlds_techniques PUBLIC glm::glm)
set_target_properties(tinyworlds_techniques PROPERTIES EXPORT_NAME techniques POSITION_INDEPENDENT_CODE ON)
tinyworlds_compile_options(tinyworlds_techniques)
