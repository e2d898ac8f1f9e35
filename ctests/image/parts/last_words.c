void (*last_words)(void);

__attribute__((destructor)) static void say_them(void) { last_words(); }
