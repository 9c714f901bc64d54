#pragma once

#include "core/explain/explanation.h"

#include <QString>
#include <memory>

namespace lab {

/// A file's kernels, ready to be explained for one card.
struct KernelStudy {
    KernelReport report;
    CardModel card;
    std::vector<SassKernel> kernels; ///< None if the code did not compile.

    /// With the kernel's measured launch, if there is one.
    Explanation explained(const SassKernel& kernel, KernelSetting setting) const;
    /// Whether the kernel's lines are those of the text that was given, and not of a header or a cubin's
    /// source.
    bool hasLinesOf(const SassKernel& kernel) const;
    /// Those that have this name or symbol, or else this name in any namespace, instance or letter case.
    /// Throws Error(BadInput) if there is none.
    std::vector<const SassKernel*> named(const QString& name) const;
    /// The place of the one that was measured to take the longest, or 0.
    std::size_t longestKernel() const;
    /// Why there are no kernels.
    Failure failure() const;
};

/// One kernel's explanation, with what took time to work out for showing it.
struct ShownKernel {
    std::shared_ptr<const KernelStudy> study;
    std::size_t index = 0;
    Explanation explanation;
    std::vector<Point> cardCurve;

    const SassKernel& kernel() const { return study->kernels[index]; }
};

/// Explains it, and draws the card's curve where it has a speed. That takes a tenth of a second or more.
ShownKernel shownKernel(std::shared_ptr<const KernelStudy> study, std::size_t index,
                        const KernelSetting& setting);

/// A calibration in the report takes the place of `card`. Throws Error(BadInput).
KernelStudy studyOf(KernelReport report, const CardModel& card);

/// With its line, and for advice its gain.
QString remarkText(const KernelRemark& remark);
/// Where the machine code, the model's numbers and the measurements come from.
QString studySourceText(const KernelStudy& study);

} // namespace lab
