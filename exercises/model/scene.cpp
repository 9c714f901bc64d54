#include "exercises/model/scene.h"

#include "exercises/text/text.h"

#include <QRegularExpression>

namespace lab {

CardModel cardModelOf(const std::vector<Run>& runs, const Catalog& catalog) {
    for (std::size_t left = runs.size(); left > 0; --left) {
        const Result& result = runs[left - 1].result;
        if (result.experiment != calibrationExperiment || result.source == Source::Recorded)
            continue;
        try {
            return fitCard(result);
        } catch (const Error&) {
            continue; // Every result names the card that its model stands for.
        }
    }
    const ExperimentSpec& spec = catalog.experiment(calibrationExperiment);
    return fitCard(catalog.recording(spec, resolveParameters(spec, {})));
}

Sm smOf(const Scene& scene, const CardModel& card) {
    Sm sm = scene.sm.value_or(card.sm);
    sm.memory = card.sm.memory;
    return sm;
}

Chain readChain(const QString& typed) {
    static const QRegularExpression lineEnd("\\R");
    // A line end of two characters counts as one.
    constexpr qsizetype longest = 2 * mostChainBytes;
    QStringList lines = typed.left(longest + 2).split(lineEnd);
    if (typed.size() <= longest)
        std::transform(lines.begin(), lines.end(), lines.begin(), visibleText);
    return parseChain(lines.join('\n').toStdString());
}

const Scene& sceneNamed(const Course& course, const QString& id) {
    QStringList known;
    for (const Exercise& exercise : course.exercises) {
        for (const Scene& scene : exercise.scenes) {
            if (scene.id.compare(visibleText(id), Qt::CaseInsensitive) == 0)
                return scene;
            known << scene.id;
        }
    }
    fail(Fault::BadInput, ModelText::tr("There is no preset \"%1\".").arg(id),
         ModelText::tr("Choose one of: %1.").arg(known.join(", ")));
}

int countPerWarp(const Scene& scene) {
    return scene.countsThreads ? threadsPerWarp : 1;
}

} // namespace lab
