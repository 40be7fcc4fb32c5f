file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(paint_clouds ${sources})
target_link_libraries(paint_clouds PRIVATE tinyworlds_core tinyworlds_gfx deps::stb)
tinyworlds_compile_options(paint_clouds)
