#pragma once

namespace dolmen {

// From now on Ctrl-C and SIGTERM only make `was_interrupted` true.
void catch_interruptions();
bool was_interrupted();

}  // namespace dolmen
