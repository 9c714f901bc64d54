#pragma once

#include "db/formats/handin.h"

#include <QFileInfo>
#include <QThreadPool>

#include <deque>
#include <future>

namespace lab {

/// Reads hand-ins, which is the slow part, on other threads and some way ahead of their turn.
class ReadAhead {
public:
    ReadAhead(const std::vector<HandInOutcome>& files, const Course& course)
        : m_files(files), m_course(course) {
        m_pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), 8));
    }
    ~ReadAhead() { m_pool.clear(); }
    ReadAhead(const ReadAhead&) = delete;
    ReadAhead& operator=(const ReadAhead&) = delete;

    bool isNextReady() const {
        return !m_ahead.empty() &&
               m_ahead.front().file.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }

    /// Waits for half of those that are being read, so that they can be stored in one go.
    void waitForSome() {
        fill();
        m_ahead.at(m_ahead.size() / 2).file.wait();
    }

    /// The next file that is neither refused nor skipped. Throws what reading it did.
    HandIn next() {
        Reading reading = std::move(m_ahead.front());
        m_ahead.pop_front();
        m_bytes -= reading.bytes;
        fill();
        return reading.file.get();
    }

private:
    struct Reading {
        std::future<HandIn> file;
        qint64 bytes = 0;
    };

    void fill() {
        // While it is read, a file takes many times its size in memory.
        constexpr qint64 mostBytes = 16 << 20;
        constexpr std::size_t mostFiles = 200;
        for (; m_next < m_files.size() && m_ahead.size() < mostFiles; ++m_next) {
            const HandInOutcome& one = m_files[m_next];
            if (one.refusal || one.skipped)
                continue;
            const qint64 bytes = QFileInfo(one.path).size();
            if (!m_ahead.empty() && m_bytes + bytes > mostBytes)
                return;
            const auto read = std::make_shared<std::packaged_task<HandIn()>>(
                [path = one.path, &course = m_course] { return readHandIn(path, course); });
            m_ahead.push_back({read->get_future(), bytes});
            m_bytes += bytes;
            m_pool.start([read] { (*read)(); });
        }
    }

    const std::vector<HandInOutcome>& m_files;
    const Course& m_course;
    std::size_t m_next = 0;
    std::deque<Reading> m_ahead;
    qint64 m_bytes = 0;
    QThreadPool m_pool;
};

} // namespace lab
