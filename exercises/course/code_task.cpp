#include "exercises/course/code_task.h"

#include "exercises/text/text.h"

namespace lab {

QString Challenge::unit() const {
    return trial.limit == "fma" ? listed("T FMA/s") : trial.limit == "launch" ? listed("steps/ms") : "GB/s";
}

double Challenge::rateOf(double workPerUs) const {
    return workPerUs * (trial.limit == "fma" ? 1e-6 : trial.limit == "launch" ? 1e3 : 1e-3);
}

QStringList CodeTask::exampleNames() const {
    QStringList names{"starter"};
    for (const CodeExample& one : examples)
        names << one.name;
    return names;
}

CodeExample CodeTask::example(const QString& wanted) const {
    const QString key = visibleText(wanted).toLower();
    for (const CodeExample& one : examples) {
        if (one.name == key)
            return one;
    }
    if (key != "starter")
        fail(Fault::BadInput, General::tr("%1 has no example \"%2\".").arg(name, wanted),
             General::tr("Choose one of: %1.").arg(exampleNames().join(", ")));
    return {key, starter, challenge ? "correct" : "starter"};
}

} // namespace lab
