// Each thread reads one of the eight fields of a particle.

struct Particle {
    float x, y, z, vx, vy, vz, mass, charge;
};

__global__ void totalMass(const Particle* particles, float* sums, int n) {
    float total = 0;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        total += particles[i].mass;
    sums[blockIdx.x * blockDim.x + threadIdx.x] = total;
}

int main() {
    const int n = 1 << 25;
    Particle* particles = nullptr;
    cudaMalloc(&particles, n * sizeof(Particle));
    cudaMemset(particles, 1, n * sizeof(Particle));
    int sms = 0;
    cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
    float* sums = nullptr;
    cudaMalloc(&sums, 16 * sms * 128 * sizeof(float));
    for (int repeat = 0; repeat < 3; ++repeat)
        totalMass<<<16 * sms, 128>>>(particles, sums, n);
    return cudaDeviceSynchronize() == cudaSuccess ? 0 : 1;
}
