#pragma once

#include "exercises/code/outcome.h"
#include "exercises/course/catalog.h"
#include "exercises/course/course.h"

namespace lab {

/// "chase scope=gpu": each setting of each of the course's labs, once, with what differs from the defaults.
QStringList notebookRuns(const Course& course, const Catalog& catalog);

/// By task, the student's latest code, unless a GPU has run it already.
QMap<QString, QString> codeToCarry(const Course& course, const std::vector<CodeRun>& written);

/// A Jupyter notebook that builds the experiments, makes those runs and runs that code. It carries their
/// sources, so it needs only nvcc and no network. It does not say whose code that is.
QByteArray makeNotebook(const Course& course, const Catalog& catalog,
                        const QMap<QString, QString>& code = {});

} // namespace lab
