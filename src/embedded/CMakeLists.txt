file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*
     # The code pane shows these.
     ${PROJECT_SOURCE_DIR}/src/techniques/*.h ${PROJECT_SOURCE_DIR}/src/techniques/*.cpp
     ${PROJECT_SOURCE_DIR}/examples/*.cpp ${PROJECT_SOURCE_DIR}/src/scenes/mistakes.cpp)
list(FILTER paths EXCLUDE REGEX "\\.md$")

# One source file each, so that saving a shader does not compile the font again.
macro(embed path input)
  string(MAKE_C_IDENTIFIER "${path}" symbol)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${input} -DOUTPUT=${output} -DSYMBOL=${symbol}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed_file.cmake
    DEPENDS ${input} ${PROJECT_SOURCE_DIR}/cmake/embed_file.cmake
    COMMENT "Embedding ${path}"
    VERBATIM)
  list(APPEND generated ${output})
  string(APPEND declarations "extern const unsigned char ${symbol}[];\nextern const unsigned ${symbol}_size;\n")
  string(APPEND rows "    {\"${path}\", {reinterpret_cast<const char*>(${symbol}), ${symbol}_size}},\n")
endmacro()

foreach(path IN LISTS paths)
  embed(${path} ${PROJECT_SOURCE_DIR}/${path})
endforeach()
embed(font.ttf ${TINYWORLDS_FONT})
embed(code_font.ttf ${TINYWORLDS_CODE_FONT})

configure_file(index.cpp.in index.cpp @ONLY)
add_library(tinyworlds_embedded STATIC embedded.cpp ${CMAKE_CURRENT_BINARY_DIR}/index.cpp ${generated})
target_include_directories(tinyworlds_embedded PUBLIC ${PROJECT_SOURCE_DIR}/src)
set_target_properties(tinyworlds_embedded PROPERTIES UNITY_BUILD OFF)
