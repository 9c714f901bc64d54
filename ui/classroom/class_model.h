#pragma once

#include "db/classroom/class_summary.h"
#include "db/classroom/evidence.h"

#include <QAbstractTableModel>

namespace lab {

struct ClassFilter {
    QString search;                 ///< Words, each a part of an id, name, login or email.
    std::optional<QString> section; ///< Nothing is every section.
    bool awaitingOnly = false;
};

/// Students by exercises. A view asks only for the cells that it shows, so a class of any size scrolls.
class ClassModel : public QAbstractTableModel {
    Q_OBJECT

public:
    ClassModel(const Course& course, QObject* parent);

    /// With evidence, its columns take the place of the exercises'.
    void setRows(std::vector<ClassRow> rows, std::optional<QHash<QString, Evidence>> evidence = {});
    Evidence evidenceOf(const Student& student) const {
        return m_evidence ? m_evidence->value(student.id) : Evidence();
    }
    void setFilter(const ClassFilter& filter);
    const std::vector<ClassRow>& allRows() const { return m_rows; }
    const ClassRow& shownRow(int row) const { return m_rows[m_shown[row]]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

    enum Column { Name, Id, Section, FirstExercise };
    enum EvidenceColumn { Attempts = FirstExercise + 1, Solutions, Runs, Remarks };
    int totalColumn() const { return FirstExercise + (m_evidence ? 0 : int(m_graded.size())); }
    /// Null for a column that is no exercise's.
    const Exercise* exerciseAt(int column) const {
        return column >= FirstExercise && column < totalColumn() ? m_graded[column - FirstExercise] : nullptr;
    }
    int awaitingColumn() const { return totalColumn() + 1; }
    int handedInColumn() const { return totalColumn() + 2; }

private:
    void arrange();
    /// Null in a column that holds no score.
    const std::optional<Score>* scoreAt(const ClassRow& row, int column) const;
    bool restsOnOwnWord(const ClassRow& row, int column) const;
    QString textAt(const ClassRow& row, int column) const;
    double numberAt(const ClassRow& row, int column) const;

    const Course& m_course;
    std::vector<const Exercise*> m_graded;
    std::vector<ClassRow> m_rows;
    std::optional<QHash<QString, Evidence>> m_evidence;
    QStringList m_searchable;
    std::vector<std::size_t> m_shown;
    ClassFilter m_filter;
    int m_sortColumn = Name;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace lab
