#include "exercises/marking/reading.h"

#include "exercises/numbers/number_reader.h"
#include "exercises/text/answer_words.h"
#include "exercises/text/text.h"

#include <QRegularExpression>

namespace lab {
namespace {

Reading readText(const QString& typed) {
    const qsizetype length = characterCount(typed);
    if (length > longestTextAnswer) {
        return {.problem = Marking::tr("That is %1 characters; the limit is %2. Shorten it and submit again.")
                               .arg(length)
                               .arg(longestTextAnswer)};
    }
    if (visibleText(typed).isEmpty())
        return {.problem = Marking::tr("Write your answer first.")};
    return {};
}

/// The verdict without its reason: "No, they are alike." is "no".
QString firstClause(const QString& typed) {
    static const QRegularExpression reason(R"(\s*([,;:.!(]|\s[-–—]\s|\b(because|since)\b).*$)");
    return withEnglishWords(visibleText(typed)).toCaseFolded().remove(reason);
}

const Option* optionNamed(const Question& question, const QString& typed) {
    const QString said = firstClause(typed);
    for (const Option& option : question.options) {
        if (said == option.id || said == firstClause(option.label) || option.aliases.contains(said))
            return &option;
    }
    return nullptr;
}

Reading readChoice(const Question& question, const QString& typed) {
    static const QRegularExpression pause("[,;]");
    const Option* chosen =
        characterCount(typed) > longestShortAnswer ? nullptr : optionNamed(question, typed);
    // "High, no wait, low" is no choice.
    const Option* last = chosen == nullptr ? nullptr : optionNamed(question, typed.section(pause, -1));
    if (chosen != nullptr && (last == nullptr || last == chosen || typed == chosen->label))
        return {.shown = chosen->label, .option = chosen};
    QStringList ids;
    for (const Option& option : question.options)
        ids << option.id;
    return {.problem = Marking::tr("Choose one of: %1.").arg(ids.join(", "))};
}

Reading readValue(const Question& question, const QString& typed, const QLocale& locale) {
    if (!question.noneFeedback.isEmpty() && saysNone(typed))
        return {.shown = listed("none")};
    const NumberReading number = readNumber(typed, question.unit, locale);
    if (!number.value)
        return {.problem = number.problem +
                           (question.noneFeedback.isEmpty() ? "" : " " + Marking::tr("Or type \"none\"."))};
    return {.shown = plainQuantity(*number.value, question.unit, 8), .value = number.value};
}

} // namespace

bool saysNone(const QString& typed) {
    static const QRegularExpression none("^(none|null|never|nowhere|no|n/a|(there is )?no plateau|"
                                         "(it )?(never levels off|does ?n[o'’]t( level off)?|(keeps|is "
                                         "still|still) (rising|climbing|growing)))$");
    return characterCount(typed) <= longestShortAnswer && none.match(firstClause(typed)).hasMatch();
}

Reading readAnswer(const Question& question, const QString& typed, const QLocale& locale) {
    switch (question.form()) {
    case AnswerForm::Choice:
        return readChoice(question, typed);
    case AnswerForm::Prose:
        return readText(typed);
    case AnswerForm::Value:
    case AnswerForm::Run:
        break;
    }
    return readValue(question, typed, locale);
}

} // namespace lab
