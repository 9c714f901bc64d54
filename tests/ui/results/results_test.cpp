#include "exercises/marking/run_text.h"
#include "tests/support/qt.h"
#include "ui/calculator/calculator.h"
#include "ui/classroom/lab_report.h"
#include "ui/code/code_panel.h"
#include "ui/results/plot_summary.h"
#include "ui/results/result_plot.h"
#include "ui/results/result_view.h"

#include <QProcess>
#include <QStandardPaths>

namespace lab {

/// The parts that show a run, away from the window.
class ResultParts : public ScratchTest {
protected:
    ResultParts() { workspace.enrol("7", "Ada"); }

    lab::Run recorded(const QString& experiment, const Parameters& given = {}) const {
        const ExperimentSpec& spec = workspace.catalog().experiment(experiment);
        return {.result = workspace.catalog().recording(spec, resolveParameters(spec, given))};
    }

    PlotContent firstPlot(const QString& experiment, const Parameters& given = {}) const {
        return plotContent(workspace.catalog().experiment(experiment).plots.front(),
                           recorded(experiment, given), nullptr);
    }

    std::unique_ptr<ResultView> viewOf(const QString& experiment, const Parameters& given = {}) {
        auto view =
            std::make_unique<ResultView>(workspace, *workspace.course().labOf(experiment.toStdString()));
        const lab::Run run = recorded(experiment, given);
        view->showRun(&run);
        view->resize(900, 600);
        view->show();
        QCoreApplication::processEvents();
        return view;
    }

    static QString outputOf(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardOutput());
    }

    Store store{database()};
    Workspace workspace{store, builtInCourse(), {}};
};

TEST_F(ResultParts, ACompactViewHasOnePlotAndItsFiguresAndFitsANarrowColumn) {
    const auto view = viewOf("graph");
    view->showOnly("repay");
    QCoreApplication::processEvents();
    view->resize(380, 430);
    QCoreApplication::processEvents();
    EXPECT_EQ(view->width(), 380);
    const auto* plot = view->findChild<ResultPlot*>();
    EXPECT_TRUE(plot->isVisible());
    EXPECT_EQ(plot->content().plot.name, "repay");
    for (const char* name : {"result-tabs", "compare", "export", "plot-choice"})
        EXPECT_FALSE(view->findChild<QWidget*>(name)->isVisible()) << name;
    EXPECT_TRUE(view->findChild<QLabel*>("figure/loop_us")->isVisible());
}

TEST_F(ResultParts, TheCornersButtonsAreWhole) {
    const auto view = viewOf("graph");
    for (const char* name : {"compare", "export", "plot-choice"}) {
        const auto* control = view->findChild<QWidget*>(name);
        EXPECT_GE(control->height(), control->sizeHint().height()) << name;
        EXPECT_EQ(control->visibleRegion().boundingRect(), control->rect()) << name;
    }
}

TEST_F(ResultParts, TilesSayTheRunsOwnN) {
    const auto view = viewOf("graph");
    EXPECT_EQ(view->findChild<QLabel*>("caption/loop_us")->text(), "Plain loop (N=512)");
    lab::Run other = recorded("graph");
    other.result.parameters["nodes"] = 64.0;
    view->showRun(&other);
    EXPECT_EQ(view->findChild<QLabel*>("caption/replay_us")->text(), "Graph replay (N=64)");
}

TEST_F(ResultParts, ParametersGoByTheirLabels) {
    const Parameters given{{"scope", "gpu"}, {"ilp", 4.0}};
    const auto view = viewOf("chase", given);
    EXPECT_THAT(view->findChild<ResultPlot*>()->content().settings.value_or(""), Says("Scope: gpu"));
    EXPECT_TRUE(runLabel(workspace.catalog().experiment("chase"), recorded("chase", given))
                    .endsWith("Scope: gpu, ILP: 4"));
}

TEST_F(ResultParts, TheLatencyPlotNamesItsLevelsAndSizes) {
    ResultPlot plot;
    plot.setContent(firstPlot("latency"));
    plot.toPixmap(800, 400);
    QStringList names;
    for (const QCPItemText* text : plot.findChildren<QCPItemText*>())
        names << text->text();
    EXPECT_THAT(names, testing::IsSupersetOf<QString>({"L1", "L2", "DRAM"}));
    EXPECT_THAT(plot.xAxis->tickVectorLabels(), testing::Contains(Says("MiB")));
    EXPECT_EQ(kibText(1048576), "1 GiB");
    EXPECT_THAT(plotSummary(plot.content()), Says("cycles in L2, up to"));
}

TEST_F(ResultParts, TickLabelsDoNotTouchHoweverLongTheirNumbers) {
    const auto check = [](const PlotContent& content, int width) {
        ResultPlot plot;
        plot.resize(width, 400);
        plot.setContent(content);
        plot.toPixmap(width, 400);
        const QCPAxis& axis = *plot.xAxis;
        const QFontMetrics metrics(axis.tickLabelFont());
        SCOPED_TRACE(axis.tickVectorLabels().join(' ').toStdString() + " in " + std::to_string(width));
        double end = 0;
        int shown = 0;
        for (int i = 0; i < axis.tickVector().size(); ++i) {
            if (!axis.range().contains(axis.tickVector()[i]))
                continue;
            const double middle = axis.coordToPixel(axis.tickVector()[i]);
            const double half = metrics.horizontalAdvance(axis.tickVectorLabels()[i]) / 2.0;
            EXPECT_GT(middle - half, end + 3);
            end = middle + half;
            ++shown;
        }
        EXPECT_GE(shown, 2);
    };
    for (const char* experiment : {"graph", "latency", "chase", "helpers"}) {
        for (const double scale : {1, 1024}) {
            PlotContent content = firstPlot(experiment);
            for (Series& series : content.result.series) {
                for (Point& point : series.points)
                    point.x *= scale;
            }
            for (int width = 360; width <= 960; width += 50)
                check(content, width);
        }
    }
}

TEST_F(ResultParts, ACurveThatLiesOnAnotherLetsItShow) {
    ResultPlot plot;
    plot.setContent(firstPlot("helpers"));
    const auto curve = [&](const QString& name) {
        for (int i = 0; i < plot.graphCount(); ++i) {
            if (plot.graph(i)->name() == name)
                return plot.graph(i);
        }
        throw std::runtime_error("no such curve");
    };
    EXPECT_EQ(curve("helper")->pen().style(), Qt::SolidLine);
    EXPECT_EQ(curve("adaptive")->pen().style(), Qt::DotLine);
    EXPECT_EQ(curve("adaptive")->scatterStyle().brush().style(), Qt::NoBrush);
}

TEST_F(ResultParts, ASummaryGivesTheShapeOfARecording) {
    EXPECT_THAT(plotSummary(firstPlot("chase")), Says("rises in proportion"));
    EXPECT_THAT(plotSummary(firstPlot("graph")), Says("\"Graph replay\" rises in proportion from"));
    EXPECT_THAT(plotSummary(firstPlot("chase", {{"scope", "gpu"}})), Says("has not levelled off"));
    const PlotContent withIlp = firstPlot("chase", {{"scope", "gpu"}, {"ilp", 4.0}});
    EXPECT_THAT(plotSummary(withIlp), Says(QString("nine tenths of its best at %1 warps per SM")
                                               .arg(withIlp.result.figure("plateau_warps").value_or(0))));
    const PlotContent cusp = firstPlot("cusp");
    EXPECT_THAT(
        plotSummary(cusp),
        Says(QString("at %1 FMAs per load, then falls").arg(cusp.result.figure("cusp_fmas").value_or(0))));
}

TEST_F(ResultParts, FaultySamplesAreNumberedAndNotNamed) {
    const CodeTask& task = workspace.course().task("launch");
    const CodePanel panel(workspace, task);
    QStringList entries;
    for (const QComboBox* combo : panel.findChildren<QComboBox*>()) {
        for (int i = 0; i < combo->count(); ++i)
            entries << combo->itemText(i);
    }
    EXPECT_THAT(entries, testing::Contains("Faulty sample 2"));
    EXPECT_THAT(entries, testing::Not(testing::Contains(Says(task.examples.back().name))));
}

TEST_F(ResultParts, TheCalculatorSolvesALessonsExample) {
    const std::unique_ptr<QWidget> calculator(makeCalculator(workspace));
    auto* tabs = qobject_cast<QTabWidget*>(calculator.get());
    const auto* answer = calculator->findChild<QLabel*>("calc/answer");
    tabs->setCurrentIndex(1);
    fillCalculator(
        tabs, {{"latency", "600"}, {"throughput", "16"}, {"unit", "B/cycle"}, {"bytes", "8"}, {"ilp", "2"}});
    EXPECT_EQ(tabs->currentIndex(), 0);
    EXPECT_TRUE(answer->text().startsWith("19 warps"));
    // Nothing stays behind from the example before.
    fillCalculator(tabs, {{"latency", "6"}, {"throughput", "0.5"}, {"per", "warp"}});
    EXPECT_TRUE(answer->text().startsWith("3 warps"));
}

TEST_F(ResultParts, TheCalculatorComesBackAsItWasLeft) {
    std::unique_ptr<QWidget> calculator(makeCalculator(workspace));
    fillCalculator(calculator.get(), {{"latency", "6"}, {"throughput", "0.5"}, {"per", "warp"}});
    calculator->findChild<QLineEdit*>("occupancy/needed")->setText("41");
    qobject_cast<QTabWidget*>(calculator.get())->setCurrentIndex(1);
    calculator.reset();
    workspace.setPlace("2");

    Workspace later(store, builtInCourse(), {});
    later.signIn(workspace.student());
    const std::unique_ptr<QWidget> again(makeCalculator(later));
    EXPECT_EQ(qobject_cast<QTabWidget*>(again.get())->currentIndex(), 1);
    EXPECT_TRUE(again->findChild<QLabel*>("calc/answer")->text().startsWith("3 warps"));
    EXPECT_EQ(again->findChild<QLineEdit*>("occupancy/needed")->text(), "41");
}

TEST_F(ResultParts, EveryPageOfAReportThatHasAPlotHasItsFigures) {
    if (QStandardPaths::findExecutable("pdfimages").isEmpty())
        GTEST_SKIP() << "poppler-utils is not installed.";
    for (const char* experiment : {"launch", "graph", "ilp", "volkov", "chase", "latency", "helpers"})
        store.addRun(workspace.student(), recorded(experiment).result);
    const QString file = path("report.pdf");
    writeReport(workspace.desk(), workspace.student(), Marks::All, file);
    const QStringList pages = outputOf("pdftotext", {file, "-"}).split('\f');
    QMap<int, int> plots;
    for (const QString& line : outputOf("pdfimages", {"-list", file}).split('\n')) {
        if (line.contains(" image "))
            ++plots[line.simplified().section(' ', 0, 0).toInt()];
    }
    ASSERT_GT(plots.size(), 4);
    for (int page = 1; page <= pages.size(); ++page) {
        const qsizetype runs = pages[page - 1].count("Recorded on");
        EXPECT_EQ(runs > 0, plots.value(page) > 0) << page;
        EXPECT_LE(runs, plots.value(page)) << page;
    }
}

TEST_F(ResultParts, NoPageOfAReportEndsWithATitle) {
    if (QStandardPaths::findExecutable("pdftotext").isEmpty())
        GTEST_SKIP() << "poppler-utils is not installed.";
    const Question& written =
        *std::ranges::find(workspace.course().exercises[1].questions, QuestionKind::Text, &Question::kind);
    // Each line more moves every later page's end.
    for (int lines = 1; lines <= 4; ++lines) {
        store.submit(workspace.student(), written, QString("A line of the answer.\n").repeated(lines));
        writeReport(workspace.desk(), workspace.student(), Marks::All, path("report.pdf"));
        const QStringList pages = outputOf("pdftotext", {"-layout", path("report.pdf"), "-"}).split('\f');
        ASSERT_GT(pages.size(), 3);
        for (const QString& page : pages.first(pages.size() - 1)) {
            const QString last =
                page.trimmed().section('\n', -2, -2, QString::SectionSkipEmpty); // Above its number.
            EXPECT_FALSE(last.contains(QRegularExpression(R"(^\s*(Question|Exercise|Chapter) \d)")))
                << last.toStdString();
        }
    }
}

TEST_F(ResultParts, AReportLeavesOutUnansweredQuestionsWithNoPoints) {
    if (QStandardPaths::findExecutable("pdftotext").isEmpty())
        GTEST_SKIP() << "poppler-utils is not installed.";
    const auto report = [&] {
        writeReport(workspace.desk(), workspace.student(), Marks::All, path("report.pdf"));
        return outputOf("pdftotext", {path("report.pdf"), "-"});
    };
    const QString before = report();
    EXPECT_THAT(before, Says("4.4.warps"));
    EXPECT_THAT(before, testing::Not(Says("4.4.loads")));
    EXPECT_THAT(before, testing::Not(Says("of 0 points")));
    store.submit(workspace.student(), workspace.course().question("4.4.loads"), "14");
    EXPECT_THAT(report(), Says("4.4.loads"));
}

} // namespace lab
