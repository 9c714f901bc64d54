#include "db/store/receipts.h"

#include "db/store/stored_json.h"

namespace lab {
namespace {

using StoredEntry = std::tuple<ReceivedEntry::Kind, std::string, int, qint64, int, qint64>;

QString entriesText(const std::vector<ReceivedEntry>& entries) {
    Json list = Json::array();
    for (const ReceivedEntry& one : entries)
        list.push_back(
            StoredEntry{one.kind, one.id.toStdString(), int(one.added), one.sequence, one.part, one.atMs});
    return qt(jsonText(list));
}

} // namespace

QString tableOf(ReceivedEntry::Kind kind) {
    static const QStringList tables{"self_checks", "attempts", "code_runs", "runs",
                                    "predictions", "hints",    "aliases",   "students"};
    return tables.value(static_cast<int>(kind));
}

int nextImportNumber(const Store& store) {
    // Not from the receipts, so that the number of one that was undone never comes to mean another.
    const int number = store.setting("last_import").toInt();
    const int next =
        std::max(number, store.connection().scalar("SELECT max(import) FROM receipts").toInt()) + 1;
    store.setSetting("last_import", QString::number(next));
    return next;
}

void addReceipt(const Store& store, const Student& student, const Receipt& receipt) {
    store.connection().query("INSERT INTO receipts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                             {receipt.import, store.keyOf(student), receipt.file, receipt.sender.id,
                              storedText(receipt.sender.name), storedTime(receipt.writtenAt),
                              storedTime(receipt.receivedAt), storedTime(store.now()),
                              entriesText(receipt.entries)});
}

void replaceEntries(const Store& store, const Receipt& receipt) {
    store.connection().query("UPDATE receipts SET entries = ? WHERE id = ?",
                             {entriesText(receipt.entries), receipt.id});
}

std::vector<Receipt> receiptsOf(const Store& store, const Student& student) {
    std::vector<Receipt> all;
    for (const Row& row : store.connection().query(
             "SELECT import, file, sender_id, sender_name, written_at, received_at, entries, id "
             "FROM receipts WHERE student = ? ORDER BY id",
             {store.keyOf(student)})) {
        Receipt& receipt = all.emplace_back(Receipt{row[0].toInt(),
                                                    row[1].toString(),
                                                    {row[2].toString(), row[3].toString()},
                                                    timeFromStored(row[4]),
                                                    timeFromStored(row[5]),
                                                    {},
                                                    row[7].toLongLong()});
        for (const auto& [kind, id, added, sequence, part, atMs] : fromStoredJson<std::vector<StoredEntry>>(
                 row[6], Storage::tr("%1: the receipt for %2 cannot be read."), store.path(), receipt.file))
            receipt.entries.push_back({kind, qt(id), added != 0, sequence, part, atMs});
    }
    return all;
}

QHash<QString, QDateTime> arrivalTimes(const Store& store, const Student& student) {
    QHash<QString, QDateTime> times;
    QSet<QString> imported;
    for (const Receipt& receipt : receiptsOf(store, student)) {
        for (const ReceivedEntry& entry : receipt.entries) {
            if (entry.kind != ReceivedEntry::Kind::Attempts && entry.kind != ReceivedEntry::Kind::CodeRuns)
                continue;
            times[entry.id] = std::min(times.value(entry.id, receipt.receivedAt), receipt.receivedAt);
            if (entry.added)
                imported << entry.id;
        }
    }
    times.removeIf([&](QHash<QString, QDateTime>::iterator one) { return !imported.contains(one.key()); });
    return times;
}

QString Claim::text() const {
    return Storage::tr("%1, from %2, was refused because it holds work that %3 has handed in.")
        .arg(file, claimant, student.id);
}

void noteClaim(const Store& store, const Claim& claim) {
    store.connection().query("INSERT OR REPLACE INTO claims VALUES (?, ?, ?)",
                             {store.keyOf(claim.student), claim.claimant, claim.file});
}

std::vector<Claim> openClaims(const Store& store) {
    std::vector<Claim> all;
    for (const Row& row : store.connection().query("SELECT id, name, claimant, file FROM claims JOIN "
                                                   "students ON key = student ORDER BY key, claimant")) {
        const Claim claim{{row[0].toString(), row[1].toString()}, row[2].toString(), row[3].toString()};
        if (store.keyOf({claim.claimant}) != studentKey(claim.student.id))
            all.push_back(claim);
    }
    return all;
}

} // namespace lab
