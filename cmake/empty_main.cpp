// Lets a library be linked by itself; see banrye_library.
int main() {}
