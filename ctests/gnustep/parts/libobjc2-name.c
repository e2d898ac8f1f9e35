/* Stands for libobjc2 at link time. The loader finds the drop-in under that name instead. */
int stand_in;
