#pragma once

#include "exercises/authoring/mistake.h"

namespace lab {

/// The lessons, solutions and translation files in an exercise's folder, in every language.
void checkTextsIn(const QString& folder, Mistakes& mistakes);

} // namespace lab
