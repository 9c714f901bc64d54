#pragma once

#include "exercises/marking.h"

#include <QDateTime>

// What a student has done, and what it adds up to. Lists are in order of time.

namespace lab {

struct Student {
    QString id;
    QString name;

    QString displayName() const { return name.isEmpty() ? id : name; }
};

struct Attempt {
    QString id;
    QString question;
    QString text; ///< As typed.
    Mark mark;
    QString runId; ///< The run that a measured answer was marked against.
    QDateTime at;
    QString numberStyle; ///< See numberStyleOf().
    /// The ids of the earlier attempts whose values its mark could use. Format 1 did not keep them.
    std::optional<QStringList> follows;
};

struct Prediction {
    QString id;
    QString experiment;
    QString figure;
    QString text;                ///< As typed.
    std::optional<double> value; ///< Empty for "none".
    QDateTime at;
    std::optional<Parameters> parameters; ///< The setting that it is about. Format 1 did not keep it.
};

/// Throws Error(BadInput) unless a plot could show it.
void checkPredictedValue(double value);

/// Reads a typed prediction for a lab. Throws Error(BadInput) unless it is a positive number.
Prediction readPrediction(const Lab& lab, const ExperimentSpec& spec, const QString& typed,
                          const std::optional<Parameters>& parameters = {});

struct Run {
    QString id;
    Result result;
    std::optional<Prediction> prediction;
    QDateTime at;
};

/// The prediction that a new run answers: the latest one made for these parameters, as a guess about one
/// setting says nothing about another. One without parameters is about the setting of its run in `runs`, or,
/// if it has none yet and is the latest, about whatever runs next.
std::optional<Prediction> predictionFor(const std::string& experiment, const Parameters& parameters,
                                        const std::vector<Prediction>& predictions,
                                        const std::vector<Run>& runs);

/// A question's hint, counted from 1, or an exercise's worked solution.
struct HintOpened {
    static constexpr int workedSolution = 0;

    QString subject; ///< The id of the question or exercise.
    int step = 0;
    QDateTime at;
};

int hintsOpenedFor(const Question& question, const std::vector<HintOpened>& hints);

/// An instructor's mark: for a written answer, or in place of an automatic one. A question's latest counts.
struct Review {
    QString id;
    QString question;
    QString attemptId;            ///< The answer that the instructor saw; empty if there was none.
    std::optional<double> points; ///< Empty takes an earlier mark back.
    QString comment;
    QList<int> rubric; ///< The items that the answer met.
    QDateTime at;
    bool received = false; ///< It came in a feedback file, which anyone could have written.
};

/// Where one question stands. It points into the lists that it was made from.
struct Standing {
    const Attempt* last = nullptr;
    const Review* review = nullptr;
    int attempts = 0;
    bool done = false;     ///< Answered rightly, or written.
    bool awaiting = false; ///< Only a person can mark it and none has, or it has changed since.
    double earned = 0;     ///< A right answer keeps its points, and a mark stands until it is replaced.
};

Standing standingOf(const Question& question, const std::vector<Attempt>& attempts,
                    const std::vector<Review>& reviews);

struct Score {
    int questions = 0;
    int done = 0;
    double earned = 0;
    double bonus = 0; ///< The part of a course's `earned` that came from bonus exercises.
    /// What has been marked or is marked at once: all but unmarked written questions. Bonus exercises add
    /// nothing to a course's.
    double automatic = 0;
    double possible = 0;       ///< The same with every written question: what a final grade is out of.
    double awaitingReview = 0; ///< Points of the answers that the instructor has yet to mark.
};

Score scoreOf(const Exercise& exercise, const std::vector<Attempt>& attempts,
              const std::vector<Review>& reviews = {});
Score scoreOf(const Course& course, const std::vector<Attempt>& attempts,
              const std::vector<Review>& reviews = {});

/// "20 of 28 points + 2 bonus".
QString scoreText(const Score& score);

/// The latest value given for each question.
Variables latestValues(const std::vector<Attempt>& attempts);

/// Of the attempts that latestValues() reads, the ids of those that marking `question` can use.
QStringList attemptsFollowed(const Question& question, const std::vector<Attempt>& earlier);

/// All that a student hands in.
struct Work {
    Student student;
    std::vector<Attempt> attempts;
    std::vector<HintOpened> hints;
    std::vector<Prediction> predictions;
    std::vector<Run> runs;
};

} // namespace lab
