// Sixteen steps per launch, with the cells in registers. A thread holds two columns of a few rows. It gets
// its left and right neighbours by shuffles, and only its top and bottom rows pass through shared memory.

const int side = 256;
const int steps = 1000;

// The board wraps around at its edges.
__device__ int at(int x, int y) {
    return (y + side) % side * side + (x + side) % side;
}

__device__ unsigned next(unsigned here, unsigned left, unsigned right, unsigned above, unsigned below) {
    return here + left + right + above + below;
}

const int halo = 16;
const int tileWidth = 64 - 2 * halo, tileHeight = 16;
const int rows = 4;
const int warps = (tileHeight + 2 * halo) / rows;

__global__ void advance(const unsigned* from, unsigned* to, int count) {
    __shared__ uint2 tops[2][warps][32], bottoms[2][warps][32];
    const int lane = threadIdx.x, warp = threadIdx.y;
    const int x = 2 * lane - halo, y = rows * warp - halo; // From the tile's corner.
    const auto cell = [&](int row) {
        return at(blockIdx.x * tileWidth + x, blockIdx.y * tileHeight + y + row);
    };
    uint2 held[rows];
    for (int row = 0; row < rows; ++row)
        held[row] = *reinterpret_cast<const uint2*>(from + cell(row));

    for (int step = 0; step < count; ++step) {
        tops[step % 2][warp][lane] = held[0];
        bottoms[step % 2][warp][lane] = held[rows - 1];
        __syncthreads();
        uint2 above = bottoms[step % 2][max(warp - 1, 0)][lane];
        const uint2 beyond = tops[step % 2][min(warp + 1, warps - 1)][lane];
        for (int row = 0; row < rows; ++row) {
            const uint2 here = held[row];
            const uint2 below = row + 1 < rows ? held[row + 1] : beyond;
            const unsigned left = __shfl_up_sync(0xFFFFFFFF, here.y, 1);
            const unsigned right = __shfl_down_sync(0xFFFFFFFF, here.x, 1);
            held[row] = {next(here.x, left, here.y, above.x, below.x),
                         next(here.y, here.x, right, above.y, below.y)};
            above = here;
        }
    }
    for (int row = 0; row < rows; ++row) {
        if (x >= 0 && x < tileWidth && y + row >= 0 && y + row < tileHeight)
            *reinterpret_cast<uint2*>(to + cell(row)) = held[row];
    }
}

void launchSteps(const unsigned* in, unsigned* out, unsigned* spare, cudaStream_t stream) {
    const unsigned* from = in;
    for (int left = steps; left > 0; left -= halo) {
        unsigned* to = (left - 1) / halo % 2 == 0 ? out : spare; // So that the last one writes `out`.
        advance<<<dim3(side / tileWidth, side / tileHeight), dim3(32, warps), 0, stream>>>(from, to,
                                                                                           min(left, halo));
        from = to;
    }
}

void evolve(const unsigned* in, unsigned* out, unsigned* spare, cudaStream_t stream) {
    static cudaGraphExec_t ready = nullptr;
    if (ready == nullptr) {
        cudaGraph_t graph;
        cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
        launchSteps(in, out, spare, stream);
        cudaStreamEndCapture(stream, &graph);
        cudaGraphInstantiate(&ready, graph, 0);
        cudaGraphDestroy(graph);
    }
    cudaGraphLaunch(ready, stream);
}
