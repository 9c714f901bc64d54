#include "ui/classroom/backup_page.h"

#include "db/store/access.h"
#include "db/store/backup.h"
#include "db/store/placing.h"
#include "db/store/terms.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/secret_form.h"

#include <QCheckBox>

namespace lab {

BackupPage::BackupPage(Store& store, const QString& own) : m_job(new Job("backup", store.path())) {
    QPushButton* write = makeButton(tr("Back up…"), "backup/write");
    QPushButton* read = makeButton(tr("Restore…"), "backup/restore");
    bool locked = false;
    m_job->banner()->guard([&] { locked = hasPassphrase(store); });
    auto* passphrase = new SecretForm(
        "passphrase", locked, [&store](const std::optional<QString>& typed) { setPassphrase(store, typed); });
    QWidget* backups =
        makeSection(tr("Backup"), tr("The whole class, with its marks, is in %1.").arg(store.path()),
                    makeRow({write, read, nullptr}));
    m_job->blocks(backups);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeHeading(tr("Terms and backups"), 1.6));
    column->addWidget(m_job);
    column->addWidget(makeTerms(store, own));
    column->addWidget(backups);
    column->addWidget(makeSection(tr("Passphrase"),
                                  tr("With eight or more characters it locks the class tools, and it opens "
                                     "any profile that has a PIN. It does not encrypt "
                                     "the file: anyone on this login can read or change that with other "
                                     "programs. Keep grades under an account of your own."),
                                  makeRow({passphrase})));
    column->addStretch();
    connect(write, &QPushButton::clicked, this, [this] {
        chooseNewFile(this, tr("Back up"),
                      "latency-lab-" + QDate::currentDate().toString(Qt::ISODate) + ".sqlite",
                      std::bind_front(&BackupPage::writeBackup, this));
    });
    connect(read, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Restore"), tr("Backups (*.sqlite *.bak)"),
                   std::bind_front(&BackupPage::confirmRestore, this));
    });
}

QWidget* BackupPage::makeTerms(const Store& store, const QString& own) {
    QPushButton* start = makeButton(tr("Start a new class…"), "terms/start");
    QPushButton* open = makeButton(tr("Open a class…"), "terms/open");
    QPushButton* archive = makeButton(tr("Archive this class…"), "terms/archive");
    QPushButton* back = makeButton(tr("Open the first class"), "terms/own");
    QCheckBox* inherit =
        makeCheckBox(tr("A new class takes this one's assignments and comments"), "terms/inherit");
    inherit->setChecked(true);
    auto* content = new QVBoxLayout;
    content->addLayout(makeRow({start, open, back, archive, nullptr}));
    content->addWidget(inherit);
    QWidget* section = makeSection(tr("Terms"),
                                   tr("Each class is one file. A new one has no students and no grades. An "
                                      "archive is a copy that can be opened and never changed."),
                                   content);
    back->setVisible(store.path() != own);
    m_job->blocks(section);

    const QString today = QDate::currentDate().toString(Qt::ISODate);
    connect(back, &QPushButton::clicked, this, [this, own] { emit classChosen(own); });
    connect(open, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Open a class"), tr("Classes (*.sqlite)"),
                   [this](const QString& path) { emit classChosen(path); });
    });
    connect(start, &QPushButton::clicked, this, [this, inherit, today] {
        chooseNewFile(
            this, tr("The new class"), "class-" + today + ".sqlite", [this, inherit](const QString& path) {
                m_job->run(
                    [path, inherits = inherit->isChecked()](Store& last, const OnProgress& /*progress*/) {
                        startClass(last, path, inherits);
                        return path;
                    },
                    [this](const QString& made) { emit classChosen(made); });
            });
    });
    connect(archive, &QPushButton::clicked, this, [this, today] {
        chooseNewFile(this, tr("The archive"), "archive-" + today + ".sqlite", [this](const QString& path) {
            m_job->run(
                [path](Store& last, const OnProgress& /*progress*/) {
                    archiveClass(last, path);
                    return path;
                },
                [this](const QString& made) {
                    m_job->banner()->present(Mood::Good, tr("The class is archived"), made);
                });
        });
    });
    return section;
}

void BackupPage::writeBackup(const QString& path) {
    m_job->run([path](Store& store, const OnProgress& /*progress*/) { return backUp(store, path); },
               [this, path](const QString& kept) {
                   m_job->banner()->present(Mood::Good, tr("The backup is written"),
                                            kept.isEmpty() ? path : path + "\n" + keptText(kept));
               });
}

void BackupPage::confirmRestore(const QString& path) {
    m_job->banner()->present(
        Mood::Caution, tr("Replace every student, answer and mark with the backup's?"),
        tr("%1\nWhat is here now is first copied to a file beside the database.").arg(path));
    m_job->banner()->offer(tr("Restore"), [this, path] {
        m_job->run([path](Store& store, const OnProgress& /*progress*/) { return restore(store, path); },
                   [this](const QString& kept) {
                       m_job->banner()->present(Mood::Good, tr("Restored"),
                                                tr("What was here before is in %1.").arg(kept));
                       emit restored();
                   });
    });
}

} // namespace lab
