// The whole course, taken on each estimated card. Every test is a process of its own, so one test takes all
// of a card's course, and each setting is modelled once.

#include "core/results/curves.h"
#include "exercises/marking/marking.h"
#include "exercises/marking/matching.h"
#include "exercises/marking/run_text.h"
#include "tests/exercises/cards/estimated_cards.h"
#include "tests/support/code_examples.h"
#include "tests/support/qt.h"

#include <cmath>

namespace lab {
namespace {

using testing::Not;

/// Not a number where the run has none, which fails any comparison.
double cardFigure(const Result& run, const std::string& name) {
    return run.figure(name).value_or(NAN);
}

std::vector<Point> cardPoints(const Result& run, const std::string& name) {
    const Series* series = findNamed(run.series, name);
    if (series == nullptr)
        throw std::runtime_error(run.experiment + " has no curve " + name);
    return series->points;
}

QString cardNotes(const Result& run) {
    QStringList notes;
    for (const Phrase& note : run.notes)
        notes << qt(note.english);
    return notes.join(' ');
}

/// What is said under a run to a student who typed this prediction.
QString remarkOnGuess(const EstimatedLab& card, const Result& run, const QString& typed) {
    const ExperimentSpec& spec = card.catalog().experiment(qt(run.experiment));
    return comparisonText(
        spec,
        {.result = run, .prediction = readPrediction(*builtInCourse().labOf(run.experiment), spec, typed)});
}

/// A student with one card.
class CourseOnCard : public testing::TestWithParam<EstimatedCard> {
protected:
    void answerEveryQuestion();
    void makeEveryPrediction();
    void readExercise4();
    void readExercise5();
    void readExercise6();
    void readExercises7And8();

private:
    void choose(const Question& question, const Result* run);
    void enterValues(const Question& question, const Result* run, Variables& answers);
    double askedOfPrediction(const Lab& lab, const Result& run);

    /// The chase with the lesson's setting of this number.
    const Result& chase(int setting) {
        return m_card.run("chase", builtInCourse().labOf("chase")->settings.at(setting - 1).parameters);
    }

    /// Ties an assertion to the sentence that it checks, so that neither changes without the other.
    static testing::AssertionResult holdsAsSaid(const QString& exercise, const char* words, bool holds);

    EstimatedLab m_card{GetParam()};
};

testing::AssertionResult CourseOnCard::holdsAsSaid(const QString& exercise, const char* words, bool holds) {
    const Exercise& found = exerciseNamed(builtInCourse(), exercise);
    QStringList texts{found.lessonMarkdown, found.solutionMarkdown};
    for (const Scene& scene : found.scenes)
        texts << scene.hint;
    for (const Question& question : found.questions) {
        texts << question.prompt << question.hints << question.explanation << question.noneFeedback;
        for (const Expected& slip : question.slips)
            texts << slip.feedback;
        for (const Option& option : question.options)
            texts << option.feedback;
    }
    if (!texts.join('\n').contains(words))
        return testing::AssertionFailure() << "The course no longer says: " << words;
    return holds ? testing::AssertionSuccess() : testing::AssertionFailure() << "Untrue here: " << words;
}

void CourseOnCard::choose(const Question& question, const Result* run) {
    EXPECT_EQ(std::ranges::count_if(question.options,
                                    [&](const Option& option) {
                                        return markAnswer(question, option.id, {}, run).verdict ==
                                               Verdict::Correct;
                                    }),
              1);
}

void CourseOnCard::enterValues(const Question& question, const Result* run, Variables& answers) {
    Variables known = answers;
    for (const auto& [name, figure] : run != nullptr ? run->summary : Result().summary) {
        if (figure)
            known[qt(name)] = *figure;
    }
    const auto mark = [&](double value, const Variables& earlier) {
        return markAnswer(question, QString::number(value, 'g', 6), earlier, run);
    };
    const std::optional<double> key = evaluate(question.keys.front().value, known);
    EXPECT_EQ(markAnswer(question, "none", answers, run).verdict == Verdict::Correct, !key);
    if (!key) {
        EXPECT_EQ(mark(m_card.device().maxWarpsPerSm, answers).verdict, Verdict::Incorrect);
        return;
    }
    // A tile shows three digits.
    const double shown = run != nullptr ? QString::number(*key, 'g', 3).toDouble() : *key;
    EXPECT_EQ(mark(shown, answers).verdict, Verdict::Correct) << shown;
    EXPECT_EQ(mark(2 * *key + 3, answers).verdict, Verdict::Incorrect);

    // In some runs the slips of these two give nearly the right value, and are then accepted.
    const bool mayCoincide = question.id == "6.3" || question.id == "7.4";
    for (const Expected& slip : question.slips) {
        const double value = evaluate(slip.value, known).value_or(NAN);
        if (!mayCoincide || !isNear(question, value, *key)) {
            EXPECT_EQ(mark(value, answers).verdict, Verdict::Incorrect) << slip.value.toStdString();
        }
    }
    if (run != nullptr) {
        for (const Expected& follow : question.follows) {
            Variables slipped = answers;
            slipped[bracedNames(follow.value).first()] *= 1.2;
            EXPECT_TRUE(followedThrough(mark(evaluate(follow.value, slipped).value_or(NAN), slipped)));
        }
    }
    answers[question.id] = shown;
}

void CourseOnCard::answerEveryQuestion() {
    Variables answers;
    int measured = 0;
    for (const Exercise& exercise : builtInCourse().exercises) {
        for (const Question& question : exercise.questions) {
            std::vector<const Result*> runs{nullptr};
            if (question.needsRun()) {
                runs.clear();
                for (const Setting& setting :
                     builtInCourse().labOf(question.experiment.toStdString())->settings)
                    runs.push_back(&m_card.run(question.experiment.toStdString(), setting.parameters));
                ++measured;
            }
            for (const Result* run : runs) {
                SCOPED_TRACE((question.id + " " + (run != nullptr ? parametersText(run->parameters) : ""))
                                 .toStdString());
                if (question.form() == AnswerForm::Choice)
                    choose(question, run);
                else if (question.form() == AnswerForm::Value)
                    enterValues(question, run, answers);
            }
        }
    }
    EXPECT_GE(measured, 9);
}

/// The true answer to a lab's prompt, from its curves or the card's description where that can be done. Not a
/// number stands for "none".
double CourseOnCard::askedOfPrediction(const Lab& lab, const Result& run) {
    const EstimatedCard& card = GetParam();
    const auto asks = [&](const char* words) { return lab.prediction.prompt.contains(words); };
    if (asks("one launch of an empty kernel"))
        return std::max(card.launches.callUs, card.launches.gapUs);
    if (asks("one replay"))
        return 512 * card.launches.nodeUs;
    if (asks("would the independent loads need for one chain per cycle")) {
        const double target = cardPoints(run, "target").front().y;
        return reachOf(cardPoints(run, "independent"), target).value_or(NAN) / target;
    }
    if (asks("hide the latency of dependent FMAs"))
        return reachOf(cardPoints(run, "arithmetic_share"), 99).value_or(NAN);
    if (asks("how many FMAs per load")) {
        const Result& before = m_card.run("volkov"); // As the lesson says to.
        return cardFigure(before, "arithmetic_peak_per_cycle") / cardFigure(before, "memory_peak_per_cycle");
    }
    if (asks("will this setting level off"))
        return plateauOf(cardPoints(run, "throughput")).value_or(NAN);
    if (asks("one load from DRAM"))
        return card.timings.dramCycles;
    for (const auto& [words, figure] : {std::pair{"With helpers on, how long", "helper_ms"},
                                        {"entries per ring will the bandwidth level off", "plateau_entries"},
                                        {"What speed-up will helpers have", "speedup"},
                                        {"How many will have committed", "committed"},
                                        {"until the last record is durable", "time_ms"}}) {
        if (asks(words))
            return cardFigure(run, figure);
    }
    ADD_FAILURE() << "Say here what this asks for: " << lab.prediction.prompt.toStdString();
    return NAN;
}

void CourseOnCard::makeEveryPrediction() {
    for (const Exercise& exercise : builtInCourse().exercises) {
        for (const Lab& lab : exercise.labs) {
            for (const Setting& setting : lab.settings) {
                SCOPED_TRACE(lab.experiment + ", " + setting.label.toStdString());
                const Result& run = m_card.run(lab.experiment, setting.parameters);
                const double truth = askedOfPrediction(lab, run);
                if (std::isnan(truth)) {
                    ASSERT_TRUE(lab.prediction.mayBeNone);
                    EXPECT_EQ(remarkOnGuess(m_card, run, "none"),
                              "You predicted none and this run shows none.");
                    EXPECT_THAT(remarkOnGuess(m_card, run, "16"), Says("and this run shows none."));
                    continue;
                }
                EXPECT_THAT(remarkOnGuess(m_card, run, QString::number(truth)), Says("within 10%"));
                EXPECT_THAT(remarkOnGuess(m_card, run, QString::number(2 * truth)), Says("too high"));
                EXPECT_THAT(remarkOnGuess(m_card, run, QString::number(truth / 2)), Says("too low"));
            }
        }
    }
}

void CourseOnCard::readExercise4() {
    const Result& run = m_card.run("ilp");
    const double target = cardFigure(run, "target_per_cycle");
    EXPECT_TRUE(
        holdsAsSaid("4", "Real loads take more than 400 cycles", m_card.model().sm.latencyCycles > 400));
    EXPECT_TRUE(holdsAsSaid("4", "On a card that cannot reach one chain per cycle, it is lowered",
                            (peakOf(cardPoints(run, "dependent")) < 1) == (target < 1)));
    EXPECT_EQ(cardNotes(run).contains("The target is 75%"), target < 1);
    for (const auto& [name, onPaper] : {std::pair<std::string, int>{"independent", 14}, {"dependent", 27}}) {
        const double warps = cardFigure(run, name + "_warps") / target;
        EXPECT_TRUE(
            holdsAsSaid("4", "each crosses the dashed target", peakOf(cardPoints(run, name)) > target));
        EXPECT_TRUE(holdsAsSaid("4", "for one chain per cycle, both counts will be higher than yours",
                                warps > onPaper));
        EXPECT_TRUE(holdsAsSaid("4", "above what the latency of one warp suggests",
                                warps > cardFigure(run, name + "_latency_cycles") / threadsPerWarp));
    }
    const double gain = cardFigure(run, "warps_ratio");
    EXPECT_TRUE(holdsAsSaid("4", "a slightly smaller gain than on paper", gain > 1.6 && gain < 840.0 / 440));
}

void CourseOnCard::readExercise5() {
    const Result& run = m_card.run("volkov");
    const double fmas = cardFigure(run, "arithmetic_warps");
    const double loads = cardFigure(run, "memory_warps");
    const double mix = cardFigure(run, "mix32_warps");
    EXPECT_TRUE(holdsAsSaid("5", "those of a T4 or an A100 finish 2",
                            std::lround(cardFigure(run, "arithmetic_peak_per_cycle")) ==
                                (GetParam().sheet.name == "T4" ? 2 : 4)));
    EXPECT_TRUE(
        holdsAsSaid("5", "once it has levelled off", plateauOf(cardPoints(run, "arithmetic")).has_value()));
    EXPECT_TRUE(holdsAsSaid("5", "That product is the least that could work",
                            reachOf(cardPoints(run, "memory_share"), 90).value_or(INFINITY) > loads));
    EXPECT_TRUE(holdsAsSaid("5", "needs more than either alone, up to their sum",
                            mix > std::max(fmas, loads) && mix < fmas + loads));
    const auto waitsForMemory = [&](const char* chain) {
        return limitsOf(parseChain(chain), m_card.model().sm).memoryBound;
    };
    EXPECT_TRUE(holdsAsSaid("5", "Change 32 to 200: which peak is the limit now?",
                            waitsForMemory("LDG\nFMA 32 times") && !waitsForMemory("LDG\nFMA 200 times")));

    const Result& cusp = m_card.run("cusp");
    const double highest = cardFigure(cusp, "cusp_warps");
    EXPECT_TRUE(holdsAsSaid("5", "about the sum of the two separate needs",
                            std::abs(highest / (fmas + loads) - 1) < 0.1));
    EXPECT_TRUE(
        holdsAsSaid("5", "the warps needed fall again", cardPoints(cusp, "needed").back().y < 0.8 * highest));
}

void CourseOnCard::readExercise6() {
    const Sm& sm = m_card.model().sm;
    const double copyGbPerS = cardFigure(m_card.model().calibration, "mixed_gb_per_s");
    const Result& block = chase(1);
    const Result& scattered = chase(2);
    const Result& coalesced = chase(3);
    const Result& fourChains = chase(4);

    const std::vector<Point> line = cardPoints(block, "throughput");
    EXPECT_TRUE(holdsAsSaid("6", "rises in a straight line to its end, far below the copy bandwidth",
                            line.back().y > 0.95 * line.back().x * line.front().y &&
                                line.back().y < copyGbPerS / 10));
    EXPECT_TRUE(holdsAsSaid("6", "One block never gets there", !block.figure("plateau_warps")));
    EXPECT_TRUE(holdsAsSaid("6", "usually that of the whole memory system",
                            cardPoints(block, "ceiling").front().y > 0.9 * copyGbPerS));
    EXPECT_THAT(cardNotes(block), Says("one block cannot fill a memory system"));

    EXPECT_TRUE(holdsAsSaid("6", "levels off far below the copy bandwidth",
                            cardFigure(scattered, "peak_gb_per_s") < copyGbPerS / 5));
    EXPECT_TRUE(
        holdsAsSaid("6", "The latency is higher than before",
                    cardFigure(scattered, "latency_cycles") > 1.1 * cardFigure(block, "latency_cycles")));
    EXPECT_TRUE(
        holdsAsSaid("6", "the peak is far higher",
                    cardFigure(coalesced, "peak_gb_per_s") > 5 * cardFigure(scattered, "peak_gb_per_s")));
    // Every estimated card has less bandwidth per SM than an H100, which never levels off here.
    EXPECT_TRUE(holdsAsSaid("6", "can level off even with coalesced loads at ILP 1",
                            coalesced.figure("plateau_warps").has_value()));
    EXPECT_TRUE(holdsAsSaid(
        "6", "recall what you found for dependent loads in exercise 5",
        std::abs(cardFigure(coalesced, "little_warps") / cardFigure(m_card.run("volkov"), "memory_warps") -
                 1) < 0.1));
    for (const Result* run : {&scattered, &fourChains}) {
        EXPECT_TRUE(holdsAsSaid("6", "with scattered loads or ILP 4, to find a plateau",
                                run->figure("plateau_warps").has_value()));
        EXPECT_THAT(cardNotes(*run), Not(Says("No plateau")));
    }
    for (const Result* run : {&scattered, &coalesced, &fourChains}) {
        EXPECT_TRUE(holdsAsSaid("6", "so the curve levels off later",
                                cardFigure(*run, "plateau_warps") > cardFigure(*run, "little_warps")));
    }

    const double needed = sm.latencyCycles * sm.bytesPerCycle;
    EXPECT_TRUE(
        holdsAsSaid("6", "go down to 8 warps, and pass the need with ILP", 8.0 * bytesPerLine < needed));

    const std::vector<Point> latency = cardPoints(fourChains, "loaded_latency");
    EXPECT_TRUE(holdsAsSaid("6", "It starts above the latency of a single load",
                            latency.front().y > 1.05 * cardFigure(fourChains, "latency_cycles")));
    EXPECT_TRUE(holdsAsSaid(
        "6", "the measured curve bent gently below it",
        reachOf(cardPoints(fourChains, "throughput"), 0.85 * cardFigure(fourChains, "peak_gb_per_s")) >
            cardFigure(fourChains, "little_warps")));
    const double half = levelBetween(latency, latency.back().x / 2, latency.back().x / 2).value_or(NAN);
    EXPECT_TRUE(holdsAsSaid("6", "you double the warps and the throughput stays the same",
                            latency.back().y > 1.9 * half));

    // The step that asks where the curve levels off must not print the answer beside the question.
    const QString answer = QString::number(cardFigure(scattered, "plateau_warps"));
    for (const char* guess : {"none", "0.5", "47"})
        EXPECT_THAT(remarkOnGuess(m_card, scattered, guess),
                    testing::AllOf(Not(Says(" " + answer + " ")), Not(Says("×"))));
}

void CourseOnCard::readExercises7And8() {
    const Result& capped = m_card.run("helpers");
    EXPECT_TRUE(holdsAsSaid("7", "the limit is the cap and not the latency",
                            cardFigure(capped, "volatile_ms") < cardFigure(capped, "helper_ms") / 2));
    const Result& delay = m_card.run("helpers", {{"medium", "delay"}});
    EXPECT_TRUE(holdsAsSaid("7", "write faster than a real memory of 1.6 GB/s could",
                            cardFigure(delay, "log_bytes") / cardFigure(delay, "helper_ms") / 1e6 > 1.6));
    // A card with fewer SMs would run fewer blocks, and so have fewer rings.
    EXPECT_TRUE(holdsAsSaid("7", "8 blocks write",
                            m_card.run("ring").parameters.at("blocks").number <= m_card.device().smCount));
    EXPECT_TRUE(holdsAsSaid("7", "about 21,000 more are in the rings",
                            m_card.run("crash").parameters.at("blocks").number <= m_card.device().smCount));

    const Sm& sm = m_card.model().sm;
    const Sm h100 = cardModelOf({}, m_card.catalog()).sm;
    const double needed = sm.latencyCycles * sm.bytesPerCycle;
    EXPECT_TRUE(holdsAsSaid("tuning", "needs far fewer bytes",
                            needed < 0.6 * h100.latencyCycles * h100.bytesPerCycle));
    EXPECT_TRUE(holdsAsSaid("tuning", "can pass its knee with warps alone",
                            1.0 * sm.residentWarps * bytesPerLine > needed));
    const int leastSm = builtInCourse().task("one-warp").challenge.value_or(Challenge()).trial.leastSm;
    EXPECT_TRUE(holdsAsSaid("tuning", "A T4 is older, and cannot run this challenge",
                            (10 * qt(m_card.device().computeCapability).toDouble() < leastSm) ==
                                (GetParam().sheet.name == "T4")));
}

TEST_P(CourseOnCard, HasRightAnswersFairPredictionsAndTrueTexts) {
    answerEveryQuestion();
    makeEveryPrediction();
    readExercise4();
    readExercise5();
    readExercise6();
    readExercises7And8();
}

INSTANTIATE_TEST_SUITE_P(Estimated, CourseOnCard, testing::ValuesIn(estimatedCards()), cardTestName);

TEST(StrainedCard, ACuspBeyondTheSweepGetsNoVerdict) {
    EstimatedCard onBattery = estimatedCards().at(2);
    onBattery.timings.usableGbPerS /= 5;
    EstimatedLab card(onBattery);
    EXPECT_EQ(remarkOnGuess(card, card.run("cusp"), "600"), "You predicted 600 and this run shows none.");
}

TEST(StrainedCard, OneBlockIsToldWhenThePeakIsThatOfItsOwnSm) {
    const EstimatedLab card(estimatedCards().front());
    CardModel narrow = card.model();
    narrow.sm.memory.lineCycles = 5;
    const Result run = modelExperiment(narrow, card.catalog().experiment("chase"), {});
    EXPECT_NEAR(cardFigure(run, "little_warps"), cardFigure(run, "latency_cycles") / 5, 2);
    EXPECT_THAT(cardNotes(run), Says("the peak of its own SM"));
    EXPECT_EQ(run.littleInputs.size(), 1U);
}

} // namespace
} // namespace lab
