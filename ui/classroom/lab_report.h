#pragma once

#include "db/actions/desk.h"

#include <functional>

namespace lab {

/// A PDF of one student's answers, marks and plots. Plots are drawn with a widget, so another thread waits
/// for the main one to draw each, and calls `keepGoing` meanwhile, which may throw.
void writeReport(
    const Desk& desk, const Student& student, Marks marks, const QString& path,
    const std::function<void()>& keepGoing = [] {});

class Job;
/// Writes it through the job, and then says so in its banner.
void writeReportWith(Job& job, const Course& course, const Student& student, Marks marks, const QString& path,
                     const QString& done);

} // namespace lab
