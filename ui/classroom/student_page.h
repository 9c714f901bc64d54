#pragma once

#include "db/actions/desk.h"
#include "ui/classroom/job.h"
#include "ui/classroom/mark_editor.h"

#include <QTabWidget>

namespace lab {

class CodeHistory;
class PlotWithTable;
class StudentCare;
class TextTable;

/// One student's answers, runs, predictions, hints and code, for the instructor.
class StudentPage : public QWidget {
    Q_OBJECT

public:
    explicit StudentPage(const Desk& desk);

    /// At the exercise's first question, if there is one.
    void open(const Student& student, const Exercise* exercise, const QStringList& evidence = {});

signals:
    void closed();

private:
    QWidget* makeAnswers();
    QWidget* makeRuns();
    void listQuestions();
    void fillAnswers(int current);
    void showAnswer(int row);
    void showRun(int row);
    void showPlot();
    /// Null for an experiment that this release does not have.
    const ExperimentSpec* specOf(const Run& run) const;

    Desk m_desk;
    std::vector<const Question*> m_questions;
    std::vector<Question> m_missing; ///< Those that the student answered and the course no longer has.
    Enrolment m_enrolment;
    Work m_work;
    std::vector<Review> m_reviews;
    Submission m_submission;

    QLabel* m_name = makeHeading({}, 1.6);
    QLabel* m_details = makeLabel({}, "muted");
    Job* m_job = new Job("student", m_desk.store.path());
    Banner* m_banner = m_job->banner();
    QTabWidget* m_tabs = new QTabWidget;
    QLabel* m_prompt = makeLabel();
    QPlainTextEdit* m_attempts = makeTextView("student/attempts", tr("Attempts"));
    QComboBox* m_plotChoice = makeCombo("student/plot-choice", tr("Plot"), 30);
    QLabel* m_remarks = makeLabel();
    TextTable* m_answers;
    TextTable* m_runs;
    TextTable* m_predictions;
    TextTable* m_hints;
    MarkEditor* m_editor;
    PlotWithTable* m_plot;
    StudentCare* m_care;
    CodeHistory* m_code;
};

} // namespace lab
