#include "exercises/assignment/grade.h"

#include "exercises/assignment/drafting.h"
#include "exercises/text/text.h"

namespace lab {

const AssignmentGrade::Item* AssignmentGrade::item(const QString& question) const {
    const auto found = std::ranges::find(items, question, &Item::question);
    return found == items.end() ? nullptr : &*found;
}

QString AssignmentGrade::text() const {
    QString text = Marking::tr("%1 of %2 points").arg(formatNumber(earned), formatNumber(outOf));
    double lost = 0;
    for (const Item& one : items)
        lost += one.lateLoss;
    if (lost > 0)
        text = Assigning::tr("%1, after losing %2 by being late").arg(text, formatNumber(lost));
    return std::ranges::any_of(items, &Item::awaiting) ? Assigning::tr("%1, with more to be marked").arg(text)
                                                       : text;
}

void to_json(Json& json, const AssignmentGrade& grade) {
    json = {{"tag", grade.tag.toStdString()},
            {"earned", jsonNumber(grade.earned)},
            {"out_of", jsonNumber(grade.outOf)},
            {"at", grade.at.toUTC().toString(Qt::ISODateWithMs).toStdString()},
            {"questions", Json::array()}};
    if (grade.due.isValid())
        json["due"] = grade.due.toUTC().toString(Qt::ISODateWithMs).toStdString();
    for (const AssignmentGrade::Item& item : grade.items) {
        json["questions"].push_back(
            {{"question", item.question.toStdString()},
             {"earned", jsonNumber(item.earned)},
             {"late_loss", jsonNumber(item.lateLoss)},
             {"awaiting", item.awaiting},
             {"answer", item.answer.toStdString()},
             {"verdict", item.verdict ? Json(verdictName(*item.verdict).toStdString()) : Json()},
             {"feedback", item.feedback.toStdString()},
             {"comment", item.comment.toStdString()},
             {"solution", item.solution.toStdString()}});
    }
}

void from_json(const Json& json, AssignmentGrade& grade) {
    const auto text = [](const Json& object, const char* key) {
        return qt(object.at(key).get<std::string>()).left(2 * longestTextAnswer);
    };
    const auto points = [](const Json& object, const char* key) {
        const auto value = object.at(key).get<double>();
        if (value < 0 || value > double(mostPoints * mostAssignedQuestions))
            fail(Fault::BadInput, Assigning::tr("\"%1\" is out of range.").arg(key));
        return value;
    };
    grade = {text(json, "tag"), points(json, "earned"), points(json, "out_of"),
             QDateTime::fromString(text(json, "at"), Qt::ISODateWithMs)};
    if (!grade.at.isValid() || json.at("questions").size() > mostAssignedQuestions)
        fail(Fault::BadInput, Assigning::tr("\"%1\" is out of range.").arg("assignments"));
    if (json.contains("due"))
        grade.due = QDateTime::fromString(text(json, "due"), Qt::ISODateWithMs);
    for (const Json& one : json.at("questions")) {
        grade.items.push_back({text(one, "question"), points(one, "earned"), points(one, "late_loss"),
                               one.at("awaiting"), text(one, "answer"),
                               one.at("verdict").is_null()
                                   ? std::nullopt
                                   : std::optional(verdictFromName(text(one, "verdict"))),
                               text(one, "feedback"), text(one, "comment"), text(one, "solution")});
    }
}

} // namespace lab
