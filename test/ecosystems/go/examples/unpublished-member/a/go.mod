module example.test/a

go 1.21

require example.test/b v0.0.0
