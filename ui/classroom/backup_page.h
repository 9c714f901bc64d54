#pragma once

#include "ui/classroom/job.h"

namespace lab {

/// The class's file: terms, backups and the passphrase.
class BackupPage : public QWidget {
    Q_OBJECT

public:
    /// `own` is the database that the program was started with.
    BackupPage(Store& store, const QString& own);

signals:
    void classChosen(const QString& path);
    void restored();

private:
    QWidget* makeTerms(const Store& store, const QString& own);
    void writeBackup(const QString& path);
    void confirmRestore(const QString& path);

    Job* m_job;
};

} // namespace lab
