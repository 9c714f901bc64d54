#pragma once

#include "ui/cli/commands.h"

namespace lab {

/// What the command line asks for.
struct Request {
    Command command = nullptr; ///< Null for the window.
    Arguments arguments;
    std::optional<QString> reply; ///< To --help or --version, which leaves nothing else to do.
};

/// `words` are those after the program's name. Throws Error(BadInput).
Request parseCommandLine(std::vector<std::string> words);

} // namespace lab
