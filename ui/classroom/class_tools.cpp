#include "ui/classroom/class_tools.h"

#include "db/store/access.h"
#include "db/store/assignments.h"
#include "db/store/terms.h"
#include "exercises/text/text.h"
#include "ui/classroom/assignments_page.h"
#include "ui/classroom/backup_page.h"
#include "ui/classroom/class_page.h"
#include "ui/classroom/export_page.h"
#include "ui/classroom/import_page.h"
#include "ui/classroom/insights_page.h"
#include "ui/classroom/marking_page.h"
#include "ui/classroom/student_page.h"
#include "ui/kit/dialogs.h"

#include <QFileInfo>
#include <QTimer>

namespace lab {

ClassTools::ClassTools(const Desk& own, WorkerSettings worker, int device)
    : m_own(own), m_worker(std::move(worker)), m_device(device) {
    fillSidebar();
    setLayout(m_sidebar->beside(m_banner, m_stack));
    switchTo(nullptr);
    m_banner->guard([this] {
        if (const QString path = classInUse(m_own.store); !path.isEmpty())
            chooseClass(path);
    });
}

ClassTools::~ClassTools() {
    dropPages(true); // Now, as their jobs read the course and the class.
}

void ClassTools::fillSidebar() {
    m_className->setObjectName("tools/class-name");
    m_sidebar->addText(m_className);
    m_sidebar->column()->addWidget(m_choice);
    m_sidebar->column()->addSpacing(4);
    connect(m_choice, &QComboBox::activated, this, [this](int index) {
        const auto choose = [this, index] {
            m_choice->setCurrentIndex(index);
            takeChoice();
        };
        if (mayLeave(choose))
            choose();
        else
            m_choice->setCurrentIndex(m_part ? m_choice->findData(m_part->part->assignment.tag) : 0);
    });
    const QList<std::pair<QString, QString>> places{{"class", tr("Class")},
                                                    {"import", tr("Import")},
                                                    {"marking", tr("Marking")},
                                                    {"insights", tr("Understanding")},
                                                    {"export", tr("Export")},
                                                    {"assignments", tr("Assignments")},
                                                    {"backup", tr("Terms and backups")}};
    for (const auto& [place, title] : places)
        m_sidebar->addPlace("tools/", place, title);
    connect(m_sidebar, &SidePanel::placeChosen, this, &ClassTools::goTo);
    m_sidebar->column()->addStretch();
    connect(m_sidebar->addAction(tr("Manual"), "open-manual"), &QPushButton::clicked, this,
            &ClassTools::manualChosen);
    QPushButton* leave = m_sidebar->addAction(tr("Leave the class tools"), "tools/leave");
    connect(leave, &QPushButton::clicked, this, [this] {
        if (mayLeave([this] { emit left(); }))
            emit left();
    });
}

void ClassTools::chooseClass(const QString& path) {
    m_banner->guard([&] {
        const std::shared_ptr<Store> other =
            QFileInfo(path) == QFileInfo(m_own.store.path()) ? nullptr : openClassFile(path);
        const auto open = [this, other] {
            switchTo(other);
            // An archive is only visited.
            if (!store().isArchive() && !m_own.store.isArchive())
                m_banner->guard([this] { noteClassInUse(m_own.store, store().path()); });
        };
        if (!other || opensWith(*other, m_own.store) || opensWith(*other, store()))
            return open();
        askSecret(
            this, tr("The passphrase of %1").arg(isolated(QFileInfo(path).fileName())),
            [other](const QString& secret) { unlockClass(*other, secret); }, open);
    });
}

void ClassTools::switchTo(const std::shared_ptr<Store>& other) {
    dropPages(true);
    m_other = other;
    m_part.reset();
    m_choice->clear();
    const QString name = QFileInfo(store().path()).completeBaseName();
    m_className->setVisible(other != nullptr);
    m_banner->guard(
        [&] { m_className->setText(store().isArchive() ? tr("%1 (archive)").arg(isolated(name)) : name); });
    listAssignments();
    goTo("class");
}

void ClassTools::listAssignments() {
    const QVariant chosen = m_choice->currentData();
    m_assignments.clear();
    m_banner->guard([this] { m_assignments = classAssignments(store()); });
    m_choice->clear();
    m_choice->addItem(tr("The whole course"));
    for (const Assignment& assignment : m_assignments)
        m_choice->addItem(assignment.id, assignment.tag);
    m_choice->setCurrentIndex(std::max(0, m_choice->findData(chosen)));
    m_choice->setVisible(!m_assignments.empty());
    renewIfChanged();
}

void ClassTools::renewIfChanged() {
    const int index = m_choice->currentIndex();
    if (m_part && (index == 0 || m_assignments[index - 1].changedAt != m_part->part->assignment.changedAt) &&
        unsavedQuestions().isEmpty() && !isWorking())
        takeChoice();
}

void ClassTools::takeChoice() {
    dropPages(false);
    const int index = m_choice->currentIndex();
    m_part =
        index > 0 ? std::make_unique<const Course>(partOf(m_own.course, m_assignments[index - 1])) : nullptr;
    goTo(m_place == "student" ? "class" : m_place);
}

void ClassTools::dropPages(bool all) {
    // These are about the whole course, whichever assignment is chosen.
    static const QStringList lasting{"import", "assignments", "backup"};

    m_stack->hide(); // Or each page would load as the one before it went.
    for (const QString& place : m_pages.keys()) {
        if (all || !lasting.contains(place))
            delete m_pages.take(place);
    }
}

void ClassTools::openHandIns(const QStringList& paths) {
    goTo("import");
    static_cast<ImportPage*>(pageAt("import"))->previewHandIns(paths);
}

QWidget* ClassTools::pageAt(const QString& place) {
    if (m_pages.contains(place))
        return m_pages[place];
    const Desk whole{store(), m_own.course, m_own.catalog};
    const Desk desk{store(), m_part ? *m_part : m_own.course, m_own.catalog};
    QWidget* page = nullptr;
    if (place == "class") {
        auto* students = new ClassPage(desk);
        connect(students, &ClassPage::importChosen, this, [this] { goTo("import"); });
        connect(students, &ClassPage::studentChosen, this,
                [this](const Student& student, const Exercise* exercise, const QStringList& evidence) {
                    goTo("student");
                    static_cast<StudentPage*>(pageAt("student"))->open(student, exercise, evidence);
                });
        page = students;
    } else if (place == "student") {
        auto* student = new StudentPage(desk);
        connect(student, &StudentPage::closed, this, [this] { goTo("class"); });
        page = student;
    } else if (place == "import") {
        auto* import = new ImportPage(whole);
        connect(import, &ImportPage::assignmentsChanged, this, &ClassTools::listAssignments);
        page = import;
    } else if (place == "assignments") {
        auto* assignments = new AssignmentsPage(whole);
        connect(assignments, &AssignmentsPage::changed, this, &ClassTools::listAssignments);
        page = assignments;
    } else if (place == "marking") {
        page = new MarkingPage(desk, m_worker, m_device);
    } else if (place == "insights") {
        page = new InsightsPage(desk);
    } else if (place == "export") {
        page = new ExportPage(desk);
    } else {
        auto* backup = new BackupPage(store(), m_own.store.path());
        connect(backup, &BackupPage::restored, this, &ClassTools::listAssignments);
        // Queued, as the page that asks is among those that go.
        connect(
            backup, &BackupPage::classChosen, this,
            [this](const QString& path) {
                if (mayLeave([this, path] { chooseClass(path); }))
                    chooseClass(path);
            },
            Qt::QueuedConnection);
        page = backup;
    }
    m_stack->addWidget(m_pages[place] = page);
    return page;
}

void ClassTools::goTo(const QString& place) {
    m_banner->hide();
    m_place = place;
    if (place != "student")
        renewIfChanged();
    m_stack->setCurrentWidget(pageAt(m_place));
    m_stack->show();
    if (place == "class")
        setFocusProxy(pageAt(place));
    m_sidebar->markCurrent(place == "student" ? "class" : place);
}

QStringList ClassTools::unsavedQuestions() const {
    QStringList unsaved;
    for (const MarkEditor* editor : findChildren<MarkEditor*>())
        unsaved << editor->unsavedQuestions();
    unsaved.removeDuplicates();
    return unsaved;
}

bool ClassTools::isWorking() const {
    return std::ranges::any_of(findChildren<Job*>(), &Job::isBlocking) ||
           std::ranges::any_of(findChildren<RerunBar*>(), &RerunBar::isRunning);
}

bool ClassTools::mayLeave(const std::function<void()>& leave) {
    const QStringList unsaved = unsavedQuestions();
    const bool working = isWorking();
    if ((unsaved.isEmpty() && !working) || m_discarding)
        return true;
    if (working)
        m_banner->present(Mood::Caution, tr("An import, export, backup or run of code has not finished"),
                          tr("Leaving stops it."));
    else
        m_banner->present(Mood::Caution, tr("Some marks are typed but not saved"),
                          tr("They are for %1.").arg(unsaved.join(", ")));
    m_banner->offer(tr("Leave anyway"), [this, leave] {
        m_discarding = true;
        QTimer::singleShot(0, this, [this] { m_discarding = false; });
        leave();
    });
    return false;
}

} // namespace lab
