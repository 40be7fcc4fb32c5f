tinyworlds_library(core)
target_link_libraries(tinyworlds_core PUBLIC tinyworlds::techniques tinyworlds_embedded fmt::fmt Threads::Threads
                      PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
