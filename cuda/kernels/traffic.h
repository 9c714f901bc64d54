#pragma once

#include "cuda/support/chain_buffer.h"

namespace lab {

/// Sets calibrate's figures for wide loads, stores and sectors. It spends the buffer.
void measureTraffic(Bench& bench, ChainBuffer& buffer, int kneeWarps);

/// Sets calibrate's figures for starting blocks.
void measureTurnover(Bench& bench);

} // namespace lab
