#pragma once

#include "exercises/authoring/typed_json.h"

// An instructor's file on top of a built-in one. docs/course-format.md gives the rules.

namespace lab {

/// "Rounds-Up" becomes "rounds_up", at every depth. A key that is there twice is a mistake.
void tidyKeys(Node& node, Mistakes& mistakes);

/// A mistake in what is built in can only come of a change, so this makes that the place to report it.
void blameOn(Node& node, const Place& change);

/// Both are objects; `base` is an empty one for something new.
void layOver(Node& base, const Node& change, Mistakes& mistakes);

} // namespace lab
