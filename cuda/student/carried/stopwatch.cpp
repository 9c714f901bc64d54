// Linked into a user's program, not into the worker. The linker's --wrap sends its launches through here, and
// each is timed alone. arguments.txt has a line for each kernel: SYMBOL, and the OFFSET and BYTES of each
// argument. launches.txt gets a line for each launch:
//
//   SYMBOL NUMBER GRID_X GRID_Y GRID_Z BLOCK_X BLOCK_Y BLOCK_Z SHARED_BYTES BLOCKS_PER_SM MICROSECONDS
//   WORD...
//
// If LAB_WARPS is set, idle shared memory holds each kernel to that many warps per SM, or to one block.

#include <cuda_runtime_api.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <map>
#include <mutex>
#include <sstream>
#include <sys/prctl.h>
#include <vector>

namespace lab_stopwatch {

// For a challenge's harness, which has only its student's first launch noted and counted.
bool paused = false;
long launches = 0;
long replays = 0;
long waits = 0;
long captured = 0;
long laterGraphs = 0;                ///< Instantiated after that.
cudaError_t waitError = cudaSuccess; ///< In a capture, later calls fail too and would hide it.

cudaError_t waited(cudaError_t status) {
    waits += paused ? 0 : 1;
    waitError = waitError == cudaSuccess ? status : waitError;
    return status;
}

// The worker finds the functions to wrap by searching this file for this macro. They are weak because older
// toolkits lack some.
#define WRAP(function, Status, parameters)                                                                   \
    Status function##Real parameters asm("__real_" #function) __attribute__((weak));                         \
    Status function##Wrapped parameters asm("__wrap_" #function);                                            \
    Status function##Wrapped parameters

WRAP(cudaDeviceSynchronize, cudaError_t, ()) {
    return waited(cudaDeviceSynchronizeReal());
}
WRAP(cudaStreamSynchronize, cudaError_t, (cudaStream_t stream)) {
    return waited(cudaStreamSynchronizeReal(stream));
}
WRAP(cudaGraphInstantiate, cudaError_t,
     (cudaGraphExec_t * ready, cudaGraph_t graph, unsigned long long flags)) {
    laterGraphs += paused ? 1 : 0;
    return cudaGraphInstantiateReal(ready, graph, flags);
}
WRAP(cudaGraphLaunch, cudaError_t, (cudaGraphExec_t graph, cudaStream_t stream)) {
    replays += paused ? 0 : 1;
    return cudaGraphLaunchReal(graph, stream);
}

struct Kernel {
    std::string symbol;
    int launches = 0;
};

struct Launch {
    const void* function;
    dim3 grid;
    dim3 block;
    void** arguments;
    size_t sharedBytes;
    cudaStream_t stream;
};

/// Made on first use, as kernels are registered before main() starts, and never destroyed.
struct Book {
    std::recursive_mutex lock;
    std::map<const void*, Kernel> kernels;
    std::map<const void*, const void*> functions; ///< By the handles that newer toolkits launch.
    std::ofstream notes{"launches.txt"};
};

Book& book() {
    static Book* const only = new Book;
    return *only;
}

__attribute__((constructor)) void begin() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

std::vector<unsigned> argumentWords(const std::string& symbol, void** arguments) {
    std::ifstream lines("arguments.txt");
    std::vector<unsigned> words;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream fields(line);
        std::string name;
        fields >> name;
        for (size_t offset = 0, bytes = 0; name == symbol && fields >> offset >> bytes; ++arguments) {
            words.resize(std::max(words.size(), (offset + bytes + 3) / 4));
            std::memcpy(reinterpret_cast<char*>(words.data()) + offset, *arguments, bytes);
        }
    }
    return words;
}

int blocksPerSm(const Launch& launch, size_t sharedBytes) {
    int blocks = 0;
    const auto threads = static_cast<int>(launch.block.x * launch.block.y * launch.block.z);
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, launch.function, threads, sharedBytes);
    return blocks;
}

/// The least that holds the kernel to LAB_WARPS, which leaves the most to the SM's cache.
size_t cappingSharedBytes(const Launch& launch) {
    const char* warps = std::getenv("LAB_WARPS");
    const auto warpsPerBlock = static_cast<int>(launch.block.x * launch.block.y * launch.block.z + 31) / 32;
    const int wanted = warps == nullptr ? 0 : std::max(1, std::stoi(warps) / std::max(1, warpsPerBlock));
    if (wanted == 0 || blocksPerSm(launch, launch.sharedBytes) <= wanted)
        return launch.sharedBytes;
    int most = 0;
    cudaFuncAttributes attributes{};
    cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0);
    cudaFuncGetAttributes(&attributes, launch.function);
    most -= static_cast<int>(attributes.sharedSizeBytes);
    cudaFuncSetAttribute(launch.function, cudaFuncAttributeMaxDynamicSharedMemorySize, most);
    size_t tooFew = launch.sharedBytes;
    size_t enough = most;
    while (tooFew + 1 < enough) {
        const size_t middle = (tooFew + enough) / 2;
        (blocksPerSm(launch, middle) <= wanted ? enough : tooFew) = middle;
    }
    return enough;
}

/// `start` launches it with that much shared memory.
template <typename Start>
cudaError_t timed(Launch launch, bool mayCap, const Start& start) {
    constexpr int mostTimed = 100;
    if (paused)
        return start(launch.sharedBytes);
    const std::lock_guard<std::recursive_mutex> alone(book().lock);
    ++launches;
    if (const auto named = book().functions.find(launch.function); named != book().functions.end())
        launch.function = named->second;
    const auto kernel = book().kernels.find(launch.function);
    cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
    const bool isKnown =
        cudaStreamIsCapturing(launch.stream, &capture) == cudaSuccess && kernel != book().kernels.end();
    captured += capture == cudaStreamCaptureStatusNone ? 0 : 1;
    if (!isKnown || capture != cudaStreamCaptureStatusNone || ++kernel->second.launches > mostTimed)
        return start(launch.sharedBytes);

    const size_t sharedBytes = mayCap ? cappingSharedBytes(launch) : launch.sharedBytes;
    const int blocks = blocksPerSm(launch, sharedBytes); // This loads the kernel too, before it is timed.
    cudaEvent_t before = nullptr;
    cudaEvent_t after = nullptr;
    cudaEventCreate(&before);
    cudaEventCreate(&after);
    cudaDeviceSynchronizeReal();
    cudaEventRecord(before, launch.stream);
    const cudaError_t status = start(sharedBytes);
    cudaEventRecord(after, launch.stream);
    float milliseconds = 0;
    std::ofstream& notes = book().notes;
    const cudaError_t ended = status == cudaSuccess ? cudaEventSynchronize(after) : status;
    if (ended == cudaSuccess && cudaEventElapsedTime(&milliseconds, before, after) == cudaSuccess) {
        notes << kernel->second.symbol << ' ' << kernel->second.launches;
        for (const dim3& extent : {launch.grid, launch.block})
            notes << ' ' << extent.x << ' ' << extent.y << ' ' << extent.z;
        notes << ' ' << launch.sharedBytes << ' ' << blocks << ' ' << 1000 * milliseconds;
        for (const unsigned word : argumentWords(kernel->second.symbol, launch.arguments))
            notes << ' ' << word;
    } else {
        notes << "error " << cudaGetErrorName(ended);
    }
    notes << '\n' << std::flush;
    cudaEventDestroy(before);
    cudaEventDestroy(after);
    return status;
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
WRAP(__cudaRegisterFunction, void,
     (void** module, const char* function, char* symbol, const char* name, int limit, uint3* thread,
      uint3* block, dim3* blockSize, dim3* gridSize, int* warpSize)) {
    book().kernels[function].symbol = name;
    __cudaRegisterFunctionReal(module, function, symbol, name, limit, thread, block, blockSize, gridSize,
                               warpSize);
}
WRAP(__cudaGetKernel, cudaError_t, (const void** handle, const void* function)) {
    const cudaError_t status = __cudaGetKernelReal(handle, function);
    const std::lock_guard<std::recursive_mutex> alone(book().lock);
    book().functions[*handle] = function;
    return status;
}

#define LAUNCH                                                                                               \
    (const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared, cudaStream_t stream)
#define TIMED(real, mayCap)                                                                                  \
    timed({kernel, grid, block, arguments, shared, stream}, mayCap,                                          \
          [&](size_t bytes) { return real(kernel, grid, block, arguments, bytes, stream); })
WRAP(cudaLaunchKernel, cudaError_t, LAUNCH) {
    return TIMED(cudaLaunchKernelReal, true);
}
WRAP(__cudaLaunchKernel, cudaError_t, LAUNCH) {
    return TIMED(__cudaLaunchKernelReal, true);
}
// All its blocks have to be there at once.
WRAP(cudaLaunchCooperativeKernel, cudaError_t, LAUNCH) {
    return TIMED(cudaLaunchCooperativeKernelReal, false);
}
WRAP(cudaLaunchKernelExC, cudaError_t,
     (const cudaLaunchConfig_t* how, const void* kernel, void** arguments)) {
    return timed({kernel, how->gridDim, how->blockDim, arguments, how->dynamicSmemBytes, how->stream},
                 how->numAttrs == 0, [&](size_t bytes) {
                     cudaLaunchConfig_t capped = *how;
                     capped.dynamicSmemBytes = bytes;
                     return cudaLaunchKernelExCReal(&capped, kernel, arguments);
                 });
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
#undef WRAP
#undef LAUNCH

} // namespace lab_stopwatch
