#include "db/store/access.h"

#include "exercises/text/text.h"

#include <sodium.h>

#include <array>

namespace lab {
namespace {

/// Keyboards differ in how they compose an accent.
QByteArray secretBytes(const QString& secret) {
    if (sodium_init() < 0)
        fail(Fault::Denied, Storage::tr("libsodium could not start."));
    return secret.normalized(QString::NormalizationForm_KC).toUtf8();
}

/// Argon2id, with its salt and costs in the text.
QString hashOf(const QString& secret, qsizetype shortest) {
    if (characterCount(secret) < shortest)
        fail(Fault::BadInput, Storage::tr("That is too short: use at least %1 characters.").arg(shortest));
    const QByteArray bytes = secretBytes(secret);
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str(hash.data(), bytes.data(), bytes.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                          crypto_pwhash_MEMLIMIT_INTERACTIVE) != 0)
        fail(Fault::CannotWrite, Storage::tr("There is too little memory to protect it."),
             Storage::tr("Close other programs and try again."));
    return hash.data();
}

bool opens(const QString& hash, const QString& secret) {
    const QByteArray bytes = secretBytes(secret);
    return !secret.isEmpty() &&
           crypto_pwhash_str_verify(hash.toLatin1().constData(), bytes.data(), bytes.size()) == 0;
}

QString pinHash(const Store& store, const Student& student) {
    return store.connection()
        .scalar("SELECT pin FROM students WHERE key = ?", {store.keyOf(student)})
        .toString();
}

QString passphraseHash(const Store& store) {
    return store.setting("passphrase");
}

} // namespace

bool hasPin(const Store& store, const Student& student) {
    return !pinHash(store, student).isEmpty();
}

bool hasPassphrase(const Store& store) {
    return !passphraseHash(store).isEmpty();
}

void unlockProfile(const Store& store, const Student& student, const QString& secret) {
    if (hasPin(store, student) && !opens(pinHash(store, student), secret) &&
        !opens(passphraseHash(store), secret))
        fail(Fault::Denied, Storage::tr("That is not the PIN of %1.").arg(student.id));
}

void unlockClass(const Store& store, const QString& secret) {
    if (hasPassphrase(store) && !opens(passphraseHash(store), secret)) {
        fail(Fault::Denied, Storage::tr("That is not the class passphrase."),
             Storage::tr("Try again. The instructors' manual says what to do about a forgotten one."));
    }
}

void setPin(Store& store, const Student& student, const std::optional<QString>& pin) {
    store.connection().query("UPDATE students SET pin = ? WHERE key = ?",
                             {pin ? hashOf(*pin, 4) : QString(""), store.keyOf(student)});
}

void setPassphrase(Store& store, const std::optional<QString>& passphrase) {
    store.setSetting("passphrase", passphrase ? hashOf(*passphrase, 8) : QString());
}

QString confirmedSecret(const QString& typed, const QString& repeated) {
    if (typed != repeated)
        fail(Fault::BadInput, Storage::tr("The two entries differ."),
             Storage::tr("Type the same one twice."));
    return typed;
}

} // namespace lab
