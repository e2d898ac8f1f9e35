/* The start object's copies of two x86-64 messengers, which near_send.rs puts to use. A copy handles a cache hit and nil,
 * and leaves all else to the original. `Copies` there is the record here. */

/* The offsets that the copies were written for. They are used only if the runtime has the same. */
#define SUPERCLASS "8"
#define CACHE "16"
#define MASK "0"
#define KEY "16"
#define VALUE "24"
#define LAST_MARKER "2"

/* A debugger's breakpoint replaces the first byte of the original, which must then get every send. */
#define BEGIN(name) \
    ".p2align 6\n.type " name "_near, @function\n" name "_near:\n.cfi_startproc\nendbr64\n" \
    "mov r10, [rip + .L" name "]\ncmp byte ptr [r10], 0xcc\nje 8f\n"

/* The class is in r10. */
#define PROBE(on_hit) \
    "test rsi, rsi\njz 8f\n" \
    "mov r10, [r10 + " CACHE "]\nmov r11d, [rsi]\nand r11d, [r10 + " MASK "]\nlea r10, [r10 + 2 * r11]\nmov r11, [rsi]\n" \
    "3: cmp r11, [r10 + " KEY "]\njne 4f\n" \
    "mov r11, [r10 + " VALUE "]\ncmp r11, " LAST_MARKER "\njbe 8f\n" on_hit "jmp r11\n" \
    "4: add r10, 16\ncmp qword ptr [r10 + " KEY " - 16], 0\njne 3b\n"

#define END(name) "8: jmp [rip + .L" name "]\n.cfi_endproc\n.size " name "_near, . - " name "_near\n"

__asm__(".intel_syntax noprefix\n"
        ".pushsection .text\n"

        BEGIN("objc_msgSend")
        "test rdi, rdi\njz 7f\ntest dil, 7\njnz 8f\nmov r10, [rdi]\n"
        PROBE("")
        "jmp 8f\n"
        "7: mov r10, [rip + .Lvectors]\ncmp byte ptr [r10], 1\njbe 8f\n"
        "xor eax, eax\nxor edx, edx\nvxorps xmm0, xmm0, xmm0\nvxorps xmm1, xmm1, xmm1\nret\n"
        END("objc_msgSend")

        BEGIN("objc_msgSendSuper2")
        "test rdi, rdi\njz 8f\ncmp qword ptr [rdi], 0\nje 8f\n"
        "mov r10, [rdi + 8]\ntest r10, r10\njz 8f\nmov r10, [r10 + " SUPERCLASS "]\ntest r10, r10\njz 8f\n"
        PROBE("mov rdi, [rdi]\n")
        END("objc_msgSendSuper2")

        ".popsection\n"
        ".att_syntax\n"

        ".pushsection .data\n.balign 8\n"
        "robjc_near_sends:\n"
        ".byte 1, " SUPERCLASS ", " CACHE ", " MASK ", " KEY ", " VALUE ", " LAST_MARKER ", 0\n"
        ".Lvectors: .quad 0\n"
        ".quad objc_msgSend_near\n.Lobjc_msgSend: .quad 0\n"
        ".quad objc_msgSendSuper2_near\n.Lobjc_msgSendSuper2: .quad 0\n"
        ".popsection\n"

        NOTE("3", "robjc_near_sends"));
