/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */
