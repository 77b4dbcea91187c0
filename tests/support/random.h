#pragma once

namespace dolmen {

// Inside a property: from `lowest` to `highest` inclusive, evenly, however early in the run.
int random_between(int lowest, int highest);

}  // namespace dolmen
