#pragma once

#include "db/actions/desk.h"
#include "exercises/assignment/assignment.h"
#include "exercises/running/worker_settings.h"
#include "ui/kit/side_panel.h"
#include "ui/kit/widgets.h"

#include <QStackedWidget>

#include <memory>

namespace lab {

/// The instructor's side of the window.
class ClassTools : public QWidget {
    Q_OBJECT

public:
    /// `own` has the database that the program was started with. Students' code runs on that `worker` and
    /// `device`.
    ClassTools(const Desk& own, WorkerSettings worker, int device);
    ~ClassTools() override;

    /// False while a mark is not saved or a job not finished, and then offers to `leave` all the same.
    bool mayLeave(const std::function<void()>& leave);

    /// Shows the preview of their import.
    void openHandIns(const QStringList& paths);
    QList<QWidget*> regions() const { return {m_sidebar, m_stack}; }

signals:
    void left();
    void manualChosen();

private:
    void fillSidebar();
    void goTo(const QString& place);
    Store& store() const { return m_other ? *m_other : m_own.store; }
    void chooseClass(const QString& path);
    void switchTo(const std::shared_ptr<Store>& other);
    void listAssignments();
    /// Drops the pages that show the chosen assignment as it was, once that would lose nothing.
    void renewIfChanged();
    void takeChoice();
    QStringList unsavedQuestions() const;
    bool isWorking() const;
    void dropPages(bool all);

    /// Made when first visited.
    QWidget* pageAt(const QString& place);

    Desk m_own;
    WorkerSettings m_worker;
    int m_device;
    std::shared_ptr<Store> m_other; ///< The open class, unless that is in the program's own database.
    std::vector<Assignment> m_assignments;
    std::unique_ptr<const Course> m_part; ///< The chosen assignment; null for the whole course.
    QString m_place;
    QLabel* m_className = makeLabel();
    QComboBox* m_choice = makeCombo("tools/assignment", tr("Assignment"), 10);
    SidePanel* m_sidebar = new SidePanel(tr("Class tools"));
    QStackedWidget* m_stack = new QStackedWidget;
    Banner* m_banner = new Banner("tools/banner");
    QHash<QString, QWidget*> m_pages;

    bool m_discarding = false;
};

} // namespace lab
