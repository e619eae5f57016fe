// Builds only where the device has the 8-bit matrix product of NVIDIA's sm_80. It is never launched.

kernel void tensor(global uint* words) {
    __asm__ volatile("mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %4, %4, %4}, {%4, %4},"
                     " {%0, %1, %2, %3};"
                     : "+r"(words[0]), "+r"(words[1]), "+r"(words[2]), "+r"(words[3])
                     : "r"(words[4]));
}
