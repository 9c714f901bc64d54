#include "exercises/classroom/work_tables.h"

#include "exercises/classroom/class_text.h"
#include "exercises/marking/run_text.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"

namespace lab {

QList<QStringList> runTable(const std::vector<Run>& runs, const ExperimentList& experiments) {
    QList<QStringList> rows;
    for (const Run& run : runs) {
        const ExperimentSpec* spec = findNamed(experiments, run.result.experiment);
        rows.prepend({formatTime(run.at), qt(run.result.experiment), sourceText(run.result),
                      spec == nullptr ? parametersText(run.result.parameters)
                                      : parametersLabel(*spec, run.result.parameters)});
    }
    rows.prepend({ClassText::tr("When"), ClassText::tr("Experiment"), ClassText::tr("Source"),
                  ClassText::tr("Parameters")});
    return rows;
}

QList<QStringList> predictionTable(const std::vector<Prediction>& predictions, const std::vector<Run>& runs,
                                   const ExperimentList& experiments) {
    QHash<QString, const Result*> answers;
    for (const Run& run : runs) {
        if (run.prediction && !answers.contains(run.prediction->id))
            answers[run.prediction->id] = &run.result;
    }
    QList<QStringList> rows;
    for (const Prediction& prediction : predictions) {
        const ExperimentSpec* spec = findNamed(experiments, prediction.experiment.toStdString());
        const FigureSpec* figure =
            spec == nullptr ? nullptr : findNamed(spec->figures, prediction.figure.toStdString());
        QStringList row{formatTime(prediction.at), prediction.experiment,
                        figure == nullptr ? prediction.figure : translated(figure->label),
                        spec == nullptr ? prediction.text : predictionText(prediction, *spec)};
        if (const Result* result = answers.value(prediction.id); result != nullptr && figure != nullptr)
            row << figureText(*figure, *result) << sourceText(*result)
                << settingLabel(*spec, result->parameters);
        rows.prepend(row);
    }
    rows.prepend({ClassText::tr("When"), ClassText::tr("Experiment"), ClassText::tr("Figure"),
                  ClassText::tr("Predicted"), ClassText::tr("Result"), ClassText::tr("Source"),
                  ClassText::tr("Setting")});
    return rows;
}

QList<QStringList> hintTable(const std::vector<HintOpened>& hints, const Course& course) {
    QList<QStringList> rows;
    for (const HintOpened& hint : hints) {
        const QString question = course.questionName(hint.subject);
        QString opened = ClassText::tr("%1: hint %2").arg(question, QString::number(hint.step));
        if (hint.step == HintOpened::workedSolution)
            opened = course.findQuestion(hint.subject) != nullptr
                         ? ClassText::tr("%1: the worked solution").arg(question)
                         : ClassText::tr("The worked solution of exercise %1").arg(hint.subject);
        rows.prepend({formatTime(hint.at), opened});
    }
    rows.prepend({ClassText::tr("When"), ClassText::tr("Opened")});
    return rows;
}

} // namespace lab
