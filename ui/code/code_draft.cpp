#include "ui/code/code_draft.h"

#include "ui/code/code_editor.h"
#include "ui/kit/dialogs.h"

#include <QFileInfo>
#include <QMenu>

namespace lab {

CodeDraft::CodeDraft(Workspace& workspace, DraftSubject subject, CodeEditor* editor, Banner* banner)
    : m_workspace(workspace), m_subject(std::move(subject)), m_editor(editor), m_banner(banner),
      m_menu(new QMenu(this)) {
    QPushButton* stop = makeButton(tr("Edit here again"), "code/stop-following");
    m_label->setObjectName("code/following");
    QHBoxLayout* row = makeRow({m_label, stop});
    row->setStretchFactor(m_label, 1);
    setLayout(row);

    const QString saved = workspace.draft(m_subject.draftKey);
    editor->setPlainText(saved.isEmpty() ? m_subject.starter : saved);
    connect(editor, &QPlainTextEdit::textChanged, this, [this] {
        // Highlighting emits this too.
        const QString code = m_editor->toPlainText();
        const QString draft = m_workspace.draft(m_subject.draftKey);
        if (code != (draft.isEmpty() ? m_subject.starter : draft))
            m_workspace.setDraft(m_subject.draftKey, code);
    });
    connect(&workspace, &Workspace::draftReplaced, this, [this](const QString& key) {
        const QString text = m_workspace.draft(key);
        if (key == m_subject.draftKey)
            m_editor->replaceAll(text.isEmpty() ? m_subject.starter : text);
        else if (key == m_subject.followedFileKey)
            setFollowed(text);
    });
    connect(editor, &CodeEditor::pasteRefused, banner, [banner] {
        banner->present(Mood::Caution, tr("That was not pasted"),
                        tr("A program has at most %1 KiB.").arg(mostCodeBytes / 1024));
    });

    m_menu->addAction(tr("Reset to the starter"), this,
                      [this] { replace(m_subject.starter, tr("The starter is back.")); });
    m_menu->addAction(tr("Save as a file, and follow it…"), this, [this] {
        chooseNewFile(this, tr("Save for your own editor"), m_subject.fileName, [this](const QString& path) {
            if (m_banner->guard([&] { m_workspace.saveAs(path, m_editor->toPlainText().toUtf8()); }))
                startFollowing(path);
        });
    });
    m_menu->addAction(tr("Follow a file from your own editor…"), this, [this] {
        chooseFile(this, tr("Follow a file"), m_subject.fileFilter,
                   std::bind_front(&CodeDraft::startFollowing, this));
    });
    connect(stop, &QPushButton::clicked, this, [this] { setFollowed({}); });

    // An editor may empty, remove or rename the file on its way to saving it.
    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    for (const auto changed : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_watcher, changed, this, [this] {
            if (!m_settle.isActive())
                m_settle.start();
        });
    }
    connect(&m_settle, &QTimer::timeout, this, &CodeDraft::reload);
    setFollowed(workspace.draft(m_subject.followedFileKey));
    reload();
}

QString CodeDraft::current() {
    // Read again, because a network folder may not report changes.
    if (!m_path.isEmpty())
        m_editor->replaceAll(m_subject.read(m_path));
    return m_editor->toPlainText();
}

void CodeDraft::replace(const QString& code, const QString& what) {
    const QString former = m_editor->toPlainText();
    setFollowed({});
    m_editor->replaceAll(code);
    offerUndo(what, former);
}

void CodeDraft::startFollowing(const QString& path) {
    const QString former = m_editor->toPlainText();
    if (!m_banner->guard([&] { m_editor->replaceAll(m_subject.read(path)); }))
        return;
    setFollowed(path);
    offerUndo(tr("The file has taken the place of what was in the editor."), former);
}

void CodeDraft::offerUndo(const QString& what, const QString& former) {
    emit replaced();
    m_banner->hide();
    if (former == m_editor->toPlainText() || former == m_subject.starter)
        return;
    // The offer goes at the next message, and the text may never have been run.
    if (!m_subject.keep)
        m_banner->present(Mood::Info, {}, what);
    else if (m_banner->guard([&] { m_subject.keep(former); }))
        m_banner->present(Mood::Info, {}, what + " " + tr("What was there is kept in your history."));
    m_banner->offer(tr("Undo"), [this, former] {
        setFollowed({});
        m_editor->replaceAll(former);
        m_banner->hide();
    });
}

void CodeDraft::setFollowed(const QString& path) {
    m_path = path;
    if (m_workspace.draft(m_subject.followedFileKey) != path)
        m_workspace.setDraft(m_subject.followedFileKey, path);
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!path.isEmpty())
        m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
    m_editor->setReadOnly(!path.isEmpty());
    m_label->setText(tr("Following %1. Save it there, and run it here.").arg(path));
    setHidden(path.isEmpty());
}

void CodeDraft::reload() {
    if (m_path.isEmpty())
        return;
    setFollowed(m_path); // A save by renaming leaves the watch on the old file.
    const bool wasUnreadable = m_unreadable;
    m_unreadable = !m_banner->guard([this] { current(); });
    if (wasUnreadable && !m_unreadable)
        m_banner->hide();
    // The folder is watched too, and its other files change.
    const QDateTime savedAt = QFileInfo(m_path).lastModified();
    if (!m_unreadable && std::exchange(m_savedAt, savedAt) != savedAt)
        emit saved();
}

} // namespace lab
