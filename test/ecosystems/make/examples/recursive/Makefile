all test:
	$(MAKE) -C src $@
