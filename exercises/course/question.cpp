#include "exercises/course/question.h"
#include <cmath>

namespace lab {
namespace {

/// In the order of QuestionKind.
const std::vector<KindTraits>& allKinds() {
    static const std::vector<KindTraits> kinds{
        {.name = "number", .form = AnswerForm::Value, .onPaper = true},
        {.name = "measured", .form = AnswerForm::Value, .needsRun = true, .mayChoose = true},
        {.name = "choice", .form = AnswerForm::Choice},
        {.name = "text", .form = AnswerForm::Prose},
        {.name = "challenge", .form = AnswerForm::Run}};
    return kinds;
}

} // namespace

const KindTraits& traitsOf(QuestionKind kind) {
    return allKinds().at(static_cast<std::size_t>(kind));
}

double pointsReached(const QList<double>& marks, double points, double percent) {
    if (marks.isEmpty()) // An assignment's challenge that this course lacks.
        return 0;
    const auto reached =
        std::count_if(marks.begin(), marks.end(), [&](double mark) { return percent >= mark; });
    return reached == marks.size() ? points
                                   : std::round(100 * points * double(reached) / double(marks.size())) / 100;
}

QStringList kindNames() {
    QStringList names;
    for (const KindTraits& kind : allKinds())
        names << kind.name;
    return names;
}

bool isGradedId(const QString& id) {
    return id.indexOf(':') == 12 && id.contains('/');
}

QString courseIdOf(const QString& id) {
    return isGradedId(id) ? id.section('/', -1) : id;
}

QString labelOfId(const QString& id) {
    return id.section(':', -1);
}

} // namespace lab
