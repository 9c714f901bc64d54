#include "core/json.h"
#include "exercises/language/course_translation.h"
#include "exercises/language/language.h"
#include "exercises/practice/practice.h"
#include "exercises/text.h"

#include <QDir>

namespace lab {
namespace {

void appendNumbers(std::vector<PracticeNumber>& numbers, const Json& owner) {
    for (const Json& json : owner.value("numbers", Json::array())) {
        PracticeNumber number{qt(json.at("name").get<std::string>()),
                              json.value("one_of", std::vector<double>()), qt(json.value("value", ""))};
        if (json.contains("from")) {
            const double from = json.at("from");
            const double step = json.value("step", 1.0);
            const double steps = (json.at("to").get<double>() - from) / step;
            if (!(steps >= 0 && steps <= 10'000))
                throw std::invalid_argument(number.name.toStdString() + " must have 0 to 10,000 steps");
            for (int i = 0; i <= steps + 1e-9; ++i)
                number.choices.push_back(from + i * step);
        }
        if (number.choices.empty() == number.value.isEmpty())
            throw std::invalid_argument(number.name.toStdString() + " needs either choices or a value");
        numbers.push_back(number);
    }
}

PracticeForm formFrom(const Json& file, const Json& json) {
    PracticeForm form{.prompt = qt(json.at("prompt").get<std::string>())};
    appendNumbers(form.numbers, file);
    appendNumbers(form.numbers, json);
    for (const Json& hint : json.value("hints", Json::array()))
        form.hints << qt(hint.get<std::string>());
    for (const Json& line : json.at("solution"))
        form.solution << qt(line.get<std::string>());
    for (const auto& [key, list] : {std::pair{"keys", &form.keys}, std::pair{"slips", &form.slips}}) {
        for (const Json& one : json.value(key, Json::array()))
            list->push_back({qt(one.at("value").get<std::string>()), qt(one.value("feedback", ""))});
    }
    if (form.keys.empty())
        throw std::invalid_argument(json.value("id", "") + " has no keys");
    return form;
}

} // namespace

PracticeBook loadPractice(const QString& folder) {
    PracticeBook book;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString path = entry.filePath() + "/practice.json";
        if (!QFile::exists(path))
            continue;
        addTranslations(entry.filePath());
        try {
            const Json file = parseJson(readResource(path).toStdString());
            for (const Json& question : file.at("questions"))
                book[qt(question.at("id").get<std::string>())] = formFrom(file, question);
        } catch (const std::exception& error) {
            fail(Fault::BadInput, path + ": " + qt(error.what()));
        }
    }
    translatePractice(book);
    return book;
}

const PracticeForm& practiceFormOf(const PracticeBook& book, const Question& question) {
    const auto form = book.constFind(question.id);
    if (form == book.cend()) {
        QStringList ids = book.keys();
        ids.sort();
        fail(Fault::BadInput, QObject::tr("Question %1 has no numbers to change.").arg(question.id),
             QObject::tr("Choose one of: %1.").arg(ids.join(", ")));
    }
    return *form;
}

} // namespace lab
