#include "ui/classroom/insights_page.h"

#include "db/classroom/class_summary.h"
#include "exercises/classroom/class_text.h"
#include "exercises/text/language.h"
#include "ui/classroom/guess_plot.h"
#include "ui/kit/marked_text.h"
#include "ui/kit/text_table.h"
#include "ui/results/picture_with_table.h"

#include <QTabWidget>

namespace lab {
InsightsPage::InsightsPage(const Desk& desk)
    : m_desk(desk), m_job(new Job("insights", desk.store.path())),
      m_questions(new TextTable("insights/questions", tr("Questions"))),
      m_measurements(new TextTable("insights/measurements", tr("Measurements"))), m_plot(new GuessPlot),
      m_guesses(new PictureWithTable(m_plot, "insights/")) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("insights/tabs");
    tabs->setAccessibleName(tr("Understanding"));
    tabs->addTab(makeQuestions(), tr("Questions"));
    tabs->addTab(makeExperiments(), tr("Experiments"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    QHBoxLayout* top = makeRow({makeHeading(tr("What the class didn't understand"), 1.6), m_section});
    top->setStretch(0, 1);
    column->addLayout(top);
    connect(m_section, &QComboBox::currentIndexChanged, this, &InsightsPage::load);
    column->addWidget(m_job);
    column->addWidget(tabs, 1);
    connect(m_questions, &QTableWidget::currentCellChanged, this, &InsightsPage::showQuestion);
    connect(m_experiment, &QComboBox::currentIndexChanged, this, &InsightsPage::showExperiment);
}

QWidget* InsightsPage::makeQuestions() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(m_questions, 2);
    column->addWidget(m_wrong, 1);
    column->addWidget(makeLabel(
        tr("Discrimination is the correlation with success on the other questions. Near zero or below, "
           "the question may mislead. It needs five students."),
        "muted"));
    return page;
}

QWidget* InsightsPage::makeExperiments() {
    for (const ExperimentSpec& spec : m_desk.catalog.experiments())
        m_experiment->addItem(translated(spec.title));
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(makeRow({m_experiment, nullptr}));
    column->addWidget(m_measurements, 2);
    column->addWidget(m_guesses, 3);
    return page;
}

void InsightsPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        load();
}

void InsightsPage::load() {
    m_job->run(
        [&course = m_desk.course, &experiments = m_desk.catalog.experiments(),
         section = sectionChosenIn(m_section)](Store& store, const OnProgress& progress) {
            return std::pair(classInsights(store, course, experiments, progress, section), sectionsOf(store));
        },
        [this](std::pair<Insights, QStringList> loaded) {
            offerSections(m_section, loaded.second);
            fill(std::move(loaded.first));
        });
}

void InsightsPage::fill(Insights insights) {
    m_insights = std::move(insights);
    static const QRegularExpression ownNumber(R"(\{\w+\})");
    QList<QStringList> rows = questionTable(m_insights);
    for (qsizetype row = 1; row < rows.size(); ++row)
        rows[row].first() +=
            " · " + withoutMarks(m_insights.questions[row - 1].question->prompt).replace(ownNumber, "…");
    fillTable(m_questions, rows);
    // Start at the question that most students got wrong.
    const auto misses = [](const QuestionInsight& one) {
        return one.wrongAnswers.empty() ? 0 : one.answered * (1 - one.success.value_or(1));
    };
    const auto worst = std::max_element(
        m_insights.questions.begin(), m_insights.questions.end(),
        [&](const QuestionInsight& a, const QuestionInsight& b) { return misses(a) < misses(b); });
    m_questions->setCurrentCell(int(worst - m_insights.questions.begin()), 0);
    m_questions->scrollTo(m_questions->currentIndex(), QAbstractItemView::PositionAtCenter);
    showExperiment(m_experiment->currentIndex());
}

void InsightsPage::showQuestion(int row) {
    if (row < 0)
        return;
    const QuestionInsight& insight = m_insights.questions[row];
    QStringList lines{insight.question->name() + "  " + withoutMarks(insight.question->prompt), ""};
    for (const QStringList& wrong : wrongAnswerTable(insight).mid(1))
        lines << tr("%1 answered %2: %3").arg(wrong[0], wrong[1], wrong[2]);
    m_wrong->setPlainText(lines.join('\n'));
}

void InsightsPage::showExperiment(int index) {
    if (index >= int(m_insights.experiments.size()))
        return;
    const ExperimentInsight& insight = m_insights.experiments[index];
    fillTable(m_measurements, measurementTable(insight));
    m_plot->setInsight(insight);
    m_guesses->describe(guessesText(insight), [this] { return m_plot->table(); });
}

} // namespace lab
