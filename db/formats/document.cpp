#include "db/formats/document.h"

#include "db/formats/feedback.h"
#include "exercises/text/text.h"

#include <QRegularExpression>

namespace lab {
namespace {

constexpr int documentVersion = 1;

[[noreturn]] void failAt(const char* key, const QString& problem) {
    fail(Fault::BadInput, QString("\"%1\" %2.").arg(key, problem));
}

} // namespace

DocumentKind handInKind() {
    return {"latency-lab-handin", Exchange::tr("a hand-in"),
            Exchange::tr("Ask the student to hand in again.")};
}

DocumentKind feedbackKind() {
    return {
        "latency-lab-feedback", Exchange::tr("feedback"),
        Exchange::tr("Choose the .%1 file from your instructor, or ask for it again.").arg(feedbackEnding)};
}

Json newDocument(const DocumentKind& kind, const QDateTime& writtenAt) {
    return {{"format", kind.format},
            {"version", documentVersion},
            {"written_at", storedTime(writtenAt).toStdString()}};
}

Json newDocument(const DocumentKind& kind, const Student& student, const QDateTime& writtenAt) {
    Json document = newDocument(kind, writtenAt);
    document["student"] = {{"id", student.id.toStdString()}, {"name", student.name.toStdString()}};
    return document;
}

Placed saveDocument(const Store& store, const QString& path, Aside aside, const DocumentKind& kind,
                    const Json& document, const std::function<bool(const Json&)>& isCovered) {
    if (aside == Aside::TheOld) {
        requireOtherFile(store, path);
        requireNoDatabase(path);
    }
    const std::string text = jsonText(document) + "\n";
    if (text.size() > std::size_t(largestDocumentMegabytes) * 1024 * 1024) {
        fail(Fault::BadInput, Exchange::tr("%1 would be over the limit of %2 MB.")
                                  .arg(path, QString::number(largestDocumentMegabytes)));
    }
    return placeFile(
        path, aside,
        [&](const QString& old) {
            bool covered = false;
            readDocument(old, kind, [&](const Json& contents) { covered = isCovered(contents); });
            return covered;
        },
        [&](const QString& name) { writeWhole(name, QByteArray::fromStdString(text)); });
}

void requireFewEntries(std::size_t entries) {
    if (entries > mostEntries)
        fail(Fault::BadInput, Exchange::tr("it is over the limit of %1 entries.").arg(mostEntries));
}

void readDocument(const QString& path, const DocumentKind& kind,
                  const std::function<void(const Json&)>& read) {
    const QByteArray bytes = readFile(path, largestDocumentMegabytes);
    QString problem;
    QString nextStep = kind.nextStep;
    try {
        const Json document = parseJson({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        if (!document.contains("format") || document["format"] != kind.format) {
            problem = Exchange::tr("it is some other kind of file.");
        } else if (indexIn(document.at("version")) > documentVersion) {
            problem = Exchange::tr("it comes from a newer Latency Lab.");
            nextStep = Exchange::tr("Update Latency Lab to open it.");
        } else {
            return read(document);
        }
    } catch (const Json::parse_error& error) {
        problem =
            qsizetype(error.byte) > bytes.size()
                ? Exchange::tr("it is cut short.")
                : Exchange::tr("it is damaged at byte %1, or is some other kind of file.").arg(error.byte);
    } catch (const Json::exception& error) {
        problem = qt(error.what()).section("] ", 1).left(200) + ".";
    } catch (const std::exception& error) {
        problem = qt(error.what()).left(300);
        problem += problem.endsWith('.') ? "" : ".";
    }
    fail(Fault::BadInput, Exchange::tr("%1 cannot be read as %2: %3").arg(path, kind.name, problem),
         nextStep);
}

Student studentIn(const Json& document) {
    const Json& student = document.at("student");
    return checkedStudent(textAt(student, "id"), textAt(student, "name"));
}

QString textAt(const Json& object, const char* key, qsizetype longest) {
    if (!object.at(key).is_string())
        failAt(key, Exchange::tr("is not text"));
    const QString text = qt(object.at(key).get_ref<const std::string&>());
    if (characterCount(text) > longest)
        failAt(key, Exchange::tr("is over the limit of %1 characters").arg(longest));
    return text;
}

QString questionAt(const Json& object, const Course& course) {
    const QString id = visibleText(textAt(object, "question"));
    if (id.isEmpty())
        failAt("question", Exchange::tr("is not an id"));
    const Question* known = course.findQuestion(id);
    return known == nullptr ? id : known->id;
}

QString idAt(const Json& object, const char* key, bool optional) {
    static const QRegularExpression plain("\\A[\\w-]+\\z");
    if (optional && object.at(key).is_null())
        return {};
    const QString id = textAt(object, key);
    if (!id.contains(plain))
        failAt(key, Exchange::tr("is not an id"));
    return id;
}

QDateTime timeAt(const Json& object, const char* key) {
    const QDateTime time = timeFromStored(textAt(object, key)).toUTC();
    if (!time.isValid() || time.date().year() < 1970 || time.date().year() > 9000)
        failAt(key, Exchange::tr("is not a time"));
    return time;
}

std::optional<double> numberAt(const Json& object, const char* key) {
    return object.at(key).is_null() ? std::nullopt : std::optional(object.at(key).get<double>());
}

std::optional<double> pointsAt(const Json& json, const char* key, const QString& question) {
    const std::optional<double> points = numberAt(json, key);
    if (points && !(*points >= 0 && *points <= mostPoints))
        fail(Fault::BadInput,
             Exchange::tr("Question %1 is worth 0 to %2 points.").arg(question).arg(mostPoints));
    return points;
}

int indexIn(const Json& value) {
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() > 1000)
        fail(Fault::BadInput, Exchange::tr("a small whole number was expected."));
    return value.get<int>();
}

const Json::array_t& listAt(const Json& object, const char* key) {
    if (!object.at(key).is_array())
        failAt(key, Exchange::tr("is not a list"));
    return object.at(key).get_ref<const Json::array_t&>();
}

QStringList idsAt(const Json& object, const char* key) {
    QStringList ids;
    for (const Json& id : listAt(object, key))
        ids << qt(id.get<std::string>());
    return ids;
}

Json idsJson(const QStringList& ids) {
    Json list = Json::array();
    for (const QString& id : ids)
        list.push_back(id.toStdString());
    return list;
}

Json idJson(const QString& id) {
    return id.isEmpty() ? Json() : Json(id.toStdString());
}

Json markJson(const Review& review) {
    Json json{{"id", idJson(review.id)},
              {"question", review.question.toStdString()},
              {"attempt", idJson(review.attemptId)},
              {"points", jsonNumber(review.points)},
              {"comment", review.comment.toStdString()},
              {"rubric", review.rubric},
              {"at", storedTime(review.at).toStdString()},
              {"marker", review.marker.toStdString()}};
    if (review.seen)
        json["seen"] = idsJson(*review.seen);
    return json;
}

Review markIn(const Json& json, const Course& course) {
    const QString question = questionAt(json, course);
    Review review{.id = idAt(json, "id"),
                  .question = question,
                  .attemptId = idAt(json, "attempt", true),
                  .points = pointsAt(json, "points", question),
                  .comment = textAt(json, "comment", longestTextAnswer),
                  .at = timeAt(json, "at")};
    for (const Json& item : listAt(json, "rubric"))
        review.rubric << indexIn(item);
    if (json.contains("seen"))
        review.seen = idsAt(json, "seen");
    if (json.contains("marker"))
        review.marker = textAt(json, "marker");
    return review;
}

} // namespace lab
