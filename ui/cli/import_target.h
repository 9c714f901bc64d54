#pragma once

#include "db/store/files.h"
#include "ui/cli/gate.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace lab {

/// A preview leaves no database behind where there was none.
class ImportTarget {
public:
    ImportTarget(Surroundings arguments, bool preview) : mode(preview ? Import::Preview : Import::Apply) {
        if (preview && !QFileInfo::exists(arguments.database))
            arguments.database = m_scratch.emplace().filePath("empty.sqlite");
        m_store = openClass(arguments, IfMissing::Create);
    }

    Store& store() const { return *m_store; }
    QString summary(const QString& counts) const {
        return mode == Import::Preview ? QString("Preview: %1. Nothing was changed.").arg(counts)
                                       : counts + ".";
    }

    const Import mode;

private:
    std::optional<QTemporaryDir> m_scratch;
    std::unique_ptr<Store> m_store;
};

} // namespace lab
