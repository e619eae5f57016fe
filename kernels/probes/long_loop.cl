// A loop must run as often as it is told to. Some drivers guard against endless shaders by ending loops silently.
//
// A case's input is the number of rounds and a seed. Its output is the rounds done and the state, for each of its 64
// work-items.

kernel void probe(global const uint* input, global uint* output) {
    global const uint* own = input + 2 * (get_global_id(0) / 64);
    const uint rounds = own[0];
    uint state = own[1] + get_global_id(0) % 64;
    uint done = 0;
    for (; done < rounds; ++done)
        state = (state ^ (state >> 15)) * 0x2c1b3c6du + done;
    output[2 * get_global_id(0)] = done;
    output[2 * get_global_id(0) + 1] = state;
}
