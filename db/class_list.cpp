#include "db/class_list.h"

#include "exercises/text.h"

#include <QRegularExpression>

namespace lab {
namespace {

/// "Student_ID " and "student id" are one title.
QStringList titleKeys(const QStringList& row) {
    static const QRegularExpression decoration("[^\\p{L}\\p{N}]");
    QStringList keys;
    for (const QString& title : row)
        keys << title.normalized(QString::NormalizationForm_KC)
                    .toCaseFolded()
                    .replace("#", "number")
                    .remove(decoration);
    return keys;
}

QHash<Field, qsizetype> findColumns(const QStringList& keys) {
    // Where a sheet has several of a field's titles, the earlier one wins.
    static const QList<std::pair<Field, QStringList>> titles{
        {Field::Number,
         {"sisuserid",
          "orgdefinedid",
          "studentid",
          "idnumber",
          "studentnumber",
          "studentno",
          "studentidnumber",
          "matriculationnumber",
          "matrikelnummer",
          "idnummer",
          "registrationnumber",
          "rollnumber",
          "rollno",
          "sid",
          "idno",
          "id",
          "userid",
          "תז",
          "תעודתזהות",
          "מספרזהות",
          "学号"}},
        {Field::Login, {"sisloginid", "username", "loginid", "login", "netid"}},
        {Field::Email, {"emailaddress", "email", "studentemail", "emailadresse", "mail"}},
        {Field::Name, {"fullname", "studentname", "name", "displayname", "student", "שםמלא", "שם", "姓名"}},
        {Field::FirstName,
         {"firstname", "givenname", "givennames", "forename", "first", "vorname", "שםפרטי"}},
        {Field::LastName, {"lastname", "surname", "familyname", "last", "nachname", "שםמשפחה"}},
        {Field::Section, {"section", "sections", "labsection", "group", "groups", "labgroup", "קבוצה"}}};
    QHash<Field, qsizetype> columns;
    for (const auto& [field, names] : titles) {
        for (const QString& name : names) {
            if (!columns.contains(field) && keys.contains(name))
                columns[field] = keys.indexOf(name);
        }
    }
    return columns;
}

/// The header is the row, under any separator, that names the most fields and some way to tell students
/// apart.
void findHeader(ClassList& list, const SheetText& text) {
    for (const char separator : {',', ';', '\t', '|'}) {
        const SheetRows rows = peekSheet(text, separator);
        for (qsizetype row = 0; row < rows.size(); ++row) {
            const QHash<Field, qsizetype> columns = findColumns(titleKeys(rows[row]));
            if (columns.size() > list.columns.size() &&
                (columns.contains(Field::Number) || columns.contains(Field::Login) ||
                 columns.contains(Field::Email))) {
                list.columns = columns;
                list.headerRow = row;
                list.style.separator = separator;
            }
        }
    }
    if (list.columns.isEmpty()) {
        fail(Fault::BadInput, QObject::tr("%1 has no header row with a column of ids.").arg(text.path),
             QObject::tr("Title one column \"ID\", \"Username\" or \"Email\", and another \"Name\"."));
    }
}

Lms findLms(const ClassList& list) {
    static const QRegularExpression blackboardColumn(R"(\|\d+$)");
    static const QRegularExpression moodleColumn(R"(\((Real|Percentage|Letter)\)$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    const QStringList keys = titleKeys(list.header());
    if (keys.contains("endoflineindicator") || keys.contains("orgdefinedid"))
        return Lms::Brightspace;
    if (keys.contains("id") && keys.contains("section") &&
        (keys.contains("sisloginid") || keys.contains("sisuserid") || list.pointsPossibleRow >= 0))
        return Lms::Canvas;
    if (keys.contains("username") &&
        (keys.contains("lastaccess") || !list.header().filter(blackboardColumn).isEmpty()))
        return Lms::Blackboard;
    if (keys.contains("lastdownloadedfromthiscourse") || !list.header().filter(moodleColumn).isEmpty())
        return Lms::Moodle;
    return Lms::Plain;
}

/// One row under the header.
class ListRow {
public:
    ListRow(const ClassList& list, qsizetype row) : m_list(list), m_row(row), m_cells(list.rows[row]) {}

    /// Empty for a row that is no student. Throws Error(BadInput) for one that cannot be trusted.
    std::optional<ListedStudent> student() const {
        static const QRegularExpression rounded(R"(^\d[.,]\d+E\+\d+$)",
                                                QRegularExpression::CaseInsensitiveOption);
        if (!m_cells.mid(m_list.header().size()).join("").trimmed().isEmpty())
            fail(Fault::BadInput, QObject::tr("it has more cells than the header."),
                 QObject::tr("Put quotation marks around a name that holds the separator."));
        const QString number = cell(Field::Number);
        if (number.contains(rounded)) {
            fail(Fault::BadInput, QObject::tr("a spreadsheet has rounded the id to %1.").arg(number),
                 QObject::tr("Use the original download, or format that column as text."));
        }
        const QStringList ids{number, cell(Field::Login), cell(Field::Email), cell(Field::CanvasId)};
        const auto id = std::find_if(ids.begin(), ids.end(),
                                     [](const QString& one) { return !visibleText(one).isEmpty(); });
        if (id == ids.end() || isTestAccount() || isRemark(*id))
            return std::nullopt;
        return ListedStudent{
            m_row,
            {checkedStudent(*id, name()), cell(Field::Section), ids[1], ids[2], NamedBy::Instructor},
            id == ids.begin()};
    }

private:
    QString cell(Field field) const {
        const QString raw = m_cells.value(m_list.columns.value(field, -1));
        if (raw.contains('\n') && raw.contains(m_list.style.separator))
            fail(Fault::BadInput,
                 QObject::tr("a quotation mark is not closed, so it runs into the next row."));
        const QString text = raw.simplified();
        if (text == "-" || text.compare("n/a", Qt::CaseInsensitive) == 0)
            return {};
        const bool isId = field == Field::Number || field == Field::Login;
        return m_list.lms == Lms::Brightspace && isId && text.startsWith('#') ? text.sliced(1) : text;
    }

    QString name() const {
        const QString whole = cell(Field::Name);
        const QString first = cell(Field::FirstName);
        const QString last = cell(Field::LastName);
        if (whole.isEmpty() || (!first.isEmpty() && !last.isEmpty()))
            return (first + " " + last).trimmed();
        if (m_list.lms == Lms::Canvas && whole.contains(','))
            return (whole.section(',', -1) + " " + whole.section(',', 0, -2)).trimmed();
        // Beside a surname, "Name" is the given one.
        return whole.contains(last) ? whole : whole + " " + last;
    }

    /// A note or a footer, such as "Total" with a count beside it, in whichever of the two columns.
    bool isRemark(const QString& id) const {
        static const QRegularExpression footer(
            R"(^((grand |sub|class )?(totals?|average|mean)( students)?|count|sum|end|summe|gesamt|סה["״]כ)\s*([\s:]\s*[\d.,]*)?$)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression prose(R"(\s|:|^[^\p{L}\p{N}]+$)");
        static const QRegularExpression letter(R"(\p{L})");
        static const QRegularExpression count(R"(^[\d.,]{1,4}$)");
        const QString named = name();
        return (id.contains(footer) && (!named.contains(letter) || named.front().isDigit())) ||
               (named.contains(footer) && named.contains("total", Qt::CaseInsensitive) &&
                id.contains(count)) ||
               (m_list.hasNames() && named.isEmpty() && id.contains(prose));
    }

    bool isTestAccount() const {
        return (m_list.lms == Lms::Canvas && cell(Field::Number).isEmpty() &&
                name().toCaseFolded() == "test student") ||
               (m_list.lms == Lms::Blackboard && cell(Field::Login).endsWith("_previewuser"));
    }

    const ClassList& m_list;
    qsizetype m_row;
    const QStringList& m_cells;
};

} // namespace

QString lmsName(Lms lms) {
    return QStringList{"Plain", "Canvas", "Moodle", "Blackboard", "Brightspace"}[static_cast<int>(lms)];
}

bool ClassList::hasNames() const {
    return columns.contains(Field::Name) || columns.contains(Field::FirstName) ||
           columns.contains(Field::LastName);
}

ClassList readClassList(const QString& path) {
    static const QRegularExpression pointsPossible(R"(^\s*Points Possible\s*$)",
                                                   QRegularExpression::CaseInsensitiveOption);
    const SheetText text = readSheetText(path);
    ClassList list{.style = text.style};
    findHeader(list, text);
    list.rows = parseSheet(text, list.style.separator);
    for (qsizetype row = list.headerRow + 1; row < list.rows.size() && list.pointsPossibleRow < 0; ++row) {
        if (!list.rows[row].filter(pointsPossible).isEmpty())
            list.pointsPossibleRow = row;
    }
    list.lms = findLms(list);
    if (list.lms == Lms::Canvas) {
        // Canvas's "ID" is its own, not the institution's.
        list.columns[Field::CanvasId] = titleKeys(list.header()).indexOf("id");
        list.columns[Field::Number] = titleKeys(list.header()).indexOf("sisuserid");
    }

    for (qsizetype row = list.headerRow + 1; row < list.rows.size(); ++row) {
        const QString words = list.rows[row].join(' ').simplified();
        if (visibleText(words).isEmpty() || list.rows[row] == list.header() || row == list.pointsPossibleRow)
            continue;
        try {
            if (const std::optional<ListedStudent> student = ListRow(list, row).student())
                list.students.push_back(*student);
            else if (row > list.pointsPossibleRow)
                list.passedOver << QObject::tr("Row %1 is not a student with an id, and was passed over: %2")
                                       .arg(row + 1)
                                       .arg(words.left(60));
        } catch (const Error& error) {
            fail(Fault::BadInput,
                 QObject::tr("Row %1 of %2: %3").arg(QString::number(row + 1), path, qt(error.what())),
                 qt(error.failure().nextStep));
        }
    }
    return list;
}

} // namespace lab
