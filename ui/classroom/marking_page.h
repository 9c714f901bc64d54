#pragma once

#include "db/actions/desk.h"
#include "ui/classroom/job.h"
#include "ui/classroom/mark_editor.h"
#include "ui/classroom/rerun_bar.h"
#include "ui/classroom/section_choice.h"

namespace lab {

/// One written question, for the whole class, answer by answer.
class MarkingPage : public QWidget {
    Q_OBJECT

public:
    MarkingPage(const Desk& desk, const WorkerSettings& worker, int device);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Loaded {
        QHash<QString, int> awaiting; ///< By question.
        int question = 0;
        std::vector<Submission> submissions;
        QStringList sections;
        QStringList inheritedComments;
    };

    void layOut();
    const Question& question() const { return *m_questions[m_choice->currentIndex()]; }
    /// Loads the chosen question, or, with `findWork`, the first one that has answers to mark if it has none.
    void load(bool findWork);
    void fill(Loaded loaded);
    void listStudents();
    /// The first row from this one on, and round again, that awaits marking; -1 if none does.
    int nextAwaiting(int from) const;
    QString nameAt(int row) const;
    QString entryText(int row) const;
    void showAnswer(int row);
    void afterSaving(bool given);
    void offerComments();
    void showCounts();

    Desk m_desk;
    const Course& m_course = m_desk.course;
    QStringList m_inheritedComments;
    std::vector<const Question*> m_questions;
    QHash<QString, int> m_awaiting;
    std::vector<Submission> m_submissions;
    bool m_choosing = false; ///< The list of questions had the focus, and keeps it.

    Job* m_job;
    MarkEditor* m_editor;
    RerunBar* m_rerun;
    QComboBox* m_section = makeSectionChoice("marking/section");
    QLabel* m_run = makeLabel({}, "muted");
    QComboBox* m_choice = makeCombo("marking/question", tr("Question"), 22);
    QCheckBox* m_hideNames = makeCheckBox(tr("Hide names"), "marking/hide-names");
    QListWidget* m_students = new QListWidget;
    QLabel* m_prompt = makeLabel();
    QLabel* m_modelAnswer = makeLabel({}, "muted");
    QLabel* m_who = makeHeading({}, 1);
    QPlainTextEdit* m_answer = makeTextView("marking/answer", tr("The student's answer"));
};

} // namespace lab
