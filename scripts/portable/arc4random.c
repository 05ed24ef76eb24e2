// The static C++ library calls this function, which glibc has only since 2.36.
#include <stdint.h>
#include <stdlib.h>
#include <sys/random.h>

__attribute__((weak)) uint32_t arc4random(void) {
  uint32_t number = 0;
  if (getentropy(&number, sizeof number) != 0) abort();
  return number;
}
