// Classes of 200 and 2,000 students who have each done the whole course. docs/instructors.md has the figures.

#include "db/formats/handin.h"
#include "exercises/authoring/course_loader.h"
#include "tests/support/sample_class.h"
#include "ui/kit/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QProcess>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QThread>
#include <QTimer>

#include <benchmark/benchmark.h>

namespace lab {
namespace {

/// The files of one class, made on first use.
class BenchmarkClass {
public:
    static const BenchmarkClass& ofSize(std::int64_t students) {
        static std::map<std::int64_t, BenchmarkClass> made;
        return made.try_emplace(students, int(students)).first->second;
    }

    explicit BenchmarkClass(int students) {
        // Twenty students' work, copied under new ids: making each through the store is far slower.
        const SampleClass sample;
        Store home(path("home.sqlite"));
        home.connection().query("PRAGMA synchronous = OFF");
        QStringList originals;
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Student student{QString("original%1").arg(seed), "Student NAME"};
            sample.doWholeCourse(home, student, seed);
            exportHandIn(home, sample.course, student, path("original"));
            originals << QString::fromUtf8(readResource(path("original")));
        }
        QByteArray download = "OrgDefinedId,Last Name,First Name,Lab Points Grade <Numeric "
                              "MaxPoints:10>,End-of-Line Indicator\n";
        for (int i = 0; i < students; ++i) {
            const QString id = QString::number(1'000'000 + i);
            QString text = originals[i % originals.size()];
            text.replace(QRegularExpression("original\\d+"), id)
                .replace("NAME", QString::number(qHash(id), 36));
            text.replace(QRegularExpression("(\"[0-9a-f]{8}-[0-9a-f-]{20})[0-9a-f]{7}\""),
                         "\\1-" + id + "\"");
            saveFile(home, pathFor(path("handins"), {id}, handInEnding), text.toUtf8());
            download += "#" + id.toUtf8() + ",Student,A,,#\n";
        }
        saveFile(home, path("download.csv"), download);
    }

    double importAll() const {
        QFile::remove(path("class.sqlite"));
        return run({"handin", "import", path("handins")});
    }

    /// The imported class, with a mark for each student.
    QString database() const {
        if (!QFile::exists(path("class.sqlite")))
            importAll();
        const Question question = loadCourse().question("3.5");
        Store store(path("class.sqlite"));
        store.connection().query("PRAGMA synchronous = OFF");
        for (const Student& student : store.students()) {
            if (store.reviews(student, Marks::GivenHere).empty())
                store.addReview(student, question,
                                {.attemptId = store.attempts(student, question.id).back().id,
                                 .points = 2,
                                 .comment = "Good."});
        }
        return store.path();
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Runs the real program, and returns the most memory that it held, in MB.
    double run(const QStringList& arguments) const {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(LAB_BUILD_DIR "/bin/latency-lab",
                      arguments + QStringList{"--db", path("class.sqlite")});
        double peak = 0;
        while (!process.waitForFinished(5) && process.state() != QProcess::NotRunning) {
            QFile status(QString("/proc/%1/status").arg(process.processId()));
            if (status.open(QIODevice::ReadOnly))
                peak = std::max(peak, QRegularExpression("VmHWM:\\s*(\\d+)")
                                              .match(QString(status.readAll()))
                                              .captured(1)
                                              .toDouble() /
                                          1024);
        }
        if (process.error() != QProcess::Timedout && process.error() != QProcess::UnknownError)
            throw std::runtime_error(process.errorString().toStdString());
        if (process.exitCode() != 0)
            throw std::runtime_error(process.readAllStandardError().toStdString());
        return peak;
    }

private:
    QTemporaryDir m_folder;
};

void importHandInFolder(benchmark::State& state) {
    const BenchmarkClass& files = BenchmarkClass::ofSize(state.range());
    while (state.KeepRunning())
        state.counters["peak_MB"] = files.importAll();
}

void exportClass(benchmark::State& state, const QStringList& command) {
    const BenchmarkClass& files = BenchmarkClass::ofSize(state.range());
    files.database(); // This also reads it into the system's cache.
    while (state.KeepRunning())
        state.counters["peak_MB"] =
            files.run(QStringList(command).replaceInStrings("@", files.path("") + "/"));
}

/// A stall is the time that one action and the events after it, painting included, keep the window busy.
void classView(benchmark::State& state) {
    Store store(BenchmarkClass::ofSize(state.range()).database());
    Workspace workspace(store, loadCourse(), {});
    MainWindow window(workspace);
    window.show();
    QCoreApplication::processEvents();
    const auto timed = [&](const std::string& counter, const std::function<void()>& action) {
        QElapsedTimer timer;
        timer.start();
        action();
        QCoreApplication::processEvents();
        state.counters[counter] = std::max(state.counters[counter].value, double(timer.nsecsElapsed()) / 1e6);
    };
    while (state.KeepRunning()) {
        QElapsedTimer opening;
        opening.start();
        timed("open_stall_ms", [&] { window.findChild<QPushButton*>("profile/class-tools")->click(); });
        auto* table = window.findChild<QTableView*>("class/table");
        while (table->model()->rowCount() < state.range())
            timed("open_stall_ms", [] { QThread::msleep(1); });
        state.counters["filled_after_ms"] = double(opening.elapsed());
        QScrollBar* bar = table->verticalScrollBar();
        do {
            timed("scroll_stall_ms", [&] { bar->triggerAction(QScrollBar::SliderPageStepAdd); });
        } while (bar->value() < bar->maximum());
        for (int column = 0; column < table->model()->columnCount(); ++column)
            timed("sort_stall_ms", [&] { table->sortByColumn(column, Qt::DescendingOrder); });
        for (const char* search : {"s", "student 10", ""})
            timed("search_stall_ms", [&] { window.findChild<QLineEdit*>("class/search")->setText(search); });
    }
}

/// The longest gap between two turns of the window's event loop, over the first reports of the class.
void reportStall(benchmark::State& state) {
    const BenchmarkClass& files = BenchmarkClass::ofSize(state.range());
    Store store(files.database());
    Workspace workspace(store, loadCourse(), {});
    MainWindow window(workspace);
    window.show();
    window.findChild<QPushButton*>("profile/class-tools")->click();
    window.findChild<QPushButton*>("tools/export")->click();
    const QDir folder(files.path("reports"));
    folder.mkpath(".");
    window.findChild<QPushButton*>("export/reports")->click();
    auto* dialog = window.findChild<QFileDialog*>();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.path());
    QCoreApplication::processEvents();
    static_cast<QDialog*>(dialog)->accept();

    constexpr qsizetype reports = 10;
    while (state.KeepRunning()) {
        QEventLoop loop;
        QElapsedTimer gap;
        QTimer beat;
        QObject::connect(&beat, &QTimer::timeout, [&] {
            state.counters["stall_ms"] = std::max(state.counters["stall_ms"].value, double(gap.restart()));
            if (QDir(folder.path()).entryList({"*.pdf"}).size() >= reports)
                loop.quit();
        });
        gap.start();
        beat.start(5);
        loop.exec();
    }
}

} // namespace
} // namespace lab

int main(int argc, char** argv) {
    using namespace lab;
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    applyTheme();
    for (auto* one :
         {benchmark::RegisterBenchmark("import", importHandInFolder),
          benchmark::RegisterBenchmark("gradebook", exportClass, QStringList{"gradebook", "@grades.csv"}),
          benchmark::RegisterBenchmark("upload", exportClass,
                                       QStringList{"gradebook", "@upload.csv", "--into", "@download.csv"}),
          benchmark::RegisterBenchmark("feedback", exportClass,
                                       QStringList{"feedback", "export", "@feedback"}),
          benchmark::RegisterBenchmark("view", classView)})
        one->Arg(200)->Arg(2000)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("reports", reportStall)
        ->Arg(200)
        ->Iterations(1)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
