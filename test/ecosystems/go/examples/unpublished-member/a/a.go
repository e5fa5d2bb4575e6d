package a

import _ "example.test/b"
