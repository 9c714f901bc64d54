#pragma once

#include "db/formats/feedback.h"
#include "db/store/assignments.h"
#include "exercises/assignment/drafting.h"
#include "exercises/text/language.h"
#include "tests/support/sample_class.h"
#include "tests/ui/window/class_window_fixture.h"
#include "ui/kit/theme.h"

#include <QDialog>

namespace lab {

/// Visits every page and tab of the window, for a student who has done the course and for their instructor.
/// With LAB_SCREENSHOTS=FOLDER it saves a picture of each, and LAB_OTHER_COLOURS swaps light and dark.
class PageTour : public ClassWindow {
protected:
    using Visit = std::function<void(QWidget* shown)>;

    void TearDown() override {
        quit();
        speech.reset();
        applyTheme();
    }

    void tour(const QString& language, Theme theme, QSize size, const Visit& visit) {
        theme.dark = theme.dark != qEnvironmentVariableIsSet("LAB_OTHER_COLOURS");
        {
            Store prepared(database());
            prepared.addStudent({student.id, "Dana"});
            SampleClass().doWholeCourse(prepared, student, 3);
            setAssignment(prepared);
        }
        speech = std::make_unique<Language>(language);
        applyTheme(theme);
        m_visit = visit;
        m_prefix = QString("%1-%2-%3-").arg(language, theme.dark ? "dark" : "light").arg(theme.textPercent);
        start(database());
        window->resize(size);
        stopAt("profiles", &*window);
        press("profile/open");
        openExamples();
        for (const QString& place : placesNamed("go/")) {
            press(place);
            stopAtEachTab(place, window->centralWidget());
        }
        press("go/overview");
        press("open-assignment/lab1");
        stopAt("assignment", &*window);
        if (!shows("calc/tabs"))
            press("toggle-calculator");
        stopAtEachTab("calculator", find("calculator"));
        press("open-settings");
        stopAt("settings", find<QDialog>({}));
        press("settings/cancel");

        press("switch-profile");
        press("profile/class-tools");
        clickCell("class/table", 0, 0);
        stopAtEachTab("tools/student", window->centralWidget());
        for (const QString& place : placesNamed("tools/")) {
            press(place);
            stopAtEachTab(place, window->centralWidget());
        }
        press("tools/assignments");
        press("assignments/new");
        stopAt("tools/new-assignment", &*window);
        press("tools/class");
        choose("tools/assignment", 1);
        press("class/evidence");
        stopAt("tools/evidence", &*window);
        press("tools/marking");
        choose("marking/question", find<QComboBox>("marking/question")->count() - 1);
        settle();
        EXPECT_TRUE(shows("rerun/start"));
        stopAt("tools/rerun", &*window);
        EXPECT_GT(m_stops, 100);
    }

private:
    /// Graded, with a question of each kind, and with its feedback, so that it holds nothing shut.
    void setAssignment(Store& in) const {
        const Course& course = builtInCourse();
        const Assignment lab = draftAssignment(
            {.id = "lab1", .graded = true, .due = QDateTime::currentDateTimeUtc().addSecs(-60)},
            readPicks(course, {}, "1.4,2.1,2.2.why,7.5", "copy"), course);
        addAssignment(in, lab);
        openAssignment(in, student, lab);
        in.submit(student, askedOf(lab, lab.question("2.1"), course, student.id), "7");
        importFeedback(in, course, student,
                       exportFeedback(in, course, {student}, path("feedback")).files.at(0));
    }

    /// Fills the tabs that are otherwise empty or shut.
    void openExamples() {
        for (const Exercise& exercise : workspace->course().exercises)
            workspace->openHint(exercise.id, HintOpened::workedSolution);
        press("go/your-kernel");
        choose("kernel/choice", 2);
        press("kernel/measure");
        EXPECT_TRUE(QTest::qWaitFor([this] { return shows("kernel/why"); }, 60'000));
        press("go/tuning");
        auto* tabs = find<QTabWidget>("tabs/tuning");
        tabs->setCurrentWidget(tabs->findChild<QWidget*>("code/tuning"));
        press("code/run");
        EXPECT_TRUE(QTest::qWaitFor([this] { return shows("code/attempts/plot"); }, 60'000));
        tabs->setCurrentIndex(0);
        press("go/1");
        tabs = find<QTabWidget>("tabs/1");
        tabs->setCurrentWidget(tabs->findChild<QWidget*>("code/1"));
        choose("code/choice", 2);
        press("code/run");
        tabs->setCurrentIndex(0);
    }

    QStringList placesNamed(const QString& prefix) {
        QStringList names;
        for (const QPushButton* button : find("sidebar")->findChildren<QPushButton*>()) {
            if (button->isCheckable() && button->objectName().startsWith(prefix))
                names << button->objectName();
        }
        return names;
    }

    void stopAtEachTab(const QString& name, QWidget* within) {
        settle();
        const QList<QTabWidget*> all = within->findChildren<QTabWidget*>();
        const auto tabs = std::find_if(all.begin(), all.end(), std::mem_fn(&QWidget::isVisible));
        if (auto* steps = within->findChild<QComboBox*>("step/choice");
            tabs == all.end() && steps != nullptr) {
            for (int step = 0; step < steps->count(); ++step) {
                emit steps->activated(step);
                stopAt(name + QString("-step-%1").arg(step + 1, 2, 10, QChar('0')), &*window);
            }
            return;
        }
        if (tabs == all.end())
            return stopAt(name, &*window);
        for (int tab = 0; tab < (*tabs)->count(); ++tab) {
            if (!(*tabs)->isTabEnabled(tab) || !(*tabs)->isTabVisible(tab))
                continue;
            (*tabs)->setCurrentIndex(tab);
            stopAtEachTab(name + "-" + QString::number(tab), (*tabs)->currentWidget());
        }
        (*tabs)->setCurrentIndex(0);
    }

    void stopAt(QString name, QWidget* shown) {
        SCOPED_TRACE(name.toStdString());
        awaitModel();
        for (int pass = 0; pass < 6; ++pass) // Each settles one level of nested layouts.
            QCoreApplication::processEvents();
        ++m_stops;
        m_visit(shown);
        if (const QString folder = qEnvironmentVariable("LAB_SCREENSHOTS"); !folder.isEmpty()) {
            EXPECT_TRUE(shown->grab().save(folder + "/" + m_prefix + name.replace('/', '-') + ".png"));
        }
    }

    Visit m_visit;
    QString m_prefix;
    int m_stops = 0;
};

} // namespace lab
