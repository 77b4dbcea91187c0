#include "tests/support/random.h"

#include "rapidcheck.h"

namespace dolmen {

int random_between(int lowest, int highest) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

}  // namespace dolmen
