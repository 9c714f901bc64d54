#pragma once

#include "ui/cli/commands.h"

#include <variant>

// The command line as data. The parser, --help, the man page and the completion scripts are made from it.

namespace lab {

struct OptionSpec {
    /// The name, then what it takes: "--db FILE", "--trim", "--per thread|warp". Without hyphens it is a
    /// positional argument, which takes its name in capitals unless it says otherwise. The shells complete
    /// choices, FILE, PATH, FOLDER, QUESTION, EXPERIMENT and LANGUAGE.
    std::string usage;
    /// A list takes a named option many times, or all the remaining positional arguments.
    std::variant<Arguments::Text Arguments::*, bool Arguments::*, QStringList Arguments::*> target;
    std::string help;
    bool required = false;
    std::string needs; ///< An earlier option that must come with it.

    QString name() const;
    /// Empty for a flag.
    QString value() const;
    bool isPositional() const { return !usage.starts_with('-'); }
    bool isList() const { return std::holds_alternative<QStringList Arguments::*>(target); }
};

using OptionSpecs = std::vector<OptionSpec>;

/// One without a `command` is a group, such as "roster", of those whose paths start with its own.
struct CommandSpec {
    QString path; ///< Such as "roster import".
    std::string help;
    Command command = nullptr;
    OptionSpecs options;

    QString name() const { return path.section(' ', -1); }
    QString group() const { return path.chopped(name().size()).trimmed(); }
};

using CommandSpecs = std::vector<CommandSpec>;

constexpr auto programSummary = "Learn how GPUs hide latency";

/// The window and every subcommand take these.
OptionSpecs commonOptions();
/// A subcommand takes those that it lists as its own.
OptionSpecs windowOptions();
OptionSpec languageOption();
/// Each group comes before its members.
const CommandSpecs& allCommands();

CommandSpecs studyCommands();
CommandSpecs codeCommands();
CommandSpecs classroomCommands();

template <typename Item>
std::vector<Item> joined(std::vector<Item> first, const std::vector<Item>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace lab
