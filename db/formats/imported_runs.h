#pragma once

#include "core/results/result.h"
#include "exercises/code/outcome.h"
#include "exercises/course/catalog.h"
#include "exercises/marking/work.h"

namespace lab {

/// What a notebook's result file holds for one student.
struct ImportedRuns {
    std::vector<Result> fresh;     ///< To be stored. Their source is Source::Imported.
    std::vector<CodeOutcome> code; ///< Likewise.
    int known = 0;                 ///< Imported before.
    QStringList failed;            ///< The runs that failed in the notebook, each with its reason.
};

/// Reads the whole file before anything is stored. Throws Error(BadInput), naming the line, for one that
/// is not a whole run of a known experiment, and for a file without any result.
ImportedRuns readImportedRuns(const QString& path, const Course& course, const Catalog& catalog,
                              const std::vector<Run>& stored, const std::vector<CodeRun>& storedCode);

QString importText(const ImportedRuns& runs);

} // namespace lab
