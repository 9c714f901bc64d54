#include "ui/selftest/code_self_test.h"

#include "exercises/text/text.h"
#include "ui/code/code_editor.h"
#include "ui/code/code_panel.h"
#include "ui/code/code_view.h"
#include "ui/code/task_pages.h"
#include "ui/results/source_chooser.h"
#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QMenu>

namespace lab {
namespace {

bool needsNewerCard(const CodeTask& task, const Workspace& workspace) {
    const DeviceList devices = workspace.gpu().value_or(GpuStatus()).devices;
    return task.challenge && !devices.empty() &&
           qt(devices.front().computeCapability).remove('.').toInt() < task.challenge->trial.leastSm;
}

class CodeSelfTest {
public:
    CodeSelfTest(Workspace& workspace, Source source, QString screenshotFolder)
        : m_workspace(workspace), m_source(source), m_folder(std::move(screenshotFolder)),
          m_window(workspace) {
        m_window.resize(1366, 768);
        m_window.show();
        settle();
        // Or the window would turn to the recordings by itself.
        if (const auto failure = workspace.gpu().value_or(GpuStatus()).failure;
            failure && source == Source::Gpu)
            throw Error(*failure);
        m_window.findChild<QLineEdit*>("profile/name")->setText(Screen::tr("Self-test"));
        m_window.findChild<QPushButton*>("profile/create")->click();
    }

    void open(const CodeTask& task) {
        m_window.findChild<QPushButton*>("go/" + task.exercise)->click();
        auto* tab = m_window.findChild<QWidget*>("code/" + task.exercise);
        m_window.findChild<QTabWidget*>("tabs/" + task.exercise)->setCurrentWidget(tab);
        tab->findChild<TaskPages*>()->choose(task.name);
        m_panel = tab->findChild<QWidget*>("task/" + task.name)->findChild<CodePanel*>();
        if (m_source == Source::Recorded)
            m_panel->findChild<SourceChooser*>()->chooseRecording();
    }

    /// As the student's own code, so that it is stored too.
    Json run(const CodeTask& task, const CodeExample& example) {
        m_panel->findChild<CodeEditor*>("code/editor")->replaceAll(example.code);
        return press(task, example.name, example.finding,
                     [this] { m_panel->findChild<QPushButton*>("code/run")->click(); });
    }

    Json profile(const CodeTask& task, bool builtIn) {
        m_panel->findChild<CodeEditor*>("code/editor")->replaceAll(task.examples.front().code);
        return press(task, builtIn ? "profile-built-in" : "profile-solution", "profiled", [&] {
            m_panel->findChild<QPushButton*>("code/profile")
                ->menu()
                ->actions()
                .at(builtIn ? 1 : 0)
                ->trigger();
        });
    }

private:
    /// The worker's own limits bound the wait.
    void settle() {
        while (m_workspace.gpuInUse() || !m_workspace.gpu())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        for (int pass = 0; pass < 5; ++pass) // Each settles one level of nested layouts.
            QCoreApplication::processEvents();
    }

    Json press(const CodeTask& task, const QString& name, const QString& expected,
               const std::function<void()>& click) {
        const std::size_t before = m_workspace.codeRuns().size();
        QElapsedTimer timer;
        timer.start();
        click();
        settle();
        const double seconds = static_cast<double>(timer.elapsed()) / 1000;
        const QString picture = QString("%1/code-%2-%3.png").arg(m_folder, task.name, name);
        if (!m_folder.isEmpty() && !m_window.grab().save(picture))
            fail(Fault::CannotWrite, Screen::tr("%1 could not be saved.").arg(picture));

        const std::vector<CodeRun> stored = m_workspace.codeRuns();
        Json report{{"task", task.name.toStdString()},
                    {"experiment", task.experiment},
                    {"example", name.toStdString()},
                    {"seconds", seconds},
                    {"expected", expected.toStdString()},
                    {"found", Json::array()},
                    {"passed", false}};
        if (stored.size() == before) {
            const auto* findings = m_panel->findChild<QListWidget*>("code/findings");
            const auto* banner = m_panel->findChild<Banner*>("code/banner");
            const bool failed = !banner->isHidden() || findings->count() == 0;
            report["found"].push_back(
                (failed ? banner->text() : findings->item(0)->text()).simplified().toStdString());
            return report;
        }
        const CodeOutcome& outcome = stored.back().outcome;
        for (const CodeFinding& finding : outcome.findings)
            report["found"].push_back(finding.code.toStdString());
        report["passed"] = outcome.findings.front().code == expected;
        report["card"] = outcome.card.toStdString();
        report["source"] = Json(outcome)["source"];
        if (outcome.result)
            report["summary"] = Json(*outcome.result)["summary"];
        if (outcome.challenge)
            report["challenge"] = Json(outcome)["challenge"];
        return report;
    }

    Workspace& m_workspace;
    Source m_source;
    QString m_folder;
    MainWindow m_window;
    CodePanel* m_panel = nullptr;
};

} // namespace

Json runCodeSelfTest(Workspace& workspace, Source source, const QString& screenshotFolder,
                     const QStringList& only) {
    CodeSelfTest test(workspace, source, screenshotFolder);
    Json runs = Json::array();
    for (const Exercise& exercise : workspace.course().exercises) {
        for (const CodeTask* task : workspace.course().tasksOf(exercise)) {
            if (only.isEmpty() ? source == Source::Gpu && needsNewerCard(*task, workspace)
                               : !only.contains(task->name))
                continue;
            test.open(*task);
            if (task->challenge)
                runs.push_back(test.run(*task, task->example("starter")));
            for (const CodeExample& example : task->examples)
                runs.push_back(test.run(*task, example));
            for (const bool builtIn : {false, true}) {
                if (task->profiled && (!builtIn || task->experiment == profiledExperiment))
                    runs.push_back(test.profile(*task, builtIn));
            }
        }
    }
    return runs;
}

} // namespace lab
