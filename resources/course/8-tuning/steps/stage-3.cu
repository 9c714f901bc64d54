// Eight steps per launch. A block loads its tile with a halo of eight cells, of which each step spoils one.

const int side = 256;
const int steps = 1000;

// The board wraps around at its edges.
__device__ int at(int x, int y) {
    return (y + side) % side * side + (x + side) % side;
}

__device__ unsigned next(unsigned here, unsigned left, unsigned right, unsigned above, unsigned below) {
    return here + left + right + above + below;
}

const int halo = 8;
const int tileWidth = 16, tileHeight = 16;

__global__ void advance(const unsigned* from, unsigned* to, int count) {
    __shared__ unsigned boards[2][32][32];
    const int x = threadIdx.x, y = threadIdx.y;
    const int cell = at(blockIdx.x * tileWidth - halo + x, blockIdx.y * tileHeight - halo + y);
    unsigned here = from[cell];
    for (int step = 0; step < count; ++step) {
        auto& board = boards[step % 2];
        board[y][x] = here;
        __syncthreads();
        here = next(here, board[y][(x + 31) % 32], board[y][(x + 1) % 32], board[(y + 31) % 32][x],
                    board[(y + 1) % 32][x]);
    }
    if (x >= halo && x < halo + tileWidth && y >= halo && y < halo + tileHeight)
        to[cell] = here;
}

void launchSteps(const unsigned* in, unsigned* out, unsigned* spare, cudaStream_t stream) {
    const unsigned* from = in;
    for (int left = steps; left > 0; left -= halo) {
        unsigned* to = (left - 1) / halo % 2 == 0 ? out : spare; // So that the last one writes `out`.
        advance<<<dim3(side / tileWidth, side / tileHeight), dim3(32, 32), 0, stream>>>(from, to,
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
