all: greets

test: greets
	./greets
