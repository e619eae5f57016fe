// Builds only where the compiler takes NVIDIA's carry chains and warp shuffles. It is never launched.

kernel void ptx(global uint* words) {
    __asm__ volatile("mad.lo.cc.u32 %0, %0, %0, %0; madc.hi.u32 %0, %0, %0, %0; shfl.sync.idx.b32 %0, %0, 0, 31, -1;"
                     : "+r"(words[0]));
}
