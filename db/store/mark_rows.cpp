#include "db/store/mark_rows.h"

namespace lab {

Review markFromRow(const Row& row) {
    QList<int> rubric;
    for (const QString& item : row[5].toString().split(' ', Qt::SkipEmptyParts))
        rubric << item.toInt();
    return {row[0].toString(),
            row[1].toString(),
            row[2].toString(),
            numberFromStored(row[3]),
            row[4].toString(),
            rubric,
            timeFromStored(row[6]),
            row[7].toBool(),
            idsFromStored(row[8]),
            numberFromStored(row[9]),
            originFromName(row[10].toString()),
            row[11].toString(),
            idsFromStored(row[12]).value_or(QStringList())};
}

void insertMark(const Connection& connection, const QString& table, const QString& studentKey,
                const Review& review) {
    QStringList rubric;
    for (const int item : review.rubric)
        rubric << QString::number(item);
    connection.query(
        QString(
            "INSERT INTO %1 (%2) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING")
            .arg(table, markColumns),
        {review.id, review.question, storedText(review.attemptId), storedNumber(review.points),
         storedText(review.comment), storedText(rubric.join(' ')), storedTime(review.at),
         int(review.received), storedIds(review.seen), storedNumber(review.outOf), originName(review.origin),
         storedText(review.marker), storedIds(review.replaces), studentKey});
}

void adoptWaitingMarks(const Connection& connection) {
    // A graded challenge's answer is a program.
    connection.query("INSERT INTO reviews (" + QString(markColumns) + ") SELECT * FROM (SELECT " +
                     QString(markColumns).section(',', 0, -2) +
                     ", iif(attempt <> '', coalesce((SELECT student FROM attempts WHERE id = mark.attempt), "
                     "(SELECT student FROM code_runs WHERE id = mark.attempt)), "
                     "coalesce((SELECT key FROM students WHERE key = mark.student), "
                     "(SELECT min(student) FROM aliases WHERE key = mark.student GROUP BY key HAVING "
                     "count(*) = 1))) AS owner "
                     "FROM waiting_marks AS mark) WHERE owner IS NOT NULL ON CONFLICT DO NOTHING");
    connection.query(
        "DELETE FROM waiting_marks WHERE EXISTS (SELECT 1 FROM reviews WHERE id = waiting_marks.id)");
}

} // namespace lab
