// A loop must run as often as it is told to. Some drivers guard against endless shaders by ending loops silently.
//
// A group's input is the number of rounds and a seed. Its output is the rounds done and the state, for each work-item.

kernel void probe(global const uint* input, global uint* output) {
    const uint rounds = input[2 * get_group_id(0)];
    uint state = input[2 * get_group_id(0) + 1] + get_local_id(0);
    uint done = 0;
    for (; done < rounds; ++done)
        state = (state ^ (state >> 15)) * 0x2c1b3c6du + done;
    output[2 * get_global_id(0)] = done;
    output[2 * get_global_id(0) + 1] = state;
}
