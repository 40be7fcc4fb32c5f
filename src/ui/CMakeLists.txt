tinyworlds_library(ui)
tinyworlds_compile_quickly(tinyworlds_ui)
target_link_libraries(tinyworlds_ui PUBLIC tinyworlds_core deps::imgui)
