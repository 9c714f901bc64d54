#pragma once

#include "db/formats/handin.h"
#include "db/store/receipts.h"
#include "db/store/students.h"
#include "exercises/assignment/assignment.h"

// Adding a hand-in to the class. Every step is a union, a minimum or a maximum, so neither the order of the
// files nor a repeat changes the outcome.
namespace lab {

/// Whose each entry is that the import in progress has brought. Hashes stand for the ids, to save memory.
using NewEntries = QHash<std::size_t, QString>;

/// Compares one hand-in with the class, and can then add what is new.
class HandInMerge {
public:
    /// `owner` is the id that the instructor gave it; empty for none.
    HandInMerge(Store& store, HandIn handIn, QString path, const QString& owner);

    const Student& student() const { return m_enrolment.student; }
    /// Throws Error(BadInput) if the class has an entry with other contents, or from an earlier import as
    /// someone else's, and then `claim` says whose.
    HandInOutcome compare(const NewEntries& brought, std::optional<Claim>& claim);
    /// The ids of the students who have brought some of its work in this import.
    const QSet<QString>& rivals() const { return m_rivals; }
    /// Whether any of what compare() found new answers it.
    bool answers(const Assignment& assignment) const;
    void noteNewEntries(NewEntries& brought) const;

    void apply(int import, const QDateTime& receivedAt);

private:
    using Kind = ReceivedEntry::Kind;

    std::optional<Enrolment> findSender() const;
    /// Drops the entries that the class has already, and gives the rest their place in the history.
    template <typename Entry>
    void keepNew(Kind kind, std::vector<Entry>& entries, const NewEntries& brought);
    /// Whether the class has this row already. Throws if it has it with other contents, or as someone else's.
    bool isStored(const QString& table, const QString& id, const QString& sameIf,
                  const QVariantList& values) const;
    /// Throws if it has not.
    bool hasSameText(const QString& table, const QString& id, const QString& text) const;
    bool isStored(const Prediction& one) const;
    bool isStored(const Attempt& one) const;
    bool isStored(const Run& run) const;
    bool isStored(const CodeRun& run) const;
    [[noreturn]] void failAsEdited() const;
    void addSmallThings();

    Store& m_store;
    HandIn m_handIn;
    QString m_path;
    std::optional<Enrolment> m_known;
    Enrolment m_enrolment;
    QString m_key;
    std::optional<Claim>* m_claim = nullptr;
    QSet<QString> m_rivals;
    std::vector<ReceivedEntry> m_entries;
    std::vector<std::tuple<QString, QString, qint64>> m_later; ///< The table, id and new sequence.
};

} // namespace lab
