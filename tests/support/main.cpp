#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
  setenv("RC_PARAMS", "seed=1", 0);  // property tests draw the same cases on every run, unless told otherwise
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
