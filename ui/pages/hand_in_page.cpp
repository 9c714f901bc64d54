#include "ui/pages/hand_in_page.h"

#include "db/access.h"
#include "db/feedback.h"
#include "db/handin.h"
#include "ui/classroom/lab_report.h"
#include "ui/dialogs.h"
#include "ui/preferences.h"
#include "ui/secret_form.h"

#include <QDir>

namespace lab {

HandInPage::HandInPage(Workspace& workspace) : m_workspace(workspace) {
    const QString folder = handInFolder();
    QPushButton* collect = makeButton(tr("Hand in to the class's folder"), "handin/collect", "primary");
    QPushButton* save = makeButton(tr("Save my hand-in…"), "handin/save", folder.isEmpty() ? "primary" : "");
    QPushButton* report = makeButton(tr("Save a PDF report…"), "handin/report");
    QPushButton* feedback = makeButton(tr("Open feedback…"), "handin/feedback");
    bool locked = false;
    m_banner->guard([&] { locked = hasPin(workspace.store(), workspace.student()); });
    auto* pin = new SecretForm("pin", locked, [&workspace](const std::optional<QString>& typed) {
        setPin(workspace.store(), workspace.student(), typed);
    });

    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    column->addWidget(makeHeading(tr("Hand in"), 1.6));
    column->addWidget(m_banner);
    column->addWidget(makeSection(
        tr("Your work as one file"),
        tr("It holds your submitted answers, hints, predictions, runs and code, under the id %1. Give it to "
           "your "
           "instructor "
           "on a stick, in a shared folder or through the course's site. You can hand in again later.")
            .arg(workspace.student().id),
        makeRow({collect, save, report, nullptr})));
    column->addWidget(makeSection(tr("Feedback"),
                                  tr("Open the file that your instructor sends back. The marks and comments "
                                     "appear beside your answers."),
                                  makeRow({feedback, nullptr})));
    column->addWidget(makeSection(
        tr("PIN"),
        tr("On a shared login, a PIN of four or more characters keeps classmates from opening your profile. "
           "It does not encrypt your work, and the class tools show it unless they have a passphrase."),
        makeRow({pin})));
    column->addStretch();
    setLayout(makeRow({makeScrolling(column)}));

    collect->setVisible(!folder.isEmpty());

    connect(collect, &QPushButton::clicked, this, [this] {
        m_banner->guard([this] {
            handIn(QDir(requireHandInFolder()).filePath(fileNameFor(m_workspace.student(), handInEnding)));
        });
    });
    connect(save, &QPushButton::clicked, this, [this] {
        chooseNewFile(this, tr("Hand in"), fileNameFor(m_workspace.student(), handInEnding),
                      std::bind_front(&HandInPage::handIn, this));
    });
    connect(report, &QPushButton::clicked, this, [this] {
        chooseNewFile(this, tr("Lab report"), fileNameFor(m_workspace.student(), "pdf"),
                      std::bind_front(&HandInPage::saveReport, this));
    });
    connect(feedback, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Open feedback"), tr("Feedback (*.%1)").arg(feedbackEnding),
                   std::bind_front(&HandInPage::openFeedback, this));
    });
}

void HandInPage::handIn(const QString& path) {
    m_workspace.saveDrafts();
    m_banner->guard([&] {
        const QStringList unsent =
            exportHandIn(m_workspace.store(), m_workspace.course(), m_workspace.student(), path);
        if (unsent.isEmpty())
            m_banner->present("good", tr("Your hand-in is saved"), path);
        else
            m_banner->present("caution", tr("Saved, without text that you typed but never submitted"),
                              tr("To include %1, submit and save again.\n%2").arg(unsent.join(", "), path));
    });
}

void HandInPage::openFeedback(const QString& path) {
    m_banner->guard([&] {
        const QStringList questions =
            importFeedback(m_workspace.store(), m_workspace.course(), m_workspace.student(), path);
        m_workspace.reloadReviews();
        m_banner->present("good", tr("Feedback opened"),
                          questions.isEmpty() ? tr("It takes back earlier marks, and gives no new ones.")
                                              : tr("See the Answer tabs for %1.").arg(questions.join(", ")));
    });
}

void HandInPage::saveReport(const QString& path) {
    m_banner->guard([&] {
        writeReport(m_workspace.store(), m_workspace.course(), m_workspace.catalog(), m_workspace.student(),
                    Marks::All, path);
        m_banner->present("good", tr("Your report is saved"), path);
    });
}

} // namespace lab
