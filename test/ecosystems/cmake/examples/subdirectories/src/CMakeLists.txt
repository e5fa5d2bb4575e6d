add_library(greeting greeting.c)
