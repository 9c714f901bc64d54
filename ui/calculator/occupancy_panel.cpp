#include "ui/calculator/occupancy_panel.h"

#include "exercises/text/language.h"
#include "exercises/text/text.h"
#include "ui/calculator/occupancy_text.h"
#include "ui/calculator/what_if_plot.h"
#include "ui/kit/theme.h"
#include "ui/results/picture_with_table.h"

#include <QFormLayout>

namespace lab {

OccupancyPanel::OccupancyPanel(Workspace& workspace)
    : m_workspace(workspace), m_plot(new WhatIfPlot),
      m_plotOrTable(new PictureWithTable(m_plot, "occupancy/")) {
    for (const Architecture& sm : m_architectures)
        m_card->addItem(architectureText(sm));
    for (const Resource resource : allResources)
        m_resource->addItem(resourceText(resource));
    m_resource->setCurrentIndex(static_cast<int>(Resource::Registers));
    m_threads->setText("256");
    m_registers->setText("64");
    m_shared->setText("0");
    m_needed->setPlaceholderText(tr("Optional"));
    m_answer->setObjectName("occupancy/answer");
    m_limiters->setObjectName("occupancy/limiters");
    m_plot->setObjectName("occupancy/plot");
    m_working->setObjectName("occupancy/working");
    m_working->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layOut();

    for (QLineEdit* field : {m_threads, m_registers, m_shared, m_needed})
        connect(field, &QLineEdit::textChanged, this, &OccupancyPanel::calculate);
    for (QComboBox* combo : {m_card, m_resource})
        connect(combo, &QComboBox::currentIndexChanged, this, &OccupancyPanel::calculate);
    onThemeChange(this, [this] { calculate(); });
    connect(&workspace, &Workspace::gpuChanged, this, &OccupancyPanel::addLiveCards);
    connect(&workspace, &Workspace::currentRunChanged, this, &OccupancyPanel::addLiveCards);
    addLiveCards();
    calculate();
}

void OccupancyPanel::layOut() {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);

    form->addRow(makeCaption(tr("Card"), {}), m_card);
    for (QLineEdit* field : {m_threads, m_registers, m_shared, m_needed}) {
        field->setMinimumWidth(fontMetrics().height() * 3);
        form->addRow(makeCaption(field->accessibleName(), {}), field);
    }
    QFrame* card = makeFrame("card");
    auto* outcome = new QVBoxLayout(card);
    outcome->setSpacing(2);
    outcome->addWidget(m_answer);
    outcome->addWidget(m_limiters);

    QHBoxLayout* choice = makeRow({makeCaption(tr("What if"), {}), m_resource});
    choice->setStretchFactor(m_resource, 1);
    auto* column = new QVBoxLayout;
    column->addLayout(form);
    column->addWidget(card);
    column->addWidget(m_verdict);
    column->addLayout(choice);
    column->addWidget(m_plotOrTable);
    column->addWidget(m_working);
    column->addStretch(1);
    setLayout(makeRow({makeScrolling(column)}));
}

void OccupancyPanel::addLiveCards() {
    // A card that a queue hands out, or a notebook's, is known only from its runs.
    DeviceList devices = m_workspace.gpu().value_or(GpuStatus()).devices;
    for (const Run& run : m_workspace.runs()) {
        const bool own = isMeasured(run.result.source);
        if (own && run.result.device.capacity != SmCapacity())
            devices.push_back(run.result.device);
    }
    for (const Device& device : devices) {
        try {
            const Architecture sm = architectureOf(device);
            if (std::find(m_architectures.begin(), m_architectures.end(), sm) != m_architectures.end())
                continue;
            m_architectures.push_back(sm);
            m_card->addItem(tr("Your %1").arg(qt(sm.name).remove("NVIDIA ").remove("GeForce ")));
        } catch (const Error&) {
            continue; // An older worker on a newer card: its limits are unknown, so it is not offered.
        }
    }
}

void OccupancyPanel::setNeed(double warps, const Card& card) {
    m_needed->setText(formatNumber(warps));
    if (std::exchange(m_needsCard, card) == card)
        return;
    int chosen = -1;
    for (int i = 0; i < m_card->count(); ++i) {
        const Architecture& sm = m_architectures[i];
        if (sm.computeCapability == card.computeCapability && (chosen < 0 || sm.name == card.name))
            chosen = i;
    }
    if (chosen >= 0)
        m_card->setCurrentIndex(chosen);
}

void OccupancyPanel::calculate() {
    const Architecture& sm = m_architectures[m_card->currentIndex()];
    const auto resource = static_cast<Resource>(m_resource->currentIndex());
    bool answered = true;
    m_verdict->hide();
    try {
        const KernelUse kernel = readKernelUse(m_threads->text(), m_registers->text(), m_shared->text());
        const Occupancy occupancy = occupancyOf(sm, kernel);
        std::optional<double> needed;
        if (!visibleText(m_needed->text()).isEmpty()) {
            needed = readWarpsNeeded(m_needed->text());
            m_verdict->present(occupancy.warps >= *needed ? Mood::Good : Mood::Caution, {},
                               holdingText(sm, kernel, *needed));
        }
        m_answer->setText(occupancyText(occupancy));
        m_limiters->setText(limitersText(occupancy));
        m_working->setText(occupancyWorking(sm, kernel).join("\n\n"));
        m_plot->draw(sm, kernel, resource, needed);
        m_plotOrTable->describe(whatIfSummary(sm, kernel, resource),
                                [sm, kernel, resource] { return whatIfTable(sm, kernel, resource); });
    } catch (const Error& error) {
        answered = false;
        m_answer->setText(tr("No answer yet"));
        m_limiters->setText(translated(error.failure().message));
        m_working->clear();
    }
    m_plotOrTable->setVisible(answered);
}

} // namespace lab
