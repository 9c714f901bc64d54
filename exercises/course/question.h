#pragma once

#include <QStringList>

#include <memory>
#include <vector>

namespace lab {

enum class QuestionKind { Number, Measured, Choice, Text, Challenge };

/// What a student enters, and so how it is read and marked.
enum class AnswerForm {
    Value,
    Choice,
    Prose,
    Run, ///< Nothing is typed. A run of their code gives a percentage of the worked solution's rate.
};

/// All that the rest of the program asks about a kind.
struct KindTraits {
    QString name; ///< In course files and for scripts.
    AnswerForm form;
    bool needsRun = false;  ///< It is marked against the student's run of an experiment.
    bool mayChoose = false; ///< With options, it is a choice.
    bool onPaper = false;   ///< Its key follows from its prompt, so it can be asked again with fresh numbers.
};

const KindTraits& traitsOf(QuestionKind kind);
/// In the order of QuestionKind.
QStringList kindNames();

constexpr int mostPoints = 1000;

/// The part of `points` that a challenge earns at this percentage of the worked solution's rate.
double pointsReached(const QList<double>& marks, double points, double percent);

/// A value that a student may arrive at, and what to say to them. The expressions can use the run's
/// figures and the student's earlier answers; see evaluate().
struct Expected {
    QString value;
    QString feedback;
    QString unless;    ///< The entry does not apply when this is true.
    bool right = true; ///< False for a key that answers a neighbouring question, and earns nothing here.
};

struct Option {
    QString id;
    QString label;
    QStringList aliases;
    QString right; ///< An expression, so that it can depend on the run. Empty is wrong.
    QString feedback;
};

/// How an assignment asks a question.
struct AssignedTerms {
    bool lastCounts = false; ///< An earlier right answer earns nothing.
    bool sealed = false;     ///< This machine has no key for it, and only stores the answer.
    bool needsGpu = false;   ///< A recording or the model will not do for its run.
    double scale = 1;        ///< Its points here over those in the course, in which its marks are stored.
    QString numbersFor;      ///< The key of the id that drew its numbers.
};

/// Whether a stored question id is a graded assignment's: "TAG:ASSIGNMENT/QUESTION". No course's has a colon.
bool isGradedId(const QString& id);
/// The course's id for a stored one.
QString courseIdOf(const QString& id);
/// The same, but with a graded assignment's id before it: "lab1/2.1".
QString labelOfId(const QString& id);

struct Question {
    QString id;
    QuestionKind kind = QuestionKind::Number;
    double points = 0;
    bool optional = false; ///< An exercise is finished without it.
    bool missing = false;  ///< It stands in for one that the course lacks; see missingQuestions().
    QString prompt;
    QStringList hints;
    QString explanation; ///< Shown with a right answer; a text question's model answer.

    QString experiment; ///< Of a measured question.
    QString unit;
    double tolerance = 0;
    double relativeTolerance = 0;
    bool roundsUp = false; ///< Warps come whole: a key and the next whole number are both right.
    QString noneFeedback;  ///< If set, "none" is an answer, and is right when the run lacks the key's figure.
    std::vector<Expected> keys;
    std::vector<Expected> follows; ///< Right, given the student's own earlier answers.
    std::vector<Expected> slips;
    /// The questions that `follows` names, and those that they follow in turn, in the course's order.
    std::vector<std::shared_ptr<const Question>> restsOn;

    std::vector<Option> options;
    QStringList rubric;

    QString challenge;   ///< Its folder, beside exercise.json.
    QList<double> marks; ///< The percentages at which a challenge earns each equal part of its points.

    AssignedTerms terms;

    QString name() const { return courseIdOf(id); }
    QString label() const { return labelOfId(id); }

    const KindTraits& traits() const { return traitsOf(kind); }
    AnswerForm form() const {
        return traits().mayChoose && !options.empty() ? AnswerForm::Choice : traits().form;
    }
    /// The instructor marks it.
    bool isWritten() const { return form() == AnswerForm::Prose; }
    bool needsRun() const { return traits().needsRun; }
    bool isChallenge() const { return form() == AnswerForm::Run; }
    /// In a graded assignment a challenge's answer is its code, and not a rate.
    bool isAnsweredByCode() const { return isChallenge() && terms.lastCounts; }
};

} // namespace lab
