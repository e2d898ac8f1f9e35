/* GNUstep-base's one-word _NSConcreteStackBlock, with words behind it that a class record would overwrite. */
__asm__(".bss\n.balign 8\n.globl _NSConcreteStackBlock\n.type _NSConcreteStackBlock, %object\n"
        ".size _NSConcreteStackBlock, 8\n_NSConcreteStackBlock: .zero 64\n.text");
