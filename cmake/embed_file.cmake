# Writes the bytes of INPUT to OUTPUT as a C++ array named SYMBOL. A string literal would be too long for MSVC.
file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(................................................................)" "\\1\n" hex "${hex}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
file(WRITE "${OUTPUT}" "namespace tinyworlds::embedded {
extern const unsigned char ${SYMBOL}[] = {\n${bytes}0};
extern const unsigned ${SYMBOL}_size = sizeof(${SYMBOL}) - 1;
}\n")
