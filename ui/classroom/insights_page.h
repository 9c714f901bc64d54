#pragma once

#include "db/actions/desk.h"
#include "exercises/classroom/insights.h"
#include "ui/classroom/job.h"
#include "ui/classroom/section_choice.h"

namespace lab {

class GuessPlot;
class PictureWithTable;
class TextTable;

/// What the class didn't understand, by question and by experiment.
class InsightsPage : public QWidget {
    Q_OBJECT

public:
    explicit InsightsPage(const Desk& desk);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeQuestions();
    QWidget* makeExperiments();
    void load();
    void fill(Insights insights);
    void showQuestion(int row);
    void showExperiment(int index);

    Desk m_desk;
    Insights m_insights;
    Job* m_job;
    TextTable* m_questions;
    TextTable* m_measurements;
    GuessPlot* m_plot;
    PictureWithTable* m_guesses;
    QPlainTextEdit* m_wrong = makeTextView("insights/wrong", tr("Wrong answers"));
    QComboBox* m_section = makeSectionChoice("insights/section");
    QComboBox* m_experiment = makeCombo("insights/experiment", tr("Experiment"), 34);
};

} // namespace lab
