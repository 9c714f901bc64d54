#pragma once

#include "exercises/course/code_task.h"

#include <QStringList>

// A program on its way to a run: its text, and the recordings that can stand in for a GPU.
namespace lab {

/// The reference card's report on exactly this code and action, or null.
const CodeReport* findCodeRecording(const CodeRequest& request);

CodeRequest requestFor(const CodeTask& task, CodeAction action, std::string code);

/// For a request. Throws Error(BadInput) if the code is blank or too long.
std::string programText(const QString& code);

/// A program from the student's own editor, with plain line ends. Throws Error(BadInput).
QString readProgram(const QString& path);

} // namespace lab
