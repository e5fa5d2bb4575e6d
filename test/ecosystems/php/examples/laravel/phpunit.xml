<phpunit/>
