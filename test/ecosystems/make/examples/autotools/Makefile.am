check_PROGRAMS = greets
TESTS = greets
