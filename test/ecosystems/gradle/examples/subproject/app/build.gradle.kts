plugins { kotlin("jvm") version "2.0.0" }
kotlin { jvmToolchain(21) }
