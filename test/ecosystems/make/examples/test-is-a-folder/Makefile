all: greets

test:
	test/run.sh
