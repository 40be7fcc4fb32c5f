tinyworlds_library(ui)
target_link_libraries(tinyworlds_ui PUBLIC tinyworlds_core deps::imgui)
