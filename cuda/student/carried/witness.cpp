// Linked into a student's program, not into the worker. The linker's --wrap sends the program's CUDA calls
// through here, and they are noted in a file, one line each:
//
//   work LAUNCHES REPLAYS WAITS ENDS_IN_WAIT BLOCKS THREADS STREAM    a stretch of launches of one shape
//   waits device|stream|event HANDLE ROUNDS    what the next stretch waits for, and how often after a launch
//   stream STREAM NON_BLOCKING        record EVENT STREAM EXTERNAL        follow STREAM EVENT
//   elapsed START STOP MILLISECONDS   clock WHICH NANOSECONDS             malloc BYTES
//   capture STREAM    captured        instantiate                         error FUNCTION ERROR
//
// A launch only adds to a counter, so that being watched does not change what it costs. Older clients read
// these notes too: `work` keeps its seven numbers, and other lines only grow at their ends.

#include <cuda_runtime_api.h>

#include <csignal>
#include <cstdio>
#include <ctime>
#include <sys/prctl.h>
#include <sys/time.h>

namespace lab_witness {

enum class Awaited { Device, Stream, Event };

struct Stretch {
    long launches, replays, waits, rounds;
    bool endsInWait;
    unsigned long blocks, threads, stream;
    Awaited awaited;
    unsigned long awaitedHandle;
};

struct Reading {
    int clock;
    long nanoseconds;
};

// Plain data, which is ready before any constructor of the program's runs.
FILE* notes;
int notesMade;
int readingsMade;
Stretch stretch;
Reading heldReading;
bool onlyReadingsSince;
cudaError_t lastLaunch;
thread_local bool isMainThread;

unsigned long number(const void* handle) {
    return reinterpret_cast<unsigned long>(handle);
}

template <typename... Values>
void write(const char* format, Values... values) {
    constexpr int mostNotes = 40000;
    if (notes != nullptr && ++notesMade <= mostNotes)
        std::fprintf(notes, notesMade < mostNotes ? format : "cut\n", values...);
}

__attribute__((destructor)) void endStretch() {
    if (heldReading.nanoseconds != 0)
        write("clock %d %ld\n", heldReading.clock, heldReading.nanoseconds);
    if (stretch.waits > 0) {
        const char* const names[] = {"device", "stream", "event"};
        write("waits %s %lu %ld\n", names[static_cast<int>(stretch.awaited)], stretch.awaitedHandle,
              stretch.rounds);
    }
    if (stretch.launches + stretch.replays + stretch.waits > 0) {
        write("work %ld %ld %ld %d %lu %lu %lu\n", stretch.launches, stretch.replays, stretch.waits,
              static_cast<int>(stretch.endsInWait), stretch.blocks, stretch.threads, stretch.stream);
    }
    stretch = {};
    heldReading = {};
}

template <typename... Values>
void note(const char* format, Values... values) {
    endStretch();
    write(format, values...);
    onlyReadingsSince = false;
}

__attribute__((constructor)) void begin() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ); // Or a crash would lose what was printed before it.
    notes = std::fopen("calls.txt", "we");
    isMainThread = true;
}

void started(long Stretch::*counter, unsigned long blocks, unsigned long threads, const void* stream) {
    if (blocks != stretch.blocks || threads != stretch.threads || number(stream) != stretch.stream ||
        stretch.launches + stretch.replays == 0)
        endStretch();
    ++(stretch.*counter);
    stretch.endsInWait = false;
    stretch.blocks = blocks;
    stretch.threads = threads;
    stretch.stream = number(stream);
    onlyReadingsSince = false;
}

void waited(cudaError_t status, Awaited awaited, const void* handle) {
    if (status != cudaSuccess)
        return;
    if (stretch.waits > 0 && (awaited != stretch.awaited || number(handle) != stretch.awaitedHandle))
        endStretch();
    ++stretch.waits;
    stretch.rounds += stretch.launches + stretch.replays > 0 && !stretch.endsInWait ? 1 : 0;
    stretch.endsInWait = true;
    stretch.awaited = awaited;
    stretch.awaitedHandle = number(handle);
    onlyReadingsSince = false;
}

/// Of readings in a row only the first and the last are noted, as a program may spin on a clock. Nor may
/// they use up the notes.
void clockRead(int clock, long nanoseconds) {
    constexpr int mostReadings = 6000;
    if (!isMainThread || readingsMade >= mostReadings)
        return;
    if (onlyReadingsSince) {
        heldReading = {clock, nanoseconds};
        return;
    }
    note("clock %d %ld\n", clock, nanoseconds);
    ++readingsMade;
    onlyReadingsSince = true;
}

cudaError_t checked(const char* function, cudaError_t status) {
    if (status != cudaSuccess) {
        note("error %s %s\n", function, cudaGetErrorName(status));
        std::fflush(notes); // The program may abort next.
    }
    return status;
}

cudaError_t launched(cudaError_t status, dim3 grid, dim3 block, cudaStream_t stream) {
    started(&Stretch::launches, 1UL * grid.x * grid.y * grid.z, 1UL * block.x * block.y * block.z, stream);
    if (status != lastLaunch) // A loop's launches all fail alike.
        checked("cudaLaunchKernel", status);
    return lastLaunch = status;
}

void created(cudaError_t status, const cudaStream_t* stream, unsigned flags) {
    if (status == cudaSuccess)
        note("stream %lu %u\n", number(*stream), flags & cudaStreamNonBlocking);
}

void recorded(cudaEvent_t event, cudaStream_t stream, unsigned flags) {
    note("record %lu %lu %u\n", number(event), number(stream), flags & cudaEventRecordExternal);
}

// The worker finds the functions to wrap by searching this file for these two macros.
#define WRAP(function, Status, parameters)                                                                   \
    Status function##Real parameters asm("__real_" #function);                                               \
    Status function##Wrapped parameters asm("__wrap_" #function);                                            \
    Status function##Wrapped parameters

#define WATCH(function, parameters, arguments, after)                                                        \
    WRAP(function, cudaError_t, parameters) {                                                                \
        const cudaError_t status = checked(#function, function##Real arguments);                             \
        (after);                                                                                             \
        return status;                                                                                       \
    }

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
// <<< >>> is compiled to one of these two. The second is weak because older toolkits lack it.
#define LAUNCH                                                                                               \
    (const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared, cudaStream_t stream)
WRAP(cudaLaunchKernel, cudaError_t, LAUNCH) {
    return launched(cudaLaunchKernelReal(kernel, grid, block, arguments, shared, stream), grid, block,
                    stream);
}
cudaError_t __cudaLaunchKernelReal LAUNCH asm("__real___cudaLaunchKernel") __attribute__((weak));
WRAP(__cudaLaunchKernel, cudaError_t, LAUNCH) {
    return launched(__cudaLaunchKernelReal(kernel, grid, block, arguments, shared, stream), grid, block,
                    stream);
}
WRAP(cudaLaunchCooperativeKernel, cudaError_t, LAUNCH) {
    return launched(cudaLaunchCooperativeKernelReal(kernel, grid, block, arguments, shared, stream), grid,
                    block, stream);
}
WRAP(cudaLaunchKernelExC, cudaError_t,
     (const cudaLaunchConfig_t* how, const void* kernel, void** arguments)) {
    return launched(cudaLaunchKernelExCReal(how, kernel, arguments), how->gridDim, how->blockDim,
                    how->stream);
}

// The host's clocks. The first two are now() of std::chrono's steady_clock and system_clock.
constexpr long nanosecondsPerSecond = 1'000'000'000;
WRAP(_ZNSt6chrono3_V212steady_clock3nowEv, long, ()) {
    const long now = _ZNSt6chrono3_V212steady_clock3nowEvReal();
    clockRead(CLOCK_MONOTONIC, now);
    return now;
}
WRAP(_ZNSt6chrono3_V212system_clock3nowEv, long, ()) {
    const long now = _ZNSt6chrono3_V212system_clock3nowEvReal();
    clockRead(CLOCK_REALTIME, now);
    return now;
}
WRAP(clock_gettime, int, (clockid_t which, timespec* now)) {
    const int status = clock_gettimeReal(which, now);
    if (status == 0)
        clockRead(which, now->tv_sec * nanosecondsPerSecond + now->tv_nsec);
    return status;
}
WRAP(timespec_get, int, (timespec * now, int base)) {
    const int status = timespec_getReal(now, base);
    if (status != 0)
        clockRead(CLOCK_REALTIME, now->tv_sec * nanosecondsPerSecond + now->tv_nsec);
    return status;
}
WRAP(gettimeofday, int, (timeval * now, void* zone)) {
    const int status = gettimeofdayReal(now, zone);
    if (status == 0 && now != nullptr)
        clockRead(CLOCK_REALTIME, now->tv_sec * nanosecondsPerSecond + now->tv_usec * 1000);
    return status;
}
WRAP(clock, clock_t, ()) {
    const clock_t now = clockReal();
    clockRead(CLOCK_PROCESS_CPUTIME_ID, now * (nanosecondsPerSecond / CLOCKS_PER_SEC));
    return now;
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

// "Not ready" is an answer to these two, and no error.
WRAP(cudaEventQuery, cudaError_t, (cudaEvent_t event)) {
    const cudaError_t status = cudaEventQueryReal(event);
    waited(status, Awaited::Event, event);
    return status;
}
WRAP(cudaStreamQuery, cudaError_t, (cudaStream_t stream)) {
    const cudaError_t status = cudaStreamQueryReal(stream);
    waited(status, Awaited::Stream, stream);
    return status;
}

WATCH(cudaGraphLaunch, (cudaGraphExec_t graph, cudaStream_t stream), (graph, stream),
      started(&Stretch::replays, 0, 0, stream))
WATCH(cudaDeviceSynchronize, (), (), waited(status, Awaited::Device, nullptr))
WATCH(cudaStreamSynchronize, (cudaStream_t stream), (stream), waited(status, Awaited::Stream, stream))
WATCH(cudaEventSynchronize, (cudaEvent_t event), (event), waited(status, Awaited::Event, event))
// These copies go into the default stream, and the host waits for them there.
WATCH(cudaMemcpy, (void* to, const void* from, size_t bytes, cudaMemcpyKind kind), (to, from, bytes, kind),
      waited(status, Awaited::Stream, nullptr))
WATCH(cudaMemcpyFromSymbol, (void* to, const void* from, size_t bytes, size_t offset, cudaMemcpyKind kind),
      (to, from, bytes, offset, kind), waited(status, Awaited::Stream, nullptr))
WATCH(cudaStreamCreate, (cudaStream_t * stream), (stream), created(status, stream, 0))
WATCH(cudaStreamCreateWithFlags, (cudaStream_t * stream, unsigned flags), (stream, flags),
      created(status, stream, flags))
WATCH(cudaStreamCreateWithPriority, (cudaStream_t * stream, unsigned flags, int priority),
      (stream, flags, priority), created(status, stream, flags))
WATCH(cudaStreamWaitEvent, (cudaStream_t stream, cudaEvent_t event, unsigned flags), (stream, event, flags),
      note("follow %lu %lu\n", number(stream), number(event)))
WATCH(cudaEventRecord, (cudaEvent_t event, cudaStream_t stream), (event, stream), recorded(event, stream, 0))
WATCH(cudaEventRecordWithFlags, (cudaEvent_t event, cudaStream_t stream, unsigned flags),
      (event, stream, flags), recorded(event, stream, flags))
WATCH(cudaEventElapsedTime, (float* ms, cudaEvent_t start, cudaEvent_t stop), (ms, start, stop),
      note("elapsed %lu %lu %g\n", number(start), number(stop), status == cudaSuccess ? *ms : 0.0))
WATCH(cudaMalloc, (void** memory, size_t bytes), (memory, bytes), note("malloc %zu\n", bytes))
WATCH(cudaMallocManaged, (void** memory, size_t bytes, unsigned flags), (memory, bytes, flags),
      note("malloc %zu\n", bytes))
WATCH(cudaFree, (void* memory), (memory), void())
WATCH(cudaGetLastError, (), (), void())
WATCH(cudaStreamBeginCapture, (cudaStream_t stream, cudaStreamCaptureMode mode), (stream, mode),
      note("%s %lu\n", status == cudaSuccess ? "capture" : "captured", number(stream)))
WATCH(cudaStreamEndCapture, (cudaStream_t stream, cudaGraph_t* graph), (stream, graph),
      note("%s\n", "captured"))
WATCH(cudaGraphInstantiate, (cudaGraphExec_t * ready, cudaGraph_t graph, unsigned long long flags),
      (ready, graph, flags), note("%s\n", "instantiate"))
WATCH(cudaGraphInstantiateWithFlags, (cudaGraphExec_t * ready, cudaGraph_t graph, unsigned long long flags),
      (ready, graph, flags), note("%s\n", "instantiate"))

} // namespace lab_witness
