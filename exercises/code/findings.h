#pragma once

#include "exercises/code/outcome.h"

// The words for each thing that can be found in a program. The checks decide when they apply.
namespace lab {

struct Cause {
    const char* code; ///< For scripts. Causes that differ only in their words share one.
    CodeFinding::Kind kind;
    const char* words;
    const char* hostWords = words; ///< For a program that reads the host's clock.

    constexpr Cause onHost(bool host) const { return {code, kind, host ? hostWords : words}; }
};

enum class Evidence { Seen, Inferred };

/// `details` fill the %1, %2… of the cause's words.
inline CodeFinding makeFinding(const Cause& cause, int line, Evidence evidence,
                               const std::vector<Phrase>& details = {}) {
    Phrase text = phraseWith(cause.words, details);
    text.english.erase(text.english.find_last_not_of(' ') + 1);
    const bool likely = evidence == Evidence::Inferred;
    return {cause.code, cause.kind, likely ? phrase("Likely: %1", text) : text, line, likely};
}

namespace cause {

using enum CodeFinding::Kind;

constexpr Cause notBuilt{"not_built", Error, listed("The program was not built. %1")};
constexpr Cause outOfTime{"out_of_time", Error,
                          listed("The program was stopped after %1 s. It likely has an endless loop, on the "
                                 "host or in a kernel: check that each loop's counter moves.")};
constexpr Cause tooMuchMemory{
    "too_much_memory", Error,
    listed("It was stopped for using more than %1 GiB of the host's memory, or more than %2 processes.")};
constexpr Cause tooMuchOutput{
    "too_much_output", Error,
    listed(
        "The program was stopped after printing %1 KiB. A printf is likely inside a long or endless loop.")};
constexpr Cause crashed{"crashed", Error,
                        listed("The program crashed on the host: %1. Check its pointers and indices. The "
                               "host cannot read or write memory from cudaMalloc: copy it with cudaMemcpy.")};
constexpr Cause failed{"failed", Error, listed("The program exited with status %1. %2")};
constexpr Cause cudaError{"cuda_error", Error, listed("%1 failed with %2.")};
constexpr Cause illegalAccess{
    "illegal_access", Error,
    listed("A kernel used an address that is not its own (%2). Kernels run later than their launch, so %1 "
           "only brought the news: look for an index beyond its buffer.")};
constexpr Cause blockingInCapture{
    "blocking_in_capture", Error,
    listed("A blocking call during capture: %1 (%2). Captured launches are written down and not run, so "
           "there is nothing to wait for. Move it outside the capture.")};
constexpr Cause defaultStreamInCapture{
    "default_stream_in_capture", Error,
    listed("A kernel was launched into the default stream while another stream was captured. Name the "
           "stream: <<<1, 1, 0, stream>>>.")};
constexpr Cause noSync{
    "no_sync", Mistake,
    listed("No synchronisation before reading the time. A launch returns before its kernel runs, so a right "
           "figure is luck. Record an event after the work, and call cudaEventSynchronize on it first."),
    listed("The host's clock is read before the GPU has finished, so it times only the calls. Wait for the "
           "stream that has the work, and then read the clock.")};
constexpr Cause noWarmUp{
    "no_warm_up", Mistake,
    listed("No warm-up. A first launch also loads the kernel or the graph, and it was timed. The shorter the "
           "timed work, the more that shows. Run it once before the first event."),
    listed("No warm-up. A first launch also loads the kernel or the graph, and it was timed. Run it once, "
           "and wait for it, before the clock starts.")};
constexpr Cause waitInLoop{"wait_in_loop", Mistake,
                           listed("The timed loop waits for the GPU %1 times, so it measures round trips. "
                                  "Let the launches queue, and wait once, after the second event."),
                           listed("The timed loop waits for the GPU %1 times, so it measures round trips. "
                                  "Let the launches queue, and wait once, just before the clock stops.")};
constexpr Cause captureTimed{"capture_timed", Mistake,
                             listed("The graph is captured between the two events, so building it is counted "
                                    "as replaying it. Build it once, beforehand."),
                             listed("The graph is captured while the clock runs, so building it is counted "
                                    "as replaying it. Build it once, beforehand.")};
constexpr Cause waitInLoopUntraced{
    "wait_in_loop", Mistake,
    listed("The program waits for the GPU after every launch or every few, so it measures round trips. Let "
           "the launches queue, and wait once, at the end.")};
constexpr Cause instantiationTimed{
    "instantiation_timed", Mistake,
    listed(
        "cudaGraphInstantiate is timed with the replay, and it costs far more. Call it once, beforehand.")};
constexpr Cause roundTrips{"round_trips", Mistake,
                           listed("Launches are timed %1 at a time, so the program times round trips to the "
                                  "GPU, not what one more launch costs. Time the whole loop at once.")};
constexpr Cause earlierWorkTimed{"earlier_work_timed", Mistake,
                                 listed("The timing starts while earlier launches are still running, so they "
                                        "are counted too. Wait for the warm-up to end first.")};
constexpr Cause eventsInOtherStream{
    "events_in_other_stream", Mistake,
    listed("The events are not in the work's stream, and nothing makes the second one wait for the work. "
           "Record both in the stream that gets the launches: cudaEventRecord(stop, stream).")};
constexpr Cause eventsInCapture{
    "events_in_capture", Error,
    listed("Events recorded during a capture cannot be timed or waited for, so %1 failed (%2). They only "
           "order the graph's nodes. Record them before and after cudaGraphLaunch.")};
constexpr Cause defaultStreamCaptured{"default_stream_captured", Error,
                                      listed("The default stream cannot be captured. Make a stream with "
                                             "cudaStreamCreate, capture that one, and launch into it.")};
constexpr Cause launchNotCaptured{
    "launch_not_captured", Mistake,
    listed("The graph has no kernels: the launches went into another stream than the captured one, and ran "
           "at once. Launch into the stream that is captured.")};
constexpr Cause chaseRemovedSass{
    "chase_removed", Mistake,
    listed("The chase is in the PTX and not in the SASS, which is what runs. The last step of compiling "
           "removes loads whose result is never used, even from asm volatile. Store where the chain ended.")};
constexpr Cause chaseRemovedUnused{
    "chase_removed", Mistake,
    listed("The chase is in the PTX, but nothing uses its result. The last step of compiling removes such "
           "loads, even from asm volatile. Store where the chain ended.")};
constexpr Cause sassNotRead{
    "sass_not_read", Remark,
    listed("Only the PTX was checked, not the SASS, which can lose loads that the PTX has. To check it, "
           "install cuobjdump and nvdisasm where the program is built.")};
constexpr Cause nothingTimed{"nothing_timed", Mistake,
                             listed("Nothing was launched between two events whose time was read.")};
constexpr Cause nothingLaunched{"nothing_launched", Mistake, listed("The program launched no kernel.")};
constexpr Cause chaseRemoved{
    "chase_removed", Mistake,
    listed("The compiled kernels have no dependent loads. The compiler removes a chase whose result is never "
           "used: write a = data[a] in the loop, and after it store where the chain ended.")};
constexpr Cause bufferInCache{
    "buffer_in_cache", Mistake,
    listed("The buffer fits in the cache, wholly or largely: the largest allocation is %1 MiB, and the L2 "
           "holds %2 MiB. Make it at least four times the L2, or you measure that.")};
constexpr Cause cachedWalk{
    "cached_walk", Mistake,
    listed("The loads come from a cache: they are %1× faster than the built-in chase's. No launch or warp "
           "may walk rows that another has just loaded. If none does, check the count of bytes.")};
constexpr Cause milliseconds{
    "milliseconds", Mistake,
    listed("Milliseconds taken for another unit: a figure is about 1000 times too %1. cudaEventElapsedTime "
           "gives milliseconds, and one is 1000 µs, or 0.001 s."),
    listed("A figure is about 1000 times too %1. Check the unit of the host's clock: the figures are in "
           "microseconds.")};
constexpr Cause notDivided{"not_divided", Mistake,
                           listed("The time of the whole loop was printed. Divide it by %1.")};
constexpr Cause perLaunch{"per_launch", Mistake,
                          listed("The time of one launch was printed. The figures are for all %1 launches, "
                                 "so do not divide by them.")};
constexpr Cause noCreatedStream{"no_created_stream", Mistake,
                                listed("Every launch went into the default stream, so the created one was "
                                       "not measured. Name the stream: <<<1, 1, 0, stream>>>.")};
constexpr Cause missingPoints{
    "missing_points", Mistake,
    listed(
        "The sweep is incomplete: the usable points number %1, and end at %2 warps. Go on to 32 warps, and "
        "check the output for rates that are zero, negative or no number.")};
constexpr Cause noFigures{"no_figures", Mistake,
                          listed("The program must print %1, with numbers above zero.")};
constexpr Cause starter{"starter", Remark,
                        listed("This is the starter as it came. Replace each TODO with your code.")};
constexpr Cause differs{"differs", Remark, listed("The figures are %1 times the built-in experiment's.")};
constexpr Cause unexplained{
    "unexplained", Remark,
    listed("No usual mistake was seen. Check the units, and what is divided by what. Times that the host "
           "sets can also vary by a quarter between runs, so try once more.")};
constexpr Cause disturbed{"disturbed", Remark, listed("The GPU was not at its best. %1 %2")};
constexpr Cause close{"close", Remark,
                      listed("The figures are within %1% of the built-in experiment's all the same.")};
constexpr Cause agrees{
    "agrees", Good,
    listed("The figures are within %1% of the built-in experiment's, and no mistake was seen.")};
constexpr Cause built{"built", Good,
                      listed("It compiles. Only a run can show whether it measures correctly.")};
constexpr Cause dryRunClean{"dry_run", Good,
                            listed("A dry run saw no mistake. It used a stand-in for CUDA, on which no "
                                   "kernel runs, so there are no times.")};
constexpr Cause dryRun{
    "dry_run", Remark,
    listed(
        "This was a dry run. It used a stand-in for CUDA, on which no kernel runs, so there are no times.")};
constexpr Cause dryRunOff{
    "wrong_unit", Mistake,
    listed("A figure is about %1 times what it should be. Check its unit, and what is divided by what.")};
constexpr Cause negativeFigure{"no_figures", Mistake,
                               listed("A printed figure is below zero. Check that the start comes before the "
                                      "stop where the time is worked out.")};
constexpr Cause dryRunStopped{
    "dry_run_stopped", Remark,
    listed(
        "The program exited with an error. If it checks what a kernel wrote, that is to be expected here.")};
constexpr Cause dryRunLacks{
    "dry_run_lacks", Error,
    listed("A dry run cannot stand in for %1. Build the program to check it, or run it on a GPU.")};
constexpr Cause profiled{"profiled", Good,
                         listed("Nsight Compute measured %1 sizes of launch. One plot has their achieved "
                                "occupancy, and another the reasons why their warps wait.")};

} // namespace cause
} // namespace lab
